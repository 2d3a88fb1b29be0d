"""Charts, counts, indices and the simulator on six decks, from a cold cache."""

import resource
import sys
import time

from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack.count_edges import CountEdges
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.crossings import crossings
from cardodds_gui.odds.blackjack.outlook import Outlook
from cardodds_gui.odds.blackjack.ramp import usual_ramp
from cardodds_gui.odds.blackjack.simulation import Seat, Simulation
from cardodds_gui.odds.blackjack.tags import HI_LO, SYSTEMS
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Counting, HouseEdge, Indices, Risk, YourChart
from tests.benchmarks.cold import milliseconds

sys.setswitchinterval(0.0002)  # as in the application
SHOE, RULES, HALVES = blackjack.Shoe.full(6), blackjack.Rules(), SYSTEMS["Halves"]
CHART = blackjack.basic_strategy(SHOE, RULES)


def line(name, figure, others="", aim=""):
    print(f"{name:48}{figure:>9}   {others:18}{aim}", flush=True)


def timed(name, work, others="", aim="", runs=7):
    line(name, f"{milliseconds(work, runs):.0f} ms", others, aim)


def every_depth(tags):
    return CountEdges(CHART, SHOE, RULES, tags).at_depth(26)


def every_index(tags):
    return crossings(CHART, RULES, Counter.after(tags, 6, SHOE), 156, unwatched)


def whole(view, **inputs):
    return lambda: list(view(decks=6, **inputs).answer(unwatched))


line("Counting, six decks", "median", "others", "aim")
timed("A full analysis, for scale", lambda: blackjack.analyse(SHOE), "Farmer 450 ms")
timed("A chart’s edge", lambda: blackjack.chart_value(CHART, SHOE), "Farmer 450 ms", "30 ms", 21)
timed("Every count and depth, Hi-Lo", lambda: every_depth(HI_LO), aim="300 ms")
timed("Every count and depth, Halves", lambda: every_depth(HALVES), aim="1 s")
timed("Every index, Hi-Lo", lambda: every_index(HI_LO), aim="1 s")
timed("Every index, Halves", lambda: every_index(HALVES), runs=3)
once = blackjack.Rules(split_hands=2)
timed("A round, no resplits", lambda: blackjack.round_results(SHOE, once), "Farmer 3.1 s", "300 ms")
timed("A round, with resplits", lambda: blackjack.round_results(SHOE))
timed("House edge, wholly filled in", whole(HouseEdge), aim="300 ms")
timed("Your chart’s whole answer, never busting", whole(YourChart, chart_from="never_bust"))
timed("Counting’s whole answer", whole(Counting), runs=3)
timed("Indices’ whole answer", whole(Indices), runs=3)
timed("Risk’s first figures", lambda: next(Risk(decks=6).answer(unwatched)))
timed("Risk’s whole answer", whole(Risk), runs=1)
start = time.perf_counter()
whole(Risk, bets="1, 5 at 2")()
line("Risk after a change of ramp", f"{1000 * (time.perf_counter() - start):.0f} ms")

counter = Counter.after(HI_LO, 6, SHOE)
start = time.perf_counter()
for batches, _ in Simulation(Seat(CHART, RULES, counter, 234)).stages(unwatched):
    seconds, outlook = time.perf_counter() - start, Outlook(batches, usual_ramp(counter))
    error = f"{outlook.win.error / outlook.win.value:.1%}"
    line(f"The win rate’s standard error after {seconds:.2f} s", error, aim="3% in 2 s")
rate = outlook.sums.rounds / seconds / 1e6
line("Million rounds a second, all cores", f"{rate:.1f}", "plain 19 a core", "30")
plain_rounds = (outlook.sums.deviation / outlook.win.error) ** 2
line("The same, that plain rounds would need to match", f"{plain_rounds / seconds / 1e6:.0f}")
line("Peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
