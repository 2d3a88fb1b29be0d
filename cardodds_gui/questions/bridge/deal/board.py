"""The board as it is printed: its hands, its contract and its auction."""

from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.odds.bridge.auction import ALERT, DOUBLE, PASS, REDOUBLE, Auction, read_auction
from cardodds_gui.odds.bridge.card_play import Card, read_play, tricks_of
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.cards import EAST, NORTH, SEAT_SPELLINGS, SOUTH, TEN, WEST, Seat
from cardodds_gui.odds.conditions.statements import Holds, HoldsSome
from cardodds_gui.odds.conditions.unseen import ways
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.bridge.deal_inputs import DealInputs
from cardodds_gui.report import DealDiagram, Diagram, Text

_PRINTED_CALLS = {DOUBLE: "Dbl", REDOUBLE: "Rdbl"}


def rounds_of(auction: Auction) -> tuple[tuple[str, ...], ...]:
    """West first, with blanks before the dealer."""
    calls = [""] * ((auction.dealer - WEST) % len(Seat))
    for place, call in enumerate(auction.calls):
        calls.append(_PRINTED_CALLS.get(call, call) + ALERT * (place in auction.alerted))
    return tuple(tuple(calls[at : at + len(Seat)]) for at in range(0, len(calls), len(Seat)))


@dataclass(frozen=True)
class BoardInputs(DealInputs):
    """Reads the inputs that say which board this is. None of them changes the odds."""

    @cached_property
    def bidding(self) -> Auction | None:
        auction = read_auction(self.auction)
        if auction and auction.declarer not in (None, SOUTH):
            assert auction.declarer is not None
            sentence = f"That auction makes {auction.declarer.word} declarer, and you are South."
            raise InputError(sentence, "auction")
        return auction

    @cached_property
    def final_contract(self) -> Contract | None:
        """As given, or else as the auction ends."""
        auction = self.bidding
        if not self.deal_contract.strip():
            return auction.contract if auction else None
        contract = Contract.read(self.deal_contract, "deal_contract")
        if auction and auction.is_over and auction.contract != contract:
            end = f"ends in {auction.contract}" if auction.contract else "is passed out"
            raise InputError(f"The contract is {contract}, but the auction {end}.", "deal_contract")
        return contract

    @cached_property
    def opening_lead(self) -> Card | None:
        """None if the hands have been changed, so that West cannot have led it."""
        hands = {NORTH: self.hands[0], SOUTH: self.hands[1]} | (self.real_hands or {})
        tricks = tricks_of(read_play(self.deal_play)[:1], WEST, None, hands)
        return tricks[0][WEST] if tricks else None

    @property
    def uncounted(self) -> tuple[Text, ...]:
        """A notice, where the diagram shows a call or an honour led that the odds ignore."""
        parts = []
        auction, lead = self.bidding, self.opening_lead
        if auction and all(isinstance(fact, Holds | HoldsSome) for fact in self.facts):
            callers = {auction.caller(at) for at, call in enumerate(auction.calls) if call != PASS}
            parts += ["the defenders’ bidding"] if callers & {WEST, EAST} else []
        if lead and lead.rank >= TEN and ways(self.deal, Holds(WEST, *lead)) < self.deal.layouts:
            parts.append(f"the lead of the {lead.suit.sign}{lead.rank.letter}")
        if not parts:
            return ()
        them = "them" if len(parts) > 1 else "it"
        return ((f"These odds leave out {listed(parts)}: add {them} under What you know.",),)

    def diagram(self) -> DealDiagram:
        north, south = self.hands
        contract = f"{self.final_contract} by South" if self.final_contract else ""
        name = " ".join(self.board_name.split())
        notes = [f"Contract: {contract}"] if name and contract else []
        if lead := self.opening_lead:
            notes.append(f"Opening lead: {lead.suit.sign}{lead.rank.letter}")
        if self.turned_from != "S":
            seat = SEAT_SPELLINGS[self.turned_from.lower()].word
            notes.append(f"The table is turned so that declarer, who sat {seat}, is South.")
        return DealDiagram(
            name or contract or "Dummy and declarer",
            Diagram.of_hands({NORTH: north, SOUTH: south}),
            rounds_of(self.bidding) if self.bidding and self.bidding.calls else (),
            tuple(notes),
        )
