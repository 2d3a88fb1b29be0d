"""Counting systems side by side."""

from collections.abc import Mapping
from dataclasses import replace

from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, UPCARDS
from cardodds_gui.odds.blackjack.tags import SYSTEMS, Tags
from cardodds_gui.questions.blackjack.counting.form import CountQuestion
from cardodds_gui.questions.blackjack.counting.tag_input import signed, system_name
from cardodds_gui.report import Cell, Column, Rounded, Row, Table, cells


def systems_table(question: CountQuestion, effects: Mapping[int, float] | None) -> Table:
    """The `effects` of removal may be still to come."""

    def figure(correlation: float | None) -> Rounded | str:
        return "–" if correlation is None else Rounded(correlation, 3)

    def row(name: str, tags: Tags) -> Row:
        is_chosen = tags == question.tags
        each_tag = (tags.values[card - 1] for card in UPCARDS)
        return Row(
            cells(
                Cell((name,), strong=is_chosen),
                figure(tags.correlation(effects)) if effects else "…",
                figure(tags.insurance_correlation),
                *(Cell((signed(tag),), order=(float(tag),)) for tag in each_tag),
            ),
            asks=None if is_chosen else replace(question, tags=tags, start_count=None),
        )

    systems = SYSTEMS if system_name(question.tags) else {"Your count": question.tags, **SYSTEMS}
    titles = "Betting", "Insurance", *(RANK_LETTERS[card - 1] for card in UPCARDS)
    return Table(
        "Systems side by side: correlations and tags",
        (Column("System", "label"), *map(Column, titles)),
        [row(name, tags) for name, tags in systems.items()],
        note=("A correlation of 1 is a perfect guide to when to bet more, or to insure.",),
        hint=("Click a system to use it.",),
    )
