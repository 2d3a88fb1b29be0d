"""The window as a screen reader gets it: names, descriptions and announcements."""

import re
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.questions import VIEWS, Splits
from cardodds_gui.report import Report, Status
from cardodds_gui.ui import accessibility
from cardodds_gui.ui.answer.answer_view import blocks_on_screen
from cardodds_gui.ui.answer.block import PictureView
from cardodds_gui.ui.answer.tile_grid_view import Tiles
from cardodds_gui.ui.exporting.dialog import ExportDialog
from cardodds_gui.ui.widgets.buttons import Disclosure
from tests.backend import stand_ins
from tests.ui.player import plain

PLACEHOLDERS = {"", "Problem", "Notice", "Preview", "Chart:", "Table:"}
MARKUP = re.compile(r"</?\w+[^>]*>|&#?\w+;|&&|\u200b")
TOO_MANY = "The number of missing cards must be from 1 to 13, not 144."


def reached(thing):
    return QAccessible.queryAccessibleInterface(thing) if isinstance(thing, QWidget) else thing


def name(thing):
    return reached(thing).text(QAccessible.Text.Name)


def description(thing):
    return reached(thing).text(QAccessible.Text.Description)


def words(text):
    return re.findall(r"\w+", text)


def current_tile(tiles):
    return reached(tiles).child(tiles.currentIndex().row())


def faults_in(window):
    for button in window.findChildren(Disclosure):
        button.setChecked(True)
    checked = 0
    for widget in window.findChildren(QWidget):
        text = plain(widget) if isinstance(widget, QLabel) else ""
        takes_keys = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        is_control = isinstance(widget, QAbstractButton) or (takes_keys and not widget.focusProxy())
        if widget.isVisible() and (text or is_control):
            checked += 1
            heard = name(widget)
            is_wrong = words(heard) != words(text) if text else heard.strip() in PLACEHOLDERS
            if is_wrong or MARKUP.search(f"{heard} {description(widget)}"):
                yield widget, heard
    assert checked > 10


@pytest.fixture
def reader(player, monkeypatch):
    """Stands in for a running reader. Calling it gives what was announced since the last call."""
    said = []

    def listen(event):
        assert event.politeness() == QAccessible.AnnouncementPoliteness.Polite
        said.append(event.message())

    def heard():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # a closed form's timer
        # The pause ends here and not by the clock, which a busy machine would outrun.
        for timer in player.window.findChildren(accessibility.Announcer):
            if timer.isActive():
                timer.start(0)
                player.qtbot.waitUntil(lambda timer=timer: not timer.isActive())
        news = said.copy()
        said.clear()
        return news

    running = SimpleNamespace(isActive=lambda: True, updateAccessibility=listen)
    monkeypatch.setattr(accessibility, "QAccessible", running)
    monkeypatch.setattr(accessibility, "PAUSE_MS", 60_000)
    return heard


@pytest.mark.parametrize("view", VIEWS.values())
def test_all_of_a_view_is_heard_in_plain_words(player, view):
    player.window.workspace.open_view(view)
    player.wait()
    assert not list(faults_in(player.window))
    page = player.answer.page
    assert words(description(page)) == words(player.headline)
    look = player.window.workspace.look
    drawings = [drawing_of(block, look) for block in blocks_on_screen(player.answer.report)]
    shown = [drawing for drawing in drawings if drawing.on_screen]
    for block, drawing in zip(page.views, shown, strict=True):
        if isinstance(block, PictureView):
            assert name(block.picture) == drawing.description
            assert reached(block.picture).role() == QAccessible.Role.Graphic


def test_the_export_dialog_is_heard_too(player, reader):
    player.click("Export…")
    dialog = player.window.findChild(ExportDialog)
    assert not list(faults_in(dialog))
    assert name(player.find(QAbstractButton, "Part")) == "Part: Whole figure"
    player.click("Format: CSV")
    assert "3-2" in name(dialog.preview.findChild(QLabel))
    player.click("Format: PNG")
    player.type("Width", "wide")
    assert reader() == ["The width must be a number above 0, not “wide”."]
    player.click("Cancel")


def test_an_error_is_announced_once_and_stays_with_its_field(player, reader):
    player.type("Missing cards", "144")
    assert reader() == [TOO_MANY]
    assert not list(faults_in(player.window))
    field = player.find(QLineEdit, "Missing cards")
    assert not description(field).strip()  # or a reader would say it at every key
    player.press("Tab")
    assert description(field) == TOO_MANY
    assert description(player.answer.page).startswith("Not for these inputs: ")
    player.type("Missing cards", "5")
    assert player.headline.startswith("Five missing cards")
    assert reader() == [player.headline]
    player.press("Tab")
    assert description(field) == "From 1 to 13"


def test_a_field_is_heard_with_its_echo(player):
    player.click("View: Suit combination")
    player.type("The suit", "AJ9 / 432")
    player.press("Tab")
    assert description(player.find(QLineEdit, "The suit")) == "Read as A J 9 opposite 4 3 2"


def test_facts_are_heard_as_they_are_built_added_and_removed(player, reader):
    player.know("hearts 4-2")
    for kind in ("How a side suit breaks", "Suit length", "Shape", "Cards held", "Points"):
        player.pick("Add a fact", kind)
        assert not list(faults_in(player.window))
    assert description(player.find(QAbstractButton, "Add")).startswith("West has 10-12 points")
    reader()
    player.click("Add")
    assert reader()[0] == "Added: West has 10-12 points"
    assert description(player.find(QLineEdit, "Fact 3")) == "Needs the hands."
    assert not list(faults_in(player.window))
    player.click("Remove: West has 10-12 points")
    assert reader()[0] == "Removed: West has 10-12 points"
    player.type("New fact", "West has <b>")
    assert reader() == [player.problem]


def test_a_boards_cards_and_offers_are_heard(player, reader):
    player.click("View: Deal", "Contract, auction and play")
    player.paste("Auction", "West: 1NT Pass Pass 2S")
    offer = player.find(QAbstractButton, "Add: West opened 1NT")
    assert description(offer) == "West has 15-17 points; West is balanced"
    player.click("Click the cards", "Spades: queen")
    assert "The hands have changed. Keep the auction from before?" in reader()
    assert description(player.find(QAbstractButton, "Spades: five")) == "With South (you)"
    assert description(player.find(QAbstractButton, "Hand to click: North (dummy)")).endswith("14")
    assert not list(faults_in(player.window))


def test_only_a_new_answer_is_announced(player, reader):
    player.type("Missing cards", "13")
    (news,) = reader()
    assert news.startswith("Thirteen missing cards")
    player.choose("Dark")
    assert reader() == []
    player.click("View: Finesse or drop")
    assert [words(each) for each in reader()] == [words(player.headline)]
    player.click("View: Splits")
    assert reader() == [news]


def test_a_partial_answer_is_not_announced(player, reader, monkeypatch):
    go_on = threading.Event()

    def answer(*_):
        final = Report(("All done.",), notices=(("Your line went unused.",),))
        yield replace(final, headline=("So far.",), status=Status.PARTIAL)
        go_on.wait(10)
        yield final

    monkeypatch.setattr(Splits, "answer", answer)
    player.type("Missing cards", "7", wait=False)
    player.qtbot.waitUntil(lambda: player.window.status.cancel.isVisible())
    assert (reader(), player.headline) == (["Working…"], "So far.")
    go_on.set()
    player.wait()
    assert reader() == ["All done. Your line went unused."]


def test_a_cancelled_answer_is_announced(player, reader, monkeypatch):
    monkeypatch.setattr(Splits, "answer", stand_ins.run_until_cancelled)
    player.type("Missing cards", "7", wait=False)
    player.window.workspace.cancel()
    assert reader() == ["Cancelled."]


def test_a_notice_is_announced_but_not_each_step_of_its_progress(player, reader):
    notice = player.window.notice
    for share in (0.1, 0.5, 0.9):
        notice.show_progress("Exporting…", share)
    assert name(notice.button) == "Cancel"
    notice.complain("The disk is full.")
    assert reader() == ["Exporting…", "The disk is full."]
    assert (name(notice.sentence), name(notice.button)) == ("The disk is full.", "Dismiss")


def test_nothing_waits_to_be_said_without_a_reader(player):
    player.type("Missing cards", "144")
    announcers = player.window.findChildren(accessibility.Announcer)
    assert announcers
    assert not any(each.isActive() for each in announcers)


def test_a_drop_down_says_its_name_and_its_value(player):
    player.click("Game: Blackjack", "View: House edge")
    player.pick("Blackjack pays", "6 to 5")
    assert name(player.find(QAbstractButton, "Blackjack pays")) == "Blackjack pays: 6 to 5"
    assert name(player.find(QAbstractButton, "Compare with")) == "Compare with: Nothing"
    assert name(player.window.status.show_as) == "Show as: percent"
    player.window.resize(900, 640)
    player.wait()
    folded = player.find(QAbstractButton, "Views: Playing the game")
    assert name(folded) == "Views: Playing the game: House edge"


def test_a_stepper_tells_its_new_value(player, reader):
    player.find(QLineEdit, "Missing cards").setFocus()
    player.press("Up")
    value, answer = reader()
    assert value == "Missing cards: 6"
    assert answer.startswith("Six missing cards")


def test_a_readers_own_press_does_what_a_click_does(player):
    player.click("Game: Blackjack", "View: Dealer")
    for button in ("Dealer’s upcard: 6", "Dealer hits soft 17"):
        control = reached(player.find(QAbstractButton, button))
        control.actionInterface().doAction("Toggle")
        player.wait()
        assert control.state().checked
    assert player.headline.startswith("With a six showing")
    assert "hits soft 17" in player.answer.assumptions.sentence.text()
    assert not reached(player.find(QAbstractButton, "Dealer’s upcard: 10")).state().checked


def test_a_card_says_how_many_copies_are_held(player):
    player.click("Game: Calypso", "View: At the table")
    player.type("My hand", "AAK72.KT5.A83.J4")
    assert description(player.find(QAbstractButton, "My hand, spades: ace")) == "2 copies"


def test_tab_reaches_a_chart_and_then_the_rows_of_its_table(player, reader):
    player.answer.page.setFocus()
    player.press("Tab")
    assert name(QApplication.focusWidget()).startswith("Bar chart: Chance of each split. It shows")
    player.press("Tab", "Down", "Right", "Right")
    grid = player.grid()
    middle = grid.viewport().mapToGlobal(grid.visualRect(grid.currentIndex()).center())
    cell = reached(grid).childAt(middle.x(), middle.y())
    assert name(cell) == "14.13%"
    heard = Qt.ItemDataRole.AccessibleTextRole
    assert grid.model().headerData(1, Qt.Orientation.Vertical, heard) == "4-1"
    player.press("S")
    assert reader() == ["Sorted by Chance, falling"]


def test_each_link_in_a_sentence_is_named_as_tab_reaches_it(player, reader):
    player.click("View: Suit combination")
    reader()
    player.answer.page.setFocus()
    player.press("Tab", "Tab", "Tab")
    assert reader() == ["Play it through, link", "Try my line, link"]


def test_a_card_table_has_the_focus_and_says_the_position(player):
    player.click("View: Suit combination", "Try my line")
    assert name(QApplication.focusWidget()).startswith("North holds A Q 10 9 8, and South 5 4 3 2.")
    assert not list(faults_in(player.window))


def test_every_strategy_cell_is_reached_and_heard(player):
    player.click("Game: Blackjack", "View: Strategy")
    tiles = player.answer.findChild(Tiles)
    tiles.setFocus()
    heard = {}
    for _ in tiles.drawing.rows:
        for _ in range(10):
            heard[name(current_tile(tiles))] = description(current_tile(tiles))
            QTest.keyClick(tiles, Qt.Key.Key_Right)
        QTest.keyClick(tiles, Qt.Key.Key_Down)
    assert len(heard) == reached(tiles).childCount() == 330
    assert heard["Hard 5 against a two: hit"] == "Beats standing by 16.19% of the bet"
    assert "But hit 10-2" in heard["Hard 12 against a four: stand"]
    player.press("Down", "Right")
    assert name(current_tile(tiles)) == "Hard 6 against a three: hit"
    corner = tiles.mapToGlobal(tiles.drawing.box((1, 2)).toRect().topLeft())
    assert current_tile(tiles).rect().topLeft() == corner
    player.press("Space")
    assert player.headline.startswith("With 4-2 against a three, hit")


def test_a_heat_maps_cell_keeps_the_focus_when_it_is_asked_about(player):
    player.click("Game: Calypso", "View: My suits")
    tiles = player.answer.findChild(Tiles)
    tiles.setFocus()
    player.press("Right", "Down", "Return")
    assert player.headline.startswith("Exactly one of your trumps and exactly one of partner’s")
    assert name(current_tile(tiles)) == "♠ My suit: 1, and ♥ Partner’s: 1, 0.40%"
    assert description(current_tile(tiles)).endswith("Within your lengths for these two suits")
