"""Studies and handouts on disk: on their own, or carried inside an exported PNG or SVG."""

from contextlib import suppress
from pathlib import Path

from cardodds_gui.odds.bridge.records.reading import BOARD_SUFFIXES
from cardodds_gui.odds.limits import InputError
from cardodds_gui.storage.carriers import PNG_SIGNATURE, study_in_png, study_in_svg
from cardodds_gui.storage.handout import HANDOUT_VIEW, Handout
from cardodds_gui.storage.safe_writing import refusal, write_whole
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.toml_text import comments_in, read_toml, toml_bytes

SUFFIX = ".cardodds"
_LARGEST_FILE = 1_000_000


def study_bytes(study: Study | Handout) -> bytes:
    return toml_bytes(study.stored())


def save_study(study: Study | Handout, path: Path, opened_from: bytes = b"") -> None:
    """Any comments in the text that it was `opened_from` go at the top."""
    if path.suffix.lower() in BOARD_SUFFIXES:
        raise InputError(f"A study cannot be saved as “{path.name}”: end it in {SUFFIX}.")
    comments = "".join(f"{each}\n" for each in comments_in(opened_from))
    data = comments.encode() + study_bytes(study)
    if len(data) > _LARGEST_FILE:
        raise InputError(f"Could not save “{path.name}”: its text is over the limit of 1 MB.")
    write_whole(path, data)


def contents(path: Path) -> bytes | None:
    """For telling later whether the file has been changed. None if it cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(_LARGEST_FILE + 1)
    return None


def _study_text(path: Path) -> bytes:
    with path.open("rb") as file:
        if file.peek().startswith(PNG_SIGNATURE):
            text = study_in_png(file, 2 * _LARGEST_FILE)
        elif path.suffix.lower() == ".svg":
            text = study_in_svg(file)
        else:
            return file.read(_LARGEST_FILE + 1)
    if not text:
        raise InputError("It is a picture with no CardOdds study inside.")
    return text


def open_study(path: Path) -> Study | Handout:
    try:
        text = _study_text(path)
        if len(text) > _LARGEST_FILE:
            raise InputError("The file is over the limit of 1 MB.")
        stored = read_toml(text)
        return (Handout if stored.get("view") == HANDOUT_VIEW else Study).from_stored(stored)
    except OSError as error:
        raise refusal("open", path, error) from None
    except InputError as error:
        raise InputError(f"Could not open “{path.name}”. {error}") from None
