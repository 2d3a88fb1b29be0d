"""Facts about the defenders as they are put together by clicks: a few choices for each kind."""

from abc import abstractmethod
from dataclasses import dataclass

from cardodds_gui.inputs import Choice, Form, Switch, Whole, Words, given
from cardodds_gui.odds.cards import EAST, SUIT_SPELLINGS, WEST, Seat, Suit, cards_of, read_ranks
from cardodds_gui.odds.conditions.bids import BIDS
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Balanced,
    Holds,
    Length,
    Points,
    Shape,
    Statement,
)
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bounds import BOUND, amount_of

THIS_SUIT = "this"
SUIT_CHIPS = {suit.word: suit.sign for suit in Suit}
BIDS_BY_NAME = {bid.name: bid for bid in BIDS}
_SEAT = Choice("The defender", {"W": "West", "E": "East"})
_SUIT = Choice("The suit", {THIS_SUIT: "This suit", **SUIT_CHIPS})
_CARDS = Whole(Limit("A suit’s length", 0, 13))
_POINTS = Whole(Limit("A hand’s points", 0, 37))


@dataclass(frozen=True)
class FactForm(Form):
    """Each kind uses the defender, the suit or both."""

    seat: str = given(_SEAT, "W")
    suit: str = given(_SUIT, "hearts")

    @property
    def defender(self) -> Seat:
        return WEST if self.seat == "W" else EAST

    @property
    def named_suit(self) -> Suit | None:
        return SUIT_SPELLINGS.get(self.suit)

    def check(self) -> None:
        """Most kinds have no choices that do not fit together."""

    @abstractmethod
    def facts(self) -> tuple[Statement, ...]: ...


@dataclass(frozen=True)
class BidForm(FactForm):
    bid: str = given(Choice("The bid", {name: name for name in BIDS_BY_NAME}), BIDS[0].name)

    def facts(self) -> tuple[Statement, ...]:
        return BIDS_BY_NAME[self.bid].facts(self.defender, self.named_suit)


@dataclass(frozen=True)
class LengthForm(FactForm):
    bound: str = given(BOUND, "exactly")
    number: int = given(_CARDS, 3)
    up_to: int = given(_CARDS, 5)

    def facts(self) -> tuple[Statement, ...]:
        amount = amount_of(self.bound, self.number, self.up_to)
        return (Length(self.defender, self.named_suit, amount),)


@dataclass(frozen=True)
class PointsForm(FactForm):
    bound: str = given(BOUND, "between")
    number: int = given(_POINTS, 10)
    up_to: int = given(_POINTS, 12)

    def facts(self) -> tuple[Statement, ...]:
        return (Points(self.defender, amount_of(self.bound, self.number, self.up_to)),)


@dataclass(frozen=True)
class BreakForm(FactForm):
    west: int = given(_CARDS, 4)
    east: int = given(_CARDS, 3)

    def check(self) -> None:
        if (cards := self.west + self.east) > 13:
            raise InputError(f"That makes {cards} cards, and a suit has only 13.", "east")

    def facts(self) -> tuple[Statement, ...]:
        lengths = {WEST: self.west, EAST: self.east}
        return tuple(
            Length(seat, self.named_suit, Amount.exactly(cards)) for seat, cards in lengths.items()
        )


@dataclass(frozen=True)
class ShapeForm(FactForm):
    kind: str = given(
        Choice("The shape", {"balanced": "Balanced", "pattern": "Pattern"}), "balanced"
    )
    spades: int = given(_CARDS, 4)
    hearts: int = given(_CARDS, 4)
    diamonds: int = given(_CARDS, 3)
    clubs: int = given(_CARDS, 2)
    in_any_order: bool = given(Switch(), False)

    @property
    def lengths(self) -> tuple[int, ...]:
        return self.spades, self.hearts, self.diamonds, self.clubs

    def check(self) -> None:
        if self.kind == "pattern" and (cards := sum(self.lengths)) != 13:
            raise InputError(f"A hand has 13 cards, and that makes {cards}.", "clubs")

    def facts(self) -> tuple[Statement, ...]:
        if self.kind == "balanced":
            return (Balanced(self.defender),)
        lengths = sorted(self.lengths, reverse=True) if self.in_any_order else self.lengths
        return (Shape(self.defender, tuple(lengths), self.in_any_order),)


@dataclass(frozen=True)
class CardsForm(FactForm):
    cards: str = given(Words(), "")

    def facts(self) -> tuple[Statement, ...]:
        ranks = cards_of(read_ranks(self.cards, "cards"))
        return tuple(Holds(self.defender, self.named_suit, rank) for rank in ranks)
