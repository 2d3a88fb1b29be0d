"""The first lines of the answer to the user's own questions."""

from collections.abc import Mapping
from fractions import Fraction

from cardodds_gui.odds.conditions.statements import ALWAYS, Statement, all_of
from cardodds_gui.odds.conditions.sweep import TooLargeError
from cardodds_gui.odds.conditions.unseen import ways
from cardodds_gui.odds.english import capital, listed, plural
from cardodds_gui.questions.asking.population import Counting
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.report import Aside, Average, Chance, Count, Span, Text

_LONGEST_WORDS = 110  # characters; a longer question stands under the headline
_LONGEST_COUNT = 10**15  # and so does a longer count


def opening(given: Statement, clause: Text) -> Text:
    """Makes a sentence of the clause, with what is given before it."""
    first, *rest = clause
    assert isinstance(first, str)
    if given == ALWAYS:
        return capital(first), *rest
    fits = len(aloud(given)) <= _LONGEST_WORDS
    return f"Given {f'that {aloud(given)}' if fits else 'what is known'}, {first}", *rest


def so_many_of(chance: Chance, noun: str) -> Text:
    """`347,373,600 of 635,013,559,600 hands`."""
    return Count(chance.ways), " of ", Count(chance.total), f" {plural(chance.total, noun)}"


def _in_a_lifetime(expected: Fraction) -> Text:
    if expected >= Fraction(3, 2):
        return "about ", Count(round(expected)), " times in a lifetime"
    if expected > Fraction(2, 3):
        return ("about once in a lifetime",)
    return "about once in ", Average(1 / expected), " lifetimes"


def how_often(chance: Chance, counting: Counting) -> Text:
    """A clause, or nothing if it is not about a hand that is dealt afresh."""
    population = counting.population
    if population.lifetime is None or not chance.ways:
        return ()
    every_hand = ways(population.unseen, ALWAYS)
    return _in_a_lifetime(Fraction(chance.ways * population.lifetime, every_hand))


def in_the_first_deal(question: Statement, counting: Counting) -> Text:
    """A clause, or nothing if this is the first deal."""
    if (first := counting.population.first_deal) is None:
        return ()
    try:
        true, total = (
            ways(first, all_of([counting.given, each]), counting.progress)
            for each in (question, ALWAYS)
        )
    except TooLargeError:
        return ()
    return Chance(true, total), " in the first deal"


def has_no_room_for(name: str, question: Statement) -> bool:
    return bool(name) or len(aloud(question)) > _LONGEST_WORDS


def of_one_question(name: str, question: Statement, counting: Counting) -> tuple[Text, Text]:
    """The headline, and what there is no room for in it."""
    chance, population, words = counting.chance(question), counting.population, aloud(question)
    after: list[Span] = []
    if has_no_room_for(name, question):
        after.append(f"{f'“{name}” means' if name else 'The question is whether'} {words}. ")
        words = f"“{name}”" if name else "the chance"
    figures: Text = chance, Aside(chance.shown_as("one_in"))
    if chance.value in (0, 1):
        figures = ("certain" if chance.ways else "impossible",)
    if population.counted and chance.total < _LONGEST_COUNT:
        figures = *figures, ", or ", *so_many_of(chance, population.noun)
    elif population.counted:
        after += "That is ", *so_many_of(chance, population.noun), ". "
    if first := in_the_first_deal(question, counting):
        figures = *figures, ", against ", *first
    if often := how_often(chance, counting):
        assert population.lifetime
        both = "Together with what is given, it" if counting.given != ALWAYS else "It"
        after += f"{both} comes ", *often, " of ", Count(population.lifetime), " hands."
    return opening(counting.given, (f"{words}: ", *figures, ".")), tuple(after)


def of_several(chances: Mapping[str, Chance], given: Statement) -> Text:
    best = max(chances.values(), key=lambda chance: chance.ways)
    leaders = [f"“{name}”" for name, chance in chances.items() if chance.ways == best.ways]
    verb = "are equally likely" if len(leaders) > 1 else "is likelier"
    if len(leaders) == 1 and len(chances) > 2:
        verb = "is the likeliest"
    clause: list[Span] = [f"{listed(leaders)} {verb}: ", best]
    others = (each for each in chances.items() if each[1].ways != best.ways)
    for place, (name, chance) in enumerate(sorted(others, key=lambda each: -each[1].ways)):
        clause += " and " if place else ", against ", chance, f" for “{name}”"
    return opening(given, (*clause, "."))
