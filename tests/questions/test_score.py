"""Practice's own problems, its score, and the return of those missed."""

from dataclasses import replace

import pytest

from cardodds_gui.odds import InputError
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Practice, ProblemSheet
from cardodds_gui.questions.bridge.problems import score
from cardodds_gui.questions.draft import Draft
from cardodds_gui.storage.study import Study
from tests.questions.pupil import best, follow, one_card, played, worst
from tests.questions.reading import PLAIN, final, headline, lines

TYPED = ("AQ/32 for 2", "K2/43", "AQJ/432 for 3", "KQ2/543 for 2", "AJT/432 for 2", "Q2/A3 for 1")


def results(question):
    return question.stored()["score"]


def cards(question):
    return str(question.deal(unwatched).combination.holding)


def test_only_the_first_try_counts():
    missed = played(Practice(typed=TYPED, own=1), worst)
    assert results(missed) == ["AQ/32 for 2, expert: missed 1"]
    for choose in (worst, best):
        again = played(follow(missed, "Try it again"), choose)
        assert again.score == missed.score
    said = "Score: 0 of 1 right first time, and 1 to come back. Only your first try counts."
    assert said in PLAIN.text(final(again).blocks[0].text)
    right = played(Practice(typed=TYPED, own=1), best)
    assert results(right) == ["AQ/32 for 2, expert: right"]
    assert played(follow(right, "Try it again"), worst).score == right.score


@pytest.mark.parametrize("way_out", ["Start again", "Skip"])
def test_a_slip_counts_at_once_and_is_not_given_away(way_out):
    slipped = one_card(Practice(typed=["AQJ2/543 for 3"], own=1), worst)
    assert "right first time" not in PLAIN.text(final(slipped).blocks[0].text)
    assert results(follow(slipped, way_out)) == ["AQJ2/543 for 3, expert: missed 1"]


def test_a_missed_problem_comes_back_after_three_others_until_it_is_got_right():
    question, order = Practice(typed=[*TYPED[:5], "KJ2/543", "AK2/J43", "AQ2/J43"], own=1), []
    for turn in range(10):
        order.append(cards(question))
        question = played(question, worst if turn in (0, 4) else best)
        if turn == 4:
            assert played(follow(question, "Try it again"), best).score == question.score
        question = question.following()
    assert [turn for turn, each in enumerate(order) if each == order[0]] == [0, 4, 8]
    assert len(set(order)) == 8
    assert "AQ/32 for 2, expert: missed 2, then right" in results(question)
    assert question.score.in_words("expert") == "7 of 8 right first time"
    assert (question.own, question.again) == (None, None)


def test_the_end_of_a_list_brings_back_what_is_left_and_can_be_skipped():
    first = played(Practice(typed=TYPED[:2], own=1), worst)
    back = follow(played(follow(first, "Next problem"), worst), "Next problem")
    assert [cards(back), cards(follow(back, "Skip"))] == ["A Q opposite 3 2", "K 2 opposite 4 3"]
    assert follow(follow(back, "Skip"), "Skip").own is None


def test_drawn_problems_come_back_and_the_numbers_go_on():
    question = Practice(problem=5, score=["AQ/32 for 2, expert: missed 1"] + [
        f"A{card}/32 for 1, expert: right" for card in "456"
    ])  # fmt: skip
    back = question.following()
    assert (cards(back), back.following().problem) == ("A Q opposite 3 2", 6)
    assert replace(question, defence="natural").following().again is None


def test_a_study_keeps_the_score():
    question = played(Practice(typed=["AJ10/- for 2", *TYPED], own=2), worst).following()
    assert Study.from_stored(Study.of(question).stored()).question == question
    void = Practice(again="AKQ2/- for 3, natural: missed 1", defence="natural")
    assert cards(void) == "A K Q 2 opposite a void"


@pytest.mark.parametrize(
    ("stored", "sentence"),
    [
        ("3 of 5", "must be a list"),
        (["AQ/A2 for 2, expert: right"], "is not a problem’s result"),
        (["AQ/32 for 3, expert: right"], "is not a problem’s result"),
        (["AQ/32 for 2, expert: right", "AQ/32 for 2, expert: missed 1"], "AQ/32 for 2 twice"),
    ],
)
def test_a_damaged_score_is_refused(stored, sentence):
    with pytest.raises(InputError, match=sentence):
        Practice(score=stored)


def test_a_full_score_says_so(monkeypatch):
    monkeypatch.setattr(score, "MOST_SCORED", 1)
    done = played(Practice(typed=TYPED, own=2, score=["AQ/32 for 2, expert: right"]), best)
    assert len(results(done)) == 1
    assert "It is full" in PLAIN.text(final(done).blocks[0].text)


@pytest.mark.parametrize(
    "typed", ["AQ/32\nAK/AQ", "AQ/32\nAJ94/K32 for 5", "AQ/32\nAQ2/543 for 3", "AQ/32\n" * 25]
)
def test_practice_refuses_what_a_sheet_does(typed):
    refusals = []
    for view, more in ((Practice, {"own": 1}), (ProblemSheet, {"drawn": 0})):
        with pytest.raises(InputError) as raised:
            final(view(typed=typed, **more))
        refusals.append((str(raised.value), raised.value.field))
    assert refusals[0] == refusals[1]


def test_a_place_beyond_the_list_is_refused():
    with pytest.raises(InputError, match="Your list has only six problems"):
        Practice(typed=TYPED, own=7)


def test_a_suit_with_no_choice_is_not_marked():
    assert headline(Practice(typed="AKQ/-", own=1)) == "There is nothing to decide in this suit."


def test_a_sheet_is_practised_in_order_and_leaves_the_score_alone():
    sheet = ProblemSheet(typed=TYPED[:1], drawn=2, theme="king", problem=4, defence="natural")
    rows = lines(final(sheet).blocks[1].table)
    earlier = Practice(score=["K2/43 for 1, expert: right"])
    question = Draft.of(earlier).taking(Draft.of(follow(sheet, "Practise"))).question()
    assert (question.score, question.defence) == (earlier.score, "natural")
    for holding in [row[1] for row in rows if row[4] == "Best line"]:
        assert cards(question) == holding
        assert follow(question, "See the sheet") == sheet
        question = follow(question, "Skip")
