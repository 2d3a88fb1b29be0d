"""Sorts the outcomes of a round that the next step does not suit into a few exceptions."""

from collections.abc import Iterator
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import Action
from cardodds_gui.odds.bridge.suit.plan.choices import natural_actions
from cardodds_gui.odds.bridge.suit.plan.sightings import Cases, Condition, Sighting, Topic, members
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.cards import next_seat, partner


class Fork(NamedTuple):
    """The `action`, or routine play, will do in all the `outcomes` that meet the `condition`."""

    condition: Condition
    action: Action | None
    typical: Situation
    outcomes: list[Situation]


def forks_for(
    step: Step, outcomes: list[Situation], sequel: Action | None, typical: Situation | None
) -> list[Fork]:
    """For those of the step's `outcomes` that the `sequel` does not suit, but never the `typical`.

    An outcome that meets two conditions is in both forks, so a reader may take either.
    """
    unsuited = sum(1 << at for at, each in enumerate(outcomes) if _cost(sequel, each) is None)
    if not unsuited:
        return []
    cases, forks = Cases([(each.rounds, each.outstanding) for each in outcomes]), []
    while unsuited:
        seed = next(members(unsuited))
        options = []
        for action in _remedies(outcomes[seed]):
            barred = wanted = with_replies = 0
            for place, outcome in enumerate(outcomes):
                cost = _cost(action, outcome)
                if unsuited >> place & 1 and cost is not None and _applies(action, outcome):
                    wanted |= 1 << place
                    with_replies |= bool(cost) << place
                elif cost != 0 or outcome is typical or unsuited >> place & 1:
                    barred |= 1 << place
            condition = _condition(step, cases, seed, outcomes[seed], wanted, barred)
            met = cases.meeting(condition)
            merit = (met & unsuited).bit_count(), not met & with_replies, -len(condition)
            options.append((merit, met, condition, action))
            if merit == (unsuited.bit_count(), True, -1):
                break
        _, met, condition, action = max(options, key=lambda option: option[0])
        forks.append(Fork(condition, action, outcomes[seed], [outcomes[at] for at in members(met)]))
        unsuited &= ~met
    return forks


def _applies(action: Action | None, situation: Situation) -> bool:
    return action is None or action.lead(situation) is not None


def _cost(action: Action | None, situation: Situation) -> int | None:
    """The replies that the action needs here, or None if it will not do. No action is routine."""
    if action and _applies(action, situation):
        return action.replies_needed(situation)
    return 0 if situation.is_routine else None


def _remedies(situation: Situation) -> Iterator[Action | None]:
    yield from natural_actions(situation)
    if situation.is_routine:
        yield None


def _condition(
    step: Step, cases: Cases, seed: int, outcome: Situation, wanted: int, barred: int
) -> Condition:
    """It tells of a show-out, or of second hand's high card, since those change what was played."""
    leader, _, second, _, fourth = outcome.rounds[-1]
    number, seat, card = len(outcome.rounds) - 1, next_seat(leader), second
    if step.is_news(outcome):
        if second != SHOWS_OUT:
            seat, card = partner(seat), fourth
    elif not step.has_risen(outcome):
        return cases.condition(seed, wanted, barred)
    given = Sighting(Topic("plays", number, seat), frozenset([card]))
    condition = cases.condition(seed, wanted, barred, (given,))
    at_any_time = (Sighting(Topic("has played", number, seat), given.cards),)
    met, as_given = cases.meeting(at_any_time), cases.meeting(condition)
    is_wider = (met & wanted).bit_count() > (as_given & wanted).bit_count()
    return at_any_time if is_wider and not met & barred else condition
