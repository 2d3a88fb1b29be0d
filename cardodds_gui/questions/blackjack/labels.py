"""Cells that name blackjack cards and hands, and sort as a strategy chart orders them."""

from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS, as_spoken, hand_name
from cardodds_gui.report import Cell


def card_cell(value: int, *, strong: bool = False) -> Cell:
    return Cell((RANK_LETTERS[value - 1],), strong, order=(UPCARDS.index(value),))


def hand_cell(hand: HandValues) -> Cell:
    """An ace is high in a soft hand, as its name has it, and low in a hard one."""
    first, *rest = as_spoken(hand)
    return Cell((hand_name(hand),), order=(11 if first == 1 else first, *rest))
