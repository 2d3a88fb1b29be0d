"""Small pieces of English, for sentences about bad input, lines of play and answers."""

import re
from collections.abc import Sequence

_NUMBER_WORDS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
)  # fmt: skip
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth",
)  # fmt: skip


NUMBER_WORD = "|".join(sorted(_NUMBER_WORDS[1:], key=len, reverse=True))
"""A pattern for any number word from `one` up, in lower case."""


def word(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def read_number(text: str) -> int:
    """From figures, or from a NUMBER_WORD."""
    return int(text) if text.isdecimal() else _NUMBER_WORDS.index(text.lower())


def in_figures(text: str) -> str:
    """`two or three` as `2 or 3`, for text in lower case."""
    whole_word = rf"(?<![a-z])(?:{NUMBER_WORD})(?![a-z])"
    return re.sub(whole_word, lambda found: str(read_number(found[0])), text)


def plural(number: int, noun: str) -> str:
    """`deck` for one, and `decks` for any other number."""
    return noun if number == 1 else f"{noun}s"


def spelled(number: int, noun: str) -> str:
    """`one deck`, `four decks`."""
    return f"{word(number)} {plural(number, noun)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def with_full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "?", "!")) else f"{text}."


def article(number: int) -> str:
    """The article before a number under 80: `an` for 8, 11 and 18."""
    return "an" if number in (8, 11, 18) else "a"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else ending}"


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {plural(number, noun)}"
