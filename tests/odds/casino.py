"""Blackjack dealt card by card, in the order of a real table. It shares no code with the engine.

`advance` takes a round on by one card. `Exhaustive` runs it through every order of a small shoe,
and `simulate` through shuffles of a large one.
"""

import random
from fractions import Fraction
from functools import cache


class RanOutError(Exception):
    pass


def score(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


def is_natural(cards):
    return len(cards) == 2 and score(cards) == 21


def allowed(cards, upcard, rules, after_split=False):
    """In the order that ties are settled."""
    if is_natural(cards):
        return ["stand", "double"] if rules.double_on == "any" and not after_split else ["stand"]
    if sum(cards) == 21 or len(cards) == rules.charlie:
        return ["stand"]
    plays = ["stand", "hit"]
    if len(cards) > 2:
        return plays
    totals = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11), "11": (11,)}
    if score(cards) in totals[rules.double_on] and (rules.double_after_split or not after_split):
        plays.append("double")
    if not after_split and cards[0] == cards[1] and rules.split_hands > 1:
        plays.append("split")
    if not after_split and rules.surrender != "none":
        plays += [] if rules.surrender == "early_not_ace" and upcard == 1 else ["surrender"]
    return plays


# A round is (upcard, the dealer's other cards, hands finished, hand in play, its play, waiting).
def start(cards, upcard, play):
    if play == "split":
        return upcard, (), (), cards[:1], "hit", 1
    return upcard, (), (), cards, play, None


def advance(state, card, rules, choose):
    """Deals one card, if given, and plays on. Returns the next round, or the player's gain."""
    upcard, dealer, done, cards, play, waiting = state
    was_split = waiting is not None
    if card and not dealer and (rules.hole_card == "peek" or cards is None):
        dealer = (card,)
    elif card and cards is None:
        dealer = tuple(sorted((*dealer, card)))
    elif card:
        pair, hands = cards[0], len(done) + 1 + (waiting or 0)
        most = 2 if pair == 1 and not rules.resplit_aces else rules.split_hands
        if cards == (card,) and hands < most:
            return upcard, dealer, done, cards, "hit", waiting + 1
        cards = (pair, *sorted((*cards[1:], card)))
        if play == "double":
            play = "doubled"
        elif sum(cards) > 21 or (was_split and pair == 1 and not rules.hit_split_aces):
            play = "stand"
        else:
            play = choose(tuple(sorted(cards)), upcard, was_split)
    if rules.hole_card == "peek" and not dealer:
        return upcard, dealer, done, cards, play, waiting
    blackjack = is_natural((upcard, *dealer))
    if cards is not None:
        if play in ("hit", "double") and not blackjack:
            return upcard, dealer, done, cards, play, waiting
        result = score(cards)
        if play == "surrender":
            result = "surrender"
        elif is_natural(cards) and not was_split:
            result = "natural"
        elif result > 21:
            result = "bust"
        elif len(cards) == rules.charlie:
            result = "charlie"
        done = tuple(sorted((*done, (result, 2 if play == "doubled" else 1)), key=str))
        if waiting and not blackjack:
            return upcard, dealer, done, cards[:1], "hit", waiting - 1
    total = score((upcard, *dealer))
    draws = total < 17 or (rules.dealer_hits_soft_17 and total == 17 != upcard + sum(dealer))
    if not dealer or (draws and any(isinstance(result, int) for result, _ in done)):
        return upcard, dealer, done, None, None, None
    return _settle(done, total, blackjack, rules)


def _settle(done, dealer_total, blackjack, rules):
    if done[0][0] == "natural":
        return 0 if blackjack else Fraction(str(rules.blackjack_pays))
    if done[0][0] == "surrender":
        return -1 if blackjack and rules.surrender == "late" else Fraction(-1, 2)
    if blackjack:
        return -sum(bet for _, bet in done) if rules.hole_card == "all_bets_lost" else -1
    gain = 0
    for result, bet in done:
        if result == "bust":
            gain -= bet
        elif result == "charlie" or dealer_total > 21 or result > dealer_total:
            gain += bet
        elif result < dealer_total:
            gain -= bet
    return gain


def _without(counts, *cards):
    return tuple(held - cards.count(value) for value, held in enumerate(counts, 1))


class Exhaustive:
    def __init__(self, counts, rules):
        self.counts, self.rules = tuple(counts), rules
        self._gains = cache(self._gains)
        self.choose = cache(self.choose)

    def _gains(self, state, left):
        """The chance of each gain."""
        if not isinstance(state, tuple):
            return {state: Fraction(1)}
        if not sum(left):
            raise RanOutError
        found = {}
        for card, held in enumerate(left, 1):
            if held:
                after = advance(state, card, self.rules, self.choose)
                for gain, chance in self._gains(after, _without(left, card)).items():
                    found[gain] = found.get(gain, 0) + chance * Fraction(held, sum(left))
        return found

    def gains(self, cards, upcard, play):
        state = advance(start(cards, upcard, play), None, self.rules, self.choose)
        return self._gains(state, _without(self.counts, upcard, *cards))

    def value(self, cards, upcard, play):
        return sum(gain * chance for gain, chance in self.gains(cards, upcard, play).items())

    def choose(self, cards, upcard, after_split):
        plays = allowed(cards, upcard, self.rules, after_split)
        if len(plays) == 1:
            return plays[0]
        return max(plays, key=lambda play: self.value(cards, upcard, play))

    def expected_value(self):
        cards = [value for value, held in enumerate(self.counts, 1) if held]
        total = 0
        for deal in ((a, b, c) for a in cards for b in cards for c in cards):
            chance, left = Fraction(1), self.counts
            for card in deal:
                chance *= Fraction(max(left[card - 1], 0), sum(left))
                left = _without(left, card)
            if chance:
                upcard, hand = deal[0], tuple(sorted(deal[1:]))
                plays = allowed(hand, upcard, self.rules)
                total += chance * max(self.value(hand, upcard, play) for play in plays)
        return total


def simulate(counts, rules, choose, rounds, seed):
    """Each round's gain, from a fresh shuffle."""
    shuffle = random.Random(seed).sample
    shoe = [value for value, held in enumerate(counts, 1) for _ in range(held)]
    for _ in range(rounds):
        upcard, *cards = shuffle(shoe, 32)
        hand = tuple(sorted((cards.pop(), cards.pop())))
        state = advance(start(hand, upcard, choose(hand, upcard, False)), None, rules, choose)
        while isinstance(state, tuple):
            state = advance(state, cards.pop(), rules, choose)
        yield float(state)
