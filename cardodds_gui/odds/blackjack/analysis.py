"""A whole game: every hand against every upcard."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from cardodds_gui.odds.blackjack.cores import on_every_core
from cardodds_gui.odds.blackjack.dealt import BUST, Total
from cardodds_gui.odds.blackjack.rules import USUAL_RULES, Rules, check_rules
from cardodds_gui.odds.blackjack.shoe import VALUES, Shoe, check_shoe
from cardodds_gui.odds.blackjack.upcard import (
    AgainstUpcard,
    Decision,
    best_of,
    check_hand,
    dealer_for,
    sharing_work,
    total_of,
)
from cardodds_gui.odds.counting import Progress, check_progress, unwatched
from cardodds_gui.odds.limits import InputError

_FEWEST_CARDS = 4


def check_deal(shoe: Shoe) -> None:
    if shoe.size < _FEWEST_CARDS:
        raise InputError(f"{shoe.shortage}, so it would run out in the deal.", "shoe")


class Analysis:
    """Values are the player's expected gain for a first bet of one, in floating point."""

    def __init__(self, shoe: Shoe, rules: Rules) -> None:
        check_deal(shoe)
        self.shoe, self.rules = shoe, rules

        def solve(upcard: int) -> tuple[AgainstUpcard, float]:
            with sharing_work([dealer_for(shoe, upcard, rules)]):
                against = AgainstUpcard(shoe, upcard, rules)
                return against, against.expected_value()

        solved = list(on_every_core(solve, shoe.values))
        self.against = {each.upcard: each for each, _ in solved}
        self._by_upcard = {each.upcard: value for each, value in solved}
        self.expected_value = math.fsum(
            self.chance_of(upcard) * value for upcard, value in self.by_upcard.items()
        )

    def __getstate__(self) -> dict[str, object]:
        """The figures, without the native tables behind them."""
        return {name: value for name, value in vars(self).items() if name != "against"}

    @property
    def by_upcard(self) -> Mapping[int, float]:
        return MappingProxyType(self._by_upcard)

    @cached_property
    def against(self) -> dict[int, AgainstUpcard]:
        """Needs solving again only after pickling."""
        return {upcard: AgainstUpcard(self.shoe, upcard, self.rules) for upcard in self._by_upcard}

    def chance_of(self, upcard: int) -> float:
        return self.shoe.share(upcard)

    @cached_property
    def endings(self) -> Mapping[tuple[int, Total], float]:
        """The chance of each number of cards and final total. The rest of the hands are split."""
        found: defaultdict[tuple[int, int], float] = defaultdict(float)
        peeks = self.rules.hole_card == "peek"
        for upcard, against in self.against.items():
            shown, played_on = self.chance_of(upcard), dict(against.played_on)
            for ending, chance in against.table.endings(against.played_on, peeks).items():
                found[ending] += shown * chance
            for hand, chance in against.first_hands():
                plays_on = hand in played_on or best_of(against.before_peek(hand)) == "split"
                if not plays_on:
                    found[2, total_of(hand)[0]] += shown * chance
                elif peeks:
                    found[2, total_of(hand)[0]] += shown * chance * against.blackjack_chance(hand)
        return {
            (cards, BUST if total > 21 else total): chance
            for (cards, total), chance in sorted(found.items())
            if chance
        }


analysed = lru_cache(maxsize=4)(Analysis)


def analyse(shoe: Shoe, rules: Rules = USUAL_RULES) -> Analysis:
    """The first round from the shoe, with each hand played by its composition."""
    check_shoe(shoe)
    check_rules(rules)
    return analysed(shoe, rules)


def decide(shoe: Shoe, hand: Iterable[int], upcard: int, rules: Rules = USUAL_RULES) -> Decision:
    """`shoe` is as it was before the hand and the upcard were dealt."""
    check_shoe(shoe)
    check_rules(rules)
    cards = check_hand(hand, upcard, shoe, rules)
    return AgainstUpcard(shoe, upcard, rules).decision(cards)


class Variant(NamedTuple):
    """A game. One that is `part_of` another's shoe shares work with it."""

    shoe: Shoe
    rules: Rules
    part_of: Shoe | None = None


@lru_cache(maxsize=4096)
def _share_of_value(game: Variant, upcard: int) -> float | InputError:
    try:
        check_deal(game.shoe)
        if upcard not in game.shoe.values:
            return 0.0
        against = AgainstUpcard(game.shoe, upcard, game.rules, game.part_of)
        return game.shoe.share(upcard) * against.expected_value_alone()
    except InputError as error:
        return error.with_traceback(None)


def expected_values(games: Sequence[Variant], progress: Progress) -> list[float | InputError]:
    """Each one's, or why it cannot be played. A core takes one upcard through every game."""

    def against(upcard: int) -> list[float | InputError]:
        dealt = ((game.part_of or game.shoe, game.rules) for game in games)
        with sharing_work(
            dealer_for(shoe, upcard, rules) for shoe, rules in dealt if upcard in shoe.values
        ):
            return [_share_of_value(game, upcard) for game in games]

    by_upcard = on_every_core(against, VALUES, progress)
    return [
        next((each for each in shares if isinstance(each, InputError)), None) or math.fsum(shares)
        for shares in zip(*by_upcard, strict=True)
    ]


def effects_of_removal(
    shoe: Shoe, rules: Rules = USUAL_RULES, *, progress: Progress = unwatched
) -> dict[int, float]:
    """What the player gains when one card of each value leaves the shoe."""
    check_shoe(shoe)
    check_rules(rules)
    check_progress(progress)
    progress(0)
    whole, effects = analysed(shoe, rules).expected_value, {}
    games = [Variant(shoe.without(value), rules, shoe) for value in shoe.values]
    for value, smaller in zip(shoe.values, expected_values(games, progress), strict=True):
        if isinstance(smaller, InputError):
            raise InputError(str(smaller), smaller.field)
        effects[value] = smaller - whole
    return effects
