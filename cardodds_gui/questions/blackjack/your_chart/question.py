"""Blackjack: what is this chart worth, and which of its cells cost the most?"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import groupby
from operator import itemgetter

from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack.advice import code_for, strategy_chart
from cardodds_gui.odds.blackjack.chart import EVERY_ROW, LETTER_OF, ROWS, ChartRow, Square
from cardodds_gui.odds.blackjack.chart_play import costs_of_departing, is_allowed
from cardodds_gui.odds.blackjack.shoe import UPCARDS, rank_name
from cardodds_gui.odds.blackjack.upcard import TIE
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, counted
from cardodds_gui.questions.blackjack.barred import not_allowed
from cardodds_gui.questions.blackjack.cell_text import square_name, square_order
from cardodds_gui.questions.blackjack.chart_tiles import (
    Plays,
    chart_grid,
    coloured,
    in_words,
    key_to,
)
from cardodds_gui.questions.blackjack.game import CALCULATED, Game, edge_as_key, whose_edge
from cardodds_gui.questions.blackjack.strategy_card import CARD_ROWS, strategy_card
from cardodds_gui.questions.blackjack.your_chart.changes import Changes
from cardodds_gui.questions.blackjack.your_chart.form import ChartQuestion
from cardodds_gui.report import (
    Average,
    Block,
    Cell,
    Chart,
    Column,
    Gain,
    OnScreen,
    Report,
    Row,
    Series,
    Status,
    Table,
    Text,
    Tile,
    TileGrid,
    cells,
)

_IN_TURN: tuple[Plays, ...] = (
    ("hit",), ("stand",), ("double", "hit"), ("double", "stand"), ("split",),
    ("surrender", "hit"), ("surrender", "stand"), ("surrender", "split"),
)  # fmt: skip
_BY_NAME = {
    "basic": "basic strategy",
    "mimic": "mimicking the dealer",
    "never_bust": "never busting",
}
_MOST_BARS = 8

Costs = Mapping[Square, float]


def _per_hundred(cost: float) -> Gain:
    return Gain(100 * cost, 3, signed=cost < 0, of_bet=False)


@dataclass(frozen=True)
class YourChart(ChartQuestion):
    view = "blackjack/your-chart"
    title = "Your chart"
    explanation = (
        "What any chart is worth in this game. Load one, or click a cell to change its play. Each "
        "departure from basic strategy is listed under the chart, with what it costs. Counting, "
        "Indices and Risk can play by this chart too."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        shoe, rules = self.dealt_from, self.rules
        yours, basic = (
            blackjack.chart_value(chart, shoe, rules) for chart in (self.your_chart, self.basic)
        )
        firsts = [(each, self.your_chart.plays(*each)[0]) for each in self.chart_changes.squares]
        report = Report(
            headline=self._headline(yours, basic),
            blocks=(self._grid({}),),
            working=self._working(yours, basic),
            assumptions=(f"Assumes {self.in_words}. The first round from the shoe.",),
            notices=not_allowed(firsts, rules),
            warrant=CALCULATED,
            key=edge_as_key(yours, f" {self._playing}"),
            strategy_card=strategy_card("Your chart", self._rows(CARD_ROWS), self.your_chart.plays),
        )
        yield replace(report, status=Status.OUTLINE)
        found = costs_of_departing(self.your_chart, self.basic, shoe, rules, progress)
        costs = {square: cost for square, cost in found.items() if abs(cost) > TIE}
        yield replace(
            report,
            headline=(*report.headline, *self._costliest(costs)),
            blocks=(self._grid(costs), *self._departures(costs, basic - yours)),
        )

    def _costliest(self, costs: Costs) -> Text:
        if len(costs) < 2 or max(costs.values()) < 0:
            return ()
        return (f" The costliest hand is {square_name(max(costs, key=costs.__getitem__))}.",)

    @property
    def _playing(self) -> str:
        source = self.chart_from
        if self.chart_changes:
            return "by your chart"
        if isinstance(source, Game):
            return f"by the chart for {source.preset}" if source.preset else "by the loaded chart"
        return f"by {_BY_NAME[source]}"

    def _headline(self, yours: float, basic: float) -> Text:
        start = f"With {self.shoe_name}, the {whose_edge(yours)} {self._playing} is "
        edge = start, Gain(yours, signed=False)
        if self.your_chart == self.basic:
            return *edge, "."
        if abs(yours - basic) <= TIE:
            return *edge, ", the same as by basic strategy."
        gap = Average(Fraction(100 * abs(yours - basic)), 2)
        verb = "costs" if yours < basic else "wins"
        return *edge, f". That {verb} ", gap, " bets more than basic strategy in 100 rounds."

    def _with(self, square: Square, plays: Plays) -> "YourChart":
        changes = self.chart_changes.without(square)
        if changes.made_to(self.loaded, self.rules).plays(*square) != plays:
            changes = Changes.of([*changes, (square, LETTER_OF[plays])])
        return replace(self, chart_changes=changes)

    def _next_play(self, row: ChartRow, upcard: int) -> Plays:
        """The next best, among those that the rules allow."""
        advice = strategy_chart(self.dealt_from, self.rules).advice(row, upcard)
        values = advice.decision.values if advice else {}
        allowed = [
            plays
            for plays in _IN_TURN
            if (row.kind == "pair" or "split" not in plays)
            and all(is_allowed(play, row.unsplit.number, upcard, self.rules) for play in plays)
        ]
        # Each play comes once, with its better fall-back, before any comes again.
        allowed.sort(key=lambda plays: [-values.get(play, -math.inf) for play in plays])
        firsts = [next(group) for _, group in groupby(allowed, key=itemgetter(0))]
        allowed = firsts + [plays for plays in allowed if plays not in firsts]
        now = self.your_chart.plays(row, upcard)
        return allowed[(allowed.index(now) + 1) % len(allowed) if now in allowed else 0]

    def _differs(self, row: ChartRow, upcard: int) -> bool:
        return self.your_chart.plays(row, upcard) != self.basic.plays(row, upcard)

    @cached_property
    def _differing_rows(self) -> set[ChartRow]:
        return {row for row in EVERY_ROW if any(self._differs(row, up) for up in UPCARDS)}

    def _rows(self, usual: Sequence[ChartRow]) -> list[ChartRow]:
        return [row for row in EVERY_ROW if row in usual or row in self._differing_rows]

    def _grid(self, costs: Costs) -> TileGrid:
        def cell(row: ChartRow, upcard: int) -> Cell:
            square, following = (row, upcard), self._next_play(row, upcard)
            plays, usual = self.your_chart.plays(*square), self.basic.plays(*square)
            tip: list[Text] = [
                (f"{capital(row.name)} against {rank_name(upcard)}: {in_words(plays)}",)
            ]
            if plays != usual:
                tip.append((f"Basic strategy: {in_words(usual)}",))
            if square in costs:
                tip.append(("Costs ", _per_hundred(costs[square]), " bets in 100 rounds"))
            return replace(
                coloured(plays),
                asks=partial(self._with, square, following),
                detail=(code_for(usual),) if plays != usual else (),
                marks=("corner",) if plays != usual else (),
                tip=(*tip, (OnScreen((f"Click to {in_words(following)}",)),)),
            )

        rows = self._rows(ROWS)
        key = key_to(self.your_chart.plays(row, upcard) for row in rows for upcard in UPCARDS)
        if self._differing_rows:
            key += ((Tile((), marks=("corner",)), "Basic strategy has the play in small type"),)
        return chart_grid("Your chart", rows, cell, key)

    def _departures(self, costs: Costs, whole: float) -> tuple[Block, ...]:
        if not costs:
            return ()
        rows = [
            Row(
                cells(
                    Cell((capital(square_name(square)),), order=square_order(square)),
                    capital(in_words(self.your_chart.plays(*square))),
                    capital(in_words(usual := self.basic.plays(*square))),
                    _per_hundred(cost),
                ),
                asks=partial(self._with, square, usual),
            )
            for square, cost in sorted(costs.items(), key=lambda each: -each[1])
        ]
        labels = (Column(title, "label") for title in ("Hand", "Your play", "Basic strategy"))
        table = Table(
            "Departures from basic strategy",
            (*labels, Column("EV lost", data_title="Cost")),
            rows,
            total=Row(cells("All", "", "", _per_hundred(whole))),
            note=("EV is in bets for 100 rounds.",),
            whole_note=(f"{capital(counted(len(rows), 'departure'))}.",),
            hint=("Click one to put it right.",),
        )
        if len(rows) < 2:
            return (table,)
        worst = "The departures that cost most"
        series = (Series("Bets in 100 rounds", 3),)
        return Chart(
            worst,
            table,
            series,
            form="horizontal_bars",
            most_rows=_MOST_BARS,
            note=("Each is the EV lost against basic strategy, in bets for 100 rounds.",),
        ), table

    def _working(self, yours: float, basic: float) -> tuple[Text, ...]:
        return (
            (
                "Every way to deal the round is counted, with each hand played by its cell. A "
                "total’s row holds for any number of cards, and after a split. Your chart gains ",
                Gain(yours, 4),
                ", and basic strategy ",
                Gain(basic, 4),
                ".",
            ),
            (
                "A departure costs how often your chart meets it × what it gives up, were basic "
                "strategy followed from there. So the costs add up to the difference.",
            ),
        )
