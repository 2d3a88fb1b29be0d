"""What survives a restart. Whatever is damaged falls back to its default, and the rest is kept."""

import contextlib
import logging
import shutil
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardodds_gui.formatting import MOST_PLACES, NOTATIONS
from cardodds_gui.odds.limits import InputError, as_text, check_text, quoted
from cardodds_gui.questions import GAMES, VIEWS
from cardodds_gui.questions.draft import Draft, input_types
from cardodds_gui.report import Notation
from cardodds_gui.storage.figure_settings import FILE_FORMATS, FigureSettings
from cardodds_gui.storage.handout import Handout
from cardodds_gui.storage.safe_writing import refusal, write_whole
from cardodds_gui.storage.stored_inputs import stored_inputs, typed_input
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.toml_text import read_toml, toml_bytes

THEMES = ("system", "light", "dark")
_MOST_RECENT = 8
_FORMAT = 2  # in format 1, the inputs were a list of studies
_SIZES = range(200, 20_000)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    """`tabs` has each game's inputs. `titles` and `captions` are of figures, by view."""

    width: int = 1280
    height: int = 800
    maximised: bool = False
    tab: str = "bridge"
    theme: str = "system"
    notation: Notation = "percent"
    places: int | None = None
    tabs: Mapping[str, Draft] = field(
        default_factory=lambda: {game: Draft.fresh_tab(game) for game in GAMES}
    )
    recent: tuple[str, ...] = ()
    export_format: str = "png"
    figure: FigureSettings = field(default_factory=FigureSettings)
    titles: Mapping[str, str] = field(default_factory=dict)
    captions: Mapping[str, str] = field(default_factory=dict)
    handout: Handout = field(default_factory=Handout)

    def showing(self, draft: Draft) -> "Settings":
        game = draft.view.game()
        return replace(self, tabs={**self.tabs, game: self.tabs[game].taking(draft)})

    def with_changes(self, before: "Settings", after: "Settings") -> "Settings":
        """With what one window has changed, and with all else as other windows left it."""
        tabs = {}
        for game, tab in self.tabs.items():
            old, new = before.tabs[game], after.tabs[game]
            view = tab.view if new.view is old.view else new.view
            tabs[game] = Draft(view, {**tab.inputs, **_changes(old.inputs, new.inputs)})
        recent = (*after.recent[:1], *(each for each in after.recent if each not in before.recent))
        recent = recent if after.recent != before.recent else ()
        merged: dict[str, Any] = {
            "tabs": tabs,
            "recent": most_recent(*recent, *self.recent),
            "titles": {**self.titles, **_changes(before.titles, after.titles)},
            "captions": {**self.captions, **_changes(before.captions, after.captions)},
        }
        return replace(self, **(_changes(vars(before), vars(after)) | merged))


def most_recent(*paths: str) -> tuple[str, ...]:
    """The first few, each once."""
    return tuple(dict.fromkeys(paths))[:_MOST_RECENT]


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """Text that has gone is empty."""
    changed = {name: value for name, value in after.items() if before.get(name, "") != value}
    return dict.fromkeys(before.keys() - after.keys(), "") | changed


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


class _Reader:
    """Takes what it can from stored settings, and lists the `faults` in the rest."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    @contextlib.contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.faults.append(str(error))

    def _entries(self, table: object, known: Collection[str]) -> Iterator[tuple[str, Any]]:
        if not isinstance(table, dict):
            self.faults.append(f"{quoted(table)} is not a table.")
            return
        self.faults += [f"There is no {quoted(name)}." for name in table if name not in known]
        yield from ((name, value) for name, value in table.items() if name in known)

    def _tab(self, tab: Draft, stored: object) -> Draft:
        parts = dict(self._entries(stored, ("view", "inputs", "as_typed")))
        game, inputs = tab.view.game(), dict(tab.inputs)
        types = input_types(game)
        for name, value in self._entries(parts.get("inputs", {}), types):
            with self._trying():
                inputs[name] = types[name].read(value, name)
        for name, value in self._entries(parts.get("as_typed", {}), types):
            with self._trying():
                inputs[name] = typed_input(types[name], name, value)
        view = VIEWS.get(as_text(parts.get("view")))
        return Draft(view if view and view.game() == game else tab.view, inputs)

    def _texts(self, stored: object) -> dict[str, str]:
        texts = {}
        for view, text in self._entries(stored, VIEWS):
            with self._trying():
                texts[view] = check_text(text)
        return texts

    def settings(self, stored: dict[str, Any]) -> Settings:
        if stored.pop("format", None) not in (1, _FORMAT):
            self.faults.append("Its format is unknown.")
        tabs = dict(Settings().tabs)
        for game, tab in self._entries(stored.pop("tabs", {}), GAMES):
            tabs[game] = self._tab(tabs[game], tab)
        kept: dict[str, Any] = {
            name: self._texts(stored.pop(name, {})) for name in ("titles", "captions")
        }
        recent, studies = stored.pop("recent", []), stored.pop("studies", [])
        paths = map(as_text, recent if isinstance(recent, list) else ())
        kept["recent"] = tuple(path for path in paths if "\0" not in path)[:_MOST_RECENT]
        with self._trying():
            kept["figure"] = FigureSettings.from_stored(stored.pop("figure", {}), "figure")
        if "handout" in stored:
            with self._trying():
                kept["handout"] = Handout.from_stored(stored.pop("handout"))
        for name, value in stored.items():
            expected_type, allowed = _ALLOWED.get(name, (None, ()))
            if type(value) is expected_type and value in allowed:
                kept[name] = value
            else:
                self.faults.append(f"{name} cannot be {quoted(value)}.")
        settings = Settings(**kept, tabs=tabs)
        for study in studies if isinstance(studies, list) else [studies]:
            with self._trying():
                settings = settings.showing(Study.from_stored(study).draft)
        return settings


def load_settings(path: Path, otherwise: Settings | None = None) -> Settings:
    """`otherwise` is for a file that is missing, or wholly unreadable."""
    try:
        stored = read_toml(path.read_bytes())
    except FileNotFoundError:
        return otherwise or Settings()
    except (OSError, InputError) as error:
        _set_aside(path, [str(error)])
        return otherwise or Settings()
    reader = _Reader()
    settings = reader.settings(stored)
    if reader.faults:
        _set_aside(path, reader.faults)
    return settings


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
        "titles": {view: text for view, text in settings.titles.items() if text},
        "captions": {view: text for view, text in settings.captions.items() if text},
        **({"handout": settings.handout.stored()} if settings.handout != Handout() else {}),
        "tabs": {
            game: {"view": tab.view.view, **stored_inputs(tab)}
            for game, tab in settings.tabs.items()
        },
    }
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise refusal("save", path, error) from None
    write_whole(path, toml_bytes(stored))
