"""The real window on a real display, for the benchmarks and the pictures."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from cardodds_gui.ui.application import prepare
from cardodds_gui.ui.collecting import collect_only_when_idle
from cardodds_gui.ui.user_files import UserFiles
from cardodds_gui.ui.window import Window


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_for_answer(window):
    """Returns once the answer has been painted."""
    loop = QEventLoop()
    window.workspace.worker.finished.connect(loop.quit)
    if window.workspace.busy:
        loop.exec()
    QApplication.processEvents()


@contextmanager
def live_window():
    prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        window = Window(UserFiles(Path(folder)))
        window.show()
        collect_only_when_idle(window.workspace)
        wait_for_answer(window)
        yield window
        window.close()
