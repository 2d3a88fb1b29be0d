"""The suit search, from a cold cache, on seeded random holdings and on the hard ones."""

import random
import resource
import statistics
import time

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.unbeaten import MATCHPOINTS, LineComparison, imp_swings

# The first five are the slowest that a search of sparse holdings found, against either defence.
HARD = (
    "KJ975 / 3", "KJ975 / -", "KJ973 / 5", "KJ9753 / -", "J9753 / K",
    "KJ97 / 53", "A953 / KJ8", "KQ85 / T73", "KJ84 / T63", "QT86 / 3",
)  # fmt: skip
HARD_WITH_ENTRIES = (("KJ973 / 5", (3, None)), ("KJ975 / 3", (3, 2)))
PLENTY = (None, None)
DEFENCES = ("expert", "natural")


def random_holdings(count):
    """Five to nine cards, with up to seven in the longer hand."""
    dice = random.Random(2000)
    for _ in range(count):
        cards = "".join(dice.sample("23456789TJQKA", dice.randint(5, 9)))
        north = dice.randint((len(cards) + 1) // 2, min(len(cards), 7))
        yield f"{cards[:north]} / {cards[north:] or '-'}", dice.randint(1, north)


def one_target(holding, tricks, known):
    Solver(read_combination(holding, **known)).chance(tricks)


def whole_answer(holding, _, known):
    return bridge.solve(holding, **known)


def with_summaries(holding, _, known):
    return [line.summary for line in bridge.solve(holding, **known).lines]


def with_exceptions_and_reasons(holding, _, known):
    return [(line.text, line.reason) for line in bridge.solve(holding, **known).lines]


def head_to_head(holding, known, swings):
    """As the view does it: the whole answer, and then the verdict on its lines."""
    solver = Solver(read_combination(holding, **known))
    by_average = sorted(solver.answer().lines, key=lambda line: -line.average)
    return LineComparison(solver, swings).verdict(by_average)


def matchpoints(holding, _, known):
    return head_to_head(holding, known, MATCHPOINTS)


def imps(holding, tricks, known):
    return head_to_head(holding, known, imp_swings(Contract(3, "NT"), True, 9 - tricks))


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def print_row(name, cells):
    print(f"{name:44}" + "".join(f"{cell:>11}" for cell in cells), flush=True)


def print_heading(name, columns):
    print_row("", [defence for defence in DEFENCES for _ in columns])
    print_row(name, columns * len(DEFENCES))


def spread(work, defence):
    times = sorted(
        milliseconds(work, *question, {"defence": defence}) for question in random_holdings(2000)
    )
    return f"{statistics.median(times):.2f}", f"{times[1979]:.1f}", f"{times[-1]:.0f}"


def slowest(holding, known):
    """A target and IMPs are timed for each number of tricks that could be needed."""
    targets = read_combination(holding).targets
    for work in (one_target, with_summaries, with_exceptions_and_reasons, matchpoints, imps):
        needed = targets if work in (one_target, imps) else [None]
        yield f"{max(milliseconds(work, holding, tricks, known) for tricks in needed):.0f}"


print_heading("2,000 holdings (ms)", ("median", "99%", "worst"))
for name, work in (
    ("One trick target", one_target),
    ("The whole answer", whole_answer),
    ("The whole answer with summaries (aim: 5)", with_summaries),
    ("The same, with exceptions and reasons", with_exceptions_and_reasons),
    ("The whole answer at matchpoints", matchpoints),
    ("The whole answer at IMPs", imps),
):
    print_row(name, [cell for defence in DEFENCES for cell in spread(work, defence)])
print_heading("Hard holdings (ms; aim: 2,000)", ("target", "summaries", "reasons", "pairs", "IMPs"))
for holding, entries in [*((each, PLENTY) for each in HARD), *HARD_WITH_ENTRIES]:
    terms = [{"defence": defence, "entries": entries} for defence in DEFENCES]
    title = holding if entries == PLENTY else f"{holding}, entries {entries}"
    print_row(title, [cell for known in terms for cell in slowest(holding, known)])
print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
