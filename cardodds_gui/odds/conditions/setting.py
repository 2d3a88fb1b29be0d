"""What the words of a question are read against: the pack, and the cards that can be seen."""

from dataclasses import dataclass

from cardodds_gui.odds.cards import NO_CARDS, Hand, Seat
from cardodds_gui.odds.conditions.statements import Drops, Holder, Holds, Side, SuitChoice
from cardodds_gui.odds.conditions.suit_choices import IN_ANY_GAME


@dataclass(frozen=True)
class Setting:
    subject: Seat | None = None
    """Whose hand is meant when none is named."""
    cards: int = 13
    decks: int = 1
    ranks: int = 13
    suit_choices: tuple[SuitChoice, ...] = IN_ANY_GAME
    defenders_cards: Hand = NO_CARDS
    """Only if both of declarer's hands are given, so that one defender has what the other lacks."""
    finesses: tuple[Holds, ...] = ()
    """Where each honour must be, if it can be finessed only one way."""
    drops: tuple[Drops, ...] = ()
    """Each suit's highest missing card, and the rounds that the cards above it will draw."""

    @property
    def is_a_deal(self) -> bool:
        return self.defenders_cards != NO_CARDS

    def cards_held(self, holder: Holder) -> int:
        return self.cards * (2 if isinstance(holder, Side) else 1)
