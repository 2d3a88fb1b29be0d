"""What every view's inputs are built from."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QVBoxLayout, QWidget

from cardodds_gui.inputs import Choice, Form, Whole, WholeOrBlank
from cardodds_gui.odds import InputError
from cardodds_gui.questions.question import Question
from cardodds_gui.ui.accessibility import Announcer
from cardodds_gui.ui.widgets.buttons import Button, Disclosure, DropDown, LinkButton, Toggle
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.fields import Field, NumberField
from cardodds_gui.ui.widgets.labels import label, mark, rule, show_line
from cardodds_gui.ui.widgets.wrapping_field import WrappingField

Inputs = Mapping[str, Any]
FIELD_WIDTH = 128
_BOX_MARGINS = (10, 8, 10, 10)


class Panel(QWidget):
    """Shows a tab's inputs and announces edits to them. It keeps no values of its own."""

    edited = Signal(object)  # the changed inputs, by name
    reworded = Signal(object)  # the same, for a change that keeps their meaning
    commanded = Signal(str)  # such as "print" or "open_board"
    leaving = Signal()  # for another view: the last moment at which to finish an edit

    def __init__(
        self, form: type[Form], build: Callable[["Panel"], None], *, boxed: bool = False
    ) -> None:
        """One that is `boxed` stands within another."""
        super().__init__()
        self.setObjectName("box" if boxed else "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground, boxed)
        self.form = form
        self.inputs: Inputs = {}
        self.resets: Inputs = {}  # set by every edit
        self._input_types = form.input_types()
        self.field_width = FIELD_WIDTH
        self._sections: dict[str, QWidget] = {}
        self._folds: list[tuple[Disclosure, QWidget]] = []
        self._watchers: list[Callable[[Inputs], None]] = []
        self._problems: dict[str, QLabel] = {}
        self._fields: dict[str, list[Field | WrappingField]] = {}
        self._just_above: tuple[Field, ...] = ()  # while building: what a note would echo
        self._problem = ""
        self.already_saying: Callable[[str], QLabel | None] = lambda _: None  # as a fact's row may
        self.announcer = Announcer(self, lambda: self._problem)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(*(_BOX_MARGINS if boxed else (18, 16, 18, 16)))
        self._column.setSpacing(7)
        build(self)
        if issubclass(form, Question):
            self.add_rule()
            explanation = label(form.explanation, "note", wraps=True)
            self.about = Disclosure("About this view", explanation, opened=True)
            self.add(self.about)
            self.add(explanation)
            guide = LinkButton("More in the guide (F1)")
            guide.clicked.connect(lambda: self.commanded.emit("guide"))
            self.add(guide)
        self._column.addStretch()

    def show_inputs(self, inputs: Inputs) -> None:
        self.inputs = inputs
        for watcher in self._watchers:
            watcher(inputs)

    def show_problem(self, error: InputError | None) -> QLabel | None:
        """Returns the label that now holds the sentence."""
        first = next(iter(self._problems.values()), None)
        holder = self._problems.get(error.field, first) if error else None
        self._problem = str(error) if error else ""
        holder = self.already_saying(self._problem) or holder
        self.announcer.check()
        is_prompt = bool(error and self.is_blank(error.field))
        for each in self._problems.values():
            mark(each, "prompt", is_prompt)
            each.setText(self._problem if each is holder else "")
            each.setVisible(each is holder)
        for name, fields in self._fields.items():
            for field in fields:
                field.show_problem(self._problem if error and error.field == name else "")
                if is_prompt:
                    field.mark_wrong(False)
        for disclosure, content in self._folds:
            if holder and content.isAncestorOf(holder):
                disclosure.setChecked(True)
        return holder

    def is_blank(self, name: str) -> bool:
        """What is not filled in yet is asked for, and is not shown as a mistake."""
        return self.inputs.get(name) == ""

    def read(self, name: str) -> Any:  # noqa: ANN401
        """The input's standard value, or None while it is wrong."""
        input_type = self._input_types[name]
        try:
            return input_type.read(input_type.unpack(self.inputs[name], name)[0], name)
        except InputError:
            return None

    def can_read(self, *names: str) -> bool:
        try:
            self.form.read_each({name: self.inputs[name] for name in names})
        except InputError:
            return False
        return True

    def holds(self, inputs: Inputs) -> bool:
        return all(self.read(name) == value for name, value in inputs.items())

    def edit(self, **changes: object) -> None:
        self.edited.emit({**self.resets, **changes})

    def watch(self, watcher: Callable[[Inputs], None]) -> None:
        self._watchers.append(watcher)

    def add(self, widget: QWidget) -> None:
        self._column.addWidget(widget)
        self._just_above = ()

    def add_rule(self) -> None:
        self._column.addSpacing(7)
        self.add(rule())
        self._column.addSpacing(3)

    def heading(self, text: str, *beside: QWidget) -> None:
        if self._column.count() or self._column is not self.layout():
            self.add_rule()
        self.row(text, *beside, role="title")

    @contextmanager
    def folded(
        self, title: str, summary: Callable[[], str] = str, *, opens: Callable[[], bool] = bool
    ) -> Iterator[None]:
        """What is added within this is hidden until its title is clicked, or `opens` comes true."""
        content, line = QWidget(), QHBoxLayout()
        note, disclosure = label(role="note"), Disclosure(title, content)
        self._folds.append((disclosure, content))
        was_due = False

        def refresh(_: Inputs) -> None:
            nonlocal was_due
            note.setText(summary())
            disclosure.setAccessibleDescription(note.text())
            is_due = opens()
            if is_due and not was_due:
                disclosure.setChecked(True)
            was_due = is_due

        self.watch(refresh)
        line.addWidget(disclosure, 1)
        line.addWidget(note)
        self._column.addLayout(line)
        with self._within(content):
            yield

    @contextmanager
    def section(self, name: str, *, boxed: bool = False) -> Iterator[None]:
        """What is added within this can be hidden by `show_section`."""
        with self._within(content := self._sections.setdefault(name, QWidget())):
            if boxed:
                content.setObjectName("box")
                self._column.setContentsMargins(*_BOX_MARGINS)
            yield

    def show_section(self, name: str, shown: bool) -> None:
        self._sections[name].setVisible(shown)

    @contextmanager
    def _within(self, content: QWidget) -> Iterator[None]:
        outer = self._column
        outer.addWidget(content)
        self._column = QVBoxLayout(content)
        self._column.setContentsMargins(0, 0, 0, 0)
        yield
        self._column = outer

    def row(self, text: str | Callable[[], str], *widgets: QWidget, role: str = "") -> None:
        line = QWidget()
        row = QHBoxLayout(line)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        title = label(text if isinstance(text, str) else "", role)
        if callable(text):
            self.watch(lambda _: title.setText(text()))
        row.addWidget(title, 1)
        for widget in widgets:
            row.addWidget(widget)
        self.add(line)

    def buttons(self, *buttons: QWidget) -> None:
        """Side by side, sharing the width."""
        row = QHBoxLayout()
        for button in buttons:
            row.addWidget(button)
        self._column.addLayout(row)

    def print_buttons(self) -> None:
        buttons = {"print": Button("Print…"), "pdf": Button("Save as PDF…")}
        for command, button in buttons.items():
            button.clicked.connect(lambda _=False, command=command: self.commanded.emit(command))
        self.buttons(*buttons.values())

    def problem_line(self, name: str, *fields: Field | WrappingField) -> None:
        """Where the sentence about this input goes, and the fields to mark with it."""
        self._problems[name] = label(role="problem", wraps=True)
        self._problems[name].setObjectName("problem")
        self._problems[name].hide()
        self._fields[name] = list(fields)
        self.add(self._problems[name])
        self._just_above = tuple(field for field in fields if isinstance(field, Field))

    def note(self, write: Callable[[], str]) -> None:
        """A line that follows the inputs, such as what was understood from them."""
        line, echoed = label(role="note", wraps=True), self._just_above

        def refresh(_: Inputs) -> None:
            show_line(line, write())
            for field in echoed:
                field.show_echo(line.text())

        self.watch(refresh)
        self.add(line)

    def show_in(self, name: str, field: Field | WrappingField) -> None:
        def refresh(inputs: Inputs) -> None:
            value = inputs[name]
            field.show_text(
                value if isinstance(value, str) else self._input_types[name].typed(value)
            )

        self.watch(refresh)

    def bind(self, name: str, field: Field | WrappingField, /, **resets: object) -> None:
        """Ties a text field to an input. Typing in it also sets the inputs in `resets`."""
        self.show_in(name, field)
        field.textEdited.connect(lambda text: self.edit(**{name: text}, **resets))

    def field(
        self,
        name: str,
        text: str,
        /,
        *,
        start: Callable[[], int | None] = lambda: None,
        title: Callable[[], str] | None = None,
        **resets: object,
    ) -> Field:
        """A labelled field, which steps from blank to `start`. A `title` follows the inputs."""
        input_type = self._input_types[name]
        field = Field(text)
        if isinstance(input_type, Whole | WholeOrBlank):
            blank = input_type.blank if isinstance(input_type, WholeOrBlank) else ""
            field = NumberField(text, input_type.limit, blank, start=start)
        field.setFixedWidth(self.field_width)
        self.bind(name, field, **resets)
        self.row(title or text, field)
        self.problem_line(name, field)
        return field

    def chips(self, name: str, text: str, options: Mapping[Any, str]) -> ChoiceRow:
        chips = ChoiceRow(text, options, "chip")
        chips.chosen.connect(lambda value: self.edit(**{name: value}))
        self.watch(lambda _: chips.show_choice(self.read(name)))
        return chips

    def choice(self, name: str, text: str, *, short: bool = False) -> None:
        input_type = self._input_types[name]
        assert isinstance(input_type, Choice)
        chips = self.chips(
            name, text, {key: key for key in input_type.names} if short else input_type.names
        )
        chips.setFixedWidth(self.field_width)
        self.row(text, chips)

    def menu(
        self,
        text: str,
        options: Callable[[], Mapping[str, Inputs]],
        otherwise: str | Callable[[], str] = "",
        **resets: object,
    ) -> None:
        """Each option is some inputs, and the button names the one that holds now."""
        menu = QMenu(self)
        menu.setStyleSheet("QMenu { menu-scrollable: 1 }")
        button = DropDown(text, menu, self.field_width)
        listed: Mapping[str, Inputs] = {}

        def refresh(_: Inputs) -> None:
            nonlocal listed
            latest = options()
            if latest != listed:
                listed = latest
                menu.clear()
                for name, inputs in listed.items():
                    menu.addAction(name.replace("&", "&&"), partial(self.edit, **inputs, **resets))
            held = next((name for name, inputs in listed.items() if self.holds(inputs)), None)
            button.show_value(held or (otherwise if isinstance(otherwise, str) else otherwise()))

        self.watch(refresh)
        self.row(text, button)

    def choice_menu(self, name: str, text: str) -> None:
        input_type = self._input_types[name]
        assert isinstance(input_type, Choice)
        options = {shown: {name: key} for key, shown in input_type.names.items()}
        self.menu(text, lambda: options)

    def switch(self, name: str, text: str | Callable[[], str]) -> None:
        toggle = Toggle(text if isinstance(text, str) else "")
        if callable(text):
            self.watch(lambda _: toggle.setText(text()))
        toggle.clicked.connect(lambda: self.edit(**{name: toggle.isChecked()}))
        self.watch(lambda inputs: toggle.setChecked(inputs[name]))
        self.add(toggle)
