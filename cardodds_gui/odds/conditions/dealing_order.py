"""The order in which to deal from the heaps. It changes the time that a count takes, and no more.

A tally is *open* from its first heap to its last, and the states multiply with each open tally. So
one question is quickest suit by suit, and another rank by rank.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import prod

Order = list[tuple["Heap", int]]
"""Each heap, with a guess at the number of states that are dealt to from it."""


@dataclass(frozen=True)
class Heap:
    """Cards that are all worth the same to each tally."""

    cards: int
    worths: tuple[int, ...]


def dealing_order(
    heaps: Sequence[Heap], limits: Mapping[int, int], shown: Collection[int]
) -> Order:
    """`limits` has the value past which each tally makes no difference."""
    heaps_of = {
        tally: sum(1 << place for place, heap in enumerate(heaps) if heap.worths[tally])
        for tally in limits
    }
    values = {
        tally: 1 + min(limit, sum(heap.cards * heap.worths[tally] for heap in heaps))
        for tally, limit in limits.items()
    }

    def states(dealt: int) -> int:
        begun = (tally for tally, its in heaps_of.items() if its & dealt)
        return prod(values[t] for t in begun if heaps_of[t] & ~dealt or t in shown)

    def guesses(places: Sequence[int]) -> list[int]:
        found, dealt = [], 0
        for place in places:
            found.append(states(dealt))
            dealt |= 1 << place
        return found

    def greedy(first: int) -> list[int]:
        """Closes that tally, and then always the one that is cheapest to close."""
        places: list[int] = []
        dealt, closing = 0, heaps_of[first]
        while closing:
            left = [place for place in range(len(heaps)) if closing >> place & 1]
            while left:
                place = min(left, key=lambda each: states(dealt | 1 << each))
                left.remove(place)
                places.append(place)
                dealt |= 1 << place
            rests = {its & ~dealt for its in heaps_of.values()} - {0}
            closing = min(rests, key=lambda r: (states(dealt | r) * r.bit_count(), r), default=0)
        return places + [place for place in range(len(heaps)) if place not in places]

    best = min(map(greedy, limits), key=lambda o: sum(guesses(o)), default=range(len(heaps)))
    return [(heaps[place], guess) for place, guess in zip(best, guesses(best), strict=True)]
