import re
import subprocess

import openpyxl
import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.questions import ProblemSheet
from cardodds_gui.storage.study import Study
from cardodds_gui.storage.study_files import save_study
from tests.questions.reading import final, lines


def answer_to(problem, **inputs):
    rows = lines(final(ProblemSheet(typed=[problem], drawn=0, **inputs)).blocks[1].table)
    return {part: (chance, text) for *_, chance, part, text in rows}


def test_an_answer_gives_the_reason_and_what_the_natural_play_scores():
    answer, line = answer_to("AQ1098/xxxx for 4"), bridge.best_line("AQ1098/xxxx", 4)
    assert answer["Best line"] == ("82.78%", line.summary)
    assert answer["Reason"][1] == line.reason
    # The finesse loses to East's singleton king as well, which is 6.22%.
    said = "The natural alternative, finessing the queen first, scores 76.57%."
    assert answer["Natural play"] == ("76.57%", said)
    assert "Defence" not in answer


def test_the_natural_play_may_be_the_best():
    assert answer_to("AQ/xx")["Natural play"] == (
        "50.00%",
        "Here the natural play is the best one.",
    )


@pytest.mark.parametrize(("defence", "chance"), [("expert", "54.84%"), ("natural", "76.00%")])
def test_an_answer_says_where_the_defences_differ(defence, chance):
    answer = answer_to("KQ10/xxx for 2", defence=defence)
    assert answer["Best line"][0] == chance
    assert re.findall(r"[\d.]+%", answer["Defence"][1]) == ["76.00%", "54.84%"]


@pytest.fixture
def long_sheet(tmp_path, monkeypatch):
    exceptions = tuple(f"If West plays card{n}, {'think again, ' * 9}and duck." for n in range(60))
    monkeypatch.setattr(Line, "exceptions", exceptions)
    path = tmp_path / "sheet.cardodds"
    save_study(Study.of(ProblemSheet(typed=["AQ1098/xxxx for 4"], drawn=0)), path)
    return path


def assert_whole(text):
    assert re.findall(r"card(\d+)", text) == list(map(str, range(60)))
    assert "singleton" in text
    assert "natural alternative" in text


def test_a_long_answer_runs_on_within_its_pages(export, long_sheet):
    def read(*flags):
        command = ["pdftotext", *flags, path, "-"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    path = export(long_sheet, "pdf", "--unit", "cm", "--width", "21", "--height", "14.8")
    assert_whole(text := read())
    _, first, *later = text.split("\f")[:-1]
    assert first.startswith("Answers")
    assert "card0" in first
    assert later
    assert all("82.78%, continued" in page for page in later)
    boxes = read("-bbox")
    height = float(re.search(r'height="([\d.]+)"', boxes)[1])
    assert max(map(float, re.findall(r'yMax="([\d.]+)"', boxes))) < height - 10


@pytest.mark.parametrize("ending", ["txt", "csv", "md", "html", "tex", "xlsx"])
def test_every_format_has_the_whole_answer(export, long_sheet, ending):
    path = export(long_sheet, ending)
    if ending == "xlsx":
        text = str(list(openpyxl.load_workbook(path).active.values))
    else:
        text = re.sub(r"<td [^>]*>", "", path.read_text())
    assert_whole(text)
