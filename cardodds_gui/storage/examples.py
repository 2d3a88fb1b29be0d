"""The studies that ship with CardOdds."""

from dataclasses import dataclass
from typing import Any

from cardodds_gui import resources
from cardodds_gui.questions import VIEWS
from cardodds_gui.questions.question import Question
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.toml_text import read_toml


@dataclass(frozen=True)
class Example:
    """Its inputs are read only when it is opened, since reading them all would slow start-up."""

    name: str
    stored: dict[str, Any]

    @property
    def title(self) -> str:
        return str(self.stored["title"])

    @property
    def view(self) -> type[Question]:
        return VIEWS[self.stored["view"]]

    @property
    def study(self) -> Study:
        return Study.from_stored(self.stored)


def listed_examples() -> list[Example]:
    """In the order of the views, and then of the titles."""
    paths, order = (resources.FOLDER / "examples").glob("*.cardodds"), list(VIEWS.values())
    found = (Example(path.stem, read_toml(path.read_bytes())) for path in paths)
    return sorted(found, key=lambda each: (order.index(each.view), each.title))


def example_named(name: str) -> Study | None:
    return next((each.study for each in listed_examples() if each.name == name), None)


def examples() -> dict[str, Study]:
    """Each by its file's name."""
    return {each.name: each.study for each in listed_examples()}
