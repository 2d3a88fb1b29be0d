"""Counts the hands from a pack that pass a formula, by dealing from one heap of cards at a time.

A *heap* is all the cards of the pack that are worth the same to every tally. After each heap, the
part-hands are merged by their *state*: the formula that is still open, and the tallies that it
still reads. So a tally is forgotten once its ranges are decided, a part-hand that has failed is
dropped, and more decks make the heaps larger without making more states.

A state's ways are a polynomial, with a term for each number of cards. It is packed into one
integer, `width` bits to a term, so one multiplication deals to part-hands of every size.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import comb, prod

from cardodds_gui.odds.conditions.dealing_order import Heap, dealing_order
from cardodds_gui.odds.conditions.open_formulas import FALSE, Formula, OpenFormulas, Ranges
from cardodds_gui.odds.counting import Progress

State = int
"""The value of each tally in a few bits of its own, and above them the open formula's number."""
Ways = int

# Work is in moves, of which a million take about half a second.
MOST_WORK = 9_000_000
_BITS_PER_MOVE = 2000  # longer polynomials cost more
_MOVES_PER_PLAN = 10
_STATES_BETWEEN_CHECKS = 512


class TooLargeError(Exception):
    """The count would take too long."""


@dataclass(frozen=True, slots=True)
class _Move:
    """Takes from `least` to `most` of a heap's cards, which all lead to one state."""

    least: int
    most: int
    kept: State  # the bits that stay as they were
    added: State
    ways: Ways  # for each number of cards, from the least


class Sweep:
    """`shown` tallies are kept to the end. `weights` multiply a hand by the value of a tally."""

    def __init__(
        self,
        heaps: Sequence[Heap],
        size: int,
        formulas: OpenFormulas,
        shown: Sequence[int],
        weights: Mapping[int, Sequence[int]],
    ) -> None:
        self.heaps, self.size, self.formulas = heaps, size, formulas
        self.shown, self.weights = shown, weights
        tallies = range(len(heaps[0].worths))
        self.most = [size * max(heap.worths[tally] for heap in heaps) for tally in tallies]
        *self.shifts, self.formula_shift = 0, *accumulate(n.bit_length() for n in self.most)
        pack = sum(heap.cards for heap in heaps)
        largest = comb(pack, min(size, pack // 2)) * prod(map(max, weights.values()))
        self.width = largest.bit_length()
        self.limits = cache(self._limits)

    def bits(self, tally: int) -> State:
        return ((1 << self.most[tally].bit_length()) - 1) << self.shifts[tally]

    def value(self, state: State, tally: int) -> int:
        return (state & self.bits(tally)) >> self.shifts[tally]

    def _limits(self, formula: Formula) -> dict[int, int]:
        """Each tally that is needed, and the value from which more makes no difference."""
        limits: dict[int, int] = {}
        for each in self.formulas.ranges_in(formula):
            limit = each.least if each.most is None else each.most + 1
            limits[each.tally] = max(limit, limits.get(each.tally, 0))
        return limits | {tally: self.most[tally] for tally in (*self.shown, *self.weights)}

    def count(self, formula: Formula, progress: Progress) -> dict[tuple[int, ...], int]:
        """The hands that pass, by the values of the `shown` tallies."""
        order = dealing_order(self.heaps, self.limits(formula), self.shown)
        states = {formula << self.formula_shift: 1} if formula != FALSE else {}
        gauge = _Gauge([guess for _, guess in order], self.size * self.width, progress)
        for place, (heap, _) in enumerate(order):
            step = _Step(self, heap, [later for later, _ in order[place + 1 :]])
            states = step.dealt(states, gauge)
        hands: dict[tuple[int, ...], int] = defaultdict(int)
        for state, ways in states.items():
            if whole_hands := ways >> self.size * self.width:
                hands[tuple(self.value(state, tally) for tally in self.shown)] += whole_hands
        return dict(hands)


class _Gauge:
    """Foresees the whole work from the step in hand, to give progress and to refuse early."""

    def __init__(self, guesses: Sequence[int], bits: int, progress: Progress) -> None:
        self._guesses, self._progress = list(guesses), progress
        self._per_move = 1 + bits / _BITS_PER_MOVE
        self._earlier_steps = self._share_done = 0.0

    def _work(self, made: int, planned: int) -> float:
        return made * self._per_move + planned * _MOVES_PER_PLAN

    def check(self, share_of_step: float, made: int, planned: int) -> None:
        work = self._work(made, planned)
        done, steps_left = self._earlier_steps + work, sum(self._guesses) / self._guesses[0]
        left = work / share_of_step * steps_left - work
        # This is greatest half-way. An earlier forecast is rough, so it must be far past the limit.
        if done * left > (MOST_WORK / 2) ** 2:
            raise TooLargeError
        self._share_done = max(self._share_done, done / (done + left))
        self._progress(self._share_done)

    def end_step(self, made: int, planned: int) -> None:
        self._earlier_steps += self._work(made, planned)
        del self._guesses[0]
        self._progress(self._share_done)


class _Step:
    """Deals from one heap. It looks only at the formula and the tallies that the heap adds to."""

    def __init__(self, sweep: Sweep, heap: Heap, later: Sequence[Heap]) -> None:
        self._sweep = sweep
        self._worths = {tally: worth for tally, worth in enumerate(heap.worths) if worth}
        self._to_come = {
            t: sum(each.cards * each.worths[t] for each in later) for t in self._worths
        }
        self._cards_to_come = sum(each.cards for each in later)
        self._tally_bits = sum(map(sweep.bits, self._worths))
        self._most_taken = min(heap.cards, sweep.size)
        self._ways = [comb(heap.cards, taken) for taken in range(self._most_taken + 1)]
        self._verdicts = cache(self._verdicts_on)
        self._outcome = cache(self._outcome_of)
        self._between = cache(self._ways_between)

    def _verdicts_on(self, tally: int, value: int) -> tuple[Ranges, Ranges]:
        """The tally's ranges that are now sure to be met, and those sure to be missed."""
        met = missed = 0
        highest = min(value + self._to_come[tally], self._sweep.most[tally])
        for number, each in self._sweep.formulas.ranges.items():
            if each.tally == tally:
                most = highest if each.most is None else each.most
                met |= (each.least <= value and highest <= most) << number
                missed |= (value > most or highest < each.least) << number
        return met, missed

    def _outcome_of(self, formula: Formula, values: tuple[int, ...]) -> tuple[State, State, int]:
        """The bits to keep and to add, and a weight, which is 0 if the hand has failed."""
        sweep = self._sweep
        met = missed = 0
        for tally, value in zip(self._worths, values, strict=True):
            more_met, more_missed = self._verdicts(tally, value)
            met, missed = met | more_met, missed | more_missed
        formula = sweep.formulas.decided(formula, met, missed)
        if formula == FALSE:
            return 0, 0, 0
        needed = sweep.limits(formula)
        added, weight = formula << sweep.formula_shift, 1
        for tally, value in zip(self._worths, values, strict=True):
            is_weighed = tally in sweep.weights and not self._to_come[tally]
            if is_weighed:
                weight *= sweep.weights[tally][value]
            if tally in sweep.shown or (tally in needed and not is_weighed):
                added |= value << sweep.shifts[tally]
        return sum(map(sweep.bits, needed)) & ~self._tally_bits, added, weight

    def _ways_between(self, least: int, most: int) -> Ways:
        terms = enumerate(self._ways[least : most + 1])
        return sum(ways << place * self._sweep.width for place, ways in terms)

    def _moves(self, state: State) -> list[_Move]:
        sweep = self._sweep
        formula = state >> sweep.formula_shift
        limits = sweep.limits(formula)
        tallies = [(sweep.value(state, t), w, limits.get(t, 0)) for t, w in self._worths.items()]
        starts: list[int] = []
        outcomes: list[tuple[State, State, int]] = []
        before = None
        for taken in range(self._most_taken + 1):
            values = tuple([min(value + taken * worth, limit) for value, worth, limit in tallies])
            if values == before:
                break  # every tally is at its limit, so more cards lead to the same state
            before, outcome = values, self._outcome(formula, values)
            if outcome not in outcomes[-1:]:
                starts.append(taken)
                outcomes.append(outcome)
        ends = (*starts[1:], self._most_taken + 1)
        return [
            _Move(least, end - 1, kept, added, weight * self._between(least, end - 1))
            for least, end, (kept, added, weight) in zip(starts, ends, outcomes, strict=True)
            if weight
        ]

    def dealt(self, states: Mapping[State, Ways], gauge: _Gauge) -> dict[State, Ways]:
        size, width = self._sweep.size, self._sweep.width
        seen = self._tally_bits | -1 << self._sweep.formula_shift
        moves_from: dict[State, list[_Move]] = {}
        after: dict[State, Ways] = defaultdict(int)
        made = planned = 0
        for number, (state, ways) in enumerate(states.items(), 1):
            if (moves := moves_from.get(state & seen)) is None:
                moves = moves_from[state & seen] = self._moves(state)
                planned += len(moves) + 1
            room = size - ((ways & -ways).bit_length() - 1) // width
            wanted = size - (ways.bit_length() - 1) // width - self._cards_to_come
            for move in moves:
                if move.least > room:
                    break
                if move.most >= wanted:
                    after[state & move.kept | move.added] += ways * move.ways << move.least * width
                    made += 1
            if number % _STATES_BETWEEN_CHECKS == 0:
                gauge.check(number / len(states), made, planned)
        gauge.end_step(made, planned)
        within_a_hand = (1 << (size + 1) * width) - 1
        return {state: ways & within_a_hand for state, ways in after.items()}
