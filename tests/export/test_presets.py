"""Each preset's own design, measured in the PDF."""

import re

import pytest

from cardodds_gui.export.composition import Composition
from cardodds_gui.export.pictures import first_page
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import PRESETS, FigureSettings
from tests.export.reading import pdf_lines, pdf_text, pdf_words, type_sizes, word_boxes
from tests.questions.reading import PLAIN, final


def request_for(name, preset, **settings):
    question = examples()[name].question
    return ExportRequest(
        question, final(question), FigureSettings(**PRESETS[preset] | settings), PLAIN
    )


@pytest.mark.parametrize("name", examples())
def test_every_example_keeps_its_presets_type(export, name):
    request = request_for(name, "blog")
    for preset in ("slide", "social-card"):
        card, usual = (
            Composition(each).picture()
            for each in (request.with_settings(**PRESETS[preset]), request_for("shapes", preset))
        )
        assert card.width == usual.width
    parts = [{"part": "figure"}]
    parts += [{"part": "chart", "chart": n} for n in range(1, len(request.charts) + 1)]
    parts += [{"part": "table", "table": n} for n in range(1, len(request.tables) + 1)]
    for part in parts:
        *_, warnings = first_page(request.with_settings(**PRESETS["print-column"] | part), "png")
        assert not any("The text is only" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("suit-safety-play", "26.57%"),
        ("splits-five-missing", "67.83%"),
        ("combine-drop-then-finesse", "67.60%"),
        ("shapes", "17.25%"),
        ("seven-card-21-played", "79,121"),
        ("sixteen-against-ten", "Hit"),
        ("strategy-six-decks", "0.41%"),
    ],
)
def test_a_card_has_its_key_number_large_and_no_dashboard(export, name, key):
    path = export(name, "pdf", "--preset", "social-card")
    heights = [(round(bottom - top), word) for word, _, top, _, bottom in word_boxes(path)]
    largest, _ = max(heights)
    assert (largest, key) in heights
    assert largest > 3 * min(heights)[0]
    assert pdf_text(path).count("\f") == 1
    assert not re.search("Tricks on each|Cumulative|Every split|Exceptions", pdf_words(path))


def test_a_card_shows_the_cards_and_the_table_that_is_asked_for(export):
    words = pdf_words(export("deal-weak-two", "pdf", "--preset", "slide", "--table", "2"))
    assert "North" in words
    assert "Who has each missing honour" in words


def test_a_stored_size_alone_is_still_the_whole_page(export):
    assert "Every split" in pdf_words(export("splits-five-missing", "pdf", "--height", "630"))


@pytest.mark.parametrize(
    "name", ["counting-hands", "seven-card-21-played", "strategy-six-decks", "deal-played-board"]
)
@pytest.mark.parametrize("width", ["12", "8.5"])
def test_a_print_column_is_never_under_7_pt_and_nothing_runs_off_it(export, name, width):
    path = export(name, "pdf", "--preset", "print-column", "--width", width)
    assert type_sizes(path)[0] >= 7
    assert max(right for *_, right, _ in word_boxes(path)) < float(width) / 2.54 * 72 - 2


@pytest.mark.parametrize("name", ["suit-safety-play", "shapes", "strategy-six-decks"])
def test_the_narrowest_column_of_a_magazine_keeps_7_pt(export, name):
    path = export(name, "pdf", "--preset", "print-column", "--width", "5.5")
    assert type_sizes(path)[0] >= 7
    assert max(right for *_, right, _ in word_boxes(path)) < 5.5 / 2.54 * 72 - 2


def test_a_short_wide_table_is_split_with_every_number_kept(export, capsys):
    flags = "--preset", "print-column", "--part", "table"
    lines = pdf_lines(export("seven-card-21-played", "pdf", *flags))
    assert "The table is split in" in capsys.readouterr().err
    sevens = [figure for line in lines if line.startswith("7 ") for figure in line.split()[1:]]
    assert sevens == ["0.0013%", "0.0012%", "0.0011%", "0.00088%", "0.00079%", "0.010%", "0.015%"]


def test_a_long_wide_table_loses_columns_unless_they_were_chosen(export, capsys):
    flags = "--preset", "print-column", "--part", "table"
    assert "Total weight" not in pdf_words(export("counting-hands", "pdf", *flags))
    warning = capsys.readouterr().err.removeprefix("cardodds: ").strip()
    assert "There is no room for" in warning
    assert first_page(request_for("counting-hands", "print-column", part="table"), "pdf")[2] == [
        warning
    ]
    assert "62,324,493" in pdf_words(export("counting-hands", "pdf", *flags, "--columns", "1-5"))


def test_the_command_line_warns_of_small_text_and_missing_rows(export, capsys):
    export("suit-safety-play", "png", "--unit", "cm", "--width", "8", "--height", "5")
    small, cut = capsys.readouterr().err.splitlines()
    assert re.fullmatch(r"cardodds: The text is only [2-6]\.\d pt: .*", small)
    assert "Some rows are left out" in cut
    export("suit-safety-play", "png", "--preset", "print-column")
    assert not capsys.readouterr().err


def test_rows_that_do_not_fit_take_their_total_and_their_note_with_them(export):
    request = request_for("counting-hands", "social-card", part="table")
    assert not Composition(request).picture().is_whole
    words = pdf_words(export("indices-hi-lo", "pdf", "--preset", "social-card"))
    assert "more row" not in words


def test_a_sheet_of_paper_has_margins_and_starts_at_its_top(export):
    flags = "--unit", "cm", "--width", "21", "--height", "29.7", "--part", "table"
    boxes = word_boxes(export("indices-hi-lo", "pdf", *flags))
    assert 36 < min(left for _, left, *_ in boxes) < 50
    assert 36 < min(top for _, _, top, *_ in boxes) < 50
