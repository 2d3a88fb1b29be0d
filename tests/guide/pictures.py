"""`./dev pictures`: remakes the pictures that the pages show, and deletes any others.

EXAMPLE.png is the window with that example, and EXAMPLE.PRESET.png is its exported figure.
A part can stand for the preset. handout.png is the handout's window.
"""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from cardodds_gui.cli import main as cardodds
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import PARTS, FigureSettings
from cardodds_gui.storage.handout import Entry, Handout
from cardodds_gui.ui.user_files import UserFiles
from cardodds_gui.ui.window import Window
from tests.guide.links import DOCS, pictures

# A small window, so that its words can still be read on a page.
WINDOW = ("--part", "window", "--width", "1024", "--height", "720")
SCALE = "1.5"
COMMONEST_COLOURS = 24
HANDOUT = (
    (
        "splits-four-missing",
        "headline, chart, assumptions",
        "With nine cards between us, four are missing. They break 2-2 less often than you think.",
    ),
    (
        "queen-nine-never",
        "headline, facts, assumptions",
        "Even so, play for the drop. It is close, so any clue from the bidding can change that.",
    ),
)


def shrink(path):
    """Keeps the commonest colours exactly, and a few for the edges of letters and lines."""
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32)
    colours, counts = np.unique(pixels, return_counts=True)
    colours = colours[np.argsort(-counts, kind="stable")]
    # The commonest in each cell of a coarse grid, so that no rare colour is far from one kept.
    _, firsts = np.unique(colours & 0xE0E0E0, return_index=True)
    kept = colours[np.union1d(firsts, range(COMMONEST_COLOURS))[:256]]
    small = image.convertToFormat(QImage.Format.Format_Indexed8, kept.tolist())
    small.save(str(path), quality=0)  # for a PNG, that is the most compression


def picture_a_handout(path):
    """After some other picture, which starts Qt."""
    entries = (
        Entry(replace(examples()[name], figure=FigureSettings(blocks=blocks)), paragraph)
        for name, blocks, paragraph in HANDOUT
    )
    with tempfile.TemporaryDirectory() as folder:
        window = Window(UserFiles(Path(folder)))
        window.handouts.change(Handout("Week 3: eight ever, nine never", tuple(entries)))
        editor = window.handouts.show()
        editor.resize(1000, 720)
        while editor.sheets.is_busy or not editor.sheets.pages:
            QTest.qWait(20)
        editor.grab().save(str(path))
        window.shut_down()


def main():
    os.environ["QT_SCALE_FACTOR"] = SCALE
    wanted = pictures()
    for path in set((DOCS / "pictures").iterdir()) - wanted:
        path.unlink()
    for path in sorted(wanted):
        example, _, preset = path.stem.partition(".")
        flags = ("--part" if preset in PARTS else "--preset", preset) if preset else WINDOW
        if example == "handout":
            picture_a_handout(path)
        elif status := cardodds(["export", example, *flags, "--to", str(path)]):
            sys.exit(status)
        shrink(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
