"""A counting system: the tag that it gives each card."""

import math
import numbers
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardodds_gui.odds._native import MOST_TAGS
from cardodds_gui.odds.blackjack.shoe import ONE_DECK, VALUES
from cardodds_gui.odds.english import word
from cardodds_gui.odds.limits import InputError, not_that

DECK = sum(ONE_DECK)
LARGEST_TAG = 12
MOST_STEPS = 24  # from the lowest tag to the highest
_FINEST_PART = 12
TAGS_RULE = "A count has ten tags: the ace’s, the two’s and so on up to the ten’s."


def as_fraction(value: object) -> Fraction | None:
    """A whole number or a simple fraction, even if floating point has rounded it."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return None
    if not -1e9 < value < 1e9:  # type: ignore[operator]
        return None
    simple = Fraction(float(value)).limit_denominator(_FINEST_PART)
    return simple if abs(simple - float(value)) < 1e-9 else None


@dataclass(frozen=True)
class Tags:
    """Ace first. Each is `lowest` plus a whole number of `step`s."""

    values: tuple[Fraction, ...]

    @classmethod
    def of(cls, given: object, field: str = "tags") -> "Tags":
        if not isinstance(given, tuple | list) or len(given) != len(VALUES):
            raise InputError(TAGS_RULE, field)
        values = []
        for each in given:
            if (value := as_fraction(each)) is None or abs(value) > LARGEST_TAG:
                raise InputError(
                    f"A tag must be a whole number or a simple fraction, from −{LARGEST_TAG} to "
                    f"{LARGEST_TAG}{not_that(each)}.",
                    field,
                )
            values.append(value)
        if (different := len(set(values))) > MOST_TAGS:
            raise InputError(
                f"These tags take {word(different)} different values, and CardOdds can work out "
                f"at most {word(MOST_TAGS)}.",
                field,
            )
        tags = cls(tuple(values))
        if (steps := max(tags.steps)) > MOST_STEPS:
            raise InputError(
                f"From the lowest tag to the highest is {steps} steps of {tags.step}, and the "
                f"limit is {MOST_STEPS}.",
                field,
            )
        return tags

    @cached_property
    def parts(self) -> int:
        """Into which a point must be cut, to make every tag whole."""
        return math.lcm(*(value.denominator for value in self.values))

    @cached_property
    def lowest(self) -> Fraction:
        return min(self.values)

    @cached_property
    def step(self) -> Fraction:
        gaps = (int((value - self.lowest) * self.parts) for value in self.values)
        return Fraction(math.gcd(*gaps) or 1, self.parts)

    @cached_property
    def steps(self) -> tuple[int, ...]:
        return tuple(int((value - self.lowest) / self.step) for value in self.values)

    def running(self, seen: int, steps: int) -> Fraction:
        """The count of so many cards, whose steps add up to this."""
        return seen * self.lowest + steps * self.step

    def sum_of(self, counts: Sequence[int]) -> Fraction:
        return sum((tag * held for tag, held in zip(self.values, counts, strict=True)), Fraction())

    @cached_property
    def imbalance(self) -> Fraction:
        """The count of a whole deck."""
        return self.sum_of(ONE_DECK)

    def correlation(self, worth: Mapping[int, float]) -> float | None:
        """Pearson's, over the thirteen ranks. There is none if either side never varies."""
        ranks = [*VALUES, 10, 10, 10]
        tags = [float(self.values[value - 1]) for value in ranks]
        try:
            return statistics.correlation(tags, [worth[value] for value in ranks])
        except statistics.StatisticsError:
            return None

    @property
    def insurance_correlation(self) -> float | None:
        return self.correlation({value: -9 if value == 10 else 4 for value in VALUES})


SYSTEMS = {
    name: Tags.of(tags)
    for name, tags in {
        "Hi-Lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
        "KO": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
        "Hi-Opt I": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
        "Hi-Opt II": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
        "Zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
        "Omega II": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
        "Halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
        "Thorp’s ten count": (4, 4, 4, 4, 4, 4, 4, 4, 4, -9),
    }.items()
}
HI_LO = SYSTEMS["Hi-Lo"]
