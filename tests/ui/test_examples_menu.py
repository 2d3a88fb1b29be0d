"""Searching the Examples menu."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardodds_gui.storage.examples import examples


@pytest.fixture(params=["button", "menu bar"])
def menu(player, request):
    if request.param == "button":
        player.click("Examples")
    else:
        player.press("Alt+X")
    menu = QApplication.activePopupWidget()
    yield menu
    menu.close()


def type_in(menu, text):
    """Keys go where Qt sends them while a menu is open."""
    for letter in text:
        QTest.keyClick(menu.focusWidget() or menu, letter)


def press(menu, *keys):
    for key in keys:
        QTest.keySequence(menu.focusWidget() or menu, key)


def found(menu):
    return [menu.matches.item(row).text() for row in range(menu.matches.count())]


def games(menu):
    return [each.text() for each in menu.actions() if each.isVisible() and each.text()]


def test_typing_finds_an_example_and_enter_opens_it(player, menu):
    type_in(menu, "queen NINE")
    assert found(menu) == ["Bridge › Finesse or drop", "Nine never: nine cards missing the queen"]
    assert not games(menu)
    press(menu, "Return")
    player.wait()
    assert player.headline.startswith("With a nine-card fit missing the queen")
    assert not menu.isVisible() and not menu.field.text()


def test_the_arrows_choose_among_the_matches(player, menu):
    type_in(menu, "thorp's")
    press(menu, "Up", "Down", "Down", "Return")
    player.wait()
    assert "no fives" in player.text


def test_a_match_can_be_clicked(player, menu):
    type_in(menu, "dealer shows")
    place = menu.matches.visualItemRect(menu.matches.item(1)).center()
    QTest.mouseClick(menu.matches.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.wait()
    assert player.headline.startswith("With a six showing")


def test_ev_is_a_word_and_not_the_start_of_one(menu):
    menu.field.setText("EV")
    assert {text.split()[0] for text in found(menu) if "›" in text} == {"Blackjack"}


def test_a_game_or_a_view_finds_all_its_examples(menu):
    for words, view in (("blackjack", "blackjack/"), ("splits", "bridge/splits")):
        menu.field.setText(words)
        titles = [s.title for s in examples().values() if s.draft.view.view.startswith(view)]
        assert [text for text in found(menu) if "›" not in text] == titles


def test_no_match_is_said_and_escape_goes_back_a_step_at_a_time(menu):
    type_in(menu, "poker")
    press(menu, "Return")
    assert menu.isVisible() and found(menu) == ["No example has those words."]
    press(menu, "Esc")
    assert menu.isVisible() and games(menu) == ["Bridge", "Calypso", "Blackjack"]
    assert not menu.matches.isVisible()
    press(menu, "Esc")
    assert not menu.isVisible()


def test_down_browses_the_games_and_typing_still_searches(menu):
    press(menu, "Down")
    assert menu.activeAction().text() == "Bridge"
    type_in(menu, "ca")
    assert menu.field.text() == "ca"


def test_typing_in_a_games_submenu_searches_too(menu):
    press(menu, "Down", "Right")
    submenu = QApplication.activePopupWidget()
    assert submenu.title() == "Bridge"
    type_in(submenu, "y")
    assert QApplication.activePopupWidget() is menu and menu.field.text() == "y"
