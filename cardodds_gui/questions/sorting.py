"""Sorting in small steps: one call to `sorted` on a huge table would freeze the window."""

import heapq
from collections.abc import Callable, Iterator, MutableSequence
from itertools import islice
from typing import Any

_STEP = 250
_RUN = 16 * _STEP


def sort_in_steps(
    size: int, key: Callable[[int], Any], into: MutableSequence[int], *, reverse: bool = False
) -> Iterator[float]:
    """Fills `into` with `range(size)` in stable order, yielding the share done after each step."""
    keys: list[Any] = []
    runs = []
    for start in range(0, size, _RUN):
        places = range(start, min(start + _RUN, size))
        while len(keys) < places.stop:
            keys.extend(map(key, range(len(keys), min(len(keys) + _STEP, size))))
            yield len(keys) / size / 2
        runs.append(sorted(places, key=keys.__getitem__, reverse=reverse))
    merged = heapq.merge(*runs, key=keys.__getitem__, reverse=reverse)
    while len(into) < size:
        into.extend(islice(merged, _STEP))
        yield (1 + len(into) / size) / 2
