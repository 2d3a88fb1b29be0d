"""Answers use a player's words, say a thing once, and keep the window's words out of figures."""

import re

import pytest

from cardodds_gui.questions import (
    AtTheTable,
    CountingHands,
    HandTotals,
    HouseEdge,
    MakingACalypso,
    MySuits,
    Splits,
    ThisHand,
)
from cardodds_gui.report import Chart, Count, Facts, Gain, Paragraph, table_shown_by
from cardodds_gui.storage.examples import examples
from tests.questions.reading import PLAIN, facts, final, lines, tables

JARGON = re.compile(r"scaled|Place then|If known|^Then$|Crossing|down,|[LR]HO|^Top$|^For$")
OF_THE_WINDOW = re.compile(r"[Cc]lick|cut-off|Played out|listed below|Finesse or drop")


@pytest.mark.parametrize("name", examples())
def test_an_example_is_fit_for_a_newcomer_and_for_print(name):
    report = final(examples()[name].question)
    texts = [report.headline, report.assumptions, *report.working]
    for block in report.blocks:
        if table := table_shown_by(block):
            assert not [each.title for each in table.columns if JARGON.search(each.title)]
            texts.append(table.note)
        if isinstance(block, Paragraph):
            texts.append(block.text)
        if isinstance(block, Chart):
            columns = [series.column for series in block.series]
            assert columns == sorted(columns)
    assert not [words for words in map(PLAIN.printed, texts) if OF_THE_WINDOW.search(words)]


@pytest.mark.parametrize("view", [HouseEdge, ThisHand, HandTotals, CountingHands, MakingACalypso])
def test_key_figures_do_not_repeat_the_headline(view):
    def size(span):
        return abs(float(span))

    report = final(view())
    said = {size(span) for span in report.headline if not isinstance(span, str)}
    assert said
    assert not said & set(map(size, facts(report).values()))


def test_house_edge_opens_with_what_moves_it_most():
    (cards,) = [block for block in final(HouseEdge()).blocks if isinstance(block, Facts)]
    assert [PLAIN.text(fact.detail) for fact in cards.facts] == [
        "One five",
        "Five-card Charlie",
        "Blackjack pays 1 to 1",
    ]


def test_a_hand_is_valued_in_ev():
    report = final(ThisHand())
    shown = {title: PLAIN.span(value) for title, value in facts(report).items()}
    assert shown == {"EV of hitting": "−50.69%", "EV of standing": "−54.30%"}
    assert all(isinstance(value, Gain) for value in facts(report).values())
    assert [each.title for each in tables(report)[0].columns][1:] == ["EV", "Win", "Push", "Lose"]


def test_the_articles_counts_are_key_figures():
    assert facts(final(HandTotals())) == {
        "Hands of seven cards": Count(133_784_560),
        "Not bust": Count(121_960),
        "Making 21": Count(48_276),
    }


def test_duplicates_are_named_as_players_name_them():
    names = [line[0] for line in lines(tables(final(CountingHands()))[0])]
    assert names[:5] == ["1 pair", "No duplicates", "2 pairs", "3 pairs", "1 triple"]
    assert "2 pairs, 1 triple, 1 set of 4" in names


def test_one_of_a_thing_is_singular():
    one_shape = MySuits(mine_length="13", partner_length=None)
    for question in (Splits(missing=2, vacant=(0, 13)), one_shape):
        working = " ".join(map(PLAIN.text, final(question).working))
        assert not re.search(r"\b1 (ways|sets)", working)


def test_an_empty_hand_is_asked_for_only_on_screen():
    headline = final(AtTheTable(hand="")).headline
    assert PLAIN.printed(headline) == "No card has been seen yet."
    assert "Click or type your hand" in PLAIN.text(headline)
