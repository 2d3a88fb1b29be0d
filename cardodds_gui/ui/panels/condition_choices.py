"""The controls for one condition of a question. Each click changes the condition at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QEvent, Signal

from cardodds_gui.odds import InputError
from cardodds_gui.odds.cards import ACE_DOWN, SOUTH, Cards, Rank, Suit, cards_of
from cardodds_gui.odds.conditions.saying import subject
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    Balanced,
    Break,
    Drops,
    Holder,
    HoldsSome,
    Length,
    Points,
    RankCount,
    Shape,
    Side,
)
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.asking.condition_form import FALLS, ConditionForm
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.panels.ranges import range_controls
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.card_row import CardRow
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.focus import takes_escape

_FIELD_WIDTH = 150
_RARE_SUITS = ("a pointed suit", "a rounded suit")


class ConditionChoices(Panel):
    changed = Signal(object)  # the condition
    done = Signal()

    def __init__(self, choices: Inputs, setting: Setting, holders: Sequence[Holder]) -> None:
        def lay_out(form: Panel) -> None:
            form.field_width = _FIELD_WIDTH
            kind = choices["kind"]
            if kind not in (Break, Drops) and (len(holders) > 1 or choices["holder"] != SOUTH):
                # Only a single hand can be balanced.
                offered = [h for h in holders if not (kind is Balanced and isinstance(h, Side))]
                form.add(
                    form.chips("holder", "Whose hand", {h: capital(subject(h)) for h in offered})
                )
            _CONTROLS.get(kind, lambda *_: None)(form, setting)
            form.buttons(done)

        done = Button("Done")
        super().__init__(ConditionForm, lay_out, boxed=True)
        self._setting = setting
        done.clicked.connect(self.done)
        for field in self.findChildren(Field):
            field.returnPressed.connect(self.done)
        self.edited.connect(self._choose)
        missing = tuple(map(len, setting.defenders_cards))
        self.show_inputs({**ConditionForm.defaults(), **choices, "missing": missing})

    def event(self, event: QEvent) -> bool:
        if takes_escape(event):
            self.done.emit()
            return True
        return super().event(event)

    def _choose(self, changes: Mapping[str, Any]) -> None:
        inputs = {**self.inputs, **changes}
        inputs["cards_held"] = self._setting.cards_held(inputs["holder"])
        if "suit" in changes and self._setting.is_a_deal:
            inputs |= _for_a_new_suit(inputs, self._setting)
        self.show_inputs(inputs)
        try:
            condition = ConditionForm(**inputs).condition
        except InputError as error:
            self.show_problem(error)
        else:
            self.show_problem(None)
            self.changed.emit(condition)


def _cards_in_play(inputs: Inputs, setting: Setting) -> Cards:
    suit = inputs["suit"]
    return (
        setting.defenders_cards[suit] if setting.is_a_deal and isinstance(suit, Suit) else ACE_DOWN
    )


def _for_a_new_suit(inputs: Inputs, setting: Setting) -> dict[str, object]:
    """The defenders have other cards in it."""
    cards = _cards_in_play(inputs, setting)
    if inputs["kind"] is Break:
        return {"number": (len(cards) + 1) // 2}
    top = cards[:1] or ACE_DOWN[:1]
    return {"cards": top, "rank": top[0]}


def _suit(form: Panel) -> None:
    form.add(form.chips("suit", "Suit", {suit: suit.sign for suit in Suit}))


def _suit_or_choice(form: Panel, setting: Setting) -> None:
    options: dict[str, Inputs] = {capital(suit.word): {"suit": suit} for suit in Suit}
    for choice in sorted(setting.suit_choices, key=lambda each: len(each.suits) > 1):
        if choice.name not in _RARE_SUITS:
            options[capital(choice.name)] = {"suit": choice}
    form.menu("Suit", options.copy, lambda: capital(form.inputs["suit"].name))


def _card_row(
    form: Panel,
    offered: Callable[[], Cards],
    lit: Callable[[], Cards],
    click: Callable[[Rank], None],
) -> None:
    def refresh(_: Inputs) -> None:
        row.offer_only({*offered(), *lit()})
        row.show_cards(lit())

    row = CardRow("Card")
    row.clicked.connect(click)
    form.watch(refresh)
    form.add(row)


def _length(form: Panel, setting: Setting) -> None:
    _suit_or_choice(form, setting)
    range_controls(form, "Cards")


def _points(form: Panel, setting: Setting) -> None:
    range_controls(form, "Points")


def _one_rank(form: Panel, offered: Callable[[], Cards]) -> None:
    _card_row(form, offered, lambda: (form.inputs["rank"],), lambda rank: form.edit(rank=rank))


def _rank_count(form: Panel, setting: Setting) -> None:
    _one_rank(form, lambda: ACE_DOWN)
    range_controls(form, "How many")


def _cards(form: Panel, setting: Setting) -> None:
    def toggle(rank: Rank) -> None:
        held: Cards = form.inputs["cards"]
        form.edit(cards=cards_of([r for r in held if r != rank] if rank in held else [*held, rank]))

    _suit_or_choice(form, setting)
    _card_row(
        form, lambda: _cards_in_play(form.inputs, setting), lambda: form.inputs["cards"], toggle
    )
    form.problem_line("cards")
    form.add(form.chips("all_cards", "Of those", {True: "All of them", False: "Some of them"}))
    with form.section("some"):
        range_controls(form, "How many")
    form.watch(lambda inputs: form.show_section("some", not inputs["all_cards"]))


def _shape(form: Panel, setting: Setting) -> None:
    for suit in Suit:
        form.field(suit.word, capital(suit.word))
    form.switch("in_any_order", "In any order")


def _drops(form: Panel, setting: Setting) -> None:
    _suit(form)
    _one_rank(form, lambda: _cards_in_play(form.inputs, setting))
    form.field_width = 190
    form.menu("It", {name: {"falls": name} for name in FALLS}.copy)


def _break(form: Panel, setting: Setting) -> None:
    _suit(form)
    form.field("number", "One has")


_CONTROLS: dict[object, Callable[[Panel, Setting], None]] = {
    Length: _length,
    Points: _points,
    RankCount: _rank_count,
    HoldsSome: _cards,
    Shape: _shape,
    Drops: _drops,
    Break: _break,
}
