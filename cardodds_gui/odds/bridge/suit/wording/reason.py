"""Why a line is the one to take."""

from fractions import Fraction
from typing import TYPE_CHECKING

from cardodds_gui.odds.english import spelled

if TYPE_CHECKING:
    from cardodds_gui.odds.bridge.suit.line import Line

Spans = tuple[str | Fraction, ...]
"""Words, and chances."""


def as_plain_text(spans: Spans) -> str:
    return "".join(each if isinstance(each, str) else f"{float(each):.2%}" for each in spans)


def reason_for(line: "Line") -> Spans:
    target = line.goals[0] or max(*line.tricks, 1)
    return f"Its chance of {spelled(target, 'trick')} is ", line.chances[target], "."
