"""The handout that is being made: its file, its answers, and the commands that act on it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from cardodds_gui.export.handout_pages import HandoutPages
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds import InputError
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Report
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.handout import Entry, Handout
from cardodds_gui.storage.study_files import SUFFIX, save_study
from cardodds_gui.ui.asking import ask, ask_where_to_save
from cardodds_gui.ui.exporting.exporter import Exporter
from cardodds_gui.ui.exporting.jobs import ExportJobs
from cardodds_gui.ui.figures import OF_ONE_FIGURE
from cardodds_gui.ui.kept_file import KeptFile, as_it_is_now, where_to_save
from cardodds_gui.ui.menus import add_command
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.numbers import local_style
from cardodds_gui.ui.studies import Studies
from cardodds_gui.ui.workspace import Workspace

if TYPE_CHECKING:
    from cardodds_gui.ui.handouts.editor import HandoutEditor


class HandoutDesk(QObject):
    """A command that cannot be obeyed raises InputError."""

    changed = Signal()  # the handout, its file, or what is known of its answers
    replaced = Signal()  # by a new handout, or by one that was opened
    open_wanted = Signal()

    def __init__(
        self,
        workspace: Workspace,
        notice: Notice,
        studies: Studies,
        exporter: Exporter,
        handout: Handout,
    ) -> None:
        super().__init__(workspace)
        self.workspace, self.studies, self._notice = workspace, studies, notice
        self.handout, self._exporter = handout, exporter
        self.file: KeptFile[Handout] | None = None
        self._answers: dict[Question, Report | InputError] = {}
        self.editor: HandoutEditor | None = None
        exporter.wanted_in_the_handout.connect(self._add_from_the_window)
        workspace.worker.answered_in_turn.connect(self._keep_answer)

    def show(self) -> "HandoutEditor":
        if self.editor is None:
            from cardodds_gui.ui.handouts.editor import HandoutEditor  # out of start-up

            self.editor = HandoutEditor(self, self.workspace.window())
        self._ask_for_answers()
        self.editor.show()
        self.editor.raise_()
        self.editor.activateWindow()
        return self.editor

    def change(self, handout: Handout) -> None:
        self.handout = handout
        self.changed.emit()

    def fill_file_menu(self, menu: QMenu) -> None:
        add_command(menu, "A&dd to the handout", self._exporter.add_to_the_handout, "Ctrl+D")
        add_command(menu, "&Handout…", self.show, "Ctrl+Shift+D")

    def add(self, request: ExportRequest | None = None) -> None:
        """With no request, it is the answer in the window, as Export would offer it."""
        last = len(self.handout.entries)
        self._put(last, request or self._exporter.request(), "")
        # The first answer opens the editor, so that the teacher sees where it went.
        (self.editor or self.show()).select(last)

    def replace_answer(self, place: int) -> None:
        self._put(place, self._exporter.request(), self.handout.entries[place].paragraph)

    def _put(self, place: int, request: ExportRequest, paragraph: str) -> None:
        self._answers[request.question] = request.answer
        self.change(self.handout.with_entries(place, Entry(request.study, paragraph)))

    def _add_from_the_window(self, request: ExportRequest) -> None:
        try:
            self.add(request)
        except InputError as error:
            self._notice.complain(str(error))
            return
        size = counted(len(self.handout.entries), "answer")
        self._notice.tell(f"Added to the handout, which has {size}. File > Handout shows it.")

    def _questions(self) -> list[Question]:
        """Of the entries that are finished."""
        questions = []
        for entry in self.handout.entries:
            with suppress(InputError):
                questions.append(entry.study.question)
        return questions

    def _ask_for_answers(self) -> None:
        questions = self._questions()
        self._answers = {each: self._answers[each] for each in questions if each in self._answers}
        self.workspace.worker.ask_in_turn([each for each in questions if each not in self._answers])

    def _keep_answer(self, question: Question, outcome: Report | InputError) -> None:
        self._answers[question] = outcome
        self.changed.emit()

    def request(self, entry: Entry) -> ExportRequest | None:
        """None while it is being worked out."""
        question, figure = entry.study.question, entry.study.figure or FigureSettings()
        answer = self._answers.get(question)
        if isinstance(answer, InputError):
            raise answer
        if answer is None:
            return None
        numbers = local_style(figure.notation, figure.places)
        return ExportRequest(question, answer, figure, numbers).within_reach()

    def requests(self) -> list[ExportRequest]:
        """For every entry, which must all be ready."""
        if not self.handout.entries:
            raise InputError("The handout is empty. Set up an answer in the window, and add it.")
        requests = []
        for number, entry in enumerate(self.handout.entries, 1):
            try:
                request = self.request(entry)
            except InputError as error:
                raise InputError(f"Answer {number} cannot be worked out. {error}") from None
            if request is None:
                raise InputError(f"Answer {number} is still being worked out.")
            requests.append(request)
        return requests

    def choose_figure(self, place: int, figure: FigureSettings) -> None:
        """Only what it shows is taken, and not the paper that it was previewed on."""
        entry = self.handout.entries[place]
        shown = {name: getattr(figure, name) for name in (*OF_ONE_FIGURE, "suit")}
        figure = replace(entry.study.figure or FigureSettings(), **shown)
        chosen = replace(entry, study=replace(entry.study, figure=figure))
        self.change(self.handout.with_entries(place, chosen))

    @property
    def is_edited(self) -> bool:
        return self.handout != self.file.work if self.file else bool(self.handout.entries)

    @property
    def _asker(self) -> QWidget:
        return self.editor if self.editor and self.editor.isVisible() else self.workspace

    def _may_drop(self) -> bool:
        if not self.is_edited:
            return True
        name = f"your changes to “{self.file.path.name}”" if self.file else "your handout"
        detail = "What you have collected and written since it was last saved would be lost."
        answer = ask(self._asker, f"Save {name}?", detail, "Save", "Don’t save")
        return answer is not None and (answer != "Save" or self.save() is not None)

    def may_close(self) -> bool:
        """A handout with no file is kept with the settings, as other untitled work is."""
        try:
            may_stop = not self.editor or self.editor.jobs.may_close()
            return may_stop and (not self.file or self._may_drop())
        except InputError as error:
            self._notice.complain(str(error))
            return False

    def shut_down(self) -> None:
        if self.editor:
            self.editor.hide()
            self.editor.jobs.stop()

    def start_afresh(self) -> None:
        if self._may_drop():
            self.file = None
            self.replaced.emit()
            self.change(Handout(paper=self.handout.paper, colours=self.handout.colours))
            self._ask_for_answers()

    def open(self, path: Path, handout: Handout) -> None:
        if self._may_drop():
            self.replaced.emit()
            self._remember(path, as_it_is_now(path, handout))
            self.show().select(0)

    def _remember(self, path: Path, handout: Handout) -> None:
        self.file = KeptFile.at(path, handout)
        self.studies.add_recent(path)
        self.change(handout)

    def _suggestion(self, suffix: str) -> Path:
        if self.file:
            return self.file.path.with_suffix(suffix)
        return self.studies.folder / f"Handout{suffix}"

    def save(self, *, choose: bool = False) -> Path | None:
        suggestion = self._suggestion(SUFFIX)
        if path := where_to_save(self._asker, self.file, suggestion, "handout", choose=choose):
            save_study(self.handout, path, (self.file and self.file.contents) or b"")
            self._remember(path, self.handout)
        return path

    def save_pdf(self, jobs: ExportJobs) -> None:
        requests = self.requests()
        if path := ask_where_to_save(self._asker, "Save as PDF", self._suggestion(".pdf"), "PDF"):
            work = HandoutPages(self.handout).pdf(requests, path)
            jobs.start(work, lambda _: f"Saved “{path.name}”.")

    def print(self, jobs: ExportJobs) -> None:
        from cardodds_gui.export.printing import handout_printed  # slow to load
        from cardodds_gui.ui.exporting.printer import chosen_printer

        requests = self.requests()
        if printer := chosen_printer(self._asker, self.handout.title or "Handout"):
            jobs.start(handout_printed(self.handout, requests, printer), str)
