import re

import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.bridge.suit.wording.sentences import MORE_EXCEPTIONS
from cardodds_gui.odds.cards import Rank
from tests.odds.suit.holdings import ROWS, name, solve

CARD = f"({'|'.join(rank.word for rank in Rank)})"


@pytest.mark.parametrize(
    ("holding", "tricks", "text"),
    [
        ("AKJxx/xxx", 5, "Cash the ace, then finesse the jack."),
        ("AKJxx/xxxx", 5, "Cash the ace and king."),
        ("AJT/xxx", 2, "Finesse the jack. If it loses, finesse the ten."),
        ("AQT/xxx", 3, "Finesse the ten, then the queen."),
        ("KJx/xxx", 2, "Lead low to the jack, then to the king."),
        ("AJxx/Kxx", 3, "Cash the ace and king, then lead low to the jack."),
        ("Kxx/Qxx", 2, "Lead low to the king. If it holds, duck a round."),
        ("Axx/QJTx", 4, "Run the queen. If it holds, run the jack, then cash the ace."),
        (
            "AKQT/xxx",
            4,
            "Cash the ace and king. If East shows out on round two, finesse the ten; "
            "otherwise cash the queen.",
        ),
        (
            "AKT98/5432",
            5,
            "Cash the ace. If East drops the queen or jack or shows out, finesse the ten; "
            "otherwise cash the king.",
        ),
        (
            "QJxx/xxx",
            2,
            "Lead low to the queen and then to the jack, then lead toward dummy again.",
        ),
        ("QJT/xxx", 1, "Play from the top, to drive out the ace and king."),
        ("AKQ/xxx", 3, "Cash your winners from the top."),
        ("xxx/xx", 1, "No line takes a trick against good defence."),
    ],
)
def test_the_books_lines(holding, tricks, text):
    assert bridge.best_line(holding, tricks).text == text


@pytest.mark.parametrize(
    ("holding", "first_round", "lead"),
    [("QTx/xxx", Round(2, 0, 4, 8, 9), (2, 1)), ("KJx/xxx", Round(2, 0, 4, 9, 10), (2, 1))],
)
def test_the_words_are_played_even_where_playing_from_the_top_would_do(holding, first_round, lead):
    assert bridge.best_line(holding, 1).declarer().after(first_round).lead() == lead


def test_a_line_with_too_many_exceptions_says_so():
    assert bridge.best_line("KJ97/53").text.endswith(MORE_EXCEPTIONS)


@pytest.mark.parametrize("row", ROWS, ids=name)
def test_the_text_is_short_and_its_first_step_is_what_the_line_plays(row):
    for line in solve(row).lines:
        text = line.text.removesuffix(MORE_EXCEPTIONS).strip()
        assert re.fullmatch(r"([A-Z][^.%\d]+\. ?){1,3}", text)
        declarer = line.declarer()
        opening = re.sub(r"^Cross to \w+( hand)? in another suit and ", "", text).lower()
        led = re.match(f"(?:cash|run|lead) the {CARD}", opening)
        third = re.match(rf"(?:finesse|lead low to|lead the \w+ to) the {CARD}", opening)
        if not (led or third):
            continue
        leader, card = declarer.lead()
        assert not led or Rank(card).word == led[1]
        smallest = min(set(declarer.situation.seconds(leader, card)) - {-1})
        assert not third or Rank(declarer.third_card(leader, card, smallest)).word == third[1]


@pytest.mark.parametrize("row", ROWS, ids=name)
def test_play_leaves_a_whole_plan_only_for_what_goes_without_saying(row):
    def follow(declarer):
        situation, step = declarer.situation, declarer.step
        if step is None or situation.shown_out:
            return
        leader, led = declarer.lead()
        if (leader, led) != (step.action.leader, step.action.lead(situation)):
            assert situation.play.routine_keeps_promise()
            return
        for second in set(situation.seconds(leader, led)) - {-1}:
            third = declarer.third_card(leader, led, second)
            planned = third == step.third_card(situation, led, second)
            assert planned or situation.play.routine_keeps_promise()
            for ending in situation.endings(leader, led, second, third) if planned else ():
                follow(declarer.after(ending.rounds[-1]))

    for line in solve(row).lines:
        if not line.text.endswith(MORE_EXCEPTIONS):
            follow(line.declarer())


def test_the_words_do_not_lead_a_reader_to_a_losing_card():
    assert bridge.best_line("AQ543/J2", 3).text.endswith("from the top, starting with the jack.")
    # After the ten loses to the ace, the king is the wrong card.
    assert "If it holds" not in bridge.best_line("KJT54/832", 4).text
