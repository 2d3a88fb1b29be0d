"""Finds a short plan that achieves a line's goal on every layout.

The search knows which cards keep a promise, but not which are easy to tell. So the plan is built a
round at a time, for all the situations that the words so far can lead to:

1. Take a likely situation in which nothing unusual has happened. A natural action that keeps the
   promise there is the next step.
2. The situations that the step does not suit get branches. Each has an action for the likeliest one
   left, and the shortest condition that takes in many of them and none that the action would harm.
3. Do the same for each branch. A plan ends where routine play is enough.

Several actions are tried for a step, and the one that leads to the fewest exceptions is kept.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from operator import attrgetter

from cardodds_gui.odds.bridge.suit.plan.actions import Action, routine_action
from cardodds_gui.odds.bridge.suit.plan.choices import natural_actions
from cardodds_gui.odds.bridge.suit.plan.forks import forks_for
from cardodds_gui.odds.bridge.suit.plan.replies import replies_for, turns_of
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Branch, Step
from cardodds_gui.odds.cards import SEVEN, partner

_MOST_WORK = 1200  # situations, after which the first action that will do is taken
_MOST_TYPICAL = 3  # situations that may each suggest the next step
_LEAST_SHARE = 1 / 4  # of the likeliest one's chance, for a situation to be one of those
_MOST_CLOSING_ROUNDS = 4

_Sequel = tuple[Action, Situation]
"""A next step, and the situation that it is worded for."""


class _Planner:
    def __init__(self) -> None:
        self._work = 0

    def first_step(self, start: Situation) -> Step | None:
        def beginning(action: Action) -> Step:
            return self._completed(Step(action, [start], [start], is_main=True))

        if not start.is_routine or _has_overtricks_to_find(start):
            return self._simplest(map(beginning, natural_actions(start)))
        step = beginning(action) if (action := _closing(start)) else None
        return step if step and (_is_cashing(step) or not _exceptions(step)) else None

    def _simplest(self, steps: Iterable[Step]) -> Step:
        """The earlier ones are the more natural, so the search stops at one with no exception."""
        tried = []
        for step in steps:
            tried.append(step)
            if not step.complexity.exceptions or self._work > _MOST_WORK:
                break
        return min(tried, key=lambda step: step.complexity)

    def _completed(self, step: Step) -> Step:
        """With all that must follow its action."""
        turns = turns_of(step.action, step.situations)
        step.replies, thirds = replies_for(step.action, turns)
        for (situation, led, second, _), third in zip(turns, thirds, strict=True):
            endings = situation.endings(step.action.leader, led, second, third)
            if situation not in step.usual:
                step.outcomes += endings
                continue
            for outcome in endings:
                if step.goes_as_usual(outcome):
                    # When a defender wins who might have ducked, any player makes the most of it.
                    outcome = (
                        outcome.raised() if step.is_main and outcome.on_lead is None else outcome
                    )
                    step.usual_outcomes.append(outcome)
                step.outcomes.append(outcome)
        for outcomes in step.outcomes, step.usual_outcomes:
            outcomes.sort(key=attrgetter("likelihood"), reverse=True)
        self._work += len(step.outcomes)

        def followed_by(sequel: _Sequel | None) -> Step:
            return self._with_sequel(step, sequel)

        usual = step.usual_outcomes
        if needy := [each for each in usual if not each.is_routine]:
            return self._simplest(map(followed_by, _sequels(needy)))
        # The usual play needs no more words, but may take some that save exceptions or cost none.
        ended = followed_by(None)
        best = ended
        if usual and step.is_main and (sequel := _main_line(usual)):
            longer = followed_by(sequel)
            is_kept = _is_cashing(step) and longer.then and _is_cashing(longer.then)
            best = longer if is_kept else min(longer, ended, key=_exceptions)
        if usual and _exceptions(best) and (sequel := _shared_with_a_branch(ended, usual[0])):
            best = min(best, followed_by(sequel), key=_exceptions)
        return best

    def _with_sequel(self, step: Step, sequel: _Sequel | None) -> Step:
        """With that next, and branches for the outcomes that it does not suit."""
        step = replace(step, branches=[])
        action, typical = sequel or (None, next(iter(step.usual_outcomes), None))
        news: list[Situation] = []
        rest: list[Situation] = []
        for outcome in step.outcomes:
            (news if step.is_news(outcome) else rest).append(outcome)
        forks = forks_for(step, rest, action, typical) + forks_for(step, news, None, None)
        for condition, remedy, seed, these in forks:
            then = None
            if remedy:
                taking = _taking(remedy, seed, these)
                then = self._completed(Step(remedy, taking, taking))
            likelihood = sum(each.likelihood for each in these)
            step.branches.append(Branch(condition, then, seed, likelihood))
            rest = [each for each in rest if each not in these]
        if action and typical:
            taking = _taking(action, typical, rest)
            then = Step(
                action,
                taking,
                [each for each in taking if each in step.usual_outcomes],
                step.is_main,
            )
            step.then = self._completed(then)
        return step


def _taking(action: Action, typical: Situation, situations: list[Situation]) -> list[Situation]:
    """Those in which the action can be taken, with the typical one first."""
    others = (each for each in situations if each is not typical)
    return [typical, *(each for each in others if action.lead(each) is not None)]


def _sequels(needy: list[Situation]) -> Iterator[_Sequel]:
    """The natural actions for the likeliest of these situations, and then for a few others."""
    likely = [each for each in needy if each.likelihood >= needy[0].likelihood * _LEAST_SHARE]
    # The main line is about success, so where a finesse decides how many tricks, it has won.
    likely.sort(key=lambda each: -sum(played.won for played in each.rounds) - each.play.most_owed())
    tried = set()
    for typical in likely[:_MOST_TYPICAL]:
        for action in islice(natural_actions(typical), None if typical is likely[0] else 1):
            if action not in tried:
                tried.add(action)
                yield action, typical


def _has_overtricks_to_find(situation: Situation) -> bool:
    in_full = situation.in_full
    return in_full.can_keep_promise() and not in_full.routine_keeps_promise()


def _is_cashing(step: Step) -> bool:
    """A reader would go on cashing anyway, so any exception to that must be told."""
    situation = step.typical
    return situation.play.plenty_of_entries() and situation.is_winner(step.action.led)


def _exceptions(step: Step) -> int:
    return step.complexity.exceptions


def _main_line(usual: list[Situation]) -> _Sequel | None:
    """What the line really does next, though its goal needs no more words."""
    if typical := next(filter(_has_overtricks_to_find, usual), None):
        return next(natural_actions(typical)), typical
    return (closing, usual[0]) if (closing := _closing(usual[0])) else None


def _shared_with_a_branch(step: Step, typical: Situation) -> _Sequel | None:
    """A branch's action that is natural in the usual case too, and so need be no exception.

    A finesse never replaces playing for the drop, since that would hide what makes it right.
    """
    for branch in step.branches:
        if not branch.step or step.is_news(branch.typical):
            continue
        action = branch.step.action
        behind = typical.hand(partner(action.leader))
        is_finesse = bool(behind) and typical.has_gap(behind[0], action.named)
        if not (is_finesse and _closing(typical)) and action in natural_actions(typical):
            return action, typical
    return None


def _closing(situation: Situation) -> Action | None:
    """Routine play's next round, if it cashes a card in the hope of a drop, or entries matter."""
    rounds = situation.rounds
    if not situation.leads or len(rounds) >= _MOST_CLOSING_ROUNDS:
        return None
    action = routine_action(situation)
    if situation.play.plenty_of_entries() or not (situation.north and situation.south):
        is_a_hope = situation.is_in_doubt and situation.is_winner(action.named)
        is_worth_telling = is_a_hope and (len(rounds) < 2 or situation.is_winner(rounds[-1].ours))
    else:
        is_news = (
            len(rounds) < 2 or situation.on_lead != action.leader or situation.is_winner(action.led)
        )
        is_worth_telling = is_news and situation.play.most_owed() > 0 and action.named >= SEVEN
    return action if is_worth_telling and action.replies_needed(situation) == 0 else None


def simplest_plan(start: Situation) -> Step | None:
    """None if routine play is all that there is to tell."""
    return _Planner().first_step(start)
