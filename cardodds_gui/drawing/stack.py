"""Wrapped text, and drawings one above another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import Drawing, LongDrawing
from cardodds_gui.drawing.look import BODY, SMALL, TITLE, Look, Palette, font
from cardodds_gui.drawing.typesetting import LEFT, balanced, draw_line, line_height, wrapped

_TITLE_GAP = 6
_FEWEST_LINES = 3


@dataclass
class Words(Drawing):
    """Takes no room if it has no text. It is in ink, unless it has a `colour`."""

    text: str
    palette: Palette
    size: int = BODY
    strong: bool = False
    colour: str = ""
    is_balanced: bool = False

    @classmethod
    def title(cls, text: str, look: Look) -> "Words":
        return cls(text, look.palette, TITLE, strong=True)

    @classmethod
    def note(cls, text: str, look: Look, size: int = SMALL) -> "Words":
        return cls(text, look.palette, size, colour=look.palette.muted)

    def lines(self, width: float) -> tuple[str, ...]:
        wrap = balanced if self.is_balanced else wrapped
        return wrap(self.text, width, self.size, strong=self.strong)

    def height(self, width: float) -> float:
        return len(self.lines(width)) * line_height(self.size)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setFont(font(self.size, strong=self.strong))
        painter.setPen(QColor(self.colour or self.palette.ink))
        step = line_height(self.size)
        for number, line in enumerate(self.lines(box.width())):
            place = QRectF(box.left(), box.top() + number * step, box.width(), step)
            draw_line(painter, place, LEFT, line, self.palette)

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """Only a long text runs on, with a few of its lines on each page."""
        lines = self.lines(width)
        fitting = min(int(room / line_height(self.size)), len(lines) - _FEWEST_LINES)
        if self.height(width) <= room or fitting < _FEWEST_LINES:
            return super().split(width, room)
        start, rest = "\n".join(lines[:fitting]), "\n".join(lines[fitting:])
        return replace(self, text=start), replace(self, text=rest)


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
