"""The guide's own window: the contents or a search's results, beside the page."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.questions.question import Question
from cardodds_gui.storage.examples import example_named
from cardodds_gui.storage.study import Study
from cardodds_gui.ui.guide.pages import CONTENTS, page_of, pages
from cardodds_gui.ui.guide.reader import Reader
from cardodds_gui.ui.guide.search import Index
from cardodds_gui.ui.search_list import Entry, EntryList, SearchField
from cardodds_gui.ui.widgets.buttons import Button

_SIZE, _LEAST_SIZE = QSize(1160, 820), QSize(720, 420)
_FRAME = QSize(8, 40)  # room for the title bar
_SIDE_WIDTH = 264
_Key = QKeySequence.StandardKey


class GuideWindow(QWidget):
    def __init__(self, window: QWidget, show_study: Callable[[Study], object]) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._main, self._show_study, self._pages = window, show_study, pages()
        self.setWindowTitle("CardOdds guide")
        self.reader, self.entries = Reader(), EntryList("Pages")
        self.field = SearchField("Search the guide", self.entries)
        self._lay_out()
        self.setMinimumSize(_LEAST_SIZE)
        self.resize(_SIZE.boundedTo(window.screen().availableSize() - _FRAME))
        self.field.searched.connect(self._list)
        self.reader.sourceChanged.connect(self._select_page)
        self.reader.example_chosen.connect(self._open_example)
        for keys, command in (
            (_Key.Find, self.search),
            (_Key.Back, self.reader.backward),
            (_Key.Forward, self.reader.forward),
            (_Key.Close, self.close),
            (_Key.Cancel, self._escape),
        ):
            QShortcut(keys, self).activated.connect(command)
        self._list([])

    def _lay_out(self) -> None:
        steps = QHBoxLayout()
        for text, step, is_possible in (
            ("Back", self.reader.backward, self.reader.backwardAvailable),
            ("Forward", self.reader.forward, self.reader.forwardAvailable),
        ):
            button = Button(text)
            button.setEnabled(False)
            button.clicked.connect(step)
            is_possible.connect(button.setEnabled)
            steps.addWidget(button)
        side = QFrame()
        side.setObjectName("inputs")
        side.setFixedWidth(_SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(8)
        column.addLayout(steps)
        column.addWidget(self.field)
        column.addWidget(self.entries)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(side)
        row.addWidget(self.reader)

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def open_view(self, view: type[Question]) -> None:
        self.field.clear()
        self.reader.open(page_of(view))
        self.reader.setFocus()

    def open_contents(self) -> None:
        self.field.clear()
        self.reader.open(CONTENTS)
        self.reader.setFocus()

    def search(self) -> None:
        if self.reader.source().isEmpty():
            self.reader.open(CONTENTS)
        self.field.setFocus()
        self.field.selectAll()

    @cached_property
    def _index(self) -> Index:
        return Index(self._pages)

    def _list(self, words: list[str]) -> None:
        """The places that have the words, or with none, the contents."""
        open_page = self.reader.open
        self.reader.mark(words)
        if words:
            self.entries.show_entries(
                (
                    Entry(hit.page.title, hit.excerpt, partial(open_page, hit.page.path, hit.block))
                    for hit in self._index.search(words)
                ),
                "No page has all those words.",
            )
            self.entries.select_entry(0)
        else:
            self.entries.show_entries(
                Entry(page.group, page.title, partial(open_page, page.path)) for page in self._pages
            )
            self._select_page()

    def _select_page(self) -> None:
        if not self.field.text().strip():
            places = {page.path: place for place, page in enumerate(self._pages)}
            self.entries.select_entry(places.get(self.reader.path))

    def _escape(self) -> None:
        if self.field.text():
            self.field.clear()
        else:
            self.close()

    def _open_example(self, name: str) -> None:
        self._main.raise_()
        self._main.activateWindow()
        study = example_named(name)
        assert study, name
        self._show_study(study)
