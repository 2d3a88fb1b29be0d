"""The suit-combination view's inputs, which its several kinds of Report all read."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

from cardodds_gui.inputs import (
    Between,
    Choice,
    InputType,
    Switch,
    Texts,
    Whole,
    WholeOrBlank,
    Words,
    given,
)
from cardodds_gui.odds.bridge.deal import KNOWN
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.bridge.suit.combination import (
    ENTRIES,
    LENGTH,
    Combination,
    read_combination,
)
from cardodds_gui.odds.bridge.suit.holding import (
    Holding,
    read_holding,
    suit_named,
    tricks_wanted,
    without_goal,
)
from cardodds_gui.odds.cards import NORTH, SOUTH, Suit, written
from cardodds_gui.odds.conditions.saying import said_together
from cardodds_gui.odds.conditions.statements import Holds, Statement
from cardodds_gui.odds.english import spelled, word
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bridge.defence import DEFAULT_DEFENCE, DEFENCE, defenders_assumed
from cardodds_gui.questions.bridge.one_suit import OneSuitQuestion
from cardodds_gui.questions.bridge.suit_combination.retired import RETIRED, retired_facts
from cardodds_gui.report import Chance, Diagram, Text

PROVEN = "Exact, and proven best"
MOST_PINS = 3
CONVENTIONS = (
    "A line leaves unsaid only what any beginner does: cover a card that beats the one you meant "
    "to play, or else play low; once a defender shows out, count the cards and take a marked "
    "finesse; and when the words end, play from the top. The words secure the line’s goal, and its "
    "other figures count overtricks that cost nothing."
)
_ENTRIES = WholeOrBlank(ENTRIES, "plenty")
_SCORINGS = {
    "target": "Trick target",
    "most_tricks": "Most tricks",
    "matchpoints": "Matchpoints",
    "imps": "IMPs",
}


class _HoldingText(Words):
    """A goal beside the cards sets what is played for."""

    def unpack(self, value: object, field: str) -> tuple[object, dict[str, Any]]:
        cards, goal = without_goal(text := self.read(value, field))
        if not goal:
            return value, {}
        tricks = tricks_wanted(text)
        return cards, {"scoring": "target" if tricks else "most_tricks", "target": tricks}


class _ContractType(InputType[Contract]):
    def read(self, value: object, field: str) -> Contract:
        return value if isinstance(value, Contract) else Contract.read(value, field)

    def stored(self, value: Contract) -> object:
        return str(value).translate({ord(suit.sign): suit.letter for suit in Suit})


def diagram_of(holding: Holding, suit: Suit | None = None) -> Diagram:
    """For a figure or a sheet, which has no panel to show the cards."""
    hands = {NORTH: written(holding.north), SOUTH: written(holding.south)}
    return replace(Diagram.of_suit(hands, suit), repeats_inputs=True)


@dataclass(frozen=True)
class SuitInputs(OneSuitQuestion):
    suit_keys = ("holding",)

    holding: str = given(_HoldingText(), "AQ1098 opposite xxxx")
    west_length: tuple[int, int] | None = given(Between(LENGTH), None)
    east_length: tuple[int, int] | None = given(Between(LENGTH), None)
    west_holds: str = given(Words(), "")
    east_holds: str = given(Words(), "")
    north_entries: int | None = given(_ENTRIES, None)
    south_entries: int | None = given(_ENTRIES, None)
    on_lead: str = given(Choice("The hand on lead", {"N": "North", "S": "South"}), "S")
    scoring: str = given(Choice("The scoring", _SCORINGS), "target")
    target: int | None = given(WholeOrBlank(Limit("The number of tricks", 1, 13), "each"), None)
    contract: Contract = given(_ContractType(), Contract(3, "NT"))  # noqa: RUF009 - it is a field
    vulnerable: bool = given(Switch(), False)
    sure_tricks: int = given(Whole(Limit("The number of sure tricks", 0, 12)), 5)
    line: int | None = given(WholeOrBlank(Limit("The line to play through", 1, 14), "none"), None)
    played: str = given(Words(), "")
    trying: bool = given(Switch(), False)
    tried: str = given(Words(), "")
    my_lines: tuple[str, ...] = given(Texts("pinned lines", MOST_PINS), ())
    defence: str = given(DEFENCE, DEFAULT_DEFENCE)

    @classmethod
    def is_about(cls, values: Mapping[str, Any], holding: Holding, suit: Suit) -> bool:
        text = values["holding"]
        return suit_named(text) in (None, suit) and read_holding(text) == holding

    @classmethod
    def _suits_to_try(cls, chosen: Suit) -> tuple[Suit, ...]:
        return chosen, *Suit

    @classmethod
    def suit_in_question(cls, inputs: Mapping[str, Any]) -> Suit | None:
        suit = cls.attached_suit(inputs)
        with suppress(InputError):
            return suit_named(inputs["holding"]) if suit is None else suit
        return None

    @cached_property
    def facts(self) -> tuple[Statement, ...]:
        retired = (retired_facts(name, getattr(self, name), self.holding) for name in RETIRED)
        return tuple(dict.fromkeys(chain(super().facts, *retired)))

    @property
    def possible_suits(self) -> tuple[Suit, ...]:
        if self.this_suit is not None:
            return (self.this_suit,)
        sides = [side.suit for side in self.defenders.side_suits]
        return tuple(suit for suit in Suit if suit not in sides)

    @cached_property
    def combination(self) -> Combination:
        entries = self.north_entries, self.south_entries
        if self.attached is not None:
            return self.deal.combination(
                self.attached, on_lead=self.on_lead, entries=entries, defence=self.defence
            )
        holding = read_holding(self.holding, self.cards_named)
        self._check_placed_cards(holding)
        plain = read_combination(
            str(holding),
            vacant=self.defenders.vacant,
            on_lead=self.on_lead,
            entries=entries,
            defence=self.defence,
        )
        if not self.weighing:
            return plain
        return plain.weighed_by(self.holdings_of(holding.missing), self.cards_named)

    def _check_placed_cards(self, holding: Holding) -> None:
        for fact in self.weighing:
            if isinstance(fact, Holds) and fact.rank not in holding.missing:
                owner = "dummy" if fact.rank in holding.north else "your hand"
                sentence = (
                    f"The {fact.rank.word} is in {owner}, so {fact.seat.word} cannot hold it."
                )
                raise InputError(sentence, KNOWN)

    def check(self) -> None:
        missing = len(read_holding(self.holding).missing)
        self.defenders.check_room(missing)
        most = len(self.combination.targets)
        if self.scoring == "target" and self.target and self.target > most:
            raise InputError(f"This suit has only {spelled(most, 'round')}.", "target")

    def counted(self, chance: Fraction) -> Chance:
        deals = sum(layout.deals for layout in self.combination.layouts) * self.defenders.side_deals
        return Chance.among(chance, deals)

    @property
    def _entries_in_words(self) -> str:
        def entries(number: int | None) -> str:
            if number is None:
                return "plenty of entries"
            return "one entry" if number == 1 else f"{word(number)} entries"

        if self.north_entries is None and self.south_entries is None:
            return entries(None)
        leader = "dummy" if self.on_lead == "N" else "hand"
        return (
            f"the lead in {leader}, {entries(self.north_entries)} to dummy and "
            f"{entries(self.south_entries)} to hand in other suits"
        )

    @property
    def assumptions(self) -> Text:
        sides = f"{self.defenders.knowledge_by_seat}, " if self.defenders.anything_known else ""
        facts = f"that {said_together(self.weighing)}; " if self.weighing else ""
        elsewhere = spelled(self.sure_tricks, "trick")
        others = {
            "matchpoints": " Both tables are in the same contract, and differ only in this suit.",
            "imps": f" Both tables are in {self.contract}, with {elsewhere} elsewhere.",
        }
        defenders = defenders_assumed(self.defence)
        assumed = f"{facts}{sides}{self._entries_in_words}, and {defenders}"
        return (f"Assumes {assumed}.{others.get(self.scoring, '')}",)
