"""What declarer has seen so far in the play of a line, between rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT, Path
from cardodds_gui.odds.cards import NORTH, Cards, Rank, next_seat, partner


def keeps_promise(play: Play, seat: int, rank: int) -> bool:
    return (seat, rank) in play.moves() and play.after(seat, rank).can_keep_promise()


class Round(NamedTuple):
    """A defender's card is given as the lowest of its equals."""

    leader: int
    led: int
    second: int
    third: int
    fourth: int

    @property
    def winner(self) -> int:
        cards = self[1:]
        return (self.leader + cards.index(max(cards))) % 4

    @property
    def won(self) -> bool:
        return max(self.led, self.third) > max(self.second, self.fourth)

    def card_of(self, seat: int) -> int:
        return self[1 + (seat - self.leader) % 4]


@dataclass(eq=False)
class Situation:
    """`outstanding` has each of the defenders' cards, as the lowest of its equals."""

    play: Play
    north: Cards
    south: Cards
    outstanding: Cards
    on_lead: int | None
    path: Path  # a user's own choices, from the first card
    rounds: tuple[Round, ...] = ()

    def __post_init__(self) -> None:
        self._seconds: dict[tuple[int, int], dict[int, Play]] = {}

    def hand(self, seat: int) -> Cards:
        return self.north if seat == NORTH else self.south

    def is_winner(self, rank: int) -> bool:
        return not self.outstanding or rank > self.outstanding[0]

    def is_tenace(self, seat: int, rank: int) -> bool:
        """Whether the hand has a winner above a missing card that beats this one."""
        top = self.hand(seat)[0]
        return self.is_winner(top) and any(top > gap > rank for gap in self.outstanding)

    @property
    def chosen(self) -> tuple[int, ...]:
        """The cards that the user chose for this round, while play is still on their path."""
        start = 4 * len(self.rounds)
        moves = self.path[start : start + 4 : 2] if self.play.on_path() else ()
        return tuple(rank for _, rank in moves)

    @cached_property
    def leads(self) -> list[tuple[int, int]]:
        return self.play.moves()

    @cached_property
    def stake(self) -> int:
        return int(self.play.likelihood())

    @cached_property
    def shown_out(self) -> bool:
        return any(SHOWS_OUT in (each.second, each.fourth) for each in self.rounds)

    @cached_property
    def is_routine(self) -> bool:
        """Playing from the top loses nothing, and entries do not make the order matter."""
        if not self.leads:
            return True
        simple = self.play.plenty_of_entries() or not (self.north and self.south)
        return self.play.is_plain() and (simple or not self.play.prospects())

    def seconds(self, leader: int, led: int) -> dict[int, Play]:
        """Each card that second hand may play to this lead, and the position then."""
        if (leader, led) not in self._seconds:
            play = self.play.after(leader, led)
            self._seconds[leader, led] = {
                rank: play.after(seat, rank) for seat, rank in play.moves()
            }
        return self._seconds[leader, led]

    def endings(self, leader: int, led: int, second: int, third: int) -> Iterator["Situation"]:
        play = self.seconds(leader, led)[second].after(partner(leader), third)
        for seat, fourth in play.moves():
            yield self._then(Round(leader, led, second, third, fourth), play.after(seat, fourth))

    def after(self, played: Round) -> "Situation":
        play = self.play
        seat = played.leader
        for rank in played[1:]:
            play, seat = play.after(seat, rank), next_seat(seat)
        return self._then(played, play)

    def _then(self, played: Round, play: Play) -> "Situation":
        outstanding = list(self.outstanding)
        low = bool(outstanding) and played.second <= outstanding[-1]
        if low and played.fourth == max(played[1:]):
            # A defender who might have ducked has won, and any player would make the most of it.
            play = play.raised(0xFFFF)
        for rank in (played.second, played.fourth):
            if rank != SHOWS_OUT:
                outstanding.remove(Rank(rank))
        return Situation(
            play,
            tuple(rank for rank in self.north if rank not in (played.led, played.third)),
            tuple(rank for rank in self.south if rank not in (played.led, played.third)),
            tuple(outstanding),
            played.winner if played.won else None,
            self.path,
            (*self.rounds, played),
        )
