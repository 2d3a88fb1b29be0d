"""Finds a short plan that achieves a line's goal on every layout.

The search knows which cards keep a promise, but not which are easy to tell. So the plan is built a
round at a time, for all the situations that the words so far can lead to:

1. Take the likeliest situation in which nothing unusual has happened. A natural action that keeps
   the promise there is the next step.
2. The situations that the step does not suit get branches. Each has an action for the likeliest one
   left, and the shortest condition that takes in many of them and none that the action would harm.
3. Do the same for each branch. A plan ends where routine play is enough.

Several actions are tried for a step, and the one that leads to the fewest exceptions is kept.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import (
    LOW,
    ODD,
    Action,
    actions_for,
    is_named,
    routine_action,
)
from cardodds_gui.odds.bridge.suit.plan.replies import replies_for, turns_of
from cardodds_gui.odds.bridge.suit.plan.sightings import (
    Cases,
    Condition,
    Sighting,
    Topic,
    members,
)
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Branch, Step
from cardodds_gui.odds.cards import EIGHT, next_seat, partner

_MOST_ACTIONS = 4  # that are tried for one step
_MOST_WORK = 4000  # situations, after which the first action that will do is taken
_MOST_CLOSING_ROUNDS = 4


def natural_actions(situation: Situation) -> Iterator[Action]:
    """Those that keep the promise, most natural first. Odd ones come only if there is no other.

    So do those that give up an overtrick, since the line would not really play them.
    """
    wasteful: list[Action] = []
    found: list[Action] = []
    has_overtricks = (
        situation.in_full is not situation.play and situation.in_full.can_keep_promise()
    )
    for oddness, action in actions_for(situation):
        if oddness >= ODD and (found or (wasteful and situation.rounds)):
            break
        replies = action.replies_needed(situation)
        if replies is None:
            continue
        cashed = Action(partner(action.leader), action.third, LOW)
        if action.led == LOW and cashed in found and not cashed.replies_needed(situation):
            continue
        if has_overtricks and not action.keeps_overtricks(situation):
            wasteful.append(action)
            continue
        found.append(action)
        yield action
    if not found:
        yield from wasteful


def has_risen(step: Step, outcome: Situation) -> bool:
    """Whether second hand's card kept the step from going as it is worded."""
    second, named = outcome.rounds[-1].second, step.action.named
    return second > (
        named if is_named(named) else max(EIGHT, min(step.typical.outstanding, default=0))
    )


def _is_usual(step: Step, outcome: Situation) -> bool:
    """Second hand played low, and so did fourth hand unless it won."""
    if step.is_news(outcome) or not step.typical.outstanding:
        return False
    if not any(outcome.rounds[:-1] == each.rounds for each in step.usual):
        return False
    last, highest_small = outcome.rounds[-1], max(EIGHT, step.typical.outstanding[-1])
    if last.second > highest_small or has_risen(step, outcome):
        return False
    return last.fourth <= highest_small or not last.won


class _Planner:
    def __init__(self) -> None:
        self._work = 0

    def first_step(self, start: Situation) -> Step | None:
        if start.is_routine and start.in_full.routine_keeps_promise():
            action = _closing(start)
            step = self._step(Step(action, [start], [start]), is_main=True) if action else None
            return None if step is None or step.complexity.exceptions else step
        steps = []
        for action in islice(natural_actions(start), _MOST_ACTIONS):
            steps.append(self._step(Step(action, [start], [start]), is_main=True))
            if self._is_enough(steps[-1]):
                break
        return min(steps, key=lambda step: step.complexity)

    def _is_enough(self, step: Step) -> bool:
        return not step.complexity.exceptions or self._work > _MOST_WORK

    def _step(self, step: Step, *, is_main: bool) -> Step:
        """Fills in all that must follow its action."""
        action = step.action
        turns = turns_of(action, step.situations)
        step.replies, thirds = replies_for(action, turns)
        for (situation, led, second, _), third in zip(turns, thirds, strict=True):
            step.outcomes += situation.endings(action.leader, led, second, third)
        if is_main:
            step.outcomes = self._made_the_most_of(step)
        step.outcomes.sort(key=lambda each: -each.play.likelihood())
        self._work += len(step.outcomes)

        usual = [each for each in step.outcomes if _is_usual(step, each)]
        typical = next((each for each in usual if not each.is_routine), None)
        if typical:
            return self._best_sequel(step, typical, is_main=is_main)
        ended = self._with_sequel(step, None, usual[0] if usual else None, is_main=False)
        if not (is_main and usual):
            return ended
        # The goal needs no more words, but the main line is worth some if they cost no exception.
        if typical := next(filter(_has_overtricks_to_find, usual), None):
            longer = self._best_sequel(step, typical, is_main=True)
        elif closing := _closing(usual[0]):
            longer = self._with_sequel(step, closing, usual[0], is_main=True)
        else:
            return ended
        return longer if longer.complexity.exceptions <= ended.complexity.exceptions else ended

    def _made_the_most_of(self, step: Step) -> list[Situation]:
        """A defender who might have ducked has won, and any player would make the most of it."""
        return [
            each.raised() if _is_usual(step, each) and not each.rounds[-1].won else each
            for each in step.outcomes
        ]

    def _best_sequel(self, step: Step, typical: Situation, *, is_main: bool) -> Step:
        options = []
        for action in islice(natural_actions(typical), _MOST_ACTIONS):
            options.append(self._with_sequel(step, action, typical, is_main=is_main))
            if self._is_enough(options[-1]):
                break
        return min(options, key=lambda each: each.complexity)

    def _with_sequel(
        self, step: Step, action: Action | None, typical: Situation | None, *, is_main: bool
    ) -> Step:
        """With that action next, and branches for the outcomes that it does not suit."""
        step = replace(step, branches=[])
        news = [each for each in step.outcomes if step.is_news(each)]
        rest = [each for each in step.outcomes if not step.is_news(each)]
        rest = self._add_branches(step, rest, action, typical)
        self._add_branches(step, news, None, None)
        if action and typical:
            taking = _taking(action, typical, rest)
            usual = [each for each in taking if _is_usual(step, each)]
            step.then = self._step(Step(action, taking, usual), is_main=is_main)
        return step

    def _add_branches(
        self,
        step: Step,
        outcomes: list[Situation],
        sequel: Action | None,
        typical: Situation | None,
    ) -> list[Situation]:
        """Returns the outcomes that are left to the `sequel`. The `typical` one is among them."""
        costs = [_cost(sequel, each) for each in outcomes]
        unsuited = sum(1 << place for place, cost in enumerate(costs) if cost is None)
        if not unsuited:
            return outcomes
        cases, branched = Cases([each.rounds for each in outcomes]), 0
        while unsuited:
            seed = next(members(unsuited))
            options = []
            for action in _remedies(outcomes[seed]):
                barred = wanted = replies = 0
                for place, outcome in enumerate(outcomes):
                    cost = _cost(action, outcome, must_apply=bool(unsuited >> place & 1))
                    if cost is None or outcome is typical:
                        barred |= 1 << place
                    elif unsuited >> place & 1:
                        wanted |= 1 << place
                        replies |= bool(cost) << place
                    elif cost:
                        barred |= 1 << place
                condition = _condition(step, cases, seed, outcomes[seed], wanted, barred)
                met = cases.meeting(condition)
                merit = (met & unsuited).bit_count(), not met & replies, -len(condition)
                options.append((merit, met, condition, action))
                if met & unsuited == unsuited and not met & replies and len(condition) == 1:
                    break
            _, met, condition, action = max(options, key=lambda option: option[0])
            these = [outcomes[place] for place in members(met)]
            then = None
            if action:
                taking = _taking(action, outcomes[seed], these)
                then = self._step(Step(action, taking, taking), is_main=False)
            likelihood = sum(each.play.likelihood() for each in these)
            step.branches.append(Branch(condition, then, outcomes[seed], likelihood))
            unsuited &= ~met
            branched |= met
        return [each for place, each in enumerate(outcomes) if not branched >> place & 1]


def _has_overtricks_to_find(situation: Situation) -> bool:
    in_full = situation.in_full
    return in_full.can_keep_promise() and not in_full.routine_keeps_promise()


def _closing(situation: Situation) -> Action | None:
    """Routine play's next round, if it cashes a card in the hope of a drop, or entries matter."""
    if not situation.leads or len(situation.rounds) >= _MOST_CLOSING_ROUNDS:
        return None
    action = routine_action(situation)
    if situation.play.plenty_of_entries() or not (situation.north and situation.south):
        has_only_cashed = all(
            each.led > each.third and each.won and each.ours > max(situation.outstanding, default=0)
            for each in situation.rounds
        )
        is_worth_telling = (
            situation.is_in_doubt
            and situation.is_winner(action.named)
            and (has_only_cashed or len(situation.rounds) < 2)
        )
    else:
        is_worth_telling = situation.play.most_owed() > 0
    return action if is_worth_telling and action.replies_needed(situation) == 0 else None


def _taking(action: Action, typical: Situation, situations: list[Situation]) -> list[Situation]:
    """Those in which the action can be taken, with the typical one first."""
    others = (each for each in situations if each is not typical)
    return [typical, *(each for each in others if action.lead(each) is not None)]


def _cost(action: Action | None, situation: Situation, *, must_apply: bool = False) -> int | None:
    """The replies that the action needs here, or None if it will not do. No action is routine."""
    if action and action.lead(situation) is not None:
        return action.replies_needed(situation)
    return 0 if situation.is_routine and not (action and must_apply) else None


def _remedies(situation: Situation) -> Iterator[Action | None]:
    yield from islice(natural_actions(situation), _MOST_ACTIONS)
    if situation.is_routine:
        yield None


def _condition(
    step: Step, cases: Cases, seed: int, outcome: Situation, wanted: int, barred: int
) -> Condition:
    given = _must_say(step, outcome)
    condition = cases.condition(seed, wanted, barred, given)
    if given and outcome.rounds[1:] and not step.is_news(outcome):
        ((_, number, seat), cards) = given[0]
        at_any_time = (Sighting(Topic("has played", number, seat), cards),)
        met = cases.meeting(at_any_time)
        if (
            not met & barred
            and (met & wanted).bit_count() > (cases.meeting(condition) & wanted).bit_count()
        ):
            return at_any_time
    return condition


def _must_say(step: Step, outcome: Situation) -> Condition:
    """A show-out, or second hand's high card, since the reader must be told what was played."""
    leader, _, second, _, fourth = outcome.rounds[-1]
    seat, card = next_seat(leader), second
    if step.is_news(outcome):
        if second != SHOWS_OUT:
            seat, card = partner(seat), fourth
    elif not has_risen(step, outcome):
        return ()
    return (Sighting(Topic("plays", len(outcome.rounds) - 1, seat), frozenset([card])),)


def simplest_plan(start: Situation) -> Step | None:
    """None if routine play is all that there is to tell."""
    return _Planner().first_step(start)
