"""The export dialog's switches for a figure's blocks, and for a table's columns and rows."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds.english import capital, plural
from cardodds_gui.report import Facts, Paragraph, titled_in
from cardodds_gui.storage.figure_choices import as_runs
from cardodds_gui.ui.panels.panel import Panel
from cardodds_gui.ui.widgets.buttons import Toggle
from cardodds_gui.ui.widgets.focus import tab_through

RequestNow = Callable[[], ExportRequest]
_ROOM_FOR_A_NAME = 250


class Switches(QWidget):
    """One for each name. The last that is on cannot be turned off."""

    switched = Signal(int, bool)

    def __init__(self) -> None:
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._toggles: list[Toggle] = []

    def show_choices(self, names: list[str], chosen: list[bool]) -> None:
        while len(self._toggles) < len(names):
            self._add_toggle(len(self._toggles))
        for place, toggle in enumerate(self._toggles):
            toggle.setVisible(place < len(names))
        for toggle, name, is_chosen in zip(self._toggles, names, chosen, strict=False):
            shown = toggle.fontMetrics().elidedText(
                name, Qt.TextElideMode.ElideRight, _ROOM_FOR_A_NAME
            )
            toggle.setText(shown)
            toggle.setAccessibleName(name)
            toggle.setChecked(is_chosen)
            toggle.setEnabled(not is_chosen or sum(chosen) > 1)

    def _add_toggle(self, place: int) -> None:
        toggle = Toggle("")
        toggle.clicked.connect(lambda: self.switched.emit(place, toggle.isChecked()))
        self._column.addWidget(toggle)
        self._toggles.append(toggle)
        tab_through(self._toggles)


def _in_words(name: str, request: ExportRequest) -> str:
    block, printed = request.named_blocks.get(name), request.numbers.printed
    kind = capital(name.split()[0])
    if block is None:
        return "Key number, large" if name == "key" else kind
    if isinstance(block, Facts):
        return block.title or "; ".join(printed(fact.title) for fact in block.facts)
    if isinstance(block, Paragraph):
        return f"“{printed(block.text)}”"
    titled = titled_in(block)
    return f"{kind}: {titled.title}" if titled and titled.title else kind


def _add_switches(
    panel: Panel,
    title: str,
    field: str,
    choices: Callable[[], tuple[list[str], list[bool]]],
    switch: Callable[[int, bool], None],
) -> None:
    """`choices` gives their names, and whether each is on."""

    def summary() -> str:
        _, chosen = choices()
        return f"{sum(chosen)} of {len(chosen)}"

    switches = Switches()
    switches.switched.connect(switch)
    with panel.folded(title, summary, opens=lambda: bool(panel.inputs[field])):
        panel.add(switches)
        panel.problem_line(field)
    panel.watch(lambda _: switches.show_choices(*choices()))


def block_switches(panel: Panel, request_now: RequestNow) -> None:
    def switch(place: int, is_on: bool) -> None:
        request = request_now()
        names = request.possible_names
        chosen = request.names | {names[place]} if is_on else request.names - {names[place]}
        panel.edit(blocks=[name for name in names if name in chosen])

    def choices() -> tuple[list[str], list[bool]]:
        request = request_now()
        names = request.possible_names
        in_words = [_in_words(name, request) for name in names]
        return in_words, [name in request.names for name in names]

    _add_switches(panel, "Blocks", "blocks", choices, switch)


def column_switches(panel: Panel, request_now: RequestNow) -> None:
    def switch(place: int, is_on: bool) -> None:
        request = request_now()
        places = [each for each in request.columns if each != place]
        if is_on:  # among the others, in whatever order a study gave them
            places.insert(sum(each < place for each in places), place)
        is_all = places == list(range(len(request.whole_table.columns)))
        panel.edit(columns="" if is_all else as_runs(places))

    def choices() -> tuple[list[str], list[bool]]:
        request = request_now()
        columns, chosen = request.whole_table.columns, request.columns
        names = [column.title or f"Column {n}" for n, column in enumerate(columns, 1)]
        return names, [place in chosen for place in range(len(columns))]

    _add_switches(panel, "Columns", "columns", choices, switch)


def rows_field(panel: Panel, request_now: RequestNow) -> None:
    def echo() -> str:
        request = request_now()
        if not request.settings.rows:
            return ""
        is_chart = request.settings.part == "chart"
        rows = request.chart.rows if is_chart else request.whole_table.with_rows(request.rows).rows
        first, last = (request.numbers.text(rows[at].cells[0].text) for at in (0, -1))
        ends = f"from {first} to {last}" if len(rows) > 1 else first
        return f"{request.numbers.count(len(rows))} {plural(len(rows), 'row')}: {ends}"

    panel.field("rows", "Rows").setPlaceholderText("all, or such as 1-10")
    panel.note(echo)
