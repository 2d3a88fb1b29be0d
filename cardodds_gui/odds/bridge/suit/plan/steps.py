"""A plan as a player would remember it: a few steps, with exceptions.

The English is written from the steps, and the play follows them, so the two cannot disagree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from cardodds_gui.odds.bridge.suit.moves import DEFENDERS, SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.situation import Situation, keeps_promise
from cardodds_gui.odds.cards import NINE, Cards, Rank, partner


class Unnamed(IntEnum):
    """A card that an Action describes, and does not name. It compares below every rank."""

    LOW = -2  # whichever card is then lowest in the hand
    COVER = -3  # the cheapest card that beats second hand's


LOW, COVER = Unnamed


def is_named(card: int) -> bool:
    return card >= Rank.TWO


def cards_to_start_with(situations: Sequence[Situation]) -> frozenset[int]:
    """For playing from the top, where a reader who led the very highest card would lose by it."""
    firsts = set()
    for situation in situations:
        highest = max(situation.leads, key=lambda move: move[1])
        _, first = situation.play.routine_move()
        if first >= NINE and not keeps_promise(situation.play, *highest):
            firsts.add(first)
    return frozenset(firsts)


class Closing(NamedTuple):
    """How a plan ends: with a `winner` to cash, or else by playing from the top."""

    winner: int | None = None
    starting_with: frozenset[int] = frozenset()


class Complexity(NamedTuple):
    """Of two plans that do equally well, the lesser is the easier to remember."""

    is_incomplete: bool = False
    exceptions: int = 0
    steps: int = 0


class Action(NamedTuple):
    """One round: the lead, and third hand's card when second hand plays low."""

    leader: int
    led: int
    third: int
    beatable: bool = False  # third hand's card, when the lead is low
    finesse: bool = False  # and worded as one, since third hand keeps a winner above that card

    @property
    def cards(self) -> tuple[int, int]:
        return self.led, self.third

    @property
    def is_duck(self) -> bool:
        return self.cards == (LOW, LOW)

    def lead(self, situation: Situation) -> int | None:
        """None if there is no such card, or the hand cannot be reached."""
        hand = situation.hand(self.leader)
        led = _card(hand, self.led) if hand else None
        return led if (self.leader, led) in situation.leads else None

    def intended(self, situation: Situation) -> int:
        hand = situation.hand(partner(self.leader))
        if not hand:
            return SHOWS_OUT
        card = _card(hand, self.third)
        # "Lead low to the king" means the king, unless second hand has just gone up with the ace.
        rose = any(last.second == max(last[1:]) for last in situation.rounds[-1:])
        if (self.finesse or (self.beatable and rose)) and situation.is_winner(card):
            # The honour has gone, so the finesse moves down to the next card that has a chance.
            lower = (
                r for r in hand if not situation.is_winner(r) and r > min(situation.outstanding)
            )
            return next(lower, card)
        return card

    def ducks(self, situation: Situation, led: int) -> bool:
        highest = max(led, self.intended(situation))
        hopeless = bool(situation.outstanding) and highest < situation.outstanding[-1]
        return self.is_duck or (hopeless and self.third != COVER)

    def follow(self, situation: Situation, led: int, second: int) -> int:
        """What goes without saying: cover a card that beats the one intended, unless ducking."""
        hand, intended = situation.hand(partner(self.leader)), self.intended(situation)
        if not hand or max(led, intended) > second or self.ducks(situation, led):
            return intended
        return min((rank for rank in hand if rank > second), default=hand[-1])


def _card(hand: Cards, named: int) -> int:
    """If the card named has gone, the next one down takes its place."""
    return next((rank for rank in hand if rank <= named), hand[-1])


@dataclass(frozen=True)
class Event:
    """Something seen on the last round, or by now for `has played`. Ranks are as in a Round.

    For `holds` and `loses`, they are second hand's cards that would have beaten the card intended.
    """

    kind: Literal["holds", "loses", "loses to", "plays", "appears", "has played", "shows out"]
    seat: int | None = None
    ranks: frozenset[int] = frozenset()

    def happened(self, situation: Situation) -> bool:
        last = situation.rounds[-1]
        seats = DEFENDERS if self.seat is None else (self.seat,)
        match self.kind:
            case "holds":
                return last.won and last.second not in self.ranks
            case "loses":
                return not last.won and last.second not in self.ranks
            case "loses to":
                return last.fourth == max(last[1:]) and last.fourth in self.ranks
            case "shows out":
                return any(last.card_of(seat) == SHOWS_OUT for seat in seats)
        rounds = situation.rounds if self.kind == "has played" else (last,)
        return any(each.card_of(seat) in self.ranks for each in rounds for seat in seats)


@dataclass(eq=False)
class Branch:
    """`stake` ranks branches by how much they matter."""

    events: tuple[Event, ...]
    step: "Step"
    stake: int

    @property
    def is_marked(self) -> bool:
        return self.events[0].kind == "shows out"

    def applies(self, situation: Situation) -> bool:
        if situation.shown_out != self.is_marked:
            return False
        return all(event.happened(situation) for event in self.events)


@dataclass
class Step:
    """One round, and what follows it: the first branch that applies, or else `then`."""

    action: Action
    typical: Situation  # the likeliest in which this step is taken
    replies: dict[int, int] = field(default_factory=dict)  # second hand's card to an unusual answer
    branches: list[Branch] = field(default_factory=list)
    then: "Step | None" = None
    then_only: Event | None = None  # without this, `then` does not apply
    either_hand: bool = False  # the lead could as well come from the other hand
    closing: Closing | None = None
    incomplete: bool = False  # some play here is not in the plan

    def chain(self) -> Iterator["Step"]:
        """This step, and those that follow it while no branch applies."""
        step: Step | None = self
        while step:
            yield step
            step = step.then

    @property
    def complexity(self) -> Complexity:
        """Of the whole plan from here."""
        main = list(self.chain())
        branches = [branch for step in main for branch in step.branches]
        steps = [*main, *(step for branch in branches for step in branch.step.chain())]
        provisos = sum(step.then_only is not None for step in steps)
        replies = sum(len(set(step.replies.values())) for step in steps)
        exceptions = len(branches) + provisos + replies
        return Complexity(any(step.incomplete for step in steps), exceptions, len(steps))

    @cached_property
    def rises(self) -> frozenset[int]:
        """Second hand's cards that are too high for the step to go as it is worded."""
        situation, action = self.typical, self.action
        led = action.lead(situation) or 0
        intended = max(led, action.intended(situation))
        if action.third == COVER or action.ducks(situation, led):
            intended = max(NINE, min(situation.outstanding, default=0))
        return frozenset(rank for rank in situation.outstanding if rank > intended)

    def goes_without_saying(self, outcome: Situation) -> bool:
        """Whether nobody needs telling to play from the top, once this step has come to that."""
        rose = outcome.rounds[-1].second in self.rises
        return outcome.is_routine or (rose and outcome.play.routine_keeps_promise())

    def third_card(self, situation: Situation, led: int, second: int) -> int:
        hand = situation.hand(partner(self.action.leader))
        reply = self.replies.get(second)
        if reply is None or not hand:
            return self.action.follow(situation, led, second)
        return hand[-1] if reply == LOW else reply

    def suits(self, situation: Situation) -> bool:
        """Whether the step, with no more exceptions than it has, keeps the promise here."""
        led = self.action.lead(situation)
        if led is None:
            return False
        seat = partner(self.action.leader)
        return all(
            play.can_keep_promise()
            if second == SHOWS_OUT
            else keeps_promise(play, seat, self.third_card(situation, led, second))
            for second, play in situation.seconds(self.action.leader, led).items()
        )

    def following(self, situation: Situation) -> "Step | None":
        """None once the plan has no more to say, and play is by the cards."""
        excluded = situation.shown_out or (
            self.then_only and not self.then_only.happened(situation)
        )
        worded = (branch.step for branch in self.branches if branch.applies(situation))
        step = next(worded, None if excluded else self.then)
        if step is None or not self.goes_without_saying(situation):
            return step
        # Playing from the top would do, but the words come first, unless second hand's high card
        # has made them a waste.
        if situation.rounds[-1].second in self.rises:
            situation = replace(situation, play=situation.play.raised(0xFFFF))
        return replace(step, branches=[], then=None) if step.suits(situation) else None
