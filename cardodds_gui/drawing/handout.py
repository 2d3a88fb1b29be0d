"""A Handout's exercises, as cards in rows, with each part on new pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.base import BlockDrawing, Drawing, LongDrawing
from cardodds_gui.drawing.diagram import DiagramDrawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.stack import PageBreak, Stack, Words
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Exercise, Handout

_GAP = 12
_NARROWEST_TEXT = 160
_MOST_ACROSS = 2


class _Card(Drawing):
    """Its diagram is on the left, and its words start at the `indent` that all the cards share."""

    def __init__(self, exercise: Exercise, look: Look) -> None:
        self._border = QColor(look.palette.border)
        self.diagram = DiagramDrawing(exercise.diagram, look)
        self.title, self.text = map(look.numbers.printed, (exercise.title, exercise.text))
        ink = look.palette.ink
        self._words = Stack([Words(self.title, ink, strong=True), Words(self.text, ink)], 4)
        self.indent = self.diagram.least_width + 3 * _GAP

    def height(self, width: float) -> float:
        words = self._words.height(width - self.indent - _GAP) + 4
        return math.ceil(max(self.diagram.height(width), words)) + 2 * _GAP

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(self._border, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        size = self.diagram.least_width, self.diagram.height(box.width())
        self.diagram.paint(painter, QRectF(box.left() + _GAP, box.top() + _GAP, *size))
        self._words.paint(painter, box.adjusted(self.indent, _GAP, -_GAP, 0))


@dataclass
class _CardRow(Drawing):
    cards: Sequence[_Card]
    card_width: float

    def height(self, width: float) -> float:
        return max(card.height(self.card_width) for card in self.cards)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for place, card in enumerate(self.cards):
            left = box.left() + place * (self.card_width + _GAP)
            card.paint(painter, QRectF(left, box.top(), self.card_width, box.height()))


class HandoutDrawing(BlockDrawing[Handout], LongDrawing):
    has_own_pages = True

    def __init__(self, block: Handout, look: Look) -> None:
        super().__init__(block, look)
        self._parts = {
            title: [_Card(exercise, look) for exercise in exercises]
            for title, exercises in block.parts
        }
        cards = [card for part in self._parts.values() for card in part]
        self._indent = max(card.indent for card in cards)
        for card in cards:
            card.indent = self._indent

    @property
    def description(self) -> str:
        lines = []
        for title, cards in self._parts.items():
            lines.append(f"{title}:")
            for card in cards:
                lines += with_full_stop(card.title), card.diagram.description, card.text
        return " ".join(lines)

    @property
    def plain_text(self) -> str:
        paragraphs = []
        for title, cards in self._parts.items():
            paragraphs.append(title)
            for card in cards:
                paragraphs += card.title, card.diagram.plain_text, card.text
        return "\n\n".join(paragraphs)

    @property
    def least_width(self) -> float:
        return self._indent + _NARROWEST_TEXT + _GAP

    def _stack(self, width: float) -> Stack:
        across = max(1, min(int((width + _GAP) // (self.least_width + _GAP)), _MOST_ACROSS))
        card_width = (width + _GAP) / across - _GAP
        drawings: list[Drawing] = []
        for title, cards in self._parts.items():
            if drawings:
                drawings.append(PageBreak())
            drawings.append(Words.title(title, self.look))
            for start in range(0, len(cards), across):
                drawings.append(_CardRow(cards[start : start + across], card_width))
        return Stack(drawings, _GAP)

    def height(self, width: float) -> float:
        return self._stack(width).height(width)

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        return self._stack(box.width()).paint_in_steps(painter, box)

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        return self._stack(width).split(width, room)
