from fractions import Fraction

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from cardodds_gui.odds import InputError
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import SuitCombination
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidates
from cardodds_gui.report import CardTable, Facts, Status
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.toml_text import read_toml
from tests.odds.suit import referee
from tests.odds.suit.holdings import name, rows
from tests.questions.reading import PLAIN, final, lines, tables


def question_for(row, **inputs):
    north, south = row.get("entries", (None, None))
    try:
        return SuitCombination(
            holding=name(row),
            vacant=row["vacant"],
            north_entries=north,
            south_entries=south,
            on_lead=row.get("on_lead", "S"),
            **inputs,
        )
    except InputError:
        reject()


def card_table(report):
    return next(block for block in report.blocks if isinstance(block, CardTable))


@given(rows(fewest=6), st.sampled_from(["", "", "K", "9"]))
def test_the_folded_layouts_add_up_to_each_lines_chances(row, east_holds):
    layouts, chances = tables(final(question_for(row, east_holds=east_holds)))
    cases = sum(each.cells[2].number.value for each in layouts.rows)
    assert cases == len(referee.deals_by_west_hand(row | {"east_holds": east_holds}))
    for target_row in chances.rows:
        target = int(target_row.cells[0].text[0].split()[0])
        for place, cell in enumerate(target_row.cells[1:], 4):
            made = [each for each in layouts.rows if each.cells[place].number.value >= target]
            assert sum(each.cells[3].number.value for each in made) == cell.number.value


@given(rows(fewest=6), st.sampled_from(["", "", "Q", "8"]), st.data())
def test_any_defence_can_be_played_through_and_the_line_takes_its_tricks(row, west_holds, data):
    report = final(question_for(row, west_holds=west_holds, line=1))
    while choices := card_table(report).choices:
        assert sum(each.cells[3].number.value for each in tables(report)[0].rows) == 1
        report = final(data.draw(st.sampled_from(choices)).asks)
    layouts, *rounds = tables(report)
    won = sum(each[-1] == "Won" for table in rounds for each in lines(table))
    assert won >= max(each.cells[4].number.value for each in layouts.rows)


def test_restricted_choice_shows_in_the_shares():
    layouts = tables(final(SuitCombination(holding="AKT98/5432", line=1, played="Q 6 7")))[0]
    shares = {
        line[1]: row.cells[3].number.value
        for line, row in zip(lines(layouts), layouts.rows, strict=True)
    }
    assert shares == {"Q": Fraction(11, 17), "Q J": Fraction(6, 17)}


def test_small_cards_stay_named_where_they_matter():
    assert lines(tables(final(SuitCombination(holding="AQ/53")))[0])[0][0] == "K" + " x" * 8
    assert "10" in lines(tables(final(SuitCombination(holding="AJ9/432")))[0])[0][0]


def test_a_hard_holding_gives_its_proven_chances_before_its_lines():
    partial, _, whole = SuitCombination(holding="KJ84/T63", vacant=(12, 13)).answer(unwatched)
    assert (partial.status, whole.status) == (Status.PARTIAL, Status.FINAL)
    best = [max(cell.number.value for cell in row.cells[1:]) for row in tables(whole)[-1].rows]
    assert [row.cells[1].number.value for row in tables(partial)[0].rows] == best


def test_cards_that_are_no_longer_possible_are_dropped():
    stale = SuitCombination(line=1, played="6 6 K", east_length=0)
    assert PLAIN.text(final(stale).headline) == PLAIN.text(
        final(SuitCombination(line=1, played="6", east_length=0)).headline
    )


@pytest.mark.parametrize(
    ("typed", "ends"),
    [
        ("3", (3, 3)),
        ("2–4", (2, 4)),
        ("2 to 4", (2, 4)),
        ("3+", (3, 13)),
        ("four", (4, 4)),
        ("2 or 3", (2, 3)),
        ("at least two", (2, 13)),
        ("at most 2", (0, 2)),
        ("Void", (0, 0)),
        ("none", (0, 0)),
        (">2", (3, 13)),
        ("fewer than 3", (0, 2)),
        ("any", None),
        (" ", None),
    ],
)
def test_lengths_as_people_type_them(typed, ends):
    assert SuitCombination(west_length=typed).west_length == ends


@pytest.mark.parametrize(
    ("holding", "scoring", "pin", "card"),
    [
        ("AKQT9/xxx", "target", "2 5 9", "nine"),
        ("K98x/AQx", "matchpoints", "Q 6 8 5 2 4 9", "eight"),
        ("xxxxx/KQx", "most_tricks", "5 A K", "king"),
        ("xxxxx/T9x", "most_tricks", "6 K 10", "ten"),
        ("AQ765/T432", "most_tricks", "3 - A", "shows out on the first round, go up with the ace"),
        ("Q9xxx/Axxx", "target", "9 J 4 K Q", "queen"),
    ],
)
def test_my_line_is_told_with_the_cards_that_i_chose(holding, scoring, pin, card):
    question = SuitCombination(holding=holding, scoring=scoring, my_lines=[pin])
    mine = next(block for block in final(question).blocks if isinstance(block, Facts)).facts[-1]
    line = Candidates(question, unwatched)[-1].line
    told = [PLAIN.text(text) for text in (mine.text, *mine.points)]
    assert line.path
    assert told == [line.summary, *line.exceptions]
    assert card in " ".join(told)


@pytest.mark.parametrize(
    ("inputs", "notice"),
    [
        ('line = 5\nplayed = "6"', "The line that was being played through is no longer part"),
        ('line = 1\nplayed = "6 J J"', "stops after “6 J”, since “J” cannot be played next."),
        ('played = "6 J"', "The cards “6 J” were not played, since no line was chosen"),
        ('line = 2\nplayed = "A"', "starts again, since “A” cannot be played next."),
        ('trying = true\ntried = "2 6 5"', "stops after “2 6”, since “5” cannot be played"),
        ('my_lines = ["2 6 K"]', "Your line “2 6 K” cannot be played"),
        ('line = 3\nmy_lines = ["2 6 K"]', "no longer part of this answer"),
    ],
)
def test_stored_play_that_no_longer_fits_opens_with_a_notice(inputs, notice):
    stored = f'format = 1\nview = "bridge/suit-combination"\n[inputs]\n{inputs}'
    report = final(Study.from_stored(read_toml(stored.encode())).question)
    assert notice in " ".join(map(PLAIN.text, report.notices))
    dismissed = final(report.notices[-1][-1].asks)
    assert len(dismissed.notices) == len(report.notices) - 1


@pytest.mark.parametrize("inputs", [{"line": 1, "played": "6 J"}, {"trying": True, "tried": "2 6"}])
def test_play_that_fits_has_no_notice(inputs):
    assert not final(SuitCombination(**inputs)).notices
