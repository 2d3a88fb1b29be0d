"""The guide's window, as a player uses it."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from cardodds_gui.drawing.look import DARK
from cardodds_gui.questions import VIEWS
from cardodds_gui.ui.guide.guide_window import GuideWindow
from cardodds_gui.ui.guide.pages import CONTENTS, blocks, fragments, pages

# Qt only warns of such faults as a picture that was not found.
pytestmark = [
    pytest.mark.qt_log_level_fail("WARNING"),
    pytest.mark.qt_log_ignore("This plugin does not support"),
]


def opened(player):
    guide = player.window.findChild(GuideWindow)
    player.qtbot.waitUntil(lambda: QApplication.activeWindow() is guide)
    return guide


@pytest.fixture
def guide(player):
    player.press("F1")
    return opened(player)


def title(guide):
    return guide.reader.document().firstBlock().text()


def listed(guide):
    return [guide.entries.item(row).text() for row in range(guide.entries.count())]


def runs(guide):
    return [each for block in blocks(guide.reader.document()) for each in fragments(block)]


def click_link(guide, text):
    reader, cursor = guide.reader, guide.reader.textCursor()
    cursor.setPosition(next(each for each in runs(guide) if each.text() == text).position() + 1)
    reader.setTextCursor(cursor)
    place = reader.cursorRect().center() + QPoint(1, 0)
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, pos=place)


def place_in_sight(guide):
    assert guide.reader.viewport().rect().contains(guide.reader.cursorRect())
    return guide.reader.textCursor().block().text()


def test_start_up_does_not_load_the_guide():
    script = "import sys, cardodds_gui.ui.window; sys.exit('cardodds_gui.ui.guide' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_guide_opens_at_the_current_views_page(player, guide):
    assert title(guide) == guide.entries.currentItem().text() == "Splits"
    for view in VIEWS.values():
        player.window.workspace.open_game(view.game())
        player.window.workspace.open_view(view)
        player.choose("Guide to this view")
        assert title(guide) == view.title
    assert player.window.findChildren(GuideWindow) == [guide]


def test_a_panel_and_the_help_menu_lead_to_the_guide(player):
    assert player.window.findChild(GuideWindow) is None
    player.click("More in the guide (F1)")
    guide = opened(player)
    assert title(guide) == "Splits"
    player.choose("Guide contents")
    assert guide.reader.path == CONTENTS
    player.choose("Search the guide")
    assert guide.field.hasFocus()


def test_a_link_goes_to_its_heading_and_back_returns_to_the_link(player, guide):
    assert not player.find(QAbstractButton, "Back").isEnabled()
    click_link(guide, "what you know")
    assert title(guide) == "Facts about the defenders"
    player.click("Back")
    bar = guide.reader.verticalScrollBar()
    assert title(guide) == "Splits" and bar.value() > 0
    player.press("Alt+Right")
    assert title(guide) == guide.entries.currentItem().text() == "Facts about the defenders"
    guide.reader.open(CONTENTS.with_name("house-edge.md"))
    click_link(guide, "Strategy")
    assert place_in_sight(guide) == "Three figures for the edge"


def test_a_page_opens_its_example_in_the_window(player, guide):
    guide.reader.open(CONTENTS.with_name("dealer.md"))
    click_link(guide, "Open this example")
    player.wait()
    assert player.headline.startswith("With a six showing")
    assert title(guide) == "Dealer"


def test_a_search_shows_the_places_and_goes_to_one(player, guide):
    player.press("Ctrl+F")
    QTest.keyClicks(guide.field, "WONGING")
    heading, *excerpts = listed(guide)
    assert heading == "Risk" and all("wonging" in each for each in excerpts)
    player.press("Down", "Return")
    assert title(guide) == "Risk" and place_in_sight(guide).endswith("wonging in")
    marks = guide.reader.extraSelections()
    assert [mark.cursor.selectedText() for mark in marks] == ["wonging"] * 2
    player.press("Esc")
    assert "Getting started" in listed(guide) and not guide.reader.extraSelections()
    player.press("Esc")
    assert not guide.isVisible()


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("house edge", "House edge"),
        ("chances combin", "Combining chances"),
        ("pareto", "The one-suit model"),
        ("[hv=", "Opening boards"),
        ("nine never", "Finesse or drop"),
        ("deviations", "Indices"),
        ("card counting", "Counting"),
        ("wonging yarborough", "No page has all those words."),
        ("(*\\", "No page has all those words."),
        ("  ", "Guide"),
    ],
)
def test_what_a_search_finds_first(guide, words, first):
    guide.field.setText(words)
    assert listed(guide)[0] == first


@pytest.mark.parametrize(("theirs", "ours"), [("honor", "honour"), ("hilo", "Hi-Lo")])
def test_another_spelling_finds_the_same(guide, theirs, ours):
    guide.field.setText(ours)
    expected = listed(guide)
    guide.field.setText(theirs)
    assert listed(guide) == expected
    assert len(expected) > 2


def test_every_page_fits_a_small_screen_and_has_no_link_to_the_web(guide):
    guide.resize(1016, 600)
    reader = guide.reader
    for page in pages():
        reader.open(page.path)
        QApplication.processEvents()
        assert reader.horizontalScrollBar().maximum() == 0, page
        formats = [each.charFormat() for each in runs(guide)]
        assert not any("://" in each.anchorHref() for each in formats)
        shown = [each.toImageFormat() for each in formats if each.isImageFormat()]
        assert len(shown) == page.path.read_text(encoding="utf-8").count("![")
        for each in shown:
            drawn = reader.document().resource(
                QTextDocument.ResourceType.ImageResource, each.name()
            )
            assert 600 < drawn.width() == each.width() < reader.viewport().width()


def test_an_open_page_follows_the_theme(player, guide):
    player.choose("Dark")
    links = [each.charFormat() for each in runs(guide) if each.charFormat().anchorHref()]
    assert {each.foreground().color().name() for each in links} == {DARK.accent}
    assert guide.reader.palette().base().color().name() == DARK.paper


def test_the_guide_closes_with_the_window(player, guide):
    player.window.close()
    assert not guide.isVisible()
