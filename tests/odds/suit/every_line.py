"""Lists every undominated line of a small holding, by trying every card.

It shares no code with the search. A layout is the cards that West and East hold, each as the lowest
of its equals. Seats and ranks are numbered as the referee's are.
"""

from collections import Counter, defaultdict
from functools import cache

from tests.odds.suit.referee import deals_by_west_hand, entries_after, ranks


def undominated(results):
    kept = []
    for result in sorted(set(results), key=sum, reverse=True):
        if not any(all(a >= b for a, b in zip(other, result, strict=True)) for other in kept):
            kept.append(result)
    return kept


def winner(trick):
    return max(trick, key=lambda move: move[1])[0]


def expert_cards(hand, trick):
    return set(hand) or {-1}


def natural_cards(hand, trick):
    """Second hand plays low or beats the lead. Fourth wins cheaply from declarer, or plays low."""
    if not hand:
        return {-1}
    higher = {card for card in hand if card > max(played for _, played in trick)}
    if len(trick) == 1:
        return {min(hand)} | higher
    return {min(higher)} if higher and winner(trick) % 2 == 0 else {min(hand)}


def without(hand, card):
    return hand[: hand.index(card)] + hand[hand.index(card) + 1 :] if hand else ()


class EveryLine:
    def __init__(self, north, south, defence="expert", entries=(None, None), on_lead="S"):
        self._hands = ranks(north), ranks(south)
        self._cards = {"expert": expert_cards, "natural": natural_cards}[defence]
        self._access = "NESW".index(on_lead), entries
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
        return self._results(self._hands, tuple(self.deals), self._access, (), tuple(path))

    def _results(self, hands, layouts, access, trick, path):
        """`access` is the hand that leads for nothing, and the entries left."""
        on_lead, entries = access
        if len(trick) == 4:
            won = winner(trick) % 2 == 0
            access = winner(trick) if won and entries != (None, None) else None, entries
            later = self._results(hands, layouts, access, (), path)
            return [tuple(won + n for n in each) for each in later]
        if len(trick) % 2:
            return self._defended(hands, layouts, access, trick, path)
        if trick:
            seats = {(trick[0][0] + 2) % 4: entries}
        else:
            seats = {s: entries_after(entries, s, on_lead) for s in (0, 2) if hands[s // 2]}
        moves = [(s, card) for s in seats if seats[s] for card in hands[s // 2] or [-1]]
        found = [
            result
            for seat, card in path[:1] or moves
            for result in self._results(
                tuple(hand - {card} for hand in hands),
                layouts,
                (None, seats[seat]),
                (*trick, (seat, card)),
                path[1:],
            )
        ]
        return undominated(found) if found else [(0,) * len(layouts)]

    def _defended(self, hands, layouts, access, trick, path):
        seat = (trick[-1][0] + 1) % 4
        allowing = defaultdict(dict)
        for place, (west, east) in enumerate(layouts):
            for card in self._cards(east if seat == 1 else west, trick):
                left = (west, without(east, card)) if seat == 1 else (without(west, card), east)
                allowing[card][place] = left
        found = [(99,) * len(layouts)]
        for card, after in allowing.items():
            rest = path[1:] if path[:1] == ((seat, card),) else ()
            played = (*trick, (seat, card))
            replies = self._results(hands, tuple(after.values()), access, played, rest)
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
