"""What declarer is playing for, and how its figures are said."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, every_trick, reaching
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.unbeaten import MATCHPOINTS, LineComparison
from cardodds_gui.odds.english import spelled
from cardodds_gui.report import Average, Chance, Gain, Number, Text

# Playing a card asks a new Question of the same combination, which must not be solved again.
solver_for = lru_cache(maxsize=8)(Solver)
comparison_for = lru_cache(maxsize=8)(LineComparison)
_card_values_for = lru_cache(maxsize=8)(CardValues)


@dataclass(frozen=True)
class Goal:
    """`opening` starts a sentence, and `meaning` says what a card's `figure` is."""

    opening: str
    meaning: str
    card_values: CardValues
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
        _card_values_for(solver, reaching(solver, tricks)),
        Chance.of,
        lambda cost: (Chance.of(cost).shown_as("percent"),),
    )


def most_tricks(solver: Solver) -> Goal:
    return Goal(
        "For most tricks",
        "the most tricks on average",
        _card_values_for(solver, every_trick(solver)),
        lambda average: Average(average, 3),
        lambda cost: (Average(cost, 2), " of a trick" if cost < 1 else " tricks"),
    )


def against(comparison: LineComparison, rival: Line, name: str) -> Goal:
    worth = tuple(map(tuple, comparison.worth_against({rival.tricks: 1})))
    card_values = _card_values_for(comparison.solver, worth)
    if comparison.swings == MATCHPOINTS:
        return Goal(
            "At matchpoints",
            f"the best score against {name}",
            card_values,
            pairs_score,
            lambda cost: (Chance.of(cost / 2).shown_as("percent"), " of a top"),
        )
    return Goal(
        "At IMPs",
        f"the best average in IMPs against {name}",
        card_values,
        imps,
        lambda cost: (imps(cost, signed=False), " IMPs"),
    )
