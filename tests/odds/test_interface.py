"""The public functions, as other programs use and misuse them."""

import inspect
import pickle
from contextlib import suppress

import pytest

from cardodds_gui.odds import InputError, blackjack, bridge, calypso
from cardodds_gui.odds.bridge.suit.solver import Knowledge
from tests.records import SAMPLES
from tests.reference import ODD_VALUES

SHOE, HOLDING = blackjack.Shoe.full(), "AJ9 / xxx"
HANDS = {"north": "AJT.T9.762.QJT87", "south": "92.3.AK84.AK6532"}
DEAL = bridge.Deal(**HANDS, known="East has 6 hearts")
CHART = blackjack.basic_strategy(SHOE)
NO_SPLITS = blackjack.Rules(split_hands=1)
CALLS = {
    bridge.Deal: HANDS | {"known": "East has 6 hearts"},
    DEAL.solve: {"suit": "spades"},
    DEAL.combine: {"suits": ["spades"], "tricks": 2},
    bridge.combine: {"suits": [HOLDING], "tricks": 2},
    DEAL.chance: {"text": "West has the ♠K"},
    bridge.splits: {"missing": 4},
    bridge.solve: {"holding": HOLDING},
    bridge.best_line: {"holding": HOLDING},
    bridge.matchpoints: {"holding": HOLDING},
    bridge.finesse_or_drop: {"honour": "Q", "fit": 9},
    bridge.read_boards: {"path": SAMPLES / "club.pbn"},
    calypso.chance: {"text": "I have 2+ aces"},
    calypso.shapes: {},
    calypso.longest_suit: {},
    calypso.distinct_hands: {},
    calypso.duplicate_patterns: {},
    calypso.trump_length: {},
    calypso.lead_trumped: {"hand": "AK972.A83.KT5.J4"},
    blackjack.Shoe: {"counts": SHOE.counts},
    blackjack.Shoe.full: {},
    blackjack.Rules: {},
    blackjack.totals: {"shoe": SHOE, "cards": 3},
    blackjack.hands: {"shoe": SHOE, "cards": 3, "total": 21},
    blackjack.played_out: {"shoe": SHOE},
    blackjack.dealer: {"shoe": SHOE, "upcard": 10},
    blackjack.analyse: {"shoe": SHOE},
    blackjack.decide: {"shoe": SHOE, "hand": (10, 6), "upcard": 10},
    blackjack.effects_of_removal: {"shoe": SHOE},
    blackjack.Chart: {"hard": CHART.hard, "soft": CHART.soft, "pair": CHART.pair},
    blackjack.basic_strategy: {"shoe": SHOE},
    blackjack.chart_value: {"chart": CHART, "shoe": SHOE},
    blackjack.round_results: {"shoe": SHOE, "rules": NO_SPLITS},
    blackjack.edge_at_count: {
        "chart": CHART,
        "shoe": SHOE,
        "tags": (4,) * 9 + (-9,),
        "unseen": 39,
        "running": 13,
    },
}


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_any_wrong_argument_raises_input_error(function):
    parameters = inspect.signature(function).parameters
    names = set(parameters)
    if "known" in names and parameters["known"].kind is inspect.Parameter.VAR_KEYWORD:
        names ^= {"known", *Knowledge.__annotations__}
    for name in names:
        for value in (None, *ODD_VALUES):
            with suppress(InputError):
                function(**CALLS[function] | {name: value})
        with pytest.raises(InputError):
            function(**CALLS[function] | {name: object()})


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: blackjack.analyse(6), r"“shoe” must be a Shoe, such as Shoe.full\(6\), not “6”"),
        (lambda: blackjack.analyse(list(SHOE.counts)), "must be a Shoe"),
        (lambda: blackjack.analyse(SHOE, {"surrender": "late"}), "“rules” must be a Rules"),
        (lambda: blackjack.dealer(SHOE, 1, no_blackjack="false"), "true or false"),
    ],
)
def test_the_sentence_names_the_argument(call, sentence):
    with pytest.raises(InputError, match=sentence):
        call()


def test_one_and_nought_still_serve_as_true_and_false():
    assert blackjack.BLACKJACK not in blackjack.dealer(SHOE, 1, no_blackjack=1)
    assert blackjack.BLACKJACK in blackjack.dealer(SHOE, 1, no_blackjack=0)


def public_face(answer):
    if isinstance(answer, bridge.Deal):
        return answer, answer.layouts
    if isinstance(answer, tuple):
        return list(map(public_face, answer))
    names = (
        "chances", "most_tricks", "lines", "text", "average", "unbeaten", "circle", "ways",
        "expected_value", "by_upcard", "best", "margin",
        "proven", "reason", "exceptions",
    )  # fmt: skip
    found = {name: public_face(getattr(answer, name)) for name in names if hasattr(answer, name)}
    return found or answer


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_every_answer_pickles(function):
    answer = function(**CALLS[function])
    face = public_face(answer)
    assert public_face(pickle.loads(pickle.dumps(answer))) == face


@pytest.mark.parametrize("holding", ["A64 / QT753", "AJ94 / K32", "KQ85 / T73", "AQ1098 / xxxx"])
def test_a_pickled_line_words_itself_the_same(holding):
    answer = bridge.solve(holding, entries=(2, 1))
    assert public_face(pickle.loads(pickle.dumps(answer))) == public_face(answer)


def test_an_error_pickles_with_its_field():
    error = pickle.loads(pickle.dumps(InputError("No.", "shoe")))
    assert (str(error), error.field) == ("No.", "shoe")
