"""Facts, as cards in rows."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.base import BlockDrawing, Drawing
from cardodds_gui.drawing.look import FIGURE, Look, text_width
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.drawing.swatches import paint_swatch
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Fact, Facts

PADDING = 12
_GAP = 12
_TITLE_GAP = 8
_LINE_GAP = 3
_SWATCH_ROOM = 18
_NARROWEST_CARD = 150
_NARROWEST_PROSE_CARD = 250


class _Card(Drawing):
    def __init__(self, fact: Fact, look: Look) -> None:
        self._fact, self._palette = fact, look.palette
        ink, printed = look.palette.ink, look.numbers.printed
        value = printed(fact.value)
        self._indent = 0 if fact.series is None else _SWATCH_ROOM
        self._title = Words(printed(fact.title), ink, strong=True)
        lines = [
            Words(value, ink, FIGURE, strong=True),
            Words(printed(fact.text), ink),
            Words.note(printed(fact.detail), look),
        ]
        self._body = Stack(lines, _LINE_GAP)
        figure = text_width(value, FIGURE, strong=True) + 2 * PADDING + 4
        self.least_width = _NARROWEST_PROSE_CARD if fact.text else max(figure, _NARROWEST_CARD)

    def _title_height(self, inner_width: float) -> float:
        return self._title.height(inner_width - self._indent) + _LINE_GAP

    def height(self, width: float) -> float:
        inner = width - 2 * PADDING
        return self._title_height(inner) + self._body.height(inner) + 20

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(self._palette.border), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 8, 8)
        inner = box.adjusted(PADDING, 10, -PADDING, -10)
        if self._fact.series is not None:
            swatch = QRectF(inner.left(), inner.top() + 3, 10, 10)
            paint_swatch(painter, swatch, self._fact.series, self._palette)
        self._title.paint(painter, inner.adjusted(self._indent, 0, 0, 0))
        self._body.paint(painter, inner.adjusted(0, self._title_height(inner.width()), 0, 0))


def _room_to_spare(row: Sequence[_Card], width: float) -> float:
    return width - sum(card.least_width for card in row) - _GAP * (len(row) - 1)


def _widths(row: Sequence[_Card], width: float) -> list[float]:
    """Equal, unless a long figure needs more."""
    even = (width + _GAP) / len(row) - _GAP
    if all(card.least_width <= even for card in row):
        return [even] * len(row)
    return [card.least_width + _room_to_spare(row, width) / len(row) for card in row]


class FactsDrawing(BlockDrawing[Facts]):
    def __init__(self, block: Facts, look: Look) -> None:
        super().__init__(block, look)
        self._title = Words.title(block.title, look)
        self._cards = [_Card(fact, look) for fact in block.facts]

    def _lines(self) -> list[str]:
        printed = self.look.numbers.printed
        lines = [self.block.title] if self.block.title else []
        for fact in self.block.facts:
            said = ". ".join(printed(text) for text in (fact.value, fact.text) if text)
            if detail := printed(fact.detail):
                said += f" ({detail.removesuffix('.')})"
            lines.append(f"{printed(fact.title)}: {said}")
        return lines

    @property
    def description(self) -> str:
        return " ".join(map(with_full_stop, self._lines()))

    @property
    def plain_text(self) -> str:
        return "\n".join(self._lines())

    def _rows(self, width: float) -> list[Sequence[_Card]]:
        """As few as the cards fit in, and as even as can be."""
        cards = self._cards
        for count in range(1, len(cards)):
            across = math.ceil(len(cards) / count)
            rows: list[Sequence[_Card]] = [
                cards[at : at + across] for at in range(0, len(cards), across)
            ]
            if all(_room_to_spare(row, width) >= 0 for row in rows):
                return rows
        return [[card] for card in cards]

    def boxes(self, width: float, card_height: Callable[[int, float], float]) -> list[QRectF]:
        """Each card's. `card_height` takes its place and its width: on screen it has links too."""
        boxes: list[QRectF] = []
        top = self._title.height(width) + _TITLE_GAP if self.block.title else 0
        for row in self._rows(width):
            widths, left = _widths(row, width), 0.0
            height = max(card_height(*card) for card in enumerate(widths, len(boxes)))
            for card_width in widths:
                boxes.append(QRectF(left, top, card_width, height))
                left += card_width + _GAP
            top += height + _GAP
        return boxes

    def _printed_boxes(self, width: float) -> list[QRectF]:
        return self.boxes(width, lambda place, room: self._cards[place].height(room))

    def height(self, width: float) -> float:
        return self._printed_boxes(width)[-1].bottom()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._title.paint(painter, box)
        for card, place in zip(self._cards, self._printed_boxes(box.width()), strict=True):
            card.paint(painter, place.translated(box.topLeft()))
