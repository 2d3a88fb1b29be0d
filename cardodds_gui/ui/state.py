"""What one tab holds: which view is open, and every input of its views."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardodds_gui.questions import GAMES
from cardodds_gui.questions.question import Question


@dataclass(frozen=True)
class TabState:
    """Inputs are held as the user gave them, right or wrong, and a shared one is held once."""

    view: type[Question]
    inputs: Mapping[str, Any]

    @classmethod
    def fresh(cls, game: str) -> "TabState":
        views = GAMES[game]
        return cls(
            views[0], {name: value for view in views for name, value in view().inputs().items()}
        )

    def edited(self, changes: Mapping[str, Any]) -> "TabState":
        return replace(self, inputs={**self.inputs, **changes})

    def showing(self, view: type[Question]) -> "TabState":
        return replace(self, view=view)

    def asking(self, question: Question) -> "TabState":
        return self.edited(question.inputs()).showing(type(question))

    def question(self) -> Question:
        """Raises InputError if the open view's inputs are bad."""
        return self.view(**{name: self.inputs[name] for name in self.view.input_types()})
