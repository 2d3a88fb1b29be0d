"""A search field over a list of entries under headings, worked together from the keyboard."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cardodds_gui.drawing.look import font
from cardodds_gui.ui.accessibility import announce

_STYLE = """
QListWidget { background: transparent; outline: none; }
QListWidget::item { padding: 4px 6px 4px 16px; border: 1px solid transparent; border-radius: 4px; }
QListWidget::item:disabled { color: palette(placeholder-text); padding-left: 4px; }
QListWidget::item:selected { color: palette(highlighted-text); background: palette(highlight); }
QListWidget::item:focus { border-color: palette(text); }
"""
_PADDING = 24  # left and right together, with the borders, in the style above
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_SHORTEST_STEM = 3
_SPELLINGS = {
    "honor": "honour", "defense": "defence", "color": "colour", "gray": "grey", "hilo": "hi-lo",
    "preempt": "pre-empt",
}  # fmt: skip
_AS_TYPED = str.maketrans("’‘“”−–", "''\"\"--")


def as_typed(text: str) -> str:
    """In lower case, with a keyboard's quotes and dashes, and every letter in its place."""
    return text.translate(_AS_TYPED).lower()


def words_in(search: str) -> list[str]:
    """As `as_typed` gives them, and in our own spelling."""
    words = as_typed(search)
    for theirs, ours in _SPELLINGS.items():
        words = words.replace(theirs, ours)
    return words.split()


def pattern(*words: str) -> re.Pattern[str]:
    """Any of them at the start of a word, so that "ace" finds "aces" but not "places".

    A very short one must be all of it, or "EV" would find "every".
    """

    def one(word: str) -> str:
        start = r"\b" if word[0].isalnum() else ""
        is_whole = len(word) < _SHORTEST_STEM and word.isalpha()
        return start + re.escape(word) + r"(?![a-z])" * is_whole

    return re.compile("|".join(map(one, words)))


@dataclass(frozen=True)
class Entry:
    heading: str
    text: str
    open: Callable[[], object]


class _Wrapping(QStyledItemDelegate):
    """Qt measures wrapped text without the style's padding, and would then cut it short."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -_PADDING, 0)
        return super().sizeHint(narrower, index)


class EntryList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._entries: dict[int, Entry] = {}  # by row
        self.setAccessibleName(name)
        self.setStyleSheet(_STYLE)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWordWrap(True)
        self.setItemDelegate(_Wrapping(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemClicked.connect(self._open)

    def show_entries(self, entries: Iterable[Entry], otherwise: str = "") -> None:
        """With no entries, it says `otherwise`."""
        self.clear()
        self._entries, heading = {}, None
        for entry in entries:
            if entry.heading != heading:
                self._add_heading(heading := entry.heading)
            self._entries[self.count()] = entry
            self.addItem(entry.text)
        if not self._entries:
            self._add_heading(otherwise)
            announce(self, otherwise)
        self.scrollToTop()

    def _add_heading(self, text: str) -> None:
        item = QListWidgetItem(text, self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(font(strong=True))

    def select_entry(self, place: int | None) -> None:
        """`place` counts the entries, and not their headings."""
        rows = list(self._entries)
        self.setCurrentRow(rows[place] if rows and place is not None else -1)

    def _open(self, item: QListWidgetItem | None) -> None:
        if item and (entry := self._entries.get(self.row(item))):
            entry.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            self._open(self.currentItem())
        elif event.key() == Qt.Key.Key_Home:  # Qt would stop at the heading above it
            self.select_entry(0)
        else:
            super().keyPressEvent(event)


class SearchField(QLineEdit):
    """Keeps the focus while the arrows and Enter work its list. Esc empties it."""

    searched = Signal(list)  # as `words_in` gives them

    def __init__(self, name: str, entries: EntryList) -> None:
        super().__init__(placeholderText=name, clearButtonEnabled=True, maxLength=100)
        self._entries = entries
        self.setAccessibleName(name)
        self.textChanged.connect(lambda text: self.searched.emit(words_in(text)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_ENTER, *_MOVES) and self._entries.isVisible():
            QCoreApplication.sendEvent(self._entries, event)
            event.accept()  # even at the end of the list, or a menu would move the focus
            if event.key() in _MOVES and (item := self._entries.currentItem()):
                announce(self, item.text())
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)
