"""A DealDiagram: the hands, with the auction in four columns beside them or under them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import BlockDrawing, Drawing, Role
from cardodds_gui.drawing.diagram import DiagramDrawing
from cardodds_gui.drawing.look import BODY, SMALL, Look, Palette, font
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.drawing.typesetting import LEFT, draw_line
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, WEST
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import DealDiagram

_SEATS = tuple(seat.word for seat in (WEST, NORTH, EAST, SOUTH))
_CALL_WIDTH = 44
_AUCTION_WIDTH = _CALL_WIDTH * len(_SEATS)
_CALL_LETTERS = 7
_LINE = 19
_BASELINE = 14
_GAP = 9
_SIDE_GAP = 20


@dataclass
class _Auction(Drawing):
    rounds: Sequence[Sequence[str]]
    palette: Palette

    def height(self, width: float) -> float:
        return _LINE * (len(self.rounds) + 1) + 3 if self.rounds else 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rule = QRectF(box.left(), box.top() + _LINE, _AUCTION_WIDTH, 1)
        painter.fillRect(rule, QColor(self.palette.border))
        painter.setFont(font(SMALL))
        painter.setPen(QColor(self.palette.muted))
        for column, seat in enumerate(_SEATS):
            painter.drawText(box.topLeft() + QPointF(column * _CALL_WIDTH, _BASELINE), seat)
        painter.setFont(font(BODY))
        painter.setPen(QColor(self.palette.ink))
        for line, calls in enumerate(self.rounds, 1):
            for column, call in enumerate(calls):
                place = QRectF(column * _CALL_WIDTH, line * _LINE + 3, _CALL_WIDTH, _LINE)
                draw_line(painter, place.translated(box.topLeft()), LEFT, call, self.palette)


@dataclass
class _FlushLeft(Drawing):
    hands: DiagramDrawing

    def height(self, width: float) -> float:
        return self.hands.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.hands.paint(
            painter, QRectF(box.topLeft(), QSizeF(self.hands.least_width, self.height(0)))
        )


@dataclass
class _Beside(Drawing):
    hands: _FlushLeft
    bidding: Drawing

    def height(self, width: float) -> float:
        return max(self.hands.height(width), self.bidding.height(_AUCTION_WIDTH))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.hands.paint(painter, box)
        self.bidding.paint(painter, box.adjusted(box.width() - _AUCTION_WIDTH, 0, 0, 0))


class DealDiagramDrawing(BlockDrawing[DealDiagram]):
    """It keeps to its own width, in the middle of a wider box."""

    role = Role.INSET

    def __init__(self, block: DealDiagram, look: Look) -> None:
        super().__init__(block, look)
        self._hands = DiagramDrawing(block.hands, look)

    @property
    def description(self) -> str:
        block = self.block
        calls = zip(cycle(_SEATS), (call for calls in block.auction for call in calls))
        auction = ", ".join(f"{seat} {call}" for seat, call in calls if call)
        parts = block.title, self._hands.description, auction and f"Auction: {auction}"
        return " ".join(with_full_stop(part) for part in (*parts, *block.notes) if part)

    @property
    def plain_text(self) -> str:
        block = self.block
        auction = "\n".join(
            "".join(call.ljust(_CALL_LETTERS) for call in calls).rstrip()
            for calls in ((_SEATS, *block.auction) if block.auction else ())
        )
        parts = block.title, self._hands.plain_text, auction, "\n".join(block.notes)
        return "\n\n".join(filter(None, parts))

    @property
    def least_width(self) -> float:
        return max(self._hands.least_width, _AUCTION_WIDTH)

    @property
    def good_width(self) -> float:
        """With the auction beside the hands."""
        beside = self._hands.least_width + _SIDE_GAP + _AUCTION_WIDTH
        return beside if self.block.auction else self.least_width

    def _laid_out(self, room: float) -> tuple[Stack, float]:
        """With the width that it takes."""
        block, look = self.block, self.look
        title, hands = Words.title(block.title, look), _FlushLeft(self._hands)
        notes = Words.note("\n".join(block.notes), look)
        bidding = Stack([_Auction(block.auction, look.palette), notes], _GAP)
        # The screen gives whole pixels, so it may give a little less than was asked for.
        if block.auction and room >= int(self.good_width):
            return Stack([title, _Beside(hands, bidding)], _GAP), self.good_width
        return Stack([title, hands, bidding], _GAP), self.least_width

    def height(self, width: float) -> float:
        stack, own_width = self._laid_out(width)
        return stack.height(own_width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        stack, own_width = self._laid_out(box.width())
        margin = (box.width() - own_width) / 2
        stack.paint(painter, box.adjusted(margin, 0, -margin, 0))
