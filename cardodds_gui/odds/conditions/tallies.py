"""Statements as checks on tallies, which is all that the counting knows of them.

A tally adds up what each of West's cards is worth to it: 1 for each heart, say, or its points.
East's is the pack's less West's. The *profile* of some cards is every tally of them, packed into
one integer with a few bits for each, so the profile of a hand is the sum of those of its parts.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from math import prod
from operator import contains, getitem, or_

from cardodds_gui.odds.cards import EAST, WEST, Hand, Suit
from cardodds_gui.odds.conditions.meanings import lengths_allowed, meaning, worths
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    Amount,
    AnyOf,
    Balanced,
    Card,
    Counted,
    Holder,
    HoldsSome,
    Length,
    Not,
    Points,
    RankCount,
    Shape,
    Statement,
)

Profile = int


@dataclass(frozen=True)
class Tally:
    shift: int  # of its bits in a profile
    whole: int  # its value for the whole pack

    @property
    def reads(self) -> int:
        return ((1 << self.whole.bit_length()) - 1) << self.shift

    def value_of(self, seat: Holder, profile: Profile) -> int:
        """Given West's profile."""
        wests = (profile & self.reads) >> self.shift
        return wests if seat == WEST else self.whole - wests

    def profiles(self, seat: Holder) -> dict[int, Profile]:
        """For each value that the `seat` can have, this part of West's profile."""
        assert seat in (WEST, EAST)
        wests = [value << self.shift for value in range(self.whole + 1)]
        return dict(enumerate(wests if seat == WEST else reversed(wests)))


@dataclass(frozen=True)
class Among:
    """Passes a profile if the bits that it `reads` are one of the `allowed`."""

    reads: int
    allowed: frozenset[Profile]


@dataclass(frozen=True)
class Joined:
    reads: int
    parts: tuple["Check", ...]
    needs_all: bool


@dataclass(frozen=True)
class Negated:
    reads: int
    part: "Check"


Check = Among | Joined | Negated


def joined(parts: Iterable[Check], *, needs_all: bool) -> Joined:
    parts = tuple(parts)
    return Joined(reduce(or_, (part.reads for part in parts), 0), parts, needs_all)


def looseness(check: Check) -> float:
    """A guess at the share of hands that pass, as if each plain check let half through."""
    match check:
        case Among():
            return 0.5
        case Negated(_, part):
            return 1 - looseness(part)
        case Joined(_, parts, needs_all):
            shares = map(looseness, parts)
            return prod(shares) if needs_all else 1 - prod(1 - share for share in shares)


class Tallies:
    """Those that some statements need, for one pack. Each is added when first asked for."""

    def __init__(self, pack: Hand) -> None:
        self._cards: list[Card] = [(suit, rank) for suit in Suit for rank in pack[suit]]
        self._tallies: dict[tuple[int, ...], Tally] = {}
        self._width = 0  # of a profile, in bits
        self._lengths: dict[Suit | None, Tally] = {}
        self.profiles: dict[Card, Profile] = dict.fromkeys(self._cards, 0)

    def _tally(self, worth: Mapping[Card, int]) -> Tally:
        key = tuple([worth.get(card, 0) for card in self._cards])
        if key not in self._tallies:
            tally = self._tallies[key] = Tally(self._width, sum(key))
            self._width += tally.whole.bit_length()
            for card in worth.keys() & self.profiles.keys():
                self.profiles[card] += worth[card] << tally.shift
        return self._tallies[key]

    def _number_of(self, cards: Iterable[Card]) -> Tally:
        return self._tally(dict.fromkeys(cards, 1))

    def _length(self, suit: Suit | None) -> Tally:
        assert suit is not None
        if suit not in self._lengths:
            self._lengths[suit] = self._number_of(card for card in self._cards if card[0] == suit)
        return self._lengths[suit]

    def of(self, quantity: Counted) -> Tally:
        if isinstance(quantity, Length):
            return self._length(quantity.suit)
        return self._tally(worths(quantity))

    def reads_of(self, suit: Suit) -> int:
        """The bits of a profile that the suit's cards add to."""
        whole = sum(profile for card, profile in self.profiles.items() if card[0] == suit)
        return sum(tally.reads for tally in self._tallies.values() if whole & tally.reads)

    def has_size(self, size: int) -> Check:
        return _within(self._number_of(self._cards), WEST, Amount.exactly(size))

    def check(self, statement: Statement) -> Check:
        match statement:
            case Length() | Points() | HoldsSome() | RankCount():
                return _within(self.of(statement), statement.seat, statement.amount)
            case Balanced() | Shape():
                return self._shaped(statement.seat, lengths_allowed(statement))
            case AllOf(parts) | AnyOf(parts):
                return joined(map(self.check, parts), needs_all=isinstance(statement, AllOf))
            case Not(part):
                check = self.check(part)
                return Negated(check.reads, check)
        return self.check(meaning(statement))

    def _shaped(self, seat: Holder, shapes: Iterable[tuple[int, ...]]) -> Check:
        tallies = [self._length(suit) for suit in Suit]
        lengths = [tally.profiles(seat) for tally in tallies]
        allowed = frozenset(
            sum(map(getitem, lengths, shape))
            for shape in shapes
            if all(map(contains, lengths, shape))
        )
        return Among(reduce(or_, (tally.reads for tally in tallies)), allowed)


def _within(tally: Tally, seat: Holder, amount: Amount) -> Check:
    allowed = (profile for value, profile in tally.profiles(seat).items() if value in amount)
    return Among(tally.reads, frozenset(allowed))
