"""The inputs that Practice and the problem sheet share, and the problems that they set."""

import re
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from cardodds_gui.inputs import Choice, Texts, Whole, given
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.holding import tricks_wanted, without_goal
from cardodds_gui.odds.bridge.suit.play.levels import LEVELS
from cardodds_gui.odds.bridge.suit.play.problems import THEMES, Problem
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.two_hands import is_one_hand, is_only_a_number
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import NUMBER_WORD, spelled
from cardodds_gui.odds.limits import InputError, Limit, check_text
from cardodds_gui.questions.bridge.defence import DEFAULT_DEFENCE, DEFENCE
from cardodds_gui.questions.question import Question

MOST_PROBLEMS = 24
PROBLEM = Limit("The problem’s number", 1, 999_999)
DRAWN = Limit("The number of problems to draw", 0, MOST_PROBLEMS)
_BRACKETED_GOAL = re.compile(rf"\((\d{{1,2}}|{NUMBER_WORD})[).\s]*$", re.IGNORECASE)


class _Problems(Texts):
    """One on each line, or over several lines as a quiz prints them."""

    def read(self, value: object, field: str) -> tuple[str, ...]:
        return super().read(_joined(value, field) if isinstance(value, str) else value, field)


def _joined(text: str, field: str) -> list[str]:
    """A line that holds only a number, a hand or a goal goes with its neighbours."""
    problems: list[list[str]] = []
    hands = 0
    for line in filter(None, map(str.strip, text.splitlines())):
        cards, goal = without_goal(check_text(line, field))
        starts_one = is_only_a_number(line) or (not cards and line.endswith(":") and hands > 0)
        held = 0 if starts_one or (goal and not cards) else 1 if is_one_hand(cards) else 2
        if starts_one or not problems or hands + held > 2:
            problems.append([])
            hands = 0
        problems[-1].append(line)
        hands += held
    return ["\n".join(lines) for lines in problems]


@lru_cache(maxsize=4 * MOST_PROBLEMS)
def _read_problem(text: str, number: int) -> Problem:
    """Its tricks are 0 if the text gives none."""
    try:
        text = _BRACKETED_GOAL.sub(r" for \1", text)
        read_combination(text)
        return Problem(text, tricks_wanted(text) or 0)
    except InputError as error:
        raise InputError(f"Problem {number}: {error}", "typed") from None


# Each card played in Practice asks for the whole list again.
_within_reach: dict[tuple[Problem, str], int] = {}


def _tricks_set(problem: Problem, defence: str, progress: Progress) -> int:
    """Its own goal or else the highest that can be made, and 0 if that is out of reach."""
    if (problem, defence) not in _within_reach:
        if len(_within_reach) >= 4 * MOST_PROBLEMS:
            _within_reach.clear()
        solver = Solver(read_combination(problem.holding, defence=defence))
        goals = [problem.tricks] if problem.tricks else reversed(solver.combination.targets)
        _within_reach[problem, defence] = next((t for t in goals if solver.chance(t, progress)), 0)
    return _within_reach[problem, defence]


def with_its_goal(problem: Problem, number: int, defence: str, progress: Progress) -> Problem:
    if tricks := _tricks_set(problem, defence, progress):
        return Problem(problem.holding, tricks)
    wanted = spelled(problem.tricks or 1, "trick")
    raise InputError(f"Problem {number}: No line takes {wanted} against good defence.", "typed")


@dataclass(frozen=True)
class ProblemQuestion(Question):
    theme: str = given(Choice("The theme", THEMES), "any")
    problem: int = given(Whole(PROBLEM), 1)
    level: str = given(Choice("The level", LEVELS), "any")
    defence: str = given(DEFENCE, DEFAULT_DEFENCE)
    typed: tuple[str, ...] = given(_Problems("problems", MOST_PROBLEMS), ())

    @property
    def shared(self) -> dict[str, Any]:
        """For a link from one of the two views to the other."""
        return {each.name: getattr(self, each.name) for each in fields(ProblemQuestion)}

    @property
    def kind(self) -> str:
        """`missing the king, beginner level`, or nothing for a mixture at any level."""
        theme = [] if self.theme == "any" else [THEMES[self.theme]]
        level = [] if self.level == "any" else [f"{LEVELS[self.level]} level"]
        return ", ".join(theme + level).lower()

    def read_typed(self) -> list[Problem]:
        return [_read_problem(text, number) for number, text in enumerate(self.typed, 1)]

    def typed_problems(self, progress: Progress) -> list[Problem]:
        return [
            with_its_goal(problem, number, self.defence, lambda _: progress(0))
            for number, problem in enumerate(self.read_typed(), 1)
        ]
