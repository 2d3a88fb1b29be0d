import random
import statistics
from functools import cache

import pytest

from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack import Rules, Shoe
from cardodds_gui.odds.blackjack.advice import StrategyChart
from cardodds_gui.odds.blackjack.chart import ROWS
from tests import reference
from tests.odds import casino

SIX = Shoe.full(6)
GAMES = reference.stored("blackjack-games.json")["rule_sets"]


def by_value(stored):
    return {{"A": 1, "T": 10}.get(card) or int(card): each for card, each in stored.items()}


def close(expected):
    return pytest.approx(expected, abs=1e-12, rel=0)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["id"])
def test_reference_games(game):
    shoe, rules = Shoe(game["shoe"]), Rules(**game["rules"])
    analysis = blackjack.analyse(shoe, rules)
    assert analysis.expected_value == close(game["ev"])
    assert analysis.by_upcard == close(by_value(game["ev_by_upcard"]))
    if "effects_of_removal" in game:
        effects = blackjack.effects_of_removal(shoe, rules)
        assert effects == close(by_value(game["effects_of_removal"]))
    for key, peeked in (("dealer_unconditioned", False), ("dealer_given_no_blackjack", True)):
        for upcard, expected in by_value(game.get(key, {})).items():
            finishes = blackjack.dealer(shoe, upcard, rules, no_blackjack=peeked)
            assert {str(end): float(chance) for end, chance in finishes.items()} == close(
                {end: chance for end, chance in expected.items() if chance}
            )
    for hand in game.get("hands", ()):
        values = blackjack.decide(shoe, hand["hand"], hand["upcard"], rules).values
        for play in ("stand", "hit", "double", "split"):
            assert values.get(play) == (hand[play] and close(hand[play])), (hand, play)


def random_game(seed):
    pick = random.Random(seed)
    rules = Rules(
        dealer_hits_soft_17=pick.random() < 0.5,
        double_on=pick.choice(["any", "any", "9-11", "10-11"]),
        double_after_split=pick.random() < 0.6,
        split_hands=pick.choice([1, 2, 3, 4, 4]),
        resplit_aces=pick.random() < 0.5,
        hit_split_aces=pick.random() < 0.5,
        surrender=pick.choice(["none", "late", "early", "early_not_ace"]),
        hole_card=pick.choice(["peek", "all_bets_lost", "original_bets_only"]),
        blackjack_pays=pick.choice([1.5, 1.2, 1, 2]),
        charlie=pick.choice([None, None, 5, 5, 6]),
    )
    ranks = [*pick.sample([1, 10, 10], 2), *pick.sample(range(2, 10), pick.randint(0, 2))]
    pack = pick.choices(ranks, k=pick.randint(5, 19))
    return Shoe([pack.count(value) for value in range(1, 11)]), rules


@pytest.mark.parametrize("seed", range(60))
def test_small_shoes_agree_with_every_order_of_the_cards(seed):
    shoe, rules = random_game(seed)
    table = casino.Exhaustive(shoe.counts, rules)
    try:
        expected = table.expected_value()
    except casino.RanOutError:
        with pytest.raises(ValueError, match="can run out in mid-round"):
            blackjack.analyse(shoe, rules)
        return
    analysis = blackjack.analyse(shoe, rules)
    assert analysis.expected_value == close(float(expected))
    for upcard, against in analysis.against.items():
        for hand, _ in against.first_hands():
            values = against.before_peek(hand)
            assert list(values) == casino.allowed(hand, upcard, rules)
            assert values == close(
                {play: float(table.value(hand, upcard, play)) for play in values}
            )
            if not against.chance_to_choose(hand):
                continue
            for play in values.keys() & {"stand", "hit", "double"}:
                gains = table.gains(hand, upcard, play).items()
                wins = sum(chance for gain, chance in gains if gain > 0)
                assert against.results(hand, play).win * against.chance_to_choose(hand) == close(
                    wins
                )


@pytest.mark.parametrize(
    "rules",
    [
        Rules(hole_card="all_bets_lost", surrender="early_not_ace", hit_split_aces=True, charlie=5),
        Rules(hole_card="original_bets_only", surrender="early", resplit_aces=True, charlie=6),
    ],
)
def test_a_simulation_agrees(rules):
    # Rich in aces and small cards, so that the rarer rules come into play often.
    shoe = Shoe((14, 9, 7, 4, 4, 4, 4, 4, 4, 20))
    analysis = blackjack.analyse(shoe, rules)

    @cache
    def choose(cards, upcard, after_split):
        values = analysis.against[upcard].before_peek(cards)
        return max(casino.allowed(cards, upcard, rules, after_split), key=values.get)

    gains = list(casino.simulate(shoe.counts, rules, choose, 60_000, seed=1))
    error = statistics.stdev(gains) / len(gains) ** 0.5
    assert abs(statistics.fmean(gains) - analysis.expected_value) < 3 * error


def edge(shoe=SIX, **rules):
    return 100 * blackjack.analyse(shoe, Rules(**rules)).expected_value


def test_published_figures():
    assert round(edge(Shoe.full(1), split_hands=2), 4) == 0.1531
    assert round(edge(Shoe((4, 4, 4, 4, 0, 4, 4, 4, 4, 16)), split_hands=2), 4) == 3.6030
    assert round(edge(dealer_hits_soft_17=True, hole_card="all_bets_lost"), 2) == -0.73
    assert edge(hole_card="original_bets_only") == edge()
    worth = [edge(charlie=cards) - edge() for cards in (5, 6, 7)]
    assert worth == pytest.approx([1.5, 0.15, 0.01], rel=0.1)


def test_a_blackjack_is_doubled_in_a_shoe_of_nearly_all_tens():
    shoe = Shoe((2, 2, 1, 2, 2, 2, 2, 3, 2, 100))
    assert blackjack.decide(shoe, (1, 10), 6).best == "double"
    assert blackjack.decide(SIX, (1, 10), 6).best == "stand"


def test_only_a_shoe_that_can_run_out_is_refused():
    def tens(count):
        return Shoe((0,) * 9 + (count,))

    for count in (0, 3, 4, 9):
        with pytest.raises(ValueError, match="run out"):
            blackjack.analyse(tens(count))
    # Four split hands and the dealer's take ten cards.
    assert blackjack.analyse(tens(10)).expected_value == 0
    assert blackjack.analyse(tens(5), Rules(split_hands=1)).expected_value == 0
    nearly_empty = Shoe((0, 0, 0, 0, 0, 0, 0, 0, 1, 4))
    assert blackjack.decide(nearly_empty, (10, 9), 10).values == {
        "stand": -1,
        "hit": -1,
        "double": -2,
    }


def codes(chart):
    return {
        f"{row.kind} {row.number}": " ".join(
            chart.advice(row, up).code for up in (*range(2, 11), 1)
        )
        for row in ROWS
    }


def test_the_familiar_chart_for_six_decks():
    found = codes(
        StrategyChart(blackjack.analyse(SIX, Rules(dealer_hits_soft_17=True, surrender="late")))
    )
    familiar = {
        "hard 8": "H H H H H H H H H H",
        "hard 9": "H Dh Dh Dh Dh H H H H H",
        "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh",
        "hard 12": "H H S S S H H H H H",
        "hard 15": "S S S S S H H H Rh Rh",
        "hard 16": "S S S S S H H Rh Rh Rh",
        "hard 17": "S S S S S S S S S Rs",
        "soft 13": "H H H Dh Dh H H H H H",
        "soft 18": "Ds Ds Ds Ds Ds S S H H H",
        "soft 19": "S S S S Ds S S S S S",
        "pair 4": "H H H P P H H H H H",
        "pair 8": "P P P P P P P P P Rp",
        "pair 9": "P P P P P S P P S S",
        "pair 1": "P P P P P P P P P P",
    }
    assert {row: found[row] for row in familiar} == familiar


def test_composition_changes_sixteen_against_a_ten():
    chart = StrategyChart(blackjack.analyse(SIX))
    departures = {(each.hand, each.upcard): each.best for each in chart.departures()}
    assert departures[(2, 4, 10), 10] == "stand"
    assert ((6, 10), 10) not in departures
    assert blackjack.decide(SIX, (10, 6), 10).best == "hit"


@pytest.mark.parametrize("seed", range(8))
def test_final_totals_agree_with_following_each_hand(seed):
    shoe, rules = Shoe((3, 1, 2, 0, 3, 2, 0, 3, 2, 12)), random_game(seed)[1]
    analysis, expected = blackjack.analyse(shoe, rules), {}

    def follow(cards, upcard, left, chance, play):
        if play in ("hit", "double"):
            for card in set(left):
                rest, drawn = left.copy(), tuple(sorted((*cards, card)))
                rest.remove(card)
                stops = play == "double" or sum(drawn) > 21
                then = "stand" if stops else analysis.against[upcard].decision(drawn).best
                follow(drawn, upcard, rest, chance * left.count(card) / len(left), then)
        elif play != "split":
            ending = len(cards), "bust" if sum(cards) > 21 else casino.score(cards)
            expected[ending] = expected.get(ending, 0) + chance

    for upcard, against in analysis.against.items():
        for hand, chance in against.first_hands():
            counts = shoe.without(upcard, *hand).counts
            left = [value for value, held in enumerate(counts, 1) for _ in range(held)]
            for hole in set(left):
                rest = left.copy()
                rest.remove(hole)
                ends = rules.hole_card == "peek" and casino.is_natural((upcard, hole))
                dealt = analysis.chance_of(upcard) * chance * left.count(hole) / len(left)
                follow(hand, upcard, rest, dealt, "stand" if ends else against.decision(hand).best)
    assert analysis.endings == close(expected)


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: Rules(split_hands=5), "from 1 to 4"),
        (lambda: Rules(double_on="8-11"), "must be any, 9-11, 10-11 or 11"),
        (lambda: Rules(surrender=True), "must be none, late"),
        (lambda: Rules(dealer_hits_soft_17="no"), "true or false"),
        (lambda: Rules(blackjack_pays=float("nan")), "must pay from 1 to 3"),
        (lambda: Rules(charlie=4), "from 5 to 7"),
        (lambda: blackjack.decide(SIX, [10], 5), "at least two cards"),
        (lambda: blackjack.decide(SIX, [10, 9, 5], 5), "bust, with 24"),
        (lambda: blackjack.decide(Shoe.full(1), [2] * 4, 2), "holds only four twos"),
        (lambda: blackjack.decide(SIX, [2] * 6, 2, Rules(charlie=5)), "won at five cards"),
        (
            lambda: blackjack.decide(Shoe((1,) + (0,) * 8 + (20,)), [10, 10], 1),
            "must have blackjack",
        ),
        (lambda: blackjack.dealer(Shoe((0, 3) + (0,) * 8), 2), "can run out before the dealer"),
    ],
)
def test_bad_input_gets_a_sentence(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call()
