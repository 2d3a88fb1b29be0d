"""What is done with the first two cards, in the form that the native loops take."""

from typing import NamedTuple

from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.upcard import DRAWING_PLAYS, NATURAL, Play

_NATIVE_PLAYS = (*DRAWING_PLAYS, "split")


class Opening(NamedTuple):
    """The two gains come on top of any that the play makes."""

    hand: HandValues
    chance: float
    play: int | None
    gain: float
    gain_against_blackjack: float


def opening(hand: HandValues, chance: float, play: Play, upcard: int, rules: Rules) -> Opening:
    if hand == NATURAL and play == "stand":
        return Opening(hand, chance, None, rules.blackjack_pays, 0)
    if play == "surrender":
        is_early = rules.surrender_against(upcard) == "early"
        return Opening(hand, chance, None, -0.5, -0.5 if is_early else -1)
    pushes = hand == NATURAL and rules.hole_card == "peek"
    # Where a blackjack takes every bet, the play's own gain has counted the loss.
    lost = 0 if pushes or rules.hole_card == "all_bets_lost" else 1
    return Opening(hand, chance, _NATIVE_PLAYS.index(play), 0, -lost)


def insurance(hand: HandValues, chance: float) -> Opening:
    """The side bet alone."""
    return Opening(hand, chance, None, -0.5, 1)


def chance_alone(hand: HandValues, chance: float) -> Opening:
    """Its gain is the chance of the hand."""
    return Opening(hand, chance, None, 1, 1)
