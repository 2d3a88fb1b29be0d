"""What each kind of block really shows, on screen and in a figure."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from cardodds_gui.drawing.look import LIGHT, Look
from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, WEST, Seat, Suit, read_hand
from cardodds_gui.questions import Splits
from cardodds_gui.report import (
    Average,
    Block,
    CardTable,
    Chance,
    Chart,
    Column,
    Count,
    DealDiagram,
    Diagram,
    Exercise,
    FaceUp,
    Fact,
    Facts,
    Gain,
    Link,
    Paragraph,
    Rounded,
    Row,
    Series,
    Table,
    Tile,
    TileGrid,
    Worksheet,
    cells,
)
from tests.drawing.seeing import exported, in_a_figure, on_screen
from tests.questions.reading import PLAIN

BLUE, ORANGE = LIGHT.series[:2]
LOOK = Look(LIGHT, PLAIN)
DEAL = {
    NORTH: read_hand("AJ654.AQ.32.J832", ""),
    EAST: read_hand("Q9.KJT765.QJT84.-", ""),
    SOUTH: read_hand("K32.8.A95.AKQT95", ""),
    WEST: read_hand("T87.9432.K76.764", ""),
}


def chart_of(numbers, form="bars"):
    rows = [Row(cells(f"Night{night}", number)) for night, number in enumerate(numbers, 1)]
    table = Table("Bankroll", (Column("Night", "label"), Column("Pounds")), rows)
    return Chart("Bankroll", table, (Series("Pounds", 1),), form=form)


def tile_grid(*tiles):
    columns = Column("Hand", "label"), *(Column(str(n + 2)) for n in range(len(tiles)))
    return TileGrid(Table("Strategy", columns, [Row(cells("16", *tiles))]), (("Hard", 1),))


PARAGRAPH = Paragraph(("Afterwards the chance is ", Chance(1, 8), "."))
FACTS = Facts(
    (Fact(("Finesse",), (Chance(1, 2),), ("onside",), series=1), Fact(("Drop",), text=("Cash.",))),
    "Plans",
)
TABLE = Table(
    "Splits",
    (Column("Split", "label"), Column("Ways"), Column("Chance")),
    [Row(cells("1-1", Count(1300), Chance(13, 25))), Row(cells("2-0", Count(12), Chance(12, 25)))],
    total=Row(cells("All", Count(1312), Chance(1, 1))),
    note=("Noted.",),
)
CARD_TABLE = CardTable(
    north=("A", "Q"),
    south=("4", "3"),
    trick={SOUTH: "2", WEST: "7"},
    to_play=NORTH,
    choices=(),
    controls=(Link("Undo", Splits()),),
    values={"A": (Chance(1, 4),)},
)
ONE_SUIT = Diagram.of_suit({NORTH: "A Q", SOUTH: "4 3"}, Suit.HEARTS)
BOARD = DealDiagram(
    "<b>Board</b>",
    Diagram.of_hands({seat: DEAL[seat] for seat in (NORTH, SOUTH)}),
    (("", "", "2♥", "3NT"), ("Dbl", "Pass")),
    ("Turned.",),
)
WORKSHEET = Worksheet(
    TABLE,
    (
        ("Problems", (Exercise(("First",), ONE_SUIT, ("Plan?",)),)),
        ("Answers", (Exercise(("Solved",), ONE_SUIT, ("Finesse.",)),)),
    ),
)
FACE_UP = FaceUp((("Dealer", ("A",)), ("You", ("10", "6"))))
SAMPLES = {
    Paragraph: (PARAGRAPH, "12.50%"),
    Facts: (FACTS, "Finesse: 50.00% (onside)."),
    Table: (TABLE, "A table of 2 rows: Splits."),
    Chart: (chart_of([Count(1250)]), "Night1: 1,250"),
    TileGrid: (tile_grid(Tile(("H",), series=0)), "Strategy"),
    CardTable: (CARD_TABLE, "West plays the 7. The figure for each card: the A 25.00%."),
    Diagram: (ONE_SUIT, "North has A Q in hearts"),
    FaceUp: (FACE_UP, "Dealer: A. You: 10-6."),
    DealDiagram: (BOARD, "Auction: East 2♥, South 3NT, West Dbl, North Pass. Turned."),
    Worksheet: (WORKSHEET, "Answers: Solved. North has"),
}


@pytest.mark.parametrize("kind", get_args(Block))
@pytest.mark.parametrize("ending", ["png", "svg", "pdf", "txt"])
def test_each_kind_of_block_exports_alone_and_is_described(kind, ending, tmp_path):
    block, said = SAMPLES[kind]
    assert said in drawing_of(block, LOOK).description
    written = exported(tmp_path / f"a.{ending}", block).read_bytes()
    assert ending != "svg" or said.encode() in written
    assert ending == "txt" or len(written) > len(exported(tmp_path / f"b.{ending}").read_bytes())


def test_a_paragraph(see):
    assert "Afterwards the chance is 12.50%." in see(PARAGRAPH).lines


def test_facts(see):
    picture = see(FACTS)
    assert (
        picture.top("Plans")
        < picture.top("Finesse")
        < picture.top("50.00%")
        < picture.top("onside")
    )
    assert picture.left("50.00%") < picture.left("Drop") == pytest.approx(picture.left("Cash."))
    assert len(picture.patches(ORANGE)) == 1


def test_a_table(see):
    assert see(TABLE).lines[1:] == [
        "Splits",
        "Split Ways Chance",
        "1-1 1,300 52.00%",
        "2-0 12 48.00%",
        "All 1,312 100%",
        "Noted.",
    ]


@pytest.mark.parametrize(
    "number",
    [
        lambda n: Chance(n, 4000),
        Count,
        lambda n: Count(n * 10**30),
        lambda n: Average(Fraction(n)),
        lambda n: Average(Fraction(-n, 10**6)),
        lambda n: Gain(n / 10**4),
        lambda n: Gain(-n, of_bet=False),
        lambda n: Rounded(n, 0),
    ],
)
def test_bars_of_any_kind_of_number_are_to_scale(see, number):
    picture = see(chart_of(map(number, (1250, 2000, 500))))
    bars = picture.patches(ORANGE if float(number(1)) < 0 else BLUE)
    heights = np.array([len(rows) for rows, _ in bars])
    assert heights.max() > 120
    assert heights / heights.max() == pytest.approx([0.625, 1, 0.25], abs=0.015)


@pytest.mark.parametrize(
    ("form", "amounts"), [("lines", (1250, 2000, 1500)), ("log_lines", (10, 10_000, 100))]
)
def test_a_line_of_plain_numbers_goes_through_them(see, form, amounts):
    line = see(chart_of(map(Count, amounts), form)).painted(BLUE)
    columns = np.flatnonzero(line.any(axis=0))
    first, second, third = (
        np.flatnonzero(line[:, x]).mean()
        for x in (columns[3], int(np.median(columns)), columns[-4])
    )
    assert first - second > 100
    assert (first - third) / (first - second) == pytest.approx(1 / 3, abs=0.02)


def test_a_chart_is_labelled_in_its_own_units(see):
    def margin(amounts):
        """The pixels of the labels, to the left of the line."""
        picture = see(chart_of(map(Count, amounts), "lines"))
        return picture.pixels[:, :55]

    assert (margin((1000, 2000)) != margin((7000, 8000))).any()


def test_a_charts_words_on_screen(tmp_path):
    words = on_screen(tmp_path, chart_of(map(Count, (1250, 2000)))).words
    assert {"Bankroll", "Night1", "Night2", "0", "500", "1,250", "2,000"} <= set(words)


def test_horizontal_bars_go_right_for_a_gain_and_left_for_a_loss(see):
    picture = see(chart_of(map(Gain, (0.04, -0.02, 0.01)), "horizontal_bars"))
    (first_rows, first), (third_rows, third) = picture.patches(BLUE, across=False)
    ((loss_rows, loss),) = picture.patches(ORANGE, across=False)
    assert first_rows.start < loss_rows.start < third_rows.start
    assert [len(loss) / len(first), len(third) / len(first)] == pytest.approx([0.5, 0.25], abs=0.01)
    assert [loss.stop, third.start] == pytest.approx([first.start] * 2, abs=3)


def test_tiles_have_their_colours_and_their_letters(see):
    def tile(letter, series):
        return Tile((letter,), series=series, strength=1)

    picture = see(tile_grid(tile("H", 0), tile("S", 1), tile("D", 0), tile("", 1), tile("H", 0)))
    hit, double, hit_again = picture.patches(BLUE)
    stand, blank = picture.patches(ORANGE)
    assert hit[1].stop <= stand[1].start < double[1].start < blank[1].start < hit_again[1].start

    def ink(patch):
        rows, columns = (range(side.start + 1, side.stop - 1) for side in patch)
        face = picture.pixels[np.ix_(rows, columns)]
        return (face != face[0, 0]).any(axis=2).sum()

    assert ink(blank) == 0 < ink(stand)
    assert ink(hit) == ink(hit_again) != ink(double)
    assert {"Strategy", "Hard", "16", "2", "6"} <= set(picture.words)


def test_a_card_table(see):
    picture = see(CARD_TABLE)
    downwards = [
        picture.top(word) for word in ("(dummy)", "25.00%", "A", "?", "7", "2", "4", "(you)")
    ]
    assert downwards == sorted(downwards)
    across = [picture.left(word) for word in ("West", "7", "A", "Q", "East")]
    assert across == sorted(across)
    assert len(picture.patches(LIGHT.accent)) == 1


def closed_up(picture):
    """The lines after the headline, without spaces: poppler runs single cards together."""
    return [line.replace(" ", "") for line in picture.lines[1:]]


def test_a_diagram_of_one_suit(see):
    picture = see(ONE_SUIT)
    assert closed_up(picture) == ["North", "♥AQ", "South", "♥43"]
    assert picture.painted(LIGHT.red).any()


def test_cards_face_up_are_only_in_the_figure(tmp_path):
    assert closed_up(in_a_figure(tmp_path, FACE_UP)) == ["DealerYou", "A106"]
    assert "Dealer" not in on_screen(tmp_path, FACE_UP).words


def test_a_diagram_of_four_hands(see):
    assert closed_up(see(Diagram.of_hands(DEAL))) == [
        "North", "♠AJ654", "♥AQ", "♦32", "♣J832",
        "WestEast", "♠1087♠Q9", "♥9432♥KJ10765", "♦K76♦QJ1084", "♣764♣—",
        "South", "♠K32", "♥8", "♦A95", "♣AKQ1095",
    ]  # fmt: skip


@pytest.mark.parametrize("seats", [each for n in (1, 2, 3) for each in combinations(Seat, n)])
def test_a_diagram_of_any_seats(see, seats):
    picture = see(Diagram.of_hands({seat: DEAL[seat] for seat in seats}))
    assert picture.words.count("♠") == len(seats)
    across, down = (
        [find(seat.word) for seat in order if seat in seats]
        for find, order in (
            (picture.left, (WEST, NORTH, EAST)),
            (picture.top, (NORTH, EAST, SOUTH)),
        )
    )
    assert (across, down) == (sorted(set(across)), sorted(set(down)))


def test_a_diagram_as_text():
    diagram = Diagram.of_suit({NORTH: "A Q", WEST: "K x x", EAST: "—"})
    assert drawing_of(diagram, LOOK).plain_text.splitlines() == [
        "          North",
        "          ♠ A Q",
        "West              East",
        "♠ K x x           ♠ —",
    ]


def test_a_diagram_that_repeats_the_inputs_is_only_in_the_figure(tmp_path):
    diagram = replace(ONE_SUIT, repeats_inputs=True)
    assert "North" in in_a_figure(tmp_path, diagram).words
    assert "North" not in on_screen(tmp_path, diagram).words


def test_a_deal_diagram_has_each_call_under_its_seat(see):
    picture = see(BOARD)
    lines = closed_up(picture)
    assert lines[:3] == ["<b>Board</b>", "NorthWestNorthEastSouth", "♠AJ6542♥3NT"]
    assert picture.top("3NT") < picture.top("Dbl") < picture.top("Turned.")
    assert picture.left("Dbl") == pytest.approx(picture.left("West"), abs=1)
    assert picture.left("Pass") < picture.left("East") < picture.left("3NT")


def test_a_deal_diagram_as_text():
    assert drawing_of(BOARD, LOOK).plain_text.splitlines()[-5:] == [
        "West   North  East   South",
        "              2♥     3NT",
        "Dbl    Pass",
        "",
        "Turned.",
    ]


def test_a_hint_is_only_on_the_screen(tmp_path):
    table = replace(TABLE, hint=("Click.",))
    assert "Click." in on_screen(tmp_path, table).words
    assert "Click." not in in_a_figure(tmp_path, table).words


def test_a_worksheet(see):
    lines = closed_up(see(WORKSHEET))
    problems, answers = (" ".join(part) for part in np.split(lines, [lines.index("Answers")]))
    assert all(words in problems for words in ("Problems", "First", "Plan?", "♥AQ"))
    assert all(words in answers for words in ("Solved", "Finesse.", "♥43"))


@pytest.mark.parametrize("step", [1, -1])
def test_blocks_come_in_their_order(see, step):
    picture = see(*(TABLE, PARAGRAPH, FACTS)[::step])
    tops = [picture.top(word) for word in ("Noted.", "Afterwards", "Plans")[::step]]
    assert tops == sorted(tops)


def test_a_paragraph_follows_a_table_that_runs_over_pages(tmp_path):
    rows = [Row(cells(f"Row{number}", Count(number), "")) for number in range(200)]
    lines = in_a_figure(tmp_path, FACTS, replace(TABLE, rows=rows), PARAGRAPH).lines
    assert [line.split()[0] for line in lines if "Row" in line] == [f"Row{n}" for n in range(200)]
    assert lines.count("Split Ways Chance") > 1
    assert lines[-3:] == ["All 1,312 100%", "Noted.", "Afterwards the chance is 12.50%."]


def test_a_charts_numbers_serve_the_table_formats(tmp_path):
    chart = chart_of([Count(1250), Average(Fraction(-5, 2))], "lines")
    assert exported(tmp_path / "a.csv", chart).read_text().split() == [
        "Night,Pounds", "Night1,1250", "Night2,-2.5",
    ]  # fmt: skip


def test_a_table_format_needs_a_table(tmp_path):
    with pytest.raises(ValueError, match="This answer has no table"):
        exported(tmp_path / "a.csv", PARAGRAPH)


def test_a_dot_on_the_edge_of_the_plot_is_drawn(see):
    line = see(chart_of(map(Count, (1000, 2000)), "lines")).painted(BLUE)
    columns = np.flatnonzero(line.any(axis=0))
    assert min(line[:, x].sum() for x in (columns[3], columns[-4])) >= 5
