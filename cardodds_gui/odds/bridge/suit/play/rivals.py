"""The plays that a club player might try instead of a line's, and the best plan that makes each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Literal

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT, Goal, Move, Path, Tricks
from cardodds_gui.odds.bridge.suit.plan.declarer import Declarer
from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.bridge.suit.play.replay import Replay
from cardodds_gui.odds.cards import EIGHT, NINE, TEN, Cards, partner

if TYPE_CHECKING:
    from cardodds_gui.odds.bridge.suit.line import Line
    from cardodds_gui.odds.bridge.suit.solver import Solver

Kind = Literal["cash", "toward", "run", "lead", "duck"]
_MOST_WAYS = 24  # for the small cards to have fallen, beyond which later rounds are left alone


@dataclass(frozen=True)
class Attempt:
    """A lead, second hand's lowest card and third hand's, from a `position` on a main line.

    The `paths` make the same play whichever small cards have appeared.
    """

    position: Replay
    moves: tuple[Move, Move, Move]
    kind: Kind
    paths: tuple[Path, ...]

    @property
    def card(self) -> int:
        """The higher of declarer's two."""
        return max(self.moves[0][1], self.moves[2][1])


@dataclass(frozen=True)
class _Way:
    path: Path
    play: Play
    declarer: Declarer


def counting(tricks: Tricks, goal: Goal) -> Tricks:
    """Without the tricks that do nothing for the goal."""
    return tuple([goal if made >= goal else 0 for made in tricks]) if goal else tricks


def can_follow(solver: "Solver", promise: Tricks, paths: Sequence[Path]) -> bool:
    """The paths part only at the defenders' cards, so a plan for each makes a plan for all."""
    return all(solver.play(promise, path).can_keep_promise() for path in paths)


def best_following(
    solver: "Solver", goal: Goal, paths: Sequence[Path], poll: Callable[[], None]
) -> Tricks:
    """The best result for the first path, cut down to suit the rest, and then filled out again.

    No plan that follows them all does better on one layout without doing worse on another.
    """
    combination = solver.combination
    scores = counting((0, *combination.targets), goal)
    promise = (combination.targets[-1],) * len(combination.layouts)
    searches = 0
    for path in paths:
        if not searches or not can_follow(solver, promise, [path]):
            worth = [[min(score, most) for score in scores] for most in promise]
            found = counting(solver.best_promise(worth, path, poll), goal)
            promise, searches = tuple(map(min, promise, found)), searches + 1
    if searches > 1:
        for place in sorted(combination.possible, key=lambda at: -combination.weights[at]):
            for more in sorted({score for score in scores if score > promise[place]}):
                poll()
                bolder = (*promise[:place], more, *promise[place + 1 :])
                if not can_follow(solver, bolder, paths[::-1]):
                    break
                promise = bolder
    return promise


class MainLine:
    """A line between rounds, where second hand has always played low."""

    def __init__(self, position: Replay, ways: Sequence[_Way]) -> None:
        self.position, self._ways = position, ways
        self._groups: dict[int, Cards] = {group[-1]: group for group in position.combination.groups}

    @classmethod
    def of(cls, line: "Line", goal: Goal) -> "MainLine":
        play = line.solver.play(counting(line.tricks, goal), ())
        return cls(Replay(line.solver, None), [_Way((), play, line.declarer())])

    @property
    def is_settled(self) -> bool:
        """Whether the goal is reached or lost, or needs only routine play."""
        play = self._ways[0].play
        return not play.most_owed() or play.is_plain()

    @property
    def is_cashing_out(self) -> bool:
        """Whether every round has been won, and the next is begun with another winner."""
        own, position = self.own(), self.position
        return bool(own and own.kind == "cash") and position.tricks_won == len(position.rounds)

    def _is_small(self, card: int) -> bool:
        return card != SHOWS_OUT and (card < NINE or self._groups[card][0] < TEN)

    def _low_cards(self, play: Play, under: int) -> list[Move]:
        """A defender's lowest card, and any other small ones that are `under` this."""
        lowest, *others = (
            sorted(move for move in play.moves() if move[1] != SHOWS_OUT) or play.moves()
        )
        return [lowest, *(move for move in others if move[1] < under and self._is_small(move[1]))]

    def _seconds(self, led: Play, lead: Move, card: int, kind: Kind) -> list[Move]:
        """Second hand's cards that make no difference. A winner is cashed whatever appears."""
        low = self._low_cards(led, max(lead[1], card))
        if kind != "cash" or lead[1] > card:
            return low
        return low + [move for move in led.moves() if move not in low and move[1] != SHOWS_OUT]

    def _attempt(self, lead: Move, card: int, kind: Kind) -> Attempt:
        third = partner(lead[0]), card
        rounds = [
            (way, (lead, second, third))
            for way in self._ways
            for second in self._seconds(way.play.after(*lead), lead, card, kind)
        ]
        paths = tuple((*way.path, *moves) for way, moves in rounds)
        return Attempt(self.position, rounds[0][1], kind, paths)

    def _kind(self, lead: Move, card: int) -> Kind:
        high, outstanding = max(lead[1], card), self.position.outstanding
        if all(high > rank for rank in outstanding):
            return "cash"
        opposite = self.position.hand(partner(lead[0]))
        if high < EIGHT and card == (opposite or (SHOWS_OUT,))[-1]:
            return "duck"
        if card > lead[1]:
            return "toward"
        is_run = opposite and any(opposite[0] > rank > high for rank in outstanding)
        return "run" if is_run else "lead"

    def own(self) -> Attempt | None:
        """What the line does here."""
        way = self._ways[0]
        if not (lead := way.declarer.lead()):
            return None
        second = self._low_cards(way.play.after(*lead), SHOWS_OUT)[0]
        card = way.declarer.third_card(*lead, second[1])
        return self._attempt(lead, card, self._kind(lead, card))

    def _runs(self, hand: Cards) -> list[Cards]:
        above = self.position.outstanding
        return [(*run,) for _, run in groupby(hand, lambda card: sum(r > card for r in above))]

    def attempts(self) -> Iterator[Attempt]:
        """Cashing, leading or running an honour, leading toward one, and ducking."""
        ways = self._ways
        for seat in dict.fromkeys(seat for seat, _ in ways[0].play.moves()):
            hand, opposite = self.position.hand(seat), self.position.hand(partner(seat))
            low = opposite[-1] if opposite else SHOWS_OUT
            rounds = [(run[0], low) for run in self._runs(hand) if run[0] >= NINE]
            for run in self._runs(opposite):
                if run[0] >= EIGHT and run[0] > hand[-1]:
                    rounds.append((hand[-1], run[0]))
            if self._kind((seat, hand[-1]), low) == "duck":
                rounds.append((hand[-1], low))
            for led, card in dict.fromkeys(rounds):
                attempt = self._attempt((seat, led), card, self._kind((seat, led), card))
                crashes = min(led, card) >= TEN and led != hand[-1]
                is_beaten = attempt.moves[1][1] > max(led, card)  # even by second hand's lowest
                if not crashes and not is_beaten:
                    yield attempt

    def next(self) -> Iterator["MainLine"]:
        """Once both have followed low, fourth hand has won, or an honour has dropped at once."""
        if not (own := self.own()):
            return
        lead, lowest, third = own.moves
        high = max(lead[1], third[1])
        if lowest[1] == SHOWS_OUT or lowest[1] > high:
            return
        outstanding = self.position.outstanding
        cards = sorted(low for low, group in self._groups.items() if {*group} & {*outstanding})
        lows = [
            card for card in cards if card < high and (self._is_small(card) or card == cards[0])
        ]
        endings = [(lows, lows), (lows, [card for card in cards if card > high])]
        if own.kind == "cash" and not self.position.rounds:
            for honour in (card for card in cards if card not in lows):
                endings += ([honour], lows), (lows, [honour])
        for seconds, fourths in endings:
            ways = list(self._after(lead, seconds, third, fourths))
            ways = [way for way in ways if way.declarer.lead() == ways[0].declarer.lead()]
            if 0 < len(ways) <= _MOST_WAYS:
                yield MainLine(Replay(self.position.solver, None).after(*ways[0].path), ways)

    def _after(
        self, lead: Move, seconds: list[int], third: Move, fourths: list[int]
    ) -> Iterator[_Way]:
        for way in self._ways:
            led = way.play.after(*lead)
            for second in sorted(move for move in led.moves() if move[1] in seconds):
                if way.declarer.third_card(*lead, second[1]) != third[1]:
                    continue
                play = led.after(*second).after(*third)
                for fourth in sorted(move for move in play.moves() if move[1] in fourths):
                    played = Round(*lead, second[1], third[1], fourth[1])
                    path = *way.path, lead, second, third, fourth
                    yield _Way(path, play.after(*fourth), way.declarer.after(played))


def along(line: "Line", goal: Goal, rounds: int) -> Iterator[MainLine]:
    """The start, and then each later round that still needs thought."""
    points = [MainLine.of(line, goal)]
    for left in reversed(range(rounds)):
        yield from points
        if left:
            later = (point for each in points for point in each.next())
            points = [point for point in later if not point.is_settled or point.is_cashing_out]
