"""The shoe and the rules, which the blackjack views share.

A change of shoe or of preset clears the game's name, which would no longer be true.
"""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from cardodds_gui.odds import InputError
from cardodds_gui.odds.blackjack.shoe import COUNTS, RANK_LETTERS, RANK_PLURALS, Shoe
from cardodds_gui.odds.english import capital, counted
from cardodds_gui.odds.limits import quoted
from cardodds_gui.questions.blackjack.cards import Payout
from cardodds_gui.questions.blackjack.cut_card import CutCard
from cardodds_gui.questions.blackjack.game import PRESETS, Game
from cardodds_gui.questions.blackjack.shorthand import EXAMPLE, penetration_in, read_game
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.fields import NumberField
from cardodds_gui.ui.widgets.labels import label

WIDE = 174


def shoe(panel: Panel) -> None:
    panel.heading("The shoe")
    panel.field("decks", "Decks", shoe=(), name="")
    _ranks(panel)
    panel.problem_line("shoe")


def game(panel: Panel, *, opened: bool) -> None:
    panel.field_width = WIDE
    panel.heading("The game")
    panel.menu("Preset", lambda: PRESETS, "Your own", name="")
    shorthand(panel)
    panel.field("decks", "Decks", shoe=(), name="")
    with panel.folded("Cards in the shoe", lambda: "changed" if panel.inputs["shoe"] else ""):
        _ranks(panel)
    panel.problem_line("shoe")
    with panel.folded("Rules", opens=lambda: opened):
        rules(panel)


def shorthand(panel: Panel) -> None:
    def reading() -> str:
        try:
            if not panel.inputs["shorthand"].strip():
                return ""
            said = read_game(panel.inputs["shorthand"], "shorthand")
            inputs = {**panel.inputs, **said}
            game = Game(**{name: inputs[name] for name in Game.input_types()})
        except InputError:
            return ""
        if "cut" in said:
            return f"Read as {game.in_words}, penetration {CutCard().typed(said['cut'])}"
        if unclear := penetration_in(panel.inputs["shorthand"]):
            return f"Read as {game.in_words}. {quoted(unclear)} is not a clear penetration."
        return f"Read as {game.in_words}"

    field = panel.field("shorthand", "Type the rules", name="")
    field.setPlaceholderText(f"e.g. {EXAMPLE}")
    field.setToolTip("As players write them. A rule that you leave out takes its usual setting.")
    panel.note(reading)


def rules(panel: Panel) -> None:
    panel.switch("dealer_hits_soft_17", "Dealer hits soft 17")
    panel.choice_menu("hole_card", "Hole card")
    payouts = {Payout().typed(pays): {"blackjack_pays": pays} for pays in (1.5, 1.4, 1.2, 1.0, 2.0)}
    panel.menu(
        "Blackjack pays",
        lambda: payouts,
        lambda: Payout().typed(panel.inputs["blackjack_pays"]),
    )
    panel.choice_menu("double_on", "Double on")
    panel.choice_menu("surrender", "Surrender")
    for name, text, options in (
        ("split_hands", "Split hands", {1: "No", 2: "2", 3: "3", 4: "4"}),
        ("charlie", "Charlie cards", {None: "No", 5: "5", 6: "6", 7: "7"}),
    ):
        chips = panel.chips(name, text, options)
        chips.setFixedWidth(WIDE)
        panel.row(text, chips)
    panel.switch("double_after_split", "Double after splitting")
    panel.switch("resplit_aces", "Resplit aces")
    panel.switch("hit_split_aces", "Hit split aces")


def shoe_in(panel: Panel) -> Shoe | None:
    """None while its inputs are wrong."""
    counts, decks = panel.read("shoe"), panel.read("decks")
    if counts is None or decks is None:
        return None
    return Shoe(counts) if counts else Shoe.full(decks)


def cut_card(panel: Panel) -> None:
    def reading() -> str:
        cut, shoe = panel.read("cut"), shoe_in(panel)
        try:
            return f"{capital(cut.in_words(shoe))}." if cut and shoe else ""
        except InputError:
            return ""

    field = panel.field("cut", "Penetration")
    field.setToolTip(
        "How much of the shoe is dealt, such as 75%, 234 cards, 1.5 decks cut off or CSM"
    )
    panel.note(reading)


def rank_grid(fields: Sequence[NumberField]) -> tuple[QWidget, QGridLayout]:
    """A field for each rank, in five rows."""
    ranks = QWidget()
    grid = QGridLayout(ranks)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(5)
    for rank, field in enumerate(fields):
        letter = label(f"{RANK_LETTERS[rank]}s" if rank else "Aces")
        letter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        letter.setFixedWidth(32 if rank < 5 else 44)
        grid.addWidget(letter, rank % 5, rank // 5 * 2)
        grid.addWidget(field, rank % 5, rank // 5 * 2 + 1)
    return ranks, grid


def _ranks(panel: Panel) -> None:
    fields = [
        NumberField(plural.capitalize(), limit)
        for plural, limit in zip(RANK_PLURALS, COUNTS, strict=True)
    ]
    ranks, grid = rank_grid(fields)
    for field in fields:
        field.textEdited.connect(
            lambda: panel.edit(shoe=tuple(each.text() for each in fields), name="")
        )
    size = label(role="note")
    refill = Button("Refill the shoe", "link")
    refill.clicked.connect(lambda: panel.edit(shoe=(), name=""))
    grid.addWidget(size, 5, 0, 1, 2)
    grid.addWidget(refill, 5, 2, 1, 2, Qt.AlignmentFlag.AlignRight)
    grid.setRowMinimumHeight(5, 22)

    def refresh(inputs: Inputs) -> None:
        decks = panel.read("decks")
        full = Shoe.full(decks).counts if decks else ()
        for field, count in zip(fields, inputs["shoe"] or full, strict=False):
            field.show_text(str(count))
        counts = panel.read("shoe") if inputs["shoe"] else full
        size.setText(counted(sum(counts), "card") if counts else "")
        refill.setVisible(bool(inputs["shoe"]) and counts != full)

    panel.watch(refresh)
    panel.add(ranks)
