"""A defender's cards in mid-play, each as the lowest of its equals."""

from collections import Counter
from collections.abc import Sequence

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.moves import Path
from cardodds_gui.odds.cards import WEST


def cards_left(combination: Combination, path: Path, seat: int, layout: int) -> tuple[int, ...]:
    """Highest first."""
    pairs = zip(combination.groups, combination.layouts[layout].shares, strict=True)
    cards: Counter[int] = Counter(
        {group[-1]: share if seat == WEST else len(group) - share for group, share in pairs}
    )
    cards -= Counter(card for player, card in path if player == seat)
    return tuple(sorted(cards.elements(), reverse=True))


def obvious_card(hand: Sequence[int], path: Path) -> int:
    """The lowest, or fourth hand's cheapest winner of a round that declarer is winning."""
    if len(path) % 4 == 1:
        return min(hand)
    led, second, third = (card for _, card in path[-3:])
    return min([card for card in hand if card > max(led, third) > second] or hand)


def play_along(play: Play, path: Path) -> Play | None:
    """None if one of the cards cannot be played."""
    for move in path:
        if move not in play.moves():
            return None
        play = play.after(*move)
    return play
