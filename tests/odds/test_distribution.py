from fractions import Fraction

import icepool
from hypothesis import given
from hypothesis import strategies as st

from cardodds_gui.odds import Distribution, bridge
from tests import reference


@given(st.dictionaries(st.integers(-9, 9), st.integers(1, 10**20), min_size=1), st.integers(-9, 9))
def test_it_agrees_with_icepool(ways, limit):
    ours, die = Distribution(ways), icepool.Die(ways)
    assert (ours.mean, ours.variance) == (die.mean(), die.variance())
    assert ours.at_least(limit) == die.probability(">=", limit)
    assert ours.at_most(limit) == die.probability("<=", limit)
    assert ours.map(abs) == reference.chances(die.map(abs))


def test_a_map_keeps_the_counts():
    longer = bridge.splits(5).map(lambda west: max(west, 5 - west))
    assert (longer.ways[3], longer.total) == (7_054_320, 10_400_600)


def test_outcomes_may_be_fractions():
    gains = Distribution({Fraction(3, 2): 1, Fraction(-1): 3})
    assert (gains.mean, gains.variance) == (Fraction(-3, 8), Fraction(75, 64))
