"""The thirteen cards of a suit, any of which may be lit."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from cardodds_gui.formatting import superscript
from cardodds_gui.odds.cards import ACE, ACE_DOWN, Rank
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.choice_row import ARROW_STEPS, make_tab_stop
from cardodds_gui.ui.widgets.labels import mark

_KEYS = {rank.letter[0]: rank for rank in ACE_DOWN} | {"T": Rank.TEN}


class CardRow(QWidget):
    """One stop for the Tab key. The arrow keys move along it, and Space or a rank clicks.

    A card may be lit several times over. Delete or a right click asks for one fewer.
    """

    clicked = Signal(object)  # a Rank
    taken = Signal(object)

    def __init__(self, name: str, *, muted: bool = False) -> None:
        super().__init__()
        self._cards = {rank: Button(rank.letter, "chip") for rank in ACE_DOWN}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(1)
        for rank, card in self._cards.items():
            card.setAccessibleName(f"{name}: {rank.word}")
            card.setProperty("muted", muted)
            card.setCheckable(True)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            card.clicked.connect(partial(self._click, rank))
            card.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            card.customContextMenuRequested.connect(partial(self._take, rank))
            row.addWidget(card)
        make_tab_stop(self._cards[ACE], self._cards.values())

    def show_cards(self, lit: Iterable[Rank]) -> None:
        copies = Counter(lit)
        for rank, card in self._cards.items():
            card.setChecked(rank in copies)
            times = superscript(copies[rank]) if copies[rank] > 1 else ""
            card.setText(rank.letter + times)
            card.setAccessibleDescription(f"{copies[rank]} copies" if times else "")

    def show_elsewhere(self, ranks: Collection[Rank], where: str) -> None:
        """Strikes out the cards that another hand has. To follow `show_cards`."""
        for rank, card in self._cards.items():
            mark(card, "elsewhere", rank in ranks and not card.isChecked())
            if rank in ranks:
                card.setAccessibleDescription(where)

    def offer_only(self, ranks: Collection[Rank]) -> None:
        for rank, card in self._cards.items():
            card.setVisible(rank in ranks)
        if not any(self._cards[rank].focusPolicy() == Qt.FocusPolicy.TabFocus for rank in ranks):
            make_tab_stop(self._cards[max(ranks, default=ACE)], self._cards.values())

    def _take(self, rank: Rank, *_: object) -> None:
        self.taken.emit(rank)

    def _click(self, rank: Rank, *_: object) -> None:
        self.clicked.emit(rank)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rank = next((rank for rank, card in self._cards.items() if card.hasFocus()), None)
        if rank is not None and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._take(rank)
        elif (typed := _KEYS.get(event.text().upper())) and not self._cards[typed].isHidden():
            self._cards[typed].click()
        elif rank is None or event.key() not in ARROW_STEPS:
            event.ignore()
        else:
            offered = [card for card in self._cards.values() if not card.isHidden()]
            place = offered.index(self._cards[rank]) + ARROW_STEPS[event.key()]
            if 0 <= place < len(offered):
                make_tab_stop(offered[place], self._cards.values())
