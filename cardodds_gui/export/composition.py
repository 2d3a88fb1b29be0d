"""Lays a figure out for its own size, on one page or over several."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, takewhile

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from cardodds_gui.drawing.arrangement import in_bands
from cardodds_gui.drawing.base import Drawing
from cardodds_gui.drawing.stack import Stack
from cardodds_gui.export.canvas import SMALLEST_IN_PRINT, Canvas
from cardodds_gui.export.contents import MOST_ROWS_IN_A_PICTURE, Contents
from cardodds_gui.export.page import Band, Page
from cardodds_gui.export.pagination import flow_of, take_what_fits
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.report import Rounded

_SHORTEST_STRETCHED = 170
_TALLEST_BESIDE_A_TABLE = 420
_MOST_ROWS_BESIDE_A_PICTURE = 19  # unless the height is fixed
_SHORTEST_ROW = 20
_FEWEST_ROWS = 4
_SHORTEST_OWN_PAGE = 420
_SHRINK = 1.04
_MOST_SHRINK_FOR_ROWS = 1.55  # any smaller, and it is better to leave rows out
_MOST_OVERRUN = 1.2  # of a sheet: one slightly long page is better than a few rows on a second


class Composition:
    """A title, the chosen blocks in their order, and notes."""

    def __init__(self, request: ExportRequest) -> None:
        self._request = request
        self.canvas = Canvas.of(request.settings)
        self.contents = Contents(request, self.canvas)
        self._paper = None if request.settings.transparent else QColor(request.look.palette.paper)

    def _bands(self, width: float, rows: int) -> list[Band]:
        """In a fixed height, what can stretch starts at its least and then fills what is left."""
        drawings, is_fixed = self.contents.drawings, self.canvas.aspect is not None
        cut = [each.cut_to(rows) for each in drawings]
        pair_tables = is_fixed or rows <= _MOST_ROWS_BESIDE_A_PICTURE
        bands = []
        for slots in in_bands(
            drawings, width, pair_tables=pair_tables, squeeze=self.canvas.is_compact
        ):
            stretching = {}
            for slot in slots:
                drawing = drawings[slot.place]
                if drawing.stretches:
                    least = max(drawing.least_height(slot.width), _SHORTEST_STRETCHED)
                    stretching[slot.place] = least if is_fixed else drawing.height(slot.width)
            most_stretch = math.inf if is_fixed else _TALLEST_BESIDE_A_TABLE
            bands.append(Band(slots, cut, stretching, most_stretch))
        return bands

    def _page(self, width: float, rows: int) -> Page | None:
        """None if that many rows do not fit the height."""
        canvas, contents = self.canvas, self.contents
        inner = width - 2 * canvas.margin
        bands = self._bands(inner, rows)
        sized = [
            (drawing, height)
            for drawing in (contents.head, *bands, contents.foot)
            if (height := drawing.height(inner))
        ]
        needed = (
            sum(height + contents.gap for _, height in sized) - contents.gap + 2 * canvas.margin
        )
        spare = canvas.aspect * width - needed if canvas.aspect else 0
        if spare < 0:
            return None
        growing = next((band for band in bands if band.stretching), None)
        if canvas.is_sheet:  # which is read from the top
            growth = min(spare, _TALLEST_BESIDE_A_TABLE - _SHORTEST_STRETCHED) if growing else 0
            above, round_blocks = 0.0, 0.0
        else:  # a card has its headline and its foot at its edges
            growth = spare if growing else 0
            round_blocks = (spare - growth) / 2 if canvas.is_card and bands else 0
            above = (spare - growth) / 2 - round_blocks
        top = canvas.margin + above
        placed: list[tuple[Drawing, QRectF]] = []
        for drawing, height in sized:
            top += round_blocks * (drawing is contents.foot or drawing in bands[:1])
            box = QRectF(canvas.margin, top, inner, height + growth * (drawing is growing))
            placed.append((drawing, box))
            top = box.bottom() + contents.gap
        return Page(width, needed + spare, placed, self._paper, rows == contents.row_count)

    def _widths(self) -> Iterator[float]:
        return (self.contents.least_page_width * _SHRINK**step for step in count())

    @property
    def _widest_readable(self) -> float:
        least = self.contents.least_page_width
        return max(least, min(least * _MOST_SHRINK_FOR_ROWS, self.contents.most_width))

    def picture(self) -> Page:
        """One page. Its type shrinks a little to keep every row, and further only if it must."""
        aspect = self.canvas.aspect
        most_rows = min(self.contents.row_count, MOST_ROWS_IN_A_PICTURE)

        def first_fit(widths: Iterable[float], fewest_rows: int) -> Page | None:
            for width in widths:
                room = int(aspect * width / _SHORTEST_ROW) if aspect else most_rows
                for rows in range(min(most_rows, room), fewest_rows - 1, -1):
                    if page := self._page(width, rows):
                        return page
            return None

        if self.canvas.is_card and self.contents.has_own_pages:
            return next(self.pages())[0]
        readable = takewhile(lambda width: width <= self._widest_readable, self._widths())
        page = first_fit(readable, most_rows)
        page = page or first_fit(self._widths(), min(most_rows, _FEWEST_ROWS))
        assert page
        return page

    def only_sheet(self) -> Page | None:
        """The picture, if a PDF needs no more than that."""
        canvas = self.canvas
        if self.contents.has_own_pages:
            return None
        page = self.picture()
        if canvas.is_card and self._request.settings.part == "figure":
            return page
        fits = canvas.aspect or page.height <= _MOST_OVERRUN * canvas.sheet_aspect * page.width
        is_readable = page.width <= self._widest_readable or not (
            canvas.is_print or any(each.runs_on for each in self.contents.drawings)
        )
        return page if page.is_whole and fits and is_readable else None

    def _sheet_width(self) -> float:
        """Wide enough for its tallest drawing to fit a sheet, where that cannot run on."""
        canvas, contents = self.canvas, self.contents
        if contents.has_own_pages:
            return max(
                contents.least_page_width,
                _SHORTEST_OWN_PAGE / canvas.sheet_aspect * (not canvas.is_card),
            )

        def fits(width: float) -> bool:
            inner, room = (
                side - 2 * canvas.margin for side in (width, canvas.sheet_aspect * width)
            )
            whole = (each for each in flow_of(contents, inner) if not each.runs_on)
            tallest = max(each.cut_to(_FEWEST_ROWS).height(inner) for each in whole)
            return tallest + contents.gap + contents.foot.height(inner) <= room

        return next(filter(fits, self._widths()))

    def pages(self) -> Iterator[tuple[Page, float]]:
        """Pages that hold every row, each with the share of the rows done."""
        contents, margin, width = self.contents, self.canvas.margin, self._sheet_width()
        height = self.canvas.sheet_aspect * width
        box = QRectF(0, 0, width, height).adjusted(margin, margin, -margin, -margin)
        waiting = deque(flow_of(contents, box.width()))
        while waiting:
            sheet = take_what_fits(waiting, contents.foot, box.width(), box.height(), contents.gap)
            rows_left = max((each.row_count for each in waiting), default=0)
            page = Page(
                width, height, [(Stack(sheet, contents.gap), box)], self._paper, not waiting
            )
            yield page, 1 - rows_left / (contents.row_count or 1)

    def warnings(self, page: Page, *, is_all: bool = True) -> list[str]:
        """For the writer. `is_all` is false where other pages follow this one."""
        warnings = list(self.contents.warnings)
        points = self.canvas.points(self.contents.smallest_type, page.width)
        if self.canvas.is_print and points < SMALLEST_IN_PRINT:
            size = self._request.numbers.span(Rounded(math.floor(10 * points) / 10, 1))
            warnings.append(f"The text is only {size} pt: try a larger page, or fewer blocks.")
        if is_all and not page.is_whole:
            warnings.append(
                "Some problems are left out: a PDF has them all."
                if self.contents.has_own_pages
                else "Some rows are left out: a table format has them all."
            )
        return warnings
