"""The packs and hands that can be asked about."""

from cardodds_gui.odds.cards import ACE_DOWN, Cards, Suit
from cardodds_gui.odds.limits import InputError, Limit

DECKS = Limit("The number of decks", 1, 16)
RANKS = Limit("The number of ranks in a suit", 1, 13)
CARDS = Limit("The number of cards in a hand", 1, 52)


def top_ranks(ranks: int) -> Cards:
    """Those that a pack of so many ranks has: a short one leaves out the lowest."""
    return ACE_DOWN[:ranks]


def check_deal(decks: int, cards: int, ranks: int) -> tuple[int, int, int]:
    decks = DECKS.check(decks, "decks")
    cards = CARDS.check(cards, "cards")
    ranks = RANKS.check(ranks, "ranks")
    size = len(Suit) * ranks * decks
    if cards > size:
        raise InputError(f"The pack has only {size} cards, too few for a hand of {cards}.", "cards")
    return decks, cards, ranks
