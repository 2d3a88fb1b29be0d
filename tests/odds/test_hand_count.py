"""Counting under statements, against a list of every hand from a small pack."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from cardodds_gui.odds.cards import EAST, WEST, Suit, read_hand
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions.hand_count import HandCount
from cardodds_gui.odds.conditions.reading import read_facts
from tests.odds.random_facts import (
    PACK,
    cards_in_hand,
    hand_of,
    random_hands,
    random_statement,
    true_facts,
)

POINTS = [s.Points(WEST, s.Amount(0, None))]
EASTS_LENGTHS = [s.Length(EAST, suit, s.Amount(0, None)) for suit in Suit]


def every_layout(pack, size):
    cards = cards_in_hand(pack)
    return [
        {WEST: hand_of(west), EAST: hand_of([card for card in cards if card not in west])}
        for west in combinations(cards, size)
    ]


def assert_matches_the_list(pack, size, layouts, facts):
    wests = [hands[WEST] for hands in layouts if all(s.is_true(fact, hands) for fact in facts)]
    count = HandCount(pack, size, facts)
    assert (count.total, count.is_possible) == (len(wests), bool(wests)), facts
    for suit in Suit:
        assert count.holdings(suit) == Counter(west[suit] for west in wests), facts
    points = Counter((sum(map(s.points_of, west)),) for west in wests)
    assert HandCount(pack, size, facts, by=POINTS).broken_down() == points, facts
    easts = Counter(tuple(len(pack[suit]) - len(west[suit]) for suit in Suit) for west in wests)
    assert HandCount(pack, size, facts, by=EASTS_LENGTHS).broken_down() == easts, facts


@pytest.mark.parametrize("seed", range(16))
def test_random_statements_on_a_small_pack(seed):
    dice = random.Random(seed)
    suits, lowest = dice.sample(list(Suit), dice.choice((1, 2, 3, 4, 4, 4))), dice.choice((0, 7))
    choice = [(suit, rank) for suit, rank in PACK if suit in suits and rank >= lowest]
    pack = hand_of(dice.sample(choice, size := min(len(choice), 10)))
    layouts = every_layout(pack, size // 2)
    for _ in range(8):
        facts = [random_statement(dice, pack, 3) for _ in range(dice.randint(0, 2))]
        assert_matches_the_list(pack, size // 2, layouts, facts)
        assert_matches_the_list(pack, size // 2, layouts, true_facts(dice, pack, 4))


@pytest.mark.parametrize(("size", "seat"), [(13, WEST), (3, EAST)])
def test_balanced_needs_thirteen_cards(size, seat):
    pack = read_hand("AQ9532.KJ4.A876.Q32", "")
    layouts, balanced = every_layout(pack, size), s.Balanced(seat)
    assert HandCount(pack, size, [balanced]).total
    for facts in [balanced], [s.Not(balanced), s.Points(seat, s.Amount(12, 14))]:
        assert_matches_the_list(pack, size, layouts, facts)


@pytest.mark.parametrize("seed", range(20))
def test_the_parts_of_a_whole_deal_add_up(seed):
    dice = random.Random(seed)
    pack = random_hands(dice)[2]
    facts, question = true_facts(dice, pack, dice.randint(1, 8)), random_statement(dice, pack)
    count = HandCount(pack, 13, facts)
    yes, no = (HandCount(pack, 13, (*facts, each)).total for each in (question, s.Not(question)))
    assert yes + no == count.total > 0
    assert sum(HandCount(pack, 13, facts, by=POINTS).broken_down().values()) == count.total
    for suit in Suit:
        assert sum(count.holdings(suit).values()) == count.total
    suit, rank = dice.choice(cards_in_hand(pack))
    with_the_card = sum(ways for held, ways in count.holdings(suit).items() if rank in held)
    assert with_the_card == HandCount(pack, 13, (*facts, s.Holds(WEST, suit, rank))).total


def test_a_suit_with_all_thirteen_missing():
    pack = read_hand("AKQJT98765432.AK432.Q432.J432", "")
    holdings = HandCount(pack, 13, read_facts("West has the ♥A")).holdings(Suit.SPADES)
    assert len(holdings) == 2**13 - 1
    assert all(ways == comb(12, 12 - len(held)) for held, ways in holdings.items())
