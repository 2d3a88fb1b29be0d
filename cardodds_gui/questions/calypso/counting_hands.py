"""Calypso: how many different hands are there, when the pack holds copies?"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from cardodds_gui.odds import calypso
from cardodds_gui.odds.calypso.duplicates import (
    Pattern,
    hand_weight,
    hands_with,
    later_patterns,
    pattern_count,
    visit_patterns,
)
from cardodds_gui.odds.calypso.table import HAND
from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import counted, plural, spelled, word
from cardodds_gui.questions.calypso.comparison import ComparingQuestion
from cardodds_gui.questions.sorting import sort_in_steps
from cardodds_gui.questions.working import combin
from cardodds_gui.report import (
    Average,
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Fact,
    Facts,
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
    cells,
)

_SETS = {2: "pair", 3: "triple"}
_LARGE_NUMBERS = {
    name: 1000**power
    for power, name in enumerate(
        ("billion", "trillion", "quadrillion", "quintillion", "sextillion"), 3
    )
}
_MOST_BARS = 7
_LISTED_AT_ONCE = 20_000
_LONGEST_COUNT_IN_HEADLINE = 10**22


def _name(pattern: Pattern) -> str:
    """By its sets of identical cards. The rest of the hand is single cards."""
    sets = (
        counted(faces, _SETS[copies]) if copies in _SETS else f"{counted(faces, 'set')} of {copies}"
        for copies, faces in enumerate(pattern[1:], 2)
        if faces
    )
    return ", ".join(sets) or "No duplicates"


def _name_in_data(pattern: Pattern) -> str:
    return ", ".join(
        f"{faces} {({1: 'once', 2: 'twice'}).get(copies) or f'{word(copies)} times'}"
        for copies, faces in enumerate(pattern, 1)
        if faces
    )


def _in_round_figures(count: int) -> Text:
    """`13.0 trillion`."""
    for name, size in _LARGE_NUMBERS.items():
        if size <= count < 1000 * size:
            return Rounded(count / size, 1), f" {name}"
    return (Average(Fraction(count), 0),)


@dataclass(frozen=True)
class CountingHands(ComparingQuestion):
    view = "calypso/counting-hands"
    title = "Counting hands"
    explanation = (
        "With several decks, the copies of a card look alike, so the naive count counts one hand "
        "many times. That number of times is the hand’s weight: the heavier a hand, the likelier. "
        "“1 pair” means two identical cards, with every other card different."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        naive = comb(self.pack_size(self.decks), self.cards)
        summary = self._summary(naive)
        patterns = pattern_count(self.decks, self.cards, self.ranks)
        if patterns > _LISTED_AT_ONCE:
            waiting = Paragraph(("There are ", Count(patterns), " patterns of duplicates to list."))
            yield replace(summary, blocks=(*summary.blocks, waiting), status=Status.PARTIAL)
        table = self._table(progress)
        title = "The likeliest patterns" if patterns > _MOST_BARS else "Chance of each pattern"
        series = self.series(1, 2) if self._has_later_chances else (Series("Chance", 1),)
        chart = Chart(title, table, series, most_rows=_MOST_BARS)
        if len(series) == 1:  # the names are long, and only one series can lie on its side
            chart = replace(chart, form="horizontal_bars")
        yield replace(summary, blocks=(*summary.blocks, chart, table))

    @property
    def _has_later_chances(self) -> bool:
        return self.is_later and self.cards <= HAND

    @property
    def _scope(self) -> str:
        if self._has_later_chances:
            return f"The counts are for the whole pack. {self.assumption}"
        if self.is_later:
            return f"This is for the first deal: later ones take hands of up to {HAND} cards here."
        return self.assumption

    def _summary(self, naive: int) -> Report:
        distinct = calypso.distinct_hands(self.decks, self.cards, ranks=self.ranks)
        size, faces = self.pack_size(self.decks), len(Suit) * self.ranks
        facts = [Fact(("Naive count",), (Count(naive),), ("Copies told apart",))]
        amount: Text = (Count(distinct),)
        if distinct >= _LONGEST_COUNT_IN_HEADLINE:
            amount = "about ", Average(Fraction(distinct))
            facts.append(Fact(("Distinct hands",), (Count(distinct),), ("Copies taken as alike",)))
        else:  # the headline has it in full
            weight = Average(Fraction(naive, distinct))
            facts.append(Fact(("Average weight",), (weight,), ("Times a hand is counted",)))
        headline: Text = (
            "There is " if distinct == 1 else "There are ",
            *amount,
            f" distinct {'hand' if distinct == 1 else 'hands'} from {spelled(self.decks, 'deck')}",
        )
        if self.other_decks:
            other = calypso.distinct_hands(self.other_decks, self.cards, ranks=self.ranks)
            ratio = Average(Fraction(distinct, other))
            times: Text = ("just",) if distinct == other else (ratio, " times")
            headline += (", ", *times, f" as many as from {word(self.other_decks)}")
            title = f"From {spelled(self.other_decks, 'deck')}"
            facts.append(Fact((title,), (Count(other),), ("Distinct hands",)))
        return Report(
            headline=(*headline, "."),
            blocks=(Facts(tuple(facts)),),
            working=(
                (f"The naive count is {combin(size, self.cards)} = ", Count(naive), "."),
                (
                    f"A distinct hand takes 0 to {self.decks} copies of each of {faces} cards. "
                    f"Count the hands with no such limit, and strike out those past it: "
                    f"{self._distinct_formula(faces)} = ",
                    Count(distinct),
                    ".",
                ),
                (
                    f"A hand’s weight multiplies COMBIN({self.decks},k) for each card that it "
                    "holds k times.",
                ),
            ),
            assumptions=(self.the_pack, self._scope),
            key=KeyFigure(_in_round_figures(distinct), (f"distinct {plural(distinct, 'hand')}",)),
        )

    def _distinct_formula(self, faces: int) -> str:
        terms = [combin(self.cards + faces - 1, self.cards)]
        for overdrawn in range(1, self.cards // (self.decks + 1) + 1):
            left = self.cards - overdrawn * (self.decks + 1)
            sign = "−" if overdrawn % 2 else "+"
            terms.append(f"{sign} {combin(faces, overdrawn)} × {combin(left + faces - 1, left)}")
        return " ".join(terms if len(terms) <= 5 else [*terms[:3], "− …", terms[-1]])

    def _table(self, progress: Progress) -> Table:
        # Packed, since 200,000 tuples would pause the window whenever they were collected or freed.
        packed, weights, total = bytearray(), array("d"), 0

        def keep(pattern: Pattern, ways: int) -> None:
            nonlocal total
            packed.extend(pattern)
            weights.append(ways)
            total += ways

        visit_patterns(self.decks, self.cards, self.ranks, keep, lambda done: progress(0.7 * done))
        likeliest = array("L")
        for done in sort_in_steps(len(weights), weights.__getitem__, likeliest, reverse=True):
            progress(0.7 + 0.3 * done)

        later = None
        if self._has_later_chances:
            later = later_patterns(self.remainder, self.decks, self.cards)

        def row(place: int) -> Row:
            pattern = tuple(packed[place * self.decks : (place + 1) * self.decks])
            hands, weight = hands_with(pattern, self.ranks), hand_weight(pattern)
            counts = Count(hands), Count(weight), Count(hands * weight)
            now = (self.chance_of(later, {pattern}),) if later else ()
            name = Cell((_name(pattern),), order=pattern, data_text=(_name_in_data(pattern),))
            return Row(cells(name, *now, Chance(hands * weight, total), *counts))

        chances = self.titles if later else ["Chance"]
        titles = *chances, "Distinct hands", "Weight of each", "Total weight"
        return Table(
            "",
            (Column("Identical cards", "label", "Cards held"), *map(Column, titles)),
            LazyRows(likeliest, row),
            whole_note=(
                *(
                    ("The ", Count(len(weights)), " total weights add up to ")
                    if len(weights) > 1
                    else ("The one total weight is ",)
                ),
                Count(total),
                ", the naive count.",
            ),
        )
