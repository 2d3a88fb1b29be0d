"""The tooltip that a bar and its row share."""

import html
from dataclasses import replace

from cardodds_gui.drawing.look import Look
from cardodds_gui.report import Chance, Gain, Row, Table
from cardodds_gui.ui.widgets.labels import breakable

_LONGEST_COUNT_ON_THE_LINE = 30


def row_tooltip(table: Table, row: Row, columns: list[int], look: Look) -> str:
    """The numbers in these columns in full: percentage, 1 in N and exact count."""
    numbers = look.numbers
    lines = []
    for place in columns:
        title, number = table.columns[place].title, row.cells[place].number
        if isinstance(number, Chance):
            shares, _, count = numbers.in_full(number).rpartition(" · ")
            long = len(count) > _LONGEST_COUNT_ON_THE_LINE
            lines += [f"{title}: {shares}", count] if long else [f"{title}: {shares} · {count}"]
        elif isinstance(number, Gain):
            lines.append(f"{title}: {numbers.gain(replace(number, places=number.places + 2))}")
        elif number is not None:
            lines.append(f"{title}: {numbers.span(number)}")
    name = numbers.text(row.cells[0].text)
    if name.isdecimal():
        name = f"{table.columns[0].title}: {name}"
    return tooltip(name, lines, numbers.text(row.note), look)


def tooltip(name: str, lines: list[str], note: str, look: Look) -> str:
    longest = max(map(len, [*lines, note]))
    style = "white-space: nowrap" if longest < 110 else ""
    shown = [f"<b>{html.escape(name)}</b>", *(html.escape(breakable(line)) for line in lines)]
    if note:
        shown.append(f'<span style="color: {look.palette.muted}">{html.escape(note)}</span>')
    return f'<p style="{style}">{"<br>".join(shown)}</p>'
