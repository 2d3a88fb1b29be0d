"""Reads one clause: a subject, a verb and what follows, of which the first two may carry over."""

from cardodds_gui.odds.cards import EAST, WEST, Seat
from cardodds_gui.odds.conditions.grammar.calls import CALLS, UnknownCallError
from cardodds_gui.odds.conditions.grammar.conventions import check_is_natural
from cardodds_gui.odds.conditions.grammar.glosses import as_played, read_gloss
from cardodds_gui.odds.conditions.grammar.held import HELD, denial, take_phrase
from cardodds_gui.odds.conditions.grammar.lies import FIRST_LIES, LIES
from cardodds_gui.odds.conditions.grammar.patterns import Cursor, Phrase
from cardodds_gui.odds.conditions.grammar.play import DISCARDED, FOLLOWED, PLAYED, SHOWED_OUT
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene
from cardodds_gui.odds.conditions.statements import (
    Side,
    Statement,
    all_of,
    any_of,
    conjuncts,
    suits_in,
)
from cardodds_gui.odds.limits import InputError

_AFTER_VERB: dict[str, Rules] = {
    **dict.fromkeys(("has", "began", "is", "showed", "promised", "denied"), HELD),
    "played": PLAYED,
    "discarded": DISCARDED,
    "followed": FOLLOWED,
    "showedout": SHOWED_OUT,
    "ruffed": SHOWED_OUT,
}
_SEAT = "seat (comma? he | dash | equals | (comma|stop) (?! SUBJECT | $))?"


def read_clause(cursor: Cursor, scene: Scene) -> Statement:
    cursor.clause_start = cursor.at
    scene.clauses += 1
    if heading := cursor.take("in? SUIT (comma|dash)? (?= SUBJECT)"):
        if heading.choices:
            raise InputError(f"Put {heading.quoted} after what the hand has.")
        scene.topic = heading.values("sign", "suit", "suits")[0]
    statement = _seat_last(cursor, scene) or _lie(cursor, scene) or _subject_first(cursor, scene)
    scene.said.append(statement)
    scene.named_suit |= len(suits_in(statement) - {None}) in (1, 2)
    return statement


def _seat_last(cursor: Cursor, scene: Scene) -> Statement | None:
    """`5 hearts with West`."""
    if scene.seats and cursor.sees("run (comma|and|or)"):
        return None  # the first card is the last subject's
    if cursor.sees("SUIT is number dash number WHERE"):
        return None  # a break, and no range
    if not (found := cursor.take_longest(HELD, "is? WHERE (?! seat) END")):
        return None
    where = cursor.take("is? WHERE")
    assert where is not None
    (seat,) = where.values("seat")
    scene.turn_to()
    scene.verb = "has"
    return scene.finished(found[1], HELD[found[0]](found[1], seat, scene))


def _lie(cursor: Cursor, scene: Scene) -> Statement | None:
    if scene.seats:
        if cursor.sees("run (comma|and|or)"):
            return None
        pair = cursor.sees("((?<= comma)|(?<= and)) SUIT number dash number (?= END)")
        if pair and pair.values("number")[0] < pair.values("number")[1]:
            raise InputError(
                f"Put “are” in {pair.quoted} for a break, or the suit last for a range."
            )
    lies = LIES if scene.seats else LIES | FIRST_LIES
    if not (found := cursor.take_longest(lies, "END")):
        return None
    scene.turn_to()
    return scene.finished(found[1], lies[found[0]](found[1], scene))


def _subject(cursor: Cursor, scene: Scene) -> Phrase:
    """Empty if it carries over."""
    subject = cursor.take(f"{_SEAT} | SUBJECT")
    if subject is None:
        if scene.seats:
            return Phrase()
        if cursor.sees("VERB|opened") or cursor.take_longest(HELD, "END"):
            whose = "whose hand" if scene.setting else "which defender"
            raise InputError(f"Say {whose}, as in “West has 5 hearts”.")
        raise cursor.unread()
    if "seat" in subject:
        scene.turn_to(*subject.values("seat"))
    elif "he" not in subject:
        scene.turn_to(WEST, EAST)
    elif len(scene.seats) != 1 or (len(scene.named_seats) > 1 and subject.text != "who"):
        raise InputError(f"Say West or East in place of {subject.quoted}.")
    return subject


def _subject_first(cursor: Cursor, scene: Scene) -> Statement:
    subject = _subject(cursor, scene)
    if not subject.has("nobody", "neither", "anyone") and (call := _call(cursor, scene)):
        return call

    if verb := cursor.take("(has|is|not){0,3} VERB not?"):
        last = [token for token in verb.tokens if token.kind != "not"][-1]
        scene.verb = "began" if last.value == "began" else last.kind
    elif cursor.sees("END"):
        raise cursor.unread()
    elif scene.verb is None:
        raise InputError(f"Give {cursor.rest_of_clause.quoted} a verb of its own.")
    else:
        verb = cursor.take("not") or Phrase()
    rules = _AFTER_VERB[scene.verb]
    denials = len(subject.values("nobody", "neither") + verb.values("not", "denied"))
    if denials > (1 if rules is HELD else 0):
        raise InputError(f"Say what a defender has in place of {cursor.whole_clause.quoted}.")

    if denials:
        statements = denial(cursor, scene, after_no=False)
        scene.verb = None  # "and" may or may not carry the denial on
    elif rules is HELD and cursor.take("no | neither"):
        statements = denial(cursor, scene, after_no=True)
    else:
        statements = _assertion(cursor, scene, rules)
    if all(isinstance(seat, Side) for seat in scene.seats):
        cursor.take("jointly")
    if "anyone" in subject:
        scene.seats = ()  # the next fact might be of the other defender
        return any_of(statements)
    return all_of(statements)


def _assertion(cursor: Cursor, scene: Scene, rules: Rules) -> list[Statement]:
    """One for each seat of the subject."""
    cursor.take("either (?! run (comma|or) run | of | colour | SUIT or)")
    rule, phrase = take_phrase(cursor, rules)
    if len(scene.seats) == 2:
        cursor.take("each")
    # In "at least 5 hearts and 4 spades", the "at least" may be about both.
    open_length = phrase.has("sign", "suit", "suits") and phrase.tokens[0].kind == "atleast"
    if open_length and (second := cursor.sees("and number SUIT (?! AFTER)")):
        raise InputError(f"Say “exactly” or “at least” in {second.quoted}.")
    if scene.verb == "discarded":
        scene.verb = "played"
    return [scene.finished(phrase, rule(phrase, seat, scene)) for seat in scene.seats]


def _call(cursor: Cursor, scene: Scene) -> Statement | None:
    start = cursor.at
    cursor.take("has (?= opened|overcalled|preempted|raised|doubled|bid|passed|passedhand|showed)")
    if not (found := cursor.take_longest(CALLS, "END|showed|promised")):
        cursor.at = start
        return None
    pattern, phrase = found
    seats = [seat for seat in scene.seats if isinstance(seat, Seat)]
    if not seats or (len(seats) > 1 and not phrase.has("passedhand", "passed")):
        raise InputError(f"Say which {'defender' if seats else 'player'} {phrase.quoted}.")
    if phrase.choices:
        raise InputError(f"Name the suit in {phrase.quoted}.")
    if scene.setting and scene.setting.cards != 13:
        raise InputError(f"A bid needs 13 cards, so say what {phrase.quoted} shows.")
    scene.verb = "has"
    stated: list[Statement] = []
    try:
        facts = conjuncts(all_of(CALLS[pattern](phrase, seat, scene) for seat in seats))
        is_usual = True
    except UnknownCallError:
        if not (cursor.sees("open") and (shown := read_gloss(cursor, seats[0], scene))):
            raise
        facts, is_usual = conjuncts(shown), False
    while len(seats) == 1 and (gloss := read_gloss(cursor, seats[0], scene)):
        facts = as_played(facts, gloss)
        stated += conjuncts(gloss)
    if is_usual and stated:
        check_is_natural(phrase, seats[0], stated, facts)
    scene.verb = None  # in "West opened 1♥, East 2♠", the 2♠ is no length
    return all_of(facts)
