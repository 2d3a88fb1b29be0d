"""Links along the foot of a long page, to the parts of it that start out of sight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardodds_gui.ui.answer.heights import Band, spare_room
from cardodds_gui.ui.widgets.buttons import LinkButton
from cardodds_gui.ui.widgets.labels import label, rule

HEIGHT = 26
_SCREENS_WITHOUT_CONTENTS = 2
_BARELY_SEEN = 110


def parts_to_list(bands: list[Band], room: int) -> dict[str, Band]:
    """Those of a long page that start out of sight, or nearly, by name.

    A chart and the table after it are one part, with the table's name.
    """
    if spare_room(bands, _SCREENS_WITHOUT_CONTENTS * room) >= 0:
        return {}
    parts, last_name = dict[str, Band](), ""
    for place, band in enumerate(bands):
        views = [band.table] if band.table else band.views[::-1]
        name = next((view.title for view in views if view.title), "").partition(":")[0]
        if place and name and name != last_name and spare_room(bands[:place], room) < _BARELY_SEEN:
            parts.setdefault(name, band)
        last_name = name
    return parts


class Contents(QWidget):
    chosen = Signal(int)  # the top of a part

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = label("Go to:", "note")
        self._title.setParent(self)
        self._rule = rule()
        self._rule.setParent(self)
        self._buttons: list[LinkButton] = []
        self._tops: list[int] = []
        self.hide()

    def show_parts(self, parts: dict[str, int]) -> None:
        """As many as fit, and the furthest by choice."""
        self.setVisible(bool(parts))
        self._tops = list(parts.values())
        for place in range(len(self._buttons), len(parts)):
            button = LinkButton()
            button.setParent(self)
            button.clicked.connect(lambda _=False, at=place: self.chosen.emit(self._tops[at]))
            self._buttons.append(button)
        shown = self._buttons[: len(parts)]
        for button, name in zip(shown, parts, strict=True):
            button.setText(name)
            button.setAccessibleName(f"Go to: {name}")
        self._rule.resize(self.width(), 1)
        left = self._title.sizeHint().width() + 4
        self._title.setGeometry(0, 0, left, HEIGHT)
        while shown and left + sum(each.sizeHint().width() for each in shown) > self.width():
            shown.pop(0)
        for button in self._buttons:
            button.setVisible(button in shown)
        for button in shown:
            button.setGeometry(left, 2, button.sizeHint().width(), HEIGHT - 4)
            left += button.width()

    def tab_stops(self) -> list[QWidget]:
        return [*self._buttons]
