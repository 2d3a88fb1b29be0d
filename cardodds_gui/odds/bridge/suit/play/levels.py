"""How hard a problem is, and which play it teaches, from its cards and its figures alone.

A theme, level and number must deal the same problem in every release, so nothing here may depend on
a line's words or its plan, or on which of several equal lines the search finds.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.traps import (
    CHEAPEST_TRAP,
    DEAREST_TRAP,
    ROUNDS_SEARCHED,
    NaturalPlay,
    natural_plays,
)
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import JACK, TEN, Cards
from cardodds_gui.odds.counting import Progress

LEVELS = {
    "any": "Any",
    "beginner": "Beginner",
    "intermediate": "Intermediate",
    "advanced": "Advanced",
}
_CLOSE_DECISION = Fraction(25, 1000)
_DEAREST_BEGINNERS_TRAP = Fraction(35, 100)
_ADVANCED_FROM = 3


@dataclass(frozen=True)
class Lesson:
    """What a problem teaches. Spot cards, lengths and which hand is dummy play no part in it.

    Declarer cashes some winners, and then plays a card that is `beaten_by` so many missing ones.
    """

    honours: frozenset[Cards]
    cashed: int
    beaten_by: int


@dataclass(frozen=True)
class Grade:
    level: str
    lessons: frozenset[Lesson]


def is_safety_play(solver: Solver, tricks: int, progress: Progress) -> bool:
    """Whether every best line for one trick more gives up at least a point of this goal."""
    combination = solver.combination
    total = sum(combination.weights)
    row = [
        (made >= tricks) + total * (made > tricks) for made in range(len(combination.targets) + 1)
    ]
    greedy = solver.best_promise([row] * len(combination.layouts), (), partial(progress, 0))
    kept = sum(w for w, made in zip(combination.weights, greedy, strict=True) if made >= tricks)
    return solver.chance(tricks) - Fraction(kept, total) >= CHEAPEST_TRAP


def _main_line(rounds: list[list[NaturalPlay]]) -> list[NaturalPlay]:
    """On each round, the right play of the highest card."""
    return [
        max((play for play in plays if not play.cost), key=lambda play: play.card)
        for plays in rounds
    ]


def _lessons(solver: Solver, rounds: list[list[NaturalPlay]]) -> frozenset[Lesson]:
    """More than one where plays tie, since the answer may give any of them."""
    hands = solver.combination.holding.hands
    honours = frozenset(tuple(card for card in hand if card >= JACK) for hand in hands)
    found: set[Lesson] = set()
    for cashed, plays in enumerate(rounds):
        right = [play.beaten_by for play in plays if not play.cost]
        finesses = {Lesson(honours, cashed, beaten_by) for beaten_by in right if beaten_by}
        found |= finesses
        if right[0]:  # so the next round follows a finesse, even if a winner could come first
            delayed = (replace(each, cashed=cashed + 1) for each in finesses if 0 in right)
            return frozenset({*found, *delayed})
    return frozenset({*found, Lesson(honours, len(rounds), 0)})


def _difficulty(
    holding: str, solver: Solver, tricks: int, rounds: list[list[NaturalPlay]], progress: Progress
) -> int:
    def changes_the_chance(other: str, defence: str = "expert") -> bool:
        if (other, defence) == (holding, "expert"):
            return False
        changed = Solver(read_combination(other, defence=defence))
        return changed.chance(tricks, progress) != solver.chance(tricks)

    spot_cards = sum(changes_the_chance(re.sub(spots, "x", holding)) for spots in ("8", "[89]"))
    close_decisions = sum(any(0 < p.cost < _CLOSE_DECISION for p in plays) for plays in rounds)
    extra_losers = max(solver.combination.holding.rounds - tricks - 1, 0)
    is_unusual = len(rounds) < ROUNDS_SEARCHED or any(p.card < TEN for p in _main_line(rounds))
    defence_matters = changes_the_chance(holding, "natural")
    return spot_cards + close_decisions + extra_losers + is_unusual + defence_matters


def grade(holding: str, solver: Solver, tricks: int, progress: Progress) -> Grade | None:
    """None if no natural play is both wrong and tempting. Small cards in `holding` are x."""
    rounds = list(natural_plays(solver, tricks, progress))
    costs = [play.cost for plays in rounds for play in plays]
    cheapest_trap = min((cost for cost in costs if cost >= CHEAPEST_TRAP), default=1)
    if cheapest_trap > _DEAREST_BEGINNERS_TRAP:
        return None
    difficulty = _difficulty(holding, solver, tricks, rounds, progress)
    if not difficulty:
        return Grade("beginner", _lessons(solver, rounds))
    if cheapest_trap > DEAREST_TRAP:
        return None
    level = "intermediate" if difficulty < _ADVANCED_FROM else "advanced"
    return Grade(level, _lessons(solver, rounds))
