"""Exporting from the command line, with no display."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, qInstallMessageHandler
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from cardodds_gui.backend.export_job import ManyPages
from cardodds_gui.export.formats import PICTURES, export, export_window, format_of
from cardodds_gui.export.handout_pages import HandoutPages
from cardodds_gui.export.pictures import Painting, first_page
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds import InputError
from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions.draft import Draft
from cardodds_gui.questions.question import Question
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.handout import Handout
from cardodds_gui.storage.settings import Settings, save_settings
from cardodds_gui.ui.application import prepare
from cardodds_gui.ui.numbers import local_style
from cardodds_gui.ui.user_files import UserFiles
from cardodds_gui.ui.window import Window


def qt_environment(system: str) -> dict[str, str]:
    """Makes Qt need no display, and still find the system's fonts for letters that ours lack."""
    if system == "win32":
        # Only here has the offscreen platform no fonts. The screen's scale must not change a size.
        return {"QT_QPA_PLATFORM": "windows", "QT_ENABLE_HIGHDPI_SCALING": "0", "QT_FONT_DPI": "96"}
    return {"QT_QPA_PLATFORM": "offscreen"}


def run_to_the_end(painting: Painting) -> None:
    while True:
        try:
            if isinstance(step := next(painting), ManyPages):
                _warn(str(step))
        except StopIteration as painted:
            painted.value(unwatched)
            return


def _window_image(request: ExportRequest, size: tuple[int, int]) -> QImage:
    """Of a window with settings of its own, so that the user's are neither read nor changed."""
    figure, question = request.settings, request.question
    settings = Settings(
        tab=question.game(),
        theme="dark" if figure.colours == "dark" else "light",
        notation=request.numbers.notation,
        places=figure.places,
    ).showing(Draft.of(question))
    with tempfile.TemporaryDirectory() as folder:
        files = UserFiles(Path(folder))
        save_settings(settings, files.settings)
        window = Window(files)
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.resize(*size)
        window.show()
        while window.workspace.busy:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
        image = window.grab().toImage()
        window.close()
    return image


def _start_qt() -> None:
    if not QApplication.instance():
        os.environ.update(qt_environment(sys.platform))
        qInstallMessageHandler(lambda *_: None)  # stderr is for our one line
        prepare(QApplication([]))


def _warn(*sentences: str) -> None:
    for sentence in sentences:
        print("cardodds:", sentence, file=sys.stderr)


def _answered(question: Question, figure: FigureSettings) -> ExportRequest:
    *_, report = question.answer(unwatched)
    return ExportRequest(question, report, figure, local_style(figure.notation, figure.places))


def export_handout_headless(handout: Handout, path: Path) -> None:
    if not handout.entries:
        raise InputError("This handout has no answers.")
    _start_qt()
    requests = []
    for number, entry in enumerate(handout.entries, 1):
        try:
            request = _answered(entry.study.question, entry.study.figure or FigureSettings())
            _ = request.blocks
        except InputError as error:
            raise InputError(f"Answer {number} cannot be worked out. {error}") from None
        requests.append(request)
    pages = HandoutPages(handout)
    run_to_the_end(pages.pdf(requests, path))
    _warn(*pages.warnings)


def export_headless(
    question: Question,
    figure: FigureSettings,
    path: Path,
    window_size: tuple[int, int] | None,
    *,
    any_suit: bool,
) -> None:
    """With a `window_size`, the picture is of the whole window.

    With `any_suit`, the figure's suit is used even if the question names another.
    """
    file_format = format_of(path)
    _start_qt()
    request = _answered(question, figure)
    if any_suit:
        request = replace(request, answer=replace(request.answer, suits=tuple(Suit)))
    if window_size:
        run_to_the_end(export_window(_window_image(request, window_size), request, path))
    else:
        run_to_the_end(export(request, path))
        _warn(*first_page(request, file_format)[2] if file_format in PICTURES else ())
    _warn(*map(request.numbers.printed, request.answer.notices))
