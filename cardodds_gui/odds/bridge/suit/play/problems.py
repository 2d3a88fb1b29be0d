"""Practice problems, drawn by theme from holdings that have a tempting wrong play.

A study stores only a theme and a number, so these must deal the same problem in every release.
`Random.random` is the one method whose sequence Python promises to keep.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import TypeVar

from cardodds_gui.odds.bridge.suit.combination import Combination, read_combination
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, reaching
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import (
    ACE,
    EIGHT,
    JACK,
    KING,
    NINE,
    NORTH,
    QUEEN,
    SOUTH,
    TEN,
    Cards,
    cards_of,
    partner,
)
from cardodds_gui.odds.counting import Progress

THEMES = {
    "king": "Missing the king",
    "queen": "Missing the queen",
    "two_honours": "Two honours missing",
    "safety": "Safety plays",
    "any": "A mixture",
}
_TWO_HONOURS = ((KING, QUEEN), (KING, JACK), (QUEEN, JACK), (ACE, QUEEN), (ACE, JACK), (KING, JACK))
_MISSING: dict[str, Sequence[Cards]] = {
    "king": [(KING,)],
    "queen": [(QUEEN,)],
    "two_honours": _TWO_HONOURS,
    "safety": [(KING,), (QUEEN,), (QUEEN,), (JACK,), *_TWO_HONOURS],
}
_LEAST_CHANCE = Fraction(1, 4)
_TEMPTING_COSTS = Fraction(1, 100), Fraction(15, 100)
_ROUNDS_SEARCHED = 2
Item = TypeVar("Item")


@dataclass(frozen=True)
class Problem:
    holding: str
    tricks: int


_MOST_KEPT = 500
_drawn: dict[tuple[str, int], Problem] = {}


def _one_of(items: Sequence[Item], dice: Random) -> Item:
    return items[int(dice.random() * len(items))]


def _holding(theme: str, dice: Random) -> str:
    missing = _one_of(_MISSING[theme], dice)
    honours = [rank for rank in (ACE, KING, QUEEN, JACK) if rank not in missing]
    honours += [rank for rank in (TEN, NINE, EIGHT) if dice.random() < 0.45]
    length = _one_of((7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10), dice)
    places = sorted(range(length), key=lambda _: dice.random())
    north_length = _one_of([n for n in range(3, 7) if 2 <= length - n <= 6], dice)
    hands = {NORTH: "", SOUTH: ""}
    for number, place in enumerate(places):
        seat = NORTH if place < north_length else SOUTH
        hands[seat] += honours[number].letter if number < len(honours) else "x"
    return " opposite ".join(hands.values())


def _natural_rounds(replay: Replay) -> Iterator[Replay]:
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
            yield after


def _follow_low(replay: Replay) -> None:
    if not replay.declarer_to_play:
        replay.play_sign(SIGNS[min(card for _, card in replay.options() if card != SHOWS_OUT)])


def _has_a_trap(solver: Solver, tricks: int, progress: Progress) -> bool:
    card_values, replay = CardValues(solver, reaching(solver, tricks)), Replay(solver)
    best, (least, most) = solver.chance(tricks), _TEMPTING_COSTS
    for _ in range(_ROUNDS_SEARCHED):
        costs = {
            each: best - card_values.value(each.path, progress) for each in _natural_rounds(replay)
        }
        if all(costs.values()):
            return False  # the right play is not one that a book would set
        if any(least <= cost <= most for cost in costs.values()):
            return True
        replay = next(each for each, cost in costs.items() if not cost)
        _follow_low(replay)
        if replay.trick:
            break
    return False


def draw_problem(theme: str, number: int, progress: Progress) -> Problem:
    """Each card played asks for its problem again, so the latest are kept."""
    if (theme, number) not in _drawn:
        if len(_drawn) >= _MOST_KEPT:
            _drawn.clear()
        _drawn[theme, number] = _draw(theme, number, progress)
    return _drawn[theme, number]


def _draw(theme: str, number: int, progress: Progress) -> Problem:
    dice = Random(f"{theme} {number}")
    if theme == "any":
        theme = _one_of(list(THEMES)[:-1], dice)
    while True:
        progress(0)
        holding = _holding(theme, dice)
        solver = Solver(read_combination(holding))
        targets = [t for t in solver.combination.targets if solver.chance(t) >= _LEAST_CHANCE]
        tricks = max(targets, default=0)
        if theme == "safety" and tricks > 1:
            greedy, tricks = solver.line(tricks), tricks - 1
            if solver.chance(tricks) - greedy.chances[tricks] < _TEMPTING_COSTS[0]:
                continue
        if tricks > 1 and _has_a_trap(solver, tricks, progress):
            return Problem(holding, tricks)


def deal_west(combination: Combination, seed: str) -> Cards:
    """West's cards, with each layout as likely as at the table."""
    dice = Random(f"layout {seed}")
    point = dice.random() * sum(combination.weights)
    place = next(at for at, reach in enumerate(accumulate(combination.weights)) if point < reach)
    return cards_of(
        rank
        for group, share in zip(combination.groups, combination.layouts[place].shares, strict=True)
        for rank in sorted(group, key=lambda _: dice.random())[:share]
    )
