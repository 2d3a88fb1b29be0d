"""Reads two holdings as books and forums print them."""

import re
from dataclasses import dataclass

from cardodds_gui.odds.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SUIT_SIGNS,
    TEN,
    Cards,
    Rank,
    Suit,
    cards_of,
    written,
)
from cardodds_gui.odds.english import NUMBER_WORD, read_number
from cardodds_gui.odds.limits import InputError, quoted, tidy

_FIELD = "holding"
_EXAMPLE = "“AQ1098 opposite xxxx”"
_SMALL = "x"
_SPOTS = {rank.letter: rank for rank in Rank if rank <= TEN} | {"t": TEN, "a": ACE}
_LANGUAGES = tuple(
    dict(zip(letters, (KING, QUEEN, JACK), strict=True)) for letters in ("kqj", "kdb", "rdv", "hvb")
)  # English, German, French, Dutch
_HONOUR_LETTERS = {letter for language in _LANGUAGES for letter in language}
_LENGTHS = {"third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8}
_CARD_WORDS = {rank.word: rank.character.lower() for rank in Rank}

_NORTH = r"\b(?:(?:dummy|north)(?:'s)?\b|n\s*:)"
_SOUTH = r"\b(?:(?:you|declarer|south|hand|me|i)(?:'s)?\b|s\s*:)"
_SEAT = re.compile(f"({_NORTH})|{_SOUTH}")
_SUIT_WORD = "|".join(f"{suit.singular}s?" for suit in Suit)
_FILLER = re.compile(
    rf"\b(?:in|the|my|your|has|have|holds?|with|is|cards?|of|{_SUIT_WORD})\b"
    r"|[\"“”()\[\]?!]"
)
_SUIT_SIGNS = "".join(SUIT_SIGNS)
# From the surest sign of a break between the hands to the least sure.
_BREAKS = tuple(
    map(
        re.compile,
        (
            r"\b(?:opposite|opp|facing|versus|vs|across(?: from)?|over"
            r"|gegenüber|tegenover|en face(?: de)?)\b\.?",
            r"[\n\r\u2028\u2029]+",
            r"[/\\|]",
            r";",
            f"[{_SUIT_SIGNS}]",
            r"\band\b|[&+]",
            r",",
            r"\t|\s{2,}",
            r"\s+-+\s+",
            r"\s+",
        ),
    )
)
_PUNCTUATION = f"{_SUIT_SIGNS}.,:;'&+/\\|=_"
_SYMBOL = re.compile(rf"10|[^\s{re.escape(_PUNCTUATION)}-]")
_CARD_SYMBOLS = {*_SPOTS, *_HONOUR_LETTERS, _SMALL}


@dataclass(frozen=True)
class Holding:
    north: Cards
    south: Cards

    def __str__(self) -> str:
        return " opposite ".join(written(hand) if hand else "a void" for hand in self.hands)

    @property
    def hands(self) -> tuple[Cards, Cards]:
        return self.north, self.south

    @property
    def missing(self) -> Cards:
        return cards_of(set(Rank) - {*self.north, *self.south})


def read_holding(text: str, named_elsewhere: Cards = ()) -> Holding:
    """North is first unless labelled otherwise. An x is never a card `named_elsewhere`."""
    north, south = _both_hands(text)
    ranks = _ranks_of_letters(north + south, _FIELD)
    named = [[ranks[symbol] for symbol in hand if symbol != _SMALL] for hand in (north, south)]
    for seat, hand in zip(("North", "South"), named, strict=True):
        for rank in hand:
            if hand.count(rank) > 1:
                raise InputError(f"{seat} has the {rank.word} twice.", _FIELD)
            if all(rank in each for each in named):
                raise InputError(f"The {rank.word} is in both hands.", _FIELD)
    size = len(north) + len(south)
    if size > len(Rank):
        raise InputError(f"That is {size} cards, and a suit has only 13.", _FIELD)
    if not size:
        raise InputError("Both hands are void, so there is nothing to play.", _FIELD)
    unnamed = [rank for rank in Rank if rank not in (*named[0], *named[1])]
    unnamed.sort(key=named_elsewhere.__contains__)
    for symbols, hand in ((south, named[1]), (north, named[0])):
        hand += [unnamed.pop(0) for _ in range(symbols.count(_SMALL))]
    return Holding(cards_of(named[0]), cards_of(named[1]))


def read_cards(text: str, field: str, holding: str = "") -> Cards:
    """Named cards, in the same language as the `holding` if that settles a letter."""
    symbols = _symbols(_plain(text, field), field)
    if _SMALL in symbols:
        raise InputError("Name the card itself; for small cards, give a length instead.", field)
    context = []
    if "v" in symbols and holding:
        context = [symbol for hand in _both_hands(holding) for symbol in hand]
    ranks = _ranks_of_letters(symbols + context, field)
    return cards_of({ranks[symbol] for symbol in symbols})


def _both_hands(text: str) -> tuple[list[str], list[str]]:
    plain = _plain(text, _FIELD)
    if len({SUIT_SIGNS[sign] for sign in plain if sign in SUIT_SIGNS}) > 1:
        raise InputError("Those are different suits: give one suit, from both hands.", _FIELD)
    plain = re.sub(r"^(?!10-)(\w{2,})-(?!10$)(\w{2,})$", r"\1/\2", plain)  # a lone dash parts hands
    hands = _two_hands(re.sub(r"(?<!\S)([shdc]) +(?=[^\s/])(.*?\s)\1 +", r"\1\2\1", plain, count=1))
    north, south = map(_SYMBOL.findall, hands)
    if _start_with_suit_letter(north, south) and _CARD_SYMBOLS.issuperset(north[1:] + south[1:]):
        return north[1:], south[1:]
    return _symbols(hands[0]), _symbols(hands[1])


def _start_with_suit_letter(north: list[str], south: list[str]) -> bool:
    """As forums write. H and D are honours too, so an English honour must follow those."""
    if not north or north[:1] != south[:1]:
        return False
    return north[0] in "sc" or (north[0] in "hd" and bool({*"akqj"} & {*north[1:2], *south[1:2]}))


def _plain(text: str, field: str) -> str:
    plain = tidy(text, field).lower().replace("’", "'").replace("×", _SMALL)
    return _FILLER.sub("", plain).strip()


def _has_cards(text: str) -> bool:
    return bool(text.strip(_PUNCTUATION + " \t\r\n"))


def _two_hands(text: str) -> tuple[str, str]:
    labels = list(_SEAT.finditer(text))
    is_north = [bool(label[1]) for label in labels]
    south_first = False
    if len(set(is_north)) == 2:
        south_first = not is_north[0]
        second = labels[is_north.index(not is_north[0])]
        # Labels come either before their cards, or after them.
        cut = second.start()
        if _has_cards(text[: labels[0].start()]):
            cut = labels[is_north.index(not is_north[0]) - 1].end()
        hands = [_BREAKS[0].sub("", _SEAT.sub("", part)) for part in (text[:cut], text[cut:])]
    else:
        hands = _split(text)
        labelled = [place for place, hand in enumerate(hands) if _SEAT.search(hand)]
        south_first = len(labelled) == 1 and is_north[0] == (labelled == [1])
        hands = [_SEAT.sub("", hand) for hand in hands]
    if len(hands) > 2:
        raise InputError(f"Give just two hands, with a word between them: {_EXAMPLE}.", _FIELD)
    if len(hands) < 2 or not all(map(_has_cards, hands)):
        raise InputError(f"Give both hands, as in {_EXAMPLE}. A void is “-”.", _FIELD)
    return (hands[1], hands[0]) if south_first else (hands[0], hands[1])


def _split(text: str) -> list[str]:
    for place, sign in enumerate(_BREAKS):
        parts = sign.split(text)
        hands = [part for part in parts if _has_cards(_SEAT.sub("", part))]
        is_sure = place in (0, 2) and len(parts) > 1
        if len(hands) > 1 or is_sure:
            return hands
    return [text]


def _in_letters(hand: str) -> str:
    """`ace and three small` as `a xxx`."""

    def smalls(found: re.Match[str]) -> str:
        return _SMALL * read_number(found[1])

    hand = re.sub(r"\b(?:a )?(?:void|none|nothing|chicane)\b|\band\b", " ", hand)
    hand = re.sub(r"^\W*(?:a )?(?:small |low )?singleton\W*$", _SMALL, hand)
    hand = re.sub(r"^\W*(?:a )?(?:small |low )?doubleton\W*$", _SMALL * 2, hand)
    hand = re.sub(r"\b(?:a )?(?:singleton|stiff|bare|doubleton)\b", " ", hand)
    hand = re.sub(rf"(\b(?:1[0-3]|{NUMBER_WORD})|[1-9])\s*-?(?:small|low|little)\b", smalls, hand)
    hand = re.sub(r"\b(?:small|low)\b", _SMALL, hand)
    hand = re.sub(r"[a-z]{3,}", lambda word: _CARD_WORDS.get(word[0], word[0]), hand)
    if length := re.search(rf"\b({'|'.join(_LENGTHS)})\b", hand):  # "AK fifth" is AKxxx
        hand = hand.replace(length[0], "")
        hand += _SMALL * (_LENGTHS[length[0]] - len(_SYMBOL.findall(hand)))
    return hand


def _symbols(hand: str, field: str = _FIELD) -> list[str]:
    """One for each card: a letter, a number, or x."""
    symbols = _SYMBOL.findall(hand)
    if not _CARD_SYMBOLS.issuperset(symbols):
        symbols = _SYMBOL.findall(_in_letters(hand))
    for symbol in symbols:
        if symbol not in _CARD_SYMBOLS:
            words = re.findall(r"[a-z]{3,}", _in_letters(hand))
            culprit = next(
                (w for w in words if symbol in w and len({*w} - _CARD_SYMBOLS) > 1), symbol.upper()
            )
            raise InputError(f"{quoted(culprit)} is not a card.", field)
    return symbols


def _ranks_of_letters(symbols: list[str], field: str) -> dict[str, Rank]:
    letters = sorted(_HONOUR_LETTERS.intersection(symbols))
    readings = {
        tuple(language[letter] for letter in letters)
        for language in _LANGUAGES
        if all(letter in language for letter in letters)
    }
    if not readings:
        named = ", ".join(letters).upper()
        raise InputError(f"The letters {named} are not the honours of one language.", field)
    if len(readings) > 1:
        raise InputError("V could be the French jack or the Dutch queen, so write J or Q.", field)
    return _SPOTS | dict(zip(letters, readings.pop(), strict=True))
