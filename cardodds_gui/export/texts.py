"""A Report in words: its text, and its description for a reader who cannot see it."""

from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Facts


def headline(request: ExportRequest) -> str:
    return request.numbers.printed(request.report.headline)


def facts(request: ExportRequest) -> str:
    blocks = (block for block in request.report.blocks if isinstance(block, Facts))
    return "\n".join(drawing_of(block, request.look).plain_text for block in blocks)


def working(request: ExportRequest) -> str:
    report = request.report
    return "\n".join(
        request.numbers.printed(line) for line in (*report.working, report.assumptions)
    )


def description(request: ExportRequest) -> str:
    """Alt text, with the key numbers."""
    settings = request.settings
    parts = [with_full_stop(settings.title)]
    if settings.part != "layout":
        parts.append(headline(request))
    parts += [drawing.description for drawing in request.drawings()]
    return " ".join(" ".join(parts).split())


def plain_text(request: ExportRequest) -> str:
    """For a fixed-width font: a row's illustration, or else the whole answer."""
    settings = request.settings
    if settings.part == "layout":
        gap, parts = "\n", [drawing.plain_text for drawing in request.drawings()]
    else:
        whole = request.with_settings(part="figure").within_reach()
        drawings, printed = whole.drawings(), request.numbers.printed
        blocks = [drawing.plain_text for drawing in drawings]
        gap, parts = "\n\n", [headline(request), *blocks, working(request)]
        if any(drawing.has_own_pages for drawing in drawings):  # as in a picture of it
            notes = map(printed, request.report.working)
            parts = [headline(request), printed(request.report.assumptions), *blocks, *notes]
    return gap.join(filter(None, (settings.title, *parts, settings.caption))) + "\n"
