"""Sentences that explain why a figure is not the one that a player may have met elsewhere."""

from dataclasses import replace

from cardodds_gui.odds.bridge.suit.moves import Goal
from cardodds_gui.odds.bridge.suit.wording.two_defences import defences_differ
from cardodds_gui.odds.counting import Progress
from cardodds_gui.questions.bridge.intermediates import shortfall
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidates
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_chances
from cardodds_gui.report import Chance, Link, OnScreen, Text


def _goals_on_show(candidates: Candidates) -> list[Goal]:
    """What is being played for comes first, then each target from the top, then the average."""
    question = candidates.question
    targets = question.combination.targets
    goals: list[Goal] = [*reversed(targets), None]
    needed = question.contract.tricks - question.sure_tricks
    if question.scoring == "target":
        first: Goal = candidates.target
    else:
        first = needed if question.scoring == "imps" and needed in targets else None
    return list(dict.fromkeys([first, *goals]))


def on_the_defence(candidates: Candidates, progress: Progress) -> dict[int, Text]:
    """By line, the most apt first: a goal that has another figure against the other defence."""
    question, places = candidates.question, list(candidates)
    other = "natural" if question.defence == "expert" else "expert"
    switch = Link(f"Show {other} defenders ›", replace(question, defence=other))
    found: dict[int, Text] = {}
    for goal in _goals_on_show(candidates):
        candidate = candidates.best_for(goal)
        place = places.index(candidate)
        if place not in found and (spans := defences_differ(candidate.line, progress, goal)):
            found[place] = *with_chances(spans), " ", switch
    return found


def on_the_intermediates(candidates: Candidates, progress: Progress) -> Text:
    """Nothing, unless Finesse or drop gives this suit a better chance of every trick."""
    # Imported late, because that view links back to this one.
    from cardodds_gui.questions.bridge.finesse_or_drop.question import FinesseOrDrop

    question = candidates.question
    if question.scoring != "target" or candidates.target != question.combination.holding.rounds:
        return ()
    if question.weighing or question.attached is not None:
        return ()  # the other view would be about another question
    found = shortfall(candidates.solver, progress)
    if found is None:
        return ()
    other_view = FinesseOrDrop(
        **question.shared(),
        vacant=question.vacant,
        honour=found.honour,
        fit=found.fit,
        through=found.through,
    )
    return (
        "Better intermediates would raise ",
        Chance.of(found.as_held),
        " to ",
        Chance.of(found.with_intermediates),
        OnScreen((", the figure in Finesse or drop",)),
        ". ",
        Link("Compare ›", other_view),
    )
