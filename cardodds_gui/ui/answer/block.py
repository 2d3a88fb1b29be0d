"""What the page needs of the widget for each kind of block."""

from typing import Any

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QWidget

from cardodds_gui.drawing.look import Look


class BlockView(QWidget):
    """Is kept and refilled while successive Reports have the same kind of block in its place."""

    asked = Signal(object)

    def show_block(self, block: Any, look: Look) -> None:  # noqa: ANN401
        raise NotImplementedError

    def place(self, area: QRect) -> None:
        """Follows every `show_block`, and is where the block is laid out."""
        self.setGeometry(area)

    def least_width(self) -> int | None:
        """What the block needs beside a table that follows it, or None if it stands alone."""
        return None

    def tab_stops(self) -> list[QWidget]:
        return []

    def height_for(self, width: int) -> int:
        """The height that shows all of the block."""
        return self.heightForWidth(width)
