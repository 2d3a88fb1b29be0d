"""What every view is built on."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from cardodds_gui.inputs import Form
from cardodds_gui.odds.counting import Progress
from cardodds_gui.report import Report


@dataclass(frozen=True)
class Question(Form):
    """One view's inputs. Views of one game share the inputs that have the same name."""

    view: ClassVar[str]
    title: ClassVar[str]
    explanation: ClassVar[str]

    @classmethod
    def game(cls) -> str:
        return cls.view.partition("/")[0]

    @abstractmethod
    def answer(self, progress: Progress) -> Iterator[Report]:
        """Whole Reports, each replacing the last. Runs on the worker thread."""
