"""The first round from a shoe, played by a chart."""

import math
from collections.abc import Mapping
from functools import lru_cache

from cardodds_gui.odds._native import ChartPlayer
from cardodds_gui.odds.blackjack.analysis import check_deal
from cardodds_gui.odds.blackjack.chart import (
    BY_TOTAL,
    EVERY_ROW,
    PLAYS,
    Chart,
    ChartRow,
    Square,
    check_chart,
    row_of,
)
from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.openings import opening
from cardodds_gui.odds.blackjack.rules import USUAL_RULES, Rules, check_rules
from cardodds_gui.odds.blackjack.shoe import Shoe, check_shoe, rank_name
from cardodds_gui.odds.blackjack.upcard import (
    NATURAL,
    Play,
    dealer_for,
    first_hands,
    sharing_work,
    total_of,
)
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError

_TOTALS = range(22)
# A hand meets the rows in this order, and never goes back.
_ROWS_AS_MET = sorted(
    EVERY_ROW, key=lambda row: (row.kind != "pair", row.number > 11, row.kind == "hard", row.number)
)


def is_allowed(play: Play, total: int, upcard: int, rules: Rules) -> bool:
    """On the first two cards."""
    if play == "split":
        return rules.split_hands > 1
    if play == "surrender":
        return rules.surrender_against(upcard) != "none"
    return play != "double" or rules.may_double(total)


def first_plays(column: Mapping[ChartRow, str], row: ChartRow, rules: Rules) -> tuple[Play, ...]:
    """A pair's row applies only while a split is allowed."""
    by_total = column[row] == BY_TOTAL or rules.split_hands == 1
    return PLAYS[column[row.unsplit if by_total else row]]


class ChartColumn:
    """Against one upcard. Its chances include the upcard's own."""

    def __init__(
        self, column: Mapping[ChartRow, str], upcard: int, shoe: Shoe, rules: Rules
    ) -> None:
        self.column, self.upcard, self.rules = column, upcard, rules
        left, shown = shoe.without(upcard), shoe.share(upcard)
        self.first_hands = [(hand, shown * chance) for hand, chance in first_hands(left)]
        by_total = [
            [PLAYS[column.get(ChartRow(kind, total), "H")] for total in _TOTALS]
            for kind in ("hard", "soft")
        ]
        self.player = ChartPlayer(
            left.counts,
            dealer_for(shoe, upcard, rules),
            rules.for_drawing,
            [[("double" in plays, "stand" in plays) for plays in each] for each in by_total],
        )
        self.openings = [
            opening(hand, chance, self.first_play(hand), upcard, rules)
            for hand, chance in self.first_hands
        ]
        self.value = self.player.value(self.openings)
        if math.isnan(self.value):
            against = f"if the chart is followed against {rank_name(upcard)}"
            raise InputError(f"The shoe can run out in mid-round, {against}.", "shoe")

    def first_play(self, hand: HandValues) -> Play:
        if hand == NATURAL:
            return "stand"
        plays, total = first_plays(self.column, row_of(hand), self.rules), total_of(hand)[0]
        return next(play for play in plays if is_allowed(play, total, self.upcard, self.rules))


@lru_cache(maxsize=4)
def chart_columns(chart: Chart, shoe: Shoe, rules: Rules) -> tuple[ChartColumn, ...]:
    """Refuses a shoe that can run out."""
    check_deal(shoe)

    def against(upcard: int) -> ChartColumn:
        return ChartColumn(chart.column(upcard), upcard, shoe, rules)

    return tuple(on_every_core(against, shoe.values))


def chart_value(chart: Chart, shoe: Shoe, rules: Rules = USUAL_RULES) -> float:
    """The player's expected gain for a first bet of one."""
    check_chart(chart)
    check_shoe(shoe)
    check_rules(rules)
    return math.fsum(column.value for column in chart_columns(chart, shoe, rules))


@lru_cache(maxsize=2048)
def _column_value(letters: str, upcard: int, shoe: Shoe, rules: Rules) -> float:
    return ChartColumn(dict(zip(_ROWS_AS_MET, letters, strict=True)), upcard, shoe, rules).value


def costs_of_departing(
    chart: Chart, usual: Chart, shoe: Shoe, rules: Rules, progress: Progress
) -> dict[Square, float]:
    """What each cell that differs from the `usual` chart costs in a round.

    The cells are changed one by one, in the order that a hand meets them. So each is met as often
    as `chart` brings it about, and the costs add up to the whole difference between the charts.
    """

    def in_column(upcard: int) -> dict[Square, float]:
        letters, costs = [usual.letter(row, upcard) for row in _ROWS_AS_MET], {}
        with sharing_work([dealer_for(shoe, upcard, rules)]):
            for place, row in enumerate(_ROWS_AS_MET):
                if (letter := chart.letter(row, upcard)) != letters[place]:
                    before = _column_value("".join(letters), upcard, shoe, rules)
                    letters[place] = letter
                    after = _column_value("".join(letters), upcard, shoe, rules)
                    costs[row, upcard] = before - after
        return costs

    columns = on_every_core(in_column, shoe.values, progress)
    return {square: cost for column in columns for square, cost in column.items()}
