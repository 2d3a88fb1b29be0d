"""Joins clauses with `and`, `or`, `not` and brackets."""

from cardodds_gui.odds.conditions.grammar.clauses import read_clause
from cardodds_gui.odds.conditions.grammar.patterns import Cursor
from cardodds_gui.odds.conditions.grammar.placed_cards import which_suit
from cardodds_gui.odds.conditions.grammar.runs import with_runs
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.tokens import tokens_of
from cardodds_gui.odds.conditions.statements import Not, Statement, all_of, any_of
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
    return any_of(parts) if is_or else all_of(parts)


def _term(cursor: Cursor, scene: Scene, depth: int) -> Statement:
    start = cursor.at
    if opening := cursor.take("not? (in suits)? open"):
        if "suits" in opening and not opening.choices:
            raise InputError(f"Name the suit in each part, in place of {opening.quoted}.")
        if depth == DEEPEST_BRACKETS:
            raise InputError("Brackets may go at most five deep.")
        inner = _group(cursor, scene, depth + 1)
        if cursor.sees("comma* (stop|$)"):
            raise InputError("A bracket is opened and never closed.")
        if not cursor.take("close"):
            raise cursor.unread()
        inner = scene.finished(opening, inner)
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
