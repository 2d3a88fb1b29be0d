"""A teacher's handout: several studies, each under a paragraph, in the stored form of a study."""

from dataclasses import dataclass, replace
from typing import Any

from cardodds_gui.inputs import Choice
from cardodds_gui.odds.limits import InputError, check_text, quoted
from cardodds_gui.storage.study import FORMAT, Study, check_format

HANDOUT_VIEW = "handout"
MOST_ANSWERS = 40
LONGEST_PARAGRAPH = 4000
PAPER_INCHES = {"A4": (21 / 2.54, 29.7 / 2.54), "Letter": (8.5, 11.0)}
PAPERS = Choice("The paper", {name: name for name in PAPER_INCHES})
COLOURS = Choice("The colours", {"light": "Colour", "grey": "Grey"})


@dataclass(frozen=True)
class Entry:
    """One answer, and the teacher's words above it."""

    study: Study
    paragraph: str = ""

    def __post_init__(self) -> None:
        check_text(self.paragraph, "paragraph", LONGEST_PARAGRAPH)

    def stored(self) -> dict[str, Any]:
        study = {key: value for key, value in self.study.stored().items() if key != "format"}
        return {"paragraph": self.paragraph, **study}

    @classmethod
    def from_stored(cls, stored: object) -> "Entry":
        if not isinstance(stored, dict):
            raise InputError("It must go under the heading [[answers]].")
        study = {key: value for key, value in stored.items() if key != "paragraph"}
        return cls(Study.from_stored({"format": FORMAT} | study), stored.get("paragraph", ""))


@dataclass(frozen=True)
class Handout:
    title: str = ""
    entries: tuple[Entry, ...] = ()
    paper: str = "A4"
    colours: str = "light"

    def __post_init__(self) -> None:
        check_text(self.title, "title")
        if len(self.entries) > MOST_ANSWERS:
            raise InputError(f"A handout has at most {MOST_ANSWERS} answers.")

    def with_entries(self, place: int, *entries: Entry) -> "Handout":
        """With these instead of the one at that place, or after the last."""
        return replace(self, entries=(*self.entries[:place], *entries, *self.entries[place + 1 :]))

    def stored(self) -> dict[str, Any]:
        answers = [entry.stored() for entry in self.entries]
        look = {"paper": self.paper, "colours": self.colours}
        return {
            "format": FORMAT,
            "view": HANDOUT_VIEW,
            "title": self.title,
            **look,
            "answers": answers,
        }

    @classmethod
    def from_stored(cls, stored: object) -> "Handout":
        stored = check_format(stored)
        if unknown := stored.keys() - cls().stored().keys():
            raise InputError(f"A handout has no key called {quoted(min(unknown))}.")
        answers, entries = stored.get("answers", []), []
        for number, answer in enumerate(answers if isinstance(answers, list) else [None], 1):
            try:
                entries.append(Entry.from_stored(answer))
            except InputError as error:
                raise InputError(f"Answer {number} is wrong. {error}") from None
        return cls(
            stored.get("title", ""),
            tuple(entries),
            PAPERS.read(stored.get("paper", cls.paper), "paper"),
            COLOURS.read(stored.get("colours", cls.colours), "colours"),
        )
