"""Bids as shorthand for facts. Systems differ, so these are plain defaults for a player to edit."""

from collections.abc import Callable
from dataclasses import dataclass

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Balanced,
    Holder,
    Length,
    Points,
    Statement,
)

MAJORS = (Suit.SPADES, Suit.HEARTS)
MINORS = (Suit.DIAMONDS, Suit.CLUBS)


@dataclass(frozen=True)
class Bid:
    name: str
    points: Amount
    lengths: Callable[[Suit], dict[Suit, Amount]] | None = None
    """Given the suit that was bid, or for a double, the suit that was doubled."""
    balanced: bool = False

    @property
    def takes_suit(self) -> bool:
        return self.lengths is not None

    def facts(self, seat: Holder, suit: Suit | None = None) -> tuple[Statement, ...]:
        facts: list[Statement] = []
        if self.lengths is not None:
            assert suit is not None
            facts += [Length(seat, each, amount) for each, amount in self.lengths(suit).items()]
        facts.append(Points(seat, self.points))
        if self.balanced:
            facts.append(Balanced(seat))
        return tuple(facts)


def _opening_length(suit: Suit) -> dict[Suit, Amount]:
    return {suit: Amount(5 if suit in MAJORS else 3, None)}


def _short_with_support(doubled: Suit) -> dict[Suit, Amount]:
    return {doubled: Amount(0, 2)} | {suit: Amount(3, None) for suit in Suit if suit != doubled}


ONE_NO_TRUMP = Bid("1NT", Amount(15, 17), balanced=True)
ONE_OF_A_SUIT = Bid("One of a suit", Amount(12, 21), _opening_length)
WEAK_TWO = Bid("Weak two", Amount(5, 10), lambda suit: {suit: Amount.exactly(6)})
PRE_EMPT = Bid("Pre-empt", Amount(5, 10), lambda suit: {suit: Amount(7, None)})
OVERCALL = Bid("Overcall", Amount(8, 16), lambda suit: {suit: Amount(5, None)})
TAKEOUT_DOUBLE = Bid("Takeout double", Amount(12, None), _short_with_support)
SIMPLE_RAISE = Bid("Simple raise", Amount(6, 9), lambda suit: {suit: Amount(3, None)})
PASSED_HAND = Bid("Passed hand", Amount(0, 11))

# These are read when typed or met in an auction, but would crowd the menu.
TWO_NO_TRUMP = Bid("2NT", Amount(20, 21), balanced=True)
NO_TRUMP_OVERCALL = Bid("1NT overcall", Amount(15, 18), balanced=True)
WEAK_JUMP = Bid("Weak jump overcall", Amount(5, 10), lambda suit: {suit: Amount(6, None)})

BIDS = (
    ONE_NO_TRUMP, ONE_OF_A_SUIT, WEAK_TWO, PRE_EMPT, OVERCALL, TAKEOUT_DOUBLE, SIMPLE_RAISE,
    PASSED_HAND,
)  # fmt: skip
