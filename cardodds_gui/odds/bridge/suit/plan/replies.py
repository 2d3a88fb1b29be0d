"""Third hand's unusual cards: the exceptions that arise within a round."""

from collections.abc import Sequence
from typing import NamedTuple

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.plan.actions import COVER, LOW, Action, card_from
from cardodds_gui.odds.bridge.suit.plan.sightings import (
    NOT_YET,
    Cases,
    History,
    Sighting,
    Topic,
    members,
)
from cardodds_gui.odds.bridge.suit.plan.situation import Round, Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Reply
from cardodds_gui.odds.cards import next_seat, partner


class Turn(NamedTuple):
    """Third hand's."""

    situation: Situation
    led: int
    second: int
    play: Play

    def so_far(self, action: Action) -> History:
        return *self.situation.rounds, Round(action.leader, self.led, self.second, NOT_YET, NOT_YET)


def turns_of(action: Action, situations: Sequence[Situation]) -> list[Turn]:
    """Those with something still to play for."""
    turns = []
    for situation in situations:
        led = action.lead(situation)
        assert led is not None
        for second, play in situation.seconds(action.leader, led).items():
            if play.most_owed() or play.on_path():
                turns.append(Turn(situation, led, second, play))
    return turns


def replies_for(action: Action, turns: list[Turn]) -> tuple[list[Reply], list[int]]:
    """The replies that the `turns` need, and third hand's card on each turn."""
    seat = partner(action.leader)
    thirds = [action.follow(turn.situation, turn.second) for turn in turns]
    failing = sum(
        1 << place
        for place, turn in enumerate(turns)
        if not turn.play.keeps_promise_after(seat, thirds[place])
    )
    if not failing:
        return [], thirds

    def played(card: int, turn: Turn) -> int | None:
        """None if it has gone, or would not do."""
        hand = turn.situation.hand(seat)
        rank = card_from(hand, card, turn.second)
        return rank if rank in hand and turn.play.keeps_promise_after(seat, rank) else None

    cases = Cases([(turn.so_far(action), turn.situation.outstanding) for turn in turns])
    likelihoods = [turn.play.likelihood() for turn in turns]
    replies: list[Reply] = []
    taken = 0
    while failing:
        seed = max(members(failing), key=likelihoods.__getitem__)
        situation, _, second, _ = turns[seed]
        topic = Topic("plays", len(situation.rounds), next_seat(action.leader))
        options = []
        for card in LOW, *situation.chosen[1:], COVER, *reversed(situation.hand(seat)):
            if played(card, turns[seed]) is None:
                continue
            # A turn that another reply has taken must get the same card from this one.
            barred = sum(
                1 << place
                for place, turn in enumerate(turns)
                if (rank := played(card, turn)) is None
                or (taken >> place & 1 and rank != thirds[place])
            )
            given = (Sighting(topic, frozenset([second])),)
            condition = cases.condition(seed, failing & ~barred, barred, given)
            options.append((cases.meeting(condition), condition, card))
        met, condition, card = max(
            options, key=lambda option: ((option[0] & failing).bit_count(), -len(option[1]))
        )
        for place in members(met):
            turn = turns[place]
            thirds[place] = card_from(turn.situation.hand(seat), card, turn.second)
        if card == COVER and len({thirds[place] for place in members(met)}) == 1:
            card = thirds[seed]
        replies.append(
            Reply(condition, card, situation, sum(likelihoods[at] for at in members(met)))
        )
        failing &= ~met
        taken |= met
    return replies, thirds
