"""Draws the three suit signs that Inter lacks into a font, so that they look the same everywhere.

Run it with `./dev uv run --with fonttools python packaging/suit_font.py` after changing a shape.
"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FAMILY = "CardOdds Suits"
# Inter's own measures, so that these stand level with its heart.
EM, ASCENT, DESCENT, HEIGHT = 2048, 1984, -494, 1560
WIDTH, BEARING = 1660, 150

# In a unit square, clockwise. A point marked True pulls a curve, and is not on it.
Outline = list[tuple[float, float, bool]]
STEM: Outline = [(0.46, 0.4, False), (0.54, 0.4, False), (0.54, 0.1, True), (0.7, 0, False),
                 (0.3, 0, False), (0.46, 0.1, True)]  # fmt: skip


def mirrored(right: Outline) -> Outline:
    """The right half runs from the top to the bottom of the middle line."""
    return right + [(1 - x, y, pulls) for x, y, pulls in reversed(right[1:-1])]


def leaf(x: float, y: float, radius: float = 0.25) -> Outline:
    reach, turns = radius / math.cos(math.pi / 8), (-step * math.pi / 4 for step in range(8))
    corners = [(x + reach * math.cos(turn), y + reach * math.sin(turn), True) for turn in turns]
    (ax, ay, _), (bx, by, _) = corners[0], corners[-1]
    return [((ax + bx) / 2, (ay + by) / 2, False), *corners]


SIGNS: dict[str, list[Outline]] = {
    "♠": [
        mirrored([(0.5, 1, False), (0.62, 0.84, True), (0.98, 0.58, True), (0.98, 0.38, False),
                  (0.98, 0.16, True), (0.62, 0.13, True), (0.5, 0.34, False)]),
        STEM,
    ],
    "♦": [
        mirrored([(0.5, 1, False), (0.69, 0.72, True), (0.94, 0.5, False), (0.69, 0.28, True),
                  (0.5, 0, False)]),
    ],
    "♣": [leaf(0.5, 0.75), leaf(0.25, 0.39), leaf(0.75, 0.39), leaf(0.5, 0.48, 0.12), STEM],
}  # fmt: skip


def glyph(outlines: list[Outline]) -> object:
    pen = TTGlyphPen(None)
    for outline in outlines:
        points = [(round(BEARING + x * WIDTH), round(y * HEIGHT) - 24) for x, y, _ in outline]
        pen.moveTo(points[0])
        run = []
        for point, (*_, pulls) in zip(
            [*points[1:], points[0]], [*outline[1:], outline[0]], strict=True
        ):
            run.append(point)
            if not pulls:
                pen.qCurveTo(*run) if run[1:] else pen.lineTo(point)
                run = []
        pen.closePath()
    return pen.glyph()


names = {ord(sign): f"uni{ord(sign):04X}" for sign in SIGNS}
glyphs = {".notdef": glyph([])} | {names[ord(sign)]: glyph(SIGNS[sign]) for sign in SIGNS}
font = FontBuilder(EM, isTTF=True)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap(names)
font.setupGlyf(glyphs)
drawn = font.font["glyf"]
font.setupHorizontalMetrics(
    {n: (WIDTH + 2 * BEARING, getattr(drawn[n], "xMin", 0)) for n in glyphs}
)
font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
font.setupNameTable(
    {"familyName": FAMILY, "styleName": "Regular", "fullName": FAMILY,
     "uniqueFontIdentifier": FAMILY, "psName": FAMILY.replace(" ", ""),
     "version": "Version 1.0"}
)  # fmt: skip
font.setupOS2(
    sTypoAscender=ASCENT, sTypoDescender=DESCENT, usWinAscent=ASCENT, usWinDescent=-DESCENT,
    fsType=0,
    ulUnicodeRange1=1, ulCodePageRange1=1,  # as Latin, or Qt would pass over it in Latin text
)  # fmt: skip
font.setupPost()
font.save(Path(__file__).parents[1] / "cardodds_gui/resources/fonts/CardOddsSuits.ttf")
