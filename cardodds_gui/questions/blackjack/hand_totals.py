"""Blackjack: what does a hand of so many cards add up to?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from cardodds_gui.inputs import Whole, WholeOrBlank, given
from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack.dealt import (
    BUST,
    CARDS,
    TARGET,
    TOTAL,
    HandValues,
    Total,
    check_hand_size,
    totals_by_size,
)
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, RANK_PLURALS
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import capital, plural, spelled
from cardodds_gui.questions.blackjack.shoe import BlackjackQuestion
from cardodds_gui.questions.working import combin, quotient
from cardodds_gui.report import (
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Fact,
    Facts,
    KeyFigure,
    LazyRows,
    OnScreen,
    Paragraph,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_COUNT_COLUMNS = (Column("Hands"), Column("Of all hands"), Column("Of those not bust"))
_LONGEST_SPELLED_RUN = 4


def _live_hands(totals: Distribution[Total]) -> int:
    return totals.total - totals.ways.get(BUST, 0)


def _counts(totals: Distribution[Total], total: Total) -> tuple[Count, Chance, Chance | str]:
    """The cells under _COUNT_COLUMNS."""
    ways, live = totals.ways.get(total, 0), _live_hands(totals)
    among_live = Chance(ways, live) if live and total != BUST else ""
    return Count(ways), Chance(ways, totals.total), among_live


def _runs(hand: HandValues) -> list[tuple[int, int]]:
    return [(value, len(list(copies))) for value, copies in groupby(hand)]


def _name(hand: HandValues) -> str:
    return "-".join(
        "-".join([RANK_LETTERS[value - 1]] * copies)
        if copies <= _LONGEST_SPELLED_RUN
        else f"({copies} {RANK_PLURALS[value - 1]})"
        for value, copies in _runs(hand)
    )


@dataclass(frozen=True)
class HandTotals(BlackjackQuestion):
    view = "blackjack/hand-totals"
    title = "Hand totals"
    explanation = (
        "Deal a set number of cards all at once, and add them up. Each ace counts 1 or 11, "
        "whichever gives the best total that is not bust; the hard total counts every ace as 1. "
        "Click a total to list its hands."
    )

    cards: int = given(Whole(CARDS), 7)
    target: int = given(Whole(TARGET), 21)
    list_total: int | None = given(WholeOrBlank(TOTAL, "target"), None)

    def check(self) -> None:
        check_hand_size(self.dealt_from, self.cards)

    @property
    def _listed(self) -> int:
        return self.list_total or self.target

    def answer(self, progress: Progress) -> Iterator[Report]:
        shoe = self.dealt_from
        by_size = totals_by_size(shoe, range(1, min(CARDS.most, shoe.size) + 1), self.target)
        progress(0.2)
        totals = by_size[self.cards]
        table, sizes = self._totals_table(totals), self._sizes_table(by_size)
        live = _live_hands(totals)
        chart = Chart(
            "Totals of the hands not bust",
            table,
            (Series("Of those not bust", 3),),
            "Best total",
            most_rows=len(totals.keys() - {BUST}),
            note=table.note,
        )
        made = Chance(totals.ways.get(self.target, 0), totals.total)
        yield Report(
            headline=self._headline(made, live),
            blocks=(
                self._counted(made, live),
                *([chart] if live else []),
                table,
                self._hands(totals),
                Chart(
                    f"Chance of {self.target} by number of cards",
                    sizes,
                    (Series("Of all hands", 2), Series("Of those not bust", 3)),
                    "Cards in the hand",
                    form="lines",
                ),
                sizes,
            ),
            working=(
                (f"There are {combin(shoe.size, self.cards)} = ", Count(totals.total), " hands."),
                (
                    "The hands of one composition multiply COMBIN(in the shoe, held) for each "
                    f"rank. Those that make {self.target} add up to ",
                    Count(made.ways),
                    ".",
                ),
                ("Of all hands: ", *quotient(made), "."),
                *(
                    [("Of those not bust: ", *quotient(Chance(made.ways, live)), ".")]
                    if live
                    else []
                ),
            ),
            assumptions=(
                f"Assumes {spelled(self.cards, 'card')} dealt at once from {self.shoe_in_full}, "
                "with no stopping on the way.",
                OnScreen((" Played out shows a player who stands.",)),
            ),
            key=KeyFigure((made,), (f"for a total of {self.target}",)),
        )

    def _counted(self, made: Chance, live: int) -> Facts:
        return Facts(
            (
                Fact((f"Hands of {spelled(self.cards, 'card')}",), (Count(made.total),)),
                Fact(("Not bust",), (Count(live),)),
                Fact((f"Making {self.target}",), (Count(made.ways),)),
            )
        )

    def _headline(self, made: Chance, live: int) -> Text:
        hand = f"{spelled(self.cards, 'card')} from {self.shoe_name}"
        ending = "s" if self.cards == 1 else ""
        if not live:
            return (f"{capital(hand)} always {'goes' if ending else 'go'} over {self.target}.",)
        if not made.ways:
            return (f"{capital(hand)} never make{ending} a best total of {self.target}.",)
        claim = f"The chance that {hand} make{ending} {self.target} is ", made
        if live == made.total:
            return *claim, ", and no hand is bust."
        return *claim, ", or ", Chance(made.ways, live), " if not bust."

    def _totals_table(self, totals: Distribution[Total]) -> Table:
        rows = []
        for total in totals:
            listed = total == self._listed
            row = cells(Cell((capital(str(total)),), strong=listed), *_counts(totals, total))
            asks = None
            if total != BUST:
                asks = replace(self, list_total=None if total == self.target else total)
            rows.append(
                Row(row, tint=0 if listed else None, matters=total == self.target, asks=asks)
            )
        return Table(
            "Every total",
            (Column("Total", "label"), *_COUNT_COLUMNS),
            rows,
            note=(
                "Of the ",
                Count(totals.total),
                " hands, ",
                Count(_live_hands(totals)),
                " are not bust." if _live_hands(totals) != 1 else " is not bust.",
            ),
        )

    def _hands(self, totals: Distribution[Total]) -> Table | Paragraph:
        shoe = self.dealt_from
        hands = blackjack.hands(shoe, self.cards, self._listed, target=self.target)
        if not hands:
            over = f", which is over {self.target}" if self._listed > self.target else ""
            size = spelled(self.cards, "card")
            return Paragraph((f"No hand of {size} has a best total of {self._listed}{over}.",))

        def row(hand: HandValues) -> Row:
            ways = hands.ways[hand]
            formula = " × ".join(
                combin(shoe.counts[value - 1], held) for value, held in _runs(hand)
            )
            shares = Chance(ways, hands.total), Chance(ways, totals.total)
            name = Cell((_name(hand),), order=hand)
            return Row(cells(name, Count(sum(hand)), Count(ways), *shares), note=(formula,))

        titles = "Hard total", "Hands", f"Of those making {self._listed}", "Of all hands"
        return Table(
            f"The hands that make {self._listed}",
            (Column("Cards", "label"), *map(Column, titles)),
            LazyRows(list(hands), row),
            note=("A 10 is any ten, jack, queen or king.",),
            whole_note=(Count(len(hands)), f" {plural(len(hands), 'composition')}."),
        )

    def _sizes_table(self, by_size: dict[int, Distribution[Total]]) -> Table:
        longest = max(size for size in by_size if _live_hands(by_size[size]) or size == self.cards)
        rows = []
        for size in range(1, longest + 1):
            chosen = size == self.cards
            row = cells(Cell((str(size),), strong=chosen), *_counts(by_size[size], self.target))
            rows.append(Row(row, tint=0 if chosen else None, asks=replace(self, cards=size)))
        return Table(
            f"Making {self.target}, by number of cards",
            (Column("Cards", "label"), *_COUNT_COLUMNS),
            rows,
        )
