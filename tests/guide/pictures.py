"""`./dev pictures`: remakes the pictures that the pages show, and deletes any others.

EXAMPLE.png is the window with that example, and EXAMPLE.PRESET.png is its exported figure.
"""

import os
import sys

import numpy as np
from PySide6.QtGui import QImage

from cardodds_gui.cli import main as cardodds
from tests.guide.links import DOCS, pictures

# A small window, so that its words can still be read on a page.
WINDOW = ("--part", "window", "--width", "1024", "--height", "720")
SCALE = "1.5"
COMMONEST_COLOURS = 24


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


def main():
    os.environ["QT_SCALE_FACTOR"] = SCALE
    wanted = pictures()
    for path in set((DOCS / "pictures").iterdir()) - wanted:
        path.unlink()
    for path in sorted(wanted):
        example, _, preset = path.stem.partition(".")
        flags = ("--preset", preset) if preset else WINDOW
        if status := cardodds(["export", example, *flags, "--to", str(path)]):
            sys.exit(status)
        shrink(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
