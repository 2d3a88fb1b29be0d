"""A series' mark, and the hatching that tells series apart without colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from cardodds_gui.drawing.look import Palette

_SPACING = 5
_SLANTS = ((), (1,), (-1,), (1, -1))


def hatching(box: QRectF, series: int) -> QPainterPath:
    """The box's outline and diagonals, already cut to it. The first series is left solid."""
    path = QPainterPath()
    path.addRect(box)
    width, height = box.width(), box.height()
    for slant in _SLANTS[series % len(_SLANTS)]:
        for reach in range(_SPACING, int(width + height), _SPACING):
            ends = (
                (max(0.0, reach - height), min(reach, height)),
                (min(reach, width), max(0.0, reach - width)),
            )
            for draw, (x, y) in zip((path.moveTo, path.lineTo), ends, strict=True):
                draw(box.left() + (x if slant > 0 else width - x), box.top() + y)
    return path


def hatching_pen(palette: Palette, *, faint: bool = False) -> QPen:
    colour = palette.wash(palette.ink, 0.45 if faint else 1)
    return QPen(colour, 0.7, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


def paint_swatch(
    painter: QPainter, box: QRectF, series: int, palette: Palette, corner: float = 2
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.colour(series))
    corner = 0 if palette.hatched else corner
    painter.drawRoundedRect(box, corner, corner)
    if palette.hatched:
        painter.strokePath(hatching(box, series), hatching_pen(palette))
