"""Which blocks go side by side, and how wide each is, on the screen and in a figure."""

from collections.abc import Sequence
from typing import NamedTuple

from cardodds_gui.drawing.base import BlockDrawing, Role
from cardodds_gui.report import Block

SIDE_GAP = 24
_NARROWEST_BESIDE_AN_INSET = 256
_TABLES_SHARE = 0.44
_ONE_LINE = 30


class Slot(NamedTuple):
    """Where the drawing with this `place` in the list goes, across the page."""

    place: int
    left: float
    width: float


def in_bands(
    drawings: Sequence[BlockDrawing[Block]],
    width: float,
    *,
    pair_tables: bool,
    scroll_bar: int = 0,
    squeeze: bool = False,
) -> list[list[Slot]]:
    """From the top down, and always in order. With `pair_tables`, one may go beside a picture.

    With `squeeze`, what follows an inset goes beside it even if it would like more room, and
    more than a line of words goes beside cards in play.
    """
    room = width - SIDE_GAP

    def table_width(table: BlockDrawing[Block], picture: BlockDrawing[Block]) -> float | None:
        most = room - picture.good_width
        if not pair_tables or table.width_alone + scroll_bar > most:
            return None
        return min(max(table.good_width + scroll_bar, _TABLES_SHARE * room), most)

    def width_beside_the_next(place: int) -> float | None:
        """None if the two do not go side by side."""
        these = drawings[place : place + 3]
        match [each.role for each in these]:
            case [Role.INSET, _, *_]:
                wants = these[1].least_width if squeeze else these[1].good_width
                needs = max(wants, _NARROWEST_BESIDE_AN_INSET)
                widths = these[0].good_width, these[0].least_width
                return next((each for each in widths if each + needs <= room), None)
            case [Role.ALONE, Role.PICTURE, *_] if squeeze and not these[1].stretches:
                words = room - max(these[1].good_width, room / 2)
                fits = words >= _NARROWEST_BESIDE_AN_INSET
                return words if fits and these[0].height(words) > _ONE_LINE else None
            case [Role.PICTURE, Role.TABLE, *_]:
                table = table_width(these[1], these[0])
                return None if table is None else room - table
            case [Role.TABLE, Role.PICTURE, *after] if Role.TABLE not in after:
                return table_width(these[0], these[1])  # or the picture would go with that table
        return None

    bands, place = [], 0
    while place < len(drawings):
        first = width_beside_the_next(place)
        if first is None:
            bands.append([Slot(place, 0, width)])
        else:
            bands.append([Slot(place, 0, first), Slot(place + 1, first + SIDE_GAP, room - first)])
        place += len(bands[-1])
    return bands
