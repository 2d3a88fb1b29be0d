"""What declarer can see happen, and the fewest such things that pick out some cases.

A set of cases is an int with one bit for each, since a plan tries a great many conditions.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.cards import EIGHT, NINE, SEVEN

NOT_YET = -9
"""In a Round, for the cards that are still to be played."""

ANY_CARD = frozenset(range(SHOWS_OUT, 13))

History = Sequence[Round]


class Topic(NamedTuple):
    """A `round`, from 0, and who or what is watched on it.

    `plays` watches the `subject` seat, or both defenders if that is None, and `has played` does so
    on every round up to this one. The others watch the `subject` card, which is declarer's.
    """

    kind: Literal["holds", "loses", "plays", "has played"]
    round: int
    subject: int | None


class Sighting(NamedTuple):
    """One of the defenders' `cards` was played, or for `loses`, took the trick."""

    topic: Topic
    cards: frozenset[int]

    def is_true(self, history: History) -> bool:
        seen = _seen(history[: self.topic.round + 1])
        return any(topic == self.topic and card in self.cards for topic, card in seen)


Condition = tuple[Sighting, ...]


def is_met(condition: Condition, history: History) -> bool:
    return all(sighting.is_true(history) for sighting in condition)


def _seen(history: History) -> Iterator[tuple[Topic, int]]:
    """All that can be said of a history, with what a player would sooner say first."""
    last = len(history) - 1
    for number in range(last, -1, -1):
        leader, led, second, third, fourth = history[number]
        ours = max(led, third)
        if fourth != NOT_YET and ours > second:
            yield Topic("holds" if ours > fourth else "loses", number, ours), fourth
        for seat, card in ((leader + 3) % 4, fourth), ((leader + 1) % 4, second):
            if card != NOT_YET:
                yield Topic("plays", number, seat), card
                if card >= NINE:
                    yield Topic("plays", number, None), card
    if last > 0 and history[last].fourth != NOT_YET:
        for leader, _, second, _, fourth in history:
            for seat, card in ((leader + 3) % 4, fourth), ((leader + 1) % 4, second):
                if card != SHOWS_OUT:
                    yield Topic("has played", last, seat), card
                if card >= NINE:
                    yield Topic("has played", last, None), card


def _alike(card: int, other: int) -> bool:
    """Nobody speaks of "the king, six or five"."""
    return SHOWS_OUT not in (card, other) and not min(card, other) < EIGHT < NINE < max(card, other)


def members(cases: int) -> Iterator[int]:
    while cases:
        lowest = cases & -cases
        yield lowest.bit_length() - 1
        cases ^= lowest


class Cases:
    """Histories of the same length, which conditions are to tell apart.

    Each comes with the defenders' cards that it leaves.
    """

    def __init__(self, histories: Sequence[tuple[History, Sequence[int]]]) -> None:
        self._histories = histories
        self._by_card: dict[Topic, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for place, (history, _) in enumerate(histories):
            for topic, card in _seen(history):
                self._by_card[topic][card] |= 1 << place

    def meeting(self, condition: Condition) -> int:
        cases = (1 << len(self._histories)) - 1
        for topic, cards in condition:
            by_card, either = self._by_card[topic], 0
            for card in cards:
                either |= by_card.get(card, 0)
            cases &= either
        return cases

    def _true_of(self, place: int) -> list[Sighting]:
        history, outstanding = self._histories[place]
        found: list[Sighting] = []
        stale: list[Sighting] = []
        for topic, card in _seen(history):
            if topic.kind in ("holds", "loses"):
                since = (max(each.second, each.fourth) for each in history[topic.round :])
                # Nobody says that a winner holds, or that a small card loses.
                if not SEVEN <= (topic.subject or 0) < max(*since, *outstanding, SHOWS_OUT):
                    continue
                # A defender's high card is the news, and not what became of declarer's.
                has_dropped = topic.kind == "holds" and card >= NINE
                is_stale = has_dropped or history[topic.round].second >= NINE
                (stale if is_stale else found).append(Sighting(topic, ANY_CARD))
            if topic.kind != "holds":
                found.append(Sighting(topic, frozenset([card])))
        # "West plays a small card" is the last thing that a player would remark on.
        return sorted(dict.fromkeys(found + stale), key=lambda each: 0 <= max(each.cards) < NINE)

    def condition(self, seed: int, wanted: int, barred: int, given: Condition = ()) -> Condition:
        """True of the `seed` case and of none that is `barred`, and of many that are `wanted`.

        It starts with what is `given`. One more sighting is worth it only if it brings in more,
        and nothing is plainer than that a card holds or loses.
        """
        true = [each for each in self._true_of(seed) if each not in given]
        cases = {each: self.meeting((each,)) for each in true}
        best: tuple[int, Condition] = 0, ()
        allowed = self.meeting(given)
        for size in range(0 if given else 1, 3):
            for more in combinations(true, size):
                met = allowed
                for each in more:
                    met &= cases[each]
                if not met & barred:
                    wide = self._widened((*given, *more), wanted, barred)
                    covered = self.meeting(wide) & wanted
                    is_a_result = wide == tuple(true[:1]) and wide[0].cards == ANY_CARD
                    if covered == wanted or is_a_result:
                        return wide
                    if covered.bit_count() > best[0]:
                        best = covered.bit_count(), wide
        if best[0]:
            return best[1]
        # Every card played would single the seed out, so this ends.
        needed = list(given)
        while left := self.meeting(tuple(needed)) & barred:
            needed.append(min(true, key=lambda each: (cases[each] & left).bit_count()))
        for each in needed[len(given) :]:
            if not self.meeting(tuple(other for other in needed if other != each)) & barred:
                needed.remove(each)
        return self._widened(tuple(needed), wanted, barred)

    def _widened(self, condition: Condition, wanted: int, barred: int) -> Condition:
        """With every other card that brings in a wanted case, and no barred one."""
        wide = list(condition)
        for at, (topic, cards) in enumerate(condition):
            rest = self.meeting((*wide[:at], *wide[at + 1 :]))
            new = wanted & ~self.meeting(tuple(wide))
            more = [
                card
                for card, cases in self._by_card[topic].items()
                if cases & rest & new and not cases & rest & barred and _alike(card, max(cards))
            ]
            wide[at] = Sighting(topic, cards.union(more))
        return tuple(wide)
