"""The rows and columns of a Table on screen."""

import math
from collections.abc import Set
from itertools import accumulate, pairwise

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QToolTip, QWidget

from cardodds_gui.drawing.table import ROWS_MEASURED_FIRST
from cardodds_gui.drawing.table_painter import HEADER_HEIGHT, ROW_HEIGHT, TablePainter
from cardodds_gui.report import Chance
from cardodds_gui.ui.accessibility import announce, name_current_cell
from cardodds_gui.ui.answer.table_model import TableModel
from cardodds_gui.ui.answer.tooltips import row_tooltip
from cardodds_gui.ui.widgets.focus import takes_escape

_ROWS_SEARCHED = 31
_LEAST_SCALE_IN_FULL = 0.88  # any smaller, and it is better to cut tiny numbers short
_LEAST_SCALE = 0.76
SCROLL_BAR = 10
PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class _Header(QHeaderView):
    def __init__(self, grid: "TableGrid") -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)
        self._grid = grid
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.setToolTip("Click to sort (or press S in the table)")

    def sizeHint(self) -> QSize:
        return QSize(0, HEADER_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing = self._grid.drawing
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(drawing.look.palette.paper))
            scale = self._grid.scale
            painter.scale(scale, scale)
            top = HEADER_HEIGHT / scale - HEADER_HEIGHT
            drawing.paint_header(painter, -self.offset() / scale, top, self._grid.lines.sorted_by)


class TableGrid(QTableView):
    """Paints whole rows itself: a delegate would wait on the worker for the GIL at every cell."""

    pointed = Signal(object)  # a row's place in the Table, or None
    asked = Signal(object)
    selection_changed = Signal()
    reordered = Signal()
    stepped_to = Signal(int)  # a line, by the keyboard
    menu_wanted = Signal(object, QPoint)  # with the row's place, if it has an illustration

    drawing: TablePainter

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines = TableModel(self)
        self.lit_line: int | None = None
        self.scale = 1.0  # under 1 where the last column would not otherwise fit
        self.scrolls = True  # or else the page does, and moves this as a window over the rows
        self._last_selected: int | None = None  # a line, from which Shift selects a run
        self.setHorizontalHeader(_Header(self))
        self.setModel(self.lines)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Never painted, but without it a reader ends each cell with "not selected".
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().sectionClicked.connect(self._sort)
        self.verticalScrollBar().valueChanged.connect(self._widen_for_visible_rows)
        self.lines.sort_progressed.connect(self.viewport().update)
        self.lines.modelReset.connect(self._after_reordering)

    def show_table(self, drawing: TablePainter) -> None:
        """Keeps the user's place if the rows are as many as before, as after a click on one."""
        self.drawing = self._in_full = drawing
        self._short: TablePainter | None = None
        table = drawing.table
        line, column = self.currentIndex().row(), self.currentIndex().column()
        same_rows = len(table.rows) == len(self.lines.table.rows)
        scrolled = self.verticalScrollBar().value() if same_rows else 0
        # Places in the Table, where None is the total's.
        self._measured: set[int | None] = {*range(ROWS_MEASURED_FIRST), None}
        self.lines.show_table(table, drawing.look.numbers, drawing.styles)
        self._fit()
        if self.hasFocus():
            place = (max(line, 0), max(column, 0)) if same_rows else (0, 0)
            self.setCurrentIndex(self.lines.index(*place))
        self.verticalScrollBar().setValue(scrolled)
        self._widen_for_visible_rows()

    def reveal_chosen(self) -> None:
        """Scrolls to the row that the question is about, unless the user is browsing."""
        if self.hasFocus() or not self.scrolls:
            return
        lines = range(min(self.lines.rowCount(), _ROWS_SEARCHED))
        chosen = [line for line in lines if self.lines.row(line).cells[0].strong]
        for line in chosen[-1:] + chosen[:1]:
            self.scrollTo(self.lines.index(line, max(self.columnAt(0), 0)))

    def set_scrolls(self, scrolls: bool) -> None:
        if scrolls != self.scrolls:
            self.scrolls, policy = scrolls, Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(
                policy.ScrollBarAsNeeded if scrolls else policy.ScrollBarAlwaysOff
            )
            self._fit()

    def span_of(self, line: int) -> tuple[int, int]:
        """Its top, from that of the header, and its height."""
        return HEADER_HEIGHT + self.verticalHeader().sectionPosition(line), self.rowHeight(line)

    def scrollTo(
        self,
        index: QModelIndex | QPersistentModelIndex,
        hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible,
    ) -> None:
        down = self.verticalScrollBar().value()
        super().scrollTo(index, hint)
        if not self.scrolls:
            self.verticalScrollBar().setValue(down)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.scrolls or abs(event.angleDelta().x()) > abs(event.angleDelta().y()):
            super().wheelEvent(event)
        else:
            event.ignore()

    def height_for(self, width: int, most_rows: int) -> int:
        drawing, fitted = self.drawing, self.drawing.fitted_to
        scale = self._fit_columns(width)
        rows = sum(self._wrapped_heights()[:most_rows]) or ROW_HEIGHT * most_rows
        overflows = sum(self.drawing.widths) > math.ceil(width / scale)
        self.drawing = drawing
        drawing.fit(fitted)
        return HEADER_HEIGHT + rows + (SCROLL_BAR if overflows else 0)

    def light(self, place: int | None) -> None:
        """For a row pointed at in the chart."""
        line = None if place is None else self.lines.line_of(place)
        if line != self.lit_line:
            self.lit_line = line
            if line is not None and self.scrolls:
                self.scrollTo(self.lines.index(line, max(self.columnAt(0), 0)))
            self.viewport().update()

    def _wrapped_heights(self) -> list[int]:
        lines = range(self.lines.rowCount() if self.drawing.wraps else 0)
        return [self.drawing.row_height(self.lines.row(line)) for line in lines]

    def _fit_columns(self, width: int) -> float:
        """Returns the scale to paint them at. Type that is too small is worse than scrolling."""
        self.drawing = self._in_full
        if width < _LEAST_SCALE_IN_FULL * self._in_full.least_width:
            self.drawing = self._shortened()
        scale = width / max(self.drawing.least_width, width, 1)
        scale = scale if scale >= _LEAST_SCALE else 1.0
        self.drawing.fit(int(width / scale))
        return scale

    def _shortened(self) -> TablePainter:
        if self._short is None:
            table = self._in_full.table
            self._short = TablePainter(table, self._in_full.look, short=True)
            places = (at for at in self._measured if at is not None and at < len(table.rows))
            self._short.measure([*(table.rows[at] for at in places), *filter(None, [table.total])])
        return self._short

    def _fit(self) -> None:
        self.scale = self._fit_columns(self.width())
        heights = self._wrapped_heights()
        needs = HEADER_HEIGHT + (sum(heights) or ROW_HEIGHT * self.lines.rowCount())
        if self.scrolls and needs > self.height():
            self.scale = self._fit_columns(self.width() - SCROLL_BAR)
            heights = self._wrapped_heights()
        edges = (int(edge * self.scale) for edge in accumulate(self.drawing.widths, initial=0))
        for column, (left, right) in enumerate(pairwise(edges)):
            self.setColumnWidth(column, right - left)
        for line, height in enumerate(heights):
            self.setRowHeight(line, height)
        self.updateGeometries()
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def _visible_lines(self) -> range:
        last = self.rowAt(self.viewport().height())
        return range(max(self.rowAt(0), 0), last + 1 if last >= 0 else self.lines.rowCount())

    def _measure_visible_rows(self) -> bool:
        """Returns whether any column grew."""
        lines = {self.lines.place_of(line): line for line in self._visible_lines()}
        new = lines.keys() - self._measured
        self._measured |= new
        rows = [self.lines.row(lines[place]) for place in new]
        grown = [painter.measure(rows) for painter in (self._in_full, self._short) if painter]
        return any(grown)

    def _widen_for_visible_rows(self) -> None:
        if self._measure_visible_rows():
            self._fit()

    def _after_reordering(self) -> None:
        self.lit_line = self._last_selected = None
        if self.lines.sorted_by or self.drawing.wraps:
            self._measure_visible_rows()
            self._fit()
        self.reordered.emit()

    def _sort(self, column: int) -> None:
        """Falling, then rising, then back to the Table's own order."""
        after = {(column, True): (column, False), (column, False): None}
        current = self.currentIndex()
        self.lines.sort_by(after.get(self.lines.sorted_by or (-1, True), (column, True)))
        self.setCurrentIndex(self.lines.index(current.row(), current.column()))
        self.horizontalHeader().viewport().update()
        if self.lines.sorted_by:
            way = "falling" if self.lines.sorted_by[1] else "rising"
            announce(self, f"Sorted by {self.lines.table.columns[column].title}, {way}")
        else:
            announce(self, "Back in the table’s own order")

    def _point_at(self, line: int | None) -> None:
        if line != self.lit_line:
            self.lit_line = line
            self.pointed.emit(None if line is None else self.lines.place_of(line))
            self.viewport().update()

    def _question_at(self, index: QModelIndex) -> object:
        if not index.isValid():
            return None
        row = self.lines.row(index.row())
        return row.cells[index.column()].asks or row.asks

    def _can_select(self, index: QModelIndex) -> bool:
        return self.lines.table.adds_up is not None and self.lines.place_of(index.row()) is not None

    def _press(self, index: QModelIndex, keys: Qt.KeyboardModifier) -> None:
        if question := self._question_at(index):
            self.asked.emit(question)
        elif self._can_select(index):
            line, start = index.row(), self._last_selected
            if keys & Qt.KeyboardModifier.ShiftModifier and start is not None:
                run = range(min(line, start), max(line, start) + 1)
                self.select(self.lines.selected | self.lines.places_of(run))
            else:
                self.select(self.lines.selected ^ self.lines.places_of([line]))
            self._last_selected = line

    def select(self, places: Set[int]) -> None:
        """Those rows' chances are added up."""
        self.lines.selected, self._last_selected = frozenset(places), None
        self.viewport().update()
        self.selection_changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.scale
        left = -self.horizontalOffset() / scale
        with QPainter(self.viewport()) as painter:
            if self.lines.share_sorted is not None:
                painter.setPen(QColor(self.drawing.look.palette.muted))
                waiting = f"Sorting… {self.lines.share_sorted:.0%}"
                painter.drawText(
                    0, 0, self.width(), 3 * ROW_HEIGHT, Qt.AlignmentFlag.AlignCenter, waiting
                )
                return
            painter.save()
            painter.scale(scale, scale)
            for line in self._visible_lines():
                top, height = self.rowViewportPosition(line) / scale, self.rowHeight(line) / scale
                lit = line == self.lit_line
                self.drawing.paint_row(painter, self.lines.row(line), left, top, height, lit)
                if self.lines.place_of(line) in self.lines.selected:
                    self.drawing.paint_selection(painter, left, top, height)
            painter.restore()
            if self.hasFocus():
                painter.setPen(QColor(self.drawing.look.palette.accent))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self._widen_for_visible_rows()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self._point_at(index.row() if index.isValid() else None)
        clickable = self._question_at(index) or self._can_select(index)
        shape = Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        index = self.indexAt(event.pos())
        if index.isValid():
            row = self.lines.row(index.row())
            chances = [at for at, cell in enumerate(row.cells) if isinstance(cell.number, Chance)]
            column = index.column()
            columns = [column] if column in chances else [*chances[:1], column]
            tip = row_tooltip(self.lines.table, row, columns, self.drawing.look)
            QToolTip.showText(event.globalPos(), tip, self.viewport(), self.visualRect(index))
        return True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._press(self.indexAt(event.position().toPoint()), event.modifiers())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self.lines.selected and takes_escape(event):
            self.select(set())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self._press(self.currentIndex(), event.modifiers())
        elif event.text().lower() == "s":
            self._sort(max(self.currentIndex().column(), 0))
        else:
            super().keyPressEvent(event)
            if event.isAccepted() and self.currentIndex().isValid():
                self.stepped_to.emit(self.currentIndex().row())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        line = self.currentIndex().row() if by_key else self.rowAt(event.pos().y())
        place = self.lines.place_of(line)
        is_illustrated = place is not None and self.lines.row(line).illustration
        self.menu_wanted.emit(place if is_illustrated else None, event.globalPos())

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt's own would format every row of a huge table while the window waited."""

    def currentChanged(
        self,
        current: QModelIndex | QPersistentModelIndex,
        previous: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() and current.isValid():
            self._point_at(current.row())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        name_current_cell(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at(None)
