"""Lays a figure out for its own size, on one page or over several.

Lengths are in 96ths of an inch, until the contents need more room. Then the page is given more
units across, so that text, lines and legend all shrink together. On a very wide page they all grow.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.arrangement import Slot, in_bands
from cardodds_gui.drawing.base import Drawing, LongDrawing
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.drawing.table_painter import ROW_HEIGHT
from cardodds_gui.export.request import ExportRequest

MOST_ROWS_IN_A_PICTURE = 170
_MARGIN = 20
_GAP = 16
_NOTE_GAP = 8
_HEADLINE = 19
_NARROWEST = 360
_WIDEST = 1300
_ROOM_ROUND_AN_ILLUSTRATION = 120
_SHORTEST_STRETCHED = 190
_TALLEST_BESIDE_A_TABLE = 420
_MOST_ROWS_BESIDE_A_PICTURE = 19  # unless the height is fixed
_FEWEST_ROWS = 4
_SHORTEST_OWN_PAGE = 420
_SHRINK = 1.04
_STEPS_TO_KEEP_EVERY_ROW = 12  # any smaller, and it is better to leave rows out


@dataclass
class Page:
    width: float
    height: float
    placed: list[tuple[Drawing, QRectF]]
    paper: QColor | None
    is_whole: bool = True

    def paint(self, painter: QPainter) -> None:
        for _ in self.paint_in_steps(painter):
            pass

    def paint_in_steps(self, painter: QPainter) -> Iterator[None]:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.paper is not None:
            painter.fillRect(QRectF(-1, -1, self.width + 2, self.height + 2), self.paper)
        for drawing, box in self.placed:
            yield from drawing.paint_in_steps(painter, box)


@dataclass
class _Band(LongDrawing):
    """Drawings side by side. `stretching` has the heights of those that can take any."""

    slots: Sequence[Slot]
    drawings: Sequence[Drawing]
    stretching: dict[int, float]
    most_stretch: float

    def height(self, width: float) -> float:
        return max(
            self.stretching.get(slot.place) or self.drawings[slot.place].height(slot.width)
            for slot in self.slots
        )

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        for slot in self.slots:
            height = box.height()
            if slot.place in self.stretching:
                height = max(self.stretching[slot.place], min(height, self.most_stretch))
            place = QRectF(box.left() + slot.left, box.top(), slot.width, height)
            yield from self.drawings[slot.place].paint_in_steps(painter, place)


class Composition:
    """A title, the chosen blocks in their order, and notes."""

    def __init__(self, request: ExportRequest) -> None:
        settings, report, look = request.settings, request.report, request.look
        self._settings, self._drawings = settings, request.drawings()
        self._paper = None if settings.transparent else QColor(look.palette.paper)
        self.has_own_pages = any(each.has_own_pages for each in self._drawings)
        self._row_count = max((each.row_count for each in self._drawings), default=0)
        for _ in self._measure_rows(MOST_ROWS_IN_A_PICTURE):
            pass

        headline, assumptions = "", ""
        if settings.part == "figure":
            headline, assumptions = map(look.numbers.printed, (report.headline, report.assumptions))
        title = Words(settings.title or headline, look.palette.ink, _HEADLINE, strong=True)
        notes = [Words(settings.caption, look.palette.ink), Words.note(assumptions, look)]
        self._head, self._foot = Stack([title], _GAP), Stack(notes, _NOTE_GAP)
        if self.has_own_pages:
            # Such pages are handed out apart, so the first must say what it assumes.
            working = [Words.note(look.numbers.printed(line), look) for line in report.working]
            self._head, self._foot = Stack([title, *notes], _GAP), Stack(working, _NOTE_GAP)

    def _measure_rows(self, rows: int) -> Iterator[float]:
        for drawing in self._drawings:
            yield from drawing.measure_rows(rows)

    def measure_every_row(self) -> Iterator[float]:
        return self._measure_rows(self._row_count)

    def _least_page_width(self, inches: float) -> float:
        needed = max((each.least_width for each in self._drawings), default=0)
        if self._settings.part == "layout":
            # An illustration has no use for a wide page, so it fills whatever it is given.
            return needed + _ROOM_ROUND_AN_ILLUSTRATION + 2 * _MARGIN
        return max(min(96 * inches, _WIDEST), max(needed, _NARROWEST) + 2 * _MARGIN)

    def _bands(self, width: float, rows: int, *, fixed_height: bool) -> list[_Band]:
        """In a fixed height, what can stretch starts at its least and then fills what is left."""
        cut = [each.cut_to(rows) for each in self._drawings]
        pair_tables = fixed_height or rows <= _MOST_ROWS_BESIDE_A_PICTURE
        bands = []
        for slots in in_bands(self._drawings, width, pair_tables=pair_tables):
            stretching = {}
            for slot in slots:
                drawing = self._drawings[slot.place]
                if drawing.stretches:
                    least = max(drawing.least_height(width), _SHORTEST_STRETCHED)
                    stretching[slot.place] = least if fixed_height else drawing.height(width)
            most_stretch = math.inf if fixed_height else _TALLEST_BESIDE_A_TABLE
            bands.append(_Band(slots, cut, stretching, most_stretch))
        return bands

    def _page(self, width: float, height: float | None, rows: int) -> Page | None:
        """None if that many rows do not fit the height."""
        inner = width - 2 * _MARGIN
        bands = self._bands(inner, rows, fixed_height=height is not None)
        sized = [
            (drawing, its_height)
            for drawing in (self._head, *bands, self._foot)
            if (its_height := drawing.height(inner))
        ]
        needed = sum(its_height + _GAP for _, its_height in sized) - _GAP + 2 * _MARGIN
        spare = (height or needed) - needed
        if spare < 0:
            return None
        growing = next((band for band in bands if band.stretching), None)
        top = _MARGIN if growing else _MARGIN + spare / 2
        placed: list[tuple[Drawing, QRectF]] = []
        for drawing, its_height in sized:
            box = QRectF(
                _MARGIN, top, inner, its_height + spare if drawing is growing else its_height
            )
            placed.append((drawing, box))
            top = box.bottom() + _GAP
        return Page(width, height or needed, placed, self._paper, rows == self._row_count)

    def picture(self, inches: float, aspect: float | None) -> Page:
        """One page, `aspect` times as high as it is wide, or else as high as it needs to be."""
        most_rows = min(self._row_count, MOST_ROWS_IN_A_PICTURE)

        def first_fit(steps: Iterable[int], fewest_rows: int) -> Page | None:
            for step in steps:
                width = self._least_page_width(inches) * _SHRINK**step
                height = aspect * width if aspect else None
                room = int(height / ROW_HEIGHT) if height else most_rows
                for rows in range(min(most_rows, room), fewest_rows - 1, -1):
                    if page := self._page(width, height, rows):
                        return page
            return None

        page = first_fit(range(_STEPS_TO_KEEP_EVERY_ROW), most_rows)
        page = page or first_fit(count(), min(most_rows, _FEWEST_ROWS))
        assert page
        return page

    def is_squeezed_by_a_list(self, picture: Page, inches: float) -> bool:
        """Whether a long list has made the picture's text so small that pages would be better."""
        most_width = self._least_page_width(inches) * _SHRINK**_STEPS_TO_KEEP_EVERY_ROW
        return picture.width > most_width and any(each.runs_on for each in self._drawings)

    def _flow(self, width: float) -> list[Drawing]:
        """For pages. What has rows stands alone, so that it can run on from one to the next."""
        flow: list[Drawing] = [self._head]
        for slots in in_bands(self._drawings, width, pair_tables=False):
            drawings = [self._drawings[slot.place] for slot in slots]
            if any(each.row_count or each.runs_on or each.has_own_pages for each in drawings):
                flow += drawings
            else:
                flow.append(_Band(slots, self._drawings, {}, 0))
        return flow

    def _sheet_width(self, inches: float, aspect: float) -> float:
        """Wide enough that only rows and lists run on, unless a drawing makes its own pages."""
        width = self._least_page_width(inches)
        if self.has_own_pages:
            return max(width, _SHORTEST_OWN_PAGE / aspect)
        while True:
            inner = width - 2 * _MARGIN
            least = [each.cut_to(_FEWEST_ROWS) for each in self._flow(inner) if not each.runs_on]
            if Stack([*least, self._foot], _GAP).height(inner) + 2 * _MARGIN <= aspect * width:
                return width
            width *= _SHRINK

    def _next_sheet(self, waiting: deque[Drawing], box: QRectF) -> list[Drawing]:
        """Takes what fits from the front of those `waiting`. The foot stays with the last."""
        sheet: list[Drawing] = []
        width, room = box.width(), box.height()
        while waiting:
            shown, rest = waiting[0].split(width, room)
            if rest is None and len(waiting) == 1:
                shown, rest = waiting[0].split(width, room - _GAP - self._foot.height(width))
            if shown is None and not sheet:
                room *= _SHRINK  # better to overrun the margin than to print blank pages for ever
                continue
            waiting.popleft()
            if shown:
                sheet.append(shown)
                if height := shown.height(width):
                    room -= height + _GAP
            if rest:
                waiting.appendleft(rest)
                return sheet
        return [*sheet, self._foot]

    def pages(self, inches: float, aspect: float) -> Iterator[tuple[Page, float]]:
        """Pages that hold every row, each with the share of the rows done."""
        width = self._sheet_width(inches, aspect)
        box = QRectF(0, 0, width, aspect * width).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        waiting = deque(self._flow(box.width()))
        while waiting:
            sheet = Stack(self._next_sheet(waiting, box), _GAP)
            rows_left = max((each.row_count for each in waiting), default=0)
            share_done = 1 - rows_left / (self._row_count or 1)
            yield Page(width, aspect * width, [(sheet, box)], self._paper), share_done
