"""Pieces that the window's menus are made of."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

Option = TypeVar("Option")

# macOS moves an action with a role to the application's menu, and Qt guesses a role for any text
# that begins like "about", "options" or "exit". Only these are meant to move.
_ROLES = {"About CardOdds": QAction.MenuRole.AboutRole, "Quit": QAction.MenuRole.QuitRole}


def add_action(menu: QMenu, text: str, command: Callable[[], object]) -> QAction:
    """One that stays in its menu on macOS, whatever its text."""
    action = menu.addAction(text)
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.triggered.connect(lambda: command())
    return action


def add_command(
    menu: QMenu,
    text: str,
    command: Callable[[], object],
    *shortcuts: str,
) -> QAction:
    action = add_action(menu, text, command)
    action.setMenuRole(_ROLES.get(text.replace("&", ""), QAction.MenuRole.NoRole))
    action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
    return action


def add_options(
    menu: QMenu,
    options: Mapping[Option, str],
    chosen: Callable[[], Option],
    choose: Callable[[Option], None],
) -> None:
    group = QActionGroup(menu)
    for option, text in options.items():
        action = add_action(menu, text, partial(choose, option))
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda a=action, o=option: a.setChecked(o == chosen()))
        group.addAction(action)
