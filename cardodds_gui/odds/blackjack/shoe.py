"""The cards that remain to be dealt."""

from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.odds.cards import Rank
from cardodds_gui.odds.english import article, counted, word
from cardodds_gui.odds.limits import InputError, Limit, check_each, check_kind

DECKS = Limit("The number of decks", 1, 16)
UPCARD = Limit("The upcard’s value", 1, 10)
VALUES = range(1, 11)
UPCARDS = (*VALUES[1:], 1)  # as charts order them
ONE_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)
RANK_LETTERS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
RANK_PLURALS = (
    "aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens",
)  # fmt: skip
COUNTS = tuple(
    Limit(f"The number of {plural}", 0, count * DECKS.most)
    for plural, count in zip(RANK_PLURALS, ONE_DECK, strict=True)
)
COUNTS_RULE = "A shoe is ten numbers: its aces, twos and so on up to its tens."


def value_of(rank: Rank) -> int:
    """An ace is 1, and a court card is 10."""
    return 1 if rank is Rank.ACE else int(min(rank, Rank.TEN).letter)


def rank_name(value: int) -> str:
    """`an ace`, `a seven`."""
    return "an ace" if value == 1 else f"{article(value)} {word(value)}"


def as_spoken(hand: tuple[int, ...]) -> tuple[int, ...]:
    """From the highest card down, where the ace of a soft hand is the highest."""
    soft = sum(hand) <= 11
    return tuple(sorted(hand, key=lambda card: 11 if soft and card == 1 else card, reverse=True))


def hand_name(hand: tuple[int, ...]) -> str:
    """`A-7`, `10-4-2`."""
    return "-".join(RANK_LETTERS[card - 1] for card in as_spoken(hand))


@dataclass(frozen=True)
class Shoe:
    """How many cards there are of each value, ace first. Court cards count as tens."""

    counts: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "counts", check_each(self.counts, COUNTS, COUNTS_RULE, "shoe"))

    @classmethod
    def full(cls, decks: int = 1) -> "Shoe":
        decks = DECKS.check(decks, "decks")
        return cls(tuple(count * decks for count in ONE_DECK))

    @cached_property
    def size(self) -> int:
        return sum(self.counts)

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Those of which it holds any."""
        return tuple(value for value in VALUES if self.counts[value - 1])

    def share(self, value: int) -> float:
        return self.counts[value - 1] / self.size

    @property
    def shortage(self) -> str:
        """Starts a sentence about a shoe that is too small."""
        holds = f"holds only {counted(self.size, 'card')}" if self.size else "is empty"
        return f"The shoe {holds}"

    def without(self, *values: int, field: str = "shoe") -> "Shoe":
        """With one card of each of these values dealt."""
        for value in values:
            if values.count(value) > (held := self.counts[value - 1]):
                cards = RANK_PLURALS[value - 1] if held != 1 else rank_name(value).split()[1]
                amount = f"only {word(held)}" if held else "no"
                raise InputError(f"The shoe holds {amount} {cards}.", field)
        return Shoe(tuple(held - values.count(at) for at, held in enumerate(self.counts, 1)))


def check_shoe(shoe: object) -> None:
    check_kind(shoe, Shoe, "shoe", "Shoe.full(6)")
