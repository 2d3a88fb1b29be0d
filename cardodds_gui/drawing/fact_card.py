"""One Fact, as a card that can run on from one page to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.base import Drawing
from cardodds_gui.drawing.look import BODY, FIGURE, Look, Palette, text_width
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.drawing.swatches import paint_swatch
from cardodds_gui.report import Fact

PADDING = 12
BULLET = "•"
BULLET_ROOM = 14
_END_PADDING = 10
_LINE_GAP = 3
_SWATCH_ROOM = 18
_NARROWEST = 130
_WIDEST_FOR_A_TITLE = 200
_NARROWEST_WITH_PROSE = 205  # three fit across the smallest window, so all start in sight


@dataclass
class _Point(Drawing):
    words: Words

    def height(self, width: float) -> float:
        return self.words.height(width - BULLET_ROOM)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        replace(self.words, text=BULLET).paint(painter, box)
        self.words.paint(painter, box.adjusted(BULLET_ROOM, 0, 0, 0))


@dataclass
class FactCard(Drawing):
    title: Words
    lines: Sequence[Drawing]
    series: int | None
    palette: Palette
    least_width: float
    is_continued: bool = False

    @classmethod
    def of(cls, fact: Fact, look: Look) -> "FactCard":
        palette, printed = look.palette, look.numbers.printed
        value = printed(look.numbers.key_figure(fact.value))
        lines = [
            Words(value, palette, FIGURE, strong=True),
            Words(printed(fact.text), palette),
            *(_Point(Words(printed(point), palette)) for point in fact.points),
            Words.note(printed(fact.comment), look, BODY),
            Words.note(printed(fact.detail), look),
        ]
        title = Words(printed(fact.title), palette, strong=True)
        # A title that wrapped would put its figure lower than its neighbours'.
        one_line = min(text_width(title.text, strong=True), _WIDEST_FOR_A_TITLE)
        needs = max(text_width(value, FIGURE, strong=True), one_line) + 2 * PADDING + 4
        least_width = _NARROWEST_WITH_PROSE if fact.text else max(needs, _NARROWEST)
        return cls(title, lines, fact.series, palette, least_width)

    @property
    def _indent(self) -> int:
        return 0 if self.series is None else _SWATCH_ROOM

    def _title_height(self, inner_width: float) -> float:
        return self.title.height(inner_width - self._indent) + _LINE_GAP

    def height(self, width: float) -> float:
        inner = width - 2 * PADDING
        body = Stack(self.lines, _LINE_GAP)
        return self._title_height(inner) + body.height(inner) + 2 * _END_PADDING

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(self.palette.border), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 8, 8)
        inner = box.adjusted(PADDING, _END_PADDING, -PADDING, -_END_PADDING)
        if self.series is not None:
            swatch = QRectF(inner.left(), inner.top() + 3, 10, 10)
            paint_swatch(painter, swatch, self.series, self.palette)
        self.title.paint(painter, inner.adjusted(self._indent, 0, 0, 0))
        body = inner.adjusted(0, self._title_height(inner.width()), 0, 0)
        Stack(self.lines, _LINE_GAP).paint(painter, body)

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """After one of its points. The rest repeats the title."""
        if self.height(width) <= room:
            return self, None
        shown = None
        for count, line in enumerate(self.lines, 1):
            if isinstance(line, _Point):
                start = replace(self, lines=self.lines[:count])
                if start.height(width) > room:
                    break
                shown = start
        if shown is None:
            return None, self
        title = self.title
        if not self.is_continued:
            title = replace(title, text=f"{title.text}, continued")
        rest = self.lines[len(shown.lines) :]
        return shown, replace(self, title=title, lines=rest, is_continued=True)
