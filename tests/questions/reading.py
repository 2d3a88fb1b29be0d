"""Reads a Report as its user would."""

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.report import Facts, Table

PLAIN = NumberStyle()


def final(question):
    *_, report = question.answer(unwatched)
    return report


def headline(question):
    return PLAIN.text(final(question).headline)


def tables(report):
    return [block for block in report.blocks if isinstance(block, Table)]


def lines(table, style=PLAIN):
    rows = [*table.rows, *filter(None, [table.total])]
    return [[style.text(cell.text) for cell in row.cells] for row in rows]


def facts(report):
    return {
        fact.title[0]: fact.value[0]
        for block in report.blocks
        if isinstance(block, Facts)
        for fact in block.facts
    }
