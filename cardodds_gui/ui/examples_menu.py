"""The Examples menu: a submenu for each game, under a field that searches them all."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget, QWidgetAction

from cardodds_gui.storage.examples import Example, listed_examples
from cardodds_gui.storage.study import Study
from cardodds_gui.ui.accessibility import after_focus_moves
from cardodds_gui.ui.menus import add_action
from cardodds_gui.ui.search_list import Entry, EntryList, SearchField, as_typed, pattern

# The menu is as wide before a search as during one, so that it never grows off the screen.
_WIDTH = 340
_LIST_HEIGHT = 360
_ALT = Qt.KeyboardModifier.AltModifier  # with a letter, it opens another menu


def _heading(example: Example) -> str:
    view = example.view
    return f"{view.game().capitalize()} › {view.title}"


def _matching(examples: list[Example], words: list[str]) -> list[Example]:
    """Those that have the words in their titles, or failing that in their inputs or their view."""

    def named(example: Example) -> str:
        return f"{_heading(example)} {example.title}"

    def given(example: Example) -> str:
        return f"{named(example)} {example.name} {example.stored.get('inputs', '')}"

    def explained(example: Example) -> str:
        return f"{given(example)} {example.view.explanation}"

    wanted = [pattern(word) for word in words]
    for text_of in (named, given, explained):
        texts = ((each, as_typed(text_of(each))) for each in examples)
        if found := [(each, text) for each, text in texts if all(w.search(text) for w in wanted)]:
            found.sort(key=lambda pair: " ".join(words) not in pair[1])
            return [example for example, _ in found]
    return []


class ExamplesMenu(QMenu):
    def __init__(self, show: Callable[[Study], object], parent: QWidget) -> None:
        super().__init__("E&xamples", parent)
        self._show, self._examples = show, listed_examples()
        self.matches = EntryList("Examples found")
        self.matches.setFixedSize(_WIDTH, _LIST_HEIGHT)
        self.field = SearchField("Search the examples", self.matches)
        self.field.setFixedWidth(_WIDTH)
        self._field_row, self._matches_row = self._row(self.field), self._row(self.matches)
        self.addAction(self._field_row)
        self._games = self._add_games()
        for menu in (self, *self._games):
            menu.installEventFilter(self)
        self.field.searched.connect(self._search)
        self.aboutToHide.connect(self.field.clear)

    def _row(self, widget: QWidget) -> QAction:
        row, action = QWidget(), QWidgetAction(self)
        inside = QVBoxLayout(row)
        inside.setContentsMargins(4, 4, 4, 4)
        inside.addWidget(widget)
        row.setFocusProxy(widget)
        row.setFocusPolicy(widget.focusPolicy())
        action.setDefaultWidget(row)
        action.setMenuRole(QAction.MenuRole.NoRole)
        return action

    def _add_games(self) -> list[QMenu]:
        games: dict[str, QMenu] = {}
        previous = None
        for example in self._examples:
            game = example.view.game()
            if game not in games:
                games[game] = self.addMenu(game.capitalize())
            elif example.view is not previous:
                games[game].addSeparator()
            add_action(games[game], example.title.replace("&", "&&"), partial(self._open, example))
            previous = example.view
        return list(games.values())

    def _search(self, words: list[str]) -> None:
        for game in self._games:
            game.hide()
            game.menuAction().setVisible(not words)
        if not words:
            self.removeAction(self._matches_row)  # a hidden action's widget would still be drawn
        else:
            if self._matches_row not in self.actions():
                self.addAction(self._matches_row)
            self.matches.show_entries(
                (
                    Entry(_heading(example), example.title, partial(self._open, example))
                    for example in _matching(self._examples, words)
                ),
                "No example has those words.",
            )
            self.matches.select_entry(0)

    def _open(self, example: Example) -> None:
        self.close()
        self._show(example.study)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._start_typing()
        after_focus_moves(self, self._keep_focus)

    def _keep_focus(self) -> None:
        """The menu bar takes it back just after opening a menu from the keyboard."""
        if self.isVisible() and self.activeAction() is self._field_row:
            self.field.setFocus()

    def _start_typing(self) -> None:
        self.setActiveAction(self._field_row)  # so that Down goes on to the first game
        self.field.setFocus()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """Typing goes to the field, even after the pointer or the arrows have left it."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if is_typing := event.text().isalnum() and not event.modifiers() & _ALT:
            self._start_typing()
            self.field.insert(event.text())
        return is_typing
