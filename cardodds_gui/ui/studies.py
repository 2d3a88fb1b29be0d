"""Opening and saving studies from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from cardodds_gui.odds import InputError
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import SUFFIX, open_study, save_study
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.workspace import Workspace

_MOST_RECENT = 8


def ask_where_to_save(window: QWidget, title: str, suggestion: Path, kind: str) -> Path | None:
    """The dialog itself adds the ending, so that it warns of the very file it would replace."""
    dialog = QFileDialog(window, title, str(suggestion), f"{kind} (*{suggestion.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None


class Studies:
    """A study's file belongs to its view, so saving another view never overwrites it."""

    def __init__(
        self,
        workspace: Workspace,
        notice: Notice,
        recent: Sequence[str],
        figure: Callable[[], FigureSettings],
        use_figure: Callable[[FigureSettings], None],
    ) -> None:
        self._workspace, self._notice = workspace, notice
        self._figure, self._use_figure = figure, use_figure
        self.recent = tuple(recent)
        self._files: dict[str, tuple[Path, Study]] = {}
        workspace.changed.connect(self._name_window)

    @property
    def folder(self) -> Path:
        return Path(self.recent[0]).parent if self.recent else Path.home()

    @property
    def _file(self) -> tuple[Path, Study] | None:
        return self._files.get(self._workspace.state.view.view)

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.recent:
            menu.addAction(path.replace("&", "&&"), partial(self.open, Path(path)))
        if not self.recent:
            menu.addAction("None yet").setEnabled(False)

    def choose_and_open(self) -> None:
        kinds = f"Studies and exported figures (*{SUFFIX} *.png *.svg);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self._workspace, "Open", str(self.folder), kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        try:
            study = open_study(path)
        except InputError as error:
            self._notice.complain(str(error))
            return
        self.show(study)
        self._remember(path, study)

    def show(self, study: Study) -> None:
        """One with no file of its own, such as an example."""
        self._files.pop(study.question.view, None)
        self._workspace.ask(study.question)
        if study.figure:
            self._use_figure(study.figure)

    def save(self, *, choose: bool = False) -> None:
        try:
            question = self._workspace.state.question()
        except InputError as error:
            self._notice.complain(f"Nothing was saved. {error}")
            return
        path, earlier = self._file or (self.folder / f"{question.title}{SUFFIX}", Study(question))
        chosen: Path | None = path
        if choose or not self._file:
            chosen = ask_where_to_save(self._workspace, "Save study", path, "CardOdds study")
        if chosen is None:
            return
        study = Study(question, earlier.title, self._figure())
        try:
            save_study(study, chosen)
        except InputError as error:
            self._notice.complain(str(error))
            return
        self._remember(chosen, study)
        self._notice.tell(f"Saved “{chosen.name}”.")

    def _remember(self, path: Path, study: Study) -> None:
        path = path.absolute()
        self.recent = tuple(dict.fromkeys((str(path), *self.recent)))[:_MOST_RECENT]
        if path.suffix.lower() not in (".png", ".svg"):  # Save must never write over a picture
            self._files[study.question.view] = path, study
        self._name_window()

    def _name_window(self) -> None:
        title = "CardOdds"
        if self._file:
            path, saved = self._file
            try:
                edited = self._workspace.state.question() != saved.question
            except InputError:
                edited = True
            title = f"{path.stem}{' (edited)' if edited else ''} – {title}"
        self._workspace.window().setWindowTitle(title)
