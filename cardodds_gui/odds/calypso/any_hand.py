"""Any question about one hand from a pack."""

from collections.abc import Sequence
from fractions import Fraction

from cardodds_gui.odds.calypso.pack import check_deal
from cardodds_gui.odds.calypso.remainder import Remainder
from cardodds_gui.odds.cards import SOUTH, Seat, Suit
from cardodds_gui.odds.conditions.free_hand import FreeHand, Share
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import Holder
from cardodds_gui.odds.conditions.suit_choices import IN_ANY_GAME, by_owner
from cardodds_gui.odds.conditions.unseen import chance_of_text, only_seat
from cardodds_gui.odds.counting import Progress, check_progress, unwatched

_USUAL_SEATS = Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS


def setting_of(decks: int, cards: int, seats: Sequence[Suit], ranks: int = 13) -> Setting:
    """`seats` has each player's suit, clockwise from the user."""
    return Setting(SOUTH, cards, decks, ranks, (*IN_ANY_GAME, *by_owner(seats)))


def hand_from(remainder: Remainder, cards: int, seat: Seat) -> FreeHand:
    """With a single group, every hand from the unmarked cards is equally likely."""
    groups = remainder.groups if len(remainder.groups) > 1 else ()
    weights = {group.suits: group.weights(cards) for group in groups}
    return FreeHand(remainder.copies, cards, {seat: Share(1)}, weights)


def chance(
    text: str,
    given: str = "",
    decks: int = 4,
    cards: int = 13,
    *,
    ranks: int = 13,
    progress: Progress = unwatched,
) -> Fraction:
    """That a question is true of one hand, among those of which `given` is true."""
    decks, cards, ranks = check_deal(decks, cards, ranks)
    check_progress(progress)

    def hand(holders: list[Holder], field: str) -> FreeHand:
        return hand_from(Remainder.whole(decks, ranks), cards, only_seat(holders, SOUTH, field))

    return chance_of_text(
        text, given, setting_of(decks, cards, _USUAL_SEATS, ranks), hand, progress
    )
