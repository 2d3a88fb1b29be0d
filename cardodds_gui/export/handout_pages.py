"""A teacher's handout on sheets of paper."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import Drawing
from cardodds_gui.drawing.look import PALETTES, SMALL, TITLE, Palette, text_width
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.export.canvas import Canvas
from cardodds_gui.export.contents import MOST_ROWS_IN_A_PICTURE, Contents
from cardodds_gui.export.page import Page
from cardodds_gui.export.pagination import flow_of, take_what_fits
from cardodds_gui.export.pictures import Painting, layout_of, pdf_of
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.counting import Progress
from cardodds_gui.storage.figure_settings import FigureSettings, sheet_settings
from cardodds_gui.storage.handout import PAPER_INCHES, Entry, Handout
from cardodds_gui.storage.safe_writing import write_whole

_TITLE = 24
_GAP = 12
_ROWS_WITH_THE_HEADLINE = 4


def _on_paper(request: ExportRequest, handout: Handout) -> ExportRequest:
    """Whatever size and look it had before."""
    paper = sheet_settings(*PAPER_INCHES[handout.paper])
    return request.with_settings(**paper, colours=handout.colours, transparent=False)


@dataclass
class _Rule(Drawing):
    palette: Palette

    def height(self, width: float) -> float:
        return 13

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = QRectF(box.left(), box.center().y(), box.width(), 1)
        painter.fillRect(line, QColor(self.palette.border))


class HandoutPages:
    """Every answer has type of one size, and keeps to one page if it can.

    Laying out gives the `pages`, and in `first_pages` the place of each answer's first.
    """

    def __init__(self, handout: Handout, inches: tuple[float, float] | None = None) -> None:
        """The `inches` are a printer's, in place of the handout's own paper."""
        self._handout, self._palette = handout, PALETTES[handout.colours]
        paper = FigureSettings(**sheet_settings(*inches or PAPER_INCHES[handout.paper]))
        self.canvas = replace(Canvas.of(paper), is_handout=True)
        width, margin = self.canvas.usual_width(SMALL), self.canvas.margin
        self._sheet = QRectF(0, 0, width, width * self.canvas.sheet_aspect)
        self._box = self._sheet.adjusted(margin, margin, -margin, -margin)
        self._sheets: list[list[Drawing]] = []
        self.pages: list[Page] = []
        self.first_pages: list[int] = []
        self.warnings_by_answer: list[list[str]] = []

    @property
    def warnings(self) -> list[str]:
        numbered = enumerate(self.warnings_by_answer, 1)
        return [f"Answer {number}: {each}" for number, warnings in numbered for each in warnings]

    @property
    def _room(self) -> float:
        used = Stack(self._sheets[-1], _GAP).height(self._box.width())
        return self._box.height() - (used + _GAP if used else 0)

    def _add(self, paragraph: str, contents: Contents) -> None:
        width = self._box.width()
        blocks = [each.cut_to(MOST_ROWS_IN_A_PICTURE) for each in flow_of(contents, width)]
        flow, rule = [Words(paragraph.strip(), self._palette, TITLE), *blocks], _Rule(self._palette)
        needs = Stack([rule, *flow, contents.foot], _GAP).height(width)
        if needs > self._box.height():  # it runs on anyway, but its headline must not stand alone
            start = [each.cut_to(_ROWS_WITH_THE_HEADLINE) for each in flow[:3]]
            needs = Stack([rule, *start], _GAP).height(width)
        if self.first_pages and needs > self._room:
            self._sheets.append([])
        elif self.first_pages:
            self._sheets[-1].append(rule)
        self.first_pages.append(len(self._sheets) - 1)
        waiting = deque(flow)
        while waiting:
            self._sheets[-1] += take_what_fits(waiting, contents.foot, width, self._room, _GAP)
            if waiting:
                self._sheets.append([])

    def _page(self, number: int, drawings: list[Drawing]) -> Page:
        box, palette = self._box, self._palette
        placed: list[tuple[Drawing, QRectF]] = [(Stack(drawings, _GAP), box)]
        if len(self._sheets) > 1:
            text = f"{number} of {len(self._sheets)}"
            width = text_width(text, SMALL) + 1
            place = QRectF(box.center().x() - width / 2, box.bottom() + _GAP, width, _GAP)
            placed.append((Words(text, palette, SMALL, colour=palette.muted), place))
        return Page(self._sheet.width(), self._sheet.height(), placed, QColor(palette.paper))

    def laying_out(self, requests: Sequence[ExportRequest]) -> Iterator[float]:
        """There is a request for each entry. It yields after each."""
        handout = self._handout
        title = Words(handout.title.strip(), self._palette, _TITLE, strong=True, is_balanced=True)
        self._sheets = [[title]]
        for number, (entry, request) in enumerate(zip(handout.entries, requests, strict=True), 1):
            contents = Contents(_on_paper(request, handout), self.canvas)
            self._add(entry.paragraph, contents)
            warnings = contents.warnings
            if contents.row_count > MOST_ROWS_IN_A_PICTURE:
                warnings.append(f"Its table stops at {MOST_ROWS_IN_A_PICTURE} rows.")
            self.warnings_by_answer.append(warnings)
            yield number / len(requests) / 4
        self.pages = [self._page(*each) for each in enumerate(self._sheets, 1)]

    def pdf(self, requests: Sequence[ExportRequest], path: Path) -> Painting:
        yield from self.laying_out(requests)
        layout = layout_of(self.canvas.inches, self.pages[0])
        encode = yield from pdf_of(self._handout.title or "Handout", self.pages, layout)

        def finish(progress: Progress) -> bytes:
            write_whole(path, data := encode(progress))
            return data

        return finish


def first_page_alone(request: ExportRequest, handout: Handout) -> tuple[Page, list[str]]:
    """One answer as that handout would print it, and any warnings."""
    pages = HandoutPages(replace(handout, title="", entries=(Entry(request.study),)))
    for _ in pages.laying_out([request]):
        pass
    return pages.pages[0], pages.warnings_by_answer[0]
