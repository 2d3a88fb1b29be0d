"""The suit search, from a cold cache, on seeded random holdings and on the hard ones."""

import random
import resource
import statistics
import time

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.unbeaten import LineComparison, imp_swings

HARD = ("A953 / KJ8", "KQ85 / T73", "KJ84 / T63", "QT86 / 3", "KJ97 / 53", "KJ9753 / -")


def random_holdings(count):
    """Five to nine cards, with up to seven in the longer hand."""
    dice = random.Random(2000)
    for _ in range(count):
        cards = "".join(dice.sample("23456789TJQKA", dice.randint(5, 9)))
        north = dice.randint((len(cards) + 1) // 2, min(len(cards), 7))
        yield f"{cards[:north]} / {cards[north:] or '-'}", dice.randint(1, north)


def one_target(holding, tricks):
    Solver(read_combination(holding)).chance(tricks)


def whole_answer(holding, _=None):
    return bridge.solve(holding)


def with_english(holding, _=None):
    return [line.text for line in bridge.solve(holding).lines]


def matchpoints(holding, _=None):
    return bridge.matchpoints(holding)


def imps(holding, tricks=2):
    solver = Solver(read_combination(holding))
    LineComparison(solver, imp_swings(Contract(3, "NT"), True, 9 - tricks)).verdict(
        [solver.line(None)]
    )


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


print(f"{'2,000 holdings (ms)':40}{'median':>10}{'99%':>10}{'worst':>10}")
for name, work in (
    ("One trick target", one_target),
    ("The whole answer", whole_answer),
    ("The whole answer, with its English", with_english),
    ("Matchpoints (aim: median 50)", matchpoints),
    ("IMPs", imps),
):
    times = sorted(milliseconds(work, *question) for question in random_holdings(2000))
    print(f"{name:40}{statistics.median(times):10.2f}{times[1979]:10.1f}{times[-1]:10.0f}")
print(
    f"{'Hard holdings (ms)':20}{'slowest target':>16}{'with English':>16}{'pairs':>10}{'IMPs':>10}"
)
for holding in HARD:
    targets = read_combination(holding).targets
    slowest = max(milliseconds(one_target, holding, tricks) for tricks in targets)
    whole, pairs, teams = (
        milliseconds(work, holding) for work in (with_english, matchpoints, imps)
    )
    print(f"{holding:20}{slowest:16.0f}{whole:16.0f}{pairs:10.0f}{teams:10.0f}")
print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
