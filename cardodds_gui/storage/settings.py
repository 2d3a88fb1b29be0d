"""What survives a restart. Whatever is damaged falls back to its default, and the rest is kept."""

import contextlib
import logging
import shutil
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomli_w

from cardodds_gui.formatting import MOST_PLACES, NOTATIONS
from cardodds_gui.odds import InputError
from cardodds_gui.questions import GAMES
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Notation
from cardodds_gui.storage.figure_settings import FILE_FORMATS, FigureSettings
from cardodds_gui.storage.safe_writing import write_whole
from cardodds_gui.storage.study import Study, read_toml

THEMES = ("system", "light", "dark")
_FORMAT = 1
_SIZES = range(200, 20_000)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    """`questions` are opened in order, so each game's last one is its open view."""

    width: int = 1280
    height: int = 800
    maximised: bool = False
    tab: str = "bridge"
    theme: str = "system"
    notation: Notation = "percent"
    places: int | None = None
    questions: tuple[Question, ...] = ()
    recent: tuple[str, ...] = ()
    export_format: str = "png"
    figure: FigureSettings = field(default_factory=FigureSettings)


_ALLOWED: dict[str, tuple[type, Collection[object]]] = {
    "width": (int, _SIZES),
    "height": (int, _SIZES),
    "maximised": (bool, (False, True)),
    "tab": (str, GAMES),
    "theme": (str, THEMES),
    "notation": (str, NOTATIONS),
    "export_format": (str, FILE_FORMATS),
    "places": (int, range(MOST_PLACES + 1)),
}


def load_settings(path: Path) -> Settings:
    try:
        stored = read_toml(path.read_bytes())
    except FileNotFoundError:
        return Settings()
    except (OSError, InputError) as error:
        _set_aside(path, [str(error)])
        return Settings()
    faults = [] if stored.pop("format", None) == _FORMAT else ["Its format is unknown."]
    studies = stored.pop("studies", [])
    questions = []
    for study in studies if isinstance(studies, list) else [studies]:
        try:
            questions.append(Study.from_stored(study).question)
        except InputError as error:
            faults.append(str(error))
    kept: dict[str, Any] = {}
    recent = stored.pop("recent", [])
    kept["recent"] = tuple(map(str, recent)) if isinstance(recent, list) else ()
    try:
        kept["figure"] = FigureSettings.from_stored(stored.pop("figure", {}), "figure")
    except InputError as error:
        faults.append(str(error))
    for name, value in stored.items():
        expected_type, allowed = _ALLOWED.get(name, (None, ()))
        if type(value) is expected_type and value in allowed:
            kept[name] = value
        else:
            faults.append(f"{name} cannot be {value!r}.")
    if faults:
        _set_aside(path, faults)
    return Settings(**kept, questions=tuple(questions))


def _set_aside(path: Path, faults: list[str]) -> None:
    """Keeps a copy, since the next save overwrites whatever could not be read."""
    _log.warning("Could not read all of %s: %s", path, " ".join(faults))
    with contextlib.suppress(OSError):
        shutil.copyfile(path, path.with_suffix(".unread.toml"))


def save_settings(settings: Settings, path: Path) -> None:
    stored = {
        "format": _FORMAT,
        **{name: value for name in _ALLOWED if (value := getattr(settings, name)) is not None},
        "recent": settings.recent,
        "figure": settings.figure.stored(),
        "studies": [Study(question).stored() for question in settings.questions],
    }
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, tomli_w.dumps(stored).encode(errors="replace"))
    except (OSError, InputError) as error:
        _log.warning("Could not save the settings: %s", error)
