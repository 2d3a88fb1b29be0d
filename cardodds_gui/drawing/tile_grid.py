"""A TileGrid, with its title and its note."""

from dataclasses import dataclass, replace
from itertools import islice

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing, Drawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.stack import titled
from cardodds_gui.drawing.tile_painter import TilePainter
from cardodds_gui.report import Table, TileGrid


@dataclass
class _Tiles(Drawing):
    tiles: TilePainter

    def height(self, width: float) -> float:
        return self.tiles.fit(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self.tiles.fit(box.width())
        painter.save()
        painter.translate(box.topLeft())
        self.tiles.paint_tiles(painter)
        self.tiles.paint_labels(painter)
        painter.restore()


class TileGridDrawing(BlockDrawing[TileGrid]):
    def __init__(self, block: TileGrid, look: Look) -> None:
        super().__init__(block, look)
        self.tiles = TilePainter(block, look)
        self._note = look.numbers.printed(block.table.notes)
        self._stack = titled(block.table.title, _Tiles(self.tiles), self._note, look)

    @property
    def description(self) -> str:
        return f"Coloured table: {self.block.table.title}. {self._note}".strip()

    @property
    def plain_text(self) -> str:
        """Only a pocket card has any: a table has formats of its own."""
        if not self.block.is_pocket_card:
            return ""
        table, text = self.block.table, self.look.numbers.text
        rows = ([text(cell.text) for cell in row.cells] for row in table.rows)
        titles, lines = [column.title for column in table.columns[1:]], []
        for title, size in self.block.parts:
            lines += [[""], [title, *titles], *islice(rows, size)]
        width = max(len(name) for name, *_ in lines)
        grid = (name.ljust(width) + "".join(f"{each:>4}" for each in rest) for name, *rest in lines)
        key = self.block.key_in_words(text)
        return "\n".join([table.title, *map(str.rstrip, grid), "", f"{key} {self._note}".strip()])

    @property
    def least_width(self) -> float:
        return self.tiles.least_width(columns=1)

    @property
    def width_alone(self) -> float:
        return self.tiles.least_width(columns=2)

    @property
    def column_widths(self) -> list[float]:
        """The least for each."""
        return self.tiles.column_widths

    @property
    def runs_on(self) -> bool:
        return len(self.block.parts) > 1

    def split(self, width: float, room: float) -> tuple[Drawing | None, Drawing | None]:
        """Between two of its parts. The key and the note go with the last."""
        if self.height(width) <= room:
            return self, None
        grid, table = self.block, self.block.table
        for count in range(len(grid.parts) - 1, 0, -1):
            rows = sum(size for _, size in grid.parts[:count])
            start = TileGrid(
                Table(table.title, table.columns, table.rows[:rows]), grid.parts[:count]
            )
            first = TileGridDrawing(replace(start, is_pocket_card=grid.is_pocket_card), self.look)
            if first.height(width) <= room:
                rest = replace(table, title="", rows=table.rows[rows:])
                later = replace(grid, table=rest, parts=grid.parts[count:])
                return first, TileGridDrawing(later, self.look)
        return None, self

    @property
    def smallest_type(self) -> int:
        return self.tiles.smallest_type

    def height(self, width: float) -> float:
        return self._stack.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._stack.paint(painter, box)
