"""Where CardOdds keeps its settings and its log."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QStandardPaths


@dataclass(frozen=True)
class UserFiles:
    folder: Path

    @classmethod
    def standard(cls) -> "UserFiles":
        place = QStandardPaths.StandardLocation.GenericConfigLocation
        return cls(Path(QStandardPaths.writableLocation(place)) / "CardOdds")

    @property
    def settings(self) -> Path:
        return self.folder / "settings.toml"

    @property
    def log(self) -> Path:
        return self.folder / "log.txt"
