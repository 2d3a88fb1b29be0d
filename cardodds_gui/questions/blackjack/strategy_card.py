"""A chart as players carry it: rows with the same plays are one row, and a cell is just a play."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from cardodds_gui.odds.blackjack.chart import EVERY_ROW, ROWS, ChartRow
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.questions.blackjack.chart_tiles import Plays, coloured, grid_of_rows, key_to
from cardodds_gui.report import Cell, Row, TileGrid, cells

CARD_ROWS = tuple(
    row for row in EVERY_ROW if row in ROWS or (row.kind == "hard" and row.number >= 20)
)


def _short_name(row: ChartRow) -> str:
    """`16`, `A7`, `8s`."""
    if row.kind == "pair":
        return "Aces" if row.number == 1 else f"{RANK_LETTERS[row.number - 1]}s"
    if row.kind == "soft":
        return f"A{RANK_LETTERS[row.number - 12]}"
    return str(row.number)


def _name(rows: Sequence[ChartRow]) -> str:
    first, last = _short_name(rows[0]), _short_name(rows[-1])
    return first if len(rows) == 1 else f"{first}–{last}"


def _tile(plays: Plays) -> Cell:
    """Only a hit is in light type, which sets the others apart where there is no colour."""
    return replace(coloured(plays), strong=plays != ("hit",)) if plays else Cell(("–",))


def strategy_card(
    title: str, rows: Sequence[ChartRow], plays_at: Callable[[ChartRow, int], Plays]
) -> TileGrid:
    """`plays_at` gives none for a hand that cannot be dealt."""
    lines = {row: [plays_at(row, upcard) for upcard in UPCARDS] for row in rows}
    merged = [
        (kind, Row(cells(_name(list(alike)), *map(_tile, line))))
        for (kind, line), alike in groupby(rows, lambda row: (row.kind, lines[row]))
    ]
    used = (plays for line in lines.values() for plays in line if plays)
    key = tuple((replace(tile, strong=tile.text != ("H",)), words) for tile, words in key_to(used))
    return replace(grid_of_rows(title, merged, key), is_pocket_card=True)
