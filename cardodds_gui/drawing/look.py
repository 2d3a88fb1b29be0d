"""The colours, the font and the number style that a Report is drawn in."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

from cardodds_gui import resources
from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.cards import Suit

BODY = 13
SMALL = 12
TITLE = 14
FIGURE = 16
TINY = 11  # over a bar
DETAIL = 10  # in a tile


@dataclass(frozen=True)
class Palette:
    paper: str
    panel: str
    ink: str
    muted: str
    rule: str
    border: str
    accent: str
    on_accent: str
    problem: str
    red: str  # of hearts and diamonds; empty where they are like any other text
    series: tuple[str, ...]  # Okabe and Ito's colours, which colour-blind readers can tell apart
    hatched: bool = False
    pale: float = 0.36  # of its colour, for a bar that matters less

    def colour(self, series: int) -> QColor:
        return QColor(self.series[series % len(self.series)])

    def wash(self, colour: QColor | str, strength: float = 0.13) -> QColor:
        """The colour thinned with the paper's."""
        top, paper = QColor(colour), QColor(self.paper)
        return QColor(
            round(paper.red() + (top.red() - paper.red()) * strength),
            round(paper.green() + (top.green() - paper.green()) * strength),
            round(paper.blue() + (top.blue() - paper.blue()) * strength),
        )


LIGHT = Palette(
    paper="#ffffff",
    panel="#f4f5f7",
    ink="#1d2433",
    muted="#626c80",
    rule="#e4e7ec",
    border="#cbd1db",
    accent="#0072b2",
    on_accent="#ffffff",
    problem="#b3400a",
    red="#cf1f2e",
    series=("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
)
DARK = Palette(
    paper="#171b23",
    panel="#1f242e",
    ink="#e8ebf1",
    muted="#9ba5b7",
    rule="#2d3441",
    border="#424b5c",
    accent="#56b4e9",
    on_accent="#10141a",
    problem="#ff9a62",
    red="#ff6b72",
    series=("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00"),
    pale=0.52,
)
GREY = replace(
    LIGHT,
    panel="#f2f2f2",
    ink="#1a1a1a",
    muted="#5e5e5e",
    rule="#e0e0e0",
    border="#bdbdbd",
    accent="#3d3d3d",
    red="",
    series=("#4d4d4d", "#c8c8c8", "#f5f5f5", "#e0e0e0"),
    hatched=True,
)
PALETTES = {"light": LIGHT, "dark": DARK, "grey": GREY}


@dataclass(frozen=True)
class Look:
    palette: Palette
    numbers: NumberStyle
    suit: Suit | None = Suit.SPADES  # for a diagram that names none
    compact: bool = False  # with rows and columns closer, where a figure's room is fixed


@cache
def _families() -> list[str]:
    for path in sorted((resources.FOLDER / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    return ["Inter", "CardOdds Suits"]  # the second has the suit signs that the first lacks


@cache
def font(pixels: int = BODY, *, strong: bool = False) -> QFont:
    made = QFont(_families())
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if strong else QFont.Weight.Normal)
    # Unhinted text has the same widths at every scale, on screen and on paper.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Or Inter would redraw what was typed, such as -> as an arrow, and garble a PDF's text.
    made.setFeature(QFont.Tag("calt"), 0)
    return made


@cache
def metrics(pixels: int = BODY, *, strong: bool = False) -> QFontMetricsF:
    return QFontMetricsF(font(pixels, strong=strong))


@lru_cache(maxsize=4096)
def text_width(text: str, pixels: int = BODY, *, strong: bool = False) -> float:
    """Remembered, since Qt shapes the text anew each time and most of it outlasts an answer."""
    return metrics(pixels, strong=strong).horizontalAdvance(text)
