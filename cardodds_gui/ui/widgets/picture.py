"""What a screen reader meets in place of something painted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Picture(QLabel):
    """Lies unseen over its parent's painting, as a stop for the Tab key that is named in words.

    Readers pass over a plain widget, but to Qt a label with a pixmap is an image.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setPixmap(QPixmap(1, 1))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.ringed = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.ringed = event.reason() in _BY_TAB
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.ringed and self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(self.palette().highlight().color())
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
