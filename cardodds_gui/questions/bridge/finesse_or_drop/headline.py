"""Which is better, in a sentence."""

from cardodds_gui.odds.english import article, word
from cardodds_gui.questions.bridge.finesse_or_drop.inputs import HONOURS, SEATS, FinesseInputs
from cardodds_gui.report import Chance, KeyFigure, Text


def _verdict(question: FinesseInputs, *, names_the_way: bool) -> Text:
    finesse, drop = question.plans
    through = f"the finesse through {SEATS[question.through]}"
    if finesse.ways > drop.ways:
        return f"{through} (", finesse, ") beats the drop (", drop, ")"
    named = through if names_the_way else "the finesse"
    if finesse.ways == drop.ways:
        return f"{named} and the drop are equal: ", drop
    return "the drop (", drop, f") beats {named} (", finesse, ")"


def without_intermediates(question: FinesseInputs, as_held: Chance) -> Text:
    """For a suit of the deal that cannot do what the plans assume."""
    assert question.attached is not None
    return (
        f"With your cards, the best chance of losing no {question.attached.singular} is ",
        as_held,
        ". With better intermediates, ",
        *_verdict(question, names_the_way=False),
        ".",
    )


def with_the_fit(question: FinesseInputs) -> str:
    fit = f"{article(question.fit)} {word(question.fit)}-card fit"
    return f"With {fit} missing the {HONOURS[question.honour]}"


def best_plan(question: FinesseInputs) -> KeyFigure:
    plans: list[tuple[Chance, str]] = []
    for way in filter(None, (question, question.other_way)):
        finesse, drop = way.plans
        plans += (drop, "the drop"), (finesse, f"the finesse through {SEATS[way.through]}")
    chance, name = max(plans, key=lambda plan: plan[0].value)
    return KeyFigure((chance,), (f"for {name}",))


def headline(question: FinesseInputs, other_way: FinesseInputs | None) -> Text:
    """`other_way` is the finesse in the other direction, if that has other chances."""
    holding = with_the_fit(question)
    if question.weighing:
        holding += ", and what you know"
    elif question.defenders.anything_known:
        holding += f", and {question.defenders.knowledge_by_seat}"
    opening = f"{holding}, ", *_verdict(question, names_the_way=other_way is not None)
    if other_way is None:
        return *opening, "."
    (finesse, drop), (other_finesse, other_drop) = question.plans, other_way.plans
    if finesse.ways <= drop.ways and other_finesse.ways > max(drop.ways, other_drop.ways):
        but = f", but through {SEATS[other_way.through]} the finesse is best: "
        return *opening, but, other_finesse, "."
    return (
        *opening,
        f". Through {SEATS[other_way.through]}, the finesse is ",
        other_finesse,
        ".",
    )
