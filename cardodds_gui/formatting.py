"""Exact numbers as text, in the user's chosen style. Rounding happens here and nowhere else."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from cardodds_gui.report import (
    Aside,
    Average,
    Chance,
    Count,
    Gain,
    InFigures,
    Link,
    Notation,
    Number,
    OnScreen,
    Rounded,
    Span,
    Text,
)

NOTATIONS: dict[Notation, str] = {
    "percent": "percent",
    "decimal": "decimal",
    "fraction": "fraction",
    "one_in": "1 in N",
    "odds": "odds",
}
MOST_PLACES = 8
RED_SIGNS = re.compile("([♥♦]\ufe0f?)")
LONGEST_BRIEF_COUNT = 10**22
_MOST_PLAIN_ZEROS = 5
_SMALLEST_PLAIN = Fraction(1, 10**_MOST_PLAIN_ZEROS)
_ROUNDING_ERROR = 1e-13
_TINY_KEY_FIGURE = 1e-3
_TINY_IN_A_SENTENCE = 1e-7
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _scaled(value: Fraction, places: int) -> int:
    """The value in units of its last decimal place, halves rounded up."""
    scale: int = 10**places
    return (2 * value.numerator * scale + value.denominator) // (2 * value.denominator)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPT)


def power_of_ten(power: int) -> str:
    return f"10{superscript(power)}"


@dataclass(frozen=True)
class NumberStyle:
    """`places` of None suits each notation, and always keeps two significant figures."""

    notation: Notation = "percent"
    places: int | None = None
    decimal_point: str = "."
    thousands: str = ","
    very_small: Literal["power", "in_full", "bound"] = "power"  # 4 × 10⁻⁶, 0.000004 or <0.00001
    all_as_powers: bool = False  # but a count only where it is brief

    @property
    def shows_shares(self) -> bool:
        return self.notation in ("percent", "decimal")

    def key_figure(self, text: Text) -> Text:
        """With a tiny chance as 1 in N, which is how a player would say it."""
        return self._as_one_in(text, _TINY_KEY_FIGURE)

    def headline(self, text: Text) -> Text:
        """With no chance as a power of ten."""
        return self._as_one_in(text, _TINY_IN_A_SENTENCE)

    def _as_one_in(self, text: Text, under: float) -> Text:
        def is_tiny(chance: Chance) -> bool:
            return self.shows_shares and not chance.notation and 0 < float(chance) < under

        tiny = {span.value for span in text if isinstance(span, Chance) and is_tiny(span)}
        return tuple(
            span.shown_as("one_in") if isinstance(span, Chance) and span.value in tiny else span
            for span in text
            if not (isinstance(span, Aside) and span.chance.value in tiny)
        )

    def text(self, text: Text, *, brief: bool = False) -> str:
        if len(text) == 1:  # as in nearly every cell
            return self.span(text[0], brief=brief)
        return "".join([self.span(span, brief=brief) for span in text])

    def printed(self, text: Text) -> str:
        """Without its links and other words for the window, which mean nothing on a page."""
        spans = (span.text if isinstance(span, InFigures) else span for span in text)
        kept = (span for span in spans if not isinstance(span, Link | OnScreen))
        return self.text(tuple(kept)).strip()

    def span(self, span: Span, *, brief: bool = False) -> str:
        """With `brief`, a count too long for a table cell is given as a power of ten."""
        match span:
            case str():
                return span
            case Chance():
                return self.chance(span)
            case Count(value) if brief and value >= self._least_count_as_a_power:
                return self._scientific(Fraction(value), 3)
            case Count(value):
                return self.count(value)
            case Average(value, places):
                return self._amount(value, 0 if abs(value) >= 100 else places, figures=2)
            case Gain():
                return self.gain(span)
            case Rounded(value, places):
                return self._rounded(value, places)
            case Aside(chance):
                return "" if chance.notation == self.notation else f" ({self.chance(chance)})"
            case Link(label):
                return label
            case OnScreen(text):
                return self.text(text)
            case InFigures():
                return ""

    @property
    def _least_count_as_a_power(self) -> int:
        return 1 if self.all_as_powers else LONGEST_BRIEF_COUNT

    def on_axis(self, value: Fraction, step: Fraction, like: Number) -> str:
        """A gridline's label, in the units of a number on the chart, with the places of `step`."""
        places = max(0, -math.floor(math.log10(step) + 1e-9))
        is_share = isinstance(like, Chance) or (isinstance(like, Gain) and like.of_bet)
        if is_share and self.notation != "decimal":
            style = replace(self, notation="percent", places=max(0, places - 2))
        else:
            style = replace(self, places=places)
        match like:
            case Chance():
                return style.chance(Chance.of(value))
            case Gain():
                return style.gain(replace(like, value=float(value)))
            case _:
                return style._amount(value, places, figures=1)

    @lru_cache(maxsize=1024)  # noqa: B019 - as for a chance
    def _rounded(self, value: float, places: int) -> str:
        exact = Fraction(value)
        if value < 0:
            return "−" + self._rounded(-value, places)
        if value > 0 and not _scaled(exact, places):
            return f"<{self._fixed(Fraction(1, 10**places), places)}"
        return self._fixed(exact, places)

    @lru_cache(maxsize=4096)  # noqa: B019 - as for a chance
    def gain(self, gain: Gain) -> str:
        size = Fraction(abs(gain.value)) if abs(gain.value) > _ROUNDING_ERROR else Fraction(0)
        sign = ("+" if gain.value > 0 else "−") if gain.signed and size else ""
        percent = gain.of_bet and self.notation != "decimal"
        usual_places = gain.places + 2 if gain.of_bet and not percent else gain.places
        places, figures = (usual_places, 2) if self.places is None else (self.places, 1)
        digits = self._amount(size * (100 if percent else 1), places, figures, landmark=0)
        if percent:
            return f"{sign}{digits}%"
        return sign + (_without_its_zero(digits) if gain.of_bet else digits)

    def count(self, value: int) -> str:
        return f"{value:,}".replace(",", self.thousands).replace("-", "−")

    @lru_cache(maxsize=2048)  # noqa: B019 - a table formats each cell to measure it and to paint it
    def chance(self, chance: Chance) -> str:
        value = chance.value
        notation = chance.notation or self.notation
        if notation == "fraction" and chance.exact:
            return str(value)
        if notation in ("percent", "fraction"):
            return f"{self._share(value * 100, 100, 2)}%"
        if notation == "decimal":
            return _without_its_zero(self._share(value, 1, 4))
        if value in (0, 1):
            return "always" if value else "never"
        if notation == "one_in":
            return f"1 in {self._ratio(1 / value)}"
        if value == Fraction(1, 2):
            return "evens"
        against = (1 - value) / value
        if against > 1:
            return f"{self._ratio(against)} to 1 against"
        return f"{self._ratio(1 / against)} to 1 on"

    def _share(self, value: Fraction, certain: int, usual_places: int) -> str:
        if value in (0, certain):
            return str(value)
        if self.places is None:
            return self._amount(value, usual_places, figures=2, landmark=certain)
        return self._amount(value, self.places, figures=1, landmark=certain)

    def _ratio(self, value: Fraction) -> str:
        usual_places = 0 if value >= 100 or value.denominator == 1 else 1 if value >= 3 else 2
        return self._amount(value, usual_places if self.places is None else self.places, figures=1)

    def _amount(self, value: Fraction, places: int, figures: int, landmark: int = 1) -> str:
        """Adds places until `figures` digits show, and nothing else passes for the `landmark`."""
        if value == 0:
            return "0"
        if value < 0:
            return "−" + self._amount(-value, places, figures, landmark)
        is_small = value < _SMALLEST_PLAIN and _scaled(value, places) < 10
        is_far_out = value >= LONGEST_BRIEF_COUNT or (is_small and self.very_small == "power")
        if is_far_out or self.all_as_powers:
            return self._scientific(value, 1)
        if is_small and self.very_small == "bound":
            return f"<{self._fixed(_SMALLEST_PLAIN, _MOST_PLAIN_ZEROS)}"
        if _scaled(value, places) < 10 ** (figures - 1):
            places = _first_places(places, lambda more: _scaled(value, more) >= 10)
        if value != landmark and landmark:
            places = _first_places(places, lambda more: _scaled(value, more) != landmark * 10**more)
            if places > MOST_PLACES + 2 and not is_small:
                last_place = Fraction(1, 10**MOST_PLACES)
                if value < landmark:
                    return f"over {self._fixed(landmark - last_place, MOST_PLACES)}"
                return f"under {self._fixed(landmark + last_place, MOST_PLACES)}"
        return self._fixed(value, places)

    def _fixed(self, value: Fraction, places: int) -> str:
        whole, part = divmod(_scaled(value, places), 10**places)
        return self.count(whole) + (f"{self.decimal_point}{part:0{places}}" if places else "")

    def _scientific(self, value: Fraction, places: int) -> str:
        power = math.floor(math.log10(value.numerator) - math.log10(value.denominator)) - 1
        while _scaled(value / Fraction(10) ** power, places) >= 10 ** (places + 1):
            power += 1
        digits = self._fixed(value / Fraction(10) ** power, places)
        return f"{digits} × {power_of_ten(power)}"

    def in_full(self, chance: Chance) -> str:
        """For a tooltip: the percentage, 1 in N, and the exact count."""
        exact = chance.shown_as("fraction")
        parts = [self.chance(chance.shown_as("percent")), self.chance(chance.shown_as("one_in"))]
        if chance.counted:
            parts.append(f"{self.count(chance.ways)} of {self.count(chance.total)}")
        elif chance.exact and 0 < chance.value < 1:
            parts.append(f"exactly {self.chance(exact)}")
        return " · ".join(parts)


def _without_its_zero(decimal: str) -> str:
    """Books on bridge and blackjack print .2400, but nobody prints ,2400."""
    return re.sub(r"\b0\.", ".", decimal)


def _first_places(places: int, is_enough: Callable[[int], bool]) -> int:
    while not is_enough(places):
        places += 1
    return places
