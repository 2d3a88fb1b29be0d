"""The chance of each net result of a round."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardodds_gui.odds._native import Player
from cardodds_gui.odds.blackjack.analysis import analyse
from cardodds_gui.odds.blackjack.chart import Chart
from cardodds_gui.odds.blackjack.chart_play import chart_columns, chart_value
from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.openings import Opening, opening
from cardodds_gui.odds.blackjack.rules import USUAL_RULES, Rules
from cardodds_gui.odds.blackjack.shoe import Shoe
from cardodds_gui.odds.blackjack.upcard import best_of
from cardodds_gui.odds.limits import Limit

SEED = Limit("The seed", 0, 2**32 - 1)
_RESPLIT_ROUNDS = 500_000
_FEWEST_FOR_A_PAIR = 200


class RoundResults(Mapping[float, float]):
    """A read-only mapping from each net result, in first bets, to its chance.

    The mean is always exact. `errors` has each chance's standard error.
    """

    def __init__(self, chances: Mapping[float, float], errors: Mapping[float, float]) -> None:
        self._chances = {net: chances[net] for net in sorted(chances) if chances[net] > 0}
        self.errors = {net: errors.get(net, 0.0) for net in self._chances}
        self.exact = not errors
        self.mean, self.variance = _mean_and_variance(self._chances)
        self.standard_deviation = math.sqrt(self.variance)

    def __getitem__(self, net: float) -> float:
        return self._chances[net]

    def __iter__(self) -> Iterator[float]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"RoundResults({self._chances})"


def _mean_and_variance(chances: Mapping[float, float]) -> tuple[float, float]:
    whole = math.fsum(chances.values())
    mean = math.fsum(net * chance for net, chance in chances.items()) / whole
    spread = math.fsum((net - mean) ** 2 * chance for net, chance in chances.items())
    return mean, spread / whole


def tilted(chances: Mapping[float, float], mean: float) -> dict[float, float]:
    """The nearest chances, by least squares, that have the same sum and this mean."""
    own_mean, variance = _mean_and_variance(chances)
    slope = (mean - own_mean) / variance if variance else 0.0
    return {net: chance * (1 + slope * (net - own_mean)) for net, chance in chances.items()}


class _Resplit(NamedTuple):
    player: Player
    pair: int
    chance: float


def _simulated(
    resplits: list[_Resplit], seed: int
) -> tuple[dict[float, float], dict[float, float]]:
    """The chances and their errors. Each pair and upcard is dealt in proportion to its chance."""
    whole = math.fsum(each.chance for each in resplits)

    def simulate(place: int) -> dict[int, int]:
        player, pair, chance = resplits[place]
        rounds = max(round(_RESPLIT_ROUNDS * chance / whole), _FEWEST_FOR_A_PAIR)
        return player.simulate_resplits(pair, rounds, seed << 32 | place)

    chances, variances = defaultdict[float, float](float), defaultdict[float, float](float)
    for each, times in zip(resplits, on_every_core(simulate, range(len(resplits))), strict=True):
        rounds = sum(times.values())
        for net, came in times.items():
            share = came / rounds
            chances[float(net)] += each.chance * share
            variances[float(net)] += each.chance**2 * share * (1 - share) / rounds
    return chances, {net: math.sqrt(variance) for net, variance in variances.items()}


def _results(plays: list[tuple[Player, list[Opening]]], mean: float, seed: int) -> RoundResults:
    chances, resplits = defaultdict[float, float](float), list[_Resplit]()
    counted = on_every_core(lambda each: each[0].net_results(each[1]), plays)
    for (player, _), (exact, resplit) in zip(plays, counted, strict=True):
        for net, chance in exact.items():
            chances[net + 0.0] += chance  # never a negative zero
        resplits += [_Resplit(player, pair, chance) for pair, chance in resplit.items()]
    if not resplits:
        return RoundResults(chances, {})
    simulated, errors = _simulated(resplits, seed)
    their_gain = mean - math.fsum(net * chance for net, chance in chances.items())
    for net, chance in tilted(simulated, their_gain / math.fsum(simulated.values())).items():
        chances[net] += chance
    return RoundResults(chances, errors)


def round_results(shoe: Shoe, rules: Rules = USUAL_RULES, *, seed: int = 0) -> RoundResults:
    """The first round, played as `analyse` plays it. Only rounds with a resplit are simulated."""
    seed, analysis = SEED.check(seed, "seed"), analyse(shoe, rules)
    plays: list[tuple[Player, list[Opening]]] = []
    for upcard, against in analysis.against.items():
        shown = shoe.share(upcard)
        openings = [
            opening(hand, shown * chance, best_of(against.before_peek(hand)), upcard, rules)
            for hand, chance in against.first_hands()
        ]
        plays.append((against.table, openings))
    return _results(plays, analysis.expected_value, seed)


@lru_cache(maxsize=8)
def results_by_chart(chart: Chart, shoe: Shoe, rules: Rules) -> RoundResults:
    columns = chart_columns(chart, shoe, rules)
    plays: list[tuple[Player, list[Opening]]] = [(each.player, each.openings) for each in columns]
    return _results(plays, chart_value(chart, shoe, rules), seed=0)
