"""Each view's worked example says what the window says."""

import re

import pytest

from cardodds_gui.odds.blackjack import simulation
from cardodds_gui.questions import VIEWS
from cardodds_gui.storage.examples import examples
from cardodds_gui.ui.answer.table_view import TableView
from cardodds_gui.ui.guide.pages import page_of

# A percentage, a decimal, or a number with a thousands mark.
FIGURE = r"[−+]?\d+(?:(?:[.,]\d+)*%|(?:[.,]\d+)+)"


def answer_text(player):
    tables = sum(isinstance(view, TableView) for view in player.answer.page.views)
    cells = (
        str(cell)
        for table in range(tables)
        for line in range(player.grid(table).model().rowCount())
        for cell in player.row(line, table)
    )
    return " ".join(" ".join((player.text, *cells)).split())


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_worked_example_quotes_its_answer(player, monkeypatch, view):
    if view.view == "blackjack/risk":  # the one whose page quotes simulated figures
        monkeypatch.setattr(simulation, "ROUNDS_IN_A_BATCH", 100_000)
    page = page_of(view).read_text(encoding="utf-8")
    section = page.split("\n## Example\n")[1].split("\n## ")[0]
    (name,) = re.findall(r"examples/([\w-]+)\.cardodds\)", section)
    assert f"pictures/{name}.png)" in section
    study = examples()[name]
    assert study.draft.view is view
    player.window.studies.show(study)
    player.wait()

    answer, words = answer_text(player), " ".join(re.sub(r"`.*?`", "", section).split())
    figures = set(re.findall(FIGURE, words))
    quotations = re.findall(r"“(.*?)”", words)
    assert figures or quotations
    assert figures <= set(re.findall(FIGURE, answer))
    assert [each for each in quotations if each not in answer] == []
