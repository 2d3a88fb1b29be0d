"""Counts the hands that West can have from a pack, under some statements.

1. Each suit's holdings are counted by their profile: only what the statements can tell apart.
   A statement about one suit alone sifts that suit's profiles, and is then forgotten.
2. The suits are put together in two pairs, and equal profiles merge again. Even if every one of
   26 cards is told apart, a pair has only some thousands of profiles.
3. A hand is a profile from each pair. For each profile of one pair, the statements pick out all
   those of the other that complete it, in a few operations on bits.

The ways to complete each profile of a pair then give the ways to complete each holding.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_

from cardodds_gui.odds.cards import Cards, Hand, Suit
from cardodds_gui.odds.conditions.profile_table import ProfileTable, Rows
from cardodds_gui.odds.conditions.statements import Counted, Statement, all_of, conjuncts
from cardodds_gui.odds.conditions.tallies import Check, Profile, Tallies, joined, looseness

Ways = Mapping[Profile, int]
Pair = tuple[Suit, Suit]


def _together(first: Ways, second: Ways) -> Ways:
    ways: dict[Profile, int] = {}
    for profile, count in first.items():
        for other, other_count in second.items():
            both = profile + other
            ways[both] = ways.get(both, 0) + count * other_count
    return ways


def _merged(checks: Iterable[Check]) -> list[Check]:
    """One check for all those that read the same tallies."""
    alike = defaultdict[int, list[Check]](list)
    for check in checks:
        alike[check.reads].append(check)
    return [each[0] if len(each) == 1 else joined(each, needs_all=True) for each in alike.values()]


class _SuitCount:
    """`ways` counts the holdings that pass the suit's own checks, by the tallies still `needed`."""

    def __init__(self, profiles: Sequence[Profile], checks: Sequence[Check], needed: int) -> None:
        self._profiles, self._needed = profiles, needed
        every: Ways = {0: 1}
        for profile in profiles:
            every = _together(Counter((0, profile)), every)
        self._passing = set(every)
        if checks:
            table = ProfileTable(every)
            self._passing = set(table.profiles_in(table.completing([0], checks).get(0, 0)))
        self.ways = Counter[Profile]()
        for profile in self._passing:
            self.ways[profile & needed] += every[profile]

    def holdings(self, cards: Cards) -> Iterator[tuple[Cards, Profile]]:
        """Those that pass, each with its key in `ways`."""
        found: list[tuple[Cards, Profile]] = [((), 0)]
        for rank, profile in zip(cards, self._profiles, strict=True):
            found += [((*held, rank), so_far + profile) for held, so_far in found]
        return ((held, each & self._needed) for held, each in found if each in self._passing)


class HandCount:
    """West has `size` cards of the `pack`, and East has the rest. Every suit must have its name."""

    def __init__(
        self, pack: Hand, size: int, statements: Iterable[Statement], by: Sequence[Counted] = ()
    ) -> None:
        self._pack = pack
        tallies = Tallies(pack)
        checks = [tallies.has_size(size), *map(tallies.check, conjuncts(all_of(statements)))]
        self._shown = [(tallies.of(quantity), quantity.seat) for quantity in by]

        reads = [tallies.reads_of(suit) for suit in Suit]
        of_suit: list[list[Check]] = [[] for _ in Suit]
        self._checks: list[Check] = []
        for check in sorted(_merged(checks), key=looseness):  # so that most profiles fail early
            suits = [suit for suit in Suit if check.reads & reads[suit]]
            (of_suit[suits[0]] if len(suits) == 1 else self._checks).append(check)

        needed = reduce(or_, (check.reads for check in self._checks), 0)
        self._shown_bits = reduce(or_, (tally.reads for tally, _ in self._shown), 0)
        needed |= self._shown_bits
        self._suits = [
            _SuitCount([tallies.profiles[suit, rank] for rank in pack[suit]], of_suit[suit], needed)
            for suit in Suit
        ]
        # The suit with most profiles goes with the one with fewest, to keep the pairs even.
        fewest, second, third, most = sorted(Suit, key=lambda suit: len(self._suits[suit].ways))
        self._pairs = sorted([(fewest, most), (second, third)], key=self._most_profiles)

    def _most_profiles(self, pair: Pair) -> int:
        return len(self._suits[pair[0]].ways) * len(self._suits[pair[1]].ways)

    @cached_property
    def _halves(self) -> list[Ways]:
        return [_together(*(self._suits[suit].ways for suit in pair)) for pair in self._pairs]

    @cached_property
    def _table(self) -> ProfileTable:
        """Of the larger half, since a row costs only a bit."""
        return ProfileTable(self._halves[1])

    @cached_property
    def _matches(self) -> dict[Profile, Rows]:
        """Each profile of the smaller half that can be completed, and the rows that do it."""
        if not all(suit.ways for suit in self._suits):
            return {}
        return self._table.completing(self._halves[0], self._checks)

    @property
    def is_possible(self) -> bool:
        return bool(self._matches)

    @cached_property
    def _completions_of_smaller(self) -> Ways:
        """For each profile of that half, the ways to make up the hand from the other."""
        return {profile: self._table.ways_in(rows) for profile, rows in self._matches.items()}

    @cached_property
    def _completions_of_larger(self) -> Ways:
        additions = [(rows, self._halves[0][profile]) for profile, rows in self._matches.items()]
        return self._table.row_totals(additions) if additions else {}

    @cached_property
    def total(self) -> int:
        completions = self._completions_of_smaller.items()
        return sum([self._halves[0][profile] * ways for profile, ways in completions])

    def holdings(self, suit: Suit) -> dict[Cards, int]:
        """Each holding that West can have in the suit, and the hands that have it."""
        if suit in self._pairs[0]:
            pair, completions = self._pairs[0], self._completions_of_smaller
        else:
            pair, completions = self._pairs[1], self._completions_of_larger
        beside = self._suits[pair[1] if suit == pair[0] else pair[0]].ways.items()
        hands = {
            profile: sum([ways * completions.get(profile + other, 0) for other, ways in beside])
            for profile in self._suits[suit].ways
        }
        holdings = self._suits[suit].holdings(self._pack[suit])
        return {held: hands[profile] for held, profile in holdings if hands[profile]}

    def broken_down(self) -> dict[tuple[int, ...], int]:
        """The hands with each set of values of the quantities that the count was made `by`."""
        alike = Counter[tuple[Profile, Rows]]()
        for profile, rows in self._matches.items():
            alike[profile & self._shown_bits, rows] += self._halves[0][profile]
        hands = Counter[Profile]()
        for (profile, rows), ways in alike.items():
            for more, having in self._table.split_by(self._shown_bits).items():
                if both := rows & having:
                    hands[profile + more] += ways * self._table.ways_in(both)
        return {
            tuple(tally.value_of(seat, profile) for tally, seat in self._shown): ways
            for profile, ways in hands.items()
        }
