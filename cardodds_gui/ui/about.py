"""The About box."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from cardodds_gui import resources
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.labels import label

_CREDITS = (
    "Free software under the MIT licence. Built with Qt and PySide6 (LGPL 3) and pyqtgraph (MIT), "
    "and set in Inter (SIL Open Font License). The chart colours are Okabe and Ito’s."
)


class About(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle("About CardOdds")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedWidth(400)
        icon = QLabel()
        icon.setPixmap(window.windowIcon().pixmap(88, 88))
        close = Button("Close")
        close.clicked.connect(self.accept)
        column = QVBoxLayout(self)
        column.setContentsMargins(28, 24, 28, 20)
        column.setSpacing(10)
        for line in (
            icon,
            label(f"CardOdds {version('cardodds')}", "headline"),
            label("Exact odds for bridge, Calypso and blackjack."),
            label(_CREDITS, "note", wraps=True),
        ):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(line)
        licences = Button("Licences")
        licences.clicked.connect(lambda: Licences(self).open())
        buttons = QHBoxLayout()
        buttons.addWidget(licences)
        buttons.addWidget(close)
        column.addLayout(buttons)


class Licences(QDialog):
    """The notices in resources/licences, to which each installer adds what it bundles."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Licences")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(860, 500)
        notices = sorted((resources.FOLDER / "licences").iterdir(), key=lambda p: p.name.lower())
        names, self.text = QListWidget(), QPlainTextEdit(readOnly=True)
        names.setAccessibleName("Bundled software")
        self.text.setAccessibleName("Licence")
        names.addItems([path.stem.replace("-", " ") for path in notices])
        names.currentRowChanged.connect(
            lambda row: self.text.setPlainText(notices[row].read_text("utf-8", "replace"))
        )
        names.setCurrentRow(0)
        row = QHBoxLayout(self)
        row.addWidget(names, 1)
        row.addWidget(self.text, 4)
