"""Indices as players write them: `16 v 10 stand at 0, insurance at +3`."""

import re
from collections.abc import Iterator
from typing import cast

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.chart import ChartRow
from cardodds_gui.odds.blackjack.counter import COUNT
from cardodds_gui.odds.blackjack.indices import Index, Option, insuring
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.blackjack.cell_list import entries
from cardodds_gui.questions.blackjack.cell_text import (
    SQUARES,
    not_a_pair,
    read_squares,
    square_name,
)
from cardodds_gui.questions.blackjack.counting.tag_input import signed

EXAMPLE = "16 v 10 stand at 0, insurance at +3"
_CODES = {"s": "stand", "d": "double", "p": "split", "r": "surrender", "h": "hit"}
_STAND_NOT_HIT = "stand not hit"
_PLAY = "|".join([_STAND_NOT_HIT, *_CODES.values()])
_WHEN = (
    r"[ :=]*(?:(?:at|from|if|when|@) ?)?(?:(?:tc|rc) ?)?"
    r"(?:(?P<below>below|under|<)|(?P<above>above|over|>)|(?P<at_most><=|≤)|>=|≥)? ?"
    r"(?P<count>[+-]?\d{1,4})(?:\+| or (?:more|above|higher)| or (?P<or_less>less|below|lower))?"
)


class IndexList(tuple[Index, ...]):
    """With one index for each choice."""


def index_hand(index: Index) -> str:
    return square_name((index.row, index.upcard)) if index.row else "insurance"


def index_counts(index: Index) -> str:
    return (
        f"{signed(index.count)} or more" if index.rising else f"{signed(index.count - 1)} or less"
    )


def _stands_if_not_doubled(row: ChartRow, upcard: int) -> bool:
    """To a player, an index for standing there is one for doubling, the other way round."""
    return row.kind == "soft" and row.number >= 18 and 2 <= upcard <= 6


def _may_be_surrendered(row: ChartRow, upcard: int) -> bool:
    return row.unsplit.kind == "hard" and 14 <= row.unsplit.number <= 17 and upcard in (8, 9, 10, 1)


def _option(row: ChartRow, upcard: int, play: str, field: str) -> Option:
    if row.kind == "pair" and play != "split":
        raise InputError(
            f"A pair has an index only for splitting: unsplit, {row.name} goes by the one for "
            f"{row.unsplit.name}.",
            field,
        )
    if row.kind != "pair" and play == "split":
        raise not_a_pair(row, field)
    if play == _STAND_NOT_HIT:
        return "stand"
    if play == "stand" and _stands_if_not_doubled(row, upcard):
        hand = square_name((row, upcard))
        raise InputError(f"For {hand}, say when to double, or write “{_STAND_NOT_HIT}”.", field)
    if play != "hit":
        return cast(Option, play)
    if row.kind == "soft":
        raise InputError(f"For {row.name}, say when to stand or when to double.", field)
    if _may_be_surrendered(row, upcard) and (row.number, upcard) != (16, 10):
        hand = square_name((row, upcard))
        raise InputError(f"For {hand}, say when to stand or when to surrender.", field)
    return "stand" if row.number > 11 else "double"


def _unsaid(row: ChartRow, upcard: int, entry: str, field: str) -> Option:
    """Lists often leave the play out. That is clear unless the cell has two usual indices."""
    if row.kind == "pair":
        if row.number in (4, 5) or _may_be_surrendered(row, upcard):
            raise InputError(f"Is {quoted(entry)} for splitting? Say which play it is for.", field)
        return "split"
    if row.kind == "soft":
        raise InputError(f"Is {quoted(entry)} for doubling or for standing? Add D or S.", field)
    if _may_be_surrendered(row, upcard):
        raise InputError(f"Is {quoted(entry)} for standing or for surrender? Add S or R.", field)
    if row.number >= 17:
        raise InputError(f"Is {quoted(entry)} for {row.name}? Give its cards and its play.", field)
    return "stand" if row.number > 11 else "double"


def _read_entry(entry: str, field: str) -> Iterator[Index]:
    found = (
        re.fullmatch(rf"(?:take )?(?:insurance|insure|ins){_WHEN}", entry)
        or re.fullmatch(rf"{SQUARES}[ :=]*(?P<play>{_PLAY}|[sdprh]){_WHEN}", entry)
        or re.fullmatch(rf"(?P<play>{_PLAY}) (?:on )?{SQUARES}(?=[ :=]){_WHEN}", entry)
        or re.fullmatch(rf"{SQUARES}(?P<play>)(?=[ :=]){_WHEN}", entry)
    )
    if not found or re.match(r"never|do(?:es)? ?n|no ", entry):
        raise InputError(f"{quoted(entry)} is not an index: write like {EXAMPLE}.", field)
    up_to = found["at_most"] or found["or_less"]
    count = COUNT.check(int(found["count"]) + bool(up_to or found["above"]), field)
    rising = not (up_to or found["below"])
    if "play" not in found.groupdict():
        yield insuring(count, rising=rising)
        return
    play = _CODES.get(found["play"], found["play"])
    if play == "hit" and rising and not found["above"] and entry[-1].isdigit():
        sentence = f"Is {quoted(entry)} a hit at that count or less, or only below it? Say which."
        raise InputError(sentence, field)
    for row, upcard in read_squares(found, field):
        option = _option(row, upcard, play, field) if play else _unsaid(row, upcard, entry, field)
        yield Index(row, upcard, option, count, rising != (play == "hit"))


class TypedIndices(InputType[IndexList]):
    """A later index for a choice overrules an earlier."""

    def read(self, value: object, field: str) -> IndexList:
        if isinstance(value, IndexList):
            return value
        read = (index for entry in entries(value, field) for index in _read_entry(entry, field))
        return IndexList({(each.row, each.upcard, each.play): each for each in read}.values())

    def stored(self, value: IndexList) -> object:
        return list(map(_said, value))

    def typed(self, value: IndexList) -> str:
        return "\n".join(map(_said, value))


def _said(index: Index) -> str:
    play = f" {index.play}" if index.row else ""
    if index.row and index.play == "stand" and _stands_if_not_doubled(index.row, index.upcard):
        play = f" {_STAND_NOT_HIT}"
    return f"{index_hand(index)}{play} at {index_counts(index).removesuffix(' or more')}"
