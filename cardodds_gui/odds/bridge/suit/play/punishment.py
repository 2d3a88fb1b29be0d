"""A layout on which a declarer's wrong choices fail, and the best line succeeds."""

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.moves import after_moves
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues
from cardodds_gui.odds.bridge.suit.play.replay import Replay
from cardodds_gui.odds.cards import Cards, cards_of
from cardodds_gui.odds.counting import Progress


def _is_lost(position: Replay, place: int, tricks: int) -> bool:
    """Whether the goal is out of reach on that layout, even for a declarer who sees it."""
    only_this = position.combination.only(place)
    play = position.solver.play(tuple(tricks * each for each in only_this), (), only_this)
    return not after_moves(play, position.path).can_keep_promise()


def punishing_layout(
    replay: Replay,
    card_values: CardValues,
    tricks: int,
    best: Line,
    shown: Line,
    progress: Progress,
) -> Cards:
    """West's cards, after a play that cost something. `shown` is the line given as that play's.

    Where it can be, it is the likeliest layout on which the same cards fall and leave no way home.
    """
    combination = replay.combination
    positions = [replay.before(choice) for choice in range(len(replay.chosen) + 1)]

    def furthest(place: int) -> Replay:
        return next(each for each in reversed(positions) if place in each.possible)

    def plainness(place: int) -> tuple[bool, bool, int]:
        is_lost = _is_lost(furthest(place), place, tricks)
        return shown.tricks[place] < tricks, is_lost, combination.weights[place]

    as_played = card_values.line(replay.path, progress)
    place = max(card_values.better_on(best.tricks, as_played.tricks), key=plainness)
    placed, shares = furthest(place).placed, combination.layouts[place].shares
    return cards_of(
        rank
        for group, share in zip(combination.groups, shares, strict=True)
        for rank in placed.west_cards(group, share)
    )
