"""The handout's own window: its answers and their paragraphs, beside its pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from cardodds_gui.export.texts import headline
from cardodds_gui.odds import InputError
from cardodds_gui.odds.limits import LONGEST_TEXT
from cardodds_gui.report import titled_in
from cardodds_gui.storage.handout import COLOURS, PAPERS, Entry
from cardodds_gui.ui.exporting.dialog import ExportDialog
from cardodds_gui.ui.exporting.jobs import ExportJobs
from cardodds_gui.ui.handouts.desk import HandoutDesk
from cardodds_gui.ui.handouts.sheets import Sheets
from cardodds_gui.ui.menus import add_action
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.widgets.buttons import Button, LinkButton, MenuButton
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.labels import label, show_line

_SIDE_WIDTH = 380


def _row(*widgets: QWidget) -> QHBoxLayout:
    """The first has the room to spare."""
    row = QHBoxLayout()
    row.setSpacing(6)
    for widget in widgets:
        row.addWidget(widget, widget is widgets[0])
    return row


class HandoutEditor(QDialog):
    """It stays open beside the main window, where the answers are made."""

    def __init__(self, desk: HandoutDesk, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._desk = desk
        self._removed: tuple[int, Entry] | None = None
        self.sheets = Sheets(desk)
        idle = QWidget()
        idle.setFixedHeight(26)
        self.notice = Notice(idle)
        self.jobs = ExportJobs(desk.workspace, self.notice)
        right = QVBoxLayout()
        right.setContentsMargins(12, 12, 18, 4)
        right.addWidget(self.sheets, 1)
        right.addLayout(self._commands())
        body = QHBoxLayout()
        body.addWidget(self._side())
        body.addLayout(right, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(body, 1)
        column.addWidget(self.notice)
        column.addWidget(idle)
        self.resize(min(1000, window.width() - 40), min(760, window.height() - 20))
        desk.changed.connect(self._refresh)
        desk.replaced.connect(self._forget_removed)
        self._refresh()

    def _obeying(self, command: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            try:
                command()
            except InputError as error:
                self.notice.complain(str(error))

        return run

    def _button(self, button: Button, command: Callable[[], object]) -> Button:
        button.clicked.connect(self._obeying(command))
        return button

    def _side(self) -> QWidget:
        self._title = QLineEdit(maxLength=LONGEST_TEXT, placeholderText="none")
        self._title.setAccessibleName("Handout’s title")
        self._title.textEdited.connect(lambda title: self._change(title=title))
        self._list = QListWidget()
        self._list.setObjectName("boards")
        self._list.setWordWrap(True)
        self._list.setAccessibleName("Answers")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setSpacing(3)
        self._list.currentRowChanged.connect(self._show_entry)
        self._up = self._button(LinkButton("Move up"), partial(self._move, -1))
        self._down = self._button(LinkButton("Move down"), partial(self._move, 1))
        remove = self._button(LinkButton("Remove"), self._remove)
        self._put_back = self._button(LinkButton("Put it back"), self._restore)
        add = self._button(Button("Add the answer in the main window"), self._add)
        self._paragraph = QPlainTextEdit(tabChangesFocus=True)
        self._paragraph.setAccessibleName("Your paragraph")
        self._paragraph.textChanged.connect(self._write_paragraph)
        self._problem = label(role="problem", wraps=True)
        self._problem.hide()
        choose = self._button(Button("Choose what it shows…"), self._choose_figure)
        reopen = self._button(Button("Open its question"), self._open_question)
        renew = self._button(Button("Replace it"), self._replace)
        renew.setToolTip("With the answer in the main window. Your paragraph stays.")
        self._for_one_answer: list[QWidget] = [remove, self._paragraph, choose, reopen, renew]
        self._paper = ChoiceRow("Paper", PAPERS.names, "chip")
        self._paper.chosen.connect(lambda paper: self._change(paper=paper))
        self._colours = ChoiceRow("Colours", COLOURS.names, "chip")
        self._colours.chosen.connect(lambda colours: self._change(colours=colours))
        for chips in (self._paper, self._colours):
            chips.setFixedWidth(130)
        side = QWidget()
        side.setObjectName("panel")
        side.setFixedWidth(_SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(18, 16, 18, 12)
        column.setSpacing(7)
        column.addWidget(label("Title", "title"))
        column.addWidget(self._title)
        column.addLayout(_row(label("Answers", "title"), self._put_back))
        column.addWidget(self._list, 3)
        column.addLayout(_row(QWidget(), self._up, self._down, remove))
        column.addWidget(add)
        column.addSpacing(6)
        column.addWidget(label("Your paragraph, above this answer", "title"))
        column.addWidget(self._paragraph, 2)
        column.addWidget(self._problem)
        column.addWidget(choose)
        column.addLayout(_row(reopen, renew))
        column.addSpacing(6)
        column.addLayout(_row(label("Paper"), self._paper))
        column.addLayout(_row(label("Ink"), self._colours))
        return side

    def _commands(self) -> QHBoxLayout:
        desk, menu = self._desk, QMenu(self)
        for text, command, keys in (
            ("New handout", desk.start_afresh, ""),
            ("Open…", desk.open_wanted.emit, "Ctrl+O"),
            ("Save as…", partial(self._save, choose=True), "Ctrl+Shift+S"),
        ):
            action = add_action(menu, text, self._obeying(command))
            action.setShortcut(QKeySequence(keys))
            self.addAction(action)
        save = self._button(Button("Save"), self._save)
        paper = self._button(Button("Print…"), partial(self._export, desk.print))
        pdf = self._button(Button("Save as PDF…", "primary"), partial(self._export, desk.save_pdf))
        for keys, button in (("Ctrl+S", save), ("Ctrl+P", paper)):
            QShortcut(QKeySequence(keys), self, button.click)
        return _row(QWidget(), MenuButton("File", menu), save, paper, pdf)

    @property
    def _place(self) -> int:
        return self._list.currentRow()

    @property
    def _entry(self) -> Entry:
        return self._desk.handout.entries[self._place]

    def select(self, place: int) -> None:
        self._list.setCurrentRow(min(place, self._list.count() - 1))
        self._show_entry()

    def _name_of(self, entry: Entry) -> str:
        try:
            request = self._desk.request(entry)
        except InputError as error:
            return f"{entry.study.draft.view.title} has no answer. {error}"
        if request is None:
            return f"{entry.study.draft.view.title}: working it out…"
        if request.settings.title or request.settings.part == "figure":
            return request.settings.title or headline(request)
        (block,) = request.blocks
        titled = titled_in(block)
        return f"{request.question.title}: {titled.title if titled else 'a layout'}"

    def _refresh(self) -> None:
        desk, handout = self._desk, self._desk.handout
        name = desk.file.path.stem if desk.file else "Handout"
        self.setWindowTitle(
            f"{name}{' (edited)' if desk.file and desk.is_edited else ''} – CardOdds"
        )
        if self._title.text() != handout.title:
            self._title.setText(handout.title)
        self._paper.show_choice(handout.paper)
        self._colours.show_choice(handout.colours)
        self._put_back.setVisible(self._removed is not None)
        names = [f"{n}. {self._name_of(entry)}" for n, entry in enumerate(handout.entries, 1)]
        if names != [self._list.item(place).text() for place in range(self._list.count())]:
            place = self._place
            self._list.clear()
            self._list.addItems(names)
            self._list.setCurrentRow(min(max(place, 0), len(names) - 1))
        self._show_buttons()

    def _show_buttons(self) -> None:
        for widget in self._for_one_answer:
            widget.setEnabled(self._place >= 0)
        self._up.setEnabled(self._place > 0)
        self._down.setEnabled(0 <= self._place < self._list.count() - 1)

    def _show_entry(self) -> None:
        is_chosen = 0 <= self._place < len(self._desk.handout.entries)
        paragraph = self._entry.paragraph if is_chosen else ""
        if self._paragraph.toPlainText() != paragraph:
            with QSignalBlocker(self._paragraph):
                self._paragraph.setPlainText(paragraph)
        self._problem.hide()
        self._show_buttons()
        if is_chosen:
            self.sheets.show_answer(self._place)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401
        self._desk.change(replace(self._desk.handout, **changes))

    def _write_paragraph(self) -> None:
        try:
            entry = replace(self._entry, paragraph=self._paragraph.toPlainText())
        except InputError as error:
            show_line(self._problem, str(error))
            return
        self._problem.hide()
        self._desk.change(self._desk.handout.with_entries(self._place, entry))

    def _add(self) -> None:
        self._desk.add()
        self._paragraph.setFocus()

    def _replace(self) -> None:
        replaced = self._place, self._entry
        self._desk.replace_answer(self._place)
        self._removed = replaced
        self._refresh()

    def _move(self, step: int) -> None:
        entries, place = list(self._desk.handout.entries), self._place
        entries.insert(place + step, entries.pop(place))
        self._change(entries=tuple(entries))
        self.select(place + step)

    def _remove(self) -> None:
        place = self._place
        self._removed = place, self._entry
        self._desk.change(self._desk.handout.with_entries(place))
        self.select(place)

    def _forget_removed(self) -> None:
        self._removed = None

    def _restore(self) -> None:
        assert self._removed
        (place, entry), entries = self._removed, self._desk.handout.entries
        restored = replace(self._desk.handout, entries=(*entries[:place], entry, *entries[place:]))
        self._removed = None
        self._desk.change(restored)
        self._desk.show().select(place)

    def _choose_figure(self) -> None:
        place, request = self._place, self._desk.request(self._entry)
        if request is None:
            raise InputError("That answer is still being worked out.")
        dialog = ExportDialog(self, request, "pdf", self._desk.handout)
        dialog.accepted.connect(lambda: self._desk.choose_figure(place, dialog.request.settings))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _open_question(self) -> None:
        if self._desk.studies.show(self._entry.study):
            window = self._desk.workspace.window()
            window.raise_()
            window.activateWindow()

    def _save(self, *, choose: bool = False) -> None:
        self._check_paragraph()
        if path := self._desk.save(choose=choose):
            self.notice.tell(f"Saved “{path.name}”.")

    def _export(self, command: Callable[[ExportJobs], None]) -> None:
        self._check_paragraph()
        if self.jobs.running:
            raise InputError("One export is still under way. Wait for it, or cancel it.")
        command(self.jobs)

    def _check_paragraph(self) -> None:
        """One that is too long is on show, but not in the handout."""
        if self._problem.isVisible():
            raise InputError(f"Shorten the paragraph first. {self._problem.text()}")
