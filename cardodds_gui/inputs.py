"""How an input is declared, read and limited.

Each InputType reads a value as a person types it or as a study stores it.
"""

import dataclasses
import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from cardodds_gui.odds.english import in_figures
from cardodds_gui.odds.limits import (
    InputError,
    Limit,
    check_each,
    check_switch,
    check_text,
    quoted,
    tidy,
)

Value = TypeVar("Value")

_WHOLE = re.compile(r"[+-]?(\d+|[1-9]\d{0,2}([,.'’ _]\d{3})+)")
_DECIMAL = re.compile(r"(\d+[.,]?\d*|[.,]\d+)(e-?\d{1,2})?")


def whole_number(value: object, field: str) -> object:
    """The whole number that the value spells, or else the value, for a Limit to refuse."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = tidy(value, field)
    return int(re.sub(r"[^\d-]", "", text)) if _WHOLE.fullmatch(text) else text


class InputType(ABC, Generic[Value]):
    outlasts_undo: ClassVar[bool] = False  # as a score does, unless a study or a panel set it

    @abstractmethod
    def read(self, value: object, field: str) -> Value:
        """The value in its one standard form, or an InputError about `field`."""

    def unpack(self, value: object, field: str) -> tuple[object, dict[str, Any]]:
        """Its own part of the value, and the other inputs that the text sets.

        `10-6 v 7` is a hand, and sets the upcard too.
        """
        return value, {}

    def takes_typing(self, value: object) -> bool:
        """Whether its controls can show this as typed text, right or wrong."""
        return isinstance(value, str)

    def stored(self, value: Value) -> object:
        """The value as a study holds it."""
        return value

    def typed(self, value: Value) -> str:
        """The value as its text field shows it."""
        return str(value)


class Clicked(InputType[Value]):
    """An input that the window sets only by clicks."""

    def takes_typing(self, value: object) -> bool:
        return False


def given(input_type: InputType[Value], default: Value) -> Value:
    """Declares one input. Studies store its name and rely on its default, so neither changes."""
    return dataclasses.field(default=default, metadata={"input_type": input_type})


@dataclass(frozen=True)
class Form(ABC):
    """Inputs that may be given as typed or as stored. Bad input raises InputError."""

    def __post_init__(self) -> None:
        for name, value in self.read_each(self.inputs()).items():
            object.__setattr__(self, name, value)
        self.check()

    @classmethod
    def input_types(cls) -> dict[str, InputType[Any]]:
        return {each.name: each.metadata["input_type"] for each in dataclasses.fields(cls)}

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {each.name: each.default for each in dataclasses.fields(cls)}

    @classmethod
    def read_each(cls, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Standard values, which may not yet fit together. Text that sets another input wins."""
        types, unpacked = cls.input_types(), dict(inputs)
        for name, value in inputs.items():
            own, others = types[name].unpack(value, name)
            if others:
                unpacked |= {name: own} | {each: others[each] for each in others if each in types}
        return {name: types[name].read(value, name) for name, value in unpacked.items()}

    def inputs(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.input_types()}

    def stored(self) -> dict[str, Any]:
        return {
            name: input_type.stored(getattr(self, name))
            for name, input_type in self.input_types().items()
        }

    @classmethod
    def from_stored(cls, stored: object, heading: str) -> Self:
        """Inputs that are left out take their defaults."""
        return cls(**cls.known_names(stored, heading))

    @classmethod
    def known_names(cls, stored: object, heading: str) -> dict[str, Any]:
        """A stored table, if each of its keys is an input."""
        if not isinstance(stored, dict):
            raise InputError(f"A study’s {heading} must go under the heading [{heading}].")
        if unknown := stored.keys() - cls.input_types().keys():
            raise InputError(f"Under [{heading}] there is no input called {quoted(min(unknown))}.")
        return stored

    @abstractmethod
    def check(self) -> None:
        """Refuses inputs that are each within their limits but do not fit together. Is quick."""


@dataclass(frozen=True)
class Whole(InputType[int]):
    limit: Limit

    def read(self, value: object, field: str) -> int:
        return self.limit.check(whole_number(value, field), field)


@dataclass(frozen=True)
class WholeOrBlank(InputType[int | None]):
    """`blank` is the word for no number, such as "any"."""

    limit: Limit
    blank: str

    def read(self, value: object, field: str) -> int | None:
        number = whole_number(value, field)
        if number is None or (isinstance(number, str) and number.lower() in ("", self.blank)):
            return None
        return self.limit.check(number, field)

    def stored(self, value: int | None) -> object:
        return self.blank if value is None else value

    def typed(self, value: int | None) -> str:
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Wholes(InputType[tuple[int, ...]]):
    """One number for each limit, or none at all if `may_be_empty`."""

    limits: tuple[Limit, ...]
    rule: str
    may_be_empty: bool = False

    def read(self, value: object, field: str) -> tuple[int, ...]:
        if isinstance(value, tuple | list):
            if self.may_be_empty and not value:
                return ()
            value = [whole_number(each, field) for each in value]
        return check_each(value, self.limits, self.rule, field)

    def takes_typing(self, value: object) -> bool:
        """Each number has a field of its own."""
        fits = isinstance(value, tuple | list) and len(value) == len(self.limits)
        return fits and all(isinstance(each, str) for each in cast(Sequence[object], value))


@dataclass(frozen=True)
class Between(InputType[tuple[int, int] | None]):
    """The least and the most, from such as 3, 2-4, 3+ or "at most 2". None is "any"."""

    limit: Limit

    def read(self, value: object, field: str) -> tuple[int, int] | None:
        if isinstance(value, str):
            text = in_figures(tidy(value, field).lower())
            if (two := re.fullmatch(r"(\d+) or (\d+)", text)) and int(two[1]) + 1 == int(two[2]):
                text = two.expand(r"\1-\2")
            if strict := re.fullmatch(r"(>|more than|<|fewer than|less than) ?(\d+)", text):
                more = strict[1] in (">", "more than")
                text = f"{int(strict[2]) + 1}+" if more else f"up to {int(strict[2]) - 1}"
            for pattern, ends in (
                (r"void|none", "0-0"),
                (r"singleton", "1-1"),
                (r"doubleton", "2-2"),
                (r"(\d+) ?(?:\+|or more)|(?:at least|>=|≥) ?(\d+)", rf"\1\2-{self.limit.most}"),
                (
                    r"(\d+) or (?:fewer|less)|(?:at most|up to|<=|≤) ?(\d+)",
                    rf"{self.limit.least}-\1\2",
                ),
            ):
                if found := re.fullmatch(pattern, text):
                    text = found.expand(ends)
            pair = re.fullmatch(r"(\d+) ?(?:-|to|\.\.) ?(\d+)", text)
            value = None if text in ("", "any") else pair.groups() if pair else text
        if value is None:
            return None
        if isinstance(value, str) and not _WHOLE.fullmatch(value):
            raise InputError(f"{quoted(value)} is not a length: try 3, 2-4 or 5+.", field)
        pair_given = (
            value if isinstance(value, tuple | list) and len(value) == 2 else (value, value)
        )
        least, most = (self.limit.check(whole_number(end, field), field) for end in pair_given)
        return least, most

    def stored(self, value: tuple[int, int] | None) -> object:
        return value or "any"

    def typed(self, value: tuple[int, int] | None) -> str:
        if value is None:
            return ""
        least, most = value
        if least == most:
            return str(least)
        return f"{least}+" if most == self.limit.most else f"{least}-{most}"


@dataclass(frozen=True)
class Product(InputType[tuple[int, ...]]):
    """One number, or several multiplied, as in 250 × 50 × 80. The limit is on the product."""

    limit: Limit

    def read(self, value: object, field: str) -> tuple[int, ...]:
        if isinstance(value, str):
            value = re.split(r"[xX×*·]", tidy(value, field))
        factors = value if isinstance(value, tuple | list) and value else [value]
        numbers = tuple(self.limit.check(whole_number(each, field), field) for each in factors)
        self.limit.check(math.prod(numbers), field)
        return numbers

    def typed(self, value: tuple[int, ...]) -> str:
        return " × ".join(map(str, value))


@dataclass(frozen=True)
class Percent(InputType[float]):
    subject: str

    def read(self, value: object, field: str) -> float:
        number = value
        if isinstance(value, str):
            text = tidy(value, field).removesuffix("%").strip().lower() or "0"
            number = float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else text
        if (
            isinstance(number, bool)
            or not isinstance(number, int | float)
            or not 0 <= number <= 100
        ):
            raise InputError(
                f"{self.subject} must be a percentage from 0 to 100, not {quoted(value)}.", field
            )
        return float(number)

    def typed(self, value: float) -> str:
        return f"{Decimal(str(value)).normalize():f}%"


@dataclass(frozen=True)
class Measure(InputType[float | None]):
    """A length above zero, with a decimal point or comma. `blank` is any word for none."""

    subject: str
    blank: str = ""

    def read(self, value: object, field: str) -> float | None:
        number = value
        if isinstance(value, str):
            text = tidy(value, field).lower()
            number = None if text in ("", self.blank) else text
            if _DECIMAL.fullmatch(text):
                number = float(text.replace(",", "."))
        if number is None and self.blank:
            return None
        if isinstance(number, bool) or not isinstance(number, int | float) or not 0 < number < 1e9:
            raise InputError(
                f"{self.subject} must be a number above 0, not {quoted(value)}.", field
            )
        return float(number)

    def stored(self, value: float | None) -> object:
        return self.blank if value is None else int(value) if value.is_integer() else value

    def typed(self, value: float | None) -> str:
        return "" if value is None else f"{value:g}"


@dataclass(frozen=True)
class Choice(Clicked[str]):
    """`names` maps each stored option to what a player calls it. Either is read."""

    subject: str
    names: dict[str, str]

    def read(self, value: object, field: str) -> str:
        wanted = value.strip().lower() if isinstance(value, str) else None
        for option, name in self.names.items():
            if wanted in (option.lower(), name.lower()):
                return option
        *others, last = self.names
        raise InputError(
            f"{self.subject} must be {', '.join(others)} or {last}, not {quoted(value)}.", field
        )


@dataclass(frozen=True)
class Switch(Clicked[bool]):
    def read(self, value: object, field: str) -> bool:
        return check_switch(value, field)


@dataclass(frozen=True)
class Words(InputType[str]):
    """Free text, kept as it was typed."""

    def read(self, value: object, field: str) -> str:
        return check_text(value, field).strip()


@dataclass(frozen=True)
class Texts(InputType[tuple[str, ...]]):
    """A list, or one on each line."""

    plural: str
    most: int

    def read(self, value: object, field: str) -> tuple[str, ...]:
        lines = value.splitlines() if isinstance(value, str) else value
        if not isinstance(lines, tuple | list):
            raise InputError(f"The {self.plural} must be a list, not {quoted(value)}.", field)
        texts = tuple(filter(None, (check_text(each, field).strip() for each in lines)))
        if len(texts) > self.most:
            raise InputError(f"The limit is {self.most} {self.plural}, not {len(texts)}.", field)
        return texts

    def typed(self, value: tuple[str, ...]) -> str:
        return "\n".join(value)
