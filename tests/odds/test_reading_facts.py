"""Facts are read as they were meant, or refused in one sentence."""

import random
import re

import pytest

from cardodds_gui.odds import InputError
from cardodds_gui.odds.cards import ACE, EAST, JACK, KING, QUEEN, TEN, WEST, Rank, Suit
from cardodds_gui.odds.conditions import bids
from cardodds_gui.odds.conditions.reading import (
    breaks_without_seat,
    read_facts,
    restated_side_suits,
)
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    Amount,
    AnyOf,
    Balanced,
    Break,
    Holds,
    HoldsSome,
    Length,
    Not,
    Points,
    RankCount,
    Shape,
    ShortCard,
    all_of,
    any_of,
)
from tests.reference import DATA, typed_rows

SPADES, HEARTS, DIAMONDS, CLUBS = Suit
KING_ONSIDE, FLAT = Holds(WEST, SPADES, KING), Balanced(EAST)
WORDINGS = [
    tuple(line.replace("\\n", "\n").split(" => "))
    for line in (DATA / "fact-wordings.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]
READABLE = [typed for typed, means in WORDINGS if not means.startswith("?")]


def read_statement(text):
    return all_of(read_facts(text))


def outcome(text):
    """The facts, or the sentence that refuses them."""
    try:
        return set(read_facts(text, "field"))
    except InputError as error:
        sentence, field = str(error), error.field
    assert field == "field"
    assert re.fullmatch(r"[^\n]{10,160}\.", sentence), sentence
    assert ". " not in re.sub("“.*?”", "", sentence)
    return sentence


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("West has 5 hearts", Length(WEST, HEARTS, Amount(5, 5))),
        ("West has 1 spade", Length(WEST, SPADES, Amount(1, 1))),
        ("West has no hearts", Length(WEST, HEARTS, Amount(0, 0))),
        ("East has 5+ diamonds", Length(EAST, DIAMONDS, Amount(5, None))),
        ("East has 2-4 cards in this suit", Length(EAST, None, Amount(2, 4))),
        ("West has at most 11 points", Points(WEST, Amount(0, 11))),
        ("West has the ♠K", KING_ONSIDE),
        ("East has the ♦10", Holds(EAST, DIAMONDS, TEN)),
        ("East has the nine", Holds(EAST, None, Rank.NINE)),
        ("West does not have the ♠K", Not(KING_ONSIDE)),
        ("West has 2 aces", RankCount(WEST, ACE, Amount(2, 2))),
        ("West has 1+ of ♠KJ", HoldsSome(WEST, ((SPADES, KING), (SPADES, JACK)), Amount(1, None))),
        ("East is balanced", FLAT),
        ("West is 4=6=2=1", Shape(WEST, (4, 6, 2, 1))),
        ("West is 5-4-3-1 in any order", Shape(WEST, (5, 4, 3, 1), in_any_order=True)),
        ("the ♠Q is doubleton", ShortCard(SPADES, QUEEN, 2)),
        ("the queen is singleton", ShortCard(None, QUEEN, 1)),
        ("spades are 3-2 either way", Break(SPADES, 3, 2)),
        ("West has the ♠K or East is balanced", AnyOf((KING_ONSIDE, FLAT))),
        ("not (West has the ♠K and East is balanced)", Not(AllOf((KING_ONSIDE, FLAT)))),
        (
            "East is balanced and (West has the ♠K or East is not balanced)",
            AllOf((FLAT, AnyOf((KING_ONSIDE, Not(FLAT))))),
        ),
    ],
)
def test_plain_forms(text, statement):
    assert read_statement(text) == statement
    assert said(statement) == text


def test_facts_keep_their_order_and_lose_repeats():
    text = "East is balanced, (West has the ♠K and East is balanced).\nRHO is balanced"
    assert read_facts(text) == (FLAT, KING_ONSIDE)
    assert read_facts(" \n ") == ()
    with pytest.raises(InputError, match="Give a fact"):
        read_facts("I know that")


@pytest.mark.parametrize(("typed", "means"), typed_rows("known"))
def test_reference_wordings(typed, means):
    if means is None:
        assert isinstance(outcome(typed), str)
    else:
        assert outcome(typed) == set(read_facts(means))


def test_players_wordings():
    wrong = {}
    for typed, means in WORDINGS:
        found = outcome(typed)
        if means.startswith("?"):
            right = isinstance(found, str) and means[2:] in found
        else:
            right = found == set(read_facts(means))
        if not right:
            wrong[typed] = found
    assert not wrong


def test_pasted_text_reads_as_typed_text():
    pasted = (
        "\ufeffWEST\u00a0doesn’t have the ♣\ufe0fA;\r\n  East has  \uff15–10\tHCP and 6 ❤\ufe0f. "
    )
    clean = "West does not have the ♣A, East has 5-10 points, East has 6 hearts"
    assert read_facts(pasted) == read_facts(clean)


def test_no_word_that_matters_is_dropped():
    chance = random.Random(1)
    for text in READABLE:
        words = text.split(" ")
        extra = chance.choice(["not", "probably", "if", "remaining", "except", "never"])
        words.insert(chance.randrange(len(words) + 1), extra)
        assert outcome(" ".join(words)) != outcome(text), words


def random_statement(chance, depth):
    seat, suit = chance.choice((WEST, EAST)), chance.choice((*Suit, None))
    rank, least = chance.choice(list(Rank)), chance.choice((0, 0, 1, 1, 2))
    amount = Amount(least, chance.choice((None, least, least + 1, least + 7)))
    cards = sorted(chance.sample(list(Rank), chance.randint(2, 4)), reverse=True)
    shape = chance.choice([(4, 3, 3, 3), (5, 4, 3, 1), (10, 2, 1, 0), (7, 6, 0, 0)])
    if depth and chance.random() < 0.6:
        parts = [random_statement(chance, depth - 1) for _ in range(chance.randint(2, 3))]
        return chance.choice([all_of(parts), any_of(parts), Not(parts[0])])
    return chance.choice(
        [
            Length(seat, suit, chance.choice([amount, Amount.exactly(chance.randint(0, 13))])),
            Points(seat, amount),
            Holds(seat, suit, rank),
            HoldsSome(seat, tuple((suit, card) for card in cards), amount),
            RankCount(seat, rank, amount),
            Balanced(seat),
            Shape(seat, shape, in_any_order=True),
            Shape(seat, tuple(chance.sample(shape, 4))),
            ShortCard(suit, rank, chance.randint(1, 2)),
            Break(suit, chance.randint(3, 7), chance.randint(0, 3)),
        ]
    )


def test_what_is_said_reads_back():
    chance = random.Random(2)
    for _ in range(600):
        statement = random_statement(chance, depth=chance.randint(0, 3))
        assert read_statement(said(statement)) == statement, said(statement)


def random_text(chance):
    words = re.findall(r"\w+|\S", " ".join(chance.choice(WORDINGS)[0] for _ in range(3)))
    kept = words[: chance.randint(1, 12)]
    for _ in range(chance.randint(0, 2)):
        odd = chance.choice([*words, *words, "٣", "\0", "İ", "\u017f", "{}", "9" * 30])
        at = chance.randrange(len(kept) + 1)
        kept[at : at + chance.randint(0, 1)] = [odd]
    return "".join(word + chance.choice([" "] * 9 + [""]) for word in kept)


def test_any_text_gives_facts_or_one_sentence():
    chance = random.Random(3)
    for _ in range(1500):
        text = random_text(chance)
        facts = outcome(text)
        breaks_without_seat(text)
        for fact in facts if isinstance(facts, set) else ():
            assert read_statement(said(fact)) == fact, text


@pytest.mark.parametrize("piece", ["(", "♠K ", "K ", "the ♠K or ", "1, ", "not ", "a ", "5♥ "])
def test_the_longest_texts_end(piece):
    assert isinstance(outcome(f"West has {piece * 2000}"[:1998] + " ="), str)


def test_text_past_the_limit():
    assert len(read_facts("West is balanced, " * 111)) == 1
    assert "2,000 characters" in outcome("West is balanced, " * 112)


def exact(text):
    """From `W5h E3h`."""
    seats, suits = {"W": WEST, "E": EAST}, dict(zip("shdc", Suit, strict=True))
    return {Length(seats[a], suits[c], Amount.exactly(int(b))) for a, b, c in text.split()}


@pytest.mark.parametrize(
    ("stored", "lengths"),
    [
        ("West has 5 hearts, East 3", "W5h E3h"),
        ("WEST 5 HEARTS EAST 3", "W5h E3h"),
        ("LHO 5♥, RHO 3♥", "W5h E3h"),
        ("West ♥9, East ♥1", "W9h E1h"),
        ("♥️ 5:3", "W5h E3h"),
        ("5-3 in hearts", "W5h E3h"),
        ("West 5, East 3 hearts", "W5h E3h"),
        ("5 hearts with West, 3 with East", "W5h E3h"),
        ("left has a 5-card heart suit but right has 3", "W5h E3h"),
        ("West 5 hearts, 2 spades; East 3 hearts, 4 spades", "W5h W2s E3h E4s"),
        ("West has 5 hearts and a singleton club, East 3 and 4", "W5h W1c E3h E4c"),
        ("1-4 clubs 5-3 hearts", "W1c E4c W5h E3h"),
        ("West has 5 hearts, East 3, 1-4 clubs", "W5h E3h W1c E4c"),
        ("Clubs: West 1, East 4. Hearts: East 3, West 5", "W1c E4c E3h W5h"),
        ("East 2♥", "E2h"),
    ],
)
def test_side_suits_keep_their_meaning(stored, lengths):
    assert set(read_facts(stored)) == exact(lengths)
    assert restated_side_suits(stored) == stored


@pytest.mark.parametrize(
    ("stored", "lengths"),
    [
        ("West has 5 spades and 2-3 hearts", "W5s W2h E3h"),
        ("West has 2 spades left, East 1", "W2s E1s"),
        ("West has the 5♥", "W5h"),
    ],
)
def test_side_suits_that_are_now_read_otherwise_are_restated(stored, lengths):
    assert outcome(stored) != exact(lengths)
    assert set(read_facts(restated_side_suits(stored))) == exact(lengths)


@pytest.mark.parametrize(
    ("text", "suits"),
    [
        ("hearts 5-3, clubs 2-2, 1-4 in diamonds", [HEARTS, DIAMONDS]),
        ("West has 10+ points, and spades broke 4-1", [SPADES]),
        ("this suit is 3-2", [None]),
        ("spades 3-2 either way", []),
        ("hearts broke 4-1 with East having four", []),
        ("West has 5 spades and 2-3 hearts", []),
        ("hearts 5-3, maybe", []),
    ],
)
def test_breaks_that_name_no_seat(text, suits):
    assert breaks_without_seat(text) == suits


def test_each_bid_gives_the_facts_in_the_manual():
    manual = (DATA.parents[1] / "docs" / "guide" / "facts.md").read_text(encoding="utf-8")
    assert len(bids.BIDS) == 8
    for bid in bids.BIDS:
        (shown,) = re.findall(rf"^\| {bid.name} \|.*\| `(.*)` \|", manual, re.MULTILINE)
        assert bid.facts(WEST, HEARTS if bid.takes_suit else None) == read_facts(shown)


def test_the_manuals_examples():
    manual = (DATA.parents[1] / "docs" / "guide" / "facts.md").read_text(encoding="utf-8")
    meanings, refusals = manual.split("## Other ways")[1].split("## What is refused")
    pairs = re.findall(r"\| `(.*)` \| `(.*)` \|", meanings)
    refused = re.findall(r"\| `(.*)` \|", refusals)
    assert pairs and refused
    for typed, means in pairs:
        assert read_facts(typed) == read_facts(means)
    assert all(isinstance(outcome(typed), str) for typed in refused)
