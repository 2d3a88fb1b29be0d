"""What Try my line and the play-through say in mid-play."""

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.report import CardTable, Diagram, Paragraph

ODDS = (
    "From here, when it matters, finessing the ten is right 64.71% of the time, and going up with "
    "the king 35.29%."
)


def report(**inputs):
    return list(SuitCombination(**inputs).answer(unwatched))[-1]


def blocks(shown, kind):
    return [block for block in shown.blocks if isinstance(block, kind)]


def said(shown):
    return " ".join(NumberStyle().text(block.text) for block in blocks(shown, Paragraph))


def working(shown):
    return " ".join(map(NumberStyle().text, shown.working))


def test_try_my_line_leads_with_the_odds_from_here_and_keeps_those_from_trick_one():
    shown = report(holding="AKT98/5432", trying=True, tried="2 6 A Q 3 7")
    assert said(shown).startswith(ODDS)
    assert "Restricted choice" in said(shown)
    values = blocks(shown, CardTable)[0].values
    assert [NumberStyle().text(values[card]) for card in ("10", "K")] == ["46.35%", "40.70%"]
    assert "odds from here" in working(shown)


def test_the_play_through_gives_the_odds_for_the_card_just_played():
    assert "From here" not in said(report(holding="AJT98/5432", line=1, played="6"))
    assert "cashing the ace 35.29%" in said(report(holding="AJT98/5432", line=1, played="6 K"))
    assert "64.71% of the time" in said(report(holding="AJT98/5432", line=1, played="6 K 7"))


def test_there_are_no_odds_from_here_where_an_expert_may_have_ducked():
    shown = report(holding="KQT/432", trying=True, tried="2 5 K 6 3 7")
    assert "From here" not in said(shown)
    assert "odds from here" not in working(shown)


def test_try_my_line_carries_the_holding_for_a_figure():
    (diagram,) = blocks(report(holding="KQT/432", trying=True, tried="2 5 K A"), Diagram)
    assert diagram.repeats_inputs
    assert "K Q 10" in str(diagram)


def test_natural_defenders_are_offered_only_the_cards_that_they_would_play():
    def offered(defence, tried):
        shown = report(holding="KQT/432", defence=defence, trying=True, tried=tried)
        assert ("may falsecard" in working(shown)) == (defence == "expert")
        return {link.label for link in blocks(shown, CardTable)[0].choices}

    # East would have taken the king with the ace, so cannot have it on the second round.
    assert "A" in offered("expert", "2 5 K 6 3 7 Q")
    assert "A" not in offered("natural", "2 5 K 6 3 7 Q")


def test_the_odds_from_here_come_at_the_lead_too_where_cashing_is_the_other_guess():
    shown = report(holding="AKT98/5432", trying=True, tried="2 6 A Q")
    assert said(shown).startswith(ODDS.replace("going up with", "cashing"))
    shown = report(holding="AKJ76/5432", trying=True, tried="2 8 A 9")
    assert "cashing the king is right 52.17% of the time, and finessing the jack 47.83%" in said(
        shown
    )
    assert "From here" not in said(report(holding="KQT/432", trying=True, tried="2 5 K 6"))


def test_the_play_through_says_when_a_card_is_for_an_overtrick_that_the_words_leave_out():
    def played(cards):
        return report(holding="AQT98/5432", line=2, played=cards)

    assert "Play the queen" in played("J").headline[0]
    assert "extra trick" in said(played("J"))
    assert all("extra trick" not in said(played(cards)) for cards in ("", "6", "6 7"))
