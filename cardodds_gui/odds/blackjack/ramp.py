"""A bet for each count."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardodds_gui.odds.blackjack.counter import Counter

# For each top bet, the bets from Hi-Lo's true counts of +1, +2 and so on.
_SPREADS = {4: (2, 3, 4), 8: (2, 4, 6, 8), 12: (2, 4, 8, 12), 16: (2, 4, 8, 12, 16)}


@dataclass(frozen=True)
class Ramp:
    """The `first` bet holds until the first step. Each step is a count, and the bet from there."""

    first: int
    steps: tuple[tuple[int, int], ...] = ()

    @classmethod
    def through(cls, bets: Mapping[int, int], first: int) -> "Ramp":
        """With a step only where the bet changes."""
        steps: list[tuple[int, int]] = []
        for count, bet in sorted(bets.items()):
            if bet != (steps[-1][1] if steps else first):
                steps.append((count, bet))
        return cls(first, tuple(steps))

    def bet_at(self, count: int) -> int:
        return next((bet for start, bet in reversed(self.steps) if count >= start), self.first)

    def translated(self, old: Counter, new: Counter) -> "Ramp":
        """With its steps at the counts of another system that mean the same."""
        steps = {round(new.like_hi_lo(old.as_hi_lo(count))): bet for count, bet in self.steps}
        return Ramp.through(steps, self.first)

    @property
    def bets(self) -> set[int]:
        return {self.first, *(bet for _, bet in self.steps)}


FLAT = Ramp(1)


def usual_ramp(counter: Counter, top: int = 12, plays_from: int | None = None) -> Ramp:
    """It steps at the counts that stand for Hi-Lo's, and so does a player who sits some out."""
    bets = dict(enumerate(_SPREADS[top], 1))
    if plays_from is not None:
        bets = {plays_from: 1} | bets
    steps = {round(counter.like_hi_lo(at)): bet for at, bet in bets.items()}
    return Ramp.through(steps, first=1 if plays_from is None else 0)
