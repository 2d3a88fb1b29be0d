"""A text field for one long sentence, which wraps and grows to show all of it."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QTextCursor

from cardodds_gui.ui.accessibility import describe_quietly
from cardodds_gui.ui.widgets.fields import LinesField, is_undo_or_redo
from cardodds_gui.ui.widgets.focus import after_the_click
from cardodds_gui.ui.widgets.labels import mark

_MOST_LINES = 8


class WrappingField(LinesField):
    """It answers to the same calls as a Field."""

    textEdited = Signal(str)
    editingFinished = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(6)
        self.textChanged.connect(lambda: self.textEdited.emit(self.text()))
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.toPlainText()

    def show_text(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def show_problem(self, sentence: str) -> None:
        describe_quietly(self, sentence)
        self.mark_wrong(bool(sentence))

    def mark_wrong(self, wrong: bool) -> None:
        mark(self, "wrong", wrong)

    def _fit(self) -> None:
        # A plain text layout measures its height in lines.
        lines = min(max(round(self.document().size().height()), 2), _MOST_LINES)
        margins = 2 * (round(self.document().documentMargin()) + self.frameWidth())
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + margins + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()  # Qt does not signal the lines that a new width adds

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return not is_undo_or_redo(event) and super().event(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.editingFinished.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
        ):
            after_the_click(self, self.editingFinished.emit)
