"""Reads the words after a bid that say what it shows: `opened 2♥ (5+ hearts, 6-9)`."""

from dataclasses import replace

from cardodds_gui.odds.cards import Seat
from cardodds_gui.odds.conditions import bids
from cardodds_gui.odds.conditions.grammar.held import HELD, denial
from cardodds_gui.odds.conditions.grammar.patterns import Cursor
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.strength import points
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Length,
    Points,
    Statement,
    all_of,
    conjuncts,
)
from cardodds_gui.odds.limits import InputError

_LONGEST_LIKELY_SUIT = 8
_UNLIMITED = (bids.ONE_OF_A_SUIT.points, bids.OVERCALL.points)  # their tops are only customary


def _played_as(usual: Amount, stated: Amount) -> Amount:
    """A bound that is not stated stays as usual, if it can: a weak two with 8+ is still weak."""
    least, most = stated.least, stated.most
    if least == 0 and most is not None and usual.least <= most:
        least = usual.least
    if most is None and usual.most is not None and usual.most >= least and usual not in _UNLIMITED:
        most = usual.most
    return Amount(least, most)


def as_played(usual: tuple[Statement, ...], gloss: Statement) -> tuple[Statement, ...]:
    """A bid's facts, where `1♠ (4+ spades)` replaces the usual length."""
    facts = list(usual)
    for stated in conjuncts(gloss):
        for place, fact in enumerate(facts):
            if (
                isinstance(fact, Length | Points)
                and isinstance(stated, Length | Points)
                and replace(stated, amount=fact.amount) == fact
            ):
                facts[place] = replace(fact, amount=_played_as(fact.amount, stated.amount))
                break
        else:
            facts.append(stated)
    return tuple(facts)


def _fact(cursor: Cursor, seat: Seat, scene: Scene) -> Statement | None:
    if cursor.sees("NEW_CLAUSE"):
        return None
    if cursor.take("no"):
        return denial(cursor, scene, after_no=True)[0]
    if bare := cursor.take("<AMOUNT> (?= END)"):
        if max(bare.values("number")) <= _LONGEST_LIKELY_SUIT:
            raise InputError(f"Name the suit after {bare.quoted}, or say “points”.")
        return points(bare, seat, scene)
    found = cursor.take_longest(HELD, "(?! is? WHERE) END | NEXT_ITEM")
    return scene.finished(found[1], HELD[found[0]](found[1], seat, scene)) if found else None


def read_gloss(cursor: Cursor, seat: Seat, scene: Scene) -> Statement | None:
    """It has no subject or verb of its own. If there is none, the cursor stays where it is."""
    start, facts = cursor.at, []
    if opening := cursor.take("(comma|open)? (showed|promised|with) | comma | open | and"):
        while fact := _fact(cursor, seat, scene):
            facts.append(fact)
            if "open" not in opening or cursor.take("close"):
                return all_of(facts)
            cursor.take("comma|and|with")
        if facts:
            raise cursor.unread()
    cursor.at = start
    return None
