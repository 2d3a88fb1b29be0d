"""The inputs for what is known of the defenders: a sentence, vacant places, or suit by suit."""

from PySide6.QtCore import Qt

from cardodds_gui.odds import InputError
from cardodds_gui.odds.bridge.division import NOTHING_KNOWN, VACANT
from cardodds_gui.odds.bridge.suit.moves import DEFENDERS
from cardodds_gui.odds.cards import Seat, Suit
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.bridge.defenders import Defenders
from cardodds_gui.questions.bridge.side_suits import EXAMPLE, read_lengths, write_lengths
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.fields import Field, NumberField
from cardodds_gui.ui.widgets.labels import label

SEAT_WIDTH = 80
_LENGTH = Limit("A suit’s length", 0, 13)


def what_you_know(panel: Panel) -> None:
    panel.heading("What you know")
    sentence = Field("What you know of the other suits", f"e.g. {EXAMPLE}")
    panel.bind("other_suits", sentence, vacant=NOTHING_KNOWN)
    panel.add(sentence)
    panel.problem_line("other_suits", sentence)
    panel.note(lambda: _reading(panel.inputs))
    seats = [label(seat.word, "note") for seat in DEFENDERS]
    for seat in seats:
        seat.setFixedWidth(SEAT_WIDTH)
        seat.setAlignment(Qt.AlignmentFlag.AlignCenter)
    panel.row("", *seats)
    _vacant_places(panel)


def _understood(inputs: Inputs) -> Defenders | None:
    try:
        known = Defenders.from_text(inputs["other_suits"])
    except InputError:
        return None
    return known if known.side_suits else None


def _reading(inputs: Inputs) -> str:
    known = _understood(inputs)
    if not known:
        return ""
    suits = (f"{each.suit.word}: West {each.west}, East {each.east}" for each in known.side_suits)
    return "Read as " + ";\n".join(suits)


def _seat_fields(name: str, limit: Limit, placeholder: str = "") -> list[NumberField]:
    fields = [NumberField(f"{seat.word}’s {name}", limit, placeholder) for seat in DEFENDERS]
    for field in fields:
        field.setFixedWidth(SEAT_WIDTH)
    return fields


def _vacant_places(panel: Panel) -> None:
    fields = _seat_fields("vacant places", VACANT[0])

    def refresh(inputs: Inputs) -> None:
        known = _understood(inputs)
        for field, places in zip(fields, known.vacant if known else inputs["vacant"], strict=True):
            field.show_text(str(places))

    for field in fields:
        field.textEdited.connect(
            lambda: panel.edit(vacant=tuple(each.text() for each in fields), other_suits="")
        )
    panel.watch(refresh)
    for field in fields:
        field.setToolTip(f"{field.toolTip()}. Setting this replaces the suits above.")
    panel.row("Vacant places", *fields)
    panel.problem_line("vacant", *fields)


def suit_by_suit(panel: Panel) -> None:
    fields: dict[tuple[Seat, Suit], NumberField] = {}
    with panel.folded("Other suits, one by one"):
        for suit in Suit:
            pair = _seat_fields(suit.word, _LENGTH, "?")
            fields |= {(seat, suit): field for seat, field in zip(DEFENDERS, pair, strict=True)}
            panel.row(suit.word.capitalize(), *pair)

    def written() -> str:
        return write_lengths({place: field.text().strip() for place, field in fields.items()})

    def refresh(inputs: Inputs) -> None:
        if inputs["other_suits"] == written():
            return
        try:
            lengths = read_lengths(inputs["other_suits"])
        except InputError:
            lengths = {}
        for place, field in fields.items():
            field.show_text(str(lengths.get(place, "")))

    for field in fields.values():
        field.textEdited.connect(lambda: panel.edit(other_suits=written(), vacant=NOTHING_KNOWN))
    panel.watch(refresh)
