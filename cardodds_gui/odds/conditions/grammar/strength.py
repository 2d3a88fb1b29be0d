"""Rules for what follows `West has`: points, and numbers of aces or kings."""

from dataclasses import replace

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.grammar.amounts import SOME, amounts_in
from cardodds_gui.odds.conditions.grammar.lengths import balanced
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, rule
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Holder,
    Holds,
    HoldsAll,
    HoldsSome,
    Length,
    Points,
    RankCount,
    Statement,
    all_of,
    any_of,
)
from cardodds_gui.odds.conditions.suit_choices import EVERY_SUIT
from cardodds_gui.odds.limits import InputError

STRENGTH: Rules = {}
_TOO_LONG_A_SUIT = 10  # so long that a bare number more likely counts points


def _amounts(phrase: Phrase, scene: Scene) -> list[Amount]:
    if scene.topic is not None:
        raise InputError(f"Give {phrase.quoted} apart from {scene.topic.word}: it is of the hand.")
    if "AMOUNT" not in phrase.parts:
        if not scene.denying and not phrase.has("a", "any"):
            raise InputError(f"Say how many {phrase.quoted}.")
        return [SOME]
    amounts = amounts_in(phrase, scene)
    least = amounts[0].least
    # Cards that have been shown in the play need not be all that there are.
    bare = amounts == [Amount.exactly(least)] and not phrase.has("exactly")
    if scene.verb == "showed" and bare:
        raise InputError(f"Say “at least {least}” or “exactly {least}” for what has been shown.")
    return amounts


@rule(
    STRENGTH,
    "a? <AMOUNT> dash? points hand? <AFTER>?",
    "points (of|equals)? <AMOUNT>",
    "(any | DENIED) points",
)
def points(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return any_of(Points(seat, amount) for amount in _amounts(phrase, scene))


@rule(
    STRENGTH,
    "a? balanced (hand of)? <AMOUNT> (dash? points)?",
    "a? <AMOUNT> (points? | comma | and) balanced hand?",
)
def _balanced_points(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return all_of([points(phrase, seat, scene), balanced(seat, scene)])


@rule(STRENGTH, "(<AMOUNT> (of the)? | any | DENIED) ranks <AFTER>?")
def _rank_count(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (rank,) = phrase.values("ranks")
    return any_of(RankCount(seat, rank, amount) for amount in _amounts(phrase, scene))


@rule(STRENGTH, "(<AMOUNT> | a | any) run <AFTER>?")
def _one_of_a_rank(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (run,) = phrase.values("run")
    is_one_rank = len(run.ranks) == 1 and not (run.has_article or run.small_cards)
    if is_one_rank and run.names_suit and scene.setting:  # as in "an ace in every suit"
        if "AMOUNT" not in phrase.parts:
            return Holds(seat, run.suit, run.ranks[0])
        card = run.suit, run.ranks[0]
        return any_of(HoldsSome(seat, (card,), amount) for amount in _amounts(phrase, scene))
    if run.names_suit or not is_one_rank:
        raise InputError(f"Say “the ♠K”, “1+ of ♠KQ” or “2 kings” in place of {phrase.quoted}.")
    return any_of(RankCount(seat, run.ranks[0], amount) for amount in _amounts(phrase, scene))


@rule(STRENGTH, "(<AMOUNT>|both)? ranks (of|in) SUIT", "<AMOUNT> SUIT ranks")
def _copies_of_a_card(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    """`2 aces of spades`, or `aces around`."""
    card = scene.suit_of(phrase), phrase.values("ranks")[0]
    if "both" in phrase:
        return HoldsAll(seat, (card, card))
    if "AMOUNT" not in phrase.parts and phrase.choices == (EVERY_SUIT.name,):
        return Holds(seat, *card)
    return any_of(HoldsSome(seat, (card,), amount) for amount in _amounts(phrase, scene))


@rule(STRENGTH, "all (of? the)? number? missing? ranks")
def _all_of_a_rank(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (rank,), numbers = phrase.values("ranks"), phrase.values("number")
    if scene.setting and "missing" not in phrase:
        every_copy = len(Suit) * scene.setting.decks
        if numbers == [every_copy] or not (numbers or scene.setting.is_a_deal):
            return RankCount(seat, rank, Amount.exactly(every_copy))
    if not numbers and "missing" not in phrase:
        raise InputError(f"Say how many in place of {phrase.quoted}.")
    held = [RankCount(seat, rank, Amount.exactly(number)) for number in numbers]
    if numbers != [4]:
        held.append(RankCount(scene.other_defender(seat, phrase), rank, Amount.exactly(0)))
    return all_of(held)


@rule(STRENGTH, "<AMOUNT> of the number ranks")
def _share_of_a_rank(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if phrase.values("number")[-1] != 4:
        raise InputError(f"Say how many each defender has in place of {phrase.quoted}.")
    return _rank_count(phrase, seat, scene)


@rule(STRENGTH, "(both the? | the) colour ranks", "both? the ranks of SUIT (comma SUIT)? and SUIT")
def _one_rank_in_several_suits(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suits = phrase.values("sign", "suit", "suits") or phrase.values("colour")[0]
    return all_of(Holds(seat, suit, phrase.values("ranks")[0]) for suit in suits)


@rule(STRENGTH, "(<AMOUNT> (of the)? | a | DENIED) colour (ranks|run)")
def _some_of_a_colour(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (suits,), runs = phrase.values("colour"), phrase.values("run")
    ranks = runs[0].ranks if runs else phrase.values("ranks")
    if len(ranks) != 1 or (runs and (runs[0].names_suit or runs[0].small_cards)):
        raise InputError(f"Name the cards in place of {phrase.quoted}.")
    cards = tuple((suit, ranks[0]) for suit in suits)
    return any_of(HoldsSome(seat, cards, amount) for amount in _amounts(phrase, scene))


def _is_a_point_range(phrase: Phrase, scene: Scene) -> bool:
    """As in `West has 15-17`, or `West has 6 hearts and 5-10`."""
    numbers = phrase.values("number")
    too_many_cards = _TOO_LONG_A_SUIT if scene.said else 14
    return "cards" not in phrase and len(numbers) == 2 and max(numbers) >= too_many_cards


@rule(STRENGTH, "<AMOUNT> cards?")
def _bare_number(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    """It counts what the clause before did."""
    before = scene.only_fact_before
    if scene.topic is not None:
        before = Length(seat, scene.topic, SOME)
    if isinstance(before, Length) and max(phrase.values("number")) < _TOO_LONG_A_SUIT:
        amounts = amounts_in(phrase, scene)
    elif isinstance(before, Points | RankCount) and "cards" not in phrase:
        amounts = _amounts(phrase, scene)
    elif _is_a_point_range(phrase, scene):
        return points(phrase, seat, scene)
    else:
        raise InputError(f"Name the suit after {phrase.quoted}, or say “points”.")
    return any_of(replace(before, seat=seat, amount=amount) for amount in amounts)
