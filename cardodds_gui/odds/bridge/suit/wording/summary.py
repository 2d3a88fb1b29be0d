"""What declarer does when nothing unusual happens, in one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.plan.actions import routine_action
from cardodds_gui.odds.bridge.suit.plan.marked import marked_finesses
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.bridge.suit.wording.conditions import Observer
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.bridge.suit.wording.steps import Phrase, in_order, phrases_for
from cardodds_gui.odds.cards import SEVEN, TEN
from cardodds_gui.odds.english import capital, uncapital

MOST_WORDS = 20
_MOST_DRIVEN_OUT = 3


class Summary(NamedTuple):
    """`rounds` is the number of the plan's steps that the sentence had room for."""

    sentence: str
    rounds: int = 0


def _sentence(phrases: Sequence[Phrase]) -> str:
    return f"{capital(in_order(phrases))}."


def _routine(situation: Situation, observer: Observer, others: Sequence[Situation] = ()) -> Phrase:
    """What playing from the top comes to, while the goal is in doubt."""
    cards = sorted(situation.north + situation.south, reverse=True)
    higher = [rank for rank in situation.outstanding if rank > cards[0]]
    names = observer.cards(higher)
    sequence = [card for card in cards if card >= SEVEN and not situation.has_gap(cards[0], card)]
    spare = max(len(situation.north), len(situation.south)) - situation.play.most_owed()
    is_affordable = 0 < len(higher) <= min(spare, _MOST_DRIVEN_OUT)
    # If the last round could have lost to either of two cards, the one left has no name.
    is_known = all(
        each.outstanding[:1] in ((), situation.outstanding[:1]) or not each.is_in_doubt
        for each in others
    )
    if len(sequence) > len(higher) == len(names) and is_affordable and is_known:
        return Phrase("drive out", the(names))
    if not situation.rounds:
        return Phrase("keep leading the suit, high cards first")
    if not higher:
        return Phrase("continue from the top")
    return Phrase("give up a trick" if len(situation.outstanding) == 1 else "keep playing the suit")


def _cashing(start: Situation) -> str:
    winners = start.winners
    if len(winners) == 1:
        return f"Cash {the(winners)}."
    short, long = sorted((start.south, start.north), key=len)
    early = [card for card in short if card in winners]
    is_lower = bool(early) and early[-1] >= TEN and early != winners[: len(early)]
    if is_lower and len(short) < len(long) and start.play.plenty_of_entries():
        return f"Cash your winners, starting with {the(early)}."
    return "Cash your winners from the top."


def _only_cashes_winners(steps: Sequence[Step]) -> bool:
    """Whether they are the start of routine play, with no finesse to remark on."""
    start = steps[0].typical
    return (
        start.is_routine
        and start.play.plenty_of_entries()
        and steps[0].action == routine_action(start)
        and len(steps) < len(start.winners)
        and all(start.is_winner(step.action.led) for step in steps)
        and not any(step.replies or step.branches or marked_finesses(step) for step in steps)
    )


def summary_of(start: Situation, plan: Step | None, observer: Observer) -> Summary:
    if not start.leads:
        return Summary("You cannot reach your cards, so they take no tricks.")
    if plan is None:
        if not start.play.most_owed():
            return Summary("No line takes a trick against good defence.")
        return Summary(
            _sentence([_routine(start, observer)]) if start.is_in_doubt else _cashing(start)
        )
    steps = list(plan.chain())
    if _only_cashes_winners(steps):
        return Summary(_cashing(start), len(steps))
    phrases = phrases_for(plan, observer)
    has_only_cashed = all(each.verb == "cash" for each in phrases)
    usual = next(iter(steps[-1].usual_outcomes), None)
    if usual and usual.is_in_doubt:
        # It takes two of these for the reader to wonder what comes next.
        is_long_suit = phrases[-1].verb == "cash" and not (usual.north and usual.south)
        signs = has_only_cashed or is_long_suit, len(steps) == 1, not usual.winners
        phrases += [_routine(usual, observer, steps[-1].usual_outcomes)] if sum(signs) >= 2 else []
    if has_only_cashed and len(phrases) == 1:
        return Summary(f"{capital(str(phrases[0]))} first.", 1)
    while len(_sentence(phrases).split()) > MOST_WORDS:
        phrases.pop()
    return Summary(_sentence(phrases), len(phrases))


def gist_of(summary: str) -> str:
    """The same for summaries that a player would take for one play."""
    return summary.lower().replace("lead low to", "cash")


def as_clause(summary: str) -> str:
    """For mid-sentence."""
    clause = summary.removesuffix(".")
    return clause if clause.startswith(("West", "East")) else uncapital(clause)
