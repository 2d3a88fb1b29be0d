"""Calypso: when will the cards for a calypso have been dealt?"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.inputs import given
from cardodds_gui.odds.calypso.collecting import Collection
from cardodds_gui.odds.calypso.pack import top_ranks
from cardodds_gui.odds.cards import Rank, Seat
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import listed, word
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.calypso.cards import Lacked, Lacking
from cardodds_gui.questions.calypso.deal import CalypsoQuestion, key_figure
from cardodds_gui.questions.working import combin
from cardodds_gui.report import (
    Chance,
    Chart,
    Column,
    Facts,
    KeyFigure,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_CALYPSOS = ("One calypso", "Two", "Three")
_MOST_DEALS_AHEAD = 4
_MOST_RANKS_NAMED = 4


@dataclass(frozen=True)
class MakingACalypso(CalypsoQuestion):
    view = "calypso/making-a-calypso"
    title = "Making a calypso"
    explanation = (
        "A calypso is one card of every rank in your own suit, collected from tricks that you or "
        "partner win. It cannot be made until those cards have been dealt. Click the ranks that "
        "yours still lacks, and say how many copies of each are left if you know."
    )

    lacking: Lacked = given(Lacking(), ())  # noqa: RUF009 - it is a field

    def check(self) -> None:
        super().check()
        self.check_four_hands()
        for rank in dict(self.lacking):
            if rank not in top_ranks(self.ranks):
                raise InputError(f"This short pack has no {rank.word}.", "lacking")
        _ = self._collections

    @cached_property
    def _collections(self) -> list[Collection]:
        """This deal's, and then the first deal's."""
        known = {rank: copies for rank, copies in self.lacking if copies is not None}
        return [
            Collection(remainder, self.seats.mine, copies)
            for remainder, copies in zip(self.remainders, (known, {}), strict=False)
        ]

    @property
    def _wanted(self) -> list[Rank]:
        return [rank for rank, _ in self.lacking] or list(top_ranks(self.ranks))

    @property
    def _wanted_in_words(self) -> str:
        wanted = self._wanted
        if len(wanted) == self.ranks:
            return f"all {self.ranks} ranks of your suit"
        if len(wanted) > _MOST_RANKS_NAMED:
            return f"all {word(len(wanted))} ranks that you lack"
        return f"the {listed([rank.word for rank in wanted])}"

    def answer(self, progress: Progress) -> Iterator[Report]:
        coming = [
            [
                Chance.of(deal.all_come(hands * self.cards, self._wanted))
                for deal in self._collections
            ]
            for hands in (len(Seat), 2, 1)
        ]
        # The headline has the chance for all four hands.
        holders = "Dealt to you and partner", "Dealt to you alone"
        facts = tuple(
            key_figure(holder, *chances, note=(f"in deal {self.deal}",))
            for holder, chances in zip(holders, coming[1:], strict=True)
        )
        table = self._table(progress)
        series = tuple(Series(name, at) for at, name in enumerate(_CALYPSOS[: self.decks], 1))
        yield Report(
            headline=self._headline(coming[0], table),
            blocks=(
                Facts(facts),
                Chart(
                    "The cards for a calypso have been dealt", table, series, "By the end of deal"
                ),
                table,
            ),
            working=self._working(coming[0][0]),
            assumptions=(
                self.the_pack,
                f"{self._knowledge} Being dealt is only an upper bound on being won: your side "
                "must still take the tricks.",
            ),
            key=KeyFigure((coming[0][0],), (f"in deal {self.deal}",)),
            subject=(f"The first calypso needs {self._wanted_in_words}.",),
        )

    def _headline(self, coming: list[Chance], table: Table) -> Text:
        wanted = self._wanted_in_words
        if not (self.is_later or self.lacking) and len(table.rows) > 2:
            first, second, third = (row.cells[1].text for row in table.rows[:3])
            return (
                f"The chance that {wanted} have been dealt is ", *first, " after one deal, ",
                *second, " after two and ", *third, " after three.",
            )  # fmt: skip
        verb = "is" if len(self._wanted) == 1 else "are"
        when = "" if self.is_later else " in the first deal"
        return f"The chance that {wanted} {verb} dealt{when} is ", *self.beside_first_deal(*coming)

    @property
    def _knowledge(self) -> str:
        known = [f"{word(n)} of the {rank.word}" for rank, n in self.lacking if n is not None]
        if not known or not self.is_later:
            return self.assumption
        opening = self.assumption if self.remembered else f"Assumes deal {self.deal}."
        return f"{opening} Copies left: {listed(known)}."

    def _table(self, progress: Progress) -> Table:
        deals = range(max(self.deal - 1, 1), min(self.deals, self.deal + _MOST_DEALS_AHEAD - 1) + 1)
        names, rows = _CALYPSOS[: self.decks], []
        for deal in deals:
            progress((deal - deals.start) / len(deals))
            undealt = self.pack_size(self.decks) - deal * len(Seat) * self.cards
            chances = (
                Chance.of(collection.all_dealt(undealt, self.decks, times))
                for collection in self._collections
                for times in range(1, len(names) + 1)
            )
            rows.append(Row(cells(str(deal), *chances)))
        titles = *names, *(f"{name.split()[0]}, at the start" for name in names if self.is_later)
        note = "“At the start” is the same chance as it stood before the first deal."
        return Table(
            "Every rank dealt, once for each calypso",
            (Column("By deal", "label"), *map(Column, titles)),
            rows,
            note=(note,) if self.is_later else (),
        )

    def _working(self, chance: Chance) -> tuple[Text, ...]:
        size, dealt = self.remainder.size, len(Seat) * self.cards
        working: list[Text] = []
        averaged = ""
        if self.is_later:
            remaining = self.remainder_working
            if any(copies is not None for _, copies in self.lacking):
                remaining += " Of those sets, only the ones with the copies that you gave count."
            working.append((remaining,))
            averaged = ", and averaging over the sets of cards that may remain,"
        return (
            *working,
            (
                f"Deal {self.deal} is any {dealt} of {size} cards, in {combin(size, dealt)} ways. "
                "Rank by rank, k of the c copies left can come in COMBIN(c,k) ways. Keeping the "
                f"deals with k of at least 1 for every rank wanted{averaged} gives exactly ",
                chance.shown_as("fraction"),
                ".",
            ),
        )
