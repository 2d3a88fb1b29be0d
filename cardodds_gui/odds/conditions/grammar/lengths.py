"""Rules for what follows `West has` or `West is`: suit lengths and shapes."""

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.grammar.amounts import SOME, amounts_in
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, refuse, rule
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Balanced,
    Holder,
    InSuit,
    Length,
    Not,
    Points,
    RankCount,
    Shape,
    Side,
    Statement,
    all_of,
    any_of,
)
from cardodds_gui.odds.conditions.suit_choices import SOME_SUIT, any_one_of
from cardodds_gui.odds.limits import InputError

LENGTHS: Rules = {}
_CARDS = "(dash? (card|cards))"
_TWO_SUITS = "(in|with)? (colours | SUIT (and|dash)? SUIT)"


def _suits(phrase: Phrase) -> list[Suit | None]:
    groups = [suit for group in phrase.values("colour", "colours") for suit in group]
    return phrase.values("sign", "suit", "suits") or groups


@rule(LENGTHS, f"a? (atleast|exactly)? <PAIR> {_TWO_SUITS} comma? (anyway|exactly|plus)?")
def _two_suits(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    pair, suits = phrase.part("PAIR"), _suits(phrase)
    # "5-5 or better" and "5-5+" are about both suits, and "5+-4" is not.
    pluses = [token for token in phrase.tokens if token.kind == "plus"]
    all_open = "atleast" in phrase or (len(pluses) == 1 and pluses[0] != pair.tokens[1])
    amounts = []
    for token in pair.tokens:
        if token.kind == "number":
            amounts.append(Amount(token.value, None if all_open else token.value))
        elif token.kind == "plus":
            amounts[-1] = Amount(amounts[-1].least, None)
    one_way, other_way = (
        all_of(Length(seat, suit, amount) for suit, amount in zip(suits, order, strict=True))
        for order in (amounts, amounts[::-1])
    )
    if "anyway" in phrase:
        return any_of([one_way, other_way])
    if "colours" in phrase and amounts[0] != amounts[1] and "equals" not in phrase:
        sentence = f"Say which suit is the longer in {phrase.quoted}, or add “either way”."
        raise InputError(sentence)
    return one_way


@rule(
    LENGTHS,
    f"a? <AMOUNT> {_CARDS}? (in the? | of the)? SUIT (cards|support)? <AFTER>?",
    f"a? <AMOUNT> {_CARDS} (support|length|colour) in SUIT",
    "a? <AMOUNT> dash? card colour",
    f"a? <AMOUNT> {_CARDS}? in? <SUITS>",
    f"<AMOUNT> {_CARDS}? each in <SUITS>",
    "a? <AMOUNT> dash? card <AFTER> (SUIT|colour)",
    "SUIT (equals | length? is)? <AMOUNT> cards?",
    "<SHORT> (in the? | of)? <SUITS> <AFTER>?",
    "a? SUIT <SHORT>",
)
def _length(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suits, named = phrase.part("SUITS"), _suits(phrase)
    of_a_colour = "colour" in phrase and not phrase.has("sign", "suit", "suits")
    amounts = amounts_in(phrase, scene, or_more=of_a_colour and "card" in phrase)
    if "sign" in phrase and len(phrase.tokens) == 2 and (number := amounts[0].most) in (9, 10):
        (suit,) = phrase.values("sign")
        raise InputError(f"Say “the {suit.sign}{number}” for the card, or “{number} {suit.word}”.")
    counted = scene.said and isinstance(scene.said[-1], Points | RankCount)
    if counted and "in" in phrase and not phrase.has("card", "cards", "short"):
        raise InputError(f"Say “cards” in {phrase.quoted} if it is a length.")
    in_each = suits.has("both", "each", "and") or "each" in phrase
    if suits.has("or", "nor") and in_each:
        raise InputError(f"Use brackets to show how “and” and “or” group in {phrase.quoted}.")
    if suits.has("and", "comma") and not phrase.has("both", "each", "short", "or"):
        raise InputError(f"Give each suit its own length in {phrase.quoted}.")
    if of_a_colour and not in_each:
        length = any_of(Length(seat, None, each) for each in amounts)
        return InSuit(any_one_of(phrase.values("colour")[0]), length)
    joined = all_of if in_each or ("comma" in suits and "or" not in suits) else any_of
    return joined(any_of(Length(seat, suit, each) for each in amounts) for suit in named)


@rule(LENGTHS, "any? <SHORT>")
def _shortage(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    def short_in(suit: Suit | None) -> Statement:
        return any_of(Length(seat, suit, each) for each in amounts_in(phrase, scene))

    if scene.topic is not None:
        return short_in(scene.topic)
    before = scene.only_fact_before
    # "West has 5 hearts, East a void" is about hearts. With one subject, it cannot be.
    if (
        isinstance(before, Length)
        and not scene.denying
        and (before.seat != seat or not scene.setting)
    ):
        return short_in(before.suit)
    if scene.denying or scene.setting:
        return InSuit(SOME_SUIT, short_in(None))
    raise InputError(f"Say which suit has {phrase.quoted}, or add “in this suit”.")


@rule(
    LENGTHS,
    "a (sign|suit)",
    "any cards? in? SUIT",
    "DENIED (cards in)? SUIT",
)
def _some_cards(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if phrase.text.lower().endswith("suit") and "suit" in phrase:
        raise InputError(f"Say how many cards are in {phrase.quoted}.")
    if not scene.denying and not phrase.has("a", "any"):
        raise InputError(f"Say how many {phrase.quoted}.")
    return Length(seat, _suits(phrase)[0], SOME)


@rule(LENGTHS, "number of the? missing? number missing? (cards in)? SUIT missing?")
def _share(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    held, total = phrase.values("number")
    if held > total:
        raise InputError(f"{phrase.quoted} is more than there are.")
    return exact_break(
        _suits(phrase)[0], {seat: held, scene.other_defender(seat, phrase): total - held}
    )


@rule(LENGTHS, "all of? the? missing? number? missing? (cards in)? SUIT")
def _whole_suit(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    held = {seat: phrase.values("number")[0]} if "number" in phrase else {}
    return exact_break(_suits(phrase)[0], held | {scene.other_defender(seat, phrase): 0})


def exact_break(suit: Suit | None, lengths: dict[Holder, int]) -> Statement:
    return all_of(Length(seat, suit, Amount.exactly(length)) for seat, length in lengths.items())


def _cards_held(seat: Holder, scene: Scene) -> int:
    return scene.setting.cards_held(seat) if scene.setting else 13


@rule(LENGTHS, "a? (any|exactly)? hand? (of|equals)? shape hand? (comma? (anyway|exactly))?")
def _shape(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    lengths, with_equals = phrase.values("shape")[0]
    dashed = "-".join(map(str, lengths))
    if sum(lengths) != (cards := _cards_held(seat, scene)):
        whose = "two hands have" if isinstance(seat, Side) else "a hand has"
        raise InputError(f"{dashed} makes {sum(lengths)} cards, and {whose} {cards}.")
    longest_first = tuple(sorted(lengths, reverse=True))
    if phrase.has("any", "anyway"):
        return Shape(seat, longest_first, in_any_order=True)
    if lengths == longest_first and not with_equals and "exactly" not in phrase:
        in_order = dashed.replace("-", "=")
        raise InputError(f"Say “{in_order}” for ♠♥♦♣ in that order, or “{dashed} in any order”.")
    return Shape(seat, lengths)


def balanced(seat: Holder, scene: Scene) -> Balanced:
    if (cards := _cards_held(seat, scene)) != 13:
        raise InputError(f"“Balanced” needs 13 cards, not {cards}: give the suits’ lengths.")
    return Balanced(seat)


@rule(LENGTHS, "a? (balanced|unbalanced) hand?")
def _balanced(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return balanced(seat, scene) if "balanced" in phrase else Not(balanced(seat, scene))


refuse(
    LENGTHS,
    "Give each suit its own length in place of {}.",
    f"(AMOUNT|SHORT) {_CARDS}? in? colours",
    "AMOUNT colour cards",
)
refuse(LENGTHS, "Put “the” before {} for a card, or leave out “of” for a length.", "number of SUIT")
refuse(LENGTHS, "Say how many cards in place of {}.", "the? length in SUIT", "SUIT length?")
