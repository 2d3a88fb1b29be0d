"""Rules for what the play has proved. Each table is for what follows one verb."""

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.grammar.amounts import SOME, amounts_in
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.placed_cards import (
    held_cards,
    holding_of_a_length,
    named_cards,
)
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, refuse, rule
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Holder,
    Length,
    Statement,
    all_of,
    suits_in,
)
from cardodds_gui.odds.limits import InputError

PLAYED: Rules = {"CARDS trick?": held_cards, "(a|the)? short run trick?": holding_of_a_length}
FOLLOWED: Rules = {}
SHOWED_OUT: Rules = {}

_THEN_OUT = "(comma? (then|and|but) (showedout|ruffed|discarded) (on? the nth round?)?)"


@rule(PLAYED, "a low? (sign|suit) trick?", "<AMOUNT> (low | round of)? (suit|suits)")
def _played_a_suit(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    least = amounts_in(phrase, scene)[0].least if "AMOUNT" in phrase.parts else 1
    return Length(seat, scene.suit_of(phrase), Amount(least, None))


@rule(PLAYED, "a (short suit | suit short) trick?")
def _played_from_shortage(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if not (length := phrase.values("short")[0]):
        raise InputError(f"Nobody can play {phrase.quoted}.")
    return Length(seat, scene.suit_of(phrase), Amount.exactly(length))


# In "took the queen with the ace", the queen is ours.
refuse(PLAYED, "Name only the defender’s own card in {}.", "(run | a low? (sign|suit)) with run")


@rule(
    FOLLOWED,
    f"(to|for)? <AMOUNT> (round ((of|in|to) SUIT)? | SUIT) <AFTER>? {_THEN_OUT}?",
    f"(to|in) SUIT <AMOUNT> round {_THEN_OUT}?",
    "to <AMOUNT>",
)
def _followed(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    amount, *others = amounts_in(phrase, scene)
    if others or amount.least == 0 or phrase.values("nth") not in ([], [amount.least + 1]):
        raise InputError(f"Say how many cards the defender had in place of {phrase.quoted}.")
    ran_out = phrase.has("showedout", "ruffed", "discarded", "only")
    most = amount.least if ran_out else None
    return Length(seat, scene.suit_of(phrase), Amount(amount.least, most))


@rule(FOLLOWED, "(to|on) ROUND", "(to|on) the nth number (round of)? SUIT")
def _followed_to_a_round(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if "number" in phrase and phrase.values("nth") != [1]:
        raise InputError(f"Say how many cards the defender had in place of {phrase.quoted}.")
    return Length(seat, scene.suit_of(phrase), Amount(phrase.values("nth", "number")[-1], None))


@rule(FOLLOWED, "((to|in) a? (round of)? SUIT)?")
def _followed_once(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return Length(seat, scene.suit_of(phrase), SOME)


@rule(FOLLOWED, "to run (and run){0,3}")
def _followed_to_cards(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suits = [suit for suit, _ in named_cards(phrase, scene)]
    return all_of(Length(seat, suit, Amount(suits.count(suit), None)) for suit in suits)


def _out_on(suit: Suit | None, phrase: Phrase, seat: Holder) -> Statement:
    return Length(seat, suit, Amount.exactly(phrase.values("nth")[0] - 1))


@rule(SHOWED_OUT, "(on|to|at)? ROUND", "(of|in) SUIT on the nth round?")
def _showed_out(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return _out_on(scene.suit_of(phrase), phrase, seat)


@rule(SHOWED_OUT, "(on|to)? the opening (SUIT lead | lead (of|in) a? SUIT)")
def _out_at_once(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return Length(seat, scene.suit_of(phrase), Amount.exactly(0))


@rule(SHOWED_OUT, "((of|in) SUIT)? after number (round (of SUIT)? | SUIT)")
def _showed_out_after(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return Length(seat, scene.suit_of(phrase), Amount.exactly(phrase.values("number")[0]))


refuse(
    SHOWED_OUT,
    "Say on which round, as in “East showed out on the second heart”.",
    "((of|in|on)? (a|the)? SUIT | on? run)?",
)

DISCARDED: Rules = PLAYED | {"on ROUND": _showed_out}


@rule(DISCARDED, "<DISCARD> on <ROUND>")
@rule(SHOWED_OUT, "<ROUND> with <DISCARD>")
def out_with_a_card(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    discard, led = phrase.part("DISCARD"), scene.suit_of(phrase.part("ROUND"))
    if not discard.tokens:
        return _out_on(led, phrase, seat)
    discarded = (held_cards if "run" in discard else _played_a_suit)(discard, seat, scene)
    if suits_in(discarded) & {led, None}:
        raise InputError(f"Give {discard.quoted} a suit other than the one led.")
    return all_of([_out_on(led, phrase, seat), discarded])
