"""A Worksheet's exercises, as cards in rows, with each part on new pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.base import BlockDrawing, Drawing, LongDrawing
from cardodds_gui.drawing.diagram import DiagramDrawing
from cardodds_gui.drawing.fact_card import FactCard
from cardodds_gui.drawing.look import BODY, Look
from cardodds_gui.drawing.stack import PageBreak, Stack, Words
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Exercise, Fact, Worksheet

_GAP = 12
_LINE_GAP = 4
_NARROWEST_TEXT = 160
_MOST_ACROSS = 2
_TALLEST_WHOLE_CARD = 300  # so that it fits under a title on the shortest page


@dataclass
class _Card(Drawing):
    """Its diagram is on the left, and its words start at the `indent` that all the cards share."""

    diagram: DiagramDrawing
    indent: float
    title: Words
    lines: Sequence[Drawing]
    is_continued: bool = False

    @classmethod
    def of(cls, exercise: Exercise, look: Look, indent: float) -> "_Card":
        words = FactCard.of(Fact(exercise.title, text=exercise.text, points=exercise.points), look)
        notes = [Words.note(look.numbers.printed(note), look, BODY) for note in exercise.notes]
        return cls(
            DiagramDrawing(exercise.diagram, look), indent, words.title, [*words.lines, *notes]
        )

    @property
    def _words(self) -> Stack:
        return Stack([self.title, *self.lines], _LINE_GAP)

    def height(self, width: float) -> float:
        words = self._words.height(width - self.indent - _GAP) + 4
        return math.ceil(max(self.diagram.height(width), words)) + 2 * _GAP

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(self.diagram.look.palette.border), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        size = self.diagram.least_width, self.diagram.height(box.width())
        self.diagram.paint(painter, QRectF(box.left() + _GAP, box.top() + _GAP, *size))
        self._words.paint(painter, box.adjusted(self.indent, _GAP, -_GAP, 0))

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """A long one runs on between two of its lines, and repeats its title and diagram."""
        if not max(room, _TALLEST_WHOLE_CARD) < self.height(width):
            return super().split(width, room)
        starts = (replace(self, lines=self.lines[:count]) for count in range(1, len(self.lines)))
        fitting = list(takewhile(lambda start: start.height(width) <= room, starts))
        if not fitting:
            return None, self
        title = self.title
        if not self.is_continued:
            title = replace(title, text=f"{title.text}, continued")
        rest = self.lines[len(fitting) :]
        return fitting[-1], replace(self, title=title, lines=rest, is_continued=True)


@dataclass
class _Pages(Stack):
    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """The card that a page ends on may be split too."""
        shown, rest = super().split(width, room)
        before = list(shown.drawings) if isinstance(shown, Stack) else []
        if rest is None:
            return shown, rest
        last, *after = self.drawings[len(before) :]
        if not isinstance(last, _Card):
            return shown, rest
        start, end = last.split(width, room - (shown.height(width) + self.gap if shown else 0))
        if start is None or end is None:
            return shown, rest
        return replace(self, drawings=[*before, start]), replace(self, drawings=[end, *after])


@dataclass
class _CardRow(Drawing):
    cards: Sequence[_Card]
    card_width: float

    def height(self, width: float) -> float:
        return max(card.height(self.card_width) for card in self.cards)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for place, card in enumerate(self.cards):
            left = box.left() + place * (self.card_width + _GAP)
            card.paint(painter, QRectF(left, box.top(), self.card_width, box.height()))


class WorksheetDrawing(BlockDrawing[Worksheet], LongDrawing):
    has_own_pages = True

    def __init__(self, block: Worksheet, look: Look) -> None:
        super().__init__(block, look)
        diagrams = (each.diagram for _, exercises in block.parts for each in exercises)
        self._indent = max(DiagramDrawing(each, look).least_width for each in diagrams) + 3 * _GAP
        self._cards = {
            title: [_Card.of(exercise, look, self._indent) for exercise in exercises]
            for title, exercises in block.parts
        }

    @property
    def description(self) -> str:
        printed, lines = self.look.numbers.printed, []
        for title, exercises in self.block.parts:
            lines.append(f"{title}:")
            for each, card in zip(exercises, self._cards[title], strict=True):
                lines += with_full_stop(printed(each.title)), card.diagram.description
                lines += map(printed, (each.text, *each.points, *each.notes))
        return " ".join(lines)

    @property
    def plain_text(self) -> str:
        printed, paragraphs = self.look.numbers.printed, []
        for title, exercises in self.block.parts:
            paragraphs.append(title)
            for each, card in zip(exercises, self._cards[title], strict=True):
                words = printed(each.text), *(f"- {printed(point)}" for point in each.points)
                paragraphs += printed(each.title), card.diagram.plain_text, "\n".join(words)
                paragraphs += map(printed, each.notes)
        return "\n\n".join(paragraphs)

    @property
    def least_width(self) -> float:
        return self._indent + _NARROWEST_TEXT + _GAP

    def _stack(self, width: float) -> Stack:
        across = max(1, min(int((width + _GAP) // (self.least_width + _GAP)), _MOST_ACROSS))
        card_width = (width + _GAP) / across - _GAP
        drawings: list[Drawing] = []
        for title, exercises in self.block.parts:
            cards = self._cards[title]
            if drawings:
                drawings.append(PageBreak())
            drawings.append(Words.title(title, self.look))
            if across == 1 or any(each.points or each.notes for each in exercises):
                drawings += cards
                continue
            for start in range(0, len(cards), across):
                drawings.append(_CardRow(cards[start : start + across], card_width))
        return _Pages(drawings, _GAP)

    def height(self, width: float) -> float:
        return self._stack(width).height(width)

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        return self._stack(box.width()).paint_in_steps(painter, box)

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        return self._stack(width).split(width, room)
