"""Buttons that the style sheet alone cannot draw."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cardodds_gui.ui.widgets.labels import label

_Role = QPalette.ColorRole
_MENU_PADDING = 42
_MOST_EXTRA_WIDTH = 20  # that a long option may take from its label's room


def _stroke(widget: QWidget, x: float, *lines: list[tuple[float, float]]) -> None:
    """Draws a small sign centred at `x`, in the muted colour."""
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = QPen(widget.palette().color(_Role.PlaceholderText), 1.5)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.translate(x, widget.height() / 2)
        for line in lines:
            painter.drawPolyline([QPointF(*point) for point in line])


def _stop_typing(clicked: QWidget) -> None:
    """A click on a button ends typing in any field but its own, so that keys can play cards."""
    field = QApplication.focusWidget()
    if isinstance(field, QLineEdit | QPlainTextEdit) and not field.isAncestorOf(clicked):
        field.clearFocus()


_DOWN = [(-3.5, -1.5), (0.0, 2.0), (3.5, -1.5)]
_RIGHT = [(-1.5, -3.5), (2.0, 0.0), (-1.5, 3.5)]


class Button(QPushButton):
    """Takes the focus from the keyboard alone, so that a click leaves no ring behind."""

    def __init__(self, text: str, role: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self._is_setting = False
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def setCheckable(self, checkable: bool) -> None:
        super().setCheckable(checkable)
        self.toggled.connect(self._click_for_reader)

    def setChecked(self, checked: bool) -> None:
        self._is_setting = True
        super().setChecked(checked)
        self._is_setting = False

    def nextCheckState(self) -> None:
        if self.isCheckable():
            self.setChecked(not self.isChecked())

    def _click_for_reader(self) -> None:
        """A screen reader's press only toggles the button, which would light it to no effect."""
        if not self._is_setting:
            self.clicked.emit()

    def setText(self, text: str) -> None:
        """A screen reader hears the new text too, unless the button has a name of its own."""
        if self.accessibleName() == self.text():
            self.setAccessibleName(text)
        super().setText(text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        _stop_typing(self)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()  # for a ChoiceRow; Qt would move the focus instead
        else:
            super().keyPressEvent(event)


class LinkButton(Button):
    """Small, and no wider than its words."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, "link")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)


class WrappingButton(Button):
    """Its words run on over as many lines as they need."""

    def __init__(self, text: str) -> None:
        super().__init__("", "wrapping")
        self._words = label(text, wraps=True)
        self._words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._inside = QVBoxLayout(self)
        self._inside.setContentsMargins(8, 6, 6, 6)
        self._inside.addWidget(self._words)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def setText(self, text: str) -> None:
        self._words.setText(text)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()


class MenuButton(Button):
    def __init__(self, text: str, menu: QMenu, role: str = "menu") -> None:
        super().__init__(text, role)
        self.setAccessibleDescription("Opens a menu")
        # Not setMenu, with which Qt ignores the style sheet's padding.
        self.clicked.connect(lambda: self._open(menu))

    def _open(self, menu: QMenu) -> None:
        size = menu.sizeHint()
        below = self.mapToGlobal(QPoint(self.width() - size.width(), self.height() + 2))
        if below.x() < self.window().geometry().left():
            below += QPoint(size.width() - self.width(), 0)
        if below.y() + size.height() > self.window().geometry().bottom():
            below -= QPoint(0, size.height() + self.height() + 4)
        menu.popup(below)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _stroke(self, self.width() - 15, _DOWN)


class DropDown(MenuButton):
    """Shows the option that holds now. A screen reader hears its `name` and then that option."""

    def __init__(self, name: str, menu: QMenu, width: int) -> None:
        super().__init__(name, menu)
        self.name = name
        self._usual_width = width
        self.setFixedWidth(width)

    def show_value(self, value: str) -> None:
        self.setAccessibleName(f"{self.name}: {value}")
        needs = self.fontMetrics().horizontalAdvance(value) + _MENU_PADDING + 1
        self.setFixedWidth(
            min(max(needs, self._usual_width), self._usual_width + _MOST_EXTRA_WIDTH)
        )
        room = self.width() - _MENU_PADDING
        shown = self.fontMetrics().elidedText(value, Qt.TextElideMode.ElideRight, room)
        self.setText(shown.replace("&", "&&"))


class Disclosure(Button):
    """A heading that shows or hides its `content`."""

    def __init__(self, text: str, content: QWidget, *, opened: bool = False) -> None:
        super().__init__(text, "disclosure")
        self.setCheckable(True)
        self.setChecked(opened)
        if not opened:  # showing it here, before it has a parent, would flash up a window
            content.hide()
        self.toggled.connect(content.setVisible)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _stroke(self, 6, _DOWN if self.isChecked() else _RIGHT)


class StepButton(Button):
    """The minus or plus inside a number field, whose arrow keys do the same."""

    def __init__(self, step: int, field: QWidget) -> None:
        super().__init__("", "step", field)
        self._step = step
        self.setAccessibleName(f"{field.accessibleName()}: one {'more' if step > 0 else 'fewer'}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAutoRepeat(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        upright = [[(0.0, -3.5), (0.0, 3.5)]] if self._step > 0 else []
        _stroke(self, self.width() / 2, [(-3.5, 0), (3.5, 0)], *upright)


class RemoveButton(Button):
    """The cross inside a field that is one row of a list."""

    def __init__(self, field: QWidget) -> None:
        super().__init__("", "step", field)
        self.setToolTip("Remove")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _stroke(self, self.width() / 2, [(-3, -3), (3, 3)], [(-3, 3), (3, -3)])


class Toggle(Button):
    """An on-off switch with its label."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 44, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.palette().color
        track = QRectF(self.width() - 35, self.height() / 2 - 9, 34, 18)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.text())
            painter.setPen(QPen(colour(_Role.Text), 1.5) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(colour(_Role.Highlight if self.isChecked() else _Role.Mid))
            painter.drawRoundedRect(track, 9, 9)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            x = track.right() - 9 if self.isChecked() else track.left() + 9
            painter.drawEllipse(QPointF(x, track.center().y()), 6.5, 6.5)
