import random
from fractions import Fraction
from functools import cache

import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.scoring import Contract, imps
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, every_trick, reaching
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.unbeaten import MATCHPOINTS, LineComparison, imp_swings
from cardodds_gui.odds.counting import unwatched
from tests.odds.suit import referee
from tests.odds.suit.every_line import EveryLine

SMALL = [
    "AJ94/K32", "AJ98/K32", "AQT9/5432", "AJ9/432", "KQT/432", "AT42/K93", "KJ9/432", "AQ9/432",
    "AJ32/K954", "A432/QT9", "K92/QT3", "J98/A32", "AKJ9/432", "Q432/AT9", "AJT9/32",
]  # fmt: skip


@pytest.mark.parametrize(
    ("contract", "tricks", "scores"),
    [
        ("3NT", 9, (400, 600)),
        ("3 no trumps", 11, (460, 660)),
        ("1n", 7, (90, 90)),
        ("2♥", 9, (140, 140)),
        ("4 spades", 10, (420, 620)),
        ("4C", 10, (130, 130)),
        ("5D", 12, (420, 620)),
        ("six hearts", 12, (980, 1430)),
        ("7NT", 13, (1520, 2220)),
        ("2HX", 8, (470, 670)),
        ("2 clubs doubled", 9, (280, 380)),
        ("1NTXX", 8, (760, 1160)),
        ("7NTxx", 13, (2280, 2980)),
        ("4S", 8, (-100, -200)),
        ("4SX", 9, (-100, -200)),
        ("4SX", 6, (-800, -1100)),
        ("7NTXX", 0, (-7000, -7600)),
    ],
)
def test_duplicate_scores(contract, tricks, scores):
    assert tuple(Contract.read(contract, "").score(tricks, vul) for vul in (False, True)) == scores


def test_the_imp_scale():
    steps = {
        10: 0,
        20: 1,
        40: 1,
        50: 2,
        260: 6,
        270: 7,
        420: 9,
        430: 10,
        740: 12,
        750: 13,
        4000: 24,
    }
    assert {points: imps(points) for points in steps} == steps
    assert imps(-700) == -12


def test_the_unbeaten_line_need_not_take_most_tricks():
    assert bridge.matchpoints("AJ94 opposite K32").unbeaten.average == Fraction(7017, 2300)
    assert bridge.matchpoints("AJ98 / K32").unbeaten is None


@cache
def both(holding):
    return EveryLine(*holding.split("/")), Solver(read_combination(holding))


@pytest.mark.parametrize("holding", SMALL)
def test_both_scorings_agree_with_comparing_every_line(holding):
    check_verdicts(*both(holding))


@pytest.mark.parametrize("holding", SMALL[:2])
def test_the_verdict_holds_when_lists_of_contenders_are_cut_short(holding, monkeypatch):
    monkeypatch.setattr("cardodds_gui.odds.bridge.suit.unbeaten._LONGEST_LIST", 1)
    check_verdicts(*both(holding))


def check_verdicts(every, solver):
    results, combination = every.results(), solver.combination
    terms = [
        ("3NT", False, 6),
        ("4S", True, 8),
        ("2HX", True, 5),
        ("1NT", False, 4),
        ("6C", True, 9),
    ]
    for swings in (MATCHPOINTS, *(imp_swings(Contract.read(c, ""), *rest) for c, *rest in terms)):

        def margin(ours, theirs, swings=swings):
            return every.total(swings[a][b] for a, b in zip(ours, theirs, strict=True))

        unbeaten = [x for x in results if all(margin(x, y) >= 0 for y in results)]
        verdict = LineComparison(solver, swings).verdict([solver.line(None)])
        if unbeaten:
            assert every.in_our_order(verdict.unbeaten, combination) in unbeaten
        else:
            circle = [every.in_our_order(line, combination) for line in verdict.circle]
            assert verdict.unbeaten is None
            assert len(circle) > 2
            assert set(circle) <= set(results)
            assert all(margin(circle[at - 1], each) > 0 for at, each in enumerate(circle))


@pytest.mark.parametrize("holding", SMALL[:6])
def test_every_line_above_a_score_is_listed(holding):
    every, solver = both(holding)
    target = max(t for t in solver.combination.targets if solver.chance(t) > Fraction(1, 2))
    least = int(solver.chance(target) * sum(solver.combination.weights) * 9 / 10) + 1
    out_of_reach = sum(solver.combination.weights) + 1
    worth = reaching(solver, target)
    listed, is_whole = solver.results_scoring(worth, least, out_of_reach, 10**6, lambda: None)
    assert is_whole
    found = {every.in_our_order(solver.line_taking(each), solver.combination) for each in listed}
    scale = Fraction(sum(solver.combination.weights), every.deals.total())
    wanted = {r for r in every.results() if scale * every.total(n >= target for n in r) >= least}
    assert wanted
    assert wanted <= found


def wander(solver, dice, cards):
    replay = Replay(solver)
    while len(replay.chosen) < cards and replay.options():
        replay.play_sign(SIGNS[dice.choice(replay.options())[1]])
    return replay


@pytest.mark.parametrize("holding", SMALL)
def test_a_cards_value_is_the_best_of_the_lines_that_play_it(holding):
    check_card_values(*both(holding), random.Random(holding))


def check_card_values(every, solver, dice):
    target = dice.choice(solver.combination.targets)
    for cards in (0, 2, 4, 6):
        replay = wander(solver, dice, cards)
        if not replay.declarer_to_play:
            continue
        for worth in (reaching(solver, target), every_trick(solver)):
            for move, value in CardValues(solver, worth).values(replay, unwatched).items():
                results = every.results((*replay.path, move))
                best = max(every.total(worth[0][made] for made in result) for result in results)
                assert value == Fraction(best, every.deals.total())


@pytest.mark.parametrize("seed", range(40))
def test_a_pinned_line_makes_the_chosen_plays_and_takes_its_tricks(seed):
    dice = random.Random(seed)
    north, south = dice.choice(SMALL).split("/")
    row = {"north": north, "south": south, "entries": dice.choice([(None, None), (1, 2), (0, 1)])}
    solver = Solver(read_combination(f"{north}/{south}", entries=row["entries"]))
    replay = wander(solver, dice, dice.randint(1, 9))
    line = CardValues(solver, every_trick(solver)).line(replay.path, unwatched)
    assert line.text
    assert referee.chances(referee.tricks_by_west_hand(line, row), row) == line.chances
    start, (leader, led) = Replay(solver), line.declarer().lead()
    assert start.standing((leader, led)) == start.standing(replay.path[0])


def test_restricted_choice_is_eleven_to_six():
    solver = Solver(read_combination("AKT98 opposite 5432"))
    card_values, replay = (
        CardValues(solver, reaching(solver, 5)),
        Replay(solver, "26AQ37"),
    )
    values = {
        SIGNS[card]: value for (_, card), value in card_values.values(replay, unwatched).items()
    }
    found = card_values.restricted_choice(replay, unwatched)
    assert found.without / found.with_more == Fraction(11, 6)
    assert values["10"] == solver.chance(5) == values["K"] + found.without - found.with_more
