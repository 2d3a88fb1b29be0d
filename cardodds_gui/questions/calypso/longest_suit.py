"""Calypso: how long is a hand's longest suit?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardodds_gui.inputs import Percent, WholeOrBlank, given
from cardodds_gui.odds.calypso.pack import CARDS
from cardodds_gui.odds.calypso.suit_lengths import longest_of
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import counted, spelled, word
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.calypso.lifetime import LifetimeQuestion, reaches
from cardodds_gui.questions.working import added
from cardodds_gui.report import (
    Cell,
    Chart,
    Column,
    KeyFigure,
    Link,
    OnScreen,
    Report,
    Row,
    Table,
    Text,
    cells,
)

_LENGTH = WholeOrBlank(Limit("A suit’s length", 1, CARDS.most), "any")


@dataclass(frozen=True)
class LongestSuit(LifetimeQuestion):
    view = "calypso/longest-suit"
    title = "Longest suit"
    explanation = (
        "How long will your longest suit be, whichever suit it is? Give a range of lengths to add "
        "their chances up, or leave one end blank for “or more” and “or fewer”. Click a row to ask "
        "about that length alone."
    )

    at_least: int | None = given(_LENGTH, 6)
    at_most: int | None = given(_LENGTH, None)
    hide_lengths_under: float = given(Percent("The cut-off"), 0.1)

    def check(self) -> None:
        super().check()
        if self.at_least and self.at_most and self.at_least > self.at_most:
            raise InputError(
                f"No suit has at least {self.at_least} cards and at most {self.at_most}.", "at_most"
            )

    @property
    def _wanted(self) -> range:
        return range(self.at_least or 1, (self.at_most or CARDS.most) + 1)

    @property
    def _range_name(self) -> str:
        least, most = self.at_least, self.at_most
        if least is None:
            return f"at most {spelled(most, 'card')}" if most else "any length"
        if most is None:
            return f"{word(least)} or more cards"
        if least == most:
            return f"exactly {spelled(least, 'card')}"
        return f"{word(least)} {'or' if most == least + 1 else 'to'} {word(most)} cards"

    def answer(self, progress: Progress) -> Iterator[Report]:
        packs = [longest_of(shapes) for shapes in self.shapes()]
        longest = packs[0]
        chance, *other = (self.chance_of(pack, self._wanted) for pack in packs)
        lengths = sorted({length for pack in packs for length in pack})
        shown = [
            length
            for length in lengths
            if any(
                reaches(self.chance_of(pack, range(length, length + 1)), self.hide_lengths_under)
                for pack in packs
            )
        ] or [max(longest, key=longest.ways.__getitem__)]
        titles = self.titles
        table = Table(
            "Length by length",
            (
                Column("Length", "label"),
                Column(titles[0]),
                Column("Or longer"),
                *map(Column, titles[1:]),
                *self.rarity_columns,
            ),
            [self._row(length, packs) for length in shown],
            total=Row(cells(self._total_name, chance, "", *other, *self.rarity(chance))),
        )
        terms = added(ways for length, ways in longest.ways.items() if length in self._wanted)
        hidden: Text = ()
        if len(shown) < len(lengths):
            unseen = counted(len(lengths) - len(shown), "length")
            hidden = (
                OnScreen((f" The cut-off hides {unseen}, which the totals still include. ",)),
                Link("Show all", replace(self, hide_lengths_under=0)),
            )
        yield Report(
            headline=(
                f"A longest suit of {self._range_name}: ",
                *self.beside_other(chance, *other),
            ),
            blocks=(
                Chart(
                    "Chance of each length", table, self.series(1, 3), "Cards in the longest suit"
                ),
                table,
            ),
            working=(
                self.deals_working(longest.total),
                (
                    "Adding up every shape, for each length in the range",
                    *(() if self.is_later else (": ", *(terms or ("none",)))),
                    ".",
                ),
                self.worked_out(chance),
            ),
            assumptions=(self.the_pack, self.assumption, *hidden),
            key=KeyFigure((chance,), (f"have a longest suit of {self._range_name}",)),
        )

    @property
    def _total_name(self) -> str:
        if self.at_most is None:
            return f"{self.at_least} or more" if self.at_least else "Any"
        if self.at_least == self.at_most:
            return f"Exactly {self.at_most}"
        return f"{self.at_least} to {self.at_most}" if self.at_least else f"Up to {self.at_most}"

    def _row(self, length: int, packs: list[Distribution[int]]) -> Row:
        chance, *other = (self.chance_of(pack, range(length, length + 1)) for pack in packs)
        or_longer = self.chance_of_at_least(packs[0], length)
        wanted = length in self._wanted
        return Row(
            cells(Cell((str(length),), wanted), chance, or_longer, *other, *self.rarity(chance)),
            tint=0 if wanted else None,
            faint=self.practically_impossible(chance),
            asks=replace(self, at_least=length, at_most=length),
        )
