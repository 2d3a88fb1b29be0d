"""The system's print dialog. It is slow to load, so import this only when it is wanted."""

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget


def chosen_printer(window: QWidget, document: str) -> QPrinter | None:
    printer = QPrinter()
    printer.setDocName(document)
    return printer if QPrintDialog(printer, window).exec() else None
