"""Calypso, and any other game dealt from several decks shuffled together."""

from cardodds_gui.odds.calypso.any_hand import chance
from cardodds_gui.odds.calypso.duplicates import distinct_hands, duplicate_patterns
from cardodds_gui.odds.calypso.suit_lengths import longest_suit, shapes
from cardodds_gui.odds.calypso.table import lead_trumped, trump_length

__all__ = [
    "chance",
    "distinct_hands",
    "duplicate_patterns",
    "lead_trumped",
    "longest_suit",
    "shapes",
    "trump_length",
]
