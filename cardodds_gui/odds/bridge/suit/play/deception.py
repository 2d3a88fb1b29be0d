"""Finds the duck or falsecard with which experts defeat the best line against natural defenders.

That line's result cannot be had against experts. Follow it until a card comes after which it could
be, if only natural defenders had played that card, but cannot, since experts play it from other
holdings too. There is always such a card, because the result can be had once the play is over.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT, Goal, Move, Path
from cardodds_gui.odds.bridge.suit.plan.declarer import Declarer
from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.bridge.suit.play.defenders_cards import cards_left, obvious_card, play_along
from cardodds_gui.odds.bridge.suit.play.rivals import counting
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import next_seat, partner
from cardodds_gui.odds.counting import Progress

_MOST_FOUND = 12  # the likeliest come first


@dataclass(frozen=True)
class Deception:
    """After the `path`, on one `layout`, a defender plays a `card` instead of the `natural` one.

    `left` is that defender's cards then, highest first. Each is given as the lowest of its equals.
    """

    path: Path
    layout: int
    left: tuple[int, ...]
    card: int
    natural: int

    @property
    def seat(self) -> int:
        return next_seat(self.path[-1][0])

    @property
    def round(self) -> int:
        """From 0."""
        return len(self.path) // 4

    @property
    def kind(self) -> Literal["hold-up", "dear win", "falsecard"]:
        high = max(card for _, card in self.path[4 * self.round :])
        if len(self.path) % 4 == 1 or self.natural < high or not _is_ours(self.path):
            return "falsecard"
        return "hold-up" if self.card < high else "dear win"


def _is_ours(path: Path) -> bool:
    """Whether declarer is winning the round, with fourth hand to play."""
    (_, led), (_, second), (_, third) = path[-3:]
    return max(led, third) > second


class _Hunt:
    def __init__(self, natural: Solver, expert: Solver, goal: Goal, progress: Progress) -> None:
        self.line, self._expert, self._progress = natural.line(goal, progress), expert, progress
        self.promise = counting(self.line.tricks, goal)
        self._combination = natural.combination

    def _survives(self, path: Path, layouts: set[int]) -> bool:
        """Whether the result can be had on these layouts, against experts from here on."""
        self._progress(1)
        promise = tuple([made if at in layouts else 0 for at, made in enumerate(self.promise)])
        play = play_along(self._expert.play(promise, ()), path)
        assert play
        return play.can_keep_promise()

    def _given_up(self, path: Path, usual: set[int], odd: set[int]) -> Iterator[int]:
        """Those of the `odd` layouts that are lost, once the likelier ones are provided for."""
        kept, weights = set(usual), self._combination.weights
        for layout in sorted(odd, key=lambda at: (-weights[at], at)):
            if self._survives(path, kept | {layout}):
                kept.add(layout)
            else:
                yield layout

    def from_lead(self, path: Path, play: Play, declarer: Declarer) -> Iterator[Deception]:
        if lead := declarer.lead():
            yield from self._defended((*path, lead), play.after(*lead), declarer)

    def _defended(self, path: Path, play: Play, declarer: Declarer) -> Iterator[Deception]:
        seat, weights = next_seat(path[-1][0]), self._combination.weights
        hands = {at: cards_left(self._combination, path, seat, at) for at in play.layouts()}
        honest = {card: {*play.after(seat, card).layouts()} for _, card in play.moves()}
        deeper = []
        for card in sorted({card for hand in hands.values() for card in hand or (SHOWS_OUT,)}):
            then, usual = (*path, (seat, card)), honest.get(card, set())
            odd = {at for at, hand in hands.items() if card in hand and self.promise[at]} - usual
            if self._survives(then, usual | odd):
                continue
            if not self._survives(then, usual):
                deeper.append(card)
                continue
            for layout in self._given_up(then, usual, odd):
                natural = obvious_card(hands[layout], path)
                yield Deception(path, layout, hands[layout], card, natural)
        for card in sorted(deeper, key=lambda card: -sum(weights[at] for at in honest[card])):
            yield from self._followed(path, (seat, card), play.after(seat, card), declarer)

    def _followed(
        self, path: Path, move: Move, play: Play, declarer: Declarer
    ) -> Iterator[Deception]:
        path = *path, move
        if len(path) % 4:
            third = partner(path[-2][0]), declarer.third_card(*path[-2], move[1])
            return self._defended((*path, third), play.after(*third), declarer)
        played = Round(path[-4][0], *(card for _, card in path[-4:]))
        return self.from_lead(path, play, declarer.after(played))


def main_deception(natural: Solver, expert: Solver, goal: Goal, progress: Progress) -> Deception:
    """The card that does harm most often, on its likeliest layout. The figures must differ."""
    hunt, weights = _Hunt(natural, expert, goal, progress), natural.combination.weights
    alike: dict[tuple[Path, int], list[Deception]] = {}
    for found in hunt.from_lead((), natural.play(hunt.promise, ()), hunt.line.declarer()):
        if (found.path, found.card) not in alike and len(alike) == _MOST_FOUND:
            break
        alike.setdefault((found.path, found.card), []).append(found)
    worst = max(alike.values(), key=lambda group: sum(weights[each.layout] for each in group))
    return max(worst, key=lambda each: (weights[each.layout], each.layout))
