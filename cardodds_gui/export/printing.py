"""A figure on a printer, as the print dialog asked for it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from cardodds_gui.backend.export_job import Work
from cardodds_gui.export.composition import Composition
from cardodds_gui.export.handout_pages import HandoutPages
from cardodds_gui.export.page import Page
from cardodds_gui.export.pictures import pages_announced, pages_in, paint_pages, pdf_of
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.texts import headline
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError
from cardodds_gui.storage.figure_settings import sheet_settings
from cardodds_gui.storage.handout import Handout
from cardodds_gui.storage.safe_writing import write_whole


def _inches(printer: QPrinter) -> tuple[float, float]:
    return printer.width() / printer.logicalDpiX(), printer.height() / printer.logicalDpiY()


def _in_order(pages: list[Page], printer: QPrinter) -> list[Page]:
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages = pages[::-1]
    if printer.supportsMultipleCopies():
        return pages
    copies = printer.copyCount()
    return pages * copies if printer.collateCopies() else [p for p in pages for _ in range(copies)]


def printed(request: ExportRequest, printer: QPrinter) -> Work:
    """It fills the printer's paper, whatever size the settings give."""
    composition = Composition(request.with_settings(**sheet_settings(*_inches(printer))))
    pages = yield from pages_announced(composition, printer.pageRanges())
    return (yield from _pages_printed(request.settings.title or headline(request), pages, printer))


def handout_printed(handout: Handout, requests: Sequence[ExportRequest], printer: QPrinter) -> Work:
    layout = HandoutPages(handout, _inches(printer))
    yield from layout.laying_out(requests)
    pages = pages_in(printer.pageRanges(), layout.pages)
    return (yield from _pages_printed(handout.title or "Handout", pages, printer))


def _pages_printed(title: str, pages: list[Page], printer: QPrinter) -> Work:
    """Ends with a sentence that says where the pages went."""
    pages = _in_order(pages, printer)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        # Qt does not notice when it fails to write such a file.
        path = Path(printer.outputFileName())
        encode = yield from pdf_of(title, pages, printer.pageLayout())

        def save(progress: Progress) -> str:
            write_whole(path, encode(progress))
            return f"Printed to “{path.name}”."

        return save
    painting = paint_pages(printer, pages)
    try:
        while True:
            yield next(painting)
    except StopIteration as painted:
        if not painted.value or printer.printerState() == QPrinter.PrinterState.Error:
            raise InputError(
                "The printer did not take the pages. Check it, and try again."
            ) from None
    except GeneratorExit:
        printer.abort()  # before the painter ends, which would send the pages so far
        painting.close()
        raise
    return lambda _: "Sent to the printer."
