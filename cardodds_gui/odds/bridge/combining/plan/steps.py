"""A line as a player would remember it, and the cards that it plays.

The English is written from a Script and the play follows it, so the two cannot disagree. What a
Script leaves unsaid is here too, and docs/guide/reading-a-line.md gives it in words.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal, NamedTuple

from cardodds_gui.odds.bridge.combining.model import Card
from cardodds_gui.odds.bridge.combining.play import Play, SuitLeft, Trick, is_won
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import COVER, LOW, card_from, is_named
from cardodds_gui.odds.cards import DEFENDERS, NORTH, SOUTH, next_seat, partner

DUCK: Final = -4
"""As a reply to a defender's lead: low from both hands."""


class Step(NamedTuple):
    """One round: the lead, and third hand's card when second hand plays low."""

    suit: int
    leader: int
    led: int
    third: int

    @property
    def named(self) -> int:
        """The card that is meant to win, if there is one."""
        return max(self.led, self.third)

    @property
    def is_duck(self) -> bool:
        return not is_named(self.named)

    def lead(self, play: Play) -> Card | None:
        """None if a card that it names has gone. South ducks from dummy once the hand is void."""
        left = play.suits[self.suit]
        if self.is_duck and self.leader == SOUTH and not left.south:
            return self._replace(leader=NORTH).lead(play)
        hand, other = left.hand(self.leader), left.hand(partner(self.leader))
        if not hand or (is_named(self.third) and self.third not in other):
            return None
        if is_named(self.led) and self.led not in hand:
            return None
        return Card(self.suit, self.leader, self.led if is_named(self.led) else hand[-1])

    def follow(self, left: SuitLeft, second: int) -> int:
        """Cover a card that beats the one intended, and give up a finesse that cannot win."""
        hand = left.hand(partner(self.leader))
        if self.is_duck:
            return LOW
        if second > self.named:
            return COVER
        if second == SHOWS_OUT and hand and not left.is_winner(self.named):
            return hand[0] if left.is_winner(hand[0]) else self.third
        return self.third


class Sighting(NamedTuple):
    """`who` is a defender, or None for either. For holds and loses it is declarer's card."""

    kind: Literal["leads", "plays", "holds", "loses"]
    who: int | None
    cards: frozenset[int] | None = None  # None for any

    def is_in(self, trick: Trick) -> bool:
        if self.kind in ("leads", "plays"):
            return any(
                card.seat in DEFENDERS
                and self.who in (None, card.seat)
                and (self.cards is None or card.rank in self.cards)
                for card in (trick[:1] if self.kind == "leads" else trick)
            )
        if len(trick) < 4 or trick[0].seat in DEFENDERS:
            return False
        if not self.who == max(trick[0].rank, trick[2].rank) > trick[1].rank:
            return False
        is_to_one = self.cards is None or trick[3].rank in self.cards
        return is_to_one and is_won(trick) == (self.kind == "holds")


class Condition(NamedTuple):
    """What is seen on one of some `rounds` of a suit, counted from 0, or with none, on any."""

    suit: int
    rounds: tuple[int, ...]
    sightings: tuple[Sighting, ...]

    @property
    def is_a_return(self) -> bool:
        return self.sightings[0].kind == "leads"

    @property
    def exactness(self) -> tuple[int, bool, int]:
        """Of two that are both met, the more exact applies."""
        named = sum((each.who is not None) + (each.cards is not None) for each in self.sightings)
        return len(self.sightings), bool(self.rounds), named

    def is_met(self, trick: Trick) -> bool:
        return all(each.is_in(trick) for each in self.sightings)


class Rule(NamedTuple):
    """An exception: another card on this trick, other steps after it, or both."""

    condition: Condition
    reply: int | None = None
    script: "Script | None" = None


@dataclass(frozen=True, eq=False)
class Script:
    steps: tuple[Step, ...]
    rules: tuple[Rule, ...] = ()

    @cached_property
    def _rules_for(self) -> dict[tuple[int, int], tuple[Rule, ...]]:
        return {}

    def rules_for(self, suit: int, number: int) -> tuple[Rule, ...]:
        """For that round of the suit, in the order in which they apply."""
        if (suit, number) not in self._rules_for:
            rules = (
                rule
                for rule in self.rules
                if rule.condition.suit == suit and number in (rule.condition.rounds or [number])
            )
            ordered = sorted(rules, key=lambda rule: rule.condition.exactness, reverse=True)
            self._rules_for[suit, number] = tuple(ordered)
        return self._rules_for[suit, number]

    def every_rule(self) -> Iterator[tuple["Script", Rule]]:
        """Each with the script that it is an exception to."""
        for rule in self.rules:
            yield self, rule
            if rule.script:
                yield from rule.script.every_rule()

    def with_part(self, old: "Script", new: "Script") -> "Script":
        if self is old:
            return new
        rules = tuple(
            rule._replace(script=rule.script.with_part(old, new)) if rule.script else rule
            for rule in self.rules
        )
        return self if rules == self.rules else replace(self, rules=rules)


class Place(NamedTuple):
    """How far declarer has come in the words."""

    script: Script
    at: int = 0

    def on_lead(self, play: Play) -> "Place | None":
        """At the next step that can be taken."""
        steps = self.script.steps
        able = (at for at in range(self.at, len(steps)) if steps[at].lead(play))
        return next((Place(self.script, at) for at in able), None)

    @property
    def step(self) -> Step:
        return self.script.steps[self.at]

    def card(self, play: Play) -> Card:
        """Declarer's, once a trick has been led."""
        trick, seat = play.trick, next_seat(play.trick[-1].seat)
        left = play.suits[trick[0].suit]
        hand, is_a_return = left.hand(seat), trick[0].seat in DEFENDERS
        seen = trick[:1] if is_a_return else trick
        rules = self.script.rules_for(trick[0].suit, left.rounds)
        if is_a_return and play.start_of_trick.has_enough_winners:
            rules = ()
        reply = next(
            (
                rule.reply
                for rule in rules
                if rule.reply is not None
                and rule.condition.is_a_return == is_a_return
                and rule.condition.is_met(seen)
                and (len(trick) == 3 or not is_named(rule.reply) or rule.reply in hand)
            ),
            None,
        )
        card: int
        if len(trick) == 3:
            card = LOW if reply == DUCK or is_won(trick) else COVER
        elif reply is not None:
            is_beaten = is_a_return and trick[0].rank > reply >= 0
            card = LOW if reply == DUCK else COVER if is_beaten else reply
        elif is_a_return:
            card = _second_hand(left, trick[0])
        else:
            card = self.step.follow(left, trick[1].rank)
        return Card(trick[0].suit, seat, card_from(hand, card, max(each.rank for each in trick)))

    def after(self, before: Play, trick: Trick) -> "Place":
        suit = trick[0].suit
        for rule in self.script.rules_for(suit, before.suits[suit].rounds):
            if rule.script and rule.condition.is_met(trick):
                return Place(rule.script)
        if trick[0].seat in DEFENDERS:
            return self
        # A finesse that second hand's honour forestalled is still to be taken.
        is_forestalled = trick[2].rank > trick[1].rank > self.step.third >= 0
        return self if is_forestalled else Place(self.script, self.at + 1)


def _second_hand(left: SuitLeft, lead: Card) -> int:
    """Low, unless only this hand can be sure of winning the trick."""

    def sure_cards(seat: int) -> list[int]:
        third_is_void = left.void == partner(lead.seat)
        higher = (rank for rank in left.hand(seat) if rank > lead.rank)
        return [rank for rank in higher if third_is_void or left.is_winner(rank)]

    seat = next_seat(lead.seat)
    return LOW if sure_cards(partner(seat)) else min(sure_cards(seat), default=LOW)
