"""One condition of a question as a few choices to click."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from cardodds_gui.inputs import Clicked, Form, Switch, Whole, given
from cardodds_gui.odds.cards import ACE, KING, QUEEN, SOUTH, Cards, Rank, Suit, cards_of
from cardodds_gui.odds.conditions.statements import (
    Balanced,
    Break,
    Drops,
    Holder,
    Holds,
    HoldsAll,
    HoldsSome,
    InSuit,
    Length,
    Points,
    RankCount,
    Shape,
    ShortCard,
    Simple,
    SuitChoice,
    Yarborough,
)
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bounds import BOUND, amount_of, choices_for

Value = TypeVar("Value")

FALLS = {
    "Singleton": (ShortCard, 1),
    "Doubleton": (ShortCard, 2),
    "Tripleton": (ShortCard, 3),
    "Drops in one round": (Drops, 1),
    "Drops in two rounds": (Drops, 2),
    "Drops in three rounds": (Drops, 3),
}
_NUMBER = Whole(Limit("The number", 0, 208))
_LENGTH = Whole(Limit("A suit’s length", 0, 52))


class Picked(Clicked[Value], Generic[Value]):
    """Is only ever set from a list of the right values."""

    def read(self, value: object, field: str) -> Value:
        return cast(Value, value)


@dataclass(frozen=True)
class ConditionForm(Form):
    """Each `kind` of statement uses a few of the choices. Each `given` is a field."""

    kind: type[Simple] = given(Picked[type[Simple]](), Points)  # noqa: RUF009
    holder: Holder = given(Picked[Holder](), SOUTH)  # noqa: RUF009
    suit: Suit | SuitChoice = given(Picked[Suit | SuitChoice](), Suit.SPADES)  # noqa: RUF009
    bound: str = given(BOUND, "least")
    number: int = given(_NUMBER, 1)
    up_to: int = given(_NUMBER, 2)
    rank: Rank = given(Picked[Rank](), ACE)  # noqa: RUF009
    cards: Cards = given(Picked[Cards](), (KING, QUEEN))  # noqa: RUF009
    all_cards: bool = given(Picked[bool](), True)
    falls: str = given(Picked[str](), "Singleton")
    spades: int = given(_LENGTH, 0)
    hearts: int = given(_LENGTH, 0)
    diamonds: int = given(_LENGTH, 0)
    clubs: int = given(_LENGTH, 0)
    in_any_order: bool = given(Switch(), False)
    cards_held: int = given(Picked[int](), 13)
    missing: tuple[int, ...] = given(Picked[tuple[int, ...]](), ())

    @property
    def _lengths(self) -> tuple[int, ...]:
        return self.spades, self.hearts, self.diamonds, self.clubs

    def check(self) -> None:
        if self.kind is Shape and (cards := sum(self._lengths)) != self.cards_held:
            raise InputError(f"That makes {cards} cards, and needs {self.cards_held}.", "clubs")
        if self.kind is HoldsSome and not self.cards:
            raise InputError("Click at least one card.", "cards")
        if self.kind is Break and self.number > self._missing_in_suit:
            sentence = f"The defenders have only {self._missing_in_suit} cards in that suit."
            raise InputError(sentence, "number")

    @property
    def _missing_in_suit(self) -> int:
        assert isinstance(self.suit, Suit)
        return self.missing[self.suit]

    @property
    def condition(self) -> Simple:
        holder, amount = self.holder, amount_of(self.bound, self.number, self.up_to)
        if self.kind is Points:
            return Points(holder, amount)
        if self.kind is RankCount:
            return RankCount(holder, self.rank, amount)
        if self.kind is Balanced:
            return Balanced(holder)
        if self.kind is Yarborough:
            return Yarborough(holder)
        if self.kind is Shape:
            lengths = sorted(self._lengths, reverse=True) if self.in_any_order else self._lengths
            return Shape(holder, tuple(lengths), self.in_any_order)
        if isinstance(self.suit, SuitChoice):
            return InSuit(self.suit, self._about(None))
        return self._about(self.suit)

    def _about(self, suit: Suit | None) -> Simple:
        holder, amount = self.holder, amount_of(self.bound, self.number, self.up_to)
        if self.kind is Length:
            return Length(holder, suit, amount)
        if self.kind is Break:
            shorter, longer = sorted((self.number, self._missing_in_suit - self.number))
            return Break(suit, longer, shorter)
        if self.kind is Drops:
            kind, length = FALLS[self.falls]
            return cast(Simple, kind(suit, self.rank, length))
        cards = tuple((suit, rank) for rank in self.cards)
        if not self.all_cards:
            return HoldsSome(holder, tuple(dict.fromkeys(cards)), amount)
        return HoldsAll(holder, cards) if len(cards) > 1 else Holds(holder, *cards[0])


def choices_in(condition: Simple) -> dict[str, Any] | None:
    """Those with which a ConditionForm gives it. None if it can only be typed."""
    match condition:
        case Points(seat, amount):
            return {"kind": Points, "holder": seat, **choices_for(amount)}
        case RankCount(seat, rank, amount):
            return {"kind": RankCount, "holder": seat, "rank": rank, **choices_for(amount)}
        case Length(seat, suit, amount):
            return {"kind": Length, "holder": seat, "suit": suit, **choices_for(amount)}
        case Balanced(seat) | Yarborough(seat):
            return {"kind": type(condition), "holder": seat}
        case Shape(seat, lengths, in_any_order):
            suits = {suit.word: lengths[suit] for suit in Suit}
            return {"kind": Shape, "holder": seat, "in_any_order": in_any_order, **suits}
        case Holds(seat, suit, rank):
            return choices_in(HoldsAll(seat, ((suit, rank),)))
        case HoldsAll(seat, cards) | HoldsSome(seat, cards) if len(dict(cards)) == 1:
            ranks = cards_of(rank for _, rank in cards)
            choices = {"kind": HoldsSome, "holder": seat, "suit": cards[0][0], "cards": ranks}
            if isinstance(condition, HoldsSome):
                return {**choices, "all_cards": False, **choices_for(condition.amount)}
            return choices
        case ShortCard(suit, rank, length) | Drops(suit, rank, length):
            falls = next(name for name, its in FALLS.items() if its == (type(condition), length))
            return {"kind": Drops, "suit": suit, "rank": rank, "falls": falls}
        case Break(suit, longer):
            return {"kind": Break, "suit": suit, "number": longer}
        case InSuit(choice, Length() | Holds() | HoldsAll() | HoldsSome() as part):
            inner = choices_in(part)
            return inner | {"suit": choice} if inner and inner["suit"] is None else None
    return None
