"""FaceUp: each player's cards under that player's name, side by side."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.base import BlockDrawing, Role
from cardodds_gui.drawing.look import SMALL, font
from cardodds_gui.drawing.typesetting import CENTRE
from cardodds_gui.report import FaceUp

_NAME = 20
_CARD_WIDTH, _CARD_HEIGHT = 44, 60
_FACE = 22
_GAP = 6
_BETWEEN_HANDS = 22
_CARDS_IN_A_ROW = 4


def _width(cards: tuple[str, ...]) -> float:
    return min(len(cards), _CARDS_IN_A_ROW) * (_CARD_WIDTH + _GAP) - _GAP


class FaceUpDrawing(BlockDrawing[FaceUp]):
    role = Role.INSET

    @property
    def description(self) -> str:
        return " ".join(f"{name}: {'-'.join(cards)}." for name, cards in self.block.hands)

    @property
    def on_screen(self) -> bool:
        """The panel has them."""
        return False

    @property
    def least_width(self) -> float:
        return sum(_width(cards) + _BETWEEN_HANDS for _, cards in self.block.hands) - _BETWEEN_HANDS

    def height(self, width: float) -> float:
        rows = math.ceil(max(len(cards) for _, cards in self.block.hands) / _CARDS_IN_A_ROW)
        return _NAME + (_CARD_HEIGHT + _GAP) * rows - _GAP

    def paint(self, painter: QPainter, box: QRectF) -> None:
        corner = box.center() - QPointF(self.least_width, self.height(box.width())) / 2
        for name, cards in self.block.hands:
            self._paint_hand(painter, corner, name, cards)
            corner += QPointF(_width(cards) + _BETWEEN_HANDS, 0)

    def _paint_hand(
        self, painter: QPainter, corner: QPointF, name: str, cards: tuple[str, ...]
    ) -> None:
        palette = self.look.palette
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        painter.drawText(corner + QPointF(0, SMALL), name)
        painter.setFont(font(_FACE, strong=True))
        for place, card in enumerate(cards):
            row, column = divmod(place, _CARDS_IN_A_ROW)
            face = QRectF(0, _NAME, _CARD_WIDTH, _CARD_HEIGHT).translated(corner)
            face.translate(column * (_CARD_WIDTH + _GAP), row * (_CARD_HEIGHT + _GAP))
            painter.setPen(QPen(QColor(palette.border), 1))
            painter.setBrush(QColor(palette.panel))
            painter.drawRoundedRect(face, 5, 5)
            painter.setPen(QColor(palette.ink))
            painter.drawText(face, CENTRE, card)
