"""Calypso's own kinds of input: cards of all four suits, one card, and the ranks that one lacks."""

import re
from dataclasses import dataclass

from cardodds_gui.odds.calypso.cards import (
    RANK_LETTERS,
    SUIT_SIGNS,
    Cards,
    card_count,
    dotted,
    read_cards,
    read_ranks,
    shown,
    with_letters,
)
from cardodds_gui.odds.calypso.pack import DECKS
from cardodds_gui.odds.limits import InputError, Limit, quoted, tidy
from cardodds_gui.questions.kinds import Kind, WholeOrBlank

COPIES_LEFT = WholeOrBlank(Limit("The number of copies left", 0, DECKS.most), "unknown")
_MOST_CARDS = 190  # so that they are stored within the limit on text

Lacked = tuple[tuple[int, int | None], ...]
"""Ranks from the ace down, each with its copies left if those are known."""


@dataclass(frozen=True)
class SomeCards(Kind[Cards]):
    def read(self, value: object, field: str) -> Cards:
        cards = value if isinstance(value, tuple) else read_cards(value, field)
        if card_count(cards) > _MOST_CARDS:
            raise InputError(f"That is too many cards: the limit is {_MOST_CARDS}.", field)
        return cards

    def stored(self, value: Cards) -> object:
        return dotted(value)

    def typed(self, value: Cards) -> str:
        return dotted(value)


@dataclass(frozen=True)
class OneCard(Kind[tuple[int, int]]):
    """A suit and a rank."""

    def read(self, value: object, field: str) -> tuple[int, int]:
        if isinstance(value, tuple):
            return value
        text = with_letters(tidy(value, field).lower().replace(" of ", " "))
        cards = read_cards(text, field) if re.search("[shdc♠♥♦♣♤♡♢♧]", text) else ()
        found = [(suit, rank) for suit, ranks in enumerate(cards) for rank in ranks]
        if len(found) != 1:
            raise InputError("Name one card and its suit, such as DA or 10♥.", field)
        return found[0]

    def stored(self, value: tuple[int, int]) -> object:
        return "SHDC"[value[0]] + RANK_LETTERS[value[1]]

    def typed(self, value: tuple[int, int]) -> str:
        return SUIT_SIGNS[value[0]] + shown(value[1])


@dataclass(frozen=True)
class Lacking(Kind[Lacked]):
    """From such as `A 9 4`, or `A:1 9:2 4` with some of their copies left."""

    def read(self, value: object, field: str) -> Lacked:
        entries = value if isinstance(value, tuple) else self._entries(value, field)
        lacked = {rank: COPIES_LEFT.read(copies, field) for rank, copies in entries}
        if len(lacked) < len(entries):
            raise InputError(f"{quoted(value)} names a rank twice.", field)
        return tuple(sorted(lacked.items()))

    def _entries(self, value: object, field: str) -> Lacked:
        entries: list[tuple[int, int | None]] = []
        pieces = re.split(r"\s*[:=×x(]\s*(\d+)\)?", with_letters(tidy(value, field)))
        for run, copies in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            ranks = read_ranks(run, field)
            if copies and not ranks:
                raise InputError("Give the rank before its copies left, as in A:1.", field)
            entries += [(rank, None) for rank in ranks]
            if copies:
                entries[-1] = ranks[-1], int(copies)
        return tuple(entries)

    def stored(self, value: Lacked) -> object:
        return self.typed(value)

    def typed(self, value: Lacked) -> str:
        entries = (f"{shown(rank)}:{'' if copies is None else copies}" for rank, copies in value)
        return " ".join(entry.removesuffix(":") for entry in entries)
