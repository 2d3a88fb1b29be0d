"""Studies on disk: on their own, or carried inside an exported PNG or SVG."""

import html
import re
import struct
import zlib
from pathlib import Path

import tomli_w

from cardodds_gui.odds.limits import InputError
from cardodds_gui.storage.safe_writing import refusal, write_whole
from cardodds_gui.storage.study import LARGEST_FILE, Study, read_toml

SUFFIX = ".cardodds"
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_HEADER_END = 33
_PNG_KEYWORD = b"CardOdds study\0\0\0\0\0"  # then: uncompressed, no language, no translation
_SVG_STUDY = re.compile(rb"<cardodds:study[^>]*>(.*?)</cardodds:study>", re.DOTALL)


def study_bytes(study: Study) -> bytes:
    return tomli_w.dumps(study.stored()).encode(errors="replace")


def save_study(study: Study, path: Path) -> None:
    write_whole(path, study_bytes(study))


def png_carrying(png: bytes, study: Study) -> bytes:
    chunk = b"iTXt" + _PNG_KEYWORD + study_bytes(study)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_END] + framed + png[_PNG_HEADER_END:]


def svg_metadata(study: Study) -> str:
    text = html.escape(study_bytes(study).decode(), quote=False)
    element = f'<cardodds:study xmlns:cardodds="urn:cardodds">{text}</cardodds:study>'
    return f"<metadata>{element}</metadata>"


def _carried(start: bytes, path: Path) -> bytes:
    """The study, from the start of a file that is either a study or a picture."""
    if start.startswith(_PNG_SIGNATURE):
        at = start.find(b"iTXt" + _PNG_KEYWORD)
        if at > 0:
            (length,) = struct.unpack_from(">I", start, at - 4)
            return start[at + 4 + len(_PNG_KEYWORD) : at + 4 + length]
    elif path.suffix.lower() == ".svg":
        if found := _SVG_STUDY.search(start):
            return html.unescape(found[1].decode(errors="replace")).encode()
    else:
        return start
    raise InputError("It is a picture with no CardOdds study inside.")


def open_study(path: Path) -> Study:
    try:
        with path.open("rb") as file:
            start = file.read(LARGEST_FILE + 1)
        return Study.from_stored(read_toml(_carried(start, path)))
    except OSError as error:
        raise refusal("open", path, error) from None
    except InputError as error:
        raise InputError(f"Could not open “{path.name}”. {error}") from None
