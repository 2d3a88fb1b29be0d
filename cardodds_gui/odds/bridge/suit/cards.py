"""Ranks and seats, numbered as the compiled search numbers them, and their names."""

from collections.abc import Iterable

NORTH, EAST, SOUTH, WEST = range(4)
SEAT_NAMES = ("North", "East", "South", "West")
DEFENDERS = (WEST, EAST)

RANKS = range(13)  # from the two up
TEN, JACK, QUEEN, KING, ACE = range(8, 13)
SHOWS_OUT = -1
LETTERS = (*map(str, range(2, 11)), "J", "Q", "K", "A")
NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king", "ace",
)  # fmt: skip

Cards = tuple[int, ...]
"""Ranks, highest first."""
Move = tuple[int, int]
"""A seat and a rank. A defender's card is given as the lowest of its equals."""
Path = tuple[Move, ...]
"""The cards played from the start."""
Tricks = tuple[int, ...]
"""One number for each layout."""


def cards_of(ranks: Iterable[int]) -> Cards:
    return tuple(sorted(ranks, reverse=True))


def written(cards: Iterable[int], gap: str = " ") -> str:
    """`A Q 10`, or a dash for a void."""
    return gap.join(LETTERS[rank] for rank in cards) or "—"


def partner(seat: int) -> int:
    return (seat + 2) % 4


def next_seat(seat: int) -> int:
    return (seat + 1) % 4
