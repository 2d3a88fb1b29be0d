"""Each cell carries the key that its column is sorted by."""

import pytest

from cardodds_gui.questions import (
    CountingHands,
    Dealer,
    HandTotals,
    HouseEdge,
    Shapes,
    Splits,
    Strategy,
    SuitCombination,
)
from cardodds_gui.storage.examples import examples
from tests.questions.reading import PLAIN, final, tables


def rising(question, title, table=0):
    found = tables(final(question))[table]
    column = [each.title for each in found.columns].index(title)
    in_order = sorted((row.cells[column] for row in found.rows), key=lambda cell: cell.sort_key)
    return list(dict.fromkeys(PLAIN.text(cell.text) for cell in in_order))


@pytest.mark.parametrize("seat", ["West", "East"])
def test_holdings_sort_by_their_cards(seat):
    holdings = rising(SuitCombination(holding="KJ9 opposite xxx"), seat)
    assert [each for each in holdings if " " not in each] == ["—", "x", "10", "Q", "A"]
    assert holdings[-3:] == ["A Q 10 x x", "A Q 10 x x x", "A Q 10 x x x x"]


def test_the_cards_of_a_trick_sort_by_rank():
    played = SuitCombination(trying=True, tried="2 K A 6 3 7 Q J 4 10")
    assert rising(played, "North", table=1) == ["10", "Q", "A"]


def test_blackjack_cards_sort_as_a_chart_has_them():
    order = [*map(str, range(2, 11)), "A"]
    assert rising(Dealer(), "Upcard") == rising(HouseEdge(), "Card", table=2) == order
    hands = rising(Strategy(), "Hand")
    assert hands[-1].startswith("A-")
    assert rising(HandTotals(), "Total")[-2:] == ["21", "Bust"]
    assert rising(HandTotals(), "Cards", table=1)[0].startswith("A-A-A-A-2")


def test_signs_and_arrows_do_not_upset_the_order():
    assert rising(HouseEdge(), "Hi-Lo counts it", table=2) == ["−1", "0", "+1"]
    places = [int(each.strip("↑↓ ")[:-2]) for each in rising(Shapes(), "Ranking with 1 deck")]
    assert places == sorted(places)


def test_numbers_in_names_sort_by_their_size():
    assert rising(Splits(missing=11), "Split")[-3:] == ["9-2", "10-1", "11-0"]
    assert rising(CountingHands(), "Identical cards")[-2:] == ["1 pair", "No duplicates"]


@pytest.mark.parametrize("name", examples())
def test_every_column_can_be_sorted(name):
    for table in tables(final(examples()[name].question)):
        for column in zip(*(row.cells for row in table.rows), strict=True):
            in_order = sorted(column, key=lambda cell: cell.sort_key)
            numbers = [float(cell.number) for cell in in_order if cell.number and not cell.order]
            assert numbers == sorted(numbers)
