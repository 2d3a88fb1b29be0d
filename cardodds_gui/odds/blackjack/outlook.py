"""What a ramp wins in a simulation, and the best ramp."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cardodds_gui.odds.blackjack.ramp import Ramp
from cardodds_gui.odds.blackjack.simulation import Batch, Tally

_SCORE_STAKE = 1_000_000  # a hundred rounds, with a bankroll of 10,000
_TRIES_IN_A_DOUBLING = 24


class Estimate(NamedTuple):
    value: float
    error: float  # one standard error


class Sums(NamedTuple):
    """Over some rounds, which include those sat out."""

    rounds: float
    gain: float
    squares: float
    staked: float

    @classmethod
    def of(cls, tallies: Mapping[int, Tally], bets: Mapping[int, int]) -> "Sums":
        return cls(
            sum(tally.rounds for tally in tallies.values()),
            math.fsum(bets[count] * tally.gain for count, tally in tallies.items()),
            math.fsum(bets[count] ** 2 * tally.squares for count, tally in tallies.items()),
            sum(bets[count] * tally.rounds for count, tally in tallies.items()),
        )

    @property
    def win(self) -> float:
        return self.gain / self.rounds

    @property
    def deviation(self) -> float:
        return math.sqrt(max(self.squares / self.rounds - self.win**2, 0))

    @property
    def average_bet(self) -> float:
        return self.staked / self.rounds

    @property
    def n0(self) -> float:
        """The rounds after which the expected win, or loss, is one standard deviation."""
        return (self.deviation / self.win) ** 2

    @property
    def score(self) -> float:
        """Negative for a ramp that loses."""
        return math.copysign(_SCORE_STAKE / self.n0, self.win) if self.win and self.deviation else 0


def pooled(batches: Sequence[Batch]) -> dict[int, Tally]:
    by_count = defaultdict[int, list[Tally]](list)
    for batch in batches:
        for count, tally in batch.items():
            by_count[count].append(tally)
    return {count: joined(by_count[count]) for count in sorted(by_count)}


def joined(tallies: Sequence[Tally]) -> Tally:
    rounds, gains, squares = zip(*tallies, strict=True)
    return Tally(sum(rounds), math.fsum(gains), math.fsum(squares))


def edge_within(batches: Sequence[Batch], counts: range) -> Estimate:
    """Of the rounds that start at these counts. There must be some."""
    each = [[batch[count] for count in counts if count in batch] for batch in batches]
    tallies = [joined(some) for some in each if some]
    whole = joined(tallies)
    edge = whole.gain / whole.rounds
    scatter = math.fsum((tally.gain - edge * tally.rounds) ** 2 for tally in tallies)
    return Estimate(edge, math.sqrt(scatter * len(batches) / (len(batches) - 1)) / whole.rounds)


class Outlook:
    """Rounds from one shoe are not independent, but batches are, so the errors come from those."""

    def __init__(self, batches: Sequence[Batch], ramp: Ramp) -> None:
        bets = {count: ramp.bet_at(count) for count in set[int]().union(*batches)}
        self._by_batch = [Sums.of(batch, bets) for batch in batches]
        self.sums = Sums(*map(math.fsum, zip(*self._by_batch, strict=True)))

    @cached_property
    def _without_each(self) -> list[Sums]:
        return [
            Sums(*(whole - part for whole, part in zip(self.sums, batch, strict=True)))
            for batch in self._by_batch
        ]

    def estimate(self, figure: Callable[[Sums], float]) -> Estimate:
        """With its error by the jackknife."""
        others = [figure(each) for each in self._without_each]
        middle, batches = math.fsum(others) / len(others), len(others)
        scatter = math.fsum((each - middle) ** 2 for each in others)
        return Estimate(figure(self.sums), math.sqrt(scatter * (batches - 1) / batches))

    @cached_property
    def win(self) -> Estimate:
        return self.estimate(lambda sums: sums.win)


def _rising_fit(tallies: Mapping[int, Tally]) -> dict[int, float]:
    """Each count's gain over its squares, with neighbours pooled wherever that would fall.

    Otherwise the noise in a rare count would put a dip in the ramp.
    """
    pools: list[tuple[list[int], Tally]] = []
    for count, tally in tallies.items():
        counts, pool = [count], tally
        while pools and pools[-1][1].gain * pool.squares >= pool.gain * pools[-1][1].squares:
            lower, before = pools.pop()
            counts, pool = lower + counts, joined([before, pool])
        pools.append((counts, pool))
    return {count: pool.gain / pool.squares for counts, pool in pools for count in counts}


def _in_steps(bets: tuple[int, ...], most_steps: int) -> tuple[int, ...]:
    """With some of its different bets left out, evenly, if it has too many."""
    sizes = sorted(set(bets))
    kept = {sizes[round(at * (len(sizes) - 1) / most_steps)] for at in range(most_steps + 1)}
    return tuple(min(kept, key=lambda size: (abs(size - bet), size)) for bet in bets)


def best_ramp(
    tallies: Mapping[int, Tally], spread: int, *, sits_out: bool, most_steps: int
) -> Ramp | None:
    """The rising ramp of whole bets, from 1 to `spread`, with the best SCORE, if any wins.

    The best bets are in proportion to the gain over its square, as Kelly's are, until they meet
    either limit. So only the scale has to be searched for.
    """
    tallies = {count: tally for count, tally in tallies.items() if tally.squares}
    fit, least = _rising_fit(tallies), 0 if sits_out else 1
    if not (winning := [each for each in fit.values() if each > 0]):
        return None

    def scaled(scale: float) -> tuple[int, ...]:
        return tuple(min(max(round(scale * each), least), spread) for each in fit.values())

    def score(bets: tuple[int, ...]) -> float:
        return Sums.of(tallies, dict(zip(fit, bets, strict=True))).score

    smallest, largest = 1 / max(winning), spread / min(winning)
    tries = range(math.ceil(_TRIES_IN_A_DOUBLING * math.log2(largest / smallest)) + 1)
    ramps = sorted({scaled(smallest * 2 ** (step / _TRIES_IN_A_DOUBLING)) for step in tries})
    best = max((_in_steps(bets, most_steps) for bets in ramps), key=score)
    return Ramp.through(dict(zip(fit, best, strict=True)), best[0]) if score(best) > 0 else None
