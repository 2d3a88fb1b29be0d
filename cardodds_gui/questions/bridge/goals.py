"""What declarer is playing for, and how its figures are said."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from cardodds_gui.odds.bridge.suit.contest import MATCHPOINTS, Contest
from cardodds_gui.odds.bridge.suit.judge import Judge, every_trick, reaching
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.english import spelled
from cardodds_gui.report import Average, Chance, Gain, Number, Text

# Playing a card asks a new Question of the same combination, which must not be solved again.
solver_for = lru_cache(maxsize=8)(Solver)
contest_for = lru_cache(maxsize=8)(Contest)
_judge_for = lru_cache(maxsize=8)(Judge)


@dataclass(frozen=True)
class Goal:
    """`opening` starts a sentence, and `meaning` says what a card's `figure` is."""

    opening: str
    meaning: str
    judge: Judge
    figure: Callable[[Fraction], Number]
    cost: Callable[[Fraction], Text]


def pairs_score(margin: Fraction) -> Chance:
    return Chance.of((1 + margin) / 2)


def imps(margin: Fraction, *, signed: bool = True) -> Gain:
    return Gain(float(margin), signed=signed, of_bet=False)


def trick_target(solver: Solver, tricks: int) -> Goal:
    wanted = spelled(tricks, "trick")
    return Goal(
        f"For {wanted}",
        f"the best chance of {wanted}",
        _judge_for(solver, reaching(solver, tricks)),
        Chance.of,
        lambda cost: (Chance.of(cost).shown_as("percent"),),
    )


def most_tricks(solver: Solver) -> Goal:
    return Goal(
        "For most tricks",
        "the most tricks on average",
        _judge_for(solver, every_trick(solver)),
        lambda average: Average(average, 3),
        lambda cost: (Average(cost, 2), " of a trick" if cost < 1 else " tricks"),
    )


def against(contest: Contest, rival: Line, name: str) -> Goal:
    worth = tuple(map(tuple, contest.worth_against({rival.tricks: 1})))
    judge = _judge_for(contest.solver, worth)
    if contest.swings == MATCHPOINTS:
        return Goal(
            "At matchpoints",
            f"the best score against {name}",
            judge,
            pairs_score,
            lambda cost: (Chance.of(cost / 2).shown_as("percent"), " of a top"),
        )
    return Goal(
        "At IMPs",
        f"the best average in IMPs against {name}",
        judge,
        imps,
        lambda cost: (imps(cost, signed=False), " IMPs"),
    )
