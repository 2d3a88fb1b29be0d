"""Records any painting as filled outlines, which look the same at every scale in every format.

This is what gets round pyqtgraph's screen-width pens, and fonts that a reader may not have.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
)

Outline = tuple[QPainterPath, QColor]
_Metric = QPaintDevice.PaintDeviceMetric


class _Engine(QPaintEngine):
    def __init__(self, outlines: list[Outline]) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.outlines = outlines

    def begin(self, device: QPaintDevice) -> bool:
        return True

    def end(self) -> bool:
        return True

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def updateState(self, state: QPaintEngineState) -> None:
        """Nothing to keep: each drawing call reads the painter."""

    def _add(self, path: QPainterPath, *, filled: bool = True) -> None:
        painter = self.painter()
        place, pen, brush = painter.combinedTransform(), painter.pen(), painter.brush()
        if filled and brush.style() != Qt.BrushStyle.NoBrush:
            self.outlines.append((place.map(path), brush.color()))
        if pen.style() != Qt.PenStyle.NoPen:
            stroker = QPainterPathStroker(pen)
            stroke = (
                stroker.createStroke(place.map(path))
                if pen.isCosmetic()
                else place.map(stroker.createStroke(path))
            )
            self.outlines.append((stroke, pen.color()))

    def drawPath(self, path: QPainterPath) -> None:
        self._add(path)

    def drawPolygon(self, points: Sequence[QPointF], mode: QPaintEngine.PolygonDrawMode) -> None:  # type: ignore[override]
        path = QPainterPath()
        path.addPolygon(QPolygonF(points))
        filled = mode != QPaintEngine.PolygonDrawMode.PolylineMode
        if filled:
            path.closeSubpath()
        self._add(path, filled=filled)


class _Recorder(QPaintDevice):
    def __init__(self, outlines: list[Outline]) -> None:
        super().__init__()
        self.engine = _Engine(outlines)

    def paintEngine(self) -> QPaintEngine:
        return self.engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        if metric == _Metric.PdmDevicePixelRatioScaled:
            return int(self.devicePixelRatioFScale())
        sizes = {
            _Metric.PdmWidth: 1 << 20,
            _Metric.PdmHeight: 1 << 20,
            _Metric.PdmDevicePixelRatio: 1,
        }
        return sizes.get(metric, 96)


@contextmanager
def recording(outlines: list[Outline]) -> Iterator[QPainter]:
    """A painter whose work is added to the list."""
    recorder = _Recorder(outlines)
    with QPainter(recorder) as painter:
        yield painter
