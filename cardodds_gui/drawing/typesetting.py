"""Text broken into lines, and a line painted with its hearts and diamonds in red."""

import math
import re
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption

from cardodds_gui.drawing.look import Palette, font, text_width
from cardodds_gui.formatting import RED_SIGNS

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_LEADING = 1.28
_SHORTEST_HALF = 0.5  # of the other
_CARD = r"(?:[AKQJx2-9]|10)"
# What reads as one thing: 1 in 79,121, 4.5 × 10⁻¹¹, 7.95 ± 0.02, ♠ A K J x, and the last two words.
_UNBROKEN = re.compile(
    rf"\b1 in \S+(?: × \S+)?|\S+ [×±] \d\S*|\S+ to 1 (?:on|against)|\b[Ll]ine [A-Z]\b|"
    rf"(?:[♠♥♦♣] )?\b{_CARD}(?: {_CARD}\b)+| (?=\S+$)"
)


def line_height(size: int) -> int:
    return round(size * _LEADING)


def _broken(paragraph: str, width: float, size: int, strong: bool) -> list[str]:
    if text_width(paragraph, size, strong=strong) <= width:
        return [paragraph]
    glued = _UNBROKEN.sub(lambda found: found[0].replace(" ", "\u00a0"), paragraph)
    if any(text_width(word, size, strong=strong) > width for word in glued.split(" ")):
        glued = paragraph
    layout, option = QTextLayout(glued, font(size, strong=strong)), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    units, lines = paragraph.encode("utf-16-le", "replace"), []  # which is what Qt counts
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip())
    layout.endLayout()
    return lines


@lru_cache(maxsize=2048)
def wrapped(text: str, width: float, size: int, *, strong: bool = False) -> tuple[str, ...]:
    return tuple(line for each in text.splitlines() for line in _broken(each, width, size, strong))


def _at_a_pause(text: str, width: float, size: int, strong: bool) -> tuple[str, ...]:
    """In two lines, after a sentence or else a clause. Empty if none is near the middle."""
    for pause in (r"(?<=[.?]) ", r"(?<=[:;,]) "):
        cuts = [(text[: at.start()], text[at.end() :]) for at in re.finditer(pause, text)]
        for halves in sorted(cuts, key=lambda halves: max(map(len, halves))):
            shorter, longer = sorted(text_width(each, size, strong=strong) for each in halves)
            if longer <= width and shorter >= _SHORTEST_HALF * longer and "\n" not in text:
                return halves
    return ()


def balanced(text: str, width: float, size: int, *, strong: bool = False) -> tuple[str, ...]:
    """As few lines as `wrapped` gives, but of much the same length."""
    lines = wrapped(text, width, size, strong=strong)
    if len(lines) < 2:
        return lines
    if len(lines) == 2 and (halves := _at_a_pause(text, width, size, strong)):
        return halves
    even = math.ceil(text_width(text, size, strong=strong) / len(lines))
    tries = (wrapped(text, less, size, strong=strong) for less in range(even, int(width), size))
    return next((each for each in tries if len(each) == len(lines)), lines)


def draw_line(
    painter: QPainter, box: QRectF, align: Qt.AlignmentFlag, text: str, palette: Palette
) -> None:
    """In the painter's font and pen."""
    unclipped = Qt.TextFlag.TextDontClip
    pieces = RED_SIGNS.split(text)
    if len(pieces) == 1 or not palette.red:
        painter.drawText(box, align | unclipped, text)
        return
    widths = list(map(QFontMetricsF(painter.font()).horizontalAdvance, pieces))
    spare = box.width() - sum(widths)
    left = box.left() + (0 if align == LEFT else spare if align == RIGHT else spare / 2)
    pen = painter.pen()
    for place, (piece, width) in enumerate(zip(pieces, widths, strict=True)):
        painter.setPen(QColor(palette.red) if place % 2 else pen)
        painter.drawText(QRectF(left, box.top(), width, box.height()), LEFT | unclipped, piece)
        left += width
    painter.setPen(pen)
