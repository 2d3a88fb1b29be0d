"""Finesse or drop and Suit combination, on what looks like the same suit."""

from fractions import Fraction

import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.questions import FinesseOrDrop, SuitCombination
from cardodds_gui.report import Chance, Link, Paragraph
from tests.questions.reading import PLAIN, facts, final, headline


def remark(question):
    texts = (block.text for block in final(question).blocks if isinstance(block, Paragraph))
    return next((text for text in texts if "intermediates" in PLAIN.text(text)), None)


def figures(text):
    return sorted(span.value for span in text if isinstance(span, Chance))


def link(text):
    return next(span.asks for span in text if isinstance(span, Link))


def test_nine_cards_missing_the_queen():
    # A 2-2 break or the singleton queen; the intermediates also pick up 4-0 onside.
    plain = Fraction(234, 575) + Fraction(143, 1150)
    said = remark(FinesseOrDrop())
    assert figures(said) == [plain, plain + Fraction(11, 230)]
    assert PLAIN.printed(said) == (
        "The 57.91% needs intermediates: A K J x x opposite x x x x has only 53.13%."
    )
    assert headline(link(said)).endswith("53.13%.")
    back = remark(link(said))
    assert PLAIN.printed(back) == "Better intermediates would raise 53.13% to 57.91%."
    assert "to 57.91%, the figure in Finesse or drop." in PLAIN.text(back)


@pytest.mark.parametrize("known", [{}, {"vacant": (8, 11)}, {"other_suits": "hearts 5-3"}])
@pytest.mark.parametrize("through", "WE")
@pytest.mark.parametrize(("honour", "fit"), [("K", 7), ("K", 9), ("Q", 8), ("Q", 9)])
def test_each_view_links_to_the_other_and_quotes_its_figure(honour, fit, through, known):
    question = FinesseOrDrop(honour=honour, fit=fit, through=through, **known)
    said = remark(question)
    suit = link(said)
    answer = bridge.solve(suit.holding, vacant=question.defenders.vacant)
    finesse, drop, *_ = facts(final(question)).values()
    assert figures(said) == [answer.chances[max(answer.chances)], max(finesse.value, drop.value)]
    assert suit.defenders == question.defenders
    assert figures(remark(suit)) == figures(said)
    assert link(remark(suit)) == question


@pytest.mark.parametrize(("honour", "fit"), [("K", 11), ("Q", 10), ("Q", 5), ("J", 4), ("J", 7)])
def test_nothing_is_said_where_small_cards_do_as_well(honour, fit):
    assert remark(FinesseOrDrop(honour=honour, fit=fit)) is None


@pytest.mark.parametrize(
    ("holding", "through"), [("AKxxx/Jxxx", "W"), ("Kxxx/AJxxx", "E"), ("QJxxx/Axxxx", "E")]
)
def test_the_finesse_goes_the_way_that_the_cards_lie(holding, through):
    assert link(remark(SuitCombination(holding=holding))).through == through


@pytest.mark.parametrize(
    "inputs",
    [
        {"holding": "AKJT9/xxxx"},  # the views agree
        {"holding": "AKxxx/xxxx"},  # two honours are missing
        {"holding": "KQJxx/xxxx"},  # the ace is
        {"holding": "AKJ/xxxxxx"},  # no intermediates would let the finesse be repeated
        {"holding": "AJ432/K765", "vacant": (7, 13)},  # they would give a finesse the other way
        {"north_entries": 0},
        {"south_entries": 1},
        {"east_holds": "10"},
        {"west_length": "1-3"},
        {"holding": "♠AKJxx/♠xxxx", "other_suits": "spades 3-1"},
        {"target": 4},
        {"scoring": "matchpoints"},
    ],
    ids=str,
)
def test_the_intermediates_are_not_blamed_for_anything_else(inputs):
    assert remark(SuitCombination(**{"holding": "AKJxx/xxxx"} | inputs)) is None
