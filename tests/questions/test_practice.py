import csv
import random
from collections import Counter
from dataclasses import replace

import pytest

from cardodds_gui.odds import InputError, bridge
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.problems import THEMES, Problem, deal_west, draw_problem
from cardodds_gui.odds.bridge.suit.play.replay import Replay
from cardodds_gui.odds.cards import ACE, JACK, KING, QUEEN, Rank, Suit
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Practice, ProblemSheet, SuitCombination
from cardodds_gui.questions.bridge.suit_combination.goals import solver_for, trick_target
from tests.questions.pupil import card_table
from tests.questions.reading import PLAIN, final, headline, lines, tables
from tests.reference import DATA


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_and_a_number_always_deal_the_same_problem(theme):
    """Studies rely on it."""
    with (DATA / "practice-problems.csv").open() as file:
        recorded = [row for row in csv.DictReader(file) if row["theme"] == theme]
    assert len(recorded) >= 50
    for row in recorded:
        problem = draw_problem(theme, int(row["number"]), unwatched)
        assert problem == Problem(row["holding"], int(row["tricks"]))
        west = deal_west(read_combination(problem.holding), f"{theme} {row['number']}")
        assert [Rank(card).letter for card in west] == row["west"].split()


@pytest.mark.parametrize("number", range(1, 9))
def test_problems_fit_their_themes(number):
    def missing_honours(theme):
        holding = read_combination(draw_problem(theme, number, unwatched).holding).holding
        return {ACE, KING, QUEEN, JACK} & set(holding.missing)

    assert (missing_honours("king"), missing_honours("queen")) == ({KING}, {QUEEN})
    assert len(missing_honours("two_honours")) == 2
    problem = draw_problem("safety", number, unwatched)
    safe, greedy = (bridge.best_line(problem.holding, problem.tricks + more) for more in (0, 1))
    assert safe.chances[problem.tricks] > greedy.chances[problem.tricks]


@pytest.mark.parametrize("number", range(1, 21))
def test_any_best_line_is_right_whatever_its_luck(number):
    question, dice = Practice(problem=number), random.Random(number)
    problem = draw_problem("any", number, unwatched)
    solver = solver_for(read_combination(problem.holding))
    card_values = trick_target(solver, problem.tricks).card_values
    while table := card_table(report := final(question)):
        so_far = table.choices[0].asks.practised.split()[:-1]
        values = card_values.values(Replay(solver, so_far), unwatched)
        best = [
            Rank(card).letter
            for (_, card), value in values.items()
            if value == max(values.values())
        ]
        label = dice.choice(best)
        question = next(link.asks for link in table.choices if link.label == label)
    assert PLAIN.text(report.headline).startswith("Right")
    assert {row[2] for row in lines(tables(report)[0])} <= {"Right"}


@pytest.mark.parametrize("number", range(1, 21))
def test_the_defence_never_lets_a_line_beat_its_promise(number):
    """The best line makes its goal on just the layouts where it is proven to."""
    question, problem = Practice(problem=number), draw_problem("any", number, unwatched)
    study = SuitCombination(holding=problem.holding, target=problem.tricks)
    combination = study.combination
    solver, west = solver_for(combination), deal_west(combination, f"any {number}")
    card_values = trick_target(solver, problem.tricks).card_values
    while table := card_table(report := final(question)):
        replay = Replay(solver, table.choices[0].asks.practised.split()[:-1])
        line = card_values.line((), unwatched)
        play = solver.play(line.tricks, ())
        for move in replay.path:
            play = play.after(*move)
        card = next(move[1] for move in replay.options() if play.after(*move).can_keep_promise())
        question = next(link.asks for link in table.choices if link.label == Rank(card).letter)
    shares = tuple(len({*group} & {*west}) for group in combination.groups)
    (promised,) = [
        n for at, n in enumerate(line.tricks) if combination.layouts[at].shares == shares
    ]
    assert ("make your" in PLAIN.text(report.blocks[0].text)) == (promised >= problem.tricks)


@pytest.mark.parametrize("seed", range(16))
def test_any_cards_can_be_tried_and_pinned_under_any_scoring(seed):
    dice = random.Random(seed)
    question = SuitCombination(
        holding=dice.choice(["AJ98/K32", "AQT98/5432", "KQT/432", "AJT/-", "Q2/A43", "AKQ/J32"]),
        scoring=("target", "most_tricks", "matchpoints", "imps")[seed % 4],
        south_entries=dice.choice([None, 1]),
        sure_tricks=dice.randint(4, 9),
        trying=True,
    )
    for _ in range(dice.randint(1, 12)):
        if choices := card_table(final(question)).choices:
            question = dice.choice(choices).asks
    pinned = next(link.asks for link in card_table(final(question)).controls if "Pin" in link.label)
    assert " cost" in headline(pinned) or "as good as the best" in headline(pinned)
    assert "My line" in [column.title for column in tables(final(pinned))[-1].columns]


def test_a_pin_that_the_inputs_rule_out_is_kept_and_named():
    question = SuitCombination(my_lines=["2 6 Q"], west_length=0)
    assert "Your line “2 6 Q” cannot be played" in PLAIN.text(final(question).notices[0])


def test_a_safety_play_is_not_always_worth_its_overtrick():
    question = SuitCombination(holding="AQ1098/5432", scoring="imps", contract="1NT", sure_tricks=3)
    # One down in 1NT costs 4 IMPs on 6.22% of deals, and the overtrick gains 1 on 19.78%.
    assert "is worth its overtrick: line B gains 0.051 IMPs" in headline(question)
    # 4 × 2.83% + 13.57% does not make up for the overtrick on 30.52%.
    partscore = replace(question, holding="AJ32/K954", contract="2C", sure_tricks=5)
    assert "is not worth its overtrick: line B loses 0.057 IMPs" in headline(partscore)


@pytest.mark.parametrize(
    "text",
    [
        "AJ94/K32 for 3",
        "2) AJ94 opposite K32: three tricks.",
        "dummy AJ94; you K32, need 3",
        "AJ94 / K32 (3)",
    ],
)
def test_ways_to_type_a_problem(text):
    _, handout = final(ProblemSheet(typed=f"\n{text}\r\n", drawn=0)).blocks
    assert lines(handout.table)[0][:4] == ["1", "A J 9 4 opposite K 3 2", "3", "84.72%"]


def test_a_goal_beyond_the_suit_is_refused():
    with pytest.raises(InputError, match="Problem 1: The number of tricks must be from 1 to 4"):
        ProblemSheet(typed="AJ94/K32 for 5")


def test_layouts_are_dealt_with_their_true_chances():
    combination = read_combination("AQT98/5432")
    lengths = Counter(len(deal_west(combination, str(seed))) for seed in range(4000))
    for length, chance in bridge.splits(4).items():
        assert lengths[length] / 4000 == pytest.approx(chance, abs=0.02)


def test_a_sheet_keeps_the_suit_typed_and_sets_nothing_impossible():
    _, handout = final(ProblemSheet(typed="♥AJ94 opposite ♥K32", drawn=0)).blocks
    assert handout.parts[0][1][0].diagram.suits == (Suit.HEARTS,)
    with pytest.raises(InputError, match="No line takes three tricks"):
        final(ProblemSheet(typed="AQ2 opposite 543, for 3 tricks"))


@pytest.mark.parametrize(
    ("holding", "pin", "cause"),
    [
        ("K2/43", "K", "leading the king first costs 50.00%: it loses whenever West has the ace."),
        (
            "AKT98/5432",
            "2 6 A Q K",
            "second round costs 5.65%: it loses when East has the singleton",
        ),
    ],
)
def test_the_headline_names_the_cause(holding, pin, cause):
    assert cause in headline(SuitCombination(holding=holding, my_lines=[pin]))


def test_restricted_choice_gives_the_odds_on_the_honour_when_the_drop_is_hopeless():
    report = final(SuitCombination(holding="AJT/432", trying=True, tried="2 5 J K"))
    assert "West is the favourite to have the queen, by 2." in PLAIN.text(report.blocks[1].text)


def test_the_cause_names_no_card_that_is_known_to_be_elsewhere():
    question = SuitCombination(holding="AKT98/5432", west_holds="J", my_lines=["2 6 A Q K"])
    assert headline(question).endswith("it loses when East has the singleton queen.")


def test_practice_says_where_stored_cards_stop_fitting():
    played = card_table(final(Practice())).choices[0].asks
    assert not final(played).notices
    (notice,) = final(Practice(practised="A A A")).notices
    assert "stops after “A”, since “A” cannot be played next" in PLAIN.text(notice)
