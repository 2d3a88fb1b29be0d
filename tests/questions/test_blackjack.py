import random
from dataclasses import replace

import pytest

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds import InputError
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Dealer, HouseEdge, PlayedOut, Strategy, ThisHand
from cardodds_gui.questions.blackjack.game import PRESETS, Game
from cardodds_gui.report import Status, TileGrid, question_of
from cardodds_gui.storage.examples import examples
from tests.odds.test_strategy import random_game
from tests.questions.reading import PLAIN, final, headline, lines, tables

NO_FIVES = (4, 4, 4, 4, 0, 4, 4, 4, 4, 16)


def tiles(report):
    (tile_grid,) = [block for block in report.blocks if isinstance(block, TileGrid)]
    titles = [column.title for column in tile_grid.table.columns]
    return {
        (row.cells[0].text[0], title): cell
        for row in tile_grid.table.rows
        for title, cell in zip(titles[1:], row.cells[1:], strict=True)
    }


@pytest.mark.parametrize(
    "text", ["10-6", "K6", "t 6", "10, 6", "Q♠ 6♥️", "Jh6d", "106", "a king and a six", " 10 + 6 "]
)
def test_ways_to_type_a_hand(text):
    assert ThisHand(hand=text).hand == (10, 6)


@pytest.mark.parametrize(
    ("text", "hand"),
    [("Soft 18", (1, 7)), ("aces", (1, 1)), ("8s", (8, 8)), ("sixes", (6, 6)), ("BJ", (1, 10))],
)
def test_hands_by_their_names(text, hand):
    assert ThisHand(hand=text).hand == hand


@pytest.mark.parametrize(
    ("inputs", "field", "sentence"),
    [
        ({"hand": "21"}, "hand", "Give the cards, such as 10-6"),
        ({"hand": "hard 23"}, "hand", "Give the cards, such as 10-6"),
        ({"hand": "10-z"}, "hand", "“z” is not a card"),
        ({"hand": "A A A A", "upcard": "ace"}, "hand", "only four aces"),
        ({"upcard": "5 6"}, "upcard", "shows one card"),
        ({"upcard": 5, "shoe": NO_FIVES}, "upcard", "holds no fives"),
        ({"blackjack_pays": "1:2"}, "blackjack_pays", "from 1 to 3"),
    ],
)
def test_bad_input_names_its_field_and_its_cause(inputs, field, sentence):
    with pytest.raises(InputError, match=sentence) as caught:
        ThisHand(**inputs)
    assert caught.value.field == field


@pytest.mark.parametrize(
    "text", ["two eights", "two 8s", "a pair of eights", "an 8 and an 8", "8s 8h"]
)
def test_ways_to_type_a_pair(text):
    assert ThisHand(hand=text).hand == (8, 8)


def test_even_money_is_worth_taking_only_at_a_short_payout():
    assert "decline even money: that gains 4.08%" in headline(ThisHand(hand="AK", upcard="11"))
    assert "take even money" in headline(ThisHand(hand="AK", upcard="A", blackjack_pays="6:5"))


def test_the_dealer_shows_the_other_upcards_when_one_has_gone():
    report = final(Dealer(shoe=NO_FIVES, upcard=5))
    assert PLAIN.text(report.headline).startswith("The shoe holds no fives")
    assert len(tables(report)[0].rows) == 9


def test_the_working_is_arithmetic_in_any_number_style():
    working = NumberStyle("odds").text(final(ThisHand()).working[0])
    assert working == "Stand: 22.8524% won − 77.1476% lost = −54.2952%."


def test_payouts_as_people_write_them():
    assert {Game(blackjack_pays=text).blackjack_pays for text in ("6:5", "6 to 5", "1,2")} == {1.2}


def test_insurance_pays_only_when_more_than_a_third_are_tens():
    def verdict(tens):
        shoe = (4, 4, 4, 4, 4, 4, 4, 4, 3, tens)
        return final(ThisHand(shoe=shoe, hand="2-3", upcard="A")).blocks[1].facts[2].value[0]

    assert [verdict(tens) for tens in (15, 16, 17)] == ["Does not pay", "Breaks even", "Pays"]


def test_early_surrender_is_judged_before_the_peek():
    hand = ThisHand(decks=6, hand="10-4", upcard="A", surrender="early")
    assert ", surrender:" in headline(hand)
    assert "may yet have blackjack" in PLAIN.text(final(hand).assumptions)
    assert ", hit:" in headline(replace(hand, surrender="late"))


def test_thorps_experiment():
    report = final(examples()["thorp-fives"].question)
    assert lines(tables(report)[1])[-1] == ["All", "100%", "+3.6030%", "+0.1531%"]
    assert (
        PLAIN.text(report.headline)
        == "A deck with no fives wins you 3.45 more per 100 bets than a full deck."
    )
    edges = final(Strategy(shoe=NO_FIVES, split_hands=2)).blocks[0]
    assert PLAIN.text(edges.text).startswith("Player’s edge 3.545% by this chart, 3.603% by comp")


def test_the_house_edge_comes_first_and_the_rest_fills_in():
    first, *_, last = HouseEdge().answer(unwatched)
    assert (first.status, first.headline) == (Status.PARTIAL, last.headline)
    assert lines(tables(first)[2])[3][1] == "…"
    assert lines(tables(last)[2])[3][:3] == ["5", "+0.763%", "+1"]
    rules = {row[0]: row[1:] for row in lines(tables(last)[1])}
    assert rules["Blackjack pays 6 to 5"] == ["−1.39%", "house edge", "1.21%"]
    assert rules["Six decks"][1:] == ["house edge", "0.40%"]


def test_cells_are_marked_and_listed():
    report = final(Strategy(decks=6, other_game=Game(decks=6, dealer_hits_soft_17=True)))
    marked = {square: tile.marks for square, tile in tiles(report).items() if tile.marks}
    assert {square for square, marks in marked.items() if "outline" in marks} == {
        ("11", "A"), ("A-7", "2"), ("A-8", "6"),
    }  # fmt: skip
    assert marked["16", "10"] == ("dot",)
    assert lines(tables(report)[0])[0] == ["Hard 11", "A", "Hit", "Double, or else hit"]
    assert ["10-4-2", "Hard 16", "10", "Hit", "Stand"] in [
        row[:5] for row in lines(tables(report)[1])
    ]
    depleted = final(Strategy(shoe=NO_FIVES))
    corners = [tile for tile in tiles(depleted).values() if "corner" in getattr(tile, "marks", ())]
    assert len(corners) == len(tables(depleted)[0].rows) > 0
    assert tiles(depleted)["16", "5"].text == ("–",)
    # With no fives a soft 16 has three cards, and the full shoe would hit that too.
    assert tiles(depleted)["A-5", "6"].marks == ()


def test_every_cell_opens_a_hand_that_agrees_with_it():
    for tile in tiles(final(Strategy(**PRESETS["Las Vegas shoe"]))).values():
        play = PLAIN.text(tile.tip[0]).partition(": ")[2].split(",")[0]
        assert f", {play}:" in headline(question_of(tile.asks))


@pytest.mark.parametrize("seed", range(8))
def test_every_cell_and_exception_of_any_shoe_can_be_opened(seed):
    shoe, rules = random_game(seed + 200)
    dice = random.Random(seed)
    counts = [count * dice.randint(0, 4) for count in shoe.counts[:9]]
    report = final(Strategy(shoe=[*counts, dice.randint(20, 40)], **vars(rules)))
    clickable = [*tiles(report).values(), *(row for each in tables(report) for row in each.rows)]
    opened = [question_of(each.asks) for each in clickable if each.asks]
    assert opened
    assert all(headline(each).startswith("With ") for each in opened)


def test_floating_point_never_passes_for_a_fraction():
    fractions = NumberStyle("fraction")
    assert "/" not in "".join(lines(tables(final(ThisHand()))[0], fractions)[0])
    assert "/" in lines(tables(final(Dealer()))[0], fractions)[0][1]


@pytest.mark.parametrize("seed", range(12))
def test_any_small_shoe_gets_an_answer_or_a_sentence(seed):
    shoe, rules = random_game(seed + 100)
    counts = [count * random.Random(seed).randint(1, 3) for count in shoe.counts]
    game = {"shoe": counts, **vars(rules)}
    for make in (
        lambda: Strategy(**game),
        lambda: HouseEdge(**game),
        lambda: PlayedOut(**game, by_strategy=True),
    ):
        try:
            assert "nan" not in headline(make())
        except InputError as error:
            assert "run out" in str(error)
