"""Whatever is opened, dropped or pasted: a study, a handout, or boards in any form."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.records.board import Boards
from cardodds_gui.odds.bridge.records.reading import BOARD_SUFFIXES, boards_in_file
from cardodds_gui.odds.cards import Seat
from cardodds_gui.questions.bridge.boards import (
    boards_from_pasted,
    inputs_of,
    likely_declarer,
    needs_a_declarer,
    remarks_on,
)
from cardodds_gui.questions.bridge.deal.question import WholeDeal
from cardodds_gui.questions.bridge.deal_inputs import DealInputs
from cardodds_gui.questions.draft import Draft
from cardodds_gui.storage.handout import Handout
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import SUFFIX, open_study
from cardodds_gui.ui.board_chooser import BoardChooser
from cardodds_gui.ui.handouts.desk import HandoutDesk
from cardodds_gui.ui.menus import add_action, add_command
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.studies import Studies
from cardodds_gui.ui.workspace import Workspace

_STUDY_PATTERNS = f"*{SUFFIX} *.png *.svg"
_BOARD_PATTERNS = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in BOARD_SUFFIXES)
_STUDIES = f"Studies and exported figures ({_STUDY_PATTERNS})"
_HANDOUTS = f"Handouts (*{SUFFIX})"
_BOARDS = f"Boards in PBN or LIN ({_BOARD_PATTERNS})"
_EITHER = f"Studies, handouts, figures and boards ({_STUDY_PATTERNS} {_BOARD_PATTERNS})"


@dataclass
class _Source:
    """`name` can end a sentence, and `row` is the board that was opened last."""

    name: str
    boards: Boards
    row: int = 0


class Opener:
    def __init__(
        self, workspace: Workspace, notice: Notice, studies: Studies, handouts: HandoutDesk
    ) -> None:
        self._handouts = handouts
        handouts.open_wanted.connect(partial(self._choose_file, _HANDOUTS))
        self._workspace, self._notice, self._studies = workspace, notice, studies
        self._source: _Source | None = None
        workspace.commanded.connect(self._obey)

    def _obey(self, command: str) -> None:
        if command == "open_board":
            self._choose_file(_BOARDS)
        elif command == "paste_deal":
            self.paste()

    def fill_file_menu(self, menu: QMenu) -> None:
        add_command(
            menu, "&Open…", partial(self._choose_file, _EITHER, _STUDIES, _BOARDS), "Ctrl+O"
        )
        recent = menu.addMenu("Open &recent")
        recent.aboutToShow.connect(lambda: self._fill_recent(recent))
        self._another = add_command(menu, "Choose another &board…", self._choose_again, "Ctrl+B")
        self._another.setEnabled(False)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._studies.recent:
            add_action(menu, path.replace("&", "&&"), partial(self.open, Path(path)))
        if not self._studies.recent:
            menu.addAction("None yet").setEnabled(False)

    def _choose_file(self, *kinds: str) -> None:
        filters, folder = ";;".join((*kinds, "All files (*)")), str(self._studies.folder)
        name, _ = QFileDialog.getOpenFileName(self._workspace, "Open", folder, filters)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        """Boards may come under any ending, as they do from a mail or a download."""
        suffix = path.suffix.lower()
        if suffix in (SUFFIX, ".png", ".svg"):
            self._open_study(path)
            return
        try:
            boards = boards_in_file(path)
        except InputError as error:
            if suffix in BOARD_SUFFIXES:
                self._notice.complain(str(error))
            else:
                self._open_study(path)
            return
        self._studies.add_recent(path)
        self._offer(_Source(f"“{path.name}”", boards))

    def _open_study(self, path: Path) -> None:
        try:
            work = open_study(path)
            if isinstance(work, Handout):
                self._handouts.open(path, work)
            else:
                self._studies.open(path, work)
        except InputError as error:
            self._notice.complain(str(error))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """A file, a link or text, whether dropped or pasted."""
        urls = data.urls() if data else []
        if files := [url.toLocalFile() for url in urls if url.isLocalFile()]:
            self.open(Path(files[0]))
            return
        links = "\n".join(url.toString(QUrl.ComponentFormattingOption.FullyEncoded) for url in urls)
        text = links or (data.text() if data else "")
        try:
            if not text.strip():
                raise InputError("Copy a deal first: PBN, LIN, a handviewer link or a diagram.")
            self._offer(_Source("the pasted text", boards_from_pasted(text)))
        except InputError as error:
            self._notice.complain(str(error))

    def _offer(self, source: _Source) -> None:
        """Asks only if there is something to choose."""
        board, *others = source.boards.read
        if others or source.boards.skipped or needs_a_declarer(board):
            self._choose_from(source)
        else:
            self._show(source, 0, likely_declarer(board))

    def _choose_again(self) -> None:
        if self._source:
            self._choose_from(self._source)

    def _choose_from(self, source: _Source) -> None:
        chooser = BoardChooser(self._workspace.window(), source.name, source.boards, source.row)
        chooser.accepted.connect(lambda: self._show(source, chooser.list.row, chooser.declarer))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _show(self, source: _Source, row: int, declarer: Seat) -> None:
        board = source.boards.read[row]
        try:
            inputs = WholeDeal.defaults() | inputs_of(board, declarer)
        except InputError as error:
            self._notice.complain(str(error))
            return
        view, before = self._workspace.state.view, self._workspace.state.inputs
        if not self._studies.show(Study(Draft(WholeDeal, inputs))):
            return
        if issubclass(view, DealInputs) and view.stays_for_a_new_deal(before):
            self._workspace.open_view(view)
        self._source, source.row = source, row
        self._another.setEnabled(True)
        name = "the deal" if board.number is None else f"board {board.number}"
        news = [f"Opened {name} from {source.name}.", *remarks_on(board, declarer)]
        if len(source.boards.read) > 1:
            news.append("File > Choose another board lists the rest.")
        self._notice.tell(" ".join(news), fades=False)
