"""Which pages the guide has. Its contents page is the only list of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QTextBlock, QTextDocument, QTextFragment

from cardodds_gui import resources
from cardodds_gui.questions.question import Question

CONTENTS = resources.docs_folder().resolve() / "guide" / "README.md"


@dataclass(frozen=True)
class Page:
    group: str
    title: str
    path: Path


def page_of(view: type[Question]) -> Path:
    return CONTENTS.with_name(f"{view.view.partition('/')[2]}.md")


def anchor(heading: str) -> str:
    """The name that GitHub gives it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def read(path: Path) -> QTextDocument:
    document = QTextDocument()
    document.setMarkdown(path.read_text(encoding="utf-8"))
    return document


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    """Its headings, paragraphs, list items and table cells."""
    return map(document.findBlockByNumber, range(document.blockCount()))


def fragments(block: QTextBlock) -> list[QTextFragment]:
    """Its runs of text that have one format."""
    return [place.fragment() for place in block]  # type: ignore[attr-defined]  # the stub is wrong


def pages() -> list[Page]:
    """The contents page, and then each page that it links to, under the heading of its link."""
    found, group = {CONTENTS: Page("Guide", "Contents", CONTENTS)}, ""
    document = read(CONTENTS)
    for block in blocks(document):
        if block.blockFormat().headingLevel():
            group = block.text()
        for fragment in fragments(block):
            if target := fragment.charFormat().anchorHref():
                path = (CONTENTS.parent / target).resolve()
                found.setdefault(path, Page(group, fragment.text(), path))
    return list(found.values())
