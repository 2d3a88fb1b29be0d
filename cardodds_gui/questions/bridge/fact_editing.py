"""Changes to the rows of the list of facts. A row that cannot be read is always left as typed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.conditions.reading import breaks_without_seat, read_facts
from cardodds_gui.odds.conditions.saying import said
from cardodds_gui.odds.conditions.statements import Length, Statement, about, other_defender
from cardodds_gui.odds.limits import InputError

# Every row is looked at several times for each key that is pressed, and only one has changed.
facts_in_row = lru_cache(maxsize=256)(read_facts)
seatless_in_row = lru_cache(maxsize=256)(breaks_without_seat)


def named(facts: Iterable[Statement], this_suit: Suit | None) -> list[Statement]:
    """With the suit in question called by its name, if it has one."""
    return [fact if this_suit is None else about(fact, this_suit) for fact in facts]


def readable_facts(rows: Iterable[str], this_suit: Suit | None = None) -> list[Statement]:
    facts: list[Statement] = []
    for row in rows:
        with suppress(InputError):
            facts += facts_in_row(row)
    return named(facts, this_suit)


def new_rows(facts: Iterable[Statement], rows: Sequence[str], this_suit: Suit | None) -> list[str]:
    """One for each fact that the `rows` do not state already."""
    stated = readable_facts(rows, this_suit)
    return [said(fact) for fact in dict.fromkeys(named(facts, this_suit)) if fact not in stated]


def finished(rows: Sequence[str], place: int, this_suit: Suit | None) -> list[str]:
    """With the row at `place` made into its plain facts, one to a row."""
    before, after = rows[:place], rows[place + 1 :]
    if not (facts := readable_facts([rows[place]])):
        return list(rows)
    return [*before, *new_rows(facts, [*before, *after], this_suit), *after]


def exact_lengths(facts: Iterable[Statement], suit: Suit | None) -> list[Length]:
    lengths = (fact for fact in facts if isinstance(fact, Length) and fact.suit is suit)
    return [fact for fact in lengths if fact.amount.least == fact.amount.most]


def turned_round(rows: Sequence[str], suit: Suit | None, this_suit: Suit | None) -> list[str]:
    """With the defenders' lengths in the suit exchanged."""
    turned = []
    for row in rows:
        facts = readable_facts([row], this_suit)
        others: dict[Statement, Statement] = {
            f: replace(f, seat=other_defender(f.seat)) for f in exact_lengths(facts, suit)
        }
        turned += [said(others.get(fact, fact)) for fact in facts] if others else [row]
    return turned
