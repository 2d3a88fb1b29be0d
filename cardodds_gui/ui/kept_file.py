"""A file that the user opened or saved, which another program may have changed since."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from cardodds_gui.storage.study_files import contents, open_study
from cardodds_gui.ui.asking import ask, ask_where_to_save

Work = TypeVar("Work")


@dataclass(frozen=True)
class KeptFile(Generic[Work]):
    """As it was when last opened or saved."""

    path: Path
    work: Work
    contents: bytes | None

    @classmethod
    def at(cls, path: Path, work: Work) -> "KeptFile[Work]":
        return cls(path.absolute(), work, contents(path))


def as_it_is_now(path: Path, work: Work) -> Work:
    """For a file that may have been saved over since that work was read from it."""
    latest = open_study(path)
    return latest if isinstance(latest, type(work)) else work


def where_to_save(
    window: QWidget, file: KeptFile[Work] | None, suggestion: Path, noun: str, *, choose: bool
) -> Path | None:
    """Asks if there is no file yet, if the user wants to `choose`, or if work would be lost."""
    path = file.path if file else None
    if choose or not file:
        path = ask_where_to_save(window, f"Save {noun}", path or suggestion, f"CardOdds {noun}")
    if not file or path != file.path or contents(file.path) in (file.contents, None):
        return path
    answer = ask(
        window,
        f"“{file.path.name}” was changed elsewhere after you opened it.",
        "Replacing it loses those changes. To keep both, save yours under another name.",
        "Save as…",
        "Replace",
    )
    if answer == "Save as…":
        return where_to_save(window, file, suggestion, noun, choose=True)
    return path if answer else None
