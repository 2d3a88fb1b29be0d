"""Lines against each other, as when the same deal is played at two tables."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil
from operator import mul
from typing import Unpack

from cardodds_gui.odds._native import MOST_GAINS, safe_mixture
from cardodds_gui.odds.bridge.scoring import Contract, imps
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.moves import Tricks
from cardodds_gui.odds.bridge.suit.play.card_values import every_trick
from cardodds_gui.odds.bridge.suit.solver import Knowledge, Solver, Worth
from cardodds_gui.odds.counting import Progress, check_progress, unwatched

Swings = tuple[tuple[int, ...], ...]
"""What one table gains, by its tricks in the suit and then the other table's."""

_SUIT = range(14)
_FINEST_MIXTURE = 10**7
# A reply that gains less than this on average is not worth a new mixture. Each costs a search, and
# it only shortens the list of lines that might be unbeaten.
_SLIGHT_GAIN = Fraction(1, 400)
_LONGEST_LIST = 2000  # of those lines, until nothing else is left to try
MATCHPOINTS: Swings = tuple(
    tuple(max(-1, min(ours - theirs, 1)) for theirs in _SUIT) for ours in _SUIT
)


def imp_swings(contract: Contract, vulnerable: bool, sure_tricks: int) -> Swings:
    scores = [contract.score(sure_tricks + tricks, vulnerable) for tricks in _SUIT]
    return tuple(tuple(imps(ours - theirs) for theirs in scores) for ours in scores)


@dataclass(frozen=True)
class Verdict:
    """The line that no other beats, or else a circle in which each line beats the next."""

    unbeaten: Line | None
    circle: tuple[Line, ...] = ()


class _Field:
    """The results tried so far, and what each gains against each."""

    def __init__(self, margin: Callable[[Tricks, Tricks], int]) -> None:
        self._margin = margin
        self.results: list[Tricks] = []
        self.margins: list[list[int]] = []

    def add(self, result: Tricks) -> None:
        if result in self.results:
            return
        gains = [self._margin(result, other) for other in self.results]
        for row, gain in zip(self.margins, gains, strict=True):
            row.append(-gain)
        self.results.append(result)
        self.margins.append([*gains, 0])

    def unbeaten(self) -> Tricks | None:
        rows = zip(self.results, self.margins, strict=True)
        return next((result for result, row in rows if min(row) >= 0), None)

    def beats(self, result: Tricks) -> bool:
        return any(self._margin(rival, result) > 0 for rival in reversed(self.results))

    def circle(self) -> list[Tricks]:
        """A shortest one, through the earliest results. If every one is beaten, there is one."""
        places = range(len(self.results))
        chains: list[tuple[int, ...]] = [(place,) for place in places]
        while True:
            for chain in chains:
                if self.margins[chain[-1]][chain[0]] > 0:
                    return [self.results[place] for place in chain]
            longer = {
                (chain[0], place): (*chain, place)
                for chain in reversed(chains)
                for place in reversed(places)
                if self.margins[chain[-1]][place] > 0
            }
            chains = sorted(longer.values())


class LineComparison:
    """Scores one line against another by some `swings`, and seeks the line that none beats."""

    def __init__(self, solver: Solver, swings: Swings) -> None:
        self.solver, self.swings = solver, swings
        self._weights = solver.combination.weights
        self._verdict: Verdict | None = None

    def _margin(self, ours: Tricks, theirs: Tricks) -> int:
        return sum(
            [
                weight * self.swings[made][other]
                for weight, made, other in zip(self._weights, ours, theirs, strict=True)
            ]
        )

    def margin(self, ours: Line, theirs: Line) -> Fraction:
        """The average swing."""
        return Fraction(self._margin(ours.tricks, theirs.tricks), sum(self._weights))

    def worth_against(self, mixture: Mapping[Tricks, int]) -> Worth:
        rows = self.swings[: len(self.solver.combination.targets) + 1]
        return [
            [sum(share * row[theirs[layout]] for theirs, share in mixture.items()) for row in rows]
            for layout in range(len(self._weights))
        ]

    def _reply(self, result: Tricks, poll: Callable[[], None]) -> Tricks | None:
        """A line that beats this one, if any of all lines does."""
        promise = self.solver.promise_scoring(self.worth_against({result: 1}), 1, poll)
        return self.solver.in_full(promise, (), poll) if promise else None

    def _contenders(self, field: _Field, poll: Callable[[], None]) -> list[Tricks] | None:
        """Results that include any unbeaten line, or None once the field has a new one instead.

        An unbeaten line holds its own against any mixture, and few do against the field's best.
        """
        solver, deals = self.solver, sum(self._weights)
        widest = 2 * max(map(max, self.swings)) * deals
        parts = min(MOST_GAINS // (2 * widest), _FINEST_MIXTURE)
        shares = [round(share * parts) for share in safe_mixture(field.margins)]
        worth = self.worth_against(
            {each: share for each, share in zip(field.results, shares, strict=True) if share}
        )
        known = max(sum(map(mul, row, shares)) for row in field.margins)
        rounding = len(shares) * widest  # more than whole shares can add to a score
        enough, most = known + ceil(_SLIGHT_GAIN * parts * deals), _LONGEST_LIST
        while True:
            found, is_whole = solver.results_scoring(worth, 0, enough, most, poll)
            if is_whole:
                return sorted(found, key=sum, reverse=True)
            best = max(found, key=partial(solver.score, worth))
            gains = solver.score(worth, best) >= min(enough, known + rounding)
            hopefuls = (each for each in found if not field.beats(each))
            if new := best if gains else next(hopefuls, None):
                field.add(solver.in_full(new, (), poll))
                return None
            most *= 4

    def verdict(self, favourites: Sequence[Line], progress: Progress = unwatched) -> Verdict:
        """The `favourites` are tried first."""
        self._verdict = self._verdict or self._search(favourites, progress)
        return self._verdict

    def _search(self, favourites: Sequence[Line], progress: Progress) -> Verdict:
        solver, field = self.solver, _Field(self._margin)
        for line in favourites:
            field.add(line.tricks)

        def poll() -> None:
            progress(len(field.results) / (len(field.results) + 6))

        contenders: Iterator[Tricks] | None = None  # once listed, they include any unbeaten line
        while True:
            poll()
            if hopeful := field.unbeaten():
                if not (reply := self._reply(hopeful, poll)):
                    return Verdict(solver.line_taking(hopeful))
                field.add(reply)
            elif contenders is None:
                listed = self._contenders(field, poll)
                contenders = None if listed is None else iter(listed)
            elif hopeful := next((each for each in contenders if not field.beats(each)), None):
                field.add(hopeful)
            else:
                return Verdict(None, tuple(map(solver.line_taking, field.circle())))


def matchpoints(
    holding: str, *, progress: Progress = unwatched, **known: Unpack[Knowledge]
) -> Verdict:
    """The line that no other outscores at pairs, or else a circle of lines that beat each other."""
    check_progress(progress)
    solver = Solver(read_combination(holding, **known))
    most = solver.best_promise(every_trick(solver), (), lambda: progress(0))
    return LineComparison(solver, MATCHPOINTS).verdict([solver.line_taking(most)], progress)
