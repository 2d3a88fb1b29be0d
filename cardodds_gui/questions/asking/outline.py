"""A question as rows of conditions, in groups under `all of` and `any of`.

Unlike a statement, it can be half built: a group may be empty, and a row may be there twice.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.statements import (
    ALWAYS,
    AllOf,
    AnyOf,
    Not,
    Simple,
    Statement,
    all_of,
    any_of,
    negated,
)

JOINTS = {
    "All of these": (True, False),
    "Any of these": (False, False),
    "None of these": (False, True),
    "Not all of these": (True, True),
}
"""Whether each needs all its parts, and whether it is then denied."""


@dataclass(eq=False)
class Condition:
    plain: Simple
    denied: bool = False

    @property
    def statement(self) -> Statement:
        return Not(self.plain) if self.denied else self.plain


@dataclass(eq=False)
class Group:
    parts: list["Condition | Group"] = field(default_factory=list)
    needs_all: bool = True
    denied: bool = False

    @property
    def joint(self) -> str:
        return next(name for name, its in JOINTS.items() if its == (self.needs_all, self.denied))

    @property
    def statement(self) -> Statement:
        """ALWAYS if it has no conditions. An empty group within it is left out."""
        parts = [each for part in self.parts if (each := part.statement) != ALWAYS]
        if not parts:
            return ALWAYS
        joined = all_of(parts) if self.needs_all else any_of(parts)
        return negated(joined) if self.denied else joined

    @property
    def text(self) -> str:
        return said(self.statement)

    def conditions(self) -> Iterator[Condition]:
        for part in self.parts:
            yield from part.conditions() if isinstance(part, Group) else [part]


def _part(statement: Statement, *, denied: bool = False) -> Condition | Group:
    if isinstance(statement, Not):
        return _part(statement.part, denied=not denied)
    if isinstance(statement, AllOf | AnyOf):
        return Group([*map(_part, statement.parts)], isinstance(statement, AllOf), denied)
    return Condition(statement, denied)


def outline_of(statement: Statement) -> Group:
    whole = _part(statement)
    return whole if isinstance(whole, Group) else Group([whole])
