from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from cardodds_gui.questions import Counting, Risk, YourChart
from cardodds_gui.ui.answer.tile_grid_view import Tiles


def open_view(player, view):
    player.window.workspace.open_view(view)
    player.wait()


def test_a_cell_is_changed_by_a_click_and_the_chart_is_played_elsewhere(player):
    open_view(player, YourChart)
    (tiles,) = (each for each in player.window.findChildren(Tiles) if each.isVisible())
    sixteen_against_seven = tiles.drawing.box((11, 6)).center().toPoint()
    QTest.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=sixteen_against_seven)
    player.wait()
    changes = player.find(QPlainTextEdit, "Click a cell to change it, or type here")
    assert changes.toPlainText() == "16 v 7 stand"
    assert player.row(0)[:3] == ["16 v 7", "Stand", "Hit"]
    player.pick("Start from", "Never bust")
    assert "by never busting is 5.67%" in player.headline
    open_view(player, Counting)
    player.pick("Play by", "Your chart")
    assert player.rows()["All"] == ["100%", "−5.67%"]


def test_typed_changes_are_said_back(player):
    open_view(player, YourChart)
    changes = player.find(QPlainTextEdit, "Click a cell to change it, or type here")
    changes.setPlainText("He never doubles soft hands; stands on 16 against a face card")
    player.wait()
    assert "Read as never double soft hands, 16 v 10 stand" in player.text


def test_typed_tags_make_an_unbalanced_count(player):
    open_view(player, Counting)
    player.click("Tags")
    assert "Starts at" not in player.text
    player.type("Tag for sevens", "1")
    assert "KO gives you the edge from a running count" in player.headline
    player.type("Starts at", "-3")
    assert "starting at −3" in player.text
    player.type("Tag for eights", "x")
    assert player.problem.startswith("A tag must be a whole number or a simple fraction")


def test_the_ramp_is_edited_step_by_step_and_kept(player):
    open_view(player, Risk)
    player.type("Bet of step 4", "20")
    assert "Betting 1 to 20 units" in player.headline
    player.click("Remove the last", "Remove the last", "Add a step")
    assert "Bets are 1, then 2 at +1, 4 at +2, 5 at +3." in player.text
    player.type("Count of step 3", "1")
    assert player.problem == "The counts must rise, but +1 comes after +2."
    player.close()
    player.open()
    assert player.value("Count of step 3") == "1"
    player.pick("Ramp", "Flat")
    assert "You end an evening ahead" in player.headline


def test_a_spread_and_a_bankroll_in_money(player):
    open_view(player, Risk)
    player.pick("Ramp", "1 to 8")
    assert player.value("Bet of step 4") == "8"
    player.type("Bankroll", "$10,000")
    assert player.problem.startswith("With a bankroll in money, say what one unit is")
    player.type("One unit", "25")
    assert "400 units." in player.text
    assert "The risk of losing $10,000 is" in player.headline


def test_the_published_indices_give_way_to_another_counts_own(player):
    open_view(player, Risk)
    player.pick("Indices", "Illustrious 18")
    player.pick("System", "Hi-Opt I")
    assert player.window.workspace.state.inputs["index_plays"] == "card"


def test_the_changes_stay_in_sight_when_their_field_narrows(player):
    open_view(player, YourChart)
    changes = player.find(QPlainTextEdit, "Click a cell to change it, or type here")
    changes.setPlainText("never surrenders, never doubles soft hands, stands on 15, 16")
    player.wait()
    changes.setFixedWidth(150)
    player.wait()
    assert changes.document().size().height() > 2
    assert changes.verticalScrollBar().maximum() == 0
