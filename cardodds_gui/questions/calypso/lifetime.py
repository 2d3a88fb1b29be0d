"""How rare a hand is, measured against the hands that one player is ever dealt."""

import math
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.inputs import given
from cardodds_gui.questions.calypso.comparison import ComparingQuestion
from cardodds_gui.questions.lifetime import LIFETIME, USUAL_LIFETIME
from cardodds_gui.report import Average, Cell, Chance, Column, Text

RARITY_COLUMNS = (Column("One hand in"), Column("Times in a lifetime"))


def reaches(chance: Chance, percent: float) -> bool:
    return chance.value * 100 >= Fraction(str(percent))


@dataclass(frozen=True)
class LifetimeQuestion(ComparingQuestion):
    lifetime: tuple[int, ...] = given(LIFETIME, USUAL_LIFETIME)

    def practically_impossible(self, chance: Chance) -> bool:
        return 0 < chance.ways * math.prod(self.lifetime) < chance.total

    def rarity(self, chance: Chance) -> tuple[Cell, Text]:
        """The cells under RARITY_COLUMNS."""
        one_in = Cell(("never",), order=(math.inf,))
        if chance.ways:
            one_in = Cell((Average(1 / chance.value),))
        times: Text = (Average(chance.value * math.prod(self.lifetime), places=0),)
        if self.practically_impossible(chance):
            times += (" (practically impossible)",)
        return one_in, times
