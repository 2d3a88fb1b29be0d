"""Text fields. They accept any typing, so that a mistake can get its sentence."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit

from cardodds_gui.odds.limits import Limit
from cardodds_gui.ui.accessibility import after_focus_moves, announce, describe_quietly
from cardodds_gui.ui.widgets.buttons import RemoveButton, StepButton
from cardodds_gui.ui.widgets.labels import mark

_STEP_WIDTH = 22
_KEY_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


def _is_export(event: QKeyEvent) -> bool:
    """On X11, a text field would take Ctrl+E as the end of the line."""
    return QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+E")


def is_undo_or_redo(event: QKeyEvent) -> bool:
    """Those belong to the window, whose history covers every input."""
    keys = QKeySequence.StandardKey
    return any(map(event.matches, (keys.Undo, keys.Redo)))


class LinesField(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return not _is_export(event) and super().event(event)
        return super().event(event)


class Field(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)  # so that a file dropped on it reaches the window
        self._problem = self._echo = ""

    def show_text(self, text: str) -> None:
        """Leaves the cursor alone if the user has just typed this."""
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0 if not self.hasFocus() else len(text))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if _is_export(event):
                return False
            if not isinstance(self.window(), QDialog) and is_undo_or_redo(event):
                return False
        return super().event(event)

    def show_problem(self, sentence: str) -> None:
        self._problem = sentence
        self._describe()
        self.mark_wrong(bool(sentence))

    def show_echo(self, sentence: str) -> None:
        self._echo = sentence
        self._describe()

    def _describe(self) -> None:
        """A reader hears the line under the field with it. With none, Qt gives the tooltip."""
        describe_quietly(self, self._problem or self._echo)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        after_focus_moves(self, self._describe)

    def mark_wrong(self, wrong: bool) -> None:
        mark(self, "wrong", wrong)


class NumberField(Field):
    """The arrow keys and the minus and plus buttons step within the limit.

    A field with a placeholder may be blank. It steps from blank to `start`, and from its least
    back to blank.
    """

    def __init__(
        self,
        name: str,
        limit: Limit,
        placeholder: str = "",
        *,
        start: Callable[[], int | None] = lambda: None,
    ) -> None:
        super().__init__(name, placeholder)
        self._limit = limit
        self._start = start
        self.setToolTip(
            f"From {limit}" + (f", or blank for “{placeholder}”" if placeholder else "")
        )
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = [StepButton(step, self) for step in (-1, 1)]
        self.setTextMargins(_STEP_WIDTH - 6, 0, _STEP_WIDTH - 6, 0)
        self._buttons[0].clicked.connect(lambda: self._step(-1))
        self._buttons[1].clicked.connect(lambda: self._step(1))

    def set_locked(self, locked: bool) -> None:
        """For a number that follows from other inputs. A screen reader can still reach it."""
        self.setReadOnly(locked)
        mark(self, "locked", locked)
        for button in self._buttons:
            button.setVisible(not locked)

    def _step(self, step: int) -> None:
        if self.isReadOnly():
            return
        try:
            number = int(self.text()) + step
        except ValueError:
            number = self._start() or self._limit.least
        if number < self._limit.least and self.placeholderText():
            text = ""
        else:
            text = str(max(self._limit.least, min(number, self._limit.most)))
        if text != self.text():
            self.setText(text)
            self.textEdited.emit(text)
            announce(self, f"{self.accessibleName()}: {text or self.placeholderText()}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_STEPS:
            self._step(_KEY_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for button, left in zip(self._buttons, (3, self.width() - _STEP_WIDTH - 3), strict=True):
            button.setGeometry(left, 3, _STEP_WIDTH, self.height() - 6)


class ListField(Field):
    """One row of a list, with a cross that removes it. Up and Down ask for its neighbours."""

    left = Signal()
    stepped = Signal(int)  # by this many rows down

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.cross = RemoveButton(self)
        self.setTextMargins(0, 0, _STEP_WIDTH - 4, 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_STEPS:
            self.stepped.emit(-_KEY_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.cross.setGeometry(self.width() - _STEP_WIDTH - 3, 3, _STEP_WIDTH, self.height() - 6)
