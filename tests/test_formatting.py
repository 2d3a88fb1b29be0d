from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.questions.sorting import sort_in_steps
from cardodds_gui.report import Average, Chance, Count


@pytest.mark.parametrize(
    ("chance", "notation", "places", "text"),
    [
        ("5/9", "percent", None, "55.56%"),
        ("333/575", "percent", None, "57.91%"),
        ("48276/133784560", "percent", None, "0.036%"),
        ("48276/133784560", "percent", 0, "0.036%"),
        ("1/800", "percent", 2, "0.13%"),
        ("1/3", "percent", 0, "33%"),
        ("99999/100000", "percent", None, "99.999%"),
        ("0.99999999999999999", "percent", None, "over 99.99999999%"),
        ("4/635013559600", "percent", None, "6.3 × 10⁻¹⁰%"),
        ("9.96e-12", "decimal", None, "1.0 × 10⁻¹¹"),
        ("0", "percent", 2, "0%"),
        ("1", "percent", 2, "100%"),
        ("6/25", "decimal", None, ".2400"),
        ("3527160/10400600", "fraction", None, "39/115"),
        ("39/115", "one_in", None, "1 in 2.95"),
        ("1/4", "one_in", None, "1 in 4"),
        ("999/1000", "one_in", None, "1 in 1.001"),
        ("22193/1755922350", "one_in", None, "1 in 79,121"),
        ("1/4", "odds", None, "3 to 1 against"),
        ("2/3", "odds", None, "2 to 1 on"),
        ("1/2", "odds", None, "evens"),
        ("501/1000", "odds", None, "1.004 to 1 on"),
        ("0", "odds", None, "never"),
    ],
)
def test_chances(chance, notation, places, text):
    assert NumberStyle(notation, places).chance(Chance.of(Fraction(chance))) == text


@given(st.integers(1, 999), st.integers(3, 90), st.none() | st.integers(0, 8))
def test_nothing_possible_is_0_and_nothing_uncertain_is_100(ways, digits, places):
    style = NumberStyle(places=places)
    rare = style.chance(Chance(ways, 10**digits)).removesuffix("%")
    likely = style.chance(Chance(10**digits - ways, 10**digits)).removesuffix("%")
    for text in (rare, likely):
        assert 0 < Fraction(text.removeprefix("over ").split(" × ")[0]) < 100


def test_decimal_commas():
    german = NumberStyle("decimal", None, ",", ".")
    text = (Chance(6, 25), " ", Count(1234567), " ", Average(Fraction(41, 2)))
    assert german.text(text) == "0,2400 1.234.567 20,5"


def test_only_counts_too_long_for_a_cell_are_shortened():
    style = NumberStyle()
    assert style.span(Count(149389005978091284720), brief=True) == "149,389,005,978,091,284,720"
    assert style.span(Count(12346 * 10**40), brief=True) == "1.235 × 10⁴⁴"


@pytest.mark.parametrize("size", [0, 1, 500, 9001])
@pytest.mark.parametrize("reverse", [False, True])
def test_sorting_in_steps_is_a_stable_sort(size, reverse):
    def key(item):
        return item * 7919 % 101

    result = []
    list(sort_in_steps(size, key, result, reverse=reverse))
    assert result == sorted(range(size), key=key, reverse=reverse)
