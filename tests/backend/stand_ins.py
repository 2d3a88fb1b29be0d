"""Questions that misbehave on cue."""

import threading
from dataclasses import dataclass

from cardodds_gui.questions import Splits
from cardodds_gui.report import Report, Status

started = threading.Event()
stopped = threading.Event()


def run_until_cancelled(question, progress):
    stopped.clear()
    started.set()
    try:
        while True:
            progress(0.5)
            stopped.wait(0.001)
    finally:
        started.clear()
        stopped.set()
    yield


def crash(question, progress):
    raise RuntimeError("the abacus fell over")


@dataclass(frozen=True)
class Endless(Splits):
    def answer(self, progress):
        yield Report(("So far…",), status=Status.PARTIAL)
        yield from run_until_cancelled(self, progress)


@dataclass(frozen=True)
class Recorded(Splits):
    def answer(self, progress):
        threads.append(threading.current_thread())
        yield from super().answer(progress)


threads = []
