import math
import random
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds._native import TagGroups
from cardodds_gui.odds.blackjack import Rules, Shoe
from cardodds_gui.odds.blackjack.chart import ChartRow
from cardodds_gui.odds.blackjack.chart_play import chart_columns
from cardodds_gui.odds.blackjack.count_edges import CountEdges
from cardodds_gui.odds.blackjack.counter import Counter, usual_start
from cardodds_gui.odds.blackjack.crossings import crossings
from cardodds_gui.odds.blackjack.indices import FAB_4, ILLUSTRIOUS_18
from cardodds_gui.odds.blackjack.openings import opening
from cardodds_gui.odds.blackjack.tags import HI_LO, SYSTEMS, Tags
from cardodds_gui.odds.counting import unwatched
from tests.odds.counting.games import (
    CHARTS,
    REFERENCE,
    SIX,
    USUAL,
    close,
    game_of,
    random_chart,
    random_rules,
)

PLAYS = {"S": "stand", "H": "hit", "D": "double", "P": "split", "R": "surrender"}


def test_reference_edges_and_chances():
    for row in REFERENCE["edge_given_count"]:
        asked = {name: row[name] for name in ("tags", "unseen", "running")}
        assert blackjack.edge_at_count(*game_of(row), **asked) == close(row["ev"]), row
        tags, seen = Tags.of(row["tags"]), 52 * row["decks"] - row["unseen"]
        by_steps = CountEdges(*game_of(row), tags).at_depth(row["unseen"])
        chances = {tags.running(seen, steps): at.chance for steps, at in by_steps.items()}
        assert chances[row["running"]] == pytest.approx(row["chance"], rel=1e-10)


def random_count(seed):
    """A shoe of few ranks, so that every removal can be valued, and any tags."""
    pick = random.Random(seed)
    ranks = {1, 10, *pick.sample(range(4, 10), 3)}
    shoe = Shoe([(18 if v == 10 else pick.randint(3, 7)) * (v in ranks) for v in range(1, 11)])
    return shoe, Tags.of(pick.choices([-2, -1, -0.5, 0, 1, 1.5, 3], k=10))


def removals(shoe, cards):
    for gone in combinations_with_replacement(shoe.values, cards):
        ways = math.prod(math.comb(shoe.counts[v - 1], gone.count(v)) for v in set(gone))
        if ways:
            yield gone, ways / math.comb(shoe.size, cards)


@pytest.mark.parametrize("seed", range(12))
def test_any_tags_chart_and_rules_agree_with_every_removal(seed):
    (shoe, tags), rules, chart = random_count(seed), random_rules(seed), random_chart(seed)
    chances, gains = defaultdict(float), defaultdict(float)
    for gone, chance in removals(shoe, 3):
        running = sum(tags.values[value - 1] for value in gone)
        chances[running] += chance
        gains[running] += chance * blackjack.chart_value(chart, shoe.without(*gone), rules)
    for running, chance in chances.items():
        asked = {"tags": tags.values, "unseen": shoe.size - 3, "running": float(running)}
        assert blackjack.edge_at_count(chart, shoe, rules, **asked) == close(
            gains[running] / chance
        )


@pytest.mark.parametrize("seed", range(6))
def test_one_plays_value_at_a_count_agrees_with_every_removal(seed):
    (shoe, tags), rules, chart = random_count(seed), random_rules(seed), random_chart(seed)
    hand, upcard, steps = (10, 10), [1, 10][seed % 2], tags.steps
    plays = ["stand", "hit", "double", "split"][: 3 + (rules.split_hands > 1)]

    def asked(left):
        (column,) = (each for each in chart_columns(chart, left, rules) if each.upcard == upcard)
        chance = dict(column.first_hands)[hand]
        return column.player, [[opening(hand, chance, play, upcard, rules)] for play in plays]

    sums = 5 * max(steps) + 1
    expected = [[0.0] * sums for _ in plays]
    for gone, chance in removals(shoe, 2):
        player, each_play = asked(shoe.without(*gone))
        for curve, openings in zip(expected, each_play, strict=True):
            at = sum(steps[value - 1] for value in (*gone, *hand, upcard))
            curve[at] += chance * player.value(openings)
    player, each_play = asked(shoe)
    found = player.at_one_depth(TagGroups(shoe.counts, steps), each_play, 5, 0, sums)
    assert found == [close(curve) for curve in expected]


@pytest.mark.parametrize("name", ["Halves", "KO", "Thorp’s ten count"])
def test_every_depth_averages_to_the_edge_off_the_top(name):
    game = CHARTS["2d-s17-das"], Shoe.full(2), Rules(split_hands=2)
    edges = CountEdges(*game, SYSTEMS[name])
    for unseen in (104, 103, 77, 52, 27, 26):
        at_depth = edges.at_depth(unseen).values()
        assert math.fsum(at.chance for at in at_depth) == close(1)
        gain = math.fsum(at.chance * at.edge for at in at_depth)
        assert gain == close(blackjack.chart_value(*game), 1e-10)


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"tags": (-9, 5, 6, 8, 11, 6, 4, 0, -3, -7)}, "nine different values.*at most seven"),
        ({"tags": (-12, 0.5, *[0] * 7, 12)}, "48 steps of 1/2, and the limit is 24"),
        ({"tags": (0.123, *[0] * 9)}, "simple fraction"),
        ({"tags": (1, 2)}, "ten tags"),
        ({"unseen": 25}, "from 26 to 52"),
        ({"running": 0.5}, "cannot make a running count of “0.5” in 12 cards"),
        ({"running": 13}, "cannot make"),
    ],
)
def test_bad_counts_get_a_sentence(changes, sentence):
    asked = {"tags": HI_LO.values, "unseen": 40, "running": 0} | changes
    with pytest.raises(InputError, match=sentence):
        blackjack.edge_at_count(USUAL, Shoe.full(1), Rules(), **asked)


def test_reference_correlations():
    effects = blackjack.effects_of_removal(Shoe.full(1))
    for tags, row in zip(SYSTEMS.values(), REFERENCE["correlations"].values(), strict=True):
        assert tags == Tags.of(row["tags"])
        assert tags.correlation(effects) == close(row["betting"]["1d-s17-das-sp4"], 1e-10)
        assert tags.insurance_correlation == close(row["insurance"])


@pytest.mark.parametrize("unseen", [156, 104])
def test_reference_indices(unseen):
    counter = Counter.after(HI_LO, 6, SIX)
    found = crossings(USUAL, Rules(surrender="late"), counter, unseen, unwatched)
    by_choice = {(each.index.row, each.index.upcard, each.index.play): each for each in found}
    for row, listed in zip(REFERENCE["indices"], ILLUSTRIOUS_18 + FAB_4, strict=True):
        hand = {"insurance": None, "TT": ChartRow("pair", 10)}.get(row["hand"], row["hand"])
        hand = ChartRow("hard", int(hand)) if isinstance(hand, str) else hand
        crossing = by_choice[hand, row["upcard"], PLAYS.get(row["play"], "insure")]
        assert crossing.count == close(row["exact_crossing"][str(unseen)], 1e-4)
        assert crossing.otherwise == PLAYS.get(row["otherwise"], "decline")
        assert abs(crossing.index.count - row["published"]) <= 1
        assert replace(crossing.index, count=row["published"]) == listed
    assert sorted(found, key=lambda each: -each.gain) == found


def test_the_ten_count_insures_at_exactly_a_third_tens():
    # With t tens in u cards, the true count is 52 × (13t − 4u) ÷ u.
    counter = Counter.after(SYSTEMS["Thorp’s ten count"], 1, Shoe.full(1))
    found = crossings(CHARTS["1d-s17-das"], Rules(), counter, 31, unwatched)
    (insurance,) = (each for each in found if each.index.play == "insure")
    assert insurance.count == close(52 / 3, 1e-9)


def test_a_counter_knows_what_the_shoe_lacks():
    ko = SYSTEMS["KO"]
    assert (usual_start(ko, 6), usual_start(ko, 1), usual_start(HI_LO, 6)) == (-20, 0, 0)
    assert Counter.after(ko, 6, SIX.without(7, 5, 10, 2), start=-20).start == -18
    halves = Counter.after(SYSTEMS["Halves"], 6, SIX.without(5, 9, 2))
    assert halves.start == Fraction(3, 2)
    assert halves.count(309, 0) == Fraction(3, 2) * 52 / 309
