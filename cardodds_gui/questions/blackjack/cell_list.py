"""Parts a typed list into its entries: `16 v 10 stand, A-7 v 2 double`."""

import re

from cardodds_gui.odds.limits import InputError, as_text, quoted, tidy
from cardodds_gui.questions.blackjack.cell_text import (
    AGAINST,
    CARD,
    OR_LESS,
    OR_MORE,
    PAIR_WORD,
    RUN,
    names_an_upcard,
)

_LONGEST_LIST = 10_000
PLAY_VERB = "hit|stand|double|split|surrender"
_UPCARD = rf"{AGAINST} ?(?:an? )?"
_PLAINER = (
    (r"(?m)^[ \t]*(?:[-*•]|\d\d?[.)] )[ \t]*", ""),  # a bullet
    (r",\s+(?=(?:or )?else|otherwise)", " "),
    (r" (?:through|thru) ", " to "),
    (r" & ", " and "),
    (r"\b(?:face|picture)(?: card)?s?\b", "ten"),
    (r"\b(and|or) an? (?=ace|ten)", r"\1 "),
    (r"\b(1[2-9]|2[01])['’]?s\b", r"\1"),
    (rf"({_UPCARD}{CARD})(?:\+(?!\d)|{OR_MORE}\b)", r"\1-a"),
    (rf"({_UPCARD})([2-9]|10){OR_LESS}\b", r"\g<1>2-\2"),
)
# In `12 v 2, 3 stand`, the comma does not end the entry: no hand comes after it.
_LISTED_UPCARDS = re.compile(rf"{AGAINST} ?{RUN}(?:, +{RUN}\b(?![^,;\n]*(?:v|against)))+")
_HAND = rf"(?:{PAIR_WORD}|(?:\d\d?|[at])(?:-?(?:\d\d?|[at]))?(?:['’]?s)?)"
_ONLY_HANDS = re.compile(
    rf"(?P<play>.*\b(?:{PLAY_VERB})s? (?:down )?(?:on )?)?(?:hard |soft )?"
    rf"(?:{_HAND},)*(?P<last>{_HAND})"
)
_NEXT_HAND = re.compile(rf"(?:and |or )?(?P<first>{_HAND})(?![\dat])")
_A_PLAY = re.compile(rf"[ :=](?:{PLAY_VERB}|stay|stick|no split|[dhrsp][hsp]?)\b")


def _go_together(last: str, first: str) -> bool:
    """Neighbours such as 15 and 16 do, and so do the two cards of one hand."""
    if re.fullmatch(CARD, last) and re.fullmatch(CARD, first):
        return True
    numbers = [re.findall(r"\d+", hand) for hand in (last, first)]
    return all(numbers) and abs(int(numbers[0][-1]) - int(numbers[1][-1])) == 1


def _carries_on(entry: str, part: str, field: str) -> bool:
    """Whether the comma between them only lists hands, as in `15, 16 v 10 stand`."""
    before, after = _ONLY_HANDS.fullmatch(entry), _NEXT_HAND.match(part)
    if not before or not after:
        return False
    if not before["play"]:
        return True
    if _A_PLAY.search(part):
        return False
    if names_an_upcard(part) and not _go_together(before["last"], after["first"]):
        raise InputError(
            f"Is {quoted(entry)} against every upcard? Give {quoted(part)} its own play if so, "
            "or join them with “and”.",
            field,
        )
    return True


def entries(value: object, field: str) -> list[str]:
    """They are parted by lines, semicolons, or commas with a space."""
    text = "\n".join(map(as_text, value)) if isinstance(value, tuple | list) else value
    plain = tidy(text, field, _LONGEST_LIST).lower()
    for pattern, plainer in _PLAINER:
        plain = re.sub(pattern, plainer, plain)
    plain = _LISTED_UPCARDS.sub(lambda found: re.sub(", +", ",", found[0]), plain)
    found: list[str] = []
    for line in re.split(r"[\r\n;]", plain):
        first, *others = (" ".join(each.split()).strip(".,") for each in re.split(", +", line))
        found.append(first)
        for part in others:
            if _carries_on(found[-1], part, field):
                found[-1] += f",{part}"
            else:
                found.append(part)
    return [entry for entry in found if entry]
