"""Making, keeping and printing a handout, from the window."""

import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QListWidget, QPlainTextEdit

from cardodds_gui.storage.study_files import open_study
from tests.export.reading import pdf_words
from tests.reference import DATA
from tests.ui.player import drop, finish


def listed(player):
    answers = player.find(QListWidget, "Answers")
    return [answers.item(place).text() for place in range(answers.count())]


def write(player, words):
    QTest.keyClicks(player.find(QPlainTextEdit, "Your paragraph"), words)


def news(player):
    editor = player.window.handouts.editor
    player.qtbot.waitUntil(lambda: editor.jobs.running is None, timeout=60_000)
    return editor.notice.sentence.text()


@pytest.fixture
def teacher(player):
    """With two answers collected, each under a paragraph."""
    player.choose("Add to the handout")
    write(player, "First count.")
    player.type("Missing cards", "4")
    player.click("Add the answer in the main window")
    write(player, "Then <b>decide.")
    return player


def test_collecting_ordering_and_printing(teacher, save_to, monkeypatch, tmp_path):
    teacher.type("Handout’s title", "Week 3")
    teacher.click("Move up")
    assert [name[:7] for name in listed(teacher)] == ["1. Four", "2. Five"]
    assert teacher.find(QPlainTextEdit, "Your paragraph").toPlainText() == "Then <b>decide."
    path = save_to("week.pdf")
    teacher.click("Save as PDF…")
    assert news(teacher) == "Saved “week.pdf”."
    words = pdf_words(path)
    assert words.startswith("Week 3 Then <b>decide. Four missing cards")
    assert "First count. Five missing cards" in words

    def to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", to_file)
    teacher.click("Print…")
    assert news(teacher) == "Printed to “printed.pdf”."
    assert "First count. Five missing cards" in pdf_words(tmp_path / "printed.pdf")


def test_a_removed_answer_can_be_put_back_with_its_paragraph(teacher):
    before = teacher.window.handouts.handout
    teacher.click("Remove")
    assert len(listed(teacher)) == 1
    teacher.click("Put it back")
    assert teacher.window.handouts.handout == before


def test_an_answer_removed_from_one_handout_is_not_offered_to_the_next(teacher, asked):
    teacher.click("Remove")
    offer = teacher.find(QAbstractButton, "Put it back")
    asked.replies = ["Don’t save"]
    teacher.choose("New handout")
    assert not teacher.window.handouts.handout.entries
    assert not offer.isVisible()


def test_a_replaced_answer_keeps_its_paragraph(teacher):
    teacher.type("Missing cards", "6")
    teacher.click("Replace it")
    assert [name[:6] for name in listed(teacher)] == ["1. Fiv", "2. Six"]
    assert teacher.window.handouts.handout.entries[1].paragraph == "Then <b>decide."


def test_each_answer_has_its_own_choice_of_blocks(teacher):
    teacher.click("Choose what it shows…", "Blocks", "Chart: Chance of each split", "Done")
    first, second = (entry.study.figure for entry in teacher.window.handouts.handout.entries)
    assert (first.blocks, second.blocks) == ("", "headline, table 1, facts 1, assumptions")


def test_it_is_saved_and_reopened_like_a_study(teacher, save_to, asked, qtbot):
    path = save_to("week.cardodds")
    teacher.click("Save")
    assert [entry.paragraph for entry in open_study(path).entries] == [
        "First count.",
        "Then <b>decide.",
    ]
    write(teacher, " More.")
    assert teacher.window.handouts.editor.windowTitle() == "week (edited) – CardOdds"
    asked.replies = ["Cancel"]
    teacher.window.close()
    assert teacher.window.isVisible()
    asked.replies = ["Don’t save"]
    drop(teacher, DATA / "handout-format-1.cardodds")
    assert asked.questions == ["Save your changes to “week.cardodds”?"] * 2
    sheets = teacher.window.handouts.editor.sheets
    qtbot.waitUntil(lambda: "4-4-3-2" in listed(teacher)[-1] and not sheets.is_busy, timeout=60_000)
    assert sheets.preview.shown is sheets.pages[0]
    assert teacher.headline.startswith("Four missing")
    teacher.find(QListWidget, "Answers").setCurrentRow(2)
    teacher.click("Open its question")
    assert teacher.headline.startswith("4-4-3-2 is the commonest shape: .1725")


def test_an_untitled_handout_outlasts_a_restart_and_asks_before_it_is_replaced(teacher, asked):
    teacher.close()
    teacher.open()
    teacher.choose("Handout…")
    assert teacher.find(QPlainTextEdit, "Your paragraph").toPlainText() == "First count."
    asked.replies = ["Don’t save"]
    teacher.choose("New handout")
    assert (asked.questions, listed(teacher)) == (["Save your handout?"], [])
    teacher.click("Save as PDF…")
    assert "The handout is empty" in news(teacher)


def test_a_paragraph_past_the_limit_is_neither_cut_nor_saved_short(teacher):
    paragraph = teacher.find(QPlainTextEdit, "Your paragraph")
    paragraph.setPlainText("x" * 4001)
    teacher.click("Save")
    assert "the limit is 4,000 characters" in news(teacher)
    assert len(paragraph.toPlainText()) == 4001


def test_a_dimmed_answer_is_not_added(player):
    player.type("Missing cards", "99")
    player.choose("Add to the handout")
    assert "the answer is not for these inputs" in finish(player)
    assert not player.window.handouts.handout.entries
