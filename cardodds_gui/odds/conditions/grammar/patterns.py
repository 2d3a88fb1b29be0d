"""Patterns of tokens, and a cursor that matches them.

A pattern is a regular expression whose letters are kinds of token: `number dash? card`. A name in
capitals stands for its entry in `PARTS`, and in angle brackets, it can be asked for afterwards.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Any

from cardodds_gui.odds.conditions.grammar.tokens import ADVICE, Token
from cardodds_gui.odds.limits import InputError, quoted

PARTS = {
    "SUIT": "sign|suit|suits",
    "BOUND": "atleast|atmost|morethan|lessthan",
    "AMOUNT": (
        "between number (and|dash|to) number"
        "| (atleast|morethan) number (and|but) (atmost|lessthan) number"
        "| number ((comma number){0,3} or number | (dash|to) number)"
        "| (a? BOUND a? | exactly | only)? number"
        "(dash? (plus|orless) | (atleast|atmost) (?! MORE))?"
    ),
    # An amount may end after its noun, unless that word begins the next amount.
    "AFTER": "(plus|orless|atleast|atmost|exactly|only) (?! MORE)",
    "MORE": "number|a|short|run|sign|no",
    "SHORT": (
        "(BOUND | exactly | only)? a? short ((comma|or|nor) a? short){0,3}"
        "(plus | orless | atmost (?! MORE))?"
    ),
    "SUITS": (
        "(both|either|each of)? SUIT ((comma|and|or|nor) in? SUIT){0,3}"
        "| (each|a|any|either) colour | (both|each of) colours"
    ),
    "SHORTS": "short ((comma|or) a? short){0,2} (?! in? SUIT)",
    "TIMES": "(exactly | only | atleast)? number plus?",
    "PAIR": "number plus? (dash|equals) number plus?",
    "CARDS": "(both|either|all of?)? run ((comma? (and|or|nor) | comma | plus)? run)*",
    "DENIED": "(?<= no)|(?<= or)|(?<= nor)|(?<= neither)",  # a bare noun, as in "no aces or kings"
    "ROUND": "(the|a)? nth (round ((of|in) SUIT)? | SUIT round?) wasled?",
    "CALL": "number? SUIT",
    "OVER": "morethan number (SUIT|notrump)",
    "DISCARD": "run | a low? (sign|suit)",
    "WHERE": "(with|in) seat",
    "VERB": "has|is|showed|promised|denied|played|discarded|followed|showedout|ruffed",
    "SUBJECT": "seat | he | defenders | nobody | anyone | (both|each|neither) (?= VERB|passedhand)",
    "OPENING": "(in suits | different)? open",
    "NEW_CLAUSE": "SUBJECT | OPENING | not | VERB | run (is|has) | the? SUIT (is|split)",
    # What may follow without a comma, as in "W 5♠ 4♥ 12 HCP".
    "NEXT_ITEM": "a? BOUND? number | sign | run | points number | balanced | shape | no",
    "END": "$|comma|stop|and|but|then|or|nor|with|open|close|seat|jointly",
}
_WORD = re.compile(r"<([A-Z]+)>|\b([A-Z_]+)\b|([a-z]+)|\((?!\?)|\s+")


def _source(pattern: str) -> str:
    def expanded(found: re.Match[str]) -> str:
        captured, part, kind = found.groups()
        if captured:
            return f"(?P<{captured}>{_source(PARTS[captured])})"
        if part:
            return f"(?:{_source(PARTS[part])})"
        if kind:
            return f"(?: {kind},)"
        return "(?:" if found[0] == "(" else ""

    return _WORD.sub(expanded, pattern)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_source(pattern))


@dataclass(frozen=True)
class Phrase:
    """The tokens that a pattern matched."""

    tokens: Sequence[Token] = ()
    text: str = ""
    parts: dict[str, "Phrase"] = field(default_factory=dict)

    def __contains__(self, kind: str) -> bool:
        return self.has(kind)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def values(self, *kinds: str) -> list[Any]:
        return [token.value for token in self.tokens if token.kind in kinds]

    def part(self, name: str) -> "Phrase":
        return self.parts.get(name, Phrase())

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for token in self.tokens for name in token.choices))

    @property
    def quoted(self) -> str:
        return quoted(self.text)


class Cursor:
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.at = self.clause_start = 0
        self._text, self._tokens = text, tokens
        kinds = [f" {token.kind}," for token in tokens]
        self._kinds = "".join(kinds)
        self._offsets = [0, *accumulate(map(len, kinds))]

    @property
    def finished(self) -> bool:
        return self.at == len(self._tokens)

    def _phrase(self, span: tuple[int, int], parts: dict[str, Phrase]) -> Phrase:
        first, last = (bisect_left(self._offsets, offset) for offset in span)
        tokens = self._tokens[first:last]
        return Phrase(tokens, self._text[tokens[0].start : tokens[-1].end] if tokens else "", parts)

    def sees(self, pattern: str) -> Phrase | None:
        found = _compiled(pattern).match(self._kinds, self._offsets[self.at])
        if found is None:
            return None
        names = [name for name, text in found.groupdict().items() if text]
        return self._phrase(found.span(), {n: self._phrase(found.span(n), {}) for n in names})

    def take(self, pattern: str) -> Phrase | None:
        if phrase := self.sees(pattern):
            self.at += len(phrase.tokens)
        return phrase

    def take_longest(self, patterns: Iterable[str], before: str) -> tuple[str, Phrase] | None:
        """Of those that can be followed by the pattern `before`. The first wins a tie."""
        seen = [(each, found) for each in patterns if (found := self.sees(f"({each})(?={before})"))]
        if not seen:
            return None
        pattern, phrase = max(seen, key=lambda match: len(match[1].tokens))
        self.at += len(phrase.tokens)
        return pattern, phrase

    def next_token(self) -> Token:
        self.at += 1
        return self._tokens[self.at - 1]

    def _between(self, first: int, last: int) -> Phrase:
        return self._phrase((self._offsets[first], self._offsets[last]), {})

    @property
    def rest_of_clause(self) -> Phrase:
        ends = (at for at, token in enumerate(self._tokens) if token.kind in ("comma", "stop"))
        return self._between(self.at, next((at for at in ends if at >= self.at), len(self._tokens)))

    @property
    def whole_clause(self) -> Phrase:
        return self._between(self.clause_start, self.at + len(self.rest_of_clause.tokens))

    def unread(self) -> InputError:
        """For the words at the cursor, which fit no rule."""
        read, rest = self._between(self.clause_start, self.at), self.rest_of_clause
        if not rest.tokens:
            after = read if read.tokens else self._between(max(self.at - 1, 0), self.at)
            return InputError(f"Something is missing after {after.quoted}.")
        place = f" after {read.quoted}" if read.tokens else ""
        return InputError(f"{rest.quoted} is not understood{place}: {ADVICE}.")
