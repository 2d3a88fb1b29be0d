"""The ways to play one round, and which of them keep a line's promise."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.cards import NORTH, SEVEN, SOUTH, TEN, Cards, Rank, next_seat, partner


class Unnamed(IntEnum):
    """A card that is described, and not named. It compares below every rank."""

    LOW = -2  # whichever card is then lowest in the hand
    COVER = -3  # the cheapest card that beats second hand's, or else the lowest


LOW, COVER = Unnamed

# How odd each kind of round looks to a player.
_CASH, _FINESSE, _HONOUR, _TO_A_WINNER, _DUCK, _COVER = range(6)
ODD = 9  # actions this odd are for when nothing else will do
_CROSSING = 3
_HOPELESS_ODDS = 4  # higher cards still out


def is_named(card: int) -> bool:
    return card >= Rank.TWO


def card_from(hand: Cards, card: int, second: int) -> int:
    """The rank that a named or an Unnamed card comes to."""
    if not hand:
        return SHOWS_OUT
    if card == COVER:
        return min((rank for rank in hand if rank > second), default=hand[-1])
    return hand[-1] if card == LOW else card


class Action(NamedTuple):
    """One round: the lead, and third hand's card when second hand plays low."""

    leader: int
    led: int
    third: int

    @property
    def is_duck(self) -> bool:
        return self.led == self.third == LOW

    @property
    def named(self) -> int:
        """The card that is meant to win, if there is one."""
        return max(self.led, self.third)

    def lead(self, situation: Situation) -> int | None:
        """None if a card that it names has gone, or the hand cannot be reached."""
        if is_named(self.third) and self.third not in situation.hand(partner(self.leader)):
            return None
        led = card_from(situation.hand(self.leader), self.led, SHOWS_OUT)
        return led if (self.leader, led) in situation.leads else None

    def follow(self, situation: Situation, second: int) -> int:
        """What goes without saying: cover a card that beats the one intended, unless ducking."""
        is_beaten = is_named(self.named) and second > self.named
        hand = situation.hand(partner(self.leader))
        return card_from(hand, COVER if is_beaten else self.third, second)

    def replies_needed(self, situation: Situation) -> int | None:
        """How many of second hand's cards need another answer. None if the action will not do."""
        led = self.lead(situation)
        if led is None:
            return None
        needed, seat = 0, partner(self.leader)
        for at, (second, play) in enumerate(situation.seconds(self.leader, led).items()):
            if not play.keeps_promise_after(seat, self.follow(situation, second)):
                if at == 0 or not play.can_keep_promise():
                    return None  # with second hand low, another card is another action
                needed += 1
        return needed

    def keeps_overtricks(self, situation: Situation) -> bool:
        """Whether the line plays so when second hand is low. It may lead up to a card "cashed"."""
        led = self.lead(situation)
        if led is None:
            return False
        play = situation.in_full.after(self.leader, led)
        _, second = play.moves()[0]
        third = partner(self.leader), self.follow(situation, second)
        if play.can_keep_promise() and play.after(
            next_seat(self.leader), second
        ).keeps_promise_after(*third):
            return True
        is_cash = self.third == LOW and is_named(self.led) and situation.is_winner(led)
        led_up_to = Action(partner(self.leader), LOW, led)
        return (
            is_cash and situation.play.plenty_of_entries() and led_up_to.keeps_overtricks(situation)
        )


def routine_action(situation: Situation) -> Action:
    """The round that routine play comes to, with second hand low."""
    leader, led = situation.play.routine_move()
    third = next(iter(situation.seconds(leader, led).values())).routine_move()[1]
    if led > third:
        return Action(leader, led, LOW)
    return Action(leader, LOW if led == situation.hand(leader)[-1] else led, third)


def _tops_of_runs(situation: Situation, hand: Cards) -> list[int]:
    """One of each set of equal cards: the user's own choice, or else the highest.

    It gives every card if entries might tell them apart.
    """
    if not situation.play.plenty_of_entries():
        return list(hand)
    tops = [rank for at, rank in enumerate(hand) if not at or situation.has_gap(hand[at - 1], rank)]
    chosen = [rank for rank in situation.chosen if rank in hand]
    return [
        next((rank for rank in chosen if rank <= top and not situation.has_gap(top, rank)), top)
        for top in tops
    ]


def _is_small(situation: Situation, rank: int) -> bool:
    """Has no real hope of winning, or of forcing out a high card."""
    if situation.is_winner(rank):
        return False
    beaten_by = sum(other > rank for other in situation.outstanding)
    hopeless = beaten_by >= min(_HOPELESS_ODDS, len(situation.outstanding))
    return rank < SEVEN or (rank < TEN and hopeless)


def actions_for(situation: Situation) -> list[tuple[int, Action]]:
    """Each with how odd it would look to a player, from the most natural up."""
    ranked = []
    entries_matter = not situation.play.plenty_of_entries()
    for leader in (SOUTH, NORTH):
        if not any(seat == leader for seat, _ in situation.leads):
            continue
        hand, other = situation.hand(leader), situation.hand(partner(leader))
        crossing = entries_matter and situation.on_lead not in (leader, None)
        for oddness, led, third in _rounds(situation, hand, other):
            order = oddness + _CROSSING if crossing else oddness, crossing, -max(led, third)
            ranked.append((order, Action(leader, led, third)))
    return [(order[0], action) for order, action in sorted(ranked, key=lambda each: each[0])]


def _rounds(situation: Situation, hand: Cards, other: Cards) -> Iterator[tuple[int, int, int]]:
    lowest = hand[-1]
    lowest_opposite = other[-1] if other else SHOWS_OUT
    thirds = _tops_of_runs(situation, other)
    for third in thirds:
        if third > lowest and not situation.is_winner(lowest):
            if _is_small(situation, third):
                yield ODD + 1, LOW, third
            else:
                yield _TO_A_WINNER if situation.is_winner(third) else _FINESSE, LOW, third
    for led in _tops_of_runs(situation, hand):
        plain = led > lowest_opposite and not _is_small(situation, led)
        yield (_CASH if situation.is_winner(led) else _HONOUR if plain else ODD + 2), led, LOW
        for third in thirds:
            yield ODD + 3, led, third
    yield (_DUCK if _is_small(situation, max(lowest, lowest_opposite)) else ODD + 2), LOW, LOW
    if situation.outstanding and other:
        # Where the cheapest cover is worth naming, a finesse says it better.
        cheapest = card_from(other, COVER, situation.outstanding[-1])
        if cheapest > situation.outstanding[-1] and _is_small(situation, cheapest):
            yield _COVER, LOW, COVER
