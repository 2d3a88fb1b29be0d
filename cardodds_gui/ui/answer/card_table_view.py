"""A CardTable on screen, with a button for each card that can be played next."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QApplication, QWidget

from cardodds_gui.drawing.card_table import HEIGHT, CardTableDrawing
from cardodds_gui.drawing.look import TITLE, font
from cardodds_gui.report import Link
from cardodds_gui.ui.answer.block import PictureView
from cardodds_gui.ui.widgets.buttons import Button

_LINE = 42
_GAP = 4
_MOST_ZOOM = 1.9


class _Card(Button):
    """Its face is painted as on the table, since a button's own text has only one colour."""

    def __init__(self, table: "CardTableView") -> None:
        super().__init__("", "card", table)
        self._table = table

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self._table.paint_face(painter, self)


class CardTableView(PictureView):
    """Choices that are cards on the table are clicked there. Any others are in a row above it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._links: dict[Button, Link] = {}
        self._choices: list[Button] = []
        self._controls: list[Button] = []
        self._zoom = 1.0
        self._suit = ""  # the sign of one that was typed, and is waiting for its rank

    def show_drawing(self, drawing: CardTableDrawing) -> None:
        self._drawing, self._table = drawing, drawing.block
        focused = next((button.text() for button in self._links if button.hasFocus()), None)
        # Unless the keyboard is busy among the inputs or the tabs, it should now play cards.
        focus, page = QApplication.focusWidget() or self, self.parentWidget() or self
        follows_click = focus.isAncestorOf(self) or page.isAncestorOf(focus)
        self._links, self._suit = {}, ""
        self._fill(self._choices, self._table.choices, "card")
        self._fill(self._controls, self._table.controls, "link")
        self.picture.setAccessibleName(drawing.description)
        self.picture.setAccessibleDescription(drawing.hint if drawing.hand_is_to_play else "")
        if follows_click:
            self.show()
            same = (
                button
                for button in self._controls
                if button in self._links and button.text() == focused
            )
            # Among the cards on the table, a ring round one would look like advice.
            next(
                same, self.picture if self._drawing.hand_is_to_play else next(iter(self._links))
            ).setFocus()

    def _fill(self, buttons: list[Button], links: tuple[Link, ...], role: str) -> None:
        while len(buttons) < len(links):
            button = _Card(self) if role == "card" else Button("", role, self)
            button.clicked.connect(
                lambda _=False, button=button: self.asked.emit(self._links[button].asks)
            )
            buttons.append(button)
        table = self._table
        for button, link in zip(buttons, links, strict=False):
            button.setText(link.label)
            button.setAccessibleName(self._drawing.name_of(link) if role == "card" else link.label)
            button.setAccessibleDescription(
                self._drawing.look.numbers.text(table.values.get(link.label, ()))
            )
            self._links[button] = link
        for button in buttons:
            button.setVisible(button in self._links)

    def tab_stops(self) -> list[QWidget]:
        return [self.picture, *self._links]

    def _boxes(self, width: int) -> tuple[list[QRect], list[QRect], int]:
        """For the choices and the controls, and then the top of the table."""
        shown = self._controls[: len(self._table.controls)]
        controls = _flowed([each.sizeHint().width() for each in shown], width, 0, 24)
        below = controls[-1].bottom() + 1 + _GAP
        offered = () if self._drawing.hand_is_to_play else self._table.choices
        widths = [self._drawing.button_width(link) for link in offered]
        choices = _flowed(widths, width, below, _LINE)
        top = max((box.bottom() + 1 for box in choices), default=below + _LINE) + _GAP
        if self._drawing.hand_is_to_play:
            cards = self._drawing.hand_boxes(width / self._zoom)
            placed = QTransform().translate(0, top).scale(self._zoom, self._zoom).mapRect
            choices = [
                placed(cards[link.label]).adjusted(-1, -1, 1, 1).toRect()
                for link in self._table.choices
            ]
        return choices, controls, top

    def height_for(self, width: int) -> int:
        return self._boxes(width)[2] + int(self._drawing.height(width))

    def _most_zoom(self, width: int) -> float:
        return max(1, min(width / self._drawing.good_width, _MOST_ZOOM))

    def most_height(self, width: int) -> int:
        return self._boxes(width)[2] + int(HEIGHT * self._most_zoom(width))

    def place(self, area: QRect) -> None:
        super().place(area)
        room = area.height() - self._boxes(area.width())[2]
        self._zoom = max(1, min(room / HEIGHT, self._most_zoom(area.width())))
        choices, controls, _ = self._boxes(area.width())
        for buttons, boxes in ((self._choices, choices), (self._controls, controls)):
            for button, box in zip(buttons, boxes, strict=False):
                button.setGeometry(box)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if suit := self._drawing.suit_typed(event.text()):
            self._suit = suit
        elif choice := self._drawing.choice_typed(event.text(), self._suit):
            self.asked.emit(choice.asks)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            top = self._boxes(self.width())[2]
            if self._drawing.hand_is_to_play:
                painter.setPen(QColor(self._drawing.look.palette.muted))
                line = QRectF(7, top - _LINE, self.width(), _LINE)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, self._drawing.hint)
            painter.translate(0, top)
            painter.scale(self._zoom, self._zoom)
            self._drawing.paint(painter, QRectF(0, 0, self.width() / self._zoom, HEIGHT))

    def paint_face(self, painter: QPainter, card: Button) -> None:
        on_table = self._drawing.hand_font(self.width() / self._zoom, self._zoom)
        painter.setFont(on_table if self._drawing.hand_is_to_play else font(TITLE, strong=True))
        self._drawing.paint_face(painter, QRectF(card.rect()), card.text())


def _flowed(widths: list[int], room: int, top: int, height: int) -> list[QRect]:
    boxes, left = [], 0
    for width in widths:
        if left and left + width > room:
            left, top = 0, top + height + _GAP
        boxes.append(QRect(left, top, width, height))
        left += width + _GAP
    return boxes
