"""No work is lost, and none leaks into another study."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from cardodds_gui.odds.cards import ACE
from cardodds_gui.questions import GAMES, MakingACalypso, ProblemSheet, Splits, SuitCombination
from cardodds_gui.questions.draft import Draft
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.settings import load_settings
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import open_study, save_study
from tests.ui.player import Player, drop, finish

PROBLEMS = "AQ2 opposite 543\n" * 10 + "AQZ opposite 543"
EXAMPLE = "Two cards missing (an eleven-card fit)"
QUESTION = "Save your changes to “board.cardodds”?"


@pytest.fixture
def board(player, tmp_path):
    """An open study with a file."""
    figure = FigureSettings(title="Board 7", colours="dark", width=900, show_as="fraction")
    save_study(Study.of(Splits(missing=3), figure), tmp_path / "board.cardodds")
    drop(player, tmp_path / "board.cardodds")
    return tmp_path / "board.cardodds"


def paste_problems(player):
    player.window.workspace.open_view(ProblemSheet)
    player.find(QPlainTextEdit, "Your own problems").setPlainText(PROBLEMS)
    assert player.problem.startswith("Problem 11")


def test_wrong_text_is_kept_without_closing(player, qtbot):
    paste_problems(player)
    settings = player.folder / "settings.toml"
    qtbot.waitUntil(lambda: load_settings(settings).tabs["bridge"].inputs["typed"] == PROBLEMS)
    other = Player(qtbot, player.folder)
    assert other.find(QPlainTextEdit, "Your own problems").toPlainText() == PROBLEMS
    other.close()


def test_wrong_text_can_be_saved_and_opened(player, save_to):
    path = save_to("sheet.cardodds")
    paste_problems(player)
    player.choose("Save")
    player.choose("Reset this view")
    drop(player, path)
    assert player.find(QPlainTextEdit, "Your own problems").toPlainText() == PROBLEMS
    assert player.problem.startswith("Problem 11")
    assert player.window.windowTitle() == "sheet – CardOdds"


@pytest.mark.parametrize("game", GAMES)
def test_every_view_shows_any_text_that_can_be_kept(player, game):
    for view in GAMES[game]:
        good = Draft.of(view())
        for name, input_type in view.input_types().items():
            for text in filter(input_type.takes_typing, ("z" * 201, ("z",) * 2, ("z",) * 10)):
                player.window.workspace.take(good.edited({name: text}))
                assert player.problem


def test_two_windows_keep_each_others_work(player, qtbot):
    idle, busy = Player(qtbot, player.folder), Player(qtbot, player.folder)
    busy.window.resize(1280, 800)
    busy.click("View: Suit combination")  # the first window may already have kept its own view
    busy.type("The suit", "KJ9 / xxx")
    player.type("Missing cards", "7")
    for each in (busy, player, idle):
        each.close()
    player.open()
    inputs = player.window.workspace.tabs["bridge"].inputs
    assert (inputs["holding"], inputs["missing"]) == ("KJ9 / xxx", "7")


def test_two_versions_of_one_input_both_survive(player, qtbot):
    paste_problems(player)
    settings = player.folder / "settings.toml"
    qtbot.waitUntil(lambda: load_settings(settings).tabs["bridge"].inputs["typed"] == PROBLEMS)
    other = Player(qtbot, player.folder)
    other.window.studies.show(Study.of(ProblemSheet(typed="AK / xx", drawn=0)))
    other.close()
    player.window.close()
    kept = load_settings(settings)
    assert kept.tabs["bridge"].inputs["typed"] == PROBLEMS
    assert [open_study(Path(each)).question.typed for each in kept.recent] == [("AK / xx",)]


def test_one_window_leaves_no_spare_studies(player, qtbot):
    settings = player.folder / "settings.toml"
    for study in examples().values():
        player.window.workspace.take(study.draft)
    player.window.workspace.take(Draft.of(MakingACalypso()).edited({"lacking": ((ACE, "1"),)}))
    qtbot.waitUntil(lambda: load_settings(settings).tabs["calypso"].view is MakingACalypso)
    player.window.workspace.ask(MakingACalypso())
    player.window.close()
    assert not list(player.folder.glob("*.cardodds"))


def test_undoing_an_opening_lets_go_of_the_file(player, board):
    player.press("Ctrl+Z")
    assert (player.value("Missing cards"), player.window.windowTitle()) == ("5", "CardOdds")


def test_saving_keeps_the_users_comments(player, board):
    board.write_text(board.read_text().replace("[inputs]", '[inputs] # for "Tuesday"'))
    drop(player, board)
    player.choose("Save")
    player.choose("Save")
    assert board.read_text().startswith('# for "Tuesday"\nformat = 1')


def test_settings_that_cannot_be_written_are_owned_up_to(player, qtbot):
    player.close()
    (player.folder / "settings.toml").unlink()
    (player.folder / "settings.toml").mkdir()
    player.open()
    player.type("The suit", "KJ9 / xxx")
    qtbot.waitUntil(lambda: "Your work is not being kept" in player.text)


def test_untitled_work_and_unchanged_studies_never_ask(player, board, asked):
    player.type("Missing cards", " 3")
    player.choose(EXAMPLE)
    player.type("Missing cards", "7")
    drop(player, board)
    assert player.window.close()
    assert not asked.questions


@pytest.mark.parametrize(
    "replace",
    [
        lambda player: player.choose(EXAMPLE),
        lambda player: player.choose("Reset this view"),
        lambda player: player.window.close(),
        lambda player: player.choose("Eleven cards missing the king, and a side suit is 5-3"),
        lambda player: drop(player, player.folder / "board.cardodds"),
    ],
    ids=["example", "reset", "close", "shared input", "itself"],
)
def test_unsaved_changes_are_asked_about(player, board, asked, replace):
    player.type("Missing cards", "7")
    asked.replies = ["Cancel", "Save"]
    replace(player)
    assert (player.value("Missing cards"), open_study(board).question.missing) == ("7", 3)
    replace(player)
    assert (asked.questions, open_study(board).question) == ([QUESTION] * 2, Splits(missing=7))


@pytest.mark.parametrize("name", ["Title", "Caption"])
def test_new_wording_is_a_change(player, board, asked, save_to, name):
    save_to("figure.png")
    player.click("Export…")
    player.type(name, "Board 8")
    player.click("Save…")
    finish(player)
    assert player.window.windowTitle() == "board (edited) – CardOdds"
    player.click("Game: Calypso")
    asked.replies = ["Don’t save"]
    assert player.window.close()
    assert open_study(board).figure.title == "Board 7"


@pytest.mark.parametrize(("reply", "missing"), [("Cancel", 8), ("Save as…", 8), ("Replace", 7)])
def test_a_file_edited_elsewhere_is_asked_about(player, board, asked, save_to, reply, missing):
    mine, asked.replies = save_to("mine.cardodds"), [reply]
    player.type("Missing cards", "7")
    board.write_text(board.read_text().replace("missing = 3", "missing = 8"))
    player.choose("Save")
    assert (open_study(board).question.missing, mine.exists()) == (missing, reply == "Save as…")


def test_one_studys_figure_stays_out_of_the_next(player, board, save_to):
    assert player.headline.endswith("39/50.")
    player.choose("Copy figure")
    assert finish(player) == "Copied the picture, headed “Board 7”."
    player.window.workspace.open_view(SuitCombination)
    player.wait()
    assert "%" in player.headline
    player.choose(EXAMPLE)
    player.choose("Copy figure")
    assert (finish(player), QApplication.clipboard().image().width()) == (
        "Copied the picture.",
        1200,
    )
    path = save_to("next.cardodds")
    player.choose("Save")
    assert open_study(path).figure == FigureSettings()
    player.close()
    player.open()
    assert player.headline.endswith("52.00%.")


def test_a_look_that_the_user_chooses_carries_over(player, board, save_to):
    save_to("figure.png")
    player.click("Export…", "Colours: Grey", "Save…")
    finish(player)
    player.choose(EXAMPLE)
    path = save_to("next.cardodds")
    player.choose("Save")
    assert open_study(path).figure == FigureSettings(colours="grey")
