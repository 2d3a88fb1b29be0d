"""Starting the application, from top to bottom."""

import logging
import signal
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardodds_gui.drawing.look import font
from cardodds_gui.ui.collecting import collect_only_when_idle
from cardodds_gui.ui.user_files import UserFiles
from cardodds_gui.ui.window import Window

_log = logging.getLogger("cardodds_gui")


def prepare(application: QApplication) -> None:
    application.setApplicationName("CardOdds")
    application.setDesktopFileName("cardodds")
    application.setStyle("Fusion")
    application.setFont(font())
    # The worker holds the GIL while it runs Python, and the window must not wait long for it.
    sys.setswitchinterval(0.0002)


def log_to(path: Path) -> logging.Handler:
    handler: logging.Handler
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    return handler


def _log_fault(
    kind: type[BaseException], fault: BaseException, trace: TracebackType | None
) -> None:
    _log.error("Unexpected fault", exc_info=(kind, fault, trace))


def _log_from_qt(_kind: object, _place: object, text: str) -> None:
    _log.warning("Qt: %s", text)
    if sys.stderr:
        print(text, file=sys.stderr)


class _Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """macOS sends a double-clicked file this way, and not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def run(version: str, file: Path | None) -> int:
    files = UserFiles.standard()
    log_to(files.log)
    _log.info("Started CardOdds %s", version)
    sys.excepthook = _log_fault
    # Qt may give up while it starts, as when a plugin is missing, and the log should say why.
    qInstallMessageHandler(_log_from_qt)
    application = _Application(sys.argv[:1])
    qInstallMessageHandler(None)
    prepare(application)
    window = Window(files)
    application.file_opened.connect(window.opener.open)
    window.show()
    if file:  # after the window, which a list of boards must stand over
        window.opener.open(file)

    def end_unasked() -> None:
        window.shut_down()
        application.exit()

    # Python handles a signal only while it runs, which the autosave sees to in an idle window.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: QTimer.singleShot(0, end_unasked))
    collect_only_when_idle(window.workspace)
    return application.exec()
