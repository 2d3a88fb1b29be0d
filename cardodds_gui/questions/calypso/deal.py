"""The pack, the seats and the cards gone, which the Calypso views share."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.inputs import Choice, Whole, WholeOrBlank, given
from cardodds_gui.odds.calypso.pack import CARDS, DECKS, RANKS, check_deal
from cardodds_gui.odds.calypso.remainder import DEAL, SUIT_COUNT, Remainder
from cardodds_gui.odds.calypso.table import Seats
from cardodds_gui.odds.cards import (
    NO_CARDS,
    SUIT_SPELLINGS,
    Hand,
    Rank,
    Seat,
    Suit,
    card_count,
    with_signs,
)
from cardodds_gui.odds.counting import Distribution, Outcome
from cardodds_gui.odds.english import counted, listed, spelled, word
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.calypso.cards import SomeCards
from cardodds_gui.questions.question import Question
from cardodds_gui.questions.working import combin, quotient
from cardodds_gui.report import Chance, Column, Count, Fact, InFigures, Number, Text

FIRST_DEAL = "First deal"
_OWNERS = ("My suit", "Left player’s", "Partner’s", "Right player’s")
_OWNERS_IN_DATA = ("Mine", "LHO’s", "Partner’s", "RHO’s")
GONE = tuple(f"{suit.word}_gone" for suit in Suit)
SIGNS = {suit.word: suit.sign for suit in Suit}
PARTNERSHIPS = ((Suit.SPADES, Suit.HEARTS), (Suit.DIAMONDS, Suit.CLUBS))
_GONE = WholeOrBlank(SUIT_COUNT, "not counted")


def opponents_suits(my_suit: str) -> tuple[Suit, Suit]:
    return next(side for side in PARTNERSHIPS if SUIT_SPELLINGS[my_suit] not in side)


def seats_of(my_suit: str, left_suit: str) -> Seats:
    mine, left = SUIT_SPELLINGS[my_suit], SUIT_SPELLINGS[left_suit]
    theirs = opponents_suits(my_suit)
    if left not in theirs:
        either = listed([suit.word for suit in theirs], "or")
        raise InputError(f"If you have {my_suit}, an opponent has {either}.", "left_suit")
    (right,) = set(theirs) - {left}
    (partners,) = set(Suit) - {mine, left, right}
    return Seats(mine, left, partners, right)


def key_figure(title: str, figure: Number, *first_deal: Number, note: Text = ()) -> Fact:
    """The first deal's figure, where there is one to show, takes the place of the `note`."""
    return Fact((title,), (figure,), (*first_deal, " in the first deal") if first_deal else note)


def suit_title(suit: Suit, seats: Seats) -> str:
    """`♠ My suit`."""
    return f"{suit.sign} {_OWNERS[seats.index(suit)]}"


def suit_column(suit: Suit, seats: Seats) -> Column:
    in_data = f"{suit.sign} {_OWNERS_IN_DATA[seats.index(suit)]}"
    return Column(suit_title(suit, seats), data_title=in_data)


@dataclass(frozen=True)
class CalypsoQuestion(Question):
    decks: int = given(Whole(DECKS), 4)
    cards: int = given(Whole(CARDS), 13)
    ranks: int = given(Whole(RANKS), 13)
    my_suit: str = given(Choice("Your suit", SIGNS), "spades")
    left_suit: str = given(Choice("Your left-hand opponent’s suit", SIGNS), "diamonds")
    deal: int = given(Whole(DEAL), 1)
    spades_gone: int | None = given(_GONE, None)
    hearts_gone: int | None = given(_GONE, None)
    diamonds_gone: int | None = given(_GONE, None)
    clubs_gone: int | None = given(_GONE, None)
    marks: Hand = given(SomeCards(), NO_CARDS)  # noqa: RUF009 - it is a field

    def check(self) -> None:
        check_deal(self.decks, self.cards, self.ranks)
        if self.deal > 1:
            self.check_four_hands()
        _ = self.seats, self.remainder

    def check_four_hands(self) -> None:
        if self.deal > self.deals:
            deals = spelled(self.deals, "deal")
            field = "deal" if self.deals else "cards"
            raise InputError(f"This pack gives {deals} of four hands of {self.cards}.", field)

    def pack_size(self, decks: int) -> int:
        return len(Suit) * self.ranks * decks

    @property
    def deals(self) -> int:
        return self.pack_size(self.decks) // (len(Seat) * self.cards)

    @cached_property
    def seats(self) -> Seats:
        return seats_of(self.my_suit, self.left_suit)

    @property
    def _counts(self) -> tuple[int | None, ...]:
        return tuple(getattr(self, name) for name in GONE)

    @cached_property
    def remainder(self) -> Remainder:
        gone = (self.deal - 1) * len(Seat) * self.cards
        return Remainder.remembered(self.decks, self.ranks, gone, self._counts, self.marks)

    @property
    def whole_pack(self) -> Remainder:
        return Remainder.whole(self.decks, self.ranks)

    @property
    def is_later(self) -> bool:
        return self.deal > 1

    @property
    def remainders(self) -> tuple[Remainder, ...]:
        """This deal's, and then the first deal's to show beside it."""
        return (self.remainder, self.whole_pack) if self.is_later else (self.remainder,)

    def chance_of(self, ways: Distribution[Outcome], wanted: Container[Outcome]) -> Chance:
        """Only in the first deal are the ways a count of hands."""
        count = sum(each for outcome, each in ways.ways.items() if outcome in wanted)
        return Chance(count, ways.total, counted=not self.is_later)

    def chance_of_at_least(self, lengths: Distribution[int], least: int) -> Chance:
        return Chance.among(lengths.at_least(least), lengths.total, counted=not self.is_later)

    def beside_first_deal(self, chance: Chance, *first: Chance) -> Text:
        """`16.13% in deal 3, against 17.25% in the first.`"""
        if not self.is_later:
            return chance, "."
        if chance.value == first[0].value:
            return chance, f" in deal {self.deal}, as in the first."
        return chance, f" in deal {self.deal}, against ", first[0], " in the first."

    def worked_out(self, chance: Chance) -> Text:
        """A sentence for the end of the working."""
        exactly = ("exactly ", chance.shown_as("fraction"), ", or ", chance)
        return "The chance is ", *(exactly if self.is_later else quotient(chance)), "."

    def deals_working(self, total: int) -> Text:
        if self.is_later:
            return (self.remainder_working,)
        size = self.pack_size(self.decks)
        return (
            f"The pack has {size} cards, {size // len(Suit)} in each suit, so there are "
            f"{combin(size, self.cards)} = ",
            Count(total),
            " equally likely hands.",
        )

    @property
    def remainder_working(self) -> str:
        groups = []
        for group in self.remainder.groups:
            signs = "".join(suit.sign for suit in group.suits)
            groups.append(f"any {group.left} of the {group.unmarked} unmarked {signs}")
        return f"The {self.remainder.size} cards that remain are {listed(groups)}."

    @property
    def remembered(self) -> list[str]:
        known = [
            counted(count, suit.singular)
            for suit, count in zip(Suit, self._counts, strict=True)
            if count is not None
        ]
        marked = card_count(self.marks)
        twice = sum(len(suit) for suit, n in zip(self.marks, self._counts, strict=True) if n)
        if marked:
            overlap = f"; {word(twice)} of them in those counts" if twice else ""
            known.append(f"{counted(marked, 'marked card')} ({with_signs(self.marks)}{overlap})")
        return known

    @property
    def pack_in_words(self) -> str:
        """A sentence without its end."""
        short = f" of {counted(self.ranks, 'rank')}" if self.ranks < len(Rank) else ""
        return f"A hand is {counted(self.cards, 'card')} from {spelled(self.decks, 'deck')}{short}"

    @property
    def the_pack(self) -> InFigures:
        return InFigures(f"{self.pack_in_words}. ")

    @property
    def assumption(self) -> str:
        if not self.is_later:
            return "Assumes the first deal from a well-shuffled pack."
        if self.remembered:
            return f"Assumes deal {self.deal}, with {listed(self.remembered)} known to have gone."
        return (
            f"With nothing remembered, deal {self.deal} has the same odds as the first: any card "
            "is as likely to lie in one part of a shuffled pack as in another."
        )
