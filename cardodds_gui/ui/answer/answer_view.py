"""A whole Report on screen: headline, blocks, working and assumptions."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.drawing.look import Look
from cardodds_gui.report import Block, Paragraph, Report, Status, Text
from cardodds_gui.ui.accessibility import Announcer
from cardodds_gui.ui.answer.assumptions import Assumptions
from cardodds_gui.ui.answer.page import MARGIN, Page
from cardodds_gui.ui.widgets.buttons import Disclosure
from cardodds_gui.ui.widgets.labels import Sentence, rule

_NARROW = 820
_FOOT_GAP = 14
_OUTLINE_WAITS_MS = 120


def _one_on_each_line(texts: tuple[Text, ...]) -> Text:
    return tuple(span for text in texts for span in ("\n", *text))[1:]


def _ending_together(headline: Text) -> Text:
    """With its last three words joined, so that one is never stranded on a line of its own."""
    spans, joins = list(headline), 2
    for place, span in reversed(list(enumerate(headline))):
        if isinstance(span, str) and joins:
            pieces = span.rsplit(" ", joins)
            spans[place], joins = "\u00a0".join(pieces), joins + 1 - len(pieces)
    return tuple(spans)


def blocks_on_screen(report: Report) -> tuple[Block, ...]:
    last = set(map(id, report.last_on_screen))
    return *(block for block in report.blocks if id(block) not in last), *report.last_on_screen


class _Veil(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.palette().window().color()
        colour.setAlphaF(0.62)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour)


class AnswerView(QWidget):
    asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self.headline, self.page = Sentence("headline"), Page()
        self.working, self.assumptions = Sentence(), Assumptions()
        self.notices = Sentence("problem")
        self.notices.setContentsMargins(MARGIN, 0, MARGIN, 10)
        self.notices.hide()
        self.headline.setAccessibleDescription("The answer")
        self.headline.setContentsMargins(MARGIN, 0, MARGIN, 12)
        self.working_button = Disclosure("Working", self.working)
        sentences = self.headline, self.notices, self.working, self.assumptions.sentence
        for source in (*sentences, self.page):
            source.asked.connect(self.asked)
        self._foot = QWidget()
        foot = QVBoxLayout(self._foot)
        foot.setContentsMargins(MARGIN, 0, MARGIN, 6)
        foot.setSpacing(5)
        foot.addWidget(rule())
        foot.addWidget(self.working)
        last_line = QHBoxLayout()
        last_line.setSpacing(_FOOT_GAP)
        last_line.addWidget(self.working_button)
        last_line.addWidget(self.assumptions, 1, Qt.AlignmentFlag.AlignVCenter)
        foot.addLayout(last_line)
        self._foot.hide()
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.headline)
        column.addWidget(self.notices)
        column.addWidget(self.page, 1)
        column.addWidget(self._foot)
        self._veil = _Veil(self)
        self.announcer = Announcer(self, self._news)
        self._outline: tuple[Report, Look] | None = None
        self._outline_wait = QTimer(self, singleShot=True, interval=_OUTLINE_WAITS_MS)
        self._outline_wait.timeout.connect(self._show_outline)

    def show_report(self, report: Report, look: Look) -> None:
        """An outline or a fleeting answer waits a moment for the rest, or the page would jump."""
        if (report.status is Status.OUTLINE or report.fleeting) and report is not self.report:
            self._outline = report, look
            self._outline_wait.start()
        else:
            self._show(report, look)

    def _show_outline(self) -> None:
        if self._outline:
            self._show(*self._outline)
            self.set_dimmed(False)

    def _show(self, report: Report, look: Look) -> None:
        self.report, self._outline = report, None
        self.headline.show_text(_ending_together(look.numbers.headline(report.headline)), look)
        self.notices.show_text(_one_on_each_line(report.notices), look)
        self.notices.setVisible(bool(report.notices))
        self.working.show_text(_one_on_each_line(report.working), look)
        self.assumptions.show_text(report.assumptions, look)
        self._foot.setVisible(bool(report.working))
        self.page.expect_blocks()
        self._column.activate()  # so that the page is arranged once, at its new height
        self.page.show_blocks(blocks_on_screen(report), look)
        self._describe()

    def forget(self) -> None:
        """The next mistake is shown alone, and not over this answer."""
        self.report = None
        self.notices.hide()
        self._foot.hide()

    def show_notice(self, sentence: str, look: Look) -> None:
        """In place of a first answer."""
        self._outline = None
        advice = Paragraph(("Change the inputs on the left, or choose Edit > Reset this view.",))
        self.headline.show_text((sentence,), look)
        self.page.show_blocks((advice,), look)
        self._describe()

    def _describe(self) -> None:
        """The page is the answer's first stop for the Tab key, so it says the headline."""
        stale = "Not for these inputs: " if self.dimmed else ""
        self.page.describe(stale + self.headline.accessibleName())
        self.announcer.check()

    def _news(self) -> str:
        if self.dimmed or not self.report or self.report.status is not Status.FINAL:
            return ""
        return f"{self.headline.accessibleName()} {self.notices.accessibleName()}".strip()

    @property
    def dimmed(self) -> bool:
        return not self._veil.isHidden()

    def set_dimmed(self, dimmed: bool) -> None:
        """While an outline waits, the old answer stays as it is. Dimming means both are old."""
        if dimmed:
            self._outline = None
        elif self._outline:
            return
        self._veil.setVisible(dimmed)
        self._describe()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._veil.setGeometry(self.rect())
        taken = 2 * MARGIN + self.working_button.sizeHint().width() + _FOOT_GAP
        self.assumptions.fit(self.width() - taken)
        role = "headline" if self.width() > _NARROW else "small headline"
        if role != self.headline.property("role"):
            self.headline.setProperty("role", role)
            self.headline.style().polish(self.headline)
