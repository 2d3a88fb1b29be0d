"""The hands that a question is counted over, and the chance that it is true of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Protocol

from cardodds_gui.odds.cards import Seat
from cardodds_gui.odds.conditions.asking import (
    check_count,
    read_given,
    read_with_given,
    together,
)
from cardodds_gui.odds.conditions.clashes import clash_sentence, fewest_that_clash
from cardodds_gui.odds.conditions.saying import subject
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    ALWAYS,
    Counted,
    Holder,
    Side,
    Statement,
    all_of,
    conjuncts,
    holders_in,
)
from cardodds_gui.odds.conditions.sweep import TooLargeError
from cardodds_gui.odds.counting import Progress, unwatched
from cardodds_gui.odds.limits import InputError, check_kind

_EXAMPLE = "“I have 5+ hearts”"


class Unseen(Protocol):
    """A Deal's layouts, or the hands that a FreeHand can be."""

    def ways_by(
        self, quantities: Sequence[Counted], statement: Statement, progress: Progress = unwatched
    ) -> dict[tuple[int, ...], int]:
        """Those on which it is true, by the values of what the `quantities` count."""


def ways(unseen: Unseen, statement: Statement, progress: Progress = unwatched) -> int:
    return unseen.ways_by((), statement, progress).get((), 0)


@contextmanager
def refused_if_too_large(field: str) -> Iterator[None]:
    try:
        yield
    except TooLargeError:
        advice = "leave out a condition, or deal fewer cards"
        raise InputError(f"That question is too large to count exactly: {advice}.", field) from None


def only_seat(holders: Sequence[Holder], otherwise: Seat, field: str) -> Seat:
    """For a question about a hand with no other in sight."""
    if sides := [holder for holder in holders if isinstance(holder, Side)]:
        sentence = f"“{sides[0].word}” needs two hands, and only one unseen hand can be counted."
        raise InputError(sentence, field)
    seats = [holder for holder in holders if isinstance(holder, Seat)]
    if len(seats) > 1:
        first, second = ("my hand" if s is Seat.SOUTH else f"{subject(s)}’s" for s in seats[:2])
        sentence = f"Only one unseen hand can be counted, and that needs {first} and {second}."
        raise InputError(sentence, field)
    return seats[0] if seats else otherwise


def ways_given(unseen: Unseen, given: Statement, field: str, progress: Progress = unwatched) -> int:
    """Refuses what cannot happen."""

    def can_hold(some: Sequence[Statement]) -> bool:
        with suppress(TooLargeError):
            return bool(ways(unseen, all_of(some), lambda _: progress(0)))
        return True

    with refused_if_too_large(field):
        if total := ways(unseen, given, progress):
            return total
    clash = clash_sentence(fewest_that_clash(conjuncts(given), can_hold))
    raise InputError(f"What is given cannot happen: {clash}", field)


def chance_of_text(
    text: str,
    given: str,
    setting: Setting,
    unseen_for: Callable[[list[Holder], str], Unseen],
    progress: Progress = unwatched,
) -> Fraction:
    """For a program. `unseen_for` takes the hands that are named, and a field to blame."""
    check_kind(text, str, "text", _EXAMPLE)
    check_kind(given, str, "given", _EXAMPLE)
    question, also_given = read_with_given(text, setting, "text")
    known = together(also_given, read_given(given, setting, "given"))
    if question.statement == ALWAYS:
        raise InputError(f"Give a question, such as {_EXAMPLE}.", "text")
    check_count(question, known, "text")
    unseen = unseen_for(holders_in(question.statement, known.statement), "text")
    total = ways_given(unseen, known.statement, "given", lambda _: progress(0))
    with refused_if_too_large("text"):
        return Fraction(
            ways(unseen, all_of([known.statement, question.statement]), progress), total
        )
