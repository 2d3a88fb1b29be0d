"""The one way in to every file format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage

from cardodds_gui.export import pictures, tables, texts
from cardodds_gui.export.latex import latex
from cardodds_gui.export.pictures import Painting
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.web_page import web_page
from cardodds_gui.export.workbook import workbook
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError
from cardodds_gui.storage.figure_settings import FILE_FORMATS
from cardodds_gui.storage.safe_writing import write_whole

PICTURES: dict[str, Callable[[ExportRequest], Painting]] = {
    "png": pictures.png,
    "svg": pictures.svg,
    "pdf": pictures.pdf,
}
TABLES: dict[str, Callable[[ExportRequest, Progress], str | bytes]] = {
    "xlsx": workbook,
    "csv": tables.comma_separated,
    "md": tables.markdown,
    "html": web_page,
    "tex": latex,
}


def format_of(path: Path) -> str:
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in FILE_FORMATS:
        endings = listed([f".{each}" for each in FILE_FORMATS], "or")
        raise InputError(f"“{path.name}” must end in {endings}, which chooses the format.")
    return suffix


def export_window(image: QImage, request: ExportRequest, path: Path) -> Painting:
    def finish(progress: Progress) -> bytes:
        data = pictures.encode_png(image, request)
        progress(1)
        write_whole(path, data)
        return data

    yield 0
    return finish


def export(request: ExportRequest, path: Path) -> Painting:
    """Paints in steps, then returns the rest of the work: encoding, and writing the file."""
    file_format = format_of(path)
    encode: Callable[[Progress], str | bytes]
    if file_format in PICTURES:
        encode = yield from PICTURES[file_format](request)
    elif file_format in TABLES:
        encode = partial(TABLES[file_format], request)
    else:
        text = texts.plain_text(request)  # here, since drawings are made on the window's thread

        def encode(progress: Progress) -> str:
            return text

    def finish(progress: Progress) -> bytes:
        made = encode(progress)
        data = made if isinstance(made, bytes) else made.encode(errors="replace")
        progress(1)
        write_whole(path, data)
        return data

    return finish
