"""Lists every undominated line of a small holding, by trying every card.

It shares no code with the search. Entries are unlimited. A layout is the cards that West and East
hold, each as the lowest of its equals.
"""

from collections import Counter
from functools import cache

from tests.odds.suit.referee import deals_by_west_hand, ranks


def undominated(results):
    kept = []
    for result in sorted(set(results), key=sum, reverse=True):
        if not any(all(a >= b for a, b in zip(other, result, strict=True)) for other in kept):
            kept.append(result)
    return kept


class EveryLine:
    def __init__(self, north, south):
        self._hands = ranks(north), ranks(south)
        missing = set(range(13)) - self._hands[0] - self._hands[1]

        def seen(cards):
            return tuple(sorted(lowest_equal(card) for card in cards))

        def lowest_equal(card):
            return lowest_equal(card - 1) if card - 1 in missing else card

        self.deals = Counter()
        for west, deals in deals_by_west_hand({"north": north, "south": south}).items():
            self.deals[seen(west), seen(missing - west)] += deals
        self._results = cache(self._results)

    def results(self, path=()):
        """Each has the tricks on each layout of `deals`. Declarer follows the `path`."""
        return self._results(self._hands, tuple(self.deals), (), tuple(path))

    def _results(self, hands, layouts, trick, path):
        if len(trick) == 4:
            won = max(trick, key=lambda move: move[1])[0] % 2 == 0
            return [
                tuple(won + n for n in each) for each in self._results(hands, layouts, (), path)
            ]
        if len(trick) % 2:
            return self._defended(hands, layouts, trick, path)
        seats = [(trick[0][0] + 2) % 4] if trick else [seat for seat in (0, 2) if hands[seat // 2]]
        moves = path[:1] or [(seat, card) for seat in seats for card in hands[seat // 2] or [-1]]
        found = [
            result
            for move in moves
            for result in self._results(
                tuple(hand - {move[1]} for hand in hands), layouts, (*trick, move), path[1:]
            )
        ]
        return undominated(found) if found else [(0,) * len(layouts)]

    def _defended(self, hands, layouts, trick, path):
        seat = (trick[-1][0] + 1) % 4
        side = int(seat == 1)
        found = [(99,) * len(layouts)]
        for card in {card for layout in layouts for card in layout[side] or [-1]}:
            after = {}
            for place, layout in enumerate(layouts):
                if card in (layout[side] or [-1]):
                    left = list(layout[side])
                    left = (
                        tuple(left[: left.index(card)] + left[left.index(card) + 1 :])
                        if left
                        else ()
                    )
                    after[place] = (layout[0], left) if side else (left, layout[1])
            rest = path[1:] if path[:1] == ((seat, card),) else ()
            replies = self._results(hands, tuple(after.values()), (*trick, (seat, card)), rest)
            limits = [dict(zip(after, reply, strict=True)) for reply in replies]
            found = undominated(
                tuple(min(made, limit.get(place, 99)) for place, made in enumerate(result))
                for result in found
                for limit in limits
            )
        return found

    def total(self, values):
        return sum(deals * value for deals, value in zip(self.deals.values(), values, strict=True))

    def in_our_order(self, line, combination):
        """A Line's tricks, as one of these results."""
        by_west = {}
        for layout, made in zip(combination.layouts, line.tricks, strict=True):
            pairs = zip(combination.groups, layout.shares, strict=True)
            by_west[tuple(group[-1] for group, share in pairs for _ in range(share))] = made
        return tuple(by_west[west] for west, _ in self.deals)
