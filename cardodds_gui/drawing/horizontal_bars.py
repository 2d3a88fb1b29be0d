"""A Chart of one series as bars on their sides, for rows with long names."""

from collections.abc import Mapping
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.look import SMALL, TITLE, Look, font, text_width
from cardodds_gui.drawing.plot import LEAST_HEIGHT, bar_colour, plotted, rows_that_matter
from cardodds_gui.drawing.swatches import paint_swatch
from cardodds_gui.drawing.table_painter import HEADER_HEIGHT, ROW_HEIGHT
from cardodds_gui.drawing.typesetting import LEFT, RIGHT, draw_line
from cardodds_gui.report import Chart

_TITLE = 28
_ROW = 21
_GAP = 6
_BARS_WIDTH = 200
_LETTER = 7
_TALLEST_ROW = 50
_THINNEST, _THICKEST = 14, 26
_GAIN, _LOSS = 0, 1  # series, for their colours


class HorizontalBars(pg.GraphicsWidget):  # type: ignore[misc]
    """Stands in for a Plot. Gains go right and losses left, each with its figure."""

    def __init__(self, chart: Chart, look: Look) -> None:
        super().__init__()
        self.show_chart(chart, look)

    @staticmethod
    def good_width(chart: Chart) -> float:
        names = (
            [span for span in row.cells[0].text if isinstance(span, str)] for row in chart.rows
        )
        needs = _BARS_WIDTH + _LETTER * max(len("".join(name)) for name in names)
        return max(min(needs, 470), text_width(chart.title, TITLE, strong=True))

    @staticmethod
    def least_height(chart: Chart) -> float:
        return _TITLE + _ROW * len(chart.rows)

    @classmethod
    def good_height(cls, chart: Chart, width: float) -> float:
        """A few bars have the room of as many rows of a table."""
        roomy = _TITLE + HEADER_HEIGHT + ROW_HEIGHT * len(chart.rows)
        return max(cls.least_height(chart), min(roomy, LEAST_HEIGHT))

    def show_chart(self, chart: Chart, look: Look) -> None:
        self._chart, self._look = chart, look
        self._names = [look.numbers.text(row.cells[0].text) for row in chart.rows]
        self._values = plotted(chart)[0]
        self._spans: Mapping[int, tuple[float, float]] | None = None
        self.lit_row: int | None = None

    def line_up(self, spans: Mapping[int, tuple[float, float]] | None) -> None:
        """Gives each row the top and height that it has in a table. None spaces them evenly."""
        self._spans = spans
        self.update()

    def light(self, row: int | None) -> None:
        self.lit_row = row
        self.update()

    @property
    def row_areas(self) -> dict[int, QRectF]:
        rows = range(len(self._names))
        slot = min((float(self.height()) - _TITLE) / len(rows), _TALLEST_ROW)
        top = _TITLE + max(float(self.height()) - _TITLE - slot * len(rows), 0) / 2
        spans = {row: (top + row * slot, slot) for row in rows}
        if self._spans is not None:
            spans = dict(self._spans)
        return {row: QRectF(0, top, self.width(), height) for row, (top, height) in spans.items()}

    def row_at(self, point: QPointF) -> int | None:
        return next((row for row, area in self.row_areas.items() if area.contains(point)), None)

    def lay_out(self, width: float, height: float) -> None:
        self.setGeometry(QRectF(0, 0, width, height))
        self.update()

    def prepare_for_export(self) -> None:
        """It is all painted by hand, and so is the same on paper."""

    def paint(self, painter: QPainter, *_: object) -> None:
        palette, measure = self._look.palette, partial(text_width, pixels=SMALL)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        sizes = [float(value or 0) for value in self._values]
        figures = [self._look.numbers.span(value or "–", brief=True) for value in self._values]
        left = max(map(measure, self._names)) + 2 * _GAP
        low, high, figure_room = min(*sizes, 0), max(*sizes, 0), max(map(measure, figures)) + _GAP
        # A loss has its figure across the zero line, in the room of the gains.
        scale = max(self.width() - left - figure_room, 1) / (high - low or 1)
        zero = left - low * scale
        painter.setFont(font(SMALL))
        chosen = rows_that_matter(self._chart)
        for row, line in self.row_areas.items():
            if row == self.lit_row:
                painter.fillRect(line, palette.wash(palette.accent, 0.2))
            thickness = min(max(line.height() / 2, _THINNEST), _THICKEST)
            top = line.center().y() - thickness / 2
            bar = QRectF(zero, top, sizes[row] * scale, thickness).normalized()
            series = _LOSS if sizes[row] < 0 else _GAIN
            if chosen and row not in chosen:
                painter.fillRect(bar, bar_colour(palette, series, matters=False))
            else:
                paint_swatch(painter, bar, series, palette, corner=0)
            painter.fillRect(QRectF(zero, line.top(), 1, line.height()), QColor(palette.muted))
            painter.setPen(QColor(palette.ink))
            name = QRectF(0, line.top(), left - 2 * _GAP, line.height())
            draw_line(painter, name, RIGHT, self._names[row], palette)
            painter.drawText(line.adjusted(bar.right() + _GAP, 0, 40, 0), LEFT, figures[row])
        painter.setPen(QColor(palette.ink))
        painter.setFont(font(TITLE, strong=True))
        draw_line(painter, QRectF(0, 0, self.width(), 22), LEFT, self._chart.title, palette)
