"""Upright bars or lines as a pyqtgraph item, laid out for whatever size it is given."""

import math
from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsPathItem

from cardodds_gui.drawing.categories import Categories
from cardodds_gui.drawing.look import SMALL, TITLE, Look, Palette, font, text_width
from cardodds_gui.drawing.scale import Scale, linear_scale, log_scale
from cardodds_gui.drawing.swatches import hatching, hatching_pen, paint_swatch
from cardodds_gui.report import Chart, Number

_LINE = 22
_SWATCH = 10
_VALUE_SIZE = 11
_WIDEST_BAR = 56
LEAST_HEIGHT = 172
_SYMBOLS = "ostd"
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def plotted(chart: Chart) -> list[list[Number | None]]:
    """For each series, each row's number."""
    rows = list(chart.rows)
    return [[row.cells[series.column].number for row in rows] for series in chart.series]


class _Dots(pg.ScatterPlotItem):  # type: ignore[misc]
    def viewRect(self) -> QRectF:
        """A little more than is in view, or an export would leave out a dot on the very edge."""
        view: QRectF = super().viewRect()
        return view.adjusted(0, -view.height() / 100, 0, view.height() / 100)


class Plot(pg.GraphicsWidget):  # type: ignore[misc]
    """The data are pyqtgraph items in a ViewBox; the labels around them are painted here."""

    def __init__(self, chart: Chart, look: Look) -> None:
        super().__init__()
        self._view = pg.ViewBox(parent=self, enableMouse=False, enableMenu=False)
        self._view.disableAutoRange()
        self._view.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape, False)
        self._plot = QRectF()
        self.lit_row: int | None = None
        self.show_chart(chart, look)

    @staticmethod
    def good_width(chart: Chart) -> float:
        """Narrower than this, the chart's rows are crowded."""
        per_row = 16 + 8 * len(chart.series) if chart.form == "bars" else 20
        return max(300, 60 + per_row * len(chart.rows))

    @staticmethod
    def least_height(chart: Chart) -> float:
        return LEAST_HEIGHT

    @staticmethod
    def good_height(chart: Chart, width: float) -> float:
        return min(max(0.45 * width, 230), 340)

    def show_chart(self, chart: Chart, look: Look) -> None:
        """Takes effect at the next `lay_out`."""
        self._chart, self._look = chart, look
        self._rows = list(chart.rows)
        self._values = plotted(chart)
        self.lit_row = None

    def light(self, row: int | None) -> None:
        self.lit_row = row if row is not None and row < len(self._rows) else None
        self.update()

    def row_at(self, point: QPointF) -> int | None:
        if not self._plot.adjusted(0, -_LINE / 2, 0, self._categories.height).contains(point):
            return None
        return min(int((point.x() - self._plot.left()) / self._slot), len(self._rows) - 1)

    def row_area(self, row: int) -> QRectF:
        left = self._plot.left() + row * self._slot
        return QRectF(left, self._plot.top() - 16, self._slot, self._plot.height() + 16)

    def lay_out(self, width: float, height: float) -> None:
        self.setGeometry(QRectF(0, 0, width, height))
        chart, numbers = self._chart, self._look.numbers
        title_width = text_width(chart.title, TITLE, strong=True)
        self._legend_top = 0 if title_width + self._legend_width() + 16 <= width else _LINE
        top = self._legend_top + _LINE + 22
        values = [each for column in self._values for each in column if each]
        lines = max(4, min(6, int((height - top) / 44)))
        self._scale: Scale = (
            log_scale(values, numbers, lines)
            if chart.form == "log_lines"
            else linear_scale(values, numbers, lines, from_zero=chart.form == "bars")
        )
        left = max(text_width(label, SMALL) for _, label in self._scale.ticks) + 10
        self._slot = max(width - left - 2, 1) / len(self._rows)
        labels = [numbers.text(row.cells[0].text) for row in self._rows]
        self._categories = Categories(labels, self._slot)
        foot = self._categories.height + (_LINE if chart.axis_title else 0)
        self._plot = QRectF(left, top, self._slot * len(labels), max(height - top - foot, 1))
        self._bar = min(0.8 * self._slot / len(chart.series), _WIDEST_BAR)
        self._view.setGeometry(self._plot)
        self._view.setRange(
            xRange=(0, len(labels)), yRange=(self._scale.bottom, self._scale.top), padding=0
        )
        self._view.clear()
        for series in range(len(chart.series)):
            for item in self._items(series):
                self._view.addItem(item, ignoreBounds=True)
        self.update()

    def prepare_for_export(self) -> None:
        """Tells pyqtgraph that there is no screen, and gives grey bars their hatching."""
        self._view.prepareForPaint()
        for item in self._view.allChildren():
            if isinstance(item, pg.GraphicsItem):
                item.setExportMode(True, {"antialias": True})
        if not self._look.palette.hatched or self._chart.form != "bars":
            return
        for series, column in enumerate(self._values):
            for row, value in enumerate(column):
                top, width = self._y(float(value or 0)), self._bar_width
                left = self._plot.left() + self._middle(series, row) * self._slot - width / 2
                bar = QRectF(left, top, width, self._y(0) - top).normalized()
                QGraphicsPathItem(hatching(bar, series), self).setPen(
                    hatching_pen(self._look.palette)
                )

    @property
    def _bar_width(self) -> float:
        return float(self._bar - (2 if self._bar > 10 else 0.5))

    @property
    def _line_palette(self) -> Palette:
        """In grey, lines differ by their dashes and dots, and must all be dark enough to see."""
        palette = self._look.palette
        return (
            replace(palette, series=(palette.ink, palette.muted), hatched=False)
            if palette.hatched
            else palette
        )

    def _middle(self, series: int, row: int) -> float:
        """In rows from the left."""
        if self._chart.form != "bars":
            return row + 0.5
        return row + 0.5 + (series - (len(self._chart.series) - 1) / 2) * self._bar / self._slot

    def _items(self, series: int) -> list[pg.GraphicsObject]:
        points = [
            (self._middle(series, row), height)
            for row, value in enumerate(self._values[series])
            if value and not math.isnan(height := self._scale.height(float(value)))
        ]
        if not points:
            return []
        across, up = [x for x, _ in points], [y for _, y in points]
        colour = self._look.palette.colour(series)
        if self._chart.form == "bars":
            width = self._bar_width / self._slot
            return [
                pg.BarGraphItem(x=across, height=up, width=width, brush=colour, pen=pg.mkPen(None))
            ]
        colour = self._line_palette.colour(series)
        dash = Qt.PenStyle.DashLine if series else Qt.PenStyle.SolidLine
        line = pg.PlotCurveItem(
            across, up, pen=pg.mkPen(colour, width=2, style=dash), antialias=True
        )
        symbol = _SYMBOLS[series % len(_SYMBOLS)]
        dots = _Dots(
            across, up, symbol=symbol, size=8 - series, pen=None, brush=colour, antialias=True
        )
        return [line, dots]

    def _y(self, height: float) -> float:
        share = (height - self._scale.bottom) / (self._scale.top - self._scale.bottom)
        return self._plot.bottom() - share * self._plot.height()

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._plot.isNull():
            return
        palette, plot = self._look.palette, self._plot
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, row in enumerate(self._rows):
            if row.cells[0].strong:
                painter.fillRect(self.row_area(place), palette.wash(palette.accent, 0.08))
        if self.lit_row is not None:
            painter.fillRect(self.row_area(self.lit_row), palette.wash(palette.accent, 0.2))
        painter.setFont(font(SMALL))
        for height, label in self._scale.ticks:
            y = round(self._y(height))
            is_zero = self._scale.bottom < height == 0 and not self._scale.logarithmic
            colour = palette.border if is_zero else palette.rule
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(colour))
            painter.setPen(QColor(palette.muted))
            painter.drawText(QRectF(-8, y - _LINE / 2, plot.left(), _LINE), _RIGHT, label)
        self._categories.paint(painter, plot.left(), plot.bottom(), self._slot)
        axis = QRectF(plot.left(), self.height() - _LINE, plot.width(), _LINE)
        painter.drawText(axis, Qt.AlignmentFlag.AlignCenter, self._chart.axis_title)
        if self._chart.form == "bars":
            self._paint_values(painter)
        painter.setPen(QColor(palette.ink))
        painter.setFont(font(TITLE, strong=True))
        painter.drawText(QRectF(0, 0, self.width(), _LINE), _LEFT, self._chart.title)
        self._paint_legend(painter)

    def _paint_values(self, painter: QPainter) -> None:
        """Over every bar, or over none if any would touch its neighbour."""
        values = [
            (self._middle(series, row), float(value), self._look.numbers.span(value, brief=True))
            for series, column in enumerate(self._values)
            for row, value in enumerate(column)
            if value
        ]
        room = (self._slot if len(self._values) == 1 else self._bar) - 2
        if any(text_width(text, _VALUE_SIZE) > room for *_, text in values):
            return
        painter.setFont(font(_VALUE_SIZE))
        painter.setPen(QColor(self._look.palette.ink))
        for middle, height, text in values:
            x = self._plot.left() + middle * self._slot
            box = QRectF(x - room, self._y(max(height, 0)) - 18, 2 * room, 18)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _legend_width(self) -> float:
        names = [series.name for series in self._chart.series]
        if len(names) == 1:
            return 0
        return sum(text_width(name, SMALL) + _SWATCH + 22 for name in names) - 16

    def _paint_legend(self, painter: QPainter) -> None:
        if not self._legend_width():
            return
        x = 0 if self._legend_top else self.width() - self._legend_width() - 2
        painter.setFont(font(SMALL))
        for number, series in enumerate(self._chart.series):
            swatch = QRectF(x, self._legend_top + (_LINE - _SWATCH) / 2, _SWATCH, _SWATCH)
            corner = _SWATCH / 2 if self._chart.form != "bars" and number == 0 else 2
            palette = self._look.palette if self._chart.form == "bars" else self._line_palette
            paint_swatch(painter, swatch, number, palette, corner)
            painter.setPen(QColor(self._look.palette.ink))
            x += _SWATCH + 6
            painter.drawText(QRectF(x, self._legend_top, 400, _LINE), _LEFT, series.name)
            x += text_width(series.name, SMALL) + 16
