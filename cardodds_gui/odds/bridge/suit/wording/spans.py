"""Sentences whose chances are left exact, for the reader's own style of number."""

from fractions import Fraction

Spans = tuple[str | Fraction, ...]
"""Words, and chances."""

_USUAL_PLACES = 2


def rounded(value: Fraction, places: int) -> str:
    """Halves go up, as on the screen."""
    whole, part = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}"


def _percentage(chance: Fraction) -> str:
    if chance in (0, 1):
        return f"{chance * 100}%"
    places = _USUAL_PLACES
    while float(digits := rounded(chance * 100, places)) in (0, 100):
        places += 1
    return f"{digits}%"


def as_plain_text(spans: Spans) -> str:
    return "".join(each if isinstance(each, str) else _percentage(each) for each in spans)
