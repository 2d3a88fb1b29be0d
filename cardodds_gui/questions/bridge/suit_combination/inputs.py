"""The suit-combination view's inputs, which its several kinds of Report all read."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from cardodds_gui.inputs import (
    Between,
    Choice,
    InputType,
    Switch,
    Texts,
    Whole,
    WholeOrBlank,
    Words,
    given,
)
from cardodds_gui.odds.bridge.scoring import Contract
from cardodds_gui.odds.bridge.suit.combination import ENTRIES, LENGTH, Combination, read_combination
from cardodds_gui.odds.bridge.suit.holding import Holding, read_holding
from cardodds_gui.odds.cards import NORTH, SOUTH, Suit, written
from cardodds_gui.odds.english import spelled
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bridge.defenders import BridgeQuestion
from cardodds_gui.report import Chance, Diagram, Text

PROVEN = "Exact, and proven best"
MOST_PINS = 3
CONVENTIONS = (
    "A line leaves unsaid what any player would do: cover a card that beats the one you meant to "
    "play, move a finesse down a card once its honour has gone, take a marked finesse but "
    "not one marked to lose, and otherwise play from the top, the shorter hand’s honours first."
)
DEFENCE = "defenders who see every card, may falsecard and never lead the suit"
_ENTRIES = WholeOrBlank(ENTRIES, "plenty")
_SCORINGS = {
    "target": "Trick target",
    "most_tricks": "Most tricks",
    "matchpoints": "Matchpoints",
    "imps": "IMPs",
}


class _ContractType(InputType[Contract]):
    def read(self, value: object, field: str) -> Contract:
        return value if isinstance(value, Contract) else Contract.read(value, field)

    def stored(self, value: Contract) -> object:
        return str(value).translate({ord(suit.sign): suit.letter for suit in Suit})


def diagram_of(holding: Holding, suit: Suit | None = None) -> Diagram:
    """For a figure or a sheet, which has no panel to show the cards."""
    hands = {NORTH: written(holding.north), SOUTH: written(holding.south)}
    return replace(Diagram.of_suit(hands, suit), repeats_inputs=True)


@dataclass(frozen=True)
class SuitInputs(BridgeQuestion):
    holding: str = given(Words(), "AQ1098 opposite xxxx")
    west_length: tuple[int, int] | None = given(Between(LENGTH), None)
    east_length: tuple[int, int] | None = given(Between(LENGTH), None)
    west_holds: str = given(Words(), "")
    east_holds: str = given(Words(), "")
    north_entries: int | None = given(_ENTRIES, None)
    south_entries: int | None = given(_ENTRIES, None)
    on_lead: str = given(Choice("The hand on lead", {"N": "North", "S": "South"}), "S")
    scoring: str = given(Choice("The scoring", _SCORINGS), "target")
    target: int | None = given(WholeOrBlank(Limit("The number of tricks", 1, 13), "each"), None)
    contract: Contract = given(_ContractType(), Contract(3, "NT"))  # noqa: RUF009 - it is a field
    vulnerable: bool = given(Switch(), False)
    sure_tricks: int = given(Whole(Limit("The number of sure tricks", 0, 12)), 5)
    line: int | None = given(WholeOrBlank(Limit("The line to play through", 1, 14), "none"), None)
    played: str = given(Words(), "")
    trying: bool = given(Switch(), False)
    tried: str = given(Words(), "")
    my_lines: tuple[str, ...] = given(Texts("pinned lines", MOST_PINS), ())

    @cached_property
    def combination(self) -> Combination:
        return read_combination(
            self.holding,
            vacant=self.defenders.vacant,
            west_length=self.west_length,
            east_length=self.east_length,
            west_holds=self.west_holds,
            east_holds=self.east_holds,
            on_lead=self.on_lead,
            entries=(self.north_entries, self.south_entries),
        )

    def check(self) -> None:
        self.defenders.check_room(len(read_holding(self.holding).missing))
        most = len(self.combination.targets)
        if self.scoring == "target" and self.target and self.target > most:
            raise InputError(f"This suit has only {spelled(most, 'round')}.", "target")

    def counted(self, chance: Fraction) -> Chance:
        deals = sum(layout.deals for layout in self.combination.layouts) * self.defenders.side_deals
        return Chance.among(chance, deals)

    @property
    def assumptions(self) -> Text:
        limited = self.north_entries is not None or self.south_entries is not None
        known = f"{self.defenders.knowledge}, " if self.defenders.anything_known else ""
        entries = "the entries given" if limited else "plenty of entries"
        elsewhere = spelled(self.sure_tricks, "trick")
        others = {
            "matchpoints": " Both tables are in the same contract, and differ only in this suit.",
            "imps": f" Both tables are in {self.contract}, with {elsewhere} elsewhere.",
        }
        return (f"Assumes {known}{entries}, and {DEFENCE}.{others.get(self.scoring, '')}",)
