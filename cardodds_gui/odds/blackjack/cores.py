"""Work shared between the processor's cores. It gains only where native code frees the GIL."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cardodds_gui.odds.counting import Progress, unwatched

Job = TypeVar("Job")
Result = TypeVar("Result")


def on_every_core(
    work: Callable[[Job], Result], jobs: Sequence[Job], progress: Progress = unwatched
) -> Iterator[Result]:
    """In the order of the jobs. If `progress` raises, those not yet begun are dropped."""
    with ThreadPoolExecutor(os.cpu_count()) as cores:
        for done, result in enumerate(cores.map(work, jobs), 1):
            yield result
            progress(done / len(jobs))
