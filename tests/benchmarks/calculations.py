"""Each calculation's time, beside icepool's for the same question."""

import gc
import statistics
import time

from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

from cardodds_gui.odds import blackjack, bridge, calypso
from cardodds_gui.odds.calypso.collecting import _by_size
from cardodds_gui.odds.calypso.table import longer_share
from cardodds_gui.questions import GAMES
from tests import reference
from tests.questions.reading import final

ONE, SIX = blackjack.Shoe.full(1), blackjack.Shoe.full(6)
RACES = {
    "Splits, 5 missing": (lambda: bridge.splits(5), lambda: reference.splits(5, (13, 13))),
    "Finesse, 8 cards missing the queen": (
        lambda: bridge.finesse_or_drop("Q", 8),
        lambda: reference.finesse_wins(8),
    ),
    "Shapes, 4 decks, 13 cards": (lambda: calypso.shapes(4, 13), lambda: reference.shapes(4, 13)),
    "Shapes, 16 decks, 52 cards": (
        lambda: calypso.shapes(16, 52),
        lambda: reference.shapes(16, 52),
    ),
    "Longest suit, 4 decks, 13 cards": (
        lambda: calypso.longest_suit(4, 13),
        lambda: reference.longest_suit(4, 13),
    ),
    "Duplicate patterns, 4 decks, 13 cards": (
        lambda: calypso.duplicate_patterns(4, 13),
        lambda: reference.duplicate_patterns(4, 13),
    ),
    "Distinct hands, 4 decks, 13 cards": (
        lambda: calypso.distinct_hands(4, 13),
        lambda: reference.distinct_hands(4, 13),
    ),
    "Trump lead, second round": (
        lambda: calypso.lead_trumped("AK972.A83.KT5.J4", rounds=2),
        lambda: reference.lead_trumped((47, 49, 49, 50), rounds=2),
    ),
    "Totals, 1 deck, 7 cards": (
        lambda: blackjack.totals(ONE, 7),
        lambda: reference.totals(ONE.counts, 7),
    ),
    "Totals, 6 decks, 15 cards, target 50": (
        lambda: blackjack.totals(SIX, 15, target=50),
        lambda: reference.totals(SIX.counts, 15, 50),
    ),
    "Played out, 1 deck, standing on 17": (
        lambda: blackjack.played_out(ONE, 17),
        lambda: reference.played_out(ONE.counts, 17),
    ),
}


def milliseconds(work, runs=7):
    # icepool's evaluators keep their working between calls, and a user's question is a new one.
    evaluators = [each for each in gc.get_objects() if isinstance(each, MultisetEvaluatorBase)]
    times = []
    for _ in range(runs):
        for evaluator in evaluators:
            vars(evaluator).pop("_cache", None)
        longer_share.cache_clear()
        _by_size.cache_clear()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


print(f"{'Calculation (median ms)':40}{'CardOdds':>10}{'icepool':>10}{'ratio':>8}")
for name, (ours, theirs) in RACES.items():
    own, peer = milliseconds(ours), milliseconds(theirs, runs=3)
    print(f"{name:40}{own:10.3f}{peer:10.3f}{peer / own:8.1f}")
largest = milliseconds(lambda: calypso.duplicate_patterns(16, 52), runs=3)
print(f"{'Duplicate patterns, 16 decks, 52 cards':40}{largest:10.3f}")

print(
    f"\n{'Whole Calypso answer (median ms, aim 100)':44}{'deal 1':>8}{'deal 3':>8}{'16 decks':>10}"
)
LATER = {"deal": 3, "spades_gone": 32, "marks": "AQQ85.K942.JT3.8"}
for view in GAMES["calypso"]:
    first, later, largest = (
        milliseconds(lambda v=view, i=inputs: final(v(**i)))
        for inputs in ({}, LATER, {**LATER, "decks": 16})
    )
    print(f"{view.title:44}{first:8.1f}{later:8.1f}{largest:10.1f}")
