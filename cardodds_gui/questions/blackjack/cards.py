"""Blackjack's own kinds of input: cards, and the payout."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cardodds_gui.inputs import Clicked, InputType
from cardodds_gui.odds.blackjack.rules import check_payout
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS
from cardodds_gui.odds.limits import as_text, tidy
from cardodds_gui.questions.blackjack.hand_text import read_hand, read_upcard, split_upcard


class HandOfCards(InputType[tuple[int, ...]]):
    """Values in the order dealt. An upcard after them, as in `10-6 v 7`, sets the upcard."""

    def unpack(self, value: object, field: str) -> tuple[object, dict[str, Any]]:
        hand, upcard = split_upcard(value, field) if isinstance(value, str) else ("", None)
        if upcard is None:
            return value, {}
        return read_hand(hand, field, is_whole=True), {"upcard": read_upcard(upcard, field)}

    def read(self, value: object, field: str) -> tuple[int, ...]:
        cards = value if isinstance(value, tuple | list) else [value]
        return read_hand("-".join(map(as_text, cards)), field)

    def stored(self, value: tuple[int, ...]) -> object:
        return self.typed(value)

    def typed(self, value: tuple[int, ...]) -> str:
        return "-".join(RANK_LETTERS[card - 1] for card in value)


@dataclass(frozen=True)
class OneCard(InputType[int]):
    def read(self, value: object, field: str) -> int:
        return read_upcard(as_text(value), field)

    def stored(self, value: int) -> object:
        return self.typed(value)

    def typed(self, value: int) -> str:
        return RANK_LETTERS[value - 1]


@dataclass(frozen=True)
class Payout(Clicked[float]):
    """From such as 1.5, 3:2 or "6 to 5"."""

    def read(self, value: object, field: str) -> float:
        if isinstance(value, str):
            text = tidy(value, field).lower()
            if odds := re.fullmatch(r"(\d+) ?(?::|/|-|to) ?([1-9]\d*)", text):
                return check_payout(int(odds[1]) / int(odds[2]), field, written=value)
            if re.fullmatch(r"\d+([.,]\d+)?", text):
                value = float(text.replace(",", "."))
        return check_payout(value, field)

    def typed(self, value: float) -> str:
        odds = Fraction(value).limit_denominator(1000)
        return f"{odds.numerator} to {odds.denominator}"
