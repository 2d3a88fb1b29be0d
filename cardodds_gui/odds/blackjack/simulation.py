"""Whole shoes, dealt to a cut card. native/blackjack/prospects.hpp says how the noise is cut."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardodds_gui.odds._native import MOST_COUNT, Simulator
from cardodds_gui.odds.blackjack.chart import BY_TOTAL, PLAYS, Chart, ChartRow
from cardodds_gui.odds.blackjack.chart_play import first_plays
from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.indices import OPTIONS, Index
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import VALUES, Shoe
from cardodds_gui.odds.blackjack.upcard import Play
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError

ROUNDS_IN_A_BATCH = 100_000
STAGES = (8, 32, 96, 256)  # the batches dealt by each report
_MOST_POINTS_IN_A_ROUND = 4 * 31 + 26  # four hands bust, and the dealer too
_TOTALS = range(22)

When = tuple[int, int]  # the counts from the first, up to and not with the second
_ALWAYS, _NEVER = (-MOST_COUNT, MOST_COUNT + 1), (MOST_COUNT + 1, MOST_COUNT + 1)


class Tally(NamedTuple):
    """Of the rounds that started at one count, for a bet of one."""

    rounds: int
    gain: float
    squares: float


Batch = Mapping[int, Tally]  # by count


@dataclass(frozen=True)
class Seat:
    """A player at a table: all that decides which cards are dealt, and how they are counted.

    The bets decide neither. For a true count, the unseen cards are rounded to the nearest
    `resolution`.
    """

    chart: Chart
    rules: Rules
    counter: Counter
    cut: int
    indices: frozenset[Index] = frozenset()
    resolution: int = 1


def check_depth(shoe: Shoe) -> None:
    if sum(value * shoe.counts[value - 1] for value in VALUES) <= _MOST_POINTS_IN_A_ROUND:
        raise InputError(f"{shoe.shortage}, which is too little to deal round after round.", "shoe")


def _when(index: Index) -> When:
    return (index.count, _ALWAYS[1]) if index.rising else (_ALWAYS[0], index.count)


def _cells_against(seat: Seat, upcard: int) -> list[list[tuple[When, When, When, When]]]:
    column, rules = seat.chart.column(upcard), seat.rules
    indexed = {(each.row, each.play): _when(each) for each in seat.indices if each.upcard == upcard}
    barred = {
        "split": rules.split_hands == 1,
        "surrender": rules.surrender_against(upcard) == "none",
    }

    def cell(row: ChartRow, plays: Sequence[Play], own: ChartRow) -> tuple[When, When, When, When]:
        """Splitting goes by `row`, and the other options by their `own` row."""
        allowed = [play for play in plays if not barred.get(play)]
        is_split = allowed[0] == "split"
        if "split" in plays:  # an index may still leave it unsplit
            allowed += PLAYS[column[row.unsplit]]
        splits, surrenders, doubles, stands = (
            _NEVER
            if barred.get(option)
            else indexed.get(
                (row if option == "split" else own, option),
                _ALWAYS if (is_split if option == "split" else option in allowed) else _NEVER,
            )
            for option in OPTIONS
        )
        return splits, surrenders, doubles, stands

    def of_total(row: ChartRow) -> tuple[When, When, When, When]:
        return cell(row, PLAYS[column.get(row, "H")], row)

    def of_pair(row: ChartRow) -> tuple[When, When, When, When]:
        plays = first_plays(column, row, rules)
        is_split = next(play for play in plays if not barred.get(play)) == "split"
        by_total = is_split or column[row] == BY_TOTAL or rules.split_hands == 1
        return cell(row, plays, row.unsplit if by_total else row)

    return [
        [of_total(ChartRow("hard", total)) for total in _TOTALS],
        [of_total(ChartRow("soft", total)) for total in _TOTALS],
        [of_pair(ChartRow("pair", value)) for value in VALUES],
    ]


class Simulation:
    """Each batch has its own seed, so the figures depend on neither the cores nor the machine."""

    def __init__(self, seat: Seat) -> None:
        check_depth(seat.counter.shoe)
        self._seat = seat
        self._batches: list[Batch] = []

    @cached_property
    def _simulator(self) -> Simulator:
        seat = self._seat
        rules, counter, tags = seat.rules, seat.counter, seat.counter.tags
        return Simulator(
            counter.shoe.counts,
            seat.cut,
            rules.for_drawing,
            rules.hole_card == "peek",
            rules.surrender != "late",
            rules.blackjack_pays,
            [_cells_against(seat, upcard) for upcard in VALUES],
            next((_when(each) for each in seat.indices if each.play == "insure"), _NEVER),
            (
                [int(tag * tags.parts) for tag in tags.values],
                tags.parts,
                int(counter.start * tags.parts),
                seat.resolution if counter.is_balanced else None,
            ),
        )

    def stages(
        self, progress: Progress, stages: Sequence[int] = STAGES
    ) -> Iterator[tuple[Sequence[Batch], bool]]:
        """More batches each time, and whether that is all. It goes on from where it was stopped."""
        simulator = self._simulator

        def deal(seed: int) -> Batch:
            tallies = simulator.play(ROUNDS_IN_A_BATCH, seed)
            return {count: Tally(*tally) for count, tally in tallies.items()}

        def watch(_: float) -> None:
            progress(len(self._batches) / stages[-1])

        first = max(sum(stage <= len(self._batches) for stage in stages) - 1, 0)
        for stage in stages[first:]:
            for batch in on_every_core(deal, range(len(self._batches), stage), watch):
                self._batches.append(batch)
            yield self._batches[:stage], stage == stages[-1]


simulation = lru_cache(maxsize=8)(Simulation)
