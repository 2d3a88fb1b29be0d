"""Plays by a line's English against every layout and defence. It imports nothing from CardOdds.

A trick is its leader and then its cards in order. Of touching missing cards, a defender always
plays the lowest that was dealt, and the words may not tell them apart.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tests.odds.suit.reader import Fact, read
from tests.odds.suit.referee import deals_by_west_hand, entries_after, ranks, start


class Table(NamedTuple):
    """What declarer sees between tricks. Cards run from high to low."""

    north: tuple
    south: tuple
    missing: tuple
    on_lead: int | None
    entries: tuple
    void: int | None = None

    def hand(self, seat):
        return self.south if seat else self.north

    def can_lead(self, seat):
        return bool(self.hand(seat)) and entries_after(self.entries, seat, self.on_lead) is not None

    def losers_over(self, card):
        return sum(other > card for other in self.missing)

    def after(self, trick):
        leader, *cards = trick
        missing = list(self.missing)
        for card in cards[1::2]:
            if card >= 0:
                missing.remove(card)
        winner = (leader + cards.index(max(cards))) % 4
        voids = [(leader + at) % 4 for at in (1, 3) if cards[at] < 0]
        return Table(
            tuple(card for card in self.north if card not in cards[::2]),
            tuple(card for card in self.south if card not in cards[::2]),
            tuple(missing),
            None if winner % 2 else winner,
            entries_after(self.entries, leader, self.on_lead),
            voids[0] if voids and self.void is None else self.void,
        )


def cheapest_over(hand, card):
    return min((each for each in hand if each > card), default=min(hand, default=-1))


def unasked_lead(table):
    """Through the defender with the cards if that is known and needed, or else from the top."""
    over = table.losers_over
    if table.void is not None and table.missing:
        seat = (table.void + 1) % 4
        hand, behind = table.hand(seat), table.hand(2 - seat)
        top = over(max(hand + behind, default=-1))
        is_solid = sum(over(card) == top for card in hand + behind) >= len(table.missing)
        if table.can_lead(seat) and behind and behind[0] > table.missing[-1] and not is_solid:
            return seat, hand[-1]
    seats = [seat for seat in (2, 0) if table.hand(seat)]
    if not any(map(table.can_lead, seats)):
        return None
    strong = min(seats, key=lambda seat: (over(table.hand(seat)[0]), len(table.hand(seat))))
    spare = zip(table.entries, (table.north, table.south), strict=True)
    is_short = any(left is not None and left < len(hand) for left, hand in spare)
    seat = table.on_lead if is_short and table.on_lead in seats else strong
    seat = seat if table.can_lead(seat) else 2 - seat
    return seat, table.hand(seat)[0 if seat == strong else -1]


def unasked_third(table, leader, led, second):
    hand = table.hand(2 - leader)
    if not hand or hand[0] < max(led, second):
        return min(hand, default=-1)
    if table.void == (leader + 3) % 4:
        return hand[-1] if led > second else cheapest_over(hand, second)
    between = [card for card in table.missing if led < card < hand[0]]
    return hand[0] if second > led or between else hand[-1]


def is_true(fact, tricks):
    """A fact about one of several rounds is about the latest, unless it is `at_any_time`."""
    rounds = fact.rounds
    if len(rounds) > 1 and not fact.at_any_time:
        rounds = [number for number in rounds if number == len(tricks) - 1]
    return any(number < len(tricks) and shows(fact, tricks[number]) for number in rounds)


def shows(fact, trick):
    leader, *cards = trick
    if fact.verb == "plays":
        seen = {(leader + at) % 4: card for at, card in enumerate(cards) if at % 2}
        return any(card in fact.cards and fact.who in (seat, None) for seat, card in seen.items())
    if len(cards) < 4 or not fact.who == max(cards[::2]) > cards[1]:
        return False
    return cards[3] in fact.cards and (cards[3] < fact.who) == (fact.verb == "holds")


def goes_on_from(facts, earlier):
    """Whether these repeat the earlier facts, perhaps more exactly, and add to them."""
    return facts != earlier and all(
        any(each.cards <= old.cards and each._replace(cards=old.cards) == old for each in facts)
        for old in earlier
    )


def last_round(facts, now):
    return max(
        now if now in fact.rounds and not fact.at_any_time else fact.rounds[-1] for fact in facts
    )


class Pupil:
    def __init__(self, summary, exceptions, row):
        self.row = row
        self.hands = [tuple(sorted(ranks(row[hand]), reverse=True)) for hand in ("north", "south")]
        self.missing = frozenset(range(13)) - {*self.hands[0], *self.hands[1]}
        self.steps, self.rules = read(summary, exceptions, self.missing)
        self.used = set()
        for fact in (fact for rule in self.rules for fact in rule.facts):
            equals = {
                card for card in self.missing if self.seen(card) in map(self.seen, fact.cards)
            }
            assert equals == fact.cards - {-1}, "the words tell equal cards apart"
        for method in ("unasked", "reply", "sequel"):
            setattr(self, method, cache(getattr(self, method)))

    def seen(self, card):
        return self.seen(card - 1) if card - 1 in self.missing else card

    def applying(self, tricks, following):
        """Of the exceptions that go on from the one being followed, the fullest come first."""
        rules = [
            rule
            for rule in self.rules
            if goes_on_from(rule.facts, following)
            and all(is_true(fact, tricks) for fact in rule.facts)
        ]
        return sorted(rules, key=lambda rule: -len(rule.facts))

    def reply(self, tricks, following):
        now = len(tricks) - 1
        for rule in self.applying(tricks, following):
            if rule.reply is not None and last_round(rule.facts - following, now) == now:
                self.used.add(rule)
                return rule.reply
        return None

    def sequel(self, tricks, following, steps, has_just_shown_out):
        now = len(tricks) - 1
        for rule in self.applying(tricks, following):
            due = rule.starts or last_round(rule.facts - following, now) + 1
            tells_of_it = any(
                fact.verb == "plays"
                and -1 in fact.cards
                and shows(fact._replace(cards={-1}), tricks[-1])
                for fact in rule.facts
            )
            if (
                rule.steps is not None
                and due == now + 1
                and (tells_of_it or not has_just_shown_out)
            ):
                self.used.add(rule)
                return rule.facts, rule.steps
        if steps[1:] and steps[1].only_if:
            meant = max(card for card in steps[0][:2] if isinstance(card, int))
            verb, cards = steps[1].only_if
            if not shows(Fact(verb, meant, cards, (now,), False), tricks[-1]):
                return following, ()
        return following, () if has_just_shown_out else steps[1:]

    def lead(self, step, table):
        """None if the step cannot be taken."""
        if isinstance(step.led, int):
            leaders = [seat for seat in (0, 2) if step.led in table.hand(seat)]
        elif isinstance(step.third, int):
            leaders = [0, 2]
        else:
            leaders = [step.leader if step.leader is not None else 2 if table.south else 0]
        for seat in filter(table.can_lead, leaders):
            if isinstance(step.third, str) or step.third in table.hand(2 - seat):
                assert step.crossing in (None, seat)
                return seat, table.hand(seat)[-1] if step.led == "low" else step.led
        return None

    def third(self, step, table, tricks, following):
        leader, led, second = tricks[-1]
        hand, card = table.hand(2 - leader), self.reply(tricks, following)
        if card is None:
            meant = [each for each in (step.led, step.third) if isinstance(each, int)]
            card = "cover" if meant and second > max(meant) else step.third
            if second < 0 and table.void is None:
                return self.counted_out(table, leader, led, card)
        if card == "cover":
            return cheapest_over(hand, second)
        assert card == "low" or card in hand, "the words name a card that has gone"
        return min(hand, default=-1) if card == "low" else card

    def counted_out(self, table, leader, led, meant):
        """Second hand has shown out, so each card can be tried against the known layout."""
        hand, west = table.hand(2 - leader), () if leader else table.missing

        def tricks_with(card):
            played = self.tricks_played(table, west, (leader, led), lambda _: card)
            return self.worst_of(table, played)

        if isinstance(meant, str):
            meant = min(hand, default=-1)
        return max((meant, *reversed(hand)), key=tricks_with)

    def worst_of(self, table, played):
        afters = ((table.after(trick), left) for trick, left in played)
        return min(
            (after.on_lead is not None) + self.unasked(after, left) for after, left in afters
        )

    def defences(self, hand, so_far):
        if not hand or self.row.get("defence") != "natural":
            return set(hand) or {-1}
        higher = [card for card in hand if card > max(so_far)]
        if len(so_far) == 1:
            return {hand[-1], *higher}
        return {higher[-1] if higher and max(so_far) != so_far[1] else hand[-1]}

    def tricks_played(self, table, west, lead, third):
        """Each trick that the defenders can bring about, with West's cards after it."""
        leader, led = lead
        east = tuple((Counter(table.missing) - Counter(west)).elements())
        before, behind = (west, east) if leader else (east, west)
        for second in self.defences(before, (led,)):
            card = third(second)
            for fourth in self.defences(behind, (led, second, card)):
                left = list(west)
                if west:
                    left.remove(second if leader else fourth)
                yield (leader, led, second, card, fourth), tuple(left)

    def unasked(self, table, west):
        lead = unasked_lead(table)
        if lead is None:
            return 0
        if not table.missing and table.entries == (None, None):
            return max(len(table.north), len(table.south))
        played = self.tricks_played(
            table, west, lead, lambda second: unasked_third(table, *lead, second)
        )
        return self.worst_of(table, played)

    def by_the_words(self, table, west, tricks, following, steps):
        lead = self.lead(steps[0], table) if steps else None
        if lead is None:
            return self.unasked(table, west)
        results = []
        for trick, left in self.tricks_played(
            table,
            west,
            lead,
            lambda second: self.third(steps[0], table, (*tricks, (*lead, second)), following),
        ):
            after, so_far = table.after(trick), (*tricks, trick)
            sequel = self.sequel(so_far, following, steps, after.void != table.void)
            won = after.on_lead is not None
            results.append(won + self.by_the_words(after, left, so_far, *sequel))
        return min(results)

    def chances(self):
        """Of at least each number of tricks, against the worst that the defenders can do."""
        layouts = Counter()
        for west, deals in deals_by_west_hand(self.row).items():
            layouts[tuple(sorted(map(self.seen, west), reverse=True))] += deals
        missing = tuple(sorted(map(self.seen, self.missing), reverse=True))
        table = Table(*self.hands, missing, *start(self.row))
        tricks = {
            west: self.by_the_words(table, west, (), frozenset(), self.steps) for west in layouts
        }
        return {
            target: Fraction(
                sum(n for west, n in layouts.items() if tricks[west] >= target), layouts.total()
            )
            for target in range(1, max(map(len, self.hands)) + 1)
        }
