"""The answer broken down by one quantity, such as points or a suit's length."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.inputs import Choice
from cardodds_gui.odds.cards import ACE_DOWN, SOUTH, Suit
from cardodds_gui.odds.conditions.saying import has, subject
from cardodds_gui.odds.conditions.statements import (
    ALWAYS,
    Amount,
    Counted,
    Holder,
    Length,
    Points,
    RankCount,
    Side,
    Statement,
)
from cardodds_gui.odds.english import capital, listed
from cardodds_gui.questions.asking.population import Counting
from cardodds_gui.report import (
    Average,
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    KeyFigure,
    Row,
    Series,
    Table,
    Text,
    cells,
)

Value = tuple[int, ...]
"""One number, or a shape."""

_ANY = Amount(0, None)
_SUITS = {suit.word: suit for suit in Suit}
_RANKS = {f"{rank.word}s": rank for rank in ACE_DOWN[:5]}
QUANTITY = Choice(
    "The chart’s quantity",
    {"points": "Points", "shape": "Shape", "longest": "Longest suit"}
    | {name: name.capitalize() for name in (*_SUITS, *_RANKS)},
)
_POSSESSIVES: dict[Holder, str] = {SOUTH: "my", Side.WE: "our", Side.THEY: "their"}
_SHAPES_CHARTED = 16


@dataclass(frozen=True)
class Quantity:
    key: str
    holder: Holder

    @property
    def whose(self) -> str:
        return _POSSESSIVES.get(self.holder, f"{subject(self.holder)}’s")

    @property
    def title(self) -> str:
        return QUANTITY.names[self.key]

    @property
    def name(self) -> str:
        """`West’s points`."""
        return f"{self.whose} {self.title.lower()}"

    @property
    def is_shape(self) -> bool:
        return self.key == "shape"

    def ways(self, statement: Statement, counting: Counting) -> Counter[Value]:
        lengths: list[Counted] = [Length(self.holder, suit, _ANY) for suit in Suit]
        value: Callable[[Value], Value] = tuple
        if self.key in _SUITS:
            counted = [lengths[_SUITS[self.key]]]
        elif self.key in _RANKS:
            counted = [RankCount(self.holder, _RANKS[self.key], _ANY)]
        elif self.key == "points":
            counted = [Points(self.holder, _ANY)]
        else:
            counted, value = lengths, _shape if self.is_shape else _longest
        found = Counter[Value]()
        for values, ways in counting.ways_by(counted, statement).items():
            found[value(values)] += ways
        return found

    def in_order(self, ways: Mapping[Value, int]) -> list[Value]:
        """Shapes go from the commonest. Numbers rise, with none left out between them."""
        if self.is_shape:
            return sorted(ways, key=lambda shape: (-ways[shape], shape))
        return [(number,) for number in range(min(ways)[0], max(ways)[0] + 1)]

    def chart(self, title: str, table: Table, series: tuple[Series, ...]) -> Chart:
        heights = [
            max(float(row.cells[s.column].number or 0) for s in series) for row in table.rows
        ]
        in_sight = [place for place, height in enumerate(heights) if height >= max(heights) / 2000]
        most = _SHAPES_CHARTED if self.is_shape else in_sight[-1] + 1
        return Chart(title, table, series, capital(self.name), most_rows=most)


def _shape(lengths: Value) -> Value:
    return tuple(sorted(lengths, reverse=True))


def _longest(lengths: Value) -> Value:
    return (max(lengths),)


def _written(value: Value) -> str:
    return "-".join(map(str, value))


def _label(value: Value) -> Cell:
    return Cell((_written(value),), order=value)


def plain_distribution(
    quantity: Quantity, counting: Counting
) -> tuple[Text, KeyFigure, tuple[Block, ...]]:
    """A clause for the headline, the key figure, and the blocks."""
    ways = quantity.ways(ALWAYS, counting)
    rows, so_far, most = [], 0, max(ways.values())
    for value in quantity.in_order(ways):
        running = so_far + ways[value] if quantity.is_shape else counting.total - so_far
        row = cells(_label(value), *counting.figures(ways[value]), counting.of_ways(running))
        rows.append(Row(row, matters=ways[value] == most))
        so_far += ways[value]
    columns = (
        Column(quantity.title, "label"),
        *counting.columns,
        Column("Running total" if quantity.is_shape else "Or more"),
    )
    place = len(columns) - 2
    total = Row(cells("All", *counting.figures(counting.total), ""))
    table = Table(capital(quantity.name), columns, rows, total=total, adds_up=place)
    chart = quantity.chart(f"Chances for {quantity.name}", table, (Series("Chance", place),))
    key = KeyFigure(
        (counting.of_ways(most),),
        (f"for {_written(max(ways, key=ways.__getitem__))}, the likeliest",),
    )
    return _commonest(quantity, ways, counting), key, (chart, table)


def _commonest(quantity: Quantity, ways: Counter[Value], counting: Counting) -> Text:
    most = max(ways.values())
    values = [_written(value) for value in quantity.in_order(ways) if ways[value] == most]
    often, likeliest = "always" if most == counting.total else "most often", listed(values, "or")
    words = f"{quantity.name} is {often} {likeliest}"
    if quantity.key not in ("shape", "longest"):
        who, verb = has(quantity.holder).split()
        noun = quantity.key.removesuffix("s") if values == ["1"] else quantity.key
        words = f"{who} {often} {verb} {likeliest} {noun}"
    if most == counting.total:
        return (f"{words}.",)
    claim = words, ", each " if len(values) > 1 else ": ", counting.of_ways(most), "."
    if quantity.is_shape:
        return claim
    mean = Fraction(sum(value[0] * count for value, count in ways.items()), counting.total)
    return *claim, " The average is ", Average(mean, places=2), "."


def of_one_question(
    quantity: Quantity, question: Statement, counting: Counting
) -> tuple[Block, ...]:
    if not (ways := quantity.ways(question, counting)):
        return ()
    every = quantity.ways(ALWAYS, counting)

    def row(label: Cell | str, true: int, among: int) -> Row:
        share = Chance(true, among, counting.population.counted) if among else ""
        return Row(cells(label, *counting.figures(true), share))

    knowing = f"“Given that” is the answer for someone who knows {quantity.name}."
    columns = (
        Column(quantity.title, "label"),
        *counting.columns,
        Column("Given that", data_title="If known", note=(knowing,)),
    )
    table = Table(
        f"By {quantity.name}",
        columns,
        [row(_label(value), ways[value], every[value]) for value in quantity.in_order(ways)],
        total=Row(cells("All", *counting.figures(ways.total()), "")),
        adds_up=len(columns) - 2,
    )
    series = (Series("Chance", len(columns) - 2),)
    return quantity.chart(f"The answer, by {quantity.name}", table, series), table


def of_several(
    quantity: Quantity, questions: Mapping[str, Statement], counting: Counting
) -> tuple[Block, ...]:
    each = [quantity.ways(question, counting) for question in questions.values()]
    if not (either := sum(each, Counter[Value]())):
        return ()
    rows = [
        Row(cells(_label(value), *(counting.of_ways(ways[value]) for ways in each)))
        for value in quantity.in_order(either)
    ]
    total = Row(cells("All", *(counting.of_ways(ways.total()) for ways in each)))
    columns = Column(quantity.title, "label"), *map(Column, questions)
    table = Table(f"By {quantity.name}", columns, rows, total=total)
    series = tuple(Series(name, place) for place, name in enumerate(questions, 1))
    return quantity.chart(f"Each answer, by {quantity.name}", table, series), table
