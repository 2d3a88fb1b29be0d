"""A Chart, in whichever form it takes."""

import shiboken6
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from cardodds_gui.drawing.base import BlockDrawing, Drawing, Role
from cardodds_gui.drawing.horizontal_bars import HorizontalBars
from cardodds_gui.drawing.look import TINY, Look
from cardodds_gui.drawing.outlines import Outline, recording
from cardodds_gui.drawing.plot import Plot
from cardodds_gui.drawing.table import TableDrawing
from cardodds_gui.odds.english import listed
from cardodds_gui.report import Chart, Row

_MOST_ROWS_DESCRIBED = 6
_TALLEST_COMPACT = 240
_MOST_SQUEEZED = 0.7  # of its good width


class ChartDrawing(BlockDrawing[Chart]):
    role = Role.PICTURE
    stretches = True

    def __init__(self, block: Chart, look: Look) -> None:
        super().__init__(block, look)
        self.item_type: type[Plot | HorizontalBars] = (
            HorizontalBars if block.form == "horizontal_bars" else Plot
        )
        self._outlines: dict[tuple[float, float], list[Outline]] = {}
        self._spans: dict[int, tuple[float, float]] = {}

    @property
    def description(self) -> str:
        chart, printed = self.block, self.look.numbers.printed

        def size(row: Row) -> float:
            return max(abs(float(row.cells[each.column].number or 0)) for each in chart.series)

        def in_words(row: Row) -> str:
            figures = [printed(row.cells[each.column].text) for each in chart.series]
            return f"{printed(row.cells[0].text)}: {listed(figures)}"

        rows = list(chart.rows)
        by_size = sorted(range(len(rows)), key=lambda place: size(rows[place]), reverse=True)
        values = [in_words(rows[place]) for place in sorted(by_size[:_MOST_ROWS_DESCRIBED])]
        form = "Bar" if chart.form.endswith("bars") else "Line"
        names = [each.name for each in chart.series]
        whose = f", for {listed(names)}" if len(names) > 1 else ""
        which = "Its largest values are" if len(values) < len(rows) else "It shows"
        return f"{form} chart: {chart.title}{whose}. {which} {'; '.join(values)}."

    @property
    def plain_text(self) -> str:
        """Nothing: its numbers are a table's, which has formats of its own."""
        return ""

    @property
    def least_width(self) -> float:
        return _MOST_SQUEEZED * self.good_width

    @property
    def good_width(self) -> float:
        return self.item_type.good_width(self.block)

    @property
    def smallest_type(self) -> int:
        return TINY

    def least_height(self, width: float) -> float:
        return self.item_type.least_height(self.block)

    def height(self, width: float) -> float:
        good = self.item_type.good_height(self.block, width)
        return (
            max(min(good, _TALLEST_COMPACT), self.least_height(width))
            if self.look.compact
            else good
        )

    def beside(self, other: Drawing, its_width: float) -> Drawing:
        """Bars on their sides line up with the rows of their own table."""
        if self.item_type is not HorizontalBars or not isinstance(other, TableDrawing):
            return self
        rows = zip(self.block.rows, other.block.rows, strict=False)
        if any(ours.cells[0] != theirs.cells[0] for ours, theirs in rows):
            return self
        lined_up = ChartDrawing(self.block, self.look)
        lined_up._spans = dict(enumerate(other.row_spans(its_width)[: len(self.block.rows)]))
        return lined_up

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Through recorded outlines, since pyqtgraph would leave its pens at screen size."""
        size = box.width(), max([box.height(), *map(sum, self._spans.values())])
        if size not in self._outlines:
            scene, item = QGraphicsScene(), self.item_type(self.block, self.look)
            scene.addItem(item)
            item.lay_out(*size)
            if self._spans:
                item.line_up(self._spans)
            item.prepare_for_export()
            area = QRectF(0, 0, *size).adjusted(-12, -12, 12, 12)
            with recording(self._outlines.setdefault(size, [])) as recorder:
                scene.render(recorder, area, area)
            # Left to the garbage collector, pyqtgraph's items can go in an order that crashes Qt.
            shiboken6.delete(item)
        for path, colour in self._outlines[size]:
            painter.fillPath(path.translated(box.topLeft()), colour)
