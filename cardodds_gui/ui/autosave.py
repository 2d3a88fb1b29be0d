"""Keeps the window's inputs and preferences on disk as they change."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from cardodds_gui.odds import InputError
from cardodds_gui.questions import GAMES
from cardodds_gui.questions.draft import Draft
from cardodds_gui.storage.handout import Handout
from cardodds_gui.storage.settings import Settings, load_settings, most_recent, save_settings
from cardodds_gui.storage.stored_inputs import stored_inputs
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import SUFFIX, save_study

_LOOK_EVERY_MS = 500
_LOCK_WAIT_MS = 1000
_log = logging.getLogger(__name__)


def _as_stored(tab: Draft) -> dict[str, object]:
    """In which an input is the same before it is written and after it is read."""
    tables = stored_inputs(tab)
    return tables["inputs"] | tables["as_typed"]


class Autosave(QObject):
    """Each window writes only what it has changed, so that none undoes another's work."""

    failed = Signal(str)  # a sentence, once until it works again

    def __init__(self, path: Path, now: Callable[[], Settings], parent: QObject) -> None:
        super().__init__(parent)
        self._path, self._now = path, now
        self._at_start = self._kept = now()
        self._is_failing = False
        self._writing: threading.Thread | None = None
        # Looking, and not being told, so that no kind of change can be forgotten.
        self._looks = QTimer(self, interval=_LOOK_EVERY_MS)
        self._looks.timeout.connect(self._look)
        self._looks.start()

    def finish(self) -> None:
        self._looks.stop()
        if self._writing:
            self._writing.join()
        settings = self._now()
        is_touched = settings != self._kept or settings.tabs != self._at_start.tabs
        if is_touched or not self._path.exists():
            self._write(settings, is_last=True)

    def _look(self) -> None:
        if self._writing and self._writing.is_alive():
            return
        if (settings := self._now()) != self._kept:
            # On a thread, since a slow disk must not hold up typing.
            self._writing = threading.Thread(target=self._write, args=[settings])
            self._writing.start()

    def _write(self, settings: Settings, *, is_last: bool = False) -> None:
        with suppress(OSError):  # saving will say why
            self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._path.with_suffix(".lock")))
        lock.tryLock(_LOCK_WAIT_MS)  # if another window hangs, it is still better to write
        try:
            on_disk = load_settings(self._path, otherwise=self._kept)
            merged = on_disk.with_changes(self._kept, settings)
            if is_last:  # what was entered here is still on show, so it is what comes back
                merged = replace(merged, tabs=merged.with_changes(self._at_start, settings).tabs)
            save_settings(self._sparing_others(on_disk, merged), self._path)
        except InputError as error:
            if not self._is_failing:
                _log.warning("%s", error)
                self.failed.emit(f"Your work is not being kept for next time. {error}")
            self._is_failing = True
        else:
            self._kept, self._is_failing = settings, False
        finally:
            lock.unlock()

    def _sparing_others(self, on_disk: Settings, merged: Settings) -> Settings:
        """Another window's work that is about to be replaced becomes a recent study."""
        spared: dict[str, Study | Handout] = {}
        for game, theirs in on_disk.tabs.items():
            known, now, new = (
                _as_stored(each.tabs[game]) for each in (self._kept, on_disk, merged)
            )
            lost = {name for name, value in now.items() if value not in (known[name], new[name])}
            for view in (theirs.view, *GAMES[game]):
                if lost & view.input_types().keys():
                    lost -= view.input_types().keys()
                    spared[view.title] = Study(theirs.of_view(view))
        handouts = (each.handout.stored() for each in (self._kept, merged))
        if on_disk.handout.entries and on_disk.handout.stored() not in handouts:
            spared["Handout"] = on_disk.handout
        recent = merged.recent
        for title, work in spared.items():
            name = f"{title}, from another window, {datetime.now():%Y-%m-%d %H.%M.%S}"
            save_study(work, path := self._path.with_name(name + SUFFIX))
            recent = most_recent(str(path), *recent)
        return replace(merged, recent=recent)
