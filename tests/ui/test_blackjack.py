from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardodds_gui.ui.answer.tile_grid_view import Tiles


def test_a_hand_is_clicked_card_by_card(player):
    player.click("Game: Blackjack", "View: This hand")
    player.type("Decks", "6")
    assert player.headline.startswith("With 10-6 against a ten, hit")
    player.click("Second card: 4", "Draw another: 2")
    assert player.headline.startswith("With 10-4-2 against a ten, stand")
    player.click("Draw another: 9")
    assert player.problem == "That hand is bust, with 25."
    player.click("Take back the last card", "First card: 4", "Dealer’s upcard: A")
    assert list(player.rows()) == ["Stand", "Hit", "Double", "Split"]
    assert "Does not pay" in player.text


def test_a_cell_opens_its_hand_by_pointer_or_by_key(player):
    player.click("Game: Blackjack", "View: Strategy", "Dealer hits soft 17")
    tiles = player.find(Tiles, "Chart: Your hand against each upcard")
    eleven_against_ace = tiles.drawing.box((6, 10)).center().toPoint()
    QTest.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=eleven_against_ace)
    player.wait()
    assert "against an ace, double" in player.headline
    assert "dealer hits soft 17" in player.text
    player.click("View: Strategy")
    tiles.setFocus()
    player.press("Up", "Return")
    assert player.window.workspace.state.view.title == "This hand"


def test_a_game_is_kept_changed_and_compared(player):
    player.click("Game: Blackjack", "View: House edge")
    player.pick("Compare with", "This game as it is now")
    player.pick("Blackjack pays", "6 to 5")
    player.type("Call this one", "<b>Cruise</b>")
    assert (
        player.headline == "Classic single deck wins you 1.39 more per 100 bets than <b>Cruise</b>."
    )
    player.click("Swap, to edit the other game")
    assert player.value("Call it") == "<b>Cruise</b>"
    assert player.headline.endswith("1.39 more per 100 bets than <b>Cruise</b>.")
    player.close()
    player.open()
    assert player.headline.endswith("1.39 more per 100 bets than <b>Cruise</b>.")


def test_the_views_share_their_rules(player):
    player.click("Game: Blackjack", "View: Played out", "By best strategy")
    player.pick("Preset", "Reno")
    assert player.headline.startswith("By best strategy with one deck")
    player.click("View: Dealer")
    assert "hits soft 17" in player.text


def test_a_name_goes_with_the_shoe_that_it_named(player):
    player.choose("Thorp’s experiment: one deck without its fives")
    player.pick("Preset", "Atlantic City")
    assert player.headline.endswith("than Atlantic City.")


def test_the_keyboard_follows_a_cell_to_its_hand_and_back(player):
    player.click("Game: Blackjack", "View: Strategy")
    tiles = player.answer.findChild(Tiles)
    tiles.setFocus()
    player.press("Down", "Down", "Return")
    assert player.headline.startswith("With ")
    assert player.answer.page.hasFocus()
    player.press("Ctrl+Z")
    assert tiles.hasFocus()
    assert tiles.lit == (2, 1)


def test_a_column_of_phrases_sorts_by_its_words(player):
    player.click("Game: Blackjack", "View: House edge")
    player.grid(1).lines.sort_by((0, False))
    rules = list(player.rows(1))
    assert rules[:2] == ["Blackjack pays 1 to 1", "Blackjack pays 6 to 5"]
    assert rules.index("Double 9 to 11 only") + 1 == rules.index("Double 10 or 11 only")
    assert rules[-1] == "Two decks"
