"""What declarer does when nothing unusual happens, in one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.bridge.suit.wording.conditions import Observer
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.bridge.suit.wording.steps import Phrase, in_order, phrases_for
from cardodds_gui.odds.english import capital

MOST_WORDS = 20


class Summary(NamedTuple):
    """`rounds` is the number of the plan's steps that the sentence had room for."""

    sentence: str
    rounds: int = 0


def _sentence(phrases: Sequence[Phrase]) -> str:
    return f"{capital(in_order(phrases))}."


def _establishing(situation: Situation, observer: Observer) -> Phrase:
    """Routine play, where tricks have to be lost first."""
    cards = sorted(situation.north + situation.south, reverse=True)
    higher = [rank for rank in situation.outstanding if rank > cards[0]]
    names = observer.cards(higher)
    is_solid = len(cards) > len(higher) and not situation.has_gap(cards[0], cards[len(higher)])
    if is_solid and len(names) == len(higher) <= 3:
        return Phrase("drive out", the(names))
    return Phrase("keep playing the suit" if situation.rounds else "play the suit from the top")


def summary_of(start: Situation, plan: Step | None, observer: Observer) -> Summary:
    if not start.leads:
        return Summary("You cannot reach your cards, so they take no tricks.")
    if plan is None:
        if not start.play.most_owed():
            return Summary("No line takes a trick against good defence.")
        if start.is_in_doubt:
            return Summary(_sentence([_establishing(start, observer)]))
        winners = sorted(filter(start.is_winner, start.north + start.south), reverse=True)
        if start.play.most_owed() == len(winners) <= 2:
            return Summary(f"Cash your {'winner' if len(winners) == 1 else 'winners'}.")
        return Summary("Cash your winners from the top.")
    steps = list(plan.chain())
    phrases = phrases_for(plan, observer)
    last = next((each for each in steps[-1].outcomes if not each.shown_out), None)
    if all(each.verb == "cash" for each in phrases) and last and last.is_in_doubt:
        if any(map(last.is_winner, last.north + last.south)):
            phrases.append(Phrase("continue from the top"))
        else:
            phrases.append(_establishing(last, observer))
    if len(phrases) == 1 and phrases[0].verb == "cash":
        return Summary(f"{capital(str(phrases[0]))} first.", 1)
    while len(_sentence(phrases).split()) > MOST_WORDS:
        phrases.pop()
    return Summary(_sentence(phrases), len(phrases))
