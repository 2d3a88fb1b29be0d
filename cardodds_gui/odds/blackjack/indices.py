"""An index: a play that is made only at some counts."""

from dataclasses import dataclass
from typing import Literal

from cardodds_gui.odds.blackjack.chart import ChartRow
from cardodds_gui.odds.blackjack.rules import Rules

Option = Literal["split", "surrender", "double", "stand"]
OPTIONS: tuple[Option, ...] = ("split", "surrender", "double", "stand")
"""In the order that they are weighed. A hand that takes none of them hits."""


@dataclass(frozen=True)
class Index:
    """The play is made at `count` or more, or if not `rising`, only below it.

    Insurance has no row. Only splitting has a pair's row.
    """

    row: ChartRow | None
    upcard: int
    play: Option | Literal["insure"]
    count: int
    rising: bool = True


def insuring(count: int, *, rising: bool = True) -> Index:
    return Index(None, 1, "insure", count, rising)


def _hard(total: int, upcard: int, play: Option, count: int) -> Index:
    return Index(ChartRow("hard", total), upcard, play, count)


# Don Schlesinger's lists for Hi-Lo, as they are usually quoted. Editions differ.
ILLUSTRIOUS_18 = (
    insuring(3),
    _hard(16, 10, "stand", 0),
    _hard(15, 10, "stand", 4),
    Index(ChartRow("pair", 10), 5, "split", 5),
    Index(ChartRow("pair", 10), 6, "split", 4),
    _hard(10, 10, "double", 4),
    _hard(12, 3, "stand", 2),
    _hard(12, 2, "stand", 3),
    _hard(11, 1, "double", 1),
    _hard(9, 2, "double", 1),
    _hard(10, 1, "double", 4),
    _hard(9, 7, "double", 3),
    _hard(16, 9, "stand", 5),
    _hard(13, 2, "stand", -1),
    _hard(12, 4, "stand", 0),
    _hard(12, 5, "stand", -2),
    _hard(12, 6, "stand", -1),
    _hard(13, 3, "stand", -2),
)
FAB_4 = (
    _hard(14, 10, "surrender", 3),
    _hard(15, 10, "surrender", 0),
    _hard(15, 9, "surrender", 2),
    _hard(15, 1, "surrender", 1),
)


def published_indices(rules: Rules) -> tuple[Index, ...]:
    """The four surrenders are for late surrender. Early surrender is right far more often."""
    return ILLUSTRIOUS_18 + (FAB_4 if rules.surrender == "late" else ())
