"""Rules for a defender's bid."""

from cardodds_gui.odds.cards import Seat, Suit, partner
from cardodds_gui.odds.conditions import bids
from cardodds_gui.odds.conditions.grammar.amounts import amounts_in
from cardodds_gui.odds.conditions.grammar.glosses import as_played
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, refuse, rule
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Balanced,
    Holder,
    Points,
    Statement,
    all_of,
)
from cardodds_gui.odds.limits import InputError

CALLS: Rules = {}
WEAK_NO_TRUMP = Amount(12, 14)

_MADE = "(opened|bid|showed|has|is)"
_STYLE = "(comma? (weak|strong|preempt) | open (weak|strong|preempt) close)"


class UnknownCallError(InputError):
    """It has no usual meaning, so only words in brackets after it can give it one."""


def _unknown_call(phrase: Phrase) -> UnknownCallError:
    suit = next(filter(lambda each: each is not None, phrase.values("sign", "suit", "suits")), None)
    if phrase.has("overcalled") and suit is None:
        example = "5+ diamonds, 5+ clubs"
    elif suit is None or "doubled" in phrase:
        example = "10-12 points"
    else:
        example = f"4+ {suit.word}, 6-9 points"
    return UnknownCallError(
        f"Systems differ, so add in brackets what {phrase.quoted} shows, as in “({example})”."
    )


def _suit_and_level(phrase: Phrase) -> tuple[Suit, int | None]:
    suits, levels = phrase.values("sign", "suit", "suits"), phrase.values("number")
    if len(set(suits)) != 1 or suits[0] is None or len(set(levels)) > 1:
        raise InputError(f"Say which suit was bid in {phrase.quoted}.")
    return suits[0], levels[0] if levels else None


@rule(
    CALLS,
    f"{_MADE} a? (weak|strong)? number? notrump opening? {_STYLE}?",
    "overcalled a? number notrump | bid a number notrump overcall",
    "(opened|overcalled) a? <AMOUNT> points? number? notrump opening?",
    "(opened|overcalled) a? (weak|strong)? number? notrump"
    "(comma | with | of | comma? (showed|promised))? <AMOUNT> points?",
    "(opened|overcalled) a? (weak|strong)? number? notrump open <AMOUNT> points? close",
)
def _no_trump(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    stated = phrase.part("AMOUNT")
    levels = [t.value for t in phrase.tokens if t.kind == "number" and t not in stated.tokens]
    usual = levels in ([], [1]) and phrase.has("opened", "opening", "weak", "strong")
    if "overcalled" in phrase and levels != [1]:
        raise _unknown_call(phrase)  # 2NT usually shows two suits
    facts = bids.ONE_NO_TRUMP.facts(seat)
    if "weak" in phrase:
        facts = as_played(facts, Points(seat, WEAK_NO_TRUMP))
    elif levels == [1] and phrase.has("overcalled", "overcall"):
        facts, usual = bids.NO_TRUMP_OVERCALL.facts(seat), True
    elif levels == [2] and phrase.has("opened", "opening"):
        facts, usual = bids.TWO_NO_TRUMP.facts(seat), True
    if not stated.tokens:
        if not usual or "preempt" in phrase:
            raise _unknown_call(phrase)
        return all_of(facts)
    (amount, *others) = amounts_in(phrase, scene)
    if others or (amount.least < 8 and amount.least != 0) or levels not in ([], [1], [2]):
        raise _unknown_call(phrase)
    if not usual:
        return all_of([Points(seat, amount), Balanced(seat)])
    return all_of(as_played(facts, Points(seat, amount)))


@rule(
    CALLS,
    f"opened a? (weak|strong|preempt)? number (dash|in)? SUIT {_STYLE}?",
    f"{_MADE} a? (weak|preempt) number (dash? bid)? (of|in)? SUIT (opening|bid)?",
    f"{_MADE} a? weak number (dash? bid)? comma? number SUIT",
    "(bid|showed|has) a? number SUIT (opening|preempt)",
    "opened a? number SUIT preempt",
)
def _opening(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit, level = _suit_and_level(phrase)
    weak = phrase.has("weak", "preempt")
    is_a_bid = level == 2 or phrase.has("opened", "bid", "opening", "preempt")
    if "strong" in phrase or not is_a_bid:
        raise _unknown_call(phrase)
    if level == 1 and not weak:
        bid = bids.ONE_OF_A_SUIT
    elif level == 2 and (weak or suit is not Suit.CLUBS):
        bid = bids.WEAK_TWO
    elif level in (3, 4) or (level == 5 and weak):
        bid = bids.PRE_EMPT
    else:
        raise _unknown_call(phrase)
    scene.suits_bid[seat] = suit, level
    return all_of(bid.facts(seat, suit))


@rule(CALLS, f"(preempted | {_MADE} a preempt opening?) (in|of|with)? number? SUIT")
def _pre_empt(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit, level = _suit_and_level(phrase)
    if level not in (None, 2, 3, 4, 5):
        raise _unknown_call(phrase)
    scene.suits_bid[seat] = suit, level or 3
    return all_of((bids.WEAK_TWO if level == 2 else bids.PRE_EMPT).facts(seat, suit))


@rule(
    CALLS,
    "(overcalled | bid a overcall) (in|of|with|a)? <CALL> <OVER>?",
    "bid a <CALL> overcall",
)
def _overcall(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit, level = scene.suits_bid[seat] = _suit_and_level(phrase.part("CALL"))
    if "notrump" in phrase:
        raise _unknown_call(phrase)  # often a convention
    if level not in (None, 1, 2):
        raise _unknown_call(phrase)
    if "OVER" in phrase.parts:
        theirs, their_level = _suit_and_level(phrase.part("OVER"))
        assert their_level is not None
        cheapest = their_level + (suit > theirs)  # Suit runs from spades down
        if suit == theirs or level not in (None, cheapest):
            raise _unknown_call(phrase)  # a cue-bid or a jump
    return all_of(bids.OVERCALL.facts(seat, suit))


@rule(
    CALLS,
    "bid a weak overcall (in|of|with)? <CALL>",
    "overcalled a? <CALL> (comma? weak | open weak close)",
    "overcalled a weak <CALL>",
)
def _weak_jump(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    suit, level = _suit_and_level(phrase.part("CALL"))
    if level not in (None, 2, 3):
        raise _unknown_call(phrase)
    scene.suits_bid[seat] = suit, level or 2
    return all_of(bids.WEAK_JUMP.facts(seat, suit))


@rule(
    CALLS,
    "bid a takeoutdouble ((of|morethan) a? number? SUIT opening?)?",
    "doubled (number? SUIT)? fortakeout",
    "doubled fortakeout (of|morethan) number? SUIT",
    "doubled number SUIT",
)
def _double(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    if not phrase.has("sign", "suit", "suits"):
        raise InputError("Say which suit was doubled, as in “a takeout double of hearts”.")
    suit, level = _suit_and_level(phrase)
    if not phrase.has("takeoutdouble", "fortakeout") and level != 1:
        raise _unknown_call(phrase)
    return all_of(bids.TAKEOUT_DOUBLE.facts(seat, suit))


@rule(CALLS, "(raised | bid a raise) (in|of)? SUIT? (to number SUIT?)?")
def _raise(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    assert isinstance(seat, Seat)
    partners, partners_level = scene.suits_bid.get(partner(seat), (None, None))
    suits = phrase.values("sign", "suit", "suits") or [partners]
    if suits[0] is None or len(set(suits)) > 1:
        raise InputError("Say which suit was raised, as in “East raised to 2♥”.")
    if partners not in (None, suits[0]):
        raise InputError(f"{phrase.quoted} is not a raise of {partner(seat).word}’s suit.")
    if partners_level not in (None, 1) or phrase.values("number") not in ([], [2]):
        raise _unknown_call(phrase)
    return all_of(bids.SIMPLE_RAISE.facts(seat, suits[0]))


@rule(CALLS, "is? passedhand")
def _passed_hand(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return all_of(bids.PASSED_HAND.facts(seat))


refuse(CALLS, "Say “is a passed hand” if {} was in place of opening.", "passed")


@rule(CALLS, "(opened|overcalled|preempted|doubled|bid) (a? number? (SUIT|notrump))?")
def _other_call(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    raise _unknown_call(phrase)
