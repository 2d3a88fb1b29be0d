"""A Table's columns measured, and its rows painted with QPainter."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardodds_gui.column_formats import after_the_units, column_styles
from cardodds_gui.drawing.look import BODY, SMALL, Look, font, text_width
from cardodds_gui.drawing.typesetting import CENTRE, LEFT, RIGHT, draw_line, line_height, wrapped
from cardodds_gui.report import Row, Table

ROW_HEIGHT = 27
HEADER_HEIGHT = 28
_COMPACT_ROW_HEIGHT = 21
_PADDING = 10
_LEAST_PADDING = 5
_MOST_SLACK = 130  # any further apart, and the eye loses the row
_NARROWEST_PROSE, _NARROWEST_COMPACT_PROSE = 200, 130
_USUAL_PLACES = 34  # the width of .00%
_LONGEST_SIGN = 2  # characters: a dash stands under the units, and words at the edge

_title_width = partial(text_width, pixels=SMALL, strong=True)


def _in_two_lines(title: str) -> tuple[str, ...]:
    words = title.split()
    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    return min(cuts, key=lambda lines: max(map(_title_width, lines)), default=(title,))


class TablePainter:
    """Columns start as wide as their titles, and `measure` widens them for the rows given.

    Numbers line up on their units, so a column needs its widest text before and after that point.
    """

    def __init__(self, table: Table, look: Look, *, short: bool = False) -> None:
        self.table, self.look = table, look
        self.styles = column_styles(table, look.numbers, short=short)
        self.least_row_height = _COMPACT_ROW_HEIGHT if look.compact else ROW_HEIGHT
        self._narrowest_prose = _NARROWEST_COMPACT_PROSE if look.compact else _NARROWEST_PROSE
        count = len(table.columns)
        self._widest, self._before, self._after = ([0.0] * count for _ in range(3))
        self._prose = [i for i, column in enumerate(table.columns) if column.holds == "prose"]
        self.widths, self.fitted_to = [0] * count, 0
        self._padding: float = _PADDING

    def text(self, row: Row, place: int) -> str:
        return self.styles[place].text(row.cells[place].text, brief=True)

    def _width_after_the_units(self, row: Row, place: int) -> float | None:
        """None for text that goes to the column's edge."""
        if self.table.columns[place].holds != "number":
            return None
        tail = after_the_units(row.cells[place], self.styles[place])
        if tail is None:
            return 0 if len(self.text(row, place)) <= _LONGEST_SIGN else None
        return text_width(tail, strong=self._is_strong(row, place))

    def measure(self, rows: Iterable[Row]) -> bool:
        """Returns whether any column grew."""
        needs = self._needs(wrap_titles=True), list(self._after)
        for row in rows:
            for place in range(len(row.cells)):
                width = text_width(self.text(row, place), strong=self._is_strong(row, place))
                self._widest[place] = max(self._widest[place], width)
                if (after := self._width_after_the_units(row, place)) is not None:
                    self._before[place] = max(self._before[place], width - after)
                    self._after[place] = max(self._after[place], after)
        return (self._needs(wrap_titles=True), self._after) != needs

    def _needs(self, *, wrap_titles: bool) -> list[int]:
        """Without padding. Only a compact table wraps its titles."""
        needs = []
        for place, column in enumerate(self.table.columns):
            may_wrap = wrap_titles and self.look.compact
            title = max(
                map(_title_width, _in_two_lines(column.title) if may_wrap else [column.title])
            )
            aligned = self._before[place] + self._after[place]
            needs.append(math.ceil(max(title, self._widest[place], aligned)))
        return needs

    @property
    def wraps(self) -> bool:
        return bool(self._prose)

    @property
    def full_width(self) -> int:
        """With nothing wrapped."""
        return sum(need + 2 * _PADDING for need in self._needs(wrap_titles=False))

    @property
    def least_widths(self) -> list[int]:
        return [
            (min(need, self._narrowest_prose) if place in self._prose else need)
            + 2 * _LEAST_PADDING
            for place, need in enumerate(self._needs(wrap_titles=True))
        ]

    @property
    def least_width(self) -> int:
        return sum(self.least_widths)

    @property
    def comfortable_width(self) -> int:
        """With its prose wrapped, but its columns as far apart as usual."""
        return self.least_width + 2 * (_PADDING - _LEAST_PADDING) * len(self.widths)

    def fit(self, width: int) -> None:
        """Shares out the width. The columns overflow it rather than clip their text."""
        self.fitted_to = width
        needs = self._needs(wrap_titles=self.full_width > width)
        for place in self._prose:
            padding = _LEAST_PADDING + 1 if self.look.compact else _PADDING
            excess = sum(needs) + 2 * padding * len(needs) - width
            needs[place] = max(
                min(needs[place], self._narrowest_prose), needs[place] - max(excess, 0)
            )
        share, odd = divmod(max(width - sum(needs), 2 * _LEAST_PADDING * len(needs)), len(needs))
        self.widths = [need + min(share, _MOST_SLACK + 2 * _PADDING) for need in needs]
        self._padding = min(share / 2, _PADDING)
        if share <= _MOST_SLACK + 2 * _PADDING:
            self.widths[-1] += odd

    def _lines(self, row: Row, place: int) -> tuple[str, ...]:
        if place not in self._prose:
            return (self.text(row, place),)
        room = self.widths[place] - 2 * self._padding
        return wrapped(self.text(row, place), room, BODY, strong=self._is_strong(row, place))

    def row_height(self, row: Row) -> int:
        lines = max([1, *(len(self._lines(row, place)) for place in self._prose)])
        return self.least_row_height + (lines - 1) * line_height(BODY)

    def _title_lines(self, place: int) -> tuple[str, ...]:
        title = self.table.columns[place].title
        fits = _title_width(title) <= self.widths[place] - 2 * self._padding
        return (title,) if fits or not self.look.compact else _in_two_lines(title)

    @property
    def header_height(self) -> int:
        lines = max(len(self._title_lines(place)) for place in range(len(self.widths)))
        return self.least_row_height + 1 + (lines - 1) * line_height(SMALL)

    def _is_strong(self, row: Row, place: int) -> bool:
        return row.cells[place].strong or (row is self.table.total and place not in self._prose)

    def _boxes(self, left: float, top: float, height: float) -> Sequence[QRectF]:
        """Each column's text area."""
        boxes = []
        for width in self.widths:
            boxes.append(QRectF(left + self._padding, top, width - 2 * self._padding, height))
            left += width
        return boxes

    def paint_header(
        self, painter: QPainter, left: float, top: float, sorted_by: tuple[int, bool] | None = None
    ) -> None:
        """`sorted_by` is a column, and whether it falls."""
        palette, bottom = self.look.palette, top + self.header_height
        last_line = self.least_row_height + 1
        painter.setFont(font(SMALL, strong=True))
        for place, box in enumerate(self._boxes(left, bottom - last_line, last_line)):
            column = self.table.columns[place]
            align = RIGHT if column.holds == "number" else LEFT
            chosen = sorted_by is not None and sorted_by[0] == place
            painter.setPen(QColor(palette.accent if chosen else palette.muted))
            lines = self._title_lines(place)
            # Over the usual figures, and not over the end of a few long ones.
            spare = box.width() - max(map(_title_width, lines))
            box.translate(-max(min(self._after[place] - _USUAL_PLACES, spare), 0), 0)
            for up, line in enumerate(reversed(lines)):
                draw_line(
                    painter, box.translated(0, -up * line_height(SMALL)), align, line, palette
                )
            if sorted_by and chosen:
                width = _title_width(column.title)
                x = box.right() - width - 14 if align == RIGHT else box.left() + width
                arrow = QRectF(x, box.top(), 14, box.height())
                painter.drawText(arrow, CENTRE, "↓" if sorted_by[1] else "↑")
        painter.fillRect(QRectF(left, bottom - 1, sum(self.widths), 1), QColor(palette.border))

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
        for place, box in enumerate(self._boxes(left, top, height)):
            painter.setFont(font(BODY, strong=self._is_strong(row, place)))
            painter.setPen(
                QColor(palette.muted if row.faint or place in self._prose else palette.ink)
            )
            self._paint_cell(painter, box, row, place)

    def _paint_cell(self, painter: QPainter, box: QRectF, row: Row, place: int) -> None:
        align = RIGHT if self.table.columns[place].holds == "number" else LEFT
        if (after := self._width_after_the_units(row, place)) is not None:
            box = box.translated(after - self._after[place], 0)
        lines = self._lines(row, place)
        for number, line in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * line_height(BODY)
            draw_line(painter, box.translated(0, down), align, line, self.look.palette)
