"""A table as an .xlsx workbook, with each cell given its true type."""

import io
from functools import cache
from typing import Any

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.tables import (
    MOST_SPREADSHEET_DIGITS,
    every_row,
    lone_number,
)
from cardodds_gui.export.texts import under_a_table
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Average, Cell, Chance, Count, Gain, Rounded

_WIDEST_COLUMN = 80


def _number_format(cell: Cell, request: ExportRequest) -> str:
    """Empty for a cell that must be text."""
    number = lone_number(cell)
    if isinstance(number, Count):
        return "#,##0" if abs(number.value) < 10**MOST_SPREADSHEET_DIGITS else ""
    if isinstance(number, Average):
        size = abs(number.value)
        return "#,##0" if size >= 100 else "0.0#" if size >= 0.1 else "0.0E+00"
    if isinstance(number, Rounded):
        return f"#,##0.{'0' * number.places}".rstrip(".")
    if isinstance(number, Gain):
        digits = f"0.{'0' * max(number.places, 2)}{'%' if number.of_bet else ''}"
        return f"+{digits};-{digits};0" if number.signed else digits
    if not isinstance(number, Chance):
        return ""
    # As many places as keep a rare thing from showing as 0, and a likely one as 100%.
    nearest = min(number.value, 1 - number.value)
    if 0 < number.value < 1e-7:
        return "0.0E+00"
    decimal = request.numbers.notation == "decimal"
    places = request.numbers.places if request.numbers.places is not None else 4 if decimal else 2
    nearest_shown, unit = (nearest, "") if decimal else (100 * nearest, "%")
    while nearest and nearest_shown * 10**places < 1 and places < 13:
        places += 1
    return f"0.{'0' * places}".rstrip(".") + unit


def workbook(request: ExportRequest, progress: Progress) -> bytes:
    import xlsxwriter  # here, to keep it out of start-up

    data = io.BytesIO()
    book = xlsxwriter.Workbook(data, {"in_memory": True})  # its own files could fill a disk
    sheet = book.add_worksheet(request.question.title)
    columns = request.table.columns
    widths = [len(column.title) for column in columns]

    @cache
    def style(number_format: str, bold: bool, right: bool) -> Any:  # noqa: ANN401
        return book.add_format(
            {
                "num_format": number_format or "@",
                "bold": bold,
                "align": "right" if right else "left",
            }
        )

    def write(line: int, cells: tuple[Cell, ...], bold: bool) -> None:
        for place, cell in enumerate(cells):
            number_format = _number_format(cell, request)
            shown = request.numbers.printed(cell.data_text or cell.text)
            look = style(
                number_format,
                bold or cell.strong,
                len(cells) > 1 and columns[place].holds == "number",
            )
            if number_format:
                sheet.write_number(line, place, float(cell.number or 0), look)
            else:
                sheet.write_string(line, place, shown, look)
            if len(cells) > 1:  # a title or a note runs on over its neighbours
                widths[place] = max(widths[place], len(shown))

    title = request.settings.title
    notes = filter(None, (request.numbers.printed(request.table.notes), request.settings.caption))
    line = 1 if title else 0
    if title:
        write(0, (Cell((title,)),), bold=True)
    write(line, tuple(Cell((column.data_title or column.title,)) for column in columns), bold=True)
    sheet.freeze_panes(line + 1, 0)
    for row in every_row(request.table, progress):
        line += 1
        write(line, row.cells, bold=row is request.table.total)
    for offset, note in enumerate(notes, 2):
        write(line + offset, (Cell((note,)),), bold=False)
    for place, width in enumerate(widths):
        sheet.set_column(place, place, min(width + 3, _WIDEST_COLUMN))
    if assumed := under_a_table(request):  # apart, so that a program finds the rows it expects
        apart = book.add_worksheet("Assumptions")
        apart.set_column(0, 0, _WIDEST_COLUMN, book.add_format({"text_wrap": True}))
        apart.write_string(0, 0, assumed)
    book.close()
    return data.getvalue()
