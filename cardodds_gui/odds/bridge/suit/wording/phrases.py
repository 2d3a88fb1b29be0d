"""The names of cards and hands."""

from collections.abc import Iterable

from cardodds_gui.odds.cards import NORTH, Rank
from cardodds_gui.odds.english import listed


def the(ranks: Iterable[int], conjunction: str = "and") -> str:
    return f"the {listed([Rank(rank).word for rank in ranks], conjunction)}"


def hand_of(seat: int) -> str:
    return "dummy" if seat == NORTH else "your hand"
