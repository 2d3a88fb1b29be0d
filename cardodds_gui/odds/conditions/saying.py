"""A statement in its plain form, which reads back as the same statement."""

from collections.abc import Iterable
from itertools import groupby

from cardodds_gui.odds.cards import NORTH, SOUTH, Suit
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    Amount,
    AnyOf,
    Balanced,
    Break,
    Card,
    Drops,
    Holder,
    Holds,
    HoldsAll,
    HoldsSome,
    InDifferentSuits,
    InSuit,
    Length,
    Not,
    Points,
    RankCount,
    Shape,
    ShortCard,
    Side,
    Statement,
    SuitChoice,
    Yarborough,
    suits_in,
)
from cardodds_gui.odds.conditions.suit_choices import could_be_a_total
from cardodds_gui.odds.english import listed, spelled

SHORT_LENGTHS = {1: "singleton", 2: "doubleton", 3: "tripleton"}
_SHORTAGES = {0: "void", 1: "singleton", 2: "doubleton"}
_SUBJECTS: dict[Holder, str] = {SOUTH: "I", NORTH: "partner", Side.WE: "we", Side.THEY: "they"}
_DENIED_IN_PLACE = Holds | HoldsAll | Yarborough | Balanced | Shape | ShortCard | Drops


def said_amount(amount: Amount) -> str:
    """`5`, `5+`, `2-4` or `at most 2`."""
    if amount.most is None:
        return f"{amount.least}+"
    if amount.least == amount.most:
        return str(amount.least)
    return f"{amount.least}-{amount.most}" if amount.least else f"at most {amount.most}"


def said_card(card: Card) -> str:
    """`the ♠K`, or `the king` in the suit in question."""
    suit, rank = card
    return f"the {rank.word}" if suit is None else f"the {suit.sign}{rank.letter}"


def _counted(amount: Amount, noun: str) -> str:
    plural = f"{noun}es" if noun.endswith("x") else f"{noun}s"
    if amount.most == 0:
        return f"no {plural}"
    return f"{said_amount(amount)} {noun if amount.most == 1 else plural}"


def _card(card: Card, among_others: bool) -> str:
    return said_card(card) + (" in this suit" if among_others and card[0] is None else "")


def _cards(cards: tuple[Card, ...]) -> str:
    """`♠KQ ♥A`, or `the K Q in this suit`."""
    runs = []
    for suit, run in groupby(cards, key=lambda card: card[0]):
        letters = [rank.letter for _, rank in run]
        if suit is None:
            runs.append(f"the {' '.join(letters)} in this suit")
        else:
            runs.append(suit.sign + "".join(letters))
    return " ".join(runs)


def _pattern(fact: Balanced | Shape) -> str:
    if isinstance(fact, Balanced):
        return "balanced"
    lengths = map(str, fact.lengths)
    return f"{'-'.join(lengths)} in any order" if fact.in_any_order else "=".join(lengths)


def subject(holder: Holder) -> str:
    return _SUBJECTS.get(holder, holder.word)


def has(holder: Holder, denied: bool = False) -> str:
    """`West has`, `I do not have`."""
    if holder in (SOUTH, *Side):
        return f"{subject(holder)} {'do not have' if denied else 'have'}"
    return f"{subject(holder)} {'does not have' if denied else 'has'}"


def _is(holder: Holder) -> str:
    return f"{subject(holder)} {'am' if holder == SOUTH else 'are' if holder in [*Side] else 'is'}"


def _in_suit(choice: SuitChoice, part: Statement) -> str:
    if isinstance(part, Length) and part.suit is None:
        if len(choice.suits) == 1:
            return f"{has(part.seat)} {_how_many(part.amount)} of {choice.name}"
        is_short = part.amount.least == part.amount.most and part.amount.least in _SHORTAGES
        if is_short and not isinstance(part.seat, Side):
            return f"{has(part.seat)} a {_SHORTAGES[part.amount.least]} in {choice.name}"
    words = _said(part, among_others=True)
    if isinstance(part, Length | Holds | HoldsSome | HoldsAll) and suits_in(part) == {None}:
        has_a_number = isinstance(part, Length | HoldsSome)
        each_of = "each of " if has_a_number and could_be_a_total(choice) else ""
        return words.replace("this suit", each_of + choice.name)
    return f"in {choice.name} ({words})"


def _how_many(amount: Amount) -> str:
    return "none" if amount.most == 0 else said_amount(amount)


def _said(statement: Statement, among_others: bool, denied: bool = False) -> str:
    """`among_others` is for the suit in question, when some other suit is named too."""
    not_ = " not" if denied else ""
    match statement:
        case Length(seat, Suit() as suit, amount):
            return f"{has(seat)} {_counted(amount, suit.singular)}"
        case Length(seat, _, amount):
            return f"{has(seat)} {_counted(amount, 'card')} in this suit"
        case Points(seat, amount):
            return f"{has(seat)} {_counted(amount, 'point')}"
        case RankCount(seat, rank, amount):
            return f"{has(seat)} {_counted(amount, rank.word)}"
        case Holds(seat, suit, rank):
            return f"{has(seat, denied)} {_card((suit, rank), among_others)}"
        case HoldsSome(seat, (card,), amount) if amount.most != 0 and amount != Amount(1, None):
            copies = "copy" if amount.most == 1 else "copies"
            return f"{has(seat)} {said_amount(amount)} {copies} of {_card(card, True)}"
        case HoldsSome(seat, cards, amount):
            return f"{has(seat)} {_how_many(amount)} of {_cards(cards)}"
        case HoldsAll(seat, cards):
            all_of = "all of " if denied or suits_in(statement) != {None} else ""
            return f"{has(seat, denied)} {all_of}{_cards(cards)}"
        case Yarborough(seat):
            return f"{has(seat, denied)} a Yarborough"
        case Balanced() | Shape():
            return f"{_is(statement.seat)}{not_} {_pattern(statement)}"
        case ShortCard(suit, rank, length):
            return f"{_card((suit, rank), among_others)} is{not_} {SHORT_LENGTHS[length]}"
        case Drops(suit, rank, rounds):
            verb = "does not drop" if denied else "drops"
            return f"{_card((suit, rank), among_others)} {verb} in {spelled(rounds, 'round')}"
        case Break(suit, longer, shorter):
            cards_are = "this suit is" if suit is None else f"{suit.word} are"
            return f"{cards_are} {longer}-{shorter} either way"
        case InSuit(choice, part):
            return _in_suit(choice, part)
        case InDifferentSuits(parts):
            return f"in different suits ({' and '.join(map(said, parts))})"
        case AllOf(parts) | AnyOf(parts):
            joint = " and " if isinstance(statement, AllOf) else " or "
            return joint.join(_part(part, among_others) for part in parts)
        case Not(part) if isinstance(part, _DENIED_IN_PLACE):
            return _said(part, among_others, denied=True)
        case Not(part):
            return f"not ({_said(part, among_others)})"


def _part(statement: Statement, among_others: bool) -> str:
    text = _said(statement, among_others)
    return f"({text})" if isinstance(statement, AllOf | AnyOf) else text


def said(statement: Statement) -> str:
    return _said(statement, among_others=suits_in(statement) != {None})


def said_together(facts: Iterable[Statement]) -> str:
    """For prose, with each defender named once: `West has 6 hearts and 5-10 points; …`."""
    held: dict[str, list[str]] = {}
    others = []
    for fact in dict.fromkeys(facts):
        if isinstance(fact, Length | Points | RankCount | Holds):
            seat, _, what = said(fact).partition(" has ")
            held.setdefault(seat, []).append(what)
        else:
            others.append(said(fact))
    return "; ".join([*(f"{seat} has {listed(each)}" for seat, each in held.items()), *others])
