"""The blocks that are labels on screen, for their links: a paragraph, and key figures."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.drawing.fact_card import PADDING
from cardodds_gui.drawing.facts import FactsDrawing
from cardodds_gui.drawing.look import Look
from cardodds_gui.drawing.paragraph import ParagraphDrawing
from cardodds_gui.report import Fact
from cardodds_gui.ui.answer.block import BlockView
from cardodds_gui.ui.answer.point_list import PointList
from cardodds_gui.ui.widgets.labels import Sentence, label

_UNEVEN = 60
_SHARE_LENT = 0.25


class ParagraphView(BlockView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._sentence = Sentence()
        self._sentence.asked.connect(self.asked)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._sentence)

    def show_drawing(self, drawing: ParagraphDrawing) -> None:
        self._sentence.show_text(drawing.block.text, drawing.look)

    def tab_stops(self) -> list[QWidget]:
        return [self._sentence] if self._sentence.has_link else []


class _FactCard(QFrame):
    def __init__(self, parent: BlockView) -> None:
        super().__init__(parent)
        self.setObjectName("fact")
        self._swatch = label()
        self._swatch.setFixedSize(10, 16)
        self._title, self._value = Sentence("strong"), Sentence("figure")
        self._text, self._points = Sentence(), PointList()
        self._comment, self._detail = Sentence(), Sentence("note")
        self._comment.setStyleSheet("color: palette(placeholder-text)")
        self._points.resized.connect(parent.resized)
        self._detail.asked.connect(parent.asked)
        heading = QHBoxLayout()
        heading.setSpacing(8)
        heading.addWidget(self._swatch, alignment=Qt.AlignmentFlag.AlignTop)
        heading.addWidget(self._title, 1)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(PADDING, 10, PADDING, 10)
        column.setSpacing(3)
        column.addLayout(heading)
        column.addWidget(self._value)
        column.addWidget(self._text)
        column.addWidget(self._points)
        column.addWidget(self._comment)
        column.addStretch()
        column.addWidget(self._detail)
        column.addStretch()

    def show_fact(self, fact: Fact, look: Look) -> None:
        # Under a figure the details start level, and under prose the links end level.
        for place, stretches in ((-3, bool(fact.text)), (-1, not fact.text)):
            self._column.setStretch(self._column.count() + place, stretches)
        self._swatch.setVisible(fact.series is not None)
        colour = look.palette.colour(fact.series or 0).name()
        if colour not in self._swatch.styleSheet():
            self._swatch.setStyleSheet(f"background: {colour}; border-radius: 2px; margin: 3px 0")
        for sentence, text in (
            (self._title, fact.title),
            (self._value, look.numbers.key_figure(fact.value)),
            (self._text, fact.text),
            (self._comment, fact.comment),
            (self._detail, fact.detail),
        ):
            sentence.show_text(text, look)
            sentence.setVisible(bool(text))
        self._points.show_points(list(map(look.numbers.printed, fact.points)), fact.point_noun)

    def tab_stops(self) -> list[QWidget]:
        return [*self._points.tab_stops(), *([self._detail] if self._detail.has_link else [])]


class FactsView(BlockView):
    """Cards side by side, or one above another when their figures are too long for that."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = label(role="title")
        self._title.setParent(self)
        self._cards: list[_FactCard] = []

    def show_drawing(self, drawing: FactsDrawing) -> None:
        self._drawing, block = drawing, drawing.block
        self._title.setText(block.title)
        while len(self._cards) > len(block.facts):
            self._cards.pop().setParent(None)
        self._cards += [_FactCard(self) for _ in block.facts[len(self._cards) :]]
        for card, fact in zip(self._cards, block.facts, strict=True):
            card.show_fact(fact, drawing.look)
            card.show()

    def tab_stops(self) -> list[QWidget]:
        return [stop for card in self._cards for stop in card.tab_stops()]

    def _boxes(self, width: int) -> list[QRect]:
        def card_height(place: int, card_width: float) -> int:
            return self._cards[place].heightForWidth(int(card_width))

        boxes = [box.toRect() for box in self._drawing.boxes(width, card_height)]
        return self._evened(*boxes) if len(boxes) == 2 else boxes

    def _evened(self, left: QRect, right: QRect) -> list[QRect]:
        """Of two cards side by side, a much wordier first one takes some of the other's width."""
        first, second = self._cards
        is_uneven = left.height() - second.heightForWidth(right.width()) > _UNEVEN
        if left.top() != right.top() or not is_uneven or not self._drawing.block.facts[1].text:
            return [left, right]
        lent = int(right.width() * _SHARE_LENT)
        wide, narrow = left.adjusted(0, 0, lent, 0), right.adjusted(lent, 0, 0, 0)
        height = max(first.heightForWidth(wide.width()), second.heightForWidth(narrow.width()))
        if height >= left.height():
            return [left, right]
        wide.setHeight(height)
        narrow.setHeight(height)
        return [wide, narrow]

    @property
    def title(self) -> str:
        return self._drawing.block.title

    def height_for(self, width: int) -> int:
        return self._boxes(width)[-1].bottom() + 1

    def place(self, area: QRect) -> None:
        super().place(area)
        self._title.setGeometry(0, 0, self.width(), 20)
        for card, box in zip(self._cards, self._boxes(self.width()), strict=True):
            card.setGeometry(box)
