"""Your chart, Counting, Indices and Risk, and Strategy's three edges."""

import random
import re
from dataclasses import asdict, replace

import pytest

from cardodds_gui.odds import InputError
from cardodds_gui.odds.blackjack import chart_value, simulation
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.ramp import Ramp
from cardodds_gui.odds.blackjack.tags import SYSTEMS
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Counting, HouseEdge, Indices, Risk, Strategy, YourChart
from cardodds_gui.questions.blackjack.game import PRESETS, Game
from cardodds_gui.questions.draft import Draft
from cardodds_gui.report import Facts, Link, Paragraph, Status, TileGrid, question_of
from tests.odds.counting.games import SIX, random_rules
from tests.questions.reading import PLAIN, final, headline, lines, tables


def grid(report):
    (found,) = (block.table for block in report.blocks if isinstance(block, TileGrid))
    return {row.cells[0].text[0]: row.cells[1:] for row in found.rows}


def cards(report):
    return {
        fact.title[0]: PLAIN.text(fact.value)
        for block in report.blocks
        if isinstance(block, Facts)
        for fact in block.facts
    }


def link(report, label):
    spans = (span for each in report.blocks if isinstance(each, Paragraph) for span in each.text)
    return next(span.asks for span in spans if isinstance(span, Link) and span.label == label)


def test_strategy_names_three_edges_and_fills_in_the_third():
    first, *_, last = Strategy(decks=6).answer(unwatched)
    exact = "House edge 0.406% by this chart, 0.403% by composition"
    assert PLAIN.text(first.blocks[0].text) == f"{exact}. With a cut card: simulating…"
    assert first.status is Status.PARTIAL
    assert re.fullmatch(
        rf"{exact}, 0\.4\d\d%\s±\s0\.0\d+% with a cut card \(simulated, 234 of 312 cards dealt\)\.",
        PLAIN.text(last.blocks[0].text),
    )


def test_strategy_says_when_its_edges_differ_in_sign():
    assert re.fullmatch(
        r"By this chart, with one deck, the house edge is 0\.0\d+%, but by composition the "
        r"player’s edge is 0\.0\d+%\.",
        headline(Strategy(dealer_hits_soft_17=True, surrender="late")),
    )


def test_a_cut_card_that_does_not_fit_leaves_strategy_its_chart():
    said = PLAIN.text(final(Strategy(cut=234)).blocks[0].text)
    assert said.endswith("the shoe holds only 52 cards, so 234 cards cannot be dealt from it.")


def test_strategy_still_answers_where_only_its_chart_can_run_out():
    game = {"double_on": "9-11", "split_hands": 2, "surrender": "late", "dealer_hits_soft_17": True}
    question = Strategy(shoe=(3, 0, 0, 0, 0, 0, 1, 0, 3, 2), blackjack_pays=1, **game)
    assert headline(question).startswith("By composition, with this shoe of 9 cards")


def test_mimicking_the_dealer():
    report = final(YourChart(decks=6, chart_from="mimic"))
    assert PLAIN.text(report.headline) == (
        "With six decks, the house edge by mimicking the dealer is 5.68%. That costs 5.27 bets "
        "more than basic strategy in 100 rounds. The costliest hand is 16 v 5."
    )
    *rows, total = lines(tables(report)[0])
    costs = [float(row[3].replace("−", "-")) for row in rows if "×" not in row[3]]
    assert costs == sorted(costs, reverse=True)
    assert total == ["All", "", "", "5.270"]
    assert sum(costs) == pytest.approx(5.27, abs=0.01)


def test_clicks_go_through_the_allowed_plays_and_back():
    question, seen = YourChart(surrender="late", double_on="10-11", split_hands=2), []
    for _ in range(5):
        tile = grid(final(question))["8-8"][8]
        seen.append(tile.text[0])
        question = question_of(tile.asks)
    assert seen == ["P", "Rp", "H", "S", "Rh"]
    (row,) = tables(final(question))[0].rows
    assert not question_of(row.asks).chart_changes


def test_another_games_chart():
    question = YourChart(chart_from=Game(**PRESETS["Classic six decks"]))
    assert "by the chart for Classic six decks is 0.11%" in headline(question)


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("16 v 10 stand", "16 v 10 stand"),
        ("Stand on hard 16 against a ten.", "16 v 10 stand"),
        ("16vT: S; 16 vs. A = stay\n16 v 9 s", "16 v 9-A stand"),
        ("A,7 v 2 double, or else stand, A7 v 3 Dh", "soft 18 v 2 Ds, soft 18 v 3 Dh"),
        ("A6 v 2 D, double down on A7 v 2", "soft 17 v 2 double, soft 18 v 2 double"),
        ("88 v A R, 12 v 2 stand", "8-8 v A surrender, 12 v 2 stand"),
        ("never surrenders, never doubles soft hands", "never surrender, never double soft hands"),
        ("never split aces and eights", "8-8 v 2-A no split, A-A v 2-A no split"),
        ("never split As", "A-A v 2-A no split"),
        (
            "don't split 4s, 5s or 10s",
            "4-4 v 2-A no split, 5-5 v 2-A no split, 10-10 v 2-A no split",
        ),
        ("stand on 15, 16s, 12 v 2 stand", "12 v 2 stand, 15 v 2-A stand, 16 v 2-A stand"),
        ("stand on 16, 15 v 10", "15 v 10 stand, 16 v 10 stand"),
        ("stand 16 v 7 or better, hit 12 v 6 or less", "12 v 2-6 hit, 16 v 7-A stand"),
        ("hit 9 v 5 & 6, stand on 16 v a face card", "9 v 5-6 hit, 16 v 10 stand"),
        ("doesn't double 11 vs a 10 or an ace", "never double 11 v 10-A"),
        (
            "A, 7 S D/S Db Db Db S S S S S",
            "soft 18 v 2 stand, soft 18 v 3-6 Ds, soft 18 v 7-A stand",
        ),
        ("8, 8 P P P P P P P P R/H Sr", "8-8 v 2-9 split, 8-8 v 10 Rh, 8-8 v A Rp"),
        (
            "Pairs\n9 P P P P P P P P P P\nTotals 2 3 4 5 6 7 8 9 10 A\n9 H H H H H H H H H H",
            "9 v 2-A hit, 9-9 v 2-A split",
        ),
        (
            "Soft\n19 S S S S S S S S S S\nPlayer 2 3 4 5 6 7 8 9 10 A\n16 S S S S S S S S S S",
            "16 v 2-A stand, soft 19 v 2-A stand",
        ),
        ("stand on 20 and up v 2", "20 v 2 stand, 21 v 2 stand"),
        ("hit soft 13 or less v 5", "soft 12 v 5 hit, soft 13 v 5 hit"),
        ("8-8 v A Rp, TT v 5-6 split, 11 v A hit", "11 v A hit, 8-8 v A Rp, 10-10 v 5-6 split"),
        ("12\tH\tH\tS\tS\tS\tH\tH\tH\tH\tH", "12 v 2-3 hit, 12 v 4-6 stand, 12 v 7-A hit"),
        ("16 v 10 hit, 16 v 10 surrender", "16 v 10 hit, 16 v 10 surrender"),
        ("12 v 2,3 stand, 13 v 4, 5 or 7 hit", "12 v 2-3 stand, 13 v 4-5 hit, 13 v 7 hit"),
        ("15-16 v 7-A stand, 10-6 v 2 hit", "15 v 7-A stand, 16 v 2 hit, 16 v 7-A stand"),
        ("5-6 H H H H H H H H H H", "5 v 2-A hit, 6 v 2-A hit"),
        ("stand on 13 v 7, 9 v 2 hit", "9 v 2 hit, 13 v 7 stand"),
        ("never split 8s; always stand on 16", "16 v 2-A stand, 8-8 v 2-A no split"),
        (
            "15, 16 v 10 stand, stand on 13 and 14 v 7",
            "13 v 7 stand, 14 v 7 stand, 15 v 10 stand, 16 v 10 stand",
        ),
        ("hard 9 and 10 v 3-6 hit", "9 v 3-6 hit, 10 v 3-6 hit"),
        ("9/10/11 v 6 hit", "9 v 6 hit, 10 v 6 hit, 11 v 6 hit"),
        ("10 and 6 v 7 stand, 8,8 v 7 hit, 10 6 v 8 stand", "16 v 7-8 stand, 8-8 v 7 hit"),
        ("soft 17 or 18 v 6 hit", "soft 17 v 6 hit, soft 18 v 6 hit"),
        (
            "A2-A3 v 5 hit, A4/A5 v 6 hit",
            "soft 13 v 5 hit, soft 14 v 5 hit, soft 15 v 6 hit, soft 16 v 6 hit",
        ),
        (
            "- He stands 16 vs 7+\n• stand on 15 against 9 or higher",
            "15 v 9-A stand, 16 v 7-A stand",
        ),
        (
            "1. never doubles 11 v 10\n2) don’t hit 16 v 10",
            "never double 11 v 10, never hit 16 v 10",
        ),
        ("doesn't split 8s and 9s v 9 through A", "8-8 v 9-A no split, 9-9 v 9-A no split"),
        ("stand on A9+ v 2", "soft 20 v 2 stand, soft 21 v 2 stand"),
        ("stand on 16", "16 v 2-A stand"),
        ("stand on 16, 12 v 2, 3 stand", "12 v 2-3 stand, 16 v 2-A stand"),
        ("always hit 12, 12 v 6: S", "12 v 2-5 hit, 12 v 6 stand, 12 v 7-A hit"),
        ("surrender 15, 16 v 10", "15 v 10 surrender, 16 v 10 surrender"),
        ("double 10, 11 v 10, 9 v 2 hit", "10 v 10 double, 11 v 10 double, 9 v 2 hit"),
        ("Splits 2 3 4 5 6 7 8 9 10 A\n9 N N N N N N N N N N", "9-9 v 2-A no split"),
        (
            "Soft totals\n\tA 2 3 4 5 6 7 8 9 10\n18 H S S S S S S S S S\n"
            "Pairs\n9 N Y Y Y Y Y Y Y Y Y",
            "soft 18 v 2-10 stand, soft 18 v A hit, 9-9 v 2-10 split, 9-9 v A no split",
        ),
    ],
)
def test_changes_as_typed(typed, means):
    changes = YourChart(chart_changes=typed).chart_changes
    assert YourChart.input_types()["chart_changes"].typed(changes) == means
    assert YourChart(chart_changes=means).chart_changes == changes


@pytest.mark.parametrize(
    ("start", "typed", "means"),
    [
        ("basic", "double A6-A7 v 2, A8 v 6 D", "A6 v 2 Dh, A7 v 2 Ds, A8 v 6 Ds"),
        ("basic", "surrender 16-17 v A, 88 v A R", "16 v A Rh, 17 v A Rs, 8-8 v A Rp"),
        ("basic", "16 v 10 hit, 16 v 10 surrender", "16 v 10 Rh"),
        ("basic", "surrender 16 v 6, double 12 v 3-4", "16 v 6 Rs, 12 v 3 Dh, 12 v 4 Ds"),
        ("basic", "double A7 v 9, double 7-7 v 6", "A7 v 9 Dh, 7-7 v 6 Ds"),
        ("basic", "surrender 11 v 10", "11 v 10 surrender else double else hit"),
        ("basic", "stand on 16, surrender 16 v 10", "stand on 16, 16 v 10 Rs"),
        ("basic", "surrender 16 v 10, stand on 16", "stand on 16"),
        ("basic", "never split 8s, 16 v A S, 88 v A R", "never split 8s, 88 v A Rs, 16 v A S"),
        ("never_bust", "surrender 16 v 10, 88 v A R", "16 v 10 Rs, 88 v A Rs"),
        ("never_bust", "16 S S S S S S S R R R", "16 v 9-A Rh"),
        ("mimic", "A6 H D D D D H H H H H", "hit A6, A6 v 3-6 Dh"),
        (
            "mimic",
            "A7 S D D D D S S S S S, 8-8 P P P P P P P P P R",
            "A7 v 3-6 Ds, split 8s, 88vA Rp",
        ),
    ],
)
def test_a_plain_double_or_surrender_leaves_longer_hands_as_they_were(start, typed, means):
    question = YourChart(decks=6, chart_from=start, chart_changes=typed)
    assert question.your_chart == replace(question, chart_changes=means).your_chart
    assert YourChart(**question.stored()) == question


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("never stand on 16 v 10, never hit 17, never double 12", ""),
        ("never hit 16 v 9-10, never stand on 17 v A", "16 v 9-10 Rs, 17 v A Rh"),
        ("never hit 11 v 2, never double A6-A7 v 3", "11 v 2 Ds, A6 v 3 hit, A7 v 3 stand"),
        ("never surrender", "15 v 10-A hit, 16 v 9-A hit, 17 v A stand, 88 v A split"),
        ("never surrender pairs", "88 v A split"),
        ("never double pairs", "55 v 2-9 hit"),
        (
            "never double soft hands, double A7 v 6",
            "A2-A3 v 5-6 hit, A4-A5 v 4-6 hit, A6 v 3-6 hit, A7 v 2-5 stand, A8 v 6 stand, "
            "soft 12 v 6 hit",
        ),
    ],
)
def test_a_play_never_made_leaves_the_others_as_they_were(typed, means):
    question = YourChart(decks=6, dealer_hits_soft_17=True, surrender="late", chart_changes=typed)
    assert question.your_chart == replace(question, chart_changes=means).your_chart
    assert YourChart(**question.stored()) == question


@pytest.mark.parametrize("seed", range(5))
def test_never_surrendering_is_the_game_without_it(seed):
    rules = asdict(replace(random_rules(seed), surrender="late"))
    never = YourChart(decks=2, chart_changes="never surrender", **rules)
    barred = replace(never.rules, surrender="none")
    assert chart_value(never.your_chart, never.dealt_from, never.rules) == pytest.approx(
        chart_value(never.basic, never.dealt_from, barred), abs=1e-12
    )


@pytest.mark.parametrize("seed", range(30))
def test_any_changes_are_read_back_as_they_are_said(seed):
    pick = random.Random(seed)
    plays = ["hit", "stand", "double", "surrender"]
    plays += [f"never {play}" for play in plays]
    hands = ["11", "15-16", "A7", "5-5", "8-8", "16 v 10", "8-8 v A", "A7 v 2-6", "10 v 9"]
    entries = [f"{pick.choice(plays)} {pick.choice(hands)}" for _ in range(6)]
    entries += ["never split 8s", "never surrender", "never double soft hands"]
    question = YourChart(surrender="late", chart_changes=", ".join(pick.sample(entries, 7)))
    said = YourChart.input_types()["chart_changes"].typed(question.chart_changes)
    assert replace(question, chart_changes=said) == YourChart(**question.stored()) == question
    assert question.your_chart != question.basic


def test_a_click_makes_an_exception_to_a_habit():
    question = YourChart(decks=6, surrender="late", chart_changes="never surrender")
    first, *others = tables(final(question))[0].rows
    mended = question_of(first.asks)
    assert mended.stored()["chart_changes"] == ["never surrender", "16 v 10 Rh"]
    assert len(tables(final(mended))[0].rows) == len(others)


def test_risk_points_out_a_cut_card_left_from_a_larger_shoe():
    notice = "The penetration is under half: 26 of 104 cards dealt."
    assert final(Risk(decks=2, cut="1.5 decks cut off")).notices == ((notice,),)
    assert not final(Risk(decks=2, cut="1 deck cut off")).notices


def test_a_flat_bettor_is_said_to_play_the_indices():
    report = final(Risk(decks=6, index_plays="published"))
    *_, evening = (block for block in report.blocks if isinstance(block, Facts))
    assert "for a flat bettor, with your indices" in repr(evening)


def test_a_click_replaces_all_that_was_said_of_a_cell():
    question = YourChart(surrender="late", chart_changes="16 v 7 stand, 16 v 7 surrender")
    report = final(question)
    assert grid(report)["16"][5].text == ("Rs",)
    (row,) = tables(report)[0].rows
    assert not question_of(row.asks).chart_changes


@pytest.mark.parametrize(
    ("name", "typed", "stored"),
    [
        ("cut", "4.5 decks", 234),
        ("cut", "234 cards dealt", 234),
        ("cut", "5/6", "83.33%"),
        ("cut", "62,5 %", "62.5%"),
        ("cut", "CSM", 1),
        ("cut", "1.5 decks cut off", "78 cards cut off"),
        ("cut", "1/4 left", "75%"),
        ("cut", "1½ decks cut off", "78 cards cut off"),
        ("cut", "half a deck cut off", "26 cards cut off"),
        ("own_indices", "12v3 2, TT v 6: +4", ["12 v 3 stand at +2", "10-10 v 6 split at +4"]),
        ("tags", "hi opt 2", "Hi-Opt II"),
        ("tags", ["−1", "+½", "1", "1", "1½", "1", "0,5", "0", "-1/2", "-1"], "Halves"),
        ("tags", [-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1], [-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1]),
        ("bets", ("0", "−1", "1", "+3", "10"), "0, 1 at -1, 10 at +3"),
        ("bets", "1, then 2 at +1", "1, 2 at +1"),
        ("bets", "1 to 8", "1 to 8"),
        ("bankroll", "1,500 units", 1500),
        ("bankroll", "400 bets", 400),
        ("own_indices", "16 v 10 hit below 0", ["16 v 10 stand at 0"]),
        ("own_indices", "A7 v A stand +1", ["soft 18 v A stand at +1"]),
        ("own_indices", "A7 v 2 stand not hit -20", ["soft 18 v 2 stand not hit at −20"]),
        ("unit", "£ 1,000", "£1000"),
        ("unit", "2,50 €", "2.50 €"),
        ("own_indices", "Ins 3; 16vT S 0", ["insurance at +3", "16 v 10 stand at 0"]),
        ("own_indices", "hit 12 v 4 below 0", ["12 v 4 stand at 0"]),
        ("own_indices", "9 v 3 hit at -2 or less", ["9 v 3 double at −1"]),
        ("own_indices", "stand on 15 v 10 above +3", ["15 v 10 stand at +4"]),
        ("own_indices", "8-8 v 10 split below 7", ["8-8 v 10 split at +6 or less"]),
    ],
)
def test_inputs_as_typed(name, typed, stored):
    question = Risk(decks=6, **{name: typed})
    assert question.stored()[name] == stored
    assert Risk(**question.stored()) == question


@pytest.mark.parametrize(
    ("name", "typed", "sentence"),
    [
        ("cut", "75", "in percent, cards or decks"),
        ("cut", "1.5", "in percent, cards or decks"),
        ("cut", "1.5/6", "dealt, or cut off"),
        ("cut", "1 deck", "dealt, or cut off"),
        ("cut", "1 deck cut off", "52 cards cannot be cut off"),
        ("chart_changes", "16 S S S S S H H H H", "has 9 plays"),
        ("chart_changes", "5-8 v 6 double", "a run of totals, or two cards"),
        ("chart_changes", "hit 9 and 10 vs 3-6", "two totals, or two cards"),
        ("chart_changes", "9,10 v 6 hit", "two totals, or two cards"),
        ("chart_changes", "9, 10 v 6 hit", "two totals, or two cards"),
        ("chart_changes", "10/9 v 6 hit", "two totals, or two cards"),
        ("own_indices", "9 10 v 2 double +1", "two totals, or two cards"),
        ("chart_changes", "never hit", "give the hands"),
        ("chart_changes", "never stands on soft hands", "give the hands"),
        ("chart_changes", "never double 10s", "the pair, or the total"),
        ("chart_changes", "stand on 16, 12 v 2 and 3", "against every upcard"),
        ("chart_changes", "stand on 16, A7 v 9", "against every upcard"),
        ("chart_changes", "stand on 16 v a high card", "write the upcards like"),
        ("chart_changes", "always takes insurance", "give it as an index"),
        ("chart_changes", "16 v 10 stand 15 v 10 stand", "put a comma after each play"),
        ("chart_changes", "stand 16 10", "end with the upcard"),
        ("chart_changes", "double 9/2", "end with the upcard"),
        ("chart_changes", "double 10s v 10", "the pair, or the total"),
        ("chart_changes", "9s v 2 hit", "the pair, or the total"),
        ("chart_changes", "8,8+ v 6 split", "goes by totals and pairs"),
        ("chart_changes", "16 v 6 Ph", "Only a pair can be split"),
        ("own_indices", "20 v 5 +5", "Give its cards and its play"),
        ("own_indices", "5,5 v 10 +4", "which play it is for"),
        ("own_indices", "8,8 v 10 +2", "which play it is for"),
        ("own_indices", "15 v 10 hit below 0", "when to stand or when to surrender"),
        ("own_indices", "don't double 11 v 10 below -4", "is not an index"),
        ("bankroll", "10K$", "whole units or an amount"),
        ("chart_changes", "play it safe", "is not a change"),
        ("own_indices", "A8 v 6 stand -1", "say when to double"),
        ("own_indices", "A8 v 6 stand below 0", "say when to double"),
        ("bankroll", "10k", "whole units or an amount"),
        ("bankroll", "0", "must be from 1"),
        ("shorthand", "6D pays 2/3", "not “2:3”"),
        ("cut", 53, "holds only 52 cards"),
        ("tags", [-9, 5, 6, 8, 11, 6, 4, 0, -3, -7], "nine different values"),
        ("tags", [1] * 10, "the count tells nothing"),
        ("bets", "1, 4 at 3, 2 at 1", r"must rise, but \+1 comes after \+3"),
        ("bets", "0", "no round would be played"),
        ("unit", "1k", "an amount such as"),
        ("own_indices", "16 v 10 0", "for standing or for surrender"),
        ("own_indices", "12 v 4 hit at 0", "Say which"),
        ("own_indices", "5-5 v 10 double at 4", "goes by the one for hard 10"),
        ("chart_changes", "16 v 10 split", "Only a pair can be split"),
        ("chart_changes", "10-4-2 v 10 stand", "goes by totals and pairs"),
    ],
)
def test_bad_inputs(name, typed, sentence):
    with pytest.raises(InputError, match=sentence) as refusal:
        Risk(**{name: typed})
    assert refusal.value.field == name


def test_typed_rules_set_the_cut_card_where_there_is_one():
    risk = Risk(shorthand="6D H17 D11 80% pen")
    assert (risk.double_on, risk.cut.within(SIX)) == ("11", 250)
    assert Risk(shorthand="6D CSM").cut.cards == 1
    assert HouseEdge(shorthand="6D 80% pen") == HouseEdge(decks=6)


@pytest.mark.parametrize(
    ("typed", "dealt"),
    [
        ("2D H17 2/3", 69),
        ("2D 1.2/2 3/2", 62),
        ("2 decks, dealer hits soft 17, about 60% dealt", 62),
        ("6D 1.5/6 cut off", 234),
        ("6.5/8 H17", 338),
        ("6D H17 1 1/2 decks cut off", 234),
        ("2 decks, half a deck cut off", 78),
        ("6 decks, 1 deck cut off, 6/5", 260),
    ],
)
def test_a_penetration_among_the_rules(typed, dealt):
    risk = Risk(shorthand=typed)
    assert risk.cut.within(risk.dealt_from) == dealt


def test_risk_asks_about_an_unclear_penetration_among_the_rules():
    tab = Draft.fresh_tab("blackjack").showing(Risk).edited({"shorthand": "6D H17 1.5/6"})
    with pytest.raises(InputError, match=r"Is “1\.5/6” dealt, or cut off"):
        tab.question()
    assert tab.edited({"shorthand": "6D H17"}).question().cut.within(SIX) == 234
    assert tab.showing(HouseEdge).question().decks == 6


@pytest.mark.parametrize("das", [True, False])
def test_a_printed_charts_splits_go_by_the_rules(das):
    rows = "4,4 H H H Ph Ph H H H H H\n2,2 Y/N Y/N Y Y Y Y N N N N"
    question = YourChart(decks=6, double_after_split=das, chart_changes=rows)
    report = final(question)
    assert not tables(report)
    assert grid(report)["4-4"][3].text == ("P" if das else "H",)
    assert YourChart(**question.stored()) == question
    assert len(question_of(grid(report)["16"][0].asks).chart_changes) == 21


def test_a_bankroll_in_money_has_the_limit_of_one_in_units():
    assert Risk(unit="$0.10", bankroll="$1,000,000").bankroll_units == 10_000_000
    with pytest.raises(InputError, match="more than 10,000,000 units"):
        Risk(unit="$0.10", bankroll="$1,000,001")


def test_a_bankroll_in_money_is_so_many_units():
    in_money = Risk(split_hands=2, unit="25", bankroll="£10,000")
    assert in_money.stored()["bankroll"] == "£10000"
    assert replace(in_money, bankroll="£10k") == in_money
    assert headline(in_money) == headline(replace(in_money, unit="£25", bankroll=400))
    assert "The risk of losing £10,000 is" in headline(in_money)
    for unit, sentence in (("", "what one unit is"), ("$5", "both in one"), ("20000", "less than")):
        with pytest.raises(InputError, match=sentence):
            replace(in_money, unit=unit)


def test_a_named_ramp_follows_the_start_and_the_shoe():
    ko = Risk(decks=6, tags="KO", bets="sit out bad counts")
    assert ko.ramp == Ramp(0, ((-11, 1), (-5, 2), (-1, 4), (2, 8), (5, 12)))
    assert replace(ko, start_count=0).ramp.steps == tuple(
        (count + 20, bet) for count, bet in ko.ramp.steps
    )
    assert replace(ko, decks=2).ramp.steps[0] == (-1, 1)
    assert Risk(bets="good counts only").ramp == Ramp(0, Risk().ramp.steps)
    assert max(Risk(bets="1 to 8").ramp.bets) == 8


def test_the_last_row_has_the_edge_on_all_that_is_bet():
    report = final(Risk(split_hands=2, bets="0, 5 at 2"))
    _, _, edge, _, bet, wins, _ = lines(tables(report)[1])[-1]
    assert float(edge.strip("%")) == pytest.approx(float(wins) / float(bet), rel=0.02)


def test_a_play_that_the_rules_bar_is_pointed_out():
    notice = "These rules do not let you surrender 16 v 10, so that is passed over."
    assert final(YourChart(chart_changes="16 v 10 surrender")).notices == ((notice,),)
    assert not final(YourChart(chart_changes="16 v 10 surrender", surrender="late")).notices
    risk = Risk(split_hands=2, index_plays="own", own_indices="ins 3, 16 v 10 R 0")
    assert final(risk).notices == ((notice,),)


def test_counting_hi_lo():
    report = final(Counting(decks=6))
    assert PLAIN.text(report.headline) == (
        "With 156 of 312 cards unseen, Hi-Lo gives you the edge from a true count of +1 up. "
        "That is 37.37% of the time at that depth."
    )
    by_count, systems, running = map(lines, tables(report))
    assert by_count[-1] == ["All", "100%", "−0.41%"]
    assert systems[0][:3] == ["Hi-Lo", "0.963", "0.760"]
    assert ["+6", "+2.00", "3.81%", "+0.6413%"] in running
    assert question_of(grid(report)["0"][-1].asks).unseen_cards == 26


def test_an_unbalanced_count_goes_by_running_count_from_its_start():
    ko = Counting(decks=6, tags="KO", dealer_hits_soft_17=True, surrender="late")
    assert ["0", "3.03%", "+0.9417%"] in lines(tables(final(ko))[-1])
    assert ["+20", "3.03%", "+0.9417%"] in lines(tables(final(replace(ko, start_count=0)))[-1])
    assert "from a running count of" in headline(ko)


def test_the_count_of_an_edited_shoe():
    shoe = (4, 2, 2, 2, 2, 2, 4, 4, 4, 13)
    assert headline(Counting(shoe=shoe)) == (
        "By Hi-Lo, this shoe’s running count is +7, and its true count +9.3."
    )
    assert headline(Counting(shoe=shoe, tags="KO", start_count=-2)).endswith("count is +5.")
    assert "running count is −1," in headline(
        Counting(shoe=(2, 1, 1, 1, 2, 2, 2, 2, 2, 4), decks=1)
    )


def test_a_shoe_too_small_to_play_still_has_its_count():
    report = final(Counting(shoe=(1, 0, 0, 0, 0, 0, 0, 0, 0, 2)))
    assert cards(report) == {"Running count": "+3", "True count": "+52.0"}


def test_the_index_card():
    report = final(Indices(decks=6, card_size=3))
    assert re.fullmatch(
        r"With Hi-Lo, first learn to insure at a true count of \+3 or more\. The best 3 indices "
        r"bring [45]\d% of what all \d+ would gain\.",
        PLAIN.text(report.headline),
    )
    assert [row[:5] for row in lines(tables(report)[0])] == [
        ["Insurance", "Insure", "+3 or more", "Decline", "+3.01"],
        ["16 v 10", "Stand", "0 or more", "Hit", "+0.36"],
        ["12 v 3", "Stand", "+2 or more", "Hit", "+1.70"],
    ]
    assert grid(report)["8-8"][8].text == ("Split at +6 or less",)


def test_an_unbalanced_counts_card_says_where_it_starts():
    card = tables(final(Indices(decks=2, tags="KO")))[0]
    assert card.title == "Index card for KO, two decks, counted from −4"
    assert "Round" not in PLAIN.text(card.note)


def test_the_card_puts_surrender_first():
    report = final(Indices(decks=6, surrender="late", card_size=40))
    rows = [row[:3] for row in lines(tables(report)[0])]
    assert ["16 v 10", "Stand, if you can’t surrender", "0 or more"] in rows
    assert ["15 v 10", "Stand, if you can’t surrender", "+4 or more"] in rows
    tiles = grid(report)
    assert (tiles["15"][8].label, tiles["15"][8].detail) == (("0",), ("R",))
    assert tiles["5-5"][8].text == tiles["10"][8].text == ("Double at +3 or more",)


def test_what_was_set_for_one_game_or_count_does_not_mislead_in_the_next():
    tab = Draft.fresh_tab("blackjack").showing(Risk).edited({"shorthand": "6D CSM"})
    assert "With a shuffle after every round, and so flat betting" in headline(tab.question())
    tab = tab.edited({"shorthand": "6D"}).edited({"bets": ("1", "2", "16")})
    assert tab.question().cut.within(SIX) == 234
    ko = tab.showing(Counting).edited({"tags": SYSTEMS["KO"]}).showing(Risk)
    assert ko.question().ramp == Ramp(1, ((-1, 16),))
    assert ko.edited({"tags": SYSTEMS["Zen"]}).question().ramp == Ramp(1, ((4, 16),))


def test_risk_sharpens_and_a_new_ramp_deals_nothing_more(monkeypatch):
    question = Risk(decks=2, cut="70%", split_hands=2)
    reports = list(question.answer(unwatched))
    assert [each.status for each in reports] == [Status.PARTIAL] * 3 + [Status.FINAL]
    errors = [float(cards(each)["You win"].split("±")[1]) for each in (reports[0], reports[-1])]
    assert errors[0] > 2 * errors[1]
    assert "not exact" in reports[-1].warrant
    seeds = []
    monkeypatch.setattr(simulation, "on_every_core", lambda _, jobs, __: seeds.extend(jobs) or [])
    (again,) = replace(question, bets="0, 10 at 2", bankroll=50).answer(unwatched)
    assert PLAIN.text(again.headline).startswith("You win. Betting 10 units on ")
    assert not seeds


def test_the_six_deck_headline(monkeypatch):
    monkeypatch.setattr(simulation, "ROUNDS_IN_A_BATCH", 20_000)
    monkeypatch.setattr(
        "cardodds_gui.questions.blackjack.risk.question.simulation", simulation.Simulation
    )
    assert re.fullmatch(
        r"You win\. Betting 1 to 12 units, you make about 1\.2 units in 100 rounds, though luck "
        r"will hide it for some (9\d|1[01]0),000 rounds\. The risk of losing 1,000 units is "
        r"(1[89]|20)%\.",
        headline(Risk(decks=6, cut=234)),
    )


def test_a_flat_bettors_evening():
    report = final(Risk(decks=6, bets="2", unit="$5", split_hands=2))
    assert re.fullmatch(
        r"The house wins\. Flat betting 2 units, you lose about \$[45]\.?\d* an hour, .* "
        r"You end an evening ahead 4[67]% of the time\.",
        PLAIN.text(report.headline),
    )
    assert cards(report)["Risk of ruin"] == "Certain"


def test_the_best_ramp_can_be_taken():
    report = final(Risk(split_hands=2, spread=4))
    best = link(report, "Use this ramp")
    assert best.ramp.bets >= {1, 4}
    assert "With bets of 1 to 4, your ramp has the best SCORE." in [
        PLAIN.text(each.text) for each in final(best).blocks if isinstance(each, Paragraph)
    ]


def test_indices_are_chosen_and_left_out():
    question = Risk(split_hands=2, index_plays="card", card_size=2)
    report = final(question)
    fewer = question_of(tables(report)[-1].rows[0].asks)
    assert (fewer.index_plays, len(fewer.own_indices)) == ("own", 1)
    assert len(link(report, "Edit this list of indices").own_indices) == 2
    with pytest.raises(InputError, match="are for Hi-Lo"):
        Risk(tags="Zen", index_plays="published")


def test_the_usual_ramp_suits_each_count():
    assert Risk(decks=6).ramp == Ramp(1, ((1, 2), (2, 4), (3, 8), (4, 12)))
    assert Risk(decks=6, tags="Zen").ramp.steps[0] == (2, 2)
    assert Risk(decks=6, tags="KO").ramp.steps[0] == (-5, 2)
    assert Counter.after(SYSTEMS["KO"], 6, SIX, start=0).like_hi_lo(0) == 12


@pytest.mark.parametrize("seed", range(4))
def test_every_view_answers_under_any_rules_and_count(seed):
    game = vars(random_rules(seed + 1)) | {"shoe": (4, 1, 1, 2, 3, 4, 4, 4, 4, 16)}
    count = {"tags": list(SYSTEMS)[2 * seed + 1], "by_your_chart": True, "chart_from": "mimic"}
    for question in (
        Counting(**game, **count),
        Indices(**game, **count),
        Risk(**game, **count, index_plays="card", deck_estimate="half"),
    ):
        report = final(question)
        assert report.status is Status.FINAL
        assert "nan" not in str([lines(table) for table in tables(report)])
