"""Builds the Windows setup program on Linux: conda-forge's Python, wheels, mingw-w64 and NSIS."""

import compileall
import json
import py_compile
import shutil
import struct
import sys
from importlib.metadata import distribution, distributions
from pathlib import Path, PureWindowsPath

import nanobind
from common import (
    BUILD,
    DIST,
    HERE,
    QT_MODULES,
    QT_PLUGINS,
    ROOT,
    UNUSED_NUMPY,
    UNUSED_PYTHON,
    VERSION,
    add_notices,
    fresh,
    icon_png,
    licence_texts,
    put,
    report,
    run,
)

WORK = BUILD / "windows"
CONDA, APP = BUILD / "windows-python", WORK / "app"
PACKAGES = APP / "Lib" / "site-packages"
MINGW = "x86_64-w64-mingw32"
RUNTIME = (
    "python311.dll", "python3.dll", "pythonw.exe", "vcruntime140.dll", "vcruntime140_1.dll",
    "zlib.dll", "Library/bin/ffi-8.dll", "Library/bin/libexpat.dll", "Library/bin/libbz2.dll",
    "Library/bin/liblzma.dll",
    *(f"DLLs/{name}.pyd" for name in (
        "_bz2", "_ctypes", "_decimal", "_elementtree", "_lzma", "_multiprocessing", "_queue",
        "_socket", "pyexpat", "select", "unicodedata",
    )),
)  # fmt: skip
UNUSED_LIBRARY = (
    "site-packages",
    "test",
    "idlelib",
    "lib2to3",
    "ensurepip",
    "turtledemo",
    "venv",
    "distutils",
)


def remove(path: Path) -> None:
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def add_python() -> None:
    if not (CONDA / "python.exe").exists():
        run(
            "micromamba",
            "create",
            "-y",
            "-q",
            "-p",
            CONDA,
            "--platform",
            "win-64",
            "-c",
            "conda-forge",
            "python=3.11",
        )
    for name in RUNTIME:
        put(APP / name.removeprefix("Library/bin/"), (CONDA / name).read_bytes())
    unused = shutil.ignore_patterns("__pycache__", *UNUSED_LIBRARY, *UNUSED_PYTHON)
    shutil.copytree(CONDA / "Lib", APP / "Lib", ignore=unused)


def add_packages() -> None:
    wanted = WORK / "requirements.txt"
    run("uv", "export", "--quiet", "--locked", "--no-dev", "--no-emit-project", "-o", wanted)
    run(
        "uv",
        "pip",
        "install",
        "--quiet",
        "--python-platform",
        "windows",
        "--python-version",
        "3.11",
        "--only-binary",
        ":all:",
        "--link-mode",
        "copy",
        "--no-compile-bytecode",
        "--target",
        PACKAGES,
        "-r",
        wanted,
    )
    unwanted = shutil.ignore_patterns("__pycache__", "native")
    shutil.copytree(ROOT / "cardodds_gui", PACKAGES / "cardodds_gui", ignore=unwanted)
    shutil.copytree(ROOT / "docs", PACKAGES / "cardodds_gui/resources/docs")
    put(
        PACKAGES / f"cardodds-{VERSION}.dist-info/METADATA",
        distribution("cardodds").read_text("METADATA") or "",
    )


def add_licences() -> None:
    notices = PACKAGES / "cardodds_gui/resources/licences"
    add_notices(notices)
    (numpy,) = distributions(name="numpy", path=[str(PACKAGES)])  # it bundles other libraries here
    put(notices / "numpy.txt", licence_texts(numpy.files or []))
    for name in ("python", "bzip2", "libexpat", "libffi", "liblzma", "libzlib", "vc14_runtime"):
        record = json.loads(next(CONDA.glob(f"conda-meta/{name}-[0-9]*.json")).read_text())
        texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
        plain = (
            path
            for path in sorted(texts)
            if path.is_file() and path.suffix.lower() not in (".rtf", ".docx")
        )
        put(notices / f"{name}.txt", b"\n\n".join(path.read_bytes() for path in plain))
    for package in ("mingw-w64-common", "gcc-mingw-w64-base", "nsis-common"):
        put(notices / f"{package}.txt", Path("/usr/share/doc", package, "copyright").read_bytes())


def trim() -> None:
    qt = PACKAGES / "PySide6"
    kept = {"__init__.py", "_config.py", "_git_pyside_version.py", "support", "plugins"}
    kept |= {name for module in QT_MODULES for name in (f"Qt{module}.pyd", f"Qt6{module}.dll")}
    for path in qt.iterdir():
        if path.name not in kept and not path.name.startswith(
            ("pyside6.abi3.dll", "msvcp", "vcruntime", "concrt")
        ):
            remove(path)
    for plugin in list(qt.glob("plugins/*/*")):
        if plugin.stem not in QT_PLUGINS:
            remove(plugin)
    for pattern in (
        "bin",
        "pyqtgraph/examples",
        "pyqtgraph/colors/maps",
        "numpy/**/tests",
        "numpy/_core/include",
        "**/*.pyi",
        "**/*.lib",
        *(f"numpy/{name}" for name in UNUSED_NUMPY),
    ):
        for path in list(PACKAGES.glob(pattern)):
            remove(path)


def compile_native() -> None:
    binding = Path(nanobind.__file__).parent
    sources = [*(ROOT / "cardodds_gui/odds/native").rglob("*.cpp"), binding / "src/nb_combined.cpp"]
    includes = CONDA / "include", binding / "include", binding / "ext/robin_map/include"
    run(
        f"{MINGW}-g++-posix",
        "-std=c++20",
        "-O3",
        "-fno-strict-aliasing",
        "-DNDEBUG",
        "-DMS_WIN64",
        "-DNB_COMPACT_ASSERTIONS",
        "-shared",
        "-static",
        "-s",
        *(f"-I{folder}" for folder in includes),
        *sources,
        CONDA / "python311.dll",
        "-o",
        PACKAGES / "cardodds_gui/odds/_native.pyd",
    )


def write_icon(path: Path) -> None:
    images = {size: icon_png(size) for size in (16, 24, 32, 48, 64, 256)}
    index, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    put(path, index + b"".join(images.values()))


def compile_launchers() -> None:
    own = HERE / "windows"
    write_icon(WORK / "cardodds.ico")
    put(
        WORK / "launcher.rc",
        (own / "launcher.rc").read_text().format(version=VERSION, commas=VERSION.replace(".", ",")),
    )
    run(f"{MINGW}-windres", "launcher.rc", "launcher.o", cwd=WORK)
    for name, flags in (("cardodds.exe", ()), ("cardoddsw.exe", ("-DWINDOWED", "-mwindows"))):
        run(
            f"{MINGW}-gcc-posix",
            "-O2",
            "-s",
            "-municode",
            "-DMS_WIN64",
            *flags,
            f"-I{CONDA / 'include'}",
            own / "launcher.c",
            WORK / "launcher.o",
            "-lole32",
            "-luuid",
            "-o",
            APP / name,
        )
    # Only this folder goes on the PATH, so that other programs never pick up our DLLs.
    put(APP / "bin/cardodds.cmd", '@"%~dp0..\\cardodds.exe" %*\r\n')
    shutil.copy(own / "path_entry.py", APP)


def keep_only_bytecode() -> None:
    """Halves the size of the Python code, and spares the first start from compiling it."""
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        APP / "Lib", quiet=1, legacy=True, stripdir=str(APP), invalidation_mode=mode
    ):
        sys.exit("Some of the bundled Python code does not compile.")
    for source in list((APP / "Lib").rglob("*.py")):
        source.unlink()


def list_files() -> None:
    """What the setup program may remove, with each folder after all that it holds."""
    paths = [*sorted(APP.rglob("*"), reverse=True), APP]
    lines = [
        str(PureWindowsPath(path.relative_to(WORK))) + ("\\" if path.is_dir() else "")
        for path in paths
    ]
    # NSIS reads it in the user's code page, so any other letter would name another file.
    put(WORK / "cardodds-files.txt", "\r\n".join(["Uninstall.exe", *lines, ""]).encode("ascii"))


def main() -> None:
    if sys.version_info[:2] != (3, 11):
        sys.exit("The Windows build compiles bytecode for Python 3.11, so it must run on 3.11.")
    fresh(WORK)
    for step in (
        add_python,
        add_packages,
        add_licences,
        trim,
        compile_native,
        compile_launchers,
        keep_only_bytecode,
        list_files,
    ):
        step()
    DIST.mkdir(exist_ok=True)
    setup = DIST / f"CardOdds-{VERSION}-setup.exe"
    run(
        "makensis",
        "-V2",
        f"-DVERSION={VERSION}",
        f"-DFILES={APP}",
        f"-DLIST={WORK / 'cardodds-files.txt'}",
        f"-DICON={WORK / 'cardodds.ico'}",
        f"-DOUTPUT={setup}",
        HERE / "windows/setup.nsi",
    )
    report(setup)


main()
