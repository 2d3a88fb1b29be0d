"""The top of a figure: its headline, with any key number in large type beside it."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import Drawing
from cardodds_gui.drawing.look import BODY, Look, text_width
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.report import KeyFigure

_HEADLINE = 19
_SMALLER_HEADLINE = 17
_KEY = 46
_KEY_LEADING = 0.9  # digits leave much of a line empty
_WIDEST_MEANING = 230
_NARROWEST_HEADLINE = 330
_GAP = 26


@dataclass
class _Key(Drawing):
    value: Words
    meaning: Words

    @property
    def width(self) -> float:
        value = text_width(self.value.text, self.value.size, strong=True)
        return max(value, min(text_width(self.meaning.text), _WIDEST_MEANING)) + 1

    def _value_height(self, width: float) -> float:
        return self.value.height(width) - (1 - _KEY_LEADING) * 2 * self.value.size

    def height(self, width: float) -> float:
        return self._value_height(width) + self.meaning.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.value.paint(painter, box.translated(0, (_KEY_LEADING - 1) * self.value.size * 1.5))
        self.meaning.paint(painter, box.translated(0, self._value_height(box.width())))


@dataclass
class _KeyAndHeadline(Drawing):
    key: _Key
    headline: Words

    def _room_beside(self, width: float) -> float:
        """Nothing, if the headline has to go underneath."""
        room = width - self.key.width - _GAP
        return room if room >= _NARROWEST_HEADLINE else 0

    @property
    def _stacked(self) -> Stack:
        return Stack([self.key, self.headline], 8)

    def height(self, width: float) -> float:
        if room := self._room_beside(width):
            return max(self.key.height(self.key.width), self.headline.height(room))
        return self._stacked.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not (room := self._room_beside(box.width())):
            self._stacked.paint(painter, box)
            return
        height = self.height(box.width())
        self.key.paint(painter, QRectF(box.left(), box.top(), self.key.width, height))
        down = (height - self.headline.height(room)) / 2
        self.headline.paint(painter, QRectF(box.right() - room, box.top() + down, room, height))


def heading(headline: str, key: KeyFigure | None, look: Look, *, in_ink: bool) -> Drawing:
    """The key number is `in_ink` where its usual colour would stand for one series of several."""
    palette, numbers = look.palette, look.numbers
    size = _SMALLER_HEADLINE if look.compact else _HEADLINE
    words = Words(headline, palette, size, strong=True, is_balanced=True)
    if key is None:
        return words
    value = numbers.printed(numbers.key_figure(key.value))
    large = Words(value, palette, _KEY, strong=True, colour="" if in_ink else palette.accent)
    meaning = Words(
        numbers.printed(key.meaning), palette, BODY, colour=palette.muted, is_balanced=True
    )
    return _KeyAndHeadline(_Key(large, meaning), words)
