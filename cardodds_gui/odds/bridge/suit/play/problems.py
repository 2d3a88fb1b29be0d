"""Practice problems, drawn by theme from holdings that have a tempting wrong play.

A study stores only a theme, a level and a number, so these must deal the same problem in every
release. `Random.random` is the one method whose sequence Python promises to keep.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, count
from random import Random
from typing import TypeVar

from cardodds_gui.odds.bridge.suit.combination import Combination, read_combination
from cardodds_gui.odds.bridge.suit.play.levels import Grade, Lesson, grade, is_safety_play
from cardodds_gui.odds.bridge.suit.play.traps import CHEAPEST_TRAP, DEAREST_TRAP, natural_plays
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import (
    ACE,
    EIGHT,
    JACK,
    KING,
    NINE,
    NORTH,
    QUEEN,
    SOUTH,
    TEN,
    Cards,
    cards_of,
)
from cardodds_gui.odds.counting import Progress

THEMES = {
    "king": "Missing the king",
    "queen": "Missing the queen",
    "two_honours": "Two honours missing",
    "safety": "Safety plays",
    "any": "A mixture",
}
_TWO_HONOURS = ((KING, QUEEN), (KING, JACK), (QUEEN, JACK), (ACE, QUEEN), (ACE, JACK), (KING, JACK))
_MISSING: dict[str, Sequence[Cards]] = {
    "king": [(KING,)],
    "queen": [(QUEEN,)],
    "two_honours": _TWO_HONOURS,
    "safety": [(KING,), (QUEEN,), (QUEEN,), (JACK,), *_TWO_HONOURS],
}
_SPOT_CHANCES = {  # of holding the ten, the nine and the eight
    "any": (0.45, 0.45, 0.45),
    "beginner": (0.5, 0, 0),
    "intermediate": (0.45, 0.5, 0.2),
    "advanced": (0.4, 0.7, 0.7),
}
_LEAST_CHANCE = Fraction(1, 4)
_LEAST_CHANCE_OF_AN_OVERTRICK = Fraction(1, 10)
_MOST_REPEATS = 30  # numbers in a row with no new lesson, after which a level has run out
_MOST_KEPT = 5000
Item = TypeVar("Item")


@dataclass(frozen=True)
class Problem:
    """It has `lessons` only if it was drawn for a level."""

    holding: str
    tricks: int
    lessons: frozenset[Lesson] = field(default=frozenset(), compare=False)


# Each card played asks for its problem again, and a level meets the same holdings again and again.
_drawn: dict[tuple[str, str, int], Problem] = {}
_graded: dict[tuple[str, bool], list[tuple[int, Grade]]] = {}


def _one_of(items: Sequence[Item], dice: Random) -> Item:
    return items[int(dice.random() * len(items))]


def _holding(theme: str, level: str, dice: Random) -> str:
    missing = _one_of(_MISSING[theme], dice)
    honours = [rank for rank in (ACE, KING, QUEEN, JACK) if rank not in missing]
    spots = zip((TEN, NINE, EIGHT), _SPOT_CHANCES[level], strict=True)
    honours += [rank for rank, chance in spots if dice.random() < chance]
    length = _one_of((7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10), dice)
    places = sorted(range(length), key=lambda _: dice.random())
    north_length = _one_of([n for n in range(3, 7) if 2 <= length - n <= 6], dice)
    hands = {NORTH: "", SOUTH: ""}
    for number, place in enumerate(places):
        seat = NORTH if place < north_length else SOUTH
        hands[seat] += honours[number].letter if number < len(honours) else "x"
    return " opposite ".join(hands.values())


def _most_tricks(solver: Solver, least_chance: Fraction) -> int:
    targets = reversed(solver.combination.targets)
    return next((target for target in targets if solver.chance(target) >= least_chance), 0)


def _at_any_level(holding: str, theme: str, progress: Progress) -> Problem | None:
    solver = Solver(read_combination(holding))
    tricks = _most_tricks(solver, _LEAST_CHANCE)
    if theme == "safety" and tricks > 1:
        greedy, tricks = solver.line(tricks), tricks - 1
        if solver.chance(tricks) - greedy.chances[tricks] < CHEAPEST_TRAP:
            return None
    costs = (play.cost for plays in natural_plays(solver, tricks, progress) for play in plays)
    is_a_problem = tricks > 1 and any(CHEAPEST_TRAP <= cost <= DEAREST_TRAP for cost in costs)
    return Problem(holding, tricks) if is_a_problem else None


def _goals(holding: str, is_safety: bool, progress: Progress) -> list[tuple[int, Grade]]:
    """The numbers of tricks that make a problem of it, from the most down."""
    solver = Solver(read_combination(holding))
    if is_safety:
        most = _most_tricks(solver, _LEAST_CHANCE_OF_AN_OVERTRICK)
        goals = [t for t in (most - 1, most - 2) if t > 1 and is_safety_play(solver, t, progress)]
    else:
        goals = [t for t in [_most_tricks(solver, _LEAST_CHANCE)] if t > 1]
    return [(t, found) for t in goals if (found := grade(holding, solver, t, progress))]


def _at_level(holding: str, theme: str, level: str, progress: Progress) -> Problem | None:
    either_way_up = " opposite ".join(sorted(holding.split(" opposite ")))
    key = either_way_up, theme == "safety"
    if key not in _graded:
        if len(_graded) >= _MOST_KEPT:
            _graded.clear()
        _graded[key] = _goals(*key, progress)
    suitable = (Problem(holding, t, its.lessons) for t, its in _graded[key] if its.level == level)
    return next(suitable, None)


def seed_of(theme: str, number: int, level: str = "any") -> str:
    return f"{theme} {number}" if level == "any" else f"{theme} {level} {number}"


def draw_problem(theme: str, number: int, progress: Progress, level: str = "any") -> Problem:
    """It is chosen by its figures against experts, so both defences get the same problem."""
    if (theme, level, number) not in _drawn:
        if len(_drawn) >= _MOST_KEPT:
            _drawn.clear()
        _drawn[theme, level, number] = _draw(theme, level, number, progress)
    return _drawn[theme, level, number]


def _draw(theme: str, level: str, number: int, progress: Progress) -> Problem:
    dice = Random(seed_of(theme, number, level))
    if theme == "any":
        theme = _one_of(list(THEMES)[:-1], dice)
    while True:
        progress(0)
        holding = _holding(theme, level, dice)
        if level == "any":
            problem = _at_any_level(holding, theme, progress)
        else:
            problem = _at_level(holding, theme, level, progress)
        if problem:
            return problem


def draw_problems(
    theme: str, level: str, first: int, wanted: int, progress: Progress
) -> dict[int, Problem]:
    """By their numbers, with no holding or lesson twice. There are fewer if a level runs out."""
    found: dict[int, Problem] = {}
    seen: set[Lesson | str] = set()
    for number in count(first):
        has_run_out = level != "any" and number - max(found, default=first) > _MOST_REPEATS
        if len(found) == wanted or has_run_out:
            break
        problem = draw_problem(theme, number, lambda _: progress(len(found) / wanted), level)
        marks: set[Lesson | str] = {problem.holding, *problem.lessons}
        if not seen & marks:
            found[number] = problem
            seen |= marks
    return found


def deal_west(combination: Combination, seed: str) -> Cards:
    """West's cards, with each layout as likely as at the table."""
    dice = Random(f"layout {seed}")
    point = dice.random() * sum(combination.weights)
    place = next(at for at, reach in enumerate(accumulate(combination.weights)) if point < reach)
    return cards_of(
        rank
        for group, share in zip(combination.groups, combination.layouts[place].shares, strict=True)
        for rank in sorted(group, key=lambda _: dice.random())[:share]
    )
