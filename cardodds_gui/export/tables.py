"""A table as CSV, tab-separated text or Markdown, and what all table formats share."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

from cardodds_gui.column_formats import after_the_units, column_styles, sample_of
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.texts import under_a_table
from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Cell, Count, Number, Row, Table, TileGrid

MOST_SPREADSHEET_DIGITS = 15
_ROWS_BETWEEN_POLLS = 100


def every_row(table: Table, progress: Progress) -> Iterator[Row]:
    for done, row in enumerate(table.rows):
        if done % _ROWS_BETWEEN_POLLS == 0:
            progress(done / len(table.rows))
        yield row
    if table.total:
        yield table.total


def lone_number(cell: Cell) -> Number | None:
    return cell.number if len(cell.text) == 1 else None


def title_and_notes(request: ExportRequest) -> tuple[str, list[str]]:
    block, numbers = request.table_block, request.numbers
    key = block.key_in_words(numbers.text) if isinstance(block, TileGrid) else ""
    notes = key, numbers.printed(request.table.notes), request.settings.caption
    return request.settings.title or request.table_title, [
        *filter(None, (*notes, under_a_table(request)))
    ]


def shown(row: Row, styles: Sequence[NumberStyle]) -> list[str]:
    return [style.printed(cell.text) for cell, style in zip(row.cells, styles, strict=True)]


def missing_places(table: Table, numbers: NumberStyle) -> Callable[[Cell, int], int]:
    """For a cell and its column: how many characters to add, to line it up on its decimal point."""
    styles = column_styles(table, numbers)

    def after(cell: Cell, place: int) -> int | None:
        tail = after_the_units(cell, styles[place])
        return None if tail is None or table.columns[place].holds != "number" else len(tail)

    rows = sample_of(table.rows)
    most = [
        max((after(row.cells[at], at) or 0 for row in rows), default=0) for at in range(len(styles))
    ]
    return lambda cell, at: 0 if (own := after(cell, at)) is None else max(most[at] - own, 0)


def _delimited(request: ExportRequest, progress: Progress, *, for_programs: bool) -> bytes:
    def exact(cell: Cell) -> str:
        if cell.data_text:
            return exact(Cell(cell.data_text))
        if isinstance(cell.text[0] if cell.text else None, Number):
            assert cell.number is not None
            return str(cell.number.value if isinstance(cell.number, Count) else float(cell.number))
        return "".join(
            span if isinstance(span, str) else exact(Cell((span,))) for span in cell.text
        )

    # Encoded as it goes: joining or encoding a huge text at once would hold up the window.
    encoded = io.BytesIO()
    sink = io.TextIOWrapper(encoded, "utf-8", "replace", newline="", write_through=True)
    writer = (
        csv.writer(sink) if for_programs else csv.writer(sink, "excel-tab", lineterminator="\n")
    )
    writer.writerow(
        (for_programs and column.data_title) or column.title for column in request.table.columns
    )
    styles = column_styles(request.table, request.numbers)
    for row in every_row(request.table, progress):
        writer.writerow(map(exact, row.cells) if for_programs else shown(row, styles))
    return encoded.getvalue()


def comma_separated(request: ExportRequest, progress: Progress) -> bytes:
    return _delimited(request, progress, for_programs=True)


def tab_separated(request: ExportRequest, progress: Progress) -> str:
    return _delimited(request, progress, for_programs=False).decode()


def _markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$#!])", r"\\\1", " ".join(text.splitlines()))


def markdown(request: ExportRequest, progress: Progress) -> str:
    def paragraph(text: str) -> str:
        # At the start of a line, these would begin a list, a rule or a heading.
        return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", _markdown_text(text))

    def entry(cell: Cell, style: NumberStyle) -> str:
        text = _markdown_text(style.printed(cell.text))
        return f"**{text}**" if cell.strong and text else text

    columns, styles = request.table.columns, column_styles(request.table, request.numbers)
    grid = [
        [_markdown_text(column.title) for column in columns],
        ["---:" if column.holds == "number" else ":---" for column in columns],
        *(list(map(entry, row.cells, styles)) for row in every_row(request.table, progress)),
    ]
    title, notes = title_and_notes(request)
    table = "\n".join(f"| {' | '.join(line)} |" for line in grid)
    heading = f"### {_markdown_text(title)}\n\n" if title else ""
    return heading + "\n\n".join([table, *map(paragraph, notes)]) + "\n"
