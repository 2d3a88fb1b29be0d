"""What is still undecided of a question, part of the way through dealing a hand.

A question is a formula of `and` and `or` over *ranges*: each says that a tally, such as the hand's
points, ends between two numbers. Every formula has a number, and equal formulas have the same one,
so hands that leave the same question open can be counted together.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

Formula = int
Ranges = int
"""A set of ranges: each has the bit of its number as a formula."""

FALSE, TRUE = 0, 1


@dataclass(frozen=True)
class Range:
    tally: int
    least: int
    most: int | None


@dataclass(frozen=True)
class _Joined:
    needs_all: bool
    parts: frozenset[Formula]


class OpenFormulas:
    def __init__(self) -> None:
        self._formulas: list[Range | _Joined] = []
        self._numbers: dict[Range | _Joined, Formula] = {}
        self._ranges_in: list[Ranges] = []
        self._decided: dict[tuple[Formula, Ranges, Ranges], Formula] = {}
        self.ranges: dict[Formula, Range] = {}
        for needs_all in (False, True):  # any of nothing is FALSE, and all of nothing is TRUE
            self._number(_Joined(needs_all, frozenset()), 0)

    def _number(self, formula: Range | _Joined, ranges: Ranges) -> Formula:
        if formula not in self._numbers:
            self._numbers[formula] = len(self._formulas)
            self._formulas.append(formula)
            self._ranges_in.append(ranges)
        return self._numbers[formula]

    def of_range(self, range_: Range) -> Formula:
        number = self._number(range_, 1 << len(self._formulas))
        self.ranges[number] = range_
        return number

    def joined(self, parts: Iterable[Formula], *, needs_all: bool) -> Formula:
        decisive = FALSE if needs_all else TRUE
        left: set[Formula] = set()
        for part in parts:
            formula = self._formulas[part]
            if part == decisive:
                return decisive
            is_alike = isinstance(formula, _Joined) and formula.needs_all == needs_all
            left |= formula.parts if isinstance(formula, _Joined) and is_alike else {part}
        if len(left) == 1:
            return left.pop()
        ranges = reduce(or_, (self._ranges_in[part] for part in left), 0)
        return self._number(_Joined(needs_all, frozenset(left)), ranges)

    def ranges_in(self, formula: Formula) -> list[Range]:
        used = self._ranges_in[formula]
        return [range_ for number, range_ in self.ranges.items() if used >> number & 1]

    def decided(self, formula: Formula, met: Ranges, missed: Ranges) -> Formula:
        """What is left of it, once those ranges are sure to be met, or to be missed."""
        met, missed = met & self._ranges_in[formula], missed & self._ranges_in[formula]
        if not met | missed:
            return formula
        key = formula, met, missed
        if key not in self._decided:
            joined = self._formulas[formula]
            if isinstance(joined, _Joined):
                parts = (self.decided(part, met, missed) for part in joined.parts)
                self._decided[key] = self.joined(parts, needs_all=joined.needs_all)
            else:
                self._decided[key] = TRUE if met else FALSE
        return self._decided[key]
