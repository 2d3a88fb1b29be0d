"""The inputs of Risk."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds import InputError
from cardodds_gui.odds.blackjack.counter import COUNT
from cardodds_gui.odds.blackjack.ramp import FLAT, Ramp
from cardodds_gui.odds.blackjack.tags import HI_LO
from cardodds_gui.odds.english import plural
from cardodds_gui.questions.blackjack.counting.form import counter_in
from cardodds_gui.questions.blackjack.counting.index_text import EXAMPLE
from cardodds_gui.questions.blackjack.risk.bets import (
    BET,
    MOST_STEPS,
    NAMED_RAMPS,
    Bets,
    ramp_of,
    top_bet_of,
)
from cardodds_gui.questions.blackjack.risk.form import INDEX_PLAYS
from cardodds_gui.questions.blackjack.risk.money import Money, in_units
from cardodds_gui.report import Count
from cardodds_gui.ui.panels.blackjack_game import cut_card, game
from cardodds_gui.ui.panels.counting import chart_played, depth, the_count, typed_list
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.fields import NumberField
from cardodds_gui.ui.widgets.labels import label

_NUMBER_WIDTH = 92


def _ramp(panel: Panel) -> Ramp | None:
    """The usual one while the steps are wrong, and none while a named ramp's count is."""
    if isinstance(bets := panel.read("bets") or "usual", Ramp):
        return bets
    try:
        return ramp_of(bets, counter_in(panel.inputs))
    except InputError:
        return None


class _RampRows:
    """A row for the first bet, and one for each step. All are made at once, to keep Tab's order."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._texts: list[str] = []
        self._fields: list[NumberField] = []
        self._rows: list[QWidget] = []
        self._lowest = label()
        self._add_row(self._lowest, self._field(NumberField("Lowest bet", BET)))
        for step in range(1, MOST_STEPS + 1):
            count = self._field(NumberField(f"Count of step {step}", COUNT))
            self._add_row(
                label("From"), count, self._field(NumberField(f"Bet of step {step}", BET))
            )
        panel.problem_line("bets")
        self._add, self._remove = Button("Add a step", "link"), Button("Remove the last", "link")
        self._add.clicked.connect(self._add_step)
        self._remove.clicked.connect(lambda: panel.edit(bets=tuple(self._texts[:-2])))
        panel.buttons(self._add, self._remove)
        panel.watch(self._refresh)

    def _field(self, field: NumberField) -> NumberField:
        field.setFixedWidth(_NUMBER_WIDTH)
        field.textEdited.connect(partial(self._typed, len(self._fields)))
        self._fields.append(field)
        return field

    def _add_row(self, title: QWidget, *fields: NumberField) -> None:
        row = QWidget()
        line = QHBoxLayout(row)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(title, 1)
        for widget in (*fields[:-1], label("bet"), fields[-1]):
            line.addWidget(widget)
        self._rows.append(row)
        self._panel.add(row)

    def _typed(self, place: int, text: str) -> None:
        self._panel.edit(bets=(*self._texts[:place], text, *self._texts[place + 1 :]))

    def _add_step(self) -> None:
        ramp = _ramp(self._panel) or FLAT
        count, bet = ramp.steps[-1] if ramp.steps else (0, ramp.first)
        self._panel.edit(bets=(*self._texts, str(count + 1), str(min(bet + 1, BET.most))))

    def _refresh(self, inputs: Inputs) -> None:
        if Bets().takes_typing(inputs["bets"]):
            self._texts = list(inputs["bets"])
        elif ramp := _ramp(self._panel):
            steps = ((f"{count:+}" if count else "0", str(bet)) for count, bet in ramp.steps)
            self._texts = [str(ramp.first), *(text for step in steps for text in step)]
        for field, text in zip(self._fields, self._texts, strict=False):
            field.show_text(text)
        steps_shown = len(self._texts) // 2
        for place, row in enumerate(self._rows):
            row.setVisible(place <= steps_shown)
        self._lowest.setText("At lower counts" if steps_shown else "At every count")
        self._add.setVisible(steps_shown < MOST_STEPS)
        self._remove.setVisible(steps_shown > 0)


def _bankroll_read(panel: Panel) -> str:
    unit, bankroll = panel.read("unit"), panel.read("bankroll")
    if not bankroll:
        return ""
    try:
        units = in_units(bankroll, unit)
    except InputError:
        return ""
    money = (", or ", *unit.times(units)) if unit and not isinstance(bankroll, Money) else ()
    whole = round(units)
    return NumberStyle().text((Count(whole), " ", plural(whole, "unit"), *money, "."))


def _top_bet(panel: Panel) -> int:
    return top_bet_of(_ramp(panel) or FLAT)


def _bets(panel: Panel) -> None:
    ramps: dict[str, Inputs] = {"Flat": {"bets": FLAT}}
    ramps |= {ramp.title: {"bets": name} for name, ramp in NAMED_RAMPS.items()}
    panel.heading("The bets, in units")
    panel.menu("Ramp", lambda: ramps, "Your own")
    with panel.folded("Bet at each count", opens=lambda: True):
        _RampRows(panel)
    panel.field("unit", "One unit").setPlaceholderText("e.g. $25")
    panel.field("bankroll", "Bankroll").setToolTip("In units, or in money such as $10,000")
    panel.note(lambda: _bankroll_read(panel))
    with panel.folded("Time at the table"):
        panel.field("rounds_an_hour", "Rounds an hour")
        panel.field("evening_hours", "Evening, hours")
        panel.field("rounds_charted", "Rounds charted", start=lambda: 1000)
    spread = panel.field("spread", "Best ramp, 1 to", start=lambda: _top_bet(panel))
    panel.watch(lambda _: spread.setPlaceholderText(str(_top_bet(panel))))


def _plays(panel: Panel) -> None:
    def choices() -> dict[str, Inputs]:
        return {
            name: {"index_plays": key}
            for key, name in INDEX_PLAYS.items()
            if key != "published" or panel.read("tags") == HI_LO
        }

    panel.menu("Indices", choices, lambda: INDEX_PLAYS[panel.inputs["index_plays"]])
    panel.problem_line("index_plays")
    with panel.section("card"):
        panel.field("card_size", "On the card")
        depth(panel)
    with panel.section("own"):
        typed_list(panel, "own_indices", "Your indices", EXAMPLE)
    with panel.folded("More about the play"):
        chart_played(panel)
        panel.choice_menu("deck_estimate", "Deck estimate")

    def refresh(inputs: Inputs) -> None:
        plays = inputs["index_plays"]
        panel.show_section(
            "card", plays == "card" or not panel.can_read("card_size", "unseen_cards")
        )
        panel.show_section("own", plays == "own" or not panel.can_read("own_indices"))

    panel.watch(refresh)


def risk(panel: Panel) -> None:
    game(panel, opened=False)
    cut_card(panel)
    the_count(panel)
    _plays(panel)
    _bets(panel)
