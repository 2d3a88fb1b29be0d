"""The inputs of Your chart, Counting and Indices, and those that Risk shares."""

import re
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMenu

from cardodds_gui.odds import InputError
from cardodds_gui.odds.blackjack.counter import usual_start
from cardodds_gui.odds.blackjack.shoe import RANK_PLURALS
from cardodds_gui.odds.blackjack.tags import LARGEST_TAG, SYSTEMS, Tags
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.blackjack.counting.form import halfway
from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.questions.blackjack.game import PRESETS, Game
from cardodds_gui.questions.blackjack.your_chart.change_text import EXAMPLE
from cardodds_gui.questions.blackjack.your_chart.changes import Changes
from cardodds_gui.questions.blackjack.your_chart.form import NAMED_CHARTS
from cardodds_gui.ui.panels.blackjack_game import WIDE, game, rank_grid, shoe_in
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button, DropDown
from cardodds_gui.ui.widgets.fields import NumberField
from cardodds_gui.ui.widgets.labels import label
from cardodds_gui.ui.widgets.wrapping_field import WrappingField

_TAG = Limit("A tag", -LARGEST_TAG, LARGEST_TAG)
_MOST_ECHOED = 12


def _list_read(panel: Panel, name: str) -> str:
    """Nothing, if it was typed just as it would be said back."""
    typed, read = panel.inputs[name], panel.read(name)
    if not read or not isinstance(typed, str):
        return ""
    said = panel.form.input_types()[name].typed(read)
    if said == typed:
        return ""
    entries = re.split(r", |\n", said)
    more = f", and {len(entries) - _MOST_ECHOED} more" if entries[_MOST_ECHOED:] else ""
    return f"Read as {', '.join(entries[:_MOST_ECHOED])}{more}"


def typed_list(panel: Panel, name: str, title: str, example: str) -> WrappingField:
    field = WrappingField(title)
    field.setPlaceholderText(f"e.g. {example}")
    panel.bind(name, field)
    panel.add(label(title, "note"))
    panel.add(field)
    panel.problem_line(name, field)
    panel.note(partial(_list_read, panel, name))
    return field


def _load_chart(panel: Panel) -> None:
    def load(source: str | Game) -> None:
        panel.edit(chart_from=source, chart_changes=Changes())

    def keep_this_game() -> None:
        with suppress(InputError):  # its sentence is already on show
            load(Game(**{name: panel.inputs[name] for name in Game.input_types()}))

    menu = QMenu(panel)
    for source, name in NAMED_CHARTS.items():
        menu.addAction(name, partial(load, source))
    menu.addSeparator()
    menu.addAction("The chart for this game as it is now", keep_this_game)
    for name, inputs in PRESETS.items():
        menu.addAction(f"The chart for {name}", partial(load, Game(**inputs)))
    button = DropDown("Start from", menu, WIDE)
    panel.row("Start from", button)
    panel.problem_line("chart_from")

    def refresh(_: Inputs) -> None:
        source = panel.read("chart_from")
        is_game = isinstance(source, Game)
        button.show_value((source.preset or "Another game") if is_game else NAMED_CHARTS[source])

    def about() -> str:
        source = panel.read("chart_from")
        if isinstance(source, Game):
            return f"Basic strategy for {source.in_words}."
        return "" if source == "basic" else "It never doubles, splits or surrenders."

    panel.watch(refresh)
    panel.note(about)


def your_chart(panel: Panel) -> None:
    panel.heading("The chart")
    _load_chart(panel)
    field = typed_list(panel, "chart_changes", "Click a cell to change it, or type here", EXAMPLE)
    field.setToolTip("Or paste rows, each a hand and its ten plays against 2 up to the ace")
    clear = Button("Clear the changes", "link")
    clear.clicked.connect(lambda: panel.edit(chart_changes=Changes()))
    panel.watch(lambda inputs: clear.setVisible(bool(inputs["chart_changes"])))
    panel.add(clear)
    game(panel, opened=False)


def _tags(panel: Panel) -> None:
    fields = [NumberField(f"Tag for {plural}", _TAG, start=lambda: 1) for plural in RANK_PLURALS]
    for field in fields:
        field.setToolTip("A whole number, or one such as 0.5")
        field.textEdited.connect(lambda: panel.edit(tags=tuple(each.text() for each in fields)))

    def refresh(inputs: Inputs) -> None:
        texts = inputs["tags"]
        if not panel.form.input_types()["tags"].takes_typing(texts):
            tags = panel.read("tags")
            values = tags.values if tags else ()
            texts = [str(float(tag) if tag.denominator == 2 else tag) for tag in values]
        for field, text in zip(fields, texts, strict=False):
            field.show_text(text)

    panel.watch(refresh)
    panel.add(rank_grid(fields)[0])


def _is_unbalanced(panel: Panel) -> bool:
    tags: Tags | None = panel.read("tags")
    return bool(tags and tags.imbalance)


def _usual_start(panel: Panel) -> int | None:
    tags, decks = panel.read("tags"), panel.read("decks")
    return usual_start(tags, decks) if tags and decks else None


def the_count(panel: Panel) -> None:
    panel.field_width = WIDE
    panel.heading("The count")
    systems = {name: {"tags": tags} for name, tags in SYSTEMS.items()}
    panel.menu("System", lambda: systems, "Your own", start_count=None)
    with panel.folded("Tags"):
        _tags(panel)
    panel.problem_line("tags")
    with panel.section("start"):
        field = panel.field("start_count", "Starts at", start=lambda: _usual_start(panel))
        panel.note(lambda: "This count is unbalanced, so it goes by the running count.")

    def refresh(_: Inputs) -> None:
        start = _usual_start(panel)
        field.setPlaceholderText("usual" if start is None else signed(start))
        panel.show_section("start", _is_unbalanced(panel) or not panel.can_read("start_count"))

    panel.watch(refresh)


def depth(panel: Panel) -> None:
    def half() -> int | None:
        return halfway(shoe.size) if (shoe := shoe_in(panel)) else None

    field = panel.field("unseen_cards", "Cards unseen", start=half)
    panel.watch(lambda _: field.setPlaceholderText(str(half() or "half")))


def chart_played(panel: Panel) -> None:
    charts = {"Basic strategy": {"by_your_chart": False}, "Your chart": {"by_your_chart": True}}
    panel.menu("Play by", lambda: charts)
    panel.problem_line("chart_changes")


def counting(panel: Panel) -> None:
    the_count(panel)
    depth(panel)
    chart_played(panel)
    game(panel, opened=False)


def indices(panel: Panel) -> None:
    the_count(panel)
    depth(panel)
    chart_played(panel)
    panel.field("card_size", "On the card")
    panel.print_buttons()
    game(panel, opened=False)
