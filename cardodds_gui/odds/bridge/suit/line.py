"""One plan for a suit combination, and what it achieves."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from cardodds_gui.odds.bridge.suit.moves import Goal, Path, Tricks
from cardodds_gui.odds.bridge.suit.plan.declarer import Declarer
from cardodds_gui.odds.bridge.suit.plan.planning import simplest_plan
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Complexity, Step
from cardodds_gui.odds.bridge.suit.wording.reason import as_plain_text, reason_for
from cardodds_gui.odds.bridge.suit.wording.sentences import (
    Wording,
    word_first_card,
    word_plan,
    word_routine,
)
from cardodds_gui.odds.cards import cards_of

if TYPE_CHECKING:
    from cardodds_gui.odds.bridge.suit.solver import Solver


def weight_reaching(tricks: Sequence[int], weights: Sequence[int], target: int) -> int:
    return sum([weight for made, weight in zip(tricks, weights, strict=True) if made >= target])


class Line:
    """Its words are written when first asked for. They secure its `goals`, and no more."""

    def __init__(
        self, solver: "Solver", tricks: Tricks, path: Path, goals: tuple[Goal, ...]
    ) -> None:
        self.solver, self._combination = solver, solver.combination
        self.tricks, self.goals = tricks, goals
        self.path = path  # along which its choices were made for it

    def __repr__(self) -> str:
        return f"Line({self.summary!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Line, (self.solver, self.tricks, self.path, self.goals)

    @cached_property
    def needed(self) -> Tricks:
        """What the goals ask for on each layout."""
        if None in self.goals:
            return self.tricks
        return tuple(
            max((goal for goal in self.goals if goal and goal <= made), default=0)
            for made in self.tricks
        )

    @cached_property
    def chances(self) -> Mapping[int, Fraction]:
        """The chance of at least each number of tricks, from 1 up."""
        weights = self._combination.weights
        return MappingProxyType(
            {
                target: Fraction(weight_reaching(self.tricks, weights, target), sum(weights))
                for target in self._combination.targets
            }
        )

    @property
    def average(self) -> Fraction:
        return sum(self.chances.values(), Fraction())

    @property
    def text(self) -> str:
        return " ".join((self.summary, *self.exceptions))

    @property
    def summary(self) -> str:
        return self.wording.text.partition(".")[0] + "."

    @property
    def exceptions(self) -> tuple[str, ...]:
        return tuple(f"{each.strip()}." for each in self.wording.text.split(".")[1:-1])

    @cached_property
    def why(self) -> tuple[str | Fraction, ...]:
        """The reason, with its chances left for the reader's own style of number."""
        return reason_for(self)

    @property
    def reason(self) -> str:
        return as_plain_text(self.why)

    @property
    def complexity(self) -> Complexity:
        if self._plan:
            return self._plan.complexity
        return Complexity(is_incomplete=not self._start.is_routine)

    @cached_property
    def wording(self) -> Wording:
        groups = self._combination.groups
        if self._plan:
            return word_plan(self._plan, groups)
        if self._start.is_routine:
            return word_routine(self._start, groups, max(self.tricks))
        return word_first_card(self.path[0])

    def declarer(self) -> Declarer:
        return Declarer(self._start, self._plan)

    @cached_property
    def _start(self) -> Situation:
        combination = self._combination
        return Situation(
            self.solver.play(self.tricks, self.path),
            combination.holding.north,
            combination.holding.south,
            cards_of(group[-1] for group in combination.groups for _ in group),
            combination.on_lead,
            self.path,
        )

    @cached_property
    def _plan(self) -> Step | None:
        """None where play is by the cards alone."""
        return None if self._start.is_routine else simplest_plan(self._start)
