from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.counting import unwatched
from tests.odds.suit import referee
from tests.odds.suit.holdings import ROWS, name, rows, solve

HARD = ("A953/KJ8", "KQ85/T73", "KJ84/T63", "QT86/3", "KJ97/53", "KJ9753/-")


def check_lines(answer, row):
    """Each line, replayed, takes what it claims, and between them they achieve every goal."""
    for line in answer.lines:
        assert referee.chances(referee.tricks_by_west_hand(line, row), row) == line.chances
    for target, chance in answer.chances.items():
        assert max(line.chances[target] for line in answer.lines) == chance
    assert max(line.average for line in answer.lines) == answer.most_tricks
    assert len({tuple(line.chances.values()) for line in answer.lines}) == len(answer.lines)


@pytest.mark.parametrize("row", ROWS, ids=name)
def test_reference_rows(row):
    answer = solve(row)
    assert {str(target): str(chance) for target, chance in answer.chances.items()} == row["chances"]
    assert answer.most_tricks == Fraction(row["most_tricks"])


@pytest.mark.parametrize("row", ROWS, ids=name)
def test_reference_lines_take_their_tricks_against_every_defence(row):
    check_lines(solve(row), row)


@pytest.mark.parametrize("holding", HARD)
def test_hard_lines_take_their_tricks_against_every_defence(holding):
    row = dict(zip(("north", "south"), holding.split("/"), strict=True))
    check_lines(solve(row), row)


@given(rows())
def test_random_lines_take_their_tricks_against_every_defence(row):
    check_lines(solve(row), row)


@pytest.mark.parametrize(
    ("holding", "percents"),
    [
        ("A953/KJ8", {4: "25.2112", 3: "83.8509"}),
        ("KQ85/T73", {3: "24.5466"}),
        ("KJ84/T63", {3: "19.56", 2: "81.49"}),
        ("QT86/3", {1: "13.8967"}),
    ],
)
def test_other_solvers_figures_for_hard_holdings(holding, percents):
    chances = bridge.solve(holding).chances
    for target, percent in percents.items():
        assert round(chances[target] * 100, len(percent) - 3) == Fraction(percent)


def test_kq85_has_a_safety_play_that_the_line_for_most_tricks_misses():
    """89.9068% is sometimes quoted for two tricks. The hard lines' replay confirms 727/805."""
    most_tricks, safety = bridge.solve("KQ85/T73").lines
    assert round(most_tricks.chances[2] * 100, 4) == Fraction("89.9068")
    assert safety.chances[2] == Fraction(727, 805)


def test_the_interface():
    answer = bridge.solve("AQ1098 opposite xxxx")
    assert list(answer.chances) == [1, 2, 3, 4, 5]
    five, four = answer.lines
    assert (five.chances[5], four.chances[4]) == (answer.chances[5], answer.chances[4])
    assert bridge.best_line("AQ1098 opposite xxxx", tricks=4).text == four.text
    assert bridge.best_line("AQ1098 opposite xxxx").average == answer.most_tricks == five.average
    one_entry = bridge.best_line("AJT opposite 432", tricks=2, on_lead="S", entries=(None, 1))
    assert one_entry.chances[2] == Fraction(19, 25)
    assert bridge.solve("AJ94 opposite K32").most_tricks == Fraction(4947, 1610)


def test_a_length_for_east_is_a_length_for_west():
    east = bridge.solve("AK8 / QT32", east_length=(0, 2), east_holds="9")
    assert east.chances == bridge.solve("AK8 / QT32", west_length=(4, 6), east_holds="9").chances


@pytest.mark.parametrize("vacant", [(13, 13), (10, 8), (6, 12)])
@pytest.mark.parametrize(("south", "fit"), [("xxxx", 9), ("xxxxx", 10)])
def test_it_agrees_with_finesse_or_drop(south, fit, vacant):
    plans = bridge.finesse_or_drop("Q", fit, through="W", vacant=vacant)
    line = bridge.best_line(f"AKJT9 opposite {south}", 5, vacant=vacant)
    assert line.chances[5] == max(plans.finesse, plans.drop)


@given(rows())
def test_turning_the_table_round_changes_nothing(row):
    turned = {"north": row["south"], "south": row["north"], "vacant": row["vacant"][::-1]}
    if "entries" in row:
        turned |= {"entries": row["entries"][::-1], "on_lead": "NS"[row["on_lead"] == "N"]}
    ours, theirs = solve(row), solve(turned)
    assert (ours.chances, ours.most_tricks) == (theirs.chances, theirs.most_tricks)


def assert_no_worse(better, row):
    better, answer = solve(better), solve(row)
    assert all(better.chances[target] >= chance for target, chance in answer.chances.items())
    assert better.most_tricks >= answer.most_tricks


@given(rows(entries=False), st.data())
def test_a_better_card_never_hurts(row, data):
    held = row["north"] + row["south"]
    card = data.draw(st.sampled_from(held))
    higher = [each for each in referee.LETTERS[referee.LETTERS.index(card) :] if each not in held]
    assume(higher)
    assert_no_worse(
        row | {hand: row[hand].replace(card, higher[0]) for hand in ("north", "south")}, row
    )


def test_a_higher_card_can_block_the_suit_when_entries_are_short():
    blocked, fluid = (
        {"north": "JT86532", "south": south, "entries": (1, None)} for south in ("KQ", "Q9")
    )
    assert solve(fluid).chances[5] > solve(blocked).chances[5]
    check_lines(solve(fluid), fluid)


@given(rows(), st.integers(0, 2), st.integers(0, 2))
def test_an_extra_entry_never_hurts(row, north, south):
    for entries in ((north + 1, south), (north, south + 1)):
        assert_no_worse(row | {"entries": entries}, row | {"entries": (north, south)})


@given(rows(fewest=8, longest=5))
@settings(max_examples=20)
def test_no_line_beats_double_dummy(row):
    north, south = referee.ranks(row["north"]), referee.ranks(row["south"])
    for line in solve(row).lines:
        for west, tricks in referee.tricks_by_west_hand(line, row).items():
            east = frozenset(range(13)) - north - south - west
            assert tricks <= referee.double_dummy((north, east, south, west), *referee.start(row))


def test_the_search_is_polled_from_native_code_and_can_be_cancelled():
    class StopError(Exception):
        pass

    shares = []

    def progress(share):
        shares.append(share)
        if shares.count(share) > 2:
            raise StopError

    with pytest.raises(StopError):
        bridge.solve("KJ97/53", progress=progress)


@pytest.mark.parametrize(
    ("known", "field", "sentence"),
    [
        ({"west_holds": "Q"}, "west_holds", "The queen is in dummy, so West cannot hold it."),
        ({"west_holds": "K", "east_holds": "K"}, "east_holds", "cannot both hold the king."),
        ({"west_holds": "KJ", "west_length": 1}, "west_holds", "hold 2 cards, but has at most 1"),
        ({"east_holds": "x"}, "east_holds", "Name the card itself"),
        ({"west_length": (5, 6)}, "west_length", "have 4 cards, so West cannot have 5."),
        ({"west_length": (3, 2)}, "west_length", "at least 3 cards and at most 2."),
        ({"west_length": 3, "east_length": 3}, "east_length", "at least 6 cards in this suit"),
        ({"west_length": 1, "vacant": (13, 2)}, "west_length", "at most 3 cards in this suit"),
        ({"east_length": 3, "vacant": (13, 2)}, "east_length", "East has 2 vacant places"),
        ({"entries": (-1, 0)}, "entries", "from 0 to 13"),
        ({"on_lead": "W"}, "on_lead", "must be N or S"),
    ],
)
def test_contradictory_knowledge_gets_its_own_sentence(known, field, sentence):
    with pytest.raises(ValueError, match=sentence) as caught:
        read_combination("AQ1098 opposite 5432", **known)
    assert caught.value.field == field


@pytest.mark.parametrize("row", ROWS[::5], ids=name)
def test_ties_are_broken_and_lines_are_played_with_no_word_written(row, monkeypatch):
    monkeypatch.setattr(Line, "_observer", property(lambda _: pytest.fail("The English was read.")))
    check_lines(solve(row), row)


def test_of_tied_lines_the_one_with_the_simplest_plan_is_taken():
    choices = 0
    for row in ROWS:
        solver = Solver(read_combination(name(row)))
        tied = [solver.line_taking(each) for each in solver._best_results(None, unwatched)]
        assert solver.line(None).complexity == min(line.complexity for line in tied)
        choices += solver.line(None) is not tied[0]
    assert choices


@pytest.mark.parametrize(
    ("holding", "tricks", "exceptions", "steps"),
    [("AKQ/xxx", 3, 0, 0), ("AQT/xxx", 3, 1, 3), ("AJT/xxx", 2, 0, 2), ("AKJxx/xxxx", 5, 0, 2)],
)
def test_a_plans_exceptions_and_steps_are_counted(holding, tricks, exceptions, steps):
    assert bridge.best_line(holding, tricks).complexity == (exceptions, steps)
