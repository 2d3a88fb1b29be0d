"""A chart: one play for each total or pair, against each upcard."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS, VALUES
from cardodds_gui.odds.blackjack.upcard import Play, total_of
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError, as_text, check_kind, quoted

Kind = Literal["hard", "soft", "pair"]


class ChartRow(NamedTuple):
    """A row of the chart. A pair's number is the value of one of its cards."""

    kind: Kind
    number: int

    @property
    def label(self) -> str:
        """`16`, `A-7`, `8-8`."""
        if self.kind == "pair":
            return "-".join([RANK_LETTERS[self.number - 1]] * 2)
        return f"A-{self.number - 11}" if self in ROWS and self.kind == "soft" else str(self.number)

    @property
    def name(self) -> str:
        """`hard 16`, `soft 18`, `8-8`."""
        return self.label if self.kind == "pair" else f"{self.kind} {self.number}"

    @property
    def unsplit(self) -> "ChartRow":
        """The row for its total."""
        return total_row((self.number,) * 2) if self.kind == "pair" else self


Square = tuple[ChartRow, int]  # a row and an upcard

NUMBERS: dict[Kind, range] = {"hard": range(4, 22), "soft": range(12, 22), "pair": VALUES}
EVERY_ROW = tuple(
    ChartRow(kind, number)
    for kind, numbers in NUMBERS.items()
    for number in (UPCARDS if kind == "pair" else numbers)
)
ROWS = (
    *(ChartRow("hard", total) for total in range(5, 20)),
    *(ChartRow("soft", total) for total in range(13, 21)),
    *(ChartRow("pair", value) for value in UPCARDS),
)
"""Those that a printed chart has."""

PLAYS: dict[str, tuple[Play, ...]] = {
    "H": ("hit",),
    "S": ("stand",),
    "D": ("double", "hit"),
    "d": ("double", "stand"),
    "P": ("split",),
    "R": ("surrender", "hit"),
    "r": ("surrender", "stand"),
    "p": ("surrender", "split"),
    "X": ("surrender", "double", "hit"),
    "x": ("surrender", "double", "stand"),
}
"""Each letter's plays. The first that is allowed is made."""
LETTER_OF = {plays: letter for letter, plays in PLAYS.items()}
BY_TOTAL = "-"


def total_row(hand: HandValues) -> ChartRow:
    total, soft = total_of(hand)
    return ChartRow("soft" if soft else "hard", total)


@lru_cache(maxsize=4096)
def row_of(hand: HandValues) -> ChartRow:
    if len(hand) == 2 and hand[0] == hand[1]:
        return ChartRow("pair", hand[0])
    return total_row(hand)


def letters_for(kind: Kind) -> list[str]:
    if kind == "pair":
        return [*PLAYS, BY_TOTAL]
    return [letter for letter, plays in PLAYS.items() if "split" not in plays]


def _checked_rows(kind: Kind, given: object) -> dict[ChartRow, str]:
    if not isinstance(given, Mapping):
        raise InputError(f"“{kind}” must map each row to ten letters, not {quoted(given)}.", kind)
    rows = {as_text(number): letters for number, letters in given.items()}
    names = [str(number) for number in NUMBERS[kind]]
    if extra := sorted(rows.keys() - names):
        span = f"{names[0]} to {names[-1]}"
        raise InputError(
            f"The {kind} rows run from {span}, and {quoted(extra[0])} is not one.", kind
        )
    allowed, found = letters_for(kind), {}
    for name in names:
        row, letters = ChartRow(kind, int(name)), rows.get(name)
        if letters is None:
            raise InputError(f"The chart has no row for {row.name}.", kind)
        if not isinstance(letters, str) or len(letters) != len(VALUES) or set(letters) - {*allowed}:
            raise InputError(
                f"The row for {row.name} must be ten letters, each {listed(allowed, 'or')}, "
                f"not {quoted(letters)}.",
                kind,
            )
        found[row] = letters
    return found


class _Rows(dict[str, str]):
    """Keyed by text, as JSON is. A whole number finds its row too."""

    def __missing__(self, number: object) -> str:
        if isinstance(number, int):
            return self[str(number)]
        raise KeyError(number)


Rows = Mapping[str, str] | Mapping[int, str]


class Chart:
    """Each row has ten letters, for the upcards from the ace up. docs/python.md gives them."""

    def __init__(self, hard: Rows, soft: Rows, pair: Rows) -> None:
        self._rows = {
            **_checked_rows("hard", hard),
            **_checked_rows("soft", soft),
            **_checked_rows("pair", pair),
        }

    @classmethod
    def of(cls, letters: Mapping[Square, str]) -> "Chart":
        def rows(kind: Kind) -> dict[int, str]:
            return {
                number: "".join(letters[ChartRow(kind, number), upcard] for upcard in VALUES)
                for number in NUMBERS[kind]
            }

        return cls(rows("hard"), rows("soft"), rows("pair"))

    def _of_kind(self, kind: Kind) -> Mapping[str, str]:
        return _Rows({str(number): self._rows[ChartRow(kind, number)] for number in NUMBERS[kind]})

    @property
    def hard(self) -> Mapping[str, str]:
        return self._of_kind("hard")

    @property
    def soft(self) -> Mapping[str, str]:
        return self._of_kind("soft")

    @property
    def pair(self) -> Mapping[str, str]:
        return self._of_kind("pair")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chart) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(tuple(self._rows.values()))

    def __repr__(self) -> str:
        return f"Chart(hard={self.hard}, soft={self.soft}, pair={self.pair})"

    def letter(self, row: ChartRow, upcard: int) -> str:
        return self._rows[row][upcard - 1]

    def column(self, upcard: int) -> dict[ChartRow, str]:
        return {row: letters[upcard - 1] for row, letters in self._rows.items()}

    def plays(self, row: ChartRow, upcard: int) -> tuple[Play, ...]:
        letter = self.letter(row, upcard)
        return PLAYS[self.letter(row.unsplit, upcard) if letter == BY_TOTAL else letter]

    def changed(self, letters: Mapping[Square, str]) -> "Chart":
        own = {(row, upcard): self.letter(row, upcard) for row in EVERY_ROW for upcard in VALUES}
        return Chart.of({**own, **letters})


def check_chart(chart: object) -> None:
    check_kind(chart, Chart, "chart", "basic_strategy(shoe)")


def standing_on(hard: int, soft: int) -> Chart:
    """It hits below these totals, and never doubles, splits or surrenders."""

    def letter(row: ChartRow) -> str:
        if row.kind == "pair":
            return BY_TOTAL
        return "S" if row.number >= (soft if row.kind == "soft" else hard) else "H"

    return Chart.of({(row, upcard): letter(row) for row in EVERY_ROW for upcard in VALUES})


def mimic_the_dealer(rules: Rules) -> Chart:
    return standing_on(hard=17, soft=18 if rules.dealer_hits_soft_17 else 17)


NEVER_BUST = standing_on(hard=12, soft=18)
