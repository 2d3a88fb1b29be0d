"""Rules for whole clauses whose subject is a suit or a card."""

from collections.abc import Callable

from cardodds_gui.odds.cards import EAST, WEST
from cardodds_gui.odds.conditions.grammar.lengths import exact_break
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.placed_cards import named_cards
from cardodds_gui.odds.conditions.grammar.play import out_with_a_card
from cardodds_gui.odds.conditions.grammar.scene import Scene
from cardodds_gui.odds.conditions.grammar.shortcuts import drops, finesse
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Break,
    Card,
    Holder,
    Holds,
    HoldsSome,
    Length,
    Not,
    ShortCard,
    Statement,
    all_of,
    any_of,
)
from cardodds_gui.odds.limits import InputError

_SUIT_IS = "the? missing? SUIT (is|has){0,2} not? is? split?"
_TWO = "number (dash|equals) number"
_WHO = "(seat (has|is)? (the? number | the length | (a|the)? short) | the? (number|length) WHERE)"
_TURNED = (
    f"(comma? anyway | open anyway close | comma {_WHO} | comma? with {_WHO} SUIT?"
    f"| open {_WHO} SUIT? close)"
)
_ALTERNATIVES = f"{_TWO} (comma {_TWO}){{0,5}} or {_TWO} (comma? anyway)?"
_CARD_IS = "(is|has){1,2} not? is?"


def _oriented(phrase: Phrase, pair: list[int], scene: Scene) -> dict[Holder, int]:
    """For `4-1 with East having four`."""
    (seat,) = phrase.values("seat")
    held = max(pair) if "length" in phrase else phrase.values("number", "short")[-1]
    if held not in pair or len(set(phrase.values("sign", "suit", "suits"))) > 1:
        raise InputError(f"Give each defender’s length in place of {phrase.quoted}.")
    return {seat: held, scene.other_defender(seat, phrase): sum(pair) - held}


def _break(phrase: Phrase, scene: Scene) -> Statement:
    suits, pair = phrase.values("sign", "suit", "suits"), phrase.values("number")[:2]
    if not suits:
        raise InputError("Name the suit, as in “hearts 5-3”.")
    if "anyway" in phrase or ("not" in phrase and pair[0] == pair[1]):
        either_way = Break(suits[0], max(pair), min(pair))
        return Not(either_way) if "not" in phrase else either_way
    if "not" in phrase:
        raise InputError(f"Add “either way” to {phrase.quoted}, or name the defender.")
    if "seat" in phrase:
        return exact_break(suits[0], _oriented(phrase, pair, scene))
    if pair[0] != pair[1]:
        scene.seatless_breaks.append(suits[0])
    return exact_break(suits[0], {WEST: pair[0], EAST: pair[1]})


def _one_of_the_breaks(phrase: Phrase, scene: Scene) -> Statement:
    """`Hearts are 5-3 or 4-4`."""
    suit, numbers = scene.suit_of(phrase), phrase.values("number")
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    if "anyway" in phrase:
        return any_of(Break(suit, max(pair), min(pair)) for pair in pairs)
    if all(west >= east for west, east in pairs):  # as the books name breaks, with no side meant
        raise InputError(f"Add “either way” to {phrase.quoted}, or name the defender.")
    return any_of(exact_break(suit, {WEST: west, EAST: east}) for west, east in pairs)


def _break_with_a_seat(phrase: Phrase, scene: Scene) -> Statement:
    seat, longer = phrase.values("seat")[0], max(phrase.values("number"))
    raise InputError(f"Say what {seat.word} has, as in “with {seat.word} having {longer}”.")


def _no_worse(phrase: Phrase, scene: Scene) -> Statement:
    suit, pair = scene.suit_of(phrase), phrase.values("number")
    return all_of(Length(seat, suit, Amount(min(pair), max(pair))) for seat in (WEST, EAST))


def _card_with(phrase: Phrase, scene: Scene) -> Statement:
    (seat,) = phrase.values("seat")
    held = [Holds(seat, *card) for card in named_cards(phrase, scene)]
    if "or" in phrase and phrase.has("and", "not"):
        raise InputError(f"Use brackets to show how “and” and “or” group in {phrase.quoted}.")
    if "not" in phrase:
        if len(held) > 1:
            raise InputError(f"Give each card by itself in place of {phrase.quoted}.")
        return Not(held[0])
    return any_of(held) if "or" in phrase else all_of(held)


def _short_card(phrase: Phrase, scene: Scene) -> Statement:
    cards = named_cards(phrase, scene)
    short = any_of(_short_holding(cards, length, phrase) for length in phrase.values("short"))
    return Not(short) if "not" in phrase else short


def _short_holding(cards: tuple[Card, ...], length: int, phrase: Phrase) -> Statement:
    if len(cards) > length or len({suit for suit, _ in cards}) > 1:
        raise InputError(f"{phrase.quoted} names more cards than the suit has room for.")
    suit = cards[0][0]
    if len(cards) == 1 and "seat" not in phrase:
        return ShortCard(*cards[0], length)
    return any_of(
        all_of([*(Holds(seat, *card) for card in cards), exact_break(suit, {seat: length})])
        for seat in phrase.values("seat") or (WEST, EAST)
    )


def _round_first(phrase: Phrase, scene: Scene) -> Statement:
    """`On the second spade, East discards`."""
    return out_with_a_card(phrase, phrase.values("seat")[0], scene)


def _two_cards(phrase: Phrase, scene: Scene) -> Statement:
    cards = named_cards(phrase, scene)
    if len(cards) != 2:
        raise InputError(f"Name two cards in {phrase.quoted}.")
    apart = HoldsSome(scene.other_defender(EAST, phrase), cards, Amount.exactly(1))
    return Not(apart) if ("together" in phrase) != ("not" in phrase) else apart


Lies = dict[str, Callable[[Phrase, Scene], Statement]]

LIES: Lies = {
    f"{_SUIT_IS} exactly? {_TWO} split? {_TURNED}?": _break,
    f"the? SUIT (is|split){{1,2}} {_ALTERNATIVES}": _one_of_the_breaks,
    f"a? {_TWO} SUIT split {_TURNED}?": _break,
    f"a? {_TWO} split in SUIT {_TURNED}?": _break,
    f"{_SUIT_IS} {_TWO} WHERE": _break_with_a_seat,
    f"the? SUIT is? split? noworse {_TWO}": _no_worse,
    f"(both|either)? run ((comma|and|or) run){{0,12}} {_CARD_IS} both? WHERE": _card_with,
    f"run ({_CARD_IS} | played) a? SHORTS WHERE?": _short_card,
    "on <ROUND> comma? seat (showedout|ruffed|discarded) (with? <DISCARD>)?": _round_first,
    f"run (and run)? {_CARD_IS} (split|apart|together)": _two_cards,
    "run not? played ((in (the nth)? number | (on|by) the nth) round)?": drops,
    f"the? SUIT finesse | run {_CARD_IS} onside": finesse,
}
FIRST_LIES: Lies = {
    f"a? {_TWO} (in? SUIT)? {_TURNED}?": _break,
    "(a|the)? short run WHERE? | run short WHERE?": _short_card,
}
"""Those that would be about the subject, if there were one."""
