"""The answers of Any question and Any hand."""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb

import pytest

from cardodds_gui.odds import InputError, bridge, calypso
from cardodds_gui.odds.bridge.deal import read_deal
from cardodds_gui.odds.bridge.unseen_hands import OWN_HAND, cards_outside, deal_setting
from cardodds_gui.odds.calypso.any_hand import setting_of
from cardodds_gui.odds.cards import ACE_DOWN, EAST, NORTH, SOUTH, WEST, Suit, read_hand
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions import sweep
from cardodds_gui.odds.conditions.asking import read_question
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.questions import AnyHand, AnyQuestion, MySuits, Splits, SuitCombination
from cardodds_gui.questions.asking import starters
from cardodds_gui.questions.asking.breakdown import QUANTITY
from cardodds_gui.questions.asking.condition_form import ConditionForm, choices_in
from cardodds_gui.questions.asking.outline import outline_of
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.report import Chance, Paragraph
from tests.odds.random_facts import hand_of
from tests.odds.random_questions import random_condition, random_question
from tests.questions.reading import PLAIN, facts, final, headline, lines, tables

HANDS = {"north_hand": "AJ654.AQ.32.J832", "south_hand": "K32.8.A95.AKQT95"}
ABOUT_THE_DEAL = partial(AnyQuestion, **HANDS)
BESIDE_MY_HAND = partial(AnyQuestion, north_hand="", south_hand="KJ74.Q863.A5.T92")
ANY_BRIDGE_HAND = partial(AnyQuestion, north_hand="", south_hand="")
SETTINGS = deal_setting(*read_deal(*HANDS.values())), OWN_HAND, setting_of(2, 12, tuple(Suit))


def table(report, title):
    return next(each for each in tables(report) if each.title.startswith(title))


def chance_in(text):
    return next(span for span in text if isinstance(span, Chance))


def under_the_headline(report):
    return next(PLAIN.text(block.text) for block in report.blocks if isinstance(block, Paragraph))


def test_a_or_b_is_a_and_then_b_without_a():
    report = final(ABOUT_THE_DEAL(asked="♠Q singleton or ♠Q doubleton or West has the ♥K"))
    assert PLAIN.text(report.headline).endswith(
        "66.39% (1 in 1.51), or 6,905,094 of 10,400,600 layouts."
    )
    assert lines(table(report, "The cases")) == [
        ["1", "The ♠Q is singleton", f"{2 * comb(21, 12):,}", "5.65%"],
        ["2", "The ♠Q is doubleton", f"{2 * 4 * comb(21, 11):,}", "27.13%"],
        ["3", "West has the ♥K, without case 1 or 2", "3,495,506", "33.61%"],
        ["All", "", "6,905,094", "66.39%"],
    ]


def test_a_yarborough():
    report = final(ANY_BRIDGE_HAND(asked="a Yarborough"))
    assert PLAIN.text(report.headline) == (
        "I have a Yarborough: 0.055% (1 in 1,828), or 347,373,600 of 635,013,559,600 hands."
    )
    assert (
        under_the_headline(report) == "It comes about 547 times in a lifetime of 1,000,000 hands."
    )
    assert "COMBIN(32,13) = 347,373,600" in PLAIN.text(report.working[1])


def test_a_lifetime_counts_every_hand_and_not_just_those_given():
    report = final(ANY_BRIDGE_HAND(asked="4 aces", asked_given="3+ aces", lifetime=1000))
    assert "about 3 times in a lifetime" in under_the_headline(report)  # 2.64 in 1,000
    rare = final(ANY_BRIDGE_HAND(asked="13 spades"))
    assert "once in 635,014 lifetimes" in under_the_headline(rare)


def test_with_no_condition_it_is_the_standard_table():
    points = lines(tables(final(ANY_BRIDGE_HAND(asked="")))[0])
    assert points[0][:3] == ["0", f"{comb(36, 13):,}", "0.36%"]
    assert points[10] == ["10", "59,723,754,816", "9.41%", "53.17%"]
    assert points[37][:2] == ["37", "4"]
    (shapes,) = tables(final(AnyHand(asked="", chart_by="shape")))
    assert {
        row.cells[0].order: row.cells[2].number.value for row in shapes.rows
    } == calypso.shapes()


def test_we_have_adds_my_cards_to_partners():
    def chance(text, **more):
        return chance_in(final(BESIDE_MY_HAND(asked=text, **more)).headline).value

    four_or_more = Fraction(sum(comb(9, n) * comb(30, 13 - n) for n in range(4, 10)), comb(39, 13))
    assert chance("we have 8+ spades") == chance("partner has 4+ spades") == four_or_more
    assert chance("they have at most 5 spades") == chance("RHO has 4+ spades") == four_or_more
    assert chance("we have 25+ points") == chance("partner has 15+ points")
    assert chance("we have the ♠A and I have the ♠K") == Fraction(1, 3)
    assert chance("we have 4 aces", asked_given="partner has 2+ aces") == Fraction(11, 89)


@pytest.mark.parametrize("seed", range(8))
def test_given_all_of_partners_cards_a_question_about_a_side_is_settled(seed):
    dice, own = random.Random(seed), read_hand("KJ74.Q863.A5.T92", "")
    rest = [(suit, rank) for suit in Suit for rank in cards_outside(own)[suit]]
    for _ in range(4):
        partners = dice.sample(rest, 13)
        hands = {SOUTH: own, NORTH: hand_of(partners), WEST: cards_outside(own, hand_of(partners))}
        hands[EAST] = ((),) * 4
        question = random_condition(dice, 26, 13, dice.choice([*s.Side]))
        known = said(s.HoldsAll(NORTH, tuple(sorted(partners, key=lambda c: (c[0], -c[1])))))
        found = headline(BESIDE_MY_HAND(asked=said(question), asked_given=known))
        assert ("certain" if s.is_true(question, hands) else "impossible") in found


@pytest.mark.parametrize("seed", range(40))
def test_every_part_of_an_answer_against_every_hand(seed):
    dice, (decks, ranks, cards) = random.Random(seed), (2, 2, 5)
    pack = [(suit, rank) for suit in Suit for rank in ACE_DOWN[:ranks]] * decks
    hands = Counter(map(hand_of, combinations(pack, cards)))
    condition = partial(random_condition, dice, cards, ranks)
    asked = [random_question(dice, dice.randint(1, 3), condition) for _ in range(seed % 3 + 1)]
    given = dice.choice((s.ALWAYS, s.Length(SOUTH, Suit.CLUBS, s.Amount(0, 2))))

    def ways(*statements):
        return sum(
            n for h, n in hands.items() if s.is_true(s.AllOf((given, *statements)), {SOUTH: h})
        )

    texts = dict(zip(("asked", "asked_b", "asked_c"), map(said, asked), strict=False))
    inputs = {"asked_given": said(given), "chart_by": dice.choice([*QUANTITY.names]), **texts}
    report = final(AnyHand(decks=decks, ranks=ranks, cards=cards, **inputs))
    assert re.fullmatch(r"[A-Z“].*\.", PLAIN.text(report.headline))
    for each in tables(report):
        if each.total and each.title.startswith(("By", "The cases")):
            for column, cell in enumerate(each.total.cells):
                if isinstance(cell.number, Chance):
                    assert (
                        sum(row.cells[column].number.ways for row in each.rows) == cell.number.ways
                    )
    for line in map(PLAIN.text, report.working):
        for formula, count in re.findall(r"(COMBIN[COMBIN\d(), ×]+) = ([\d,]*\d)", line):
            assert eval(formula.replace("×", "*"), {"COMBIN": comb}) == int(count.replace(",", ""))
    if len(asked) == 1:
        assert f"{ways(asked[0]):,} of {ways():,} hands" in PLAIN.text(report.headline)
        return
    assert [chance.ways for chance in facts(report).values()] == [*map(ways, asked)]
    outcomes = [row.cells[1].number.value for row in table(report, "Together").rows]
    assert (outcomes[0], outcomes[-1]) == (ways(*asked), ways(*map(s.Not, asked)))
    assert outcomes[-len(asked) - 1] == ways(asked[0], *map(s.Not, asked[1:]))
    assert sum(outcomes) == ways()
    if len(asked) == 3:
        _, both, neither = table(report, "Two at a time").rows[-1].cells
        assert (both.number.ways, neither.number.ways) == (
            ways(*asked[1:]),
            ways(*map(s.Not, asked[1:])),
        )


@pytest.mark.parametrize(
    ("asked", "cases"),
    [
        (
            "12+ points with a five-card major",
            ["12+ points and 5+ spades", "12+ points and 5+ hearts and at most 4 spades"],
        ),
        ("balanced", [f"{shape} in any order" for shape in ("4-3-3-3", "4-4-3-2", "5-3-3-2")]),
        ("5+ clubs", ["5 clubs", "6 clubs", "7 clubs", "8+ clubs"]),
        ("at most 7 points", ["7 points", "6 points", "5 points", "at most 4 points"]),
        ("not (2+ aces and 1+ kings)", ["at most 1 ace", "2+ aces and no kings"]),
    ],
)
def test_each_case_has_its_own_count(asked, cases):
    rows = table(final(ANY_BRIDGE_HAND(asked=asked)), "The cases").rows
    assert [row.cells[3].number.value for row in rows] == [
        calypso.chance(c, decks=1) for c in cases
    ]


def test_the_chart_is_of_the_hand_that_is_chosen():
    deal, text = bridge.Deal(*HANDS.values(), "East has 6 hearts"), "the ♠Q drops"
    question = ABOUT_THE_DEAL(
        asked=text, known="East has 6 hearts", chart_by="clubs", chart_of="East"
    )
    for clubs, row in enumerate(table(final(question), "By East’s clubs").rows):
        assert row.cells[2].number.value == deal.chance(f"{text} and East has {clubs} clubs")
        assert row.cells[3].number.value == deal.chance(f"{text} given East has {clubs} clubs")


def test_a_later_deal_goes_by_what_is_remembered():
    later = {"deal": 3, "my_suit": "hearts", "hearts_gone": 34, "marks": "♠AAK"}
    asked = final(AnyHand(asked="5+ of my trumps and 3+ of partner's suit", **later))
    expected = final(MySuits(mine_length="5+", partner_length="3+", **later))
    shown, wanted = (
        [x.value for x in r.headline if isinstance(x, Chance)] for r in (asked, expected)
    )
    assert shown == wanted and len(shown) == 2
    assert "my trumps are the hearts alone" in PLAIN.text(asked.assumptions)


@pytest.mark.parametrize(
    ("make", "inputs", "field", "sentence"),
    [
        (
            BESIDE_MY_HAND,
            {"asked": "West has 5 spades and East has 2"},
            "asked",
            "West’s and East’s",
        ),
        (
            BESIDE_MY_HAND,
            {"asked": "we have 8 spades", "asked_given": "LHO has 6 clubs"},
            "asked_given",
            "partner’s and West’s",
        ),
        (
            BESIDE_MY_HAND,
            {"asked": "partner has an ace", "asked_b": "West has an ace"},
            "asked_b",
            "one unseen hand",
        ),
        (BESIDE_MY_HAND, {"south_hand": "AKQ.2.3.4"}, "south_hand", "South has 6 cards"),
        (ANY_BRIDGE_HAND, {"asked": "the ♠Q is doubleton"}, "asked", "one unseen hand"),
        (ABOUT_THE_DEAL, {"south_hand": ""}, "south_hand", "Give South’s 13 cards"),
        (
            ABOUT_THE_DEAL,
            {"asked_b": "West has the ♥K given East has 14 hearts"},
            "asked_b",
            "cannot happen",
        ),
        (ABOUT_THE_DEAL, {"asked_b": "West has the ♥K", "name_b": "A"}, "name_b", "called “A”"),
        (
            ABOUT_THE_DEAL,
            {"asked_given": "West has 6 hearts", "known": "East has 5 hearts"},
            "asked_given",
            "cannot happen",
        ),
        (
            AnyHand,
            {"asked_given": ", ".join(f"at most {n} points" for n in range(20, 31))},
            "asked",
            "13 conditions",
        ),
    ],
)
def test_what_is_refused(make, inputs, field, sentence):
    with pytest.raises(InputError, match=sentence) as raised:
        final(make(**inputs))
    assert raised.value.field == field


def test_known_facts_count_as_no_conditions():
    twelve = " or ".join(f"West has {points} points" for points in range(12))
    known = [f"East has at most {points} points" for points in range(12, 30)]
    assert "layouts" in headline(ABOUT_THE_DEAL(asked=twelve, known=known))


def test_a_chart_that_is_too_large_leaves_the_answer(monkeypatch):
    monkeypatch.setattr(sweep, "MOST_WORK", 20_000)
    report = final(AnyHand(asked="I have 15 points", chart_by="shape"))
    assert chance_in(report.headline).value == calypso.chance("I have 15 points")
    assert report.notices == (("The chart by my shape is too large to count: try another.",),)


@pytest.mark.parametrize(
    ("question", "notice"),
    [
        (ABOUT_THE_DEAL(asked="West has the ♥A or the ♦K"), "The ♥A is in dummy."),
        (ABOUT_THE_DEAL(asked="spades split 4-1"), "add “either way”"),
        (AnyHand(asked="I have the ♠2", ranks=8), "This short pack has no two."),
        (BESIDE_MY_HAND(asked="", known="West opened 1NT"), "needs both hands"),
    ],
)
def test_what_cannot_count_is_pointed_out(question, notice):
    ((sentence,),) = final(question).notices
    assert notice in sentence


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("12+ points with a five-card major", "I have 12+ points and 5+ cards in a major"),
        ("no aces, or I have 5 spades", "I have no aces or I have 5 spades"),
        ("not (1+ aces) and no void", "I have no aces and I do not have a void in any suit"),
        ("not (I have 5 spades)", "I do not have exactly 5 spades"),
        ("2 aces and (5 spades or 5 hearts)", "I have 2 aces and (I have 5 spades or 5 hearts)"),
        ("no singleton or void", "I have 2+ cards in every suit"),
        (
            "a singleton and a singleton",
            "I have a singleton in some suit and a singleton in another suit",
        ),
        ("a singleton ace in trumps", "in my trumps (I have the ace and 1 card)"),
        ("not (2 aces or 2 kings)", "it is not true that (I have 2 aces or 2 kings)"),
    ],
)
def test_a_question_said_aloud(text, spoken):
    assert aloud(read_question(text, SETTINGS[2], "").statement) == spoken


def built_by_clicks(condition, setting):
    cards = setting.cards_held(s.holders_in(condition)[0])
    missing = tuple(map(len, setting.defenders_cards))
    return ConditionForm(**choices_in(condition), cards_held=cards, missing=missing).condition


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_condition_on_offer_reads_back_and_opens_as_it_is(setting):
    shortcuts = starters.shortcuts(WEST, setting, with_partner=setting is OWN_HAND)
    for _, condition in (*starters.kinds(WEST, setting), *shortcuts):
        read = read_question(said(condition), setting, "")
        assert (read.statement, read.count) == (condition, 1)
        assert built_by_clicks(condition, setting) == condition


def test_rows_and_text_say_the_same():
    dice, setting = random.Random(5), SETTINGS[2]
    condition = partial(random_condition, dice, 12, 6, SOUTH, setting.suit_choices)
    pack = [(suit, rank) for suit in Suit for rank in ACE_DOWN[:6]] * 2
    for _ in range(200):
        question = random_question(dice, dice.randint(1, 4), condition)
        outline = outline_of(question)
        rewritten = read_question(outline.text, setting, "").statement
        for hand in (hand_of(dice.sample(pack, 12)) for _ in range(10)):
            assert s.is_true(rewritten, {SOUTH: hand}) == s.is_true(question, {SOUTH: hand})
        for row in outline.conditions():
            if not isinstance(row.plain, s.InDifferentSuits):  # which can only be typed
                assert built_by_clicks(row.plain, setting) == row.plain


@pytest.mark.parametrize("question", [SuitCombination(), Splits(other_suits="hearts 5-3")])
def test_a_suits_rows_add_up(question):
    (summed,) = (each for each in tables(final(question)) if each.adds_up is not None)
    chances = [row.cells[summed.adds_up].number.value for row in summed.rows]
    assert summed.sum_of([0, 2]).value == chances[0] + chances[2]
    assert summed.sum_of(range(len(chances))).value == 1
