"""Calypso: how are a hand's cards spread over the four suits?"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardodds_gui.inputs import Percent, given
from cardodds_gui.odds.calypso.suit_lengths import Shape, suit_orders
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import counted, listed, ordinal
from cardodds_gui.questions.calypso.lifetime import LifetimeQuestion, reaches
from cardodds_gui.questions.working import combin
from cardodds_gui.report import (
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    KeyFigure,
    Link,
    OnScreen,
    Report,
    Row,
    Table,
    Text,
    cells,
)

_MOST_BARS = 24


def _name(shape: Shape) -> str:
    return "-".join(map(str, shape))


def _places(shapes: Distribution[Shape]) -> dict[Shape, range]:
    """Each shape's place from the commonest down. Equal shapes share a run of places."""
    runs: dict[int, range] = {}
    for place, ways in enumerate(shapes.ways.values(), 1):
        runs[ways] = range(runs[ways].start if ways in runs else place, place + 1)
    return {shape: runs[ways] for shape, ways in shapes.ways.items()}


def _move(here: range, there: range | None) -> str:
    """An arrow, if the shape's place in the other pack is higher or lower."""
    if there is None or max(here.start, there.start) < min(here.stop, there.stop):
        return ""
    return "↑ " if there.start < here.start else "↓ "


@dataclass(frozen=True)
class Shapes(LifetimeQuestion):
    view = "calypso/shapes"
    title = "Shapes"
    explanation = (
        "A hand’s shape is the length of its four suits, longest first: 5-4-3-1 has five cards in "
        "any one suit, four in another, and so on. Calypso is dealt from four decks shuffled "
        "together, which makes wild shapes a little commoner than they are at bridge."
    )

    hide_shapes_under: float = given(Percent("The cut-off"), 0.5)

    def answer(self, progress: Progress) -> Iterator[Report]:
        shapes, *others = self.shapes()
        other = others[0] if others else None
        best = next(iter(shapes))
        chance = self._chance(shapes, best)
        commonest = [shape for shape, ways in shapes.ways.items() if ways == chance.ways]
        passing = [s for s in shapes if reaches(self._chance(shapes, s), self.hide_shapes_under)]
        table = self._table(passing or commonest, shapes, other)
        title = "The commonest shapes" if len(table.rows) > _MOST_BARS else "Chance of each shape"
        claim = f"{_name(best)} is the {'commonest' if len(shapes) > 1 else 'only'} shape"
        if len(commonest) > 1:
            claim += f", level with {listed([_name(shape) for shape in commonest[1:]])}"
        yield Report(
            headline=(
                f"{claim}: ",
                *self.beside_other(chance, *(self._chance(each, best) for each in others)),
            ),
            blocks=(Chart(title, table, self.series(1, 3), most_rows=_MOST_BARS), table),
            working=(
                self.deals_working(shapes.total),
                self._counting(best, chance),
                self.worked_out(chance),
            ),
            assumptions=(
                self.the_pack,
                self.assumption,
                *self._hidden(shapes, len(passing), len(table.rows)),
            ),
            key=KeyFigure((chance,), (f"of hands are {_name(best)}",)),
        )

    def _chance(self, shapes: Distribution[Shape], shape: Shape) -> Chance:
        return Chance(shapes.ways.get(shape, 0), shapes.total, counted=not self.is_later)

    def _counting(self, shape: Shape, chance: Chance) -> Text:
        if self.is_later:
            orders = counted(suit_orders(shape), "way")
            return (f"For {_name(shape)}, add up the {orders} to give those lengths to the suits.",)
        return (
            f"For {_name(shape)}, choose which suit has which length, then the cards of each "
            f"suit: {self._formula(shape)} = ",
            Count(chance.ways),
            ".",
        )

    def _formula(self, shape: Shape) -> str:
        holdings = (combin(self.decks * self.ranks, length) for length in shape)
        return " × ".join((str(suit_orders(shape)), *holdings))

    def _table(
        self, shown: list[Shape], shapes: Distribution[Shape], other: Distribution[Shape] | None
    ) -> Table:
        places, other_places = _places(shapes), _places(other) if other else {}
        rows = []
        running = 0
        for shape in shown:
            chance = self._chance(shapes, shape)
            running += chance.ways
            there = other_places.get(shape)
            move = _move(places[shape], there)
            place = Cell(("",), order=(math.inf,))
            if there:
                place = Cell((move + ordinal(there.start),), bool(move), order=(there.start,))
            compared: tuple[Chance | Cell, ...] = (
                (self._chance(other, shape), place) if other else ()
            )
            row = cells(
                _name(shape), chance, replace(chance, ways=running), *compared, *self.rarity(chance)
            )
            rows.append(
                Row(
                    row,
                    tint=1 if move else None,
                    matters=places[shape].start == 1,
                    faint=self.practically_impossible(chance),
                    note=() if self.is_later else (self._formula(shape),),
                )
            )
        columns = [
            Column("Shape", "label"),
            Column(self.titles[0]),
            Column("Cumulative"),
        ]
        moved = any(row.tint is not None for row in rows)
        ranker = "the first deal" if self.is_later else "the other pack"
        key = (f"An arrow marks a shape that {ranker} ranks higher or lower.",) if moved else ()
        for title in self.titles[1:]:
            ranking = Column(f"Ranking with {title}", data_title=f"Place with {title}")
            if self.is_later:
                ranking = Column("First-deal ranking", data_title="Place then")
            columns += Column(title), replace(ranking, note=key, tints=True)
        return Table("", (*columns, *self.rarity_columns), rows)

    def _hidden(self, shapes: Distribution[Shape], passing: int, shown: int) -> Text:
        rare = sum(self.practically_impossible(self._chance(shapes, shape)) for shape in shapes)
        impossible = f", and {rare} {'is' if rare == 1 else 'are'} practically impossible"
        verb = "reaches" if passing == 1 else "reach"
        reach = f"{passing} of {len(shapes)} shapes {verb} the cut-off"
        if not passing:
            reach = f"None of {len(shapes)} shapes reaches the cut-off, so the commonest shows"
        if shown == len(shapes):
            return (OnScreen((f" There are {len(shapes)} shapes{impossible}.",)),) if rare else ()
        return (
            OnScreen((f" {reach}{impossible if rare else ''}. ",)),
            Link("Show all", replace(self, hide_shapes_under=0)),
        )
