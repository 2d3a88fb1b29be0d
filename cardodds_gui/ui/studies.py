"""Opening and saving studies from the window."""

from collections.abc import Sequence
from pathlib import Path

from cardodds_gui.odds import InputError
from cardodds_gui.questions.draft import Draft
from cardodds_gui.questions.question import Question
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.settings import most_recent
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import SUFFIX, save_study
from cardodds_gui.ui.asking import ask
from cardodds_gui.ui.figures import Figures
from cardodds_gui.ui.kept_file import KeptFile, as_it_is_now, where_to_save
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.workspace import Workspace

View = type[Question]


class Studies:
    """A study's file belongs to its view, so saving another view never overwrites it."""

    def __init__(
        self, workspace: Workspace, notice: Notice, figures: Figures, recent: Sequence[str]
    ) -> None:
        self._workspace, self._notice, self._figures = workspace, notice, figures
        self.recent = tuple(recent)
        self._files: dict[View, KeptFile[Study]] = {}
        self._before_opening: dict[View, Draft] = {}
        workspace.changed.connect(self._let_go_if_undone)
        workspace.changed.connect(self._name_window)
        figures.changed.connect(self._name_window)

    @property
    def folder(self) -> Path:
        return Path(self.recent[0]).parent if self.recent else Path.home()

    def add_recent(self, path: Path) -> None:
        self.recent = most_recent(str(path.absolute()), *self.recent)

    def open(self, path: Path, study: Study) -> None:
        """The study was read from the file, which saving first may then change."""
        if self._may_drop(self._displaced_by(study)):
            study = as_it_is_now(path, study)
            self._put_in_place(study)
            self._remember(path, study)

    def show(self, study: Study) -> bool:
        """One with no file of its own, such as an example. False if the user cancels."""
        if may_show := self._may_drop(self._displaced_by(study)):
            self._put_in_place(study)
        return may_show

    def reset_view(self) -> None:
        self.show(Study.of(self._workspace.state.view()))

    def may_close(self) -> bool:
        return self._may_drop(list(self._files))

    def _displaced_by(self, study: Study) -> list[View]:
        """Its own view, and any other with a file whose shared inputs it would change."""
        tab = self._workspace.tabs[study.draft.view.game()]
        after = tab.taking(study.draft)
        sharing = (view for view in self._files if view.game() == tab.view.game())
        changed = (v for v in sharing if not tab.of_view(v).means_the_same(after.of_view(v)))
        return list(dict.fromkeys((study.draft.view, *changed)))

    def _put_in_place(self, study: Study) -> None:
        for view in self._displaced_by(study):
            self._files.pop(view, None)
            self._figures.use_study(view.view, study.figure if view is study.draft.view else None)
        self._before_opening[study.draft.view] = self._workspace.tabs[study.draft.view.game()]
        self._workspace.take(study.draft)

    def _let_go_if_undone(self) -> None:
        """Undoing an opening brings back other work, which must not be saved over the file."""
        for view, before in list(self._before_opening.items()):
            if self._workspace.tabs[view.game()] is before:
                del self._before_opening[view]
                self._files.pop(view, None)
                self._figures.use_study(view.view, None)

    def _as_it_stands(self, view: View) -> Study:
        title = self._files[view].work.title if view in self._files else ""
        draft = self._workspace.tabs[view.game()].of_view(view)
        return Study(draft, title, self._figures.of(view.view))

    def _is_edited(self, view: View) -> bool:
        if view not in self._files:
            return False
        saved, now = self._files[view].work, self._as_it_stands(view)
        was, figure = (each.figure or FigureSettings() for each in (saved, now))
        is_reworded = (was.title, was.caption) != (figure.title, figure.caption)
        return is_reworded or not now.draft.means_the_same(saved.draft)

    def _may_drop(self, views: Sequence[View]) -> bool:
        for view in filter(self._is_edited, views):
            answer = ask(
                self._workspace,
                f"Save your changes to “{self._files[view].path.name}”?",
                f"This {view.title} study has changed since it was last saved.",
                "Save",
                "Don’t save",
            )
            if answer is None or (answer == "Save" and not self._save(view)):
                return False
        return True

    def save(self, *, choose: bool = False) -> None:
        self._save(self._workspace.state.view, choose=choose)

    def _save(self, view: View, *, choose: bool = False) -> bool:
        file, suggestion = self._files.get(view), self.folder / f"{view.title}{SUFFIX}"
        path = where_to_save(self._workspace, file, suggestion, "study", choose=choose)
        if path is None:
            return False
        study = self._as_it_stands(view)
        try:
            save_study(study, path, (file and file.contents) or b"")
        except InputError as error:
            self._notice.complain(str(error))
            return False
        self._remember(path, study)
        self._notice.tell(f"Saved “{path.name}”.")
        return True

    def _remember(self, path: Path, study: Study) -> None:
        self.add_recent(path)
        if path.suffix.lower() not in (".png", ".svg"):  # Save must never write over a picture
            self._files[study.draft.view] = KeptFile.at(path, study)
        self._name_window()

    def _name_window(self) -> None:
        view, title = self._workspace.state.view, "CardOdds"
        if file := self._files.get(view):
            title = f"{file.path.stem}{' (edited)' if self._is_edited(view) else ''} – {title}"
        self._workspace.window().setWindowTitle(title)
