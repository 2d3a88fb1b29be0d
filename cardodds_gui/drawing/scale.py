"""A chart's axis of numbers: its range, its gridlines and their labels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.formatting import NumberStyle, power_of_ten
from cardodds_gui.report import Chance, Count, Number

_ROUNDING_ERROR = 1e-9
_LONGEST_PLAIN_POWER = 6


@dataclass(frozen=True)
class Scale:
    """Heights are the numbers themselves, or their powers of ten if `logarithmic`."""

    bottom: float
    top: float
    ticks: tuple[tuple[float, str], ...]
    logarithmic: bool = False

    def height(self, value: float) -> float:
        """Not a number, where it cannot be plotted."""
        if not self.logarithmic:
            return value
        return math.log10(value) if value > 0 else math.nan


def _typical(values: Sequence[Number]) -> Number:
    """The number whose units the axis takes: a chance only if they all are."""
    return next((value for value in values if not isinstance(value, Chance)), Chance(0, 1))


def linear_scale(
    values: Sequence[Number], numbers: NumberStyle, lines: int, from_zero: bool
) -> Scale:
    """About as many gridlines as `lines`, at round numbers. The outer ones enclose every value."""
    heights = [float(value) for value in values]
    if from_zero:
        heights.append(0.0)
    low, high = (min(heights), max(heights)) if any(heights) else (0.0, 1.0)
    rough = max(high - low, max(high, -low) / 50) / lines
    if values and all(isinstance(value, Count) for value in values):
        rough = max(rough, 1)
    unit = Fraction(10) ** math.floor(math.log10(rough))
    step = next(
        unit * size for size in (1, 2, 5, 10) if unit * size >= rough * (1 - _ROUNDING_ERROR)
    )
    last = math.ceil(high / step - _ROUNDING_ERROR)
    first = min(math.floor(low / step + _ROUNDING_ERROR), last - 1)
    like = _typical(values)
    ticks = tuple(
        (float(n * step), numbers.on_axis(n * step, step, like)) for n in range(first, last + 1)
    )
    return Scale(ticks[0][0], ticks[-1][0], ticks)


def log_scale(values: Sequence[Number], numbers: NumberStyle, lines: int) -> Scale:
    """Gridlines at powers of ten, from the top down. For chances, the top is certainty."""
    like = _typical(values)
    powers = [math.log10(size) for size in map(float, values) if size > 0] or [0]
    top = 0 if isinstance(like, Chance) else math.ceil(max(powers))
    depth = max(1, math.ceil(top - min(powers)))
    step = math.ceil(depth / lines)

    def label(power: int) -> str:
        if isinstance(like, Chance):
            odds = numbers.count(10**-power) if -power <= _LONGEST_PLAIN_POWER else None
            return f"1 in {odds or power_of_ten(-power)}" if power else "always"
        if abs(power) > _LONGEST_PLAIN_POWER:
            return power_of_ten(power)
        return numbers.on_axis(Fraction(10) ** power, Fraction(10) ** power, like)

    ticks = tuple((float(power), label(power)) for power in range(top, top - depth - step, -step))
    return Scale(ticks[-1][0], top, ticks, logarithmic=True)
