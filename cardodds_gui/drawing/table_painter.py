"""A Table's columns measured, and its rows painted with QPainter."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.drawing.look import BODY, SMALL, Look, font, metrics, text_width
from cardodds_gui.report import Cell, Row, Table

ROW_HEIGHT = 27
HEADER_HEIGHT = 28
_PADDING = 10
_MOST_SLACK = 130  # any further apart, and the eye loses the row
_NARROWEST_PROSE = 220
_WRAP = Qt.TextFlag.TextWordWrap
_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_FLAGS = {"number": _RIGHT, "label": _LEFT, "prose": _LEFT | _WRAP}


@lru_cache(maxsize=1024)
def _wrapped_height(text: str, column_width: int) -> int:
    room = QRectF(0, 0, column_width - 2 * _PADDING, 1e4)
    return math.ceil(metrics(BODY).boundingRect(room, _WRAP, text).height()) + 10


class TablePainter:
    """Columns start as wide as their titles, and `measure` widens them for the rows given."""

    def __init__(self, table: Table, look: Look) -> None:
        self.table, self.look = table, look
        self._needs = [text_width(column.title, SMALL, strong=True) for column in table.columns]
        self._prose = [i for i, column in enumerate(table.columns) if column.holds == "prose"]
        self.widths = [0] * len(table.columns)

    def text(self, cell: Cell) -> str:
        return self.look.numbers.text(cell.text, brief=True)

    def measure(self, rows: Iterable[Row]) -> bool:
        """Returns whether any column grew."""
        before = list(self._needs)
        for row in rows:
            for place, cell in enumerate(row.cells):
                width = text_width(self.text(cell), strong=self._is_strong(row, place))
                self._needs[place] = max(self._needs[place], width)
        return self._needs != before

    @property
    def wraps(self) -> bool:
        return bool(self._prose)

    @property
    def full_width(self) -> int:
        """With nothing wrapped."""
        return sum(math.ceil(need) + 2 * _PADDING for need in self._needs)

    @property
    def least_width(self) -> int:
        wrapped = (
            max(0, math.ceil(self._needs[at]) + 2 * _PADDING - _NARROWEST_PROSE)
            for at in self._prose
        )
        return self.full_width - sum(wrapped)

    def fit(self, width: int) -> None:
        """Shares out the width. The columns overflow it rather than clip their text."""
        widths = [math.ceil(need) + 2 * _PADDING for need in self._needs]
        for place in self._prose:
            narrowest = min(widths[place], _NARROWEST_PROSE)
            widths[place] = max(narrowest, widths[place] - max(sum(widths) - width, 0))
        share, odd = divmod(max(width - sum(widths), 0), len(widths))
        self.widths = [each + min(share, _MOST_SLACK) for each in widths]
        if share <= _MOST_SLACK:
            self.widths[-1] += odd

    def row_height(self, row: Row) -> int:
        heights = (_wrapped_height(self.text(row.cells[at]), self.widths[at]) for at in self._prose)
        return max([ROW_HEIGHT, *heights])

    def _is_strong(self, row: Row, place: int) -> bool:
        return row.cells[place].strong or (row is self.table.total and place not in self._prose)

    def _boxes(self, left: float, top: float, height: float) -> Sequence[tuple[QRectF, int]]:
        """Each column's text area and alignment."""
        boxes = []
        for column, width in zip(self.table.columns, self.widths, strict=True):
            box = QRectF(left + _PADDING, top, width - 2 * _PADDING, height)
            boxes.append((box, _FLAGS[column.holds]))
            left += width
        return boxes

    def paint_header(
        self, painter: QPainter, left: float, top: float, sorted_by: tuple[int, bool] | None = None
    ) -> None:
        """`sorted_by` is a column, and whether it falls."""
        palette = self.look.palette
        painter.setFont(font(SMALL, strong=True))
        for place, (box, flags) in enumerate(self._boxes(left, top, HEADER_HEIGHT)):
            column = self.table.columns[place]
            chosen = sorted_by is not None and sorted_by[0] == place
            painter.setPen(QColor(palette.accent if chosen else palette.muted))
            drawn = painter.drawText(box, flags & ~_WRAP, column.title)
            if sorted_by and chosen:
                x = drawn.left() - 14 if column.holds == "number" else drawn.right()
                arrow = QRectF(x, top, 14, HEADER_HEIGHT)
                painter.drawText(arrow, Qt.AlignmentFlag.AlignCenter, "↓" if sorted_by[1] else "↑")
        painter.fillRect(
            QRectF(left, top + HEADER_HEIGHT - 1, sum(self.widths), 1), QColor(palette.border)
        )

    def paint_selection(self, painter: QPainter, left: float, top: float, height: float) -> None:
        """A frame round a row, whose colour may already mean something."""
        painter.setPen(QPen(QColor(self.look.palette.ink), 2))
        painter.drawRect(QRectF(left + 1, top + 1, sum(self.widths) - 2, height - 3))

    def paint_row(
        self, painter: QPainter, row: Row, left: float, top: float, height: float, lit: bool = False
    ) -> None:
        palette = self.look.palette
        area = QRectF(left, top, sum(self.widths), height - 1)
        if lit:
            painter.fillRect(area, palette.wash(palette.accent, 0.24))
        elif row.tint is not None:
            painter.fillRect(area, palette.wash(palette.colour(row.tint), 0.11))
        if row is self.table.total:
            painter.fillRect(QRectF(left, top, area.width(), 1), QColor(palette.border))
        elif row.ruled:
            painter.fillRect(QRectF(left, top, area.width(), 1), QColor(palette.rule))
        elif self.wraps:
            painter.fillRect(QRectF(left, area.bottom(), area.width(), 1), QColor(palette.rule))
        for place, (box, flags) in enumerate(self._boxes(left, top, height)):
            painter.setFont(font(BODY, strong=self._is_strong(row, place)))
            painter.setPen(
                QColor(palette.muted if row.faint or place in self._prose else palette.ink)
            )
            painter.drawText(box, flags, self.text(row.cells[place]))
