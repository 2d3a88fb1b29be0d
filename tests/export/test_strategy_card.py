"""The card that players carry says what the whole chart does."""

import csv
import re
from itertools import pairwise

import pytest

from tests.export.reading import pdf_words
from tests.export.test_pictures import pixels

CARD = "--part", "strategy-card"


def rows_of(path):
    return {name: plays for name, *plays in list(csv.reader(path.read_text().splitlines()))[1:]}


def hands_in(name):
    """As the whole chart labels them."""
    first, last = name.split("–")[0], name.split("–")[-1]
    if first.endswith("s"):
        ranks = [*map(str, range(2, 11)), "Ace"]
        run = ranks[ranks.index(first[:-1]) : ranks.index(last[:-1]) + 1]
        return [
            f"{rank[0] if rank == 'Ace' else rank}-{rank[0] if rank == 'Ace' else rank}"
            for rank in run
        ]
    numbers = range(int(first.lstrip("A")), int(last.lstrip("A")) + 1)
    return [f"A-{n}" if first.startswith("A") else str(n) for n in numbers]


@pytest.mark.parametrize(
    "name", ["strategy-six-decks", "strategy-no-fives", "chart-timid", "chart-mimic"]
)
def test_it_has_every_play_of_the_chart_and_no_two_rows_alike(export, name):
    card, chart = rows_of(export(name, "csv", *CARD)), rows_of(export(name, "csv"))
    unmerged = {hand: plays for row, plays in card.items() for hand in hands_in(row)}
    assert {hand: unmerged[hand] for hand in chart} == chart
    assert unmerged.keys() - chart.keys() == {"20", "21"}
    kinds = [
        (row[0] == "A" and row != "Aces", row.endswith("s"), plays) for row, plays in card.items()
    ]
    assert all(above != below for above, below in pairwise(kinds))


def test_the_six_deck_card_is_the_familiar_one(export):
    card = rows_of(export("strategy-six-decks", "csv", *CARD))
    assert list(card)[:7] == ["5–8", "9", "10", "11", "12", "13–16", "17–21"]
    assert card["13–16"] == [*"SSSSSHHHHH"]
    assert card["A2–A3"] == ["H", "H", "H", "Dh", "Dh", *"HHHHH"]


def test_it_has_no_margins_or_exceptions_but_has_its_rules(export):
    words = pdf_words(export("strategy-six-decks", "pdf", *CARD))
    assert not re.search(r"\d\.\d|Margin|xception", words)
    assert "dealer stands on soft 17" in words
    text = export("strategy-six-decks", "txt", *CARD).read_text()
    assert re.search(r"\n13–16 +S   S   S   S   S   H   H   H   H   H\n", text)
    assert "Dh: Double, or else hit." in text


def test_it_is_plain_in_grey_and_coloured_in_html(export):
    picture = pixels(export("strategy-six-decks", "png", *CARD, "--colours", "grey"))
    assert (picture[..., 0] == 255).mean() > 0.85
    page = export("strategy-six-decks", "html", *CARD).read_text()
    fills = {play: fill for fill, play in re.findall(r"background:(#\w+)[^>]*>(\w+)<", page)}
    assert len({fills[play] for play in ("H", "S", "Dh", "P")}) == 4
    assert all(title in page for title in ("Hard totals", "Soft totals", "Pairs"))
    assert (
        "background"
        not in export("strategy-six-decks", "html", *CARD, "--colours", "grey").read_text()
    )
