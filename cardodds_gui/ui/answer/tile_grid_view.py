"""A TileGrid on screen, answering to the pointer and the arrow keys."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QListView, QScrollArea, QToolTip, QWidget

from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.tile_grid import TileGridDrawing
from cardodds_gui.drawing.tile_painter import Place, TilePainter
from cardodds_gui.report import Tile
from cardodds_gui.ui.accessibility import name_current_cell
from cardodds_gui.ui.answer.table_grid import PRESS_KEYS
from cardodds_gui.ui.answer.table_model import Index
from cardodds_gui.ui.answer.table_view import TitledView
from cardodds_gui.ui.answer.tile_model import TileModel
from cardodds_gui.ui.answer.tooltips import tooltip

_STEPS: dict[int, Place] = {
    Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0),
}  # fmt: skip


class Tiles(QListView):
    """An item view for the sake of screen readers. It places and paints the cells itself."""

    asked = Signal(object)

    drawing: TilePainter

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._cells = TileModel(self)
        self.setModel(self._cells)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lit: Place | None = None
        self._keyed: Place = (0, 1)  # where the keyboard last was

    def show_tiles(self, tiles: TilePainter, look: Look) -> None:
        self.drawing, self._look = tiles, look
        self._tiles = QPixmap()  # painted once, and not at every move of the pointer
        rows = self.drawing.rows
        if self.lit and (self.lit[0] >= len(rows) or self.lit[1] >= len(rows[0])):
            self.lit = None
        self._cells.show_grid(tiles.grid, look.numbers)
        if self.hasFocus():
            self._make_current(*self._keyed)
        self.viewport().update()

    def visualRect(self, index: Index) -> QRect:
        if not index.isValid():
            return QRect()
        return self.drawing.box(self._cells.place_of(index)).toRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        place = self.drawing.place_at(QPointF(point))
        return self._cells.index_of(place) if place else QModelIndex()

    def _light(self, place: Place | None) -> None:
        if place == self.lit:
            return
        self.lit = place
        self.viewport().update()
        tile = self.drawing.rows[place[0]][place[1]] if place else None
        shape = Qt.CursorShape
        self.setCursor(shape.PointingHandCursor if tile and tile.asks else shape.ArrowCursor)
        if not place or not isinstance(tile, Tile) or not tile.tip:
            QToolTip.hideText()
            return
        name, *lines = map(self._look.numbers.text, tile.tip)
        corner = self.mapToGlobal(self.drawing.box(place).bottomRight().toPoint())
        QToolTip.showText(corner, tooltip(name, lines, "", self._look), self)

    def _press(self) -> None:
        if self.lit and (question := self.drawing.rows[self.lit[0]][self.lit[1]].asks):
            QToolTip.hideText()
            self.asked.emit(question)

    def _make_current(self, row: int, column: int) -> None:
        rows = self.drawing.rows
        self._keyed = row % len(rows), (column - 1) % (len(rows[0]) - 1) + 1
        self.setCurrentIndex(self._cells.index_of(self._keyed))

    def _move_to(self, row: int, column: int) -> None:
        self._make_current(row, column)
        place, page = self._keyed, self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if isinstance(page, QScrollArea) and (sheet := page.widget()):
            middle = self.mapTo(sheet, self.drawing.box(place).center().toPoint())
            page.ensureVisible(middle.x(), middle.y())
        self._light(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.devicePixelRatioF()
        if self._tiles.size() != self.size() * scale:
            self._tiles = QPixmap(self.size() * scale)
            self._tiles.setDevicePixelRatio(scale)
            self._tiles.fill(self._look.palette.paper)
            with QPainter(self._tiles) as painter:
                self.drawing.paint_tiles(painter)
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._tiles)
            self.drawing.paint_labels(painter, self.lit)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._light(self.drawing.place_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Not Qt's, which would move the keyboard's place."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it is the page that scrolls

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._light(self.drawing.place_at(event.position()))
            self._press()

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._move_to(*(self.lit or self._keyed))
        name_current_cell(self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            (row, column), (down, across) = self.lit or self._keyed, _STEPS[event.key()]
            self._move_to(row + down, column + across)
        elif event.key() in PRESS_KEYS:
            self._press()
        else:
            event.ignore()


class TileGridView(TitledView):
    header_height = 42  # a part's title, and its columns'

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles = Tiles(self)
        self.tiles.asked.connect(self.asked)

    def show_drawing(self, drawing: TileGridDrawing) -> None:
        self.show_titles(drawing.block.table, drawing.look)
        self.tiles.setAccessibleName(f"Chart: {self.table.title}")
        self.tiles.setAccessibleDescription(self.note)
        self.tiles.show_tiles(drawing.tiles, drawing.look)

    def tab_stops(self) -> list[QWidget]:
        return [self.tiles]

    def body_height(self, width: int) -> int:
        return int(self.tiles.drawing.fit(width))

    def place_body(self, area: QRect) -> None:
        self.tiles.setGeometry(area)
