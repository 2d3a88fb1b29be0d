"""Times blackjack's work with nothing remembered."""

import statistics
import sys
import time


def forget():
    for name, module in list(sys.modules.items()):
        if name.startswith("cardodds_gui.odds.blackjack"):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


def milliseconds(work, runs):
    times = []
    for _ in range(runs):
        forget()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
