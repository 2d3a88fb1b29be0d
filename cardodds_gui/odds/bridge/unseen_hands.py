"""What a bridge question is about, with two hands in sight, with one, or with none."""

from collections.abc import Iterator, Sequence

from cardodds_gui.odds.bridge.finesse import defenders_to_finesse
from cardodds_gui.odds.bridge.suit.holding import Holding
from cardodds_gui.odds.cards import (
    ACE,
    ACE_DOWN,
    EAST,
    JACK,
    KING,
    NO_CARDS,
    NORTH,
    SEAT_SPELLINGS,
    SOUTH,
    WEST,
    Hand,
    Seat,
    Suit,
    together,
)
from cardodds_gui.odds.conditions.free_hand import FreeHand, Share
from cardodds_gui.odds.conditions.saying import SHORT_LENGTHS
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import Drops, Holder, Holds, Side

HAND_SIZE = 13
ANY_HAND, OWN_HAND = Setting(subject=SOUTH), Setting()


def cards_outside(*hands: Hand) -> Hand:
    return tuple(tuple(r for r in ACE_DOWN if r not in cards) for cards in together(*hands))


def _top_losers(north: Hand, south: Hand) -> Iterator[tuple[Suit, Holding]]:
    """The suits whose highest missing card is below an ace of ours."""
    for suit in Suit:
        holding = Holding(north[suit], south[suit])
        if holding.missing and holding.missing[0] != ACE:
            yield suit, holding


def deal_setting(north: Hand, south: Hand) -> Setting:
    finesses, drops = [], []
    for suit, holding in _top_losers(north, south):
        card = holding.missing[0]
        through = defenders_to_finesse(holding) if card >= JACK and all(holding.hands) else []
        if len(through) == 1:
            finesses.append(Holds(SEAT_SPELLINGS[through[0].lower()], suit, card))
        if (rounds := min(ACE - card, holding.rounds)) in SHORT_LENGTHS:
            drops.append(Drops(suit, card, rounds))
    missing = cards_outside(north, south)
    for suit in (suit for suit in Suit if ACE in missing[suit]):
        for before, hand, other in (WEST, north, south), (EAST, south, north):
            if KING in hand[suit] and len(hand[suit]) > 1 and other[suit]:  # lead toward it
                finesses.append(Holds(before, suit, ACE))
    return Setting(defenders_cards=missing, finesses=tuple(finesses), drops=tuple(drops))


def seats_needed(holders: Sequence[Holder]) -> list[Holder]:
    """With the user's hand in sight, either side's cards follow from partner's."""
    seats = (NORTH if isinstance(each, Side) else each for each in holders if each != SOUTH)
    return [*dict.fromkeys(seats)]


def hand_beside(own: Hand, seat: Seat) -> FreeHand:
    """That seat's, where the user holds their `own` cards, which may be none."""
    pack = cards_outside(own)
    shares: dict[Holder, Share] = {SOUTH: Share(0, own), seat: Share(1)}
    if seat is NORTH and own != NO_CARDS:
        shares |= {Side.WE: Share(1, own), Side.THEY: Share(-1, pack)}
    return FreeHand(tuple(dict.fromkeys(cards, 1) for cards in pack), HAND_SIZE, shares)
