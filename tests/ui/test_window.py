import logging

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollArea,
    QToolTip,
)

from cardodds_gui.drawing.look import DARK
from cardodds_gui.questions import VIEWS, Splits, SuitCombination
from cardodds_gui.storage.examples import examples
from cardodds_gui.ui.about import About, Licences
from cardodds_gui.ui.application import log_to
from cardodds_gui.ui.exporting.dialog import ExportDialog
from tests.backend import stand_ins
from tests.questions.reading import headline


def test_bad_input_keeps_the_last_answer_dimmed(player):
    player.type("Missing cards", "1")
    before = player.headline
    QTest.keyClicks(QApplication.focusWidget(), "4")
    assert player.problem == "The number of missing cards must be from 1 to 13, not 14."
    assert (player.headline, player.answer.dimmed) == (before, True)
    assert player.value("Missing cards") == "14"
    player.press("Down")
    assert player.headline.startswith("Thirteen missing cards")
    assert not player.answer.dimmed


def test_typed_markup_stays_text(player):
    player.type("Missing cards", "<b>5</b>")
    assert "“<b>5</b>”" in player.text


def test_slow_work_shows_progress_and_can_be_cancelled(player, qtbot, monkeypatch):
    before = player.headline
    with monkeypatch.context() as patch:
        patch.setattr(Splits, "answer", stand_ins.run_until_cancelled)
        player.type("Missing cards", "7", wait=False)
        status = player.window.status
        assert not status.cancel.isVisible()
        qtbot.waitUntil(lambda: status.cancel.isVisible() and status.progress.value() == 50)
        assert (player.headline, player.answer.dimmed) == (before, True)
        player.click("Cancel")
        assert stand_ins.stopped.wait(10)
    assert "Cancelled." in player.text
    player.click("Work it out again")
    assert player.headline.startswith("Seven missing cards")


def test_closing_in_mid_job_stops_the_job(player, monkeypatch):
    monkeypatch.setattr(Splits, "answer", stand_ins.run_until_cancelled)
    player.type("Missing cards", "7", wait=False)
    assert stand_ins.started.wait(10)
    player.window.close()
    assert stand_ins.stopped.is_set()


def test_a_failed_job_is_logged_and_the_window_goes_on(player, monkeypatch, tmp_path):
    handler = log_to(tmp_path / "log.txt")
    with monkeypatch.context() as patch:
        patch.setattr(Splits, "answer", stand_ins.crash)
        player.type("Missing cards", "7")
    logging.getLogger("cardodds_gui").removeHandler(handler)
    handler.close()
    assert "could not work this out" in player.text
    assert "the abacus fell over" in (tmp_path / "log.txt").read_text()
    player.type("Missing cards", "4")
    assert "49.74%" in player.headline


def test_size_tab_and_inputs_survive_a_restart(player):
    player.type("Missing cards", "6")
    player.click("Game: Calypso", "View: Longest suit")
    player.type("Decks", "2")
    player.choose("Odds")
    before = player.headline
    player.type("At least", "nonsense")
    player.window.resize(950, 600)
    player.close()
    player.open()
    assert (player.value("At least"), player.window.height()) == ("nonsense", 600)
    player.type("At least", "6")
    assert player.headline == before
    player.click("Game: Bridge")
    assert player.value("Missing cards") == "6"


def test_damaged_settings_open_the_first_view(player):
    player.close()
    (player.folder / "settings.toml").write_text("tab = 'calypso\n\0")
    player.open()
    assert player.headline == headline(SuitCombination())


def test_every_example_opens_from_the_menu(player):
    for study in examples().values():
        player.choose(study.title)
        assert player.headline == headline(study.question)


def test_a_bar_and_its_row_light_together(player, qtbot):
    chart, grid = player.chart(), player.grid()
    bar = chart.figure.row_area(3).center().toPoint()
    QTest.mouseMove(player.window.windowHandle(), chart.mapTo(player.window, bar))
    qtbot.waitUntil(lambda: grid.lit_line == 3)
    assert "33.91% · 1 in 2.95 · 3,527,160 of 10,400,600" in QToolTip.text()
    player.click_header(1)
    row = grid.visualRect(grid.model().index(0, 0)).center()
    QTest.mouseMove(player.window.windowHandle(), grid.viewport().mapTo(player.window, row))
    qtbot.waitUntil(lambda: chart.figure.lit_row == 2)


def test_columns_sort_by_value_and_the_total_stays_last(player):
    player.click_header(1)
    assert list(player.rows()) == ["3-2", "2-3", "4-1", "1-4", "5-0", "0-5", "All"]
    player.click_header(1)
    assert list(player.rows())[:2] == ["5-0", "0-5"]
    player.click_header(1)
    assert list(player.rows())[:2] == ["5-0", "4-1"]


def test_the_keyboard_alone_is_enough(player):
    def tab_to(name):
        for _ in range(40):
            player.press("Tab")
            if QApplication.focusWidget().accessibleName() == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Missing cards")
    player.press("Up")
    tab_to("Count 4-2 and 2-4 together")
    player.press("Space")
    assert player.headline.startswith("Six missing cards most often split 4-2")
    player.press("Ctrl+2", "Ctrl+PgDown")
    tab_to("Table: Length by length")
    player.press("Down", "Return")
    assert player.headline.startswith("A longest suit of exactly five cards: 42.92%")
    player.press("Ctrl+R")
    assert "six or more" in player.headline


@pytest.mark.parametrize("view", VIEWS.values())
def test_each_view_fits_a_small_screen_and_names_its_controls(player, view):
    player.window.resize(1024, 640)
    player.window.workspace.open_view(view)
    player.wait()
    assert player.window.size().toTuple() == (1024, 640)
    assert view.explanation in player.text
    screen = player.window.workspace.current
    assert screen.panel.width() <= screen.inputs.viewport().width()
    for kind in (QLineEdit, QAbstractButton):
        controls = player.window.centralWidget().findChildren(kind)
        assert all(control.accessibleName() for control in controls if control.isVisible())
    for label in player.window.findChildren(QLabel):
        if label.isVisible() and label.wordWrap() and label.height():
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
        elif label.isVisible() and label.height():
            assert label.sizeHint().width() <= label.width(), label.text()


def test_decimal_commas_follow_the_locale(player):
    QLocale.setDefault(QLocale("de_DE"))
    player.choose("3")
    assert player.rows()["3-2"][:2] == ["3.527.160", "33,913%"]


def test_dark_repaints_the_chart_too(player):
    def corner():
        return player.chart().grab().toImage().pixelColor(1, player.chart().height() - 1)

    assert corner() == Qt.GlobalColor.white
    player.choose("Dark")
    assert corner().lightness() < 40


def test_about(player):
    player.choose("About CardOdds")
    assert player.window.findChild(About).isVisible()
    assert "MIT licence" in player.text
    player.click("Licences")
    assert "SIL OPEN FONT LICENSE" in player.window.findChild(Licences).text.toPlainText()


def test_a_view_that_was_hidden_takes_the_new_theme_when_it_is_opened(player):
    def panel_colour():
        return player.window.workspace.current.inputs.grab().toImage().pixelColor(4, 4).name()

    player.click("View: Finesse or drop")
    hidden = next(
        each for each in player.window.findChildren(QScrollArea, "inputs") if each.isHidden()
    )
    before = hidden.styleSheet()
    player.choose("Dark")
    assert (panel_colour(), hidden.styleSheet()) == (DARK.panel, before)
    player.click("View: Splits")
    assert panel_colour() == DARK.panel
    player.click("Export…")
    dialog = player.window.findChild(ExportDialog)
    assert dialog.grab().toImage().pixelColor(4, 4).name() == DARK.panel
    player.click("Cancel")


def test_the_headline_never_ends_on_one_word(player):
    player.click("Game: Calypso", "View: Longest suit")
    assert "20.58%\u00a0from\u00a0one." in player.answer.headline.text()
