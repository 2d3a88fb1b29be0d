"""Whose figure settings are whose: the user's usual ones, and each view's own."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.settings import Settings

OF_ONE_FIGURE = {
    "part",
    "chart",
    "table",
    "row",
    "title",
    "caption",
    "lines",
    "blocks",
    "columns",
    "rows",
}
_SIZE = {"width", "height", "unit", "dpi", "design"}
_NUMBER_STYLE = {"show_as", "places"}


class Figures(QObject):
    """A size or look that the user chooses carries over to later figures. A study's does not."""

    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.usual = replace(settings.figure, show_as=settings.notation, places=settings.places)
        self._own: dict[str, dict[str, Any]] = {}
        for name, texts in (("title", settings.titles), ("caption", settings.captions)):
            for view, text in texts.items():
                self._own.setdefault(view, {})[name] = text

    def of(self, view: str) -> FigureSettings:
        return replace(self.usual, **self._own[view]) if self._own.get(view) else self.usual

    def texts(self, name: str) -> dict[str, str]:
        """Each view's title, or its caption."""
        return {view: own[name] for view, own in self._own.items() if own.get(name)}

    def use_study(self, view: str, figure: FigureSettings | None) -> None:
        self._own[view] = figure.inputs() if figure else {}
        self.changed.emit()

    def choose(self, view: str, before: FigureSettings, after: FigureSettings) -> None:
        """As the user did in the export dialog."""
        chosen = after.inputs()
        names = {name for name, value in before.inputs().items() if value != chosen[name]}
        names |= _SIZE if names & _SIZE else set()
        self.usual = replace(self.usual, **{name: chosen[name] for name in names - OF_ONE_FIGURE})
        own = self._own.setdefault(view, {})
        own |= {name: chosen[name] for name in OF_ONE_FIGURE | (names & own.keys())}
        self.changed.emit()

    def show_numbers(self, view: str, **style: Any) -> None:  # noqa: ANN401
        """A style that the user chooses holds in every view."""
        shown = {name: getattr(self.of(view), name) for name in _NUMBER_STYLE}
        self.usual = replace(self.usual, **shown | style)
        for own in self._own.values():
            for name in _NUMBER_STYLE:
                own.pop(name, None)
        self.changed.emit()
