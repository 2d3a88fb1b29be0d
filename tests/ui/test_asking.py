"""Asking one's own question, by clicks and by typing, and adding up a table's rows."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QPlainTextEdit

from cardodds_gui.ui.widgets.buttons import WrappingButton


@pytest.fixture
def asker(player):
    player.click("View: Any question")
    return player


def text(player, name="Question"):
    return player.find(QPlainTextEdit, name).toPlainText()


def write(player, words, name="Question"):
    field = player.find(QPlainTextEdit, name)
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, words)
    player.wait()


def rows(player, name="Question"):
    buttons = (each for each in player.window.findChildren(WrappingButton) if each.isVisible())
    names = (each.accessibleName() for each in buttons)
    return [each.removeprefix(f"{name}: ") for each in names if each.startswith(f"{name}: ")]


def test_a_question_built_by_clicks_alone(asker):
    asker.click("Cards in sight: No cards", "Clear the questions")
    assert asker.headline.startswith("I most often have 10 points: 9.41%")
    asker.pick("Question: add a condition", "Points…")
    asker.click("Range: Between", "Points: one more", "Done")
    asker.click("Question: add a group")
    asker.pick("Question: add to the group", "A five-card major")
    asker.pick("Question: add to the group", "Balanced")
    asker.click("Question: not I am balanced")
    assert (
        text(asker) == "I have 13-14 points and (I have 5+ cards in a major or I am not balanced)"
    )
    asker.pick("Question: All of these", "None of these")
    assert text(asker).startswith("not (I have 13-14 points or I have 5+ cards in a major or")
    asker.click("Question: remove group, any of these")
    assert text(asker) == "not (I have 13-14 points)"
    assert "87.39%" in asker.headline  # 13 points is 6.91%, and 14 is 5.69%


def test_typing_keeps_the_rows_up_to_date_and_a_mistake_leaves_them(asker):
    write(asker, "LHO has the king of hearts or the spade queen is singleton")
    assert rows(asker) == ["West has the ♥K", "The ♠Q is singleton"]
    QTest.keyClicks(QApplication.focusWidget(), " or")
    asker.wait()
    assert "missing" in asker.problem and asker.answer.dimmed
    assert rows(asker) == ["West has the ♥K", "The ♠Q is singleton"]
    asker.click("Question: The ♠Q is singleton")
    asker.pick("It", "Drops in two rounds")
    assert text(asker) == "West has the ♥K or the ♠Q drops in two rounds"
    assert not asker.answer.dimmed


def test_undo_brings_back_both_the_text_and_the_rows(asker):
    before = text(asker), rows(asker), asker.headline
    write(asker, "East has 9 points")
    asker.click("Question: remove East has 9 points")
    asker.find(QPlainTextEdit, "Question").setFocus()
    asker.press("Ctrl+Z")
    assert (text(asker), rows(asker)) == ("East has 9 points", ["East has 9 points"])
    asker.press("Ctrl+Z")
    assert (text(asker), rows(asker), asker.headline) == before


def test_what_is_typed_after_given_goes_under_given_once_it_is_finished(asker):
    write(asker, "West has the ace of hearts given West has 6 hearts")
    assert "85.71%" in asker.headline  # six of the seven
    write(asker, "West has the ace of hearts")
    assert "50.00%" in asker.headline
    for known in ("West has 6 hearts", "East has 4 clubs"):
        write(asker, f"West has the ace of hearts if {known}")
        asker.press("Return")
    assert text(asker) == "West has the ace of hearts"
    assert rows(asker, "Given") == ["West has 6 hearts", "East has 4 clubs"]
    write(asker, "West has 9 hearts", "Given")
    assert asker.problem == "What is given cannot happen: “West has 9 hearts” cannot be true."


def test_two_named_questions(asker):
    asker.click("Name it, or compare with another")
    asker.type("Name of question A", "<b>Drop")
    write(asker, "West has the ace of hearts", "Question B")
    assert asker.headline == "“<b>Drop” is likelier: 76.57%, against 50.00% for “B”."
    assert asker.rows()["Both"][1] == "50.00%"
    assert asker.rows()["Neither"][1] == "23.43%"
    asker.click("Compare with a third")
    write(asker, "spades are 2-2", "Question C")
    assert asker.rows(1)["“B” and “C”"][0] == "20.35%"
    asker.click("Remove question B", "Remove question C")
    assert asker.headline.startswith("“<b>Drop”: 76.57%")


def test_each_choice_of_cards_opens_on_an_answer_and_keeps_the_deal(asker):
    asker.click("Cards in sight: My hand")
    assert asker.headline.startswith("We have 8+ cards in a major")
    asker.click("The hands", "Click the cards", "Spades: five", "Hearts: ace")
    assert asker.value("South (you)") == "432.AK65.Q43.A32"
    write(asker, "partner has an ace and West has a king")
    assert "Only one unseen hand" in asker.problem
    asker.click("Cards in sight: Both hands")
    assert asker.value("North (dummy)") == "AKJT9.Q43.K52.76"


def test_a_pasted_deal_stays_in_this_view(asker):
    QApplication.clipboard().setText('[Deal "N:AJ654.AQ.32.J832 - K32.8.A95.AKQT95 -"]')
    asker.click("The hands", "Paste a deal")
    write(asker, "the queen drops or else the heart finesse works")
    assert "66.39%" in asker.headline


def test_the_keyboard_stays_in_the_rows_as_they_come_and_go(asker):
    asker.find(QPlainTextEdit, "Question").setFocus()
    asker.press("Tab", "Tab", "Space")
    assert QApplication.focusWidget().accessibleName() == "Question: The ♠Q drops in two rounds"
    asker.press("Tab", "Tab", "Tab", "Right")
    assert text(asker).startswith("the ♥A drops")
    asker.press("Escape", "Tab", "Tab", "Space")
    assert QApplication.focusWidget().accessibleName() == "Question: add a condition"
    assert text(asker) == "West has the ♥A"


def test_another_games_pack(player):
    player.click("Game: Calypso", "View: Any hand", "Clear the questions")
    player.pick("Game", "Pinochle")
    player.pick("Question: add a condition", "A pinochle run")
    assert "3.83%" in player.headline
    player.pick("Game", "Skat")
    assert "of 64,512,240 hands" in player.headline


def test_selected_layouts_add_up(player):
    def shown():
        buttons = player.answer.findChildren(QAbstractButton)
        return [b.accessibleName() for b in buttons if b.isVisible() and "selected" in b.text()]

    player.click("View: Suit combination")
    player.click_cell(0, 0)
    player.click_cell(2, 3)
    assert (player.row(0)[3], player.row(2)[3]) == ("4.78%", "6.22%")
    assert shown() == ["2 rows selected: 11.00%"]
    player.click_header(3)
    assert shown() == ["2 rows selected: 11.00%"]
    player.click("2 rows selected: 11.00%")
    grid = player.grid()
    player.click_cell(0, 0)
    last = grid.model().index(grid.model().rowCount() - 1, 0)
    grid.setFocus()
    grid.setCurrentIndex(last)
    QTest.keyClick(grid, Qt.Key.Key_Space, Qt.KeyboardModifier.ShiftModifier)
    assert shown() == [f"{last.row() + 1} rows selected: 100%"]
    player.press("Escape")
    assert not shown()
    player.click_cell(0, 0)
    player.type("The suit", "AKJxx / xxx")
    assert not shown()
