"""Says which of the user's plays the rules do not allow."""

from collections.abc import Iterable

from cardodds_gui.odds.blackjack.chart import Square
from cardodds_gui.odds.blackjack.chart_play import is_allowed
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.upcard import Play
from cardodds_gui.odds.english import counted, listed
from cardodds_gui.questions.blackjack.cell_text import square_name
from cardodds_gui.report import Text

_MOST_NAMED = 3


def not_allowed(plays: Iterable[tuple[Square, Play]], rules: Rules) -> tuple[Text, ...]:
    """One notice, or none."""
    barred = [
        f"{play} {square_name((row, upcard))}"
        for (row, upcard), play in plays
        if not is_allowed(play, row.unsplit.number, upcard, rules)
    ]
    if not barred:
        return ()
    named, others = barred[:_MOST_NAMED], barred[_MOST_NAMED:]
    if others:
        named.append(f"make {counted(len(others), 'other play')}")
    return ((f"These rules do not let you {listed(named, 'or')}, so that is passed over.",),)
