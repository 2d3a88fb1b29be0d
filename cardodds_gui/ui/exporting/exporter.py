"""The window's Export, Copy and Print commands."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, QPoint, Signal
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QMenu

from cardodds_gui.backend.export_job import Work
from cardodds_gui.export import pictures, tables, texts
from cardodds_gui.export.formats import export, export_window
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.web_page import web_page
from cardodds_gui.odds import InputError
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import quoted
from cardodds_gui.report import Chart, DealDiagram, Table
from cardodds_gui.storage.figure_settings import FILE_FORMATS, FigureSettings
from cardodds_gui.ui.asking import ask_where_to_save
from cardodds_gui.ui.exporting.dialog import ExportDialog
from cardodds_gui.ui.exporting.jobs import ExportJobs
from cardodds_gui.ui.figures import Figures
from cardodds_gui.ui.menus import add_command
from cardodds_gui.ui.notice import Notice
from cardodds_gui.ui.workspace import Workspace

Command = Callable[[ExportRequest], object]
_MOST_ROWS_COPIED = 10_000
_SHEET = {"width": 21, "height": 29.7, "unit": "cm", "dpi": 300, "design": "page"}  # A4
_PNG_ON_THE_CLIPBOARD = (
    'application/x-qt-windows-mime;value="PNG"' if sys.platform == "win32" else "image/png"
)


def _for_the_clipboard(image: QImage, request: ExportRequest) -> tuple[QImage, bytes]:
    """A bitmap, and a PNG too if the picture is transparent.

    Programs that take the bitmap show transparency as black, so it is given a background. On macOS
    they do not.
    """
    if not image.hasAlphaChannel() or sys.platform == "darwin":
        return image, b""
    png = pictures.encode_png(image, request)
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillRect(image.rect(), QColor(request.look.palette.paper))
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image, png


def _part_showing(block: Chart | Table | DealDiagram, request: ExportRequest) -> dict[str, Any]:
    """The settings for all of a block, as the window has it."""

    def number(item: object, among: Sequence[object]) -> int:
        return next((n for n, each in enumerate(among, 1) if each is item), 1)

    whole = request.with_settings(lines="")
    plain = {"lines": "", "columns": "", "rows": ""}
    if isinstance(block, DealDiagram):
        row = len(whole.illustrated_rows) + number(block, whole.deal_diagrams)
        return plain | {"part": "layout", "row": row}
    if isinstance(block, Table):
        return plain | {"part": "table", "table": number(block, whole.tables)}
    numbers = {"chart": number(block, whole.charts), "table": number(block.table, whole.tables)}
    return plain | {"part": "chart", **numbers}


class Exporter(QObject):
    wanted_in_the_handout = Signal(object)  # an ExportRequest

    def __init__(
        self, workspace: Workspace, notice: Notice, figures: Figures, file_format: str
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._notice, self._figures = workspace, notice, figures
        self.file_format = file_format
        self._folder = Path.home()
        self.jobs = ExportJobs(workspace, notice)
        workspace.menu_wanted.connect(self._show_block_menu)
        workspace.commanded.connect(self._obey)

    def request(self, **changes: object) -> ExportRequest:
        question, report = self._workspace.final_answer()
        if self.jobs.running:
            raise InputError("One export is still under way. Wait for it, or cancel it.")
        request = ExportRequest(
            question, report, self._figures.of(question.view), self._workspace.look.numbers
        ).within_reach()
        return replace(
            request,
            settings=FigureSettings.from_stored(request.settings.stored() | changes, "figure"),
        )

    def _with_request(self, command: Command, **changes: object) -> Callable[[], None]:
        def run() -> None:
            try:
                command(self.request(**changes))
            except InputError as error:
                self._notice.complain(str(error))

        return run

    def fill_file_menu(self, menu: QMenu) -> None:
        add_command(menu, "&Export…", self.export, "Ctrl+E")
        add_command(menu, "Export the &window as PNG…", self._with_request(self._export_window))
        add_command(menu, "&Print…", self._with_request(self._print), "Ctrl+P")

    def fill_copy_menu(self, menu: QMenu) -> None:
        def add(text: str, command: Command, *keys: str, **changes: object) -> None:
            add_command(menu, text, self._with_request(command, **changes), *keys)

        add("Copy &figure", self._copy_picture, "Ctrl+Shift+C", part="figure")
        add("Copy &chart", self._in_sight(Chart, self._copy_picture))
        add("Copy table as a &picture", self._in_sight(Table, self._copy_picture))
        menu.addSeparator()
        add("Copy &table", self._in_sight(Table, self._copy_table), "Ctrl+Shift+T")
        menu.addSeparator()
        add("Copy &headline", partial(self._copy_text, texts.headline))
        add("Copy &lines or key figures", partial(self._copy_text, texts.facts))
        add("Copy &working", partial(self._copy_text, texts.working))
        add("Copy &description", partial(self._copy_text, texts.description))

    def _in_sight(self, kind: type[Chart | Table], command: Command) -> Command:
        """On the chart or table that the user is looking at, with its choices if it has any."""

        def run(request: ExportRequest) -> object:
            blocks = self._workspace.current.answer.page.in_sight(kind)
            parts = [_part_showing(block, request) for block in blocks]
            name = "chart" if kind is Chart else "table"
            chosen = request.with_settings(part="chart") if kind is Chart else request.table_alone()
            if parts and all(each[name] != getattr(chosen.settings, name) for each in parts):
                chosen = request.with_settings(**parts[0])
            return command(chosen.within_reach() if parts else chosen)

        return run

    def _show_block_menu(
        self, block: Chart | Table | DealDiagram, row: int | None, place: QPoint
    ) -> None:
        menu = QMenu(self._workspace)
        menu.aboutToHide.connect(menu.deleteLater)

        def add(text: str, command: Command, *, of_the_row: bool = False) -> None:
            def run(request: ExportRequest) -> object:
                part = _part_showing(block, request)
                if of_the_row and row is not None:
                    part |= {"part": "layout", "row": row + 1}
                return command(request.with_settings(**part))

            add_command(menu, text, self._with_request(run))

        if not isinstance(block, DealDiagram):
            noun = "chart" if isinstance(block, Chart) else "table"
            if isinstance(block, Table):
                add("Copy this table", self._copy_table)
            add(f"Copy this {noun} as a picture", self._copy_picture)
            add(f"Export this {noun}…", self._open_dialog)
            add(f"Add this {noun} to the handout", self.wanted_in_the_handout.emit)
            menu.addSeparator()
        if isinstance(block, DealDiagram) or row is not None:
            add("Copy diagram as a picture", self._copy_picture, of_the_row=True)
            add("Copy diagram as text", partial(self._copy_text, texts.plain_text), of_the_row=True)
            add("Export diagram…", self._open_dialog, of_the_row=True)
            add("Add diagram to the handout", self.wanted_in_the_handout.emit, of_the_row=True)
        menu.popup(place)

    def _obey(self, command: str) -> None:
        if command == "print":
            self._with_request(self._print, part="figure")()
        elif command == "pdf":
            self._with_request(self._save_sheets, part="figure", colours="light", **_SHEET)()

    def _save_sheets(self, request: ExportRequest) -> None:
        if path := self._where(request.question.title, "pdf"):
            self.jobs.start(export(request, path), lambda _: f"Saved “{path.name}”.")

    def add_to_the_handout(self) -> None:
        self._with_request(self.wanted_in_the_handout.emit)()

    def export(self) -> None:
        self._with_request(self._open_dialog)()

    def _open_dialog(self, request: ExportRequest) -> None:
        dialog = ExportDialog(self._workspace.window(), request, self.file_format)
        dialog.accepted.connect(lambda: self._save(request, dialog.request, dialog.file_format))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _where(self, name: str, file_format: str) -> Path | None:
        path = ask_where_to_save(
            self._workspace,
            "Export",
            self._folder / f"{name}.{file_format}",
            FILE_FORMATS[file_format],
        )
        self._folder = path.parent if path else self._folder
        return path

    def _save(self, offered: ExportRequest, request: ExportRequest, file_format: str) -> None:
        self._figures.choose(request.question.view, offered.settings, request.settings)
        self.file_format = file_format
        if path := self._where(request.question.title, file_format):
            self.jobs.start(export(request, path), lambda _: f"Exported “{path.name}”.")

    def _export_window(self, request: ExportRequest) -> None:
        self._notice.hide()
        image = self._workspace.window().grab().toImage()
        if path := self._where("CardOdds", "png"):
            self.jobs.start(
                export_window(image, request, path), lambda _: f"Exported “{path.name}”."
            )

    def _print(self, request: ExportRequest) -> None:
        from cardodds_gui.export.printing import printed  # slow to load
        from cardodds_gui.ui.exporting.printer import chosen_printer

        if printer := chosen_printer(self._workspace, request.question.title):
            self.jobs.start(printed(request, printer), str)

    def _copy_picture(self, request: ExportRequest) -> None:
        def work() -> Work:
            image = yield from pictures.paint_image(request)
            return lambda _: _for_the_clipboard(image, request)

        def deliver(forms: tuple[QImage, bytes]) -> str:
            data = QMimeData()
            data.setImageData(forms[0])
            if forms[1]:
                data.setData(_PNG_ON_THE_CLIPBOARD, forms[1])
            QGuiApplication.clipboard().setMimeData(data)
            title = request.settings.title
            return (
                f"Copied the picture, headed {quoted(title)}." if title else "Copied the picture."
            )

        self.jobs.start(work(), deliver)

    def _copy_table(self, request: ExportRequest) -> None:
        if len(request.table.rows) > _MOST_ROWS_COPIED:
            raise InputError(
                f"Copying stops at {_MOST_ROWS_COPIED:,} rows, so export this table instead."
            )

        def both_forms(progress: Progress) -> tuple[str, str]:
            return web_page(request, progress), tables.tab_separated(request, progress)

        def work() -> Work:
            yield 0
            return both_forms

        def deliver(forms: tuple[str, str]) -> str:
            data = QMimeData()
            data.setHtml(forms[0])
            data.setText(forms[1])
            QGuiApplication.clipboard().setMimeData(data)
            return "Copied the table."

        self.jobs.start(work(), deliver)

    def _copy_text(self, write: Callable[[ExportRequest], str], request: ExportRequest) -> None:
        QGuiApplication.clipboard().setText(write(request) or texts.headline(request))
        self._notice.tell("Copied the text.")
