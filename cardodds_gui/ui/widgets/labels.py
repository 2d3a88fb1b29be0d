"""Labels, and the thin rule between sections."""

import html
import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from cardodds_gui.drawing.look import Look
from cardodds_gui.formatting import RED_SIGNS
from cardodds_gui.report import LINK_GAP, Link, OnScreen, Text
from cardodds_gui.ui.accessibility import announce

_LONGEST_UNBROKEN = 30
_ARROWS = "› "  # on links, for the eye alone


def label(text: str = "", role: str = "", *, wraps: bool = False) -> QLabel:
    """Shows its text as it is, never as markup."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wraps)
    return made


def show_line(line: QLabel, text: str) -> None:
    """With nothing to say, it takes no room."""
    line.setText(text)
    line.setVisible(bool(text))


def mark(widget: QWidget, state: str, holds: bool) -> None:
    """Sets a property that the style sheet draws."""
    if bool(widget.property(state)) != holds:
        widget.setProperty(state, holds)
        widget.style().polish(widget)
        widget.update()


def rule() -> QFrame:
    made = QFrame()
    made.setObjectName("rule")
    made.setFixedHeight(1)
    return made


def breakable(text: str) -> str:
    """Lets a very long number run over lines."""
    return re.sub(
        rf"\S{{{_LONGEST_UNBROKEN},}}",
        lambda run: re.sub(r"(\d{3}\D|\d{12})", "\\1\u200b", run[0]),
        text,
    )


class Sentence(QLabel):
    """A Report's text, with its numbers in the chosen style and its links live."""

    asked = Signal(object)

    def __init__(self, role: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._spans: Text = ()
        self.has_link = False
        self.setProperty("role", role)
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkActivated.connect(self._follow)

    def show_text(self, text: Text, look: Look) -> None:
        self._spans = text
        pieces, words = [], []
        for place, span in enumerate(text):
            shown = look.numbers.span(span)
            words.append(shown.strip(_ARROWS) if isinstance(span, Link) else shown)
            if not isinstance(span, str | OnScreen):
                shown = re.sub(r"(?<=.) ", "\u00a0", breakable(shown))
            shown = html.escape(shown).replace("\n", "<br>")
            shown = RED_SIGNS.sub(rf'<span style="color: {look.palette.red}">\1</span>', shown)
            if isinstance(span, Link):
                style = f"color: {look.palette.accent}; text-decoration: none"
                shown = f'<a href="{place}" style="{style}">{shown}</a>'
            pieces.append(shown)
        spacing = "line-height: 135%" if "\n" in text else ""
        self.setText(f'<div style="{spacing}">{"".join(pieces)}</div>')
        # Or a reader would get the unseen characters that steer the wrapping.
        self.setAccessibleName("".join(words).replace(LINK_GAP, ", ").replace("\u00a0", " "))
        flag = Qt.TextInteractionFlag
        flags = flag.TextSelectableByMouse | flag.LinksAccessibleByMouse
        self.has_link = any(isinstance(span, Link) for span in text)
        self.setTextInteractionFlags(
            flags | flag.LinksAccessibleByKeyboard if self.has_link else flags
        )

    def focusNextPrevChild(self, onward: bool) -> bool:
        """Tab selects each link in turn, and Qt tells a reader nothing of that."""
        moved = super().focusNextPrevChild(onward)
        if self.hasFocus() and self.hasSelectedText():
            announce(self, f"{' '.join(self.selectedText().split()).strip(_ARROWS)}, link")
        return moved

    def _follow(self, place: str) -> None:
        link = self._spans[int(place)]
        if isinstance(link, Link):
            self.asked.emit(link.asks)
