"""The project's Markdown pages, and what they link to."""

from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def tokens(text):
    return MarkdownIt().enable("table").parse(text)


def links(page):
    """Each link or picture that is not on the web, as a file and a heading's anchor."""
    for token in tokens(page.read_text(encoding="utf-8")):
        for child in token.children or ():
            target = child.attrs.get("href") or child.attrs.get("src")
            if target and "://" not in target:
                name, _, anchor = target.partition("#")
                yield (page.parent / name).resolve() if name else page, anchor


def pictures():
    return {path for page in PAGES for path, _ in links(page) if path.suffix == ".png"}
