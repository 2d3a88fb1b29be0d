"""The user's own way of writing numbers."""

from PySide6.QtCore import QLocale

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.report import Notation


def local_style(notation: Notation = "percent", places: int | None = None) -> NumberStyle:
    locale = QLocale()
    # Digits are always 0 to 9, so a locale with its own digits gets the marks that go with ours.
    if locale.decimalPoint() not in (".", ","):
        return NumberStyle(notation, places)
    return NumberStyle(notation, places, locale.decimalPoint(), locale.groupSeparator())
