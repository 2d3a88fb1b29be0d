"""Pieces of the working that the views share."""

from collections.abc import Iterable

from cardodds_gui.report import Chance, Count, Span, Text


def combin(pool: int, chosen: int | str) -> str:
    """As a spreadsheet writes it, so that a reader can check the working in one."""
    return f"COMBIN({pool},{chosen})"


def quotient(chance: Chance) -> Text:
    """`3,527,160 ÷ 10,400,600 = 33.91%`."""
    return Count(chance.ways), " ÷ ", Count(chance.total), " = ", chance


def exact_quotient(chance: Chance) -> Text:
    """`3,527,160 ÷ 10,400,600 = 33.91%, or exactly 39/115`."""
    return *quotient(chance), ", or exactly ", chance.shown_as("fraction")


def added(counts: Iterable[int]) -> Text:
    """`203,490 + 1,469,650`."""
    return tuple(span for count in counts for span in (" + ", Count(count)))[1:]


def signed_sum(terms: Iterable[tuple[float, Text]]) -> Text:
    """`2 × 40.70% − 6.22%`. Each term's size comes with a number that has its sign."""
    spans: list[Span] = []
    for value, size in terms:
        if value < 0:
            spans.append(" − ")
        elif spans:
            spans.append(" + ")
        spans += size
    return tuple(spans) or ("0",)
