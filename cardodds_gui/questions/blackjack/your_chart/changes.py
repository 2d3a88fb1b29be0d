"""The cells that the user has changed."""

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import BY_TOTAL, PLAYS, Square
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.questions.blackjack.cell_text import square_name, square_order
from cardodds_gui.questions.blackjack.your_chart.change_text import SPLIT_IF_DAS, read_changes


class Changes(tuple[tuple[Square, str], ...]):
    """Each cell with its letter, in the chart's order."""

    @classmethod
    def of(cls, letters: dict[Square, str]) -> "Changes":
        return cls(sorted(letters.items(), key=lambda each: square_order(each[0])))

    def under(self, rules: Rules) -> dict[Square, str]:
        """With each split that depends on them settled."""
        settled = dict.fromkeys(SPLIT_IF_DAS, "P") if rules.double_after_split else SPLIT_IF_DAS
        return {square: settled.get(letter, letter) for square, letter in self}


class ChartChanges(InputType[Changes]):
    """Each is a cell and a play, or a row and its ten plays. A later one overrules an earlier."""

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
    if letter in SPLIT_IF_DAS:
        return letter
    plays = PLAYS[letter]
    return code_for(plays) if plays[1:] else plays[0]
