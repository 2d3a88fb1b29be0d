"""The `cardodds` command, as it is installed and started."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from cardodds_gui import resources
from cardodds_gui.cli import main
from cardodds_gui.storage.settings import load_settings
from tests.xvfb import virtual_display

COMMAND = str(Path(sys.executable).with_name("cardodds"))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


def output(*command, **options):
    done = subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=600, **options
    )
    return done.stdout.strip()


@linux_only
def test_the_real_window_takes_keys_and_remembers_them(tmp_path):
    with virtual_display() as environment:
        environment["XDG_CONFIG_HOME"] = str(tmp_path)
        with subprocess.Popen([COMMAND], env=environment) as program:
            try:
                search = ("search", "--sync", "--onlyvisible", "--name", "^CardOdds$")
                window = output("xdotool", *search, env=environment)
                output("xdotool", "windowfocus", "--sync", window, "sleep", "1", env=environment)
                output("xdotool", "key", "ctrl+3", "ctrl+Next", "ctrl+q", env=environment)
                assert program.wait(60) == 0
            finally:
                program.kill()
    settings = load_settings(tmp_path / "CardOdds" / "settings.toml")
    assert settings.tabs[settings.tab].view.view == "blackjack/played-out"
    assert "ERROR" not in (tmp_path / "CardOdds" / "log.txt").read_text()


@linux_only
def test_no_display_gets_a_sentence():
    done = subprocess.run([COMMAND], env={}, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr == "cardodds: There is no display to open the window on.\n"


@linux_only
def test_a_start_that_qt_gives_up_on_is_logged(tmp_path):
    environment = {"QT_QPA_PLATFORM": "missing", "XDG_CONFIG_HOME": str(tmp_path)}
    assert subprocess.run([COMMAND], env=environment, capture_output=True, check=False).returncode
    assert "platform plugin" in (tmp_path / "CardOdds" / "log.txt").read_text()


def test_exporting_a_file_of_boards_says_what_to_do(capsys, tmp_path):
    assert main(["export", "club.PBN", "--to", str(tmp_path / "board.png")]) == 2
    assert "holds boards, not a study" in capsys.readouterr().err


def test_the_odds_import_without_qt():
    script = "import sys, cardodds_gui.odds; print('PySide6' in sys.modules)"
    assert output(sys.executable, "-c", script) == "False"


def test_a_wheel_runs_outside_the_checkout_with_its_resources(tmp_path):
    uv = shutil.which("uv") or os.environ["UV"]
    output(uv, "build", "--wheel", "--out-dir", str(tmp_path), cwd=Path(__file__).parents[1])
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {Path(name).name for name in wheel.namelist()}
    wanted = {path.name for path in resources.FOLDER.rglob("*.*") if path.suffix != ".pyc"}
    assert wanted <= packed
    docs = tmp_path / "site/cardodds_gui/resources/docs"
    assert {path.relative_to(docs) for path in docs.rglob("*")} == {
        path.relative_to(resources.docs_folder()) for path in resources.docs_folder().rglob("*")
    }
    script = (
        "import cardodds_gui.storage.examples as e, cardodds_gui.ui.window; "
        "from cardodds_gui.ui.guide.pages import CONTENTS; "
        "print(e.__file__, CONTENTS, len(e.examples()))"
    )
    # -S keeps out the checkout's own editable install, but not the libraries beside it.
    path = os.pathsep.join([str(tmp_path / "site"), *(p for p in sys.path if "site-packages" in p)])
    found = output(
        sys.executable, "-S", "-c", script, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}
    )
    assert found.startswith(str(tmp_path))
    assert str(docs.resolve() / "guide" / "README.md") in found
    assert int(found.split()[-1]) == len(list(resources.FOLDER.glob("examples/*")))


def test_exporting_needs_no_display(tmp_path):
    command = COMMAND, "export", "shapes", "--to", tmp_path / "a.pdf"
    bare = {"HOME": str(tmp_path), "LC_ALL": "C"}
    assert subprocess.run(command, env=bare, capture_output=True, check=True).stderr == b""
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@linux_only
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP], ids=["killed", "hung up"])
def test_wrong_text_outlives_the_process(tmp_path, ending):
    def holding():
        return load_settings(tmp_path / "CardOdds/settings.toml").tabs["bridge"].inputs["holding"]

    study = tmp_path / "mine.cardodds"
    study.write_text('format = 1\nview = "bridge/suit-combination"\n[as_typed]\nholding = "AQZ"')
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    with subprocess.Popen([COMMAND, study], env=environment) as program:
        try:
            deadline = time.monotonic() + 60
            while holding() != "AQZ" and time.monotonic() < deadline:
                time.sleep(0.1)
            program.send_signal(ending)
            assert program.wait(60) == (-ending if ending == signal.SIGKILL else 0)
        finally:
            program.kill()
    assert holding() == "AQZ"


@linux_only
@pytest.mark.parametrize(
    ("script", "status", "line"),
    [
        ("{} examples | true", 0, ""),
        ("{} --help | true", 0, ""),
        ("{} examples > /dev/full", 2, "Could not write the output: No space left on device."),
        ("{} export " + "a" * 300 + " --to a.png", 2, "file name too long."),
        ("{} export shapes --to " + "a" * 300 + ".csv", 2, "file name too long."),
        ("ulimit -f 1; {} export shapes --to a.xlsx", 2, "“a.xlsx”: file too large."),
    ],
    ids=["pipe", "help", "full", "long study", "long target", "no room"],
)
def test_a_failure_is_one_line(tmp_path, script, status, line):
    command = "bash", "-o", "pipefail", "-c", script.format(COMMAND)
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, len(line.splitlines()))
    assert done.stderr.strip().endswith(line)
    assert not list(tmp_path.iterdir())


@linux_only
def test_a_long_pdf_says_its_length_and_ctrl_c_is_one_line(tmp_path):
    study = tmp_path / "long.cardodds"
    study.write_text(
        'format = 1\nview = "calypso/counting-hands"\n[inputs]\ndecks = 16\ncards = 30'
    )
    command = COMMAND, "export", study, "--to", tmp_path / "long.pdf"
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program:
        assert re.fullmatch(r"cardodds: This will take \d+ pages.\n", program.stderr.readline())
        program.send_signal(signal.SIGINT)
        assert (program.stderr.read(), program.wait(60)) == ("cardodds: Interrupted.\n", 130)
    assert list(tmp_path.iterdir()) == [study]
