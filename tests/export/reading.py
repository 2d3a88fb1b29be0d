"""Reads an exported PDF back with poppler."""

import re
import subprocess
from html import unescape


def pdf_text(path, *flags):
    return subprocess.check_output(["pdftotext", *flags, path, "-"], text=True)


def pdf_lines(path):
    return [
        " ".join(line.split()) for line in pdf_text(path, "-layout").splitlines() if line.strip()
    ]


def pdf_words(path):
    """On one line, so that a sentence is found however it wraps."""
    return " ".join(pdf_text(path, "-raw").split())


def word_boxes(path):
    """Each word, with its left, top, right and bottom in points."""
    side = r'"([-\d.]+)"'
    pattern = rf"<word xMin={side} yMin={side} xMax={side} yMax={side}>([^<]*)<"
    found = re.findall(pattern, pdf_text(path, "-bbox"))
    return [(unescape(word), *map(float, sides)) for *sides, word in found]


def type_sizes(path):
    """In points, of the words that have a letter or a digit. Inter's box is 1.21 times its size."""
    boxes = (box for box in word_boxes(path) if any(each.isalnum() for each in box[0]))
    return sorted({round((bottom - top) / 1.21, 1) for _, _, top, _, bottom in boxes})
