"""How a writer wants a figure made: which part, what size, and in what colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from cardodds_gui.formatting import MOST_PLACES, NOTATIONS
from cardodds_gui.inputs import (
    Choice,
    Form,
    Measure,
    Switch,
    Whole,
    WholeOrBlank,
    Words,
    given,
    whole_number,
)
from cardodds_gui.odds.cards import SUIT_SPELLINGS, Suit
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.report import Notation
from cardodds_gui.storage.figure_choices import Blocks, Columns, Rows

MOST_PIXELS = 16_384
_FEWEST_PIXELS = 32
_CM_PER_INCH = 2.54
PARTS = {
    "figure": "Whole figure", "chart": "Chart", "table": "Table", "layout": "Layout",
    "strategy-card": "Strategy card",
}  # fmt: skip
FILE_FORMATS = {
    "png": "PNG", "svg": "SVG", "pdf": "PDF", "xlsx": "Excel", "csv": "CSV", "md": "Markdown",
    "html": "HTML", "tex": "LaTeX", "txt": "Text",
}  # fmt: skip
_COLOURS = {"light": "Light", "dark": "Dark", "grey": "Grey"}
_SUITS = {"none": "None"} | {suit.word: suit.sign for suit in Suit}
PRESETS: dict[str, dict[str, Any]] = {
    "blog": {"width": 1200.0, "height": None, "unit": "px", "dpi": 144, "design": "page"},
    "print-column": {"width": 12.0, "height": None, "unit": "cm", "dpi": 300, "design": "page"},
    "slide": {"width": 1920.0, "height": 1080.0, "unit": "px", "dpi": 192, "design": "card"},
    "social-card": {"width": 1200.0, "height": 630.0, "unit": "px", "dpi": 144, "design": "card"},
}


def sheet_settings(inches_wide: float, inches_high: float) -> dict[str, Any]:
    """For a whole piece of paper."""
    return {"width": inches_wide, "height": inches_high, "unit": "in", "dpi": 200, "design": "page"}


def check_pixels(pixels: float, side: str) -> None:
    """`side` is width or height."""
    extent = f"That is {round(pixels):,} px {'wide' if side == 'width' else 'high'}"
    if round(pixels) > MOST_PIXELS:
        raise InputError(f"{extent}, and the limit is {MOST_PIXELS:,} px a side.", side)
    if round(pixels) < _FEWEST_PIXELS:
        raise InputError(f"{extent}, and the least is {_FEWEST_PIXELS} px.", side)


@dataclass(frozen=True)
class FigureSettings(Form):
    """`chart`, `table` and `row` count from 1. A height of None fits the contents."""

    part: str = given(Choice("The part", PARTS), "figure")
    chart: int = given(Whole(Limit("The chart’s number", 1, 9)), 1)
    table: int = given(Whole(Limit("The table’s number", 1, 9)), 1)
    row: int = given(Whole(Limit("The layout’s row", 1, 200)), 1)
    blocks: str = given(Blocks(), "")
    columns: str = given(Columns(), "")
    rows: str = given(Rows(), "")
    design: str = given(Choice("The design", {"page": "Page", "card": "Card"}), "page")
    width: float | None = given(Measure("The width"), 1200.0)
    height: float | None = given(Measure("The height", "fit"), None)
    unit: str = given(Choice("The unit", {"px": "px", "cm": "cm", "in": "inches"}), "px")
    dpi: int = given(Whole(Limit("The dpi", 36, 2400)), 144)
    colours: str = given(Choice("The colours", _COLOURS), "light")
    transparent: bool = given(Switch(), False)
    title: str = given(Words(), "")
    caption: str = given(Words(), "")
    suit: str = given(Choice("The suit", _SUITS), "spades")
    lines: str = given(Words(), "")
    show_as: str = given(
        Choice("The number style", {str(key): name for key, name in NOTATIONS.items()}), "percent"
    )
    places: int | None = given(
        WholeOrBlank(Limit("The number of places", 0, MOST_PLACES), "automatic"), None
    )

    @classmethod
    def read_each(cls, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Pixels come in thousands, as in 1,200 or 1.200. In inches, 8,125 has a decimal comma."""
        unit = cls.input_types()["unit"].read(inputs.get("unit", cls.unit), "unit")
        sides = inputs.keys() & {"width", "height"} if unit == "px" else set()
        pixels = {side: whole_number(inputs[side], side) for side in sides}
        return super().read_each({**inputs, **pixels})

    def check(self) -> None:
        for side, length in (("width", self.width), ("height", self.height)):
            if length:
                check_pixels(length * self.pixels_per(self.unit), side)

    @property
    def is_card(self) -> bool:
        return self.design == "card"

    @property
    def notation(self) -> Notation:
        return cast(Notation, self.show_as)

    def diagram_suit(self, possible: tuple[Suit, ...]) -> Suit | None:
        """The one chosen, unless the question rules it out."""
        chosen = SUIT_SPELLINGS.get(self.suit)
        return chosen if chosen is None or chosen in possible else possible[0]

    def pixels_per(self, unit: str) -> float:
        return {"px": 1, "in": self.dpi, "cm": self.dpi / _CM_PER_INCH}[unit]

    @property
    def pixel_width(self) -> int:
        return round((self.width or 0) * self.pixels_per(self.unit))

    @property
    def pixel_height(self) -> int | None:
        return round(self.height * self.pixels_per(self.unit)) if self.height else None
