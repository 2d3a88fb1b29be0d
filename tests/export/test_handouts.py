"""A teacher's handout, as a file and as a PDF."""

import re

import pytest

from cardodds_gui.cli import main
from cardodds_gui.odds import InputError
from cardodds_gui.questions import CountingHands, ProblemSheet, Splits
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.handout import Entry, Handout
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import open_study, save_study
from tests.export.reading import pdf_text, pdf_words, type_sizes, word_boxes
from tests.reference import DATA, ODD_VALUES

STORED = DATA / "handout-format-1.cardodds"


def saved(tmp_path, *entries, **others):
    save_study(Handout(entries=entries, **others), path := tmp_path / "lesson.cardodds")
    return path


def test_a_stored_handout_opens_whole_and_reads_back(tmp_path):
    handout = open_study(STORED)
    assert (handout.title, handout.paper, handout.colours) == (
        "Week 3: <b>eight ever",
        "Letter",
        "grey",
    )
    assert [entry.study.question.view for entry in handout.entries] == [
        "bridge/splits", "bridge/suit-combination", "calypso/shapes",
    ]  # fmt: skip
    assert handout.entries[0].paragraph == "Count first.\n\nThen =1+1 & decide."
    save_study(handout, tmp_path / "again.cardodds")
    assert open_study(tmp_path / "again.cardodds").stored() == handout.stored()


def test_each_paragraph_stands_above_its_answer_in_one_pdf(export):
    words = pdf_words(path := export(STORED, "pdf"))
    in_order = (
        "Week 3: <b>eight ever", "Count first. Then =1+1 & decide.", "Four missing cards",
        "Now try it.", "For five tricks", "4-4-3-2 is the commonest", "4-4-3-2 .1725",
    )  # fmt: skip
    places = [words.index(each) for each in in_order]
    assert places == sorted(places)
    assert "5-4-2-2" not in words
    assert '<page width="612.0' in pdf_text(path, "-bbox")


def test_long_things_run_on_within_the_margins_and_lose_nothing(export, tmp_path, capsys):
    paragraph = "\n".join(f"Line{n}" for n in range(150))
    entries = (
        Entry(Study.of(Splits()), paragraph),
        Entry(Study.of(CountingHands(decks=8, cards=30), FigureSettings(part="table"))),
        Entry(Study.of(ProblemSheet(typed=["AQ / xx"], drawn=0)), "Homework."),
    )
    words = pdf_words(path := export(saved(tmp_path, *entries), "pdf"))
    assert re.findall(r"Line(\d+)", words) == list(map(str, range(150)))
    assert words.index("Line149") < words.index("Five missing") < words.index("Homework.")
    assert words.index("Homework.") < words.index("What is your plan?") < words.index("Answers")
    assert "Answer 2: Its table stops at 170 rows." in capsys.readouterr().err
    assert type_sizes(path)[0] >= 7
    _, lefts, tops, rights, bottoms = zip(*word_boxes(path), strict=True)
    assert min(*lefts, *tops, 595 - max(rights)) > 34
    assert max(bottoms) < 842 - 15


def test_short_answers_share_a_page(export, tmp_path):
    entry = Entry(Study.of(Splits(), FigureSettings(blocks="headline, table")), "Look.")
    assert pdf_text(export(saved(tmp_path, *[entry] * 3), "pdf")).count("\f") == 1


@pytest.mark.parametrize(
    ("old", "new", "flags", "sentence"),
    [
        ("missing = 4", "missing = 40", "a.pdf", "Answer 1 is wrong. The number of missing"),
        ('rows = "1-3"', 'rows = "99"', "a.pdf", "Answer 3 cannot be worked out. This table has"),
        ("Letter", "Foolscap", "a.pdf", "The paper must be A4 or Letter"),
        ("paper =", "papr =", "a.pdf", "A handout has no key called “papr”."),
        ("format = 1", "format = 2", "a.pdf", "in format 2"),
        ("", "", "a.png", "only as a .pdf"),
        ("", "", "a.pdf --preset slide", "A handout takes no --preset"),
    ],
)
def test_a_bad_handout_gets_one_sentence(
    export, tmp_path, monkeypatch, capsys, old, new, flags, sentence
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "h.cardodds").write_text(STORED.read_text().replace(old, new))
    assert main(["export", "h.cardodds", "--to", *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert sentence in line


def test_limits_and_odd_values_get_no_more_than_a_sentence():
    entry = Entry(Study.of(Splits()))
    with pytest.raises(InputError, match="at most 40 answers"):
        Handout(entries=(entry,) * 41)
    with pytest.raises(InputError, match="4,000 characters"):
        Entry(entry.study, "x" * 4001)
    for value in ODD_VALUES:
        answers = [entry.stored() | {key: value} for key in entry.stored()]
        changes = [{key: value} for key in Handout().stored()] + [{"answers": [a]} for a in answers]
        for change in changes:
            try:
                assert Handout.from_stored(Handout().stored() | change).stored()
            except InputError as error:
                assert str(error).endswith((".", "”"))
