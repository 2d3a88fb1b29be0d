"""The lengths of a hand's four suits."""

from collections.abc import Iterator, Mapping
from math import comb

from cardodds_gui.odds.calypso.pack import check_deal
from cardodds_gui.odds.calypso.remainder import Lengths, Remainder
from cardodds_gui.odds.counting import Distribution

Shape = tuple[int, int, int, int]


def suit_orders(shape: Shape) -> int:
    """The ways to give these four lengths to the four suits."""
    different = len(set(shape))
    if different == 2:
        return 4 if shape[1] == shape[2] else 6
    return {1: 1, 3: 12, 4: 24}[different]


def _every_shape(cards: int, suit_size: int) -> Iterator[Shape]:
    # Each suit holds at least its share of what is left, or a later suit would be longer.
    for first in range((cards + 3) // 4, min(cards, suit_size) + 1):
        three_suits = cards - first
        for second in range((three_suits + 2) // 3, min(three_suits, first) + 1):
            two_suits = three_suits - second
            for third in range((two_suits + 1) // 2, min(two_suits, second) + 1):
                yield first, second, third, two_suits - third


def _shape_of(lengths: Lengths) -> Shape:
    fourth, third, second, first = sorted(lengths)
    return first, second, third, fourth


def _commonest_first(ways: Mapping[Shape, int]) -> Distribution[Shape]:
    return Distribution(dict(sorted(ways.items(), key=lambda item: -item[1])))


def shapes(decks: int = 4, cards: int = 13, *, ranks: int = 13) -> Distribution[Shape]:
    """A hand's suit lengths, longest first. The commonest shape comes first."""
    decks, cards, ranks = check_deal(decks, cards, ranks)
    suit_size = decks * ranks
    holdings = [comb(suit_size, length) for length in range(cards + 1)]
    ways = {
        (a, b, c, d): suit_orders((a, b, c, d))
        * holdings[a]
        * holdings[b]
        * holdings[c]
        * holdings[d]
        for a, b, c, d in _every_shape(cards, suit_size)
    }
    return _commonest_first(ways)


def later_shapes(remainder: Remainder, cards: int) -> Distribution[Shape]:
    """The commonest comes first."""
    return _commonest_first(remainder.lengths(cards).map(_shape_of).ways)


def longest_suit(decks: int = 4, cards: int = 13, *, ranks: int = 13) -> Distribution[int]:
    """The length of a hand's longest suit."""
    return longest_of(shapes(decks, cards, ranks=ranks))


def longest_of(by_shape: Distribution[Shape]) -> Distribution[int]:
    return Distribution(dict(sorted(by_shape.map(max).ways.items())))
