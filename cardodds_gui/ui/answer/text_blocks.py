"""The blocks that are made of labels: a paragraph, and a row of key figures."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.drawing.look import FIGURE, Look, text_width
from cardodds_gui.report import Fact, Facts, Paragraph
from cardodds_gui.ui.answer.block import BlockView
from cardodds_gui.ui.widgets.labels import Sentence, label

_GAP = 12
_TITLE_HEIGHT = 28
_PADDING = 12
_NARROWEST_CARD = 140
_NARROWEST_PROSE_CARD = 280


class ParagraphView(BlockView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._sentence = Sentence()
        self._sentence.asked.connect(self.asked)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._sentence)

    def show_block(self, block: Paragraph, look: Look) -> None:
        self._sentence.show_text(block.text, look)

    def tab_stops(self) -> list[QWidget]:
        return [self._sentence] if self._sentence.has_link else []


class _FactCard(QFrame):
    def __init__(self, parent: BlockView) -> None:
        super().__init__(parent)
        self.setObjectName("fact")
        self._swatch = label()
        self._swatch.setFixedSize(10, 16)
        self._title, self._value = Sentence("strong"), Sentence("figure")
        self._text, self.detail = Sentence(), Sentence("note")
        self.detail.asked.connect(parent.asked)
        heading = QHBoxLayout()
        heading.setSpacing(8)
        heading.addWidget(self._swatch, alignment=Qt.AlignmentFlag.AlignTop)
        heading.addWidget(self._title, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(_PADDING, 10, _PADDING, 10)
        column.setSpacing(3)
        column.addLayout(heading)
        column.addWidget(self._value)
        column.addWidget(self._text)
        column.addStretch()
        column.addWidget(self.detail)
        self.least_width = _NARROWEST_CARD

    def show_fact(self, fact: Fact, look: Look) -> None:
        self._swatch.setVisible(fact.series is not None)
        colour = look.palette.colour(fact.series or 0).name()
        if colour not in self._swatch.styleSheet():
            self._swatch.setStyleSheet(f"background: {colour}; border-radius: 2px; margin: 3px 0")
        sentences = self._title, self._value, self._text, self.detail
        for sentence, text in zip(
            sentences, (fact.title, fact.value, fact.text, fact.detail), strict=True
        ):
            sentence.show_text(text, look)
            sentence.setVisible(bool(text))
        figure = text_width(look.numbers.text(fact.value), FIGURE, strong=True)
        widest = int(figure) + 2 * _PADDING + 4
        self.least_width = _NARROWEST_PROSE_CARD if fact.text else max(_NARROWEST_CARD, widest)


class FactsView(BlockView):
    """Cards side by side, or one above another when their figures are too long for that."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = label(role="title")
        self._title.setParent(self)
        self._cards: list[_FactCard] = []

    def show_block(self, block: Facts, look: Look) -> None:
        self._title.setText(block.title)
        while len(self._cards) > len(block.facts):
            self._cards.pop().setParent(None)
        self._cards += [_FactCard(self) for _ in block.facts[len(self._cards) :]]
        for card, fact in zip(self._cards, block.facts, strict=True):
            card.show_fact(fact, look)
            card.show()

    def tab_stops(self) -> list[QWidget]:
        return [card.detail for card in self._cards if card.detail.has_link]

    def _boxes(self, width: int) -> list[QRect]:
        lines: list[list[_FactCard]] = [[]]
        for card in self._cards:
            if (
                lines[-1]
                and sum(c.least_width + _GAP for c in lines[-1]) + card.least_width > width
            ):
                lines.append([])
            lines[-1].append(card)
        boxes = []
        top = _TITLE_HEIGHT if self._title.text() else 0
        for line in lines:
            room = width - _GAP * (len(line) - 1)
            widths = [room // len(line)] * len(line)
            if any(card.least_width > widths[0] for card in line):
                spare = room - sum(card.least_width for card in line)
                widths = [card.least_width + spare // len(line) for card in line]
            height = max(map(_FactCard.heightForWidth, line, widths), default=0)
            for place, card_width in enumerate(widths):
                boxes.append(QRect(sum(widths[:place]) + _GAP * place, top, card_width, height))
            top += height + _GAP
        return boxes

    def height_for(self, width: int) -> int:
        return self._boxes(width)[-1].bottom() + 1

    def place(self, area: QRect) -> None:
        super().place(area)
        self._title.setGeometry(0, 0, self.width(), 22)
        for card, box in zip(self._cards, self._boxes(self.width()), strict=True):
            card.setGeometry(box)
