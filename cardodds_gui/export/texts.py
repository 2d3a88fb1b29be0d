"""A Report in words: its text, its description for a blind reader, and a layout's diagram."""

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.english import listed
from cardodds_gui.report import Chart, Facts
from cardodds_gui.storage.figure_settings import SUITS

_MOST_ROWS_DESCRIBED = 6


def headline(request: ExportRequest) -> str:
    return request.numbers.printed(request.report.headline)


def facts(request: ExportRequest) -> str:
    """A suit combination's lines, or another view's key figures."""
    return "\n".join(
        f"{request.numbers.printed(fact.title)}: {request.numbers.printed(fact.value + fact.text)}"
        for block in request.report.blocks
        if isinstance(block, Facts)
        for fact in block.facts
    )


def working(request: ExportRequest) -> str:
    report = request.report
    return "\n".join(
        request.numbers.printed(line) for line in (*report.working, report.assumptions)
    )


def _chart_description(chart: Chart, request: ExportRequest) -> str:
    def size(place: int) -> float:
        return max(abs(float(rows[place].cells[each.column].number or 0)) for each in chart.series)

    rows = chart.rows
    largest = sorted(sorted(range(len(rows)), key=size, reverse=True)[:_MOST_ROWS_DESCRIBED])
    values = [
        f"{request.numbers.printed(rows[place].cells[0].text)}: "
        + listed(
            [request.numbers.printed(rows[place].cells[each.column].text) for each in chart.series]
        )
        for place in largest
    ]
    names = f", for {listed([each.name for each in chart.series])}" * (len(chart.series) > 1)
    which = "Its largest values are" if len(largest) < len(rows) else "It shows"
    form = "Bar" if chart.form.endswith("bars") else "Line"
    return f"{form} chart: {chart.title}{names}. {which} {'; '.join(values)}."


def description(request: ExportRequest) -> str:
    """Alt text, with the key numbers."""
    settings, diagram = request.settings, request.report.diagram
    if settings.part == "layout":
        diagram = request.layout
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
        parts.append(headline(request))
    if settings.part in ("figure", "chart") and request.charts:
        parts.append(_chart_description(request.chart, request))
    if settings.part in ("figure", "table") and request.tile_grid:
        parts.append(f"Coloured table: {request.table.title}.")
        parts.append(request.numbers.printed(request.table.note))
    return " ".join(filter(None, parts))


def layout_diagram(request: ExportRequest) -> str:
    """For a fixed-width font."""
    layout, suit = request.layout, request.settings.suit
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
        "\n".join(filter(None, (request.settings.title, *lines, request.settings.caption))) + "\n"
    )
