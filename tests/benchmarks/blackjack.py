"""A full analysis and the effects of removal from a cold cache, beside a stated baseline."""

import os

from cardodds_gui.odds import blackjack
from tests.benchmarks.cold import milliseconds

# Milliseconds on one core for Eric Farmer's analyser, by split hands and then by decks.
BASELINE = {2: {1: 70, 2: 100, 6: 120, 8: 119}, 4: {1: 169, 2: 484, 6: 648, 8: 525}}
BASELINE_FOR_EFFECTS = 6000


def race(name, work, game, baseline, runs):
    every_core = milliseconds(lambda: work(*game), runs)
    one_core = float("nan")
    if hasattr(os, "sched_setaffinity"):
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(cores)})
        one_core = milliseconds(lambda: work(*game), runs)
        os.sched_setaffinity(0, cores)
    print(f"{name:36}{every_core:10.0f}{one_core:10.0f}{baseline:10}{baseline / 3:8.0f}")


print(f"{'Blackjack (median ms)':36}{'all cores':>10}{'one core':>10}{'baseline':>10}{'aim':>8}")
for hands, by_decks in BASELINE.items():
    for decks, baseline in by_decks.items():
        game = blackjack.Shoe.full(decks), blackjack.Rules(split_hands=hands)
        race(f"{decks} decks, split to {hands} hands", blackjack.analyse, game, baseline, 11)
game = blackjack.Shoe.full(6), blackjack.Rules()
race("Effects of removal, 6 decks", blackjack.effects_of_removal, game, BASELINE_FOR_EFFECTS, 3)
