"""One way for the missing cards to lie, as a player would say it: `East has the singleton king`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.cards import EAST, JACK, NINE, TEN, WEST, Cards, Rank, Seat, cards_of
from cardodds_gui.odds.english import listed, plural, word

_MOST_HOLDINGS = 3
_LONGEST_HOLDING = 5
_NO_BREAK = "\u00a0"
_EXTRA_EFFORT = {
    "including": 2,
    "without": 2,
    "but not": 1,
    "just": 2,
    "at least": 2,
    "guarded": 1,
    "void": 2.5,
    "the singleton": -1.5,
    "small cards": -1.5,
    "or more small": -1.5,
    "with at most": 1.5,
    "other card": 1.5,
    "one or two other": -3,
}


class Share(NamedTuple):
    """How many of some equal `cards` a defender has."""

    cards: Cards
    least: int
    most: int


def is_honours(group: Cards) -> bool:
    """Whether a run of equals is written out in a holding. Any other card may be an x."""
    return group[0] >= TEN and group[-1] >= NINE


def effort_of(items: Sequence[str]) -> float:
    """To read some alternatives: roughly their words, with more for those that are hard going."""
    text = " ".join(items)
    words = len(text.split(" ")) + text.count(_NO_BREAK) / 2 + (len(items) - 1) / 2
    return words + sum(extra * text.count(phrase) for phrase, extra in _EXTRA_EFFORT.items())


def _how_many(fewest: int, most: int, is_open_ended: bool) -> str:
    if fewest == most:
        return word(most)
    if is_open_ended:
        return f"{word(fewest)} or more" if fewest else "any number of"
    if fewest:
        return f"{word(fewest)} {'or' if most == fewest + 1 else 'to'} {word(most)}"
    return f"at most {word(most)}"


@dataclass(frozen=True)
class Lie:
    """A defender's `shares` and length. With no `seat`, it is true of one defender or the other.

    The shares leave out cards whose place is known.
    """

    combination: Combination
    seat: Seat | None
    shares: tuple[Share, ...]
    shortest: int
    longest: int

    def said(self) -> tuple[str, list[str]]:
        """A subject, and alternatives to follow it: `West has`, then `K x` and `K x x`."""
        subject = "either defender has" if self.seat is None else f"{self.seat.word} has"
        if not self.shares and self.seat is None:
            return "the suit breaks", self._breaks()
        if not self.shares and not self.longest and self.seat is not None:
            return f"{self.seat.word} is", ["void"]
        if self._any_length and [(len(s.cards), *s[1:]) for s in self.shares] == [(2, 1, 1)]:
            return f"{the(self.shares[0].cards)} are", ["split"]
        if self.seat is None and self._lone_card is not None and (short := self._shortage):
            return f"the {self._lone_card.word} is", [short]
        forms = filter(None, (self._holdings(), [self._in_general()]))
        return subject, min(forms, key=effort_of)

    @property
    def indirectness(self) -> float:
        """The effort of thinking about a hand by the cards that it lacks, above all the top one."""
        lacks = [not share.least for share in self.shares]
        if not lacks:
            return 0
        skips_the_top = (
            self.longest > 1 and self.shares[0].cards[0] not in self.combination.groups[-1]
        )
        return 2.5 * (lacks[0] + all(lacks)) + sum(lacks[1:]) / 2 + 1.75 * skips_the_top

    @property
    def _missing(self) -> int:
        return sum(map(len, self.combination.groups))

    @property
    def _fewest(self) -> int:
        return sum(share.least for share in self.shares)

    @property
    def _open_ended(self) -> bool:
        return self.longest >= self._missing - sum(len(s.cards) - s.most for s in self.shares)

    @property
    def _any_length(self) -> bool:
        return self.shortest <= self._fewest and self._open_ended

    @property
    def _lone_card(self) -> Rank | None:
        """The card held, if that is all that the shares say."""
        if len(self.shares) == 1 and len(self.shares[0].cards) == self.shares[0].least == 1:
            return self.shares[0].cards[0]
        return None

    @property
    def _shortage(self) -> str:
        names = {(1, 1): "singleton", (2, 2): "doubleton", (1, 2): "singleton or doubleton"}
        return names.get((self.shortest, self.longest), "")

    def _breaks(self) -> list[str]:
        lengths = range(self.shortest, self.longest + 1)
        longer = sorted({max(length, self._missing - length) for length in lengths})
        breaks = [f"{length}-{self._missing - length}" for length in longer]
        if len(breaks) <= 2:
            return breaks
        if longer[-1] == self._missing:
            return [f"{breaks[0]} or worse"]
        return [f"no worse than {breaks[-1]}"] if 2 * longer[0] <= self._missing + 1 else breaks

    def _holdings(self) -> list[str]:
        """`Q x` and `Q x x`. There are none unless the shares settle every honour."""
        combination = self.combination
        known = {WEST: combination.west_holds, EAST: combination.east_holds}
        placed = {*known[WEST], *known[EAST]}
        honours = {rank for group in combination.groups if is_honours(group) for rank in group}
        settled = {rank for share in self.shares for rank in share.cards}
        spots = [rank for rank in combination.holding.missing if rank not in honours]
        named_spots = [rank for rank in spots if rank in settled]
        if (
            not self.shares
            or honours - settled - placed
            or any(share.least != share.most for share in self.shares)
            or named_spots != spots[: len(named_spots)]
            or any(rank >= JACK for rank in spots)
        ):
            return []
        own = [] if self.seat is None else [rank for rank in known[self.seat] if rank in honours]
        parts = product(*(combinations(share.cards, share.least) for share in self.shares))
        ways = [cards_of([*own, *(rank for part in each for rank in part)]) for each in parts]
        lengths = range(max(self.shortest, len(ways[0])), self.longest + 1)
        if not lengths or not lengths[0] or len(ways) > _MOST_HOLDINGS:
            return []
        spot_shares = [share for share in self.shares if share.cards[0] in spots]
        lacking = cards_of(r for share in spot_shares if not share.most for r in share.cards)
        has_an_x = lengths[-1] > len(ways[0])
        if has_an_x and any(0 < share.most < len(share.cards) for share in spot_shares):
            return []  # the x could be taken for the other of those equals
        if lengths == range(1, 2) and ways[0]:
            return [f"the singleton {listed([way[0].word for way in ways], 'or')}"]
        written = [holding_written(way, length) for length in lengths for way in ways]
        is_long = len(written) >= _MOST_HOLDINGS and lengths[-1] == _LONGEST_HOLDING
        if is_long or len(written) > _MOST_HOLDINGS + 1 or lengths[-1] > _LONGEST_HOLDING:
            is_one_honour = len(ways) == len(ways[0]) == 1 and len(honours) <= 2
            if is_one_honour and self._open_ended and lengths[0] <= 2:
                return []  # "the ace but not the jack" is plainer
            return [] if spot_shares or not ways[0] else [self._with_small_cards(ways, lengths)]
        if lacking and has_an_x:
            return [f"{written[0]} without {the(lacking, 'or')}"] if len(written) == 1 else []
        return written

    def _with_small_cards(self, ways: list[Cards], lengths: range) -> str:
        """`K 10 or Q 10 with one to three small cards`."""
        honours = listed([_NO_BREAK.join(rank.letter for rank in way) for way in ways], "or")
        if len(ways[0]) == 1:
            honours = the(tuple(way[0] for way in ways), "or")
        fewest, most = lengths[0] - len(ways[0]), lengths[-1] - len(ways[0])
        small = sum(len(group) for group in self.combination.groups if not is_honours(group))
        return (
            f"{honours} with {_how_many(fewest, most, most == small)} small {plural(most, 'card')}"
        )

    def _in_general(self) -> str:
        held = self._held()
        lacking = cards_of(rank for share in self.shares if not share.most for rank in share.cards)
        if not held:
            length = self._length()
            return f"{length} without {the(lacking, 'or')}" if lacking else length
        but = f" but not {the(lacking, 'or')}" if lacking else ""
        if self._any_length:
            return held + but
        whole = [share.cards for share in self.shares if share.least]
        if len(whole) == 1 and self._fewest == len(whole[0]) == 1:
            card = whole[0][0]
            if self._shortage:
                return f"the {self._shortage} {card.word}{but}"
            if self.shortest == 2 and self._open_ended:
                return f"the guarded {card.word}{but}"
            is_top = card == self.combination.groups[-1][0]
            if is_top and self.shortest > 1 and self.longest > 2 + (self.shortest == 2) and not but:
                return f"{self._number()} to the {card.word}"
        if self._fewest == sum(map(len, whole)) < self.longest and not but:
            return f"{held} with {self._others()}"
        return f"{self._length()} including {held}{but}"

    def _others(self) -> str:
        fewest, most = max(self.shortest - self._fewest, 0), self.longest - self._fewest
        return f"{_how_many(fewest, most, self._open_ended)} other {plural(most, 'card')}"

    def _held(self) -> str:
        whole = cards_of(r for s in self.shares if s.least == len(s.cards) for r in s.cards)
        parts = [the(whole)] if whole else []
        for cards, least, most in self.shares:
            if 0 < least < len(cards):
                if (least, most) == (1, len(cards)) and len(self.shares) == 1:
                    parts.append(the(cards, "or"))
                else:
                    bound = "just" if least == most else "at least"
                    parts.append(f"{bound} {word(least)} of {the(cards)}")
        return " with ".join(parts)

    def _number(self) -> str:
        if self.shortest == self._missing:
            return f"all {word(self.shortest)}"
        if self.shortest == self.longest:
            return word(self.shortest)
        if self.shortest + 1 == self.longest and self.shortest:
            return f"{word(self.shortest)} or {word(self.longest)}"
        if self._open_ended:
            return f"{word(self.shortest)} or more"
        if self.shortest <= self._fewest:
            return f"at most {word(self.longest)}"
        return listed([word(each) for each in range(self.shortest, self.longest + 1)], "or")

    def _length(self) -> str:
        if self.shortest == self._missing > 2:
            return self._number()
        if (self.shortest, self.longest) == (0, 1):
            return "a singleton or void"
        if self._shortage:
            return f"a {self._shortage}"
        return f"{self._number()} cards"


def holding_written(named: Cards, length: int) -> str:
    if not named:
        short = {1: "a small singleton", 2: "a small doubleton"}
        return short.get(length, f"{word(length)} small")
    if length == 1:
        return f"the singleton {named[0].word}"
    text = _NO_BREAK.join([*(rank.letter for rank in named), *"x" * (length - len(named))])
    return f"{text} doubleton" if length == len(named) == 2 else text
