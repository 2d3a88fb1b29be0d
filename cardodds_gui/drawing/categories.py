"""The labels along the foot of a chart: level, wrapped, thinned out or slanted, so as to fit."""

import math
import textwrap
from collections.abc import Set

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.look import SMALL, Palette, font, text_width
from cardodds_gui.drawing.typesetting import CENTRE, RIGHT, draw_line

_LINE = 15
_SLANTS = (40, 60, 90)
_GAP = 6
_SHORT = 2  # characters: labels this short are numbers in order


def _spacing(slant: int) -> float:
    """The least that keeps labels at that angle apart."""
    return 0.8 * _LINE / math.sin(math.radians(slant))


class Categories:
    def __init__(self, labels: list[str], slot: float, *, in_order: bool) -> None:
        """Where they are `in_order`, as along a line, some can be left out."""
        widest = max((text_width(label, SMALL) for label in labels), default=0)
        self._every = 1
        self._slant = 0
        self._labels, self._slot = labels, slot
        self.height: float = _LINE + _GAP
        if widest + _GAP <= slot:
            return
        if any(", " in label for label in labels):
            letters = max(1, int(slot / text_width("e", SMALL)))
            lines = [
                [line for part in label.split(", ") for line in textwrap.wrap(part, letters)]
                for label in labels
            ]
            self._labels = ["\n".join(each) for each in lines]
            self.height = _LINE * max(map(len, lines)) + _GAP
        elif in_order or max(map(len, labels)) <= _SHORT:
            self._every = math.ceil((widest + _GAP) / slot)
        else:
            self._slant = next((each for each in _SLANTS if _spacing(each) <= slot), _SLANTS[-1])
            self._every = math.ceil(_spacing(self._slant) / slot)
            self.height = widest * math.sin(math.radians(self._slant)) + _LINE + _GAP

    def paint(self, painter: QPainter, corner: QPointF, palette: Palette, strong: Set[int]) -> None:
        """Thinning never leaves out the first of the `strong` ones."""
        for place in range(min(strong, default=0) % self._every, len(self._labels), self._every):
            painter.save()
            painter.setFont(font(SMALL, strong=place in strong))
            painter.setPen(QColor(palette.ink if place in strong else palette.muted))
            painter.translate(corner + QPointF((place + 0.5) * self._slot, _GAP))
            if self._slant:
                painter.translate(3 * math.cos(math.radians(self._slant)), 3)
                painter.rotate(-self._slant)
                box = QRectF(-300, -_LINE, 300, 2 * _LINE)
                draw_line(painter, box, RIGHT, self._labels[place], palette)
            else:
                for number, line in enumerate(self._labels[place].splitlines()):
                    box = QRectF(-150, number * _LINE, 300, _LINE)
                    draw_line(painter, box, CENTRE, line, palette)
            painter.restore()
