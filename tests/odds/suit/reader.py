"""Reads a line's English, by docs/guide/reading-a-line.md. It imports nothing from CardOdds.

Seats run North, East, South, West from 0, ranks from 0 for the two, and -1 is showing out. Any
word that it does not know is an error.
"""

import re
from typing import NamedTuple

NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
SEATS = {"dummy": 0, "East": 1, "hand": 2, "West": 3}
TEN = NAMES.index("ten")

CARD = f"(?:{'|'.join(NAMES)})"
NTH = f"(?:{'|'.join(ORDINALS)})"
SOME = (
    rf"(?:an honour|a small card|a card (?:above|below) the {CARD}"
    rf"|the {CARD}(?:(?:, {CARD})* or {CARD})?)"
)
ROUTINE = (
    rf"(?:drive out the {CARD}(?:(?:, {CARD})* and {CARD})?|keep playing the suit"
    r"|give up a trick"
    r"|keep leading the suit, high cards first"
    r"|continue from the top|cash your winners from the top)"
)
NOTHING_TO_DO = r"No line takes a trick.*|You cannot reach your cards.*"


class Step(NamedTuple):
    """`led` and `third` are ranks, "low" or "cover". `leader` is None if the cards say who."""

    led: object
    third: object
    leader: int | None = None
    crossing: int | None = None
    only_if: tuple | None = None  # that the step before held, or lost to one of some cards


class Fact(NamedTuple):
    """`who` is a seat, None for either defender, or for holds and loses, declarer's card."""

    verb: str
    who: int | None
    cards: frozenset
    rounds: tuple
    at_any_time: bool


class Rule(NamedTuple):
    facts: frozenset
    reply: object
    steps: tuple | None
    starts: int | None  # the round of its first step, if it names one


class Words:
    def __init__(self, text):
        self.text, self.at = text, 0

    def take(self, pattern):
        found = re.compile(rf"(?:{pattern})(?!(?<=\w)\w)").match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def need(self, pattern):
        found = self.take(pattern)
        assert found, f"cannot read {self.text[self.at :]!r} in {self.text!r}"
        return found


def named(text):
    return [NAMES.index(name) for name in re.findall(rf"\b{CARD}\b", text)]


def some_cards(text, missing):
    if text == "an honour":
        return {card for card in missing if card >= TEN}
    if text == "a small card":
        return {card for card in missing if card < TEN}
    if " above " in text:
        return {card for card in missing if card > named(text)[0]}
    if " below " in text:
        return {card for card in missing if card < named(text)[0]}
    cards = set(named(text))
    assert cards <= missing, f"the defenders do not have {text}"
    return cards


def beaten_by(text, missing):
    """Fourth hand's cards, of which any will do if none is named."""
    return frozenset(some_cards(text, missing) if text else {*missing, -1})


def one_run(words):
    """The steps of one verb."""
    again = "(?:, then| and then)"
    if found := words.take(rf"(?:cash|lead) the {CARD} and unblock the {CARD}"):
        return [Step(*named(found[0]))]
    if found := words.take(rf"lead the {CARD} to the {CARD}|overtake the {CARD} with the {CARD}"):
        return [Step(*named(found[0]))]
    if found := words.take(rf"cash the {CARD}(?:(?:, {CARD})* and {CARD})?"):
        return [Step(card, "low") for card in named(found[0])]
    if found := words.take(rf"(?:run|lead) the {CARD}(?:{again} the {CARD})*"):
        return [Step(card, "low") for card in named(found[0])]
    if found := words.take(rf"finesse the {CARD}(?:{again} the {CARD})*"):
        return [Step("low", card) for card in named(found[0])]
    if found := words.take(
        rf"lead (?:low to|toward) the {CARD}(?:{again} (?:to|toward) the {CARD})*"
    ):
        return [Step("low", card) for card in named(found[0])]
    if found := words.take(
        rf"cash your winners, starting with the {CARD}(?:(?:, {CARD})* and {CARD})?"
    ):
        return [Step(card, "low") for card in named(found[0])]
    if found := words.take(
        rf"(?:lead low|duck(?: a round)?) from (dummy|hand)(?: and play the ({CARD}))?"
    ):
        return [Step("low", named(found[2])[0] if found[2] else "low", SEATS[found[1]])]
    if found := words.take(rf"duck(?: a round| ({CARD}) rounds)?"):
        return [Step("low", "low")] * (named(found[1])[0] + 2 if found[1] else 1)
    found = words.need(r"lead from (dummy|hand) and cover whatever (West|East) plays")
    assert SEATS[found[2]] == SEATS[found[1]] + 1
    return [Step("low", "cover", SEATS[found[1]])]


def steps_in(words, missing):
    steps, only_if = [], None
    while not words.take(ROUTINE):
        crossing = words.take(r"cross to (dummy|hand) and ")
        first, *rest = one_run(words)
        steps += [first._replace(crossing=crossing and SEATS[crossing[1]], only_if=only_if), *rest]
        link = words.take(rf"; if it (holds|loses)(?: to ({SOME}))?, |, then |, ")
        if not link:
            break
        only_if = link[1] and (link[1], beaten_by(link[2], missing))
    return tuple(steps)


def one_sight(words, missing, last_named):
    if found := words.take(rf"the ({CARD}) (holds|loses)(?: to ({SOME}))?"):
        return found[2], named(found[1])[0], beaten_by(found[3], missing)
    if found := words.take(rf"({SOME}) (?:falls|appears)"):
        return "plays", None, frozenset(some_cards(found[1], missing))
    found = words.take(r"(West|East|either defender) ")
    who = SEATS.get(found[1]) if found else last_named
    assert found or who in (1, 3)
    cards = set()
    if found := words.take(rf"(?:plays|drops) ({SOME})|follows"):
        cards = some_cards(found[1], missing) if found[1] else set(missing)
    if words.take(r",? or shows out") if cards else words.need("shows out"):
        cards.add(-1)
    return "plays", who, frozenset(cards)


def facts_in(words, missing):
    facts = []
    while True:
        sights = [one_sight(words, missing, facts[-1].who if facts else None)]
        while words.take(" and "):
            sights.append(one_sight(words, missing, None))
        if words.take(" on each of the first two rounds"):
            facts += [Fact(*sight, (0,), False) for sight in sights]
            when = (1,), False
        elif found := words.take(rf" in the first ({CARD}) rounds"):
            when = tuple(range(named(found[1])[0] + 2)), True
        else:
            found = words.need(rf" on the {NTH}(?:(?:, {NTH})* or {NTH})?(?: round)?")
            when = tuple(map(ORDINALS.index, re.findall(NTH, found[0]))), False
        facts += [Fact(*sight, *when) for sight in sights]
        if not words.take(
            r"(?:, and |, | and )(?=the |an? |West |East |either |plays |drops |shows |follows )"
        ):
            return frozenset(facts)


def rule_in(sentence, missing):
    words = Words(re.sub(r" (next|again)\b", "", sentence))
    words.need("If ")
    facts = facts_in(words, missing)
    words.need(", ")
    reply = steps = starts = None
    if found := words.take(rf"(?:cover with|go up with|play) the ({CARD})(?: anyway)?"):
        reply = named(found[1])[0]
    elif found := words.take("play low from (?:dummy|hand)|cover it"):
        reply = "cover" if found[0] == "cover it" else "low"
    if reply is None or words.take(", then "):
        when = words.take(rf"from the ({NTH}) round, ")
        steps = steps_in(words, missing)
        when = when or words.take(rf" on the ({NTH}) round")
        starts = when and ORDINALS.index(when[1])
    words.need(r"\.$")
    return Rule(facts, reply, steps, starts)


def read(summary, exceptions, missing):
    """The main line's steps, and the rules that override them."""
    if re.fullmatch(NOTHING_TO_DO, summary):
        return (), []
    words = Words(summary[0].lower() + summary[1:])
    steps, rules = steps_in(words, missing), []
    words.need(r"(?: first)?\.$")
    for sentence in exceptions:
        words = Words(sentence)
        if found := words.take(rf"On the ({NTH}) round, "):
            assert ORDINALS.index(found[1]) == len(steps)
            steps += steps_in(words, missing)
            words.need(r"\.$")
        else:
            rules.append(rule_in(sentence, missing))
    return steps, rules
