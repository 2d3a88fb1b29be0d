"""What the three installers share: the version, the icons, the notices and what is left out."""

import os
import shutil
import subprocess
import sysconfig
import tomllib
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICON = ROOT / "cardodds_gui" / "resources" / "icon.svg"
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]

# pyqtgraph imports the last three, although we draw without them.
QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "PrintSupport", "OpenGL", "OpenGLWidgets", "Test")
QT_PLUGINS = (
    "qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen", "qsvg", "qsvgicon",
    "qxdgdesktopportal", "composeplatforminputcontextplugin", "ibusplatforminputcontextplugin",
    "cupsprintersupport", "xdg-shell", "bradient", "adwaita",
)  # fmt: skip
UNUSED_PYTHON = (
    "ssl",
    "_ssl",
    "_hashlib",
    "sqlite3",
    "tkinter",
    "readline",
    "curses",
    "pydoc_data",
)
UNUSED_NUMPY = ("random", "fft", "f2py", "polynomial", "testing", "distutils")
_SHIPPED = {
    "cardodds",
    "numpy",
    "pyqtgraph",
    "colorama",
    "tomli_w",
    "xlsxwriter",
    "nanobind",
    "pyinstaller",
}


def run(*command: object, cwd: Path = ROOT, **environment: str) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, cwd=cwd, env=os.environ | environment, text=True)


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def put(path: Path, data: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)


def icon_png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def add_notices(folder: Path) -> None:
    """Puts the licences of what is bundled where About looks for them."""
    shutil.copytree(HERE / "licences", folder, dirs_exist_ok=True)
    for package in distributions():
        if package.name.lower().replace("-", "_") in _SHIPPED:
            put(folder / f"{package.name}.txt", licence_texts(package.files or []))


def licence_texts(files: list[Any]) -> str:
    wanted = (
        file
        for file in files
        if file.name.upper().startswith(("LICEN", "COPYING")) and file.suffix != ".py"
    )
    return "\n\n".join(dict.fromkeys(file.read_text(encoding="utf-8") for file in wanted))


def report(path: Path) -> None:
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")


def python_licence() -> bytes:
    return Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_bytes()


def debian_package(library: Path) -> str:
    """The installed package that holds a library, whichever side of /usr dpkg has it."""
    return run("dpkg", "-S", f"*/{library.parent.name}/{library.resolve().name}").partition(":")[0]


def freeze() -> Path:
    """Runs PyInstaller, and returns the folder that holds what it made."""
    made = fresh(BUILD / "frozen")
    options = "--clean", "--noconfirm", "--log-level=WARN", f"--workpath={BUILD / 'pyinstaller'}"
    # Away from the checkout, so that the installed package is frozen, with its compiled search.
    shutil.copy(ROOT / "cardodds_gui" / "__main__.py", BUILD / "cardodds.py")
    run("pyinstaller", *options, f"--distpath={made}", HERE / "cardodds.spec", cwd=BUILD)
    return made
