"""The inputs of the Calypso views."""

import math
from functools import partial

from cardodds_gui.odds.cards import ACE_DOWN, Rank, Suit
from cardodds_gui.questions.calypso.cards import COPIES_LEFT
from cardodds_gui.questions.calypso.deal import seats_of
from cardodds_gui.questions.calypso.my_suits import SEATS
from cardodds_gui.ui.numbers import local_style
from cardodds_gui.ui.panels import asking
from cardodds_gui.ui.panels.later_deals import cards_to_click, later_deals, owned, seats
from cardodds_gui.ui.panels.lifetime import lifetime_field
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.card_row import CardRow
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.fields import Field, NumberField

_GAMES = {
    "Calypso": {"decks": 4, "ranks": 13, "cards": 13},
    "Bridge": {"decks": 1, "ranks": 13, "cards": 13},
    "Pinochle": {"decks": 2, "ranks": 6, "cards": 12},
    "Double pinochle": {"decks": 4, "ranks": 5, "cards": 20},
    "Skat": {"decks": 1, "ranks": 8, "cards": 10},
    "Piquet": {"decks": 1, "ranks": 8, "cards": 12},
    "Euchre": {"decks": 1, "ranks": 6, "cards": 5},
}


def _game(panel: Panel) -> None:
    panel.menu("Game", lambda: _GAMES, "Your own")


def _pack(panel: Panel) -> None:
    _game(panel)
    _pack_sizes(panel)


def _pack_sizes(panel: Panel) -> None:
    panel.field("decks", "Decks")
    panel.field("ranks", "Ranks in a suit")
    panel.field("cards", "Cards in a hand")


def _deal(panel: Panel) -> None:
    panel.heading("The deal")
    _pack(panel)
    panel.heading("Show")
    with panel.section("compare"):
        panel.field("compare_decks", "Decks to compare")


def _later_deals_replace_the_other_pack(panel: Panel) -> None:
    def refresh(inputs: Inputs) -> None:
        wrong = panel.read("compare_decks") is None and inputs["compare_decks"] not in (None, "")
        panel.show_section("compare", panel.read("deal") == 1 or wrong)

    later_deals(panel, with_seats=True)
    panel.watch(refresh)


def _shared(panel: Panel, *, hand_in_sight: bool = False) -> None:
    """What ends the panel of each view that goes beyond the article."""

    def pack_name() -> str:
        games = (name for name, pack in _GAMES.items() if panel.holds(pack))
        return next(games, "your own")

    later_deals(panel, hand_in_sight=hand_in_sight)
    with panel.folded("The pack", pack_name):
        _pack(panel)


def _rarity(panel: Panel, cut_off: str, text: str) -> None:
    panel.field(cut_off, text).setToolTip("From 0% to 100%")
    lifetime_field(panel)

    def reading() -> str:
        factors = panel.read("lifetime")
        if not factors:
            return ""
        hands = local_style().count(math.prod(factors))
        return f"Anything rarer than 1 in {hands} is practically impossible."

    panel.note(reading)


def shapes(panel: Panel) -> None:
    _deal(panel)
    _rarity(panel, "hide_shapes_under", "Hide shapes under")
    _later_deals_replace_the_other_pack(panel)


def longest_suit(panel: Panel) -> None:
    panel.heading("The longest suit")
    panel.field("at_least", "At least")
    panel.field("at_most", "At most", start=lambda: panel.read("at_least"))
    _deal(panel)
    _rarity(panel, "hide_lengths_under", "Hide lengths under")
    _later_deals_replace_the_other_pack(panel)


def counting_hands(panel: Panel) -> None:
    _deal(panel)
    later_deals(panel, with_seats=True)


def my_suits(panel: Panel) -> None:
    def title(seat: int) -> str:
        inputs = panel.inputs
        return owned(inputs, seats_of(inputs["my_suit"], inputs["left_suit"])[seat])

    def choose_axis(axis: str, other_axis: str, seat: str) -> None:
        """The two swap, rather than show one suit against itself."""
        swapped = {other_axis: panel.inputs[axis]} if panel.inputs[other_axis] == seat else {}
        panel.edit(**{axis: seat}, **swapped)

    def show_axis(chips: ChoiceRow, axis: str, inputs: Inputs) -> None:
        chips.show_choice(inputs[axis])

    panel.heading("The seats")
    seats(panel)
    panel.heading("Cards that I hold")
    for seat in (0, 2, 1, 3):
        text = f"Length: {SEATS[seat]}"
        field = panel.field(f"{SEATS[seat]}_length", text, title=partial(title, seat))
        field.setPlaceholderText("any")
        field.setToolTip("Such as 5+, 2-4 or 0")
    panel.heading("Heat map")
    for axis, other_axis, text in (
        ("map_down", "map_across", "Rows"),
        ("map_across", "map_down", "Columns"),
    ):
        chips = ChoiceRow(text, {SEATS[at]: SEATS[at].capitalize() for at in (0, 2, 1, 3)}, "chip")
        chips.chosen.connect(partial(choose_axis, axis, other_axis))
        chips.setFixedWidth(212)
        panel.watch(partial(show_axis, chips, axis))
        panel.row(text, chips)
    _shared(panel)


def at_the_table(panel: Panel) -> None:
    panel.heading("My hand")
    cards_to_click(panel, "hand", "My hand", "AK972.KT5.A83.J4")
    seats(panel)
    panel.heading("Show")
    panel.row("Other copies of this card")
    suits = ChoiceRow("Other copies, suit", {suit: suit.sign for suit in Suit}, "chip")
    suits.other_keys = {suit.letter.lower(): suit.sign for suit in Suit}
    ranks = CardRow("Other copies, rank")

    def choose(part: Suit | Rank) -> None:
        suit, rank = panel.read("chosen_card") or (Suit.SPADES, Rank.ACE)
        panel.edit(chosen_card=(suit, part) if isinstance(part, Rank) else (part, rank))

    def refresh(_: Inputs) -> None:
        card = panel.read("chosen_card")
        suits.show_choice(card[0] if card else None)
        ranks.show_cards([card[1]] if card else [])

    suits.chosen.connect(choose)
    ranks.clicked.connect(choose)
    panel.add(suits)
    panel.add(ranks)
    panel.problem_line("chosen_card")
    panel.watch(refresh)
    panel.switch("or_more", "Lengths as “or more”")
    _shared(panel, hand_in_sight=True)


def any_hand(panel: Panel) -> None:
    panel.field_width = 150
    _game(panel)
    with panel.folded("The pack and the seats"):
        _pack_sizes(panel)
        seats(panel)
    asking.questions(panel, lambda: ("5+ of my trumps and a void", "I have 2+ aces"))
    asking.chart(panel)
    with panel.section("lifetime"):
        lifetime_field(panel)
    later_deals(panel)
    panel.watch(
        lambda _: panel.show_section(
            "lifetime", panel.read("deal") == 1 or not panel.read("lifetime")
        )
    )


def making_a_calypso(panel: Panel) -> None:
    panel.heading("Ranks that my calypso lacks")
    text, ranks = Field("Ranks lacking", "all of them"), CardRow("Lacking")
    text.setToolTip("Such as A 9 4, or A:1 9:2 4:3 with the copies left")
    panel.bind("lacking", text)
    panel.add(text)
    panel.problem_line("lacking", text)
    panel.add(ranks)
    shown: dict[Rank, object] = {}  # stays as it was while the text cannot be read

    def edit(lacking: dict[Rank, object]) -> None:
        panel.edit(lacking=tuple(sorted(lacking.items(), reverse=True)))

    def toggle(rank: Rank) -> None:
        edit({each: shown.get(each) for each in shown.keys() ^ {rank}})

    def refresh(inputs: Inputs) -> None:
        nonlocal shown
        lacking = (
            inputs["lacking"] if isinstance(inputs["lacking"], tuple) else panel.read("lacking")
        )
        shown = shown if lacking is None else dict(lacking)
        ranks.show_cards(list(shown))
        for rank, field in fields.items():
            copies = shown.get(rank)
            field.show_text("" if copies is None else str(copies))
            panel.show_section(
                rank.word, rank in shown and (panel.read("deal") != 1 or copies is not None)
            )

    fields: dict[Rank, NumberField] = {}
    for rank in ACE_DOWN:
        name = rank.word
        field = NumberField(
            f"Copies left of the {name}", COPIES_LEFT.limit, COPIES_LEFT.blank, start=lambda: 1
        )
        field.setFixedWidth(panel.field_width)
        field.textEdited.connect(lambda typed, rank=rank: edit({**shown, rank: typed}))
        fields[rank] = field
        with panel.section(name):
            panel.row(f"{name.capitalize()}: copies left", field)
    ranks.clicked.connect(toggle)
    panel.watch(refresh)
    panel.heading("The seats")
    seats(panel)
    _shared(panel)
