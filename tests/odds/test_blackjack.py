from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack import BUST, Shoe
from tests import reference

STORED = reference.stored("blackjack-totals.json")
small_packs = st.lists(st.sampled_from([1, 1, *range(1, 11)]), min_size=1, max_size=11).map(sorted)


def shoe_of(pack):
    return Shoe([pack.count(value) for value in range(1, 11)])


def score(hand, target=21):
    ways = map(sum, product(*[(1, 11) if card == 1 else (card,) for card in hand]))
    return max((total for total in ways if total <= target), default=BUST)


def test_seven_cards_from_one_deck():
    totals = blackjack.totals(Shoe.full(decks=1), cards=7)
    not_bust = totals.total - totals.ways[BUST]
    assert (totals.total, totals.ways[21], not_bust) == (133_784_560, 48_276, 121_960)
    assert min(total for total in totals if total != BUST) == 12
    assert min(map(sum, blackjack.hands(Shoe.full(1), 7, 20))) == 10


@pytest.mark.parametrize("decks", STORED["n_card_totals"])
def test_reference_totals(decks):
    for cards, expected in STORED["n_card_totals"][decks].items():
        totals = blackjack.totals(Shoe.full(int(decks)), int(cards))
        assert totals.total == expected["hands"]
        assert totals.ways.get(BUST, 0) == expected["bust"]
        assert {str(t): n for t, n in totals.ways.items() if t != BUST} == expected["by_total"]


@pytest.mark.parametrize("row", STORED["played_out"])
def test_reference_hands_played_out(row):
    endings = blackjack.played_out(Shoe.full(row["decks"]), row["stand_on"])
    for cards, chance in row["ends_on_21_by_cards"].items():
        assert endings[int(cards), 21] == Fraction(chance)
    assert sum(endings[end] for end in endings if end[1] == BUST) == Fraction(row["bust"])


def test_a_seven_card_21_played_out():
    assert blackjack.played_out(Shoe.full(1), 17)[7, 21] == Fraction(22193, 1755922350)


@given(small_packs, st.integers(1, 7), st.integers(2, 50))
def test_totals_agree_with_every_hand(pack, cards, target):
    assume(cards <= len(pack))
    hands = defaultdict(Counter)
    for hand in combinations(pack, cards):
        hands[score(hand, target)][hand] += 1
    shoe = shoe_of(pack)
    totals = blackjack.totals(shoe, cards, target=target)
    assert totals.ways == {total: found.total() for total, found in hands.items()}
    for total in range(1, 51):
        assert blackjack.hands(shoe, cards, total, target=target).ways == hands.get(total, {})


@given(st.lists(st.integers(1, 10), min_size=1, max_size=6), st.integers(12, 21))
def test_played_out_agrees_with_every_order(pack, stand_on):
    endings = Counter()
    for order in permutations(pack):
        scores = [(size, score(order[:size])) for size in range(1, len(pack) + 1)]
        endings[next((end for end in scores if end[1] == BUST or end[1] >= stand_on), None)] += 1
    if None in endings:
        with pytest.raises(ValueError, match=f"can run out before the hand reaches {stand_on}"):
            blackjack.played_out(shoe_of(pack), stand_on)
    else:
        expected = {end: Fraction(ways, endings.total()) for end, ways in endings.items()}
        assert blackjack.played_out(shoe_of(pack), stand_on) == expected


@pytest.mark.parametrize(
    ("counts", "cards", "target"),
    [
        (Shoe.full(1).counts, 7, 21),
        (Shoe.full(16).counts, 12, 50),
        ((9, 0, 3, 1, 0, 2, 7, 0, 1, 5), 4, 34),
    ],
)
def test_totals_agree_with_icepool(counts, cards, target):
    expected = reference.chances(reference.totals(counts, cards, target))
    ours = blackjack.totals(Shoe(counts), cards, target=target)
    assert ours == {total or BUST: chance for total, chance in expected.items()}


def test_played_out_agrees_with_icepool():
    counts = (5, 2, 0, 4, 3, 1, 4, 0, 2, 9)
    expected = reference.chances(reference.played_out(counts, 18))
    assert blackjack.played_out(Shoe(counts), 18) == {
        (cards, total or BUST): chance for (cards, total), chance in expected.items()
    }


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: Shoe.full(17), "from 1 to 16"),
        (lambda: Shoe((4, 4)), "ten numbers"),
        (lambda: Shoe((-1,) + (4,) * 9), "aces must be from 0 to 64, not -1."),
        (lambda: blackjack.totals(shoe_of([1, 2]), 3), "holds only 2 cards"),
        (lambda: blackjack.totals(shoe_of([]), 1), "is empty"),
        (lambda: blackjack.totals(Shoe.full(1), 31), "from 1 to 30"),
        (lambda: blackjack.totals(Shoe.full(1), 3, target=51), "from 2 to 50"),
        (lambda: blackjack.played_out(Shoe.full(1), 11), "from 12 to 21"),
    ],
)
def test_bad_input_gets_a_sentence(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call()
