"""Copying, exporting, printing and studies, from the window."""

import re
import subprocess
import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QImage, QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from cardodds_gui.export import pictures
from cardodds_gui.questions import ProblemSheet
from cardodds_gui.report import TileGrid
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.study_files import open_study
from cardodds_gui.ui.answer.tile_grid_view import TileGridView
from cardodds_gui.ui.exporting.dialog import ExportDialog
from tests.ui.player import drop, finish


def test_copying(player, save_to):
    clipboard = QApplication.clipboard()
    player.choose("Copy chart")
    assert (finish(player), clipboard.image().width()) == ("Copied the picture.", 1200)
    player.choose("Copy table")
    finish(player)
    assert "\n3-2\t3,527,160\t33.91%\t" in clipboard.text()
    assert "mso-number-format" in clipboard.mimeData().html()
    player.choose("Copy headline")
    assert clipboard.text() == player.headline
    player.choose("Copy description")
    assert "Bar chart: Chance of each split. It shows 5-0: 1.96%; 4-1: 14.13%;" in clipboard.text()


def test_a_dimmed_answer_is_never_exported(player):
    player.type("Missing cards", "99")
    player.click("Export…")
    assert "nothing to export" in finish(player)


def test_a_layouts_diagram_by_right_click(player, save_to):
    player.click("View: Suit combination")
    place = QPoint(20, 40)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place)
    QApplication.sendEvent(player.grid().viewport(), event)
    player.choose("Copy diagram as text")
    assert "♠ K J x" in QApplication.clipboard().text()
    next(menu for menu in player.window.findChildren(QMenu) if menu.isVisible()).close()


def test_the_dialog_fits_a_small_screen(player):
    player.window.resize(1024, 640)
    player.click("Export…")
    assert player.window.findChild(ExportDialog).width() <= 1024


def test_the_dialog_previews_exports_and_remembers(player, save_to):
    path = save_to("figure.png")
    player.click("Export…")
    dialog = player.window.findChild(ExportDialog)
    player.choose("Social card")
    assert dialog.preview.shown.height / dialog.preview.shown.width == pytest.approx(630 / 1200)
    player.type("Width", "20000")
    assert "the limit is 16,384 px" in player.problem
    assert not player.find(QAbstractButton, "Save…").isEnabled()
    player.type("Width", "1440")
    player.click("Unit: inches", "Colours: Dark")
    assert player.value("Width") == "10"
    player.click("Save…")
    assert finish(player) == "Exported “figure.png”."
    assert QImage(str(path)).width() == 1440
    player.close()
    player.open()
    player.click("Game: Calypso", "Export…")
    assert player.value("Width") == "10"
    player.click("Format: Markdown")
    assert "| 4-4-3-2 | 17.25% |" in player.window.findChild(ExportDialog).preview.shown
    player.click("Cancel")
    drop(player, path)
    assert player.headline.startswith("Five missing cards")


def start_a_long_pdf(player):
    player.click("Game: Calypso", "View: Counting hands")
    player.type("Decks", "16")
    player.type("Cards in a hand", "30")
    player.click("Export…", "Format: PDF", "Save…")


def test_a_long_export_can_be_cancelled(player, save_to, asked, qtbot):
    path, asked.replies = save_to("long.pdf"), ["Go on"]
    start_a_long_pdf(player)
    qtbot.waitUntil(
        lambda: bool(asked.questions) and player.window.notice.shows_progress, timeout=60_000
    )
    player.click("Cancel")
    assert (player.window.exporter.jobs.running, path.exists()) == (None, False)


def test_a_long_pdf_says_how_many_pages_first(player, save_to, asked, qtbot):
    path, asked.replies = save_to("long.pdf"), ["Cancel"]
    start_a_long_pdf(player)
    qtbot.waitUntil(lambda: not player.window.exporter.jobs.running, timeout=60_000)
    assert int(re.fullmatch(r"This will take (\d+) pages.", *asked.questions)[1]) > 50
    assert not path.exists()


def test_cancel_does_not_wait_for_the_encoder(player, save_to, qtbot, monkeypatch):
    def held_up(*arguments):
        encoding.set()
        assert released.wait(60)
        return encode(*arguments)

    encoding, released, encode = threading.Event(), threading.Event(), pictures.encode_png
    monkeypatch.setattr(pictures, "encode_png", held_up)
    path = save_to("a.png")
    player.click("Export…", "Save…")
    qtbot.waitUntil(lambda: encoding.is_set() and player.window.notice.shows_progress)
    player.click("Cancel")
    released.set()
    player.window.exporter.jobs.stop()
    assert not path.exists()


@pytest.mark.parametrize(
    ("reply", "stays", "made"),
    [("Finish it, then quit", False, True), ("Quit now", False, False), ("Cancel", True, True)],
)
def test_quitting_during_an_export_asks(player, save_to, asked, qtbot, reply, stays, made):
    path, asked.replies = save_to("a.png"), [reply]
    player.click("Export…")
    player.click("Save…", wait=False)
    player.window.close()
    assert asked.questions == ["An export is still under way."]
    qtbot.waitUntil(lambda: not player.window.exporter.jobs.running, timeout=60_000)
    qtbot.waitUntil(lambda: player.window.isVisible() == stays)
    assert path.exists() == made


def test_a_transparent_picture_is_copied_with_a_bitmap_that_has_paper(player, save_to):
    save_to("a.png")
    player.click("Export…", "Transparent background", "Save…")
    finish(player)
    player.choose("Copy figure")
    finish(player)
    clipboard = QApplication.clipboard()
    assert clipboard.image().pixelColor(0, 0) == Qt.GlobalColor.white
    assert QImage.fromData(clipboard.mimeData().data("image/png")).pixelColor(0, 0).alpha() == 0


def test_csv_sends_excel_users_elsewhere(player):
    player.click("Export…", "Format: CSV")
    assert "for a spreadsheet choose Excel (.xlsx)" in player.text
    player.click("Cancel")


def print_to(player, monkeypatch, path, pages=""):
    def to_file(dialog):
        dialog.printer().setOutputFileName(str(path))
        dialog.printer().setPageRanges(QPageRanges.fromString(pages))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", to_file)
    player.choose("Print…")
    return finish(player)


def test_printing(player, monkeypatch, tmp_path):
    assert print_to(player, monkeypatch, tmp_path / "a.pdf") == "Printed to “a.pdf”."
    assert "3,527,160" in subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    assert "folder does not exist" in print_to(player, monkeypatch, tmp_path / "no/a.pdf")
    assert "has only 1 page" in print_to(player, monkeypatch, tmp_path / "b.pdf", "2-3")


def test_printing_a_range_of_pages(player, monkeypatch, tmp_path):
    player.window.workspace.ask(ProblemSheet(typed="AQ / xx", drawn=0))
    player.wait()
    print_to(player, monkeypatch, tmp_path / "a.pdf", "2")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    assert (text.count("\f"), "Answers" in text, "What is your plan" in text) == (1, True, False)


def test_a_printer_that_fails_is_not_called_a_success(player, monkeypatch, tmp_path):
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.NativeFormat)
    assert print_to(player, monkeypatch, tmp_path / "a.pdf") == "Sent to the printer."
    assert "did not take the pages" in print_to(player, monkeypatch, tmp_path / "no/a.pdf")


def test_saving_reopening_and_recent_files(player, save_to, asked):
    path = save_to("six.cardodds")
    player.type("Missing cards", "6")
    player.choose("Odds")
    player.choose("Save")
    assert player.window.windowTitle() == "six – CardOdds"
    saved = player.headline
    player.type("Missing cards", "2")
    player.choose("Percent")
    assert player.window.windowTitle() == "six (edited) – CardOdds"
    asked.replies = ["Don’t save"]
    player.close()
    player.open()
    recent = next(m for m in player.window.findChildren(QMenu) if m.title() == "Open &recent")
    recent.aboutToShow.emit()
    player.choose(str(path))
    assert player.headline == saved


def test_a_bad_file_leaves_the_open_work_alone(player, tmp_path):
    before = player.headline
    (tmp_path / "new.cardodds").write_text("format = 2")
    drop(player, tmp_path / "new.cardodds")
    assert "in format 2" in finish(player)
    assert (player.headline, player.answer.dimmed) == (before, False)


def test_undo_and_redo_cross_fields_and_tabs(player):
    player.type("Missing cards", "6")
    player.type("New fact", "hearts 5-3")
    player.click("Game: Calypso")
    player.type("Decks", "2")
    player.press("Ctrl+Z")
    assert player.value("Decks") == "4"
    player.press("Ctrl+Z")
    assert player.headline.startswith("Six missing cards")
    player.press("Ctrl+Z", "Ctrl+Y", "Ctrl+Y")
    assert player.headline.startswith("With hearts 5-3 (five with West), six")


def test_the_dialog_chooses_blocks_columns_and_rows(player, save_to):
    player.click("Game: Calypso", "Export…", "Blocks", "Chart: Chance of each shape", "Columns")
    dialog = player.window.findChild(ExportDialog)
    player.click(*(column.title for column in dialog.request.whole_table.columns[4:]))
    player.type("Rows", "30")
    assert player.problem == "This table has only 21 rows."
    player.type("Rows", "1-3")
    assert "3 rows: from 4-4-3-2 to 5-4-3-1" in player.text
    path = save_to("shapes.svg")
    player.click("Format: SVG", "Save…")
    finish(player)
    figure = open_study(path).figure
    assert (figure.blocks, figure.columns, figure.rows) == (
        "headline, table 1, assumptions",
        "1-4",
        "1-3",
    )
    player.choose("Copy table")
    finish(player)
    assert QApplication.clipboard().text().splitlines()[-1] == "5-4-3-1\t12.99%\t43.76%\t12.93%"


def test_columns_chosen_for_one_table_are_not_put_on_another(player):
    player.click("View: Suit combination", "Export…", "Columns", "Cases")
    dialog = player.window.findChild(ExportDialog)
    player.pick("Part", "Table: Tricks on each layout")
    assert dialog.request.settings.columns == "1-2, 4-6"
    player.pick("Part", "Table: The chances in full")
    assert dialog.request.settings.columns == ""
    player.click("Cancel")


def right_click(player, widget, command):
    place = QPoint(20, 40)
    QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place))
    menu = QApplication.activePopupWidget()
    (action,) = [each for each in menu.actions() if each.text() == command]
    action.trigger()
    menu.close()


def test_each_chart_and_table_has_its_own_copy_and_export(player, save_to):
    player.window.studies.show(examples()["deal-weak-two"])
    player.wait()
    right_click(player, player.grid(1).viewport(), "Copy this table")
    finish(player)
    assert QApplication.clipboard().text().startswith("Honour\t")
    tiles = next(view for view in player.answer.page.views if isinstance(view, TileGridView))
    for widget, command, title in (
        (player.chart(1), "Export this chart…", "West’s points"),
        (tiles.tiles.viewport(), "Export this table…", "How each suit breaks"),
        (player.answer.page.views[0], "Export diagram…", "5♣ by South"),
    ):
        right_click(player, widget, command)
        dialog = next(each for each in player.window.findChildren(ExportDialog) if each.isVisible())
        (block,) = dialog.request.blocks
        assert (block.table if isinstance(block, TileGrid) else block).title == title
        dialog.reject()
    right_click(player, player.chart(0), "Add this chart to the handout")
    assert player.window.handouts.handout.entries[0].study.figure.part == "chart"


def test_copy_chart_takes_the_one_in_sight(player, save_to, monkeypatch):
    def recorded(request):
        copied.append(request.blocks[0].title)
        return paint(request)

    copied, paint = [], pictures.paint_image
    monkeypatch.setattr(pictures, "paint_image", recorded)
    player.window.studies.show(examples()["deal-weak-two"])
    player.wait()
    for chart in (1, 0):
        player.answer.page.verticalScrollBar().setValue(player.chart(chart).y())
        player.choose("Copy chart")
        finish(player)
    assert copied == ["West’s points", "Where the honours are"]
