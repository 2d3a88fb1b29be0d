"""A suit's cards round the table, as a bridge column prints them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.look import FIGURE, SMALL, Palette, font, text_width
from cardodds_gui.odds.cards import SUIT_SPELLINGS
from cardodds_gui.report import Diagram

_SIGN = 15
_GAP = 5
_HAND_HEIGHT = 42
_RED = "#d55e00"


def _hand_width(cards: str) -> float:
    return max(text_width(cards, FIGURE, strong=True) + _SIGN + _GAP, 44)


def diagram_size(diagram: Diagram) -> tuple[float, float]:
    middle = max(_hand_width(diagram.north), _hand_width(diagram.south))
    if not diagram.west:
        return middle, 2 * _HAND_HEIGHT + _GAP
    return middle + 2 * max(
        _hand_width(diagram.west), _hand_width(diagram.east)
    ) + 4 * _GAP, 3 * _HAND_HEIGHT + 2 * _GAP


def paint_diagram(
    painter: QPainter, box: QRectF, diagram: Diagram, suit: str, palette: Palette
) -> None:
    """Centred in the box."""
    width, height = diagram_size(diagram)
    middle = max(_hand_width(diagram.north), _hand_width(diagram.south))
    left, top = box.center().x() - middle / 2, box.center().y() - height / 2
    hands = [
        ("North", diagram.north, left, top),
        ("South", diagram.south, left, top + height - _HAND_HEIGHT),
    ]
    if diagram.west:
        level = top + _HAND_HEIGHT + _GAP
        hands += [
            ("West", diagram.west, box.center().x() - width / 2, level),
            ("East", diagram.east, left + middle + 2 * _GAP, level),
        ]
    red = suit in ("hearts", "diamonds") and not palette.hatched
    for seat, cards, x, y in hands:
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        painter.drawText(QPointF(x, y + 13), seat)
        if suit != "none":
            painter.setFont(font(FIGURE))
            painter.setPen(QColor(_RED if red else palette.ink))
            painter.drawText(QPointF(x - 1, y + 34.5), SUIT_SPELLINGS[suit].sign)
        painter.setFont(font(FIGURE, strong=True))
        painter.setPen(QColor(palette.ink))
        painter.drawText(QPointF(x + (_SIGN + _GAP) * (suit != "none"), y + 34.5), cards)
