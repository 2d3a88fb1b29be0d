"""What is to be exported: the part of a Report that a writer's settings pick out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import TypeVar

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.english import listed, spelled
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Chart, Diagram, Handout, Report, Table, TileGrid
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
        return Study(self.question, figure=self.settings)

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
        request = self
        for choice, fallback in (
            ("report", {"lines": ""}),
            ("table", {"table": 1}),
            ("chart", {"chart": 1}),
            (
                self.settings.part if self.settings.part in ("chart", "layout") else "table",
                {"part": "figure"},
            ),
        ):
            try:
                getattr(request, choice)
            except InputError:
                request = replace(request, settings=replace(request.settings, **fallback))
        return request

    def with_rows(self, most: int) -> "ExportRequest":
        """With its table cut short, for a preview."""
        short = replace(self.table, rows=self.table.rows[:most])
        blocks = tuple(short if block is self.table else block for block in self.report.blocks)
        return replace(self, answer=replace(self.report, blocks=blocks, lines=None))

    @property
    def charts(self) -> list[Chart]:
        return [block for block in self.report.blocks if isinstance(block, Chart)]

    @property
    def tables(self) -> list[Table]:
        blocks = (
            each.table if isinstance(each, TileGrid | Handout) else each
            for each in self.report.blocks
        )
        return [block for block in blocks if isinstance(block, Table)]

    @property
    def tile_grid(self) -> TileGrid | None:
        """How a picture draws the chosen table, if not in rows."""
        tile_grids = (block for block in self.report.blocks if isinstance(block, TileGrid))
        return next((tile_grid for tile_grid in tile_grids if tile_grid.table is self.table), None)

    @property
    def handout(self) -> Handout | None:
        return next((block for block in self.report.blocks if isinstance(block, Handout)), None)

    @property
    def layouts(self) -> list[Diagram]:
        rows = (row for table in self.tables * bool(self.report.diagram) for row in table.rows)
        return [row.diagram for row in rows if row.diagram]

    @property
    def chart(self) -> Chart:
        return _numbered(self.charts, self.settings.chart, "chart", "chart")

    @property
    def table(self) -> Table:
        """A whole figure with a later chart has that chart's table, unless another is chosen."""
        settings = self.settings
        if settings.part == "figure" and settings.table == 1 < settings.chart <= len(self.charts):
            return self.chart.table
        return _numbered(self.tables, self.settings.table, "table", "table")

    @property
    def layout(self) -> Diagram:
        return _numbered(self.layouts, self.settings.row, "layout", "row")


def _numbered(items: Sequence[Item], number: int, noun: str, field: str) -> Item:
    if number > len(items):
        only = f"only {spelled(len(items), noun)}" if items else f"no {noun}"
        raise InputError(f"This answer has {only}.", field)
    return items[number - 1]
