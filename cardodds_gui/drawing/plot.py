"""Upright bars or lines as a pyqtgraph item, laid out for whatever size it is given."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product

import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsPathItem

from cardodds_gui.drawing.categories import Categories
from cardodds_gui.drawing.look import SMALL, TINY, TITLE, Look, Palette, font, text_width
from cardodds_gui.drawing.scale import Scale, linear_scale, log_scale
from cardodds_gui.drawing.swatches import hatching, hatching_pen, paint_swatch
from cardodds_gui.drawing.typesetting import CENTRE, LEFT, RIGHT, draw_line, wrapped
from cardodds_gui.report import Chart, Number

_LINE = 22
_SWATCH = 10
_LEGEND_GAP = 16
_WIDEST_BAR = 56
LEAST_HEIGHT = 172
_SYMBOLS = "ostd"
_VALUE_HEIGHT = 18
_OVERHANG = 6
_LARGE_DOT = 14

_Label = tuple[int, str, QRectF]  # a bar's row, its figure, and the place for that


def plotted(chart: Chart) -> list[list[Number | None]]:
    """For each series, each row's number."""
    rows = list(chart.rows)
    return [[row.cells[series.column].number for row in rows] for series in chart.series]


def rows_that_matter(chart: Chart) -> set[int]:
    """Those that the question is about. Empty if it is about them all alike."""
    strong = {place for place, row in enumerate(chart.rows) if row.matters or row.cells[0].strong}
    return strong if len(strong) < len(chart.rows) else set()


def bar_colour(palette: Palette, series: int, *, matters: bool) -> QColor:
    colour = palette.colour(series)
    return colour if matters else palette.wash(colour, palette.pale)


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
        self._mattering = rows_that_matter(chart)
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
        top = self._lay_out_heading(width) + 22
        values = [each for column in self._values for each in column if each]
        lines = max(5, min(6, int((height - top) / 44)))
        self._scale: Scale = (
            log_scale(values, numbers, lines)
            if chart.form == "log_lines"
            else linear_scale(values, numbers, lines, from_zero=chart.form == "bars")
        )
        left = max(text_width(label, SMALL) for _, label in self._scale.ticks) + 10
        self._slot = max(width - left - 2, 1) / len(self._rows)
        labels = [numbers.text(row.cells[0].text) for row in self._rows]
        self._categories = Categories(labels, self._slot, in_order=chart.form != "bars")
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

    def _lay_out_heading(self, width: float) -> float:
        """The legend goes beside the title, or else under it. Returns their height."""
        chart = self._chart
        self._title = wrapped(chart.title, width, TITLE, strong=True)
        names = [each.name for each in chart.series] if len(chart.series) > 1 else []
        needs = [text_width(name, SMALL) + _SWATCH + 6 + _LEGEND_GAP for name in names]
        left, top = width + _LEGEND_GAP - sum(needs) - 2, 0
        if left < text_width(chart.title, TITLE, strong=True) + _LEGEND_GAP:
            left, top = 0, _LINE * len(self._title)
        self._legend = []
        for name, need in zip(names, needs, strict=True):
            if left and left + need - _LEGEND_GAP > width:
                left, top = 0, top + _LINE
            self._legend.append((name, QPointF(left, top)))
            left += need
        return top + _LINE if names else _LINE * len(self._title)

    def prepare_for_export(self) -> None:
        """Tells pyqtgraph that there is no screen, and gives grey bars their hatching."""
        self._view.prepareForPaint()
        for item in self._view.allChildren():
            if isinstance(item, pg.GraphicsItem):
                item.setExportMode(True, {"antialias": True})
        if not self._look.palette.hatched or self._chart.form != "bars":
            return
        for series, row in self._each_bar():
            pen = hatching_pen(self._look.palette, faint=not self._matters(row))
            QGraphicsPathItem(hatching(self._bar_box(series, row), series), self).setPen(pen)

    def _each_bar(self) -> Iterable[tuple[int, int]]:
        return product(range(len(self._values)), range(len(self._rows)))

    def _bar_box(self, series: int, row: int) -> QRectF:
        top, width = self._y(float(self._values[series][row] or 0)), self._bar_width
        left = self._plot.left() + self._middle(series, row) * self._slot - width / 2
        return QRectF(left, top, width, self._y(0) - top).normalized()

    def _colour_of(self, series: int, height: float) -> int:
        """A lone series has its losses in a second colour, as bars on their sides do."""
        return int(height < 0) if len(self._values) == 1 else series

    def _matters(self, row: int) -> bool:
        return row in self._mattering or not self._mattering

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
        heights = {
            row: height
            for row, value in enumerate(self._values[series])
            if value and not math.isnan(height := self._scale.height(float(value)))
        }
        if not heights:
            return []
        across, up = [self._middle(series, row) for row in heights], list(heights.values())
        if self._chart.form == "bars":
            palette, width = self._look.palette, self._bar_width / self._slot
            colours = [
                bar_colour(palette, self._colour_of(series, height), matters=self._matters(row))
                for row, height in heights.items()
            ]
            no_pen = pg.mkPen(None)
            return [pg.BarGraphItem(x=across, height=up, width=width, brushes=colours, pen=no_pen)]
        colour = self._line_palette.colour(series)
        dash = Qt.PenStyle.DashLine if series else Qt.PenStyle.SolidLine
        line = pg.PlotCurveItem(
            across, up, pen=pg.mkPen(colour, width=2, style=dash), antialias=True
        )
        symbol = _SYMBOLS[series % len(_SYMBOLS)]
        sizes = [(_LARGE_DOT if row in self._mattering else 8) - series for row in heights]
        dots = _Dots(across, up, symbol=symbol, size=sizes, pen=None, brush=colour, antialias=True)
        return [line, dots]

    def _y(self, height: float) -> float:
        share = (height - self._scale.bottom) / (self._scale.top - self._scale.bottom)
        return self._plot.bottom() - share * self._plot.height()

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._plot.isNull():
            return
        palette, plot = self._look.palette, self._plot
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.lit_row is not None:
            painter.fillRect(self.row_area(self.lit_row), palette.wash(palette.accent, 0.2))
        painter.setFont(font(SMALL))
        for height, label in self._scale.ticks:
            y = round(self._y(height))
            is_zero = self._scale.bottom < height == 0 and not self._scale.logarithmic
            colour = palette.border if is_zero else palette.rule
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(colour))
            painter.setPen(QColor(palette.muted))
            painter.drawText(QRectF(-8, y - _LINE / 2, plot.left(), _LINE), RIGHT, label)
        self._categories.paint(painter, plot.bottomLeft(), palette, self._mattering)
        painter.setFont(font(SMALL))
        painter.setPen(QColor(palette.muted))
        axis = QRectF(plot.left(), self.height() - _LINE, plot.width(), _LINE)
        draw_line(painter, axis, CENTRE, self._chart.axis_title, palette)
        if self._chart.form == "bars":
            self._paint_values(painter)
        painter.setPen(QColor(palette.ink))
        painter.setFont(font(TITLE, strong=True))
        for number, line in enumerate(self._title):
            draw_line(painter, QRectF(0, number * _LINE, self.width(), _LINE), LEFT, line, palette)
        self._paint_legend(painter)

    def _value_labels(self, rows: Iterable[int], write: Callable[[Number], str]) -> list[_Label]:
        labels = []
        for row, (series, column) in product(rows, enumerate(self._values)):
            if value := column[row]:
                text = write(value)
                width = text_width(text, TINY, strong=row in self._mattering) + 2
                middle = self._plot.left() + self._middle(series, row) * self._slot
                left = min(middle - width / 2, self.width() + _OVERHANG - width)
                top = self._y(max(float(value), 0)) - _VALUE_HEIGHT
                labels.append((row, text, QRectF(left, top, width, _VALUE_HEIGHT)))
        return labels

    def _are_clear(self, labels: list[_Label]) -> bool:
        """Of each other, of the axis, and of every bar."""
        boxes = [box.adjusted(0, 2, 0, -2) for *_, box in labels]
        bars = [self._bar_box(*each) for each in self._each_bar()]
        return not any(
            box.left() < self._plot.left() - _OVERHANG or any(map(box.intersects, others))
            for place, box in enumerate(boxes)
            for others in (boxes[:place], bars)
        )

    def _labels_that_fit(self) -> list[_Label]:
        """Over every bar, or else over those that matter, or else over all with fewer places."""
        numbers, every = self._look.numbers, range(len(self._rows))
        room = self._slot if len(self._values) == 1 else self._bar
        in_full = partial(numbers.span, brief=True)

        def in_short(value: Number) -> str:
            """The axis says that they are percentages."""
            return replace(numbers, places=1).span(value, brief=True).removesuffix("%")

        def fit(labels: list[_Label]) -> bool:
            return all(box.width() <= room for *_, box in labels)

        if fit(labels := self._value_labels(every, in_full)):
            return labels
        if (labels := self._value_labels(self._mattering, in_full)) and self._are_clear(labels):
            return labels
        may_shorten = numbers.notation == "percent" and numbers.places is None
        return labels if may_shorten and fit(labels := self._value_labels(every, in_short)) else []

    def _paint_values(self, painter: QPainter) -> None:
        painter.setPen(QColor(self._look.palette.ink))
        for row, text, box in self._labels_that_fit():
            painter.setFont(font(TINY, strong=row in self._mattering))
            painter.drawText(box, CENTRE | Qt.TextFlag.TextDontClip, text)

    def _paint_legend(self, painter: QPainter) -> None:
        has_bars = self._chart.form == "bars"
        palette = self._look.palette if has_bars else self._line_palette
        painter.setFont(font(SMALL))
        for number, (name, corner) in enumerate(self._legend):
            swatch = QRectF(0, (_LINE - _SWATCH) / 2, _SWATCH, _SWATCH).translated(corner)
            if has_bars:
                paint_swatch(painter, swatch, number, palette)
            else:
                shape = Symbols[_SYMBOLS[number % len(_SYMBOLS)]]
                dot = QTransform.fromScale(_SWATCH, _SWATCH).map(shape).translated(swatch.center())
                painter.fillPath(dot, palette.colour(number))
            painter.setPen(QColor(palette.ink))
            place = QRectF(_SWATCH + 6, 0, self.width(), _LINE).translated(corner)
            draw_line(painter, place, LEFT, name, palette)
