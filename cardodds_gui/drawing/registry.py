"""The drawing for each kind of block. mypy fails here if a kind has none."""

from typing import assert_never

from cardodds_gui.drawing.base import BlockDrawing
from cardodds_gui.drawing.card_table import CardTableDrawing
from cardodds_gui.drawing.chart import ChartDrawing
from cardodds_gui.drawing.deal_diagram import DealDiagramDrawing
from cardodds_gui.drawing.diagram import DiagramDrawing
from cardodds_gui.drawing.face_up import FaceUpDrawing
from cardodds_gui.drawing.facts import FactsDrawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.paragraph import ParagraphDrawing
from cardodds_gui.drawing.table import TableDrawing
from cardodds_gui.drawing.tile_grid import TileGridDrawing
from cardodds_gui.drawing.worksheet import WorksheetDrawing
from cardodds_gui.report import (
    Block,
    CardTable,
    Chart,
    DealDiagram,
    Diagram,
    FaceUp,
    Facts,
    Paragraph,
    Table,
    TileGrid,
    Worksheet,
)


def drawing_of(block: Block, look: Look) -> BlockDrawing[Block]:
    match block:
        case Paragraph():
            return ParagraphDrawing(block, look)
        case Facts():
            return FactsDrawing(block, look)
        case Table():
            return TableDrawing(block, look)
        case Chart():
            return ChartDrawing(block, look)
        case TileGrid():
            return TileGridDrawing(block, look)
        case CardTable():
            return CardTableDrawing(block, look)
        case Diagram():
            return DiagramDrawing(block, look)
        case FaceUp():
            return FaceUpDrawing(block, look)
        case DealDiagram():
            return DealDiagramDrawing(block, look)
        case Worksheet():
            return WorksheetDrawing(block, look)
        case _:
            assert_never(block)
