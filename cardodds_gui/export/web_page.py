"""A table as HTML, for a page or for pasting into a document or a spreadsheet."""

import html
import json
import re
from collections.abc import Iterator
from itertools import accumulate

from cardodds_gui.column_formats import column_styles
from cardodds_gui.drawing.look import LIGHT
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.tables import (
    MOST_SPREADSHEET_DIGITS,
    every_row,
    lone_number,
    missing_places,
    title_and_notes,
)
from cardodds_gui.formatting import RED_SIGNS
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Cell, Row, Tile, TileGrid

# What Excel, LibreOffice and Google Sheets each read as "leave this cell as text".
_AS_TEXT = """ sdnum="1033;0;@" data-sheets-numberformat='{"1":1}'"""
_AS_TEXT_STYLE = r";mso-number-format:'\@'"


def _reads_as_a_number(text: str) -> bool:
    """Anything else, such as 3-2, 1/4 or a 21-digit count, a spreadsheet would change."""
    is_short = sum(map(str.isdigit, text)) <= MOST_SPREADSHEET_DIGITS
    return is_short and bool(re.fullmatch(r"[-+]?[\d.,\s]+%?", text))


class _Writer:
    """Its colours are the light ones, since the page that takes the table is not ours."""

    def __init__(self, request: ExportRequest) -> None:
        self._table, block = request.table, request.table_block
        self._grid = block if isinstance(block, TileGrid) else None
        self._is_coloured = request.settings.colours != "grey"
        self._styles = column_styles(self._table, request.numbers)
        self._missing_places = missing_places(self._table, request.numbers)

    def _text(self, tag: str, text: str, style: str, span: int = 0) -> str:
        value = html.escape(json.dumps({"1": 2, "2": text}))
        marks = f'style="{style}{_AS_TEXT_STYLE}"{_AS_TEXT} data-sheets-value="{value}"'
        if span:
            marks += f' colspan="{span}"'
        shown = html.escape(text)
        if self._is_coloured:
            shown = RED_SIGNS.sub(rf'<span style="color:{LIGHT.red}">\1</span>', shown)
        return f"<{tag} {marks}>{shown}</{tag}>"

    def _style(self, cell: Cell, place: int) -> str:
        is_tile = self._grid and place
        side = "right" if self._table.columns[place].holds == "number" else "left"
        style = f"text-align:{'center' if is_tile else side};padding:3px 10px"
        if not is_tile and (missing := self._missing_places(cell, place)):
            style += f";padding-right:calc(10px + {missing}ch)"
        if cell.strong:
            style += ";font-weight:bold"
        if isinstance(cell, Tile) and cell.series is not None and self._is_coloured:
            fill = LIGHT.wash(LIGHT.colour(cell.series), cell.strength).name()
            style += f";color:{LIGHT.ink};background:{fill};border:1px solid {LIGHT.paper}"
        return style

    def _entry(self, cell: Cell, place: int) -> str:
        text, style = self._styles[place].printed(cell.text), self._style(cell, place)
        if lone_number(cell) is not None:
            text = text.replace("−", "-")  # the only minus that a spreadsheet reads
            if _reads_as_a_number(text):
                return f'<td style="{style}">{html.escape(text)}</td>'
        return self._text("td", text, style)

    def across(self, tag: str, text: str) -> str:
        """In a cell, since a spreadsheet would work out =1+1 in a caption or a paragraph."""
        style = "text-align:left;padding:3px 10px"
        return f"<tr>{self._text(tag, text, style, len(self._table.columns))}</tr>\n"

    def titles(self, first: str = "") -> str:
        first_title, *others = (column.title for column in self._table.columns)
        titles = enumerate((first or first_title, *others))
        entries = (self._text("th", title, self._style(Cell(()), at)) for at, title in titles)
        return f"<tr>{''.join(entries)}</tr>\n"

    @property
    def part_titles(self) -> dict[int, str]:
        """A pocket card heads each of its parts, by the row that it starts on."""
        parts = self._grid.parts if self._grid and self._grid.is_pocket_card else ()
        starts = accumulate((size for _, size in parts), initial=0)
        return {start: title for start, (title, _) in zip(starts, parts, strict=False)}

    def lines(self, rows: Iterator[Row]) -> Iterator[str]:
        part_titles = self.part_titles
        for number, row in enumerate(rows):
            if number and number in part_titles:
                yield self.titles(part_titles[number])
            entries = (self._entry(cell, place) for place, cell in enumerate(row.cells))
            yield f"<tr>{''.join(entries)}</tr>\n"


def web_page(request: ExportRequest, progress: Progress) -> str:
    writer, (title, notes) = _Writer(request), title_and_notes(request)
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">'
        f"<title>{html.escape(title or request.question.title)}</title></head>\n<body>\n"
        '<table style="border-collapse:collapse;font-family:sans-serif;'
        'font-variant-numeric:tabular-nums">\n'
        '<thead style="border-bottom:1px solid">\n'
        + (writer.across("th", title) if title else "")
        + writer.titles(writer.part_titles.get(0, ""))
        + "</thead>\n<tbody>\n"
        + "".join(writer.lines(every_row(request.table, progress)))
        + "".join(writer.across("td", note) for note in notes)
        + "</tbody>\n</table>\n</body>\n</html>\n"
    )
