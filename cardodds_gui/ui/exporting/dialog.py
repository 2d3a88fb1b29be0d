"""The export dialog: its options on the left, and a preview that follows them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from cardodds_gui.export.formats import PICTURES, TABLES
from cardodds_gui.export.handout_pages import first_page_alone
from cardodds_gui.export.pictures import first_page
from cardodds_gui.export.request import ExportRequest
from cardodds_gui.export.texts import description, plain_text
from cardodds_gui.odds import InputError
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.odds.english import plural
from cardodds_gui.report import table_shown_by
from cardodds_gui.storage.figure_settings import FILE_FORMATS, PRESETS, FigureSettings
from cardodds_gui.storage.handout import Handout
from cardodds_gui.ui.exporting.options import build_options
from cardodds_gui.ui.exporting.preview import Preview
from cardodds_gui.ui.panels.panel import Panel
from cardodds_gui.ui.screen import scrolling
from cardodds_gui.ui.widgets.buttons import Button
from cardodds_gui.ui.widgets.choice_row import ChoiceRow
from cardodds_gui.ui.widgets.labels import label

_ROWS_PREVIEWED = 30
_EVERY_CELL: dict[str, Any] = {"columns": "", "rows": ""}
_OF_THE_SIZE = ("width", "height", "dpi")
_NOT_FOR_EXCEL = (
    "CSV is for programs. Excel garbles its suit signs and turns 3-2 into a date, so for a "
    "spreadsheet choose Excel (.xlsx)."
)


def _is_about(section: str, problem: InputError | None) -> bool:
    if problem is None:
        return False
    return problem.field == section or (section == "picture" and problem.field in _OF_THE_SIZE)


class ExportDialog(QDialog):
    """`request` and `file_format` hold the last good choices.

    For a `handout` it chooses only what is shown, since that has its own size and format.
    """

    def __init__(
        self,
        window: QWidget,
        request: ExportRequest,
        file_format: str,
        handout: Handout | None = None,
    ) -> None:
        super().__init__(window)
        self.setWindowTitle("What this answer shows" if handout else "Export")
        self._handout = handout
        self.request, self.file_format = request, file_format
        self._inputs = request.settings.inputs()
        self._options = Panel(FigureSettings, partial(build_options, lambda: self.request))
        self._options.edited.connect(self._edit)
        self._formats = ChoiceRow("Format", FILE_FORMATS, "view")
        self._formats.show_choice(file_format)
        self._formats.chosen.connect(self._choose_format)
        self.preview, self._size = Preview(), label(role="note", wraps=True)
        self._save, cancel = (
            Button("Done" if handout else "Save…", "primary"),
            Button("Cancel"),
        )
        self._save.setDefault(True)
        self._save.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        buttons.addWidget(self._size, 1)
        buttons.addWidget(cancel)
        buttons.addWidget(self._save)
        right = QVBoxLayout()
        right.setContentsMargins(12, 12, 18, 14)
        right.addWidget(self._formats)
        if handout:
            self._formats.hide()
        right.addWidget(self.preview, 1)
        right.addLayout(buttons)
        inputs = scrolling(self._options)
        inputs.setFixedWidth(340)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(inputs)
        row.addLayout(right, 1)
        self.resize(min(1120, window.width() - 20), min(680, window.height() - 20))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._edit({})

    def _choose_format(self, file_format: str) -> None:
        self.file_format = file_format
        self._edit({})

    def _edit(self, changes: Mapping[str, object]) -> None:
        self._inputs |= changes
        problem = None
        try:
            if changes.keys() & {"part", "blocks"} and self._is_of_another_table():
                self._inputs |= _EVERY_CELL
            request = replace(self.request, settings=FigureSettings(**self._inputs))
            self._preview(request)
            self.request = request
        except InputError as error:
            problem = error
            self.preview.dim()
        self._options.show_inputs(self._inputs)
        for section, is_used in self._sections().items():
            self._options.show_section(section, is_used or _is_about(section, problem))
        self._options.show_problem(problem)
        self._save.setEnabled(problem is None)

    def _is_of_another_table(self) -> bool:
        """Columns and rows that were chosen for one table mean nothing in another."""
        before = self.request
        after = replace(before, settings=FigureSettings(**self._inputs | _EVERY_CELL))
        return bool(before.tables) and after.table_with_rows is not before.table_with_rows

    def _sections(self) -> dict[str, bool]:
        """Whether each has any effect on what is being made."""
        request, is_picture = self.request, self.file_format in PICTURES
        is_table = self.file_format in TABLES
        is_drawn = is_picture or request.settings.part == "strategy-card"
        has_table = is_table or (is_drawn and any(map(table_shown_by, request.blocks)))
        has_chart = is_picture and request.settings.part == "chart"
        return {
            "blocks": request.settings.part == "figure" and not is_table,
            "columns": has_table,
            "rows": has_table or has_chart,
            "picture": is_picture and not self._handout,
        }

    def _preview(self, request: ExportRequest) -> None:
        if self._handout:
            page, warnings = first_page_alone(request, self._handout)
            self.preview.show_export(page, description=description(request))
            self._size.setText(" ".join(warnings))
            return
        if self.file_format in PICTURES:
            page, size, warnings = first_page(request, self.file_format)
            dark = request.settings.colours == "dark"
            self.preview.show_export(page, dark=dark, description=description(request))
            self._size.setText(" ".join([size, *warnings]))
            return
        if self.file_format not in TABLES:
            self.preview.show_export(plain_text(request))
            self._size.setText("")
            return
        start = request.with_first_rows(_ROWS_PREVIEWED)
        if self.file_format in ("xlsx", "html"):
            plain = start.table_alone().with_settings(**PRESETS["blog"], transparent=False)
            plain = (
                plain.with_settings(colours="light") if plain.settings.colours == "dark" else plain
            )
            self.preview.show_export(first_page(plain, "pdf")[0], description=description(plain))
        else:
            text = TABLES[self.file_format](start, unwatched)
            self.preview.show_export(str(text).replace("\r", ""))
        rows = len(request.rows)
        size = f"A table of {request.numbers.count(rows)} {plural(rows, 'row')}"
        self._size.setText(f"{size}. {_NOT_FOR_EXCEL}" if self.file_format == "csv" else size)
