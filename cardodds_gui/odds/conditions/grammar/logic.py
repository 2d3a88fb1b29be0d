"""Joins clauses with `and`, `or`, `not` and brackets."""

from itertools import combinations

from cardodds_gui.odds.conditions.grammar.clauses import read_clause
from cardodds_gui.odds.conditions.grammar.patterns import Cursor
from cardodds_gui.odds.conditions.grammar.placed_cards import which_suit
from cardodds_gui.odds.conditions.grammar.runs import with_runs
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.tokens import tokens_of
from cardodds_gui.odds.conditions.statements import (
    HoldsAll,
    InDifferentSuits,
    InSuit,
    Length,
    Not,
    Statement,
    all_of,
    any_of,
    holders_in,
)
from cardodds_gui.odds.limits import InputError

DEEPEST_BRACKETS = 5
_AND = "comma? (and then? | but | with | then) | comma | (?= seat | open | NEXT_ITEM)"
_MIXED = "Use brackets to show how “and” and “or” group, as in “A and (B or C)”."


def read_sentences(text: str, scene: Scene) -> list[Statement]:
    """Each stands by itself, as if in brackets."""
    cursor = Cursor(text, with_runs(text, tokens_of(text, asking=scene.setting is not None)))
    statements = []
    while cursor.take("(stop|comma)* (and|but)?") and not cursor.finished:
        scene.topic = None
        if cursor.sees("seat"):
            scene.verb = "has"
        statements.append(_group(cursor, scene, depth=0))
        if cursor.sees("close"):
            raise InputError("A bracket is closed that was never opened.")
        if not cursor.sees("comma* (stop|$)"):
            raise cursor.unread()
    if scene.suitless_card and scene.named_suit:
        raise which_suit(scene.suitless_card)
    return statements


def _group(cursor: Cursor, scene: Scene, depth: int) -> Statement:
    parts, is_or = [_term(cursor, scene, depth)], None
    while not cursor.sees("comma* (stop|close|$)") and (joint := cursor.take(f"comma? or|{_AND}")):
        if is_or not in (None, "or" in joint):
            raise InputError(_MIXED)
        is_or = "or" in joint
        parts.append(_term(cursor, scene, depth))
    return any_of(parts) if is_or else all_of(_kept_apart(parts, scene))


def _might_share_a_suit(first: InSuit, second: InSuit) -> bool:
    suits_in_common = {*first.choice.suits} & {*second.choice.suits}
    if holders_in(first) != holders_in(second) or not suits_in_common:
        return False
    if isinstance(first.part, Length) and isinstance(second.part, Length):
        one, other = first.part.amount, second.part.amount
        return one.least in other or other.least in one
    return isinstance(first.part, HoldsAll) and isinstance(second.part, HoldsAll)


def _kept_apart(parts: list[Statement], scene: Scene) -> list[Statement]:
    """`A five-card suit and a four-card suit` are two suits."""
    unplaced = [scene.unplaced[part] for part in parts if part in scene.unplaced]
    if not any(_might_share_a_suit(*pair) for pair in combinations(unplaced, 2)):
        return parts
    apart = scene.as_kept(InDifferentSuits(tuple(unplaced)))
    return [apart if part in scene.unplaced else part for part in parts]


def _in_different_suits(cursor: Cursor, scene: Scene, depth: int) -> Statement:
    parts = [_term(cursor, scene, depth)]
    while cursor.take("and|comma"):
        parts.append(_term(cursor, scene, depth))
    in_suits = tuple(p for p in parts if isinstance(p, InSuit) and p.choice.any_will_do)
    if len(in_suits) != len(parts):
        raise InputError("Each part of “in different suits” must say “in some suit”, or the like.")
    return InDifferentSuits(in_suits)


def _term(cursor: Cursor, scene: Scene, depth: int) -> Statement:
    start = cursor.at
    if opening := cursor.take("not? OPENING"):
        if "suits" in opening and not opening.choices:
            raise InputError(f"Name the suit in each part, in place of {opening.quoted}.")
        if depth == DEEPEST_BRACKETS:
            raise InputError("Brackets may go at most five deep.")
        read = _in_different_suits if "different" in opening else _group
        inner = read(cursor, scene, depth + 1)
        if cursor.sees("comma* (stop|$)"):
            raise InputError("A bracket is opened and never closed.")
        if not cursor.take("close"):
            raise cursor.unread()
        inner = InSuit(scene.suit_choice(opening), inner) if opening.choices else inner
        return Not(inner) if "not" in opening else inner
    if cursor.take("either (?! run (comma|or) run)"):
        choices = [read_clause(cursor, scene)]
        while cursor.take("comma? or"):
            choices.append(read_clause(cursor, scene))
        if cursor.sees("and") and len(choices) > 1:
            raise InputError(_MIXED)
        return any_of(choices)
    clause = read_clause(cursor, scene)
    if cursor.at == start:
        raise cursor.unread()
    return clause
