"""Reads what is known of the defenders' hands. The language is in docs/guide/facts.md."""

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions import exact_lengths
from cardodds_gui.odds.conditions.grammar.logic import read_sentences
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.tokens import plain_text
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.shorthand import shorthand_lengths
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Break,
    HoldsSome,
    Length,
    Points,
    RankCount,
    Statement,
    all_of,
    conjuncts,
    simple_parts,
)
from cardodds_gui.odds.limits import InputError, tidy

LONGEST_FACTS = 2000
MOST_POINTS = 37
_GIVE_A_FACT = "Give a fact, such as “West has 5+ hearts”."


def _as_facts(lengths: exact_lengths.Lengths) -> list[Statement]:
    return [Length(*place, Amount.exactly(length)) for place, length in lengths.items()]


def _check_possible(statements: list[Statement]) -> None:
    for fact in simple_parts(*statements):
        match fact:
            case Length(seat, suit, Amount(least)) if least > 13:
                cards = "cards in a suit" if suit is None else suit.word
                raise InputError(f"{seat.word} cannot have {least} {cards}: there are only 13.")
            case Break(_, longer, shorter) if longer + shorter > 13:
                raise InputError(f"That makes {longer + shorter} cards, and a suit has only 13.")
            case Points(_, Amount(least)) if least > MOST_POINTS:
                raise InputError(f"A hand has at most {MOST_POINTS} points, not {least}.")
            case RankCount(_, _, Amount(least)) if least > 4:
                raise InputError(f"There are only four of each rank, not {least}.")
            case HoldsSome(seat, named, Amount(least)) if least > len(named):
                raise InputError(f"{seat.word} cannot have {least} of so few cards.")


def read_facts(text: str, field: str = "known") -> tuple[Statement, ...]:
    """The facts that must all hold, in order and without repeats."""
    tidied = tidy(text, field, LONGEST_FACTS)
    try:
        statements = _as_facts(shorthand_lengths(text))
        statements = statements or read_sentences(plain_text(tidied), Scene())
        _check_possible(statements)
    except InputError as error:
        raise InputError(str(error), field) from None
    if not statements and any(map(str.isalpha, tidied)):
        raise InputError(_GIVE_A_FACT, field)
    return conjuncts(all_of(statements)) if statements else ()


def restated_side_suits(stored: str) -> str:
    """Text that `read_facts` reads as a study's `other_suits` has always been read.

    That is the text itself, except for the likes of `West has 5 spades and 2-3 hearts`.
    """
    try:
        lengths = exact_lengths.read_lengths(stored)
    except InputError:
        return stored
    return stored if shorthand_lengths(stored) else ", ".join(map(said, _as_facts(lengths)))


def breaks_without_seat(text: str) -> list[Suit | None]:
    """The suits given as an uneven break, such as 4-2, which is taken to put West first."""
    try:
        if shorthand_lengths(text):
            return [*dict.fromkeys(exact_lengths.suits_with_no_seat(text))]
        scene = Scene()
        read_sentences(plain_text(tidy(text, "", LONGEST_FACTS)), scene)
    except InputError:
        return []
    return [*dict.fromkeys(scene.seatless_breaks)]
