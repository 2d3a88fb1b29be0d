"""A Report in words: its text, its description for a blind reader, and a layout's diagram."""

from cardodds_gui.export.subject import Subject
from cardodds_gui.figure import SUITS
from cardodds_gui.odds.english import listed
from cardodds_gui.report import Chart, Facts

_MOST_ROWS_DESCRIBED = 6


def headline(subject: Subject) -> str:
    return subject.numbers.printed(subject.report.headline)


def facts(subject: Subject) -> str:
    """A suit combination's lines, or another view's key figures."""
    return "\n".join(
        f"{subject.numbers.printed(fact.title)}: {subject.numbers.printed(fact.value + fact.text)}"
        for block in subject.report.blocks
        if isinstance(block, Facts)
        for fact in block.facts
    )


def working(subject: Subject) -> str:
    report = subject.report
    return "\n".join(
        subject.numbers.printed(line) for line in (*report.working, report.assumptions)
    )


def _chart_description(chart: Chart, subject: Subject) -> str:
    def size(place: int) -> float:
        return max(abs(float(rows[place].cells[each.column].number or 0)) for each in chart.series)

    rows = chart.rows
    largest = sorted(sorted(range(len(rows)), key=size, reverse=True)[:_MOST_ROWS_DESCRIBED])
    values = [
        f"{subject.numbers.printed(rows[place].cells[0].text)}: "
        + listed(
            [subject.numbers.printed(rows[place].cells[each.column].text) for each in chart.series]
        )
        for place in largest
    ]
    names = f", for {listed([each.name for each in chart.series])}" * (len(chart.series) > 1)
    which = "Its largest values are" if len(largest) < len(rows) else "It shows"
    form = "Bar" if chart.form.endswith("bars") else "Line"
    return f"{form} chart: {chart.title}{names}. {which} {'; '.join(values)}."


def description(subject: Subject) -> str:
    """Alt text, with the key numbers."""
    settings, diagram = subject.settings, subject.report.diagram
    if settings.part == "layout":
        diagram = subject.layout
    parts = [settings.title.rstrip(".") + "."] * bool(settings.title)
    if diagram:
        hands = {
            "North": diagram.north,
            "West": diagram.west,
            "East": diagram.east,
            "South": diagram.south,
        }
        held = [
            f"{seat} has {'a void' if cards == '—' else cards}"
            for seat, cards in hands.items()
            if cards
        ]
        parts.append(f"{listed(held)}.")
    if settings.part != "layout":
        parts.append(headline(subject))
    if settings.part in ("figure", "chart") and subject.charts:
        parts.append(_chart_description(subject.chart, subject))
    if settings.part in ("figure", "table") and subject.mosaic:
        parts.append(f"Coloured table: {subject.table.title}.")
        parts.append(subject.numbers.printed(subject.table.note))
    return " ".join(filter(None, parts))


def layout_diagram(subject: Subject) -> str:
    """For a fixed-width font."""
    layout, suit = subject.layout, subject.settings.suit
    sign = f"{SUITS[suit]} " * (suit != "none")
    west, north = sign + layout.west, sign + layout.north
    indent = max(len(west), len("West")) + 3
    across = indent + max(len(north), len(sign + layout.south), len("North")) + 3
    lines = (
        " " * indent + "North",
        " " * indent + north,
        "West".ljust(across) + "East",
        west.ljust(across) + sign + layout.east,
        " " * indent + "South",
        " " * indent + sign + layout.south,
    )
    return (
        "\n".join(filter(None, (subject.settings.title, *lines, subject.settings.caption))) + "\n"
    )
