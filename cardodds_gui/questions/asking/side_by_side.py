"""Two or three questions together: each by itself, both, and neither."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from cardodds_gui.odds.conditions.statements import Statement, all_of
from cardodds_gui.odds.english import capital, listed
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


def together(questions: Mapping[str, Statement], counting: Counting) -> list[Table]:
    """Raises TooLargeError."""

    def ways(true: Sequence[str], among: Sequence[str]) -> int:
        """With just those `true`, by inclusion and exclusion."""
        others = [name for name in among if name not in true]
        sets = (more for size in range(len(others) + 1) for more in combinations(others, size))
        return sum((-1) ** len(more) * with_all([*true, *more]) for more in sets)

    def with_all(names: Sequence[str]) -> int:
        return counting.chance(all_of(questions[n] for n in questions if n in names)).ways

    def label(true: Sequence[str]) -> str:
        if len(true) == len(names):
            return "Both" if len(names) == 2 else "All three"
        if not true:
            return "Neither" if len(names) == 2 else "None"
        return listed([f"“{name}”" for name in true]) + " alone"

    def pair_row(pair: Sequence[str]) -> Row:
        both, neither = (counting.of_ways(ways(true, pair)) for true in (pair, ()))
        return Row(cells(listed([f"“{name}”" for name in pair]), both, neither))

    names = [*questions]
    outcomes = (true for size in range(len(names), -1, -1) for true in combinations(names, size))
    rows = [Row(cells(label(true), *counting.figures(ways(true, names)))) for true in outcomes]
    columns = Column("What is true", "label"), *counting.columns
    note = "At least one is true: ", counting.of_ways(counting.total - ways((), names)), "."
    tables = [Table("Together", columns, rows, note=note, adds_up=len(columns) - 1)]
    if len(names) > 2:
        columns = Column("Pair", "label"), Column("Both"), Column("Neither")
        tables.append(Table("Two at a time", columns, [*map(pair_row, combinations(names, 2))]))
    return tables
