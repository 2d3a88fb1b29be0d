"""What all three games count with."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import TypeVar

Outcome = TypeVar("Outcome", bound=Hashable)

Progress = Callable[[float], None]
"""Called often by slow work with the share done, from 0 to 1. It raises to cancel the work."""


def unwatched(share_done: float) -> None:
    """The Progress of a caller who neither watches nor cancels."""


class Distribution(Mapping[Outcome, Fraction]):
    """A read-only mapping from each possible outcome to its exact chance.

    `ways[outcome]` of the `total` equally likely cases give that outcome. An impossible outcome
    is not a key.
    """

    def __init__(self, ways: Mapping[Outcome, int]) -> None:
        self._ways = dict(ways)
        if not all(ways.values()):
            self._ways = {outcome: count for outcome, count in ways.items() if count}
        self._total = sum(ways.values())

    @property
    def ways(self) -> Mapping[Outcome, int]:
        return MappingProxyType(self._ways)

    @property
    def total(self) -> int:
        return self._total

    def __getitem__(self, outcome: Outcome) -> Fraction:
        return Fraction(self._ways[outcome], self._total)

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def __repr__(self) -> str:
        return f"Distribution({self._ways!r})"
