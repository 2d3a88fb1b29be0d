"""The line of assumptions under an answer, which folds when it would crowd the page."""

import textwrap

from PySide6.QtWidgets import QHBoxLayout, QWidget

from cardodds_gui.drawing.look import SMALL, Look, text_width
from cardodds_gui.report import Link, Text
from cardodds_gui.ui.widgets.buttons import LinkButton
from cardodds_gui.ui.widgets.labels import Sentence

_LINES_FOLDED = 2
_MOST_LINES_WHOLE = 2.8  # the rest of the third is lost in wrapping
_BUTTON_ROOM = 50
_SHARE_OF_A_LINE_FILLED = 0.9


class Assumptions(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sentence, self.more = Sentence("note"), LinkButton()
        self.more.hide()
        self.more.clicked.connect(self._toggle)
        self._shown: tuple[Text, Look] | None = None
        self._room, self._is_open = 1, False
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.sentence, 1)
        row.addWidget(self.more)

    def show_text(self, text: Text, look: Look) -> None:
        self._shown = text, look
        self._refresh()

    def fit(self, room: int) -> None:
        self._room = room
        self._refresh()

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        self._refresh()

    def _refresh(self) -> None:
        if not self._shown:
            return
        text, look = self._shown
        words = look.numbers.text(text)
        width = text_width(words, SMALL)
        has_link = any(isinstance(span, Link) for span in text)
        folds = width > _MOST_LINES_WHOLE * self._room and not has_link
        self.more.setVisible(folds)
        self.more.setText("Less" if self._is_open else "More")
        self.more.setAccessibleName(f"{self.more.text()} of the assumptions")
        if folds and not self._is_open:
            share = _LINES_FOLDED * _SHARE_OF_A_LINE_FILLED * (self._room - _BUTTON_ROOM) / width
            letters = max(int(share * len(words)), 2)
            self.sentence.show_text((textwrap.shorten(words, letters, placeholder=" …"),), look)
            self.sentence.setAccessibleName(words)
        else:
            self.sentence.show_text(text, look)
