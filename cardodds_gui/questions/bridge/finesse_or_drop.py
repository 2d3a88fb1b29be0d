"""Bridge: finesse against a missing honour, or play for the drop?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from cardodds_gui.inputs import Choice, Whole, given
from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.finesse import FIT, Fate, Placing, placings
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.cards import JACK, KING, QUEEN
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import article, capital, word
from cardodds_gui.questions.bridge.defenders import BridgeQuestion
from cardodds_gui.questions.bridge.intermediates import plain_holding, shortfall
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.questions.working import added, exact_quotient
from cardodds_gui.report import (
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Fact,
    Facts,
    Link,
    Paragraph,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_HONOURS = {rank.letter: rank.word for rank in (KING, QUEEN, JACK)}
_SEATS = {"W": "West", "E": "East"}
_FIRST_ROUNDS = {
    "K": "Lead",
    "Q": "Cash the ace, then lead",
    "J": "Cash the ace and king, then lead",
}
_LAST_TOP_CARD = {"K": "ace", "Q": "king", "J": "queen"}
_REASONS = {
    Fate.FALLS: "it falls under the {cashed}",
    Fate.APPEARS: "it appears when you lead",
    Fate.MARKED: "{offside} shows out, marking the finesse",
    Fate.EXPOSED: "{onside} shows out, and it drops",
    Fate.NEEDS_FINESSE: "only the finesse wins",
    Fate.NEEDS_DROP: "only the drop wins",
    Fate.GUARDED: "both lose",
}
_USUAL_IMBALANCE = 5


@dataclass(frozen=True)
class FinesseOrDrop(BridgeQuestion):
    view = "bridge/finesse-or-drop"
    title = "Finesse or drop"
    explanation = (
        "You lack one honour and hold all the higher ones. Do you finesse against it, or play "
        "your top cards and hope that it drops? “Eight ever, nine never” says to finesse for a "
        "queen with eight cards but not with nine. See how little it takes to change that."
    )

    honour: str = given(Choice("The missing honour", _HONOURS), "Q")
    fit: int = given(Whole(FIT), 9)
    through: str = given(Choice("The defender to finesse through", _SEATS), "W")

    @property
    def missing(self) -> int:
        return 13 - self.fit

    def check(self) -> None:
        self.defenders.check_room(self.missing)

    def answer(self, progress: Progress) -> Iterator[Report]:
        found = placings(self.honour, self.fit, self.through, self.defenders.vacant)
        deals = sum(placing.ways for placing in found)
        every, finesse, drop = self._chances(found, deals)
        splits = self._split_table(found, deals)
        trend = self._trend_table()
        onside, top_card = _SEATS[self.through], _LAST_TOP_CARD[self.honour]
        start = f"{_FIRST_ROUNDS[self.honour]} through {onside}"
        other_way = replace(self, through="E" if self.through == "W" else "W")
        other_finesse, other_drop = other_way._plans
        ways_differ = (other_finesse, other_drop) != (finesse, drop)
        plans = [
            Fact(
                (f"Finesse through {onside}" if ways_differ else "Finesse",),
                (finesse,),
                (f"{start} and finesse.",),
                series=0,
            ),
            Fact(("Drop",), (drop,), (f"{start} to the {top_card}.",), series=1),
        ]
        if ways_differ:
            title = f"Finesse through {_SEATS[other_way.through]}"
            plans.append(Fact((title,), (other_finesse,), (Link("Show that way ›", other_way),)))
        yield Report(
            headline=self._headline(other_way if ways_differ else None),
            blocks=(
                Facts(tuple(plans)),
                *self._without_intermediates(progress),
                splits,
                Chart(
                    "How vacant places move the verdict",
                    trend,
                    (Series("Finesse", 1), Series("Drop", 2)),
                    "Vacant places, West’s then East’s",
                    form="lines",
                ),
                trend,
            ),
            working=(
                (
                    f"West’s hand can be dealt in {self.defenders.deals_formula} = ",
                    Count(every.total),
                    f" ways. A defender with k of the {self.missing} missing has the "
                    f"{_HONOURS[self.honour]} on k in {self.missing} of those deals.",
                ),
                ("Finesse: ", *_sum(splits, 2), *exact_quotient(finesse), "."),
                ("Drop: ", *_sum(splits, 3), *exact_quotient(drop), "."),
                (
                    f"Both plans play the {top_card} if {onside} plays the {_HONOURS[self.honour]} "
                    "or shows out, and both take a marked finesse.",
                ),
            ),
            assumptions=(
                "Assumes enough entries and intermediates to repeat the finesse, and that small "
                f"cards are played first. {capital(self.defenders.assumption)}.",
            ),
        )

    def _without_intermediates(self, progress: Progress) -> list[Paragraph]:
        """What Suit combination makes of the suit with small cards, if that is less."""
        holding = plain_holding(self.honour, self.fit, self.through)
        if holding is None:
            return []
        plain = SuitCombination(holding=holding, other_suits=self.other_suits, vacant=self.vacant)
        found = shortfall(Solver(plain.combination), progress)
        if found is None:
            return []
        cards = " opposite ".join(map(" ".join, holding.split(" opposite ")))
        sentence = (
            "The ",
            Chance.of(found.with_intermediates),
            f" needs intermediates: {cards} has only ",
            Chance.of(found.as_held),
            ". ",
            Link("See that suit ›", plain),
        )
        return [Paragraph(sentence)]

    def _chances(self, found: list[Placing], deals: int) -> tuple[Chance, Chance, Chance]:
        """Of these placings: all of them, those that the finesse wins, and the drop's."""
        side_deals = self.defenders.side_deals
        every = sum(placing.ways for placing in found)
        finesse = sum(placing.ways for placing in found if placing.fate.finesse_wins)
        drop = sum(placing.ways for placing in found if placing.fate.drop_wins)
        total = deals * side_deals
        return (
            Chance(every * side_deals, total),
            Chance(finesse * side_deals, total),
            Chance(drop * side_deals, total),
        )

    @cached_property
    def _plans(self) -> tuple[Chance, Chance]:
        """The finesse's chance, and the drop's."""
        found = placings(self.honour, self.fit, self.through, self.defenders.vacant)
        return self._chances(found, sum(placing.ways for placing in found))[1:]

    def _verdict(self, *, names_the_way: bool) -> Text:
        finesse, drop = self._plans
        through = f"the finesse through {_SEATS[self.through]}"
        if finesse.ways > drop.ways:
            return f"{through} (", finesse, ") beats the drop (", drop, ")"
        named = through if names_the_way else "the finesse"
        if finesse.ways == drop.ways:
            return f"{named} and the drop are equal: ", drop
        return "the drop (", drop, f") beats {named} (", finesse, ")"

    def _headline(self, other_way: "FinesseOrDrop | None") -> Text:
        """`other_way` is the finesse in the other direction, if that has other chances."""
        fit = f"{article(self.fit)} {word(self.fit)}-card fit"
        holding = f"With {fit} missing the {_HONOURS[self.honour]}"
        if self.defenders.anything_known:
            holding += f", and {self.defenders.knowledge_by_seat}"
        opening = f"{holding}, ", *self._verdict(names_the_way=other_way is not None)
        if other_way is None:
            return *opening, "."
        (finesse, drop), (other_finesse, other_drop) = self._plans, other_way._plans
        if finesse.ways <= drop.ways and other_finesse.ways > max(drop.ways, other_drop.ways):
            but = f", but through {_SEATS[other_way.through]} the finesse is best: "
            return *opening, but, other_finesse, "."
        return (
            *opening,
            f". Through {_SEATS[other_way.through]}, the finesse is ",
            other_finesse,
            ".",
        )

    def _reason(self, placing: Placing) -> str:
        onside = _SEATS[self.through]
        offside = "East" if onside == "West" else "West"
        holder = onside if placing.onside else offside
        length = placing.west_length if holder == "West" else self.missing - placing.west_length
        share = " has it" if length == self.missing else f" ({length} in {self.missing})"
        cashed = "ace" if length == 1 else "king"
        outcome = _REASONS[placing.fate].format(onside=onside, offside=offside, cashed=cashed)
        return f"{holder}{share}: {outcome}."

    def _split_table(self, found: list[Placing], deals: int) -> Table:
        def row(name: str, these: list[Placing], reason: str, note: str) -> Row:
            every, finesse, drop = self._chances(these, deals)
            return Row(cells(name, every, *_compared(finesse, drop), reason), note=(note,))

        rows = []
        for west, group in groupby(found, lambda placing: placing.west_length):
            these = list(group)
            reason = " ".join(map(self._reason, these))
            formula = self.defenders.split_formula(self.missing, west)
            rows.append(row(f"{west}-{self.missing - west}", these, reason, formula))
        return Table(
            "Split by split",
            (
                Column("West-East", "label"),
                Column("Chance"),
                Column("Finesse wins"),
                Column("Drop wins"),
                Column(f"Why, by who has the {_HONOURS[self.honour]}", "prose"),
            ),
            rows[::-1],
            total=row("All", found, "", self.defenders.deals_formula),
        )

    def _trend_table(self) -> Table:
        west, east = self.defenders.vacant
        most = max(west, east)
        reach = max(_USUAL_IMBALANCE, abs(west - east))
        rows = []
        for west_lead in range(-reach, reach + 1):
            vacant = (most + min(west_lead, 0), most - max(west_lead, 0))
            if min(vacant) < 0 or sum(vacant) < self.missing:
                continue
            plans = bridge.finesse_or_drop(
                self.honour, self.fit, through=self.through, vacant=vacant
            )
            better = "Finesse" if plans.finesse > plans.drop else "Drop"
            current = vacant == (west, east)
            row = cells(
                Cell((f"{vacant[0]}-{vacant[1]}",), strong=current),
                *_compared(Chance.of(plans.finesse), Chance.of(plans.drop)),
                "Either" if plans.finesse == plans.drop else better,
            )
            asks = self if current else replace(self, other_suits="", vacant=vacant)
            rows.append(Row(row, tint=0 if current else None, asks=asks))
        columns = Column("Vacant", "label"), Column("Finesse"), Column("Drop")
        return Table("By vacant places", (*columns, Column("Better", "label")), rows)


def _compared(finesse: Chance, drop: Chance) -> tuple[Cell, Cell]:
    return (
        Cell((finesse,), strong=finesse.value > drop.value),
        Cell((drop,), strong=drop.value > finesse.value),
    )


def _sum(table: Table, column: int) -> Text:
    """`a + b + c deals win, so `, or nothing if the column has only one count to add."""
    terms = [row.cells[column].text[0] for row in table.rows]
    wins = [term.ways for term in terms if isinstance(term, Chance) and term.ways]
    if len(wins) < 2:
        return ()
    return *added(wins), " deals win, so "
