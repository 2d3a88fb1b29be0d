"""What every view is built on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar

from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.kinds import Kind
from cardodds_gui.report import Report

Value = TypeVar("Value")


def given(kind: Kind[Value], default: Value) -> Value:
    """Declares one input. Studies store its name and rely on its default, so neither changes."""
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True)
class Form(ABC):
    """Inputs that may be given as typed or as stored. Bad input raises InputError."""

    def __post_init__(self) -> None:
        for name, kind in self.kinds().items():
            object.__setattr__(self, name, kind.read(getattr(self, name), name))
        self.check()

    @classmethod
    def kinds(cls) -> dict[str, Kind[Any]]:
        return {each.name: each.metadata["kind"] for each in fields(cls)}

    def inputs(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.kinds()}

    def stored(self) -> dict[str, Any]:
        return {name: kind.stored(getattr(self, name)) for name, kind in self.kinds().items()}

    @classmethod
    def from_stored(cls, stored: object, heading: str) -> Self:
        """Inputs that are left out take their defaults."""
        if not isinstance(stored, dict):
            raise InputError(f"A study’s {heading} must go under the heading [{heading}].")
        for key in stored.keys() - cls.kinds().keys():
            raise InputError(f"Under [{heading}] there is no input called {quoted(key)}.")
        return cls(**stored)

    @abstractmethod
    def check(self) -> None:
        """Refuses inputs that are each within their limits but do not fit together. Is quick."""


@dataclass(frozen=True)
class Question(Form):
    """One view's inputs. Views of one game share the inputs that have the same name."""

    view: ClassVar[str]
    title: ClassVar[str]
    explanation: ClassVar[str]
    opens_group: ClassVar[bool] = False  # a rule sets it off from the views before it

    @classmethod
    def game(cls) -> str:
        return cls.view.partition("/")[0]

    @abstractmethod
    def answer(self, progress: Progress) -> Iterator[Report]:
        """Whole Reports, each replacing the last. Runs on the worker thread."""
