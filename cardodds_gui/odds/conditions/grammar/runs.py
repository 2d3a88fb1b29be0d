"""Gathers each run of cards, such as `the ♠K Q 9`, into one token of the kind `run`."""

from dataclasses import dataclass
from itertools import dropwhile, pairwise

from cardodds_gui.odds.cards import Rank, Suit
from cardodds_gui.odds.conditions.grammar.patterns import Cursor, Phrase
from cardodds_gui.odds.conditions.grammar.tokens import Token
from cardodds_gui.odds.limits import InputError

# A number is a card only where it counts nothing.
_SPOT = (
    "number (?! suit|suits|points|plus|orless|card|cards|ranks|missing|top|low|round"
    "| dash (card|points) | (to|or) number | dash number (points|suits))"
)
_REST = f"(dash? (rank | small | {_SPOT})){{0,12}}"
_RUNS = (
    f"the? SUIT (rank|small) {_REST}",
    f"sign dash (rank|small) {_REST}",
    f"the (sign|suit) {_SPOT} (?! dash) {_REST}",
    f"sign {_SPOT} (small | {_SPOT}){{1,12}}",
    f"(the? (rank|small) | the number) {_REST} (of|in) SUIT",
    "the? (rank|small){1,13} SUIT",
    "(?<! of) the number sign",
    f"((?<= of)|(?<= played)|(?<= discarded)) sign {_SPOT}",
    "((?<= played)|(?<= discarded)) number (sign | of SUIT)",
    f"(the? (rank|small) | the {_SPOT} (?! sign|dash)) {_REST}",
    "the number (?= or number (of SUIT | END))",
)
_LATER_IN_A_LIST = (
    "number (of SUIT (?! rank|number) | (?= ((comma|and|or) number){1,4} of SUIT (?! rank|number)))"
)
"""As in `the jack, ten and nine of spades`."""


@dataclass(frozen=True)
class Run:
    ranks: tuple[Rank, ...]
    small_cards: int
    """Those written as x."""
    suit: Suit | None
    names_suit: bool
    """Also true of `the king in this suit`."""
    suit_first: bool
    suit_after_of: bool
    has_article: bool


def _rank(token: Token) -> Rank:
    if token.kind == "rank":
        return Rank(token.value)
    if not 2 <= token.value <= 10:
        raise InputError(f"There is no card numbered {token.value}.")
    return Rank(token.value - 2)


def _run(phrase: Phrase) -> Run:
    cards = [token for token in phrase.tokens if token.kind in ("rank", "number")]
    for higher, lower in pairwise(cards):
        is_a_copy = _rank(lower) == _rank(higher) and "dash" not in phrase
        if lower.kind == "number" and _rank(lower) >= _rank(higher) and not is_a_copy:
            raise InputError(f"Give the cards in {phrase.quoted} from high to low.")
    suits = phrase.values("sign", "suit", "suits")
    return Run(
        ranks=tuple(map(_rank, cards)),
        small_cards=len(phrase.values("small")),
        suit=suits[0] if suits else None,
        names_suit=bool(suits),
        suit_first=bool(suits) and phrase.tokens[-1].kind in ("rank", "number", "small"),
        suit_after_of=phrase.has("of", "in"),
        has_article="the" in phrase,
    )


def _is_part_of_a_break(cursor: Cursor, before: list[Token]) -> bool:
    """As `the four` is in `spades are 4-1, East having the four`."""
    if not (named := cursor.sees("the number (?= END)")):
        return False
    return any(
        (first.kind, dash.kind, second.kind) == ("number", "dash", "number")
        and named.values("number")[0] in (first.value, second.value)
        for first, dash, second in zip(before, before[1:], before[2:], strict=False)
    )


def _is_after_of_and_cards(before: list[Token]) -> bool:
    """As `♣3` is in `all of ♠KQ ♣3`, where it is no length."""
    earlier = dropwhile(lambda token: token.kind == "run", reversed(before))
    return next((token.kind for token in earlier), "") == "of"


def with_runs(text: str, tokens: list[Token]) -> list[Token]:
    cursor = Cursor(text, tokens)
    gathered: list[Token] = []
    while not cursor.finished:
        last_two = [token.kind for token in gathered[-2:]]
        in_a_list = last_two in (["run", "comma"], ["run", "and"], ["run", "or"])
        patterns = [*_RUNS, _LATER_IN_A_LIST] if in_a_list else [*_RUNS]
        if _is_after_of_and_cards(gathered):
            patterns.append(f"sign {_SPOT}")
        if _is_part_of_a_break(cursor, gathered):
            gathered.append(cursor.next_token())
        elif phrase := cursor.take("|".join(patterns)):
            start, end = phrase.tokens[0].start, phrase.tokens[-1].end
            gathered.append(Token("run", _run(phrase), start, end, phrase.choices))
        else:
            gathered.append(cursor.next_token())
    return gathered
