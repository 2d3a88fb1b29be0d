"""A table's numbers as text, with one notation down each column."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cardodds_gui.formatting import LONGEST_BRIEF_COUNT, NumberStyle
from cardodds_gui.report import Cell, Chance, Gain, Number, Row, Table

_LEAST_WRITTEN_OUT = 1e-15  # any smaller, and nobody could count its zeros
_ROWS_SAMPLED = 24


def sample_of(rows: Sequence[Row]) -> list[Row]:
    """The first few, and as many from end to end, since a huge table's rows are made as read."""
    rest = range(len(rows) - 1, _ROWS_SAMPLED - 1, -(len(rows) // _ROWS_SAMPLED or 1))
    return [*rows[:_ROWS_SAMPLED], *(rows[place] for place in rest)]


def _style_for(cells: Sequence[Cell], numbers: NumberStyle) -> NumberStyle:
    values = list(filter(None, (cell.number for cell in cells)))
    sizes = [size for each in values if (size := abs(float(each)))]
    if all(_LEAST_WRITTEN_OUT <= size < LONGEST_BRIEF_COUNT for size in sizes):
        return numbers
    if any(isinstance(each, Chance) for each in values):
        return replace(numbers, notation="one_in") if numbers.shows_shares else numbers
    return replace(numbers, all_as_powers=not any(isinstance(each, Gain) for each in values))


def column_styles(table: Table, numbers: NumberStyle, *, short: bool = False) -> list[NumberStyle]:
    """Numbers are written out in full, unless one has too many zeros.

    Then all its column reads 1 in N if they are chances, or else in powers of ten. Where they must
    be `short`, and a tooltip has them in full, very small ones are only given a bound.
    """
    rows = sample_of(table.rows)
    in_columns = replace(numbers, very_small="bound" if short else "in_full")
    return [
        _style_for([row.cells[place] for row in rows], in_columns)
        if column.holds == "number"
        else in_columns
        for place, column in enumerate(table.columns)
    ]


@lru_cache(maxsize=4096)
def _after_the_units(number: str, thousands: str) -> str:
    return re.sub(rf"^[^\d.,]*(?:\d|{re.escape(thousands)}\d)*", "", number)


def after_the_units(cell: Cell, style: NumberStyle) -> str | None:
    """What follows the units digit of the cell's first number.

    None if it has no number, or one such as 1 in 77.8, whose point is no guide to the eye.
    """
    for place, span in enumerate(cell.text):
        if isinstance(span, Chance) and (span.notation or style.notation) in ("one_in", "odds"):
            return None
        if isinstance(span, Number):
            shown, rest = style.span(span, brief=True), cell.text[place + 1 :]
            return _after_the_units(shown, style.thousands) + style.text(rest, brief=True)
    return None
