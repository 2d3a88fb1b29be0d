"""A Fact's list of points: folded on screen, and whole in every figure."""

import re
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cardodds_gui.drawing.look import LIGHT, Look
from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.report import Chance, Fact, Facts, Paragraph, Report
from cardodds_gui.ui.answer import point_list
from cardodds_gui.ui.answer.answer_view import AnswerView
from tests.drawing.seeing import Picture, exported, in_a_figure, on_screen
from tests.questions.reading import PLAIN

LOOK = Look(LIGHT, PLAIN)
AFTER = Paragraph(("Afterwards.",))


def card(count, name="Case", words="<b> & so on."):
    return Fact(
        ("Plan",),
        text=("Cash.",),
        points=tuple((f"{name}{number} {words}",) for number in range(count)),
        point_noun="exception",
        comment=("Because of ", Chance(1, 8), "."),
    )


@pytest.fixture
def view(qtbot):
    view = AnswerView()
    qtbot.addWidget(view)
    view.resize(700, 500)
    view.show()
    return view


def show(view, *facts):
    view.show_report(Report(("Headline",), (Facts(facts), AFTER)), LOOK)
    QApplication.processEvents()


def heard(view):
    return " ".join(each.accessibleName() for each in view.findChildren(QLabel) if each.isVisible())


def test_two_points_come_between_the_text_and_the_comment(see):
    assert see(Facts((card(2),))).lines[1:] == [
        "Plan", "Cash.", "• Case0 <b> & so on.", "• Case1 <b> & so on.", "Because of 12.50%.",
    ]  # fmt: skip


@pytest.mark.parametrize(("count", "more"), [(3, "1 more exception"), (5, "3 more exceptions")])
def test_the_screen_folds_the_rest_away_and_a_figure_has_them(tmp_path, count, more):
    block = Facts((card(count),))
    assert on_screen(tmp_path, block).lines[4:6] == ["• Case1 <b> & so on.", more]
    assert in_a_figure(tmp_path, block).words.count("•") == count


@pytest.mark.parametrize("by_mouse", [True, False])
def test_unfolding_makes_room_is_announced_and_asks_nothing(view, monkeypatch, by_mouse):
    said, asked = [], []
    monkeypatch.setattr(point_list, "announce", lambda _, words: said.append(words))
    view.asked.connect(asked.append)
    show(view, card(40), card(1, "Other"))
    facts, after = view.page.views
    (more,), folded_at = facts.tab_stops(), after.y()
    assert "Case1" in heard(view)
    assert "Case2" not in heard(view)

    def press():
        if by_mouse:
            QTest.mouseClick(more, Qt.MouseButton.LeftButton)
        else:
            QTest.keyClick(more, Qt.Key.Key_Space)
        QApplication.processEvents()

    press()
    assert "Case39" in heard(view)
    assert said[0].splitlines() == [point[0] for point in card(40).points[2:]]
    assert after.y() > folded_at + 38 * 13
    for each in facts.findChildren(QLabel):
        assert not each.isVisible() or each.height() >= each.heightForWidth(each.width())
    press()
    assert (after.y(), asked) == (folded_at, [])


def test_a_list_stays_unfolded_only_while_it_is_the_same(view):
    show(view, card(4))
    view.page.views[0].tab_stops()[0].click()
    show(view, card(4))
    assert "Case3" in heard(view)
    show(view, card(4, "New"))
    assert "New1" in heard(view)
    assert "New3" not in heard(view)


@pytest.mark.parametrize("size", [{}, {"height": 450}])
def test_long_lists_run_over_pages_at_full_size(tmp_path, size):
    words = "is a long sentence that needs a second line on the page. " * 3
    block = Facts((card(45, "First", words), card(1, "Second"), card(45, "Third", words)))
    pdf = exported(tmp_path / "long.pdf", block, AFTER, **size)
    picture = Picture(pdf, None)
    named = [word for word in picture.words if re.fullmatch(r"[A-Z][a-z]+\d+", word)]
    assert named == [point[0].split()[0] for fact in block.facts for point in fact.points]
    assert picture.lines.count("Because of 12.50%.") == 3
    assert "Plan, continued" in picture.lines
    assert picture.lines[-1] == "Afterwards."
    boxes = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"], text=True)
    page_height = float(re.search(r'height="([\d.]+)"', boxes)[1])
    spans = re.findall(r'yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)"', boxes)
    assert all(float(top) + 10 < float(bottom) < page_height - 10 for top, bottom in spans)


def test_as_text():
    drawing = drawing_of(Facts((card(3, words="holds."),)), LOOK)
    assert drawing.plain_text.splitlines() == [
        "Plan: Cash.",
        "  Exceptions:",
        "  - Case0 holds.",
        "  - Case1 holds.",
        "  - Case2 holds.",
        "  Because of 12.50%.",
    ]
    assert drawing.description == (
        "Plan: Cash. Exceptions: Case0 holds. Case1 holds. Case2 holds. Because of 12.50%."
    )
