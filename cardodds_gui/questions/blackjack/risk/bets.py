"""A ramp as an input: one by name, or the user's own steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardodds_gui.inputs import InputType, whole_number
from cardodds_gui.odds.blackjack.counter import COUNT, Counter
from cardodds_gui.odds.blackjack.ramp import Ramp, usual_ramp
from cardodds_gui.odds.limits import InputError, Limit, tidy
from cardodds_gui.questions.blackjack.counting.tag_input import signed

BET = Limit("A bet", 0, 1000)
MOST_STEPS = 24
_RAMP_RULE = "Write the bets like “1, 2 at +1, 4 at +2”."
_LONGEST_RAMP = 500


@dataclass(frozen=True)
class NamedRamp:
    """Its steps suit whatever count is kept, from whatever start, in whatever shoe."""

    title: str
    top: int = 12
    plays_from: int | None = None  # a true count of Hi-Lo's


NAMED_RAMPS = {
    "1 to 4": NamedRamp("1 to 4", 4),
    "1 to 8": NamedRamp("1 to 8", 8),
    "usual": NamedRamp("The usual 1 to 12"),
    "1 to 16": NamedRamp("1 to 16", 16),
    "sit out bad counts": NamedRamp("Sit out bad counts", plays_from=-1),
    "good counts only": NamedRamp("Good counts only", plays_from=1),
}


def ramp_of(bets: Ramp | str, counter: Counter) -> Ramp:
    if isinstance(bets, Ramp):
        return bets
    return usual_ramp(counter, NAMED_RAMPS[bets].top, NAMED_RAMPS[bets].plays_from)


def top_bet_of(ramp: Ramp) -> int:
    """A flat bettor is shown the usual spread."""
    return max(ramp.bets) if ramp.steps else NAMED_RAMPS["usual"].top


def _steps(ramp: Ramp) -> list[str]:
    return [f"{bet} at {signed(count)}" for count, bet in ramp.steps]


def ramp_in_full(ramp: Ramp) -> str:
    return f"{ramp.first}, then {', '.join(_steps(ramp))}" if ramp.steps else str(ramp.first)


class Bets(InputType[Ramp | str]):
    """The window gives the first bet, and then each count and its bet."""

    def read(self, value: object, field: str) -> Ramp | str:
        if isinstance(value, Ramp):
            return value
        if isinstance(value, str):
            text = tidy(value, field, _LONGEST_RAMP).lower() or "usual"
            if text in NAMED_RAMPS:
                return text
            first, *later = re.split(r" ?, ?(?:then )?", text)
            steps = [re.fullmatch(r"(\S+) (?:at|from) (\S+)", each) for each in later]
            if not all(steps):
                raise InputError(_RAMP_RULE, field)
            value = [first, *(number for step in steps if step for number in (step[2], step[1]))]
        elif not isinstance(value, tuple | list):
            value = [value]
        elif not self.takes_typing(value):
            raise InputError(_RAMP_RULE, field)
        return self._from_numbers([whole_number(each, field) for each in value], field)

    @staticmethod
    def _from_numbers(numbers: Sequence[object], field: str) -> Ramp:
        counts = [COUNT.check(each, field) for each in numbers[1::2]]
        first, *bets = (BET.check(each, field) for each in numbers[::2])
        if len(counts) > MOST_STEPS:
            raise InputError(f"The limit is {MOST_STEPS} steps, not {len(counts)}.", field)
        for lower, higher in pairwise(counts):
            if higher <= lower:
                order = f"{signed(higher)} comes after {signed(lower)}"
                raise InputError(f"The counts must rise, but {order}.", field)
        if not first and not any(bets):
            raise InputError("Every bet is 0, so no round would be played.", field)
        return Ramp(first, tuple(zip(counts, bets, strict=True)))

    def takes_typing(self, value: object) -> bool:
        if not isinstance(value, tuple | list) or len(value) > 2 * MOST_STEPS + 1:
            return False
        return len(value) % 2 == 1 and all(isinstance(each, str) for each in value)

    def stored(self, value: Ramp | str) -> object:
        if isinstance(value, str):
            return value
        return ", ".join([str(value.first), *_steps(value)]).replace("−", "-")
