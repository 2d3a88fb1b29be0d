"""Two or three questions together: each by itself, both, and neither."""

from collections.abc import Mapping
from itertools import combinations

from cardodds_gui.odds.conditions.statements import Statement, all_of
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.asking.headlines import how_often, in_the_first_deal, so_many_of
from cardodds_gui.questions.asking.population import Counting
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.report import Aside, Column, Fact, Facts, Row, Table, Text, cells


def cards(questions: Mapping[str, Statement], counting: Counting) -> Facts:
    def card(series: int, name: str) -> Fact:
        chance, population = counting.chance(questions[name]), counting.population
        count = so_many_of(chance, population.noun) if population.counted else ()
        remarks = count, how_often(chance, counting), in_the_first_deal(questions[name], counting)
        detail: Text = tuple(span for each in remarks if each for span in ("; ", *each))[1:]
        value = chance, Aside(chance.shown_as("one_in"))
        return Fact((name,), value, detail, series, (f"{capital(aloud(questions[name]))}.",))

    return Facts(tuple(card(*each) for each in enumerate(questions)))


def together(questions: Mapping[str, Statement], counting: Counting) -> Table:
    """Raises TooLargeError."""

    def ways(*names: str) -> int:
        return counting.chance(all_of(questions[name] for name in names)).ways

    def row(label: str, *counts: int | None) -> Row:
        return Row(cells(label, *("" if n is None else counting.of_ways(n) for n in counts)))

    def at_least_one(*names: str) -> int:
        """By inclusion and exclusion."""
        sizes = range(1, len(names) + 1)
        return -sum((-1) ** n * ways(*some) for n in sizes for some in combinations(names, n))

    rows = []
    for first, second in combinations(questions, 2):
        both, either = ways(first, second), at_least_one(first, second)
        alone = ways(first) - both, ways(second) - both
        rows.append(row(f"{first} / {second}", both, *alone, either, counting.total - either))
    titles = ["Both", "First alone", "Second alone", "Either", "Neither"]
    if len(questions) == 2:
        titles[1:3] = (f"{name} alone" for name in questions)
        rows = [Row(cells(*rows[0].cells[1:]))]
        return Table("Together", tuple(map(Column, titles)), rows)
    either = at_least_one(*questions)
    total = row("All three", ways(*questions), None, None, either, counting.total - either)
    note = ("For all three, “Both” is all of them, “Either” is any, and “Neither” is none.",)
    columns = Column("Questions", "label"), *map(Column, titles)
    return Table("Together", columns, rows, total=total, note=note)
