"""Blackjack: the totals that a shoe gives, the best play, the house edge, charts and counting."""

from cardodds_gui.odds.blackjack.advice import basic_strategy
from cardodds_gui.odds.blackjack.analysis import analyse, decide, effects_of_removal
from cardodds_gui.odds.blackjack.chart import Chart
from cardodds_gui.odds.blackjack.chart_play import chart_value
from cardodds_gui.odds.blackjack.count_edges import edge_at_count
from cardodds_gui.odds.blackjack.dealt import BUST, hands, totals
from cardodds_gui.odds.blackjack.hitting import BLACKJACK, dealer, played_out
from cardodds_gui.odds.blackjack.net_results import round_results
from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import Shoe

__all__ = [
    "BLACKJACK", "BUST", "Chart", "Rules", "Shoe", "analyse", "basic_strategy", "chart_value",
    "dealer", "decide", "edge_at_count", "effects_of_removal", "hands", "played_out",
    "round_results", "totals",
]  # fmt: skip
