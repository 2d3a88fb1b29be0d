"""The parts of a figure, each of which knows its height at any width and paints itself."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from cardodds_gui.drawing import card_table
from cardodds_gui.drawing.diagram import diagram_size, paint_diagram
from cardodds_gui.drawing.handout import ExerciseRows
from cardodds_gui.drawing.horizontal_bars import figure_kind, least_height
from cardodds_gui.drawing.look import BODY, FIGURE, SMALL, Look, font, metrics, text_width
from cardodds_gui.drawing.swatches import paint_swatch
from cardodds_gui.drawing.table import HEADER_HEIGHT, TablePainter
from cardodds_gui.drawing.tile_grid import TileGridPainter
from cardodds_gui.export.outlines import Outline, recording
from cardodds_gui.report import CardTable, Chart, Diagram, Exercise, Fact, Row

_WRAP = int(Qt.TextFlag.TextWordWrap)
_BREAK = int(Qt.TextFlag.TextWrapAnywhere)
_PADDING = 12


class Piece(ABC):
    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        self.paint(painter, box)
        yield


class LongPiece(Piece):
    """Takes long enough to paint that the window needs a turn on the way."""

    @abstractmethod
    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]: ...

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for _ in self.paint_in_steps(painter, box):
            pass


@dataclass
class Words(Piece):
    text: str
    colour: str
    size: int = BODY
    strong: bool = False

    def _flags(self, width: float) -> int:
        measure = partial(text_width, pixels=self.size, strong=self.strong)
        return _BREAK if any(measure(word) > width for word in self.text.split()) else _WRAP

    def height(self, width: float) -> float:
        room = QRectF(0, 0, width, 1e5)
        drawn = metrics(self.size, strong=self.strong).boundingRect(
            room, self._flags(width), self.text
        )
        return math.ceil(drawn.height()) if self.text else 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setFont(font(self.size, strong=self.strong))
        painter.setPen(QColor(self.colour))
        painter.drawText(box, self._flags(box.width()) | Qt.TextFlag.TextDontClip, self.text)


@dataclass
class Stack(LongPiece):
    pieces: Sequence[Piece]
    gap: float

    def height(self, width: float) -> float:
        heights = [height for piece in self.pieces if (height := piece.height(width))]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        top = box.top()
        for piece in self.pieces:
            if height := piece.height(box.width()):
                yield from piece.paint_in_steps(
                    painter, QRectF(box.left(), top, box.width(), height)
                )
                top += height + self.gap


class FactCard(Piece):
    def __init__(self, fact: Fact, look: Look) -> None:
        self._fact, self._palette = fact, look.palette
        ink, value = look.palette.ink, look.numbers.printed(fact.value)
        self._indent = 18 * (fact.series is not None)
        self._title = Words(look.numbers.printed(fact.title), ink, strong=True)
        detail = Words(look.numbers.printed(fact.detail), look.palette.muted, SMALL)
        self._body = Stack(
            [Words(value, ink, FIGURE, True), Words(look.numbers.printed(fact.text), ink), detail],
            3,
        )
        figure = text_width(value, FIGURE, strong=True) + 2 * _PADDING + 2
        self.least_width = 250 if fact.text else max(figure, 170)

    def height(self, width: float) -> float:
        inner = width - 2 * _PADDING
        return self._title.height(inner - self._indent) + 3 + self._body.height(inner) + 20

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(self._palette.border), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 8, 8)
        inner = box.adjusted(_PADDING, 10, -_PADDING, -10)
        if self._fact.series is not None:
            paint_swatch(
                painter,
                QRectF(inner.left(), inner.top() + 3, 10, 10),
                self._fact.series,
                self._palette,
            )
        self._title.paint(painter, inner.adjusted(self._indent, 0, 0, 0))
        self._body.paint(
            painter, inner.adjusted(0, self._title.height(inner.width() - self._indent) + 3, 0, 0)
        )


@dataclass
class Cards(Piece):
    """In as few even rows as they fit."""

    cards: Sequence[FactCard]

    def _rows(self, width: float) -> list[tuple[Sequence[FactCard], float, float]]:
        """Each row's cards, their width and their height."""
        most = max(1, int((width + _PADDING) / (max(c.least_width for c in self.cards) + _PADDING)))
        across = math.ceil(len(self.cards) / math.ceil(len(self.cards) / most))
        rows = [self.cards[at : at + across] for at in range(0, len(self.cards), across)]
        widths = [(width + _PADDING) / len(row) - _PADDING for row in rows]
        return [
            (row, each, max(c.height(each) for c in row))
            for row, each in zip(rows, widths, strict=True)
        ]

    def height(self, width: float) -> float:
        return sum(height + _PADDING for *_, height in self._rows(width)) - _PADDING

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = box.top()
        for row, width, height in self._rows(box.width()):
            for place, card in enumerate(row):
                card.paint(
                    painter, QRectF(box.left() + place * (width + _PADDING), top, width, height)
                )
            top += height + _PADDING


@dataclass
class Hands(Piece):
    """A diagram, with anything that goes `beside` it to its right."""

    diagram: Diagram
    suit: str
    look: Look
    beside: Piece | None = None

    def height(self, width: float) -> float:
        own_width, own_height = diagram_size(self.diagram)
        return max(own_height, self.beside.height(width - own_width - 24) if self.beside else 0)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        own = QRectF(box)
        if self.beside:
            own.setWidth(diagram_size(self.diagram)[0])
            self.beside.paint(painter, box.adjusted(own.width() + 24, 0, 0, 0))
        paint_diagram(painter, own, self.diagram, self.suit, self.look.palette)


@dataclass
class InPlay(Piece):
    table: CardTable
    look: Look

    def height(self, width: float) -> float:
        return card_table.HEIGHT

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.translate(box.topLeft())
        card_table.paint_card_table(painter, self.table, box.width(), self.look)
        painter.restore()


class Plot(Piece):
    def __init__(self, chart: Chart, look: Look) -> None:
        self.chart, self._look = chart, look
        self._drawn: dict[tuple[float, float], list[Outline]] = {}

    def height(self, width: float) -> float:
        return least_height(self.chart) or min(max(0.45 * width, 230), 340)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = box.width(), box.height()
        if size not in self._drawn:
            scene, figure = QGraphicsScene(), figure_kind(self.chart)(self.chart, self._look)
            scene.addItem(figure)
            figure.lay_out(*size)
            figure.prepare_for_export()
            area = QRectF(0, 0, *size).adjusted(-12, -12, 12, 12)
            with recording(self._drawn.setdefault(size, [])) as recorder:
                scene.render(recorder, area, area)
            scene.removeItem(figure)
        for path, colour in self._drawn[size]:
            painter.fillPath(path.translated(box.topLeft()), colour)


@dataclass
class Exercises(Piece):
    """One row of them."""

    drawing: ExerciseRows
    row: Sequence[Exercise]

    def height(self, width: float) -> float:
        return self.drawing.height(self.row, width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.drawing.paint(painter, self.row, box)


@dataclass
class Tiling(Piece):
    drawing: TileGridPainter

    def height(self, width: float) -> float:
        return self.drawing.fit(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.drawing.fit(box.width())
        painter.save()
        painter.translate(box.topLeft())
        self.drawing.paint_tiles(painter)
        self.drawing.paint_labels(painter)
        painter.restore()


@dataclass
class Grid(LongPiece):
    """Some of a table's rows, under its header."""

    drawing: TablePainter
    rows: Sequence[Row]

    def height(self, width: float) -> float:
        self.drawing.fit(int(width))
        return HEADER_HEIGHT + sum(map(self.drawing.row_height, self.rows))

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        self.drawing.fit(int(box.width()))
        self.drawing.paint_header(painter, box.left(), box.top())
        top, band = box.top() + HEADER_HEIGHT, painter.clipBoundingRect()
        for row in self.rows:
            height = self.drawing.row_height(row)
            if band.isNull() or band.top() - height <= top <= band.bottom():
                self.drawing.paint_row(painter, row, box.left(), top, height)
                yield
            top += height
