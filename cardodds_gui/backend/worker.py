"""The thread that answers Questions, one at a time, while the window stays live."""

import logging
import queue
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Qt, QTimer, Signal, SignalInstance

from cardodds_gui.backend.cache import ReportCache
from cardodds_gui.odds import InputError
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Report, Status

_SECONDS_TO_PAINT = 0.05
_SECONDS_BETWEEN_PROGRESS = 0.05
_FAULT = "Help > Open the log has the details."
_log = logging.getLogger(__name__)


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class _Job:
    question: Question
    cancelled: threading.Event = field(default_factory=threading.Event)
    painted: threading.Event = field(default_factory=threading.Event)
    next_progress: float = 0.0
    is_in_turn: bool = False


class Worker(QObject):
    """Its signals arrive on the window's thread, and never for a job that was cancelled."""

    reported = Signal(object)  # a Report
    progressed = Signal(float)  # the share done
    refused = Signal(object)  # an InputError
    failed = Signal(object)  # any other exception, already logged
    finished = Signal(object)  # the Question, after any of the above
    answered_in_turn = Signal(object, object)  # a Question, and its final Report or an InputError

    _relayed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = ReportCache()  # used on the worker thread alone
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._latest: _Job | None = None
        self._in_turn: list[_Job] = []
        self._relayed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, name="cardodds-worker", daemon=True)
        self._thread.start()

    def ask(self, question: Question) -> None:
        self.cancel()
        self._latest = _Job(question)
        self._jobs.put(self._latest)
        self.ask_in_turn([job.question for job in self._in_turn])

    def ask_in_turn(self, questions: Sequence[Question]) -> None:
        """In place of any asked this way before. They wait for the latest, and give way to it."""
        for job in self._in_turn:
            job.cancelled.set()
        self._in_turn = [_Job(each, is_in_turn=True) for each in dict.fromkeys(questions)]
        for job in self._in_turn:
            self._jobs.put(job)

    def cancel(self) -> None:
        if self._latest:
            self._latest.cancelled.set()

    def stop(self) -> None:
        """Cancels the job, and waits for the thread to end."""
        self.cancel()
        self.ask_in_turn(())
        self._jobs.put(None)
        self._thread.join()

    def _deliver(self, message: tuple[_Job, SignalInstance, object]) -> None:
        job, signal, value = message
        if job.cancelled.is_set():
            return
        if not job.is_in_turn:
            signal.emit(value)
            if isinstance(value, Report):
                QTimer.singleShot(0, self, job.painted.set)
        elif isinstance(value, Exception) or (
            isinstance(value, Report) and value.status is Status.FINAL
        ):
            self._in_turn.remove(job)
            is_a_fault = not isinstance(value, InputError | Report)
            self.answered_in_turn.emit(job.question, InputError(_FAULT) if is_a_fault else value)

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
                continue
            if job.cancelled.is_set():
                raise _CancelledError
            if not job.is_in_turn:
                # The first answer is on screen sooner if the window has the GIL to itself.
                job.painted.wait(_SECONDS_TO_PAINT)
                job.painted.set()
