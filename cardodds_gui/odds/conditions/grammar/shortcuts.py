"""Rules for players' own names for things: a Yarborough, a fit, a finesse that works."""

from dataclasses import replace

from cardodds_gui.odds.cards import ACE_DOWN, JACK, QUEEN, Cards, Rank, Suit
from cardodds_gui.odds.conditions.grammar.amounts import amounts_in
from cardodds_gui.odds.conditions.grammar.patterns import Phrase
from cardodds_gui.odds.conditions.grammar.placed_cards import all_held, named_cards
from cardodds_gui.odds.conditions.grammar.scene import Rules, Scene, rule
from cardodds_gui.odds.conditions.saying import SHORT_LENGTHS, said_card
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Card,
    Drops,
    Holder,
    HoldsAll,
    InSuit,
    Length,
    Not,
    ShortCard,
    Side,
    Statement,
    SuitChoice,
    Yarborough,
    about,
    all_of,
    any_of,
    other_defender,
)
from cardodds_gui.odds.conditions.suit_choices import (
    EVERY_SUIT,
    SO_MANY_SUITS,
    SOME_SUIT,
    any_one_of,
)
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError

SHORTCUTS: Rules = {}
PINOCHLE = (Suit.SPADES, QUEEN), (Suit.DIAMONDS, JACK)
A_FIT = Amount(8, None)


@rule(SHORTCUTS, "a? yarborough hand?")
def _yarborough(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return Yarborough(seat)


def meld(seat: Holder, ranks: Cards, suit: Suit | None = None) -> HoldsAll:
    return HoldsAll(seat, tuple((suit, rank) for rank in ranks))


@rule(SHORTCUTS, "a? meld (in SUIT)?", "a? SUIT meld")
def _meld(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    named = phrase.values("sign", "suit", "suits")
    held = meld(seat, phrase.values("meld")[0], named[0] if named else None)
    return held if named else InSuit(SOME_SUIT, held)


@rule(SHORTCUTS, "a? pinochle")
def _pinochle(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return HoldsAll(
        seat, tuple(card for card in PINOCHLE for _ in range(*phrase.values("pinochle")))
    )


def _so_many_suits(phrase: Phrase, scene: Scene) -> SuitChoice:
    times = phrase.parts["TIMES"]
    (number,) = times.values("number")
    is_least = times.has("atleast", "plus")
    if scene.setting is None or (scene.denying and not is_least):
        raise InputError(f"Name each suit in place of {phrase.quoted}.")
    if number == len(Suit):
        return EVERY_SUIT
    if not 1 <= number < len(Suit):
        raise InputError(f"Give one to four suits in {phrase.quoted}.")
    return SO_MANY_SUITS.get(Amount(number, None if is_least else number), SOME_SUIT)


@rule(SHORTCUTS, "<TIMES> (short (?! run | SUIT) | meld | <AMOUNT> dash? card colours)")
def _in_several_suits(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    """`Two singletons`, `at least two five-card suits`."""
    choice = _so_many_suits(phrase, scene)
    if "meld" in phrase:
        return InSuit(choice, meld(seat, phrase.values("meld")[0]))
    if "short" in phrase:
        return InSuit(choice, Length(seat, None, Amount.exactly(*phrase.values("short"))))
    length = any_of(Length(seat, None, n) for n in amounts_in(phrase, scene, or_more=True))
    (suits,) = phrase.values("colours")
    if suits == choice.suits:
        return InSuit(choice, length)
    if choice.how_many.least != len(suits):
        raise InputError(f"Say “a” or “two” at the start of {phrase.quoted}.")
    return all_of(about(length, suit) for suit in suits)


@rule(SHORTCUTS, "a? doublefit")
def _double_fit(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    return InSuit(SO_MANY_SUITS[Amount(2, None)], Length(_side(seat, phrase), None, A_FIT))


@rule(SHORTCUTS, "a? <AMOUNT> dash? card colour comma? (including|to) run")
def _headed_by(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    (run,) = phrase.values("run")
    if run.names_suit or run.small_cards:
        raise InputError(f"Give just the cards’ ranks in {phrase.quoted}.")
    length = any_of(Length(seat, None, n) for n in amounts_in(phrase, scene, or_more=True))
    cards = all_held(seat, [(None, rank) for rank in run.ranks])
    return InSuit(any_one_of(*phrase.values("colour")), all_of([length, cards]))


@rule(SHORTCUTS, "a? longest <AMOUNT> cards?")
def _longest_suit(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    def longest(amount: Amount) -> Statement:
        reached = InSuit(SOME_SUIT, Length(seat, None, Amount(amount.least, None)))
        if amount.most is None:
            return reached
        not_passed = InSuit(EVERY_SUIT, Length(seat, None, Amount(0, amount.most)))
        return all_of([reached, not_passed]) if amount.least else not_passed

    return any_of(map(longest, amounts_in(phrase, scene)))


def _side(seat: Holder, phrase: Phrase) -> Side:
    if not isinstance(seat, Side):
        raise InputError(f"A fit takes two hands, so say “we have” before {phrase.quoted}.")
    return seat


@rule(
    SHORTCUTS,
    "a? (<AMOUNT> dash? card)? (SUIT|colour)? fit",
    "a? (<AMOUNT> dash? card)? fit in SUIT",
)
def _fit(phrase: Phrase, seat: Holder, scene: Scene) -> Statement:
    side = _side(seat, phrase)
    amounts = amounts_in(phrase, scene, or_more=True) if "AMOUNT" in phrase.parts else [A_FIT]
    named, colours = phrase.values("sign", "suit", "suits"), phrase.values("colour")
    fit = any_of(Length(side, named[0] if named else None, amount) for amount in amounts)
    return fit if named else InSuit(any_one_of(colours[0]) if colours else SOME_SUIT, fit)


def _one_card(phrase: Phrase, scene: Scene) -> Card:
    """`The queen` needs no suit if just one is missing, or just one is its suit's top loser."""
    (run,) = phrase.values("run")
    if len(run.ranks) != 1 or run.small_cards:
        raise InputError(f"Name one card in {phrase.quoted}.")
    if run.names_suit or scene.topic is not None or not (scene.setting and scene.setting.is_a_deal):
        return named_cards(phrase, scene)[0]
    (rank,), missing = run.ranks, scene.setting.defenders_cards
    cards = [(suit, rank) for suit in Suit if rank in missing[suit]]
    likely = [card for card in cards if missing[card[0]][0] == rank] or cards
    if len(likely) > 1:
        raise InputError(f"Say which {rank.word}: {listed([*map(said_card, likely)], 'or')}.")
    if not likely:
        raise InputError(f"The defenders have no {rank.word}.")
    return likely[0]


def drops(phrase: Phrase, scene: Scene) -> Statement:
    """With no number of rounds, the card falls under those above it."""
    if phrase.values("played") != ["dropped"]:
        raise InputError(f"Say who has the card in {phrase.quoted}.")
    card, rounds = _one_card(phrase, scene), phrase.values("nth", "number")
    if not rounds and scene.setting:
        rounds = [each.rounds for each in scene.setting.drops if (each.suit, each.rank) == card]
    if not rounds or ("in" in phrase and phrase.values("nth") not in ([], [1])):
        raise InputError("Say in how many rounds, as in “the ♠Q drops in two rounds”.")
    if rounds[-1] not in SHORT_LENGTHS:
        raise InputError(f"A card can drop in one, two or three rounds, not {rounds[-1]}.")
    falls = ShortCard(*card, rounds[-1]) if "on" in phrase else Drops(*card, rounds[-1])
    return Not(falls) if "not" in phrase else falls


def finesse(phrase: Phrase, scene: Scene) -> Statement:
    """`The heart finesse works`, or `the ♥K is onside`."""
    assert scene.setting
    if "run" in phrase:
        suit, rank = _one_card(phrase, scene)
        ranks: tuple[Rank, ...] = (rank,)
    else:
        suit, ranks = scene.suit_of(phrase), ACE_DOWN
    for onside in scene.setting.finesses:
        if onside.suit == suit and onside.rank in ranks:
            works = phrase.values("finesse", "onside")[0] != ("not" in phrase)
            return onside if works else replace(onside, seat=other_defender(onside.seat))
    raise InputError(
        f"There is no one-way finesse for {phrase.quoted}, so say which defender has which card."
    )
