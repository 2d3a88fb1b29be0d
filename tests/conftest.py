import os
import threading

import pytest
from hypothesis import settings

from cardodds_gui.odds.blackjack import simulation

os.environ["QT_QPA_PLATFORM"] = "offscreen"

# A fiftieth of the application's rounds. Tests of the simulator's figures set their own.
simulation.ROUNDS_IN_A_BATCH = 2_000

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_thread_outlives_its_test():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before
