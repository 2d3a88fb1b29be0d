"""One plan for a suit combination, and what it achieves."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType

from cardodds_gui.odds._native import Play, Search
from cardodds_gui.odds.bridge.suit.cards import Path, Tricks, cards_of
from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.playing import Declarer
from cardodds_gui.odds.bridge.suit.script import Step
from cardodds_gui.odds.bridge.suit.scripting import scripts
from cardodds_gui.odds.bridge.suit.situation import Situation
from cardodds_gui.odds.bridge.suit.telling import Telling, tell, tell_first_card, tell_plainly


def weight_reaching(tricks: Sequence[int], weights: Sequence[int], target: int) -> int:
    return sum([weight for made, weight in zip(tricks, weights, strict=True) if made >= target])


class Line:
    """`text`, `chances` and `average` are public. The text is written when first asked for."""

    def __init__(
        self, combination: Combination, search: Search, tricks: Tricks, path: Path = ()
    ) -> None:
        self._combination, self._search = combination, search
        self.tricks = tricks
        self.path = path  # along which its choices were made for it

    def __repr__(self) -> str:
        return f"Line({self.text!r})"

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
        return self.telling.text

    @property
    def telling(self) -> Telling:
        return self._told[0]

    def declarer(self) -> Declarer:
        return Declarer(self._start(), self._told[1])

    def _start(self) -> Situation:
        combination = self._combination
        return Situation(
            Play(self._search, self.tricks, combination.weights, self.path),
            combination.holding.north,
            combination.holding.south,
            cards_of(group[-1] for group in combination.groups for _ in group),
            combination.on_lead,
            self.path,
        )

    @cached_property
    def _told(self) -> tuple[Telling, Step | None]:
        start, groups = self._start(), self._combination.groups
        if start.needs_no_telling:
            return tell_plainly(start, groups, max(self.tricks)), None
        best: tuple[Telling, Step] | None = None
        for script in scripts(start):
            telling = tell(script, groups)
            if best is None or telling.difficulty < best[0].difficulty:
                best = telling, script
            if not any(telling.difficulty[:2]):
                break
        return best or (tell_first_card(self.path[0]), None)
