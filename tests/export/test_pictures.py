"""Pictures, checked with librsvg and poppler."""

import re
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from cardodds_gui.drawing.look import LIGHT
from cardodds_gui.export.composition import Composition
from cardodds_gui.export.pictures import pdf
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.questions import CountingHands
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.figure_settings import FILE_FORMATS, PRESETS, FigureSettings
from cardodds_gui.storage.study_files import open_study
from tests.questions.reading import PLAIN, final

AWKWARD = '=1+1 <b> 50% & up_ a|b "q" ]]> \\x'


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def pixels(path, size=None):
    image = QImage(str(path))
    if size:
        image = image.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation)
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), image.width(), 4)


@pytest.mark.parametrize("name", examples())
def test_every_example_exports_in_every_format(export, name):
    for ending in FILE_FORMATS:
        assert export(name, ending).stat().st_size > 50


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("name", "colours"),
    [("suit-safety-play", "grey"), ("queen-nine-never", "dark"), ("splits-side-suit", "light")],
)
def test_svg_and_pdf_are_vectors_that_match_the_png(export, tmp_path, name, colours, preset):
    flags = "--preset", preset, "--colours", colours
    png, svg, pdf = (export(name, ending, *flags) for ending in ("png", "svg", "pdf"))
    height, width, _ = pixels(png).shape
    output("rsvg-convert", "-w", str(width), "-h", str(height), svg, "-o", tmp_path / "svg.png")
    output(
        "pdftoppm",
        "-png",
        "-singlefile",
        "-scale-to-x",
        str(width),
        "-scale-to-y",
        str(height),
        pdf,
        tmp_path / "pdf",
    )
    coarse = width // 16, height // 16
    for rendered in ("svg.png", "pdf.png"):
        difference = abs(pixels(tmp_path / rendered, coarse) - pixels(png, coarse))
        assert difference.mean() < 2
        assert difference.max() < 48
    tags = {element.tag.partition("}")[2] for element in ElementTree.parse(svg).iter()}
    assert tags == {"svg", "metadata", "study", "desc", "path"}
    assert len(output("pdfimages", "-list", pdf).splitlines()) == 2
    assert all(" yes " in font for font in output("pdffonts", pdf).splitlines()[2:])


def test_suit_signs_need_no_font_but_our_own(export):
    fonts = output("pdffonts", export("trump-lead", "pdf")).splitlines()[2:]
    assert {line.split()[0].rpartition("+")[2] for line in fonts} == {
        "Inter-Regular", "Inter-SemiBold", "CardOddsSuits",
    }  # fmt: skip


def test_a_strategy_chart_prints_on_one_page(export):
    for size in (
        ("--width", "21", "--height", "29.7", "--unit", "cm"),
        ("--preset", "print-column"),
    ):
        assert re.search(
            r"Pages: +1\n", output("pdfinfo", export("strategy-no-fives", "pdf", *size))
        )


def test_bars_are_as_tall_as_their_chances(export):
    picture = pixels(export("splits-two-missing", "png", "--part", "chart"))
    colours = (LIGHT.wash(LIGHT.series[0], strength).getRgb()[:3] for strength in (1, 0.36))
    blue = sum((picture[..., :3] == colour).all(axis=2).sum(axis=0) for colour in colours)
    assert blue[blue > 20].min() / blue.max() == pytest.approx(24 / 52, abs=0.01)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "name", ["suit-safety-play", "shapes", "counting-hands", "seven-card-21-played"]
)
def test_nothing_runs_into_the_margins(export, name, preset):
    alpha = pixels(export(name, "png", "--preset", preset, "--transparent", "--title", "W" * 200))[
        ..., 3
    ]
    assert alpha.any()
    assert not any(edge.any() for edge in (alpha[:8], alpha[-8:], alpha[:, :8], alpha[:, -8:]))


def test_sizes_and_dpi(export):
    flags = "--width", "10", "--height", "7,5", "--unit", "cm", "--dpi", "254"
    image = QImage(str(export("shapes", "png", *flags)))
    assert (image.width(), image.height(), image.dotsPerMeterX()) == (1000, 750, 10000)
    assert ElementTree.parse(export("shapes", "svg", *flags)).getroot().get("width") == "10cm"
    points = re.search(r"Page size: +([\d.]+)", output("pdfinfo", export("shapes", "pdf", *flags)))
    assert float(points[1]) == pytest.approx(10 / 2.54 * 72, abs=1)


def test_grey_has_no_colour(export):
    picture = pixels(export("suit-safety-play", "png", "--colours", "grey", "--suit", "hearts"))
    assert (picture[..., 0] == picture[..., 2]).all()


def test_a_long_table_runs_over_pdf_pages_with_every_row_once(export):
    flags = "--preset", "slide", "--part", "table"
    text = output("pdftotext", "-layout", export("shapes-lifetime", "pdf", *flags), "-")
    pages = text.split("\f")[:-1]
    assert len(pages) > 1
    assert all("Cumulative" in page for page in pages)
    shapes = re.findall(r"(?m)^\s*(\d+-\d+-\d+-\d+) +\d", text)
    assert len(shapes) == len(set(shapes)) == 39


def test_the_writer_chooses_the_lines_and_the_words(export):
    flags = "--lines", "B", "--title", AWKWARD, "--caption", "After <i>Roudinesco"
    text = output("pdftotext", export("suit-safety-play", "pdf", *flags), "-")
    assert AWKWARD in text
    assert "After <i>Roudinesco" in text
    assert ("Line B" in text, "Line A" in text) == (True, False)


def test_a_layout_as_a_diagram(export):
    flags = "--part", "layout", "--row", "3", "--suit", "hearts"
    lines = export("suit-safety-play", "txt", *flags).read_text().splitlines()
    assert [line.split() for line in lines[1::2]] == [
        ["♥", "A", "Q", "10", "9", "8"],
        ["♥", "K", "x", "x", "♥", "J"],
        ["♥", "5", "4", "3", "2"],
    ]
    assert "West" in output("pdftotext", export("suit-safety-play", "pdf", *flags), "-")


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_a_picture_carries_its_study(export, ending):
    study = open_study(export("king-side-suit", ending, "--title", AWKWARD, "--preset", "slide"))
    assert study.question == examples()["king-side-suit"].question
    assert (study.figure.title, study.figure.height) == (AWKWARD, 1080)


def test_the_whole_window(export):
    path = export("shapes", "png", "--part", "window", "--width", "1024", "--height", "640")
    assert pixels(path).shape == (640, 1024, 4)
    assert open_study(path).question == examples()["shapes"].question


def test_a_notice_goes_to_the_terminal_and_stays_out_of_the_figure(export, tmp_path, capsys):
    study = tmp_path / "stale.cardodds"
    study.write_text('format = 1\nview = "bridge/suit-combination"\n[inputs]\nline = 5')
    assert "no longer" not in output("pdftotext", export(study, "pdf"), "-")
    assert "no longer part of this answer.\n" in capsys.readouterr().err


def test_a_sheet_as_text_opens_with_its_instructions(export):
    text = export("problem-sheet", "txt").read_text()
    assert text.index("You are South") < text.index("What is your plan?") < text.index("Answers")


def test_a_huge_pdf_gives_an_estimate_before_any_work(export):
    question = CountingHands(decks=16, cards=36)
    request = ExportRequest(question, final(question), FigureSettings(), PLAIN)
    steps = pdf(request.with_settings(width=1200, height=630))
    _, estimate = next(steps), next(steps)
    assert str(estimate) == f"This will take about {estimate.count:,} pages."
    composition = Composition(request.with_settings(width=1200, height=630))
    list(composition.contents.measure_every_row())
    pages = composition.pages()
    assert estimate.count == pytest.approx(sum(1 for _ in pages), rel=0.1)


def test_a_deals_diagrams_export_alone(export):
    first = export("deal-played-board", "txt", "--part", "layout").read_text()
    assert "Opening lead: ♠K" in first
    assert "K Q J 9 4" not in first
    real = export("deal-played-board", "txt", "--part", "layout", "--row", "2").read_text()
    assert real.startswith("The real layout, not used in the odds")
    assert "K Q J 9 4" in real
