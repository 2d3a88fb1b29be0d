"""Blackjack: what is the edge at each count, and how often does each count come?"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack.count_edges import FEWEST_UNSEEN, AtCount, CountEdges
from cardodds_gui.odds.blackjack.shoe import Shoe
from cardodds_gui.odds.blackjack.tags import DECK
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, counted
from cardodds_gui.questions.blackjack.counting.bands import Band, bands
from cardodds_gui.questions.blackjack.counting.form import CountQuestion
from cardodds_gui.questions.blackjack.counting.systems import systems_table
from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.questions.blackjack.game import CALCULATED, whose_edge
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    Fact,
    Facts,
    Gain,
    KeyFigure,
    LazyRows,
    Paragraph,
    Report,
    Rounded,
    Row,
    Series,
    Status,
    Table,
    Text,
    Tile,
    TileGrid,
    cells,
)

_MOST_BANDS = 21
_RAREST_LISTED = 1e-6
_MOST_DEPTHS = 12
_DEPTH_STEPS = (2, 4, 13, 26, 52, 104)
_STRONGEST_EDGE = 0.04  # it has the deepest colour
_YOURS, _THE_HOUSES = 2, 1  # series

ByCount = Mapping[int, AtCount]


def _together(some: Iterable[AtCount]) -> AtCount | None:
    each = list(some)
    chance = math.fsum(one.chance for one in each)
    gain = math.fsum(one.chance * one.edge for one in each)
    return AtCount(chance, gain / chance) if each else None


def _within(by_count: ByCount, band: Band) -> AtCount | None:
    return _together(at for count, at in by_count.items() if count in band.counts)


@dataclass(frozen=True)
class Counting(CountQuestion):
    view = "blackjack/counting"
    title = "Counting"
    explanation = (
        "Add up the tags of the cards that you have seen, for the running count. The true count "
        "is that for each deck still unseen, rounded down. Each edge is the exact average over "
        "every shoe with that count. Take cards out of the shoe to see its own count."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        facts, last = self._this_shoe(), list[Block]()
        try:
            edges = CountEdges(self.chart, self.dealt_from, self.rules, self.tags, progress)
            report = self._by_count(facts, edges)
            last.append(self._by_running_count(edges, self.unseen()))
        except InputError as error:
            if not facts or error.field != "shoe":
                raise
            # A shoe too small to play on still has a count.
            why_not = (f"There are no edges by count. {error}",)
            blocks: tuple[Block, ...] = *facts, Paragraph(why_not)
            report = Report(self._own_count(), blocks, self._working(), self._assumptions())
        report = replace(report, warrant=CALCULATED)

        def with_systems(effects: Mapping[int, float] | None) -> tuple[Block, ...]:
            return *report.blocks, systems_table(self, effects), *last

        yield replace(report, blocks=with_systems(None), status=Status.PARTIAL)
        effects = blackjack.effects_of_removal(Shoe.full(self.decks), self.rules, progress=progress)
        yield replace(report, blocks=with_systems(effects))

    def _by_count(self, facts: tuple[Facts, ...], edges: CountEdges) -> Report:
        unseen = self.unseen()
        by_count = self._rounded_down(edges, unseen)
        turn = min((count for count, at in by_count.items() if at.edge > 0), default=0)
        rows = bands({count: at.chance for count, at in by_count.items()}, _MOST_BANDS, turn=turn)
        return Report(
            headline=self._own_count() if facts else self._headline(by_count, rows, unseen),
            blocks=(
                *facts,
                *self._at_this_depth(by_count, rows, unseen),
                self._at_each_depth(edges, unseen),
            ),
            working=self._working(),
            assumptions=self._assumptions(),
            key=self._key(by_count),
        )

    def _key(self, by_count: ByCount) -> KeyFigure:
        if not self.shoe_is_full:
            return KeyFigure((signed(self.counter.start),), ("running count",))
        often = math.fsum(at.chance for at in by_count.values() if at.edge > 0)
        return KeyFigure((Chance.about(often),), ("of the time you have the edge",))

    def _rounded_down(self, edges: CountEdges, unseen: int) -> ByCount:
        groups = defaultdict[int, list[AtCount]](list)
        for steps, at in edges.at_depth(unseen).items():
            groups[math.floor(self.counter.count(unseen, steps))].append(at)
        return {count: whole for count, each in groups.items() if (whole := _together(each))}

    def _headline(self, by_count: ByCount, rows: list[Band], unseen: int) -> Text:
        start = (
            f"With {unseen} of {counted(self.dealt_from.size, 'card')} unseen, {self.count_name}"
        )
        winning = {count for count, at in by_count.items() if at.edge > 0}
        if not winning:
            return (f"{start} never gives you the edge.",)
        if winning == by_count.keys():
            return (f"{start} gives you the edge at every count.",)
        often = Chance.about(math.fsum(by_count[count].chance for count in winning))
        # A freak count can turn the edge back, and is no part of the story.
        usual = [count for count in sorted(by_count) if count < rows[-1].counts.start]
        first = max((count for count in usual if count not in winning), default=None)
        if first is None or min(winning) < first:
            return f"{start} gives you the edge ", often, " of the time at that depth."
        count = f"from a {self.kind_of_count} of {signed(min(winning))}"
        how_often = "That is ", often, " of the time at that depth."
        return f"{start} gives you the edge {count} up. ", *how_often

    @property
    def _true_count(self) -> Fraction:
        return self.counter.start * DECK / self.dealt_from.size

    def _own_count(self) -> Text:
        running = signed(self.counter.start)
        start = f"By {self.count_name}, this shoe’s running count is {running}"
        if not self.counter.is_balanced:
            return (f"{start}.",)
        return f"{start}, and its true count ", Gain(float(self._true_count), 1, of_bet=False), "."

    def _this_shoe(self) -> tuple[Facts, ...]:
        if self.shoe_is_full:
            return ()
        shoe, full = self.dealt_from, Shoe.full(self.decks)
        if not shoe.size:
            raise InputError("The shoe is empty, so it has no count.", "shoe")
        unseen = f"with {counted(shoe.size, 'card')} unseen"
        facts = [Fact(("Running count",), (signed(self.counter.start),), (unseen,))]
        if self.counter.is_balanced:
            true = Gain(float(self._true_count), 1, of_bet=False)
            facts.append(
                Fact(("True count",), (true,), ("over ", Rounded(shoe.size / DECK, 2), " decks"))
            )
        with suppress(InputError):  # the shoe can run out
            chart = self.chart if self.by_your_chart else blackjack.basic_strategy(full, self.rules)
            value = blackjack.chart_value(chart, shoe, self.rules)
            by = "by your chart" if self.by_your_chart else "by the full shoe’s basic strategy"
            facts.append(Fact((capital(whose_edge(value)),), (Gain(value, signed=False),), (by,)))
        return (Facts(tuple(facts)),)

    def _at_this_depth(self, by_count: ByCount, rows: list[Band], unseen: int) -> tuple[Block, ...]:
        kind, every = capital(self.kind_of_count), _together(by_count.values())
        assert every
        when = "With" if self.shoe_is_full else "Later, with"
        table = Table(
            f"{when} {unseen} cards unseen",
            (Column(kind, "label"), Column("How often"), Column("Your edge")),
            [
                Row(cells(band.cell, Chance.about(at.chance), Gain(at.edge)), matters=at.edge > 0)
                for band in rows
                if (at := _within(by_count, band))
            ],
            total=Row(cells("All", Chance.of(Fraction(1)), Gain(every.edge))),
        )
        title = f"Your edge at each count, with {unseen} unseen"
        return Chart(title, table, (Series("Your edge", 2),), kind), table

    def _depths(self, unseen: int) -> list[int]:
        size = self.dealt_from.size
        step = next(each for each in _DEPTH_STEPS if (size - FEWEST_UNSEEN) / each < _MOST_DEPTHS)
        return sorted(
            {FEWEST_UNSEEN, unseen, *range(-(-FEWEST_UNSEEN // step) * step, size, step)}
        )[::-1]

    def _at_each_depth(self, edges: CountEdges, unseen: int) -> TileGrid:
        columns = {depth: self._rounded_down(edges, depth) for depth in self._depths(unseen)}
        shares = defaultdict[int, float](float)
        for by_count in columns.values():
            for count, at in by_count.items():
                shares[count] += at.chance

        def tile(band: Band, depth: int) -> Cell:
            if not (at := _within(columns[depth], band)):
                return Cell(("–",))
            where = f"{capital(self.kind_of_count)} {band.label}, with {depth} cards unseen"
            often = Chance.about(at.chance)
            return Tile(
                (Gain(at.edge),),
                asks=partial(replace, self, unseen_cards=depth),
                label=("+" * (at.edge >= 0.00005), Rounded(round(100 * at.edge, 2), 2)),
                detail=(Rounded(100 * at.chance, 1), "%"),
                series=_YOURS if at.edge > 0 else _THE_HOUSES,
                strength=0.08 + 0.5 * min(abs(at.edge) / _STRONGEST_EDGE, 1),
                tip=((where,), ("Your edge: ", Gain(at.edge, 4)), ("How often: ", often)),
            )

        rows = [
            Row(cells(band.cell, *(tile(band, depth) for depth in columns)))
            for band in reversed(bands(shares, _MOST_BANDS, rare=0.03))
        ]
        axes = f"Rows: {self.kind_of_count}. Columns: cards unseen"
        as_released = f"{capital(self.kind_of_count)} down, cards unseen across"
        table = Table(
            "Your edge at each count and depth",
            (Column(axes, "label", as_released), *(Column(str(depth)) for depth in columns)),
            rows,
            note=("Edges are in percent. In small type is how often the count comes there.",),
        )
        return TileGrid(table, ((axes, len(rows)),))

    def _by_running_count(self, edges: CountEdges, unseen: int) -> Table:
        balanced = self.counter.is_balanced

        def row(each: tuple[int, AtCount]) -> Row:
            steps, at = each
            running = self.counter.running(unseen, steps)
            true = Gain(float(self.counter.count(unseen, steps)), of_bet=False)
            figures = Chance.about(at.chance), Gain(at.edge, 4)
            label = Cell((signed(running),), order=(steps,))
            return Row(cells(label, *([true] if balanced else []), *figures))

        titles = *(["True count"] if balanced else []), "How often", "Your edge"
        listed = [
            each for each in edges.at_depth(unseen).items() if each[1].chance > _RAREST_LISTED
        ]
        return Table(
            f"Each running count, with {unseen} unseen",
            (Column("Running count", "label"), *map(Column, titles)),
            LazyRows(listed, row),
            whole_note=("Counts rarer than one in a million are left out.",),
        )

    def _assumptions(self) -> Text:
        playing = f"Play is by {self.chart_name}, with no indices or insurance."
        return (f"Assumes {self.in_words}. {self.counting_in_words} {playing}",)

    def _working(self) -> tuple[Text, ...]:
        shoe, lines = self.dealt_from, list[Text]()
        if not self.shoe_is_full and self.counter.is_balanced:
            sum_ = f"True count = {signed(self.counter.start)} × {DECK} ÷ {shoe.size} = "
            lines.append((sum_, Gain(float(self._true_count), of_bet=False), "."))
        return (
            *lines,
            (
                "Each way to play a round has a chance from the whole shoe. At a count, that is "
                "multiplied by the chance of the count without the round’s cards ÷ its chance "
                "with them. No shoe is sampled, and none stands for the others.",
            ),
            (
                "The betting correlation compares the tags with each card’s effect of removal, "
                "over the thirteen ranks. The insurance correlation compares them with −9 for a "
                "ten and +4 for any other card.",
            ),
        )
