"""Reads a game in players' shorthand: `6D H17 DAS LS RSA`."""

import re
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from cardodds_gui.odds.blackjack.rules import Rules
from cardodds_gui.odds.blackjack.shoe import DECKS
from cardodds_gui.odds.english import in_figures
from cardodds_gui.odds.limits import InputError, quoted, tidy
from cardodds_gui.questions.blackjack.cards import Payout
from cardodds_gui.questions.blackjack.cut_card import CutCard, with_decimal_halves

EXAMPLE = "6D H17 DAS LS"

_NO = r"(?:n|no|not|no-|can'?t|cannot|may not|without|w/o) ?"
_DOUBLE = r"(?:dd|d|dbl|doubl(?:e|ing)(?: down)?)(?: only)?(?: on)? ?"
_UP_TO = r"(?: ?[-/,&] ?|,? (?:to|and|or|through) | )"
_AFTER_SPLIT = r"(?:d?das|ds|(?:dd|doubl(?:e|ing)(?: down)?) after (?:a )?split(?:s|ting)?)"
_RESPLIT = r"re-?split(?:s|ting)?"
_RESPLIT_ACES = rf"(?:rsa|{_RESPLIT}(?: of)? aces)"
_HIT_ACES = r"(?:hsa|(?:hit(?:ting)?|draw(?:ing)? to) split aces)"
_SURRENDER = r"surr(?:ender)?"
_NO_HOLE_CARD = r"(?:e?nhc|european no hole ?card|no hole ?card|no[ -]peek|european)"
_FIRST_BET = r"(?:obo|original bets? only|first bet lost)"
_PENETRATION = r"pen(?:etration)?:?"
_SHARE = r"[\d./]+ ?%?"
_PART_OF_SHOE = r"[\d.]+/[68]|\d?\.\d+/[124]|1/[2-5]|2/[3-5]|3/[45]|4/5"  # and so not a payout
_CUT = (
    rf"(?:{_PENETRATION} ?{_SHARE}|{_SHARE} ?{_PENETRATION}|\d+ ?%|{_PART_OF_SHOE})"
    r"(?: dealt| cut off)?"
    r"|(?:\d+ cards|\d\.\d+ decks?) (?:dealt|cut off)|(?:1 deck|2 decks) cut off(?! ?[\d.])|csm"
)

Meaning = object | Callable[[re.Match[str]], object]
# Each is a pattern, an input and its value. Of those that fit, the longest is taken.
_TERMS: tuple[tuple[str, str, Meaning], ...] = (
    (r"(\d+)[ -]?(?:d|dks?|decks?)(?: shoe)?", "decks", lambda found: int(found[1])),
    (r"sd|single[ -]?deck", "decks", 1),
    (r"dd|double[ -]?deck", "decks", 2),
    (r"h-?17|hits?(?: on)?(?: a)? (?:soft |s)?17", "dealer_hits_soft_17", True),
    (r"s-?17|sta(?:nd|y)s?(?: on)?(?: a| all)? (?:soft |s)?17s?", "dealer_hits_soft_17", False),
    (rf"doa2?|da2?|{_DOUBLE}any(?:(?: first)? 2(?: cards)?)?", "double_on", "any"),
    (rf"{_DOUBLE}9(?:(?:{_UP_TO}10)?{_UP_TO}11)?", "double_on", "9-11"),
    (rf"{_DOUBLE}10(?:{_UP_TO}11)?", "double_on", "10-11"),
    (rf"{_DOUBLE}11", "double_on", "11"),
    (_AFTER_SPLIT, "double_after_split", True),
    (_NO + _AFTER_SPLIT, "double_after_split", False),
    (_RESPLIT_ACES, "resplit_aces", True),
    (rf"{_NO}{_RESPLIT_ACES}|split aces once", "resplit_aces", False),
    (_HIT_ACES, "hit_split_aces", True),
    (rf"{_NO}{_HIT_ACES}|1 card (?:on|to) split aces", "hit_split_aces", False),
    (r"spl ?(\d)", "split_hands", lambda found: int(found[1]) + 1),  # counts splits, not hands
    (
        rf"(?:sp|rs|(?:{_RESPLIT}|split)(?: up)? to )(\d)(?: hands)?",
        "split_hands",
        lambda found: int(found[1]),
    ),
    (rf"nrs|{_NO}{_RESPLIT}|split once", "split_hands", 2),
    (rf"{_NO}split(?:s|ting)?", "split_hands", 1),
    (rf"lsr?|sur|(?:late )?{_SURRENDER}", "surrender", "late"),
    (rf"esr?|early {_SURRENDER}", "surrender", "early"),
    (
        rf"(?:es|early {_SURRENDER}) ?(?:(?:vs?\.?|against) ?(?:a )?)?(?:10|t)s?"
        rf"|early {_SURRENDER},? (?:except|not) (?:to|against|vs?\.?) (?:an )?aces?",
        "surrender",
        "early_not_ace",
    ),
    (rf"ns|nsr|nls|{_NO}(?:ls|(?:late )?{_SURRENDER})", "surrender", "none"),
    (r"peeks?(?: for (?:bj|blackjack))?|hole ?card", "hole_card", "peek"),
    (rf"{_NO_HOLE_CARD}(?:[ (]+all bets lost)?", "hole_card", "all_bets_lost"),
    (rf"(?:{_NO_HOLE_CARD}[ ,(/-]+)?{_FIRST_BET}", "hole_card", "original_bets_only"),
    (_CUT, "cut", lambda found: re.sub(_PENETRATION, "", found[0]).strip()),
    (
        r"(?:(?:bj|blackjack)s? ?)?(?:pays? )?([1-7]) ?(?::|/|-| to ) ?([1-5])",
        "blackjack_pays",
        lambda found: Payout().read(f"{found[1]}:{found[2]}", "shorthand"),
    ),
    (r"(?:(?:bj|blackjack)s?(?: pays?)?|pays?) even money", "blackjack_pays", 1.0),
    (r"(\d+)[ -]?(?:cc|cards? charlie)", "charlie", lambda found: int(found[1])),
    (rf"{_NO}charlie", "charlie", None),
    # These change no figure.
    (r"[$£€]\d+(?: min(?:imum)?)?|pitch|shoe|even money (?:allowed|offered)", "", None),
    (r"about|dealer|must|the|and|with|w(?=/)|only|allowed|game|rules|bj|blackjack", "", None),
)  # fmt: skip
_GAP = re.compile(r"[\s,;./|()\[\]+&*•:-]*")


def _longest_term(text: str, start: int, field: str) -> tuple[re.Match[str], str, object]:
    fitting = [
        (found, name, meaning)
        for pattern, name, meaning in _TERMS
        if (found := re.compile(rf"(?:{pattern})(?![a-z\d])").match(text, start))
    ]
    if not fitting:
        word = re.split(r"[\s,;]", text[start:])[0]
        raise InputError(
            f"{quoted(word.upper())} is not a rule that CardOdds knows: write them like {EXAMPLE}.",
            field,
        )
    found, name, meaning = max(fitting, key=lambda each: each[0].end())
    return found, name, meaning(found) if callable(meaning) else meaning


def _with_plain_negatives(text: str, field: str) -> str:
    """With its own `no` before each rule that is not allowed."""
    option = (
        rf"(?:{_AFTER_SPLIT}|{_RESPLIT_ACES}|{_HIT_ACES}|{_RESPLIT}|ls|(?:late )?{_SURRENDER})\b"
    )
    if unclear := re.search(rf"\bno {option}/({option})", text):
        second = unclear[1].upper()
        raise InputError(f"Is {second} allowed? Write “, {second}” or “, no {second}”.", field)
    text = re.sub(rf"(?<!\S)-(?={option})", "no ", text)
    text = re.sub(rf"\b({option}) (?:is )?not (?:allowed|offered)", r"no \1", text)
    return re.sub(rf"(\bno {option}) n?or (?={option})", r"\1, no ", text)


def _cut_if_clear(text: str) -> dict[str, Any]:
    """One that could be read in two ways is passed over, since most views have no use for it."""
    try:
        return {"cut": CutCard().read(text, "cut")}
    except InputError:
        return {}


def _inputs_said(typed: str, field: str) -> dict[str, Any]:
    text = in_figures(tidy(typed, field).lower().replace("’", "'"))
    text = _with_plain_negatives(with_decimal_halves(" ".join(text.split())), field)
    said: dict[str, Any] = {}
    words: dict[str, str] = {}
    at = 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        found, name, value = _longest_term(text, gap.end(), field)
        if name and said.setdefault(name, value) != value and name != "cut":
            both = f"{quoted(words[name].upper())} and {quoted(found[0].upper())}"
            raise InputError(f"{both} cannot both be true of one game.", field)
        words[name], at = found[0], found.end()
    return said


def penetration_in(typed: str) -> str:
    """As it was written, clear or not. Nothing, if there is none or the rules cannot be read."""
    try:
        return str(_inputs_said(typed, "shorthand").get("cut", ""))
    except InputError:
        return ""


def read_game(typed: str, field: str) -> dict[str, Any]:
    """Every rule, with the usual one where none is given, and any decks and cut card."""
    said = _inputs_said(typed, field)
    penetration = said.pop("cut", "")
    if of_decks := re.match(r"\d*\.\d+/([12468])\b|\d/([68])\b", penetration):
        said.setdefault("decks", int(of_decks[1] or of_decks[2]))
    cut = _cut_if_clear(penetration)
    try:
        decks = {"decks": DECKS.check(said.pop("decks")), "shoe": ()} if "decks" in said else {}
        return decks | cut | asdict(Rules(**said))
    except InputError as error:
        raise InputError(str(error), field) from None
