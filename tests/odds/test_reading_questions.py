"""Questions are read as they were meant, or refused in one sentence."""

import random
import re
from functools import partial

import pytest

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.deal import read_deal
from cardodds_gui.odds.bridge.unseen_hands import ANY_HAND, OWN_HAND, deal_setting
from cardodds_gui.odds.calypso.any_hand import setting_of
from cardodds_gui.odds.cards import Seat, Suit
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions.asking import read_question
from cardodds_gui.odds.conditions.saying import said
from tests.odds.random_questions import random_condition, random_question
from tests.reference import DATA

SETTINGS = {
    "one bridge hand": ANY_HAND,
    "pinochle": setting_of(2, 12, tuple(Suit)),
    "my hand": OWN_HAND,
    "the deal": deal_setting(*read_deal("AJ654.AQ.32.J832", "K32.8.A95.AKQT95")),
}


def wordings():
    for line in (DATA / "question-wordings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            setting = SETTINGS[line.strip("[]")]
        elif not line.startswith("#"):
            yield setting, *line.split(" => ")


WORDINGS = list(wordings())


def outcome(text, setting):
    """The statement, or the sentence that refuses it."""
    try:
        return read_question(text, setting, "field").statement
    except InputError as error:
        sentence, field = str(error), error.field
    assert field == "field"
    assert re.fullmatch(r"[^\n]{10,200}\.", sentence), sentence
    return sentence


def test_players_wordings():
    wrong = {}
    for setting, typed, means in WORDINGS:
        found = outcome(typed, setting)
        if isinstance(found, str):
            right = means.startswith("?") and means[2:] in found
        else:
            right = said(found) == means and outcome(means, setting) == found
        if not right:
            wrong[typed] = found if isinstance(found, str) else said(found)
    assert not wrong


@pytest.mark.parametrize("name", ["pinochle", "my hand"])
def test_what_is_said_reads_back_as_so_many_conditions(name):
    dice, setting = random.Random(name), SETTINGS[name]
    for _ in range(400):
        seat = dice.choice([*Seat, *s.Side])
        cards = setting.cards * (2 if isinstance(seat, s.Side) else 1)
        condition = partial(random_condition, dice, cards, 13, seat, setting.suit_choices)
        question = random_question(dice, dice.randint(1, 3), condition)
        read = read_question(said(question), setting, "")
        assert read.statement == question, said(question)
        rows = s.simple_parts(question)
        assert read.count == sum(2 if isinstance(row, s.InDifferentSuits) else 1 for row in rows)


def test_no_word_that_matters_is_dropped():
    dice = random.Random(1)
    for setting, typed, means in WORDINGS:
        for extra in () if means.startswith("?") else ("probably", "if", "given", "never"):
            words = typed.split(" ")
            words.insert(dice.randrange(len(words) + 1), extra)
            assert outcome(" ".join(words), setting) != outcome(typed, setting), words


def test_any_text_gives_a_question_or_one_sentence():
    dice = random.Random(2)
    for _ in range(3000):
        words = re.findall(r"[\w'’]+|\S", " ".join(dice.choice(WORDINGS)[1] for _ in range(3)))
        kept = words[: dice.randint(1, 12)]
        for _ in range(dice.randint(0, 2)):
            at = dice.randrange(len(kept) + 1)
            kept[at : at + dice.randint(0, 1)] = [dice.choice(words)]
        text, setting = " ".join(kept), dice.choice([*SETTINGS.values()])
        if not isinstance(found := outcome(text, setting), str):
            assert outcome(said(found), setting) == found, text


def test_the_manuals_examples():
    manual = (DATA.parents[1] / "docs" / "guide" / "questions.md").read_text(encoding="utf-8")
    parts = manual.split("## Wording")[1].split("## The answer")[0].split("With both hands")
    for part, setting in zip(
        parts, (setting_of(1, 13, tuple(Suit)), SETTINGS["the deal"]), strict=True
    ):
        pairs = re.findall(r"^\| `(.*?)` \| `(.*?)` \|", part, re.MULTILINE)
        assert pairs
        assert [(typed, said(outcome(typed, setting))) for typed, _ in pairs] == pairs
