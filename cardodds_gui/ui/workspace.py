"""The open question: it routes edits to the worker, and Reports to the view's answer."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from cardodds_gui.backend.worker import Worker
from cardodds_gui.drawing.look import Look
from cardodds_gui.odds import InputError
from cardodds_gui.questions import GAMES, GROUPS, VIEWS
from cardodds_gui.questions.draft import Draft
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Asks, Report, question_of
from cardodds_gui.ui.history import History
from cardodds_gui.ui.screen import Screen
from cardodds_gui.ui.status_bar import StatusBar
from cardodds_gui.ui.view_row import ViewRow
from cardodds_gui.ui.widgets.wrapping_field import WrappingField

_INPUTS_WIDTH = 324
_DIM_AFTER_MS = 60  # most answers come sooner, and dimming for them would only flicker


class Workspace(QWidget):
    moved = Signal(str)  # to this game's tab, or to another view in it
    changed = Signal()
    commanded = Signal(str)  # by a button in a panel
    menu_wanted = Signal(object, object, QPoint)  # for a block, and any row with a diagram

    def __init__(self, status: StatusBar, look: Look, tabs: Mapping[str, Draft]) -> None:
        super().__init__()
        self.game = next(iter(GAMES))
        self._status, self.look = status, look
        self.tabs = dict(tabs)
        self.history = History()
        self._screens: dict[type[Question], Screen] = {}
        self._shown: Screen | None = None
        self._lay_out()
        self._dimming = QTimer(self, singleShot=True, interval=_DIM_AFTER_MS)
        self._dimming.timeout.connect(lambda: self.current.answer.set_dimmed(True))
        self.busy = False
        self.worker = Worker(self)
        self.worker.reported.connect(self._show_report)
        self.worker.progressed.connect(status.show_share_done)
        self.worker.refused.connect(self._refuse)
        self.worker.failed.connect(self._fail)
        self.worker.finished.connect(self._finish)
        status.cancel.clicked.connect(self.cancel)
        status.retry.clicked.connect(lambda: self.open_game(self.game))

    def _lay_out(self) -> None:
        # Not stacked widgets, which would measure every hidden view at each change.
        self._inputs, self._answers = QVBoxLayout(), QVBoxLayout()
        self._view_rows = {game: ViewRow(groups) for game, groups in GROUPS.items()}
        right = QVBoxLayout()
        for views in self._view_rows.values():
            views.setContentsMargins(24, 12, 24, 12)
            views.chosen.connect(self.open_view)
            right.addWidget(views)
        right.addLayout(self._answers, 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addLayout(self._inputs)
        row.addLayout(right, 1)

    @property
    def state(self) -> Draft:
        return self.tabs[self.game]

    @property
    def current(self) -> Screen:
        view = self.state.view
        if view not in self._screens:
            screen = self._screens[view] = Screen(view)
            screen.panel.edited.connect(self._edit)
            screen.panel.reworded.connect(self._reword)
            screen.panel.commanded.connect(self._command)
            screen.answer.asked.connect(self._follow)
            screen.answer.page.menu_wanted.connect(self.menu_wanted)
            screen.inputs.setFixedWidth(_INPUTS_WIDTH)
            self._inputs.addWidget(screen.inputs)
            self._answers.addWidget(screen.answer)
            self._status.tab_after(screen.answer.working_button)
        return self._screens[view]

    def open_game(self, game: str) -> None:
        self._leave()
        self._move(self.tabs[game])

    def open_view(self, view: type[Question]) -> None:
        self._leave()
        self._move(self.tabs[view.game()].showing(view))

    def _leave(self) -> None:
        if self._shown:
            self._shown.panel.leaving.emit()

    def ask(self, question: Question) -> None:
        self.take(Draft.of(question), by_a_link=True)

    def _follow(self, asks: Asks) -> None:
        if isinstance(asks, type):
            self.open_view(asks)
        else:
            self.ask(question_of(asks))

    def _command(self, command: str) -> None:
        if command == "deal":
            self.open_view(VIEWS["bridge/deal"])
        elif command == "forget_answer":
            self.current.answer.forget()
        else:
            self.commanded.emit(command)

    def take(self, draft: Draft, *, by_a_link: bool = False) -> None:
        before = self.tabs[draft.view.game()]
        if (after := before.taking(draft)) != before:
            self.history.record(before, sets=() if by_a_link else before.inputs)
        is_another_page = not by_a_link or after.view is not self.state.view
        self._move(after)
        if is_another_page:
            self.current.answer.page.verticalScrollBar().setValue(0)

    def undo(self) -> None:
        if self.history.can_undo:
            self._move(self.history.step(self.tabs, back=True))

    def redo(self) -> None:
        if self.history.can_redo:
            self._move(self.history.step(self.tabs, back=False))

    def final_answer(self) -> tuple[Question, Report]:
        answer = self.current.answer
        if self.busy or answer.dimmed or answer.report is None:
            cause = "is still being worked out" if self.busy else "is not for these inputs"
            raise InputError(f"There is nothing to export yet: the answer {cause}.")
        return self.state.question(), answer.report

    def cancel(self) -> None:
        if self.busy:
            self._leave_unanswered("Cancelled.", can_retry=True)

    def set_look(self, look: Look) -> None:
        self.look = look
        if self._screens and (report := self.current.answer.report):
            self.current.answer.show_report(report, look)

    def _move(self, state: Draft) -> None:
        self.game = state.view.game()
        self.tabs[self.game] = state
        for game, views in self._view_rows.items():
            views.setVisible(game == self.game)
        self._view_rows[self.game].show_choice(state.view)
        screen = self.current
        if screen is not self._shown:
            focus = self.focusWidget()
            in_answer = self._shown and focus and self._shown.answer.isAncestorOf(focus)
            by_keyboard = bool(self._shown and self._shown.answer.page.shows_focus)
            if self._shown:
                self._shown.set_visible(False)
            screen.set_visible(True)
            if in_answer:
                screen.focus_answer()
                screen.answer.page.set_framed(by_keyboard)
            self._shown = screen
        self.moved.emit(self.game)
        self._refresh()

    def _edit(self, changes: Mapping[str, object]) -> None:
        field = self.focusWidget()
        rows = (row for value in changes.values() if isinstance(value, tuple) for row in value)
        typed = isinstance(field, QLineEdit | WrappingField) and field.text() in (
            *changes.values(),
            *rows,
        )
        self.history.record(self.state, field if typed else None, changes)
        self.tabs[self.game] = self.state.edited(changes)
        self._refresh()

    def _reword(self, changes: Mapping[str, object]) -> None:
        """It is undone along with the typing that it ends."""
        self.history.end_burst()
        self.tabs[self.game] = self.state.edited(changes)
        self._refresh()

    def _refresh(self) -> None:
        self.current.panel.show_inputs(self.state.inputs)
        self.changed.emit()
        try:
            question = self.state.question()
        except InputError as error:
            self._refuse(error)
            return
        self.current.show_problem(None)
        self.busy = True
        self._dimming.start()
        self._status.start_work()
        self.worker.ask(question)

    def _show_report(self, report: Report) -> None:
        self._dimming.stop()
        self.current.answer.show_report(report, self.look)
        self.current.answer.set_dimmed(False)

    def _finish(self) -> None:
        self.busy = False
        report = self.current.answer.report
        self._status.settle(report.warrant if report else "")

    def _refuse(self, error: InputError) -> None:
        self.current.show_problem(error)
        wanted = "filled in" if self.current.panel.is_blank(error.field) else "put right"
        self._leave_unanswered(f"No answer until the input is {wanted}.", str(error))

    def _fail(self, error: Exception) -> None:
        self._leave_unanswered(
            "CardOdds could not work this out. Help > Open the log has the details.", can_retry=True
        )

    def _leave_unanswered(self, message: str, cause: str = "", *, can_retry: bool = False) -> None:
        self.worker.cancel()
        self.busy = False
        self._dimming.stop()
        answer = self.current.answer
        if answer.report:
            answer.show_report(answer.report, self.look)
        else:
            answer.show_notice(cause or message, self.look)
        answer.set_dimmed(answer.report is not None)
        self._status.settle(message, can_retry=can_retry)
