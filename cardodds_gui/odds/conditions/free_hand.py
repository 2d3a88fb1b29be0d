"""One hand that is dealt at random from a pack, and the other hands that follow from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from cardodds_gui.odds.cards import NO_CARDS, Hand, Rank, Suit
from cardodds_gui.odds.conditions.dealing_order import Heap
from cardodds_gui.odds.conditions.meanings import Worths, meaning, worths
from cardodds_gui.odds.conditions.open_formulas import FALSE, TRUE, Formula, OpenFormulas, Range
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    AnyOf,
    Counted,
    Holder,
    Not,
    Statement,
)
from cardodds_gui.odds.conditions.sweep import Sweep
from cardodds_gui.odds.counting import Progress, unwatched


@dataclass(frozen=True)
class Share:
    """A holder has these `cards`, plus the free hand's (1), less them (-1), or alone (0)."""

    sign: int
    cards: Hand = NO_CARDS

    def total(self, worths: Worths) -> int:
        """Of the `cards` alone."""
        return sum(worths.get((suit, rank), 0) for suit in Suit for rank in self.cards[suit])


@dataclass(frozen=True)
class FreeHand:
    """It has `size` cards from a pack with those `copies` of each suit's ranks.

    All such hands are equally likely, unless there are `weights`. Those multiply a hand by its
    number of cards in some suits.
    """

    copies: tuple[Mapping[Rank, int], ...]
    size: int
    shares: Mapping[Holder, Share]
    weights: Mapping[tuple[Suit, ...], Sequence[int]] = field(default_factory=dict)

    def ways_by(
        self, quantities: Sequence[Counted], statement: Statement, progress: Progress = unwatched
    ) -> dict[tuple[int, ...], int]:
        """As `Unseen` has it. Raises TooLargeError."""
        tallies = _Tallies(self)
        formula = tallies.formula(statement)
        shown = [tallies.number(worths(quantity)) for quantity in quantities]
        weights = {
            tallies.number({(suit, rank): 1 for suit in suits for rank in Rank}): each
            for suits, each in self.weights.items()
        }
        sweep = Sweep(tallies.heaps(), self.size, tallies.formulas, shown, weights)
        shares = [(self.shares[each.seat], worths(each)) for each in quantities]
        parts = [(share.total(its), share.sign) for share, its in shares]
        hands = Counter[tuple[int, ...]]()
        for values, ways in sweep.count(formula, progress).items():
            own = zip(parts, values, strict=True)
            hands[tuple(fixed + sign * value for (fixed, sign), value in own)] += ways
        return hands


class _Tallies:
    """The sums over the free hand's cards that a count needs. Each is added when asked for."""

    def __init__(self, hand: FreeHand) -> None:
        self._hand = hand
        self._cards = {
            (suit, rank): copies
            for suit in Suit
            for rank, copies in hand.copies[suit].items()
            if copies
        }
        self._numbers: dict[tuple[int, ...], int] = {}
        self._leaves: dict[tuple[Counted, bool], Formula] = {}
        self.formulas = OpenFormulas()

    def _of_each_card(self, worths: Worths) -> tuple[int, ...]:
        return tuple([worths.get(card, 0) for card in self._cards])

    def number(self, worths: Worths) -> int:
        return self._numbers.setdefault(self._of_each_card(worths), len(self._numbers))

    def heaps(self) -> list[Heap]:
        cards = Counter[tuple[int, ...]]()
        for place, copies in enumerate(self._cards.values()):
            cards[tuple([tally[place] for tally in self._numbers])] += copies
        return [Heap(number, its_worths) for its_worths, number in cards.items()]

    def formula(self, statement: Statement, *, denied: bool = False) -> Formula:
        if isinstance(statement, Not):
            return self.formula(statement.part, denied=not denied)
        if isinstance(statement, AllOf | AnyOf):
            parts = [self.formula(part, denied=denied) for part in statement.parts]
            return self.formulas.joined(parts, needs_all=isinstance(statement, AllOf) != denied)
        if not isinstance(statement, Counted):
            return self.formula(meaning(statement), denied=denied)
        if (statement, denied) not in self._leaves:
            self._leaves[statement, denied] = self._counted(statement, denied)
        return self._leaves[statement, denied]

    def _counted(self, statement: Counted, denied: bool) -> Formula:
        """As ranges of the free hand's own sum."""
        its_worths, share = worths(statement), self._hand.shares[statement.seat]
        of_each = self._of_each_card(its_worths)
        whole = sum(map(int.__mul__, of_each, self._cards.values()))
        highest = min(whole, self._hand.size * max(of_each))
        fixed = share.total(its_worths)
        passes = [
            (fixed + share.sign * n in statement.amount) != denied for n in range(highest + 1)
        ]
        if len(set(passes)) == 1:
            return TRUE if passes[0] else FALSE
        tally, ranges = self.number(its_worths), []
        for passing, run in groupby(range(highest + 1), passes.__getitem__):
            values = list(run)
            if passing:
                most = None if values[-1] == highest else values[-1]
                ranges.append(self.formulas.of_range(Range(tally, values[0], most)))
        return self.formulas.joined(ranges, needs_all=False)
