"""The handout's pages as they will print, one at a time."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.export.handout_pages import HandoutPages
from cardodds_gui.export.page import Page
from cardodds_gui.odds import InputError
from cardodds_gui.ui.exporting.preview import Preview
from cardodds_gui.ui.handouts.desk import HandoutDesk
from cardodds_gui.ui.widgets.buttons import LinkButton
from cardodds_gui.ui.widgets.labels import label, show_line

_PAUSE_IN_TYPING_MS = 200


class Sheets(QWidget):
    def __init__(self, desk: HandoutDesk) -> None:
        super().__init__()
        self._desk = desk
        self.pages: list[Page] = []
        self._first_pages: list[int] = []
        self._shown = 0
        self._answer_wanted: int | None = None  # to turn to, once the pages are laid out
        self._steps: Iterator[float] = iter(())
        self.preview, self._where = Preview(whole_page=True), label(role="note")
        self._warnings = label(role="note", wraps=True)
        self._back, self._on = LinkButton("Previous page"), LinkButton("Next page")
        self._back.clicked.connect(lambda: self._turn_to(self._shown - 1))
        self._on.clicked.connect(lambda: self._turn_to(self._shown + 1))
        turning = QHBoxLayout()
        turning.addStretch()
        for widget in (self._back, self._where, self._on):
            turning.addWidget(widget)
        turning.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.preview, 1)
        column.addLayout(turning)
        column.addWidget(self._warnings)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_a_step)
        desk.changed.connect(self._start)
        self._start()

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def show_answer(self, place: int) -> None:
        self._answer_wanted = place
        if not self.is_busy:
            self._turn_to(self._shown)

    def _start(self) -> None:
        self._steps = self._laying_out()
        self._timer.start(_PAUSE_IN_TYPING_MS)

    def _take_a_step(self) -> None:
        if next(self._steps, None) is not None:
            self._timer.start(0)

    def _laying_out(self) -> Iterator[float]:
        layout = HandoutPages(self._desk.handout)
        try:
            yield from layout.laying_out(self._desk.requests())
        except InputError as error:
            self.preview.show_export(str(error))
        self.pages, self._first_pages = layout.pages, layout.first_pages
        show_line(self._warnings, " ".join(layout.warnings))
        self._turn_to(self._shown)

    def _turn_to(self, place: int) -> None:
        if self._answer_wanted is not None and self._answer_wanted < len(self._first_pages):
            place, self._answer_wanted = self._first_pages[self._answer_wanted], None
        self._shown, count = min(place, max(len(self.pages) - 1, 0)), len(self.pages)
        where = f"Page {self._shown + 1} of {count}" if count else ""
        self._where.setText(where)
        for button, can_turn in (
            (self._back, self._shown > 0),
            (self._on, self._shown + 1 < count),
        ):
            button.setVisible(count > 1)
            button.setEnabled(can_turn)
        if count:
            self.preview.show_export(self.pages[self._shown], description=where)
