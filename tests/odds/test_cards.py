import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds_gui.odds import InputError
from cardodds_gui.odds.cards import (
    Rank,
    Seat,
    Suit,
    cards_of,
    dotted,
    next_seat,
    partner,
    read_hand,
    with_signs,
)
from cardodds_gui.odds.english import in_figures, read_number


def test_every_game_ranks_the_cards_alike():
    spades, hearts, diamonds, clubs = read_hand("2TA.-.KK.3", "hand")
    assert spades == (Rank.ACE, Rank.TEN, Rank.TWO)
    assert (hearts, diamonds, clubs) == ((), (Rank.KING, Rank.KING), (Rank.THREE,))
    assert Rank.ACE > Rank.KING > Rank.TEN > Rank.TWO


def test_the_names():
    assert (Rank.TEN.word, Rank.TEN.letter, Rank.TEN.character) == ("ten", "10", "T")
    assert [suit.sign + suit.letter for suit in Suit] == ["♠S", "♥H", "♦D", "♣C"]
    assert (next_seat(Seat.WEST).word, partner(Seat.WEST).word) == ("North", "East")


@given(st.tuples(*[st.lists(st.sampled_from(Rank), max_size=8).map(cards_of)] * 4))
def test_a_hand_reads_back_as_it_was_written(hand):
    assert read_hand(dotted(hand), "hand") == read_hand(with_signs(hand), "hand") == hand


@pytest.mark.parametrize(
    ("text", "sentence"),
    [("AK ♠Q2", "no suit"), ("AK.Q2.3", "all four suits"), ("AZ.Q.2.3", "“Z” is not a card")],
)
def test_a_bad_hand_gets_a_sentence(text, sentence):
    with pytest.raises(InputError, match=sentence):
        read_hand(text, "hand")


def test_number_words():
    assert in_figures("six or sixteen, none, often, tens") == "6 or 16, none, often, tens"
    assert [read_number(text) for text in ("7", "Seven", "thirteen")] == [7, 7, 13]
