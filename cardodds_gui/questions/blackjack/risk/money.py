"""A unit and a bankroll, as inputs."""

import re
from dataclasses import dataclass

from cardodds_gui.inputs import InputType, whole_number
from cardodds_gui.odds.limits import InputError, Limit, not_that, quoted, tidy
from cardodds_gui.report import Rounded, Text

_BANKROLL = Limit("The bankroll, in units,", 1, 10_000_000)
_LARGEST_AMOUNT = 10_000_000
_UNITS = re.compile(r"(?i)(?<=\d) ?(?:b?u|units?|bets?)$")


@dataclass(frozen=True)
class Money:
    """An amount, with whatever was written `before` or `after` it to name the currency.

    One with no name is shown in dollars.
    """

    amount: float
    before: str = ""
    after: str = ""

    @property
    def currency(self) -> str:
        return self.before or self.after

    @property
    def written(self) -> str:
        amount = f"{self.amount:.2f}".removesuffix(".00")
        return f"{self.before}{amount} {self.after}".strip()

    def times(self, units: float) -> Text:
        """The size of so many units."""
        amount = round(abs(units * self.amount), 6)
        places = 0 if amount >= 100 or amount.is_integer() else 2
        before = self.before or ("" if self.after else "$")
        return before, Rounded(amount, places), f"\u00a0{self.after}" if self.after else ""


def _money(value: object, field: str) -> Money | None:
    """None, if it is no amount within the limit."""
    amount, before, after = value, "", ""
    name = r"([^\d\s.,+-]{0,7})"
    if isinstance(value, str) and (
        found := re.fullmatch(rf"{name} ?(\d[\d,.'’ ]*?) ?{name}", tidy(value, field))
    ):
        before, amount, after = found.groups()
        amount = whole_number(amount, field)
        if isinstance(amount, str) and re.fullmatch(r"\d+[.,]\d\d?", amount):
            amount = float(amount.replace(",", "."))
    if not isinstance(amount, int | float) or isinstance(amount, bool):
        return None
    if before and after.lower() == "k":
        amount, after = 1000 * amount, ""
    # With no currency before it, such a letter may be a multiple or a currency.
    if re.match(r"(?i)(?:[kmg]|grand)\b", after) or not 0.01 <= amount <= _LARGEST_AMOUNT:
        return None
    return Money(round(float(amount), 2), before, after)


class MoneyOrBlank(InputType[Money | None]):
    def read(self, value: object, field: str) -> Money | None:
        if value is None or isinstance(value, Money):
            return value
        if isinstance(value, str) and not tidy(value, field):
            return None
        if money := _money(value, field):
            return money
        raise InputError(
            f"A unit must be an amount such as $25, up to {_LARGEST_AMOUNT:,}, "
            f"not {quoted(value)}.",
            field,
        )

    def stored(self, value: Money | None) -> object:
        return self.typed(value)

    def typed(self, value: Money | None) -> str:
        return value.written if value else ""


class UnitsOrMoney(InputType[int | Money]):
    """It is money only if it names its currency."""

    def read(self, value: object, field: str) -> int | Money:
        if isinstance(value, Money):
            return value
        if isinstance(value, str):
            value = whole_number(_UNITS.sub("", tidy(value, field)), field)
        if not isinstance(value, str):
            return _BANKROLL.check(value, field)
        if (money := _money(value, field)) and money.currency:
            return money
        raise InputError(
            f"The bankroll must be whole units or an amount such as $10,000, up to "
            f"{_LARGEST_AMOUNT:,}{not_that(value)}.",
            field,
        )

    def stored(self, value: int | Money) -> object:
        return value.written if isinstance(value, Money) else value

    def typed(self, value: int | Money) -> str:
        return str(self.stored(value))


def in_units(bankroll: int | Money, unit: Money | None) -> float:
    if isinstance(bankroll, int):
        return bankroll
    if not unit:
        raise InputError("With a bankroll in money, say what one unit is, such as $25.", "unit")
    if unit.currency.lower() not in ("", bankroll.currency.lower()):
        both = f"{quoted(bankroll.currency)} and the unit in {quoted(unit.currency)}"
        raise InputError(f"The bankroll is in {both}: give both in one.", "bankroll")
    if bankroll.amount < unit.amount:
        raise InputError("The bankroll is less than one unit.", "bankroll")
    if bankroll.amount > _BANKROLL.most * unit.amount:
        raise InputError(f"The bankroll is more than {_BANKROLL.most:,} units.", "bankroll")
    return bankroll.amount / unit.amount
