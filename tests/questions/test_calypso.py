from dataclasses import replace
from fractions import Fraction

import pytest

from cardodds_gui.odds import InputError
from cardodds_gui.questions import (
    AtTheTable,
    CountingHands,
    LongestSuit,
    MakingACalypso,
    MySuits,
    Shapes,
)
from cardodds_gui.report import Chance, Facts, TileGrid, question_of
from tests import reference
from tests.questions.reading import PLAIN, facts, final, headline, tables

STORED = reference.stored("calypso-table.json")
ANY = {"mine_length": None, "partner_length": None}
COUNTED = {"deal": 3, "spades_gone": 32, "diamonds_gone": 24, "hearts_gone": 26, "clubs_gone": 22}


def first_chance(question):
    return next(span for span in final(question).headline if isinstance(span, Chance))


def cell(question, table, row, column):
    found = tables(final(question))[table]
    (line,) = [each for each in found.rows if each.cells[0].text == (row,)]
    return line.cells[[each.title for each in found.columns].index(column)].number


def fact(question, title):
    return facts(final(question))[title]


TABLE, OR_MORE = AtTheTable(), AtTheTable(or_more=True)
LACKING = MakingACalypso(deal=3, lacking="A:1 9:2 4:3")
SHOWN = {
    "1_own_trumps": [
        lambda: fact(MySuits(), "No trumps at all"),
        lambda: cell(MySuits(), 0, "6", "Or more"),
    ],
    "2_seat_shape": [
        lambda: first_chance(MySuits()),
        lambda: Chance.of(
            first_chance(MySuits(**{**ANY, "mine_length": "1+"})).value
            - first_chance(
                MySuits(mine_length="1+", partner_length=None, left_length="1+", right_length="1+")
            ).value
        ),
        lambda: fact(MySuits(), "Trumps outright longest"),
    ],
    "3_lead_trumped": [
        *(lambda n=n: cell(TABLE, 0, n, "Either") for n in ("1st", "2nd", "3rd", "4th")),
        lambda: cell(TABLE, 0, "1st", "On your left"),
    ],
    "4_others_length": [
        lambda: cell(OR_MORE, 1, "6+", "Opponent’s trumps"),
        lambda: cell(OR_MORE, 1, "3+", "♠ My suit"),
        lambda: cell(OR_MORE, 1, "4+", "♥ Partner’s"),
    ],
    "5_duplicate_ace": [
        lambda: fact(TABLE, "The opponents"),
        lambda: fact(TABLE, "Any one player"),
        lambda: Chance.of(1 - fact(AtTheTable(chosen_card="HA"), "The opponents").value),
    ],
    "7_calypso_available": [
        lambda deal=deal, column=column: cell(MakingACalypso(), 0, deal, column)
        for column, deals in (("One calypso", "123"), ("Two", "23"), ("Three", "3"))
        for deal in deals
    ],
    "9_later_deal": [
        lambda: fact(MySuits(**COUNTED), "No trumps at all"),
        lambda: cell(MySuits(**COUNTED), 0, "4", "Or more"),
        lambda: cell(Shapes(**COUNTED), 0, "4-4-3-2", "Deal 3"),
    ],
    "10_needed_cards": [
        lambda: first_chance(LACKING),
        lambda: fact(LACKING, "Dealt to you and partner"),
        lambda: fact(LACKING, "Dealt to you alone"),
    ],
}


@pytest.mark.parametrize("question", STORED)
def test_the_views_show_the_reference_values(question):
    """The values left over are for questions that no view asks."""
    expected = [Fraction(value) for value in STORED[question]["values"].values()]
    assert [figure().value for figure in SHOWN[question]] == expected[: len(SHOWN[question])]


def test_each_square_of_the_heat_map_asks_about_its_own_chance():
    report = final(MySuits(**COUNTED, map_across="left"))
    (heat_map,) = [block for block in report.blocks if isinstance(block, TileGrid)]
    possible = [square for row in heat_map.table.rows for square in row.cells[1:] if square.number]
    assert len(possible) > 40
    for square in possible[::4]:
        assert first_chance(question_of(square.asks)).value == square.number.value


def test_the_seats_move_the_suits():
    turned = AtTheTable(my_suit="clubs", left_suit="♥", hand="J4.A83.KT5.AK972")
    assert headline(turned) == headline(TABLE)


def test_lacking_ranks_by_name():
    assert MakingACalypso(lacking="ace, nine and 4") == MakingACalypso(lacking="A94")


def test_one_count_changes_a_later_deal():
    assert headline(Shapes(deal=3, spades_gone=32)).endswith(
        "16.13% in deal 3, against 17.25% in the first."
    )


@pytest.mark.parametrize("view", [Shapes, LongestSuit, MySuits, AtTheTable, MakingACalypso])
def test_with_nothing_remembered_a_later_deal_is_the_first(view):
    assert "in deal 4, as in the first" in headline(view(deal=4))
    assert "With nothing remembered" in PLAIN.text(final(view(deal=4)).assumptions)


def test_duplicates_are_likelier_among_fewer_different_cards():
    same = CountingHands(deal=4)
    assert (
        cell(same, 0, "No duplicates", "Deal 4").value
        == cell(same, 0, "No duplicates", "First deal").value
    )
    fewer = replace(same, spades_gone=52)
    assert (
        cell(fewer, 0, "No duplicates", "Deal 4").value
        < cell(same, 0, "No duplicates", "Deal 4").value
    )


def test_a_card_with_every_copy_seen_is_nowhere():
    report = final(AtTheTable(deal=2, marks="♦AAA"))
    (copies,) = [block for block in report.blocks if isinstance(block, Facts)]
    assert [each.value[0].ways for each in copies.facts] == [0, 0, 0]


@pytest.mark.parametrize(
    ("view", "inputs", "field", "sentence"),
    [
        (Shapes, {"deal": 2, "marks": "♠AAAAA"}, "marks", "five times, but only four can be left"),
        (AtTheTable, {"deal": 2, "marks": "♠AAAA"}, "hand", "ace of spades is there, but none"),
        (Shapes, {"deal": 5}, "deal", "gives four deals"),
        (Shapes, {"spades_gone": 3}, "deal", "No cards go before deal 1"),
        (Shapes, {**COUNTED, "clubs_gone": 21}, "deal", "104 cards go .* makes 103"),
        (Shapes, {"deal": 4, "spades_gone": 0, "clubs_gone": 9}, "deal", "makes at most 113"),
        (Shapes, {"deal": 2, "spades_gone": 53}, "spades_gone", "only 52 spades"),
        (Shapes, {"deal": 2, "hearts_gone": 1, "marks": "♥AK"}, "hearts_gone", "marked 2 hearts"),
        (AtTheTable, {"deal": 2, "spades_gone": 50}, "hand", "5 cards of spades, and the counts"),
        (AtTheTable, {"hand": "AK97.KT5.A83.J4"}, "hand", "12 cards of 13: add one more"),
        (AtTheTable, {"hand": "AKxxx.KT5.A83.J4"}, "hand", "Name each card"),
        (AtTheTable, {"chosen_card": "A"}, "chosen_card", "one card and its suit"),
        (MySuits, {"left_suit": "hearts"}, "left_suit", "an opponent has diamonds or clubs"),
        (MakingACalypso, {"deal": 2, "lacking": "A:5"}, "lacking", "at most four can be left"),
        (MakingACalypso, {"lacking": "A:3"}, "lacking", "every copy is left"),
        (MakingACalypso, {"deal": 2, "spades_gone": 1, "lacking": "A:2"}, "lacking", "too few"),
        (MakingACalypso, {"lacking": "A A"}, "lacking", "names a rank twice"),
    ],
)
def test_bad_input_names_its_field_and_its_cause(view, inputs, field, sentence):
    with pytest.raises(InputError, match=sentence) as caught:
        view(**inputs)
    assert caught.value.field == field
