"""Blackjack: the totals that a shoe gives, the best play of a hand, and the house edge."""

from cardodds_gui.odds.blackjack.analysis import analyse, decide, effects_of_removal
from cardodds_gui.odds.blackjack.dealt import BUST, hands, totals
from cardodds_gui.odds.blackjack.hitting import BLACKJACK, dealer, played_out
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import Shoe

__all__ = [
    "BLACKJACK", "BUST", "Rules", "Shoe", "analyse", "dealer", "decide", "effects_of_removal",
    "hands", "played_out", "totals",
]  # fmt: skip
