"""The user's own questions, each both as text and as rows, and the chart's choices."""

from collections.abc import Callable

from cardodds_gui.odds import InputError
from cardodds_gui.odds.conditions.asking import (
    Conditions,
    read_given,
    read_with_given,
    split_at_given,
)
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.questions.asking.outline import Group, outline_of
from cardodds_gui.questions.asking.question import GIVEN, SLOTS, AskingQuestion
from cardodds_gui.ui.panels.condition_rows import ConditionRows, Offer
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import LinkButton, RemoveButton
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.focus import bring_into_sight
from cardodds_gui.ui.widgets.wrapping_field import WrappingField

_NAME_WIDTH, _CROSS_WIDTH = 170, 22


class _Editor:
    """The text and the rows keep each other up to date. Unreadable text leaves the rows be."""

    def __init__(self, panel: Panel, name: str, title: str, example: Callable[[], str]) -> None:
        assert issubclass(panel.form, AskingQuestion)
        self._panel, self._view, self._name, self._example = panel, panel.form, name, example
        self.field = WrappingField(title)
        self._rows = ConditionRows(title, self.field)
        self._shown: tuple[str, Offer] | None = None
        self.field.textEdited.connect(lambda text: panel.edit(**{name: text}))
        self.field.editingFinished.connect(self._finished)
        self._rows.edited.connect(self._clicked)
        self._rows.typing_wanted.connect(self.field.setFocus)
        panel.add(self.field)
        panel.problem_line(name, self.field)
        panel.add(self._rows)
        panel.watch(self._refresh)

    def _read(self, text: str, setting: Setting) -> Conditions:
        if self._name == GIVEN:
            return read_given(text, setting, GIVEN)
        return read_with_given(text, setting, self._name)[0]

    def _given_moved(self) -> dict[str, str]:
        """The edit that puts what follows `given` in the text under Given, after what is there."""
        inputs = self._panel.inputs
        if self._name == GIVEN or self._panel.read(self._name) is None:
            return {}
        question, known = split_at_given(inputs[self._name], self._name)
        both = ". ".join(filter(None, (inputs[GIVEN].strip(" ."), known)))
        return {self._name: question, GIVEN: both} if known else {}

    def _finished(self) -> None:
        if self.field.isVisible() and (edit := self._given_moved()):
            self._panel.reworded.emit(edit)

    def _clicked(self) -> None:
        assert self._shown
        self._shown = self._rows.outline.text, self._shown[1]
        self._panel.edit(**self._given_moved() | {self._name: self._rows.outline.text})

    def _refresh(self, inputs: Inputs) -> None:
        self.field.show_text(text := inputs[self._name])
        self.field.setPlaceholderText(f"e.g. {self._example()}")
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
            statement = self._read(text, offer.setting).statement
        except InputError:
            if not is_same_offer:
                self._rows.show_outline(Group(), offer)
        else:
            if not is_same_offer or statement != self._rows.outline.statement:
                self._rows.show_outline(outline_of(statement), offer)


class _Questions:
    """The first is always in sight. Names and further questions come when they are wanted."""

    def __init__(self, panel: Panel, example: Callable[[], str]) -> None:
        self._panel, self._added = panel, set[str]()
        self._more = LinkButton()
        self._more.clicked.connect(self._add)
        self._fields: dict[str, WrappingField] = {}
        for letter, (field, _) in SLOTS.items():
            with panel.section(f"name {letter}"):
                self._name_row(letter)
            with panel.section(letter):
                title = "Question" if letter == "A" else f"Question {letter}"
                self._fields[letter] = _Editor(panel, field, title, example).field
        panel.add(self._more)
        panel.watch(self._refresh)

    def _name_row(self, letter: str) -> None:
        name = SLOTS[letter][1]
        field = Field(f"Name of question {letter}", "its name")
        field.setFixedWidth(_NAME_WIDTH)
        self._panel.bind(name, field)
        remove = RemoveButton(field)
        remove.setFixedWidth(_CROSS_WIDTH)
        remove.setAccessibleName(f"Remove question {letter}")
        remove.clicked.connect(lambda: self.remove(letter))
        if letter != "A":
            self._panel.add_rule()
        self._panel.row(f"Question {letter}", field, remove, role="strong")
        self._panel.problem_line(name, field)

    def _in_sight(self) -> list[str]:
        used = {x for x, names in SLOTS.items() if any(self._panel.inputs[n] for n in names)}
        return sorted({"A"} | used | self._added)

    def _add(self) -> None:
        self._added.add(letter := min(SLOTS.keys() - self._in_sight()))
        self._refresh(self._panel.inputs)
        self._fields[letter].setFocus()
        bring_into_sight(self._fields[letter])

    def remove(self, *letters: str, **others: str) -> None:
        self._added -= {*letters}
        self._panel.edit(**{name: "" for letter in letters for name in SLOTS[letter]}, **others)

    def _refresh(self, inputs: Inputs) -> None:
        self._added |= {letter for letter, field in self._fields.items() if field.hasFocus()}
        in_sight = self._in_sight()
        for letter in SLOTS:
            is_named = letter in in_sight and (len(in_sight) > 1 or bool(inputs["name_a"]))
            self._panel.show_section(f"name {letter}", is_named)
            self._panel.show_section(letter, letter in in_sight)
        self._more.setText(
            "Compare with a third" if in_sight[1:] else "Name it, or compare with another"
        )
        self._more.setVisible(len(in_sight) < len(SLOTS))


def questions(panel: Panel, examples: Callable[[], tuple[str, str]]) -> None:
    """`examples` gives a question and something given, for the empty fields."""
    clear = LinkButton("Clear")
    clear.setAccessibleName("Clear the questions")
    panel.heading("The question", clear)
    asked = _Questions(panel, lambda: examples()[0])
    clear.clicked.connect(lambda: asked.remove(*SLOTS, **{GIVEN: ""}))
    with panel.folded("Given that…", opens=lambda: bool(panel.inputs[GIVEN].strip())):
        _Editor(panel, GIVEN, "Given", lambda: examples()[1])
    names = GIVEN, *(name for slot in SLOTS.values() for name in slot)
    panel.watch(lambda inputs: clear.setEnabled(any(inputs[name] for name in names)))


def chart(panel: Panel) -> None:
    panel.heading("The chart")
    panel.choice_menu("chart_by", "Broken down by")
