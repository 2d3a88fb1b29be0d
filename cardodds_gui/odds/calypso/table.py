"""The other three hands, given one's own. They come from one pack, so they are counted jointly."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import comb
from operator import itemgetter
from typing import NamedTuple

from cardodds_gui.odds.calypso.pack import CARDS
from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.cards import SUIT_SIGNS, Seat, Suit, card_count, read_hand
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.limits import InputError, Limit, check_text

HAND = 13
FIRST_DEAL = (52, 52, 52, 52)
_ROUND = Limit("The round", 1, HAND)
_OWNERS = (
    "your suit",
    "your left-hand opponent’s suit",
    "partner’s suit",
    "your right-hand opponent’s suit",
)


class Seats(NamedTuple):
    """Each player's suit, clockwise."""

    mine: Suit = Suit.SPADES
    left: Suit = Suit.HEARTS
    partner: Suit = Suit.DIAMONDS
    right: Suit = Suit.CLUBS


# Pascal's triangle, with rows long enough that any number of cards in a hand can be chosen.
_COMB = [[comb(pool, chosen) for chosen in range(2 * HAND + 1)] for pool in range(2 * HAND + 1)]
Square = list[list[int]]


def _square(cards: int) -> Square:
    return [[0] * (2 * cards + 1) for _ in range(2 * cards + 1)]


def _entries(square: Square) -> Iterator[tuple[int, int, int]]:
    return ((a, b, n) for a, row in enumerate(square) for b, n in enumerate(row) if n)


@cache
def longer_share(lefts: int, rights: int, cards: int) -> list[int]:
    """The ways to share two hands' cards, by the longer holding of one's own trumps."""
    ways, others = [0] * (cards + 1), _COMB[2 * cards - lefts - rights]
    for left in range(min(lefts, cards) + 1):
        kept = _COMB[lefts][left]
        for passed in range(max(0, lefts + rights - left - cards), min(rights, cards - left) + 1):
            ways[max(left, rights - passed)] += (
                kept * _COMB[rights][passed] * others[cards - left - passed]
            )
    return ways


class Opponents:
    """Deals the two opponents' cards together, and then shares those out between them."""

    def __init__(self, unseen: Remainder, seats: Seats, cards: int) -> None:
        self._cards = cards
        both = unseen.lengths(2 * cards)
        self._total = both.total * comb(2 * cards, cards)
        with_left, with_right, self._trumps, neither = (_square(cards) for _ in range(4))
        in_seat_order = itemgetter(*seats)
        for lengths, count in both.ways.items():
            mine, left, partner, right = in_seat_order(lengths)
            with_left[mine][left] += count
            with_right[mine][right] += count
            self._trumps[left][right] += count
            # With no trumps on either side, each holds all of the other's.
            for held in range(max(0, cards - right - partner), min(mine, cards - right) + 1):
                neither[held][mine - held] += count * _COMB[partner][cards - right - held]
        every = self._none_of([[sum(row)] for row in with_left])
        no_left, no_right = self._none_of(with_left), self._none_of(with_right)
        # For each pair of lengths in my suit: all ways, then with no trumps left, right and both.
        self._by_lengths = {
            (a, b): (ways, no_left[a][b], no_right[b][a], neither[a][b] * _COMB[a + b][a])
            for a, b, ways in _entries(every)
        }

    def _none_of(self, with_suit: Square) -> Square:
        """The ways for one opponent to have none of a suit, by both their lengths in mine."""
        ways, cards = _square(self._cards), self._cards
        for mine, theirs, count in _entries(with_suit):
            rest = _COMB[2 * cards - mine - theirs]
            for held in range(min(mine, cards) + 1):
                ways[held][mine - held] += count * _COMB[mine][held] * rest[cards - held]
        return ways

    def can_trump(self, round_: int) -> tuple[Fraction, Fraction, Fraction]:
        """Left, right, and either: dealt fewer cards of my suit than that, and a trump."""
        left_ways = right_ways = both_ways = 0
        for (left, right), (every, no_left, no_right, none) in self._by_lengths.items():
            if left < round_:
                left_ways += every - no_left
            if right < round_:
                right_ways += every - no_right
            if max(left, right) < round_:
                both_ways += every - no_left - no_right + none
        either = left_ways + right_ways - both_ways
        return (
            Fraction(left_ways, self._total),
            Fraction(right_ways, self._total),
            Fraction(either, self._total),
        )

    def longer_trumps(self) -> Distribution[int]:
        """The most of their own trumps that either opponent holds."""
        ways = [0] * (self._cards + 1)
        for lefts, rights, count in _entries(self._trumps):
            for longer, share in enumerate(longer_share(lefts, rights, self._cards)):
                ways[longer] += count * share
        return Distribution(dict(enumerate(ways)))


def suit_length(remainder: Remainder, suit: Suit, cards: int) -> Distribution[int]:
    """Any one hand's."""
    left = remainder.left[suit]
    if left is None:
        return remainder.copies_among(cards, suit, remainder.unmarked[suit])
    return Distribution(
        {
            length: comb(left, length) * comb(remainder.size - left, cards - length)
            for length in range(cards + 1)
        }
    )


def _enough_for(remainder: Remainder, cards: int, what: str) -> Remainder:
    if remainder.size < cards:
        raise InputError(f"The {remainder.size} cards left are too few for {what}.", "left")
    return remainder


def trump_length(left: Sequence[int] = FIRST_DEAL, cards: int = HAND) -> Distribution[int]:
    """One's own trumps, given the cards `left` of each suit with one's own suit first."""
    cards = CARDS.check(cards, "cards")
    remainder = _enough_for(Remainder.counted(left), cards, f"a hand of {cards}")
    return suit_length(remainder, Seats().mine, cards)


def lead_trumped(hand: str, rounds: int = 1, *, left: Sequence[int] = FIRST_DEAL) -> Fraction:
    """The chance that an opponent was dealt a trump, and fewer than `rounds` cards of one's suit.

    Suits are in seat order: one's own, the left-hand opponent's, partner's, and the right-hand
    opponent's. `left` counts them before the deal.
    """
    if set(check_text(hand, "hand").upper()) & {*SUIT_SIGNS, "S", "H"}:
        raise InputError(
            "Give the suits in seat order and unnamed, as in AK972.A83.KT5.J4.", "hand"
        )
    cards, rounds = read_hand(hand, "hand"), _ROUND.check(rounds, "rounds")
    if card_count(cards) != HAND:
        raise InputError(f"A hand has {HAND} cards, not {card_count(cards)}.", "hand")
    remainder = _enough_for(Remainder.counted(left), len(Seat) * HAND, "a deal")
    return Opponents(remainder.without(cards, "hand", _OWNERS), Seats(), HAND).can_trump(rounds)[2]
