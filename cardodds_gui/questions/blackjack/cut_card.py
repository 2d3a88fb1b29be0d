"""How far a shoe is dealt before the shuffle."""

import re
from dataclasses import dataclass

from cardodds_gui.inputs import InputType, Percent, whole_number
from cardodds_gui.odds.blackjack.shoe import DECKS, Shoe
from cardodds_gui.odds.blackjack.tags import DECK
from cardodds_gui.odds.english import counted
from cardodds_gui.odds.limits import InputError, Limit, quoted, tidy

_CARDS = Limit("The number of cards", 1, DECK * DECKS.most)
_SHARE = Percent("The share dealt")
_NUMBER = r"\d+(?:[.,]\d+)?|[.,]\d+"
_AMOUNT = re.compile(
    rf"(?P<number>{_NUMBER}) ?(?:(?P<percent>%)|(?P<cards>cards?)|(?P<decks>d|decks?)"
    r"|(?:/|of) ?(?P<whole>[1-9]\d*)(?: decks?| cards)?)? ?"
    r"(?:(?P<dealt>dealt)|(?P<behind>cut(?: off)?|left|behind))?"
)
_MOST_DECKS_CUT_OFF = 2  # so many decks are as often what is cut off as what is dealt


@dataclass(frozen=True)
class Cut:
    """So many `cards`, which may be those `behind` the cut card, or else a `percent` dealt."""

    cards: int | None = None
    percent: float = 0
    behind: bool = False

    def within(self, shoe: Shoe) -> int:
        """The cards dealt."""
        if self.cards is None:
            return max(round(shoe.size * self.percent / 100), 1)
        dealt = shoe.size - self.cards if self.behind else self.cards
        if not 0 < dealt <= shoe.size:
            cannot = f"cannot be {'cut off' if self.behind else 'dealt from it'}"
            raise InputError(f"{shoe.shortage}, so {counted(self.cards, 'card')} {cannot}.", "cut")
        return dealt

    def in_words(self, shoe: Shoe) -> str:
        if (cards := self.within(shoe)) == 1:
            return "a shuffle after every round"
        return f"{cards} of {shoe.size} cards dealt"


USUAL_CUT, EVERY_ROUND = Cut(percent=75), Cut(1)


def with_decimal_halves(text: str) -> str:
    """For tidy text, in which ½ is written out with a fraction slash."""
    text = re.sub(r"\bhalf a (?=deck)", "0.5 ", text)
    return re.sub(r"(\d)(?: 1/2| ?1\u20442| and a half) (?=deck)", r"\1.5 ", text)


def _from_amount(found: re.Match[str], field: str) -> Cut:
    number, behind = float(found["number"].replace(",", ".")), bool(found["behind"])
    is_said = behind or bool(found["dealt"])
    if found["percent"] or found["whole"]:
        share = number if found["percent"] else round(100 * number / int(found["whole"]), 2)
        if found["percent"] or is_said or share >= 50:
            share = _SHARE.read(share, field)
            if not (dealt := round(100 - share, 2) if behind else share):
                raise InputError("Some of the shoe must be dealt.", field)
            return Cut(percent=dealt)
    elif found["decks"]:
        if is_said or number > _MOST_DECKS_CUT_OFF:
            return Cut(_CARDS.check(round(DECK * number), field), behind=behind)
    elif found["cards"] or number > 100:
        return Cut(_CARDS.check(whole_number(number, field), field), behind=behind)
    else:
        raise InputError(
            f"Is {quoted(found['number'])} in percent, cards or decks? Write like 75%, 234 cards "
            "or 1.5 decks cut off.",
            field,
        )
    raise InputError(f"Is {quoted(found[0])} dealt, or cut off? Write which after it.", field)


@dataclass(frozen=True)
class CutCard(InputType[Cut]):
    """From such as 75%, 234 cards, 4.5/6 or 1.5 decks cut off. A study's number is cards dealt."""

    def read(self, value: object, field: str) -> Cut:
        if isinstance(value, Cut):
            return value
        if not isinstance(value, str):
            return Cut(_CARDS.check(whole_number(value, field), field))
        if (text := tidy(value, field).lower()) == "csm":
            return EVERY_ROUND
        if found := _AMOUNT.fullmatch(with_decimal_halves(text)):
            return _from_amount(found, field)
        given = f", not {quoted(value)}" if text else ""
        raise InputError(f"Say how much is dealt, as 75%, 234 cards or 4.5 decks{given}.", field)

    def stored(self, value: Cut) -> object:
        return value.cards if value.cards and not value.behind else self.typed(value)

    def typed(self, value: Cut) -> str:
        if value.cards is None:
            return _SHARE.typed(value.percent)
        if value == EVERY_ROUND:
            return "CSM"
        return counted(value.cards, "card") + (" cut off" if value.behind else "")
