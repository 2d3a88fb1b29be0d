"""An answer as plain data. Its numbers are exact; `formatting` turns them into text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, Literal, TypeAlias, TypeVar, overload

from cardodds_gui.odds.cards import Hand, Seat, Suit, written

if TYPE_CHECKING:
    from cardodds_gui.questions.question import Question

Notation = Literal["percent", "decimal", "fraction", "one_in", "odds"]
Item = TypeVar("Item")
# Checking a Question for each of hundreds of cells would delay the answer, so it may be made later.
Asks: TypeAlias = "Question | Callable[[], Question]"
LINK_GAP = "\u00a0\u00a0\u00a0 "  # between links in a row


def question_of(asks: Asks) -> "Question":
    return asks() if callable(asks) else asks


@dataclass(frozen=True, slots=True)
class Chance:
    """`ways` in `total`. These are real counts of hands or deals only if `counted`."""

    ways: int
    total: int
    counted: bool = True
    notation: Notation | None = None  # None follows the user's choice
    exact: bool = True

    @classmethod
    def of(cls, value: Fraction) -> "Chance":
        return cls(value.numerator, value.denominator, counted=False)

    @classmethod
    def among(cls, value: Fraction, total: int, *, counted: bool = True) -> "Chance":
        """The chance of some of `total` equally likely cases."""
        return cls(int(value * total), total, counted)

    @classmethod
    def about(cls, value: float) -> "Chance":
        """From floating point, so it is never shown as a fraction."""
        return cls(*min(value, 1.0).as_integer_ratio(), counted=False, exact=False)

    @property
    def value(self) -> Fraction:
        return Fraction(self.ways, self.total)

    def shown_as(self, notation: Notation) -> "Chance":
        return replace(self, notation=notation)

    def __float__(self) -> float:
        return self.ways / self.total


@dataclass(frozen=True, slots=True)
class Count:
    value: int

    def __float__(self) -> float:
        return float(self.value)


@dataclass(frozen=True, slots=True)
class Average:
    """An expected number, a ratio, or any other plain amount."""

    value: Fraction
    places: int = 1

    def __float__(self) -> float:
        return float(self.value)


@dataclass(frozen=True, slots=True)
class Gain:
    """What is won or lost on average: a share of the bet, or else plain points.

    It is not `signed` where the words beside it say who gains.
    """

    value: float
    places: int = 2
    signed: bool = True
    of_bet: bool = True

    def __float__(self) -> float:
        return float(self.value if self.signed else abs(self.value))


@dataclass(frozen=True, slots=True)
class Rounded:
    """A size with just so many places, whatever the user's style, where room is short."""

    value: float
    places: int

    def __float__(self) -> float:
        return float(self.value)


@dataclass(frozen=True, slots=True)
class Aside:
    """A chance said again in brackets, in its own notation, unless that is the user's anyway."""

    chance: Chance


@dataclass(frozen=True, slots=True)
class Link:
    """It asks a Question, or opens a view with the tab's inputs as they are."""

    label: str
    asks: "Question | type[Question]"


@dataclass(frozen=True, slots=True)
class OnScreen:
    """Words about the window, such as what a click does. No figure or table has them."""

    text: "Text"


@dataclass(frozen=True, slots=True)
class InFigures:
    """Words that the window has no need of, since its inputs are in sight."""

    text: str


Number = Chance | Count | Average | Gain | Rounded
Span = str | Number | Aside | Link | OnScreen | InFigures
Text = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    strong: bool = False
    asks: "Asks | None" = None
    order: tuple[float, ...] | None = None  # for what has an order of its own, as cards do
    data_text: Text = ()  # in CSV and Excel, where programs rely on an earlier wording

    @property
    def number(self) -> Number | None:
        """The first number in the cell, which is what a chart plots."""
        return next((span for span in self.text if isinstance(span, Number)), None)

    @property
    def sort_key(self) -> tuple[float | str, ...]:
        """Its `order`, or else its number. Cells with neither come first, as an index has them."""
        if self.order is not None:
            return 1, *self.order
        if (number := self.number) is not None:
            return 1, float(number)
        words = "".join(span for span in self.text if isinstance(span, str)).casefold()
        parts = re.split(r"(\d+)", words)  # so that 9 comes before 10
        return 0, *(int(part) if part.isdecimal() else part for part in parts)


Mark = Literal["dot", "corner", "outline"]


@dataclass(frozen=True, slots=True)
class Tile(Cell):
    """A cell of a TileGrid, in the colour of a `series` at a `strength` from 0 to 1."""

    series: int | None = None
    strength: float = 0.5
    label: Text = ()  # drawn in place of text that is too long
    detail: Text = ()  # in small type under the text
    marks: tuple[Mark, ...] = ()
    tip: tuple[Text, ...] = ()


def cells(*contents: Span | Text | Cell) -> tuple[Cell, ...]:
    return tuple(
        each if isinstance(each, Cell) else Cell(each if isinstance(each, tuple) else (each,))
        for each in contents
    )


@dataclass(frozen=True, slots=True)
class Row:
    """The first cell names the row, in a chart too."""

    cells: tuple[Cell, ...]
    tint: int | None = None  # the series whose colour marks the row
    faint: bool = False
    matters: bool = False  # its bar stands out, as it does too if the first cell is strong
    ruled: bool = False  # with a line above it, where a new group of rows starts
    note: Text = ()  # ends the row's tooltip
    asks: "Asks | None" = None  # from every cell that asks nothing of its own
    illustration: "Block | None" = None  # can be exported on its own; every row has one, or none

    @property
    def bar_asks(self) -> "Asks | None":
        """What a click on the row's bar asks."""
        return self.asks or self.cells[0].asks


class LazyRows(Sequence[Row], Generic[Item]):
    """Rows made as they are read, so that a huge table costs only what is on show."""

    def __init__(self, items: Sequence[Item], make_row: Callable[[Item], Row]) -> None:
        self._items = items
        self._make_row = make_row

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        if isinstance(index, slice):
            return LazyRows(self._items[index], self._make_row)
        return self._make_row(self._items[index])


@dataclass(frozen=True)
class Column:
    """A `number` aligns right. A `label` aligns left, and so does `prose`, which also wraps."""

    title: str
    holds: Literal["number", "label", "prose"] = "number"
    data_title: str = ""  # in CSV and Excel, where programs rely on an earlier title
    note: Text = ()  # under the table, wherever this column is shown
    tints: bool = False  # the rows' tints point to this column, and its note explains them


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: Sequence[Row]
    total: Row | None = None
    note: Text = ()
    hint: Text = ()  # what can be clicked; only the screen has it, under the note
    adds_up: int | None = None  # a column of Chances with one total, to sum for selected rows
    whole_note: Text = ()  # like the note, but true only with every row and column

    @property
    def notes(self) -> Text:
        """Every kind, one after another."""
        notes = (self.whole_note, self.note, *(column.note for column in self.columns))
        return tuple(span for note in notes if note for span in (" ", *note))[1:]

    def with_rows(self, places: Sequence[int]) -> "Table":
        """Only these, and nothing that was said of them all."""
        if len(places) == len(self.rows):
            return self
        rows, columns = LazyRows(places, self.rows.__getitem__), self.columns
        if any(each.tints for each in columns) and all(row.tint is None for row in rows):
            columns = tuple(replace(each, note=()) if each.tints else each for each in columns)
        return replace(self, columns=columns, rows=rows, total=None, whole_note=())

    def with_columns(self, places: Sequence[int]) -> "Table":
        """Only these, in this order, and nothing that was said of the others."""
        if list(places) == list(range(len(self.columns))):
            return self
        others = (each for place, each in enumerate(self.columns) if place not in places)
        keeps_tints = not any(each.tints for each in others)

        def narrowed(row: Row) -> Row:
            kept = tuple(row.cells[place] for place in places)
            return replace(row, cells=kept, tint=row.tint if keeps_tints else None)

        return replace(
            self,
            columns=tuple(self.columns[place] for place in places),
            rows=LazyRows(self.rows, narrowed),
            total=self.total and narrowed(self.total),
            adds_up=None,
            whole_note=(),
        )

    def sum_of(self, places: Iterable[int]) -> Chance:
        """Of those rows, in the column that `adds_up`."""
        assert self.adds_up is not None
        numbers = (self.rows[place].cells[self.adds_up].number for place in places)
        chances = [number for number in numbers if isinstance(number, Chance)]
        assert len({chance.total for chance in chances}) == 1
        return replace(chances[0], ways=sum(chance.ways for chance in chances))


@dataclass(frozen=True)
class Series:
    name: str
    column: int


@dataclass(frozen=True)
class Chart:
    """Numbers of any kind from the columns of a table, for its first `most_rows` rows."""

    title: str
    table: Table
    series: tuple[Series, ...]
    axis_title: str = ""
    form: Literal["bars", "horizontal_bars", "lines", "log_lines"] = "bars"
    most_rows: int = 60
    note: Text = ()  # for a figure that lacks the table

    @property
    def rows(self) -> Sequence[Row]:
        return self.table.rows[: self.most_rows]


@dataclass(frozen=True)
class TileGrid:
    """A table drawn as coloured tiles: a strategy chart or a heat map.

    `parts` gives the title and number of rows of each panel. `key` explains colours and marks.
    """

    table: Table
    parts: tuple[tuple[str, int], ...]
    key: tuple[tuple[Tile, str], ...] = ()
    is_pocket_card: bool = False  # it has letters alone, and so needs no shading in grey

    def key_in_words(self, text: Callable[[Text], str]) -> str:
        """What the letters mean, for formats that have no tiles."""
        lettered = ((tile, meaning) for tile, meaning in self.key if tile.series is not None)
        return " ".join(f"{text(tile.text)}: {meaning}." for tile, meaning in lettered if tile.text)


@dataclass(frozen=True)
class Fact:
    """A figure as its `value`, or a few sentences as its `text`.

    Under the text come a list of `points` and then a `comment`. The screen folds most of a long
    list away, and counts what it hides by the `point_noun`; a figure has it all.
    """

    title: Text
    value: Text = ()
    detail: Text = ()
    series: int | None = None
    text: Text = ()
    points: tuple[Text, ...] = ()
    point_noun: str = "point"
    comment: Text = ()


@dataclass(frozen=True)
class Facts:
    """A few key figures, side by side."""

    facts: tuple[Fact, ...]
    title: str = ""


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class CardTable:
    """One suit in mid-play. `trick` has each seat's card so far, and `to_play` picks a choice.

    `to_play` is None at the start of a round, when either of declarer's hands may lead.
    """

    north: tuple[str, ...]
    south: tuple[str, ...]
    trick: Mapping[Seat, str]
    to_play: Seat | None
    choices: tuple[Link, ...]
    controls: tuple[Link, ...]
    values: Mapping[str, Text] = field(default_factory=dict)  # beside cards in the two hands
    best: Set[str] = frozenset()
    finished: bool = False  # the trick is the last one, left in sight until the next is led


@dataclass(frozen=True)
class Diagram:
    """Cards round the table. Each seat that is shown has a line for each of the `suits`.

    A suit of None is the one that the writer chooses. A diagram that only `repeats_inputs` is for
    figures, since the window has those in sight.
    """

    hands: Mapping[Seat, tuple[str, ...]]
    suits: tuple[Suit | None, ...]
    repeats_inputs: bool = False

    @classmethod
    def of_suit(cls, holdings: Mapping[Seat, str], suit: Suit | None = None) -> "Diagram":
        return cls({seat: (cards,) for seat, cards in holdings.items()}, (suit,))

    @classmethod
    def of_hands(cls, hands: Mapping[Seat, Hand]) -> "Diagram":
        return cls({seat: tuple(map(written, hand)) for seat, hand in hands.items()}, tuple(Suit))

    def in_a_line(self, chosen: Suit | None) -> str:
        """For a figure that has to do without it."""

        def held(seat: Seat) -> str:
            shown = (chosen if suit is None else suit for suit in self.suits)
            suits = zip(shown, self.hands[seat], strict=True)
            return " ".join(
                cards if suit is None else f"{suit.sign} {cards}" for suit, cards in suits
            )

        return "; ".join(f"{seat.word} has {held(seat)}" for seat in self.hands) + "."


@dataclass(frozen=True)
class FaceUp:
    """Each player's name and cards, where suits do not matter. It is only for figures."""

    hands: tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class DealDiagram:
    """Whole hands as a column prints them: a title above, and the auction and `notes` below.

    Each round of the `auction` has West's call first, and a blank for a seat that made none.
    """

    title: str
    hands: Diagram
    auction: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exercise:
    """A problem, or its answer. Under the `text` is a list of `points`, and then the `notes`."""

    title: Text
    diagram: Diagram
    text: Text
    points: tuple[Text, ...] = ()
    notes: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Worksheet:
    """Titled parts that each start a page. The table says the same, for the table formats."""

    table: Table
    parts: tuple[tuple[str, tuple[Exercise, ...]], ...]


Block = (
    Paragraph | Facts | Table | Chart | TileGrid | CardTable | Diagram | FaceUp | DealDiagram
    | Worksheet
)  # fmt: skip
"""Each kind has its drawing in drawing/registry.py."""


def table_shown_by(block: Block) -> Table | None:
    """What the block is in the table formats, if anything."""
    if isinstance(block, TileGrid | Worksheet):
        return block.table
    return block if isinstance(block, Table) else None


def titled_in(block: Block) -> Chart | DealDiagram | Table | None:
    """What has the title that names it to a writer."""
    return block if isinstance(block, Chart | DealDiagram) else table_shown_by(block)


class Status(Enum):
    FINAL = auto()
    PARTIAL = auto()  # right as far as it goes, or to within its stated error
    OUTLINE = auto()  # the whole answer, with more words to follow, usually at once


@dataclass(frozen=True)
class Lines:
    """Alternatives that a figure need not all show. `only` gives the Report with just some."""

    names: tuple[str, ...]
    only: Callable[[tuple[int, ...]], "Report"] = field(compare=False)


@dataclass(frozen=True)
class KeyFigure:
    """What a social card or a slide has in large type, with a few words under it."""

    value: Text
    meaning: Text = ()


@dataclass(frozen=True)
class Report:
    """A figure must stand alone, whatever the writer leaves out.

    So the `subject` says what was asked where it lacks the headline, and the `legend` says what
    the names in its charts and tables mean where it lacks the first Facts, or else Paragraph.
    """

    headline: Text
    blocks: tuple[Block, ...] = ()
    working: tuple[Text, ...] = ()
    assumptions: Text = ()
    status: Status = Status.FINAL
    fleeting: bool = False  # a partial answer whose rest usually follows at once
    warrant: str = "Exact"  # how far a final answer can be trusted
    lines: Lines | None = None
    notices: tuple[Text, ...] = ()  # of inputs that went unused; never part of a figure
    suits: tuple[Suit, ...] = tuple(Suit)  # those that a writer may give its one-suit diagrams
    key: KeyFigure | None = None
    subject: Text = ()
    legend: Text = ()
    strategy_card: TileGrid | None = None
    last_on_screen: tuple[Block, ...] = ()  # long `blocks` that end the window's page, in order
