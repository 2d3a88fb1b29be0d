"""The suit-combination view's inputs, which its several kinds of Report all read."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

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
from cardodds_gui.odds.bridge.suit.combination import (
    ENTRIES,
    LENGTH,
    Combination,
    both_lengths,
    read_combination,
)
from cardodds_gui.odds.bridge.suit.holding import (
    Holding,
    read_holding,
    suit_named,
    tricks_wanted,
    without_goal,
)
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, WEST, Suit, written
from cardodds_gui.odds.english import counted, listed, spelled, word
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bridge.defence import DEFAULT_DEFENCE, DEFENCE, defenders_assumed
from cardodds_gui.questions.bridge.defenders import BridgeQuestion
from cardodds_gui.questions.bridge.side_suits import FIELD
from cardodds_gui.report import Chance, Diagram, Text

PROVEN = "Exact, and proven best"
MOST_PINS = 3
CONVENTIONS = (
    "A line leaves unsaid only what any beginner does: cover a card that beats the one you meant "
    "to play, or else play low; once a defender shows out, count the cards and take a marked "
    "finesse; and when the words end, play from the top. The words secure the line’s goal, and its "
    "other figures count overtricks that cost nothing."
)
_ENTRIES = WholeOrBlank(ENTRIES, "plenty")
_SCORINGS = {
    "target": "Trick target",
    "most_tricks": "Most tricks",
    "matchpoints": "Matchpoints",
    "imps": "IMPs",
}


class _HoldingText(Words):
    """A goal beside the cards sets what is played for."""

    def unpack(self, value: object, field: str) -> tuple[object, dict[str, Any]]:
        cards, goal = without_goal(text := self.read(value, field))
        if not goal:
            return value, {}
        tricks = tricks_wanted(text)
        return cards, {"scoring": "target" if tricks else "most_tricks", "target": tricks}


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
    holding: str = given(_HoldingText(), "AQ1098 opposite xxxx")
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
    defence: str = given(DEFENCE, DEFAULT_DEFENCE)

    @cached_property
    def this_suit(self) -> Suit | None:
        return suit_named(self.holding)

    @property
    def possible_suits(self) -> tuple[Suit, ...]:
        if self.this_suit is not None:
            return (self.this_suit,)
        sides = [side.suit for side in self.defenders.side_suits]
        return tuple(suit for suit in Suit if suit not in sides)

    @cached_property
    def combination(self) -> Combination:
        west, east = self.defenders.in_this_suit
        return read_combination(
            self.holding,
            vacant=self.defenders.vacant,
            west_length=both_lengths(WEST, self.west_length, west, FIELD),
            east_length=both_lengths(EAST, self.east_length, east, FIELD),
            west_holds=self.west_holds,
            east_holds=self.east_holds,
            on_lead=self.on_lead,
            entries=(self.north_entries, self.south_entries),
            defence=self.defence,
        )

    def check(self) -> None:
        missing = len(read_holding(self.holding).missing)
        self.defenders.check_room(missing)
        self._check_lengths_in_this_suit(missing)
        most = len(self.combination.targets)
        if self.scoring == "target" and self.target and self.target > most:
            raise InputError(f"This suit has only {spelled(most, 'round')}.", "target")

    def _check_lengths_in_this_suit(self, missing: int) -> None:
        given = [length for length in self.defenders.in_this_suit if length is not None]
        if sum(given) > missing or (len(given) == 2 and sum(given) < missing):
            assert self.this_suit is not None
            raise InputError(
                f"That gives the defenders {counted(sum(given), self.this_suit.singular)}, "
                f"and your holding leaves them {missing}.",
                FIELD,
            )

    @property
    def _known_in_this_suit(self) -> list[str]:
        combination, missing = self.combination, len(self.combination.holding.missing)
        known = [
            f"{listed([f'the {rank.word}' for rank in cards])} with {seat.word}"
            for seat, cards in ((WEST, combination.west_holds), (EAST, combination.east_holds))
            if cards
        ]
        least, most = combination.west_lengths[0], combination.west_lengths[-1]
        implied = range(
            max(len(combination.west_holds), missing - combination.vacant[1]),
            min(missing - len(combination.east_holds), combination.vacant[0]) + 1,
        )
        if combination.west_lengths != implied:
            ends = dict.fromkeys(word(end) if end else "none" for end in (least, most))
            west = " to ".join(ends) if least or not most else f"at most {word(most)}"
            known.append(f"{west} of the {word(missing)} missing cards with West")
        return known

    def counted(self, chance: Fraction) -> Chance:
        deals = sum(layout.deals for layout in self.combination.layouts) * self.defenders.side_deals
        return Chance.among(chance, deals)

    @property
    def assumptions(self) -> Text:
        limited = self.north_entries is not None or self.south_entries is not None
        sides = [self.defenders.knowledge_by_seat] if self.defenders.anything_known else []
        known = "".join(f"{each}, " for each in (*self._known_in_this_suit, *sides))
        entries = "the entries given" if limited else "plenty of entries"
        elsewhere = spelled(self.sure_tricks, "trick")
        others = {
            "matchpoints": " Both tables are in the same contract, and differ only in this suit.",
            "imps": f" Both tables are in {self.contract}, with {elsewhere} elsewhere.",
        }
        defenders = defenders_assumed(self.defence)
        return (f"Assumes {known}{entries}, and {defenders}.{others.get(self.scoring, '')}",)
