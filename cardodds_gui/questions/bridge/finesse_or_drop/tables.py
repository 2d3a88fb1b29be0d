"""The two plans split by split, and how the verdict moves with what is known."""

from dataclasses import replace
from itertools import groupby

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.finesse import Fate, Placing
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.questions.bridge.finesse_or_drop.inputs import HONOURS, SEATS, FinesseInputs
from cardodds_gui.questions.bridge.one_suit import ACTUAL
from cardodds_gui.report import Block, Cell, Chance, Chart, Column, Row, Series, Table, cells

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
_PLANS = Series("Finesse", 1), Series("Drop", 2)


def _reason(question: FinesseInputs, placing: Placing) -> str:
    onside = SEATS[question.through]
    offside = "East" if onside == "West" else "West"
    holder = onside if placing.onside else offside
    length = placing.west_length if holder == "West" else question.missing - placing.west_length
    share = " has it" if length == question.missing else f" ({length} in {question.missing})"
    if question.weighing:  # the facts may put it more often with one defender
        share = " has it"
    cashed = question.top_cards[length - 1].word if placing.fate is Fate.FALLS else ""
    outcome = _REASONS[placing.fate].format(onside=onside, offside=offside, cashed=cashed)
    return f"{holder}{share}: {outcome}."


def split_table(question: FinesseInputs) -> Table:
    def row(name: str, these: list[Placing], reason: str, formula: str) -> Row:
        every, finesse, drop = question.chances(these)
        note = () if question.weighing else (formula,)
        return Row(cells(name, every, *_compared(finesse, drop), reason), note=note)

    rows = []
    for west, group in groupby(question.placings, lambda placing: placing.west_length):
        these = list(group)
        reason = " ".join(_reason(question, placing) for placing in these)
        formula = question.defenders.split_formula(question.missing, west)
        mark = ACTUAL if question.real_holdings and len(question.real_holdings[0]) == west else ""
        rows.append(row(f"{west}-{question.missing - west}{mark}", these, reason, formula))
    return Table(
        "Split by split",
        (
            Column("West-East", "label"),
            Column("Chance"),
            Column("Finesse wins"),
            Column("Drop wins"),
            Column(f"What happens to the {HONOURS[question.honour]}", "prose"),
        ),
        rows[::-1],
        total=row("All", question.placings, "", question.defenders.deals_formula),
    )


def before_and_after(question: FinesseInputs) -> tuple[Block, ...]:
    before = bridge.finesse_or_drop(question.honour, question.fit, through=question.through)
    rows = [
        Row(cells("Before", *_compared(Chance.of(before.finesse), Chance.of(before.drop)))),
        Row(cells("After", *_compared(*question.plans))),
    ]
    columns = Column("What you know", "label"), Column("Finesse"), Column("Drop")
    table = Table("Before and after", columns, rows)
    return Chart("How what you know moves the verdict", table, _PLANS), table


def trend(question: FinesseInputs) -> tuple[Block, ...]:
    west, east = question.defenders.vacant
    most = max(west, east)
    reach = max(_USUAL_IMBALANCE, abs(west - east))
    unused = tuple(map(said, question.defenders.left_out))
    rows = []
    for west_lead in range(-reach, reach + 1):
        vacant = (most + min(west_lead, 0), most - max(west_lead, 0))
        if min(vacant) < 0 or sum(vacant) < question.missing:
            continue
        plans = bridge.finesse_or_drop(
            question.honour, question.fit, through=question.through, vacant=vacant
        )
        better = "Finesse" if plans.finesse > plans.drop else "Drop"
        current = vacant == (west, east)
        row = cells(
            Cell((f"{vacant[0]}-{vacant[1]}",), strong=current),
            *_compared(Chance.of(plans.finesse), Chance.of(plans.drop)),
            "Either" if plans.finesse == plans.drop else better,
        )
        asks = (
            question if current else replace(question, known=unused, other_suits="", vacant=vacant)
        )
        rows.append(Row(row, tint=0 if current else None, asks=asks))
    columns = Column("West-East", "label", "Vacant"), Column("Finesse"), Column("Drop")
    table = Table("By vacant places", (*columns, Column("Better", "label")), rows)
    title, axis = "How vacant places move the verdict", "Vacant places, West’s then East’s"
    return Chart(title, table, _PLANS, axis, form="lines"), table


def _compared(finesse: Chance, drop: Chance) -> tuple[Cell, Cell]:
    return (
        Cell((finesse,), strong=finesse.value > drop.value),
        Cell((drop,), strong=drop.value > finesse.value),
    )
