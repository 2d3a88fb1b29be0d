"""The ways to play one round, in the order that a player would think of them."""

from collections.abc import Iterator

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import COVER, LOW, Action, card_from
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.cards import EIGHT, NORTH, SEVEN, SOUTH, TEN, Cards, partner

# How odd each kind of round looks to a player.
_CASH, _RUN, _FINESSE, _HONOUR, _TO_A_WINNER, _DUCK, _DEEP = range(7)
ODD = 10  # actions this odd are for when nothing else will do
_CROSSING = 3
_HOPELESS_ODDS = 4  # higher cards still out
_MOST_ACTIONS = 4


def natural_actions(situation: Situation) -> Iterator[Action]:
    """A few that keep the promise, most natural first. Odd ones come only if there is no other.

    So do those that give up an overtrick, since the line would not really play them.
    """
    in_full = situation.in_full
    has_overtricks = in_full is not situation.play and in_full.can_keep_promise()
    wasteful: list[Action] = []
    found: list[Action] = []
    for oddness, action in actions_for(situation):
        has_others = found or (wasteful and situation.rounds)
        if len(found) == _MOST_ACTIONS or (oddness >= ODD and has_others):
            break
        cashed = Action(partner(action.leader), action.third, LOW)
        if action.led == LOW and cashed in found and not cashed.replies_needed(situation):
            continue
        if found and _is_far_fetched(situation, action):
            continue
        if action.replies_needed(situation) is None:
            continue
        if has_overtricks and not action.keeps_overtricks(situation):
            wasteful.append(action)
        else:
            found.append(action)
            yield action
    if not found:
        yield from wasteful[:_MOST_ACTIONS]


def _is_far_fetched(situation: Situation, action: Action) -> bool:
    """A finesse of the eight or seven, or the lead of a card that is neither high nor supported."""
    if action.led == LOW:
        return SEVEN <= action.third <= EIGHT
    is_supported = _has_equal(situation, action.led, situation.north + situation.south)
    return not (is_supported or situation.is_winner(action.led))


def _has_equal(situation: Situation, card: int, among: Cards) -> bool:
    """A small card does not count, even once the cards between have gone."""
    others = (rank for rank in among if EIGHT <= rank != card)
    return any(not situation.has_gap(max(rank, card), min(rank, card)) for rank in others)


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
    """Each with its oddness, the card led from the `hand`, and the card from the `other`."""
    lowest, thirds = hand[-1], _tops_of_runs(situation, other)
    lowest_opposite = other[-1] if other else SHOWS_OUT
    for third in thirds:
        if third > lowest and not situation.is_winner(lowest):
            if situation.is_winner(third):
                yield _TO_A_WINNER, LOW, third
            elif not _is_small(situation, third):
                yield _FINESSE, LOW, third
            else:
                yield _DEEP if EIGHT <= third < other[0] else ODD + 1, LOW, third
    is_spot_alone = not other and lowest < TEN
    for led in _tops_of_runs(situation, hand):
        if situation.is_winner(led):
            yield _CASH, led, LOW
        elif (
            led < lowest_opposite or _is_small(situation, led) or (is_spot_alone and led == lowest)
        ):
            yield ODD + 2, led, LOW
        else:
            has_equal = _has_equal(situation, led, other)
            is_a_run = led >= TEN and has_equal and situation.has_gap(other[0], led)
            yield _RUN if is_a_run else _HONOUR, led, LOW
        for third in thirds:
            yield ODD + 3, led, third
    is_a_duck = is_spot_alone or _is_small(situation, max(lowest, lowest_opposite))
    yield _DUCK if is_a_duck else ODD + 2, LOW, LOW
    if situation.outstanding and other:
        # Where the cheapest cover is worth naming, a finesse says it better.
        cheapest = card_from(other, COVER, situation.outstanding[-1])
        if situation.outstanding[-1] < cheapest < EIGHT and _is_small(situation, cheapest):
            yield _DEEP, LOW, COVER
