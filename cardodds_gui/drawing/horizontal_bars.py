"""A Chart of one series as bars on their sides, for rows with long names."""

from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cardodds_gui.drawing.look import SMALL, TITLE, Look, font, text_width
from cardodds_gui.drawing.plot import LEAST_HEIGHT, plotted
from cardodds_gui.drawing.swatches import paint_swatch
from cardodds_gui.report import Chart

_TITLE = 28
_ROW = 21
_GAP = 6
_GAIN, _LOSS = 0, 1  # series, for their colours
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class HorizontalBars(pg.GraphicsWidget):  # type: ignore[misc]
    """Stands in for a Plot. Gains go right and losses left, each with its figure."""

    def __init__(self, chart: Chart, look: Look) -> None:
        super().__init__()
        self.show_chart(chart, look)

    @staticmethod
    def good_width(chart: Chart) -> float:
        return 470

    @staticmethod
    def least_height(chart: Chart) -> float:
        return max(LEAST_HEIGHT, _TITLE + _ROW * len(chart.rows))

    @classmethod
    def good_height(cls, chart: Chart, width: float) -> float:
        return cls.least_height(chart)

    def show_chart(self, chart: Chart, look: Look) -> None:
        self._chart, self._look = chart, look
        self._names = [look.numbers.text(row.cells[0].text) for row in chart.rows]
        self._values = plotted(chart)[0]
        self.lit_row: int | None = None

    def light(self, row: int | None) -> None:
        self.lit_row = row
        self.update()

    @property
    def _slot(self) -> float:
        return min((float(self.height()) - _TITLE) / len(self._names), 1.6 * _ROW)

    def row_at(self, point: QPointF) -> int | None:
        row = int((point.y() - _TITLE) // self._slot)
        return row if 0 <= row < len(self._names) else None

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
        for row, (name, size, figure) in enumerate(zip(self._names, sizes, figures, strict=True)):
            line = QRectF(0, _TITLE + row * self._slot, self.width(), self._slot)
            if row == self.lit_row:
                painter.fillRect(line, palette.wash(palette.accent, 0.2))
            bar = QRectF(zero, line.center().y() - 7, size * scale, 14).normalized()
            paint_swatch(painter, bar, _LOSS if size < 0 else _GAIN, palette, corner=0)
            painter.setPen(QColor(palette.ink))
            painter.drawText(QRectF(0, line.top(), left - 2 * _GAP, self._slot), _RIGHT, name)
            painter.drawText(line.adjusted(bar.right() + _GAP, 0, 40, 0), _LEFT, figure)
        painter.fillRect(QRectF(zero, _TITLE, 1, self._slot * len(sizes)), QColor(palette.muted))
        painter.setFont(font(TITLE, strong=True))
        painter.drawText(QRectF(0, 0, self.width(), 22), _LEFT, self._chart.title)
