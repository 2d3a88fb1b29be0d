"""Calypso's own kinds of input: cards of all four suits, one card, and the ranks that one lacks."""

import re
from dataclasses import dataclass

from cardodds_gui.inputs import InputType, WholeOrBlank
from cardodds_gui.odds.calypso.pack import DECKS
from cardodds_gui.odds.cards import (
    NO_CARDS,
    SUIT_SPELLINGS,
    Hand,
    Rank,
    Suit,
    card_count,
    dotted,
    read_hand,
    read_ranks,
    with_letters,
)
from cardodds_gui.odds.limits import InputError, Limit, quoted, tidy

COPIES_LEFT = WholeOrBlank(Limit("The number of copies left", 0, DECKS.most), "unknown")
_MOST_CARDS = 190  # so that they are stored within the limit on text

Lacked = tuple[tuple[Rank, int | None], ...]
"""Ranks from the ace down, each with its copies left if those are known."""


@dataclass(frozen=True)
class SomeCards(InputType[Hand]):
    def read(self, value: object, field: str) -> Hand:
        cards = value if isinstance(value, tuple) else read_hand(value, field)
        if card_count(cards) > _MOST_CARDS:
            raise InputError(f"That is too many cards: the limit is {_MOST_CARDS}.", field)
        return cards

    def stored(self, value: Hand) -> object:
        return dotted(value)

    def typed(self, value: Hand) -> str:
        return dotted(value)


@dataclass(frozen=True)
class OneCard(InputType[tuple[Suit, Rank]]):
    """A suit and a rank."""

    def read(self, value: object, field: str) -> tuple[Suit, Rank]:
        if isinstance(value, tuple):
            return value
        text = with_letters(tidy(value, field).lower().replace(" of ", " "))
        names_a_suit = any(spelling in text for spelling in SUIT_SPELLINGS)
        hand = read_hand(text, field) if names_a_suit else NO_CARDS
        found = [(suit, rank) for suit in Suit for rank in hand[suit]]
        if len(found) != 1:
            raise InputError("Name one card and its suit, such as DA or 10♥.", field)
        return found[0]

    def stored(self, value: tuple[Suit, Rank]) -> object:
        suit, rank = value
        return suit.letter + rank.character

    def typed(self, value: tuple[Suit, Rank]) -> str:
        suit, rank = value
        return suit.sign + rank.letter


@dataclass(frozen=True)
class Lacking(InputType[Lacked]):
    """From such as `A 9 4`, or `A:1 9:2 4` with some of their copies left."""

    def read(self, value: object, field: str) -> Lacked:
        entries = value if isinstance(value, tuple) else self._entries(value, field)
        lacked = {rank: COPIES_LEFT.read(copies, field) for rank, copies in entries}
        if len(lacked) < len(entries):
            raise InputError(f"{quoted(value)} names a rank twice.", field)
        return tuple(sorted(lacked.items(), reverse=True))

    def _entries(self, value: object, field: str) -> Lacked:
        entries: list[tuple[Rank, int | None]] = []
        parts = re.split(r"\s*[:=×x(]\s*(\d+)\)?", with_letters(tidy(value, field)))
        for run, copies in zip(parts[::2], [*parts[1::2], None], strict=True):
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
        entries = (f"{rank.letter}:{'' if copies is None else copies}" for rank, copies in value)
        return " ".join(entry.removesuffix(":") for entry in entries)
