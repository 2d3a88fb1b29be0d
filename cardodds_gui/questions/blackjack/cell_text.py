"""Reads the hands and upcards that name cells of a chart: `16 v 10`, `A2-A5 v 5,6`."""

import re

from cardodds_gui.odds.blackjack.chart import EVERY_ROW, NUMBERS, ChartRow, Kind, Square, row_of
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.blackjack.hand_text import read_hand, read_upcard

CARD = r"(?:10|[2-9atjqk]|ace|ten)"
RUN = rf"{CARD}(?: ?(?:-|to) ?{CARD})?"
AGAINST = r"(?:versus|vs?\.?|against)"
SQUARES = (
    rf"(?P<hand>.+?) ?{AGAINST} ?(?:an? (?=\d|ace|ten))?"
    rf"(?P<upcards>{RUN}(?:(?:[,/]| and | or ){RUN})*)(?![a-z\d])"
)
"""A hand against some upcards."""
OR_MORE = r" (?:or|and) (?:higher|more|above|up|better)"
OR_LESS = r" (?:or|and) (?:lower|less|below|under)"
_TOTALS = re.compile(
    r"(?:(?P<hard>hard|h)|(?P<soft>soft|s))? ?"
    rf"(?P<first>\d\d?)(?:(?P<up>\+|{OR_MORE})|(?P<down>{OR_LESS})"
    r"|(?: ?- ?| to )(?P<last>\d\d?))?"
)
PAIR_WORD = r"(?:ace|deuce|two|three|four|five|sixe|seven|eight|nine|ten)s"
_TWO_CARDS = re.compile(rf"a-?[2-9]|({CARD})(?:-?\1|'?s)|{PAIR_WORD}")
_LEAST_DOUBLED = 8


def _rows_of_totals(found: re.Match[str], kind: Kind | None, field: str) -> list[ChartRow] | None:
    """None, where the text is two cards, as `10-6`, `8-8` and `88` are."""
    first, is_named = int(found["first"]), found["hard"] or found["soft"]
    last = 21 if found["up"] else int(found["last"] or first)
    if not is_named and (first > 21 or (found["last"] and last <= first)):
        return None
    if not is_named and not kind and first < last <= 10:
        ways = f"“hard {first}-{last}” or “{first + last}”"
        raise InputError(
            f"Is {quoted(found[0])} a run of totals, or two cards? Write {ways}.", field
        )
    kind = "soft" if found["soft"] else "hard" if found["hard"] else kind or "hard"
    lowest = min(first, *NUMBERS[kind]) if found["down"] else first
    return [ChartRow(kind, number) for number in range(lowest, last + 1)]


def _hands_listed(text: str, field: str) -> list[str]:
    """`15 and 16` and `A2, A3` are two hands, but `10 and 6` and `A,7` are one."""
    parts = re.split(r" ?[,/&] ?(?:and |or )?| and | or |(?<=\d) (?=\d)", text)
    if all(map(_TWO_CARDS.fullmatch, parts)):
        return parts
    totals = [found for part in parts if (found := _TOTALS.fullmatch(part))]
    if len(totals) < max(len(parts), 2):
        return [text]
    numbers = [int(each["first"]) for each in totals]
    if kind := totals[0]["hard"] or totals[0]["soft"]:
        return [f"{kind} {part}" if part[0].isdigit() else part for part in parts]
    if max(numbers) > 10 or sum(numbers) > 21:
        return parts
    first, last = numbers[0], numbers[-1]
    if len(numbers) == 2 and (4 < first < last or first > last >= _LEAST_DOUBLED):
        ways = f"“hard {first} and {last}” or “{first + last}”"
        raise InputError(f"Is {quoted(text)} two totals, or two cards? Write {ways}.", field)
    return [text]


def names_an_upcard(text: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){AGAINST}(?![a-z])", text))


def read_rows(text: str, field: str, kind: Kind | None = None) -> list[ChartRow]:
    """In a pasted chart, bare numbers are rows of this `kind`."""
    if names_an_upcard(text):
        raise InputError("Two hands have run together: put a comma after each play.", field)
    return [row for hand in _hands_listed(text, field) for row in _rows_of(hand, field, kind)]


def _rows_of(text: str, field: str, kind: Kind | None) -> list[ChartRow]:
    if run := re.fullmatch(rf"a[-,]?([2-9])(?:(?: ?- ?| to )a[-,]?([2-9])|\+|{OR_MORE})", text):
        low, high = sorted(11 + int(card or 10) for card in run.groups())
        return [ChartRow("soft", total) for total in range(low, high + 1)]
    found = _TOTALS.fullmatch(text)
    rows = _rows_of_totals(found, kind, field) if found else None
    if kind == "pair" and text in ("a", "t"):
        rows = [ChartRow("pair", read_upcard(text, field))]
    if not rows:
        hand = tuple(sorted(read_hand(text, field, is_whole=True)))
        if len(hand) != 2 or text.endswith("+"):
            raise InputError(f"A chart goes by totals and pairs, so not by {quoted(text)}.", field)
        rows = [row_of(hand)]
    for row in rows:
        if row not in EVERY_ROW:
            name = f"a pair of {row.number}s" if row.kind == "pair" else row.name
            raise InputError(f"A chart has no row for {name}.", field)
    return rows


def read_squares(found: re.Match[str], field: str) -> list[Square]:
    """From a match of SQUARES."""
    upcards: list[int] = []
    for run in re.split(r"[,/]| and | or ", found["upcards"]):
        ends = [UPCARDS.index(read_upcard(card, field)) for card in re.split(r" ?(?:-|to) ?", run)]
        if ends[0] > ends[-1]:
            raise InputError("A run of upcards goes from 2 up to the ace.", field)
        upcards += UPCARDS[ends[0] : ends[-1] + 1]
    return [(row, upcard) for row in read_rows(found["hand"].strip(), field) for upcard in upcards]


def not_a_pair(row: ChartRow, field: str) -> InputError:
    return InputError(f"Only a pair can be split, and {row.name} is a total.", field)


def square_name(square: Square) -> str:
    """`16 v 10`, `soft 18 v A`, `8-8 v 6`."""
    row, upcard = square
    return f"{row.name.removeprefix('hard ')} v {RANK_LETTERS[upcard - 1]}"


def square_order(square: Square) -> tuple[int, int]:
    return EVERY_ROW.index(square[0]), UPCARDS.index(square[1])
