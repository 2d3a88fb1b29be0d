from PySide6.QtWidgets import QAbstractButton


def test_a_game_is_followed_from_deal_to_deal(player):
    player.click("Game: Calypso", "View: At the table")
    assert "4.79%; your second, 25.03%; your third, 58.72%" in player.headline
    player.click("My hand, spades: ace")
    assert player.problem == "That is 14 cards of 13: take one out."
    player.find(QAbstractButton, "My hand, spades: two").setFocus()
    player.press("Delete")
    assert player.value("My hand") == "AAK97.KT5.A83.J4"
    player.click("Later deals", "Next deal")
    assert player.headline.endswith("Click or type your hand for deal 2.")
    player.click("View: Shapes")
    assert "in deal 2, against 17.25% in the first" in player.headline
    assert "13 marked cards" in player.text
    player.click("Next deal")
    player.type("Spades gone", "4")
    assert player.problem == "You have marked 5 spades, so the number gone cannot be 4."
    player.click("New game")
    assert "from four decks" in player.headline


def test_lengths_follow_the_seats(player):
    player.click("Game: Calypso", "View: My suits", "My suit: ♦")
    assert "♣ Partner’s" in player.text
    player.type("Length: mine", "void")
    player.type("Length: partner", "")
    assert player.headline == "None of your trumps: 2.08%."
    player.click("Rows: Partner")
    assert player.window.workspace.state.question().map_across == "mine"


def test_lacking_ranks_are_clicked_and_counted(player):
    player.click("Game: Calypso", "View: Making a calypso", "Later deals")
    assert "0.46% after one deal, 43.15% after two and 95.43% after three" in player.headline
    player.type("Deal", "3")
    for rank, copies in (("ace", "1"), ("nine", "2"), ("four", "3")):
        player.click(f"Lacking: {rank}")
        player.type(f"Copies left of the {rank}", copies)
    assert player.value("Ranks lacking") == "A:1 9:2 4:3"
    assert "32.61% in deal 3" in player.headline


def test_next_deal_does_not_mark_a_hand_that_the_user_has_not_seen(player):
    player.click("Game: Calypso", "View: My suits", "Later deals", "Next deal")
    assert player.headline.endswith("9.62% in deal 2, as in the first.")
