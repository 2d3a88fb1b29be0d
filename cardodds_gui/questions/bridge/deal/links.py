"""The ways from the Deal view into the one-suit views."""

from contextlib import suppress
from dataclasses import replace

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.bridge.combining.from_the_deal import proposed
from cardodds_gui.questions.bridge.deal_inputs import DealInputs
from cardodds_gui.questions.bridge.finesse_or_drop.question import FinesseOrDrop
from cardodds_gui.questions.bridge.splits import Splits
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.questions.question import Question
from cardodds_gui.report import LINK_GAP, Link, Span, Text


def best_line(question: DealInputs, suit: Suit, target: int | None = None) -> Question:
    """For a suit that either hand holds."""
    opened = SuitCombination.of_deal(question, suit)
    assert opened is not None
    return replace(opened, scoring="target", target=target)


class SuitLinks:
    """Each Question is checked as it is made, so it is made once."""

    def __init__(self, question: DealInputs) -> None:
        # Imported late, because that view links back to the Deal view.
        from cardodds_gui.questions.bridge.combining.question import CombiningChances

        shared = question.shared()
        self._combining: Question | type[Question] = CombiningChances
        with suppress(InputError):  # which that view points out
            self._combining = CombiningChances(**shared, **proposed(shared))
        self.splits = {suit: Splits.of_deal(question, suit) for suit in Suit}
        self.finesse_or_drop = {suit: FinesseOrDrop.of_deal(question, suit) for suit in Suit}

    @property
    def hint(self) -> Text:
        spans: list[Span] = ["Click a row to see how to play that suit."]
        for view, opened in ((Splits, self.splits), (FinesseOrDrop, self.finesse_or_drop)):
            if links := [Link(f"{suit.word} ›", asks) for suit, asks in opened.items() if asks]:
                spans += ["\n", f"{view.title}: "]
                spans += [span for link in links for span in (LINK_GAP, link)][1:]
        return *spans, "\n", Link("Combine the chances in several suits ›", self._combining)
