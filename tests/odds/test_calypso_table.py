import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from cardodds_gui.odds import calypso
from cardodds_gui.odds.calypso.collecting import Collection
from cardodds_gui.odds.calypso.duplicates import later_patterns
from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.calypso.table import Opponents, Seats, suit_length
from cardodds_gui.odds.cards import ACE, KING, Suit, cards_of, dotted, read_hand
from tests import reference

STORED = reference.stored("calypso-table.json")
HAND = "AK972.A83.KT5.J4"


def test_the_public_functions_give_the_reference_values():
    trumps, stored = calypso.trump_length(), STORED["1_own_trumps"]
    assert {str(n): str(ways) for n, ways in trumps.ways.items()} == stored["table_counts"]
    assert str(trumps.total) == stored["table_total"]
    later = calypso.trump_length(left=(20, 28, 26, 30), cards=13)
    assert later[0] == Fraction(STORED["9_later_deal"]["values"]["no trumps"])
    for round_ in range(1, 5):
        expected = STORED["3_lead_trumped"]["values"][f"round {round_} exposed"]
        assert calypso.lead_trumped(HAND, rounds=round_) == Fraction(expected)


def test_a_later_trump_lead_agrees_with_icepool():
    expected = reference.chances(reference.lead_trumped((3, 12, 11, 13), rounds=2))[True]
    assert calypso.lead_trumped(HAND, rounds=2, left=(8, 15, 14, 15)) == expected


def shares(counts):
    total = sum(counts.values())
    return {outcome: Fraction(count, total) for outcome, count in counts.items() if count}


def lengths(cards):
    return tuple(sum(card[0] == suit for card in cards) for suit in range(4))


def by_suit(cards):
    return tuple(cards_of(card[1] for card in cards if card[0] == suit) for suit in Suit)


class SmallGame:
    """Two packs of two ranks. A card is a suit, a rank and which copy it is."""

    def __init__(self, seed, gone):
        pick = self.pick = random.Random(seed)
        pack = [(suit, rank, copy) for suit in Suit for rank in (ACE, KING) for copy in range(2)]
        pick.shuffle(pack)
        marks = pack[: pick.randint(0, gone // 2)]
        counts = [count if pick.random() < 0.4 else None for count in lengths(pack[:gone])]
        self.remainder = Remainder.remembered(2, 2, gone, counts, by_suit(marks))
        self.really_left = pack[gone:]
        self.remainders = [
            left
            for left in combinations(pack[len(marks) :], len(pack) - gone)
            if all(
                n is None or n == 4 - held for n, held in zip(counts, lengths(left), strict=True)
            )
        ]

    def alike(self, remainders):
        """Those that look the same, once each with their number."""
        return Counter(tuple(sorted(card[:2] for card in left)) for left in remainders).items()

    def draws(self, cards, measure, remainders=None):
        found = Counter()
        for left, ways in self.alike(remainders or self.remainders):
            for hand in combinations(left, cards):
                found[measure(hand)] += ways
        return shares(found)


@pytest.mark.parametrize("seed", range(12))
def test_a_later_hand_agrees_with_every_completion(seed):
    game = SmallGame(seed, gone=8)
    assert game.remainder.lengths(3) == game.draws(3, lengths)
    assert suit_length(game.remainder, 1, 3) == game.draws(3, lambda hand: lengths(hand)[1])
    copies = game.remainder.copies_among(4, 2, game.remainder.copies[2][ACE])
    assert copies == game.draws(4, lambda hand: hand.count((2, ACE)))

    def pattern(hand):
        return tuple(list(Counter(hand).values()).count(times) for times in (1, 2))

    assert later_patterns(game.remainder, 2, 4) == game.draws(4, pattern)


@pytest.mark.parametrize("seed", range(12))
def test_the_opponents_agree_with_every_deal(seed):
    game = SmallGame(seed, gone=8)
    hand, seats = game.really_left[:2], Seats(*game.pick.sample(range(4), 4))
    others = [set(left) - set(hand) for left in game.remainders if set(hand) <= set(left)]
    deals = Counter()
    for left, ways in game.alike(others):
        for four in combinations(left, 4):
            for places in combinations(range(4), 2):
                west = lengths([four[at] for at in places])
                deals[west, tuple(a - b for a, b in zip(lengths(four), west, strict=True))] += ways
    opponents = Opponents(game.remainder.without(by_suit(hand), "hand"), seats, 2)
    longer = Counter()
    for (left, right), ways in deals.items():
        longer[max(left[seats.left], right[seats.right])] += ways
    assert opponents.longer_trumps() == shares(longer)
    for round_ in (1, 2, 3):
        expected = [0, 0, 0]
        for (left, right), chance in shares(deals).items():
            by_left = left[seats.mine] < round_ and left[seats.left] > 0
            by_right = right[seats.mine] < round_ and right[seats.right] > 0
            for place, can in enumerate((by_left, by_right, by_left or by_right)):
                expected[place] += chance * can
        assert list(opponents.can_trump(round_)) == expected


@pytest.mark.parametrize("seed", range(12))
def test_collecting_agrees_with_every_completion(seed):
    game = SmallGame(seed, gone=8)

    def copies(cards, rank):
        return sum(card[:2] == (0, rank) for card in cards)

    known = {
        rank: copies(game.really_left, rank) for rank in (ACE, KING) if game.pick.random() < 0.4
    }
    fitting = [
        left for left in game.remainders if all(copies(left, r) == n for r, n in known.items())
    ]
    collection = Collection(game.remainder, 0, known)
    came = game.draws(4, lambda cards: min(copies(cards, ACE), copies(cards, KING)) > 0, fitting)
    assert collection.all_come(4, (ACE, KING)) == came.get(True, 0)
    undealt = game.draws(3, lambda cards: max(copies(cards, ACE), copies(cards, KING)), fitting)
    assert collection.all_dealt(3, 2, 2) == undealt.get(0, 0)
    assert collection.all_dealt(3, 2, 1) == 1 - undealt.get(2, 0)


@pytest.mark.parametrize(
    "text",
    [
        "AAK97.T5.-.QJ4432",
        "aak97.105..qj4432",
        "AAK97 T5 - QJ4432",
        "AAK97-T5--QJ4432",
        "A A K 9 7 / 10 5 / void / Q J 4 4 3 2",
        "♠ A A K 9 7 ♥️ 10 5 ♦ — ♣ Q J 4 4 3 2",
        "C: QJ4432 S: AAK97 H: T5",
        "Spades 79KAA, hearts 5 10, clubs 2344JQ",
        "AS AS KS 9S 7S 10H 5H QC JC 4C 4C 3C 2C",
        "A A K 9 7\n10 5\n-\nQ J 4 4 3 2\n",
    ],
)
def test_ways_to_write_a_hand(text):
    assert dotted(read_hand(text, "hand")) == "AAK97.T5.-.QJ4432"


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: calypso.lead_trumped("AAAAA.A83.KT5.J4"), "ace of your suit is there five times"),
        (lambda: calypso.lead_trumped("AK97.A83.KT5.J4"), "13 cards, not 12"),
        (lambda: calypso.lead_trumped("AK972.A83.KT5J4"), "all four suits"),
        (lambda: calypso.lead_trumped("♠AK972 ♥A83 ♦KT5 ♣J4"), "seat order"),
        (lambda: calypso.lead_trumped(HAND, rounds=0), "from 1 to 13"),
        (lambda: calypso.lead_trumped(HAND, left=(4, 20, 20, 20)), "the counts leave 4"),
        (lambda: calypso.trump_length(left=(1, 2, 3)), "four numbers"),
        (lambda: calypso.trump_length(left=(1, 2, 3, 4)), "too few for a hand of 13"),
    ],
)
def test_bad_input_gets_a_sentence(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call()
