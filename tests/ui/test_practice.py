import subprocess

from PySide6.QtWidgets import QPlainTextEdit

from cardodds_gui.questions import Practice
from cardodds_gui.questions.draft import Draft
from cardodds_gui.ui.exporting import exporter
from cardodds_gui.ui.widgets.labels import Sentence
from tests.questions.pupil import best, card_table, one_card, worst
from tests.ui.player import plain


def follow(player, label):
    (sentence,) = [
        each
        for each in player.window.findChildren(Sentence)
        if each.isVisible() and label in plain(each)
    ]
    before, _ = sentence.text().replace("\u00a0", " ").split(label)
    place = before.rpartition('href="')[2].partition('"')[0]
    sentence.linkActivated.emit(place)
    player.wait()


def test_my_line_is_tried_pinned_saved_and_removed(player):
    player.click("View: Suit combination")
    player.type("Tricks wanted", "4")
    follow(player, "Try my line")
    player.click("South: 2", "West: 6")
    cards = card_table(player.answer.report)
    assert (cards.best, round(100 * float(cards.values["Q"][0]), 2)) == ({"A"}, 76.57)
    player.click("North: Q")
    assert "finessing the queen first costs 6.22%" in player.text
    player.click("Pin as My line")
    verdict = (
        "For four tricks, finessing the queen first costs 6.22%: it loses when East has the "
        "singleton king."
    )
    assert player.headline == verdict
    assert [series.name for series in player.chart().chart.series] == [
        "Line A",
        "Line B",
        "My line",
    ]
    player.close()
    player.open()
    assert player.headline == verdict
    follow(player, "Remove")
    assert "My line (" not in player.text


def test_restricted_choice_is_explained_when_it_arises(player):
    player.click("View: Suit combination")
    player.type("The suit", "AKT98 opposite 5432")
    player.click("Try my line")
    player.press("2", "6", "A")
    assert "Restricted choice" not in player.text
    player.press("J")
    assert "leading low from your hand beats cashing the king by 11 to 6" in player.text


def test_the_scoring_changes_the_answer(player):
    player.click("View: Suit combination")
    player.type("The suit", "AJ98 opposite K32")
    player.pick("Scoring", "Matchpoints")
    assert player.headline.startswith("At matchpoints every line can be beaten")
    assert player.rows()["Line A"][0] == "–"
    player.type("The suit", "AJ94 opposite K32")
    assert "no line beats" in player.headline
    player.pick("Scoring", "IMPs")
    player.type("Tricks in other suits", "7")
    player.click("Level: 4", "Strain: ♠", "Vulnerable")
    assert player.headline.startswith("In 4♠, vulnerable, the safety play is worth its overtrick")
    player.type("Contract", "8NT")
    assert player.problem == "“8NT” is not a contract: try 3NT, 4♠ or 5DX."


def test_practice_marks_the_decisions(player):
    player.click("View: Practice")
    player.pick("Theme", "Missing the king")
    marks = set()
    for lead in (0, -1):
        for _ in range(12):
            if "You need" in player.headline:
                player.press(player.answer.report.blocks[1].choices[lead].label[0])
        marks.add(player.headline)
        assert "The best line" in player.text
        follow(player, "Try it again")
    assert any("cost" in mark for mark in marks)
    player.click("Next problem")
    assert player.value("Number") == "2"


def test_a_sheet_has_its_answers_on_their_own_pages(player, monkeypatch, tmp_path):
    path = tmp_path / "sheet.pdf"
    monkeypatch.setattr(exporter, "ask_where_to_save", lambda *_: path)
    player.click("View: Problem sheet")
    typed = player.find(QPlainTextEdit, "Your own problems")
    typed.setPlainText("1. AQ1098 opposite xxxx, for 4 tricks\nAK/AQ")
    assert player.problem == "Problem 2: The ace is in both hands."
    typed.setPlainText("1. AQ1098 opposite xxxx, for 4 tricks")
    player.wait()
    player.click("Save as PDF…")
    player.qtbot.waitUntil(lambda: player.window.exporter.jobs.running is None, timeout=30_000)
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True)
    problems, answers = text.stdout.split("\f", 1)
    assert problems.count("What is your plan?") == 7
    assert "%" not in problems
    assert answers.startswith("Answers")
    assert "1. Four tricks: 82.78%" in answers


def play_out(player, choose):
    while "You need" in player.headline:
        question = player.window.workspace.state.question()
        player.press(one_card(question, choose).practised.split()[-1][0])


def test_the_score_outlasts_a_restart_and_a_visit_to_the_sheet_until_it_is_reset(player):
    player.click("View: Practice", "Your own problems")
    player.find(QPlainTextEdit, "Your own problems").setPlainText("AQ/32\nK2/43\nAQJ/432")
    player.wait()
    player.answer.page.views[1].picture.setFocus()
    play_out(player, worst)
    player.click("Next problem")
    player.close()
    player.open()
    missed = "Your other problems: 0 of 1 right first time, and 1 to come back."
    assert "Problem 2 of 3 in your list" in player.text
    assert missed in player.text
    player.click("See the sheet ›")
    assert player.headline == "Three suit combinations."
    follow(player, "Practise this sheet")
    player.click("Skip this problem")
    assert missed in player.text
    player.click("Score", "Reset the score")
    assert "right first time" not in player.text
    player.choose("Undo")
    assert missed in player.text


def test_undo_takes_back_a_card_but_not_its_mark(player):
    workspace = player.window.workspace
    workspace.take(Draft.of(Practice(typed="AQ/32", own=1)))
    player.wait()
    player.answer.page.views[1].picture.setFocus()
    play_out(player, worst)
    while workspace.state.inputs["practised"]:
        player.choose("Undo")
    player.answer.page.views[1].picture.setFocus()
    play_out(player, best)
    assert player.headline.startswith("Right")
    assert "Score: 0 of 1 right first time, and 1 to come back." in player.text
