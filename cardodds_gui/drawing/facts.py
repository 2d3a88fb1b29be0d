"""Facts, as cards in rows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing, Drawing
from cardodds_gui.drawing.fact_card import FactCard
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.odds.english import capital, plural, with_full_stop
from cardodds_gui.report import Fact, Facts

_GAP = 12
_TITLE_GAP = 8
_MOST_POINTS_SIDE_BY_SIDE = 6  # in any one card of a figure


@dataclass
class _Column(Stack):
    """Cards one above another, which a page may end in the middle of."""

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        done: list[Drawing] = []
        for place, drawing in enumerate(self.drawings):
            shown, rest = drawing.split(width, room)
            if shown:
                done.append(shown)
                room -= shown.height(width) + self.gap
            if rest:
                start = replace(self, drawings=done) if done else None
                return start, replace(self, drawings=[rest, *self.drawings[place + 1 :]])
        return self, None


def _room_to_spare(row: Sequence[FactCard], width: float) -> float:
    return width - sum(card.least_width for card in row) - _GAP * (len(row) - 1)


def _widths(row: Sequence[FactCard], width: float) -> list[float]:
    """Equal, unless a long figure needs more."""
    even = (width + _GAP) / len(row) - _GAP
    if all(card.least_width <= even for card in row):
        return [even] * len(row)
    return [card.least_width + _room_to_spare(row, width) / len(row) for card in row]


class FactsDrawing(BlockDrawing[Facts]):
    def __init__(self, block: Facts, look: Look) -> None:
        super().__init__(block, look)
        self._title = Words.title(block.title, look)
        self._cards = [FactCard.of(fact, look) for fact in block.facts]

    def _lines(self, fact: Fact) -> list[str]:
        """Its title and what it says, and then a line for each point and for the comment."""
        printed = self.look.numbers.printed
        value = self.look.numbers.key_figure(fact.value)
        said = ". ".join(printed(text) for text in (value, fact.text) if text)
        if detail := printed(fact.detail):
            said += f" ({detail.removesuffix('.')})"
        lines = [f"{printed(fact.title)}: {said}"]
        if fact.points:
            lines.append(f"{capital(plural(len(fact.points), fact.point_noun))}:")
            lines += [f"- {printed(point)}" for point in fact.points]
        return [*lines, printed(fact.comment)] if fact.comment else lines

    @property
    def description(self) -> str:
        lines = [self.block.title, *(each for f in self.block.facts for each in self._lines(f))]
        said = (line.removeprefix("- ") for line in lines if line)
        return " ".join(line if line.endswith(":") else with_full_stop(line) for line in said)

    @property
    def plain_text(self) -> str:
        cards = ("\n  ".join(self._lines(fact)) for fact in self.block.facts)
        return "\n".join(filter(None, (self.block.title, *cards)))

    @property
    def runs_on(self) -> bool:
        return any(len(fact.points) > _MOST_POINTS_SIDE_BY_SIDE for fact in self.block.facts)

    def _rows(self, width: float) -> list[Sequence[FactCard]]:
        """As few as the cards fit in, and as even as can be."""
        cards = self._cards
        for count in range(1, len(cards)):
            across = math.ceil(len(cards) / count)
            rows: list[Sequence[FactCard]] = [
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

    @property
    def _column(self) -> _Column:
        """A long list has the whole width, or it would leave a long blank beside it."""
        return _Column([self._title, *self._cards] if self.block.title else self._cards, _GAP)

    def height(self, width: float) -> float:
        if self.runs_on:
            return self._column.height(width)
        return self._printed_boxes(width)[-1].bottom()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.runs_on:
            self._column.paint(painter, box)
            return
        self._title.paint(painter, box)
        for card, place in zip(self._cards, self._printed_boxes(box.width()), strict=True):
            card.paint(painter, place.translated(box.topLeft()))

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        return self._column.split(width, room) if self.runs_on else super().split(width, room)
