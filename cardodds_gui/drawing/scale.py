"""A chart's axis of chances or gains: its range, its gridlines and their labels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from cardodds_gui.formatting import NumberStyle, power_of_ten
from cardodds_gui.report import Chance, Gain


@dataclass(frozen=True)
class Scale:
    """Heights are chances, or their powers of ten if `logarithmic`."""

    bottom: float
    top: float
    ticks: tuple[tuple[float, str], ...]
    logarithmic: bool = False

    def height(self, chance: float) -> float:
        if not self.logarithmic:
            return chance
        return math.log10(chance) if chance else math.nan


def linear_scale(
    values: Sequence[Chance | Gain], numbers: NumberStyle, lines: int, from_zero: bool
) -> Scale:
    """About as many gridlines as `lines`, at round numbers."""
    heights = [*map(float, values), 0.0] if from_zero else [*map(float, values)]
    low, high = (min(heights), max(heights)) if any(heights) else (0.0, 1.0)
    rough = max(high - low, high / 50) / lines
    gain = next((value for value in values if isinstance(value, Gain)), None)
    unit = Fraction(10) ** math.floor(math.log10(rough))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    if not from_zero:
        last = math.ceil(high / step - 1e-9)
        first = min(math.floor(low / step + 1e-9), last - 1)
    decimal = numbers.notation == "decimal"
    plain = decimal or (gain is not None and not gain.of_bet)
    places = max(0, -math.floor(math.log10(step) + 1e-9) - (0 if plain else 2))
    style = replace(numbers, notation="decimal" if decimal else "percent", places=places)
    ticks = tuple(
        (float(at), style.span(replace(gain, value=float(at)) if gain else Chance.of(at)))
        for at in (n * step for n in range(first, last + 1))
    )
    return Scale(min(low, ticks[0][0]), max(high, ticks[-1][0]), ticks)


def log_scale(chances: Sequence[float], numbers: NumberStyle, lines: int) -> Scale:
    depth = max(1, math.ceil(-math.log10(min(filter(None, chances), default=1))))
    step = math.ceil(depth / lines)
    ticks = []
    for power in range(0, depth + step, step):
        label = numbers.count(10**power) if power < 7 else power_of_ten(power)
        ticks.append((-float(power), f"1 in {label}" if power else "always"))
    return Scale(ticks[-1][0], 0, tuple(ticks), logarithmic=True)
