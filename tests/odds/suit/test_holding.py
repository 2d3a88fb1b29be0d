import re

import pytest

from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.holding import read_holding

READINGS = {
    "A J 9 5 4 opposite K 10 3 2": ["AJ9xx opposite KTxx", "AJ9XX opp. K10XX", "AJ9×× vs K10××"],
    "A Q 10 9 8 opposite 5 4 3 2": ["AQ1098 / 5432", "AQT98 5432", "AQT98 - 5432", "89TQA|2345"],
    "A J 9 6 5 opposite 4 3 2": [
        "AJ9xx opposite 3 small",
        "AJ9xx opposite three small",
        "A J 9 and 2 small / xxx",
    ],
    "A J 4 3 opposite K 7 6 5": [
        "dummy AJ43; you K765",
        "You: K765\nDummy: AJ43",
        "N: AJ43 S: K765",
        "AJ43 in dummy, K765 in hand",
        "K765 in hand opposite AJ43 in dummy",
        "K765 opposite dummy’s AJ43",
        "AJ43\r\nK765\r\n",
        "♠AJ43\n\n♠K765",
        "A J 4 3\tK 7 6 5",
        "AJ43, K765",
        "A,J,4,3 / K,7,6,5",
        "North\n♦ A J 4 3\nSouth\n♦ K 7 6 5",
        "\ufeffAJ43\u00a0opposite\u00a0K765.",
        "“AJ43 opposite K765”",
        "AJ43 and K765",
        "AJ43—K765",
        "I have K765, dummy has AJ43",
    ],
    "K J 5 4 opposite A 3 2": ["K-J-x-x facing A-x-x", "K–J–x–x A–x–x", "K-J-x-x - A-x-x"],
    "A 10 4 2 opposite 9 5 3": ["♥ A 10 4 2 ♥ 9 5 3", "♥️A1042 ♥️953", "A 10 4 2\n9 5 3"],
    "K J 9 opposite a void": [
        "KJ9 opposite -",
        "KJ9 / —",
        "KJ9 opposite void",
        "KJ9 opposite a void",
        "KJ9 -",
        "KJ9\n–",
        "♣KJ9 ♣—",
        "KJ9 void",
    ],
    "a void opposite K J 9": ["- / KJ9", "void opposite KJ9", "— KJ9"],
    "A K Q J opposite 3 2": ["AKDB / xx", "ARDV / xx", "AHVB / xx", "AKQJ opposite a doubleton"],
    "A J 3 opposite K 2": ["AVx / Rx", "ABx / Hx", "ace jack small opposite king small"],
    "A Q 3 opposite K 2": ["AVx / Hx", "ADx / Kx", "AQx opposite K doubleton x"],
    "A Q 10 2 opposite 5 4 3": ["!SAQT2 !S543", "H AQT2 / H 543", "D AQT2 D 543", "CAQT2 C543"],
    "A K 5 4 3 opposite Q 2": ["AK fifth opposite Qx"],
    "A 3 2 opposite K": ["Axx opposite singleton king", "Axx opposite the stiff K"],
}


@pytest.mark.parametrize(("text", "reading"), [(t, r) for r, ts in READINGS.items() for t in ts])
def test_holdings_as_people_write_them(text, reading):
    for cased in (text, text.lower(), text.upper()):
        assert str(read_holding(cased)) == reading


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("AQx opposite Qxx", "The queen is in both hands."),
        ("AQQ opposite xxx", "North has the queen twice."),
        ("AKQJxxx opposite xxxxxxx", "That is 14 cards, and a suit has only 13."),
        ("AZ2 opposite K3", "“Z” is not a card."),
        ("A12 opposite K3", "“1” is not a card."),
        ("AVx opposite xxx", "V could be the French jack or the Dutch queen"),
        ("AQB opposite xxx", "The letters B, Q are not the honours of one language."),
        ("AD2 / D54", "The queen is in both hands."),
        ("♠AQ32 ♥654", "different suits"),
        ("AQx opposite xxx for 2 tricks", "“for” is not a card."),
        ("AQ32", "Give both hands"),
        ("AQ32 opposite", "Give both hands"),
        ("", "Give both hands"),
        ("A Q 3 2 K 5 4", "Give just two hands"),
        ("A / K / Q", "Give just two hands"),
        ("- / -", "Both hands are void"),
        ("AQ / xx" + " " * 200, "the limit is 200 characters"),
    ],
)
def test_each_mistake_gets_its_own_sentence(text, sentence):
    with pytest.raises(ValueError, match=re.escape(sentence)):
        read_holding(text)


def test_an_x_is_never_a_card_known_to_be_with_a_defender():
    assert str(read_combination("AQ / xx", east_holds="2").holding) == "A Q opposite 4 3"


def test_a_known_card_is_read_in_the_holdings_language():
    assert read_combination("AH / xx", west_holds="v").west_holds == (10,)
    assert read_combination("AR / xx", west_holds="v").west_holds == (9,)
