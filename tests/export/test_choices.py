"""The blocks, columns and rows that a writer chooses, and what must stay with them."""

import csv
import json
import re
from fractions import Fraction

import openpyxl
import pytest

from cardodds_gui.cli import main
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.questions import Splits
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.study_files import open_study
from tests.export.reading import pdf_lines, pdf_words
from tests.questions.reading import PLAIN, final
from tests.reference import DATA


def the_articles_table():
    """From counts made elsewhere: each shape of at least half a percent."""
    tables = json.loads((DATA / "calypso.json").read_text())["tables"]
    four, one = (
        {
            name: Fraction(ways, tables[decks]["total"])
            for name, ways in tables[decks]["shapes"].items()
        }
        for decks in "41"
    )
    rows, so_far = [], 0
    for shape in sorted(four, key=four.get, reverse=True):
        so_far += four[shape]
        if four[shape] >= Fraction(1, 200):
            rows.append(
                [shape, *(f"{float(each):.2%}" for each in (four[shape], so_far, one[shape]))]
            )
    return rows


def markdown_rows(path):
    lines = (line for line in path.read_text().splitlines() if line.startswith("|"))
    titles, _, *rows = ([each.strip(" *") for each in line.strip("|").split("|")] for line in lines)
    return titles, rows


@pytest.mark.parametrize(
    "flags",
    [
        ("shapes-article-table",),
        ("shapes", "--part", "table", "--columns", "1-4"),
        ("shapes", "--part", "table", "--columns", "shape, 4 Decks;cumulative,1 deck"),
    ],
)
def test_the_calypso_articles_table_comes_out_exactly(export, flags):
    name, *flags = flags
    expected = the_articles_table()
    titles, rows = markdown_rows(export(name, "md", *flags))
    assert (titles, rows) == (["Shape", "4 decks", "Cumulative", "1 deck"], expected)
    assert pdf_lines(export(name, "pdf", *flags)) == [
        "Chance of each shape",
        "Shape 4 decks Cumulative 1 deck",
        *map(" ".join, expected),
        "A hand is 13 cards from four decks. Assumes the first deal from a well-shuffled pack.",
    ]


def test_columns_come_in_the_writers_order_in_every_table_format(export):
    flags = "--columns", "Chance, 1", "--rows", "3-4, 1"
    titles, *rows = csv.reader(
        export("splits-five-missing", "csv", *flags).read_text().splitlines()
    )
    assert (titles, [row[1] for row in rows]) == (["Chance", "Split"], ["5-0", "3-2", "2-3"])
    book = openpyxl.load_workbook(export("splits-five-missing", "xlsx", *flags))
    assert list(book.active.values)[2] == (pytest.approx(39 / 115), "3-2")
    assert "dealt at random" in book["Assumptions"]["A1"].value
    for ending in ("md", "html", "tex"):
        text = export("splits-five-missing", ending, *flags).read_text()
        assert text.index("33.91") < text.index("3-2")
        assert not re.search("4-1|COMBIN|All", text)


@pytest.mark.parametrize(
    ("rows", "shapes"),
    [("first 2", 2), ("20+", 2), ("19-", 3), ("3 to 5", 3), ("1–4", 4), ("18-99", 4), ("all", 21)],
)
def test_ways_to_write_rows(export, rows, shapes):
    assert len(markdown_rows(export("shapes", "md", "--rows", rows))[1]) == shapes


def test_a_title_may_have_a_comma_and_a_number_past_the_last_column_is_a_title(export):
    flags = "--table", "3", "--columns", "Card, Tag, scaled"
    assert export("edge-six-decks", "csv", *flags).read_text().startswith('Card,"Tag, scaled"\n')
    titles, _ = markdown_rows(export("seven-card-21-played", "md", "--columns", "1, 21, 17"))
    assert titles == ["Cards", "21", "17"]


def test_a_note_goes_with_the_rows_or_the_column_that_it_is_about(export):
    def has_note(*flags):
        return "arrow" in export("shapes", "md", *flags).read_text().lower()

    assert has_note() and has_note("--rows", "10") and has_note("--columns", "1, 5")
    assert not has_note("--rows", "1-9") and not has_note("--columns", "1-4")
    assert "add up to" in export("counting-hands", "md").read_text()
    assert "add up to" not in export("counting-hands", "md", "--rows", "1-5").read_text()


def test_a_chart_has_the_chosen_rows(export):
    for part in ("chart", "figure"):
        said = export("shapes", "svg", "--part", part, "--rows", "2-3").read_text()
        assert "It shows 5-3-3-2: 13.52% and 15.52%; 5-4-3-1: 12.99% and 12.93%." in said


def test_a_strategy_chart_keeps_its_tiles_with_fewer_rows(export):
    lines = pdf_lines(export("strategy-six-decks", "pdf", "--part", "table", "--rows", "24-33"))
    assert "Pairs" in lines
    assert not any("Hard totals" in line for line in lines)


def test_the_blocks_are_just_those_named_in_the_answers_order(export):
    flags = "--blocks", "Table 3, working, diagram, table 1"
    words = pdf_words(export("deal-weak-two", "pdf", *flags))
    places = [words.index(each) for each in ("5♣ by South", "Top tricks", "How each suit breaks")]
    assert places == sorted(places)
    assert not re.search("You have nine|Assumes|Who has each", words)
    assert "1,381,435" in words


def test_choices_are_kept_in_the_study(export, tmp_path):
    flags = "--blocks", "headline,table", "--columns", "1-3", "--rows", "1-5", "--preset", "slide"
    figure = open_study(export("shapes", "png", *flags)).figure
    assert (figure.blocks, figure.columns, figure.rows) == ("headline, table", "1-3", "1-5")
    study = tmp_path / "lists.cardodds"
    study.write_text(
        'format = 1\nview = "calypso/shapes"\n[figure]\n'
        'blocks = ["headline", "table"]\ncolumns = [1, "Cumulative"]\nrows = 2'
    )
    assert markdown_rows(export(study, "md")) == (["Shape", "Cumulative"], [["5-3-3-2", "30.77%"]])


@pytest.mark.parametrize(
    "choices",
    [
        {"columns": "9"},
        {"rows": "50"},
        {"blocks": "chart 4"},
        {"blocks": "diagram", "table": 3, "rows": "9"},
        {"part": "strategy-card", "columns": "Hand"},
        {"part": "chart", "chart": 2, "rows": "70"},
    ],
)
def test_remembered_choices_that_do_not_fit_are_dropped(choices):
    request = ExportRequest(Splits(), final(Splits()), FigureSettings(**choices), PLAIN)
    assert request.within_reach().settings == FigureSettings(
        part=request.within_reach().settings.part
    )


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("--columns 8", "There is no column “8”: choose from 1 Shape, 2 4 decks"),
        ("--columns odds", "There is no column “odds”"),
        ("--rows 22", "This table has only 21 rows."),
        ("--rows 0", "Rows are counted from 1"),
        ("--rows 9-3", "Rows are counted from 1"),
        ("--rows 4-4-3-2", "Rows are counted from 1"),
        ("--blocks picture", "There is no block called “picture”"),
        ("--blocks diagram", "This answer has no “diagram”"),
        ("--part strategy-card", "Only Strategy and Your chart have a strategy card."),
    ],
)
def test_a_bad_choice_gets_one_sentence(export, tmp_path, capsys, arguments, sentence):
    path = tmp_path / "a.png"
    assert main(["export", "shapes", "--to", str(path), *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert sentence in line
    assert not path.exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("sixteen-against-ten", ("10-6 against a ten", "dealer stands on soft 17")),
        ("suit-safety-play", ("A Q 10 9 8", "Line B: cash the ace", "plenty of entries")),
        ("queen-nine-never", ("nine-card fit missing the queen",)),
        ("splits-side-suit", ("The defenders have two cards",)),
        ("deal-weak-two", ("♠A J 10", "East has 6 hearts")),
        ("two-lines", ("♠Q", "♥K")),
        ("combine-drop-then-finesse", ("A J 6 5 4", "four tricks")),
        ("shapes", ("13 cards from four decks",)),
        ("counting-hands", ("13 cards from four decks",)),
    ],
)
def test_a_chart_or_a_table_says_what_was_asked_and_assumed(export, name, said):
    chart = pdf_words(export(name, "pdf", "--part", "chart")).replace(" ", "")
    table = export(name, "md").read_text().replace(" ", "")
    for words in said:
        assert words.replace(" ", "") in chart
        assert words.replace(" ", "") in table


def test_a_quiz_does_not_give_its_line_away(export):
    flags = "--blocks", "diagram 1, assumptions", "--title", "Five tricks: your play?"
    words = pdf_words(export("suit-safety-play", "pdf", *flags))
    assert "plenty of entries" in words
    assert not re.search("(?i)finesse|cash|%", words)


def test_a_card_from_the_middle_of_the_play_gives_the_tricks_so_far(export):
    words = pdf_words(export("try-restricted-choice", "pdf", "--preset", "social-card"))
    assert "Trick 1: South 2, West 6, North A, East Q." in words
    assert "64.71%" in words


@pytest.mark.parametrize("view", ["hand-totals", "played-out", "this-hand", "dealer", "house-edge"])
def test_an_edited_shoe_is_spelled_out(export, tmp_path, view):
    study = tmp_path / "shoe.cardodds"
    study.write_text(
        f'format = 1\nview = "blackjack/{view}"\ninputs.shoe = [3, 4, 2, 4, 0, 4, 1, 4, 4, 13]'
    )
    assert "3 aces, 4 twos, 2 threes, 4 fours, no fives" in export(study, "md").read_text()


@pytest.mark.parametrize("name", examples())
def test_no_figure_speaks_of_the_window(name):
    request = ExportRequest(
        question := examples()[name].question, final(question), FigureSettings(), PLAIN
    )
    report = request.report
    texts = [report.headline, report.assumptions, report.subject, report.legend]
    texts += [table.notes for table in request.tables]
    texts += [getattr(block, "text", ()) for block in report.blocks]
    texts += [fact.detail for block in report.blocks for fact in getattr(block, "facts", ())]
    said = " ".join(map(PLAIN.printed, texts))
    assert not re.search(r"(?i)click|point at|played out shows|cut-off|\bbelow\b|on the left", said)
