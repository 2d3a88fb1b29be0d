"""What a figure has from top to bottom, made to suit its canvas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardodds_gui.drawing.base import BlockDrawing, Drawing
from cardodds_gui.drawing.enlarged import Enlarged
from cardodds_gui.drawing.look import SMALL
from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.drawing.stack import Stack, Words
from cardodds_gui.drawing.table import TableDrawing
from cardodds_gui.drawing.tile_grid import TileGridDrawing
from cardodds_gui.export import texts
from cardodds_gui.export.canvas import Canvas
from cardodds_gui.export.heading import heading
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.wide_tables import narrowed_grid, narrowed_table
from cardodds_gui.report import Block, Chart, Diagram

MOST_ROWS_IN_A_PICTURE = 170
_GAP, _COMPACT_GAP = 16, 12
_NOTE_GAP = 6
_ROOM_ROUND_AN_ILLUSTRATION = 120
_ROOM_ROUND_A_POCKET_CARD = 90
_ONE_SUIT_ON_A_CARD = 1.5  # times its usual size


class Contents:
    """`warnings` tell the writer what was done to make them fit."""

    def __init__(self, request: ExportRequest, canvas: Canvas) -> None:
        self._request, self._canvas = request, canvas
        self._look = replace(request.look, compact=canvas.is_compact)
        self.is_compact = canvas.is_compact
        self.gap = _COMPACT_GAP if canvas.is_compact else _GAP
        self.warnings: list[str] = []
        drawings = [self._drawing_of(block) for block in self._blocks()]
        self.smallest_type = min((each.smallest_type for each in drawings), default=SMALL)
        self.most_width = canvas.most_width(self.smallest_type)
        self.drawings = [part for each in drawings for part in self._narrow_enough(each)]
        self.has_own_pages = any(each.has_own_pages for each in self.drawings)
        self.row_count = max((each.row_count for each in self.drawings), default=0)
        self.head, self.foot = self._head_and_foot()

    def _blocks(self) -> list[Block]:
        """A card has no room for a whole strategy chart, but has for a player's short one."""
        request = self._request
        settings, short = request.settings, request.report.strategy_card
        is_usual = (
            not (settings.blocks or settings.columns or settings.rows) and settings.table == 1
        )
        if (
            short
            and settings.is_card
            and settings.part == "figure"
            and is_usual
            and not request.charts
        ):
            return [replace(short, table=replace(short.table, title=""))]
        return request.blocks

    def _drawing_of(self, block: Block) -> BlockDrawing[Block]:
        drawing = drawing_of(block, self._look)
        for _ in drawing.measure_rows(MOST_ROWS_IN_A_PICTURE):
            pass
        is_small_diagram = isinstance(block, Diagram) and len(block.suits) * len(block.hands) <= 4
        if self._canvas.is_card and is_small_diagram and self._request.settings.part == "figure":
            return Enlarged(drawing, _ONE_SUIT_ON_A_CARD)
        return drawing

    def _narrow_enough(self, drawing: BlockDrawing[Block]) -> list[BlockDrawing[Block]]:
        room = self.most_width - 2 * self._canvas.margin
        if drawing.least_width <= room:
            return [drawing]
        parts: Sequence[Block]
        if isinstance(drawing, TileGridDrawing):
            parts, warning = narrowed_grid(drawing, room)
        elif isinstance(drawing, TableDrawing):
            may_split, may_drop = not self._canvas.is_card, not self._request.settings.columns
            parts, warning = narrowed_table(drawing, room, may_split=may_split, may_drop=may_drop)
        else:
            return [drawing]
        self.warnings += filter(None, [warning])
        return list(map(self._drawing_of, parts))

    def _head_and_foot(self) -> tuple[Drawing, Drawing]:
        request, look = self._request, self._look
        settings, names = request.settings, request.names
        headline = settings.title or (texts.headline(request) if "headline" in names else "")
        key = request.report.key if "key" in names else None
        has_series = any(isinstance(each, Chart) and each.series[1:] for each in request.blocks)
        head = heading(headline, key, look, in_ink=has_series)
        caption = Words(settings.caption, look.palette)
        legend = Words(texts.legend(request), look.palette, SMALL)
        assumed = Words.note(texts.assumptions(request), look)
        working = [Words.note(look.numbers.printed(line), look) for line in request.report.working]
        if self.has_own_pages:
            # Such pages are handed out apart, so the first must say what it assumes.
            in_sight = [] if self._canvas.is_card else working
            return Stack([head, caption, assumed], self.gap), Stack(in_sight, _NOTE_GAP)
        working = working if "working" in names else []
        return head, Stack([caption, legend, *working, assumed], _NOTE_GAP)

    def measure_every_row(self) -> Iterator[float]:
        for drawing in self.drawings:
            yield from drawing.measure_rows(self.row_count)

    @property
    def least_page_width(self) -> float:
        canvas, part = self._canvas, self._request.settings.part
        margins = 2 * canvas.margin
        usual = canvas.usual_width(self.smallest_type)
        wanted = max((each.width_alone for each in self.drawings), default=0) + margins
        # A chart can be squeezed, if the type would otherwise be too small.
        needed = max((each.least_width for each in self.drawings if not each.stretches), default=0)
        if part == "layout":
            # An illustration has no use for a wide page, so it fills whatever it is given.
            return min(wanted + _ROOM_ROUND_AN_ILLUSTRATION, max(self.most_width, wanted))
        if part == "strategy-card" and not (canvas.is_card or canvas.is_print):
            return wanted + _ROOM_ROUND_A_POCKET_CARD
        return max(usual, min(wanted, self.most_width), needed + margins)
