"""A counting system as an input: its name, or its ten tags."""

import re
from fractions import Fraction

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.blackjack.shoe import VALUES
from cardodds_gui.odds.blackjack.tags import SYSTEMS, Tags
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError, quoted, tidy


def _key(name: str) -> str:
    return re.sub(r"[^a-z\d]", "", name.lower()).replace("2", "ii").replace("1", "i")


_BY_KEY = {_key(name): tags for name, tags in SYSTEMS.items()} | {
    _key(name): SYSTEMS["Thorp’s ten count"] for name in ("ten count", "Thorp ten count")
}


def system_name(tags: Tags) -> str:
    """Nothing, for the user's own tags."""
    return next((name for name, each in SYSTEMS.items() if each == tags), "")


def signed(number: Fraction | int) -> str:
    """`+2`, `0`, `−1½`. A count is the same in every number style."""
    whole, part = divmod(abs(Fraction(number)), 1)
    size = f"{whole or ''}½" if part == Fraction(1, 2) else str(abs(number))
    return "0" if not number else f"+{size}" if number > 0 else f"−{size}"


def _tag(value: object, field: str) -> object:
    if not isinstance(value, str):
        return value
    text = tidy(value.replace("½", " 1/2"), field).replace(",", ".").replace("⁄", "/")  # noqa: RUF001
    found = re.fullmatch(r"([+-]?) ?(?:(\d+\.?\d*|\.\d+)|(?:(\d+) )?(\d+/[1-9]\d*))", text)
    if not found:
        return value
    size = Fraction(found[2] or found[4]) + int(found[3] or 0)
    return -size if found[1] == "-" else size


class TagsOrName(InputType[Tags]):
    def read(self, value: object, field: str) -> Tags:
        if isinstance(value, Tags):
            return value
        if isinstance(value, str):
            if tags := _BY_KEY.get(_key(tidy(value, field))):
                return tags
            names = listed([*SYSTEMS, "ten tags"], "or")
            raise InputError(f"The count must be {names}, not {quoted(value)}.", field)
        given = [_tag(each, field) for each in value] if isinstance(value, tuple | list) else value
        return Tags.of(given, field)

    def takes_typing(self, value: object) -> bool:
        """Each tag has a field of its own."""
        if not isinstance(value, tuple | list) or len(value) != len(VALUES):
            return False
        return all(isinstance(each, str) for each in value)

    def stored(self, value: Tags) -> object:
        numbers = [int(tag) if tag.denominator == 1 else float(tag) for tag in value.values]
        return system_name(value) or numbers
