"""Gives the window its style sheet a piece at a time.

Qt restyles every descendant of a widget whose sheet changes, hidden or not. With one sheet on the
window, a change of theme would restyle thousands of controls in views that nobody is looking at.
"""

from PySide6.QtCore import QChildEvent, QEvent, QObject
from PySide6.QtWidgets import QWidget


class Styling(QObject):
    """The pieces are the children of the `frames`, which have no sheet themselves."""

    def __init__(self, *frames: QWidget) -> None:
        super().__init__(frames[0])
        self._frames, self.sheet = frames, ""
        for frame in frames:
            frame.installEventFilter(self)

    def use(self, sheet: str) -> None:
        """A hidden piece waits until it is shown, and a menu until it is first opened."""
        self.sheet = sheet
        for piece in (child for frame in self._frames for child in frame.children()):
            if not isinstance(piece, QWidget):
                continue
            if piece.isHidden() and piece.styleSheet():
                piece.installEventFilter(self)
            elif piece.isVisible() or not piece.isWindow():
                self._style(piece)

    def _style(self, piece: QObject) -> None:
        if not isinstance(piece, QWidget) or piece in self._frames:
            return
        if piece.styleSheet() != self.sheet:
            piece.setStyleSheet(self.sheet)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched in self._frames:
            if isinstance(event, QChildEvent) and event.polished():
                self._style(event.child())
        elif event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            self._style(watched)
        return False
