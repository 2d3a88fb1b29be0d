"""Each input has one control, which can be clicked and typed at, and says what it does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from cardodds_gui.drawing.look import LIGHT
from cardodds_gui.odds import bridge
from cardodds_gui.questions import VIEWS, AtTheTable, CombiningChances, Dealer, WholeDeal
from cardodds_gui.questions.blackjack.game import PRESETS
from cardodds_gui.report import Facts
from cardodds_gui.ui.board_list import BoardList
from cardodds_gui.ui.widgets.choice_row import ChoiceRow


def open_view(player, view):
    player.window.workspace.open_view(view)
    player.wait()


def has_red(widget):
    image, red = widget.grab().toImage(), QColor(LIGHT.red)
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return any(image.pixelColor(x, y) == red for x, y in points)


@pytest.mark.parametrize("view", VIEWS.values())
def test_no_input_has_both_a_field_and_a_row_of_buttons(player, view):
    open_view(player, view)
    panel = player.window.workspace.current.panel
    fields, rows = (
        {each.accessibleName() for each in panel.findChildren(kind)}
        for kind in (QLineEdit, ChoiceRow)
    )
    assert not fields & rows


def test_a_row_of_cards_can_be_typed_at(player):
    open_view(player, Dealer)
    player.find(QAbstractButton, "Dealer’s upcard: 10").setFocus()
    player.press("6")
    assert player.headline.startswith("With a six showing")
    player.press("K")
    assert player.headline.startswith("With a ten showing")
    open_view(player, AtTheTable)
    player.find(QAbstractButton, "Other copies, suit: ♦").setFocus()
    player.press("C", "Tab", "Q")
    assert "Who holds a queen of clubs?" in player.text


@pytest.mark.parametrize(
    ("missing", "splits"), [("2", "2-0 and 0-2"), ("4", "3-1 and 1-3"), ("7", "4-3 and 3-4")]
)
def test_the_splits_to_count_together_follow_the_number_missing(player, missing, splits):
    player.type("Missing cards", missing)
    player.click(f"Count {splits} together")
    assert splits[-3:] not in player.rows()


def test_no_preset_is_cut_short(player):
    player.click("Game: Blackjack", "View: This hand")
    for name in PRESETS:
        player.pick("Preset", name)
        assert player.find(QAbstractButton, "Preset").text() == name


def test_a_blank_input_is_asked_for_and_a_wrong_one_is_marked(player):
    def sentence_colour():
        (shown,) = [e for e in player.window.findChildren(QLabel, "problem") if e.isVisible()]
        return shown.palette().windowText().color().name()

    palette = player.window.workspace.look.palette
    open_view(player, WholeDeal)
    player.click("Start afresh")
    assert sentence_colour() == palette.ink.lower()
    assert not any(each.property("wrong") for each in player.window.findChildren(QLineEdit))
    player.click("View: Splits")
    player.type("Missing cards", "99")
    assert sentence_colour() == palette.problem.lower()


def test_the_card_table_has_red_signs(player):
    open_view(player, CombiningChances)
    lines = next(block for block in player.answer.report.blocks if isinstance(block, Facts))
    trying = lines.facts[0].detail[-1]
    player.window.workspace.ask(trying.asks)
    player.wait()
    assert has_red(player.find(QAbstractButton, "North: ♥A"))
    assert not has_red(player.find(QAbstractButton, "North: ♠A"))


def test_a_list_of_boards_has_tens_and_red_signs(player, tmp_path):
    deal = '[Deal "N:AJT.T9.762.QJT87 - 92.3.AK84.AK6532 -"]\n'
    (path := tmp_path / "one.pbn").write_text(deal, encoding="utf-8")
    boards = BoardList(bridge.read_boards(path))
    boards.resize(900, 80)
    north = boards.model().index(0, boards.model().headings.index("North"))
    assert north.data(Qt.ItemDataRole.DisplayRole) == "♠AJ10 ♥109 ♦762 ♣QJ1087"
    assert has_red(boards)
