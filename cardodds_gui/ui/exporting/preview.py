"""What the export will look like."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardodds_gui.drawing.look import SMALL, font
from cardodds_gui.export.page import Page
from cardodds_gui.ui.widgets.picture import Picture

_MARGIN = 18
_SQUARE = 8
_LEAST_SHARE_OF_WIDTH = 0.6  # a taller page shows only its top


def _chequers(dark: bool) -> QBrush:
    tile = QPixmap(2 * _SQUARE, 2 * _SQUARE)
    tile.fill(QColor("#2b303a" if dark else "#ffffff"))
    with QPainter(tile) as painter:
        for corner in (0, _SQUARE):
            painter.fillRect(
                corner, corner, _SQUARE, _SQUARE, QColor("#1d2129" if dark else "#e9ebef")
            )
    return QBrush(tile)


class Preview(QWidget):
    def __init__(self, *, whole_page: bool = False) -> None:
        super().__init__()
        self._least_share_of_width = 0 if whole_page else _LEAST_SHARE_OF_WIDTH
        self._picture = Picture(self)
        self.setMinimumSize(420, 300)
        self.shown: Page | str = ""
        self._dark = self._dimmed = False

    def show_export(self, shown: Page | str, *, dark: bool = False, description: str = "") -> None:
        """A page needs its `description`, and text describes itself."""
        self.shown, self._dark, self._dimmed = shown, dark, False
        words = shown if isinstance(shown, str) else description
        self._picture.setAccessibleName(f"Preview of the export. {words}".strip())
        self.update()

    def dim(self) -> None:
        self._dimmed = True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.setOpacity(0.35 if self._dimmed else 1)
            if isinstance(self.shown, str):
                painter.setFont(font(SMALL))
                flags = Qt.TextFlag.TextExpandTabs | Qt.TextFlag.TextWordWrap
                painter.drawText(room, flags, self.shown)
                return
            page = self.shown
            across = room.width() / page.width
            scale = min(
                across, max(room.height() / page.height, self._least_share_of_width * across)
            )
            sheet = QRectF(0, 0, page.width * scale, page.height * scale)
            sheet.moveCenter(room.center())
            sheet.moveTop(max(sheet.top(), room.top()))
            painter.fillRect(sheet.adjusted(-1, -1, 1, 1), self.palette().mid())
            painter.fillRect(sheet, _chequers(self._dark))
            painter.setClipRect(sheet)
            painter.translate(sheet.topLeft())
            painter.scale(scale, scale)
            page.paint(painter)
