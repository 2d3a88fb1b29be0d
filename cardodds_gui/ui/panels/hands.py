"""Dummy's hand and declarer's, typed, pasted or clicked."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.small_cards import read_bridge_hands
from cardodds_gui.odds.bridge.unseen_hands import HAND_SIZE
from cardodds_gui.odds.cards import (
    NO_CARDS,
    Hand,
    Rank,
    Suit,
    card_count,
    cards_of,
    dotted,
    with_signs,
)
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import LONGEST_TEXT
from cardodds_gui.questions.bridge.boards import inputs_from_pasted
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.card_row import CardRow
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.labels import label

HANDS = {"north_hand": "North (dummy)", "south_hand": "South (you)"}
OF_THE_BOARD = {"west_hand": "", "deal_play": "", "board_name": "", "turned_from": "S"}
"""Blanks for what is true only of the very cards that were dealt."""
_EXAMPLES = {"north_hand": "AJT.T9.762.QJT87", "south_hand": "92 3 AKxx AKxxxx"}
_SHORTEST_DEAL = 20  # characters, even in a link
_SIGN_WIDTH = 14

SetHands = Callable[[dict[str, str]], None]
HasDummy = Callable[[], bool]
"""False while a view puts dummy's hand aside."""


def _in_use(panel: Panel, has_dummy: HasDummy) -> Inputs:
    return panel.inputs if has_dummy() else {**panel.inputs, "north_hand": ""}


def hand_in(text: str) -> Hand | None:
    try:
        return read_bridge_hands([text], [""])[0]
    except InputError:
        return None


def hands_so_far(inputs: Inputs) -> dict[str, Hand | None]:
    """Of any size. They are read together if they can be, since an x depends on both."""
    try:
        return dict(
            zip(HANDS, read_bridge_hands([inputs[n] for n in HANDS], [*HANDS]), strict=True)
        )
    except InputError:
        return {name: hand_in(inputs[name]) for name in HANDS}


def hand_echo(hand: Hand | None) -> str:
    return f"Read as {with_signs(hand)}" if hand and card_count(hand) else ""


def _size(hand: Hand | None) -> str:
    return "" if hand is None else counted(card_count(hand), "card")


def _is_a_pasted_deal(text: str) -> bool:
    """Whether the text has just taken in more than a hand from the clipboard."""
    if len(text) < _SHORTEST_DEAL:  # which spares most keys a wait for the clipboard's owner
        return False
    pasted = QApplication.clipboard().text()
    # A field keeps only the start of a long text, and spaces in place of some characters.
    start = "".join(pasted[:LONGEST_TEXT].split())
    if not start or start not in "".join(text.split()):
        return False
    if (hand := hand_in(pasted)) is not None and card_count(hand) <= HAND_SIZE:
        return False
    # What is too long for a hand may be a record that is at fault, which has a better sentence.
    is_record = len(pasted) > LONGEST_TEXT or re.search(r"://|\bmd\||\[", pasted)
    return bool(is_record or inputs_from_pasted(pasted))


def _on_one_line(text: str) -> str:
    """A hand that was pasted on four, with any x kept."""
    if "\n" not in text:
        return text
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    joined = (gap.join(lines) for gap in ("  ", "."))
    return next((each for each in joined if hand_in(each) == hand_in(text)), text)


def hand_field(panel: Panel, name: str, set_hands: SetHands, has_dummy: HasDummy) -> None:
    field, size = Field(HANDS[name], f"e.g. {_EXAMPLES[name]}"), label(role="note")
    field.setToolTip("♠.♥.♦.♣ in that order, or with their suits named. Or paste a whole deal.")

    def typed(text: str) -> None:
        if _is_a_pasted_deal(text):
            field.show_text(panel.inputs[name])
            panel.commanded.emit("paste_deal")
        else:
            set_hands({name: _on_one_line(text)})

    field.textEdited.connect(typed)
    panel.show_in(name, field)
    panel.watch(lambda inputs: size.setText(_size(hand_in(inputs[name]))))
    panel.row(HANDS[name], size)
    panel.add(field)
    panel.problem_line(name, field)
    panel.note(lambda: hand_echo(hands_so_far(_in_use(panel, has_dummy))[name]))


def card_grid(panel: Panel, set_hands: SetHands, has_dummy: HasDummy) -> None:
    """One grid serves both hands. A click gives the chosen hand a card, or takes it back."""
    chooser = ChoiceRow("Hand to click", HANDS, "chip")
    rows = [CardRow(suit.word.capitalize()) for suit in Suit]
    chosen, other = HANDS
    shown = dict.fromkeys(HANDS, NO_CARDS)  # each stays as it was while its text cannot be read

    def refresh(_: Inputs) -> None:
        nonlocal chosen, other
        chooser.setVisible(has_dummy())
        if not has_dummy():
            other, chosen = HANDS
        for name, hand in hands_so_far(_in_use(panel, has_dummy)).items():
            shown[name] = hand or shown[name]
            chooser.show_text(name, f"{HANDS[name]}: {card_count(shown[name])}")
        chooser.show_choice(chosen)
        for suit, row in zip(Suit, rows, strict=True):
            row.show_cards({*shown[chosen][suit]})
            row.show_elsewhere(shown[other][suit], f"With {HANDS[other]}")

    def choose(name: str) -> None:
        nonlocal chosen, other
        if name != chosen:
            chosen, other = other, chosen
        refresh(panel.inputs)

    def holding(name: str, suit: Suit, ranks: set[Rank]) -> str:
        return dotted((*shown[name][:suit], cards_of(ranks), *shown[name][suit + 1 :]))

    def click(suit: Suit, rank: Rank) -> None:
        own, theirs = {*shown[chosen][suit]}, {*shown[other][suit]}
        changes = {chosen: holding(chosen, suit, own ^ {rank})}
        if rank in theirs - own:
            changes[other] = holding(other, suit, theirs - {rank})
        elif hands_so_far({**_in_use(panel, has_dummy), **changes})[other] not in (
            None,
            shown[other],
        ):
            changes[other] = dotted(shown[other])  # or an x there would become another card
        set_hands(changes)
        if rank not in own and card_count(shown[chosen]) == HAND_SIZE > card_count(shown[other]):
            choose(other)

    chooser.chosen.connect(choose)
    panel.add(chooser)
    for suit, row in zip(Suit, rows, strict=True):
        row.clicked.connect(partial(click, suit))
        panel.add(_beside_its_sign(suit, row))
    panel.watch(refresh)


def _beside_its_sign(suit: Suit, row: CardRow) -> QWidget:
    line, sign = QWidget(), label(suit.sign)
    sign.setFixedWidth(_SIGN_WIDTH)
    layout = QHBoxLayout(line)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(2)
    layout.addWidget(sign)
    layout.addWidget(row, 1)
    return line
