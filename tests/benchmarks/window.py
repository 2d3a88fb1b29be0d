"""How quickly the real window answers, how long it ever pauses, and what memory it takes."""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardodds_gui.backend.export_job import ExportJob
from cardodds_gui.export.formats import export
from cardodds_gui.export.handout_pages import HandoutPages
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.questions import (
    VIEWS,
    AnyHand,
    CombiningChances,
    Counting,
    CountingHands,
    HandTotals,
    HouseEdge,
    Indices,
    PlayedOut,
    Risk,
    Shapes,
    Strategy,
    SuitCombination,
    WholeDeal,
    YourChart,
)
from cardodds_gui.questions.asking.question import AskingQuestion
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import PRESETS, FigureSettings
from cardodds_gui.ui.answer.table_view import TableView
from cardodds_gui.ui.widgets.fields import Field, NumberField
from cardodds_gui.ui.widgets.wrapping_field import WrappingField
from tests.live_window import live_window, pause, wait_for_answer

HEAVIEST = (
    CountingHands(decks=16, cards=52),
    SuitCombination(holding="KJ97 opposite 53"),
    SuitCombination(holding="KJ9753 opposite -", scoring="matchpoints"),
    CombiningChances(
        first_suit="AJT/432",
        second_suit="5432/AQT98",
        third_suit="AQT/32",
        tricks_needed=6,
        losers_allowed=2,
    ),
    Shapes(decks=16, cards=52, compare_decks=15, hide_shapes_under=0),
    AnyHand(decks=16, cards=52, asked="a pinochle run"),
    HandTotals(decks=16, cards=11, target=50),
    PlayedOut(decks=16, stand_on=21),
    Strategy(decks=16, resplit_aces=True, hit_split_aces=True),
    HouseEdge(decks=15, resplit_aces=True, hit_split_aces=True),
    YourChart(decks=14, chart_from="never_bust"),
    Counting(decks=8, tags="Halves"),
    Indices(decks=8, tags="Halves"),
    Risk(decks=8, tags="Thorp’s ten count", index_plays="card"),
)
FIRST_ANSWER = """
from cardodds_gui.cli import collect_seldom
collect_seldom()
from tests.live_window import live_window
with live_window() as window:
    print(flush=True)
"""
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
application.processEvents()
print(flush=True)
"""


def line(name, figure):
    print(f"{name:64}{figure}", flush=True)


def start_up(script):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        return time.perf_counter() - start


def peak_memory():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def keys_to_press(window, view):
    """Each changes the view's first field, or a deal's fact, to a value not asked before."""
    fact = "West has 12-19 points"
    ask(window, WholeDeal(known=(fact,)) if view is WholeDeal else view())
    pause(100)
    panel = window.workspace.current.panel
    if view is WholeDeal:
        field = next(each for each in panel.findChildren(Field) if each.text() == fact)
        for digit in "876":
            field.setSelection(fact.index("9"), 1)
            yield field, digit
        return
    if issubclass(view, AskingQuestion):
        (field, *_) = panel.findChildren(WrappingField)
        for digit in "876":
            field.setPlainText(fact)
            wait_for_answer(window)
            field.find("9")
            yield field, digit
        return
    fields = panel.findChildren(Field if view is SuitCombination else NumberField)
    field = next(each for each in fields if each.isVisible() or each.accessibleName() == "Deal")
    field.end(False)
    for _ in range(3):
        yield field, Qt.Key.Key_Up if isinstance(field, NumberField) else Qt.Key.Key_Backspace


def wait_for_a_first_answer(window, old):
    """Returns once one that is not the old one has been painted."""
    while window.workspace.current.answer.report is old:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.sendPostedEvents()


def keypresses(window, view):
    """The milliseconds to a first answer, and to the final one."""
    for field, key in keys_to_press(window, view):
        (before, old), start = window.workspace.final_answer(), time.perf_counter()
        QTest.keyClick(field, key)
        wait_for_a_first_answer(window, old)
        first = time.perf_counter()
        wait_for_answer(window)
        yield 1000 * (first - start), 1000 * (time.perf_counter() - start)
        assert window.workspace.final_answer()[0] != before, f"{view.title} was asked nothing new"
        pause(50)


def longest_pause(work):
    ticks = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    work()
    taken = time.perf_counter() - ticks[0]
    pause(100)
    timer.stop()
    return (
        f"{1000 * max(b - a for a, b in pairwise(ticks)):.0f} ms, in {1000 * taken:.0f} ms of work"
    )


def ask(window, question):
    window.workspace.ask(question)
    wait_for_answer(window)


def choose(window, text):
    next(each for each in window.findChildren(QAction) if each.text() == text).trigger()
    QApplication.processEvents()


def sort_table(window):
    model = window.workspace.current.answer.findChild(TableView).grid.lines
    model.sort_by((1, False))
    while model.place_of(0) == 0:
        pause(20)


def export_to(window, ending, **settings):
    question, report = window.workspace.final_answer()
    request = ExportRequest(
        question, report, FigureSettings(**settings), window.workspace.look.numbers
    )
    run_job(window, lambda folder: export(request, folder / f"bench.{ending}"))


def export_the_handout(window):
    desk = window.handouts
    run_job(
        window, lambda folder: HandoutPages(desk.handout).pdf(desk.requests(), folder / "a.pdf")
    )


def run_job(window, work_in):
    with tempfile.TemporaryDirectory() as folder:
        job, loop = ExportJob(work_in(Path(folder)), window), QEventLoop()
        job.succeeded.connect(loop.quit)
        job.failed.connect(sys.exit)
        job.paused.connect(job.resume)
        loop.exec()


def interruptions(window):
    """From asking a new question in mid-job to its answer on screen."""
    for delay in range(50, 500, 70):
        window.workspace.ask(CountingHands(decks=15, cards=52))
        pause(delay)
        start = time.perf_counter()
        ask(window, CountingHands(cards=2 + delay // 70))
        yield 1000 * (time.perf_counter() - start)


for name, script in (("to the first answer", FIRST_ANSWER), ("of a bare Qt window", BARE_WINDOW)):
    line(f"Start-up {name}", f"{statistics.median(start_up(script) for _ in range(5)):.2f} s")
with live_window() as window:
    for view in VIEWS.values():
        first, final = map(statistics.median, zip(*keypresses(window, view), strict=True))
        figure = f"{first:.0f} ms to the first, {final:.0f} to the final"
        line(f"Keypress to painted answer, {view.title}", figure)
    line("Memory with every view opened", peak_memory())
    for view in (Risk, SuitCombination):
        ask(window, view())
        pause(100)
        figure = longest_pause(partial(choose, window, "Dark" if view is Risk else "Light"))
        line(f"Longest pause, changing the theme in {view.title}", figure)
    for question in HEAVIEST:
        ask(window, type(question)())
        pause(100)
        figure = longest_pause(lambda question=question: ask(window, question))
        line(f"Longest pause, heaviest {question.title}", figure)
    ask(window, HEAVIEST[0])
    line("Longest pause, sorting the largest table", longest_pause(lambda: sort_table(window)))
    line("Peak memory after the heaviest questions", peak_memory())
    line("New question in mid-job to its answer, worst", f"{max(interruptions(window)):.0f} ms")
    for name, question, ending, size in (
        ("a blog PNG", SuitCombination(), "png", {}),
        ("a social card", SuitCombination(), "png", PRESETS["social-card"]),
        ("a PNG 16,384 px square", SuitCombination(), "png", {"width": 16384, "height": 16384}),
        ("an SVG of 170 rows", CountingHands(decks=8, cards=30), "svg", {}),
        ("a PDF of 2,462 rows", CountingHands(decks=8, cards=30), "pdf", {}),
        ("203,067 rows as CSV", HEAVIEST[0], "csv", {}),
    ):
        ask(window, question)
        pause(100)
        figure = longest_pause(partial(export_to, window, ending, **size))
        line(f"Longest pause, exporting {name}", figure)
    for name in list(examples())[:20]:
        ask(window, examples()[name].question)
        window.handouts.add()
    pause(2000)
    figure = longest_pause(partial(export_the_handout, window))
    line("Longest pause, exporting a handout of 20 answers", figure)
