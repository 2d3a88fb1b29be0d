"""A diagram at more than its usual size."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing, Role
from cardodds_gui.report import Block


class Enlarged(BlockDrawing[Block]):
    role = Role.INSET

    def __init__(self, drawing: BlockDrawing[Block], times: float) -> None:
        super().__init__(drawing.block, drawing.look)
        self._drawing, self._times = drawing, times

    @property
    def description(self) -> str:
        return self._drawing.description

    @property
    def least_width(self) -> float:
        return self._times * self._drawing.least_width

    def height(self, width: float) -> float:
        return self._times * self._drawing.height(width / self._times)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(self._times, self._times)
        self._drawing.paint(
            painter, QRectF(0, 0, box.width() / self._times, box.height() / self._times)
        )
        painter.restore()
