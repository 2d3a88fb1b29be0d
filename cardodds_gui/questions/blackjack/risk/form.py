"""How a counter bets and plays, and for how long."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardodds_gui.inputs import Choice, Whole, WholeOrBlank, given
from cardodds_gui.odds.blackjack.indices import Index, published_indices
from cardodds_gui.odds.blackjack.ramp import Ramp
from cardodds_gui.odds.blackjack.simulation import Seat
from cardodds_gui.odds.blackjack.tags import HI_LO
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.blackjack.counting.index_text import IndexList, TypedIndices
from cardodds_gui.questions.blackjack.counting.indices import IndexQuestion
from cardodds_gui.questions.blackjack.cut_card import USUAL_CUT, Cut, CutCard
from cardodds_gui.questions.blackjack.risk.bets import BET, Bets, ramp_of, top_bet_of
from cardodds_gui.questions.blackjack.risk.money import Money, MoneyOrBlank, UnitsOrMoney, in_units
from cardodds_gui.questions.blackjack.shorthand import penetration_in

INDEX_PLAYS = {
    "none": "None",
    "card": "The Indices card",
    "published": "Illustrious 18",
    "own": "Your own list",
}
_ESTIMATES = {
    "exact": "Exactly",
    "quarter": "To a quarter deck",
    "half": "To half a deck",
    "whole": "To a whole deck",
}
_RESOLUTIONS = {"exact": 1, "quarter": 13, "half": 26, "whole": 52}
_NO_INDICES = IndexList()


@dataclass(frozen=True)
class RiskForm(IndexQuestion):
    cut: Cut = given(CutCard(), USUAL_CUT)  # noqa: RUF009 - it is a field
    bets: Ramp | str = given(Bets(), "usual")  # noqa: RUF009
    spread: int | None = given(WholeOrBlank(Limit("The top bet", 1, BET.most), "yours"), None)
    index_plays: str = given(Choice("The indices", INDEX_PLAYS), "none")
    own_indices: IndexList = given(TypedIndices(), _NO_INDICES)  # noqa: RUF009
    deck_estimate: str = given(Choice("The estimate of the decks left", _ESTIMATES), "exact")
    bankroll: int | Money = given(UnitsOrMoney(), 1000)  # noqa: RUF009
    unit: Money | None = given(MoneyOrBlank(), None)  # noqa: RUF009
    rounds_an_hour: int = given(Whole(Limit("The number of rounds an hour", 1, 1000)), 100)
    evening_hours: int = given(Whole(Limit("The number of hours in an evening", 1, 24)), 4)
    rounds_charted: int | None = given(
        WholeOrBlank(Limit("The number of rounds", 10, 100_000_000), "auto"), None
    )

    @classmethod
    def follow_on(cls, before: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
        """Here an unclear penetration among the rules is put in its field, to be asked about."""
        penetration = penetration_in(changes.get("shorthand", ""))
        return super().follow_on(before, changes) | ({"cut": penetration} if penetration else {})

    def check(self) -> None:
        super().check()
        in_units(self.bankroll, self.unit)
        self.cut.within(self.dealt_from)
        if self.index_plays == "published" and self.tags != HI_LO:
            raise InputError(
                "The Illustrious 18 are for Hi-Lo: choose the Indices card for any other count.",
                "index_plays",
            )

    @cached_property
    def ramp(self) -> Ramp:
        return ramp_of(self.bets, self.counter)

    @property
    def bankroll_units(self) -> float:
        return in_units(self.bankroll, self.unit)

    @property
    def money(self) -> Money | None:
        """The unit, in the bankroll's currency if only that names one."""
        if self.unit and isinstance(self.bankroll, Money):
            return replace(self.bankroll, amount=self.unit.amount)
        return self.unit

    @property
    def top_bet(self) -> int:
        """Of the best ramp."""
        return self.spread or top_bet_of(self.ramp)

    @property
    def evening(self) -> int:
        """In rounds."""
        return self.evening_hours * self.rounds_an_hour

    def indices(self, progress: Progress) -> tuple[Index, ...]:
        if self.index_plays == "card":
            return tuple(each.index for each in self.every_index(progress)[: self.card_size])
        if self.index_plays == "published":
            return published_indices(self.rules)
        return self.own_indices if self.index_plays == "own" else ()

    def seat(self, indices: tuple[Index, ...]) -> Seat:
        cut, resolution = self.cut.within(self.dealt_from), _RESOLUTIONS[self.deck_estimate]
        return Seat(self.chart, self.rules, self.counter, cut, frozenset(indices), resolution)

    @property
    def estimate_in_words(self) -> str:
        if self.deck_estimate == "exact" or not self.counter.is_balanced:
            return ""
        return f" The decks left are judged {_ESTIMATES[self.deck_estimate].lower()}."
