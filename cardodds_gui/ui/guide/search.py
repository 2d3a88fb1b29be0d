"""Finds the pages that have every word, and the places in them to go to."""

import textwrap
from dataclasses import dataclass

from cardodds_gui.ui.guide.pages import Page, blocks, read
from cardodds_gui.ui.search_list import as_typed, pattern

_PLACES_IN_A_PAGE = 3
_BEFORE, _EXCERPT = 25, 90  # letters


@dataclass(frozen=True)
class Hit:
    page: Page
    block: int
    excerpt: str


def _excerpt(text: str, place: int) -> str:
    start = text.rfind(" ", 0, max(place - _BEFORE, 0)) + 1
    return "…" * bool(start) + textwrap.shorten(text[start:], _EXCERPT, placeholder="…")


class Index:
    def __init__(self, pages: list[Page]) -> None:
        self._texts: dict[Page, list[str]] = {}
        for page in pages:
            document = read(page.path)
            self._texts[page] = [block.text() for block in blocks(document)]

    def search(self, words: list[str]) -> list[Hit]:
        """Pages named for the words come first, and then those that have them in one place."""
        # The whole phrase counts as one more word, so that it beats the same words apart.
        wanted = [pattern(word) for word in (" ".join(words), *words)]
        ranked = []
        for page, texts in self._texts.items():
            typed = [as_typed(text) for text in texts]
            if not all(any(map(word.search, typed)) for word in wanted[1:]):
                continue
            found = [[at for word in wanted if (at := word.search(text))] for text in typed]
            most = max(map(len, found))
            hits = [
                Hit(page, block, _excerpt(texts[block], places[0].start()))
                for block, places in enumerate(found)
                if len(places) == most
            ]
            in_title = [bool(word.search(as_typed(page.title))) for word in wanted[1:]]
            ranked.append(((not all(in_title), -most, not any(in_title)), hits[:_PLACES_IN_A_PAGE]))
        return [hit for _, hits in sorted(ranked, key=lambda each: each[0]) for hit in hits]
