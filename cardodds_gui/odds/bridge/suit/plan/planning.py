"""Finds a short plan that keeps a line's promise on every layout."""

from collections.abc import Iterable
from dataclasses import replace

from cardodds_gui.odds.bridge.suit.moves import DEFENDERS, SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import ODD, actions_for, replies_needed
from cardodds_gui.odds.bridge.suit.plan.events import conditions_for, holds_or_loses
from cardodds_gui.odds.bridge.suit.plan.situation import Situation, keeps_promise
from cardodds_gui.odds.bridge.suit.plan.steps import (
    LOW,
    Action,
    Branch,
    Closing,
    Event,
    Step,
    cards_to_start_with,
    is_named,
)
from cardodds_gui.odds.cards import EIGHT, partner

_MOST_ROUNDS = 5
_MOST_BRANCHES = 3
_MOST_OPENINGS = 3
_MOST_ACTIONS_COMPARED = 4


def simplest_plan(start: Situation) -> Step | None:
    """Of one for each good way to begin. None if no step that a book describes will do."""
    plans = []
    for step in _openings(start, _MOST_OPENINGS):
        plans.append(_continued(step, [start], nested=False))
        if not step.complexity.is_incomplete and not step.complexity.exceptions:
            break  # the later openings are less natural
    return min(plans, key=lambda plan: plan.complexity, default=None)


def _openings(situation: Situation, most: int) -> list[Step]:
    """The most natural steps that keep the promise."""
    found: list[tuple[int, Step]] = []
    for oddness, action in actions_for(situation):
        if len(found) >= most or (oddness >= ODD and any(not step.replies for _, step in found)):
            break
        cashed = Action(partner(action.leader), action.third, LOW)
        if (
            action.led == LOW
            and situation.is_winner(action.third)
            and any(step.action == cashed and not step.replies for _, step in found)
        ):
            continue
        replies = replies_needed(situation, action)
        if replies is not None:
            found.append(
                (oddness + 3 * len(set(replies.values())), Step(action, situation, replies))
            )
    return [step for _, step in sorted(found, key=lambda each: each[0])]


def _stake(situations: Iterable[Situation]) -> int:
    # One more each, so that a situation with tricks to spare still counts for something.
    return sum(situation.stake + 1 for situation in situations)


def _best_step(
    model: Situation, situations: list[Situation]
) -> tuple[Step, list[Situation]] | None:
    """The step for the `model` that leaves out the least, and what it leaves out."""
    best: tuple[Step, list[Situation]] | None = None
    for step in _openings(model, _MOST_ACTIONS_COMPARED):
        step = _with_more_replies(step, situations)
        left_out = [each for each in situations if not step.suits(each)]
        if best is None or _stake(left_out) < _stake(best[1]):
            best = step, left_out
        if not left_out:
            break
    return best


def _with_more_replies(step: Step, situations: list[Situation]) -> Step:
    """Adds the replies that other situations need, where they harm none already served."""
    served = [step.typical]
    for situation in situations:
        if not step.suits(situation):
            replies = replies_needed(situation, step.action) or {}
            wider = replace(step, replies=replies | step.replies)
            if not replies or not all(wider.suits(each) for each in (situation, *served)):
                continue
            step = wider
        served.append(situation)
    return step


def _outcomes(step: Step, situations: list[Situation]) -> list[Situation]:
    """Likeliest first, with those that differ only in the order of earlier cards taken as one."""
    found: dict[object, Situation] = {}
    leader = step.action.leader
    for situation in situations:
        led = step.action.lead(situation)
        assert led is not None
        for second, play in situation.seconds(leader, led).items():
            third = step.third_card(situation, led, second)
            if second == SHOWS_OUT and not keeps_promise(play, partner(leader), third):
                continue
            for ending in situation.endings(leader, led, second, third):
                rounds = ending.rounds
                seen = tuple(
                    tuple(sorted(each.card_of(seat) for each in rounds)) for seat in DEFENDERS
                )
                won = sum(each.won for each in rounds)
                leaders = (
                    ()
                    if ending.play.plenty_of_entries()
                    else [(r.leader, r.winner) for r in rounds]
                )
                found.setdefault(
                    (
                        ending.north,
                        ending.south,
                        seen,
                        won,
                        rounds[-1],
                        ending.play.on_path(),
                        *leaders,
                    ),
                    ending,
                )
    return sorted(found.values(), key=lambda each: (-each.stake, each.rounds[-1].second))


def _is_usual(step: Step, outcome: Situation) -> bool:
    """Second hand played low, and so did fourth hand unless it won."""
    last = outcome.rounds[-1]
    highest_small = max(EIGHT, min(step.typical.outstanding, default=0))
    small = last.second <= highest_small and last.second not in step.rises
    as_worded = all(
        not is_named(card) or card in (last.led, last.third) for card in step.action.cards
    )
    return small and as_worded and (last.fourth <= highest_small or not last.won)


def _misleads(step: Step, situation: Situation) -> bool:
    """Whether a reader could take the step here, as it is worded, and lose by it."""
    led = step.action.lead(situation)
    if led is None or step.suits(situation):
        return False
    named = max(step.action.cards)
    if is_named(named) and named not in situation.north + situation.south:
        return False
    return not is_named(named) or situation.is_winner(named) == step.typical.is_winner(named)


def _continued(step: Step, situations: list[Situation], *, nested: bool) -> Step:
    """Fills in what follows the step. A `nested` step is in a branch, and gets none of its own."""
    if step.action.is_duck and not step.replies:
        mirror = Step(Action(partner(step.action.leader), LOW, LOW), step.typical)
        step.either_hand = all(mirror.suits(each) for each in situations)
    outcomes = _outcomes(step, situations)
    followed = [each for each in outcomes if not each.shown_out]
    quiet = [each for each in followed if step.goes_without_saying(each)]
    open_ones = [each for each in followed if each not in quiet]
    if open_ones and len(open_ones[0].rounds) >= _MOST_ROUNDS:
        step.incomplete = True
        return step
    # Once second hand has put up a high card, any player looks at the position afresh.
    heedful = [each for each in quiet if each.rounds[-1].second not in step.rises]
    _add_sequel(step, open_ones, heedful, nested=nested)
    if not nested:
        _add_show_outs(
            step,
            [
                each
                for each in outcomes
                if each.shown_out and each.rounds[-1].second not in step.rises
            ],
        )
        step.closing = None if step.then else _closing(step, followed)
    return step


def _add_sequel(
    step: Step, open_ones: list[Situation], quiet: list[Situation], *, nested: bool
) -> None:
    """The usual next step, if one is needed, and branches for the outcomes it does not suit."""
    usual = [each for each in open_ones if _is_usual(step, each)]
    main = _best_step(usual[0], open_ones) if usual else None
    then, left_out = main or (None, open_ones)
    served = [each for each in open_ones if each not in left_out]
    shared = [event for event in holds_or_loses(step) if all(map(event.happened, served))]
    if then:
        reached = [each for each in quiet if all(event.happened(each) for event in shared)]
        left_out = left_out + [each for each in reached if _misleads(then, each)]
    others = [
        each
        for each in left_out + quiet
        if _is_usual(step, each) or (then and _misleads(then, each))
    ]
    if not nested:
        anchor = usual[:1] or [each for each in quiet if _is_usual(step, each)]
        quiet = [each for each in quiet if each not in left_out]
        served, left_out = _add_branches(step, served, left_out, quiet, anchor)
    step.incomplete = bool(left_out)
    if then:
        step.then = _continued(then, served, nested=nested)
        for event in shared:
            if not all(map(event.happened, others)):
                step.then_only = event


def _second_played_low(step: Step, outcome: Situation) -> bool:
    return outcome.rounds[-1].second <= min(step.typical.outstanding, default=SHOWS_OUT)


def _closing(step: Step, outcomes: list[Situation]) -> Closing | None:
    """What playing from the top comes to, while that still has work to do."""
    usual = [each for each in outcomes if _second_played_low(step, each) and each.leads]
    if not usual or not usual[0].outstanding or not usual[0].play.prospects():
        return None
    won = [each for each in usual if each.rounds[-1].won]
    situation = min(won, key=lambda each: each.rounds[-1].fourth, default=usual[0])
    cards = situation.north + situation.south
    rounds = max(len(situation.north), len(situation.south))
    winners = sum(map(situation.is_winner, cards))
    closing = Closing(
        starting_with=cards_to_start_with(
            [each for each in usual if each.play.routine_keeps_promise()]
        )
    )
    if winners >= min(rounds, len(situation.outstanding)):
        return closing if step.branches or closing.starting_with else None
    top = situation.play.routine_move()[1]
    if all(each.is_winner(top) and each.play.routine_move()[1] == top for each in usual):
        return Closing(winner=top)
    return closing if winners or not holds_or_loses(step) else None


def _add_branches(
    step: Step,
    served: list[Situation],
    left_out: list[Situation],
    quiet: list[Situation],
    usual: list[Situation],
) -> tuple[list[Situation], list[Situation]]:
    """Returns the served and the left out that no branch takes. None may take the `usual`."""
    while left_out and len(step.branches) < _MOST_BRANCHES:
        options = []
        for side in _openings(left_out[0], _MOST_ACTIONS_COMPARED):
            wanted = [each for each in left_out if side.suits(each)]
            barred = usual + [each for each in served + left_out if not side.suits(each)]
            barred += [each for each in quiet if _misleads(side, each)]
            for events in conditions_for(step, wanted, barred):
                branch = Branch(events, side, 0)
                branch.stake = _stake(filter(branch.applies, wanted))
                options.append(branch)
        best = max(options, key=lambda branch: (branch.stake, -len(branch.events)), default=None)
        if best is None or not best.stake:
            break
        best.step = _continued(
            best.step, list(filter(best.applies, left_out + served)), nested=True
        )
        step.branches.append(best)
        served = [each for each in served if not best.applies(each)]
        left_out = [each for each in left_out if not best.applies(each)]
    return served, left_out


def _add_show_outs(step: Step, situations: list[Situation]) -> None:
    """A marked finesse is worth a word where the plan's own next step would not take it."""
    for seat in DEFENDERS:
        events = (Event("shows out", seat),)
        these = [each for each in situations if events[0].happened(each) and not each.is_routine]
        if not these or (step.then and step.then.suits(these[0])):
            continue
        finesses = (
            each
            for each in _openings(these[0], _MOST_ACTIONS_COMPARED)
            if not these[0].is_winner(max(each.action.cards)) and all(map(each.suits, these))
        )
        if these[0].stake and (marked := next(finesses, None)):
            step.branches.append(Branch(events, marked, _stake(these)))
