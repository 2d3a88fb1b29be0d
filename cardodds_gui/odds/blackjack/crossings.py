"""The counts at which the best play changes, from each play's exact value at one depth."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from cardodds_gui.odds._native import TagGroups
from cardodds_gui.odds.blackjack.chart import ROWS, Chart, ChartRow, row_of, total_row
from cardodds_gui.odds.blackjack.chart_play import (
    ChartColumn,
    chart_columns,
    first_plays,
    is_allowed,
)
from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.indices import OPTIONS, Index, Option, insuring
from cardodds_gui.odds.blackjack.openings import chance_alone, insurance, opening
from cardodds_gui.odds.blackjack.ramp import usual_ramp
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.upcard import NATURAL, Play, best_of
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError

DEALT = 3  # the hand and the upcard, which are counted
RAREST_COUNT = 1e-5  # counts that come less often than this are not searched
_TIE = 1e-12
_PLAYS: tuple[Play, ...] = ("stand", "hit", "double", "surrender", "split")

Curve = Sequence[float]
"""For each count searched, a gain times the chance of that count and those cards."""
Hands = list[tuple[HandValues, float]]


@dataclass(frozen=True)
class Crossing:
    """Where the index's play and the play made `otherwise` are worth the same.

    `gain` is what the index adds to the chart in a round at this depth, with the usual bets.
    At the crossing, a play `before` these two may be better than both, where it is allowed.
    """

    index: Index
    otherwise: Play | Literal["decline"]
    count: float
    gain: float
    before: Play | None = None


class _Change(NamedTuple):
    place: int  # of the first count past it
    crossing: float
    threshold: int
    rising: bool
    gain: float


@dataclass(frozen=True)
class _Depth:
    counter: Counter
    unseen: int

    @cached_property
    def groups(self) -> TagGroups:
        return TagGroups(self.counter.shoe.counts, self.counter.tags.steps)

    @property
    def seen(self) -> int:
        return self.counter.shoe.size - self.unseen

    @cached_property
    def searched(self) -> range:
        """As sums of steps."""
        rarest = RAREST_COUNT * math.comb(self.counter.shoe.size, self.seen)
        sums = [steps for steps, ways in self.groups.ways().row(self.seen).items() if ways > rarest]
        return range(min(sums), max(sums) + 1)

    @cached_property
    def counts(self) -> list[float]:
        return [float(self.counter.count(self.unseen, steps)) for steps in self.searched]

    @cached_property
    def bets(self) -> list[int]:
        ramp = usual_ramp(self.counter)
        return [ramp.bet_at(math.floor(count)) for count in self.counts]

    def best_change(
        self, lead: Curve, chances: Curve, often: Curve, *, by_chart: bool
    ) -> _Change | None:
        """Where a play's `lead` changes sign. If it does so twice, where that gains the most.

        The choice arises so many times as `often` as those two cards are dealt.
        """
        leads = [(at, lead[at] / chance) for at, chance in enumerate(chances) if chance]
        changes = []
        for (low, before), (high, after) in pairwise(each for each in leads if abs(each[1]) > _TIE):
            if (rising := after > 0) == (before > 0):
                continue
            span = self.counts[high] - self.counts[low]
            count = self.counts[low] + span * before / (before - after)
            index = round(count) if self.counter.is_balanced else math.ceil(count)
            gain = sum(
                (((self.counts[at] >= index) == rising) - by_chart) * lead[at] * often[at] * bet
                for at, bet in enumerate(self.bets)
            )
            changes.append(_Change(high, count, index, rising, gain))
        return max(changes, key=lambda change: change.gain, default=None)


def _hands_by_row(column: ChartColumn) -> dict[ChartRow, Hands]:
    """A total's row has no pairs but 5-5, which is played as a ten."""
    rows = defaultdict[ChartRow, Hands](list)
    for hand, chance in column.first_hands:
        for row in {row_of(hand), total_row(hand)} if hand == (5, 5) else {row_of(hand)}:
            if hand != NATURAL and row in ROWS:
                rows[row].append((hand, chance))
    return rows


def _longer_hands(column: ChartColumn) -> dict[ChartRow, float]:
    """How often the chart holds each total with three or more cards, unsplit."""
    hit = [each for each in column.first_hands if column.first_play(each[0]) == "hit"]
    found = defaultdict[ChartRow, float](float)
    for cards, chance in column.player.reached(hit):
        found[total_row(tuple(cards))] += chance
    return found


def _in_cell(
    column: ChartColumn,
    row: ChartRow,
    depth: _Depth,
    curves: Mapping[Play, Curve],
    chances: Curve,
    longer: float,
) -> Iterator[Crossing]:
    """`longer` is how many longer hands the row has for each of two cards."""
    values = [dict(zip(curves, each, strict=True)) for each in zip(*curves.values(), strict=True)]
    by_chart = [play for play in first_plays(column.column, row, column.rules) if play in curves]
    options: Sequence[Option] = OPTIONS[:1] if row.kind == "pair" else OPTIONS[1:]
    for option in options:
        if option not in curves:
            continue
        later = {"hit", *OPTIONS[OPTIONS.index(option) + 1 :]} & curves.keys()
        rests = [max(each[play] for play in later) for each in values]
        lead = [each[option] - rest for each, rest in zip(values, rests, strict=True)]
        # Two cards come to this choice only if no earlier option is better.
        often = [
            (max(each.values()) == max(each[option], rest)) + (longer if option == "stand" else 0)
            for each, rest in zip(values, rests, strict=True)
        ]
        # With surrender first, a pair is split only where surrender is not allowed.
        usual = option == by_chart[0] if option == "split" else option in by_chart
        change = depth.best_change(lead, chances, often, by_chart=usual)
        if change and change.gain > 0:
            there, chance = values[change.place], chances[change.place]
            otherwise = best_of({play: there[play] / chance for play in _PLAYS if play in later})
            index = Index(row, column.upcard, option, change.threshold, change.rising)
            best = best_of({play: value / chance for play, value in there.items()})
            before = None if best in (option, *later) else best
            yield Crossing(index, otherwise, change.crossing, change.gain, before)


@lru_cache(maxsize=40)
def _in_column(column: ChartColumn, depth: _Depth) -> list[Crossing]:
    upcard, rules, rows = column.upcard, column.rules, _hands_by_row(column)
    allowed = {
        row: [
            play
            for play in _PLAYS
            if is_allowed(play, row.unsplit.number, upcard, rules)
            and (play != "split" or row.kind == "pair")
        ]
        for row in rows
    }
    asked = []
    for row, hands in rows.items():
        asked.append([chance_alone(*each) for each in hands])
        asked += [[opening(*each, play, upcard, rules) for each in hands] for play in allowed[row]]
    if upcard == 1:
        for side in (chance_alone, insurance):
            asked.append([side(*each) for each in column.first_hands])
    sums = depth.searched
    answers = column.player.at_one_depth(depth.groups, asked, depth.seen, sums.start, sums.stop)
    if any(math.isnan(sum(curve)) for curve in answers):
        raise InputError("The shoe can run out in mid-round, after some other play.", "shoe")

    curves, longer, found = iter(answers), _longer_hands(column), list[Crossing]()
    for row, hands in rows.items():
        chances, by_play = next(curves), {play: next(curves) for play in allowed[row]}
        for_each = longer.get(row, 0) / sum(chance for _, chance in hands)
        found += _in_cell(column, row, depth, by_play, chances, for_each)
    if upcard == 1:
        chances, lead = curves
        change = depth.best_change(lead, chances, [1] * len(sums), by_chart=False)
        if change and change.gain > 0:
            index = insuring(change.threshold, rising=change.rising)
            found.append(Crossing(index, "decline", change.crossing, change.gain))
    return found


def crossings(
    chart: Chart, rules: Rules, counter: Counter, unseen: int, progress: Progress
) -> list[Crossing]:
    """Those that gain most first. Later play is by the chart."""
    depth, columns = _Depth(counter, unseen), chart_columns(chart, counter.shoe, rules)
    found = on_every_core(lambda column: _in_column(column, depth), columns, progress)
    return sorted((each for column in found for each in column), key=lambda each: -each.gain)
