"""A TileGrid, with its title and its note."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardodds_gui.drawing.base import BlockDrawing, Drawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.stack import titled
from cardodds_gui.drawing.tile_painter import TilePainter
from cardodds_gui.report import TileGrid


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
        self._note = look.numbers.printed(block.table.note)
        self._stack = titled(block.table.title, _Tiles(self.tiles), self._note, look)

    @property
    def description(self) -> str:
        return f"Coloured table: {self.block.table.title}. {self._note}".strip()

    @property
    def plain_text(self) -> str:
        """Nothing: a table has formats of its own."""
        return ""

    @property
    def least_width(self) -> float:
        return self.tiles.least_width(columns=2)

    def height(self, width: float) -> float:
        return self._stack.height(width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._stack.paint(painter, box)
