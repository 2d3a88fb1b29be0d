"""A laid-out page, and the drawings that stand side by side on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.arrangement import Slot
from cardodds_gui.drawing.base import Drawing, LongDrawing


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


@dataclass(eq=False)
class Band(LongDrawing):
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
            drawing = self.drawings[slot.place]
            for other in self.slots:
                if other is not slot:
                    drawing = drawing.beside(self.drawings[other.place], other.width)
            yield from drawing.paint_in_steps(painter, place)
