"""The main window: tabs, menus and preferences around the workspace."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QCloseEvent,
    QDesktopServices,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
)
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from cardodds_gui import resources
from cardodds_gui.drawing.look import Look
from cardodds_gui.formatting import MOST_PLACES, NOTATIONS
from cardodds_gui.odds.english import capital
from cardodds_gui.questions import GAMES
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.settings import Settings, load_settings
from cardodds_gui.ui.about import About
from cardodds_gui.ui.autosave import Autosave
from cardodds_gui.ui.examples_menu import ExamplesMenu
from cardodds_gui.ui.exporting.exporter import Exporter
from cardodds_gui.ui.figures import Figures
from cardodds_gui.ui.handouts.desk import HandoutDesk
from cardodds_gui.ui.menus import add_command, add_options
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.numbers import local_style
from cardodds_gui.ui.opener import Opener
from cardodds_gui.ui.status_bar import StatusBar
from cardodds_gui.ui.studies import Studies
from cardodds_gui.ui.styling import Styling
from cardodds_gui.ui.theme import palette_for, qt_palette, style_sheet
from cardodds_gui.ui.user_files import UserFiles
from cardodds_gui.ui.widgets.buttons import Button, MenuButton
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.workspace import Workspace

if TYPE_CHECKING:
    from cardodds_gui.ui.guide.guide_window import GuideWindow

_FRAME = QSize(8, 40)  # room for the title bar, whose size is not known yet
_THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}


class Window(QMainWindow):
    def __init__(self, files: UserFiles) -> None:
        super().__init__()
        self._files = files
        self._is_shut_down = False
        self._settings = load_settings(files.settings)
        self.setWindowTitle("CardOdds")
        self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
        self._numbers = QMenu("Show chances &as", self)
        self._guide: GuideWindow | None = None
        self._tabs = ChoiceRow("Game", {game: game.capitalize() for game in GAMES}, "game")
        self.status = StatusBar(self._numbers)
        self._figures = Figures(self._settings, self)
        self.workspace = Workspace(
            self.status, self._look(self._figures.usual), self._settings.tabs
        )
        self._copy, self.notice = QMenu("&Copy", self), Notice(self.status)
        self.exporter = Exporter(
            self.workspace, self.notice, self._figures, self._settings.export_format
        )
        self.studies = Studies(self.workspace, self.notice, self._figures, self._settings.recent)
        self.handouts = HandoutDesk(
            self.workspace, self.notice, self.studies, self.exporter, self._settings.handout
        )
        self.opener = Opener(self.workspace, self.notice, self.studies, self.handouts)
        self._examples = ExamplesMenu(self.studies.show, self)
        self.setAcceptDrops(True)
        self.setCentralWidget(body := self._laid_out())
        self._fill_menus()
        self._styling = Styling(self, body, self.workspace)
        self._apply_look()
        self.workspace.changed.connect(self.notice.clear_news)
        self.workspace.commanded.connect(self._obey)
        self._tabs.chosen.connect(self.workspace.open_game)
        self.workspace.moved.connect(self._tabs.show_choice)
        self.workspace.moved.connect(self._follow_number_style)
        self._figures.changed.connect(self._follow_number_style)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        self.workspace.open_game(self._settings.tab)
        self.setFocus()
        self._restore_size()
        self._autosave = Autosave(files.settings, self._as_it_stands, self)
        self._autosave.failed.connect(self.notice.complain)

    def _laid_out(self) -> QWidget:
        top = QFrame()
        top.setObjectName("top")
        row = QHBoxLayout(top)
        row.setContentsMargins(18, 0, 18, 1)
        row.addWidget(self._tabs, 1)
        row.addWidget(MenuButton("Examples", self._examples))
        row.addWidget(MenuButton("Copy", self._copy))
        export = Button("Export…")
        export.clicked.connect(self.exporter.export)
        row.addWidget(export)
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(top)
        column.addWidget(self.workspace, 1)
        column.addWidget(self.notice)
        column.addWidget(self.status)
        return body

    def _restore_size(self) -> None:
        self.setMinimumSize(900, 520)
        room = self.screen().availableSize() - _FRAME
        self.resize(
            min(self._settings.width, room.width()), min(self._settings.height, room.height())
        )
        if self._settings.maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _fill_menus(self) -> None:
        bar, workspace = self.menuBar(), self.workspace
        self._fill_file_menu(bar.addMenu("&File"))
        self._fill_edit_menu(bar.addMenu("&Edit"))
        bar.addMenu(self._examples)

        view = bar.addMenu("&View")
        for number, game in enumerate(GAMES, 1):
            add_command(
                view, game.capitalize(), partial(workspace.open_game, game), f"Ctrl+{number}"
            )
        view.addSeparator()
        add_command(view, "&Next view", partial(self._step_view, 1), "Ctrl+PgDown", "Ctrl+Tab")
        add_command(
            view, "&Previous view", partial(self._step_view, -1), "Ctrl+PgUp", "Ctrl+Shift+Tab"
        )
        add_command(
            view,
            "Show or hide the &working",
            lambda: workspace.current.answer.working_button.toggle(),
            "Ctrl+K",
        )
        view.addSeparator()
        view.addMenu(self._numbers)
        notations = {notation: capital(name) for notation, name in NOTATIONS.items()}
        add_options(
            self._numbers,
            notations,
            lambda: self._figure.notation,
            lambda style: self._figures.show_numbers(workspace.state.view.view, show_as=style),
        )
        self._numbers.addSeparator()
        places = {None: "Automatic"} | {number: str(number) for number in range(MOST_PLACES + 1)}
        add_options(
            self._numbers.addMenu("Decimal &places"),
            places,
            lambda: self._figure.places,
            lambda places: self._figures.show_numbers(workspace.state.view.view, places=places),
        )
        add_options(
            view.addMenu("&Theme"),
            _THEMES,
            lambda: self._settings.theme,
            self._prefer_theme,
        )

        help_menu = bar.addMenu("&Help")
        add_command(help_menu, "&Guide to this view", self._guide_to_view, "F1", "Ctrl+?")
        add_command(help_menu, "Guide &contents", lambda: self._show_guide().open_contents())
        add_command(help_menu, "&Search the guide", lambda: self._show_guide().search(), "Shift+F1")
        add_command(help_menu, "About this &view", self._explain)
        help_menu.addSeparator()
        log = QUrl.fromLocalFile(self._files.log)
        add_command(help_menu, "Open the &log", lambda: QDesktopServices.openUrl(log))
        add_command(help_menu, "&About CardOdds", lambda: About(self).open())

    def _fill_file_menu(self, file: QMenu) -> None:
        self.opener.fill_file_menu(file)
        add_command(file, "&Save", self.studies.save, "Ctrl+S")
        add_command(file, "Save &as…", partial(self.studies.save, choose=True), "Ctrl+Shift+S")
        file.addSeparator()
        self.exporter.fill_file_menu(file)
        file.addSeparator()
        self.handouts.fill_file_menu(file)
        file.addSeparator()
        add_command(file, "&Quit", self.close, "Ctrl+Q")

    def _fill_edit_menu(self, edit: QMenu) -> None:
        workspace = self.workspace
        undo = add_command(edit, "&Undo", workspace.undo, "Ctrl+Z")
        redo = add_command(edit, "&Redo", workspace.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        workspace.changed.connect(lambda: undo.setEnabled(workspace.history.can_undo))
        workspace.changed.connect(lambda: redo.setEnabled(workspace.history.can_redo))
        edit.addSeparator()
        edit.addMenu(self._copy)
        self.exporter.fill_copy_menu(self._copy)
        # A text field with the focus keeps Ctrl+V for itself.
        add_command(edit, "&Paste a deal", self.opener.paste, "Ctrl+V", "Ctrl+Shift+V")
        edit.addSeparator()
        add_command(edit, "Reset this &view", self.studies.reset_view, "Ctrl+R")
        add_command(edit, "Cancel the ca&lculation", workspace.cancel, "Esc")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_from_outside = event.source() is None
        if is_from_outside and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())

    def _step_view(self, step: int) -> None:
        views = GAMES[self.workspace.game]
        self.workspace.open_view(
            views[(views.index(self.workspace.state.view) + step) % len(views)]
        )

    def _explain(self) -> None:
        self.workspace.current.explain()

    def _obey(self, command: str) -> None:
        if command == "guide":
            self._guide_to_view()

    def _guide_to_view(self) -> None:
        self._show_guide().open_view(self.workspace.state.view)

    def _show_guide(self) -> "GuideWindow":
        if self._guide is None:
            from cardodds_gui.ui.guide.guide_window import GuideWindow  # not at start-up

            self._guide = GuideWindow(self, self.studies.show)
        self._guide.bring_forward()
        return self._guide

    @property
    def _figure(self) -> FigureSettings:
        return self._figures.of(self.workspace.state.view.view)

    def _look(self, figure: FigureSettings) -> Look:
        return Look(palette_for(self._settings.theme), local_style(figure.notation, figure.places))

    def _prefer_theme(self, theme: str) -> None:
        self._settings = replace(self._settings, theme=theme)
        self._apply_look()

    def _follow_number_style(self) -> None:
        """An open study has its own."""
        if self._look(self._figure) != self.workspace.look:
            self._apply_look()

    def _apply_look(self) -> None:
        look = self._look(self._figure)
        if (sheet := style_sheet(look.palette)) != self._styling.sheet:
            QApplication.setPalette(qt_palette(look.palette))
            QToolTip.setPalette(qt_palette(look.palette))
            self._styling.use(sheet)
        self.status.show_as.setText(f"Show as: {NOTATIONS[look.numbers.notation]}")
        self.workspace.set_look(look)

    def _as_it_stands(self) -> Settings:
        size = self.normalGeometry().size() if self.isMaximized() else self.size()
        usual = self._figures.usual
        return replace(
            self._settings,
            width=size.width(),
            height=size.height(),
            maximised=self.isMaximized(),
            tab=self.workspace.game,
            notation=usual.notation,
            places=usual.places,
            tabs=dict(self.workspace.tabs),
            recent=self.studies.recent,
            export_format=self.exporter.file_format,
            figure=usual,
            titles=self._figures.texts("title"),
            captions=self._figures.texts("caption"),
            handout=self.handouts.handout,
        )

    def shut_down(self) -> None:
        """Keeps the inputs and stops all work, with no questions asked."""
        self._autosave.finish()
        self.hide()  # since a huge PNG cannot be stopped in mid-encoding
        if self._guide:
            self._guide.close()
        self.workspace.worker.stop()
        self.exporter.jobs.stop()
        self.handouts.shut_down()
        self._is_shut_down = True

    def closeEvent(self, event: QCloseEvent) -> None:
        owners = self.exporter.jobs, self.studies, self.handouts
        if self._is_shut_down or all(owner.may_close() for owner in owners):
            self.shut_down()
        else:
            event.ignore()
