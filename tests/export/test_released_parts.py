"""What a stored `chart`, `table` or `row` chooses, and a CSV's columns, never change."""

import csv
import json

import pytest

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.tables import comma_separated
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import FigureSettings
from tests.questions.reading import PLAIN, final
from tests.reference import DATA

RELEASED = json.loads((DATA / "released-parts.json").read_text(encoding="utf-8"))


def parts_of(question):
    """Each table's columns and first label, the columns in each chart, and each layout's hands."""
    request = ExportRequest(question, final(question), FigureSettings(), PLAIN)
    tables = []
    for number in range(1, len(request.tables) + 1):
        one_table = request.with_settings(part="table", table=number)
        titles, *rows = csv.reader(comma_separated(one_table, unwatched).decode().splitlines())
        tables.append(" | ".join([*titles, f"from {rows[0][0] if rows else 'nothing'}"]))
    charts = []
    for chart in request.charts:
        table = next(n for n, each in enumerate(request.tables, 1) if each is chart.table)
        charts.append(f"table {table}, columns {sorted(each.column + 1 for each in chart.series)}")
    layouts = len(request.illustrated_rows), len(request.deal_diagrams)
    return {"tables": tables, "charts": charts, "layouts": list(layouts)}


@pytest.mark.parametrize("name", RELEASED)
def test_numbered_parts_and_their_columns_are_as_released(name):
    now, then = parts_of(examples()[name].question), RELEASED[name]
    assert {kind: now[kind][: len(parts)] for kind, parts in then.items()} == then
