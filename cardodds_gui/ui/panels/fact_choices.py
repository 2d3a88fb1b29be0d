"""The controls for each kind of fact that can be built by clicks."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardodds_gui.odds.cards import SUIT_SPELLINGS, Cards, Rank, Suit, read_ranks, written
from cardodds_gui.questions.bridge.fact_forms import SUIT_CHIPS, THIS_SUIT
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.panels.ranges import range_controls
from cardodds_gui.ui.widgets.card_row import CardRow
from cardodds_gui.ui.widgets.choice_row import ChoiceRow


@dataclass(frozen=True)
class SuitsOnOffer:
    """The cards that the defenders may hold in each. None is a suit in question with no name."""

    missing: Mapping[Suit | None, Cards]
    this_suit: Suit | None = None
    from_the_deal: bool = False


def _defender(form: Panel) -> None:
    form.choice("seat", "Defender")


def _suit(form: Panel, title: str = "Suit", *, with_this_suit: bool = False) -> None:
    if not with_this_suit:
        chips = form.chips("suit", title, SUIT_CHIPS)
        chips.setFixedWidth(form.field_width)
        form.row(title, chips)
        return
    chips = ChoiceRow(title, {THIS_SUIT: "This suit", **SUIT_CHIPS}, "chip", wide=["This suit"])
    chips.chosen.connect(lambda suit: form.edit(suit=suit))
    form.watch(lambda inputs: chips.show_choice(inputs["suit"]))
    form.add(chips)


def bid(form: Panel, suit_title: str) -> None:
    _defender(form)
    if suit_title:
        _suit(form, suit_title)


def length(form: Panel, suits: SuitsOnOffer) -> None:
    _defender(form)
    _suit(form, with_this_suit=None in suits.missing)
    range_controls(form, "Cards")


def suit_break(form: Panel, suits: SuitsOnOffer) -> None:
    _suit(form)
    form.field("west", "Cards with West")
    form.field("east", "Cards with East")


def points(form: Panel, suits: SuitsOnOffer) -> None:
    _defender(form)
    range_controls(form, "Points")


def shape(form: Panel, suits: SuitsOnOffer) -> None:
    def refresh(inputs: Inputs) -> None:
        is_wrong = any(form.read(suit.word) is None for suit in Suit)
        form.show_section("pattern", inputs["kind"] == "pattern" or is_wrong)

    _defender(form)
    form.choice("kind", "Shape")
    with form.section("pattern"):
        for suit in Suit:
            form.field(suit.word, suit.word.capitalize())
        form.switch("in_any_order", "In any order")
    form.watch(refresh)


def cards(form: Panel, suits: SuitsOnOffer) -> None:
    row = CardRow("Card")

    def offered() -> Cards:
        return suits.missing[SUIT_SPELLINGS.get(form.inputs["suit"])]

    def chosen() -> set[Rank]:
        return {*read_ranks(form.inputs["cards"], "cards")}

    def hint() -> str:
        if not offered():
            return "The defenders have no cards in this suit."
        return "" if chosen() else "Click each card that this defender has."

    def refresh(_: Inputs) -> None:
        row.offer_only(offered())
        row.show_cards(chosen())

    _defender(form)
    _suit(form, with_this_suit=None in suits.missing)
    row.clicked.connect(lambda rank: form.edit(cards=written(chosen() ^ {rank})))
    form.add(row)
    form.watch(refresh)
    form.note(hint)
