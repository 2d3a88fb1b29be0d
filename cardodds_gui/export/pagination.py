"""Drawings that run on from one sheet to the next."""

from collections import deque

from cardodds_gui.drawing.arrangement import in_bands
from cardodds_gui.drawing.base import Drawing
from cardodds_gui.export.contents import Contents
from cardodds_gui.export.page import Band

_MOST_ROWS_BESIDE_ANOTHER = 14
_OVERRUN = 1.04


def flow_of(contents: Contents, width: float) -> list[Drawing]:
    """The head and the blocks. A long table stands alone, so that it can run on."""
    flow, every = [contents.head], contents.drawings
    pair_tables = contents.row_count <= _MOST_ROWS_BESIDE_ANOTHER
    for slots in in_bands(every, width, pair_tables=pair_tables, squeeze=contents.is_compact):
        drawings = [every[slot.place] for slot in slots]
        if len(drawings) == 1 or any(
            each.row_count > _MOST_ROWS_BESIDE_ANOTHER or each.runs_on for each in drawings
        ):
            flow += drawings
        else:
            flow.append(Band(slots, every, {}, 0))
    return flow


def take_what_fits(
    waiting: deque[Drawing], foot: Drawing, width: float, room: float, gap: float
) -> list[Drawing]:
    """From the front of those `waiting`, and always something. The foot stays with the last."""
    sheet: list[Drawing] = []
    while waiting:
        shown, rest = waiting[0].split(width, room)
        if rest is None and len(waiting) == 1:
            shown, rest = waiting[0].split(width, room - gap - foot.height(width))
        if shown is None and not sheet:
            room *= _OVERRUN  # better to overrun the margin than to print blank pages for ever
            continue
        waiting.popleft()
        if shown:
            sheet.append(shown)
            if height := shown.height(width):
                room -= height + gap
        if rest:
            waiting.appendleft(rest)
            return sheet
    return [*sheet, foot]
