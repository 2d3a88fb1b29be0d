"""Turns text into tokens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from cardodds_gui.odds.cards import ACE, SUIT_SIGNS, SUIT_SPELLINGS, TEN, Rank, read_ranks
from cardodds_gui.odds.conditions.grammar.question_words import QUESTION_WORDS, ChoiceName
from cardodds_gui.odds.conditions.grammar.vocabulary import PHRASES, REFUSED
from cardodds_gui.odds.english import ORDINALS, ordinal, word
from cardodds_gui.odds.limits import InputError, quoted

ADVICE = "try a form such as “West has 5+ hearts”"
SIGN = f"[{''.join(SUIT_SIGNS)}]"
_END = "(?:(?<![a-z])|(?![a-z]))"  # not in the middle of a word
_TEENS = {"seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20}
_NUMBERS = {word(number): number for number in range(1, 17)} | _TEENS

ACE_LETTER = (
    rf"(?<={SIGN})a|(?<=the )a|(?-i:(?<=A )A)|a(?={SIGN}| of )|a(?=[ -]+(?-i:[kqjtx])\b)"
    rf"|(?-i:A)(?=[ -]*(?:[kqjtx]\b|$|[,.;)]|(?:and|or|is)\b|(?:10|[2-9])(?:$|[,.;)]| [\dx]| of)))"
    rf"|(?<={SIGN} )(?:(?-i:A)|a(?=$|[,.;)]))|(?:(?<=spade )|(?<=heart )|(?<=diamond )|(?<=club ))"
    "(?-i:A)"
)
"""Where the letter is a card, and not the article."""

_RANK = "(?:10|[akqjt2-9x])"
_SPOTS = r"(?=\d\d)(?!10\b)(?:10)*9*8*7*6*5*4*3*2*(?<=\d)(?![\d+]| ?(?:-|p|h))"
_RUN = re.compile(
    rf"(?P<before>[shdc])?(?P<ranks>(?=\d*[akqjtx]){_RANK}{{1,13}})(?P<after>[shdc])?(?![a-z\d])",
    re.IGNORECASE | re.ASCII,
)
_AFTER_SIGN = re.compile(
    rf"(?:(?<={SIGN})(?=\d*[akqjtx]){_RANK}{{1,13}}(?![a-z\d])"
    rf"|(?:(?<={SIGN})|(?<={SIGN} )){_SPOTS}(?![a-z]))",
    re.IGNORECASE | re.ASCII,
)
_NOT_CARDS = re.compile("[shc]at|sax|ta[tx]|cats|hats|as|at|AT|dat")
_SHAPE = re.compile(r"(?<![a-zA-Z\d]-)(?:\d\d?([-=/.:])\d\d?\1\d\d?\1\d\d?|\d{4})(?![\d-])")
_NUMBER = re.compile(r"\d{1,3}(?!\d|\.\d)")
_NEGATIVE = re.compile(r"(?:^|[^\d\s] +)-\d")
TRAILING_MINUS = re.compile(r"\d\d?-(?: (?!\d|or |to |card)|$)")
_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|\S")


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any
    start: int
    end: int
    choices: tuple[str, ...] = ()
    """The names, such as `a major`, that it gives to the suit in question."""


def _entries(asking: bool) -> Iterator[tuple[str, str, object]]:
    yield from QUESTION_WORDS if asking else ()
    yield ACE_LETTER, "rank", ACE
    for rank in Rank:
        yield f"{rank.word}e?s", "ranks", rank
        # "Nine" is a number, except in "1 nine".
        yield rank.word if rank > TEN else rf"(?<=\b1 ){rank.word}", "rank", rank
    yield "deuce", "rank", Rank.TWO
    yield from PHRASES
    for spelling, suit in SUIT_SPELLINGS.items():
        if len(spelling) == 1:
            yield f"{spelling}(?! ha[sd] )", "sign", suit
    for name, number in _NUMBERS.items():
        yield name, "number", number
    for number, name in enumerate(ORDINALS, 1):
        yield f"{name}|{ordinal(number)}", "nth", number


@cache
def _lexicon(asking: bool) -> tuple[re.Pattern[str], list[tuple[str, str, object]]]:
    entries = list(_entries(asking))
    choices = (f"({pattern}){_END}" for pattern, _, _ in entries)
    return re.compile("|".join(choices), re.IGNORECASE | re.ASCII), entries


def _ranks(letters: str) -> Iterator[tuple[str, object]]:
    for letter in re.findall(_RANK, letters.lower()):
        yield ("small", None) if letter == "x" else ("rank", read_ranks(letter, "")[0])


def _lettered_cards(found: re.Match[str]) -> list[tuple[str, object]]:
    """Such as `HK`, `KQx` or `AS`."""
    before, after = (
        [("sign", SUIT_SPELLINGS[letter.lower()])] if letter else []
        for letter in found.group("before", "after")
    )
    return [*before, *_ranks(found["ranks"]), *after]


def _unknown(text: str, at: int) -> InputError:
    for pattern, sentence in REFUSED:
        if found := re.match(f"(?:{pattern})(?![a-z])", text[at:], re.IGNORECASE):
            return InputError(sentence.format(quoted(found[0])))
    unknown = quoted(_WORD.findall(text[at:])[0])
    return InputError(f"{unknown} is not understood: {ADVICE}.")


def _next(text: str, at: int, asking: bool) -> tuple[int, list[tuple[str, object]]]:
    """Where the word at `at` ends, and its tokens' kinds and values."""
    if found := _AFTER_SIGN.match(text, at):
        return found.end(), list(_ranks(found[0]))
    if found := _SHAPE.match(text, at):
        lengths = found[0].split(found[1]) if found[1] else found[0]
        return found.end(), [("shape", (tuple(map(int, lengths)), found[1] == "="))]
    run = _RUN.match(text, at)
    if run and (_NOT_CARDS.fullmatch(run[0]) or (run["before"] and run["after"])):
        run = None
    pattern, entries = _lexicon(asking)
    if (found := pattern.match(text, at)) and not (run and run.end() > found.end()):
        assert found.lastindex is not None
        _, kinds, value = entries[found.lastindex - 1]
        return found.end(), [(kind, value) for kind in kinds.split()]
    if run:
        return run.end(), _lettered_cards(run)
    if found := _NUMBER.match(text, at):
        return found.end(), [("number", int(found[0]))]
    raise _unknown(text, at)


def plain_text(tidied: str) -> str:
    """With straight quotes, single spaces, and signs for a forum's `!H` and `@H`."""
    text = re.sub("[“”„]", '"', re.sub("[‘’`]", "'", tidied)).replace("❤", "♥")
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"\s*[\n\r\u2028\u2029]\s*", "\n", text))
    text = re.sub(r"(?m)^(?:[-*] |\d\d?[.)] (?=[^\W\d]))", "", text)  # the marks of a list
    mark = r"(?ia)[!@]([shdc])(?![b-il-psu-wyz])"
    return re.sub(mark, lambda found: SUIT_SPELLINGS[found[1].lower()].sign, text)


def _token(kind: str, value: object, start: int, end: int) -> Token:
    if isinstance(value, ChoiceName):
        return Token(kind, None, start, end, (value.name,))
    return Token(kind, value, start, end)


def tokens_of(text: str, *, asking: bool) -> list[Token]:
    """A text that is `asking` has the words of a question too."""
    if _NEGATIVE.search(text):
        raise InputError("A length or a number of points cannot be negative.")
    if minus := TRAILING_MINUS.search(text):
        raise InputError(f"Say “at most” in place of the minus sign in {quoted(minus[0])}.")
    tokens: list[Token] = []
    at = 0
    while at < len(text):
        end, found = (at + 1, []) if text[at] == " " else _next(text, at, asking)
        tokens += [_token(kind, value, at, end) for kind, value in found]
        at = end
    return tokens
