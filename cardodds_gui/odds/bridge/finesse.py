"""One honour is missing: finesse against it, or play for it to drop?"""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import product

from cardodds_gui.odds.bridge.division import NOTHING_KNOWN, Places, places_of_any_card
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.cards import ACE, EAST, JACK, WEST
from cardodds_gui.odds.limits import InputError, Limit, as_text, quoted

FIT = Limit("The number of cards in the fit", 4, 12)
HIGHER_HONOURS = {"K": 1, "Q": 2, "J": 3}


class Fate(Enum):
    """What becomes of the missing honour on one layout."""

    FALLS = auto()  # under the honours cashed first
    APPEARS = auto()  # onside, in front of the last top card
    MARKED = auto()  # onside, and the offside defender has shown out
    EXPOSED = auto()  # offside, and bare when the onside defender shows out
    NEEDS_FINESSE = auto()
    NEEDS_DROP = auto()
    GUARDED = auto()  # offside, and too long to catch

    @property
    def finesse_wins(self) -> bool:
        return self not in (Fate.NEEDS_DROP, Fate.GUARDED)

    @property
    def drop_wins(self) -> bool:
        return self not in (Fate.NEEDS_FINESSE, Fate.GUARDED)


@dataclass(frozen=True)
class Placing:
    """The deals on which West has `west_length` cards and the honour is on one given side."""

    west_length: int
    onside: bool
    ways: int
    fate: Fate


@dataclass(frozen=True)
class FinesseOrDrop:
    """The chance that each plan catches the honour."""

    finesse: Fraction
    drop: Fraction


def _fate(top_cards: int, onside: bool, length: int, partner_length: int) -> Fate:
    cashed = top_cards - 1
    if length <= cashed:
        return Fate.FALLS
    if onside:
        if length == top_cards:
            return Fate.APPEARS
        return Fate.MARKED if partner_length < cashed else Fate.NEEDS_FINESSE
    if length > top_cards:
        return Fate.GUARDED
    return Fate.EXPOSED if partner_length < top_cards else Fate.NEEDS_DROP


def placings(honour: str, missing: int, through: str, places: Places) -> list[Placing]:
    """West's shortest holding first, and for each length, the honour with West first."""
    onside_seat = WEST if through == "W" else EAST
    found = []
    for west, seat in product(range(missing + 1), (WEST, EAST)):
        if ways := places.get((west, seat)):
            length, onside = west if seat == WEST else missing - west, seat == onside_seat
            fate = _fate(HIGHER_HONOURS[honour], onside, length, missing - length)
            found.append(Placing(west, onside, ways, fate))
    return found


def finesse_directions(holding: Holding) -> list[str]:
    """The defenders, W or E, whom it can finesse through for its one missing honour."""
    lacking = [rank for rank in holding.missing if rank >= JACK]
    if len(lacking) != 1 or lacking == [ACE] or 13 - len(holding.missing) < FIT.least:
        return []
    (honour,) = lacking
    if holding.rounds <= HIGHER_HONOURS[honour.letter]:
        return []  # the top cards take every round
    return defenders_to_finesse(holding)


def defenders_to_finesse(holding: Holding) -> list[str]:
    """Those, W or E, whom it can finesse through for its highest missing card."""
    honour = holding.missing[0]
    can_run_one = not {honour - 1, honour - 2} & {*holding.missing}
    behind = sorted(
        zip("WE", holding.hands, strict=True), key=lambda each: honour - 1 not in each[1]
    )
    return [
        through
        for through, hand in behind
        if len(hand) > 1 and hand[0] > honour and (honour - 1 in hand or can_run_one)
    ]


def finesse_or_drop(
    honour: str, fit: int, *, through: str = "W", vacant: tuple[int, int] = NOTHING_KNOWN
) -> FinesseOrDrop:
    """Both plans' chances when `fit` cards lack only the `honour`: K, Q or J.

    The finesse goes `through` W or E, and `vacant` is West's then East's.
    """
    if as_text(honour).upper() not in HIGHER_HONOURS:
        raise InputError(f"The missing honour must be K, Q or J, not {quoted(honour)}.", "honour")
    if as_text(through).upper() not in ("W", "WEST", "E", "EAST"):
        raise InputError(f"A finesse goes through West or East, not {quoted(through)}.", "through")
    missing = 13 - FIT.check(fit, "fit")
    places = places_of_any_card(missing, vacant)
    found = placings(as_text(honour).upper(), missing, as_text(through)[0].upper(), places)
    total = sum(placing.ways for placing in found)
    return FinesseOrDrop(
        finesse=Fraction(sum(p.ways for p in found if p.fate.finesse_wins), total),
        drop=Fraction(sum(p.ways for p in found if p.fate.drop_wins), total),
    )
