"""Gives a document that Qt has read from Markdown the application's type, spacing and colours."""

from PySide6.QtGui import (
    QColor,
    QFont,
    QPalette,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFragment,
    QTextFrameFormat,
    QTextTable,
    QTextTableCellFormat,
)

from cardodds_gui.ui.guide.pages import blocks, fragments

TEXT = 15  # pixels
_HEADINGS = {1: 26, 2: 19}
_LINE_HEIGHT = 122  # percent
_Role = QPalette.ColorRole


def selection(document: QTextDocument, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _space(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    if level := shape.headingLevel():
        above, below = (0 if level == 1 else 22), 8
    elif cursor.currentTable() or shape.hasProperty(QTextFormat.Property.BlockCodeFence):
        above, below = 0, 0
        shape.setNonBreakableLines(False)
    else:
        above, below = (4, 4) if block.textList() else (10, 10)
    shape.setTopMargin(above)
    shape.setBottomMargin(below)
    # A picture is one tall line, which would get a gap in proportion.
    if not any(each.charFormat().isImageFormat() for each in fragments(block)):
        shape.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    cursor.setBlockFormat(shape)


def _letters(fragment: QTextFragment, block: QTextBlock, palette: QPalette) -> QTextCharFormat:
    letters = fragment.charFormat()
    if level := block.blockFormat().headingLevel():
        letters.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        letters.setProperty(QTextFormat.Property.FontPixelSize, _HEADINGS.get(level, TEXT))
    if letters.fontWeight() > QFont.Weight.Normal:
        letters.setFontWeight(QFont.Weight.DemiBold)  # the heaviest that is bundled
    if letters.fontFixedPitch():
        # What to type is shown as a field would show it, in a font that has the suit signs.
        letters.setFont(block.document().defaultFont())
        letters.setFontFixedPitch(True)
        shade = QColor(palette.color(_Role.Mid))
        shade.setAlpha(95)
        letters.setBackground(shade)
    if "://" in letters.anchorHref():  # the guide stays off the network
        return QTextCharFormat()
    if letters.anchorHref():
        letters.setForeground(palette.link())
        letters.setFontUnderline(True)
    return letters


def _rule(table: QTextTable, palette: QPalette) -> None:
    shape = table.format()
    shape.setBorder(0)
    shape.setBorderCollapse(True)
    shape.setCellSpacing(0)
    shape.setCellPadding(5)
    shape.setTopMargin(6)
    shape.setBottomMargin(12)
    table.setFormat(shape)
    ruled = QTextTableCellFormat()
    ruled.setRightPadding(14)
    ruled.setBottomBorder(1)
    ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    ruled.setBottomBorderBrush(palette.mid())
    for row in range(table.rows()):
        for column in range(table.columns()):
            table.cellAt(row, column).setFormat(ruled)


def typeset(document: QTextDocument, palette: QPalette) -> None:
    """May be run again, for another palette."""
    edit = QTextCursor(document)
    edit.beginEditBlock()  # so that the page is laid out once
    document.setDocumentMargin(24)
    document.setIndentWidth(22)
    for block in blocks(document):
        _space(block)
        # Listed first, since a new format may join a fragment to its neighbour.
        runs = [
            (selection(document, each.position(), each.length()), _letters(each, block, palette))
            for each in fragments(block)
        ]
        for run, letters in runs:
            run.setCharFormat(letters)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame, palette)
    edit.endEditBlock()
