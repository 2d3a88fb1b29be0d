import threading

import pytest

from cardodds_gui.backend.cache import ReportCache
from cardodds_gui.backend.worker import Worker
from cardodds_gui.questions import Splits
from tests.backend import stand_ins
from tests.questions.reading import final


@pytest.fixture
def worker(qapp):
    worker = Worker()
    worker.reports = []
    worker.reported.connect(worker.reports.append)
    yield worker
    worker.stop()


def answer(qtbot, worker, question):
    with qtbot.waitSignal(worker.finished):
        worker.ask(question)


def test_work_is_done_on_another_thread_and_only_once(qtbot, worker):
    stand_ins.threads.clear()
    arrived_on = []
    worker.reported.connect(lambda _: arrived_on.append(threading.current_thread()))
    for _ in range(2):
        answer(qtbot, worker, stand_ins.Recorded())
    assert [thread.name for thread in stand_ins.threads] == ["cardodds-worker"]
    assert arrived_on == [threading.main_thread()] * 2


def test_a_new_question_cancels_the_old_and_drops_what_it_had_sent(qtbot, worker):
    worker.ask(stand_ins.Endless())
    assert stand_ins.started.wait(10)
    answer(qtbot, worker, Splits())
    assert stand_ins.stopped.is_set()
    assert worker.reports == [final(Splits())]


def test_a_partial_report_is_shown_but_not_cached(qtbot, worker):
    for _ in range(2):
        with qtbot.waitSignal(worker.reported):
            worker.ask(stand_ins.Endless())
        assert stand_ins.started.wait(10)
        worker.cancel()
        assert stand_ins.stopped.wait(10)


@pytest.mark.parametrize("limit", [{"most_reports": 2}, {"most_rows": 11}])
def test_the_cache_drops_the_least_recently_used(limit):
    cache = ReportCache(**limit)
    first, second, third = (Splits(missing=missing) for missing in (3, 4, 5))
    cache.put(first, final(first))
    cache.put(second, final(second))
    cache.get(first)
    cache.put(third, final(third))
    assert [bool(cache.get(each)) for each in (first, second, third)] == [True, False, True]


def test_questions_asked_in_turn_give_way_and_are_answered_afterwards(qtbot, worker):
    answers = {}
    worker.answered_in_turn.connect(answers.__setitem__)
    worker.ask(stand_ins.Endless())
    assert stand_ins.started.wait(10)
    worker.ask_in_turn([Splits(missing=2), Splits(missing=3)])
    answer(qtbot, worker, Splits())
    qtbot.waitUntil(lambda: len(answers) == 2)
    assert answers == {question: final(question) for question in answers}
    assert worker.reports[-1] == final(Splits())
    worker.ask_in_turn([stand_ins.Endless()])
    assert stand_ins.started.wait(10)
    answer(qtbot, worker, Splits(missing=6))
    assert stand_ins.started.wait(10)
