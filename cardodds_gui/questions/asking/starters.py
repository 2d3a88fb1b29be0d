"""The conditions that a click can add to a question. Each can then be changed."""

from collections.abc import Iterator

from cardodds_gui.odds.cards import ACE, JACK, Suit
from cardodds_gui.odds.conditions.grammar.question_words import MARRIAGE, PINOCHLE_RUN
from cardodds_gui.odds.conditions.grammar.shortcuts import A_FIT, PINOCHLE, meld
from cardodds_gui.odds.conditions.saying import said, said_card
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import (
    Amount,
    Balanced,
    Break,
    Drops,
    Holder,
    Holds,
    HoldsAll,
    InSuit,
    Length,
    Points,
    RankCount,
    Shape,
    Side,
    Simple,
    Yarborough,
)
from cardodds_gui.odds.conditions.suit_choices import A_MAJOR, EVERY_SUIT, MY_TRUMPS, SOME_SUIT
from cardodds_gui.odds.english import capital

Starters = Iterator[tuple[str, Simple]]

_RANKS_AT_PINOCHLE = 6
_FIVE_OR_MORE = Amount(5, None)


def kinds(holder: Holder, setting: Setting) -> Starters:
    cards, missing = setting.cards_held(holder), setting.defenders_cards
    longest = max(Suit, key=lambda suit: len(missing[suit]))
    tops = [(suit, missing[suit][0]) for suit in Suit if missing[suit]] or [(Suit.SPADES, ACE)]
    suit, top = max(tops, key=lambda card: card[1] if card[1] != ACE else JACK)
    yield "Suit length", Length(holder, suit, Amount(cards // 4 + 1, None))
    yield "Points", Points(holder, Amount(cards * 12 // 13, None))
    yield "Cards held", Holds(holder, suit, top)
    yield "Aces, or any rank", RankCount(holder, ACE, Amount(1, None))
    yield "Shape", Shape(holder, tuple((cards + 3 - n) // 4 for n in Suit), in_any_order=True)
    if setting.is_a_deal:
        length = len(missing[longest])
        yield "How a suit breaks", Break(longest, length - length // 2, length // 2)
        yield "Whether a card drops", Drops(suit, top, 2)


def _melds(holder: Holder) -> Starters:
    for name, ranks in ("A pinochle run", PINOCHLE_RUN), ("A marriage", MARRIAGE):
        yield name, InSuit(SOME_SUIT, meld(holder, ranks))
    yield "A pinochle", HoldsAll(holder, PINOCHLE)
    yield "Aces around", InSuit(EVERY_SUIT, Holds(holder, None, ACE))


def shortcuts(holder: Holder, setting: Setting, *, with_partner: bool) -> Starters:
    for drops in setting.drops:
        yield capital(said(drops)), drops
    for onside in setting.finesses:
        yield f"{capital(said_card((onside.suit, onside.rank)))} is onside", onside
    if with_partner:
        yield "An eight-card fit", InSuit(SOME_SUIT, Length(Side.WE, None, A_FIT))
        yield "25+ points between us", Points(Side.WE, Amount(25, None))
    for trumps in (choice for choice in setting.suit_choices if choice.name == MY_TRUMPS):
        yield "5+ of my trumps", InSuit(trumps, Length(holder, None, _FIVE_OR_MORE))
    if setting.decks > 1 and setting.ranks <= _RANKS_AT_PINOCHLE:
        yield from _melds(holder)
    if setting.ranks == 13:
        yield "A five-card major", InSuit(A_MAJOR, Length(holder, None, _FIVE_OR_MORE))
        yield "A Yarborough", Yarborough(holder)
    yield "A void somewhere", InSuit(SOME_SUIT, Length(holder, None, Amount.exactly(0)))
    yield "Five or more in some suit", InSuit(SOME_SUIT, Length(holder, None, _FIVE_OR_MORE))
    if setting.cards_held(holder) == 13:
        yield "Balanced", Balanced(holder)
