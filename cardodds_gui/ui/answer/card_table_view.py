"""A CardTable on screen, with a button for each card that can be played next."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from cardodds_gui.drawing.card_table import HEIGHT, hand_boxes, least_width, paint_card_table
from cardodds_gui.drawing.look import Look
from cardodds_gui.report import CardTable, Link
from cardodds_gui.ui.answer.block import BlockView
from cardodds_gui.ui.widgets.buttons import Button

_CARD_WIDTH = 34
_LINE = 42
_GAP = 4
_LEAST_WIDTH = 330


class CardTableView(BlockView):
    """A defender's choices are above the table, and declarer's are the cards in it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._links: dict[Button, Link] = {}
        self._choices: list[Button] = []
        self._controls: list[Button] = []

    def show_block(self, block: CardTable, look: Look) -> None:
        self._table, self._look = block, look
        focused = next((button.text() for button in self._links if button.hasFocus()), None)
        # Unless the keyboard is busy among the inputs or the tabs, it should now play cards.
        focus, page = QApplication.focusWidget() or self, self.parentWidget() or self
        follows_click = focus.isAncestorOf(self) or page.isAncestorOf(focus)
        self._links = {}
        self._fill(self._choices, block.choices, "card")
        self._fill(self._controls, block.controls, "link")
        on_table = ", ".join(f"{seat} {card}" for seat, card in block.trick.items())
        self.setAccessibleName(f"On the table: {on_table or 'nothing'}")
        if follows_click:
            self.show()
            same = (
                button
                for button in self._controls
                if button in self._links and button.text() == focused
            )
            # Among declarer's cards, a ring round one would look like advice.
            next(same, self if self._declarer_chooses else next(iter(self._links))).setFocus()

    @property
    def _declarer_chooses(self) -> bool:
        hands = self._table.north + self._table.south
        return any(link.label in hands for link in self._table.choices)

    def _fill(self, buttons: list[Button], links: tuple[Link, ...], role: str) -> None:
        while len(buttons) < len(links):
            button = Button("", role, self)
            button.clicked.connect(
                lambda _=False, button=button: self.asked.emit(self._links[button].asks)
            )
            buttons.append(button)
        table = self._table
        for button, link in zip(buttons, links, strict=False):
            seat = table.to_play or ("North" if link.label in table.north else "South")
            button.setText(link.label)
            button.setAccessibleName(f"{seat}: {link.label}" if role == "card" else link.label)
            button.setAccessibleDescription(
                self._look.numbers.text(table.values.get(link.label, ()))
            )
            self._links[button] = link
        for button in buttons:
            button.setVisible(button in self._links)

    def tab_stops(self) -> list[QWidget]:
        return list(self._links)

    def least_width(self) -> int:
        return max(_LEAST_WIDTH, least_width(self._table, self._look))

    def _boxes(self, width: int) -> tuple[list[QRect], list[QRect], int]:
        """For the choices and the controls, and then the top of the table."""
        shown = self._controls[: len(self._table.controls)]
        controls = _flowed([each.sizeHint().width() for each in shown], width, 0, 24)
        below = controls[-1].bottom() + 1 + _GAP
        offered = () if self._declarer_chooses else self._table.choices
        widths = [_CARD_WIDTH * (1 if len(link.label) <= len("10") else 3) for link in offered]
        choices = _flowed(widths, width, below, _LINE)
        top = max((box.bottom() + 1 for box in choices), default=below + _LINE) + _GAP
        if self._declarer_chooses:
            cards = hand_boxes(self._table, width, self._look)
            choices = [
                cards[link.label].toAlignedRect().translated(0, top) for link in self._table.choices
            ]
        return choices, controls, top

    def height_for(self, width: int) -> int:
        return self._boxes(width)[2] + HEIGHT

    def place(self, area: QRect) -> None:
        super().place(area)
        choices, controls, _ = self._boxes(area.width())
        for buttons, boxes in ((self._choices, choices), (self._controls, controls)):
            for button, box in zip(buttons, boxes, strict=False):
                button.setGeometry(box)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().upper().replace("T", "1").replace("-", "S")
        chosen = [link for link in self._table.choices if typed and link.label.startswith(typed)]
        if chosen:
            self.asked.emit(chosen[0].asks)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            top = self._boxes(self.width())[2]
            if self._declarer_chooses:
                hand = {"North": "dummy", "South": "your hand"}.get(
                    self._table.to_play, "either hand"
                )
                painter.setPen(QColor(self._look.palette.muted))
                hint = f"Click a card in {hand}, or type it."
                painter.drawText(
                    7, top - _LINE, self.width(), _LINE, Qt.AlignmentFlag.AlignVCenter, hint
                )
            painter.translate(0, top)
            paint_card_table(painter, self._table, self.width(), self._look)


def _flowed(widths: list[int], room: int, top: int, height: int) -> list[QRect]:
    boxes, left = [], 0
    for width in widths:
        if left and left + width > room:
            left, top = 0, top + height + _GAP
        boxes.append(QRect(left, top, width, height))
        left += width + _GAP
    return boxes
