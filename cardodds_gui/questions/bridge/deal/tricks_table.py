"""The table of each suit's top tricks, and its best chance of each further trick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardodds_gui.odds.cards import written
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.bridge.deal.headline import most_telling
from cardodds_gui.questions.bridge.deal.links import best_line
from cardodds_gui.questions.bridge.deal.suit_odds import SuitOdds
from cardodds_gui.questions.bridge.deal_inputs import DealInputs
from cardodds_gui.report import Cell, Column, Count, Row, Table, Text, cells

_BLANK = Cell(())


def tricks_table(question: DealInputs, suits: Sequence[SuitOdds], hint: Text) -> Table:
    columns = [
        Column("Suit", "label"),
        Column("On top", data_title="Top"),
        Column("Playing for", data_title="For"),
        Column("Chance"),
    ]
    if any(each.change(target) for each in suits for target in each.targets):
        columns.append(Column("Before", note=("“Before” is with nothing known of the defenders.",)))
    telling = most_telling(suits)
    rows: list[Row] = []
    for each in suits:
        in_headline = telling[1] if telling and telling[0] is each else None
        rows += [
            replace(row, cells=row.cells[: len(columns)], ruled=bool(rows) and not place)
            for place, row in enumerate(_rows(question, each, in_headline))
        ]
    note = "Each chance is for its own best line, which may lose the lead."
    return Table(
        "Top tricks, and the best chance of more", tuple(columns), rows, note=(note,), hint=hint
    )


def _rows(question: DealInputs, odds: SuitOdds, in_headline: int | None) -> Iterator[Row]:
    """The first has the holding and the top tricks."""
    suit, order = odds.suit, (-odds.suit,)
    holding = " / ".join(map(written, odds.holding.hands))
    opens = partial(best_line, question, suit) if odds.holding.rounds else None
    start = cells(
        Cell((f"{suit.sign} {holding}",), strong=True, asks=opens, order=order), Count(odds.top)
    )
    if not odds.targets:
        more = "nothing more" if odds.is_solved else "working…"
        yield Row(cells(*start, more, _BLANK, _BLANK), asks=opens)
    for target in odds.targets:
        wanted = Cell((counted(target, "trick"),), order=(target,))
        chance = Cell((odds.after[target],), strong=target == in_headline)
        yield Row(
            cells(*start, wanted, chance, odds.before[target]),
            tint=0 if target == in_headline else None,
            asks=partial(best_line, question, suit, target),
        )
        start = cells(Cell((suit.sign,), asks=opens, order=order), _BLANK)
