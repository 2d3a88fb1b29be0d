from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds_gui.drawing.scale import linear_scale, log_scale
from cardodds_gui.formatting import NOTATIONS, NumberStyle
from cardodds_gui.report import Average, Chance, Count, Gain
from tests.questions.reading import PLAIN


def labels(scale):
    return " ".join(label for _, label in scale.ticks)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([Count(1250), Count(2000)], "1,200 1,400 1,600 1,800 2,000"),
        ([Count(0), Count(2)], "0 1 2"),
        ([Average(Fraction(-1, 4)), Average(Fraction(1, 2))], "−0.4 −0.2 0 0.2 0.4 0.6"),
        ([Gain(-150, of_bet=False), Gain(40, of_bet=False)], "−150 −100 −50 0 +50"),
        ([Gain(-0.01), Gain(0.01)], "−1.0% −0.5% 0% +0.5% +1.0%"),
        ([Chance(1, 10), Chance(1, 2)], "10% 20% 30% 40% 50%"),
    ],
)
def test_an_axis_is_in_the_units_of_its_numbers(values, expected):
    assert labels(linear_scale(values, PLAIN, 4, from_zero=False)) == expected


def test_logarithmic_axes():
    assert labels(log_scale([Count(20), Count(900)], PLAIN, 4)) == "1,000 100 10"
    assert labels(log_scale([Chance(1, 50)], PLAIN, 4)) == "always 1 in 10 1 in 100"


@given(
    st.lists(st.integers(-(10**12), 10**12), min_size=1, max_size=5),
    st.sampled_from([Count, lambda n: Average(Fraction(n, 10**7)), lambda n: Gain(n / 10**7)]),
    st.sampled_from(list(NOTATIONS)),
    st.booleans(),
)
def test_any_numbers_fit_their_axis(amounts, number, notation, from_zero):
    values = list(map(number, amounts))
    scale = linear_scale(values, NumberStyle(notation), 4, from_zero)
    slack = 1e-8 * (scale.top - scale.bottom)
    assert all(scale.bottom - slack <= float(value) <= scale.top + slack for value in values)
    assert scale.bottom < scale.top
    assert len({label for _, label in scale.ticks}) == len(scale.ticks) > 1
