"""A plan as a player would remember it: a few steps, with exceptions.

The English is written from the steps, and the play follows them, so the two cannot disagree. Where
the steps end, or a card that they name has gone, play is routine. So it is after a show-out, unless
a branch is for that.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import Action, card_from, is_named
from cardodds_gui.odds.bridge.suit.plan.sightings import NOT_YET, Condition, is_met
from cardodds_gui.odds.bridge.suit.plan.situation import Round, Situation
from cardodds_gui.odds.cards import ACE, EIGHT, partner


class Complexity(NamedTuple):
    """Of two plans that do equally well, the lesser is the easier to remember."""

    exceptions: int = 0
    steps: int = 0


class Reply(NamedTuple):
    """Third hand's `card`, named or Unnamed, where it is not what goes without saying."""

    condition: Condition
    card: int
    typical: Situation
    likelihood: float


class Branch(NamedTuple):
    """What to do next instead, with None for routine play. `typical` is the likeliest case."""

    condition: Condition
    step: "Step | None"
    typical: Situation
    likelihood: float


@dataclass
class Step:
    """One round, and what follows it: a branch that applies, or else `then`."""

    action: Action
    situations: list[Situation]  # those in which it is taken, with the typical one first
    usual: list[Situation]  # those of them that came about with nothing unusual
    is_main: bool = False  # and so part of the summary
    replies: list[Reply] = field(default_factory=list)
    outcomes: list[Situation] = field(default_factory=list)  # likeliest first
    usual_outcomes: list[Situation] = field(default_factory=list)
    branches: list[Branch] = field(default_factory=list)
    then: "Step | None" = None

    @property
    def typical(self) -> Situation:
        return self.situations[0]

    def chain(self) -> Iterator["Step"]:
        """This step, and those that follow it while no branch applies."""
        step: Step | None = self
        while step:
            yield step
            step = step.then

    @property
    def complexity(self) -> Complexity:
        """Of the whole plan from here."""
        sequels = (self.then, *(branch.step for branch in self.branches))
        parts = [step.complexity for step in sequels if step]
        # A reply and a branch for the same cards are told as one exception.
        conditions = {each.condition for each in self.replies}
        conditions.update(each.condition for each in self.branches)
        return Complexity(
            len(conditions) + sum(part.exceptions for part in parts),
            1 + sum(part.steps for part in parts),
        )

    def third_card(self, situation: Situation, led: int, second: int) -> int:
        leader = self.action.leader
        for reply in self.replies:
            so_far = *situation.rounds, Round(leader, led, second, NOT_YET, NOT_YET)
            if is_met(reply.condition, so_far):
                return card_from(situation.hand(partner(leader)), reply.card, second)
        return self.action.follow(situation, second)

    def is_news(self, outcome: Situation) -> bool:
        """Whether a defender has shown out on this round, and not before."""
        return outcome.shown_out and not self.typical.shown_out

    def has_risen(self, outcome: Situation) -> bool:
        """Whether second hand's card kept the step from going as it is worded."""
        named, lowest = self.action.named, min(self.typical.outstanding, default=SHOWS_OUT)
        return outcome.rounds[-1].second > (named if is_named(named) else max(EIGHT, lowest))

    def goes_as_usual(self, outcome: Situation) -> bool:
        """Second hand has played low, and so has fourth hand unless it won."""
        _, _, second, _, fourth = outcome.rounds[-1]
        small = max(EIGHT, outcome.outstanding[-1]) if outcome.outstanding else ACE
        if second > small or (fourth > small and outcome.on_lead is not None):
            return False
        return not self.is_news(outcome) and not self.has_risen(outcome)

    def following(self, outcome: Situation) -> "Step | None":
        for branch in self.branches:
            is_for_it = self.is_news(branch.typical) == self.is_news(outcome)
            if is_for_it and is_met(branch.condition, outcome.rounds):
                return branch.step
        return None if self.is_news(outcome) else self.then
