"""A Report in words: its text, and its description for a reader who cannot see it."""

from cardodds_gui.drawing.registry import drawing_of
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.english import with_full_stop
from cardodds_gui.report import Chart, DealDiagram, Diagram, FaceUp, Facts, table_shown_by


def headline(request: ExportRequest) -> str:
    return request.numbers.printed(request.numbers.headline(request.report.headline))


def _needs_explaining(request: ExportRequest) -> bool:
    """Cards alone may be a quiz, which the subject or the legend would give away."""
    has_figures = any(
        not isinstance(each, Diagram | DealDiagram | FaceUp) for each in request.blocks
    )
    return "assumptions" in request.names and (has_figures or "key" in request.names)


def legend(request: ExportRequest) -> str:
    """What the figure's names mean, unless it has the blocks that say so."""
    if not _needs_explaining(request) or request.settings.part == "strategy-card":
        return ""
    explainer = "facts 1" if "facts 1" in request.named_blocks else "text 1"
    texts = [] if explainer in request.names else [request.report.legend]
    if not any(map(table_shown_by, request.blocks)):
        texts += [block.note for block in request.blocks if isinstance(block, Chart)]
    return " ".join(filter(None, map(request.numbers.printed, texts)))


def _cards(request: ExportRequest) -> str:
    """In words, unless the figure has their diagram."""
    first = request.named_blocks.get("diagram 1")
    first = first.hands if isinstance(first, DealDiagram) else first
    if not isinstance(first, Diagram) or "diagram 1" in request.names:
        return ""
    return first.in_a_line(request.look.suit)


def assumptions(request: ExportRequest) -> str:
    """After the cards and the subject, if nothing else in the figure says what was asked."""
    report, names, printed = request.report, request.names, request.numbers.printed
    if "assumptions" not in names:
        return ""
    is_headed = "headline" in names and not request.settings.title
    subject = printed(report.subject) if _needs_explaining(request) and not is_headed else ""
    return " ".join(filter(None, (_cards(request), subject, printed(report.assumptions))))


def under_a_table(request: ExportRequest) -> str:
    """What a table needs to stand alone in a file, unless the writer has left that out."""
    settings = request.settings
    if settings.part == "figure" and settings.blocks and "assumptions" not in request.names:
        return ""
    alone = request.table_alone()
    return f"{legend(alone)} {assumptions(alone)}".strip()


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
    """For a fixed-width font: a row's illustration, a strategy card, or else the whole answer."""
    settings = request.settings
    if settings.part == "layout":
        gap, parts = "\n", [drawing.plain_text for drawing in request.drawings()]
    elif settings.part == "strategy-card":
        gap, parts = (
            "\n\n",
            [*(each.plain_text for each in request.drawings()), assumptions(request)],
        )
    else:
        whole = request.with_settings(part="figure", design="page").within_reach()
        drawings, printed = whole.drawings(), request.numbers.printed
        blocks = [drawing.plain_text for drawing in drawings]
        gap, parts = "\n\n", [headline(request), *blocks, working(request)]
        if settings.blocks and settings.part == "figure":
            lines = map(printed, request.report.working if "working" in whole.names else ())
            top = headline(request) if "headline" in whole.names else ""
            parts = [top, *blocks, "\n".join([*lines, assumptions(whole)]).strip()]
        if any(drawing.has_own_pages for drawing in drawings):  # as in a picture of it
            notes = map(printed, request.report.working)
            parts = [headline(request), printed(request.report.assumptions), *blocks, *notes]
    return gap.join(filter(None, (settings.title, *parts, settings.caption))) + "\n"
