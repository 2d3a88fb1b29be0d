"""Calypso: how many of my own trumps will I hold, and how many of each other player's?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any

from cardodds_gui.inputs import Between, Choice, given
from cardodds_gui.odds.calypso.pack import CARDS
from cardodds_gui.odds.calypso.remainder import Lengths
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import capital, listed, word
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.calypso.deal import FIRST_DEAL, CalypsoQuestion, key_figure, suit_column
from cardodds_gui.questions.working import combin
from cardodds_gui.report import (
    Asks,
    Average,
    Cell,
    Chance,
    Chart,
    Column,
    Facts,
    KeyFigure,
    Report,
    Rounded,
    Row,
    Series,
    Table,
    Text,
    Tile,
    TileGrid,
    cells,
)

SEATS = ("mine", "left", "partner", "right")
_WHOSE = ("your trumps", "your left-hand opponent’s", "partner’s", "your right-hand opponent’s")
_LENGTH = Between(Limit("A suit’s length", 0, CARDS.most))
SEAT = Choice("The suit", dict(zip(SEATS, ("Mine", "LHO", "Partner", "RHO"), strict=True)))
_RAREST_LENGTH = Fraction(1, 2000)  # in the chart and the heat map

Hands = Distribution[Lengths]


def _amount(least: int, most: int) -> str:
    if most == 0:
        return "none"
    if least == most:
        return f"exactly {word(least)}"
    if most == CARDS.most:
        return f"{word(least)} or more"
    if least == 0:
        return f"at most {word(most)}"
    return f"{word(least)} {'or' if most == least + 1 else 'to'} {word(most)}"


@dataclass(frozen=True)
class MySuits(CalypsoQuestion):
    view = "calypso/my-suits"
    title = "My suits"
    explanation = (
        "Each player has a personal trump suit, so it matters whose suit your cards are in. Give "
        "a length for any of the four, such as 5+, 2-4 or 0, to get the chance of such a hand. "
        "Click a row or a square to ask about those lengths."
    )

    mine_length: tuple[int, int] | None = given(_LENGTH, (5, CARDS.most))
    left_length: tuple[int, int] | None = given(_LENGTH, None)
    partner_length: tuple[int, int] | None = given(_LENGTH, (3, CARDS.most))
    right_length: tuple[int, int] | None = given(_LENGTH, None)
    map_down: str = given(SEAT, "mine")
    map_across: str = given(SEAT, "partner")

    def check(self) -> None:
        super().check()
        for seat, (least, most) in zip(SEATS, self._ranges, strict=True):
            if least > most:
                raise InputError(
                    f"No suit has at least {least} cards and at most {most}.", f"{seat}_length"
                )
        if self.map_down == self.map_across:
            raise InputError("Choose two different suits for the heat map.", "map_across")

    @property
    def _ranges(self) -> list[tuple[int, int]]:
        return [getattr(self, f"{seat}_length") or (0, CARDS.most) for seat in SEATS]

    def _allows(self, seat: int, length: int) -> bool:
        least, most = self._ranges[seat]
        return least <= length <= most

    def _only(self, lengths: dict[int, int]) -> Asks:
        """The question about just these seats' lengths."""
        ranges: dict[str, Any] = {
            f"{name}_length": lengths.get(at) for at, name in enumerate(SEATS)
        }
        return partial(replace, self, **ranges)

    def _length(self, hands: Hands, seat: int) -> Distribution[int]:
        """In one seat's suit."""
        return hands.map(itemgetter(self.seats[seat]))

    def answer(self, progress: Progress) -> Iterator[Report]:
        deals = [remainder.lengths(self.cards) for remainder in self.remainders]
        limits = list(zip(self.seats, self._ranges, strict=True))
        wanted = {
            lengths
            for hands in deals
            for lengths in hands
            if all(least <= lengths[suit] <= most for suit, (least, most) in limits)
        }
        chances = [self.chance_of(hands, wanted) for hands in deals]
        table, charted = self._table(deals)
        series = Series(f"Deal {self.deal}", 1), Series(FIRST_DEAL, 6)
        yield Report(
            headline=(f"{self._description}: ", *self.beside_first_deal(*chances)),
            blocks=(
                self._facts(deals),
                Chart("Your own trumps", table, series[: len(deals)], "Trumps", most_rows=charted),
                self._heat_map(deals),
                table,
            ),
            working=(
                self.deals_working(deals[0].total),
                self._counting(sum(lengths in deals[0] for lengths in wanted)),
                self.worked_out(chances[0]),
            ),
            assumptions=(
                self.the_pack,
                self.assumption,
            ),
            key=KeyFigure((chances[0],), ("of hands",)),
        )

    def _counting(self, shapes: int) -> Text:
        if self.is_later and shapes == 1:
            return ("Only one set of four lengths qualifies.",)
        if self.is_later:
            return (f"The chances of the {shapes} sets of four lengths that qualify are added up.",)
        formula = " × ".join(combin(self.decks * self.ranks, length) for length in "abcd")
        if shapes == 1:
            return (f"The one set of lengths a, b, c, d that qualifies has {formula} hands.",)
        return (
            f"Each of the {shapes} sets of lengths a, b, c, d that qualify has {formula} hands.",
        )

    @property
    def _description(self) -> str:
        parts = [
            f"{_amount(*self._ranges[seat])} of {_WHOSE[seat]}"
            for seat in (0, 2, 1, 3)
            if self._ranges[seat] != (0, CARDS.most)
        ]
        if parts and "your trumps" not in parts[0]:
            parts[0] += " trumps"
        return capital(listed(parts)) if parts else "Any hand at all"

    def _facts(self, deals: list[Hands]) -> Facts:
        mine = self.seats.mine

        def figures(hands: Hands) -> tuple[Chance, Average, Chance]:
            trumps = self._length(hands, 0)
            longest = {each for each in hands if sorted(each)[-2] < each[mine]}
            return (
                self.chance_of(trumps, {0}),
                Average(trumps.mean, 2),
                self.chance_of(hands, longest),
            )

        titles = "No trumps at all", "Trumps on average", "Trumps outright longest"
        return Facts(
            tuple(
                key_figure(title, *by_deal)
                for title, *by_deal in zip(titles, *map(figures, deals), strict=True)
            )
        )

    def _table(self, deals: list[Hands]) -> tuple[Table, int]:
        """With the number of its rows that are worth a bar."""
        order = 0, 2, 1, 3
        suits = [self._length(deals[0], seat) for seat in order]
        suits += [self._length(first, 0) for first in deals[1:]]
        rows, charted = [], 1
        for length in range(max(map(max, suits)) + 1):
            own, *others = (self.chance_of(suit, {length}) for suit in suits)
            or_more = self.chance_of_at_least(suits[0], length)
            chosen = bool(self.mine_length) and self._allows(0, length)
            rows.append(
                Row(
                    cells(Cell((str(length),), chosen), own, or_more, *others),
                    tint=0 if chosen else None,
                    asks=self._only({0: length}),
                )
            )
            if max(each.value for each in (own, *others[3:])) >= _RAREST_LENGTH:
                charted = length + 1
        own_suit, *rest = (suit_column(self.seats[seat], self.seats) for seat in order)
        columns: tuple[Column, ...] = Column("Length", "label"), own_suit, Column("Or more"), *rest
        if self.is_later:
            columns += (Column("Mine, first deal"),)
        return Table("Your length in each player’s suit", columns, rows), charted

    def _heat_map(self, deals: list[Hands]) -> TileGrid:
        seats = down, across = SEATS.index(self.map_down), SEATS.index(self.map_across)
        both_lengths = itemgetter(self.seats[down], self.seats[across])
        joint, *first = (hands.map(both_lengths) for hands in deals)
        first_suit, second_suit = (suit_column(self.seats[seat], self.seats) for seat in seats)
        names = first_suit.title, second_suit.title
        peak, asked = (
            max(joint.ways.values()),
            any(self._ranges[s] != (0, CARDS.most) for s in seats),
        )

        def shown(seat: int) -> range:
            lengths = self._length(deals[0], seat)
            likely = [length for length, chance in lengths.items() if chance >= _RAREST_LENGTH]
            return range(min(likely), max(likely) + 1)

        def tile(square: tuple[int, int]) -> Cell:
            chance = self.chance_of(joint, {square})
            if not chance.ways:
                return Cell(("–",))
            percent = 100 * float(chance)
            tip: list[Text] = [
                (f"{names[0]}: {square[0]}, and {names[1]}: {square[1]}",),
                (chance.shown_as("percent"), " · ", chance.shown_as("one_in")),
                *((f"{FIRST_DEAL}: ", self.chance_of(each, {square})) for each in first),
            ]
            return Tile(
                (chance,),
                asks=self._only(dict(zip(seats, square, strict=True))),
                label=(Rounded(percent, 1),),
                series=0,
                strength=0.04 + 0.58 * chance.ways / peak,
                marks=("outline",) if asked and all(map(self._allows, seats, square)) else (),
                tip=tuple(tip),
            )

        columns = shown(across)
        rows = [Row(cells(str(n), *(tile((n, m)) for m in columns))) for n in shown(down)]
        table = Table(
            "Two suits together",
            (
                Column(
                    f"Rows: {names[0]}. Columns: {names[1]}",
                    "label",
                    f"{first_suit.data_title} down, {second_suit.data_title} across",
                ),
                *(Column(str(n)) for n in columns),
            ),
            rows,
        )
        outlined = Tile((), marks=("outline",)), "Within your lengths for these two suits"
        key = (outlined,) if asked else ()
        return TileGrid(table, ((f"{table.columns[0].title}. In percent", len(rows)),), key)
