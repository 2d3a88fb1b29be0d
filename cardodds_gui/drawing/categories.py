"""The labels along the foot of a chart: level, wrapped, thinned out or slanted, so as to fit."""

import math
import textwrap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.look import SMALL, font, text_width

_LINE = 15
_SLANT = 40
_GAP = 6
_SHORT = 2  # characters: labels this short are numbers in order, so some can be left out


class Categories:
    def __init__(self, labels: list[str], slot: float) -> None:
        widest = max((text_width(label, SMALL) for label in labels), default=0)
        self._every = 1
        self._slanted = False
        self._labels = labels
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
        elif max(map(len, labels)) <= _SHORT:
            self._every = math.ceil((widest + _GAP) / slot)
        else:
            self._slanted = True
            self._every = math.ceil(0.8 * _LINE / math.sin(math.radians(_SLANT)) / slot)
            self.height = widest * math.sin(math.radians(_SLANT)) + _LINE + _GAP

    def paint(self, painter: QPainter, left: float, top: float, slot: float) -> None:
        painter.setFont(font(SMALL))
        for place in range(0, len(self._labels), self._every):
            middle = left + (place + 0.5) * slot
            if self._slanted:
                painter.save()
                painter.translate(middle + 3, top + _GAP + 3)
                painter.rotate(-_SLANT)
                align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRectF(-300, -_LINE, 300, 2 * _LINE), align, self._labels[place])
                painter.restore()
            else:
                box = QRectF(middle - 150, top + _GAP, 300, self.height)
                painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, self._labels[place])
