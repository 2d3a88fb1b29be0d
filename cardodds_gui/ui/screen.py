"""One view: its inputs on the left, and its answer on the right."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea

from cardodds_gui.odds import InputError
from cardodds_gui.questions.question import Question
from cardodds_gui.ui.answer.answer_view import AnswerView
from cardodds_gui.ui.panels import BUILDERS
from cardodds_gui.ui.panels.panel import Panel
from cardodds_gui.ui.widgets.focus import bring_into_sight


def scrolling(panel: Panel) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setObjectName("inputs")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(panel)
    return area


class Screen:
    """The window keeps the two halves apart, so that the row of views can stay between them."""

    def __init__(self, view: type[Question]) -> None:
        self.panel = Panel(view, BUILDERS[view.view])
        self.answer = AnswerView()
        self.inputs = scrolling(self.panel)

    def set_visible(self, visible: bool) -> None:
        for half in (self.inputs, self.answer):
            half.setVisible(visible)
        # So that what was said here is news again on coming back.
        self.panel.announcer.check()
        self.answer.announcer.check()

    def focus_answer(self) -> None:
        """Where the keyboard last was in it."""
        last = self.answer.focusWidget()
        (last if last and last.isVisible() else self.answer.page).setFocus()

    def show_problem(self, error: InputError | None) -> None:
        sentence = self.panel.show_problem(error)
        if sentence:
            bring_into_sight(sentence)

    def explain(self) -> None:
        self.panel.about.setChecked(True)
        self.panel.about.setFocus()
        bar = self.inputs.verticalScrollBar()
        QTimer.singleShot(0, bar, lambda: bar.setValue(bar.maximum()))
