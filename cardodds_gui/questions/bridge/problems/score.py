"""A pupil's score in Practice: the result of each problem, and which ones are to come back.

It has one entry for each problem, so nothing can be counted twice.
"""

import re
from dataclasses import dataclass, replace

from cardodds_gui.inputs import Clicked
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.bridge.suit.play.problems import Problem
from cardodds_gui.odds.cards import written
from cardodds_gui.odds.limits import InputError, as_text, quoted

MOST_SCORED = 2000
_OTHERS_BEFORE_A_RETURN = 3
_HAND = r"([AKQJT2-9]+|-)"
_STORED = re.compile(
    rf"{_HAND}/{_HAND} for ([1-9]\d?), (expert|natural): "
    r"(?:right|missed ([1-9]\d{0,5})(, then right)?)"
)


@dataclass(frozen=True)
class Entry:
    """With no misses and not solved, it has yet to be played."""

    cards: str
    tricks: int
    defence: str
    misses: int = 0
    is_solved: bool = False

    @classmethod
    def of(cls, holding: Holding, tricks: int, defence: str) -> "Entry":
        hands = (written(hand, "").replace("10", "T") if hand else "-" for hand in holding.hands)
        return cls("/".join(hands), tricks, defence)

    @property
    def problem(self) -> Problem:
        return Problem(self.cards, self.tricks)

    @property
    def unplayed(self) -> "Entry":
        """The same for every result of one problem."""
        return Entry(self.cards, self.tricks, self.defence)

    def __str__(self) -> str:
        result = [f"missed {self.misses}"] * bool(self.misses) + ["right"] * self.is_solved
        return f"{self.cards} for {self.tricks}, {self.defence}: {', then '.join(result)}"


@dataclass(frozen=True)
class Score:
    """The entry that changed last is last."""

    entries: tuple[Entry, ...] = ()

    def entry_for(self, problem: Entry) -> Entry | None:
        return next((each for each in self.entries if each.unplayed == problem.unplayed), None)

    def without(self, problem: Entry) -> "Score":
        return Score(tuple(each for each in self.entries if each.unplayed != problem.unplayed))

    def awaits(self, attempt: Entry) -> bool:
        """Whether a play counts: the first of a new problem, or the first since it came back."""
        if entry := self.entry_for(attempt):
            return entry == attempt and not entry.is_solved
        return not attempt.misses and not self.is_full

    def after(self, attempt: Entry, *, right: bool) -> "Score":
        result = replace(attempt, misses=attempt.misses + (not right), is_solved=right)
        return Score((*self.without(attempt).entries, result))

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= MOST_SCORED

    def missed(self, defence: str) -> list[Entry]:
        """Those not yet got right, longest ago first."""
        return [each for each in self.entries if each.defence == defence and not each.is_solved]

    def due(self, defence: str) -> list[Entry]:
        return Score(self.entries[:-_OTHERS_BEFORE_A_RETURN]).missed(defence)

    def in_words(self, defence: str) -> str:
        """`3 of 5 right first time, and 2 to come back`."""
        right, waiting = sum(not each.misses for each in self.entries), len(self.missed(defence))
        returning = f", and {waiting} to come back" if waiting else ""
        return f"{right} of {len(self.entries)} right first time{returning}"


def _read_entry(value: object, field: str) -> Entry:
    if found := _STORED.fullmatch(as_text(value)):
        north, south, tricks, defence, misses, then_right = found.groups()
        hands = north.strip("-"), south.strip("-")
        cards = "".join(hands)
        if len(set(cards)) == len(cards) and int(tricks) <= max(map(len, hands)):
            is_solved = bool(then_right) or not misses
            return Entry(f"{north}/{south}", int(tricks), defence, int(misses or 0), is_solved)
    example = "“AJ94/K32 for 3, expert: missed 1”"
    raise InputError(f"{quoted(value)} is not a problem’s result, such as {example}.", field)


class EntryOrNone(Clicked[Entry | None]):
    def read(self, value: object, field: str) -> Entry | None:
        if isinstance(value, Entry):
            return value
        return None if value in (None, "none") else _read_entry(value, field)

    def stored(self, value: Entry | None) -> object:
        return str(value) if value else "none"


class ScoreType(Clicked[Score | None]):
    outlasts_undo = True  # or a pupil could take back a first try

    def read(self, value: object, field: str) -> Score:
        if isinstance(value, Score):
            return value
        if not isinstance(value, tuple | list):
            raise InputError(f"The score must be a list, not {quoted(value)}.", field)
        if len(value) > MOST_SCORED:
            raise InputError(f"A score holds {MOST_SCORED:,} problems, not {len(value):,}.", field)
        entries: dict[Entry, Entry] = {}
        for entry in (_read_entry(each, field) for each in value):
            if entries.setdefault(entry.unplayed, entry) is not entry:
                raise InputError(f"The score has {entry.cards} for {entry.tricks} twice.", field)
        return Score(tuple(entries.values()))

    def stored(self, value: Score | None) -> object:
        return [str(entry) for entry in value.entries] if value else []
