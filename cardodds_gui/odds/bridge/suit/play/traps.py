"""The plays that come naturally on the first two rounds, and what each one costs.

Problems are drawn by these, so any change here deals other problems for a stored theme and number.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, reaching
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import NINE, TEN, partner
from cardodds_gui.odds.counting import Progress

ROUNDS_SEARCHED = 2
CHEAPEST_TRAP, DEAREST_TRAP = Fraction(1, 100), Fraction(15, 100)  # what a tempting play costs


@dataclass(frozen=True)
class NaturalPlay:
    """`card` is the higher of declarer's two, and `beaten_by` missing cards outrank it."""

    card: int
    beaten_by: int
    cost: Fraction
    after: Replay


def _follow_low(replay: Replay) -> None:
    if not replay.declarer_to_play:
        replay.play_sign(SIGNS[min(card for _, card in replay.options() if card != SHOWS_OUT)])


def _natural_rounds(replay: Replay) -> Iterator[tuple[int, Replay]]:
    """Cashing, finessing or running an honour, with second hand playing low."""
    highest_missing = max(replay.outstanding, default=SHOWS_OUT)
    for seat in dict.fromkeys(seat for seat, _ in replay.options()):
        hand, other = replay.hand(seat), replay.hand(partner(seat))
        rounds: list[tuple[int, int]] = [
            (hand[-1], third) for third in other if third >= NINE and third > hand[-1]
        ]
        for card in hand:
            if card > highest_missing or (card >= TEN and other and other[0] > card):
                rounds.append((card, other[-1] if other else SHOWS_OUT))
        for led, third in rounds:
            after = Replay(replay.solver, [*replay.chosen, SIGNS[led]])
            _follow_low(after)
            if len(after.trick) == 2:
                after.play_sign(SIGNS[third])
            yield max(led, third), after


def natural_plays(solver: Solver, tricks: int, progress: Progress) -> Iterator[list[NaturalPlay]]:
    """Round by round, after a right play and low cards. It ends where none of them is right."""
    card_values, replay = CardValues(solver, reaching(solver, tricks)), Replay(solver)
    best = solver.chance(tricks)
    for _ in range(ROUNDS_SEARCHED):
        plays = [
            NaturalPlay(
                card,
                sum(rank > card for rank in replay.outstanding),
                best - card_values.value(after.path, progress),
                after,
            )
            for card, after in _natural_rounds(replay)
        ]
        if all(play.cost for play in plays):
            return
        yield plays
        replay = next(play.after for play in plays if not play.cost)
        _follow_low(replay)
        if replay.trick:
            return
