"""The best defence on one layout, against a declarer who may do anything."""

from collections.abc import Mapping
from functools import reduce
from random import Random

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import DEFENDERS, SHOWS_OUT, Path
from cardodds_gui.odds.bridge.suit.plan.declarer import unplanned_card
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues
from cardodds_gui.odds.bridge.suit.play.replay import Replay, winner
from cardodds_gui.odds.cards import EAST, NINE, WEST, Cards, next_seat
from cardodds_gui.odds.counting import Progress

Hands = Mapping[int, tuple[int, ...]]
"""Each defender's cards, as the lowest of their equals."""


def _after(play: Play, path: Path) -> Play:
    return reduce(lambda so_far, move: so_far.after(*move), path, play)


def _tricks_won(trick: Path) -> int:
    """One if the round is over and declarer has won it."""
    return 1 if len(trick) == 4 and winner(dict(trick)) not in DEFENDERS else 0


def _without(hands: Hands, seat: int, card: int) -> Hands:
    left = list(hands[seat])
    if card != SHOWS_OUT:
        left.remove(card)
    return {**hands, seat: tuple(left)}


def _held_to(play: Play, trick: Path, hands: Hands) -> int:
    """The fewest tricks that the defenders can allow the line, counting this round."""
    if len(trick) == 4:
        return _tricks_won(trick) + _held_to(play, (), hands)
    if len(trick) % 2:
        seat = next_seat(trick[-1][0])
        return min(
            _held_to(play.after(seat, card), (*trick, (seat, card)), _without(hands, seat, card))
            for card in set(hands[seat]) or {SHOWS_OUT}
        )
    if not play.moves():
        return 0
    move = unplanned_card(play, marked=False)
    return _held_to(play.after(*move), (*trick, move), hands)


def best_defence(
    replay: Replay, west: Cards, card_values: CardValues, seed: str, progress: Progress
) -> int:
    """The card that does most harm to the best line from here, and then to any line at all.

    Otherwise a defender wins cheaply or plays low, and picks among equal honours at random.
    """
    combination, seat = replay.combination, replay.to_play
    assert seat is not None
    cards: dict[int, Cards] = {
        holder: tuple(card for card in replay.outstanding if (card in west) == (holder == WEST))
        for holder in (WEST, EAST)
    }
    if not cards[seat]:
        return SHOWS_OUT
    hands = {
        holder: tuple(replay.as_seen((holder, c))[1] for c in cards[holder]) for holder in cards
    }
    shares = tuple(len({*group} & {*west}) for group in combination.groups)
    only_this = [1 if layout.shares == shares else 0 for layout in combination.layouts]
    line, solver = card_values.line(replay.path, progress), card_values.solver
    following = _after(solver.play(line.tricks, line.path), replay.path)
    peeking = _after(solver.play(line.tricks, (), only_this), replay.path)

    def harm(card: int) -> tuple[int, int, int, int]:
        trick = *replay.path[-len(replay.trick) :], (seat, card)
        return (
            _held_to(following.after(seat, card), trick, _without(hands, seat, card)),
            _tricks_won(trick) + peeking.after(seat, card).prospects(),
            _tricks_won(trick),
            card,
        )

    chosen = min(set(hands[seat]), key=harm)
    equals = [card for card, seen in zip(cards[seat], hands[seat], strict=True) if seen == chosen]
    if chosen < NINE:
        return equals[-1]
    return equals[int(Random(f"{seed} {len(replay.path)}").random() * len(equals))]
