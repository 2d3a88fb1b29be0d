"""A file's boards as a list, which reads each row only when it is shown."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from cardodds_gui.drawing.look import DARK, LIGHT, SMALL, font
from cardodds_gui.drawing.typesetting import LEFT, draw_line
from cardodds_gui.odds.bridge.records.board import SEAT_LETTERS, Board, seat_of
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.cards import VOID, Seat, Suit, written

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()
_SEATS = {seat.word: seat for seat in Seat}
_WIDEST = {"Board": "Board", "Table": "Table", "Room": "Closed", "Contract": "3NTXX by North"}
_PADDING = 14
_SECONDS_IN_ONE_NUMBER = 1.0


def _contract(board: Board) -> str:
    if not board.contract:
        return "Passed out" if board.is_passed_out else ""
    by = f" by {seat_of(board.declarer).word}" if board.declarer else ""
    return f"{Contract.read(board.contract, '')}{by}"


def _hand(board: Board, seat: Seat, *, aloud: bool) -> str:
    if not (hand := board.hands[SEAT_LETTERS[seat]]):
        return f"{seat.word}’s hand is not given" if aloud else ""
    if aloud:
        held = board.held[seat]
        suits = (f"{suit.word} {written(held[suit]).replace(VOID, 'none')}" for suit in Suit)
        return f"{seat.word}: {', '.join(suits)}"
    holdings = zip(Suit, hand.split("."), strict=True)
    return " ".join(f"{suit.sign}{cards.replace('T', '10') or VOID}" for suit, cards in holdings)


class _Model(QAbstractTableModel):
    def __init__(self, boards: Sequence[Board], parent: QTableView) -> None:
        super().__init__(parent)
        self._boards = boards
        room = ["Room"] if any(board.room for board in boards) else []
        table = ["Table"] if len({board.table for board in boards}) > 1 else []
        self.headings = ["Board", *table, *room, "Contract", *_SEATS]

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._boards)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(
        self, place: int, along: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        is_heading = along == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.headings[place] if is_heading else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole):
            return None
        board, heading = self._boards[index.row()], self.headings[index.column()]
        aloud = role == _Role.AccessibleTextRole
        if heading in _SEATS:
            return _hand(board, _SEATS[heading], aloud=aloud)
        if heading == "Contract":
            return _contract(board)
        if heading == "Room":
            return board.room
        if heading == "Table":
            return board.table
        number = str(_number(board, index.row()))
        if not aloud:
            return number
        table = f"table {board.table}" if "Table" in self.headings and board.table else ""
        parts = f"Board {number}", table, board.room and f"{board.room} room", _contract(board)
        return ", ".join(filter(None, parts))


def _number(board: Board, row: int) -> int:
    return row + 1 if board.number is None else board.number


class _RedSigns(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:  # red would be lost on the highlight
            super().paint(painter, option, index)
            return
        box, metrics = option.rect.adjusted(3, 0, -3, 0), option.fontMetrics
        whole = self.displayText(index.data(), option.locale)
        text = metrics.elidedText(whole, Qt.TextElideMode.ElideRight, box.width())
        painter.save()
        painter.setPen(option.palette.text().color())
        is_dark = option.palette.base().color().lightnessF() < 0.5
        draw_line(painter, QRectF(box), LEFT, text, DARK if is_dark else LIGHT)
        painter.restore()


class BoardList(QTableView):
    """Typing a board's number goes to it."""

    def __init__(self, boards: Sequence[Board]) -> None:
        super().__init__()
        self._boards = boards
        self._typed, self._typed_at = "", 0.0
        model = _Model(boards, self)
        self.setModel(model)
        self.setItemDelegate(_RedSigns(self))
        self.setObjectName("boards")
        self.setAccessibleName("Boards")
        self.setFont(font(SMALL))  # so that four hands fit across a small screen
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        for column, heading in enumerate(model.headings):
            if heading in _SEATS:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                width = self.fontMetrics().horizontalAdvance(_WIDEST[heading])
                header.resizeSection(column, width + _PADDING)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, 0))

    def keyboardSearch(self, typed: str) -> None:
        """Qt's own would take 11 as 1 twice, and look in whichever column has the focus."""
        now = time.monotonic()
        is_same_number = now - self._typed_at < _SECONDS_IN_ONE_NUMBER
        self._typed, self._typed_at = (self._typed if is_same_number else "") + typed, now
        numbers = [str(_number(board, row)) for row, board in enumerate(self._boards)]
        if self._typed in numbers:
            self.go_to(numbers.index(self._typed))
