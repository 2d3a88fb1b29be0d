"""The inputs of Any question."""

from contextlib import suppress

from cardodds_gui.odds import InputError
from cardodds_gui.odds.conditions.saying import subject
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.bridge.any_question import (
    BOTH,
    CARDS_SEEN,
    FIRST_QUESTIONS,
    MINE,
    NONE,
    AnyQuestion,
    cards_seen_in,
)
from cardodds_gui.questions.draft import Draft
from cardodds_gui.ui.panels import asking
from cardodds_gui.ui.panels.lifetime import lifetime_field
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.panels.what_you_know import what_you_know
from cardodds_gui.ui.panels.whole_deal import ChangeOfHands, the_hands
from cardodds_gui.ui.widgets.choice_row import ChoiceRow

_EXAMPLES = {
    BOTH: ("the ♠Q drops, or West has the ♥K", "West has 5+ hearts"),
    MINE: ("we have an eight-card fit", "partner opened 1NT"),
    NONE: ("12+ points with a five-card major", "I am balanced"),
}
_ABOUT = {
    BOTH: "The question is about the defenders.",
    MINE: "The question is about partner, or one opponent.",
    NONE: "The question is about any bridge hand.",
}


def _cards_seen(panel: Panel) -> None:
    def choose(seen: str) -> None:
        """An example that was never touched would make no sense of other hands."""
        is_example = panel.inputs["asked"] in FIRST_QUESTIONS.values()
        becomes = cards_seen_in({**panel.inputs, "cards_seen": seen})
        panel.edit(cards_seen=seen, **({"asked": FIRST_QUESTIONS[becomes]} if is_example else {}))

    def about() -> str:
        seen = cards_seen_in(panel.inputs)
        blank = "Dummy’s hand" if seen == MINE else "Your hand"
        return (
            _ABOUT[seen]
            if seen == panel.inputs["cards_seen"]
            else f"{blank} is blank. {_ABOUT[seen]}"
        )

    def is_waiting() -> bool:
        return bool(cards_seen_in(panel.inputs) != panel.inputs["cards_seen"])

    def refresh(inputs: Inputs) -> None:
        chips.show_choice(inputs["cards_seen"])
        panel.show_section("hands", inputs["cards_seen"] != NONE)

    panel.heading("Cards in sight")
    chips = ChoiceRow("Cards in sight", CARDS_SEEN.names, "chip")
    chips.chosen.connect(choose)
    panel.add(chips)
    panel.note(about)
    with panel.section("hands"), panel.folded("The hands", opens=is_waiting):
        the_hands(panel, ChangeOfHands(panel), lambda: panel.inputs["cards_seen"] == BOTH)
    panel.watch(refresh)


def _charted_hand(panel: Panel) -> None:
    options: dict[str, Inputs] = {}
    charted = ""

    def refresh(inputs: Inputs) -> None:
        nonlocal options, charted
        with suppress(InputError):  # the choices stay as they were
            question = Draft(AnyQuestion, inputs).question()
            assert isinstance(question, AnyQuestion)
            options = {capital(subject(h)): {"chart_of": subject(h)} for h in question.chartable}
            charted = capital(subject(question.charted_holder))
        panel.show_section("whose", len(options) > 1)

    panel.watch(refresh)
    with panel.section("whose"):
        panel.menu("Whose", lambda: options, lambda: charted)


def any_question(panel: Panel) -> None:
    def refresh(inputs: Inputs) -> None:
        panel.show_section("known", cards_seen_in(inputs) == BOTH)
        panel.show_section("lifetime", cards_seen_in(inputs) == NONE or not panel.read("lifetime"))

    _cards_seen(panel)
    asking.questions(panel, lambda: _EXAMPLES[cards_seen_in(panel.inputs)])
    asking.chart(panel)
    _charted_hand(panel)
    with panel.section("lifetime"):
        lifetime_field(panel)
    with panel.section("known"):
        what_you_know(panel)
    panel.watch(refresh)
