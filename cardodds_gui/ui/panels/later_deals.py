"""The seats and the cards gone, which the Calypso views share."""

from contextlib import suppress
from functools import partial

from cardodds_gui.odds import InputError
from cardodds_gui.odds.calypso.remainder import DEAL
from cardodds_gui.odds.cards import (
    NO_CARDS,
    SUIT_SPELLINGS,
    Hand,
    Rank,
    Suit,
    card_count,
    cards_of,
    together,
    with_signs,
)
from cardodds_gui.odds.english import counted
from cardodds_gui.questions.calypso.at_the_table import AtTheTable
from cardodds_gui.questions.calypso.cards import Lacking, SomeCards
from cardodds_gui.questions.calypso.deal import (
    GONE,
    PARTNERSHIPS,
    SIGNS,
    opponents_suits,
    seats_of,
    suit_title,
)
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.card_row import CardRow
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.fields import Field
from cardodds_gui.ui.widgets.labels import label


def owned(inputs: Inputs, suit: Suit) -> str:
    return suit_title(suit, seats_of(inputs["my_suit"], inputs["left_suit"]))


def seats(panel: Panel) -> None:
    def choose(mine: str) -> None:
        left, theirs = SUIT_SPELLINGS[panel.inputs["left_suit"]], opponents_suits(mine)
        panel.edit(my_suit=mine, left_suit=(left if left in theirs else theirs[0]).word)

    def refresh(inputs: Inputs) -> None:
        mine.show_choice(inputs["my_suit"])
        for side, chips in zip(PARTNERSHIPS, lefts, strict=True):
            chips.setVisible(SUIT_SPELLINGS[inputs["left_suit"]] in side)

    mine = ChoiceRow("My suit", SIGNS, "chip")
    mine.chosen.connect(choose)
    sides = ({suit.word: suit.sign for suit in side} for side in PARTNERSHIPS)
    lefts = [panel.chips("left_suit", "On my left", side) for side in sides]
    for chips in (mine, *lefts):
        chips.setFixedWidth(panel.field_width)
    panel.row("My suit", mine)
    panel.row("Opponent on my left", *lefts)
    panel.watch(refresh)


def cards_to_click(panel: Panel, name: str, text: str, example: str) -> None:
    """A field, and a row for each suit. A click adds a copy, until there are none left to add."""
    field = Field(text, f"e.g. {example}")
    field.setToolTip("♠.♥.♦.♣ in that order, or with their suits named")
    panel.bind(name, field)
    panel.add(field)
    panel.problem_line(name, field)
    panel.note(
        lambda: (
            f"Read as {with_signs(panel.read(name))}"
            if isinstance(panel.inputs[name], str) and any(panel.read(name) or ())
            else ""
        )
    )
    rows = [CardRow(f"{text}, {suit.word}") for suit in Suit]
    titles = [label(role="note") for _ in rows]
    shown = NO_CARDS  # stays as it was while the text cannot be read

    def refresh(inputs: Inputs) -> None:
        nonlocal shown
        shown = panel.read(name) or shown
        for suit, row, title in zip(Suit, rows, titles, strict=True):
            row.show_cards(shown[suit])
            title.setText(owned(inputs, suit))

    def change(suit: Suit, step: int, rank: Rank) -> None:
        copies = max(shown[suit].count(rank) + step, 0) % ((panel.read("decks") or 4) + 1)
        ranks = cards_of([each for each in shown[suit] if each != rank] + [rank] * copies)
        panel.edit(**{name: (*shown[:suit], ranks, *shown[suit + 1 :])})

    for suit, row, title in zip(Suit, rows, titles, strict=True):
        row.clicked.connect(partial(change, suit, 1))
        row.taken.connect(partial(change, suit, -1))
        panel.add(title)
        panel.add(row)
    clear = Button("Clear", "link")
    clear.setAccessibleName(f"{text}: clear")
    clear.clicked.connect(lambda: panel.edit(**{name: NO_CARDS}))
    panel.row("Click adds a copy; right-click takes one.", clear, role="note")
    panel.watch(refresh)
    panel.watch(lambda _: clear.setVisible(bool(card_count(shown))))


def _moving_on(panel: Panel, *, hand_in_sight: bool) -> None:
    def hand() -> Hand | None:
        """If it is whole, and is not just the example that another view opens on."""
        given = panel.inputs["hand"]
        with suppress(InputError):
            cards = SomeCards().read(given, "hand")
            if card_count(cards) == panel.read("cards") and (
                hand_in_sight or given != AtTheTable.hand
            ):
                return cards
        return None

    def deals() -> int:
        decks, ranks, cards = map(panel.read, ("decks", "ranks", "cards"))
        return min(decks * ranks // cards, DEAL.most) if decks and ranks and cards else 0

    def next_deal() -> None:
        """The counts and the copies left were true only of the deal that has ended."""
        lacking = panel.inputs["lacking"]
        with suppress(InputError):
            lacking = tuple((rank, None) for rank, _ in Lacking().read(lacking, "lacking"))
        held = hand()
        played = {"marks": together(panel.read("marks"), held), "hand": NO_CARDS} if held else {}
        panel.edit(deal=panel.read("deal") + 1, lacking=lacking, **played, **dict.fromkeys(GONE))

    def can_move_on() -> bool:
        return bool(panel.read("marks")) and (panel.read("deal") or DEAL.most) < deals()

    def promise() -> str:
        if not can_move_on():
            return ""
        if held := hand():
            return f"Next deal marks your hand as gone: {with_signs(held)}"
        return "Enter your whole hand in At the table, and Next deal will mark it as gone."

    onward, afresh = Button("Next deal"), Button("New game")
    onward.clicked.connect(next_deal)
    afresh.clicked.connect(
        lambda: panel.edit(deal=1, marks=NO_CARDS, hand=NO_CARDS, lacking=(), **dict.fromkeys(GONE))
    )
    panel.buttons(onward, afresh)
    panel.note(promise)
    panel.watch(lambda _: onward.setEnabled(can_move_on()))


def later_deals(panel: Panel, *, with_seats: bool = False, hand_in_sight: bool = False) -> None:
    def remembers() -> bool:
        given = (panel.inputs[name] not in (None, "") for name in GONE)
        return panel.read("deal") != 1 or any(given) or panel.read("marks") != NO_CARDS

    def marked() -> str:
        count = card_count(panel.read("marks") or NO_CARDS)
        return counted(count, "card") if count else ""

    def fair_share() -> int:
        return ((panel.read("deal") or 1) - 1) * (panel.read("cards") or 0)

    def title(suit: Suit) -> str:
        return owned(panel.inputs, suit)

    panel.add_rule()
    with panel.folded("Later deals", lambda: f"deal {panel.read('deal') or '?'}", opens=remembers):
        panel.field("deal", "Deal")
        _moving_on(panel, hand_in_sight=hand_in_sight)
        with panel.section("memory"):
            if with_seats:
                seats(panel)
            panel.add(label("Cards of each suit seen in earlier deals", "note"))
            for suit, name in zip(Suit, GONE, strict=True):
                text = f"{suit.word.capitalize()} gone"
                panel.field(name, text, start=fair_share, title=partial(title, suit))
            with panel.folded("Cards marked as gone", marked):
                cards_to_click(panel, "marks", "Cards marked as gone", "♠AAK ♦Q")
    panel.watch(lambda _: panel.show_section("memory", remembers()))
