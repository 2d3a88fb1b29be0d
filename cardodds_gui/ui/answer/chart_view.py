"""A Chart on screen, answering to the pointer."""

from collections.abc import Mapping

import pyqtgraph as pg
import shiboken6
from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip, QWidget

from cardodds_gui.drawing.chart import ChartDrawing
from cardodds_gui.drawing.horizontal_bars import HorizontalBars
from cardodds_gui.drawing.plot import Plot
from cardodds_gui.ui.answer.block import PictureView
from cardodds_gui.ui.answer.tooltips import row_tooltip

_USUAL_PLOT = 236
_TALLEST_PLOT = 430
_TALLEST_SPARSE_PLOT = 280
_FEW_BARS = 5


class ChartView(PictureView):
    pointed = Signal(object)  # a row of the table, or None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self._canvas = pg.GraphicsView(self, useOpenGL=False)
        self._canvas.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._canvas.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.picture.raise_()
        self.figure: Plot | HorizontalBars | None = None

    def show_drawing(self, drawing: ChartDrawing) -> None:
        self._drawing, self.chart, look = drawing, drawing.block, drawing.look
        self.picture.setAccessibleName(drawing.description)
        self._canvas.setBackground(look.palette.paper)
        if self.figure is None or type(self.figure) is not drawing.item_type:
            if self.figure:
                shiboken6.delete(self.figure)  # as ChartDrawing does, and for its reason
            self.figure = drawing.item_type(self.chart, look)
            self._canvas.addItem(self.figure)
        self.figure.show_chart(self.chart, look)

    def height_for(self, width: int) -> int:
        least = int(self._drawing.least_height(width))
        return least if self.has_rows else max(least, _USUAL_PLOT)

    def most_height(self, width: int) -> int:
        if self.has_rows:
            return 0
        is_sparse = len(self.chart.rows) * len(self.chart.series) <= _FEW_BARS
        return _TALLEST_SPARSE_PLOT if is_sparse else _TALLEST_PLOT

    @property
    def title(self) -> str:
        return self.chart.table.title or self.chart.title

    @property
    def has_rows(self) -> bool:
        """Whether its bars lie on their sides, and so have a height of their own."""
        return isinstance(self.figure, HorizontalBars)

    def line_up(self, spans: Mapping[int, tuple[int, int]] | None) -> None:
        """With the top and height of each row of the table beside it, if there is one."""
        if isinstance(self.figure, HorizontalBars):
            self.figure.line_up(spans)

    def light(self, row: int | None) -> None:
        if self.figure and self.figure.lit_row != row:
            self.figure.light(row)

    def place(self, area: QRect) -> None:
        super().place(area)
        self._canvas.setGeometry(self.rect())
        if self.figure:
            self.figure.lay_out(self.width(), self.height())

    def _row_under(self, event: QMouseEvent) -> int | None:
        return self.figure.row_at(event.position()) if self.figure else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._row_under(event)
        self.light(place)
        self.pointed.emit(place)
        if place is None:
            self.unsetCursor()
            QToolTip.hideText()
            return
        table = self.chart.table
        row = table.rows[place]
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if row.bar_asks else Qt.CursorShape.ArrowCursor
        )
        columns = [series.column for series in self.chart.series]
        tip = row_tooltip(table, row, columns, self._drawing.look)
        QToolTip.showText(event.globalPosition().toPoint(), tip, self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._row_under(event)
        if event.button() != Qt.MouseButton.LeftButton or place is None:
            return
        if asks := self.chart.table.rows[place].bar_asks:
            self.asked.emit(asks)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.chart, None, event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        self.light(None)
        self.pointed.emit(None)
