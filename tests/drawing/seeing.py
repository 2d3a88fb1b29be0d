"""Looks at blocks as the window shows them, or as a figure has them.

Words are read by poppler from a PDF of the very same painting, and colours from its pixels.
"""

import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from html import unescape

import numpy as np
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from cardodds_gui.drawing.look import LIGHT, Look
from cardodds_gui.export.formats import export
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.questions import Splits
from cardodds_gui.report import Report
from cardodds_gui.storage.figure_settings import FigureSettings
from cardodds_gui.ui.answer.answer_view import AnswerView
from cardodds_gui.ui.headless import run_to_the_end
from tests.questions.reading import PLAIN


@dataclass
class Picture:
    pdf: object
    image: QImage

    @cached_property
    def places(self):
        """Each word, with its left and top."""
        page = subprocess.check_output(["pdftotext", "-bbox", self.pdf, "-"], text=True)
        found = re.findall(r'<word xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>([^<]*)<', page)
        return [(unescape(word), float(left), float(top)) for left, top, word in found]

    @cached_property
    def lines(self):
        text = subprocess.check_output(["pdftotext", "-layout", self.pdf, "-"], text=True)
        return [" ".join(line.split()) for line in text.splitlines() if line.strip()]

    @property
    def words(self):
        return [word for word, _, _ in self.places]

    def left(self, word):
        (found,) = [left for each, left, _ in self.places if each == word]
        return found

    def top(self, word):
        (found,) = [top for each, _, top in self.places if each == word]
        return found

    @cached_property
    def pixels(self):
        image = self.image.convertToFormat(QImage.Format.Format_RGBA8888)
        flat = np.array(image.constBits(), dtype=int)
        return flat.reshape(image.height(), image.width(), 4)[..., :3]

    def painted(self, colour):
        """Which pixels are of that colour."""
        return (self.pixels == QColor(colour).getRgb()[:3]).all(axis=2)

    def patches(self, colour, *, across=True):
        """The rows and columns of each solid patch of a colour, from the left or from the top."""
        mask = self.painted(colour)
        mask = mask & np.roll(mask, 2, 0) & np.roll(mask, 2, 1) & np.roll(mask, (1, 1), (0, 1))
        lines = mask if across else mask.T
        used = np.flatnonzero(lines.any(axis=0))
        found = []
        for run in np.split(used, np.flatnonzero(np.diff(used) > 1) + 1) if used.size else ():
            other = np.flatnonzero(lines[:, run].any(axis=1))
            sides = range(other[0] - 2, other[-1] + 1), range(run[0] - 2, run[-1] + 1)
            found.append(sides if across else sides[::-1])
        return found


def request_for(*blocks, **settings):
    """Any question will do, since export reads only the Report."""
    figure = FigureSettings(**{"width": 800, "dpi": 96} | settings)
    return ExportRequest(Splits(), Report(("Headline",), blocks), figure, PLAIN)


def exported(path, *blocks, **settings):
    run_to_the_end(export(request_for(*blocks, **settings), path))
    return path


def in_a_figure(folder, *blocks):
    pdf, png = (exported(folder / name, *blocks) for name in ("figure.pdf", "figure.png"))
    return Picture(pdf, QImage(str(png)))


def on_screen(folder, *blocks):
    view = AnswerView()
    view.resize(800, 760)
    view.show()
    view.show_report(Report(("Headline",), blocks), Look(LIGHT, PLAIN))
    QApplication.processEvents()
    writer = QPdfWriter(str(folder / "screen.pdf"))
    writer.setResolution(120)
    with QPainter(writer) as painter:
        view.render(painter, QPoint())
    image = view.grab().toImage()
    shiboken6.delete(view)  # the garbage collector's order can crash Qt
    return Picture(folder / "screen.pdf", image)
