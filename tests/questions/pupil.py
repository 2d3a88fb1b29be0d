"""Plays Practice by its links, as a pupil does."""

from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, signs_in
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.report import CardTable, Link, Paragraph
from tests.questions.reading import final


def card_table(report):
    return next((block for block in report.blocks if isinstance(block, CardTable)), None)


def follow(question, label):
    report = final(question)
    texts = (block.text for block in report.blocks if isinstance(block, Paragraph))
    links = [span for text in texts for span in text if isinstance(span, Link)]
    links += table.controls if (table := card_table(report)) else ()
    return next(link.asks for link in links if link.label.startswith(label))


def position(question):
    deal = question.deal(unwatched)
    return deal, deal.played(signs_in(question.practised), unwatched)


def is_over(question):
    deal, replay = position(question)
    return deal.is_settled(replay)


def one_card(question, choose):
    """`choose` picks from the moves, given each one's value."""
    deal, replay = position(question)
    _, card = choose(deal.goal.card_values.values(replay, unwatched))
    choices = card_table(final(question)).choices
    return next(link.asks for link in choices if link.label == SIGNS[card])


def best(values):
    return max(values, key=values.get)


def worst(values):
    return min(values, key=values.get)


def played(question, choose):
    while not is_over(question):
        question = one_card(question, choose)
    return question
