"""A question as a few separate cases, whose counts add up to its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.meanings import meaning, opposite, worths
from cardodds_gui.odds.conditions.statements import (
    ALWAYS,
    BALANCED_SHAPES,
    AllOf,
    Amount,
    AnyOf,
    Balanced,
    Break,
    Counted,
    Drops,
    InSuit,
    Not,
    Points,
    Shape,
    ShortCard,
    Statement,
    SuitChoice,
    Yarborough,
    all_of,
    conjuncts,
    holders_in,
    negated,
)
from cardodds_gui.odds.english import capital, listed
from cardodds_gui.questions.asking.population import Counting, Population
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.questions.working import added, combin
from cardodds_gui.report import Chance, Column, Count, Row, Table, Text, cells

_MOST_VALUES = 4  # of a range, the last of which takes all the rest


@dataclass(frozen=True)
class Case:
    words: str
    chance: Chance
    formula: str


def _choices(statement: Statement) -> Sequence[Statement]:
    """The alternatives that it was worded with, which may overlap."""
    match statement:
        case AnyOf(parts):
            return parts
        case Not(AllOf(parts)):
            return [*map(negated, parts)]
        case InSuit(SuitChoice(_, suits, Amount(least, None))) if least < len(suits):
            return _choices(meaning(statement))
    return ()


def _divisions(statement: Statement) -> Sequence[Statement]:
    """Narrower statements, of which no two can both be true."""
    match statement:
        case Balanced(seat):
            return [Shape(seat, shape, in_any_order=True) for shape in BALANCED_SHAPES]
        case Not(part) if isinstance(rest_of_range := opposite(part), Counted):
            return _divisions(rest_of_range)
        case Drops() | ShortCard() | Break():
            return _choices(meaning(statement))
        case InSuit(choice, part) if len(choice.suits) == 1:
            return [InSuit(choice, each) for each in _divisions(part)]
    if not isinstance(statement, Counted) or statement.amount.least == statement.amount.most:
        return ()
    least, most = statement.amount.least, statement.amount.most
    if most is not None and least == 0 and most >= _MOST_VALUES:  # from the top, where most lie
        last = most - _MOST_VALUES + 1
        amounts = [*map(Amount.exactly, range(most, last, -1)), Amount(0, last)]
    else:
        last = least + _MOST_VALUES - 1 if most is None else min(most, least + _MOST_VALUES - 1)
        amounts = [*map(Amount.exactly, range(least, last)), Amount(last, most)]
    return [replace(statement, amount=amount) for amount in amounts]


def _split(question: Statement) -> tuple[Sequence[Statement], bool]:
    """Statements that cover the question, and whether they may overlap."""
    parts = conjuncts(question)
    for splitter in _choices, _divisions:
        for place, part in enumerate(parts):
            if pieces := splitter(part):
                wholes = [all_of([*parts[:place], each, *parts[place + 1 :]]) for each in pieces]
                return wholes, splitter is _choices
    return [question], False


def _counts_in(statement: Statement) -> Iterator[Statement]:
    for part in conjuncts(statement):
        if isinstance(part, Yarborough | InSuit | Shape):
            yield from _counts_in(meaning(part))
        else:
            yield part


def _formula(statement: Statement, population: Population) -> str:
    """For one hand with exact numbers of cards from sets that do not overlap. Otherwise blank."""
    left = {(suit, rank): n for suit in Suit for rank, n in population.pack[suit].items()}
    holders, taken_already, factors = holders_in(statement), set[object](), []
    if len(holders) != 1 or holders[0] not in population.plain_seats:
        return ""
    cards = population.size
    for part in _counts_in(statement):
        if not isinstance(part, Counted) or isinstance(part, Points):
            return ""
        its_cards = worths(part).keys()
        if part.amount.least != part.amount.most or taken_already & its_cards:
            return ""
        taken_already |= its_cards
        pool = sum(left.pop(card) for card in [*left] if card in its_cards)
        cards -= part.amount.least
        factors += [combin(pool, part.amount.least)] if part.amount.least else []
    return " × ".join([*factors, combin(sum(left.values()), cards)] if cards else factors)


def cases_of(question: Statement, counting: Counting) -> list[Case]:
    """Each leaves out what the earlier ones have counted. Raises TooLargeError."""
    pieces, may_overlap = _split(question)
    population, found = counting.population, list[Case]()
    left = counting.chance(question).ways
    for place, piece in enumerate(pieces):
        earlier = [Not(each) for each in pieces[:place]] if may_overlap else []
        is_last = place == len(pieces) - 1
        ways = left if is_last or not left else counting.chance(all_of([piece, *earlier])).ways
        left -= ways
        words = capital(aloud(piece))
        overlaps = earlier and counting.chance(piece).ways != ways
        if overlaps:
            words += f", without case {listed([str(n + 1) for n in range(place)], 'or')}"
        has_formula = ways and counting.given == ALWAYS and not overlaps
        formula = _formula(piece, population) if has_formula else ""
        if ways or may_overlap or (is_last and not found):
            found.append(Case(words, counting.of_ways(ways), formula))
    return found


def cases_table(title: str, cases: Sequence[Case], counting: Counting) -> Table:
    rows = [
        Row(cells(str(number), case.words, *counting.figures(case.chance.ways)))
        for number, case in enumerate(cases, 1)
    ]
    total = Row(cells("All", "", *counting.figures(sum(case.chance.ways for case in cases))))
    columns = Column("Case", "label"), Column("What happens", "prose"), *counting.columns
    return Table(title, columns, rows, total=total)


def cases_working(question: Statement, cases: Sequence[Case], counting: Counting) -> Iterator[Text]:
    if not counting.population.counted:
        return
    if isinstance(question, Not) and len(cases) == 1:
        total, ways = counting.total, cases[0].chance.ways
        left = Count(total), " − ", Count(total - ways), " = ", Count(ways), "."
        yield f"Take away those where {aloud(question.part)}: ", *left
    for number, case in enumerate(cases, 1):
        if case.formula:
            name = f"Case {number}" if len(cases) > 1 else case.words
            yield f"{name}: {case.formula} = ", Count(case.chance.ways), "."
    if len(cases) > 1:
        counts = [case.chance.ways for case in cases]
        yield "The cases do not overlap: ", *added(counts), " = ", Count(sum(counts)), "."
