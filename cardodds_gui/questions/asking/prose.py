"""A question as a player would say it aloud. Unlike its plain form, this need not read back."""

import re

from cardodds_gui.odds.conditions.meanings import opposite
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    AnyOf,
    Break,
    Counted,
    InDifferentSuits,
    InSuit,
    Not,
    Statement,
)
from cardodds_gui.odds.conditions.suit_choices import EVERY_SUIT, SOME_SUIT

_OPENING = re.compile(r"(\w+) (has|have) ")
_OF_PARTS = AllOf | AnyOf | InDifferentSuits
_DENIALS = {"has": "does not have", "have": "do not have"}
_WHEN_DENIED = {"some suit": "any suit", "a major": "either major", "a minor": "either minor"}


def _denied(part: Statement) -> str:
    if isinstance(part, Counted) and isinstance(rest_of_range := opposite(part), Counted):
        return said(rest_of_range)
    if isinstance(part, InSuit) and part.choice == SOME_SUIT and " at most " in said(part):
        return aloud(InSuit(EVERY_SUIT, opposite(part.part)))
    words = aloud(part)
    if isinstance(part, Break):
        return re.sub(" (are|is) ", r" \1 not ", words)
    opening = _OPENING.match(words)
    if isinstance(part, _OF_PARTS | Not) or not opening or re.search(" no(ne)? ", words):
        return f"it is not true that {f'({words})' if isinstance(part, _OF_PARTS) else words}"
    rest = re.sub(r"^(\d+ )", r"exactly \1", words[opening.end() :])
    if isinstance(part, InSuit) and part.choice.name in _WHEN_DENIED:
        rest = rest.replace(part.choice.name, _WHEN_DENIED[part.choice.name])
    return f"{opening[1]} {_DENIALS[opening[2]]} {rest}"


def _joined(parts: tuple[Statement, ...], joint: str) -> str:
    """`I have 12+ points and 5 spades`. After `no`, a second item might seem to be denied too."""
    said_so_far, carried = [], ""
    for part in parts:
        words = f"({aloud(part)})" if isinstance(part, _OF_PARTS) else aloud(part)
        opening = _OPENING.match(words)
        is_same_subject = carried and words.partition(" ")[0] == carried.partition(" ")[0]
        shorter = words.partition(" ")[2] if is_same_subject else words
        said_so_far.append(words.removeprefix(carried) if words.startswith(carried) else shorter)
        carried = opening[0] if opening and not re.search(" no(ne)? ", words) else ""
    return f" {joint} ".join(said_so_far)


def _in_different_suits(parts: tuple[InSuit, ...]) -> str:
    if any(part.choice != SOME_SUIT for part in parts[1:]):
        return f"{_joined(parts, 'and')}, in different suits"
    first, joint, rest = _joined(parts, "and").partition(parts[0].choice.name)
    return first + joint + rest.replace(SOME_SUIT.name, "another suit")


def aloud(statement: Statement) -> str:
    if isinstance(statement, AllOf | AnyOf):
        return _joined(statement.parts, "and" if isinstance(statement, AllOf) else "or")
    if isinstance(statement, InDifferentSuits):
        return _in_different_suits(statement.parts)
    words = said(statement)
    if isinstance(statement, InSuit) and words.startswith("in "):
        inside = aloud(statement.part).replace(" in this suit", "").replace("this suit", "it")
        return f"in {statement.choice.name} ({inside})"
    if isinstance(statement, Break) and statement.longer == statement.shorter:
        return words.removesuffix(" either way")
    if isinstance(statement, Not) and words.startswith("not ("):
        return _denied(statement.part)
    return words
