"""Bridge: how a suit divides, and how to play it."""

from cardodds_gui.odds.bridge.division import splits
from cardodds_gui.odds.bridge.finesse import finesse_or_drop
from cardodds_gui.odds.bridge.suit.solver import best_line, solve
from cardodds_gui.odds.bridge.suit.unbeaten import matchpoints

__all__ = ["best_line", "finesse_or_drop", "matchpoints", "solve", "splits"]
