"""Where a bankroll may go, given what a round wins and how far it swings."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist

_NORMAL = NormalDist()
_FINEST_PAYOUT = 20  # parts of a bet
_DEVIATIONS_SPANNED = 8
_HALVINGS = 40


def _times_lower_tail(exponent: float, z: float) -> float:
    """e to the `exponent`, times the normal chance below z. Either alone may be out of range."""
    if z > -30:
        return math.exp(exponent) * math.erfc(-z / math.sqrt(2)) / 2
    return math.exp(exponent - z * z / 2) / (-z * math.sqrt(math.tau))


@dataclass(frozen=True)
class Bankroll:
    """Brownian motion that stops at zero, which is close for a bankroll of many top bets."""

    units: float
    win: float
    deviation: float

    @property
    def _ruin_exponent(self) -> float:
        return -2 * self.units * self.win / self.deviation**2

    @property
    def risk_of_ruin(self) -> float:
        """With no end to the play."""
        return math.exp(min(self._ruin_exponent, 0))

    def chance_at_most(self, units: float, rounds: int) -> float:
        """After so many rounds. Being ruined by then counts as having none."""
        drift, spread = self.win * rounds, self.deviation * math.sqrt(rounds)
        straight = math.erfc((self.units + drift - units) / spread / math.sqrt(2)) / 2
        # Those that end higher, but touched zero on the way.
        touched = _times_lower_tail(self._ruin_exponent, (drift - self.units - units) / spread)
        return min(straight + touched, 1.0)

    def quantile(self, chance: float, rounds: int) -> float:
        if self.chance_at_most(0, rounds) >= chance:
            return 0.0
        spread = self.deviation * math.sqrt(rounds)
        low, high = 0.0, self.units + self.win * rounds + spread * _NORMAL.inv_cdf(chance)
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (
                (middle, high) if self.chance_at_most(middle, rounds) < chance else (low, middle)
            )
        return high


def chance_ahead(results: Mapping[float, float], rounds: int) -> float:
    """That so many independent rounds, each with these results, add up to more than nothing.

    The sum's characteristic function is the round's to that power. It is inverted on a circle of
    whole parts of a bet, which is wide enough that nothing likely wraps round.
    """
    nets = {net: Fraction(net).limit_denominator(_FINEST_PAYOUT) for net in results}
    parts = math.lcm(*(net.denominator for net in nets.values()))
    steps = [(int(nets[net] * parts), chance) for net, chance in results.items()]
    mean = sum(step * chance for step, chance in steps)
    deviation = math.sqrt(sum((step - mean) ** 2 * chance for step, chance in steps))
    longest = max(abs(step) for step, _ in steps)
    reach = math.ceil(_DEVIATIONS_SPANNED * deviation * math.sqrt(rounds)) + 3 * longest
    low, high = round(rounds * mean) - reach, round(rounds * mean) + reach
    if low > 0 or high <= 0:
        return float(low > 0)
    circle = high - low + 1
    ahead = high / circle
    for wave in range(1, circle // 2 + 1):
        turn = 1j * math.tau * wave / circle
        of_round = sum(chance * cmath.exp(turn * step) for step, chance in steps)
        over_gains = (1 - cmath.exp(-turn * high)) / (cmath.exp(turn) - 1)
        ahead += 2 * (of_round**rounds * over_gains).real / circle
    return min(max(ahead, 0.0), 1.0)
