"""Each view's inputs."""

from collections.abc import Callable

from cardodds_gui.ui.panels import blackjack, bridge, calypso, counting, problems
from cardodds_gui.ui.panels.any_question import any_question
from cardodds_gui.ui.panels.combining import combining_chances
from cardodds_gui.ui.panels.panel import Panel
from cardodds_gui.ui.panels.risk import risk
from cardodds_gui.ui.panels.suit_combination import suit_combination
from cardodds_gui.ui.panels.whole_deal import whole_deal

BUILDERS: dict[str, Callable[[Panel], None]] = {
    "bridge/suit-combination": suit_combination,
    "bridge/splits": bridge.splits,
    "bridge/finesse-or-drop": bridge.finesse_or_drop,
    "bridge/deal": whole_deal,
    "bridge/combining-chances": combining_chances,
    "bridge/any-question": any_question,
    "bridge/practice": problems.practice,
    "bridge/problem-sheet": problems.problem_sheet,
    "calypso/shapes": calypso.shapes,
    "calypso/longest-suit": calypso.longest_suit,
    "calypso/counting-hands": calypso.counting_hands,
    "calypso/my-suits": calypso.my_suits,
    "calypso/at-the-table": calypso.at_the_table,
    "calypso/making-a-calypso": calypso.making_a_calypso,
    "calypso/any-hand": calypso.any_hand,
    "blackjack/hand-totals": blackjack.hand_totals,
    "blackjack/played-out": blackjack.played_out,
    "blackjack/this-hand": blackjack.this_hand,
    "blackjack/dealer": blackjack.dealer,
    "blackjack/strategy": blackjack.strategy,
    "blackjack/house-edge": blackjack.house_edge,
    "blackjack/your-chart": counting.your_chart,
    "blackjack/counting": counting.counting,
    "blackjack/indices": counting.indices,
    "blackjack/risk": risk,
}
