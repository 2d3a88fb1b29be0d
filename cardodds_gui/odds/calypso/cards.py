"""Calypso cards as people write them. Unlike a bridge hand, these may repeat."""

import re
from collections.abc import Iterable

from cardodds_gui.odds.limits import InputError, quoted, tidy

RANK_LETTERS = "AKQJT98765432"  # a rank is its place here, so a short pack keeps the top ranks
RANK_NAMES = (
    "ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four",
    "three", "two",
)  # fmt: skip
SUIT_SIGNS = "♠♥♦♣"
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")

Cards = tuple[tuple[int, ...], ...]
"""For each of the four suits, its ranks from the ace down, with one entry for each copy."""

NO_CARDS: Cards = ((), (), (), ())
_GAPS = r"\.", r"[/|;]", ",", r"\s*\n\s*", r"\s{2,}", r"\s+", "-"  # between suits, surest first
_SIGNS_FOR = str.maketrans("SHDC♤♡♢♧", SUIT_SIGNS * 2)


def shown(rank: int) -> str:
    return RANK_LETTERS[rank].replace("T", "10")


def card_count(cards: Cards) -> int:
    return sum(map(len, cards))


def together(*hands: Cards) -> Cards:
    return tuple(
        tuple(sorted(rank for suit in suits for rank in suit)) for suits in zip(*hands, strict=True)
    )


def dotted(cards: Cards) -> str:
    """`AK972.KT5.A83.J4`."""
    suits = ("".join(RANK_LETTERS[rank] for rank in suit) or "-" for suit in cards)
    return ".".join(suits) if card_count(cards) else ""


def with_signs(cards: Cards) -> str:
    """`♠ A K  ♦ 10 4`, leaving out the voids."""
    return "  ".join(
        "\u00a0".join([sign, *map(shown, suit)])
        for sign, suit in zip(SUIT_SIGNS, cards, strict=True)
        if suit
    )


def with_letters(text: str) -> str:
    """`ace, nine` as `A, 9`."""
    for name, letter in zip(RANK_NAMES, RANK_LETTERS, strict=True):
        text = re.sub(rf"\b(the )?{name}\b", letter, text, flags=re.IGNORECASE)
    return text


def read_ranks(text: str, field: str) -> list[int]:
    letters = re.sub(r"[\s,;:.|/-]|VOID|NONE|AND", "", text.upper().replace("10", "T"))
    for letter in letters:
        if letter == "X":
            raise InputError("Name each card: an x does not say which copies are left.", field)
        if letter not in RANK_LETTERS:
            raise InputError(f"{quoted(letter)} is not a card: use A, K, Q, J, and 10 to 2.", field)
    return [RANK_LETTERS.index(letter) for letter in letters]


def _by_sign(text: str, field: str) -> Iterable[list[int]]:
    """Each sign goes with the cards after it, or with those before it if the text ends in one."""
    pieces = re.split(f"([{SUIT_SIGNS}])", text)
    signs, runs = pieces[1::2], [read_ranks(run, field) for run in pieces[::2]]
    if runs[0] and runs[-1]:
        raise InputError("Some of those cards have no suit.", field)
    named = list(zip(signs, runs if runs[0] else runs[1:], strict=False))
    return ([rank for sign, run in named if sign == suit for rank in run] for suit in SUIT_SIGNS)


def read_cards(typed: object, field: str) -> Cards:
    """From four suits in order, as in `AK9.KT5.-.J4`, or from named suits, as in `♠AK9 ♣J4`."""
    text = re.sub("VOID|NONE", "-", tidy(typed, field).upper())
    if text.strip("-") == "":
        return NO_CARDS
    text = re.sub(r"(SPADE|HEART|DIAMOND|CLUB)S?", lambda word: word[0][0], text)
    text = text.translate(_SIGNS_FOR)
    if set(text) & set(SUIT_SIGNS):
        suits = list(_by_sign(text, field))
    else:
        splits = (re.split(gap, text) for gap in _GAPS)
        four = next((runs for runs in splits if len(runs) == len(SUIT_SIGNS)), None)
        if four is None:
            read_ranks(text, field)
            raise InputError(
                "Give all four suits, as in AK972.KT5.A83.J4, with - for a void.", field
            )
        suits = [read_ranks(run, field) for run in four]
    return tuple(tuple(sorted(suit)) for suit in suits)
