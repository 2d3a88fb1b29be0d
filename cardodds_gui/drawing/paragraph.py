"""A Paragraph."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.stack import Words
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Paragraph


class ParagraphDrawing(BlockDrawing[Paragraph]):
    def __init__(self, block: Paragraph, look: Look) -> None:
        super().__init__(block, look)
        self._words = Words(look.numbers.printed(block.text), look.palette)

    @property
    def description(self) -> str:
        return with_full_stop(self._words.text)

    def height(self, width: float) -> float:
        return self._words.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._words.paint(painter, box)
