"""Exact odds for bridge, Calypso and blackjack. Imports without Qt.

The public names are those in `__all__`, here and in each game's package.
"""

from cardodds_gui.odds import blackjack, bridge, calypso
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.limits import InputError

__all__ = ["Distribution", "InputError", "blackjack", "bridge", "calypso"]
