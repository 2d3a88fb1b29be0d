"""The changes that the user has made to a chart."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import BY_TOTAL, EVERY_ROW, LETTER_OF, PLAYS, Chart, Square
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.questions.blackjack.cell_text import square_name, square_order
from cardodds_gui.questions.blackjack.chart_tiles import Plays
from cardodds_gui.questions.blackjack.your_chart.change_text import (
    ADJUSTMENTS,
    HANDS,
    SPLIT_IF_DAS,
    Change,
    read_changes,
)


def _adjusted(chart: Chart, square: Square, adjustment: str) -> Plays:
    row, upcard = square
    plays = chart.plays(row, upcard)
    if adjustment == "double":
        return "double", chart.plays(row.unsplit if "split" in plays else row, upcard)[-1]
    if adjustment == "surrender":
        return plays if "surrender" in plays else ("surrender", *plays)
    barred = adjustment.removeprefix("never ")
    if barred == plays[-1]:
        return *plays[:-1], "stand" if barred == "hit" else "hit"
    return tuple(play for play in plays if play != barred)


def _squares_of(where: Square | str, chart: Chart) -> list[Square]:
    """A pair that goes by its total is left to follow it, unless pairs alone are meant."""
    if not isinstance(where, str):
        return [where]
    squares = [(row, upcard) for row in EVERY_ROW if row.kind in HANDS[where] for upcard in UPCARDS]
    return [each for each in squares if where == "pairs" or chart.letter(*each) != BY_TOTAL]


def _adjustment_in(change: Change) -> str:
    return change[1] if change[1] in ADJUSTMENTS else ""


def _place(change: Change) -> tuple[int, ...]:
    where, _ = change
    return () if isinstance(where, str) else square_order(where)


class Changes(tuple[Change, ...]):
    """They are made in turn. Where the order does not matter, it is the chart's."""

    @classmethod
    def of(cls, changes: Iterable[Change]) -> "Changes":
        groups = (dict(group).items() for _, group in groupby(changes, key=_adjustment_in))
        return cls(change for group in groups for change in sorted(group, key=_place))

    @property
    def squares(self) -> list[Square]:
        """Those that are named."""
        return [where for where in dict(self) if not isinstance(where, str)]

    def without(self, square: Square) -> "Changes":
        return Changes.of(change for change in self if change[0] != square)

    def made_to(self, chart: Chart, rules: Rules) -> Chart:
        splits = dict.fromkeys(SPLIT_IF_DAS, "P") if rules.double_after_split else SPLIT_IF_DAS
        for adjustment, group in groupby(self, key=_adjustment_in):
            letters = {
                each: letter for where, letter in group for each in _squares_of(where, chart)
            }
            if adjustment:
                plays = {each: _adjusted(chart, each, adjustment) for each in letters}
                letters = {
                    each: LETTER_OF[new] for each, new in plays.items() if new != chart.plays(*each)
                }
            chart = chart.changed({each: splits.get(new, new) for each, new in letters.items()})
        return chart


class ChartChanges(InputType[Changes]):
    """Each is some hands and a play, or a row and its ten plays."""

    def read(self, value: object, field: str) -> Changes:
        if isinstance(value, Changes):
            return value
        return Changes.of(read_changes(value, field))

    def stored(self, value: Changes) -> object:
        return _in_entries(value)

    def typed(self, value: Changes) -> str:
        return ", ".join(_in_entries(value))


def _in_entries(changes: Changes) -> list[str]:
    return [
        _said(hands, letter)
        for letter, group in groupby(changes, key=itemgetter(1))
        for hands in _in_runs([where for where, _ in group])
    ]


def _in_runs(places: list[Square | str]) -> list[str]:
    """Neighbouring cells are said together, as `16 v 7-A`."""
    runs: list[list[Square]] = []
    for square in (each for each in places if not isinstance(each, str)):
        row, column = square_order(square)
        if runs and square_order(runs[-1][-1]) == (row, column - 1):
            runs[-1].append(square)
        else:
            runs.append([square])
    return [each for each in places if isinstance(each, str)] + [
        square_name(run[0]) + (f"-{RANK_LETTERS[run[-1][1] - 1]}" if run[1:] else "")
        for run in runs
    ]


def _said(hands: str, letter: str) -> str:
    if letter.startswith("never"):
        return f"{letter} {hands}".strip()
    if letter == BY_TOTAL:
        return f"{hands} no split"
    if letter not in PLAYS:
        return f"{hands} {letter}"
    plays = PLAYS[letter]
    return f"{hands} {code_for(plays) if plays[1:] else plays[0]}"
