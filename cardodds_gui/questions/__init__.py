"""Every view's Question, in the order that the window shows them."""

from cardodds_gui.questions.blackjack.counting.indices import Indices
from cardodds_gui.questions.blackjack.counting.question import Counting
from cardodds_gui.questions.blackjack.dealer import Dealer
from cardodds_gui.questions.blackjack.hand_totals import HandTotals
from cardodds_gui.questions.blackjack.house_edge import HouseEdge
from cardodds_gui.questions.blackjack.played_out import PlayedOut
from cardodds_gui.questions.blackjack.risk.question import Risk
from cardodds_gui.questions.blackjack.strategy import Strategy
from cardodds_gui.questions.blackjack.this_hand import ThisHand
from cardodds_gui.questions.blackjack.your_chart.question import YourChart
from cardodds_gui.questions.bridge.any_question import AnyQuestion
from cardodds_gui.questions.bridge.combining.question import CombiningChances
from cardodds_gui.questions.bridge.deal.question import WholeDeal
from cardodds_gui.questions.bridge.finesse_or_drop.question import FinesseOrDrop
from cardodds_gui.questions.bridge.practice import Practice
from cardodds_gui.questions.bridge.problem_sheet import ProblemSheet
from cardodds_gui.questions.bridge.splits import Splits
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.questions.calypso.any_hand import AnyHand
from cardodds_gui.questions.calypso.at_the_table import AtTheTable
from cardodds_gui.questions.calypso.counting_hands import CountingHands
from cardodds_gui.questions.calypso.longest_suit import LongestSuit
from cardodds_gui.questions.calypso.making import MakingACalypso
from cardodds_gui.questions.calypso.my_suits import MySuits
from cardodds_gui.questions.calypso.shapes import Shapes
from cardodds_gui.questions.question import Question

Views = tuple[type[Question], ...]

GROUPS: dict[str, dict[str, Views]] = {
    "bridge": {
        "One suit": (SuitCombination, Splits, FinesseOrDrop),
        "The whole deal": (WholeDeal, CombiningChances, AnyQuestion),
        "Problems": (Practice, ProblemSheet),
    },
    "calypso": {
        "Shapes and hands": (Shapes, LongestSuit, CountingHands),
        "Trumps and calypsos": (MySuits, AtTheTable, MakingACalypso),
        "Your own question": (AnyHand,),
    },
    "blackjack": {
        "Totals": (HandTotals, PlayedOut),
        "Playing the game": (ThisHand, Dealer, Strategy, HouseEdge),
        "Beating the game": (YourChart, Counting, Indices, Risk),
    },
}
"""Each game's views, in named groups. The first has those for the game's article."""

GAMES: dict[str, Views] = {
    game: tuple(view for views in groups.values() for view in views)
    for game, groups in GROUPS.items()
}
VIEWS = {view.view: view for views in GAMES.values() for view in views}
