"""The thread that answers Questions, one at a time, while the window stays live."""

import logging
import queue
import threading
import time
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance

from cardodds_gui.backend.cache import ReportCache
from cardodds_gui.odds import InputError
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Status

_SECONDS_BETWEEN_PROGRESS = 0.05
_log = logging.getLogger(__name__)


class _CancelledError(Exception):
    pass


@dataclass
class _Job:
    question: Question
    cancelled: threading.Event = field(default_factory=threading.Event)
    next_progress: float = 0.0


class Worker(QObject):
    """Its signals arrive on the window's thread, and only ever for the latest Question."""

    reported = Signal(object)  # a Report
    progressed = Signal(float)  # the share done
    refused = Signal(object)  # an InputError
    failed = Signal(object)  # any other exception, already logged
    finished = Signal(object)  # the Question, after any of the above

    _relayed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = ReportCache()  # used on the worker thread alone
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._latest: _Job | None = None
        self._relayed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, name="cardodds-worker", daemon=True)
        self._thread.start()

    def ask(self, question: Question) -> None:
        self.cancel()
        self._latest = _Job(question)
        self._jobs.put(self._latest)

    def cancel(self) -> None:
        if self._latest:
            self._latest.cancelled.set()

    def stop(self) -> None:
        """Cancels the job, and waits for the thread to end."""
        self.cancel()
        self._jobs.put(None)
        self._thread.join()

    def _deliver(self, message: tuple[_Job, SignalInstance, object]) -> None:
        job, signal, value = message
        if not job.cancelled.is_set():
            signal.emit(value)

    def _send(self, job: _Job, signal: SignalInstance, value: object) -> None:
        self._relayed.emit((job, signal, value))

    def _serve(self) -> None:
        while job := self._jobs.get():
            try:
                self._answer(job)
            except _CancelledError:
                continue
            except InputError as error:
                self._send(job, self.refused, error)
            except Exception as error:
                _log.exception("Could not answer %r", job.question)
                self._send(job, self.failed, error)
            self._send(job, self.finished, job.question)

    def _answer(self, job: _Job) -> None:
        def progress(share_done: float) -> None:
            if job.cancelled.is_set():
                raise _CancelledError
            if time.monotonic() >= job.next_progress:
                job.next_progress = time.monotonic() + _SECONDS_BETWEEN_PROGRESS
                self._send(job, self.progressed, share_done)

        progress(0)
        cached = self._cache.get(job.question)
        for report in [cached] if cached else job.question.answer(progress):
            self._send(job, self.reported, report)
            if report.status is Status.FINAL:
                self._cache.put(job.question, report)
            elif job.cancelled.is_set():
                raise _CancelledError
