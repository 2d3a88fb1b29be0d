"""Counts in the rows of a table, with the rare ones pooled at each end."""

import math
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.report import Cell


class Band(NamedTuple):
    counts: range
    label: str

    @property
    def cell(self) -> Cell:
        return Cell((self.label,), order=(self.counts.start,))


def bands(shares: Mapping[int, float], most: int, rare: float = 0.01, turn: int = 0) -> list[Band]:
    """At most about so many, of equal width, and with none across the `turn`.

    Up to a `rare` share is pooled into the band at each end.
    """
    counts, whole = sorted(shares), sum(shares.values())
    up_to = list(accumulate(shares[count] / whole for count in counts))
    low = next(count for count, share in zip(counts, up_to, strict=True) if share > rare)
    high = next(count for count, share in zip(counts, up_to, strict=True) if share >= 1 - rare)
    width = math.ceil((high - low + 1) / most)
    starts = range(low - (low - turn) % width, high + 1, width)
    found = []
    for start in starts:
        first = counts[0] if start == starts[0] else start
        last = counts[-1] if start == starts[-1] else start + width - 1
        if first == last:
            label = signed(first)
        elif len(starts) > 1 and start in (starts[0], starts[-1]):
            label = f"≤ {signed(last)}" if start == starts[0] else f"≥ {signed(first)}"
        else:
            label = f"{signed(first)} to {signed(last)}"
        found.append(Band(range(first, last + 1), label))
    return found
