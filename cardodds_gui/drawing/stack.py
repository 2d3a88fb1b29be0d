"""Wrapped text, and drawings one above another."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import Drawing, LongDrawing
from cardodds_gui.drawing.look import BODY, SMALL, TITLE, Look, font, metrics, text_width

_WRAP = int(Qt.TextFlag.TextWordWrap)
_BREAK = int(Qt.TextFlag.TextWrapAnywhere)
_TITLE_GAP = 6


@dataclass
class Words(Drawing):
    """Takes no room if it has no text."""

    text: str
    colour: str
    size: int = BODY
    strong: bool = False

    @classmethod
    def title(cls, text: str, look: Look) -> "Words":
        return cls(text, look.palette.ink, TITLE, strong=True)

    @classmethod
    def note(cls, text: str, look: Look) -> "Words":
        return cls(text, look.palette.muted, SMALL)

    def _flags(self, width: float) -> int:
        measure = partial(text_width, pixels=self.size, strong=self.strong)
        return _BREAK if any(measure(word) > width for word in self.text.split()) else _WRAP

    def height(self, width: float) -> float:
        if not self.text:
            return 0
        room, measure = QRectF(0, 0, width, 1e5), metrics(self.size, strong=self.strong)
        return math.ceil(measure.boundingRect(room, self._flags(width), self.text).height())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setFont(font(self.size, strong=self.strong))
        painter.setPen(QColor(self.colour))
        painter.drawText(box, self._flags(box.width()) | Qt.TextFlag.TextDontClip, self.text)


class PageBreak(Drawing):
    """Where there are no pages, it widens the gap."""

    def height(self, width: float) -> float:
        return 1

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """It is blank."""


def is_in_sight(painter: QPainter, box: QRectF) -> bool:
    return not painter.hasClipping() or painter.clipBoundingRect().intersects(box)


@dataclass
class Stack(LongDrawing):
    drawings: Sequence[Drawing]
    gap: float

    def height(self, width: float) -> float:
        heights = [height for each in self.drawings if (height := each.height(width))]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        top = box.top()
        for drawing in self.drawings:
            if height := drawing.height(box.width()):
                place = QRectF(box.left(), top, box.width(), height)
                if is_in_sight(painter, place.adjusted(0, -self.gap, 0, self.gap)):
                    yield from drawing.paint_in_steps(painter, place)
                top += height + self.gap

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """Between two of its drawings, and always at a PageBreak."""
        top = 0.0
        for place, drawing in enumerate(self.drawings):
            before = replace(self, drawings=self.drawings[:place])
            if isinstance(drawing, PageBreak):
                return before, replace(self, drawings=self.drawings[place + 1 :])
            if height := drawing.height(width):
                if top + height > room:
                    return before if place else None, replace(self, drawings=self.drawings[place:])
                top += height + self.gap
        return self, None


def titled(title: str, body: Drawing, note: str, look: Look) -> Stack:
    return Stack([Words.title(title, look), body, Words.note(note, look)], _TITLE_GAP)
