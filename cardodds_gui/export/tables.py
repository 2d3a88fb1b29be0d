"""A table as CSV, tab-separated text, Markdown or HTML."""

import csv
import html
import io
import json
import re
from collections.abc import Iterator

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Cell, Count, Number, Row, Table

MOST_SPREADSHEET_DIGITS = 15
_ROWS_BETWEEN_POLLS = 100
# What Excel, LibreOffice and Google Sheets each read as "leave this cell as text".
_AS_TEXT = """ sdnum="1033;0;@" data-sheets-numberformat='{"1":1}'"""
_AS_TEXT_STYLE = r";mso-number-format:'\@'"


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
    notes = request.numbers.printed(request.table.note), request.settings.caption
    return request.settings.title or request.table.title, list(filter(None, notes))


def _delimited(request: ExportRequest, progress: Progress, *, for_programs: bool) -> str:
    def exact(cell: Cell) -> str:
        if cell.data_text:
            return exact(Cell(cell.data_text))
        if isinstance(cell.text[0] if cell.text else None, Number):
            assert cell.number is not None
            return str(cell.number.value if isinstance(cell.number, Count) else float(cell.number))
        return "".join(
            span if isinstance(span, str) else exact(Cell((span,))) for span in cell.text
        )

    text = io.StringIO()
    writer = (
        csv.writer(text) if for_programs else csv.writer(text, "excel-tab", lineterminator="\n")
    )
    writer.writerow(
        (for_programs and column.data_title) or column.title for column in request.table.columns
    )
    for row in every_row(request.table, progress):
        writer.writerow(
            exact(cell) if for_programs else request.numbers.printed(cell.text)
            for cell in row.cells
        )
    return text.getvalue()


def comma_separated(request: ExportRequest, progress: Progress) -> str:
    return _delimited(request, progress, for_programs=True)


def tab_separated(request: ExportRequest, progress: Progress) -> str:
    return _delimited(request, progress, for_programs=False)


def _markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$#!])", r"\\\1", " ".join(text.splitlines()))


def markdown(request: ExportRequest, progress: Progress) -> str:
    def paragraph(text: str) -> str:
        # At the start of a line, these would begin a list, a rule or a heading.
        return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", _markdown_text(text))

    def entry(cell: Cell) -> str:
        text = _markdown_text(request.numbers.printed(cell.text))
        return f"**{text}**" if cell.strong and text else text

    columns = request.table.columns
    grid = [
        [_markdown_text(column.title) for column in columns],
        ["---:" if column.holds == "number" else ":---" for column in columns],
        *(list(map(entry, row.cells)) for row in every_row(request.table, progress)),
    ]
    title, notes = title_and_notes(request)
    table = "\n".join(f"| {' | '.join(line)} |" for line in grid)
    heading = f"### {_markdown_text(title)}\n\n" if title else ""
    return heading + "\n\n".join([table, *map(paragraph, notes)]) + "\n"


def web_page(request: ExportRequest, progress: Progress) -> str:
    def entry(tag: str, cell: Cell, side: str, span: int = 0) -> str:
        number = lone_number(cell)
        shown = request.numbers.printed(cell.text)
        if number is not None:
            shown = shown.replace("−", "-")  # the only minus that a spreadsheet reads
        # Anything else, such as 3-2, 1/4 or a 21-digit count, a spreadsheet would change.
        safe = (
            number is not None
            and re.fullmatch(r"[-+]?[\d.,\s]+%?", shown)
            and sum(map(str.isdigit, shown)) <= MOST_SPREADSHEET_DIGITS
        )
        style = f"text-align:{side};padding:3px 10px"
        if cell.strong:
            style += ";font-weight:bold"
        if safe:
            return f'<{tag} style="{style}">{html.escape(shown)}</{tag}>'
        value = html.escape(json.dumps({"1": 2, "2": shown}))
        marks = f'style="{style}{_AS_TEXT_STYLE}"{_AS_TEXT} data-sheets-value="{value}"'
        if span:
            marks += f' colspan="{span}"'
        return f"<{tag} {marks}>{html.escape(shown)}</{tag}>"

    def across(tag: str, text: str) -> str:
        """In a cell, since a spreadsheet would work out =1+1 in a caption or a paragraph."""
        return f"<tr>{entry(tag, Cell((text,)), 'left', len(columns))}</tr>\n"

    def line(tag: str, cells: tuple[Cell, ...]) -> str:
        return f"<tr>{''.join(entry(tag, *each) for each in zip(cells, sides, strict=True))}</tr>\n"

    columns = request.table.columns
    sides = ["right" if column.holds == "number" else "left" for column in columns]
    title, notes = title_and_notes(request)
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">'
        f"<title>{html.escape(title or request.question.title)}</title></head>\n<body>\n"
        '<table style="border-collapse:collapse;font-family:sans-serif">\n'
        '<thead style="border-bottom:1px solid">\n'
        + (across("th", title) if title else "")
        + line("th", tuple(Cell((column.title,)) for column in columns))
        + "</thead>\n<tbody>\n"
        + "".join(line("td", row.cells) for row in every_row(request.table, progress))
        + "".join(across("td", note) for note in notes)
        + "</tbody>\n</table>\n</body>\n</html>\n"
    )
