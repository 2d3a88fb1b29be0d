"""A Diagram: one suit or four round the table, as a bridge column prints them."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import BlockDrawing, Role
from cardodds_gui.drawing.look import FIGURE, SMALL, Look, font, text_width
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, VOID, WEST, Seat
from cardodds_gui.odds.english import listed
from cardodds_gui.report import Diagram

_SIGN_ROOM = 20
_NARROWEST_HAND = 44
_ROW_GAP = 5
_COLUMN_GAP = 10
_TEXT_GAP = 3  # characters
_ROWS = ((NORTH,), (WEST, EAST), (SOUTH,))


class DiagramDrawing(BlockDrawing[Diagram]):
    """It is centred in its box. A seat that is not shown takes no room."""

    role = Role.INSET

    def __init__(self, block: Diagram, look: Look) -> None:
        super().__init__(block, look)
        self._suits = [look.suit if suit is None else suit for suit in block.suits]
        self._rows = [
            shown for row in _ROWS if (shown := [seat for seat in row if seat in block.hands])
        ]
        self._name_height, self._line_height = (17, 19) if look.compact else (20, 22)
        self._hand_height = self._name_height + self._line_height * len(block.suits)
        self._lefts, self._width = self._across(self._hand_width, _COLUMN_GAP)

    def _hand_width(self, seat: Seat) -> float:
        widest = max(text_width(cards, FIGURE, strong=True) for cards in self.block.hands[seat])
        return max(widest + _SIGN_ROOM, _NARROWEST_HAND)

    def _across(
        self, width_of: Callable[[Seat], float], gap: float
    ) -> tuple[dict[Seat, float], float]:
        """Where each seat starts, and the width of them all."""
        lefts: dict[Seat, float] = {}
        left = 0.0
        for column in ((WEST,), (NORTH, SOUTH), (EAST,)):
            if shown := [seat for seat in column if seat in self.block.hands]:
                lefts |= dict.fromkeys(shown, left)
                left += max(map(width_of, shown)) + gap
        return lefts, left - gap

    def _held(self, seat: Seat) -> str:
        """`A Q 10`, or `A Q 10 in spades, a void in hearts …`."""
        parts = []
        for suit, cards in zip(self.block.suits, self.block.hands[seat], strict=True):
            holding = "a void" if cards == VOID else cards
            parts.append(holding if suit is None else f"{holding} in {suit.word}")
        return listed(parts)

    @property
    def description(self) -> str:
        held = [f"{seat.word} has {self._held(seat)}" for row in self._rows for seat in row]
        return f"{listed(held) if len(self._suits) == 1 else '. '.join(held)}."

    def _text_lines(self, seat: Seat) -> list[str]:
        suits = zip(self._suits, self.block.hands[seat], strict=True)
        lines = (cards if suit is None else f"{suit.sign} {cards}" for suit, cards in suits)
        return [seat.word, *lines]

    @property
    def plain_text(self) -> str:
        lefts, _ = self._across(lambda seat: max(map(len, self._text_lines(seat))), _TEXT_GAP)
        lines = []
        for row in self._rows:
            for parts in zip(*map(self._text_lines, row), strict=True):
                line = ""
                for seat, part in zip(row, parts, strict=True):
                    line = line.ljust(int(lefts[seat])) + part
                lines.append(line)
        return "\n".join(lines)

    @property
    def on_screen(self) -> bool:
        return not self.block.repeats_inputs

    @property
    def least_width(self) -> float:
        return self._width

    def height(self, width: float) -> float:
        return (self._hand_height + _ROW_GAP) * len(self._rows) - _ROW_GAP

    def paint(self, painter: QPainter, box: QRectF) -> None:
        corner = box.center() - QPointF(self._width, self.height(box.width())) / 2
        for number, row in enumerate(self._rows):
            for seat in row:
                top = number * (self._hand_height + _ROW_GAP)
                self._paint_hand(painter, seat, corner + QPointF(self._lefts[seat], top))

    def _paint_hand(self, painter: QPainter, seat: Seat, corner: QPointF) -> None:
        palette = self.look.palette
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        painter.drawText(corner + QPointF(0, 13), seat.word)
        suits = zip(self._suits, self.block.hands[seat], strict=True)
        for line, (suit, cards) in enumerate(suits):
            start = corner + QPointF(0, self._name_height + 14.5 + line * self._line_height)
            if suit is not None:
                painter.setFont(font(FIGURE))
                painter.setPen(QColor((suit.is_red and palette.red) or palette.ink))
                painter.drawText(start - QPointF(1, 0), suit.sign)
                start += QPointF(_SIGN_ROOM, 0)
            painter.setFont(font(FIGURE, strong=True))
            painter.setPen(QColor(palette.ink))
            painter.drawText(start, cards)
