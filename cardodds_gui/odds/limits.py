"""The limits on inputs, and the sentences that refuse what is past them."""

import operator
import re
import unicodedata
from dataclasses import dataclass

LONGEST_TEXT = 200
_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Bad input. The message is one sentence for the user, and `field` names the input."""

    def __init__(self, sentence: str, field: str = "") -> None:
        super().__init__(sentence)
        self.field = field


def as_text(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python writes no number of over 4,300 digits
        return "a huge number"


def quoted(value: object) -> str:
    """What the user gave, short enough to stand in a sentence."""
    text = " ".join(as_text(value).split())
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"


def not_that(value: object) -> str:
    """The end of a sentence that refuses the value. A blank is not quoted."""
    return f", not {quoted(value)}" if as_text(value).strip() else ""


def check_text(text: object, field: str = "", longest: int = LONGEST_TEXT) -> str:
    if not isinstance(text, str):
        raise InputError(f"This must be text, not {quoted(text)}.", field)
    if len(text) > longest:
        raise InputError(f"That is too long: the limit is {longest:,} characters.", field)
    return text


def check_switch(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{quoted(field)} must be true or false, not {quoted(value)}.", field)
    return value


def check_kind(value: object, kind: type, field: str, example: str) -> None:
    """For a program's arguments."""
    if not isinstance(value, kind):
        wanted = f"{quoted(field)} must be a {kind.__name__}, such as {example}"
        raise InputError(f"{wanted}, not {quoted(value)}.", field)


def tidy(text: object, field: str, longest: int = LONGEST_TEXT) -> str:
    """Typed or pasted text with plain digits, spaces and hyphens, and nothing invisible."""
    plain = unicodedata.normalize("NFKC", check_text(text, field, longest))
    plain = re.sub(r"[\u200b-\u200f\u2060\ufeff\ufe0e\ufe0f]", "", plain)
    return re.sub(r"[\u2010-\u2015\u2212]", "-", plain).strip()


@dataclass(frozen=True)
class Limit:
    """A range of whole numbers. `subject` starts the sentence that refuses any other value."""

    subject: str
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least} to {self.most:,}"

    def check(self, value: object, field: str = "") -> int:
        if isinstance(value, bool) or not hasattr(value, "__index__"):
            given = not_that(value)
            raise InputError(f"{self.subject} must be a whole number from {self}{given}.", field)
        number = operator.index(value)
        if not self.least <= number <= self.most:
            given = f", not {number}" if abs(number) < 10**15 else ""
            raise InputError(f"{self.subject} must be from {self}{given}.", field)
        return number


def check_each(values: object, limits: tuple[Limit, ...], rule: str, field: str) -> tuple[int, ...]:
    """One number for each limit. `rule` is the sentence for a list of the wrong length."""
    if not isinstance(values, tuple | list) or len(values) != len(limits):
        raise InputError(rule, field)
    return tuple(limit.check(value, field) for limit, value in zip(limits, values, strict=True))
