"""The cards still to be dealt, as far as a player knows them.

Every way of completing the cards gone is equally likely. So each counted suit is a group, the
other suits together are another, and a group's remaining cards are a uniform draw from its unmarked
ones. Any cards dealt from a group are then a uniform draw from its unmarked ones too.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb, gcd

from cardodds_gui.odds.calypso.pack import DECKS, RANKS, top_ranks
from cardodds_gui.odds.cards import NO_CARDS, Hand, Rank, Suit, card_count
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.english import counted, spelled, word
from cardodds_gui.odds.limits import InputError, Limit, check_each

Lengths = tuple[int, int, int, int]
DEAL = Limit("The deal", 1, 16)
SUIT_COUNT = Limit("The number of cards of a suit", 0, DECKS.most * RANKS.most)
_SUIT_WORDS = tuple(suit.word for suit in Suit)
UNCOUNTED = (None,) * len(Suit)


def ways_to_choose(pool: int, chosen: int) -> int:
    return comb(pool, chosen) if 0 <= chosen <= pool else 0


@dataclass(frozen=True)
class Group:
    suits: tuple[Suit, ...]
    unmarked: int
    left: int

    def weights(self, most: int) -> list[int]:
        """In proportion to the chance that so many particular unmarked cards all remain."""
        weights = [ways_to_choose(self.unmarked - k, self.left - k) for k in range(most + 1)]
        common = gcd(*weights)
        return [weight // common for weight in weights]


@dataclass(frozen=True)
class Remainder:
    copies: tuple[Mapping[Rank, int], ...]  # of each suit and rank, not known to have gone
    left: tuple[int | None, ...]  # in each suit, where it was counted
    size: int

    @classmethod
    def whole(cls, decks: int = 4, ranks: int = 13) -> "Remainder":
        copies = dict.fromkeys(top_ranks(ranks), decks)
        return cls((copies,) * len(Suit), UNCOUNTED, len(Suit) * ranks * decks)

    @classmethod
    def counted(cls, left: object) -> "Remainder":
        """From the number left of every suit, and nothing else."""
        rule = "The cards left are four numbers, one for each suit."
        counts = check_each(left, (SUIT_COUNT,) * len(Suit), rule, "left")
        decks = max(4, -(-max(counts) // RANKS.most))
        return cls(cls.whole(decks).copies, counts, sum(counts))

    @classmethod
    def remembered(
        cls,
        decks: int,
        ranks: int,
        gone: int,
        counts: Sequence[int | None],
        marks: Hand = NO_CARDS,
    ) -> "Remainder":
        """Once `gone` cards have been dealt. `counts` are of those, in ♠♥♦♣ order."""
        marked = cls.whole(decks, ranks).without(marks, "marks")
        least, most = 0, 0
        for suit, count, cards in zip(Suit, counts, marks, strict=True):
            name = suit.word
            if count is not None and count > decks * ranks:
                raise InputError(f"The pack has only {decks * ranks} {name}.", f"{name}_gone")
            if count is not None and count < len(cards):
                raise InputError(
                    f"You have marked {counted(len(cards), suit.singular)}, so the number gone "
                    f"cannot be {count}.",
                    f"{name}_gone",
                )
            least += len(cards) if count is None else count
            most += decks * ranks if count is None else count
        if not least <= gone <= most:
            so_far = f"{gone} cards go before this deal" if gone else "No cards go before deal 1"
            bound = "" if least == most else "at least " if gone < least else "at most "
            given = least if gone < least else most
            raise InputError(f"{so_far}, but what you remember makes {bound}{given}.", "deal")
        left = tuple(None if count is None else decks * ranks - count for count in counts)
        return cls(marked.copies, left, len(Suit) * ranks * decks - gone)

    def without(self, cards: Hand, field: str, names: Sequence[str] = _SUIT_WORDS) -> "Remainder":
        """Once these have been seen. `names` are the suits', for the sentence if they cannot be."""
        copies = [dict(suit) for suit in self.copies]
        for suit, ranks in enumerate(cards):
            for rank, held in Counter(ranks).items():
                card = f"{rank.word} of {names[suit]}"
                if rank not in copies[suit]:
                    raise InputError(f"This short pack has no {card}.", field)
                if held > (unseen := copies[suit][rank]):
                    limit = f"only {word(unseen)} can be" if unseen else "none is"
                    times = f"there {spelled(held, 'time')}" if held > 1 else "there"
                    raise InputError(f"The {card} is {times}, but {limit} left in the pack.", field)
                copies[suit][rank] -= held
        for group in self.groups:
            if (held := sum(len(cards[suit]) for suit in group.suits)) > group.left:
                of = names[group.suits[0]] if len(group.suits) == 1 else "the uncounted suits"
                raise InputError(
                    f"That is {counted(held, 'card')} of {of}, and the counts leave {group.left}.",
                    field,
                )
        left = tuple(
            None if n is None else n - len(suit) for n, suit in zip(self.left, cards, strict=True)
        )
        return Remainder(tuple(copies), left, self.size - card_count(cards))

    @cached_property
    def unmarked(self) -> tuple[int, ...]:
        return tuple(sum(suit.values()) for suit in self.copies)

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        groups = [
            Group((suit,), self.unmarked[suit], left)
            for suit, left in zip(Suit, self.left, strict=True)
            if left is not None
        ]
        if others := tuple(suit for suit in Suit if self.left[suit] is None):
            left = self.size - sum(group.left for group in groups)
            groups.append(Group(others, sum(self.unmarked[suit] for suit in others), left))
        return tuple(groups)

    def group_of(self, suit: Suit) -> Group:
        return next(group for group in self.groups if suit in group.suits)

    def lengths(self, cards: int) -> Distribution[Lengths]:
        """The four suits' lengths among so many cards. In the first deal, the ways are hands."""
        by_suit = [
            [comb(unmarked if left is None else left, length) for length in range(cards + 1)]
            for unmarked, left in zip(self.unmarked, self.left, strict=True)
        ]
        # 1 for each suit whose cards come from the uncounted group.
        pooled = [1 if left is None else 0 for left in self.left]
        weights = self.groups[-1].weights(cards) if any(pooled) else [1]
        ways: dict[Lengths, int] = {}
        for a, b in ((x, y) for x in range(cards + 1) for y in range(cards - x + 1)):
            two_suits, from_pool = by_suit[0][a] * by_suit[1][b], a * pooled[0] + b * pooled[1]
            for c in range(cards - a - b + 1):
                d = cards - a - b - c
                weight = weights[from_pool + c * pooled[2] + d * pooled[3]]
                ways[a, b, c, d] = two_suits * by_suit[2][c] * by_suit[3][d] * weight
        return Distribution(ways)

    def copies_among(self, cards: int, suit: Suit, copies: int) -> Distribution[int]:
        """How many, of some unmarked copies in the suit, are among so many cards."""
        group = self.group_of(suit)
        ways = Counter[int]()
        for remain in range(copies + 1):
            weight = comb(copies, remain) * ways_to_choose(
                group.unmarked - copies, group.left - remain
            )
            for dealt in range(min(remain, cards) + 1 if weight else 0):
                ways[dealt] += (
                    weight * comb(remain, dealt) * ways_to_choose(self.size - remain, cards - dealt)
                )
        return Distribution(dict(sorted(ways.items())))
