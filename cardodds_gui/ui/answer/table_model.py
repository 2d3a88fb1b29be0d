"""A Table as Qt's item views and screen readers see it, in the order that the user chose."""

import time
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.questions.sorting import sort_in_steps
from cardodds_gui.report import Row, Table

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_SECONDS_PER_SLICE = 0.02


def _names_of_rows(table: Table) -> list[object]:
    """A selection lasts while these do, so its sum follows a change of what is known."""
    if table.adds_up is None:
        return []
    labels = [place for place, column in enumerate(table.columns) if column.holds == "label"]
    return [table.title, *([row.cells[place].text for place in labels] for row in table.rows)]


class TableModel(QAbstractTableModel):
    sort_progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table = Table("", (), ())
        self.selected = frozenset[int]()  # places in the Table
        self.sorted_by: tuple[int, bool] | None = None
        self._numbers = NumberStyle()
        self._styles: Sequence[NumberStyle] = ()
        self._order: Sequence[int] = ()
        self.share_sorted: float | None = None  # while a long sort is under way
        self._sorting: Iterator[float] = iter(())
        self._slices = QTimer(self)
        self._slices.timeout.connect(self._sort_some_more)

    def show_table(self, table: Table, numbers: NumberStyle, styles: Sequence[NumberStyle]) -> None:
        """There is one of the `styles` for each column."""
        same_columns = table.columns == self.table.columns
        self._numbers, self._styles = numbers, styles
        if table is not self.table:
            self.beginResetModel()
            if self.selected and _names_of_rows(table) != _names_of_rows(self.table):
                self.selected = frozenset()
            self.table = table
            self._order = range(len(table.rows))
            self._row = lru_cache(maxsize=256)(table.rows.__getitem__)
            self.endResetModel()
            self.sort_by(self.sorted_by if same_columns else None)

    def row(self, line: int) -> Row:
        """The row on this line. The total is always last."""
        if line == len(self._order) and self.table.total:
            return self.table.total
        row = self._row(self._order[line])
        assert isinstance(row, Row)
        return row

    def place_of(self, line: int) -> int | None:
        """Where this line's row is in the Table."""
        return self._order[line] if 0 <= line < len(self._order) else None

    def places_of(self, lines: Iterable[int]) -> set[int]:
        return {self._order[line] for line in lines}

    def line_of(self, place: int) -> int:
        return self._order.index(place)

    def sort_by(self, choice: tuple[int, bool] | None) -> None:
        """A column and whether it falls, or None for the Table's own order."""
        self.sorted_by = choice
        self._sorting = self._sort()
        self._slices.start()
        self._sort_some_more()

    def _sort(self) -> Iterator[float]:
        rows = self.table.rows
        order: Sequence[int] = range(len(rows))
        if self.sorted_by:
            column, falling = self.sorted_by
            order = array("L")
            yield from sort_in_steps(
                len(rows),
                lambda place: rows[place].cells[column].sort_key,
                order,
                reverse=falling,
            )
        if order != self._order:
            self.beginResetModel()
            self._order = order
            self.endResetModel()

    def _sort_some_more(self) -> None:
        deadline = time.monotonic() + _SECONDS_PER_SLICE
        self.share_sorted = next(
            (done for done in self._sorting if time.monotonic() > deadline), None
        )
        if self.share_sorted is None:
            self._slices.stop()
        self.sort_progressed.emit()

    def rowCount(self, parent: Index = _TOP) -> int:
        if parent.isValid():
            return 0
        return len(self._order) + 1 if self.table.total else len(self._order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and index.column() == 0:
            note = self._numbers.text(self.row(index.row()).note)
            return f"Selected. {note}" if self.place_of(index.row()) in self.selected else note
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        cell = self.row(index.row()).cells[index.column()]
        return self._styles[index.column()].text(cell.text, brief=True)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if orientation == Qt.Orientation.Vertical:
            # Unseen, but a reader names the row by it on moving up or down a column.
            is_heard = role == Qt.ItemDataRole.AccessibleTextRole
            return self.data(self.index(section, 0)) if is_heard else None
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self.table.columns[section].title if section < len(self.table.columns) else None
