"""Blackjack's own kinds of input: cards, and the payout."""

import re
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.rules import check_payout
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, value_of
from cardodds_gui.odds.cards import SUIT_SIGNS, Rank
from cardodds_gui.odds.english import read_number
from cardodds_gui.odds.limits import InputError, quoted, tidy

_VALUES = {
    spelling.lower(): value_of(rank)
    for rank in Rank
    for spelling in (rank.word, rank.letter, rank.character)
} | {"deuce": 2}
_CARD = "|".join(sorted(_VALUES, key=len, reverse=True))
_PLURAL = rf"({_CARD})(?:[’']?s|es)"


def _a_total(text: str, field: str) -> InputError:
    return InputError(f"Give the cards, such as 10-6, and not {quoted(text)}.", field)


def _repeated(plural: re.Match[str]) -> str:
    """`two eights` is 8-8."""
    return " ".join([plural[2]] * read_number(plural[1]))


def _read_cards(value: object, field: str) -> tuple[int, ...]:
    text = "-".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    text = tidy(text, field).lower()
    text = re.sub(r"\b(?:a )?pair(?: of)?\b", "two", text)
    text = re.sub(rf"\b(two|three|four) {_PLURAL}\b", _repeated, text)
    text = re.sub(r"\band\b|\ban (?=\w)|\ba (?=[a-z]{3})", " ", text)
    cards: list[int] = []
    for part in re.findall(rf"[^\s,;.+/&{''.join(SUIT_SIGNS)}-]+", text):
        if part == "1":
            cards.append(1)
        elif re.fullmatch(f"(?:(?:{_CARD})[shdc]?)+", part):
            cards += [_VALUES[card] for card in re.findall(f"({_CARD})[shdc]?", part)]
        elif part.isdecimal():
            raise _a_total(part, field)
        else:
            raise InputError(f"{quoted(part)} is not a card: use A, 2 to 10, J, Q or K.", field)
    return tuple(cards)


class HandOfCards(InputType[tuple[int, ...]]):
    """Values in the order dealt, from such as 10-6, K6, "ace seven" or "soft 18"."""

    def read(self, value: object, field: str) -> tuple[int, ...]:
        text = tidy(value, field).lower() if isinstance(value, str) else ""
        if pair := re.fullmatch(_PLURAL, text):
            return (_VALUES[pair[1]],) * 2
        if soft := re.fullmatch(r"(?:a )?soft ?(1[3-9]|20)", text):
            return 1, int(soft[1]) - 11
        if re.fullmatch(r"(?:a )?(?:blackjack|natural|bj)", text):
            return 1, 10
        if re.match(r"(?:a )?(?:hard|soft)", text):
            raise _a_total(text, field)
        return _read_cards(value, field)

    def stored(self, value: tuple[int, ...]) -> object:
        return self.typed(value)

    def typed(self, value: tuple[int, ...]) -> str:
        return "-".join(RANK_LETTERS[card - 1] for card in value)


@dataclass(frozen=True)
class OneCard(InputType[int]):
    def read(self, value: object, field: str) -> int:
        cards = (1,) if str(value).strip() == "11" else _read_cards(value, field)
        if len(cards) != 1:
            raise InputError("The dealer shows one card.", field)
        return cards[0]

    def stored(self, value: int) -> object:
        return self.typed(value)

    def typed(self, value: int) -> str:
        return RANK_LETTERS[value - 1]


@dataclass(frozen=True)
class Payout(InputType[float]):
    """From such as 1.5, 3:2 or "6 to 5"."""

    def read(self, value: object, field: str) -> float:
        if isinstance(value, str):
            text = tidy(value, field).lower()
            if odds := re.fullmatch(r"(\d+) ?(?::|/|-|to) ?([1-9]\d*)", text):
                value = int(odds[1]) / int(odds[2])
            elif re.fullmatch(r"\d+([.,]\d+)?", text):
                value = float(text.replace(",", "."))
        return check_payout(value, field)

    def typed(self, value: float) -> str:
        odds = Fraction(value).limit_denominator(1000)
        return f"{odds.numerator} to {odds.denominator}"
