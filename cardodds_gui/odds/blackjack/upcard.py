"""What each play of a hand is worth against one upcard."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from cardodds_gui.odds._native import Dealer, Upcard
from cardodds_gui.odds.blackjack.dealt import HandValues, best_total
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import UPCARD, VALUES, Shoe, hand_name, rank_name
from cardodds_gui.odds.english import spelled
from cardodds_gui.odds.limits import InputError, Limit, quoted

Play = Literal["stand", "hit", "double", "split", "surrender"]
DRAWING_PLAYS: tuple[Play, ...] = ("stand", "hit", "double")
NATURAL: HandValues = (1, 10)
TIE = 1e-13  # values closer than this differ only by rounding
_CARD = Limit("A card’s value", 1, 10)

dealers = lru_cache(maxsize=50)(Dealer)
# Keyed by the rules that change the drawing, so that surrender and the payout cost nothing.
solved = lru_cache(maxsize=60)(Upcard)


def dealer_for(shoe: Shoe, upcard: int, rules: Rules) -> Dealer:
    """It serves for this shoe, and for any part of it."""
    return dealers(shoe.without(upcard).counts, upcard, rules.dealer_hits_soft_17)


@contextmanager
def sharing_work(dealers: Iterable[Dealer]) -> Iterator[None]:
    """Within this, each works out its finish from any one shoe only once."""
    with ExitStack() as afterwards:
        for dealer in dealers:
            dealer.keep_finishes(True)
            afterwards.callback(dealer.keep_finishes, False)
        yield


class Results(NamedTuple):
    win: float
    push: float
    lose: float


@lru_cache(maxsize=4096)
def total_of(cards: HandValues) -> tuple[int, bool]:
    """The best total of a hand that is not bust, and whether it is soft."""
    total = best_total(sum(cards), cards.count(1), 21)
    return total, total != sum(cards)


def first_hands(shoe: Shoe) -> Iterator[tuple[HandValues, float]]:
    """Each two cards that can be dealt, with their chance."""
    counts, pairs = shoe.counts, math.comb(shoe.size, 2)
    for low, high in combinations_with_replacement(VALUES, 2):
        copies = counts[low - 1]
        if ways := math.comb(copies, 2) if low == high else copies * counts[high - 1]:
            yield (low, high), ways / pairs


def best_of(values: Mapping[Play, float]) -> Play:
    """Of plays that tie, the first."""
    most = max(values.values())
    return next(play for play, value in values.items() if value >= most - TIE)


@dataclass(frozen=True)
class Decision:
    """The expected gain of each play allowed, given all that the player knows when choosing.

    That includes a peek that found no blackjack, if `after_peek`.
    """

    values: Mapping[Play, float]
    after_peek: bool

    @cached_property
    def best(self) -> Play:
        return best_of(self.values)

    @cached_property
    def next_best(self) -> Play | None:
        others = {play: value for play, value in self.values.items() if play != self.best}
        return best_of(others) if others else None

    @property
    def margin(self) -> float:
        gap = self.values[self.best] - self.values[self.next_best or self.best]
        return gap if gap > TIE else 0.0


def check_hand(cards: Iterable[int], upcard: int, shoe: Shoe, rules: Rules) -> HandValues:
    if not isinstance(cards, tuple | list):
        raise InputError(f"A hand is a list of card values, not {quoted(cards)}.", "hand")
    hand = tuple(sorted(_CARD.check(card, "hand") for card in cards))
    if len(hand) < 2:
        raise InputError("A hand needs at least two cards.", "hand")
    if sum(hand) > 21:
        raise InputError(f"That hand is bust, with {sum(hand)}.", "hand")
    if rules.charlie and len(hand) > rules.charlie:
        raise InputError(f"The hand would have won at {spelled(rules.charlie, 'card')}.", "hand")
    shoe.without(UPCARD.check(upcard, "upcard"), field="upcard")
    shoe.without(upcard, *hand, field="hand")
    return hand


class AgainstUpcard:
    """Any value that depends on a round in which the shoe can run out raises InputError."""

    def __init__(self, shoe: Shoe, upcard: int, rules: Rules, part_of: Shoe | None = None) -> None:
        """If the shoe is `part_of` one that is only a little larger, they share their work."""
        self.upcard, self.rules = upcard, rules
        self.left = shoe.without(upcard, field="upcard")
        self._makes_blackjack = {1: 10, 10: 1}.get(upcard)
        self._known: dict[HandValues, dict[Play, float]] = {}
        self._decided: dict[HandValues, Decision] = {}
        self._takes_all = rules.hole_card == "all_bets_lost"
        self._dealer = dealer_for(part_of or shoe, upcard, rules)
        self.table = self._solved(rules)

    def _solved(self, rules: Rules) -> Upcard:
        if not self._makes_blackjack:
            rules = replace(rules, hole_card="peek")
        return solved(self.left.counts, self._dealer, rules.for_drawing)

    def _splitting(self, hand: HandValues) -> Upcard | None:
        """The table for a hand that may be split. Only aces mind the rules for aces."""
        if len(hand) > 2 or hand[0] != hand[1] or self.rules.split_hands == 1:
            return None
        if hand[0] == 1 or not (self.rules.resplit_aces or self.rules.hit_split_aces):
            return self.table
        return self._solved(replace(self.rules, resplit_aces=False, hit_split_aces=False))

    def blackjack_chance(self, hand: HandValues) -> float:
        """The dealer's."""
        if self.left.size == len(hand):
            raise InputError("The shoe has no card left for the dealer.", "shoe")
        if not (needed := self._makes_blackjack):
            return 0.0
        return (self.left.counts[needed - 1] - hand.count(needed)) / (self.left.size - len(hand))

    def before_peek(self, hand: HandValues) -> dict[Play, float]:
        """Each play's value, with the rounds in which the dealer has blackjack counted in."""
        if hand not in self._known:
            self._known[hand] = self._values(hand)
        return self._known[hand]

    def _values(self, hand: HandValues, *, with_split: bool = True) -> dict[Play, float]:
        blackjack = self.blackjack_chance(hand)
        stand, hit, double = self.table.values(hand)
        values: dict[Play, float] = {} if hand == NATURAL else {"stand": stand}
        if sum(hand) < 21 and len(hand) != self.rules.charlie and hand != NATURAL:
            values["hit"] = hit
        if double is not None:
            values["double"] = double
        if with_split and (table := self._splitting(hand)):
            values["split"] = table.split(hand[0])
        for play, value in values.items():
            if math.isnan(value):
                verb = {"stand": "stands on"}.get(play, f"{play}s")
                raise InputError(
                    f"The shoe can run out in mid-round, if the player {verb} "
                    f"{hand_name(hand)} against {rank_name(self.upcard)}.",
                    "shoe",
                )
            if not self._takes_all and not self._pushes(hand):
                values[play] = value - blackjack
        if hand == NATURAL:
            return {"stand": self.rules.blackjack_pays * (1 - blackjack), **values}
        surrender = self.rules.surrender_against(self.upcard)
        if len(hand) == 2 and surrender != "none":
            values["surrender"] = -0.5 - 0.5 * blackjack if surrender == "late" else -0.5
        return values

    def _pushes(self, hand: HandValues) -> bool:
        """Whether a blackjack for the dealer is a push, however the player meant to play."""
        return hand == NATURAL and self.rules.hole_card == "peek"

    def follows_peek(self, hand: HandValues) -> bool:
        """Whether the player chooses knowing that the dealer has looked and has no blackjack."""
        early = len(hand) == 2 and self.rules.surrender_against(self.upcard) == "early"
        return (
            self.rules.hole_card == "peek"
            and bool(self._makes_blackjack)
            and (not early or hand == NATURAL)
        )

    def chance_to_choose(self, hand: HandValues) -> float:
        """That no blackjack ends the round first."""
        return 1 - self.blackjack_chance(hand) if self.follows_peek(hand) else 1.0

    def decision(self, hand: HandValues) -> Decision:
        if hand not in self._decided:
            self._decided[hand] = self._decision(hand)
        return self._decided[hand]

    def _decision(self, hand: HandValues) -> Decision:
        values, chance = self.before_peek(hand), self.chance_to_choose(hand)
        if not chance:
            raise InputError(
                "The dealer must have blackjack, so there is nothing to decide.", "upcard"
            )
        lost = 0.0 if self._pushes(hand) else 1 - chance
        return Decision(
            {play: (value + lost) / chance for play, value in values.items()},
            self.follows_peek(hand),
        )

    def results(self, hand: HandValues, play: Play) -> Results:
        """On the same knowledge as the hand's `decision`."""
        unseen = not self.follows_peek(hand)
        if hand == NATURAL and play == "stand":
            push = self.blackjack_chance(hand) if unseen else 0.0
            return Results(1 - push, push, 0.0)
        win, push, lose, blackjack = self.table.results(hand, DRAWING_PLAYS.index(play))
        if unseen:
            lose += blackjack
        return Results(*(each / (win + push + lose) for each in (win, push, lose)))

    def first_hands(self) -> Iterator[tuple[HandValues, float]]:
        return first_hands(self.left)

    def expected_value(self) -> float:
        return math.fsum(
            chance * max(self.before_peek(hand).values()) for hand, chance in self.first_hands()
        )

    def expected_value_alone(self) -> float:
        """The same, but sooner, since a split is valued in full only if it might be best."""

        def best(hand: HandValues) -> float:
            unsplit = max(self._values(hand, with_split=False).values())
            if not (table := self._splitting(hand)):
                return unsplit
            lost = 0.0 if self._takes_all else self.blackjack_chance(hand)
            if table.split_at_most(hand[0]) - lost < unsplit:
                return unsplit
            return max(self.before_peek(hand).values())

        return math.fsum(chance * best(hand) for hand, chance in self.first_hands())

    @cached_property
    def played_on(self) -> list[tuple[HandValues, float]]:
        """The first hands that best play neither splits, surrenders nor keeps as a blackjack."""
        return [
            (hand, chance)
            for hand, chance in self.first_hands()
            if best_of(self.before_peek(hand))
            in (("double",) if hand == NATURAL else DRAWING_PLAYS)
        ]
