"""How an answer is laid out, on a large screen and on the smallest."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from cardodds_gui.drawing.table_painter import HEADER_HEIGHT, ROW_HEIGHT
from cardodds_gui.questions import VIEWS, HouseEdge, Practice, Risk, SuitCombination, ThisHand
from cardodds_gui.storage.examples import examples
from cardodds_gui.ui.answer.chart_view import ChartView
from cardodds_gui.ui.answer.table_view import TableView
from cardodds_gui.ui.widgets.labels import Sentence
from tests.ui.player import plain

SMALL, LARGE = (1024, 640), (1440, 900)
EXAMPLES = (
    "shapes-deal-three", "trump-lead-deal-two", "thorp-fives", "chart-timid", "deal-played-board",
    "splits-overview", "seven-card-21-strategy", "eights-against-ace", "three-ranks-lacking",
)  # fmt: skip


def show(player, what, size):
    player.window.resize(*size)
    if what in EXAMPLES:
        player.window.workspace.take(examples()[what].draft)
    else:
        player.window.workspace.open_view(VIEWS.get(what, what))
    player.wait()
    return player.answer.page


def views(page, kind):
    return [view for view in page.views if isinstance(view, kind)]


def top_in(page, widget, y=0):
    return widget.mapTo(page.viewport(), QPoint(0, y)).y()


def row_is_in_sight(page, grid, line):
    top = top_in(page, grid.viewport(), grid.rowViewportPosition(line))
    below_the_header = grid.rowViewportPosition(line) >= 0
    return below_the_header and 0 <= top <= page.viewport().height() - ROW_HEIGHT


def assert_bars_line_up(page, chart, grid):
    assert chart.y() == grid.parentWidget().y()
    assert len(chart.figure.row_areas) == len(chart.chart.rows)
    for place, area in chart.figure.row_areas.items():
        top, height = grid.span_of(grid.lines.line_of(place))
        assert (area.top(), area.height()) == (grid.y() + top, height)


@pytest.mark.parametrize("what", [*VIEWS, *EXAMPLES])
def test_nothing_is_squeezed_cut_off_or_scrolled_twice(player, what):
    for size in (SMALL, LARGE):
        page = show(player, what, size)
        tables = views(page, TableView)
        bars = [page.verticalScrollBar(), *(each.grid.verticalScrollBar() for each in tables)]
        assert sum(bar.isVisible() for bar in bars) <= 1
        for table in tables:
            grid = table.grid
            assert grid.horizontalHeader().length() <= grid.viewport().width(), table.title
            assert grid.viewport().height() >= ROW_HEIGHT
            in_sight = page.viewport().height() - top_in(page, grid)
            assert not 0 < in_sight < HEADER_HEIGHT + ROW_HEIGHT / 2, table.title
        for chart in views(page, ChartView):
            assert chart.height() >= (21 * len(chart.chart.rows) if chart.has_rows else 190)
            for table in tables:
                if chart.has_rows and table.table is chart.chart.table and table.y() == chart.y():
                    assert_bars_line_up(page, chart, table.grid)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_later_deal_keeps_its_chart_and_its_columns(player, size):
    show(player, "calypso/shapes", size)
    player.click("Later deals", "Next deal")
    assert player.chart().height() >= 230
    show(player, "calypso/counting-hands", size)
    assert player.grid().horizontalHeader().length() <= player.grid().viewport().width()


def test_each_rules_bar_stays_beside_its_row_when_they_are_sorted(player):
    page = show(player, HouseEdge, LARGE)
    chart, grid = player.chart(1), player.grid(1)
    assert_bars_line_up(page, chart, grid)
    grid.lines.sort_by((1, True))
    assert grid.lines.line_of(0) != 0
    assert_bars_line_up(page, chart, grid)


def test_the_effects_of_removal_are_in_sight_and_the_rules_one_click_away(player):
    page = show(player, HouseEdge, LARGE)
    assert player.grid(0).lines.table.title == "Effects of removal"
    assert row_is_in_sight(page, player.grid(0), 0)
    show(player, HouseEdge, SMALL)
    player.click("Go to: Changing one rule")
    assert top_in(page, player.chart(1)) == 0


@pytest.mark.parametrize(
    ("example", "part"),
    [
        ("deal-played-board", "Wrong, or unlucky?"),
        ("chart-timid", "Departures from basic strategy"),
    ],
)
def test_a_long_page_names_what_is_further_down(player, example, part):
    page = show(player, example, SMALL)
    player.click(f"Go to: {part}")
    first = next(view for view in page.views if view.title == part)
    assert 0 <= top_in(page, first) < page.viewport().height() / 2


def test_a_huge_table_moves_with_the_page_under_its_header(player):
    page = show(player, "calypso/counting-hands", SMALL)
    player.type("Decks", "16")
    player.type("Cards in a hand", "52")
    grid = player.grid()
    grid.setFocus()
    player.press("Ctrl+End")
    assert grid.currentIndex().row() == 203_066
    assert row_is_in_sight(page, grid, 203_066)
    assert top_in(page, grid) == 0
    player.press("PgUp", "PgUp")
    assert row_is_in_sight(page, grid, grid.currentIndex().row())
    turn = QWheelEvent(
        QPointF(9, 9), QPointF(), QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(grid.viewport(), turn)
    assert not turn.isAccepted()  # and so it goes to the page


def test_a_header_stays_over_the_rows_that_are_left_in_sight(player):
    page = show(player, HouseEdge, SMALL)
    grid = player.grid()
    page.verticalScrollBar().setValue(top_in(page, grid) + 5 * ROW_HEIGHT)
    assert (top_in(page, grid), grid.rowAt(0)) == (0, 5)


def test_a_long_table_in_the_middle_folds_until_it_is_wanted(player):
    page = show(player, "blackjack/hand-totals", LARGE)
    hands = views(page, TableView)[1]
    rows, folded = len(hands.table.rows), hands.height()
    player.click(f"Show all {rows} rows")
    assert hands.height() > rows * ROW_HEIGHT > folded
    player.click("Show fewer rows")
    assert hands.height() == folded
    hands.grid.setFocus()
    player.press("Ctrl+End")
    assert row_is_in_sight(page, hands.grid, rows - 1)


def test_the_opening_chart_shows_whole_on_the_smallest_screen(player):
    page = show(player, SuitCombination, SMALL)
    assert player.chart().geometry().bottom() < page.viewport().height()


@pytest.mark.parametrize(("size", "least"), [(SMALL, 50), (LARGE, 90)])
def test_practice_has_large_cards(player, size, least):
    page = show(player, Practice, size)
    card = player.find(QAbstractButton, "South: 10")
    assert card.height() >= least
    assert top_in(page, card, card.height()) < page.viewport().height()


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_hands_three_bars_are_no_taller_than_their_table(player, size):
    page = show(player, ThisHand, size)
    assert_bars_line_up(page, player.chart(), player.grid())
    assert player.chart().height() < 200


def test_long_assumptions_fold_but_are_all_heard(player):
    show(player, Risk, SMALL)
    sentence = player.answer.assumptions.sentence
    whole = sentence.accessibleName()
    assert whole.endswith("standard error.")
    assert plain(sentence).endswith("…")
    assert sentence.height() < 3 * sentence.fontMetrics().height()
    player.click("More of the assumptions")
    assert plain(sentence) == whole


def test_the_details_of_key_figures_start_level(player):
    page = show(player, Risk, SMALL)
    (evening,) = [view for view in page.views if view.title.startswith("An evening")]
    notes = [each for each in evening.findChildren(Sentence) if each.property("role") == "note"]
    assert len({note.y() for note in notes}) == 1


def is_framed(player):
    page = player.answer.page
    edge = page.grab().toImage().pixelColor(0, page.height() // 2)
    return edge.name() == player.window.workspace.look.palette.accent.lower()


def test_only_the_keyboard_frames_the_answer(player):
    player.window.resize(*LARGE)
    player.click("View: Practice", "View: Problem sheet")
    assert not is_framed(player)
    player.click("Game: Calypso")
    assert not is_framed(player)
    player.press("Tab", "Shift+Tab")
    assert is_framed(player)
    player.press("Ctrl+PgDown")
    assert is_framed(player)
