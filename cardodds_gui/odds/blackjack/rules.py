"""The rules of a game."""

import numbers
from dataclasses import dataclass
from typing import Literal, get_args

from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError, Limit, check_kind, check_switch, quoted

DoubleOn = Literal["any", "9-11", "10-11", "11"]
Surrender = Literal["none", "late", "early", "early_not_ace"]
HoleCard = Literal["peek", "all_bets_lost", "original_bets_only"]

SPLIT_HANDS = Limit("The number of split hands", 1, 4)
CHARLIE = Limit("The number of cards in a Charlie", 5, 7)
MOST_FOR_A_BLACKJACK = 3
_LEAST_DOUBLE = {"9-11": 9, "10-11": 10, "11": 11}


def check_payout(value: object, field: str = "blackjack_pays", written: str = "") -> float:
    """A refusal quotes it as it was `written`, if that is given."""
    if (
        isinstance(value, bool)
        or not isinstance(value, numbers.Real)
        or not 1 <= value <= MOST_FOR_A_BLACKJACK  # type: ignore[operator]
    ):
        raise InputError(
            f"A blackjack must pay from 1 to {MOST_FOR_A_BLACKJACK} times the bet, "
            f"not {quoted(written or value)}.",
            field,
        )
    return float(value)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """docs/methods/blackjack.md defines each rule."""

    dealer_hits_soft_17: bool = False
    double_on: DoubleOn = "any"
    double_after_split: bool = True
    split_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Surrender = "none"
    hole_card: HoleCard = "peek"
    blackjack_pays: float = 1.5
    charlie: int | None = None

    def __post_init__(self) -> None:
        for name in ("dealer_hits_soft_17", "double_after_split", "resplit_aces", "hit_split_aces"):
            check_switch(getattr(self, name), name)
        for name, kind in (
            ("double_on", DoubleOn),
            ("surrender", Surrender),
            ("hole_card", HoleCard),
        ):
            if (value := getattr(self, name)) not in get_args(kind):
                options = listed(get_args(kind), "or")
                raise InputError(f"{quoted(name)} must be {options}, not {quoted(value)}.", name)
        object.__setattr__(self, "split_hands", SPLIT_HANDS.check(self.split_hands, "split_hands"))
        object.__setattr__(self, "blackjack_pays", check_payout(self.blackjack_pays))
        if self.charlie is not None:
            object.__setattr__(self, "charlie", CHARLIE.check(self.charlie, "charlie"))

    def may_double(self, total: int) -> bool:
        """On the first two cards."""
        return self.double_on == "any" or _LEAST_DOUBLE[self.double_on] <= total <= 11

    @property
    def for_drawing(self) -> tuple[bool, int | None, bool, int, int, bool, bool, int | None]:
        """Those that change which cards are drawn, as native/blackjack/rules.hpp lists them."""
        return (
            self.dealer_hits_soft_17,
            _LEAST_DOUBLE.get(self.double_on),
            self.double_after_split,
            self.split_hands,
            self.split_hands if self.resplit_aces else min(self.split_hands, 2),
            self.hit_split_aces,
            self.hole_card == "all_bets_lost",
            self.charlie,
        )

    def surrender_against(self, upcard: int) -> Literal["none", "late", "early"]:
        if self.surrender == "early_not_ace":
            return "none" if upcard == 1 else "early"
        return self.surrender


USUAL_RULES = Rules()


def check_rules(rules: object) -> None:
    check_kind(rules, Rules, "rules", 'Rules(surrender="late")')
