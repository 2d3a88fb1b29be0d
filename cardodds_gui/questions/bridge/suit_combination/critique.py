"""What a choice cost and why, as a bridge teacher would say it."""

from collections.abc import Sequence
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.card_values import CardChoice
from cardodds_gui.odds.bridge.suit.play.decision import decision_ahead, decision_at
from cardodds_gui.odds.bridge.suit.play.replay import Replay
from cardodds_gui.odds.bridge.suit.wording.description import HEDGES
from cardodds_gui.odds.bridge.suit.wording.layouts import when
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.bridge.suit.wording.plays import doing, playing
from cardodds_gui.odds.cards import Seat, partner
from cardodds_gui.odds.counting import Progress
from cardodds_gui.questions.bridge.suit_combination.goals import Goal
from cardodds_gui.report import Average, Chance, Text

_LONGEST_CAUSE = 110
_PLAINEST_ODDS = 40


def slips(goal: Goal, choices: Sequence[CardChoice]) -> Text:
    """`finessing the queen first costs 6.22%`. Of several, only the dearest is named."""
    dearest, cost = max(choices, key=lambda each: each.cost), sum(each.cost for each in choices)
    named, amount = doing(dearest.position, dearest.move), goal.cost(Fraction(cost))
    if dearest.cost == cost:
        return f"{goal.opening}, {named} costs ", *amount
    return f"{goal.opening}, your line costs ", *amount, f", chiefly by {named}"


def verdict(goal: Goal, choices: Sequence[CardChoice], mine: Line, best: Line) -> Text:
    """The cost of the choices beside the best line, and its cause."""
    card_values = goal.card_values
    cost = sum((choice.cost for choice in choices), Fraction())
    if not cost:
        figure, level = (
            goal.figure(card_values.score(mine.tricks)),
            "your line is as good as the best",
        )
        if not float(figure):
            return (f"{goal.opening}, {level}.",)
        return f"{goal.opening}, {level}: ", figure, "."
    combination = card_values.solver.combination
    losses, gains = (
        card_values.better_on(best.tricks, mine.tricks),
        card_values.better_on(mine.tricks, best.tricks),
    )
    cause = f": it loses {when(combination, losses)}" if losses else ""
    but = f", though it gains {when(combination, gains)}" if gains and losses else ""
    if (
        len(cause + but) <= _LONGEST_CAUSE
        and (cause + but).count(" when") == 2
        and not any(hedge in cause + but for hedge in HEDGES)
    ):
        cause += but
    elif but:
        cause += ", though it gains elsewhere"
    return *slips(goal, choices), f"{cause}."


def odds_from_here(goal: Goal, position: Replay, progress: Progress) -> Text:
    """Nothing, unless the defenders' cards so far were forced."""
    card_values = goal.card_values
    found = decision_at(card_values, position, progress)
    found = found or decision_ahead(card_values, position, progress)
    if not found:
        return ()
    # With the lead still to be made, a winner is cashed.
    best, other = (
        playing(
            position if move[1] > max(position.outstanding, default=0) else found.position, move
        )
        for move in (found.best, found.other)
    )
    if best == other:
        return ()
    return (
        f"From here, when it matters, {best} is right ",
        Chance.of(found.share).shown_as("percent"),
        f" of the time, and {other} ",
        Chance.of(1 - found.share).shown_as("percent"),
        ".",
    )


def restricted_choice(goal: Goal, position: Replay, progress: Progress) -> Text:
    """The lesson, led by the odds from here if they can be given. Nothing, if it does not arise."""
    lesson = _choice_of_equals(goal, position, progress)
    odds = odds_from_here(goal, position, progress) if lesson else ()
    return (*odds, " ", *lesson) if odds else lesson


def _choice_of_equals(goal: Goal, position: Replay, progress: Progress) -> Text:
    found = goal.card_values.restricted_choice(position, progress)
    if not found:
        return ()
    holder, other = Seat(found.seat).word, partner(found.seat).word
    played = the(rank for rank in found.equals if rank in position.seen[found.seat])
    unseen = [rank for rank in found.equals if rank in position.outstanding]
    ratio = found.without / found.with_more
    odds: Text = (f"{ratio.numerator} to {ratio.denominator}",)
    if ratio.numerator > _PLAINEST_ODDS:
        odds = Average(ratio, 2), " to 1"
    upshot = f"{other} is the favourite to have {the(unseen, 'or')}, by "
    if found.plays:
        better, worse = (playing(position, move) for move in found.plays)
        upshot = f"{better} beats {worse} by "
    return (
        f"Restricted choice: holding {the(unseen, 'or')} as well, {holder} might have played that "
        f"instead of {played}, so the card was more likely forced, and {upshot}",
        *odds,
        " (",
        Chance.of(found.without).shown_as("percent"),
        " of deals against ",
        Chance.of(found.with_more).shown_as("percent"),
        ").",
    )
