"""What the article's views set beside their figures: another pack, or else the first deal."""

from dataclasses import dataclass

from cardodds_gui.inputs import WholeOrBlank, given
from cardodds_gui.odds import calypso
from cardodds_gui.odds.calypso.pack import DECKS
from cardodds_gui.odds.calypso.suit_lengths import Shape, later_shapes
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.english import counted, spelled, word
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.calypso.deal import FIRST_DEAL, CalypsoQuestion
from cardodds_gui.report import Chance, Series, Text

_COMPARED = Limit("The number of decks to compare with", DECKS.least, DECKS.most)


@dataclass(frozen=True)
class ComparingQuestion(CalypsoQuestion):
    compare_decks: int | None = given(WholeOrBlank(_COMPARED, "none"), 1)

    @property
    def other_decks(self) -> int | None:
        """The pack to compare with, if it is another one and can deal the hand."""
        other = self.compare_decks
        return (
            other if other and other != self.decks and self.pack_size(other) >= self.cards else None
        )

    @property
    def titles(self) -> list[str]:
        """Of this question's figures, and then of any beside them."""
        if self.is_later:
            return [f"Deal {self.deal}", FIRST_DEAL]
        return [counted(decks, "deck") for decks in (self.decks, self.other_decks) if decks]

    def shapes(self) -> list[Distribution[Shape]]:
        """One for each of the `titles`."""
        packs = (self.decks,) if self.is_later else (self.decks, self.other_decks)
        whole = [calypso.shapes(decks, self.cards, ranks=self.ranks) for decks in packs if decks]
        return [later_shapes(self.remainder, self.cards), *whole] if self.is_later else whole

    def series(self, *columns: int) -> tuple[Series, ...]:
        return tuple(map(Series, self.titles, columns))

    def beside_other(self, chance: Chance, *other: Chance) -> Text:
        """`17.25% from four decks, against 21.55% from one.`"""
        if self.is_later:
            return self.beside_first_deal(chance, *other)
        own = chance, f" from {spelled(self.decks, 'deck')}"
        if self.other_decks is None:
            return *own, "."
        return *own, ", against ", other[0], f" from {word(self.other_decks)}."

    @property
    def assumption(self) -> str:
        sentence = super().assumption
        if self.compare_decks and self.pack_size(self.compare_decks) < self.cards:
            small = spelled(self.compare_decks, "deck")
            sentence += f" There is no comparison, since {small} cannot deal {self.cards} cards."
        return sentence
