"""Why facts about the defenders cannot hold, where a player would have a word for it.

Each reason is a clause, or "" for none.
"""

from collections.abc import Sequence

from cardodds_gui.odds.cards import EAST, WEST, Hand, Rank, Seat, Suit, card_count
from cardodds_gui.odds.conditions.saying import said_card
from cardodds_gui.odds.conditions.statements import (
    Balanced,
    Break,
    Holds,
    HoldsSome,
    Length,
    Points,
    RankCount,
    Shape,
    ShortCard,
    Statement,
    holders_in,
    points_of,
    simple_parts,
)
from cardodds_gui.odds.english import counted, plural

_SHORTEST_IF_BALANCED = 2


def why_they_clash(facts: Sequence[Statement], dummy: Hand, missing: Hand) -> str:
    """For facts that hold without any one of them. `missing` has the defenders' cards."""
    if len(facts) == 1:
        return _card_in_sight(facts[0], dummy, missing) or _too_few(facts[0], missing)
    return _too_many_cards(facts, missing) or _telling_total(facts, missing)


def _total(fact: Length | Break | Points | RankCount, missing: Hand) -> tuple[int, str]:
    """How many the defenders have of what the fact counts, and the name of one."""
    match fact:
        case Points():
            return sum(map(points_of, missing)), "point"
        case RankCount(_, rank):
            return sum(rank in cards for cards in missing), rank.word
    assert fact.suit is not None
    return _in_suit(fact.suit, missing)


def _in_suit(suit: Suit, missing: Hand) -> tuple[int, str]:
    return len(missing[suit]), suit.singular


def _they_have(number: int, noun: str, only: str = "") -> str:
    if not number:
        return f"the defenders have no {plural(number, noun)}"
    return f"the defenders have {only}{counted(number, noun)} between them"


def _card_in_sight(fact: Statement, dummy: Hand, missing: Hand) -> str:
    def place(suit: Suit | None, rank: Rank) -> str:
        assert suit is not None
        if rank in missing[suit]:
            return ""
        return f"{said_card((suit, rank))} is in {'dummy' if rank in dummy[suit] else 'your hand'}"

    match fact:
        case Holds() | ShortCard():
            return place(fact.suit, fact.rank)
        case HoldsSome(_, cards, amount):
            places = [each for card in cards if (each := place(*card))]
            left = len(cards) - len(places)
            if len(places) == 1 and amount.least > left:
                return places[0]
            if amount.least > left:
                return f"the defenders have {f'only {left}' if left else 'none'} of those cards"
    return ""


def _too_few(fact: Statement, missing: Hand) -> str:
    match fact:
        case Length() | Points() | RankCount() if fact.amount.least > _total(fact, missing)[0]:
            return _they_have(*_total(fact, missing), "only ")
        case Points():
            return "no 13 of the defenders’ cards add up to that"
        case Break():
            return _they_have(*_total(fact, missing))
        case ShortCard(Suit() as suit, _, length):
            needed = {suit: length}
        case Shape(_, lengths, False):
            needed = dict(zip(Suit, lengths, strict=True))
        case Shape(_, lengths, True):
            needed = dict.fromkeys(Suit, min(lengths))
            if max(lengths) > (longest := max(map(len, missing))):
                return f"the defenders have at most {longest} cards in any suit"
        case Balanced():
            needed = dict.fromkeys(Suit, _SHORTEST_IF_BALANCED)
        case _:
            needed = {}
    short = [suit for suit, length in needed.items() if length > len(missing[suit])]
    return _they_have(*_in_suit(short[0], missing), "only ") if short else ""


def _fewest_held(seat: Seat, suit: Suit, facts: Sequence[Statement], missing: Hand) -> int:
    fewest = [sum(isinstance(f, Holds) and (f.seat, f.suit) == (seat, suit) for f in facts)]
    for fact in facts:
        if isinstance(fact, Length) and fact.suit == suit:
            if fact.seat == seat:
                fewest.append(fact.amount.least)
            elif fact.amount.most is not None:
                fewest.append(len(missing[suit]) - fact.amount.most)
    return max(fewest)


def _too_many_cards(facts: Sequence[Statement], missing: Hand) -> str:
    for seat in (WEST, EAST):
        cards = sum(_fewest_held(seat, suit, facts, missing) for suit in Suit)
        if cards > card_count(missing) // 2:
            return f"{seat.word} would have at least {cards} cards"
    return ""


def _telling_total(facts: Sequence[Statement], missing: Hand) -> str:
    """Facts about one defender clash on their face. Those about both clash through a total."""
    parts = list(simple_parts(*facts))
    if len({tuple(holders_in(part)) for part in parts}) == 1:
        return ""
    totals = {
        _total(part, missing)
        for part in parts
        if isinstance(part, Length | Break | Points | RankCount)
    }
    return _they_have(*totals.pop()) if len(totals) == 1 else ""
