"""A player who keeps a count through a shoe."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardodds_gui.odds._native import MOST_COUNT
from cardodds_gui.odds.blackjack.shoe import ONE_DECK, Shoe
from cardodds_gui.odds.blackjack.tags import DECK, HI_LO, Tags
from cardodds_gui.odds.limits import Limit

COUNT = Limit("A count", 1 - MOST_COUNT, MOST_COUNT - 1)


def usual_start(tags: Tags, decks: int) -> int:
    """As KO has it: the shoe then ends on the count of one deck."""
    return round(tags.imbalance * (1 - decks))


@dataclass(frozen=True)
class Counter:
    """A balanced count goes by its true count, and any other by its running count.

    `start` is the running count at the top of the `shoe`.
    """

    tags: Tags
    shoe: Shoe
    start: Fraction

    @classmethod
    def after(cls, tags: Tags, decks: int, shoe: Shoe, start: int = 0) -> "Counter":
        """One who began on full decks at `start`, and has seen what the shoe lacks."""
        return cls(tags, shoe, start + decks * tags.imbalance - tags.sum_of(shoe.counts))

    @property
    def is_balanced(self) -> bool:
        return not self.tags.imbalance

    def running(self, unseen: int, steps: int) -> Fraction:
        return self.start + self.tags.running(self.shoe.size - unseen, steps)

    def count(self, unseen: int, steps: int) -> Fraction:
        """Not yet rounded down."""
        running = self.running(unseen, steps)
        return running * DECK / unseen if self.is_balanced else running

    @cached_property
    def scale(self) -> Fraction:
        """The true count that, on average, goes with one point of Hi-Lo's."""
        mean = self.tags.imbalance / DECK
        ranks = list(zip(self.tags.values, HI_LO.values, ONE_DECK, strict=True))
        own = sum(held * (tag - mean) ** 2 for tag, _, held in ranks)
        shared = sum(held * (tag - mean) * hi_lo for tag, hi_lo, held in ranks)
        # Tags that say little of Hi-Lo would otherwise give counts that never come.
        return Fraction(own) / max(Fraction(shared), Fraction(math.isqrt(int(10 * own)) or 1))

    def like_hi_lo(self, true_count: Fraction | int) -> Fraction:
        """The count that stands for this true count of Hi-Lo's, halfway through the shoe."""
        if self.is_balanced:
            return true_count * self.scale
        decks_left = Fraction(self.shoe.size, 2 * DECK)
        at_the_end = self.start + self.tags.sum_of(self.shoe.counts)
        return at_the_end + decks_left * (true_count * self.scale - self.tags.imbalance)

    def as_hi_lo(self, count: int) -> Fraction:
        at_zero = self.like_hi_lo(0)
        return (count - at_zero) / (self.like_hi_lo(1) - at_zero)
