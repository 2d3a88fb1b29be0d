"""A Report's blocks, arranged for the room that there is."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame, QScrollArea, QWidget

from cardodds_gui.drawing.arrangement import in_bands
from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.drawing.table_painter import ROW_HEIGHT
from cardodds_gui.report import Block, CardTable, Chart, Facts, Paragraph, Table, TileGrid
from cardodds_gui.ui.accessibility import after_focus_moves, describe_quietly
from cardodds_gui.ui.answer import contents
from cardodds_gui.ui.answer.block import BlockView, PaintedView
from cardodds_gui.ui.answer.card_table_view import CardTableView
from cardodds_gui.ui.answer.chart_view import ChartView
from cardodds_gui.ui.answer.heights import GAP, Band, share_height, spare_room
from cardodds_gui.ui.answer.table_grid import SCROLL_BAR
from cardodds_gui.ui.answer.table_view import TableView, TitledView
from cardodds_gui.ui.answer.text_blocks import FactsView, ParagraphView
from cardodds_gui.ui.answer.tile_grid_view import TileGridView
from cardodds_gui.ui.widgets.labels import Sentence, mark
from cardodds_gui.ui.widgets.picture import Picture

MARGIN = 24
_ROOM_TO_BREATHE = 24
_NEARLY = 0.8
_WIDEST_STACK = 1100
_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
# The blocks that take clicks. Any other is simply painted.
_VIEWS: dict[type[Block], type[BlockView]] = {
    Paragraph: ParagraphView,
    Facts: FactsView,
    Chart: ChartView,
    Table: TableView,
    TileGrid: TileGridView,
    CardTable: CardTableView,
}


class Page(QScrollArea):
    asked = Signal(object)
    menu_wanted = Signal(object, object, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.views: list[BlockView] = []
        self._drawings: list[BlockDrawing[Block]] = []
        self._spare: list[BlockView] = []  # kept, since making one takes longer than filling it
        self._description = ""
        self._bands: list[Band] = []
        self._arranged_for = QSize()
        self._awaits_blocks = False
        self._sheet = QWidget()
        self.contents = contents.Contents(self)
        self.contents.chosen.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self._follow_scroll)
        self.verticalScrollBar().setSingleStep(ROW_HEIGHT)
        self.setWidget(self._sheet)
        self.setObjectName("page")
        self.setAccessibleName("Answer")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def expect_blocks(self) -> None:
        """Until they come, a change of size does not arrange the old ones."""
        self._awaits_blocks = True

    def show_blocks(self, blocks: tuple[Block, ...], look: Look) -> None:
        self._awaits_blocks = False
        drawings = (drawing_of(block, look) for block in blocks)
        self._drawings = [drawing for drawing in drawings if drawing.on_screen]
        kinds = [_VIEWS.get(type(drawing.block), PaintedView) for drawing in self._drawings]
        if kinds[:2] != list(map(type, self.views[:2])):
            self.verticalScrollBar().setValue(0)
        spare, self.views, self._bands = self.views + self._spare, [], []
        for drawing, kind in zip(self._drawings, kinds, strict=True):
            view = next((view for view in spare if isinstance(view, kind)), None)
            if view:
                spare.remove(view)
            view = view or self._new_view(kind)
            view.show_drawing(drawing)
            self.views.append(view)
        for view in spare:
            if (focus := self.focusWidget()) and focus.hasFocus() and view.isAncestorOf(focus):
                self._sheet.setFocus()  # or the keyboard would jump out of the answer
            view.hide()
        self._spare = spare
        self._arrange()
        for view in self.views:
            view.show()
        stops = [stop for view in self.views for stop in view.tab_stops()]
        for earlier, later in pairwise([self, *stops, *self.contents.tab_stops()]):
            self.setTabOrder(earlier, later)

    def in_sight(self, kind: type[Chart | Table]) -> list[Chart | Table]:
        """The charts or the tables that are as much in sight as any is. None, if none is at all."""
        window = self.viewport().rect().translated(0, self.verticalScrollBar().value())
        shares: list[tuple[float, Chart | Table]] = []
        for view in self.views:
            if isinstance(view, ChartView if kind is Chart else TitledView):
                share = (view.geometry() & window).height() / min(view.height(), window.height())
                shares.append((share, view.chart if isinstance(view, ChartView) else view.table))
        most = max((share for share, _ in shares), default=0)
        return [block for share, block in shares if share and share >= _NEARLY * most]

    def describe(self, words: str) -> None:
        self._description = words
        describe_quietly(self, words)

    @property
    def shows_focus(self) -> bool:
        """Whether the keyboard's place is marked, on the page or in it."""
        match QApplication.focusWidget():
            case Page() as page:
                return page is self and bool(self.property("framed"))
            case Picture() as picture:
                return picture.ringed
            case Sentence() as sentence:
                return sentence.hasSelectedText()
            case other:  # only the keyboard brings the focus to a grid
                return isinstance(other, QAbstractItemView)

    def set_framed(self, framed: bool) -> None:
        """The frame is only for someone who is finding their way by the keyboard."""
        mark(self, "framed", framed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in _COMING_BACK:
            self.set_framed(event.reason() != Qt.FocusReason.MouseFocusReason)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        after_focus_moves(self, lambda: self.describe(self._description))

    def _new_view(self, kind: type[BlockView]) -> BlockView:
        view = kind(self._sheet)
        view.asked.connect(self.asked)
        view.resized.connect(self._arrange)
        view.menu_wanted.connect(self.menu_wanted)
        if isinstance(view, ChartView):
            view.pointed.connect(lambda row: self._light_rows(view.chart.table, row))
        if isinstance(view, TableView):
            view.grid.pointed.connect(lambda row: self._light_bars(view.table, row))
            view.grid.reordered.connect(self._line_up)
            view.sight_wanted.connect(lambda top, height: self._reveal(view.y() + top, height))
        return view

    def _light_rows(self, table: Table, row: int | None) -> None:
        for view in self.views:
            if isinstance(view, TableView) and view.table is table:
                view.grid.light(row)

    def _light_bars(self, table: Table, row: int | None) -> None:
        for view in self.views:
            if isinstance(view, ChartView) and view.chart.table is table:
                view.light(row)

    def _in_bands(self, width: int, *, pair_tables: bool) -> list[Band]:
        bands = []
        arranged = in_bands(self._drawings, width, pair_tables=pair_tables, scroll_bar=SCROLL_BAR)
        for slots in arranged:
            views = [self.views[slot.place] for slot in slots]
            for view in views:
                if isinstance(view, TableView):
                    view.may_fold = slots is not arranged[-1]
            height = max(self.views[slot.place].height_for(int(slot.width)) for slot in slots)
            bands.append(Band(views, slots, height))
        return bands

    def _best_bands(self, width: int, room: int) -> list[Band]:
        # Bars on their sides read across to their rows, and cards can use all of the height.
        always_pairs = width > _WIDEST_STACK or any(
            isinstance(view, CardTableView) or (isinstance(view, ChartView) and view.has_rows)
            for view in self.views
        )
        if not always_pairs:
            bands = self._in_bands(width, pair_tables=False)
            if spare_room(bands, room) >= _ROOM_TO_BREATHE:
                return bands
        return self._in_bands(width, pair_tables=True)

    def _arrange(self) -> None:
        # The scroll bar lies in the margin, so that its coming and going moves nothing.
        width, room = self.width() - 2 * MARGIN, self.height() - GAP // 2 - 2
        self._arranged_for = self.size()
        bands = self._bands = self._best_bands(width, room)
        if not bands:
            self._sheet.resize(0, 0)
            self._show_contents({})
            return
        parts = contents.parts_to_list(bands, room)
        share_height(bands, room - contents.HEIGHT * bool(parts))
        self._show_contents({name: band.top for name, band in parts.items()})
        for band in bands:
            if band.table:
                band.table.grid.set_scrolls(band.scrolls)
            for view, slot in zip(band.views, band.slots, strict=True):
                left, height = MARGIN + int(slot.left), band.height_of(view)
                view.place(QRect(left, band.top, int(slot.width), height))
        bottom = bands[-1].top + bands[-1].height
        self._sheet.resize(self.width() - MARGIN // 2, bottom + GAP // 2)
        self._line_up()
        self._follow_scroll()

    def _show_contents(self, parts: dict[str, int]) -> None:
        height = contents.HEIGHT if parts else 0
        if self.viewportMargins().bottom() != height:
            self.setViewportMargins(0, 0, 0, height)
        top = self.height() - contents.HEIGHT - 1
        self.contents.setGeometry(MARGIN, top, self.width() - 2 * MARGIN, contents.HEIGHT)
        self.contents.show_parts(parts)

    def _line_up(self) -> None:
        for band in self._bands:
            if chart := band.chart:
                table = band.table if band.lines_up else None
                chart.line_up(table.row_spans(len(chart.chart.rows)) if table else None)

    def _follow_scroll(self) -> None:
        """A long table keeps its header in sight, and the chart beside it too."""
        top = self.verticalScrollBar().value()
        for band in self._bands:
            if band.table:
                band.table.show_span(top - band.top, self.viewport().height())
            if plot := band.plot:
                lowest = band.top + band.height - plot.height()
                plot.move(plot.x(), max(band.top, min(top, lowest)))

    def _reveal(self, top: int, height: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(min(top, max(bar.value(), top + height - self.viewport().height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_resized = self._arranged_for != self.size()  # and not just the viewport within it
        if is_resized and not self._awaits_blocks:
            self._arrange()
