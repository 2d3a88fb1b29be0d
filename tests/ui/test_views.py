"""Each view, driven by clicks and keys, with its numbers read off the screen."""

from PySide6.QtWidgets import QLineEdit


def test_splits(player):
    assert player.rows()["2-3"] == ["3,527,160", "33.91%", "COMBIN(5,2) × COMBIN(21,11)"]
    assert player.rows()["All"][0] == "10,400,600"
    player.type("Missing cards", "2")
    player.choose("Decimal")
    assert [row[1] for row in player.rows().values()] == [".2400", ".5200", ".2400", "1"]
    player.type("New fact", "West has 5 hearts, East 3")
    assert [row[0] for row in player.rows().values()] == [
        "448,448",
        "1,281,280",
        "720,720",
        "2,450,448",
    ]
    assert "Read as West has 5 hearts;\nEast has 3 hearts" in player.text
    assert (player.value("West’s vacant places"), player.value("East’s vacant places")) == (
        "8",
        "10",
    )
    assert [series.name for series in player.chart().chart.series] == ["After", "Before"]


def test_splits_folded_and_in_one_table(player):
    player.click("Count 3-2 and 2-3 together")
    assert player.rows()["3-2"][:2] == ["7,054,320", "67.83%"]
    player.click("Show 2 to 8 missing in one table")
    assert list(player.rows()) == [f"{missing} cards" for missing in range(2, 9)]
    assert player.rows()["6 cards"][:2] == ["3-3: 35.53%", "4-2: 48.45%"]
    player.click_cell(4, 0)
    assert player.value("Missing cards") == "6"


def test_side_suits_by_clicking(player):
    player.pick("Add a fact", "How a side suit breaks")
    player.click("Cards with West: one more", "Add")
    assert player.headline.startswith("With hearts 5-3 (five with West),")
    player.find(QLineEdit, "West’s vacant places").setFocus()
    player.press("Down", "7")
    assert player.value("West’s vacant places") == "8"
    assert player.facts == ["West has 5 hearts", "East has 3 hearts"]
    player.click("Remove: East has 3 hearts")
    assert player.headline.startswith("Five missing cards")
    player.click("West’s vacant places: one fewer")
    assert player.headline.startswith("With vacant places 12-13 (West first),")
    assert player.facts == ["West has 5 hearts"]


def test_finesse_or_drop(player):
    def totals():
        return player.rows()["All"][1:3]

    player.click("View: Finesse or drop")
    assert player.headline == (
        "With a nine-card fit missing the queen, the drop (57.91%) beats the finesse (56.22%)."
    )
    assert "enough entries and intermediates" in player.text
    player.choose("Fraction")
    assert totals() == ["1293/2300", "333/575"]
    player.type("Cards in your fit", "8")
    assert totals() == ["243/460", "799/2300"]
    player.type("Cards in your fit", "10")
    assert totals() == ["89/100", "89/100"]
    player.type("Cards in your fit", "7")
    player.click("Missing honour: J")
    assert totals() == ["83/140", "1961/3220"]
    player.type("Cards in your fit", "11")
    player.click("Missing honour: K")
    assert totals() == ["1/2", "13/25"]
    player.type("New fact", "spades 3-5")
    assert totals() == ["5/9", "80/153"]
    player.type("Cards in your fit", "9")
    player.click("Missing honour: Q")
    assert totals() == ["97/153", "185/306"]
    player.click("Finesse through: East")
    assert "beats the finesse" in player.headline


def test_shapes(player):
    player.click("Game: Calypso")
    assert player.rows()["4-4-3-2"] == ["17.25%", "17.25%", "21.55%", "1st", "5.8", "172,526"]
    assert len(player.rows()) == 21
    assert "21 of 39 shapes" in player.text
    player.type("Hide shapes under", "0")
    player.type("Hands in a lifetime", "2,000,000")
    assert player.rows()["13-0-0-0"][-1] == "0.034 (practically impossible)"
    player.choose("Euchre")
    assert player.headline == "2-2-1-0 is the commonest shape: 38.11% from one deck."


def test_longest_suit(player):
    player.click("Game: Calypso", "View: Longest suit")
    assert player.rows()["6 or more"][:3] == ["29.24%", "", "20.58%"]
    player.type("At least", "4")
    player.click("At most: one more", "At most: one more")
    assert player.headline == (
        "A longest suit of four or five cards: 70.76% from four decks, against 79.42% from one."
    )


def test_counting_hands(player):
    player.click("Game: Calypso", "View: Counting hands")
    assert "149,389,005,978,091,284,720" in player.text
    assert "13,021,583,189,580 distinct hands from four decks, 20.5 times" in player.headline
    assert player.rows()["No duplicates"][:3] == ["28.53%", "635,013,559,600", "67,108,864"]
    weights = [int(row[3].replace(",", "")) for row in player.rows().values()]
    assert sum(weights) == 149_389_005_978_091_284_720


def test_the_largest_table_can_be_read_to_its_end(player):
    player.click("Game: Calypso", "View: Counting hands")
    player.type("Decks", "16")
    player.type("Cards in a hand", "52")
    assert player.grid().model().rowCount() == 203_067
    player.grid().setFocus()
    player.press("Ctrl+End")
    assert player.row(player.grid().currentIndex().row())[0] == "1 set of 4, 3 sets of 16"


def test_hand_totals(player):
    player.click("Game: Blackjack")
    assert player.rows()["21"] == ["48,276", "0.036%", "39.58%"]
    assert "Of the 133,784,560 hands, 121,960 are not bust." in player.text
    assert next(iter(player.rows())) == "12"
    player.click_cell(0, 0)
    assert player.rows(1)["A-A-A-A-2-2-4"][:2] == ["12", "24"]
    assert sum(int(row[1]) for row in player.rows(1).values()) == 112
    player.type("Cards", "2")
    player.type("Tens", "0")
    assert player.headline == "Two cards from one deck with no tens never make a best total of 21."
    player.click("Refill the shoe")
    assert player.rows()["21"][0] == "64"


def test_played_out(player):
    player.click("Game: Blackjack", "View: Played out", "Working")
    assert "the chance of a seven-card 21 is 0.0013% (1 in 79,121)." in player.headline
    assert "exactly 22193/1755922350" in player.text
    player.type("Stands on", "21")
    assert "exactly 141377/501692100" in player.text
    player.click_cell(0, 1)
    player.click_cell(2, 2)  # a bust is not a total to ask about
    player.choose("1 in N")
    assert player.headline.endswith("the chance of a blackjack is 1 in 20.7.")


def test_a_shoe_that_can_run_out_gets_a_sentence(player):
    player.click("Game: Blackjack", "View: Played out")
    for rank in ("Threes", "Fours", "Fives", "Sixes", "Sevens", "Eights", "Nines", "Tens"):
        player.type(rank, "0")
    player.type("Stands on", "21")
    assert player.problem == "The shoe can run out before the hand reaches 21."
    assert player.answer.dimmed
