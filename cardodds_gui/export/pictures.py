"""A figure as PNG, SVG or PDF.

Painting has to be on the window's thread, so it goes in small steps. Each function's last step
returns what is left to do, which may then run on any thread.
"""

import html
import math
from collections.abc import Callable, Generator, Sequence
from itertools import islice

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSizeF, Qt
from PySide6.QtGui import (
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPainterPath,
    QPdfWriter,
)

from cardodds_gui.backend.export_job import ManyPages
from cardodds_gui.drawing.look import BODY
from cardodds_gui.drawing.outlines import Outline, recording
from cardodds_gui.export.composition import Composition, Page
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.texts import description
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import InputError
from cardodds_gui.report import Rounded
from cardodds_gui.storage.carriers import png_carrying, svg_metadata
from cardodds_gui.storage.figure_settings import check_pixels
from cardodds_gui.storage.study_files import study_bytes

Encoding = Callable[[Progress], bytes]
Painting = Generator[float | ManyPages, None, Encoding]

_PIXELS_IN_A_BAND = 1_500_000
_INCHES_PER_METRE = 39.3701
_A4_INCHES_HIGH = 11.69
_MOST_OVERRUN = 1.2  # of a sheet: one slightly long page is better than a few rows on a second
_POINTS_PER_INCH = 72
_MOST_PAGES_UNANNOUNCED = 50
_MOST_PAGES_COUNTED_FIRST = 300  # more would keep the user waiting for the warning
_SMALLEST_READABLE = 6  # points
_SVG_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
}


def _size(request: ExportRequest) -> tuple[float, float | None]:
    """The width in inches, and the height as a multiple of it."""
    settings = request.settings
    height = settings.pixel_height
    return settings.pixel_width / settings.dpi, height / settings.pixel_width if height else None


def single_page(request: ExportRequest) -> tuple[Page, int, int]:
    """With its width and height in pixels."""
    page = Composition(request).picture(*_size(request))
    width = request.settings.pixel_width
    height = request.settings.pixel_height or round(width * page.height / page.width)
    check_pixels(height, "height")
    return page, width, height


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
    path, colour = outline
    steps = []
    for element in map(path.elementAt, range(path.elementCount())):
        command = _SVG_COMMANDS.get(element.type, " ")  # a space goes on with a curve
        steps.append(f"{command}{round(element.x, 2):g} {round(element.y, 2):g}")
    rule = ' fill-rule="evenodd"' if path.fillRule() == Qt.FillRule.OddEvenFill else ""
    return f'<path fill="{colour.name()}"{rule} d="{"".join(steps)}"/>\n' if steps else ""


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


def _about_how_many(composition: Composition, inches: float, aspect: float) -> int:
    """From the share of the rows that the second page takes, before the rest are measured."""
    done = [share for _, share in islice(composition.pages(inches, aspect), 3)]
    if len(done) < 3 or done[1] <= done[0]:
        return len(done)
    return int(float(f"{1 / (done[1] - done[0]):.2g}"))


def pages_announced(
    composition: Composition, inches: float, aspect: float, ranges: QPageRanges
) -> Generator[float | ManyPages, None, list[Page]]:
    """Those in the ranges, or all if there are none. Where they are many, it says so first."""
    measuring = composition.measure_every_row()
    yield next(measuring, 0)
    about = _about_how_many(composition, inches, aspect) if ranges.isEmpty() else 0
    if is_announced := about > _MOST_PAGES_COUNTED_FIRST:
        yield ManyPages(about, is_estimate=True)
    yield from (done / 5 for done in measuring)
    pages = []
    for number, (page, done) in enumerate(composition.pages(inches, aspect), 1):
        if ranges.isEmpty() or ranges.contains(number):
            pages.append(page)
        yield 0.2 + done / 20
    if not pages:
        raise InputError(f"Nothing was printed: this has only {counted(number, 'page')}.")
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


def _sheet_aspect(inches: float, aspect: float | None) -> float:
    return aspect or max(math.sqrt(2), _A4_INCHES_HIGH / inches)


def _only_sheet(composition: Composition, inches: float, aspect: float | None) -> Page | None:
    """The picture, if it has every row and fits one sheet."""
    if composition.has_own_pages:
        return None
    page = composition.picture(inches, aspect)
    fits = aspect or page.height <= _MOST_OVERRUN * _sheet_aspect(inches, aspect) * page.width
    is_readable = not composition.is_squeezed_by_a_list(page, inches)
    return page if page.is_whole and fits and is_readable else None


def first_page(request: ExportRequest, file_format: str) -> tuple[Page, str]:
    """For a preview, with a line about it."""
    page, note = _first_page(request, file_format)
    points = BODY * _POINTS_PER_INCH * _size(request)[0] / page.width
    if request.settings.unit != "px" and points < _SMALLEST_READABLE:
        size = request.numbers.span(Rounded(points, 1))
        warning = f"The text is only {size} pt: try a wider page, or the chart alone."
        note = f"{note.removesuffix('.')}. {warning}"
    return page, note


def _first_page(request: ExportRequest, file_format: str) -> tuple[Page, str]:
    if file_format == "pdf":
        composition, (inches, aspect) = Composition(request), _size(request)
        if only := _only_sheet(composition, inches, aspect):
            return only, "One page"
        first, _ = next(composition.pages(inches, _sheet_aspect(inches, aspect)))
        return first, "It runs on over more pages."
    page, width, height = single_page(request)
    cut = "" if page.is_whole else ". Some rows are left out; a PDF or a table format has them all."
    return page, f"{width} × {height} px{cut}"


def pdf(request: ExportRequest) -> Painting:
    inches, aspect = _size(request)
    composition = Composition(request)
    if only := _only_sheet(composition, inches, aspect):
        pages, aspect = [only], only.height / only.width
    else:
        aspect = _sheet_aspect(inches, aspect)
        pages = yield from pages_announced(composition, inches, aspect, QPageRanges())
    size = QPageSize(
        QSizeF(inches, inches * aspect),
        QPageSize.Unit.Inch,
        "",
        QPageSize.SizeMatchPolicy.ExactMatch,
    )
    layout = QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())
    return (yield from pdf_of(request, pages, layout))


def pdf_of(request: ExportRequest, pages: Sequence[Page], layout: QPageLayout) -> Painting:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("CardOdds")
    writer.setTitle(request.settings.title or request.numbers.text(request.report.headline))
    writer.setResolution(96)
    writer.setPageLayout(layout)
    if not (yield from paint_pages(writer, pages)):
        raise MemoryError
    data = bytes(buffer.data().data())
    return lambda _: data
