import csv
import re

import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.levels import grade, is_safety_play
from cardodds_gui.odds.bridge.suit.play.problems import Problem, draw_problem
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import written
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Practice, ProblemSheet
from tests.questions.reading import PLAIN, final
from tests.reference import DATA


def graded(holding, tricks):
    return grade(holding, Solver(read_combination(holding)), tricks, unwatched)


@pytest.mark.parametrize("level", ["beginner", "intermediate", "advanced"])
def test_a_theme_level_and_number_always_deal_the_same_problem(level):
    """Studies rely on it."""
    with (DATA / "practice-levels.csv").open() as file:
        recorded = [row for row in csv.DictReader(file) if row["level"] == level]
    assert len({row["theme"] for row in recorded}) == 5
    for row in recorded:
        problem = draw_problem(row["theme"], int(row["number"]), unwatched, level)
        assert problem == Problem(row["holding"], int(row["tricks"]))
        question = Practice(theme=row["theme"], level=level, problem=int(row["number"]))
        assert written(question.deal(unwatched).west).strip("—–-") == row["west"]


@pytest.mark.parametrize(
    ("holding", "tricks", "level"),
    [
        ("AKJxx/xxx", 5, "beginner"),
        ("AQxxx/xxxx", 4, "beginner"),
        ("AKJxx/xxxx", 5, "intermediate"),  # the drop is only just better
        ("AJ9/xxx", 2, "intermediate"),
        ("KQ10/xxx", 2, "intermediate"),  # an expert holds up the ace
        ("A98xx/Qx", 2, "advanced"),
    ],
)
def test_book_holdings_have_their_levels(holding, tricks, level):
    assert graded(holding, tricks).level == level


def test_a_safety_play_gives_up_a_trick_that_could_be_had():
    def is_one(holding, tricks):
        return is_safety_play(Solver(read_combination(holding)), tricks, unwatched)

    assert is_one("AQT98/5432", 4)
    assert not is_one("AQJT9/5432", 4)


def test_spot_cards_lengths_and_seats_make_no_new_lesson():
    same = ["AKJxx/xxx", "xxx/AKJxx", "AKJx/xxxx", "AKJ8x/xxx", "AKJ10x/xxx"]
    lessons = [graded(each, read_combination(each).holding.rounds).lessons for each in same]
    assert frozenset.intersection(*lessons)
    assert not graded("AKJxx/xxxx", 5).lessons & lessons[0]


def test_a_beginners_sheet_repeats_no_play_and_says_when_it_runs_out():
    report = final(ProblemSheet(theme="king", level="beginner", drawn=24))
    rows = [row for row in report.blocks[1].table.rows if row.cells[4].text == ("Best line",)]
    assert 6 <= len(rows) < 24
    assert "ran out after" in PLAIN.text(report.notices[0])
    plays = set()
    for row in rows:
        holding, tricks = row.cells[1].text[0], int(row.cells[2].text[0])
        line = bridge.best_line(holding, tricks)
        assert tricks >= read_combination(holding).holding.rounds - 1
        assert line.chances[tricks] == bridge.solve(holding, defence="natural").chances[tricks]
        honours = frozenset(re.sub(r"[^AKQJ]", "", hand) for hand in holding.split("opposite"))
        plays.add((honours, line.summary))
    assert len(plays) == len(rows)


def test_the_defence_changes_no_problem_or_layout():
    for level in ("any", "beginner"):
        expert, natural = (
            Practice(level=level, defence=each).deal(unwatched) for each in ("expert", "natural")
        )
        assert (expert.problem, expert.west) == (natural.problem, natural.west)
