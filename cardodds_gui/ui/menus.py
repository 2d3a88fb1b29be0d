"""Pieces that the window's menus are made of."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.study import Study

Option = TypeVar("Option")


def add_command(
    menu: QMenu,
    text: str,
    command: Callable[[], object],
    *shortcuts: str | QKeySequence.StandardKey,
) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
    action.triggered.connect(lambda: command())
    return action


def add_options(
    menu: QMenu,
    options: Mapping[Option, str],
    chosen: Callable[[], Option],
    choose: Callable[[Option], None],
) -> None:
    group = QActionGroup(menu)
    for option, text in options.items():
        action = menu.addAction(text, partial(choose, option))
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda a=action, o=option: a.setChecked(o == chosen()))
        group.addAction(action)


def add_examples(menu: QMenu, show: Callable[[Study], None]) -> None:
    games: dict[str, QMenu] = {}
    previous = None
    for study in examples().values():
        game = study.question.game()
        if game not in games:
            games[game] = menu.addMenu(game.capitalize())
        elif type(study.question) is not previous:
            games[game].addSeparator()
        games[game].addAction(study.title.replace("&", "&&"), partial(show, study))
        previous = type(study.question)
