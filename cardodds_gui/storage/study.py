"""A Question in its stored form, which examples and remembered inputs both use."""

import codecs
import contextlib
import re
import tomllib
from dataclasses import dataclass
from typing import Any

from cardodds_gui.odds.limits import InputError, check_text, quoted
from cardodds_gui.questions import VIEWS
from cardodds_gui.questions.question import Question
from cardodds_gui.storage.figure_settings import FigureSettings

FORMAT = 1
LARGEST_FILE = 1_000_000


def read_toml(data: bytes) -> dict[str, Any]:
    """TOML as any editor saves it."""
    if len(data) > LARGEST_FILE:
        raise InputError("The file is over the limit of 1 MB.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        with contextlib.suppress(ValueError, RecursionError):
            return tomllib.loads(_as_before_pasting(text))
        raise InputError(f"The file is damaged: {error}.") from None


def _as_before_pasting(text: str) -> str:
    """Undoes what web pages and word processors do: code fences, hard spaces, curly quotes."""
    return re.sub(r"(?m)^```.*$", "", text).translate(str.maketrans("\u00a0“”", ' ""'))


@dataclass(frozen=True)
class Study:
    question: Question
    title: str = ""
    figure: FigureSettings | None = None

    def stored(self) -> dict[str, Any]:
        title = {"title": self.title} if self.title else {}
        figure = {"figure": self.figure.stored()} if self.figure else {}
        inputs = self.question.stored()
        return {"format": FORMAT, "view": self.question.view, **title, "inputs": inputs, **figure}

    @classmethod
    def from_stored(cls, stored: object) -> "Study":
        if not isinstance(stored, dict) or "format" not in stored:
            raise InputError("This is not a CardOdds study: it has no format number.")
        if str(stored["format"]) != str(FORMAT):
            raise InputError(
                f"This study is in format {quoted(stored['format'])[1:-1]}, and this CardOdds "
                f"reads only format {FORMAT}. A newer CardOdds may open it."
            )
        if unknown := stored.keys() - {"format", "view", "title", "inputs", "figure"}:
            raise InputError(f"A study has no key called {quoted(min(unknown))}.")
        view = VIEWS.get(str(stored.get("view")))
        if view is None:
            raise InputError(f"There is no view called {quoted(stored.get('view', ''))}.")
        return cls(
            view.from_stored(stored.get("inputs", {}), "inputs"),
            check_text(stored.get("title", "")),
            FigureSettings.from_stored(stored["figure"], "figure") if "figure" in stored else None,
        )
