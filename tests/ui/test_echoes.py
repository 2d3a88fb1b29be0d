"""Typed text is said back as it was understood."""

from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from cardodds_gui.questions import HouseEdge, ThisHand
from cardodds_gui.ui.exporting.dialog import ExportDialog


def paste(player, name, text):
    field = player.find(QLineEdit, name)
    field.selectAll()
    field.insert(text)
    player.wait()


def test_a_break_says_who_has_the_length_and_turns_round(player):
    player.type("New fact", "diamonds break 4-2, West 1 club, East 5")
    assert "Read as West has 4 diamonds;\nEast has 2 diamonds" in player.text
    player.click("The other way: East has 4 diamonds")
    assert player.facts == [
        "East has 4 diamonds",
        "West has 2 diamonds",
        "West has 1 club",
        "East has 5 clubs",
    ]
    assert player.value("West’s vacant places") == "10"


def test_a_holding_keeps_its_suit_and_sets_its_goal(player, save_to):
    player.click("View: Suit combination")
    paste(player, "The suit", "♥AKJ1043 opposite ♥86 for no losers")
    player.type("New fact", "West has 3 hearts, East 2")
    assert "8 6 in hearts, for six tricks" in player.text
    assert (player.value("Tricks wanted"), player.value("West’s vacant places")) == ("6", "13")
    assert player.headline.endswith("60.00%.")
    player.click("Export…", "Format: Text")
    assert "♥ A K J 10 4 3" in player.window.findChild(ExportDialog).preview.shown
    player.click("Cancel")
    player.type("Tricks wanted", "5")
    assert player.value("The suit") == "♥AKJ1043 opposite ♥86"


def test_a_quiz_pasted_on_two_lines(player):
    player.click("View: Suit combination")
    paste(player, "The suit", "4  A 9 Dummy\n K Q 10 6 3 Your hand")
    assert "Read as A 9 opposite K Q 10 6 3" in player.text


def test_an_upcard_after_the_hand(player):
    player.window.workspace.open_view(ThisHand)
    player.type("Your cards", "16 v 7")
    assert "Read as 10-6 against a seven. Other cards" in player.text
    assert player.find(QAbstractButton, "Dealer’s upcard: 7").isChecked()
    assert player.find(QAbstractButton, "Second card: 6").isChecked()
    player.click("Dealer’s upcard: 9")
    assert player.headline.startswith("With 10-6 against a nine")


def test_rules_in_shorthand(player):
    player.window.workspace.open_view(HouseEdge)
    paste(player, "Type the rules", "6D H17 DAS LS RSA")
    assert "Read as six decks, dealer hits soft 17" in player.text
    assert player.window.workspace.state.question().preset == "Las Vegas shoe"
    player.click("Resplit aces")
    assert player.value("Type the rules") == ""
    assert player.value("Decks") == "6"


def test_a_comma_is_decimal_in_inches_and_thousands_in_pixels(player):
    QLocale.setDefault(QLocale("de_DE"))
    player.click("Export…")
    player.type("Width", "1.440")
    player.click("Unit: inches")
    assert player.value("Width") == "10"
    player.type("Width", "8,125")
    assert player.window.findChild(ExportDialog).request.settings.pixel_width == 1170
    player.click("Cancel")


def test_a_text_field_leaves_ctrl_e_to_export(player):
    key = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    key.ignore()
    field = player.find(QLineEdit, "Missing cards")
    assert (field.event(key), key.isAccepted()) == (False, False)
