"""A question's outline on screen: a row of plain words for each condition, in groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import Holder, Side, Simple, holders_in
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.asking import starters
from cardodds_gui.questions.asking.condition_form import choices_in
from cardodds_gui.questions.asking.outline import JOINTS, Condition, Group
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.ui.accessibility import announce
from cardodds_gui.ui.panels.condition_choices import ConditionChoices
from cardodds_gui.ui.widgets.buttons import (
    Button,
    LinkButton,
    MenuButton,
    RemoveButton,
    WrappingButton,
)
from cardodds_gui.ui.widgets.focus import bring_into_sight, controls_in, tab_through

_DEEPEST_GROUP = 2  # by clicks; any deeper would leave no room for the words
_NOT_WIDTH, _CROSS_WIDTH = 34, 22


@dataclass(frozen=True)
class Offer:
    """What the conditions can be about."""

    setting: Setting
    holders: Sequence[Holder]


def _shown(condition: Condition) -> str:
    words = aloud(condition.plain)
    return f"Not: {words}" if condition.denied else capital(words)


class ConditionRows(QWidget):
    """It changes its `outline` in place, and then says that it has `edited` it."""

    edited = Signal()
    typing_wanted = Signal()  # for a condition that has no controls

    def __init__(self, name: str, after: QWidget) -> None:
        """It follows `after` for the Tab key. A reader hears its `name` with each control."""
        super().__init__()
        self._name, self._after = name, after
        self.outline = Group()
        self._offer = Offer(Setting(), ())
        self._open: Condition | None = None
        self._buttons: dict[Condition | Group, Button] = {}
        self._content = QWidget()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._content)

    def show_outline(self, outline: Group, offer: Offer) -> None:
        self.outline, self._offer, self._open = outline, offer, None
        self._lay_out()

    def _lay_out(self, focus: Condition | Group | None = None) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        old, self._buttons = self._content, {}
        self._content = self._group(self.outline, None, depth=0)
        self._column.replaceWidget(old, self._content)
        self._content.show()
        tab_through([self._after, *controls_in(self._content)])
        if had_focus:
            self._buttons[focus or self.outline].setFocus()
        old.hide()
        old.deleteLater()

    def _changed(self, focus: Condition | Group, news: str = "") -> None:
        self._lay_out(focus)
        self.edited.emit()
        announce(self, news)

    def _named(self, button: Button, action: str) -> Button:
        button.setAccessibleName(f"{self._name}: {action}")
        return button

    def _cross(self, part: Condition | Group, parent: Group, words: str) -> Button:
        def remove() -> None:
            parent.parts.remove(part)
            self._changed(parent, f"Removed: {words}")

        cross = RemoveButton(self)
        cross.setFixedSize(_CROSS_WIDTH, _CROSS_WIDTH + 4)
        cross.clicked.connect(remove)
        return self._named(cross, f"remove {words}")

    def _group(self, group: Group, parent: Group | None, depth: int) -> QWidget:
        box = QWidget()
        column = QVBoxLayout(box)
        column.setSpacing(4)
        column.setContentsMargins(8 if parent else 0, 0, 0, 0)
        if parent:
            box.setObjectName("group")
        if parent or group.parts:
            heading = QHBoxLayout()
            heading.addWidget(self._joint(group))
            heading.addStretch()
            if parent:
                heading.addWidget(self._cross(group, parent, f"group, {group.joint.lower()}"))
            column.addLayout(heading)
        for part in group.parts:
            if isinstance(part, Group):
                column.addWidget(self._group(part, group, depth + 1))
                continue
            column.addLayout(self._row(part, group))
            if part is self._open:
                column.addWidget(self._choices(part))
        column.addLayout(self._adders(group, depth))
        return box

    def _joint(self, group: Group) -> Button:
        def choose(name: str) -> None:
            group.needs_all, group.denied = JOINTS[name]
            self._changed(group, name)

        button = MenuButton(group.joint, menu := QMenu(), "joint menu")
        menu.setParent(button, Qt.WindowType.Popup)
        for name in JOINTS:
            menu.addAction(name, partial(choose, name))
        return self._named(button, group.joint)

    def _row(self, condition: Condition, group: Group) -> QHBoxLayout:
        def deny() -> None:
            condition.denied = not condition.denied
            button.setText(_shown(condition))
            self.edited.emit()

        words = capital(aloud(condition.plain))
        button = self._buttons[condition] = WrappingButton(_shown(condition))
        self._named(button, words).setToolTip("Click to change")
        button.clicked.connect(partial(self._toggle, condition))
        denial = self._named(Button("not", "chip"), f"not {words}")
        denial.setToolTip("Ask for the opposite")
        denial.setCheckable(True)
        denial.setChecked(condition.denied)
        denial.setFixedWidth(_NOT_WIDTH)
        denial.clicked.connect(deny)
        row = QHBoxLayout()
        row.setSpacing(3)
        row.addWidget(button, 1)
        row.addWidget(denial)
        row.addWidget(self._cross(condition, group, words))
        return row

    def _toggle(self, condition: Condition) -> None:
        if choices_in(condition.plain) is None:
            self.typing_wanted.emit()
            return
        self._open = None if condition is self._open else condition
        self._lay_out(condition)

    def _choices(self, condition: Condition) -> QWidget:
        def change(plain: Simple) -> None:
            before, after = capital(aloud(condition.plain)), capital(aloud(plain))
            condition.plain = plain
            self._buttons[condition].setText(_shown(condition))
            for control in controls_in(self._content):
                if control.accessibleName().endswith(before):
                    control.setAccessibleName(control.accessibleName().replace(before, after))
            self.edited.emit()

        choices = choices_in(condition.plain)
        assert choices
        form = ConditionChoices(choices, self._offer.setting, self._offer.holders)
        form.changed.connect(change)
        form.done.connect(partial(self._toggle, condition))
        bring_into_sight(form)
        return form

    def _adders(self, group: Group, depth: int) -> QHBoxLayout:
        def add_group() -> None:
            group.parts.append(inner := Group(needs_all=not group.needs_all))
            self._lay_out(inner)

        button = self._buttons[group] = MenuButton("Add a condition", menu := QMenu(), "link menu")
        menu.setParent(button, Qt.WindowType.Popup)
        self._fill(menu, partial(self._add, group))
        row = QHBoxLayout()
        row.addWidget(self._named(button, "add to the group" if depth else "add a condition"))
        if depth < _DEEPEST_GROUP and group.parts:
            more = self._named(LinkButton("Add a group"), f"add a group{' within' * depth}")
            more.setToolTip("For “A, and either B or C”")
            more.clicked.connect(add_group)
            row.addWidget(more)
        row.addStretch()
        return row

    def _fill(self, menu: QMenu, add: Callable[[Simple, bool], None]) -> None:
        setting, holders = self._offer.setting, self._offer.holders
        named = holders_in(*(each.plain for each in self.outline.conditions()))
        holder = next(each for each in (*named, *holders) if each in holders and each != Side.WE)
        for name, plain in starters.kinds(holder, setting):
            menu.addAction(f"{name}…", partial(add, plain, True))
        menu.addSeparator()
        for name, plain in starters.shortcuts(holder, setting, with_partner=Side.WE in holders):
            menu.addAction(name, partial(add, plain, False))

    def _add(self, group: Group, plain: Simple, opens: bool) -> None:
        group.parts.append(condition := Condition(plain))
        self._open = condition if opens else None
        self._changed(condition, f"Added: {aloud(plain)}")
