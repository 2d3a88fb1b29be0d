"""The user's own questions, each both as text and as rows, and the chart's choices."""

from collections.abc import Callable

from cardodds_gui.odds import InputError
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.asking.outline import Group, outline_of
from cardodds_gui.questions.asking.question import GIVEN, SLOTS, AskingQuestion, read_conditions
from cardodds_gui.ui.panels.condition_rows import ConditionRows, Offer
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import LinkButton
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.wrapping_field import WrappingField


class _Editor:
    """The text and the rows keep each other up to date. Unreadable text leaves the rows be."""

    def __init__(self, panel: Panel, name: str, title: str, example: Callable[[], str]) -> None:
        assert issubclass(panel.form, AskingQuestion)
        self._panel, self._view, self._name, self._example = panel, panel.form, name, example
        self._field = WrappingField(title)
        self._rows = ConditionRows(title, self._field)
        self._shown: tuple[str, Offer] | None = None
        self._field.textEdited.connect(lambda text: panel.edit(**{name: text}))
        self._rows.edited.connect(self._clicked)
        self._rows.typing_wanted.connect(self._field.setFocus)
        panel.add(self._field)
        panel.problem_line(name, self._field)
        panel.add(self._rows)
        panel.watch(self._refresh)

    def _clicked(self) -> None:
        assert self._shown
        self._shown = self._rows.outline.text, self._shown[1]
        self._panel.edit(**{self._name: self._rows.outline.text})

    def _refresh(self, inputs: Inputs) -> None:
        self._field.show_text(text := inputs[self._name])
        self._field.setPlaceholderText(f"e.g. {self._example()}")
        try:
            offer = Offer(self._view.setting_for(inputs), self._view.holders_on_offer(inputs))
        except InputError:
            self._rows.setEnabled(False)
            return
        self._rows.setEnabled(True)
        if self._shown == (text, offer):
            return
        is_same_offer = self._shown is not None and self._shown[1] == offer
        self._shown = text, offer
        try:
            own = self._panel.read(self._name)
            conditions = read_conditions(self._name, text if own is None else own, offer.setting)
        except InputError:
            if not is_same_offer:
                self._rows.show_outline(Group(), offer)
        else:
            self._rows.show_outline(outline_of(conditions.statement), offer)


def _name_field(panel: Panel, letter: str) -> None:
    name = SLOTS[letter][1]
    field = Field(f"Name of question {letter}", "its name")
    field.setFixedWidth(170)
    panel.bind(name, field)
    panel.row(f"Question {letter}", field)
    panel.problem_line(name, field)


def questions(panel: Panel, examples: Callable[[], tuple[str, str]]) -> None:
    """`examples` gives a question and something given, for the empty fields."""

    def is_used(*letters: str) -> bool:
        return any(panel.inputs[name].strip() for letter in letters for name in SLOTS[letter])

    def how_many() -> str:
        asked = sum(bool(panel.inputs[field].strip()) for field, _ in SLOTS.values())
        return counted(asked, "question") if asked > 1 else ""

    def other_question(letter: str) -> None:
        _name_field(panel, letter)
        _Editor(panel, SLOTS[letter][0], f"Question {letter}", lambda: examples()[0])

    clear = LinkButton("Clear")
    clear.setAccessibleName("Clear the questions")
    blanks = dict.fromkeys((GIVEN, *(name for slot in SLOTS.values() for name in slot)), "")
    clear.clicked.connect(lambda: panel.edit(**blanks))
    panel.watch(lambda inputs: clear.setEnabled(any(inputs[name] for name in blanks)))
    panel.heading("The question", clear)
    _Editor(panel, "asked", "Question", lambda: examples()[0])
    with panel.folded("Given that…", opens=lambda: bool(panel.inputs[GIVEN].strip())):
        _Editor(panel, GIVEN, "Given", lambda: examples()[1])
    with panel.folded("Name it, or compare", how_many, opens=lambda: is_used("B", "C")):
        _name_field(panel, "A")
        other_question("B")
        with panel.folded("A third question", opens=lambda: is_used("C")):
            other_question("C")


def chart(panel: Panel) -> None:
    panel.heading("The chart")
    panel.choice_menu("chart_by", "Broken down by")
