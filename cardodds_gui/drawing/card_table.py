"""A CardTable's two hands and its round in progress, painted with QPainter."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.look import FIGURE, SMALL, TITLE, Look, font, text_width
from cardodds_gui.report import CardTable

HEIGHT = 276
_CARD_STEP = 29
_VALUE = 11
_CENTRE = Qt.AlignmentFlag.AlignCenter
_PLACES = {"North": (0, -27), "East": (44, 0), "South": (0, 27), "West": (-44, 0)}


def _step(table: CardTable, look: Look) -> float:
    measure = partial(text_width, pixels=_VALUE, strong=True)
    return max([_CARD_STEP, *(measure(look.numbers.text(v)) + 7 for v in table.values.values())])


def least_width(table: CardTable, look: Look) -> int:
    return int(_step(table, look) * max(len(table.north), len(table.south))) + 16


def hand_boxes(table: CardTable, width: float, look: Look) -> dict[str, QRectF]:
    """Where each card in the two hands is."""
    boxes = {}
    for hand, side in ((table.north, -1), (table.south, 1)):
        step = min(_step(table, look), (width - 16) / max(len(hand), 1))
        for place, letter in enumerate(hand):
            boxes[letter] = QRectF(0, 0, min(step - 3, 30), 34)
            across = (place - (len(hand) - 1) / 2) * step
            boxes[letter].moveCenter(QPointF(width / 2 + across, HEIGHT / 2 + side * 78))
    return boxes


def paint_card_table(painter: QPainter, table: CardTable, width: float, look: Look) -> None:
    palette = look.palette
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    middle = QPointF(width / 2, HEIGHT / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(palette.panel))
    painter.drawRoundedRect(QRectF(0, 0, width, HEIGHT), 10, 10)

    def card(centre: QPointF, size: tuple[float, float], text: str, fill: str, ink: str) -> None:
        box = QRectF(0, 0, *size)
        box.moveCenter(centre)
        painter.setPen(QPen(QColor(palette.border if fill == palette.paper else fill), 1))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(QColor(ink))
        painter.drawText(box, _CENTRE, text)

    def caption(centre: QPointF, text: str) -> None:
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        painter.drawText(QRectF(centre.x() - 80, centre.y() - 10, 160, 20), _CENTRE, text)

    for name, side in (("North (dummy)", -1), ("South (you)", 1)):
        caption(middle + QPointF(0, side * 123), name)
    for letter, box in hand_boxes(table, width, look).items():
        painter.setFont(font(TITLE, strong=True))
        card(box.center(), (box.width(), box.height()), letter, palette.paper, palette.ink)
        if letter in table.values:
            is_best, side = letter in table.best, -1 if letter in table.north else 1
            painter.setFont(font(_VALUE, strong=is_best))
            painter.setPen(QColor(palette.accent if is_best else palette.muted))
            beside = box.adjusted(-60, 0, 60, 0).translated(0, side * 26)
            painter.drawText(beside, _CENTRE, look.numbers.text(table.values[letter]))
    for seat, (x, y) in _PLACES.items():
        if x:
            caption(middle + QPointF(2 * x, 0), seat)
        painter.setFont(font(FIGURE, strong=True))
        centre = middle + QPointF(x, y)
        if seat == table.to_play:
            card(centre, (34, 44), "?", palette.wash(palette.accent, 0.2).name(), palette.accent)
        elif table.finished:
            card(centre, (34, 44), table.trick[seat], palette.rule, palette.muted)
        elif seat in table.trick:
            card(
                centre,
                (34, 44),
                table.trick[seat],
                palette.muted if x else palette.accent,
                palette.on_accent,
            )
