"""One view's inputs and figure settings, in the stored form that files and examples use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardodds_gui.odds.limits import InputError, as_text, check_text, quoted
from cardodds_gui.questions import VIEWS
from cardodds_gui.questions.draft import Draft
from cardodds_gui.questions.question import Question
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.stored_inputs import stored_inputs, typed_input

FORMAT = 1


def check_format(stored: object) -> dict[str, Any]:
    if not isinstance(stored, dict) or "format" not in stored:
        raise InputError("This is not a CardOdds study: it has no format number.")
    if as_text(stored["format"]) != str(FORMAT):
        raise InputError(
            f"This study is in format {quoted(stored['format'])[1:-1]}, and this CardOdds "
            f"reads only format {FORMAT}. A newer CardOdds may open it."
        )
    return stored


@dataclass(frozen=True)
class Study:
    """It may be unfinished, with a mistake in its inputs."""

    draft: Draft
    title: str = ""
    figure: FigureSettings | None = None

    @classmethod
    def of(cls, question: Question, figure: FigureSettings | None = None) -> "Study":
        return cls(Draft.of(question), figure=figure)

    @cached_property
    def question(self) -> Question:
        """Raises InputError if the study is unfinished."""
        return self.draft.question()

    def stored(self) -> dict[str, Any]:
        title = {"title": self.title} if self.title else {}
        figure = {"figure": self.figure.stored()} if self.figure else {}
        try:
            inputs = {"inputs": self.question.stored()}
        except InputError:
            inputs = stored_inputs(self.draft)
        return {"format": FORMAT, "view": self.draft.view.view, **title, **inputs, **figure}

    @classmethod
    def from_stored(cls, stored: object) -> "Study":
        stored = check_format(stored)
        if unknown := stored.keys() - {"format", "view", "title", "inputs", "as_typed", "figure"}:
            raise InputError(f"A study has no key called {quoted(min(unknown))}.")
        view = VIEWS.get(as_text(stored.get("view")))
        if view is None:
            raise InputError(f"There is no view called {quoted(stored.get('view', ''))}.")
        types = view.input_types()
        values = view.read_each(view.known_names(stored.get("inputs", {}), "inputs"))
        texts = {
            name: typed_input(types[name], name, text)
            for name, text in view.known_names(stored.get("as_typed", {}), "as_typed").items()
        }
        return cls(
            Draft(view, view.defaults() | values | texts),
            check_text(stored.get("title", "")),
            FigureSettings.from_stored(stored["figure"], "figure") if "figure" in stored else None,
        )
