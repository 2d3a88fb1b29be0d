"""Reads what is known of the other suits: "West has 5 hearts, East 3", or "hearts 5-3"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardodds_gui.odds.english import NUMBER_WORDS
from cardodds_gui.odds.limits import InputError, quoted, tidy

FIELD = "other_suits"
SEATS = ("West", "East")
SUITS = ("spades", "hearts", "diamonds", "clubs")
EXAMPLE = "West has 5 hearts, East 3"

Lengths = dict[tuple[str, str], int]
"""Seat and suit to length, as far as the text goes."""

_SEAT_WORDS = {
    spelling: seat
    for seat, spellings in zip(SEATS, ("west w lho left", "east e rho right"), strict=True)
    for spelling in spellings.split()
}
_SUIT_WORDS = {
    spelling: suit
    for suit, symbols in zip(SUITS, ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for spelling in (suit, suit[:-1], suit[0], *symbols)
}
_LENGTH_WORDS = {name: length for length, name in enumerate(NUMBER_WORDS)} | {
    "none": 0, "zero": 0, "void": 0, "singleton": 1, "stiff": 1, "doubleton": 2, "tripleton": 3,
}  # fmt: skip
_FILLER = re.compile(
    "a|an|are|break|breaks|broke|card|cards|divide|divided|exactly|got|had|hand|has|have|held|"
    "holds|in|is|just|known|of|only|opponent|showed|shown|shows|split|splits|started|suit|the|"
    "to|be|were|with"
)
_VAGUE = re.compile(r"\+|least|most|more|fewer|less|or")
_TOKEN = re.compile(r"\d+\s*[-:/=]\s*\d+|\d+|[^\W\d_]+|[^\s:=()\"“”'’-]")


@dataclass(frozen=True)
class _Token:
    seat: str = ""
    suit: str = ""
    lengths: tuple[int, ...] = ()


def _tokens(clause: str) -> Iterator[_Token]:
    for text in _TOKEN.findall(clause):
        if text in _SEAT_WORDS:
            yield _Token(seat=_SEAT_WORDS[text])
        elif text in _SUIT_WORDS:
            yield _Token(suit=_SUIT_WORDS[text])
        elif text in _LENGTH_WORDS:
            yield _Token(lengths=(_LENGTH_WORDS[text],))
        elif text[0].isdecimal():
            yield _Token(lengths=tuple(map(int, re.findall(r"\d+", text))))
        elif _VAGUE.fullmatch(text):
            raise InputError(f"Give exact lengths, as in “{EXAMPLE}”.", FIELD)
        elif not _FILLER.fullmatch(text):
            raise InputError(f"{quoted(text)} is not a defender, a suit or a length.", FIELD)


def _owners(names: list[str], places: list[int]) -> list[str]:
    """The name that goes with the length at each place, where the clause gives one.

    A clause puts its names either all before their lengths or all after them.
    """
    named = [place for place, name in enumerate(names) if name]
    if not named:
        return [""] * len(places)
    if named[0] < places[0]:
        return [names[max(at for at in named if at < place)] for place in places]
    ends = [*places[1:], len(names)]
    return [
        next(filter(None, names[place:end]), "") for place, end in zip(places, ends, strict=True)
    ]


def _statements(tokens: list[_Token], last_seat: str) -> Iterator[tuple[str, str, int]]:
    """Each seat, suit and length in one clause. The suit is blank where it is only implied."""
    places = [place for place, token in enumerate(tokens) if token.lengths]
    seats = _owners([token.seat for token in tokens], places)
    suits = _owners([token.suit for token in tokens], places)
    for place, seat, suit in zip(places, seats, suits, strict=True):
        lengths = tokens[place].lengths
        if len(lengths) == 2 and seat:
            raise InputError(f"Give each defender one length a suit, as in “{EXAMPLE}”.", FIELD)
        if len(lengths) == 2:
            yield from zip(SEATS, (suit, suit), lengths, strict=True)
        elif last_seat := seat or last_seat:
            yield last_seat, suit, lengths[0]
        else:
            raise InputError(f"Say which defender has them, as in “{EXAMPLE}”.", FIELD)


def read_lengths(text: str) -> Lengths:
    plain = re.sub(r"['’]s\b", "", tidy(text, FIELD).lower())
    if re.search(r"(^|[^\d\s])\s+-\d|^-\d", plain):
        raise InputError("A suit’s length cannot be negative.", FIELD)
    clauses = [list(_tokens(clause)) for clause in re.split(r"[,;.&\n]|\b(?:and|but)\b", plain)]
    named = list(dict.fromkeys(token.suit for tokens in clauses for token in tokens if token.suit))
    lengths: Lengths = {}
    seat = ""
    for tokens in filter(None, clauses):
        if not any(token.lengths for token in tokens):
            raise InputError(f"Say how many cards, as in “{EXAMPLE}”.", FIELD)
        for seat, suit, length in _statements(tokens, seat):  # noqa: B020
            suit = suit or next((each for each in named if (seat, each) not in lengths), "")
            if not suit:
                raise InputError(f"Name the suit, as in “{EXAMPLE}”.", FIELD)
            if lengths.setdefault((seat, suit), length) != length:
                raise InputError(
                    f"{seat} cannot have both {lengths[seat, suit]} and {length} {suit}.", FIELD
                )
    for suit in named:
        if not any((seat, suit) in lengths for seat in SEATS):
            raise InputError(f"Say how many {suit} each defender has.", FIELD)
    return lengths


def write_lengths(lengths: dict[tuple[str, str], str]) -> str:
    """Text that `read_lengths` reads back, for lengths entered one by one."""
    clauses = []
    for seat in SEATS:
        held = [
            f"{length} {suit[:-1] if length == '1' else suit}"
            for suit in SUITS
            if (length := lengths.get((seat, suit)))
        ]
        if held:
            clauses.append(f"{seat} {', '.join(held)}")
    return "; ".join(clauses)
