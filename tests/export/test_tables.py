"""Tables, read back with other people's parsers."""

import csv
import html
import re
import tempfile

import openpyxl
import pytest
from markdown_it import MarkdownIt

from cardodds_gui.cli import main
from cardodds_gui.storage.examples import examples

TITLES = ["=1+1", "<b>", "50% & up_", "a|b", "# *x* [y](z) `q` \\", "1. - &amp;"]


def test_csv_is_plain_and_has_full_precision(export):
    rows = list(
        csv.reader(export("splits-five-missing", "csv", "--title", "x").read_text().splitlines())
    )
    assert rows[0] == ["Split", "Combinations", "Chance", "Working"]
    assert rows[4] == ["2-3", "3527160", repr(39 / 115), "COMBIN(5,2) × COMBIN(21,11)"]
    weights = list(csv.reader(export("counting-hands", "csv").read_text().splitlines()))[1:]
    assert sum(int(row[4]) for row in weights) == 149_389_005_978_091_284_720


def test_a_workbooks_cells_have_their_true_types(export):
    split, count, chance, _ = openpyxl.load_workbook(export("splits-five-missing", "xlsx")).active[
        4
    ]
    assert [(cell.value, cell.data_type) for cell in (split, count)] == [
        ("3-2", "s"),
        (3527160, "n"),
    ]
    assert (chance.value, chance.number_format) == (pytest.approx(39 / 115, rel=1e-15), "0.00%")
    weight = openpyxl.load_workbook(export("counting-hands", "xlsx")).active["E2"]
    assert (weight.value, weight.data_type) == ("62,324,493,966,177,730,560", "s")


def test_html_marks_what_a_spreadsheet_would_change(export):
    def marked(name, *flags):
        cells = re.findall(r"<td ([^>]*)>([^<]*)", export(name, "html", *flags).read_text())
        return {text: "mso-number-format" in marks for marks, text in cells}

    splits = marked("splits-five-missing")
    assert (splits["3-2"], splits["3,527,160"], splits["33.91%"]) == (True, False, False)
    assert marked("splits-two-missing", "--show-as", "fraction")["6/25"]
    assert marked("counting-hands")["62,324,493,966,177,730,560"]


@pytest.mark.parametrize("title", TITLES)
def test_the_users_text_stays_text(export, title):
    flags = f"--title={title}", f"--caption={title}"
    sheet = openpyxl.load_workbook(export("splits-two-missing", "xlsx", *flags)).active
    assert [(c.value, c.data_type) for c in (sheet["A1"], sheet.cell(sheet.max_row, 1))] == [
        (title, "s")
    ] * 2
    page = export("splits-two-missing", "html", *flags).read_text()
    *own, assumed = map(
        html.unescape, re.findall("mso-number-format[^>]*colspan[^>]*>([^<]*)<", page)
    )
    assert (own, "Assumes" in assumed) == ([title] * 2, True)
    rendered = (
        MarkdownIt().enable("table").render(export("splits-two-missing", "md", *flags).read_text())
    )
    *own, assumed = map(html.unescape, re.findall("<(?:h3|p)>([^<]*)</", rendered))
    assert (own, "Assumes" in assumed) == ([title] * 2, True)
    assert rendered.count("<tr>") == 5


def test_latex_escapes(export):
    source = export("seven-card-21-played", "tex", "--title", "50% & up_ <b> a|b --").read_text()
    assert r"50\% \& up\_ \textless{}b\textgreater{} a\textbar{}b -{}-" in source
    assert r"0.00000036\%" in source
    source = export("first-calypso", "tex").read_text()
    assert r"1 in 1.4 $\times$ 10$^{23}$" in source


def test_latex_is_given_no_character_that_would_stop_it(export):
    title = "p ≈ ½\x0bhalf\x07\u200b ♥\ufe0f 橋"
    source = export("splits-two-missing", "tex", "--title", title).read_text()
    assert r"\caption*{p $\approx$ ½ half $\heartsuit$ 橋}" in source
    assert r"\DeclareUnicodeCharacter{6A4B}" in source


def test_a_workbook_needs_no_scratch_files(export, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/dev/full")
    assert openpyxl.load_workbook(export("splits-two-missing", "xlsx")).active["A2"].value == "2-0"


def test_the_holdings_suit_is_shown_unless_a_flag_asks_for_another(export, tmp_path):
    study = tmp_path / "a.cardodds"
    study.write_text(
        'format = 1\nview = "bridge/suit-combination"\ninputs.holding = "♥AQ / ♥32"\n'
        'figure.suit = "spades"',
        encoding="utf-8",
    )
    assert "♥ A Q" in export(study, "txt").read_text()
    assert "♦ A Q" in export(study, "txt", "--suit", "diamonds").read_text()


def test_examples_prints_one_name_a_line(capsys):
    assert main(["examples"]) == 0
    assert capsys.readouterr().out.splitlines() == list(examples())


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("shapes --to a.gif", "must end in .png"),
        ("nothing --to a.png", "there is no such file"),
        ("shapes --to nowhere/a.png", "its folder does not exist"),
        ("shapes", "required: --to"),
        ("shapes --to a.png --width 16385", "the limit is 16,384 px a side"),
        ("counting-hands --to a.png --width 16000", "px high, and the limit is 16,384"),
        ("shapes --to a.png --dpi many", "whole number"),
        ("shapes --to a.png --colours pink", "light, dark or grey"),
        ("shapes --to a.png --unit cm", "needs a --width"),
        ("shapes --to a.pdf --part window", "only as a .png"),
        ("shapes --to a.png --part layout", "This answer has no layout."),
        ("shapes --to a.csv --table 2", "only one table"),
        ("suit-safety-play --to a.png --lines C", "choose from A and B"),
    ],
)
def test_bad_input_is_one_line_and_status_2(
    export, capsys, monkeypatch, tmp_path, arguments, sentence
):
    monkeypatch.chdir(tmp_path)
    assert main(["export", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert sentence in line
    assert not list(tmp_path.iterdir())
