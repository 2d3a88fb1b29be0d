"""Where Finesse or drop and Suit combination are about the same suit, and why they differ.

Finesse or drop takes the intermediates for granted, and Suit combination plays the cards as they
are. The intermediates are blamed only on proof: the same hands, with their small cards promoted,
must have exactly the chance that Finesse or drop gives.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from cardodds_gui.odds.bridge.finesse import FIT, finesse_or_drop
from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import JACK, KING, QUEEN, cards_of
from cardodds_gui.odds.counting import Progress

_TENACES = {"K": "AQJ", "Q": "AKJ", "J": "AKQT"}


@dataclass(frozen=True)
class Shortfall:
    """Finesse or drop's inputs for a holding, and the chance of losing no trick in each view."""

    honour: str
    fit: int
    through: str
    as_held: Fraction
    with_intermediates: Fraction


def shortfall(solver: Solver, progress: Progress) -> Shortfall | None:
    """None unless the views differ, and for want of intermediates alone."""
    combination = solver.combination
    holding, fit = combination.holding, 13 - len(combination.holding.missing)
    if not (FIT.least <= fit <= FIT.most and _lacks_one_honour(holding)):
        return None
    if not _has_only_vacant_places(combination):
        return None
    honour, through = holding.missing[0].letter, _finessed_through(holding)
    plans = finesse_or_drop(honour, fit, through=through, vacant=combination.vacant)
    best, as_held = max(plans.finesse, plans.drop), solver.chance(holding.rounds, progress)
    if not 0 < as_held < best:
        return None
    promoted = Solver(replace(combination, holding=_promoted(holding)))
    if promoted.chance(holding.rounds, progress) != best:
        return None
    return Shortfall(honour, fit, through, as_held, best)


def plain_holding(honour: str, fit: int, through: str) -> str | None:
    """The tenace and small cards, divided as evenly as can be. None if one hand would be void."""
    tenace = _TENACES[honour]
    length = max(len(tenace), (fit + 1) // 2)
    if length == fit:
        return None
    hands = [tenace + "x" * (length - len(tenace)), "x" * (fit - length)]
    return " opposite ".join(hands if through == "W" else reversed(hands))


def _lacks_one_honour(holding: Holding) -> bool:
    """Of the ace, king, queen and jack. The ten counts as an intermediate."""
    return [rank for rank in holding.missing if rank >= JACK] in ([KING], [QUEEN], [JACK])


def _has_only_vacant_places(combination: Combination) -> bool:
    """Finesse or drop has no inputs for entries, or for what is known in this suit."""
    missing, (west, east) = len(combination.holding.missing), combination.vacant
    return (
        combination.entries == (None, None)
        and not combination.west_holds + combination.east_holds
        and combination.west_lengths == range(max(0, missing - east), min(missing, west) + 1)
    )


def _finessed_through(holding: Holding) -> str:
    """Toward the best card below the honour, or else toward the top cards, by running that card."""
    honour = holding.missing[0]
    below = max(rank for hand in holding.hands for rank in hand if rank < honour)
    with_top_cards = [hand for hand in holding.hands if hand and hand[0] > honour]
    toward = next((hand for hand in with_top_cards if below in hand), with_top_cards[0])
    return "W" if toward == holding.north else "E"


def _promoted(holding: Holding) -> Holding:
    """The cards below the honour keep their order, and become the highest there are."""
    honour = holding.missing[0]
    held = cards_of(rank for hand in holding.hands for rank in hand if rank < honour)
    highest = cards_of([*held, *holding.missing[1:]])
    new_rank = dict(zip(held, highest, strict=False))
    north, south = (cards_of(new_rank.get(rank, rank) for rank in hand) for hand in holding.hands)
    return Holding(north, south)
