from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds_gui.column_formats import column_styles
from cardodds_gui.drawing.look import LIGHT, text_width
from cardodds_gui.drawing.scale import linear_scale
from cardodds_gui.drawing.typesetting import balanced, wrapped
from cardodds_gui.formatting import NumberStyle
from cardodds_gui.report import (
    Aside,
    Average,
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Fact,
    Facts,
    Gain,
    Paragraph,
    Row,
    Series,
    Table,
    cells,
)
from tests.drawing.seeing import exported
from tests.export.reading import word_boxes
from tests.questions.reading import PLAIN

WORDS = st.lists(
    st.sampled_from(["a", "the", "finesse", "17.25%", "4-4-3-2,", "one.", "🂡"]),
    min_size=4,
    max_size=40,
)


@given(WORDS, st.integers(220, 700))
def test_a_headline_keeps_its_words_fits_and_strands_none(qapp, words, width):
    text = " ".join(words)
    lines = balanced(text, width, 19, strong=True)
    assert " ".join(lines) == text
    assert all(text_width(line, 19, strong=True) <= width + 1 for line in lines)
    assert len(lines) == len(wrapped(text, width, 19, strong=True))
    assert len(lines[-1].split()) > 1


def test_a_headline_breaks_at_a_pause_and_never_in_a_figure(qapp):
    text = "4-4-3-2 is the commonest shape: 17.25% from four decks, against 21.55% from one."
    assert balanced(text, 760, 19, strong=True)[0] == "4-4-3-2 is the commonest shape:"
    for width in range(120, 400, 7):
        lines = wrapped("It comes 1 in 79,121 times with A K J x in dummy, or so.", width, 13)
        assert all(any(whole in line for line in lines) for whole in ("1 in 79,121", "A K J x"))


@given(st.lists(st.integers(-9999, 9999), min_size=1, max_size=5), st.integers(4, 6), st.booleans())
def test_an_axis_has_a_gridline_at_or_past_every_value(amounts, lines, from_zero):
    scale = linear_scale([Gain(each / 10**4) for each in amounts], PLAIN, lines, from_zero)
    assert scale.ticks[0][0] - 1e-9 <= min(amounts) / 10**4
    assert scale.ticks[-1][0] + 1e-9 >= max(amounts) / 10**4


def table_of(*numbers):
    rows = [Row(cells(f"Row{n}", number)) for n, number in enumerate(numbers)]
    return Table("", (Column("Row", "label"), Column("Amount")), rows)


def test_the_bar_that_matters_is_coloured_with_no_band_behind_it(see):
    table = table_of(*map(Count, (10, 30, 20)))
    rows = list(table.rows)
    rows[2] = Row(cells(Cell(("Row2",), strong=True), Count(20)))
    picture = see(Chart("Bars", replace(table, rows=rows), (Series("Amount", 1),)))
    (strong,) = picture.patches(LIGHT.series[0])
    pale = [each for each in picture.patches(LIGHT.wash(LIGHT.series[0], 0.36)) if len(each[1]) > 9]
    assert [each[1].stop < strong[1].start for each in pale] == [True, True]
    assert not picture.patches(LIGHT.wash(LIGHT.accent, 0.08))


def test_a_column_lines_up_on_its_decimal_point(tmp_path):
    table = table_of(Chance(9991, 10**4), Chance(84, 10**8), Chance(1, 1), Gain(-1.0139))
    boxes = {word: left for word, left, *_ in word_boxes(exported(tmp_path / "a.pdf", table))}
    units = {"99.91%": "99", "0.000084%": "0", "100%": "100", "−101.39%": "−101"}
    points = [boxes[word] + 0.75 * text_width(whole) for word, whole in units.items()]
    assert np.ptp(points) < 0.6


@pytest.mark.parametrize(
    ("numbers", "style", "shown"),
    [
        ((Chance(1, 2), Chance(3, 10**14)), PLAIN, ["50.00%", "0.0000000000030%"]),
        ((Chance(1, 2), Chance(1, 10**16)), PLAIN, ["1 in 2", "1 in 10,000,000,000,000,000"]),
        ((Count(1500), Count(2 * 10**30)), PLAIN, ["1.500 × 10³", "2.000 × 10³⁰"]),
        (
            (Average(Fraction(250)), Average(Fraction(1, 10**20))),
            PLAIN,
            ["2.5 × 10²", "1.0 × 10⁻²⁰"],
        ),
        (
            (Gain(-0.540954), Chance(229523, 10**6), Gain(1.25)),
            NumberStyle("decimal", 6),
            ["−.540954", ".229523", "+1.250000"],
        ),
    ],
)
def test_a_column_keeps_one_notation(numbers, style, shown):
    _, column = column_styles(table_of(*numbers), style)
    assert [column.span(each, brief=True) for each in numbers] == shown


def test_a_tiny_key_figure_reads_1_in_n(see):
    facts = Facts((Fact(("Rare",), (Chance(1, 79121),)), Fact(("Usual",), (Chance(1, 100),))))
    assert "1 in 79,121 1.00%" in see(facts).lines
    rare = Chance(1, 10**12)
    said = PLAIN.headline((rare, Aside(rare.shown_as("one_in")), " and ", Chance(1, 10**4)))
    assert PLAIN.text(said) == "1 in 1,000,000,000,000 and 0.010%"


@pytest.mark.parametrize(
    "block",
    [
        Paragraph(("Finesse the ♥Q.",)),
        Facts((Fact(("Cash the ♦A",), text=("Then duck.",)),)),
        Table("", (Column("Suit", "label"),), [Row(cells("♦ K 5 2"))]),
        Table("", (Column("♥ Mine"),), []),
        Chart("♥ Lengths", table_of(Count(1)), (Series("Amount", 1),)),
    ],
)
def test_hearts_and_diamonds_are_red(see, block):
    assert see(block).painted(LIGHT.red).any()


def test_they_are_red_in_html_and_latex_except_in_grey(tmp_path):
    table = Table("", (Column("Suit", "label"),), [Row(cells("♦K ♠Q"))])
    for ending, red in (
        ("html", f'{LIGHT.red}">♦</span>K ♠Q'),
        ("tex", r"{red}{$\diamondsuit$}K $\s"),
    ):
        assert red in exported(tmp_path / f"a.{ending}", table).read_text()
        assert red[:5] not in exported(tmp_path / f"a.{ending}", table, colours="grey").read_text()
