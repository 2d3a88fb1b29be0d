"""What is to be exported: the part of a Report that a writer's settings pick out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase
from typing import Any, TypeVar

from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.drawing.look import PALETTES, Look
from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.export.excerpts import chart_of_rows, chosen_columns, chosen_rows, grid_of
from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.english import listed, spelled
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.question import Question
from cardodds_gui.report import (
    Block,
    CardTable,
    Chart,
    DealDiagram,
    Facts,
    Paragraph,
    Report,
    Row,
    Table,
    TileGrid,
    table_shown_by,
)
from cardodds_gui.storage.figure_choices import as_runs
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.storage.study import Study

Item = TypeVar("Item")


@dataclass(frozen=True)
class ExportRequest:
    """`answer` is the question's final Report."""

    question: Question
    answer: Report
    settings: FigureSettings
    numbers: NumberStyle

    @property
    def study(self) -> Study:
        return Study.of(self.question, self.settings)

    @cached_property
    def report(self) -> Report:
        """With only the lines that the writer wants."""
        lines = self.answer.lines
        wanted = [letter for letter in self.settings.lines.upper() if letter not in ", "]
        if not lines or not wanted:
            return self.answer
        letters = ascii_uppercase[: len(lines.names)]
        for letter in wanted:
            if letter not in letters:
                raise InputError(
                    f"There is no line {quoted(letter)}: choose from {listed(letters)}.", "lines"
                )
        return lines.only(tuple(sorted({letters.index(letter) for letter in wanted})))

    def within_reach(self) -> "ExportRequest":
        """Drops remembered choices that this answer does not have."""
        try:
            if self.settings.chart > 1:
                _ = self.chart
            if self.tables or self.settings.table > 1:
                _ = self.whole_table if self.settings.part == "chart" else self.table
            _ = self.blocks
        except InputError as error:
            usual = FigureSettings.defaults()
            name = error.field if getattr(self.settings, error.field) != usual[error.field] else ""
            dropped = {name: usual[name]} if name else {"part": "figure", "blocks": ""}
            return self.with_settings(**dropped).within_reach()
        return self

    def with_settings(self, **changes: Any) -> "ExportRequest":  # noqa: ANN401
        return replace(self, settings=replace(self.settings, **changes))

    def with_first_rows(self, most: int) -> "ExportRequest":
        """For a preview of a table format."""
        return self.with_settings(rows=as_runs(self.rows[:most])) if len(self.rows) > most else self

    @property
    def look(self) -> Look:
        suit = self.settings.diagram_suit(self.answer.suits)
        return Look(PALETTES[self.settings.colours], self.numbers, suit)

    @property
    def charts(self) -> list[Chart]:
        return [block for block in self.report.blocks if isinstance(block, Chart)]

    @property
    def tables(self) -> list[Table]:
        """Those on show, and then any whose numbers are only charted."""
        tables = [table for block in self.report.blocks if (table := table_shown_by(block))]
        for chart in self.charts:
            if all(chart.table is not table for table in tables):
                tables.append(chart.table)
        return tables

    @property
    def illustrated_rows(self) -> list[Row]:
        tables = (table for table in self.tables if table.rows and table.rows[0].illustration)
        return [row for table in tables for row in table.rows]

    @property
    def deal_diagrams(self) -> list[DealDiagram]:
        """As layouts, they come after the rows' illustrations."""
        return [block for block in self.report.blocks if isinstance(block, DealDiagram)]

    @cached_property
    def named_blocks(self) -> dict[str, Block]:
        """All that a whole figure could show, in order, each under such a name as `chart 2`."""
        named: dict[str, Block] = {}
        counts = Counter[str]()
        shown = [table_shown_by(block) for block in self.report.blocks]
        only_charted = (each for each in self.tables if all(each is not t for t in shown))
        for block in (*self.report.blocks, *only_charted):
            if not isinstance(block, Paragraph) or self.numbers.printed(block.text):
                counts[kind := _kind_of(block)] += 1
                named[f"{kind} {counts[kind]}"] = block
        return named

    def _first_listed(self, kind: str, usual: int) -> int:
        """The number of the chart or the table, unless a whole figure's blocks are all others."""
        names = self.settings.blocks.split(", ") if self.settings.part == "figure" else []
        numbers = [int(name.split()[1]) for name in names if name.startswith(f"{kind} ")]
        return usual if kind in names or usual in numbers else min(numbers, default=usual)

    @property
    def _chart_number(self) -> int:
        return self._first_listed("chart", self.settings.chart)

    @property
    def _table_number(self) -> int:
        """A whole figure with a later chart has that chart's table, unless another is chosen."""
        settings, number = self.settings, self.settings.table
        if settings.part == "figure" and number == 1 < settings.chart <= len(self.charts):
            charted = self.charts[settings.chart - 1].table
            number = next(n for n, each in enumerate(self.tables, 1) if each is charted)
        return self._first_listed("table", number)

    @cached_property
    def whole_table(self) -> Table:
        """The one whose columns and rows the writer chooses."""
        if self.settings.part == "strategy-card":
            return self._strategy_card.table
        return _numbered(self.tables, self._table_number, "table", "table")

    @property
    def table_with_rows(self) -> Table:
        """The one whose rows a picture has."""
        return self.chart.table if self.settings.part == "chart" else self.whole_table

    def table_alone(self) -> "ExportRequest":
        """What the table formats have, as a part."""
        if self.settings.part == "strategy-card":
            return self
        return self.with_settings(part="table", table=self._table_number)

    @cached_property
    def rows(self) -> Sequence[int]:
        return chosen_rows(self.whole_table, self.settings.rows)

    @property
    def columns(self) -> list[int]:
        return chosen_columns(self.whole_table, self.settings.columns)

    @cached_property
    def table(self) -> Table:
        return self.whole_table.with_rows(self.rows).with_columns(self.columns)

    @property
    def table_title(self) -> str:
        """Under its chart a table may need no title, but alone it takes the chart's."""
        table = self.whole_table
        return table.title or next((each.title for each in self.charts if each.table is table), "")

    @property
    def chart(self) -> Chart:
        """Alone, it has the rows that the writer chose."""
        chart = _numbered(self.charts, self._chart_number, "chart", "chart")
        if self.settings.part != "chart" or not self.settings.rows:
            return chart
        if excerpt := chart_of_rows(chart, chosen_rows(chart.table, self.settings.rows)):
            return excerpt
        raise InputError(f"This chart has only {spelled(len(chart.rows), 'row')}.", "rows")

    @property
    def _strategy_card(self) -> TileGrid:
        if self.report.strategy_card is None:
            raise InputError("Only Strategy and Your chart have a strategy card.", "part")
        return self.report.strategy_card

    @property
    def table_block(self) -> Block:
        """The table as the answer draws it: in rows, or as tiles."""
        if self.settings.part == "strategy-card":
            return self._as_chosen(self._strategy_card)
        table = self.whole_table
        grids = (each for each in self.report.blocks if isinstance(each, TileGrid))
        return self._as_chosen(next((grid for grid in grids if grid.table is table), table))

    def _as_chosen(self, block: Block) -> Block:
        """With just the chosen columns and rows, if they are of its table."""
        table = block.table if isinstance(block, Chart) else table_shown_by(block)
        if not table or not (self.settings.rows or self.settings.columns):
            return block
        if table is not self.whole_table or self.table is table:
            return block
        if isinstance(block, Chart):
            return chart_of_rows(block, self.rows) or block
        return grid_of(block, self.table, self.rows) if isinstance(block, TileGrid) else self.table

    def _usual_names(self) -> list[str]:
        """On a page, every block but the charts and tables that were not chosen."""
        named, settings = self.named_blocks, self.settings
        if not settings.is_card:
            others = [name for name in named if not name.startswith(("chart", "table"))]
            tables = filter(None, map(table_shown_by, self.report.blocks))
            table = ["table"] * any(each is self.whole_table for each in tables)
            return ["headline", *others, *["chart"] * bool(self.charts), *table, "assumptions"]
        top = ["key", "headline"] if self.report.key else ["headline"]
        for before, name in pairwise(named):
            if isinstance(named[name], CardTable):  # the block before it says how things stand
                return [*top, before, name, "assumptions"]
        has_table = bool(
            self.tables and (settings.table > 1 or settings.columns or not self.charts)
        )
        has_chart = bool(self.charts and (settings.chart > 1 or not has_table))
        diagram = ["diagram 1"] * ("diagram 1" in named)
        return [*top, *diagram, *["chart"] * has_chart, *["table"] * has_table, "assumptions"]

    @cached_property
    def names(self) -> set[str]:
        """Of all that the figure has, with a number for each block."""
        if self.settings.part == "layout":
            return set()
        if self.settings.part != "figure":
            return {"assumptions"}
        names = set()
        for name in (
            self.settings.blocks.split(", ") if self.settings.blocks else self._usual_names()
        ):
            if name == "chart":
                _ = self.chart  # which refuses a number that is too high
                names.add(f"chart {self._chart_number}")
            elif name == "table":
                _ = self.whole_table
                names.add(f"table {self._table_number}")
            elif found := [each for each in self.possible_names if name in (each, each.split()[0])]:
                names.update(found)
            else:
                has = listed(self.possible_names)
                raise InputError(f"This answer has no {quoted(name)}, only {has}.", "blocks")
        return names

    @property
    def possible_names(self) -> list[str]:
        report = self.report
        key, working = ["key"] * bool(report.key), ["working"] * bool(report.working)
        return [*key, "headline", *self.named_blocks, *working, "assumptions"]

    @cached_property
    def blocks(self) -> list[Block]:
        """What a picture shows, in the answer's order."""
        match self.settings.part:
            case "chart":
                return [self.chart]
            case "table" | "strategy-card":
                block = self.table_block
                if isinstance(block, Table) and not (block.title or self.settings.title):
                    return [replace(block, title=self.table_title)]
                return [block]
            case "layout":
                pictures = filter(None, (row.illustration for row in self.illustrated_rows))
                layouts: list[Block] = [*pictures, *self.deal_diagrams]
                return [_numbered(layouts, self.settings.row, "layout", "row")]
        named = self.named_blocks.items()
        return [self._as_chosen(block) for name, block in named if name in self.names]

    def drawings(self) -> list[BlockDrawing[Block]]:
        """Only on the window's thread."""
        return [drawing_of(block, self.look) for block in self.blocks]


def _kind_of(block: Block) -> str:
    if table_shown_by(block):
        return "table"
    return {Paragraph: "text", Facts: "facts", Chart: "chart"}.get(type(block), "diagram")


def _numbered(items: Sequence[Item], number: int, noun: str, field: str) -> Item:
    if number > len(items):
        only = f"only {spelled(len(items), noun)}" if items else f"no {noun}"
        raise InputError(f"This answer has {only}.", field)
    return items[number - 1]
