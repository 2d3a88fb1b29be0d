"""Duplicate scoring, and the IMP scale."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from cardodds_gui.odds.cards import SUIT_SPELLINGS, Suit
from cardodds_gui.odds.english import NUMBER_WORD, read_number
from cardodds_gui.odds.limits import InputError, quoted, tidy

_NO_TRUMPS = "NT"
_MINORS = (Suit.CLUBS.sign, Suit.DIAMONDS.sign)
STRAINS = (*(suit.sign for suit in reversed(Suit)), _NO_TRUMPS)
_STRAIN_WORDS = {spelling: suit.sign for spelling, suit in SUIT_SPELLINGS.items()} | {
    r"nt?|sa|no-?trumps?": _NO_TRUMPS
}
_DOUBLE_WORDS = ("", r"x|\*|dbl|doubled", r"xx|\*\*|rdbl|redoubled")
_HIGHEST_LEVEL = 7
_BOOK = 6
_LEAST_FOR_EACH_IMP = (
    20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750,
    2000, 2250, 2500, 3000, 3500, 4000,
)  # fmt: skip


def imps(difference: int) -> int:
    won = bisect_right(_LEAST_FOR_EACH_IMP, abs(difference))
    return won if difference > 0 else -won


@dataclass(frozen=True)
class Contract:
    level: int
    strain: str
    doubles: int = 0

    @classmethod
    def read(cls, typed: object, field: str) -> "Contract":
        text = "".join(tidy(typed, field).lower().split())
        for strain_words, strain in _STRAIN_WORDS.items():
            for doubles, double_words in enumerate(_DOUBLE_WORDS):
                pattern = f"([1-7]|{NUMBER_WORD})-?(?:{strain_words}),?(?:{double_words})"
                found = re.fullmatch(pattern, text)
                if found and read_number(found[1]) <= _HIGHEST_LEVEL:
                    return cls(read_number(found[1]), strain, doubles)
        raise InputError(f"{quoted(typed)} is not a contract: try 3NT, 4♠ or 5DX.", field)

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubles}"

    @property
    def tricks(self) -> int:
        return _BOOK + self.level

    def score(self, tricks: int, vulnerable: bool) -> int:
        """Declarer's."""
        over = min(tricks, 13) - self.tricks
        if over < 0:
            return -sum(self._undertrick(number, vulnerable) for number in range(1, 1 - over))
        each = 20 if self.strain in _MINORS else 30
        first_trick_extra = 10 if self.strain == _NO_TRUMPS else 0
        bid: int = (each * self.level + first_trick_extra) * 2**self.doubles
        bonus = (500 if vulnerable else 300) if bid >= 100 else 50
        slam = ({6: 750, 7: 1500} if vulnerable else {6: 500, 7: 1000}).get(self.level, 0)
        overtrick = self.doubles * (200 if vulnerable else 100) if self.doubles else each
        return bid + bonus + slam + 50 * self.doubles + over * overtrick

    def _undertrick(self, number: int, vulnerable: bool) -> int:
        if not self.doubles:
            return 100 if vulnerable else 50
        scale = (200, 300, 300, 300) if vulnerable else (100, 200, 200, 300)
        return scale[min(number, len(scale)) - 1] * self.doubles
