"""Lays a figure out for its own size, on one page or over several.

Lengths are in 96ths of an inch, until the contents need more room. Then the page is given more
units across, so that text, lines and legend all shrink together. On a very wide page they all grow.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.card_table import least_width as cards_width
from cardodds_gui.drawing.chart import least_width
from cardodds_gui.drawing.diagram import diagram_size
from cardodds_gui.drawing.handout import GAP, ExerciseRows
from cardodds_gui.drawing.horizontal_bars import least_height
from cardodds_gui.drawing.look import PALETTES, SMALL, TITLE, Look
from cardodds_gui.drawing.table import ROW_HEIGHT, TablePainter
from cardodds_gui.drawing.tile_grid import TileGridPainter
from cardodds_gui.export.pieces import (
    Cards,
    Exercises,
    FactCard,
    Grid,
    Hands,
    InPlay,
    Piece,
    Plot,
    Stack,
    Tiling,
    Words,
)
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.report import CardTable, Facts, Paragraph

MOST_ROWS_IN_A_PICTURE = 170
_MARGIN = 20
_GAP = 16
_HEADLINE = 19
_NARROWEST = 360
_SHORTEST_CHART = 190
_FEWEST_ROWS = 4
_SHORTEST_HANDOUT_PAGE = 420
_WIDEST = 1300
_SHRINK = 1.04
_STEPS_TO_KEEP_EVERY_ROW = 12  # any smaller, and it is better to leave rows out


@dataclass
class Page:
    width: float
    height: float
    placed: list[tuple[Piece, QRectF]]
    paper: QColor | None
    is_whole: bool = True

    def paint(self, painter: QPainter) -> None:
        for _ in self.paint_in_steps(painter):
            pass

    def paint_in_steps(self, painter: QPainter) -> Iterator[None]:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.paper is not None:
            painter.fillRect(QRectF(-1, -1, self.width + 2, self.height + 2), self.paper)
        for piece, box in self.placed:
            yield from piece.paint_in_steps(painter, box)


class Composition:
    def __init__(self, request: ExportRequest) -> None:
        settings, report = request.settings, request.report
        self._settings = settings
        look = self._look = Look(PALETTES[settings.colours], request.numbers)
        whole = settings.part == "figure"
        title = Words(
            settings.title or look.numbers.printed(report.headline) * whole,
            look.palette.ink,
            _HEADLINE,
            True,
        )
        self._head: list[Piece] = [title]
        self._foot = [self._note(look.numbers.printed(report.assumptions) * whole)]
        self._foot.insert(0, Words(settings.caption, look.palette.ink))
        self._narrowest: float = _NARROWEST
        self._plot = self._drawing = None
        if settings.part == "chart" or (whole and request.charts):
            self._plot = Plot(request.chart, look)
            self._narrowest = max(self._narrowest, 0.7 * least_width(request.chart))
        self._tiling: list[Piece] = []
        self.parts: dict[str, ExerciseRows] = {}  # each of which starts a page
        if whole and request.handout:
            for name, exercises in request.handout.parts:
                self.parts[name] = ExerciseRows(exercises, look, settings.suit)
                self._narrowest = max(self._narrowest, self.parts[name].least_width)
            self._last_words = [self._note(look.numbers.printed(line)) for line in report.working]
            self._head, self._foot = [title, self._foot[1]], self._foot[:1]
        elif (settings.part == "table" or whole) and request.tile_grid:
            tiles, table = TileGridPainter(request.tile_grid, look), request.table
            note = self._note(look.numbers.printed(table.note))
            self._tiling = [self._title(table.title), Tiling(tiles), note]
            self._narrowest = max(self._narrowest, tiles.least_width(2))
        elif settings.part == "table" or whole:
            self._drawing = TablePainter(request.table, look)
            rows = request.table.rows
            self._drawing.measure(
                [*rows[:MOST_ROWS_IN_A_PICTURE], *filter(None, [request.table.total])]
            )
        if settings.part == "layout":
            self._head.append(Hands(request.layout, settings.suit, look))
            self._narrowest = diagram_size(request.layout)[0]
        if whole:
            self._add_facts(request)

    def _add_facts(self, request: ExportRequest) -> None:
        look, diagram = self._look, request.report.diagram
        for block in request.report.blocks:
            if isinstance(block, CardTable):
                self._head.append(InPlay(block, look))
                self._narrowest = max(self._narrowest, cards_width(block, look))
            elif isinstance(block, Paragraph):
                self._head.append(Words(look.numbers.printed(block.text), look.palette.ink))
            elif isinstance(block, Facts):
                cards: Piece = Cards([FactCard(fact, look) for fact in block.facts])
                if diagram:
                    cards = Hands(diagram, self._settings.suit, look, beside=cards)
                    self._narrowest = max(self._narrowest, diagram_size(diagram)[0] + 280)
                # Facts with a title of their own answer a side question, so they come last.
                (self._foot if block.title else self._head).insert(
                    0 if block.title else len(self._head),
                    Stack([self._title(block.title), cards], 6),
                )

    def _note(self, text: str) -> Piece:
        return Words(text, self._look.palette.muted, SMALL)

    def _title(self, text: str) -> Piece:
        return Words(text, self._look.palette.ink, TITLE, True)

    @property
    def row_count(self) -> int:
        return len(self._drawing.table.rows) if self._drawing else 0

    def measure_every_row(self) -> Iterator[float]:
        for start in range(MOST_ROWS_IN_A_PICTURE, self.row_count, 100):
            assert self._drawing
            self._drawing.measure(self._drawing.table.rows[start : start + 100])
            yield start / self.row_count

    def _least_page_width(self, inches: float) -> float:
        table = self._drawing.least_width if self._drawing else 0
        needed = max(self._narrowest, table) + 2 * _MARGIN
        # A diagram has no use for a wide page, so it fills whatever it is given.
        return (
            needed + 120
            if self._settings.part == "layout"
            else max(min(96 * inches, _WIDEST), needed)
        )

    def _table(self, start: int, stop: int, *, ends: bool) -> Piece:
        """`ends` adds the total and the note, and owns up to any rows left out."""
        if not self._drawing:
            return Stack(self._tiling, 6)
        table = self._drawing.table
        left_out = self.row_count - stop
        more = (
            f"… and {self._look.numbers.count(left_out)} more row{'s' * (left_out > 1)}. "
            * bool(left_out)
        )
        rows = [*table.rows[start:stop], *filter(None, [table.total] * ends)]
        note = self._note((more + self._look.numbers.printed(table.note)) * ends)
        return Stack([self._title(table.title * (not start)), Grid(self._drawing, rows), note], 6)

    def _part(self, name: str, width: float) -> list[Piece]:
        part = self.parts[name]
        pieces = [self._title(name), *(Exercises(part, row) for row in part.rows(width))]
        return pieces + self._last_words * (name == list(self.parts)[-1])

    def _handout_pages(self, width: float, height: float) -> Iterator[tuple[Page, float]]:
        box = QRectF(0, 0, width, height).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        sheets: list[list[Piece]] = []
        for number, name in enumerate(self.parts):
            sheets.append([*self._head, *self._foot] * (not number))
            for piece in self._part(name, box.width()):
                if (
                    sheets[-1]
                    and Stack([*sheets[-1], piece], GAP).height(box.width()) > box.height()
                ):
                    sheets.append([])
                sheets[-1].append(piece)
        for number, sheet in enumerate(sheets, 1):
            yield Page(width, height, [(Stack(sheet, GAP), box)], self._paper), number / len(sheets)

    def _page(self, width: float, height: float | None, rows: int) -> Page | None:
        """None if that many rows do not fit the height."""
        inner = width - 2 * _MARGIN
        head, foot = Stack(self._head, _GAP), Stack(self._foot, 8)
        table = self._table(0, rows, ends=True)
        if self.parts:
            table = Stack([piece for name in self.parts for piece in self._part(name, inner)], GAP)
        plot, table_width = self._plot, inner
        if plot and self._drawing and (height or rows < 20):
            most = inner - 24 - least_width(plot.chart)
            if self._drawing.least_width <= most:
                table_width = min(max(self._drawing.full_width, 0.42 * inner), most)
        beside = table_width < inner
        table_height = table.height(table_width)
        plot_height = plot.height(inner) if plot else 0.0
        if plot and height:
            plot_height = max(_SHORTEST_CHART, least_height(plot.chart))
        if beside:
            plot_height = max(plot_height, min(table_height, 420))
        body = [max(plot_height, table_height)] if beside else [plot_height, table_height]
        heights = [each for each in (head.height(inner), *body, foot.height(inner)) if each]
        needed = sum(heights) + _GAP * (len(heights) - 1) + 2 * _MARGIN
        spare = (height or needed) - needed
        if spare < 0:
            return None
        if plot and height:
            plot_height = (body[0] if beside else plot_height) + spare
        top = _MARGIN + (0 if plot else spare / 2)
        placed = []
        for piece, its_height in (
            (head, head.height(inner)),
            (plot, plot_height),
            (table, table_height),
            (foot, foot.height(inner)),
        ):
            box = QRectF(_MARGIN, top, inner, its_height)
            if beside and piece is plot:
                box.setWidth(inner - 24 - table_width)
            elif beside and piece is table:
                box.setLeft(width - _MARGIN - table_width)
                top += max(plot_height, table_height) + _GAP
            elif its_height:
                top += its_height + _GAP
            if piece and its_height:
                placed.append((piece, box))
        return Page(width, height or needed, placed, self._paper, rows == self.row_count)

    @property
    def _paper(self) -> QColor | None:
        return None if self._settings.transparent else QColor(self._look.palette.paper)

    def picture(self, inches: float, aspect: float | None) -> Page:
        """One page, `aspect` times as high as it is wide, or else as high as it needs to be."""
        most_rows = min(self.row_count, MOST_ROWS_IN_A_PICTURE)

        def first_fit(steps: Iterable[int], fewest_rows: int) -> Page | None:
            for step in steps:
                width = self._least_page_width(inches) * _SHRINK**step
                height = aspect and aspect * width
                room = int(height / ROW_HEIGHT) if height else most_rows
                for rows in range(min(most_rows, room), fewest_rows - 1, -1):
                    if page := self._page(width, height, rows):
                        return page
            return None

        page = first_fit(range(_STEPS_TO_KEEP_EVERY_ROW), most_rows)
        page = page or first_fit(count(), min(most_rows, _FEWEST_ROWS))
        assert page
        return page

    def pages(self, inches: float, aspect: float) -> Iterator[tuple[Page, float]]:
        """Pages that hold every row, each with the share of the rows done."""
        width = self._least_page_width(inches)
        if self.parts:
            width = max(width, _SHORTEST_HANDOUT_PAGE / aspect)
            yield from self._handout_pages(width, aspect * width)
            return
        opening: list[Piece] = [*self._head, *filter(None, [self._plot])]
        while (
            Stack([*opening, *self._tiling, *self._foot], _GAP).height(width - 2 * _MARGIN)
            + (2 * _MARGIN if self._tiling else 200)
            > aspect * width
        ):
            width *= _SHRINK
        inner, room = width - 2 * _MARGIN, aspect * width - 2 * _MARGIN
        start = 0
        while True:
            stop = min(self.row_count, start + int(room / ROW_HEIGHT))
            while True:
                ends = stop == self.row_count
                stack = Stack(
                    [*opening, self._table(start, stop, ends=ends), *self._foot * ends], _GAP
                )
                if stack.height(inner) <= room or stop <= start + 1:
                    break
                stop -= 1
            box = QRectF(_MARGIN, _MARGIN, inner, room)
            yield (
                Page(width, aspect * width, [(stack, box)], self._paper),
                stop / (self.row_count or 1),
            )
            if ends:
                return
            start, opening = stop, []
