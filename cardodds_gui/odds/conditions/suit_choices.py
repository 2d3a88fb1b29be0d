"""The names that stand for a choice of suits, or for a suit by its owner."""

from collections.abc import Sequence

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.bids import MAJORS, MINORS
from cardodds_gui.odds.conditions.statements import Amount, SuitChoice

SOME_SUIT = SuitChoice("some suit", tuple(Suit))
EVERY_SUIT = SuitChoice("every suit", tuple(Suit), Amount(len(Suit), None))
A_MAJOR, A_MINOR = SuitChoice("a major", MAJORS), SuitChoice("a minor", MINORS)
COLOURS = {
    "major": A_MAJOR,
    "minor": A_MINOR,
    "red": SuitChoice("a red suit", (Suit.HEARTS, Suit.DIAMONDS)),
    "black": SuitChoice("a black suit", (Suit.SPADES, Suit.CLUBS)),
    "pointed": SuitChoice("a pointed suit", (Suit.SPADES, Suit.DIAMONDS)),
    "rounded": SuitChoice("a rounded suit", (Suit.HEARTS, Suit.CLUBS)),
}
SO_MANY_SUITS = {
    amount: SuitChoice(name, tuple(Suit), amount)
    for name, amount in (
        ("exactly one suit", Amount.exactly(1)),
        ("exactly two suits", Amount.exactly(2)),
        ("exactly three suits", Amount.exactly(3)),
        ("two or more suits", Amount(2, None)),
        ("three or more suits", Amount(3, None)),
    )
}
IN_ANY_GAME = (SOME_SUIT, EVERY_SUIT, *COLOURS.values(), *SO_MANY_SUITS.values())

MY_TRUMPS, LHOS_TRUMPS, PARTNERS_TRUMPS, RHOS_TRUMPS = TRUMPS = (
    "my trumps",
    "LHO’s trumps",
    "partner’s trumps",
    "RHO’s trumps",
)
OWN_TRUMPS = "trumps"
"""Those of whoever is the subject."""
AN_OPPONENTS_SUIT = "an opponent’s suit"


def any_one_of(suits: tuple[Suit, ...]) -> SuitChoice:
    return next(choice for choice in IN_ANY_GAME if choice.suits == suits)


def could_be_a_total(choice: SuitChoice) -> bool:
    """As `nine cards in two suits` could."""
    return 1 < choice.how_many.least < len(choice.suits)


def by_owner(seats: Sequence[Suit]) -> tuple[SuitChoice, ...]:
    """Given each Calypso player's suit, clockwise from the user."""
    own = (SuitChoice(name, (suit,)) for name, suit in zip(TRUMPS, seats, strict=True))
    return *own, SuitChoice(AN_OPPONENTS_SUIT, (seats[1], seats[3]))
