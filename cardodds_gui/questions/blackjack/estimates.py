"""Simulated figures as text, with their errors."""

from cardodds_gui.odds.blackjack.outlook import Estimate
from cardodds_gui.report import Gain, Rounded, Text

PLUS_OR_MINUS = "\u00a0±\u00a0"
ERROR_MEANS = "± is one standard error"


def error_of_edge(edge: Estimate, places: int = 3) -> Text:
    return PLUS_OR_MINUS, Gain(edge.error, places, signed=False)


def with_error(estimate: Estimate, places: int) -> Text:
    """Its size alone, since the words beside it say who gains."""
    return Rounded(abs(estimate.value), places), PLUS_OR_MINUS, Rounded(estimate.error, places)


def rough_percent(chance: float, places: int = 0) -> Text:
    """For a chance that is neither nothing nor certain, and known to few figures."""
    last_place = 10.0**-places
    if 100 * chance > 100 - last_place:
        return "over ", Rounded(100 - last_place, places), "%"
    if 100 * chance < last_place:
        return "under ", Rounded(last_place, places), "%"
    return Rounded(100 * chance, places), "%"
