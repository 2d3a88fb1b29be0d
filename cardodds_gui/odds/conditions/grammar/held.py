"""All that may follow `West has`, and its denial after `no` or `does not have`."""

from cardodds_gui.odds.conditions.grammar.lengths import LENGTHS
from cardodds_gui.odds.conditions.grammar.patterns import Cursor, Phrase
from cardodds_gui.odds.conditions.grammar.placed_cards import PLACED_CARDS
from cardodds_gui.odds.conditions.grammar.scene import Rule, Rules, Scene
from cardodds_gui.odds.conditions.grammar.shortcuts import SHORTCUTS
from cardodds_gui.odds.conditions.grammar.strength import STRENGTH
from cardodds_gui.odds.conditions.meanings import opposite, spelled_out
from cardodds_gui.odds.conditions.statements import (
    AllOf,
    Holder,
    Statement,
    all_of,
)
from cardodds_gui.odds.limits import InputError

HELD = LENGTHS | STRENGTH | PLACED_CARDS | SHORTCUTS


def take_phrase(cursor: Cursor, rules: Rules) -> tuple[Rule, Phrase]:
    """The longest that ends its clause, or failing that, that runs into another."""
    found = cursor.take_longest(rules, "each? END") or cursor.take_longest(rules, "NEXT_ITEM")
    if found is None:
        raise cursor.unread()
    return rules[found[0]], found[1]


def denial(cursor: Cursor, scene: Scene, after_no: bool) -> list[Statement]:
    """One for each seat of the subject. It goes on through `or`, as in `no aces or kings`."""
    denied: dict[Holder, list[Statement]] = {seat: [] for seat in scene.seats}
    scene.denying = True
    while True:
        rule, phrase = take_phrase(cursor, HELD)
        as_a_whole = phrase.has("both", "all", "meld", "pinochle", "longest") or (
            "short" in phrase and "and" not in phrase
        )
        for seat, facts in denied.items():
            fact = rule(phrase, seat, scene)
            if isinstance(spelled_out(fact), AllOf) and not as_a_whole:
                raise InputError(f"To deny {phrase.quoted}, say “not both” or “neither … nor”.")
            if _denies_within_a_suit(phrase, scene, after_no):
                facts.append(scene.finished(phrase, opposite(fact)))
            else:
                facts.append(opposite(scene.finished(phrase, fact)))
        if not (joint := cursor.take("comma? (or|nor) (?! no | NEW_CLAUSE)")):
            break
        if after_no and "or" in joint and _begins_afresh(cursor):
            raise InputError("Use brackets to show how far “no” reaches.")
    scene.denying = False
    return [all_of(facts) for facts in denied.values()]


def _denies_within_a_suit(phrase: Phrase, scene: Scene, after_no: bool) -> bool:
    """As `no cards in some suit` does, where `no void in any suit` is about all four."""
    if not phrase.choices:
        return False
    choice, words = scene.suit_choice(phrase), phrase.text.lower().split()
    return len(choice.suits) == 1 or (
        after_no and (not choice.any_will_do or bool({"some", "one"} & {*words}))
    )


def _begins_afresh(cursor: Cursor) -> bool:
    """As in `no spades or a singleton heart`, where the singleton is not denied."""
    card = cursor.sees("run")
    has_article = card is not None and card.values("run")[0].has_article
    return has_article or cursor.sees("a | BOUND | number (?! dash? card) | balanced") is not None
