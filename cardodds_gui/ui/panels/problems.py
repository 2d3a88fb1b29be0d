"""The inputs of Practice and of the problem sheet."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.suit.play.levels import LEVELS
from cardodds_gui.odds.bridge.suit.play.problems import THEMES
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.bridge.defence import DEFENCE
from cardodds_gui.questions.bridge.practice import Practice
from cardodds_gui.questions.bridge.problems.inputs import PROBLEM
from cardodds_gui.questions.bridge.problems.score import Score
from cardodds_gui.questions.draft import Draft
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.fields import LinesField

_FIELD_WIDTH = 184
_A_FRESH_START = {"practised": "", "again": None}
_OFF_THE_LIST: Inputs = {"own": None, "own_drawn": 0}


def _drawing(panel: Panel, number_title: str) -> None:
    for name, names in (("theme", THEMES), ("level", LEVELS)):
        options = {shown: {name: key} for key, shown in names.items()}
        panel.menu(name.capitalize(), options.copy, **_OFF_THE_LIST)
    panel.field("problem", number_title, **_OFF_THE_LIST)


def _typed_problems(panel: Panel, on_typing: Callable[[str], None]) -> None:
    def refresh(inputs: Inputs) -> None:
        text = inputs["typed"] if isinstance(inputs["typed"], str) else "\n".join(inputs["typed"])
        if text != typed.toPlainText():
            with QSignalBlocker(typed):
                typed.setPlainText(text)

    typed = LinesField()
    typed.setAccessibleName("Your own problems")
    typed.setPlaceholderText("One on each line, such as\nAJ94 opposite K32, for 3 tricks")
    typed.setTabChangesFocus(True)
    typed.setAcceptDrops(False)
    typed.setFixedHeight(130)
    typed.textChanged.connect(lambda: on_typing(typed.toPlainText()))
    panel.watch(refresh)
    panel.add(typed)
    panel.problem_line("typed")


def _defenders(panel: Panel) -> None:
    with panel.folded("Defenders", lambda: DEFENCE.names[panel.inputs["defence"]].lower()):
        panel.add(panel.chips("defence", "Defenders", DEFENCE.names))
        panel.note(
            lambda: "Experts duck and falsecard when it pays. Natural defenders take their tricks."
        )


def _next_problem(panel: Panel) -> None:
    try:
        now = Draft(Practice, panel.inputs).question()
    except InputError:
        panel.edit(problem=(panel.read("problem") or 0) % PROBLEM.most + 1, **_OFF_THE_LIST)
        return
    assert isinstance(now, Practice)
    following = now.following()
    panel.edit(**{name: getattr(following, name) for name in ("problem", "again", *_OFF_THE_LIST)})


def _own_problems(panel: Panel) -> None:
    def summary() -> str:
        listed = len(panel.read("typed") or ()) + (panel.read("own_drawn") or 0)
        if own := panel.read("own"):
            return f"{own} of {listed}"
        return counted(listed, "problem") if listed else ""

    with panel.folded("Your own problems", summary):
        _typed_problems(
            panel, lambda text: panel.edit(typed=text, own=1 if text.strip() else None, own_drawn=0)
        )
        panel.field("own", "Play number")


def _score(panel: Panel) -> None:
    with panel.folded("Score"):
        panel.note(lambda: "Your first try at each problem counts. The score is under each mark.")
        reset = Button("Reset the score")
        reset.clicked.connect(lambda: panel.edit(score=Score()))
        panel.watch(lambda inputs: reset.setEnabled(inputs["score"] != Score()))
        panel.buttons(reset)


def practice(panel: Panel) -> None:
    panel.resets, panel.field_width = _A_FRESH_START, _FIELD_WIDTH
    panel.heading("The problem")
    _drawing(panel, "Number")
    onward = Button("Next problem")
    onward.clicked.connect(lambda: _next_problem(panel))
    panel.buttons(onward)
    _own_problems(panel)
    _defenders(panel)
    _score(panel)


def problem_sheet(panel: Panel) -> None:
    panel.resets, panel.field_width = {**_A_FRESH_START, **_OFF_THE_LIST}, _FIELD_WIDTH
    panel.heading("Your own problems")
    _typed_problems(panel, lambda text: panel.edit(typed=text))
    panel.heading("Drawn by theme")
    _drawing(panel, "From number")
    panel.field("drawn", "How many")
    _defenders(panel)
    panel.add_rule()
    panel.print_buttons()
