"""The hands or layouts that a view's questions are about, and counts among them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardodds_gui.odds.cards import Rank, Seat
from cardodds_gui.odds.conditions.statements import ALWAYS, Counted, Statement, all_of
from cardodds_gui.odds.conditions.unseen import Unseen, ways
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Chance, Column, Count, Span, Text


@dataclass(frozen=True)
class Population:
    unseen: Unseen
    noun: str
    """`hand` or `layout`."""
    pack: tuple[Mapping[Rank, int], ...]
    """The copies of each card that the unseen hand is dealt from."""
    size: int
    working: tuple[Text, ...]
    """How many there are, and why."""
    assumption: str
    plain_seats: tuple[Seat, ...] = ()
    """Those that are equally likely to have any hand from the pack, so that a formula counts."""
    counted: bool = True
    """Whether its ways are numbers of hands, and not just in proportion to their chances."""
    lifetime: int | None = None
    first_deal: Unseen | None = None


class Counting:
    """Among the `total` of which `given` is true. It shares the progress among so many `counts`."""

    def __init__(
        self, population: Population, given: Statement, total: int, counts: int, progress: Progress
    ) -> None:
        self.population, self.given, self.total = population, given, total
        self._counts, self._made, self._progress = counts, 0, progress
        self._ways: dict[Statement, int] = {ALWAYS: total}

    def progress(self, share_of_a_count: float) -> None:
        self._progress(min((self._made + share_of_a_count) / self._counts, 1))

    def of_ways(self, number: int) -> Chance:
        return Chance(number, self.total, self.population.counted)

    @property
    def columns(self) -> list[Column]:
        """For the `figures`."""
        counts = [Column(f"{self.population.noun.capitalize()}s")]
        return [*(counts if self.population.counted else []), Column("Chance")]

    def figures(self, number: int) -> list[Span]:
        return [*([Count(number)] if self.population.counted else []), self.of_ways(number)]

    def chance(self, statement: Statement) -> Chance:
        """Like `ways_by`, it raises TooLargeError."""
        if statement not in self._ways:
            both = all_of([self.given, statement])
            self._ways[statement] = ways(self.population.unseen, both, self.progress)
            self._made += 1
        return self.of_ways(self._ways[statement])

    def ways_by(
        self, quantities: Sequence[Counted], statement: Statement
    ) -> dict[tuple[int, ...], int]:
        both = all_of([self.given, statement])
        found = self.population.unseen.ways_by(quantities, both, self.progress)
        self._made += 1
        return found
