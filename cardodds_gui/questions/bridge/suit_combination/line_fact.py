"""A line's words on a card: its summary, its exceptions and its reason."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.counting import Progress, unwatched
from cardodds_gui.report import Chance, Fact, Text


def with_chances(spans: Iterable[str | Fraction]) -> Text:
    """Words from the solver, in which each Fraction is a chance."""
    return tuple(span if isinstance(span, str) else Chance.of(span) for span in spans)


def with_line(
    fact: Fact, line: Line, progress: Progress = unwatched, *, reason: bool = True
) -> Fact:
    """The card with the line's words on it. They may need a search, so only on the worker."""
    return replace(
        fact,
        text=(line.summary,),
        points=tuple((exception,) for exception in line.exceptions),
        point_noun="exception",
        comment=with_chances(line.why(progress)) if reason else (),
    )
