"""Natural defenders, against the reference values and a separate listing of every line."""

import json
import random
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.card_values import every_trick
from cardodds_gui.odds.bridge.suit.solver import Solver
from tests.odds.suit.every_line import EveryLine, undominated
from tests.odds.suit.holdings import name, rows
from tests.odds.suit.test_scoring import check_card_values, check_verdicts
from tests.reference import DATA

ROWS = [json.loads(line) for line in (DATA / "natural-defenders.jsonl").read_text().splitlines()]
PLENTY = None, None
SMALL = [
    ("KQT/432", PLENTY, "S"),
    ("AT42/K93", PLENTY, "S"),
    ("AJ98/K32", PLENTY, "S"),
    ("K92/QT3", (1, 0), "S"),
    ("AJT9/32", (0, 1), "N"),
]


@cache
def both(holding, entries, on_lead):
    known = {"defence": "natural", "entries": entries, "on_lead": on_lead}
    return EveryLine(*holding.split("/"), **known), Solver(read_combination(holding, **known))


def chances(holding, defence, **known):
    solver = Solver(read_combination(holding, defence=defence, **known))
    return {target: solver.chance(target) for target in solver.combination.targets}


def chances_of(row, defence):
    return chances(name(row), defence, **{key: row[key] for key in row.keys() - {"north", "south"}})


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["holding"])
def test_reference_rows(row):
    natural = chances(row["holding"], "natural")
    assert {str(target): str(chance) for target, chance in natural.items()} == row["chances"]
    assert (natural != chances(row["holding"], "expert")) == row["differs"]


def test_the_interface():
    assert bridge.solve("KQT / xxx", defence="natural").chances[2] == Fraction(19, 25)
    assert bridge.best_line("KQT / xxx", 2, defence="natural").chances[2] == Fraction(19, 25)
    assert bridge.matchpoints("KQT / xxx", defence="natural").unbeaten.average == Fraction(44, 25)
    assert round(bridge.solve("KQT / xxx").chances[2] * 100, 2) == Fraction("54.84")


@pytest.mark.parametrize("case", SMALL, ids=str)
def test_the_search_has_just_the_undominated_lines(case):
    """So none of the cards that it leaves untried could have gained."""
    every, solver = both(*case)
    out_of_reach = 13 * sum(solver.combination.weights)
    listed, _ = solver.results_scoring(every_trick(solver), 0, out_of_reach, 10**6, lambda: None)
    found = [every.in_our_order(solver.line_taking(each), solver.combination) for each in listed]
    assert set(undominated(found)) == set(every.results())


@pytest.mark.parametrize("case", SMALL, ids=str)
def test_targets_and_most_tricks_agree_with_every_line(case):
    every, solver = both(*case)
    answer, results, deals = solver.answer(), every.results(), every.deals.total()
    for target, chance in answer.chances.items():
        assert chance * deals == max(every.total(n >= target for n in each) for each in results)
    assert answer.most_tricks * deals == max(map(every.total, results))
    assert {every.in_our_order(line, solver.combination) for line in answer.lines} <= set(results)


@pytest.mark.parametrize("case", SMALL, ids=str)
def test_matchpoints_and_imps_agree_with_comparing_every_line(case):
    check_verdicts(*both(*case))


@pytest.mark.parametrize("case", SMALL, ids=str)
def test_a_cards_value_is_the_best_of_the_lines_that_play_it(case):
    check_card_values(*both(*case), random.Random(case[0]))


@given(rows())
@settings(max_examples=40)
def test_natural_defenders_never_do_better_than_experts(row):
    natural, expert = chances_of(row, "natural"), chances_of(row, "expert")
    assert all(natural[target] >= expert[target] for target in expert)


@given(rows())
@settings(max_examples=40)
def test_turning_the_table_round_changes_nothing(row):
    turned = {"north": row["south"], "south": row["north"], "vacant": row["vacant"][::-1]}
    if "entries" in row:
        turned |= {"entries": row["entries"][::-1], "on_lead": "NS"[row["on_lead"] == "N"]}
    assert chances_of(row, "natural") == chances_of(turned, "natural")
