"""Reads changes to a chart, said in words or pasted as rows."""

import re
from collections.abc import Sequence
from itertools import takewhile

from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import (
    BY_TOTAL,
    EVERY_ROW,
    LETTER_OF,
    PLAYS,
    ChartRow,
    Kind,
    Square,
    letters_for,
)
from cardodds_gui.odds.blackjack.shoe import UPCARDS
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.blackjack.cell_list import PLAY_VERB, entries
from cardodds_gui.questions.blackjack.cell_text import (
    SQUARES,
    names_an_upcard,
    not_a_pair,
    read_rows,
    read_squares,
)

Change = tuple[Square | str, str]
"""A cell or one of HANDS, and its letter or one of ADJUSTMENTS."""

HANDS: dict[str, tuple[Kind, ...]] = {
    "": ("hard", "soft", "pair"),
    "hard hands": ("hard",),
    "soft hands": ("soft",),
    "pairs": ("pair",),
}
EXAMPLE = "16 v 10 stand, A-7 v 2 Ds"
SPLIT_IF_DAS = {"Ph": "H", "Pd": "D", "Ps": "S", "Y/N": BY_TOTAL}
"""Printed charts' codes for a split only with a double after it, and the letter otherwise."""
PUT_FIRST = ("double", "surrender")
ADJUSTMENTS = (*PUT_FIRST, "never hit", "never stand", "never double", "never surrender")
"""These add or take away one play, and leave the rest of a cell as it was."""
_LETTERS = {
    **{code_for(plays).lower(): letter for letter, plays in PLAYS.items()},
    **{"/".join(code_for(plays).lower()): letter for letter, plays in PLAYS.items()},
    **{" else ".join(plays): letter for letter, plays in PLAYS.items()},
    **dict.fromkeys(("d", "db", "double", "double down"), "double"),
    **dict.fromkeys(("r", "sr", "su", "sur", "surrender"), "surrender"),
    **{"stay": "S", "stick": "S", "sp": "P", "rd": "X"},
    **{code.lower(): code for code in SPLIT_IF_DAS},
    **{"y": "P", "n": BY_TOTAL, "no split": BY_TOTAL},
}
_HEADINGS: dict[str, Kind] = {
    "hard": "hard",
    "soft": "soft",
    "pair": "pair",
    "pairs": "pair",
    "splits": "pair",
}
_PLAY = "|".join(sorted(_LETTERS, key=len, reverse=True))
_WORDED = "|".join(word for word in _PLAY.split("|") if len(word) > 3 or word == "hit")
_NEVER = r"(?:never|do(?:es)?(?: not|n['’]?t))"


def _letter_in_row(play: str, row: ChartRow) -> str:
    """A pasted row replaces the whole row, so a plain D or R takes the usual second choice."""
    letter = _LETTERS[play]
    if letter not in PUT_FIRST:
        return letter
    if letter == "surrender" and row == ChartRow("pair", 8):
        return LETTER_OF["surrender", "split"]
    stands = row.unsplit.number >= (18 if row.unsplit.kind == "soft" else 17)
    return _LETTERS[f"{letter} else {'stand' if stands else 'hit'}"]


def _all_with(letter: str, hands: str, field: str) -> list[Change]:
    plural = re.match(r"(8|9|10)['’]?s\b", hands)
    if plural and (
        letter.endswith("double") or (letter in ("H", "never hit") and plural[1] != "8")
    ):
        ways = f"“{plural[1]}-{plural[1]}” or “{plural[1]}”"
        raise InputError(f"Is {quoted(plural[0])} the pair, or the total? Write {ways}.", field)
    return [(square, letter) for square in _squares(hands, field)]


def _squares(text: str, field: str) -> list[Square]:
    """A hand with no upcard stands for its whole row."""
    if found := re.fullmatch(SQUARES, text):
        return read_squares(found, field)
    if names_an_upcard(text):
        raise InputError(f"In {quoted(text)}, write the upcards like 7, 2-6 or 10 and A.", field)
    if re.search(r"\d ?[ /,] ?(?:10|[2-9at])$", text):
        raise InputError(f"Does {quoted(text)} end with the upcard? Put “v” before that.", field)
    return [(row, upcard) for row in read_rows(text, field) for upcard in UPCARDS]


def _not_made(play: str, hands: str, entry: str, field: str) -> list[Change]:
    general = re.fullmatch(r"(?:an?y? )?(?:(hard|soft|pair)s? ?)?(?:hands?|totals?)?", hands)
    if not general:
        return _all_with(BY_TOTAL if play == "split" else f"never {play}", hands, field)
    if play == "split" and general[1] in (None, "pair"):
        return [((row, up), BY_TOTAL) for row in EVERY_ROW if row.kind == "pair" for up in UPCARDS]
    if play not in PUT_FIRST:
        raise InputError(f"For {quoted(entry)}, give the hands, like “never hit 16”.", field)
    named = next((name for name, kinds in HANDS.items() if kinds == (general[1],)), "")
    return [(named, f"never {play}")]


def _in_words(entry: str, field: str) -> list[Change]:
    """Nothing, if it is not a hand and one play."""
    if "insur" in entry:
        raise InputError("A chart has no insurance: give it as an index, in Risk.", field)
    text = re.sub(
        rf" (?:or else|otherwise|or) (?={PLAY_VERB})|(?<=[a-z])/(?={PLAY_VERB})", " else ", entry
    )
    text = re.sub(r"^(?:(?:i|s?he|they) )?(?:always )?", "", text)
    text = re.sub(rf"\b({PLAY_VERB})s\b", r"\1", text)
    if found := re.fullmatch(rf"{_NEVER} ({PLAY_VERB})(?: down)?(?: on)? ?(.*)", text):
        return _not_made(found[1], found[2], entry, field)
    if found := re.fullmatch(rf"(?P<cells>{SQUARES})[ :=]*(?P<play>{_PLAY})", text):
        return _all_with(_LETTERS[found["play"]], found["cells"], field)
    # A pasted chart's heading may start with “splits”, and go on with the upcards.
    if not _is_heading(entry) and (found := re.fullmatch(rf"({_WORDED}) (?:on )?(.+)", text)):
        return _all_with(_LETTERS[found[1]], found[2], field)
    return []


def _is_heading(entry: str) -> bool:
    return bool(re.search(r"(?:[ |]+(?:1[01]|[2-9at])){10}[ |]*$", entry))


class _Pasted:
    """A chart's rows, under any headings. Those may name the kind of row, and order the upcards."""

    def __init__(self, field: str) -> None:
        self._field = field
        self._kind: Kind = "hard"
        self._upcards: Sequence[int] = UPCARDS
        self._has_rows = False  # since the last heading

    def read(self, entry: str) -> list[Change]:
        words = re.sub(r"[:|]", " ", entry).split()
        plays = list(takewhile(_LETTERS.__contains__, reversed(words)))[::-1]
        if len(plays) < 2:
            self._take_heading(words, entry)
            return []
        hand = " ".join(words[: -len(plays)])
        if len(plays) != len(UPCARDS) or not hand:
            count = f"has {counted(len(plays), 'play')}, and a row is a hand and then ten"
            raise InputError(f"{quoted(entry)} {count}.", self._field)
        rows = read_rows(hand, self._field, self._kind)
        self._has_rows = True
        return [
            ((row, upcard), _letter_in_row(play, row))
            for row in rows
            for upcard, play in zip(self._upcards, plays, strict=True)
        ]

    def _take_heading(self, words: list[str], entry: str) -> None:
        last = [{"a": "1", "11": "1", "t": "10"}.get(each, each) for each in words[-len(UPCARDS) :]]
        if has_upcards := set(last) == set(map(str, UPCARDS)):
            self._upcards, words = list(map(int, last)), words[: -len(UPCARDS)]
        kinds = [_HEADINGS[word] for word in words if word in _HEADINGS]
        if not has_upcards and not (words and set(words) <= {*_HEADINGS, "totals", "hands"}):
            sentence = f"{quoted(entry)} is not a change to a chart: write like {EXAMPLE}."
            raise InputError(sentence, self._field)
        # A heading that names no kind starts a table of hard totals, unless it is under another.
        if kinds or self._has_rows:
            self._kind = kinds[0] if kinds else "hard"
        self._has_rows = False


def read_changes(value: object, field: str) -> list[Change]:
    pasted = _Pasted(field)
    changes = [
        change
        for entry in entries(value, field)
        for change in _in_words(entry, field) or pasted.read(entry)
    ]
    for where, letter in changes:
        if isinstance(where, str) or letter in ADJUSTMENTS:
            continue
        row, _ = where
        if ("P" if letter in SPLIT_IF_DAS else letter) not in letters_for(row.kind):
            raise not_a_pair(row, field)
    return changes
