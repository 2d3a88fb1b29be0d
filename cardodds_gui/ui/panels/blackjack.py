"""The inputs of the blackjack views."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMenu

from cardodds_gui.odds import InputError
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS, rank_name
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.blackjack.cards import HandOfCards
from cardodds_gui.questions.blackjack.game import PRESETS, Game
from cardodds_gui.questions.blackjack.hand_text import is_bare_total
from cardodds_gui.questions.blackjack.this_hand import ThisHand
from cardodds_gui.ui.panels.blackjack_game import WIDE, cut_card, game, rules, shoe, shorthand
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button, DropDown
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.labels import label

_CARDS = {value: RANK_LETTERS[value - 1] for value in UPCARDS}
_KEYS_FOR_A_TEN = dict.fromkeys("tjqk", "10")


def hand_totals(panel: Panel) -> None:
    panel.heading("The hand")
    panel.field("cards", "Cards")
    panel.field("target", "Target", list_total=None)
    panel.field("list_total", "List the hands making", start=lambda: panel.read("target"))
    shoe(panel)


def played_out(panel: Panel) -> None:
    panel.heading("The player")
    panel.switch("by_strategy", "By best strategy")
    with panel.section("standing"):
        panel.field("stand_on", "Stands on")
    panel.field("final_cards", "Cards at the end")
    panel.field("final_total", "Total at the end")
    shoe(panel)
    with panel.section("rules"):
        panel.field_width = WIDE
        panel.heading("The rules")
        panel.menu("Preset", lambda: PRESETS, "Your own", name="")
        shorthand(panel)
        rules(panel)

    def refresh(inputs: Inputs) -> None:
        panel.show_section("standing", not inputs["by_strategy"] or not panel.read("stand_on"))
        panel.show_section("rules", inputs["by_strategy"] or bool(inputs["shorthand"]))

    panel.watch(refresh)


def _upcard(panel: Panel) -> None:
    chips = panel.chips("upcard", "Dealer’s upcard", _CARDS)
    chips.other_keys = _KEYS_FOR_A_TEN
    panel.row("Dealer’s upcard")
    panel.add(chips)
    panel.problem_line("upcard")


def _hand_to_click(panel: Panel) -> None:
    names = "First card", "Second card", "Draw another"
    rows = [ChoiceRow(name, _CARDS, "chip") for name in names]
    take_back = Button("Take back the last card", "link")

    def held() -> tuple[int, ...]:
        return panel.read("hand") or ()

    def choose(place: int, card: int) -> None:
        if place == 2:
            panel.edit(hand=(*held(), card))
        else:
            first_two = [*held(), card, card][:2]
            first_two[place] = card
            panel.edit(hand=tuple(first_two))

    def refresh(_: Inputs) -> None:
        for row, card in zip(rows, (*held()[:2], None, None, None), strict=False):
            row.show_choice(card)
        take_back.setVisible(len(held()) > 2)

    for place, (name, row) in enumerate(zip(names, rows, strict=True)):
        row.other_keys = _KEYS_FOR_A_TEN
        row.chosen.connect(partial(choose, place))
        panel.add(label(name, "note"))
        panel.add(row)
    rows[2].arrows_choose = False
    take_back.clicked.connect(lambda: panel.edit(hand=held()[:-1]))
    panel.add(take_back)
    panel.watch(refresh)


def _hand_reading(text: object) -> str:
    if not isinstance(text, str):
        return ""
    try:
        read = ThisHand.read_each({"hand": text})
    except InputError:
        return ""
    cards = HandOfCards().typed(read["hand"])
    if not cards or cards == text:
        return ""
    against = f" against {rank_name(read['upcard'])}" if "upcard" in read else ""
    chosen = ". Other cards with that total can differ." if is_bare_total(text, "hand") else ""
    return f"Read as {cards}{against}{chosen}"


def this_hand(panel: Panel) -> None:
    panel.field_width = WIDE
    panel.heading("The hand")
    panel.field("hand", "Your cards").setToolTip("Such as 10-6, K6, A-2-4 or 16 v 10")
    panel.note(lambda: _hand_reading(panel.inputs["hand"]))
    _hand_to_click(panel)
    _upcard(panel)
    game(panel, opened=False)


def dealer(panel: Panel) -> None:
    panel.heading("The dealer")
    _upcard(panel)
    panel.switch("dealer_hits_soft_17", "Dealer hits soft 17")
    panel.switch("after_peek", "After the peek")
    shoe(panel)


def _compare_with(panel: Panel) -> None:
    def with_this_game(edit: Callable[[Game], None]) -> None:
        with suppress(InputError):  # its sentence is already on show
            edit(Game(**{name: panel.inputs[name] for name in Game.input_types()}))

    def keep(this: Game) -> None:
        panel.edit(other_game=this, other_name=panel.inputs["name"], name="")

    def swap(this: Game) -> None:
        names = {"name": panel.inputs["other_name"], "other_name": panel.inputs["name"]}
        panel.edit(**panel.inputs["other_game"].game_inputs, other_game=this, **names)

    menu = QMenu(panel)
    menu.addAction("Nothing", partial(panel.edit, other_game=None, other_name=""))
    menu.addAction("This game as it is now", partial(with_this_game, keep))
    menu.addSeparator()
    for name, inputs in PRESETS.items():
        menu.addAction(name, partial(panel.edit, other_game=Game(**inputs), other_name=""))
    button, exchange = (
        DropDown("Compare with", menu, WIDE),
        Button("Swap, to edit the other game", "link"),
    )
    exchange.clicked.connect(lambda: with_this_game(swap))
    panel.row("Compare with", button)
    panel.problem_line("other_game")
    with panel.section("other"):
        panel.note(
            lambda: f"{capital(other.in_words)}." if (other := panel.read("other_game")) else ""
        )
        for name, text in (("other_name", "Call it"), ("name", "Call this one")):
            panel.field(name, text).setPlaceholderText("optional")
        panel.add(exchange)

    def refresh(inputs: Inputs) -> None:
        other = inputs["other_game"]
        button.show_value((other.preset or "Your own") if other else "Nothing")
        panel.show_section("other", bool(other) or None in map(panel.read, ("name", "other_name")))
        exchange.setVisible(bool(other))

    panel.watch(refresh)


def house_edge(panel: Panel) -> None:
    game(panel, opened=True)
    panel.heading("Show")
    _compare_with(panel)


def strategy(panel: Panel) -> None:
    house_edge(panel)
    panel.switch("margins", "Margins in the cells")
    cut_card(panel)
