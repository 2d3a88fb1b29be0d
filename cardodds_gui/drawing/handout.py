"""A Handout's exercises, as cards in rows."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.diagram import diagram_size, paint_diagram
from cardodds_gui.drawing.look import BODY, Look, font, metrics
from cardodds_gui.report import Exercise

GAP = 12
_NARROWEST_TEXT = 160
_WRAP = int(Qt.TextFlag.TextWordWrap)


class ExerciseRows:
    """Each card has its diagram on the left, and its words on the right."""

    def __init__(self, exercises: Sequence[Exercise], look: Look, suit: str = "spades") -> None:
        self._exercises, self._look, self._suit = exercises, look, suit
        self._diagram_width = max(diagram_size(each.diagram)[0] for each in exercises)
        self.least_width = self._diagram_width + _NARROWEST_TEXT + 4 * GAP

    def _across(self, width: float) -> int:
        return max(1, min(int((width + GAP) // (self.least_width + GAP)), 2))

    def rows(self, width: float) -> list[Sequence[Exercise]]:
        across = self._across(width)
        return [self._exercises[at : at + across] for at in range(0, len(self._exercises), across)]

    def _card_width(self, width: float) -> float:
        return (width + GAP) / self._across(width) - GAP

    def _words(self, exercise: Exercise, width: float) -> list[tuple[str, bool, float]]:
        """The title and the text, each with whether it is bold and its height."""
        room = QRectF(0, 0, self._card_width(width) - self._diagram_width - 4 * GAP, 1e4)
        texts = map(self._look.numbers.text, (exercise.title, exercise.text))
        return [
            (
                text,
                strong,
                metrics(BODY, strong=strong).boundingRect(room, _WRAP, text).height() + 4,
            )
            for text, strong in zip(texts, (True, False), strict=True)
        ]

    def height(self, row: Sequence[Exercise], width: float) -> float:
        words = (sum(height for *_, height in self._words(each, width)) for each in row)
        return math.ceil(max(diagram_size(row[0].diagram)[1], *words)) + 2 * GAP

    def paint(self, painter: QPainter, row: Sequence[Exercise], box: QRectF) -> None:
        palette, width = self._look.palette, self._card_width(box.width())
        for place, exercise in enumerate(row):
            card = QRectF(box.left() + place * (width + GAP), box.top(), width, box.height())
            painter.setPen(QPen(QColor(palette.border), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            hands = QRectF(card.left() + GAP, card.top() + GAP, *diagram_size(exercise.diagram))
            paint_diagram(painter, hands, exercise.diagram, exercise.suit or self._suit, palette)
            words = card.adjusted(self._diagram_width + 3 * GAP, GAP, -GAP, 0)
            painter.setPen(QColor(palette.ink))
            for text, strong, height in self._words(exercise, box.width()):
                painter.setFont(font(BODY, strong=strong))
                painter.drawText(words, _WRAP, text)
                words.setTop(words.top() + height)
