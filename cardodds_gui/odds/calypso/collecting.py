"""When the ranks of one suit get dealt."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import comb

from cardodds_gui.odds.calypso.cards import RANK_NAMES
from cardodds_gui.odds.calypso.remainder import Remainder, ways_to_choose
from cardodds_gui.odds.english import word
from cardodds_gui.odds.limits import InputError


def _by_size(ranks: Iterable[tuple[int, range]]) -> list[int]:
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


class Collection:
    """One suit of a Remainder. `known` gives, for some ranks, just how many copies are left."""

    def __init__(self, remainder: Remainder, suit: int, known: Mapping[int, int]) -> None:
        self._size, self._copies, self._known = remainder.size, remainder.copies[suit], known
        for rank, left in known.items():
            if left > (most := self._copies[rank]):
                limit = f"at most {word(most)}" if most else "none"
                raise InputError(
                    f"Of the {RANK_NAMES[rank]}, {limit} can be left, not {word(left)}.", "lacking"
                )
        group, settled = remainder.group_of(suit), sum(self._copies[rank] for rank in known)
        self._unsure = remainder.unmarked[suit] - settled
        self._left = group.left - sum(known.values())
        self._unmarked = group.unmarked - settled
        if not 0 <= self._left <= self._unmarked:
            amount = "many" if self._left < 0 else "few"
            raise InputError(
                f"That leaves too {amount} copies for the cards gone so far.", "lacking"
            )

    def chance(self, cards: int, allowed: Sequence[range]) -> Fraction:
        """That so many cards hold an allowed number of each rank."""
        sure = _by_size((left, allowed[rank]) for rank, left in self._known.items())
        unsure = _by_size(
            (copies, allowed[rank])
            for rank, copies in enumerate(self._copies)
            if rank not in self._known
        )
        ways = 0
        for remain in range(self._unsure + 1):
            weight = ways_to_choose(self._unmarked - self._unsure, self._left - remain)
            others = self._size - remain - (len(sure) - 1)
            if not weight:
                continue
            rest = [ways_to_choose(others, cards - taken) for taken in range(remain + len(sure))]
            ways += weight * sum(
                count
                * comb(self._unsure - taken, remain - taken)
                * sum(
                    each * filling
                    for each, filling in zip(sure, rest[taken:], strict=False)
                    if each
                )
                for taken, count in enumerate(unsure[: remain + 1])
                if count
            )
        return Fraction(ways, comb(self._unmarked, self._left) * comb(self._size, cards))

    def all_come(self, cards: int, ranks: Iterable[int]) -> Fraction:
        """That so many cards hold a copy of each of these ranks."""
        wanted = set(ranks)
        return self.chance(
            cards, [range(rank in wanted, most + 1) for rank, most in enumerate(self._copies)]
        )

    def all_dealt(self, undealt: int, decks: int, times: int) -> Fraction:
        """That every rank has come so many times, once only `undealt` cards remain."""
        return self.chance(undealt, [range(decks - times + 1)] * len(self._copies))
