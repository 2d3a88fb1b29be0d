"""A chart's exact edge at every count and depth. native/blackjack/tag_terms.hpp has the method."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardodds_gui.odds._native import TagGroups, Ways
from cardodds_gui.odds.blackjack.chart import Chart, check_chart
from cardodds_gui.odds.blackjack.chart_play import chart_columns
from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.rules import USUAL_RULES, Rules, check_rules
from cardodds_gui.odds.blackjack.shoe import Shoe, check_shoe
from cardodds_gui.odds.blackjack.tags import Tags, as_fraction
from cardodds_gui.odds.counting import Progress, check_progress, unwatched
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import InputError, Limit, quoted

FEWEST_UNSEEN = 26  # with fewer, a round could too easily use them all


class AtCount(NamedTuple):
    chance: float  # of the count, at that depth
    edge: float


@dataclass(frozen=True)
class CountEdges:
    """The whole table is worked out when any of it is first asked for."""

    chart: Chart
    shoe: Shoe
    rules: Rules
    tags: Tags
    progress: Progress = field(default=unwatched, compare=False)

    def at_depth(self, unseen: int) -> dict[int, AtCount]:
        """By the steps of the tags seen, for each sum of them that can come."""
        seen = self.shoe.size - unseen
        ways, gains = (table.row(seen) for table in _ways_and_gains(self))
        deals = math.comb(self.shoe.size, seen)
        chances = {steps: each / deals for steps, each in ways.items()}
        return {
            steps: AtCount(chance, gains.get(steps, 0.0) / chance)
            for steps, chance in chances.items()
        }


@lru_cache(maxsize=4)
def _ways_and_gains(edges: CountEdges) -> tuple[Ways, Ways]:
    groups = TagGroups(edges.shoe.counts, edges.tags.steps)
    terms, *others = on_every_core(
        lambda column: column.player.terms(groups, column.openings),
        chart_columns(edges.chart, edges.shoe, edges.rules),
    )
    for other in others:
        terms.add(other)
    gains = groups.no_ways()
    for part in on_every_core(
        lambda cards: terms.at_every_depth(groups, cards), terms.sizes(), edges.progress
    ):
        gains.add(part)
    return groups.ways(), gains


def check_unseen(unseen: object, most: int) -> int:
    return Limit("The number of unseen cards", min(FEWEST_UNSEEN, most), most).check(
        unseen, "unseen"
    )


def edge_at_count(
    chart: Chart,
    shoe: Shoe,
    rules: Rules = USUAL_RULES,
    *,
    tags: tuple[float, ...] | list[float],
    unseen: int,
    running: float,
    progress: Progress = unwatched,
) -> float:
    """Averaged over every way to deal all but `unseen` cards whose tags add up to `running`."""
    check_chart(chart)
    check_shoe(shoe)
    check_rules(rules)
    check_progress(progress)
    system, unseen = Tags.of(tags), check_unseen(unseen, shoe.size)
    seen = shoe.size - unseen
    if (count := as_fraction(running)) is not None:
        steps = (count - seen * system.lowest) / system.step
        edges = CountEdges(chart, shoe, rules, system, progress).at_depth(unseen)
        if steps.denominator == 1 and steps.numerator in edges:
            return edges[steps.numerator].edge
    raise InputError(
        f"These tags cannot make a running count of {quoted(running)} in {counted(seen, 'card')}.",
        "running",
    )
