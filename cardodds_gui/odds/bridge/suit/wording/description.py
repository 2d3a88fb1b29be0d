"""Some lies of the missing cards, joined into one clause, with its chance."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cardodds_gui.odds.cards import ACE_DOWN
from cardodds_gui.odds.english import listed

HEDGES = "for instance", "chiefly"
"""What comes before `when`, if up to half of a set is named, and if more."""

MOST_CASES = 4
"""The holdings or breaks that one sentence may list."""

_MOST_SINGLETONS = 3
_MOST_ORS = 2
_ANOTHER_HOLDING = re.compile(r"(,| or) [AKQJ1]")
_TANGLED = re.compile(r"including|just|at least|other cards? but|(has|,|or) the \w+(,| or [^a-z])")
_LISTING_OR = re.compile(
    r"(?<!one)(?<!two)(?<!three)(?<!four)(?<!singleton) or (?!more|[a-z]+(,|$))"
)
_LONE = re.compile(r"the singleton \w+( or \w+)?")
_AWKWARD = re.compile(r"including|without|but not|just|at least| with ")
_COMPOUND = re.compile(r" (or|and|but|including|without|with) ")


@dataclass(frozen=True)
class Description:
    """The `clause` names exactly the layouts whose chance is `named`, out of a `whole` set."""

    clause: str
    named: Fraction
    whole: Fraction
    effort: float
    cases: int = 1

    @property
    def is_exact(self) -> bool:
        return self.named == self.whole

    @property
    def when(self) -> str:
        if self.is_exact:
            return f"when {self.clause}"
        return f"{HEDGES[2 * self.named > self.whole]} when {self.clause}"

    @property
    def noun(self) -> str | None:
        """`East's singleton king` or `a 4-1 break`, if the whole set can be said so."""
        if not self.is_exact or "," in self.clause:
            return None
        if found := re.fullmatch(r"(West|East) has the (singleton \w+( or \w+)?)", self.clause):
            return f"{found[1]}’s {found[2]}"
        if found := re.fullmatch(r"the suit breaks ([1-79]-\d( or \d-\d)?)", self.clause):
            return f"a {found[1]} break"
        if found := re.fullmatch(r"the (\w+) is ((singleton|doubleton).*)", self.clause):
            return f"the {found[2]} {found[1]} on either side"
        found = re.fullmatch(r"(West|East|either defender) has ((?!.* has | is ).*)", self.clause)
        if found and not _AWKWARD.search(found[2]):
            return f"{found[2]} with {found[1]}"
        return None


class Term(NamedTuple):
    """One lie in words. Its `mask` has a bit for each of its layouts."""

    mask: int
    subject: str
    items: Sequence[str]
    effort: float
    shortest: int


def effort_of_terms(terms: Sequence[Term]) -> float:
    subjects = {term.subject for term in terms}
    overlaps = sum(bool(a.mask & b.mask) for a, b in combinations(terms, 2))
    return sum([term.effort for term in terms]) + 2 * len(subjects) + len(terms) - 1 + overlaps


def cases_in(terms: Sequence[Term]) -> int:
    items = [item for term in terms for item in term.items]
    return len(items) + sum([len(_ANOTHER_HOLDING.findall(item)) for item in items])


def is_plain(terms: Sequence[Term], most_cases: int) -> bool:
    """Whether they can be taken in at one reading."""
    if cases_in(terms) > most_cases:
        return False
    clause = clause_of(terms)
    if _TANGLED.search(clause) or clause.count(", or ") > 1:
        return False
    return len(_LISTING_OR.findall(clause)) <= _MOST_ORS


def clause_of(terms: Iterable[Term]) -> str:
    by_subject: dict[str, list[str]] = {}
    for term in sorted(terms, key=lambda term: term.shortest):
        by_subject.setdefault(term.subject, []).extend(term.items)
    return ", or ".join(f"{subject} {_either(items)}" for subject, items in by_subject.items())


def _either(items: Sequence[str]) -> str:
    """Short holdings make a plain list, and anything longer is set off by a comma."""
    items = list(dict.fromkeys(items))
    lone = [item for item in items if _LONE.fullmatch(item)]
    named = [rank.word for rank in ACE_DOWN if rank.word in " ".join(lone).split()]
    if len(lone) > 1 and len(named) <= _MOST_SINGLETONS:
        items = [f"the singleton {listed(named, 'or')}", *(i for i in items if i not in lone)]
    long = [item for item in items if _COMPOUND.search(item)]
    short = [item for item in items if item not in long]
    if len(short) > 1 and long == items[:1] and _LONE.fullmatch(items[0]):
        return listed(items, "or")
    parts = [*long, listed(short, "or")] if short else long
    return ", or ".join(parts if items[0] in long else [parts[-1], *long])
