"""Reference values, seeded games and charts, and a chart played card by card."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from cardodds_gui.odds.blackjack import Chart, Rules, Shoe
from tests import reference
from tests.odds import casino
from tests.odds.test_strategy import random_game

REFERENCE = reference.stored("blackjack-counting.json")
CHARTS = {name: Chart(**rows) for name, rows in REFERENCE["charts"].items()}
USUAL, SIX = CHARTS["multi-s17-das"], Shoe.full(6)
MEANINGS = {
    "H": ["hit"],
    "S": ["stand"],
    "P": ["split"],
    "D": ["double", "hit"],
    "d": ["double", "stand"],
    "R": ["surrender", "hit"],
    "r": ["surrender", "stand"],
    "p": ["surrender", "split"],
    "X": ["surrender", "double", "hit"],
    "x": ["surrender", "double", "stand"],
}


def close(expected, within=1e-12):
    return pytest.approx(expected, abs=within, rel=0)


def game_of(row):
    return CHARTS[row["chart"]], Shoe.full(row["decks"]), Rules(**row["rules"])


def random_rules(seed):
    rules = random_game(seed)[1]
    return replace(rules, double_on="11") if seed % 7 == 3 else rules


def random_chart(seed):
    """Any letter anywhere, except that a hard 21 stands."""
    pick = random.Random(seed)

    def rows(numbers, letters):
        return {number: "".join(pick.choices(letters, k=10)) for number in numbers}

    hard = rows(range(4, 17), "HHHSDdRrXx") | rows(range(17, 21), "HSSSSSdr") | {21: "S" * 10}
    return Chart(hard, rows(range(12, 22), "HHSSDdRrXx"), rows(range(1, 11), "PPPPp--HSDRx"))


class ByChart(casino.Exhaustive):
    def __init__(self, counts, rules, chart):
        self.chart = chart
        super().__init__(counts, rules)

    def choose(self, cards, upcard, after_split):
        allowed = casino.allowed(cards, upcard, self.rules, after_split)
        if len(allowed) == 1 or casino.is_natural(cards):
            return "stand"
        total = casino.score(cards)
        letter = (self.chart.hard if total == sum(cards) else self.chart.soft)[total][upcard - 1]
        if "split" in allowed:
            letter = self.chart.pair[cards[0]][upcard - 1].replace("-", letter)
        return next(play for play in MEANINGS[letter] if play in allowed)


def deals(counts):
    """Each upcard and hand, with its chance."""
    for deal in product([value for value, held in enumerate(counts, 1) if held], repeat=3):
        chance, left = Fraction(1), list(counts)
        for card in deal:
            chance *= Fraction(max(left[card - 1], 0), sum(left))
            left[card - 1] -= 1
        if chance:
            yield deal[0], tuple(sorted(deal[1:])), chance


def net_results(table):
    found = {}
    for upcard, hand, dealt in deals(table.counts):
        for net, chance in table.gains(hand, upcard, table.choose(hand, upcard, False)).items():
            found[float(net)] = found.get(float(net), 0) + dealt * chance
    return {net: float(chance) for net, chance in found.items()}


def mean(results):
    return sum(net * chance for net, chance in results.items())
