"""The columns and rows of a table that a writer has chosen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from cardodds_gui.odds.english import spelled
from cardodds_gui.odds.limits import InputError, quoted, tidy
from cardodds_gui.report import Chart, Table, TileGrid
from cardodds_gui.storage.figure_choices import run_of


def chosen_rows(table: Table, rows: str) -> Sequence[int]:
    """Their places, in the table's own order. A run may go on past the last."""
    every = range(len(table.rows))
    runs = [run for item in rows.split(", ") if (run := run_of(item))]
    if any(run.start >= len(every) for run in runs):
        raise InputError(f"This table has only {spelled(len(every), 'row')}.", "rows")
    return sorted({place for run in runs for place in every[run.start : run.stop]}) or every


def _plain(title: str) -> str:
    return tidy(title, "columns", len(title) + 99).casefold().replace("’", "'")


def chosen_columns(table: Table, columns: str) -> list[int]:
    """Their places, in the writer's order. A number is a place, unless the table is too narrow."""
    every = range(len(table.columns))
    titled = {
        _plain(title): place
        for place, column in enumerate(table.columns)
        for title in (column.data_title, column.title)
    }
    places: list[int] = []
    items = list(filter(None, columns.split(", ")))
    while items:
        item = items.pop(0)
        if items and _plain(f"{item}, {items[0]}") in titled:  # a title with a comma in it
            item = f"{item}, {items.pop(0)}"
        if (run := run_of(item)) and run.start in every:
            places += every[run.start : run.stop]
        elif _plain(item) in titled:
            places.append(titled[_plain(item)])
        else:
            titles = ", ".join(f"{n} {each.title}" for n, each in enumerate(table.columns, 1))
            raise InputError(f"There is no column {quoted(item)}: choose from {titles}.", "columns")
    return list(dict.fromkeys(places or every))


def chart_of_rows(chart: Chart, rows: Sequence[int]) -> Chart | None:
    """None if it has none of them."""
    charted = [place for place in rows[: chart.most_rows] if place < chart.most_rows]
    return replace(chart, table=chart.table.with_rows(charted)) if charted else None


def grid_of(grid: TileGrid, table: Table, rows: Sequence[int]) -> TileGrid | Table:
    """For an excerpt of its table. Tiles need their rows' names on the left."""
    if table is grid.table:
        return grid
    if table.columns[0] != grid.table.columns[0] or len(table.columns) < 2:
        return table
    parts = []
    for (title, size), stop in zip(grid.parts, accumulate(n for _, n in grid.parts), strict=True):
        if kept := sum(stop - size <= place < stop for place in rows):
            parts.append((title, kept))
    return replace(grid, table=table, parts=tuple(parts))
