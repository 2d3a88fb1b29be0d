"""A table that is too wide for its figure: split into panels, or else without its last columns."""

from dataclasses import replace

from cardodds_gui.drawing.table import TableDrawing
from cardodds_gui.drawing.tile_grid import TileGridDrawing
from cardodds_gui.odds.english import listed, word
from cardodds_gui.report import Table, TileGrid

_MOST_ROWS_IN_PANELS = 45  # all told: more would be longer than a page


def _panels(widths: list[float], room: float) -> list[list[int]]:
    """The columns of each. All start with the first, which names the rows."""
    panels = [[0]]
    for place, width in enumerate(widths[1:], 1):
        if len(panels[-1]) > 1 and sum(widths[at] for at in panels[-1]) + width > room:
            panels.append([0])
        panels[-1].append(place)
    return panels


def _even_panels(widths: list[float], room: float) -> list[list[int]]:
    """As few as can be, with no lone column left over for the last."""
    panels = _panels(widths, room)
    while (room := room - 10) > max(widths[1:], default=0) + widths[0]:
        if len(narrower := _panels(widths, room)) > len(panels):
            break
        panels = narrower
    return panels


def _split(table: Table, widths: list[float], room: float) -> list[Table]:
    """The first has the title, and the last the notes."""
    parts: list[Table] = []
    for panel in _even_panels(widths, room):
        part = table.with_columns(panel)
        columns = tuple(replace(column, note=()) for column in part.columns)
        title = "" if parts else table.title
        parts.append(replace(part, title=title, columns=columns, note=(), whole_note=()))
    return [*parts[:-1], replace(parts[-1], note=table.notes)]


def _said_of(parts: list[Table]) -> str:
    split = f"The table is split in {word(len(parts))}, so that its text can be read."
    return split if len(parts) > 1 else ""


def narrowed_grid(drawing: TileGridDrawing, room: float) -> tuple[list[TileGrid], str]:
    """Those to show in its place, and a sentence for the writer."""
    grid = drawing.block
    parts = _split(grid.table, drawing.column_widths, room)
    keyless = (replace(grid, table=part, key=()) for part in parts[:-1])
    return [*keyless, replace(grid, table=parts[-1])], _said_of(parts)


def narrowed_table(
    drawing: TableDrawing, room: float, *, may_split: bool, may_drop: bool
) -> tuple[list[Table], str]:
    """Those to show in its place, and a sentence for the writer."""
    table, widths = drawing.block, drawing.column_widths
    if widths[0] + max(widths[1:], default=0) > room:  # so the rows' names must wrap
        table = replace(
            table, columns=(replace(table.columns[0], holds="prose"), *table.columns[1:])
        )
        widths[0] = TableDrawing(table, drawing.look).column_widths[0]
    first, *others = _panels(widths, room)
    is_long = (1 + len(others)) * len(table.rows) > _MOST_ROWS_IN_PANELS
    if others and may_drop and (is_long or not may_split):
        left_out = [f"“{column.title}”" for column in table.columns[len(first) :]]
        warning = f"There is no room for {listed(left_out)}: choose the columns, or a wider page."
        return [table.with_columns(first)], warning
    parts = _split(table, widths, room) if others else [table]
    return parts, _said_of(parts)
