"""Reads how many: `5`, `5+`, `at most 2`, `3 or 5`, `a singleton or void`."""

from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.statements import Amount
from cardodds_gui.odds.limits import InputError

SOME = Amount(1, None)
_BOUNDS = ("atleast", "plus", "morethan", "atmost", "orless", "lessthan")


def _bounded(number: int, bound: str) -> Amount:
    if bound in ("atleast", "plus", "morethan"):
        return Amount(number + (bound == "morethan"), None)
    if bound == "lessthan" and number == 0:
        raise InputError("Nobody has fewer than none.")
    return Amount(0, number - (bound == "lessthan"))


def one_of(numbers: list[int]) -> list[Amount]:
    ordered = sorted(set(numbers))
    if ordered[-1] - ordered[0] == len(ordered) - 1:
        return [Amount(ordered[0], ordered[-1])]
    return [*map(Amount.exactly, ordered)]


def _range(least: int, most: int | None, phrase: Phrase) -> Amount:
    if most is not None and least > most:
        raise InputError(f"Put the smaller number first in {phrase.quoted}.")
    return Amount(least, most)


def _one_number(number: int, phrase: Phrase, scene: Scene, or_more: bool) -> Amount:
    """A bare number is exact, except after some verbs."""
    if phrase.has("exactly", "only") or number == 0:
        return Amount.exactly(number)
    if or_more or scene.verb in ("promised", "denied", "played", "followed"):
        return Amount(number, None)
    if scene.denying:
        if "card" not in phrase:
            choice = f"“at most {number - 1}” or “not exactly {number}”"
            raise InputError(f"To deny {phrase.quoted}, say {choice}.")
        return Amount(number, None)
    return Amount.exactly(number)


def amounts_in(phrase: Phrase, scene: Scene, *, or_more: bool = False) -> list[Amount]:
    """The alternatives that its AMOUNT or SHORT allows, with any bound that comes AFTER.

    With `or_more`, a bare number is only the least, as in `a five-card major`.
    """
    amount = phrase.parts.get("AMOUNT") or phrase.parts["SHORT"]
    numbers = amount.values("number", "short")
    tokens = *amount.tokens, *phrase.part("AFTER").tokens
    bounds = [token.kind for token in tokens if token.kind in _BOUNDS]
    if len(numbers) == len(bounds) == 2 and amount.has("and", "but"):
        low, high = map(_bounded, numbers, bounds)
        return [_range(low.least, high.most, amount)]
    if bounds and (len(numbers) > 1 or len({_bounded(1, bound) for bound in bounds}) > 1):
        raise InputError(f"Give one range in place of {phrase.quoted}, such as 5+ or 5-6.")
    if bounds:
        return [_bounded(numbers[0], bounds[0])]
    if len(numbers) == 1:
        if "short" in amount:
            return [Amount.exactly(numbers[0])]
        return [_one_number(numbers[0], phrase, scene, or_more)]
    if amount.has("or", "nor", "short"):
        return one_of(numbers)
    return [_range(numbers[0], numbers[1], amount)]
