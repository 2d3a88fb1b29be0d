from collections import Counter
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardodds_gui.odds import calypso
from cardodds_gui.odds.calypso.duplicates import hand_weight, hands_with, pattern_count
from tests import reference

STORED = reference.stored("calypso.json")


@pytest.mark.parametrize("decks", [1, 4])
def test_reference_tables(decks):
    table = STORED["tables"][str(decks)]
    shapes = calypso.shapes(decks=decks, cards=13)
    assert shapes.total == table["total"]
    assert {"-".join(map(str, s)): ways for s, ways in shapes.ways.items()} == table["shapes"]
    longest = calypso.longest_suit(decks=decks, cards=13).ways
    assert {str(length): ways for length, ways in longest.items()} == table["longest_suit"]


def test_reference_counts_of_distinct_hands():
    for decks, count in STORED["distinct_13_card_hands"].items():
        assert calypso.distinct_hands(decks=int(decks), cards=13) == count


def test_the_articles_figures():
    four, one = calypso.shapes(4, 13), calypso.shapes(1, 13)
    assert four.total == 149_389_005_978_091_284_720
    assert calypso.distinct_hands(4, 13) == 13_021_583_189_580
    assert [f"{float(pack[4, 4, 3, 2]):.2%}" for pack in (four, one)] == ["17.25%", "21.55%"]
    assert (sum(chance > 0.005 for chance in four.values()), len(four)) == (21, 39)
    longest = [calypso.longest_suit(decks, 13) for decks in (4, 1)]
    assert [f"{float(pack[4] + pack[5]):.2%}" for pack in longest] == ["70.76%", "79.42%"]


@pytest.mark.parametrize(
    ("decks", "ranks", "cards"),
    [(1, 3, 5), (2, 2, 6), (3, 1, 7), (4, 1, 16), (2, 2, 13), (5, 1, 4)],
)
def test_every_hand_of_a_small_pack(decks, ranks, cards):
    pack = list(product(range(4), range(ranks))) * decks
    hands = Counter(tuple(sorted(hand)) for hand in combinations(pack, cards))
    shapes, patterns = Counter(), Counter()
    for hand, weight in hands.items():
        suits = [suit for suit, _ in hand]
        shapes[tuple(sorted(map(suits.count, range(4)), reverse=True))] += weight
        pattern = tuple(map(list(Counter(hand).values()).count, range(1, decks + 1)))
        patterns[pattern] += weight
        assert hand_weight(pattern) == weight
    assert calypso.shapes(decks, cards, ranks=ranks).ways == shapes
    assert calypso.duplicate_patterns(decks, cards, ranks=ranks).ways == patterns
    assert calypso.distinct_hands(decks, cards, ranks=ranks) == len(hands)


@pytest.mark.parametrize("deal", [(4, 13, 13), (16, 9, 3), (2, 12, 6), (1, 17, 5)])
@pytest.mark.parametrize("name", ["shapes", "longest_suit", "duplicate_patterns"])
def test_icepool_agrees(name, deal):
    decks, cards, ranks = deal
    ours = getattr(calypso, name)(decks, cards, ranks=ranks)
    assert ours == reference.chances(getattr(reference, name)(*deal))
    assert calypso.distinct_hands(decks, cards, ranks=ranks) == reference.distinct_hands(*deal)


@given(st.integers(1, 16), st.integers(1, 52), st.integers(1, 13))
def test_every_count_adds_up(decks, cards, ranks):
    assume(cards <= 4 * ranks * decks)
    naive = comb(4 * ranks * decks, cards)
    assert calypso.shapes(decks, cards, ranks=ranks).total == naive
    if pattern_count(decks, cards, ranks) < 5000:
        patterns = calypso.duplicate_patterns(decks, cards, ranks=ranks)
        assert (patterns.total, len(patterns)) == (naive, pattern_count(decks, cards, ranks))
        distinct = sum(hands_with(pattern, ranks) for pattern in patterns)
        assert distinct == calypso.distinct_hands(decks, cards, ranks=ranks)


def test_the_largest_table_of_patterns():
    shares = []
    patterns = calypso.duplicate_patterns(16, 52, progress=shares.append)
    assert (len(patterns), patterns.total) == (203_067, comb(832, 52))
    assert shares == sorted(shares)
    assert shares[0] < 0.01 < 0.99 < shares[-1] <= 1


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"decks": 17}, "decks must be from 1 to 16, not 17."),
        ({"cards": 53}, "from 1 to 52, not 53."),
        ({"ranks": 0}, "from 1 to 13, not 0."),
        ({"decks": 1, "ranks": 3}, "The pack has only 12 cards, too few for a hand of 13."),
    ],
)
def test_bad_input_gets_a_sentence(arguments, sentence):
    for name in ("shapes", "longest_suit", "distinct_hands", "duplicate_patterns"):
        with pytest.raises(ValueError, match=sentence):
            getattr(calypso, name)(**arguments)
