"""Shows one page at a time, and follows its links."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from cardodds_gui.drawing.look import font
from cardodds_gui.ui.guide.pages import anchor, blocks, fragments
from cardodds_gui.ui.guide.typesetting import TEXT, selection, typeset
from cardodds_gui.ui.search_list import as_typed, pattern

_WIDEST_PICTURE = 1024
_MARKER, _MARKED_INK = QColor("#f0e442"), QColor("#1d2433")  # the same in light and dark


class Reader(QTextBrowser):
    example_chosen = Signal(str)  # by its name

    def __init__(self) -> None:
        super().__init__()
        self.path = Path()  # of the page; source() lags behind while one is opening
        self._words: list[str] = []
        self.setAccessibleName("Page")
        self.setFont(font(TEXT))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setOpenLinks(False)
        # Or a picture that brought the bar would shrink, and lose it again.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._arrive)

    def open(self, path: Path, block: int = 0) -> None:
        self.setSource(QUrl.fromLocalFile(path))
        self._go_to(block)

    def mark(self, words: list[str]) -> None:
        """Wherever they occur, on this page and the next ones."""
        self._words, marks = words, []
        for block in blocks(self.document()) if words else ():
            for found in pattern(*words).finditer(as_typed(block.text())):
                mark = QTextEdit.ExtraSelection()
                mark.cursor = selection(
                    self.document(), block.position() + found.start(), len(found[0])
                )
                mark.format.setBackground(_MARKER)
                mark.format.setForeground(_MARKED_INK)
                marks.append(mark)
        self.setExtraSelections(marks)

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if (name := Path(target.fileName())).suffix == ".cardodds":
            self.example_chosen.emit(name.stem)
            return
        self.setSource(target)
        headings = (each for each in blocks(self.document()) if each.blockFormat().headingLevel())
        named = (each for each in headings if anchor(each.text()) == target.fragment())
        self._go_to(next((each.blockNumber() for each in named), 0))

    def _go_to(self, number: int) -> None:
        """Puts that block at the top, with the keyboard's place in it."""
        cursor = QTextCursor(self.document().findBlockByNumber(number))
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - 2 * TEXT if number else 0)

    def _arrive(self, page: QUrl) -> None:
        self.path = Path(page.toLocalFile())
        self._dress()

    def _dress(self) -> None:
        typeset(self.document(), self.palette())
        self._fit_pictures()
        self.mark(self._words)
        self.document().size()  # finishes the layout, so that any place can be scrolled to

    def _fit_pictures(self) -> None:
        """Scales them here, since Qt would do it roughly as it paints."""
        document, ratio = self.document(), self.devicePixelRatio()
        room = self.viewport().width() - 2 * int(document.documentMargin())
        for fragment in (each for block in blocks(document) for each in fragments(block)):
            if not fragment.charFormat().isImageFormat():
                continue
            shape = fragment.charFormat().toImageFormat()
            whole = QImage(str(self.path.parent / shape.name()))
            width = min(room, _WIDEST_PICTURE, whole.width())
            picture = whole.convertToFormat(QImage.Format.Format_RGB32).scaledToWidth(
                round(width * ratio), Qt.TransformationMode.SmoothTransformation
            )
            with QPainter(picture) as painter:
                painter.setPen(self.palette().mid().color())
                painter.drawRect(picture.rect().adjusted(0, 0, -1, -1))
            picture.setDevicePixelRatio(ratio)
            name = document.baseUrl().resolved(QUrl(shape.name()))
            document.addResource(QTextDocument.ResourceType.ImageResource, name, picture)
            shape.setWidth(width)
            shape.setHeight(picture.height() / ratio)
            selection(document, fragment.position(), 1).setCharFormat(shape)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self._dress()
