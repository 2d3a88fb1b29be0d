"""A line's words on a card: its summary, its exceptions and its reason."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from weakref import WeakKeyDictionary

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.wording.reason import reason_for
from cardodds_gui.odds.counting import Progress, unwatched
from cardodds_gui.report import Chance, Fact, Text

_reasons: WeakKeyDictionary[Line, Text] = WeakKeyDictionary()


def with_chances(spans: Iterable[str | Fraction]) -> Text:
    """Words from the solver, in which each Fraction is a chance."""
    return tuple(span if isinstance(span, str) else Chance.of(span) for span in spans)


def _reason(line: Line, progress: Progress) -> Text:
    """As `line.why`, but a long search for the rival can be cancelled."""
    if line not in _reasons:
        _reasons[line] = with_chances(reason_for(line, progress))
    return _reasons[line]


def with_line(
    fact: Fact, line: Line, progress: Progress = unwatched, *, reason: bool = True
) -> Fact:
    """The card with the line's words on it. They may need a search, so only on the worker."""
    return replace(
        fact,
        text=(line.summary,),
        points=tuple((exception,) for exception in line.exceptions),
        point_noun="exception",
        comment=_reason(line, progress) if reason else (),
    )
