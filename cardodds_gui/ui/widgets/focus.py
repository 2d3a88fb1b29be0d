"""The Tab key's order for controls that come and go, and waiting for a click to end."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import cast

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea, QWidget

_POLL_MS = 30


def controls_in(*parts: QWidget) -> list[QWidget]:
    widgets = (each for part in parts for each in (part, *part.findChildren(QWidget)))
    return [each for each in widgets if isinstance(each, QAbstractButton | QLineEdit)]


def tab_through(controls: Sequence[QWidget]) -> None:
    """The first stays where it is, and the rest follow it. Qt would put a new control last."""
    policies = [control.focusPolicy() for control in controls]
    for control in controls:  # Qt passes over one that is no stop now, though it may become one
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise(controls):
        QWidget.setTabOrder(first, second)
    for control, policy in zip(controls, policies, strict=True):
        control.setFocusPolicy(policy)


def takes_escape(event: QEvent) -> bool:
    """Whether Esc is going down. If so, it is kept from the window, where it would cancel work."""
    is_offer = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
    if is_taken := is_offer and cast(QKeyEvent, event).key() == Qt.Key.Key_Escape:
        event.accept()
    return is_taken


def after_the_click(widget: QWidget, action: Callable[[], None], delay: int = 0) -> None:
    """For what moves controls about: a button that moves while it is held down is not clicked."""

    def act_if_released() -> None:
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            action()
        else:
            after_the_click(widget, action, _POLL_MS)

    QTimer.singleShot(delay, widget, act_if_released)


def bring_into_sight(widget: QWidget) -> None:
    """Scrolls to it, once the panel has been laid out again and its place is known."""

    def scroll() -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget, 0, 12)

    QTimer.singleShot(0, widget, scroll)
