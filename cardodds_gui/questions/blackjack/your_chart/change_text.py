"""Reads changes to a chart, said in words or pasted as rows."""

import re
from collections.abc import Sequence
from itertools import takewhile

from cardodds_gui.odds.blackjack.advice import code_for
from cardodds_gui.odds.blackjack.chart import (
    BY_TOTAL,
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
from cardodds_gui.questions.blackjack.cell_text import SQUARES, entries, read_rows, read_squares

Change = tuple[Square, str]

EXAMPLE = "16 v 10 stand, A-7 v 2 Ds"
SPLIT_IF_DAS = {"Ph": "H", "Pd": "D", "Ps": "S", "Y/N": BY_TOTAL}
"""Printed charts' codes for a split only with a double after it, and the letter otherwise."""
PUT_FIRST = ("double", "surrender")
"""Said with no second choice, these go ahead of what the hand does already."""
_LETTERS = {
    **{code_for(plays).lower(): letter for letter, plays in PLAYS.items()},
    **{" else ".join(plays): letter for letter, plays in PLAYS.items()},
    **dict.fromkeys(("d", "double", "double down"), "double"),
    **dict.fromkeys(("r", "su", "sur", "surrender"), "surrender"),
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
_VERB = "hit|stand|double|split|surrender"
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


def _all_with(play: str, hands: str, field: str) -> dict[Square, str]:
    letter, plural = _LETTERS[play], re.match(r"(8|9|10)['’]?s\b", hands)
    if plural and (letter == "double" or (letter == "H" and plural[1] != "8")):
        ways = f"“{plural[1]}-{plural[1]}” or “{plural[1]}”"
        raise InputError(f"Is {quoted(plural[0])} the pair, or the total? Write {ways}.", field)
    return dict.fromkeys(_squares(hands, field), letter)


def _squares(text: str, field: str) -> list[Square]:
    """A hand with no upcard stands for its whole row."""
    if found := re.fullmatch(SQUARES, text):
        return read_squares(found, field)
    if re.search(r"\d ?[ /,] ?(?:10|[2-9at])$", text):
        raise InputError(f"Does {quoted(text)} end with the upcard? Put “v” before that.", field)
    return [(row, upcard) for row in read_rows(text, field) for upcard in UPCARDS]


def _instead_of(play: str, row: ChartRow) -> str | None:
    """The letter, where a hand that does not make this play has one plain choice."""
    if play == "split":
        return BY_TOTAL
    if play == "double" and row.kind != "pair":
        return "H" if row.number <= (17 if row.kind == "soft" else 11) else None
    return {"hit": "S", "stand": "H"}.get(play) if row.kind == "hard" and row.number > 11 else None


def _not_made(play: str, hands: str, entry: str, field: str) -> dict[Square, str]:
    is_general = re.fullmatch(r"(?:(?:a|any|soft|hard|pairs?|hands?|totals?) ?)*", hands)
    squares = [] if is_general else _squares(hands, field)
    letters = {each: letter for each in squares if (letter := _instead_of(play, each[0]))}
    if not squares or len(letters) < len(set(squares)):
        raise InputError(
            f"For {quoted(entry)}, give the hands and what they do instead, like {EXAMPLE}.", field
        )
    return letters


def _in_words(entry: str, field: str) -> dict[Square, str]:
    """Nothing, if it is not a hand and one play."""
    if "insur" in entry:
        raise InputError("A chart has no insurance: give it as an index, in Risk.", field)
    text = re.sub(rf" (?:or else|otherwise|or) (?={_VERB})|(?<=[a-z])/(?={_VERB})", " else ", entry)
    text = re.sub(r"^(?:(?:i|s?he|they) )?(?:always )?", "", text)
    text = re.sub(rf"\b({_VERB})s\b", r"\1", text)
    if found := re.fullmatch(rf"{_NEVER} ({_VERB})(?: down)?(?: on)? ?(.*)", text):
        return _not_made(found[1], found[2], entry, field)
    if found := re.fullmatch(rf"(?P<cells>{SQUARES})[ :=]*(?P<play>{_PLAY})", text):
        return _all_with(found["play"], found["cells"], field)
    # A pasted chart's heading may start with “splits”, and go on with the upcards.
    if not _is_heading(entry) and (found := re.fullmatch(rf"({_WORDED}) (?:on )?(.+)", text)):
        return _all_with(found[1], found[2], field)
    return {}


def _is_heading(entry: str) -> bool:
    return bool(re.search(r"(?:[ |]+(?:1[01]|[2-9at])){10}[ |]*$", entry))


class _Pasted:
    """A chart's rows, under any headings. Those may name the kind of row, and order the upcards."""

    def __init__(self, field: str) -> None:
        self._field = field
        self._kind: Kind = "hard"
        self._upcards: Sequence[int] = UPCARDS

    def read(self, entry: str) -> dict[Square, str]:
        words = re.sub(r"[:|]", " ", entry).split()
        plays = list(takewhile(_LETTERS.__contains__, reversed(words)))[::-1]
        if len(plays) < 2:
            self._take_heading(words, entry)
            return {}
        hand = " ".join(words[: -len(plays)])
        if len(plays) != len(UPCARDS) or not hand:
            count = f"has {counted(len(plays), 'play')}, and a row is a hand and then ten"
            raise InputError(f"{quoted(entry)} {count}.", self._field)
        rows = read_rows(hand, self._field, self._kind)
        by_upcard = dict(zip(self._upcards, plays, strict=True))
        return {
            (row, upcard): _letter_in_row(play, row)
            for row in rows
            for upcard, play in by_upcard.items()
        }

    def _take_heading(self, words: list[str], entry: str) -> None:
        last = [{"a": "1", "11": "1", "t": "10"}.get(each, each) for each in words[-len(UPCARDS) :]]
        if has_upcards := set(last) == set(map(str, UPCARDS)):
            self._upcards, words = list(map(int, last)), words[: -len(UPCARDS)]
        kinds = [_HEADINGS[word] for word in words if word in _HEADINGS]
        if not has_upcards and not (kinds and set(words) <= {*_HEADINGS, "totals", "hands"}):
            sentence = f"{quoted(entry)} is not a change to a chart: write like {EXAMPLE}."
            raise InputError(sentence, self._field)
        self._kind = kinds[0] if kinds else self._kind


def read_changes(value: object, field: str) -> list[Change]:
    """A later one overrules an earlier, unless it is only put first."""
    letters: dict[Square, str] = {}
    put_first: dict[Square, str] = {}
    pasted = _Pasted(field)
    for entry in entries(value, field):
        for square, letter in (_in_words(entry, field) or pasted.read(entry)).items():
            put_first.pop(square, None)
            (put_first if letter in PUT_FIRST else letters)[square] = letter
    for (row, _), letter in letters.items():
        if ("P" if letter in SPLIT_IF_DAS else letter) not in letters_for(row.kind):
            raise InputError(f"Only a pair can be split, and {row.name} is a total.", field)
    return [*letters.items(), *put_first.items()]
