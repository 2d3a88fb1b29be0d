"""A Handout on screen, with its parts one after another."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from cardodds_gui.drawing.handout import GAP, ExerciseRows
from cardodds_gui.drawing.look import TITLE, Look, font
from cardodds_gui.report import Exercise, Handout
from cardodds_gui.ui.answer.block import BlockView

_TITLE_HEIGHT = 18


class HandoutView(BlockView):
    def show_block(self, block: Handout, look: Look) -> None:
        self._look = look
        self._parts = {title: ExerciseRows(exercises, look) for title, exercises in block.parts}
        self.setAccessibleName(block.table.title)
        rows = (", ".join(look.numbers.text(c.text) for c in row.cells) for row in block.table.rows)
        self.setAccessibleDescription("\n".join(rows))

    def _boxes(self, width: int) -> Iterator[tuple[str, Sequence[Exercise], QRectF]]:
        """Each part's title, with no exercises, and then its rows."""
        top = 0.0
        for title, part in self._parts.items():
            for row in ((), *part.rows(width)):
                height = part.height(row, width) if row else _TITLE_HEIGHT
                yield title, row, QRectF(0, top, width, height)
                top += height + GAP
            top += GAP

    def height_for(self, width: int) -> int:
        *_, (_, _, last) = self._boxes(width)
        return int(last.bottom()) + 1

    def place(self, area: QRect) -> None:
        super().place(area)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for title, row, box in self._boxes(self.width()):
                if not row:
                    painter.setFont(font(TITLE, strong=True))
                    painter.setPen(QColor(self._look.palette.ink))
                    painter.drawText(box, 0, title)
                elif box.intersects(event.rect()):
                    self._parts[title].paint(painter, row, box)
