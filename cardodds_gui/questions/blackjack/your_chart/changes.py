"""The cells that the user has changed."""

from collections.abc import Iterable

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import BY_TOTAL, LETTER_OF, PLAYS, Chart, Square
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.questions.blackjack.cell_text import square_name, square_order
from cardodds_gui.questions.blackjack.your_chart.change_text import (
    PUT_FIRST,
    SPLIT_IF_DAS,
    Change,
    read_changes,
)


def _with_first(play: str, chart: Chart, square: Square) -> str:
    """The letter for this play, and otherwise for what the chart does."""
    plays = chart.plays(*square)
    if play == "surrender":
        return LETTER_OF["surrender", *(each for each in plays if each != "surrender")]
    if "split" in plays:
        row, upcard = square
        plays = chart.plays(row.unsplit, upcard)
    return LETTER_OF["double", plays[-1]]


class Changes(tuple[Change, ...]):
    """Cells with their letters, and then those with a play put first, each in the chart's order."""

    @classmethod
    def of(cls, changes: Iterable[Change]) -> "Changes":
        return cls(sorted(changes, key=lambda each: (each[1] in PUT_FIRST, square_order(each[0]))))

    @property
    def squares(self) -> list[Square]:
        return list(dict(self))

    def without(self, square: Square) -> "Changes":
        return Changes(each for each in self if each[0] != square)

    def made_to(self, chart: Chart, rules: Rules) -> Chart:
        splits = dict.fromkeys(SPLIT_IF_DAS, "P") if rules.double_after_split else SPLIT_IF_DAS
        chart = chart.changed(
            {square: splits.get(each, each) for square, each in self if each not in PUT_FIRST}
        )
        return chart.changed(
            {square: _with_first(each, chart, square) for square, each in self if each in PUT_FIRST}
        )


class ChartChanges(InputType[Changes]):
    """Each is a cell and a play, or a row and its ten plays."""

    def read(self, value: object, field: str) -> Changes:
        if isinstance(value, Changes):
            return value
        return Changes.of(read_changes(value, field))

    def stored(self, value: Changes) -> object:
        return _in_runs(value)

    def typed(self, value: Changes) -> str:
        return ", ".join(_in_runs(value))


def _in_runs(changes: Changes) -> list[str]:
    """Neighbouring cells with one play are said together, as `16 v 7-A stand`."""
    runs: list[tuple[Square, int, str]] = []
    for (row, upcard), letter in changes:
        if runs:
            start, last, play = runs[-1]
            if (start[0], play, UPCARDS.index(last) + 1) == (row, letter, UPCARDS.index(upcard)):
                runs[-1] = start, upcard, letter
                continue
        runs.append(((row, upcard), upcard, letter))
    said = []
    for start, last, letter in runs:
        to = f"-{RANK_LETTERS[last - 1]}" if last != start[1] else ""
        said.append(f"{square_name(start)}{to} {_said(letter)}")
    return said


def _said(letter: str) -> str:
    if letter == BY_TOTAL:
        return "no split"
    if letter in SPLIT_IF_DAS or letter in PUT_FIRST:
        return letter
    plays = PLAYS[letter]
    return code_for(plays) if plays[1:] else plays[0]
