"""What the page needs of a block's widget, and the widget for any block that takes no clicks."""

import math
from typing import Any

from PySide6.QtCore import QPoint, QRect, QRectF, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.report import Block, DealDiagram, Worksheet, table_shown_by
from cardodds_gui.ui.widgets.picture import Picture


class BlockView(QWidget):
    """Is kept and refilled while successive Reports have the same kind of block in its place."""

    asked = Signal(object)
    menu_wanted = Signal(object, object, QPoint)  # a block or its table, and any row with a diagram
    resized = Signal()  # by the user, so that it needs a new height

    def show_drawing(self, drawing: Any) -> None:  # noqa: ANN401
        raise NotImplementedError

    def place(self, area: QRect) -> None:
        """Follows every `show_drawing`, and is where the block is laid out."""
        self.setGeometry(area)

    def tab_stops(self) -> list[QWidget]:
        return []

    def height_for(self, width: int) -> int:
        """The height that shows all of the block."""
        return self.heightForWidth(width)

    def most_height(self, width: int) -> int:
        """For a block that can use more than it needs."""
        return 0

    @property
    def title(self) -> str:
        """What a link to it is called, if it is worth one."""
        return ""


class PictureView(BlockView):
    """A block that a screen reader knows by its description."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.picture = Picture(self)

    def place(self, area: QRect) -> None:
        super().place(area)
        self.picture.setGeometry(self.rect())

    def tab_stops(self) -> list[QWidget]:
        return [self.picture]


class PaintedView(PictureView):
    """Shows a block just as a figure does."""

    def show_drawing(self, drawing: BlockDrawing[Block]) -> None:
        self.drawing = drawing
        self.picture.setAccessibleName(drawing.description)
        self.update()

    def height_for(self, width: int) -> int:
        return math.ceil(self.drawing.height(width))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if isinstance(self.drawing.block, DealDiagram | Worksheet):
            block = table_shown_by(self.drawing.block) or self.drawing.block
            self.menu_wanted.emit(block, None, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(event.rect())
            self.drawing.paint(painter, QRectF(self.rect()))
