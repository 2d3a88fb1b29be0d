"""The ways to play one round, and which of them keep a line's promise."""

from collections.abc import Iterator
from itertools import groupby

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import COVER, LOW, Action, is_named
from cardodds_gui.odds.cards import NORTH, SIX, SOUTH, TEN, Cards, partner

ODD = 9  # actions this odd are for when nothing else will do
_HOPELESS_ODDS = 4  # higher cards still out
_CROSSING = 3
_HIGHEST_SMALL_CARD = SIX


def _tops_of_runs(situation: Situation, hand: Cards) -> list[int]:
    """One of each set of equal cards: the user's own choice, or else the highest.

    It gives every card if entries might tell them apart.
    """
    if not situation.play.plenty_of_entries():
        return list(hand)
    runs = groupby(hand, lambda rank: sum(other > rank for other in situation.outstanding))
    chosen = situation.chosen
    return [max(run, key=lambda rank: (rank in chosen, rank)) for _, run in runs]


def _is_small(situation: Situation, rank: int) -> bool:
    """Has no real hope of winning, or of forcing out a high card."""
    if situation.is_winner(rank):
        return False
    beaten_by = sum(other > rank for other in situation.outstanding)
    hopeless = beaten_by >= min(_HOPELESS_ODDS, len(situation.outstanding))
    return rank <= _HIGHEST_SMALL_CARD or (rank < TEN and hopeless)


def actions_for(situation: Situation) -> list[tuple[int, Action]]:
    """Each with how odd it would look to a player, from the most natural up."""
    ranked = []
    for leader in (SOUTH, NORTH):
        hand, other = situation.hand(leader), situation.hand(partner(leader))
        if not any(seat == leader for seat, _ in situation.leads):
            continue
        crossing = not situation.play.plenty_of_entries() and situation.on_lead not in (
            leader,
            None,
        )
        for oddness, led, third in _rounds(situation, hand, other):
            beatable = led == LOW and is_named(third) and not situation.is_winner(third)
            finesse = beatable and situation.is_tenace(partner(leader), third)
            ranked.append(
                (
                    (oddness + _CROSSING if crossing else oddness, crossing, -max(led, third)),
                    Action(leader, led, third, beatable, finesse),
                )
            )
    return [(order[0], action) for order, action in sorted(ranked, key=lambda each: each[0])]


def _rounds(situation: Situation, hand: Cards, other: Cards) -> Iterator[tuple[int, int, int]]:
    lowest = hand[-1]
    lowest_opposite = other[-1] if other else SHOWS_OUT
    thirds = _tops_of_runs(situation, other)
    for third in thirds:
        if third > lowest and not situation.is_winner(lowest):
            small = _is_small(situation, third)
            yield (ODD if small else 3 if situation.is_winner(third) else 1), LOW, third
    for led in _tops_of_runs(situation, hand):
        plain = led > lowest_opposite and not _is_small(situation, led)
        yield (0 if situation.is_winner(led) else 2 if plain else ODD + 1), led, LOW
        for third in thirds:
            yield ODD + 2, led, third
    yield (4 if _is_small(situation, max(lowest, lowest_opposite)) else ODD + 1), LOW, LOW
    if sum(not situation.outstanding or rank > situation.outstanding[-1] for rank in thirds) > 1:
        yield 5, LOW, COVER


def replies_needed(situation: Situation, action: Action) -> dict[int, int] | None:
    """Second hand's cards that need an unusual answer, with it. None if the action will not do."""
    led = action.lead(situation)
    if led is None:
        return None
    third_seat = partner(action.leader)
    hand = situation.hand(third_seat)
    replies: dict[int, int] = {}
    seconds = situation.seconds(action.leader, led)
    smallest = min((second for second in seconds if second != SHOWS_OUT), default=SHOWS_OUT)
    for second, play in seconds.items():
        if play.after(third_seat, action.follow(situation, led, second)).can_keep_promise():
            continue
        if second == smallest:
            return None  # it would be another action, with this one as its exception
        chosen = situation.chosen if play.on_path() else ()
        cheapest_first = sorted(hand, key=lambda rank: (rank not in chosen, rank < second, rank))
        safe = (rank for rank in cheapest_first if play.after(third_seat, rank).can_keep_promise())
        reply = next(safe, None)
        if reply is None:
            return None
        if second != SHOWS_OUT:
            replies[second] = LOW if reply == hand[-1] < max(second, led) else reply
    return replies
