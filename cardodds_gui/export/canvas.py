"""The room that a figure's size and design give it.

Lengths are in 96ths of an inch, until the contents need more room. Then the page is given more
units across, so that text, lines and legend all shrink together. On a very wide page they all grow.
"""

import math
from dataclasses import dataclass

from cardodds_gui.storage.figure_settings import FigureSettings

POINTS_PER_INCH = 72
SMALLEST_IN_PRINT = 7  # points
_UNITS_PER_INCH = 96
_NARROWEST = 400
_NARROWEST_IN_PRINT = 200
_WIDEST = 1300
_NARROWEST_SHEET = 5.5  # inches; any narrower is a column
_COLUMN_SHRINK = 1.15  # to type of about 8.5 pt
_HANDOUT_SHRINK = 1.06  # to 9 pt, with nothing under 7
_CARD_AREA = 364_000  # the same for every card, and so its type is too
_CARD_ASPECT = 630 / 1200
_A4_INCHES_HIGH = 11.69


@dataclass(frozen=True)
class Canvas:
    inches: float
    aspect: float | None  # the height as a multiple of the width, if it is fixed
    is_print: bool
    is_card: bool
    is_handout: bool = False  # its type has one size, as a card's has, however wide its contents

    @classmethod
    def of(cls, settings: FigureSettings) -> "Canvas":
        width, height = settings.pixel_width, settings.pixel_height
        aspect = height / width if height else None
        return cls(width / settings.dpi, aspect, settings.unit != "px", settings.is_card)

    @property
    def is_column(self) -> bool:
        return self.is_print and not self.is_card and self.inches < _NARROWEST_SHEET

    @property
    def is_sheet(self) -> bool:
        """A whole piece of paper, whose edges a printer cannot reach."""
        inches_high = self.inches * (self.aspect or 0)
        return (
            self.is_print and not self.is_card and min(self.inches, inches_high) >= _NARROWEST_SHEET
        )

    @property
    def is_compact(self) -> bool:
        return self.is_card or self.is_column or self.is_handout

    @property
    def margin(self) -> int:
        return 24 if self.is_card else 12 if self.is_column else 54 if self.is_sheet else 20

    @property
    def sheet_aspect(self) -> float:
        """For what runs over pages."""
        return self.aspect or max(math.sqrt(2), _A4_INCHES_HIGH / self.inches)

    def usual_width(self, smallest_type: int) -> float:
        if self.is_card:
            return math.sqrt(_CARD_AREA / (self.aspect or _CARD_ASPECT))
        width = min(_UNITS_PER_INCH * self.inches, _WIDEST)
        if self.is_handout:
            return _HANDOUT_SHRINK * width
        if self.is_column:
            return min(max(_COLUMN_SHRINK * width, _NARROWEST), self.most_width(smallest_type))
        return max(width, _NARROWEST)

    def most_width(self, smallest_type: int) -> float:
        """Any wider, and that type would be too small."""
        if self.is_card or self.is_handout:
            return self.usual_width(smallest_type)
        if not self.is_print:
            return math.inf
        just_legible = self.inches * POINTS_PER_INCH * smallest_type / SMALLEST_IN_PRINT
        # With a little to spare, since a PDF's sides are rounded to whole points.
        return max(0.99 * just_legible, _NARROWEST_IN_PRINT)

    def points(self, size: int, page_width: float) -> float:
        return size * POINTS_PER_INCH * self.inches / page_width
