"""A Paragraph."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.drawing.stack import Words
from cardodds_gui.report import Paragraph


class ParagraphDrawing(BlockDrawing[Paragraph]):
    @property
    def description(self) -> str:
        return self.look.numbers.printed(self.block.text)

    def height(self, width: float) -> float:
        return Words(self.description, self.look.palette.ink).height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        Words(self.description, self.look.palette.ink).paint(painter, box)
