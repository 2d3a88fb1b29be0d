"""A chart of plays as coloured tiles."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import ChartRow, Kind
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.odds.blackjack.upcard import Play
from cardodds_gui.odds.english import capital
from cardodds_gui.report import Cell, Column, Row, Table, Text, Tile, TileGrid, cells

_SERIES: dict[Play, int] = {"hit": 0, "stand": 1, "double": 2, "split": 3, "surrender": 5}
_PART_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}

Plays = tuple[Play, ...]
"""A play, and then what to do where it is not allowed."""
Key = tuple[tuple[Tile, str], ...]


def in_words(plays: Plays) -> str:
    return ", or else ".join(plays)


def coloured(plays: Plays) -> Tile:
    strength = 0.2 if plays[0] == "hit" else 0.5
    return Tile((code_for(plays),), True, series=_SERIES[plays[0]], strength=strength)


def key_to(used: Iterable[Plays]) -> Key:
    in_order = sorted(set(used), key=lambda plays: [*map(list(_SERIES).index, plays)])
    return tuple((coloured(plays), capital(in_words(plays))) for plays in in_order)


def chart_grid(
    title: str,
    rows: Sequence[ChartRow],
    cell: Callable[[ChartRow, int], Cell],
    key: Key,
    note: Text = (),
) -> TileGrid:
    lines = [(row.kind, Row(cells(row.label, *(cell(row, up) for up in UPCARDS)))) for row in rows]
    return grid_of_rows(title, lines, key, note)


def grid_of_rows(
    title: str, rows: Sequence[tuple[Kind, Row]], key: Key, note: Text = ()
) -> TileGrid:
    table = Table(
        title,
        (Column("Hand", "label"), *(Column(RANK_LETTERS[upcard - 1]) for upcard in UPCARDS)),
        [row for _, row in rows],
        note=note,
    )
    sizes = Counter[str](kind for kind, _ in rows)
    return TileGrid(table, tuple((name, sizes[kind]) for kind, name in _PART_TITLES.items()), key)
