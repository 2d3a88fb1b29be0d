"""When the ranks of one suit get dealt."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from operator import mul

from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.cards import Rank, Suit
from cardodds_gui.odds.english import word
from cardodds_gui.odds.limits import InputError


@lru_cache(maxsize=32)
def _by_size(ranks: tuple[tuple[int, range], ...]) -> list[int]:
    """For each number of cards, the ways to take an allowed number of each rank's copies."""
    ways = [1]
    for copies, allowed in ranks:
        longer = [0] * (len(ways) + copies)
        for taken in range(max(allowed.start, 0), min(allowed.stop, copies + 1)):
            choices = comb(copies, taken)
            for size, count in enumerate(ways):
                longer[size + taken] += count * choices
        ways = longer
    return ways


def _with_free_cards(ranks: tuple[tuple[int, range], ...], free: int) -> Callable[[int], int]:
    """The same for any one size, with any of the `free` cards as well."""
    ways, fillings = _by_size(ranks), _by_size(((free, range(free + 1)),))

    def of_size(size: int) -> int:
        least = max(size - free, 0)
        return sum(map(mul, ways[least : size + 1], fillings[size - least :: -1]))

    return of_size


class Collection:
    """One suit of a Remainder. `known` gives, for some ranks, just how many copies are left."""

    def __init__(self, remainder: Remainder, suit: Suit, known: Mapping[Rank, int]) -> None:
        self._size, self._copies, self._known = remainder.size, remainder.copies[suit], known
        for rank, left in known.items():
            if left > (most := self._copies[rank]):
                limit = f"at most {word(most)}" if most else "none"
                raise InputError(
                    f"Of the {rank.word}, {limit} can be left, not {word(left)}.", "lacking"
                )
        group, settled = remainder.group_of(suit), sum(self._copies[rank] for rank in known)
        self._unsure = remainder.unmarked[suit] - settled
        self._left = group.left - sum(known.values())
        self._unmarked = group.unmarked - settled
        if group.left == group.unmarked and self._left > self._unmarked:
            raise InputError(
                "No unmarked card of your suit has gone yet, so every copy is left.", "lacking"
            )
        if not 0 <= self._left <= self._unmarked:
            amount = "many" if self._left < 0 else "few"
            raise InputError(
                f"That leaves too {amount} copies for the cards gone so far.", "lacking"
            )

    def _ways(
        self, allowed: Mapping[Rank, range]
    ) -> tuple[Callable[[int], int], Callable[[int], int]]:
        """By size: from the group's cards that may have gone, and from those sure to remain."""
        unsure = tuple(
            (copies, allowed[rank])
            for rank, copies in self._copies.items()
            if rank not in self._known
        )
        sure = tuple((left, allowed[rank]) for rank, left in self._known.items())
        other_groups = self._size - self._left - sum(self._known.values())
        return (
            _with_free_cards(unsure, self._unmarked - self._unsure),
            _with_free_cards(sure, other_groups),
        )

    def chance(self, cards: int, allowed: Mapping[Rank, range]) -> Fraction:
        """That so many cards hold an allowed number of each rank."""
        from_group, from_rest = self._ways(allowed)
        # Those taken from the group must all remain, and any others make up its count.
        ways = sum(
            from_group(taken)
            * comb(self._unmarked - taken, self._left - taken)
            * from_rest(cards - taken)
            for taken in range(max(cards - self._size + self._left, 0), min(cards, self._left) + 1)
        )
        return Fraction(ways, comb(self._unmarked, self._left) * comb(self._size, cards))

    def all_come(self, cards: int, ranks: Iterable[Rank]) -> Fraction:
        """That so many cards hold a copy of each of these ranks."""
        any_number = {rank: range(most + 1) for rank, most in self._copies.items()}
        return self.chance(cards, any_number | {rank: any_number[rank][1:] for rank in ranks})

    def all_dealt(self, undealt: int, decks: int, times: int) -> Fraction:
        """That every rank has come so many times, once only `undealt` cards remain."""
        return self.chance(undealt, dict.fromkeys(self._copies, range(decks - times + 1)))
