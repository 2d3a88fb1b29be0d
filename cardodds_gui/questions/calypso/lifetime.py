"""How rare a hand is, measured against the hands that one player is ever dealt."""

import math
from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.inputs import given
from cardodds_gui.odds.english import uncapital
from cardodds_gui.questions.calypso.comparison import ComparingQuestion
from cardodds_gui.questions.lifetime import LIFETIME, USUAL_LIFETIME
from cardodds_gui.report import Average, Cell, Chance, Column, Count, Text


def reaches(chance: Chance, percent: float) -> bool:
    return chance.value * 100 >= Fraction(str(percent))


@dataclass(frozen=True)
class LifetimeQuestion(ComparingQuestion):
    lifetime: tuple[int, ...] = given(LIFETIME, USUAL_LIFETIME)

    def practically_impossible(self, chance: Chance) -> bool:
        return 0 < chance.ways * math.prod(self.lifetime) < chance.total

    @property
    def rarity_columns(self) -> tuple[Column, Column]:
        """They come after the other pack's column, and so must say whose they are."""
        ours, *other = self.titles
        hands, whose = Count(math.prod(self.lifetime)), uncapital(ours)
        of_ours = f" from {whose}" if other else ""
        return (
            Column("One hand in", note=(f"“One hand in” is for {whose}.",) if other else ()),
            Column("Times in a lifetime", note=("A lifetime is ", hands, f" hands{of_ours}.")),
        )

    def rarity(self, chance: Chance) -> tuple[Cell, Text]:
        """The cells under the `rarity_columns`."""
        one_in = Cell(("never",), order=(math.inf,))
        if chance.ways:
            one_in = Cell((Average(1 / chance.value),))
        times: Text = (Average(chance.value * math.prod(self.lifetime), places=0),)
        if self.practically_impossible(chance):
            times += (" (practically impossible)",)
        return one_in, times
