"""The pages hang together: every link leads somewhere, in a checkout and in the application."""

from itertools import pairwise

import pytest

from cardodds_gui import resources
from cardodds_gui.questions import VIEWS
from cardodds_gui.ui.guide.pages import anchor, page_of, pages
from tests.guide.links import DOCS, PAGES, ROOT, links, pictures, tokens

EXAMPLES = (resources.FOLDER / "examples").resolve()


def anchors(page):
    pairs = pairwise(tokens(page.read_text(encoding="utf-8")))
    return {anchor(words.content) for token, words in pairs if token.type == "heading_open"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_resolves(page):
    for path, heading in links(page):
        assert path.is_file()
        assert not heading or heading in anchors(path), (path, heading)
        is_shipped = path.is_relative_to(DOCS) or path.parent == EXAMPLES
        assert is_shipped or not page.is_relative_to(DOCS)


def test_every_picture_is_shown():
    assert set((DOCS / "pictures").iterdir()) == pictures()


def test_the_contents_list_every_page(qapp):
    assert {page.path for page in pages()} == set(DOCS.rglob("*.md"))


def test_each_view_has_a_page_of_its_own_under_its_name(qapp):
    titles = {page.path: page.title for page in pages()}
    assert len({page_of(view) for view in VIEWS.values()}) == len(VIEWS)
    for view in VIEWS.values():
        assert titles[page_of(view)] == view.title
        assert page_of(view).read_text(encoding="utf-8").startswith(f"# {view.title}\n")
