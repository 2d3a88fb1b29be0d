"""A Table, whole or over several pages."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.base import BlockDrawing, Drawing, LongDrawing, Role
from cardodds_gui.drawing.look import BODY, Look, font
from cardodds_gui.drawing.stack import Stack, is_in_sight, titled
from cardodds_gui.drawing.table_painter import TablePainter
from cardodds_gui.drawing.typesetting import CENTRE
from cardodds_gui.odds.english import plural
from cardodds_gui.report import Row, Table

ROWS_MEASURED_FIRST = 24
_ROWS_MEASURED_IN_A_STEP = 100
_DOTS_HEIGHT = 14


@dataclass
class _Rows(LongDrawing):
    """Some of a table's rows, under its header. Dots stand for any that `go_on` unseen."""

    columns: TablePainter
    rows: Sequence[Row]
    go_on: bool

    def height(self, width: float) -> float:
        self.columns.fit(int(width))
        rows = sum(map(self.columns.row_height, self.rows))
        return self.columns.header_height + rows + _DOTS_HEIGHT * self.go_on

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        self.columns.fit(int(box.width()))
        self.columns.paint_header(painter, box.left(), box.top())
        top = box.top() + self.columns.header_height
        for row in self.rows:
            height = self.columns.row_height(row)
            if is_in_sight(painter, QRectF(box.left(), top, box.width(), height)):
                self.columns.paint_row(painter, row, box.left(), top, height)
                yield
            top += height
        if self.go_on:
            painter.setFont(font(BODY, strong=True))
            painter.setPen(QColor(self.columns.look.palette.muted))
            place = QRectF(box.left(), top, sum(self.columns.widths), _DOTS_HEIGHT)
            painter.drawText(place, CENTRE, "· · ·")


class TableDrawing(BlockDrawing[Table], LongDrawing):
    role = Role.TABLE

    def __init__(self, block: Table, look: Look) -> None:
        super().__init__(block, look)
        self.columns = TablePainter(block, look)
        self.columns.measure([*block.rows[:ROWS_MEASURED_FIRST], *filter(None, [block.total])])
        self._measured = ROWS_MEASURED_FIRST
        self._shown = range(len(block.rows))
        self._runs_on = False  # to another page, which then has the total and the note

    @property
    def description(self) -> str:
        table = self.block
        rows = len(table.rows)
        size = f"A table of {self.look.numbers.count(rows)} {plural(rows, 'row')}"
        return f"{size}: {table.title}." if table.title else f"{size}."

    @property
    def plain_text(self) -> str:
        """Nothing: a table has formats of its own."""
        return ""

    @property
    def least_width(self) -> float:
        return self.columns.least_width

    @property
    def column_widths(self) -> list[float]:
        """The least for each."""
        return list(self.columns.least_widths)

    @property
    def width_alone(self) -> float:
        return self.columns.comfortable_width

    @property
    def good_width(self) -> float:
        return self.columns.full_width

    @property
    def row_count(self) -> int:
        return len(self._shown)

    def measure_rows(self, rows: int) -> Iterator[float]:
        count = min(rows, len(self.block.rows))
        if (gap := count // _ROWS_MEASURED_IN_A_STEP) > 1:
            # From end to end, so that the widths are nearly right after one step.
            self.columns.measure([self.block.rows[at] for at in range(count - 1, 0, -gap)])
            yield 0
        while self._measured < count:
            stop = min(self._measured + _ROWS_MEASURED_IN_A_STEP, rows)
            self.columns.measure(self.block.rows[self._measured : stop])
            self._measured = stop
            yield stop / rows

    def _excerpt(self, shown: range, *, runs_on: bool = False) -> "TableDrawing":
        excerpt = copy(self)
        excerpt._shown, excerpt._runs_on = shown, runs_on
        return excerpt

    def cut_to(self, rows: int) -> Drawing:
        return self._excerpt(self._shown[:rows])

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        most = int(room / self.columns.least_row_height)
        if self.row_count <= most and self.height(width) <= room:
            return self, None
        for rows in range(min(most, self.row_count - 1), 0, -1):
            first = self._excerpt(self._shown[:rows], runs_on=True)
            if first.height(width) <= room:
                return first, self._excerpt(self._shown[rows:])
        return None, self

    def _stack(self) -> Stack:
        table, shown = self.block, self._shown
        rows, note = list(table.rows[shown.start : shown.stop]), ""
        is_cut = shown.stop < len(table.rows) and not self._runs_on
        if not self._runs_on:
            left = table.with_rows(shown) if is_cut else table
            rows += filter(None, [left.total])
            note = self.look.numbers.printed(left.notes)
        title = "" if shown.start else table.title
        return titled(title, _Rows(self.columns, rows, is_cut), note, self.look)

    def height(self, width: float) -> float:
        return self._stack().height(width)

    def row_spans(self, width: float) -> list[tuple[float, float]]:
        """The top and the height of each row that it shows."""
        stack = self._stack()
        title = stack.drawings[0].height(width)
        self.columns.fit(int(width))
        top = (title and title + stack.gap) + self.columns.header_height
        heights = [self.columns.row_height(self.block.rows[place]) for place in self._shown]
        return list(zip(accumulate(heights, initial=top), heights, strict=False))

    def paint_in_steps(self, painter: QPainter, box: QRectF) -> Iterator[None]:
        return self._stack().paint_in_steps(painter, box)
