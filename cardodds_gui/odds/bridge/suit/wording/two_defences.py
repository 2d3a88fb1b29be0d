"""The sentence that says why natural defenders give declarer more than experts do."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.moves import Goal
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, every_trick
from cardodds_gui.odds.bridge.suit.play.deception import Deception, main_deception
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.wording.lies import holding_written, is_honours
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.bridge.suit.wording.plays import on_round
from cardodds_gui.odds.bridge.suit.wording.spans import Spans, rounded
from cardodds_gui.odds.cards import NINE, WEST, Cards, Seat, cards_of
from cardodds_gui.odds.counting import Progress, unwatched
from cardodds_gui.odds.english import capital, spelled

_solver_for = lru_cache(maxsize=4)(Solver)


def solvers_of(line: Line) -> tuple[Solver, Solver]:
    """Against natural defenders, and against experts."""
    combination = line.solver.combination
    if combination.defence == "natural":
        return line.solver, _solver_for(replace(combination, defence="expert"))
    return _solver_for(replace(combination, defence="natural")), line.solver


def _best(solver: Solver, goal: Goal, progress: Progress) -> Fraction:
    if goal:
        return solver.chance(goal, progress)
    # Asking for the line would also plan its words.
    return CardValues(solver, every_trick(solver)).value((), progress)


def defences_differ(
    line: Line, progress: Progress = unwatched, goal: Goal | Literal["own"] = "own"
) -> Spans:
    """Nothing, if the best figure is the same. The `goal` is the line's first unless given."""
    goal = line.goals[0] if goal == "own" else goal
    natural, expert = solvers_of(line)
    more, less = _best(natural, goal, progress), _best(expert, goal, progress)
    if more == less:
        return ()
    habit, trick = _named(natural.combination, main_deception(natural, expert, goal, progress))
    because = f" if {habit}; an expert {trick}, and then "
    if not goal:
        places = 2
        while rounded(more, places) == rounded(less, places):
            places += 1
        averages = rounded(more, places), rounded(less, places)
        return (f"The average is {averages[0]} tricks{because}the best is {averages[1]}.",)
    tricks = spelled(goal, "trick")
    opening: Spans = f"The chance of {tricks} is ", more
    if more == 1:
        opening = (f"{capital(tricks)} {'are' if goal > 1 else 'is'} certain",)
    if not less:
        return *opening, f"{because}there is no chance."
    return *opening, f"{because}the best is ", less, "."


def _named(combination: Combination, found: Deception) -> tuple[str, str]:
    """What a natural defender does, and what an expert does instead."""
    who, held = Seat(found.seat).word, _hand(combination, found)
    usual, unusual = (_card(combination, found, card) for card in (found.natural, found.card))
    when = f" {on_round(found.round)}" if found.round else ""
    start = " from an original " if found.round else " from "
    if found.kind == "hold-up":
        if found.card == found.left[-1] or not is_honours(_group(combination, found.card)):
            is_top = found.natural == combination.groups[-1][-1]
            takes = f"takes {usual}" if is_top else f"wins with {usual}"
            return f"{who} {takes}{when}", "holds it up" if is_top else "ducks"
        return f"{who} wins with {usual}{when}{start}{held}", f"drops {unusual}"
    if found.kind == "dear win":
        return f"{who} wins with {usual}{when}{start}{held}", f"wins with {unusual}"
    verb = "drops" if found.card >= NINE else "falsecards with"
    is_small = not is_honours(_group(combination, found.natural))
    return f"{who} plays {'low' if is_small else usual}{when}{start}{held}", f"{verb} {unusual}"


def _group(combination: Combination, card: int) -> Cards:
    return next(group for group in combination.groups if card in group)


def _holding(combination: Combination, found: Deception) -> Cards:
    """One choice among equals that fits the known cards, with the highest that it can have."""
    own, other = combination.west_holds, combination.east_holds
    if found.seat != WEST:
        own, other = other, own
    shares = combination.layouts[found.layout].shares
    return cards_of(
        rank
        for group, share in zip(combination.groups, shares, strict=True)
        for rank in sorted(group, key=lambda rank: (rank not in own, rank in other))[
            : share if found.seat == WEST else len(group) - share
        ]
    )


def _card(combination: Combination, found: Deception, card: int) -> str:
    """The defender's own, from among its equals."""
    group = _group(combination, card)
    held = [rank for rank in _holding(combination, found) if rank in group]
    return the([held[found.left.count(card) - 1]])


def _hand(combination: Combination, found: Deception) -> str:
    """`J 9 x x`: the cards below the two in question are small ones."""
    cards = _holding(combination, found)
    lowest = found.card if found.kind == "falsecard" else min(found.card, found.natural)
    named = tuple(rank for rank in cards if rank >= lowest or is_honours(_group(combination, rank)))
    return holding_written(named, len(cards))
