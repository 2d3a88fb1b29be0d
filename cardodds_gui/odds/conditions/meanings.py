"""What each statement comes to, in simpler ones. In the end, all are sums over a hand's cards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations, permutations

from cardodds_gui.odds.cards import ACE_DOWN, DEFENDERS, EAST, TEN, WEST, Rank, Suit
from cardodds_gui.odds.conditions.statements import (
    BALANCED_SHAPES,
    HIGH_CARD_POINTS,
    AllOf,
    Amount,
    AnyOf,
    Balanced,
    Break,
    Card,
    Counted,
    Drops,
    Holder,
    Holds,
    HoldsAll,
    HoldsSome,
    InDifferentSuits,
    InSuit,
    Length,
    Not,
    Points,
    RankCount,
    Shape,
    ShortCard,
    Shortcut,
    Statement,
    SuitChoice,
    Yarborough,
    about,
    all_of,
    any_of,
    negated,
)

Worths = Mapping[Card, int]
"""What each copy of a card adds to a sum. A card that is left out adds nothing."""

_POINTS: Worths = {(s, rank): worth for s in Suit for rank, worth in HIGH_CARD_POINTS.items()}
_TENS_AND_UP = tuple((suit, rank) for suit in Suit for rank in ACE_DOWN if rank >= TEN)


def worths(statement: Counted) -> Worths:
    match statement:
        case Points():
            return _POINTS
        case Length(_, suit):
            assert suit is not None
            return {(suit, rank): 1 for rank in Rank}
        case RankCount(_, rank):
            return {(suit, rank): 1 for suit in Suit}
        case HoldsSome(_, cards):
            return dict.fromkeys(cards, 1)


def lengths_allowed(statement: Balanced | Shape) -> list[tuple[int, ...]]:
    """Each is in ♠♥♦♣ order."""
    if isinstance(statement, Shape) and not statement.in_any_order:
        return [statement.lengths]
    shapes = BALANCED_SHAPES if isinstance(statement, Balanced) else (statement.lengths,)
    return sorted({order for shape in shapes for order in permutations(shape)}, reverse=True)


def _exactly(holder: Holder, suit: Suit | None, length: int) -> Length:
    return Length(holder, suit, Amount.exactly(length))


def _copies(holder: Holder, card: Card, copies: int) -> Statement:
    return Holds(holder, *card) if copies == 1 else HoldsSome(holder, (card,), Amount(copies, None))


def _in_so_many(choice: SuitChoice, part: Statement) -> Statement:
    alternatives = []
    for suits in combinations(choice.suits, choice.how_many.least):
        ruled_out = [] if choice.how_many.most is None else {*choice.suits} - {*suits}
        denials = (opposite(about(part, suit)) for suit in sorted(ruled_out))
        alternatives.append(all_of([*(about(part, suit) for suit in suits), *denials]))
    return any_of(alternatives)


def meaning(statement: Holds | Balanced | Shape | ShortCard | Break | Shortcut) -> Statement:
    """One step simpler."""
    match statement:
        case Holds(seat, suit, rank):
            return HoldsSome(seat, ((suit, rank),), Amount(1, None))
        case Balanced() | Shape():
            return any_of(
                all_of(_exactly(statement.seat, suit, lengths[suit]) for suit in Suit)
                for lengths in lengths_allowed(statement)
            )
        case ShortCard(suit, rank, length):
            return any_of(
                all_of([Holds(seat, suit, rank), _exactly(seat, suit, length)])
                for seat in DEFENDERS
            )
        case Break(suit, longer, shorter):
            return any_of(
                all_of([_exactly(WEST, suit, west), _exactly(EAST, suit, east)])
                for west, east in ((longer, shorter), (shorter, longer))
            )
        case HoldsAll(seat, cards):
            return all_of(_copies(seat, *each) for each in Counter(cards).items())
        case Yarborough(seat):
            return HoldsSome(seat, _TENS_AND_UP, Amount.exactly(0))
        case Drops(suit, rank, rounds):
            return any_of(ShortCard(suit, rank, length) for length in range(1, rounds + 1))
        case InSuit(choice, part):
            return _in_so_many(choice, part)
        case InDifferentSuits(parts):
            return any_of(
                all_of(about(part.part, suit) for part, suit in zip(parts, suits, strict=True))
                for suits in permutations(Suit, len(parts))
                if all(suit in part.choice.suits for part, suit in zip(parts, suits, strict=True))
            )


def opposite(statement: Statement) -> Statement:
    """Without `not`, where an amount can say it."""
    match statement:
        case AnyOf(parts):
            return all_of(map(opposite, parts))
        case Length() | Points() | RankCount() | HoldsSome():
            least, most = statement.amount.least, statement.amount.most
            if most is None and least > 0:
                return replace(statement, amount=Amount(0, least - 1))
            if most is not None and least == 0:
                return replace(statement, amount=Amount(most + 1, None))
    return negated(statement)


def spelled_out(statement: Statement) -> Statement:
    """With no shortcut left in it."""
    match statement:
        case AllOf(parts):
            return all_of(map(spelled_out, parts))
        case AnyOf(parts):
            return any_of(map(spelled_out, parts))
        case Not(part):
            return Not(spelled_out(part))
    return spelled_out(meaning(statement)) if isinstance(statement, Shortcut) else statement
