import math
import random
import statistics
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest
from icepool import Die

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack import Rules, Shoe, simulation
from cardodds_gui.odds.blackjack.bankroll import Bankroll, chance_ahead
from cardodds_gui.odds.blackjack.chart import ChartRow
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.indices import Index, insuring, published_indices
from cardodds_gui.odds.blackjack.net_results import results_by_chart
from cardodds_gui.odds.blackjack.outlook import Outlook, Sums, best_ramp, edge_within, pooled
from cardodds_gui.odds.blackjack.ramp import FLAT, Ramp, usual_ramp
from cardodds_gui.odds.blackjack.simulation import Seat, Simulation, Tally
from cardodds_gui.odds.blackjack.tags import HI_LO, SYSTEMS, Tags
from cardodds_gui.odds.counting import unwatched
from tests.odds.counting.games import (
    REFERENCE,
    SIX,
    USUAL,
    close,
    game_of,
    random_chart,
    random_rules,
)

# Rich in aces and small cards, so that the rarer rules come into play often.
LIVELY = Shoe((14, 9, 7, 4, 4, 4, 4, 4, 4, 20))
SIX_DEALT_TO_234 = Seat(USUAL, Rules(), Counter.after(HI_LO, 6, SIX), 234)


@pytest.fixture
def deal(monkeypatch):
    def batches(seat, rounds):
        monkeypatch.setattr(simulation, "ROUNDS_IN_A_BATCH", rounds // 64)
        ((found, _),) = Simulation(seat).stages(unwatched, [64])
        return found

    return batches


def errors_apart(estimate, value, error=0):
    return abs(estimate.value - value) / math.hypot(estimate.error, error)


@pytest.mark.parametrize("row", REFERENCE["simulations"], ids=lambda row: row["id"])
def test_reference_simulations(deal, row):
    chart, shoe, rules = game_of(row)
    counter = Counter.after(HI_LO, row["decks"], shoe)
    indices = frozenset(published_indices(rules) if row["indices"] else ())
    batches = deal(Seat(chart, rules, counter, row["cut"], indices, row["resolution"]), 4_000_000)
    flat = Outlook(batches, FLAT)
    assert errors_apart(flat.win, row["flat_ev"], row["flat_se"]) < 3
    assert flat.sums.deviation**2 == close(row["flat_variance"], 0.003)
    if ramped := row.get("ramp_1_2_4_8_12"):
        outlook = Outlook(batches, usual_ramp(counter))
        assert errors_apart(outlook.win, ramped["win_per_round"], ramped["se_win"]) < 3
        for name in ("score", "n0"):
            estimate = outlook.estimate(lambda sums, name=name: getattr(sums, name))
            assert errors_apart(estimate, ramped[name]) < 3
        assert outlook.sums.deviation == pytest.approx(ramped["sd_per_round"], rel=0.01)
        for count in range(-5, 8):
            at = row["by_true_count"][str(count)]
            assert (
                errors_apart(edge_within(batches, range(count, count + 1)), at["ev"], at["se"]) < 4
            )
            share = pooled(batches)[count].rounds / flat.sums.rounds
            assert share == pytest.approx(at["share"], rel=0.04)


@pytest.mark.parametrize("seed", range(24))
def test_the_first_round_is_the_exact_one_under_any_rules(deal, seed):
    rules = random_rules(seed)
    chart = random_chart(seed) if seed % 2 else blackjack.basic_strategy(LIVELY, rules)
    flat = Outlook(deal(Seat(chart, rules, Counter.after(HI_LO, 1, LIVELY), 1), 200_000), FLAT)
    assert errors_apart(flat.win, blackjack.chart_value(chart, LIVELY, rules)) < 3.5
    assert flat.win.error < 0.002


def test_the_first_round_swings_as_the_exact_one_does(deal):
    rules = Rules(hole_card="all_bets_lost", resplit_aces=True, surrender="early", charlie=5)
    shoe = Shoe.full(1)
    flat = Outlook(deal(Seat(USUAL, rules, Counter.after(HI_LO, 1, shoe), 1), 1_000_000), FLAT)
    swing = flat.estimate(lambda sums: sums.deviation)
    assert errors_apart(swing, results_by_chart(USUAL, shoe, rules).standard_deviation) < 3


def test_an_index_that_always_holds_is_a_changed_chart(deal):
    eights, tens = ChartRow("pair", 8), ChartRow("pair", 10)
    sixteen, soft = ChartRow("hard", 16), ChartRow("soft", 19)
    indices = {insuring(-900)}
    changes = {}
    for upcard in range(1, 11):
        indices |= {
            Index(eights, upcard, "split", -900, rising=False),
            Index(tens, upcard, "split", -900),
            Index(sixteen, upcard, "stand", 900),
            Index(soft, upcard, "double", 900, rising=False),
        }
        letters = {eights: "-", tens: "P", sixteen: "H", soft: "d"}
        changes |= {(row, upcard): letter for row, letter in letters.items()}
    seat = replace(SIX_DEALT_TO_234, cut=1, indices=frozenset(indices))
    insurance = 24 / 312 * (1.5 * 96 / 311 - 0.5)
    expected = blackjack.chart_value(USUAL.changed(changes), SIX) + insurance
    assert errors_apart(Outlook(deal(seat, 1_000_000), FLAT).win, expected) < 3


def test_a_pair_that_surrenders_first_keeps_its_own_play(deal):
    eights, sixteen, rules = ChartRow("pair", 8), ChartRow("hard", 16), Rules(surrender="late")
    chart = USUAL.changed({(eights, upcard): "p" for upcard in range(1, 11)})
    never = frozenset(Index(sixteen, upcard, "surrender", 900) for upcard in range(1, 11))
    seat = replace(SIX_DEALT_TO_234, chart=chart, rules=rules)
    assert deal(replace(seat, indices=never), 64_000) == deal(seat, 64_000)


def rounds_by_count(deal, tags, start=0):
    counter = Counter.after(tags, 2, Shoe.full(2), start)
    tallies = pooled(deal(Seat(USUAL, Rules(), counter, 70), 64_000))
    return {count: tally.rounds for count, tally in tallies.items()}


def test_halves_counts_as_its_doubled_tags_do(deal):
    halves = SYSTEMS["Halves"]
    doubled = rounds_by_count(deal, Tags.of([2 * tag for tag in halves.values]))
    for count, rounds in rounds_by_count(deal, halves).items():
        assert rounds == doubled.get(2 * count, 0) + doubled.get(2 * count + 1, 0)


def test_an_unbalanced_count_runs_from_its_start(deal):
    # With a tag of 1 for every card, the running count is the number dealt.
    by_count = rounds_by_count(deal, Tags.of([1] * 10), start=-30)
    assert sorted(by_count) == [-30, *range(4 - 30, 70 - 30)]


def test_the_figures_are_the_same_everywhere_and_after_a_stop(monkeypatch):
    (whole,) = (batches for batches, _ in Simulation(SIX_DEALT_TO_234).stages(unwatched, [32]))
    # Seeded: a change here changes every stored study's figures.
    assert (pooled(whole)[0].rounds, pooled(whole)[0].squares) == (17218, 22594.0)

    def stop(share):
        if share > 0.4:
            raise KeyboardInterrupt

    monkeypatch.setattr("os.cpu_count", lambda: 5)
    run = Simulation(SIX_DEALT_TO_234)
    with pytest.raises(KeyboardInterrupt):
        list(run.stages(stop, [8, 32]))
    shares = []
    assert list(run.stages(shares.append, [8, 32]))[-1] == (whole, True)
    assert min(shares) > 0.4


def test_a_shoe_dealt_to_its_last_card_is_finished_from_the_discards(deal):
    shoe = Shoe.full(1)
    flat = Outlook(deal(Seat(USUAL, Rules(), Counter.after(HI_LO, 1, shoe), 52), 200_000), FLAT)
    assert flat.win.value == close(blackjack.chart_value(USUAL, shoe), 0.005)
    with pytest.raises(InputError, match="too little to deal round after round"):
        Simulation(Seat(USUAL, Rules(), Counter.after(HI_LO, 1, Shoe([1] * 10)), 5))


@pytest.mark.parametrize("seed", range(8))
def test_the_best_ramp_is_the_best_of_every_rising_one(seed):
    pick, sits_out = random.Random(seed), seed % 2
    edges = sorted(pick.uniform(-0.01, 0.03) for _ in range(6))
    rounds = [pick.randint(1000, 9000) for _ in edges]
    tallies = {
        count: Tally(n, n * edge, n * 1.3)
        for count, (n, edge) in enumerate(zip(rounds, edges, strict=True))
    }

    def score(bets):
        return Sums.of(tallies, dict(enumerate(bets))).score

    every = combinations_with_replacement(range(0 if sits_out else 1, 7), 6)
    best = best_ramp(tallies, 6, sits_out=sits_out, most_steps=24)
    assert score(map(best.bet_at, tallies)) == pytest.approx(max(map(score, every)), rel=0.002)


def test_a_freak_count_puts_no_dip_in_the_best_ramp():
    tallies = {0: Tally(900, -1, 1200), 3: Tally(100, 2, 130), 21: Tally(1, 0.1, 0)}
    assert best_ramp(tallies, 12, sits_out=False, most_steps=24) == Ramp(1, ((3, 12),))


def test_no_ramp_beats_a_game_that_is_bad_enough():
    tallies = {0: Tally(1000, -20, 1300), 1: Tally(10, 0.1, 13)}
    assert best_ramp(tallies, 12, sits_out=False, most_steps=24) is None
    assert best_ramp(tallies, 1, sits_out=True, most_steps=24) == Ramp(0, ((1, 1),))


@pytest.mark.parametrize("rounds", [1, 2, 7, 40])
def test_the_chance_of_being_ahead_agrees_with_icepool(rounds):
    fifths = {-10: 5, -5: 44, 0: 9, 5: 32, 6: 4, 10: 6}
    expected = (rounds @ Die(fifths)).probability(">", 0)
    results = {net / 5: ways / 100 for net, ways in fifths.items()}
    assert chance_ahead(results, rounds) == close(float(expected), 1e-9)


def test_ruin_is_the_reference_formula():
    ramped = REFERENCE["simulations"][0]["ramp_1_2_4_8_12"]
    bankroll = Bankroll(1000, ramped["win_per_round"], ramped["sd_per_round"])
    assert bankroll.risk_of_ruin == close(ramped["ruin_with_1000_units"])
    assert bankroll.chance_at_most(0, 10**9) == close(bankroll.risk_of_ruin)
    assert Bankroll(10**7, -0.01, 1).quantile(0.5, 100) == close(10**7 - 1, 1e-3)


@pytest.mark.parametrize("wins", [0.48, 0.52])
def test_a_bankroll_goes_as_a_random_walk_does(wins):
    stands = {20: 1.0}
    for _ in range(400):
        after = {0: stands.pop(0, 0.0)}
        for units, chance in stands.items():
            for step, share in ((1, wins), (-1, 1 - wins)):
                after[units + step] = after.get(units + step, 0) + chance * share
        stands = after
    win = 2 * wins - 1
    bankroll = Bankroll(20, win, math.sqrt(1 - win**2))
    assert bankroll.chance_at_most(0, 400) == close(stands[0], 0.005)
    up_to_31 = sum(chance for units, chance in stands.items() if units <= 31)
    assert bankroll.quantile(up_to_31, 400) == close(31, 0.2)


def test_stated_errors_are_the_real_scatter(monkeypatch):
    monkeypatch.setattr(simulation, "ROUNDS_IN_A_BATCH", 1000)
    ((batches, _),) = Simulation(SIX_DEALT_TO_234).stages(unwatched, [640])
    ramp = usual_ramp(SIX_DEALT_TO_234.counter)
    wins = [Outlook(batches[at : at + 16], ramp).win for at in range(0, 640, 16)]
    stated = statistics.fmean(win.error for win in wins)
    assert statistics.stdev(win.value for win in wins) == pytest.approx(stated, rel=0.3)
