"""The shoe, which the blackjack views share."""

from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.inputs import Form, Whole, Wholes, given
from cardodds_gui.odds.blackjack.shoe import (
    COUNTS,
    COUNTS_RULE,
    DECKS,
    RANK_PLURALS,
    Shoe,
    rank_name,
)
from cardodds_gui.odds.english import counted, listed, spelled
from cardodds_gui.questions.question import Question


@dataclass(frozen=True)
class DealtFrom(Form):
    """`shoe` is empty for full `decks`, or else the count of each rank."""

    decks: int = given(Whole(DECKS), 1)
    shoe: tuple[int, ...] = given(Wholes(COUNTS, COUNTS_RULE, may_be_empty=True), ())

    def check(self) -> None:
        """Only the play itself shows whether the shoe can run out."""

    @cached_property
    def dealt_from(self) -> Shoe:
        return Shoe(self.shoe) if self.shoe else Shoe.full(self.decks)

    @property
    def shoe_is_full(self) -> bool:
        return self.dealt_from == Shoe.full(self.decks)

    @property
    def shoe_name(self) -> str:
        """`one deck`, `one deck with no fives`, or `this shoe of 40 cards`."""
        counts, full = self.dealt_from.counts, Shoe.full(self.decks).counts
        changed = [rank for rank, count in enumerate(counts) if count != full[rank]]
        decks = spelled(self.decks, "deck")
        if not changed:
            return decks
        if len(changed) == 1 and counts[changed[0]] == 0:
            return f"{decks} with no {RANK_PLURALS[changed[0]]}"
        return f"this shoe of {counted(sum(counts), 'card')}"

    @property
    def shoe_in_full(self) -> str:
        """Its name, and what it holds if the name does not say."""
        if not self.shoe_name.startswith("this"):
            return self.shoe_name
        counts = self.dealt_from.counts
        held = [
            rank_name(value) if count == 1 else f"{count or 'no'} {RANK_PLURALS[value - 1]}"
            for value, count in enumerate(counts, 1)
        ]
        return f"a shoe of {counted(sum(counts), 'card')} ({listed(held)})"


@dataclass(frozen=True)
class BlackjackQuestion(DealtFrom, Question):
    pass
