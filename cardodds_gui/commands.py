"""What the `cardodds` command does: opens the window, exports, or lists the examples."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.records.reading import BOARD_SUFFIXES
from cardodds_gui.storage.examples import example_named, examples
from cardodds_gui.storage.figure_settings import PARTS, PRESETS, FigureSettings
from cardodds_gui.storage.handout import COLOURS, Handout
from cardodds_gui.storage.settings import Settings
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import open_study

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # the second is Windows's word for it
_FIGURE_FLAGS = {
    "width": "in the unit",
    "height": "in the unit, or fit",
    "unit": "px, cm or in",
    "dpi": "36 to 2400",
    "colours": "light, dark, or grey with hatching",
    "title": "in place of the headline",
    "caption": "goes under the figure",
    "suit": "spades, hearts, diamonds, clubs or none",
    "lines": "the lines to show, such as AC",
    "chart": "which chart, from 1",
    "table": "which table, from 1",
    "row": "which row of the layout table, from 1, for --part layout",
    "blocks": "those of a whole figure, such as 'headline, chart 2, table, assumptions'",
    "columns": "the table's, by number or title and in your order, such as 1-4",
    "rows": "the table's or the chart's, from 1, such as 1-10",
    "design": "page, or card: the key number, the cards and one chart",
    "show_as": "percent, decimal, fraction, one_in or odds",
    "places": "0 to 8, or automatic",
}


def _write_out(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Or Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_HAS_GONE:
            raise InputError(f"Could not write the output: {error.strerror}.") from None


class _Parser(argparse.ArgumentParser):
    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        _write_out("")  # the help or the version
        super().exit(status, message)

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def _export_handout(handout: Handout, path: Path, flags: dict[str, Any]) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError("A handout can be exported only as a .pdf.")
    colours = COLOURS.read(flags.pop("colours", handout.colours), "colours")
    if flags:
        flag = min(flags).replace("_", "-")
        raise InputError(f"A handout takes no --{flag}: each of its answers has its own figure.")

    from cardodds_gui.ui.headless import export_handout_headless  # Qt takes a while to load

    export_handout_headless(replace(handout, colours=colours), path)


def _export(arguments: Sequence[str]) -> None:
    parser = _Parser(
        "cardodds export", description="Exports a study. Needs no display.", allow_abbrev=False
    )
    parser.add_argument("study", metavar="STUDY", help="a file, or a name from `cardodds examples`")
    parser.add_argument(
        "--to",
        required=True,
        type=Path,
        metavar="FILE",
        help="ends in png, svg, pdf, csv, xlsx, md, html, tex or txt",
    )
    parser.add_argument("--part", choices=[*PARTS, "window"])
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument("--transparent", action=argparse.BooleanOptionalAction)
    for name, meaning in _FIGURE_FLAGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", help=meaning)
    given = {
        name: value
        for name, value in vars(parser.parse_args(arguments)).items()
        if value is not None
    }
    name, path = given.pop("study"), given.pop("to")
    if Path(name).suffix.lower() in BOARD_SUFFIXES:
        raise InputError(
            f"“{Path(name).name}” holds boards, not a study: open it in CardOdds, choose a board, "
            "and export it there or save it as a study."
        )
    is_file = os.path.isfile(name)  # noqa: PTH113 - Path's raises for a name that is too long
    study: Study | Handout | None = None if is_file else example_named(name)
    study = study or open_study(Path(name))
    if isinstance(study, Handout):
        _export_handout(study, path, given)
        return
    try:
        question = study.question
    except InputError as error:
        raise InputError(f"“{Path(name).name}” has no answer yet. {error}") from None
    figure = study.figure or FigureSettings()
    changes = PRESETS.get(given.pop("preset", ""), {}) | given
    of_window = changes.get("part") == "window"
    if of_window:
        changes = (
            {"width": Settings.width, "height": Settings.height, "unit": "px"}
            | changes
            | {"part": "figure"}
        )
        if path.suffix.lower() != ".png":
            raise InputError("The window can be exported only as a .png.")
    elif "unit" in given and "width" not in given:
        raise InputError("--unit needs a --width in that unit.")
    figure = replace(figure, **changes)

    from cardodds_gui.ui.headless import export_headless  # Qt takes a while to load

    size = figure.pixel_width, figure.pixel_height or Settings.height
    export_headless(question, figure, path, size if of_window else None, any_suit="suit" in given)


def _open_window(arguments: Sequence[str]) -> int:
    release = version("cardodds")
    parser = _Parser(
        "cardodds",
        description="Opens CardOdds: exact odds for bridge, Calypso and blackjack.",
        epilog="`cardodds export STUDY --to FILE` makes a figure or a table, and has its own "
        "--help. `cardodds examples` lists the examples.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a study or handout, an exported PNG or SVG, or boards in PBN or LIN",
    )
    parser.add_argument("--version", action="version", version=f"CardOdds {release}")
    file = parser.parse_args(arguments).file
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise InputError("There is no display to open the window on.")

    from cardodds_gui.ui.application import run as run_window

    return run_window(release, file)


def run(arguments: list[str]) -> int:
    """The exit status. Bad input raises InputError."""
    if arguments[:1] == ["export"]:
        _export(arguments[1:])
    elif arguments[:1] == ["examples"]:
        _Parser("cardodds examples", description="Lists the examples.").parse_args(arguments[1:])
        _write_out("".join(f"{name}\n" for name in examples()))
    else:
        return _open_window(arguments)
    return 0
