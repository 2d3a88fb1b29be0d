"""Reads a line across suits, by docs/guide/reading-a-line.md. It imports nothing from CardOdds.

Each phrase is about one suit. Put into that suit's plain English, it goes to the one-suit reader.
"""

import re
from typing import NamedTuple

from tests.odds.suit.reader import NAMES, NTH, ORDINALS, SEATS, Words, named, one_run, one_sight
from tests.odds.suit.reader import some_cards as cards_meant

SIGNS = "♠♥♦♣"
SUITS = ("spade", "heart", "diamond", "club")
LETTERS = [*"23456789", "10", *"JQKA"]
CARD = rf"[{SIGNS}](?:10|[2-9JQKA])"
SUIT = f"(?:{'|'.join(SUITS)})"
VERB = "(?:cash|finesse|lead|run|duck|give up) "


class Step(NamedTuple):
    suit: int
    led: object
    third: object
    leader: int | None
    only_if: tuple | None = None


class Sight(NamedTuple):
    verb: str
    who: int | None
    cards: frozenset


class Condition(NamedTuple):
    suit: int
    rounds: tuple
    sights: tuple
    exactness: tuple


class Rule(NamedTuple):
    """The last of the `conditions` is its own, and the others are those of the rule it follows."""

    conditions: tuple
    reply: object
    steps: tuple | None


def in_one_suit(text):
    """The suit that a phrase is about, and the phrase as it would be said of that suit alone."""
    signs = {SIGNS.index(card[0]) for card in re.findall(CARD, text)}
    (suit,) = signs | {SUITS.index(word) for word in re.findall(SUIT, text)}
    plain = re.sub(CARD, lambda card: NAMES[LETTERS.index(card[0][1:])], text)
    for pattern, meaning in (
        (rf" (?:in|of) {SUIT}s", ""),
        (rf"a {SUIT} honour", "an honour"),
        (rf"a small {SUIT}", "a small card"),
        (rf"(?:duck|give up) a {SUIT}", "duck a round"),
        (rf"(?:duck|give up) (\w+) {SUIT}s", r"duck \1 rounds"),
    ):
        plain = re.sub(pattern, meaning, plain)
    return suit, plain


def phrase_steps(phrase):
    if phrase.startswith("cash "):
        assert re.fullmatch(rf"cash the {CARD}(?:(?:, {CARD})* and {CARD})?", phrase)
        cards = re.findall(CARD, phrase)
        if len(cards) > 1:
            return [step for card in cards for step in phrase_steps(f"cash the {card}")]
    suit, plain = in_one_suit(phrase.removesuffix(" from dummy"))
    words = Words(plain)
    steps = one_run(words)
    words.need("$")
    leader = 0 if phrase.endswith(" from dummy") else None
    return [Step(suit, step.led, step.third, leader) for step in steps]


def proviso_in(text):
    if text in ("it holds", "it loses", "that is not enough"):
        return (text.split()[-1],)
    suit, plain = in_one_suit(text)
    if re.fullmatch(rf"{SUIT}s do not break", text):
        return "break", suit
    assert re.fullmatch(rf"the {CARD} has not dropped", text), f"cannot read {text!r}"
    return "drop", suit, named(plain)[0]


def steps_in(text):
    steps = []
    for part in text.split("; if "):
        proviso, part = part.split(", ", 1) if steps else (None, part)
        part = re.sub(rf"^(finesse the {CARD}), then the", r"\1, then finesse the", part)
        first, *rest = (
            step
            for phrase in re.split(rf", (?:then )?(?={VERB})", part)
            for step in phrase_steps(phrase)
        )
        steps += [first._replace(only_if=proviso and proviso_in(proviso)), *rest]
    return tuple(steps)


def condition_in(text, missing):
    suit, plain = in_one_suit(text)
    words, sights, named_parts = Words(plain), [], 0
    while not sights or words.take(" and "):
        start = words.at
        if lead := words.take("(West|East|either defender) leads "):
            some = words.need(
                r"a (?:spade|heart|diamond|club)|.*?(?= on the| and (?:West|East)|$)"
            )[0]
            is_any = re.fullmatch(f"a {SUIT}", some)
            cards = missing[suit] if is_any else cards_meant(some, missing[suit])
            sights.append(Sight("leads", SEATS.get(lead[1]), frozenset(cards)))
        else:
            sights.append(Sight(*one_sight(words, missing[suit], None)))
            is_any = plain[start : words.at].endswith(("holds", "loses"))
        named_parts += (sights[-1].who is not None) + (not is_any)
    when = words.take(rf" on the {NTH}(?:(?:, {NTH})* or {NTH})? round")
    words.need("$")
    exactness = len(sights), bool(when), named_parts
    rounds = tuple(map(ORDINALS.index, re.findall(NTH, when[0]))) if when else ()
    return Condition(suit, rounds, tuple(sights), exactness)


def rule_in(sentence, missing):
    found = re.fullmatch(rf"If (.*?), (?:go on to )?((?:play |duck\b|{VERB}).*)\.", sentence)
    assert found, f"cannot read {sentence!r}"
    conditions = tuple(condition_in(part, missing) for part in found[1].split(", and later "))
    words, reply = Words(found[2]), None
    if card := words.take(rf"play the {CARD}"):
        reply = named(in_one_suit(card[0])[1])[0]
    elif low := words.take("play low from (?:dummy|hand)|duck(?=,|$)"):
        reply = "duck" if low[0] == "duck" else "low"
    has_steps = reply is None or words.take(", then ")
    assert has_steps or words.take("$")
    return Rule(conditions, reply, steps_in(found[2][words.at :]) if has_steps else None)


def read(summary, exceptions, missing):
    """`missing` has the defenders' cards in each suit, spades first."""
    if summary in ("Cash your winners.", "No line was found that can succeed."):
        return (), ()
    steps = steps_in(summary[0].lower() + summary[1:].removesuffix("."))
    return steps, tuple(rule_in(sentence, missing) for sentence in exceptions)
