"""Any question about one unseen hand: stored values, brute force, and the other way of counting."""

import json
import random
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb

import pytest

from cardodds_gui.odds import InputError, bridge, calypso
from cardodds_gui.odds.bridge.deal import deal_of
from cardodds_gui.odds.calypso.any_hand import hand_from
from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.cards import ACE_DOWN, EAST, NORTH, SOUTH, WEST, Suit, read_hand
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions.free_hand import FreeHand, Share
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.unseen import ways
from tests.odds import by_icepool
from tests.odds.random_facts import cards_in_hand, hand_of, random_hands, random_statement
from tests.odds.random_questions import random_condition, random_question
from tests.reference import DATA

ROWS = list(map(json.loads, (DATA / "any-hand.jsonl").read_text(encoding="utf-8").splitlines()))
ANY = s.Amount(0, None)
QUANTITIES = [s.Points(SOUTH, ANY), s.Length(SOUTH, Suit.HEARTS, ANY)]


def question_for(dice, conditions, cards, ranks, seat=SOUTH):
    return random_question(dice, conditions, partial(random_condition, dice, cards, ranks, seat))


def whole_pack(decks, ranks):
    return [(suit, rank) for suit in Suit for rank in ACE_DOWN[:ranks]] * decks


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["question"])
def test_stored_questions(row):
    pack = {name: row[name] for name in ("given", "decks", "ranks", "cards")}
    assert calypso.chance(row["question"], **pack) == Fraction(row["chance"])


@pytest.mark.parametrize(
    ("text", "pack", "chance"),
    [
        ("a Yarborough", {"decks": 1}, Fraction(comb(32, 13), comb(52, 13))),
        ("three doubletons", {"decks": 1}, Fraction(4 * comb(13, 7) * 78**3, comb(52, 13))),
        (
            "two doubletons",
            {"decks": 1},
            Fraction(
                12 * 78**2 * sum(comb(13, n) * comb(13, 9 - n) for n in (5, 6, 8, 9)), comb(52, 13)
            ),
        ),
        (
            "a void somewhere",
            {"decks": 1},
            Fraction(4 * comb(39, 13) - 6 * comb(26, 13) + 4, comb(52, 13)),
        ),
        (
            "I have ♠QQ ♦JJ",
            {"decks": 2, "ranks": 6, "cards": 12},
            Fraction(comb(44, 8), comb(48, 12)),
        ),
        ("West has the ♠2", {"decks": 1, "ranks": 8, "cards": 10}, 0),
        ("I have 40 points", {"decks": 1, "cards": 52}, 1),
        ("5+ of my trumps", {}, calypso.trump_length().at_least(5)),
        ("two six-card suits", {}, sum(c for shape, c in calypso.shapes().items() if shape[1] > 5)),
        ("my longest suit is 5", {}, calypso.longest_suit()[5]),
        ("a six-card suit", {}, calypso.longest_suit().at_least(6)),
        ("I am 5-4-3-1 in any order", {}, calypso.shapes()[5, 4, 3, 1]),
    ],
)
def test_known_chances(text, pack, chance):
    assert calypso.chance(text, **pack) == chance


def test_given_may_be_part_of_the_text():
    apart = calypso.chance("I have 2+ aces", given="I have 12+ points, I have 5 spades")
    assert calypso.chance("2+ aces given that I have 12+ points and 5 spades") == apart
    assert calypso.chance("I have 2+ aces, if I have 12+ points", given="given 5 spades") == apart
    assert apart != calypso.chance("I have 2+ aces and I have 12+ points and I have 5 spades")


@pytest.mark.parametrize(
    ("decks", "ranks", "cards"), [(1, 3, 5), (2, 2, 5), (3, 1, 7), (1, 6, 3), (4, 2, 3), (2, 1, 8)]
)
def test_random_questions_against_every_hand(decks, ranks, cards):
    dice = random.Random(decks * ranks * cards)
    hands = Counter(map(hand_of, combinations(whole_pack(decks, ranks), cards)))
    free = hand_from(Remainder.whole(decks, ranks), cards, SOUTH)
    for _ in range(25):
        question = question_for(dice, dice.randint(1, 6), cards, ranks)
        found = Counter()
        for hand, count in hands.items():
            if s.is_true(question, {SOUTH: hand}):
                found[sum(map(s.points_of, hand)), len(hand[Suit.HEARTS])] += count
        assert ways(free, question) == found.total(), said(question)
        assert free.ways_by(QUANTITIES, question) == found, said(question)


@pytest.mark.parametrize(
    ("counts", "marks"),
    [
        ((2, None, None, None), ""),
        ((None, 4, 0, None), "♥A ♣K"),
        ((1, 3, 2, 2), "♠K"),
        ((None,) * 4, "♦AA"),
    ],
)
def test_a_later_deal_against_every_set_of_cards_gone(counts, marks):
    dice, marked = random.Random(marks), read_hand(marks, "")
    unmarked = list((Counter(whole_pack(2, 2)) - Counter(cards_in_hand(marked))).elements())
    hands = Counter()
    for left in combinations(unmarked, 8):
        if all(n in (None, 4 - len(cards)) for n, cards in zip(counts, hand_of(left), strict=True)):
            hands.update(combinations(sorted(left), 2))
    free = hand_from(Remainder.remembered(2, 2, 8, counts, marked), 2, SOUTH)
    for _ in range(25):
        question = question_for(dice, dice.randint(1, 4), 2, 2)
        true = sum(n for hand, n in hands.items() if s.is_true(question, {SOUTH: hand_of(hand)}))
        assert Fraction(ways(free, question), ways(free, s.ALWAYS)) == Fraction(true, hands.total())
        assert sum(free.ways_by(QUANTITIES, question).values()) == ways(free, question)


@pytest.mark.parametrize("seed", range(30))
def test_a_question_and_its_negation_add_up_to_one(seed):
    dice = random.Random(seed)
    pack = {
        "decks": dice.randint(1, 16),
        "ranks": dice.randint(5, 13),
        "cards": dice.randint(5, 16),
    }
    text = said(question_for(dice, dice.randint(1, 6), pack["cards"], pack["ranks"]))
    assert calypso.chance(text, **pack) + calypso.chance(f"not ({text})", **pack) == 1


@pytest.mark.parametrize("seed", range(20))
def test_both_ways_of_counting_agree_on_a_deal(seed):
    dice = random.Random(seed)
    north, south, missing = random_hands(dice)
    shares = {WEST: Share(1), EAST: Share(-1, missing), s.Side.THEY: Share(0, missing)}
    shares |= {NORTH: Share(0, north), SOUTH: Share(0, south)}
    free = FreeHand(tuple(dict.fromkeys(cards, 1) for cards in missing), 13, shares)
    drops = s.Drops(*dice.choice(cards_in_hand(missing)), dice.randint(1, 3))
    of_anyone = (question_for(dice, 1, 13, 13, dice.choice([*shares])) for _ in range(3))
    question = s.any_of([drops, s.all_of([random_statement(dice, missing), s.any_of(of_anyone)])])
    by = [s.Points(EAST, ANY), s.Length(WEST, Suit.CLUBS, ANY)]
    assert deal_of(north, south, ()).ways_by(by, question) == free.ways_by(by, question)


def test_the_queen_drops_or_else_the_finesse_works():
    deal = bridge.Deal("AJ654.AQ.32.J832", "K32.8.A95.AKQT95")
    chance = deal.chance("the queen drops or else the heart finesse works")
    assert chance == Fraction(6905094, 10400600)
    assert deal.chance("West has the ♥K given West has 7 hearts") == Fraction(7, 10)
    assert deal.chance("we have 8 spades and dummy has the ♥A and they have 2 kings") == 1


TWELVE = [f"I have at most {n} points" for n in range(20, 32)]
TANGLE = " or ".join(
    [f"I have 9-14 {suit.word}" for suit in Suit]
    + [f"I have 3-7 {rank.word}s" for rank in ACE_DOWN[:7]]
    + ["I have 40-50 points"]
)


def test_each_shortcut_is_one_condition():
    shortcuts = "a five-card major", "no void", "not a Yarborough", "all of ♠AKQJT", "a run"
    assert (
        calypso.chance(
            " and ".join([*shortcuts[:2], *(f"I have {x}" for x in shortcuts[2:]), *TWELVE[:7]])
        )
        > 0
    )


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"text": " and ".join([*TWELVE, TWELVE[0]])}, "13 conditions, and the limit is twelve"),
        ({"text": " or ".join(TWELVE), "given": "a void"}, "counting those that are given"),
        ({"text": TANGLE, "decks": 16, "cards": 52}, "too large to count"),
        ({"text": "a void", "given": "I have 14 spades"}, "“I have 14 spades” cannot be true"),
        (
            {"text": "a void", "given": "I have 3 aces, I have 5 clubs, I have at most 9 points"},
            "given cannot happen: “I have 3 aces” and “I have at most 9 points” cannot both",
        ),
        ({"text": "I have 2 aces and West has 1 king"}, "needs my hand and West’s"),
        ({"text": "we have 8 spades"}, "“We” needs two hands"),
        ({"text": " ? "}, "Give a question"),
    ],
)
def test_what_is_refused(arguments, sentence):
    with pytest.raises(InputError, match=sentence):
        calypso.chance(**arguments)


def test_progress_rises_and_can_cancel():
    shares = []
    calypso.chance("I have 12+ points or (I am balanced and I have 2 aces)", progress=shares.append)
    assert shares == sorted(shares) and 0 <= shares[0] <= shares[-1] <= 1

    def cancel(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        calypso.chance("I have 12+ points", progress=cancel)


@pytest.mark.parametrize("seed", range(12))
def test_large_packs_against_icepool(seed):
    dice = random.Random(seed)
    pack = {
        "decks": dice.choice((4, 16)),
        "ranks": dice.choice((6, 13)),
        "cards": dice.choice((9, 13)),
    }
    question = question_for(dice, 2, pack["cards"], pack["ranks"])
    while any(
        isinstance(part, s.InSuit | s.InDifferentSuits) for part in s.simple_parts(question)
    ):  # slow for icepool
        question = question_for(dice, 2, pack["cards"], pack["ranks"])
    assert calypso.chance(said(question), **pack) == by_icepool.chance(question, **pack)
