"""A TileGrid laid out for a width, and painted with QPainter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.look import DETAIL, SMALL, Look, font, text_width
from cardodds_gui.drawing.typesetting import CENTRE, LEFT, RIGHT, draw_line, line_height, wrapped
from cardodds_gui.report import Cell, Tile, TileGrid

_PART_TITLE = 20
_HEADER = 19
_PART_GAP, _COMPACT_PART_GAP = 18, 10
_LABEL_GAP = 5
_KEY_LINE = 24
_KEY_TILE = 24
_KEY_INDENT = _KEY_TILE + 6
_WIDEST_TILE = 72
_ROOM_ROUND_ONE_LINE = 6
_GREYS = (0.0, 0.25, 0.55, 0.9, 0.15, 0.4)  # for each series, as a share of the darkest

Place = tuple[int, int]
"""A row and a column of the table."""


class _Face(NamedTuple):
    """A tile with its words and its colour worked out."""

    tile: Tile
    label: str
    detail: str
    fill: QColor


@dataclass(frozen=True)
class _Part:
    title: str
    rows: range
    corner: QPointF


class TilePainter:
    """Its parts go side by side in as many columns as there is room for."""

    def __init__(self, grid: TileGrid, look: Look) -> None:
        self.grid, self._look = grid, look
        self.rows = [row.cells for row in grid.table.rows]
        tiles = (cell for row in self.rows for cell in row if isinstance(cell, Tile))
        self._has_one_colour = len({tile.series for tile in tiles} - {None}) < 2
        self._fills: dict[tuple[int | None, float], QColor] = {}
        self._faces = [[self._face(cell) for cell in row[1:]] for row in self.rows]
        strong = partial(text_width, pixels=SMALL, strong=True)
        faces = [face for row in self._faces for face in row]
        details = {face.detail for face in faces} - {""}
        self._label_width = max(strong(look.numbers.text(row[0].text)) for row in self.rows)
        self._label_width += _LABEL_GAP + 1
        self._widest_label = max(strong(each) for each in {face.label for face in faces})
        self._widest_detail = max((text_width(each, DETAIL) for each in details), default=0)
        headings = (strong(column.title) for column in grid.table.columns[1:])
        round_a_label = 0 if look.compact else 2
        self._least_tile = 2.5 + max(
            self._widest_label + round_a_label, self._widest_detail, *headings
        )
        self._gap = _COMPACT_PART_GAP if look.compact else _PART_GAP
        self._across = len(grid.table.columns) - 1
        self.fit(self.least_width(1))

    def _face(self, cell: Cell) -> _Face:
        tile, text = cell if isinstance(cell, Tile) else Tile(cell.text), self._look.numbers.text
        if (shade := (tile.series, tile.strength)) not in self._fills:
            self._fills[shade] = self._fill(tile)
        return _Face(tile, text(tile.label or tile.text), text(tile.detail), self._fills[shade])

    @property
    def column_widths(self) -> list[float]:
        return [self._label_width, *[self._least_tile] * self._across]

    @property
    def smallest_type(self) -> int:
        return DETAIL if self._widest_detail else SMALL

    def least_width(self, columns: int) -> float:
        part = self._label_width + self._least_tile * self._across
        return min(columns, len(self.grid.parts)) * (part + self._gap) - self._gap

    def fit(self, width: float) -> float:
        """Returns the height."""
        parts = self.grid.parts
        columns = max([1, *(n + 1 for n in range(len(parts)) if self.least_width(n + 1) <= width)])
        room = (width + self._gap) / columns - self._gap - self._label_width
        self._tile_width = min(max(room / self._across, self._least_tile), _WIDEST_TILE)
        one_line = self._widest_label + self._widest_detail + _ROOM_ROUND_ONE_LINE
        self._has_two_lines = bool(self._widest_detail) and (
            self._tile_width < one_line or not self._look.compact
        )
        self._tile_height = 29 if self._has_two_lines else 19 if self._look.compact else 25
        step = self._label_width + self._tile_width * self._across + self._gap
        self._parts, bottoms = [], [0.0] * columns
        stops = accumulate(rows for _, rows in parts)
        for number, ((title, rows), stop) in enumerate(zip(parts, stops, strict=True)):
            column = min(number, columns - 1)
            corner = QPointF(column * step, bottoms[column])
            self._parts.append(_Part(title, range(stop - rows, stop), corner))
            bottoms[column] += _PART_TITLE + _HEADER + rows * self._tile_height + 8
        self.width = columns * step - self._gap
        foot = self._fit_key(width, max(bottoms))
        return math.ceil(foot if self._key else foot - 8)

    def _fit_key(self, width: float, top: float) -> float:
        """Returns its foot. A meaning wraps only if it has a line to itself."""
        self._key, left, bottom = [], 0.0, top
        for tile, meaning in self.grid.key:
            needs = _KEY_INDENT + text_width(meaning, SMALL)
            if left and left + needs > width:
                left, top = 0, bottom
            lines = wrapped(meaning, width - _KEY_INDENT, SMALL)
            self._key.append((QRectF(left, top + 2, _KEY_TILE, _KEY_LINE - 4), tile, lines))
            left += needs + 16
            bottom = top + _KEY_LINE + (len(lines) - 1) * line_height(SMALL)
        return bottom

    def box(self, place: Place) -> QRectF:
        row, column = place
        part = next(part for part in self._parts if row in part.rows)
        return QRectF(
            self._label_width + (column - 1) * self._tile_width,
            _PART_TITLE + _HEADER + (row - part.rows.start) * self._tile_height,
            self._tile_width,
            self._tile_height,
        ).translated(part.corner)

    def place_at(self, point: QPointF) -> Place | None:
        for part in self._parts:
            first = self.box((part.rows.start, 1))
            row = part.rows.start + int((point.y() - first.top()) // first.height())
            column = 1 + int((point.x() - first.left()) // first.width())
            if row in part.rows and 1 <= column <= self._across:
                return row, column
        return None

    def paint_labels(self, painter: QPainter, lit: Place | None = None) -> None:
        """All that changes as the pointer moves."""
        for part in self._parts:
            self._paint_labels(painter, part, lit)
        if lit:
            self._outline(
                painter, self.box(lit).adjusted(-1, -1, 0, 0), self._look.palette.accent, 2
            )

    def paint_tiles(self, painter: QPainter) -> None:
        palette = self._look.palette
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, faces in enumerate(self._faces):
            box = self.box((row, 1)).adjusted(0, 0, -1, -1)
            for face in faces:
                self._paint_tile(painter, box, face)
                box.translate(self._tile_width, 0)
        for box, tile, lines in self._key:
            self._paint_tile(painter, box, self._face(tile))
            painter.setFont(font(SMALL))
            painter.setPen(QColor(palette.ink))
            for number, line in enumerate(lines):
                place = box.translated(_KEY_INDENT, number * line_height(SMALL))
                draw_line(painter, place, LEFT, line, palette)

    def _paint_labels(self, painter: QPainter, part: _Part, lit: Place | None) -> None:
        palette = self._look.palette
        lit_row, lit_column = lit if lit and lit[0] in part.rows else (None, None)
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        title = QRectF(0, 0, self.width, _PART_TITLE).translated(part.corner)
        draw_line(painter, title, LEFT, part.title, palette)
        painter.setFont(font(SMALL, strong=True))
        for column, heading in enumerate(self.grid.table.columns[1:], 1):
            box = self.box((part.rows.start, column)).translated(0, -_HEADER)
            box.setHeight(_HEADER)
            painter.setPen(QColor(palette.accent if column == lit_column else palette.ink))
            painter.drawText(box, CENTRE, heading.title)
        for row in part.rows:
            box = self.box((row, 1)).translated(-self._label_width, 0)
            box.setWidth(self._label_width - _LABEL_GAP)
            painter.setPen(QColor(palette.accent if row == lit_row else palette.ink))
            draw_line(painter, box, RIGHT, self._look.numbers.text(self.rows[row][0].text), palette)

    def _fill(self, tile: Tile) -> QColor:
        palette = self._look.palette
        if tile.series is None:
            return QColor(palette.panel)
        if palette.hatched:  # hatching would hide the letters, so each colour has its own grey
            share = 0.8 if self._has_one_colour else _GREYS[tile.series]
            return palette.wash(palette.ink, 0.04 + 0.75 * share * tile.strength)
        return palette.wash(palette.colour(tile.series), tile.strength)

    def _paint_tile(self, painter: QPainter, box: QRectF, face: _Face) -> None:
        palette, tile = self._look.palette, face.tile
        if palette.hatched and self.grid.is_pocket_card:
            self._outline(painter, box.adjusted(-0.5, -0.5, 0.5, 0.5), palette.border, 0.7)
        else:
            painter.fillRect(box, face.fill)
        painter.setPen(QColor(palette.ink if tile.series is not None else palette.muted))
        painter.setFont(font(SMALL, strong=tile.strong))
        label, detail = box, box
        if face.detail and self._has_two_lines:
            label, detail = box.adjusted(0, 0, 0, -11), box.adjusted(0, 14, 0, 0)
        elif face.detail:
            label = box.adjusted(0, 0, -self._widest_detail, 0)
            detail = box.adjusted(self._widest_label, 0, 0, 0)
        painter.drawText(label, CENTRE, face.label)
        if face.detail:
            painter.setFont(font(DETAIL))
            painter.drawText(detail, CENTRE, face.detail)
        if tile.marks:
            self._paint_marks(painter, box, tile.marks)

    def _paint_marks(self, painter: QPainter, box: QRectF, marks: Sequence[str]) -> None:
        ink = self._look.palette.ink
        if "outline" in marks:
            self._outline(painter, box.adjusted(0.8, 0.8, -0.8, -0.8), ink, 1.6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        if "dot" in marks:
            painter.drawEllipse(box.topRight() + QPointF(-3.6, 3.6), 1.9, 1.9)
        if "corner" in marks:
            corner = box.topLeft()
            painter.drawPolygon([corner, corner + QPointF(6, 0), corner + QPointF(0, 6)])

    @staticmethod
    def _outline(painter: QPainter, box: QRectF, colour: str, width: float) -> None:
        pen = QPen(QColor(colour), width)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
