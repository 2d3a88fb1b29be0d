"""How a writer names a figure's blocks, and a table's columns and rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from cardodds_gui.inputs import InputType
from cardodds_gui.odds.english import listed
from cardodds_gui.odds.limits import InputError, as_text, quoted, tidy

NUMBERED_BLOCKS = ("diagram", "text", "facts", "chart", "table")
BLOCKS = ("key", "headline", *NUMBERED_BLOCKS, "working", "assumptions")
_LONGEST_LIST = 1000
_NO_END = 10**9
_RUN = re.compile(r"(\d{1,9})(?: ?(?:-|to|\.\.) ?(\d{1,9})|( ?[-+]))?|(?:first|top) (\d{1,9})")


def _items(value: object, field: str) -> list[str]:
    """From a list, one number, or text with commas. None at all for `all`."""
    each = value if isinstance(value, list | tuple) else [value]
    text = ",".join(
        as_text(item) if type(item) is int else tidy(item, field, _LONGEST_LIST) for item in each
    )
    items = [" ".join(item.split()) for item in re.split("[,;]", tidy(text, field, _LONGEST_LIST))]
    return [] if text.lower() == "all" else list(filter(None, items))


def run_of(text: str) -> range | None:
    """The places, from 0, of such as `3`, `2-5`, `4+` or `first 10`, or else None."""
    found = _RUN.fullmatch(text.lower())
    if not found:
        return None
    first, last, has_no_end, from_the_top = found.groups()
    if from_the_top:
        return range(int(from_the_top))
    return range(int(first) - 1, _NO_END if has_no_end else int(last or first))


def as_runs(places: Iterable[int]) -> str:
    """`1-4, 7`, from places that count from 0."""

    def runs() -> Iterator[str]:
        for _, pairs in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
            first, *others = (place + 1 for _, place in pairs)
            yield f"{first}-{others[-1]}" if others else str(first)

    return ", ".join(runs())


@dataclass(frozen=True)
class Columns(InputType[str]):
    """Numbers or titles, which only the table can check."""

    def read(self, value: object, field: str) -> str:
        return ", ".join(_items(value, field))


@dataclass(frozen=True)
class Rows(InputType[str]):
    def read(self, value: object, field: str) -> str:
        items = _items(value, field)
        for item in items:
            run = run_of(item)
            if not run or run.start < 0:
                raise InputError(
                    f"Rows are counted from 1, as in 1-10 or 2, 4, 6, not {quoted(item)}.",
                    field,
                )
        return ", ".join(items)


@dataclass(frozen=True)
class Blocks(InputType[str]):
    """Such as `headline, chart 2, table`."""

    def read(self, value: object, field: str) -> str:
        names = []
        for item in _items(value, field):
            found = re.fullmatch(r"([a-z]+) ?([1-9]\d?)?", item.lower())
            kind, number = found.groups() if found else ("", None)
            if kind not in (NUMBERED_BLOCKS if number else BLOCKS):
                raise InputError(
                    f"There is no block called {quoted(item)}: choose from {listed(BLOCKS)}, "
                    "with commas between them.",
                    field,
                )
            names.append(f"{kind} {number}" if number else kind)
        return ", ".join(dict.fromkeys(names))
