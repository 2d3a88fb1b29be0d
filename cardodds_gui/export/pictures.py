"""A figure as PNG, SVG or PDF.

Painting has to be on the window's thread, so it goes in small steps. Each function's last step
returns what is left to do, which may then run on any thread.
"""

import html
from collections.abc import Callable, Generator, Sequence
from itertools import islice, pairwise

import numpy as np
from PySide6.QtCore import QBuffer, QByteArray, QDataStream, QIODevice, QMarginsF, QRect, QSizeF, Qt
from PySide6.QtGui import (
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from cardodds_gui.backend.export_job import ManyPages
from cardodds_gui.drawing.outlines import Outline, recording
from cardodds_gui.export.composition import Composition
from cardodds_gui.export.page import Page
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.texts import description, headline
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import InputError
from cardodds_gui.storage.carriers import png_carrying, svg_metadata
from cardodds_gui.storage.figure_settings import check_pixels
from cardodds_gui.storage.study_files import study_bytes

Encoding = Callable[[Progress], bytes]
Painting = Generator[float | ManyPages, None, Encoding]

_PIXELS_IN_A_BAND = 1_500_000
_INCHES_PER_METRE = 39.3701
_PAGES_SAMPLED = 4
_MOST_PAGES_UNANNOUNCED = 50
_MOST_PAGES_COUNTED_FIRST = 300  # more would keep the user waiting for the warning
# How a QDataStream holds a path's element, and its SVG for each kind: a space goes on with a curve.
_PATH_ELEMENT = np.dtype([("kind", ">i4"), ("point", ">f8", 2)])
_SVG_STEPS = np.array(["M%g %g", "L%g %g", "C%g %g", " %g %g"], dtype=object)


def _pixels(request: ExportRequest, page: Page) -> tuple[int, int]:
    width = request.settings.pixel_width
    height = request.settings.pixel_height or round(width * page.height / page.width)
    check_pixels(height, "height")
    return width, height


def single_page(request: ExportRequest) -> tuple[Page, int, int]:
    """With its width and height in pixels."""
    page = Composition(request).picture()
    return page, *_pixels(request, page)


def paint_image(request: ExportRequest) -> Generator[float, None, QImage]:
    page, width, height = single_page(request)
    yield 0
    kind = QImage.Format
    image = QImage(
        width, height, kind.Format_RGB32 if page.paper else kind.Format_ARGB32_Premultiplied
    )
    if image.isNull():
        raise MemoryError
    band = max(1, _PIXELS_IN_A_BAND // width)
    for top in range(0, height, band):
        with QPainter(image) as painter:
            area = QRect(0, top, width, band)
            painter.setClipRect(area)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(area, page.paper or Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(*[width / page.width] * 2)
            for _ in page.paint_in_steps(painter):
                yield top / height
        yield top / height
    # Last, since a painter would size its text by this.
    dots = round(request.settings.dpi * _INCHES_PER_METRE)
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def encode_png(image: QImage, request: ExportRequest) -> bytes:
    buffer = QBuffer()
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]
        raise MemoryError
    return png_carrying(bytes(buffer.data().data()), study_bytes(request.study))


def png(request: ExportRequest) -> Painting:
    image = yield from paint_image(request)
    return lambda _: encode_png(image, request)


def _svg_path(outline: Outline) -> str:
    """The points are read all at once, since a table's letters have half a million of them."""
    path, colour = outline
    if path.isEmpty():
        return ""
    data = QByteArray()
    QDataStream(data, QIODevice.OpenModeFlag.WriteOnly) << path
    elements = np.frombuffer(data.data(), _PATH_ELEMENT, path.elementCount(), offset=4)
    steps = "".join(_SVG_STEPS[elements["kind"]]) % tuple(
        elements["point"].round(2).ravel().tolist()
    )
    rule = ' fill-rule="evenodd"' if path.fillRule() == Qt.FillRule.OddEvenFill else ""
    return f'<path fill="{colour.name()}"{rule} d="{steps}"/>\n'


def svg(request: ExportRequest) -> Painting:
    page, width, height = single_page(request)
    yield 0
    outlines: list[Outline] = []
    with recording(outlines) as painter:
        yield from (0 for _ in page.paint_in_steps(painter))
    settings = request.settings
    unit = settings.unit
    across, down = (f"{pixels / settings.pixels_per(unit):.6g}{unit}" for pixels in (width, height))
    alt_text = html.escape("".join(filter(str.isprintable, description(request))))
    opening = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" '
        f'viewBox="0 0 {page.width:.6g} {page.width * height / width:.6g}">\n'
        f"{svg_metadata(study_bytes(request.study))}\n<desc>{alt_text}</desc>\n"
    )

    def encode(progress: Progress) -> bytes:
        paths = []
        for done, outline in enumerate(outlines):
            progress(done / len(outlines))
            paths.append(_svg_path(outline))
        return f"{opening}{''.join(paths)}</svg>\n".encode()

    return encode


def _about_how_many(composition: Composition) -> int:
    """From the share of the rows that a full page takes, before the rest are measured."""
    done = [share for _, share in islice(composition.pages(), _PAGES_SAMPLED)]
    fullest = max((after - before for before, after in pairwise(done)), default=0)
    if len(done) < _PAGES_SAMPLED or not fullest:
        return len(done)
    return int(float(f"{1 / fullest:.2g}"))


def pages_in(ranges: QPageRanges, every: list[Page]) -> list[Page]:
    """Or all, if there are no ranges."""
    pages = [page for n, page in enumerate(every, 1) if ranges.isEmpty() or ranges.contains(n)]
    if not pages:
        raise InputError(f"Nothing was printed: this has only {counted(len(every), 'page')}.")
    return pages


def pages_announced(
    composition: Composition, ranges: QPageRanges
) -> Generator[float | ManyPages, None, list[Page]]:
    """Those in the ranges. Where they are many, it says so first."""
    measuring = composition.contents.measure_every_row()
    yield next(measuring, 0)
    about = _about_how_many(composition) if ranges.isEmpty() else 0
    if is_announced := about > _MOST_PAGES_COUNTED_FIRST:
        yield ManyPages(about, is_estimate=True)
    yield from (done / 5 for done in measuring)
    every = []
    for page, done in composition.pages():
        every.append(page)
        yield 0.2 + done / 20
    pages = pages_in(ranges, every)
    if len(pages) > _MOST_PAGES_UNANNOUNCED and not is_announced:
        yield ManyPages(len(pages))
    return pages


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Page]) -> Generator[float, None, bool]:
    """Returns whether the device took them all."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                return False
            painter.resetTransform()
            # A PDF's sides are each rounded to a whole point, which shows at a long page's foot.
            painter.scale(device.width() / page.width, device.height() / page.height)
            for _ in page.paint_in_steps(painter):
                yield (1 + 3 * number / len(pages)) / 4
    finally:
        ended = painter.end()
    return ended


def first_page(request: ExportRequest, file_format: str) -> tuple[Page, str, list[str]]:
    """For a preview, with its size in words, and any warnings for the writer."""
    composition = Composition(request)
    if file_format != "pdf":
        page = composition.picture()
        return page, "{} × {} px.".format(*_pixels(request, page)), composition.warnings(page)
    if only := composition.only_sheet():
        return only, "One page.", composition.warnings(only)
    first, _ = next(composition.pages())
    size = "One page." if first.is_whole else "It runs on over more pages."
    return first, size, composition.warnings(first, is_all=False)


def layout_of(inches: float, page: Page) -> QPageLayout:
    sides = QSizeF(inches, inches * page.height / page.width)
    size = QPageSize(sides, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())


def pdf(request: ExportRequest) -> Painting:
    composition = Composition(request)
    if only := composition.only_sheet():
        pages = [only]
    else:
        pages = yield from pages_announced(composition, QPageRanges())
    layout = layout_of(composition.canvas.inches, pages[0])
    return (yield from pdf_of(request.settings.title or headline(request), pages, layout))


def pdf_of(title: str, pages: Sequence[Page], layout: QPageLayout) -> Painting:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("CardOdds")
    writer.setTitle(title)
    writer.setResolution(96)
    writer.setPageLayout(layout)
    if not (yield from paint_pages(writer, pages)):
        raise MemoryError
    data = bytes(buffer.data().data())
    return lambda _: data
