"""A Table on screen: its title, its grid and its note."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QWidget

from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.table import TableDrawing
from cardodds_gui.drawing.table_painter import HEADER_HEIGHT, ROW_HEIGHT
from cardodds_gui.odds.english import counted
from cardodds_gui.report import Table
from cardodds_gui.ui.accessibility import announce
from cardodds_gui.ui.answer.block import BlockView
from cardodds_gui.ui.answer.table_grid import TableGrid
from cardodds_gui.ui.widgets.buttons import LinkButton
from cardodds_gui.ui.widgets.labels import Sentence, label

_TITLE_HEIGHT = 22
_GAP = 6
_MOST_ROWS_UNFOLDED = 30
_ROWS_FOLDED = 12
_FOLD_LINE = 26
_ADDING_HINT = "Click rows to add up their chances."


class TitledView(BlockView):
    """A body between a table's title and its note."""

    header_height = HEADER_HEIGHT

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = label(role="title")
        self._title.setParent(self)
        self._note = Sentence("note", self)
        self._note.asked.connect(self.asked)

    def show_titles(self, table: Table, look: Look) -> None:
        self.table = table
        self._title.setText(table.title)
        hint = table.hint if table.adds_up is None else (*table.hint, _ADDING_HINT)
        gap = ("\n",) if table.notes and hint else ()
        self._under = (*table.notes, *gap, *hint)
        self._note.show_text(self._under, look)
        self._note.setVisible(bool(self._under))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self.table, None, event.globalPos())

    @property
    def title(self) -> str:
        return self.table.title

    @property
    def note(self) -> str:
        return self._note.accessibleName()

    def body_height(self, width: int) -> int:
        raise NotImplementedError

    def place_body(self, area: QRect) -> None:
        raise NotImplementedError

    def drop_to_hide_bare_header(self, in_sight: int) -> int:
        """How far down it must go, if that much of it would show a title or a header and no row."""
        above_the_rows = (_TITLE_HEIGHT + _GAP if self.table.title else 0) + self.header_height
        return in_sight if 0 < in_sight < above_the_rows + ROW_HEIGHT - _GAP else 0

    def _margins(self, width: int) -> tuple[int, int]:
        """The room taken above the body and below it."""
        return (
            _TITLE_HEIGHT + _GAP if self.table.title else 0,
            self._note.heightForWidth(width) + _GAP if self._under else 0,
        )

    def height_for(self, width: int) -> int:
        return sum(self._margins(width)) + self.body_height(width)

    def place(self, area: QRect) -> None:
        super().place(area)
        width = self.width()
        above, below = self._margins(width)
        self._title.setGeometry(0, 0, width, max(above - _GAP, 0))
        height = min(self.height() - above - below, self.body_height(width))
        self.place_body(QRect(0, above, width, height))
        self._note.setGeometry(0, above + height + _GAP, width, max(below - _GAP, 0))


class TableView(TitledView):
    """On a page that scrolls it has its full height, and its grid covers just the part in sight."""

    sight_wanted = Signal(int, int)  # for a top and a height within it

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.grid = TableGrid(self)
        self.grid.asked.connect(self.asked)
        self.grid.menu_wanted.connect(lambda row, at: self.menu_wanted.emit(self.table, row, at))
        self.grid.selection_changed.connect(self._selection_changed)
        self.grid.stepped_to.connect(self._follow_keyboard)
        self.may_fold = False  # if it is long, for the sake of what follows it
        self._is_open = False
        self._rows_area = QRect()
        self.fold_button = LinkButton()
        self.fold_button.setParent(self)
        self.fold_button.clicked.connect(self._toggle_fold)
        self._sum = LinkButton()
        self._sum.setParent(self)
        self._sum.setProperty("role", "sum")
        self._sum.clicked.connect(lambda: self.grid.select(set()))

    def _selection_changed(self) -> None:
        self._show_sum()
        announce(
            self.grid, self._sum.accessibleName() if self._sum.isVisible() else "None selected"
        )

    def _show_sum(self) -> None:
        """At the end of the title's line, and in its place if there is no room for both."""
        selected, numbers = self.grid.lines.selected, self.grid.drawing.look.numbers
        self._sum.setVisible(bool(selected))
        if selected:
            chance = self.table.sum_of(selected)
            words = f"{counted(len(selected), 'row')} selected: {numbers.chance(chance)}"
            self._sum.setText(f"{words}  ×")
            self._sum.setAccessibleName(words)
            self._sum.setToolTip(f"{numbers.in_full(chance)}\nClick to clear the selection")
            width = min(self._sum.sizeHint().width(), self.width())
            self._sum.setGeometry(self.width() - width, 0, width, _TITLE_HEIGHT + 2)
        self._title.setVisible(not selected or self._title.sizeHint().width() < self._sum.x())

    def show_drawing(self, drawing: TableDrawing) -> None:
        self._is_open &= drawing.block.columns == self.grid.lines.table.columns
        self.show_titles(drawing.block, drawing.look)
        self.grid.setAccessibleName(f"Table: {self.table.title or self.table.columns[0].title}")
        self.grid.setAccessibleDescription(self.note)
        self.grid.show_table(drawing.columns)

    def tab_stops(self) -> list[QWidget]:
        return [self.grid, self.fold_button, *([self._note] if self._note.has_link else [])]

    @property
    def _folds(self) -> bool:
        return self.may_fold and len(self.table.rows) > _MOST_ROWS_UNFOLDED

    @property
    def _lines_shown(self) -> int:
        return _ROWS_FOLDED if self._folds and not self._is_open else self.grid.lines.rowCount()

    def _toggle_fold(self) -> None:
        self._is_open = not self._is_open
        self.resized.emit()
        if not self._is_open:
            self.sight_wanted.emit(0, self.height())

    def _follow_keyboard(self, line: int) -> None:
        if self.grid.scrolls:
            return
        if line >= self._lines_shown:
            self._toggle_fold()
        top, height = self.grid.span_of(line)
        # With room above it for the header, which stays in sight.
        self.sight_wanted.emit(self._rows_area.top() + top - HEADER_HEIGHT, HEADER_HEIGHT + height)

    def row_spans(self, rows: int) -> dict[int, tuple[int, int]]:
        """The top and height of the Table's first rows, wherever sorting has put them."""
        lines = {place: self.grid.lines.line_of(place) for place in range(rows)}
        spans = {
            at: self.grid.span_of(line) for at, line in lines.items() if line < self._lines_shown
        }
        return {at: (self._rows_area.top() + top, height) for at, (top, height) in spans.items()}

    def body_height(self, width: int) -> int:
        return self.grid.height_for(width, self._lines_shown) + _FOLD_LINE * self._folds

    def place_body(self, area: QRect) -> None:
        self._rows_area = area.adjusted(0, 0, 0, -_FOLD_LINE * self._folds)
        button = self.fold_button
        button.setVisible(self._folds)
        if self._folds:
            rows = self.grid.drawing.look.numbers.count(len(self.table.rows))
            button.setText("Show fewer rows" if self._is_open else f"Show all {rows} rows")
            top = self._rows_area.bottom() + 3
            button.setGeometry(3, top, button.sizeHint().width(), _FOLD_LINE - 3)
        if self.grid.scrolls:
            self.grid.setGeometry(self._rows_area)
            self.grid.reveal_chosen()
        self._show_sum()

    def show_span(self, top: int, height: int) -> None:
        """Follows `place`, and every scroll of the page, with the part that is now in sight."""
        if self.grid.scrolls:
            return
        area = self._rows_area
        # The header stays until only one row is left under it.
        down = max(0, min(top - area.top(), area.height() - HEADER_HEIGHT - ROW_HEIGHT))
        height = min(height, area.height() - down)
        self.grid.setGeometry(0, area.top() + down, area.width(), height)
        self.grid.verticalScrollBar().setValue(down)
