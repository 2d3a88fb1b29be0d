from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardodds_gui.odds import bridge
from tests import reference

vacant_places = st.tuples(st.integers(0, 13), st.integers(0, 13))


def test_five_missing():
    splits = bridge.splits(5, vacant=(13, 13))
    assert splits[2] == Fraction(39, 115)
    assert (splits.ways[2], splits.total) == (3527160, 10400600)


def test_king_and_one_missing():
    assert bridge.splits(2) == {0: Fraction("0.24"), 1: Fraction("0.52"), 2: Fraction("0.24")}


def test_splits_count_vacant_places_alone():
    splits = bridge.splits(2, (8, 10))
    assert [56 * splits.ways[west] for west in (2, 1, 0)] == [448448, 1281280, 720720]


def test_a_distribution_is_read_only_and_leaves_out_the_impossible():
    splits = bridge.splits(5, (2, 13))
    assert list(splits) == [0, 1, 2]
    with pytest.raises(TypeError):
        splits.ways[2] = 1


@given(st.integers(1, 13), vacant_places)
def test_splits_agree_with_icepool(missing, vacant):
    assume(sum(vacant) >= missing and vacant[0])
    assert bridge.splits(missing, vacant) == reference.chances(reference.splits(missing, vacant))


@pytest.mark.parametrize(
    ("missing", "vacant"), [(3, (4, 5)), (5, (2, 6)), (4, (0, 4)), (6, (3, 3))]
)
def test_splits_agree_with_every_deal(missing, vacant):
    deals = combinations(range(sum(vacant)), vacant[0])
    lengths = Counter(sum(card < missing for card in west) for west in deals)
    assert bridge.splits(missing, vacant).ways == lengths


@pytest.mark.parametrize(
    ("honour", "fit", "through", "vacant", "finesse", "drop"),
    [
        ("K", 11, "E", (13, 13), "1/2", "13/25"),
        ("K", 11, "E", (8, 10), "5/9", "80/153"),
        ("Q", 8, "W", (13, 13), "243/460", "799/2300"),
        ("Q", 9, "W", (13, 13), "1293/2300", "333/575"),
        ("Q", 9, "W", (10, 8), "97/153", "185/306"),
        ("Q", 9, "E", (8, 10), "97/153", "185/306"),
        ("Q", 10, "W", (13, 13), "89/100", "89/100"),
        ("J", 7, "W", (13, 13), "83/140", "1961/3220"),
    ],
)
def test_finesse_or_drop(honour, fit, through, vacant, finesse, drop):
    plans = bridge.finesse_or_drop(honour, fit, through=through, vacant=vacant)
    assert (plans.finesse, plans.drop) == (Fraction(finesse), Fraction(drop))


def catches_the_honour(plan, top_cards, onside, offside):
    """Plays the rounds card by card. Each hand is a list, with the honour last."""
    offside_showed_out = False
    for _ in range(top_cards - 1):
        offside_showed_out |= not offside
        if "honour" in [hand.pop(0) for hand in (onside, offside) if hand]:
            return True
    second_hand = onside.pop(0) if onside else None
    if second_hand == "small" and (plan == "finesse" or offside_showed_out):
        return "honour" in onside
    return second_hand == "honour" or offside[:1] == ["honour"]


@pytest.mark.parametrize(("honour", "fit"), list(product("KQJ", range(4, 13))))
@pytest.mark.parametrize("vacant", [(13, 13), (7, 11), (9, 2), (0, 9)])
def test_both_plans_agree_with_playing_every_layout(honour, fit, vacant):
    missing = 13 - fit
    cards = ["small"] * (missing - 1) + ["honour"]
    wins = Counter()
    for with_west in product((True, False), repeat=missing):
        if sum(with_west) > vacant[0]:
            continue
        for plan in ("finesse", "drop"):
            west = [card for card, held in zip(cards, with_west, strict=True) if held]
            east = [card for card, held in zip(cards, with_west, strict=True) if not held]
            deals = comb(sum(vacant) - missing, vacant[0] - len(west))
            wins[plan] += deals * catches_the_honour(plan, "KQJ".index(honour) + 1, west, east)
    plans = bridge.finesse_or_drop(honour, fit, through="W", vacant=vacant)
    total = comb(sum(vacant), vacant[0])
    assert (plans.finesse * total, plans.drop * total) == (wins["finesse"], wins["drop"])
    assert plans == bridge.finesse_or_drop(honour, fit, through="E", vacant=vacant[::-1])


@pytest.mark.parametrize("fit", [7, 8, 9, 10, 11])
def test_the_finesse_agrees_with_icepool(fit):
    expected = reference.chances(reference.finesse_wins(fit))[True]
    assert bridge.finesse_or_drop("Q", fit).finesse == expected


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: bridge.splits(14), "missing cards must be from 1 to 13, not 14."),
        (lambda: bridge.splits(2.5), "must be a whole number"),
        (lambda: bridge.splits(True), "must be a whole number"),
        (lambda: bridge.splits(10**5000), "must be from 1 to 13."),
        (lambda: bridge.splits(5, (2, 2)), "4 vacant places between them, too few for 5"),
        (lambda: bridge.splits(5, (14, 2)), "West’s vacant places must be from 0 to 13"),
        (lambda: bridge.splits(5, 13), "two numbers"),
        (lambda: bridge.finesse_or_drop("A", 8), "must be K, Q or J"),
        (lambda: bridge.finesse_or_drop("Q", 13), "from 4 to 12"),
        (lambda: bridge.finesse_or_drop("Q", 8, through="N"), "West or East"),
    ],
)
def test_bad_input_gets_a_sentence(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call()
