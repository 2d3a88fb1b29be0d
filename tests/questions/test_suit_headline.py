"""How the suit-combination view words its answer, whatever the lines' own words are."""

import pytest

from cardodds_gui.odds import InputError, bridge
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import SuitCombination
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidates
from cardodds_gui.report import Chance, Facts, Link, Paragraph, Status
from tests.questions.reading import PLAIN, final, headline, tables

SCORINGS = ["target", "most_tricks", "matchpoints", "imps"]


def cards(report):
    return next(block for block in report.blocks if isinstance(block, Facts)).facts


@pytest.fixture
def summaries(monkeypatch):
    """Gives these words to A Q 10 9 8's line for five tricks, and to its line for four."""

    def give(bold, safe):
        words = property(lambda line: bold if line.average > 4 else safe)
        monkeypatch.setattr(Line, "summary", words)

    return give


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({}, "For five tricks, go on: 26.57%. For four, cash, then lead: 82.78%."),
        ({"target": 4}, "For four tricks, cash, then lead: 82.78%."),
        ({"scoring": "most_tricks"}, "For most tricks, go on: 4.03 on average."),
        (
            {"scoring": "matchpoints", "holding": "AKQxx/Jxx"},
            "At matchpoints, go on: no line beats it.",
        ),
        (
            {"scoring": "imps", "vulnerable": True},
            "In 3NT, vulnerable, the safety play is worth its overtrick: line B gains 0.55 IMPs a "
            "board against line A. Cash, then lead.",
        ),
    ],
)
def test_the_headline_has_the_summary_in_every_scoring(summaries, inputs, expected):
    summaries("Go on.", "Cash, then lead.")
    assert headline(SuitCombination(**inputs)) == expected


def test_the_figure_comes_first_where_a_summary_has_two_parts(summaries):
    summaries("West is to have it.", "Cash; if it falls, stop.")
    assert headline(SuitCombination()) == (
        "For five tricks, West is to have it: 26.57%. For four (82.78%), cash; if it falls, stop."
    )


def test_lines_that_share_a_summary_are_told_apart(summaries):
    summaries("Go on.", "Go on.")
    assert headline(SuitCombination()) == (
        "For five tricks, go on (line A): 26.57%. "
        "For four, start the same way but follow line B: 82.78%."
    )
    assert headline(SuitCombination(target=4)) == "For four tricks, go on (line B): 82.78%."


def test_a_sure_target_is_not_given_the_play_for_an_overtrick():
    said = headline(SuitCombination(holding="AQ/xx", target=1))
    assert said.startswith("One trick is safe while you try for more. For two, ")
    assert said.endswith(": 50.00%.")


@pytest.mark.parametrize("holding", ["A64/QT753", "AQ10752/843", "AJ94/K32", "KJ9x/Axx"])
def test_the_words_for_a_target_secure_it(holding):
    best = bridge.solve(holding).chances
    for target in (each for each in best if best[each]):
        line = Candidates(SuitCombination(holding=holding, target=target), unwatched).best.line
        assert line.chances[target] == best[target]
        assert [made >= target for made in line.needed] == [made >= target for made in line.tricks]


@pytest.mark.parametrize("scoring", ["matchpoints", "imps"])
def test_head_to_head_the_words_secure_every_trick(scoring):
    candidates = Candidates(SuitCombination(holding="AJ94/K32", scoring=scoring), unwatched)
    assert len(candidates) > 1
    assert all(each.line.needed == each.line.tricks for each in candidates)


def test_each_card_has_its_lines_words_with_real_chances():
    for card, line in zip(
        cards(final(SuitCombination())), bridge.solve("AQ1098/xxxx").lines, strict=True
    ):
        assert list(map(PLAIN.text, (card.text, *card.points))) == [line.summary, *line.exceptions]
        assert PLAIN.text(card.comment) == line.reason
        assert any(isinstance(span, Chance) for span in card.comment)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_the_whole_answer_comes_before_any_exception_or_reason(scoring, monkeypatch):
    reports = SuitCombination(scoring=scoring).answer(unwatched)
    with monkeypatch.context() as patch:
        patch.setattr(Line, "exceptions", property(pytest.fail))
        patch.setattr(Line, "why", pytest.fail)
        outline = next(reports)
    (whole,) = reports
    assert (outline.status, whole.status) == (Status.OUTLINE, Status.FINAL)
    assert (outline.headline, tables(outline)) == (whole.headline, tables(whole))
    assert [card.text for card in cards(outline)] == [card.text for card in cards(whole)]


@pytest.mark.parametrize("scoring", SCORINGS)
@pytest.mark.parametrize(("holding", "pin"), [("AJ98/K32", "2 4 9"), ("KQT/xxx", "2 5 10")])
def test_choosing_a_figures_lines_searches_for_nothing(holding, pin, scoring, monkeypatch):
    report = final(SuitCombination(holding=holding, scoring=scoring, my_lines=[pin]))
    monkeypatch.setattr(Solver, "__getattribute__", _only_its_cards)
    for place, card in enumerate(cards(report)):
        (alone,) = cards(report.lines.only((place,)))
        assert (alone.text, alone.points, alone.comment) == (card.text, card.points, card.comment)


def _only_its_cards(solver, name):
    assert name in ("combination", "__class__")
    return object.__getattribute__(solver, name)


def test_natural_defenders_change_the_figure_and_the_assumptions():
    expert, natural = (
        final(SuitCombination(holding="KQT/xxx", defence=each)) for each in ("expert", "natural")
    )
    assert "54.84%" in PLAIN.text(expert.headline)
    assert "76.00%" in PLAIN.text(natural.headline)
    assert "expert defenders" in PLAIN.text(expert.assumptions)
    assert "natural defenders" in PLAIN.text(natural.assumptions)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_natural_defenders_apply_to_every_scoring_and_to_pins(scoring):
    question = SuitCombination(
        holding="KQT/xxx", scoring=scoring, defence="natural", my_lines=["2 5 K"]
    )
    best = tables(final(question))[-1].rows[-1]
    assert {PLAIN.text(cell.text) for cell in best.cells[1:]} == {"76.00%"}


def on_the_defence(report):
    texts = [block.text for block in report.blocks if isinstance(block, Paragraph)]
    return [text for text in texts if "defenders ›" in PLAIN.text(text)]


@pytest.mark.parametrize(("defence", "other"), [("expert", "natural"), ("natural", "expert")])
def test_one_sentence_at_the_top_gives_both_figures_and_switches_defence(defence, other):
    report = final(SuitCombination(holding="KQT/xxx", defence=defence))
    (text,) = on_the_defence(report)
    assert report.blocks[0].text == text
    assert [PLAIN.span(span) for span in text if isinstance(span, Chance)] == ["76.00%", "54.84%"]
    assert text[-1] == Link(
        f"Show {other} defenders ›", SuitCombination(holding="KQT/xxx", defence=other)
    )


@pytest.mark.parametrize("scoring", SCORINGS)
@pytest.mark.parametrize("holding", ["AQ/xx", "AKJxx/xxxx", "KQT/xxx", "AJ9/xxx", "AQ1098/xxxx"])
def test_the_sentence_is_there_exactly_when_a_figure_differs(holding, scoring):
    expert, natural = (bridge.solve(holding, defence=each) for each in ("expert", "natural"))
    differ = (expert.chances, expert.most_tricks) != (natural.chances, natural.most_tricks)
    assert len(on_the_defence(final(SuitCombination(holding=holding, scoring=scoring)))) == differ


def test_an_unknown_defence_is_refused():
    with pytest.raises(InputError, match="The defence must be expert or natural, not “club”"):
        SuitCombination(defence="club")


@pytest.mark.parametrize("holding", ["QT9/A32", "J932/K54"])
def test_the_headline_gives_the_likely_target_before_a_freak(holding):
    report = list(SuitCombination(holding=holding).answer(unwatched))[-1]
    assert report.headline[0].startswith("For two tricks")
