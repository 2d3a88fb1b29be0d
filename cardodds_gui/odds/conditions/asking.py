"""Reads a question about one unseen hand. The language is in docs/guide/questions.md."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cardodds_gui.odds.cards import NORTH, Suit
from cardodds_gui.odds.conditions.grammar.logic import read_sentences
from cardodds_gui.odds.conditions.grammar.question_words import GIVEN
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.tokens import plain_text
from cardodds_gui.odds.conditions.reading import LONGEST_FACTS
from cardodds_gui.odds.conditions.saying import has, said
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import Statement, all_of, simple_parts, suits_in
from cardodds_gui.odds.english import capital
from cardodds_gui.odds.limits import InputError, check_text, tidy

MOST_CONDITIONS = 12
LONGEST_QUESTION = LONGEST_FACTS
_GIVEN = re.compile(rf"[\s,;]*(?<![^\W\d_])(?:{GIVEN})(?![^\W\d_]):?\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Conditions:
    """`count` is of the conditions as they were worded, so each shortcut is one."""

    statement: Statement
    count: int
    seatless_breaks: tuple[Suit | None, ...] = ()
    """The suits of any such as `spades 3-1`, which puts West first."""


def split_at_given(text: object, field: str) -> tuple[str, str]:
    """`A given B` as its two parts. Text that starts with `given` has no question to split off."""
    question, *rest = _GIVEN.split(whole := check_text(text, field, LONGEST_QUESTION), maxsplit=1)
    return (question, rest[0]) if rest and question.strip() else (whole, "")


def _for_a_question(sentence: str, setting: Setting) -> str:
    """The grammar's advice is worded for facts about the defenders."""
    sentence = sentence.replace("add “in this suit”", "add “in some suit”")
    sentence = sentence.replace("A fact must be certain", "A condition is true or false")
    if setting.is_a_deal:
        return sentence
    likely = has(NORTH if setting.subject is None else setting.subject)
    return re.sub("(as in|such as) “West has", rf"\1 “{likely}", sentence)


def _read(text: str, setting: Setting) -> Conditions:
    scene = Scene(setting, () if setting.subject is None else (setting.subject,))
    statements = read_sentences(plain_text(text), scene)
    if not statements and any(map(str.isalpha, text)):
        raise InputError("Give a condition, such as “West has 5+ hearts”.")
    for part in simple_parts(*statements):
        if None in suits_in(part):
            raise InputError(f"Say which suit “{capital(said(part))}” is about.")
    return Conditions(all_of(statements), scene.clauses, tuple(scene.seatless_breaks))


@lru_cache(maxsize=256)
def _read_conditions(text: str, setting: Setting, field: str) -> Conditions:
    try:
        return _read(text, setting)
    except InputError as error:
        raise InputError(_for_a_question(str(error), setting), field) from None


def read_given(text: object, setting: Setting, field: str) -> Conditions:
    """Blank text is always true."""
    parts = _GIVEN.split(tidy(text, field, LONGEST_QUESTION))
    return _read_conditions(". ".join(filter(None, parts)), setting, field)


def read_question(text: object, setting: Setting, field: str) -> Conditions:
    """Of text from which any `given` has been split off. Blank text is always true."""
    tidied = tidy(text, field, LONGEST_QUESTION)
    if found := _GIVEN.search(tidied):
        word = found[0].strip(" ,;:\n")
        raise InputError(f"Put the question first, and then “{word}” and what is known.", field)
    return _read_conditions(tidied, setting, field)


def together(*parts: Conditions) -> Conditions:
    breaks = tuple(suit for part in parts for suit in part.seatless_breaks)
    count = sum(part.count for part in parts)
    return Conditions(all_of(part.statement for part in parts), count, breaks)


def read_with_given(text: object, setting: Setting, field: str) -> tuple[Conditions, Conditions]:
    """A question, and whatever follows `given` in its text."""
    question, known = split_at_given(text, field)
    return read_question(question, setting, field), read_given(known, setting, field)


def check_count(question: Conditions, given: Conditions, field: str) -> None:
    if (count := question.count + given.count) > MOST_CONDITIONS:
        counting = ", counting those that are given" if question.count and given.count else ""
        raise InputError(f"That is {count} conditions{counting}, and the limit is twelve.", field)
