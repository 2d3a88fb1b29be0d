"""A row of buttons with one chosen: the tabs, the file formats, and cards to click."""

from collections.abc import Collection, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from cardodds_gui.ui.widgets.buttons import Button

ARROW_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


def make_tab_stop(stop: Button, row: Collection[Button]) -> None:
    """Makes one button the row's stop for the Tab key, and moves the row's focus to it."""
    had_focus = any(button.hasFocus() for button in row)
    for button in row:
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus if button is stop else Qt.FocusPolicy.NoFocus)
    if had_focus:
        stop.setFocus()


class ChoiceRow(QWidget):
    """One stop for the Tab key. The arrow keys, or an option's first letter, then choose."""

    chosen = Signal(object)

    def __init__(
        self, name: str, options: Mapping[Any, str], role: str, *, wide: Collection[str] = ()
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.arrows_choose = True  # or else they only move, and Space chooses
        self.other_keys: Mapping[str, str] = {}  # each with the option that it stands for
        self._buttons: dict[Hashable, Button] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for value, text in options.items():
            button = self._buttons[value] = Button(text, role)
            button.setAccessibleName(f"{name}: {text}")
            button.setCheckable(True)
            button.clicked.connect(partial(self._choose, value))
            if role == "chip":
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(button, 2 if text in wide else 1 if wide else 0)
        if role != "chip":
            row.addStretch()

    def show_text(self, value: Hashable, text: str) -> None:
        """A screen reader hears it after the option's own name, which stays."""
        self._buttons[value].setText(text)
        self._buttons[value].setAccessibleDescription(text)

    def allow_only(self, values: Collection[Hashable]) -> None:
        for value, button in self._buttons.items():
            button.setEnabled(value in values)

    def _usable(self) -> dict[Hashable, Button]:
        return {value: button for value, button in self._buttons.items() if button.isEnabled()}

    def show_choice(self, chosen: object) -> None:
        stop = self._buttons.get(chosen) or next(iter((self._usable() or self._buttons).values()))
        for value, button in self._buttons.items():
            button.setChecked(value == chosen)
        make_tab_stop(stop, self._buttons.values())

    def _choose(self, value: object, *_: object) -> None:
        self.show_choice(value)
        self.chosen.emit(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        values, buttons = list(self._usable()), self._usable().values()
        typed = event.text().strip().lower()
        typed = self.other_keys.get(typed, typed)
        if event.key() in ARROW_STEPS:
            place = next((at for at, button in enumerate(buttons) if button.hasFocus()), 0)
            value = values[max(0, min(place + ARROW_STEPS[event.key()], len(values) - 1))]
            if self.arrows_choose:
                self._choose(value)
            else:
                make_tab_stop(self._buttons[value], buttons)
        elif typed and (matches := [b for b in buttons if b.text().lower().startswith(typed)]):
            matches[0].click()
        else:
            event.ignore()
