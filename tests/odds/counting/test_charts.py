from dataclasses import replace

import pytest

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack import Chart, Rules, Shoe
from cardodds_gui.odds.blackjack.analysis import Variant, expected_values
from cardodds_gui.odds.blackjack.chart import NEVER_BUST, ChartRow, mimic_the_dealer
from cardodds_gui.odds.blackjack.chart_play import costs_of_departing
from cardodds_gui.odds.blackjack.net_results import results_by_chart
from cardodds_gui.odds.counting import unwatched
from tests.odds import casino
from tests.odds.counting.games import (
    CHARTS,
    REFERENCE,
    SIX,
    USUAL,
    ByChart,
    close,
    game_of,
    mean,
    net_results,
    random_chart,
    random_rules,
)
from tests.odds.test_strategy import random_game


@pytest.mark.parametrize("row", REFERENCE["chart_edges"], ids=lambda row: row["chart"])
def test_reference_edges(row):
    assert blackjack.chart_value(*game_of(row)) == close(row["ev"])


@pytest.mark.parametrize(
    ("name", "decks", "rules"),
    [
        ("multi-s17-das", 6, {}),
        ("multi-s17-ndas", 6, {"double_after_split": False}),
        ("multi-h17-das-ls", 6, {"dealer_hits_soft_17": True, "surrender": "late"}),
        ("2d-s17-das", 2, {}),
        ("1d-s17-das", 1, {}),
    ],
)
def test_basic_strategy_is_the_published_chart(name, decks, rules):
    chart = blackjack.basic_strategy(Shoe.full(decks), Rules(**rules))
    assert chart == CHARTS[name]
    assert {"hard": chart.hard, "soft": chart.soft, "pair": chart.pair} == REFERENCE["charts"][name]


def test_the_named_charts():
    assert mimic_the_dealer(Rules()) == CHARTS["mimic-s17"]
    assert mimic_the_dealer(Rules(dealer_hits_soft_17=True)) == CHARTS["mimic-h17"]
    assert CHARTS["never-bust-soft18"] == NEVER_BUST


def agree(results, expected):
    """A result that only a resplit gives may be too rare to have been met."""
    assert results.mean == close(mean(expected))
    assert results.keys() <= expected.keys()
    for net, chance in expected.items():
        within = 1e-12 if results.exact else 5 * max(results.errors.values()) + 1e-12
        assert results.get(net, 0) == close(chance, within)
    assert not results.exact or results.keys() == expected.keys()


@pytest.mark.parametrize("seed", range(50))
def test_any_chart_agrees_with_every_order_of_a_small_shoe(seed):
    shoe, rules, chart = random_game(seed)[0], random_rules(seed), random_chart(seed)
    try:
        expected = net_results(ByChart(shoe.counts, rules, chart))
    except casino.RanOutError:
        with pytest.raises(InputError, match="can run out in mid-round"):
            blackjack.chart_value(chart, shoe, rules)
        return
    assert blackjack.chart_value(chart, shoe, rules) == close(mean(expected))
    agree(results_by_chart(chart, shoe, rules), expected)


@pytest.mark.parametrize("seed", range(100, 130))
def test_best_play_has_the_results_of_every_order_of_a_small_shoe(seed):
    shoe, rules = random_game(seed)[0], random_rules(seed)
    table = casino.Exhaustive(shoe.counts, rules)
    (sooner,) = expected_values([Variant(shoe, rules)], unwatched)
    try:
        table.expected_value()
    except casino.RanOutError:
        assert isinstance(sooner, InputError)
        with pytest.raises(InputError, match="run out"):
            blackjack.round_results(shoe, rules)
        return
    assert sooner == close(float(table.expected_value()))
    agree(blackjack.round_results(shoe, rules), net_results(table))


@pytest.mark.parametrize("row", REFERENCE["round_distributions"], ids=lambda row: row["id"])
def test_reference_results(row):
    results = blackjack.round_results(Shoe(row["shoe"]), Rules(**row["rules"]))
    assert results.exact == (row["rules"]["split_hands"] <= 2)
    agree(results, {float(net): chance for net, chance in row["pdf"].items()})
    assert results.variance == close(row["variance"], 1e-12 if results.exact else 2e-4)


def test_bounding_hopeless_splits_changes_no_edge():
    games = [Variant(Shoe.full(2).without(seed + 1), random_rules(seed)) for seed in range(6)]
    sooner = expected_values(games, unwatched)
    assert sooner == close([blackjack.analyse(*game[:2]).expected_value for game in games])


def test_results_follow_their_seed():
    shoe = Shoe((3, 1, 1, 1, 2, 3, 3, 4, 3, 9))
    first, other = (blackjack.round_results(shoe, seed=seed) for seed in (0, 1))
    assert first == blackjack.round_results(shoe) != other
    assert first.mean == close(other.mean)


def test_a_chart_never_beats_play_by_composition_without_splits():
    for seed in range(6):
        shoe, rules = Shoe.full(1), replace(random_rules(seed), split_hands=1)
        by_chart = blackjack.chart_value(blackjack.basic_strategy(shoe, rules), shoe, rules)
        best = blackjack.analyse(shoe, rules).expected_value
        assert best - (0.01 if rules.charlie else 0.001) < by_chart <= best + 1e-12


def test_costs_add_up_and_a_lone_one_is_its_own_difference():
    shoe, rules = Shoe.full(1), Rules(split_hands=2)

    def value(chart):
        return blackjack.chart_value(chart, shoe, rules)

    costs = costs_of_departing(NEVER_BUST, USUAL, shoe, rules, unwatched)
    assert sum(costs.values()) == close(value(USUAL) - value(NEVER_BUST))
    square = ChartRow("hard", 16), 7
    timid = USUAL.changed({square: "S"})
    assert costs_of_departing(timid, USUAL, shoe, rules, unwatched) == close(
        {square: value(USUAL) - value(timid)}
    )


def test_doubling_on_11_only():
    assert "double" in blackjack.decide(SIX, (6, 5), 6, Rules(double_on="11")).values
    assert "double" not in blackjack.decide(SIX, (6, 4), 6, Rules(double_on="11")).values


@pytest.mark.parametrize(
    ("kind", "change", "sentence"),
    [
        ("hard", {"16": "HSSSSSHHH"}, "row for hard 16 must be ten letters"),
        ("hard", {"16": "PSSSSSHHHH"}, "each H, S, D, d, R, r, X or x"),
        ("soft", {"11": "HHHHHHHHHH"}, "soft rows run from 12 to 21"),
        ("pair", {"8": None}, "no row for 8-8"),
    ],
)
def test_a_wrong_chart_gets_a_sentence(kind, change, sentence):
    rows = REFERENCE["charts"]["multi-s17-das"]
    with pytest.raises(InputError, match=sentence):
        Chart(**rows | {kind: rows[kind] | change})
