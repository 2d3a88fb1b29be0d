"""The export dialog's inputs."""

from collections.abc import Callable
from contextlib import suppress
from string import ascii_uppercase
from typing import Any

from cardodds_gui.export.request import ExportRequest
from cardodds_gui.odds import InputError
from cardodds_gui.odds.cards import Suit
from cardodds_gui.odds.english import uncapital
from cardodds_gui.report import Diagram, Worksheet
from cardodds_gui.storage.figure_settings import PRESETS, FigureSettings
from cardodds_gui.ui.exporting.choosers import block_switches, column_switches, rows_field
from cardodds_gui.ui.panels.panel import Inputs, Panel
from cardodds_gui.ui.widgets.buttons import Toggle
from cardodds_gui.ui.widgets.choice_row import ChoiceRow

_WIDE = 200


def _parts(request: ExportRequest) -> dict[str, dict[str, Any]]:
    parts: dict[str, dict[str, Any]] = {"Whole figure": {"part": "figure", "chart": 1, "table": 1}}
    charts, tables = (
        [each.title for each in request.charts],
        [each.title for each in request.tables],
    )
    for part, titles in (("chart", charts), ("table", tables)):
        for number, title in enumerate(titles, 1):
            name = (
                f"{part.capitalize()}: {title}" if title and len(titles) > 1 else part.capitalize()
            )
            parts[name] = {"part": part, part: number}
    if request.report.strategy_card:
        parts["Strategy card"] = {"part": "strategy-card"}
    for number, row in enumerate(request.illustrated_rows, 1):
        labels = (request.numbers.text(cell.text) for cell in row.cells if cell.number is None)
        parts[f"Layout: {' / '.join(labels)}"] = {"part": "layout", "row": number}
    for number, diagram in enumerate(request.deal_diagrams, len(request.illustrated_rows) + 1):
        parts[f"Diagram: {diagram.title}"] = {"part": "layout", "row": number}
    return parts


def _units(panel: Panel) -> None:
    units = ChoiceRow("Unit", {"px": "px", "cm": "cm", "in": "inches"}, "chip")
    units.setFixedWidth(_WIDE)

    def convert(unit: str) -> None:
        per = FigureSettings(width=32, dpi=panel.read("dpi") or 96).pixels_per
        factor = per(panel.inputs["unit"]) / per(unit)
        lengths = {}
        for side in ("width", "height"):
            with suppress(InputError):  # wrong text stays as it is
                given = {name: panel.inputs[name] for name in (side, "unit")}
                lengths[side] = FigureSettings.read_each(given)[side]
        digits = 0 if unit == "px" else 2
        panel.edit(
            unit=unit,
            **{side: round(length * factor, digits) for side, length in lengths.items() if length},
        )

    units.chosen.connect(convert)
    panel.watch(lambda inputs: units.show_choice(inputs["unit"]))
    panel.row("Unit", units)


def _suits(panel: Panel, possible: tuple[Suit, ...]) -> None:
    def refresh(inputs: Inputs) -> None:
        shown = FigureSettings(suit=inputs["suit"]).diagram_suit(possible)
        chips.show_choice("none" if shown is None else shown.word)

    chips = ChoiceRow(
        "Suit", {"none": "None"} | {suit.word: suit.sign for suit in possible}, "chip"
    )
    chips.chosen.connect(lambda suit: panel.edit(suit=suit))
    panel.watch(refresh)
    chips.setFixedWidth(_WIDE)
    panel.row("Suit", chips)


def _lines(panel: Panel, names: tuple[str, ...]) -> None:
    toggles = {
        letter: Toggle(f"Show {uncapital(name)}")
        for letter, name in zip(ascii_uppercase, names, strict=False)
    }

    def edit() -> None:
        chosen = "".join(letter for letter, toggle in toggles.items() if toggle.isChecked())
        panel.edit(lines="" if len(chosen) == len(toggles) else chosen)

    def refresh(inputs: Inputs) -> None:
        for letter, toggle in toggles.items():
            toggle.setChecked(not inputs["lines"] or letter in inputs["lines"].upper())

    for toggle in toggles.values():
        toggle.clicked.connect(edit)
        panel.add(toggle)
    panel.watch(refresh)


def build_options(request_now: Callable[[], ExportRequest], panel: Panel) -> None:
    def parts() -> dict[str, dict[str, Any]]:
        return _parts(request_now())

    panel.field_width = _WIDE
    panel.heading("What")
    panel.menu("Part", parts, "Choose…")
    panel.problem_line("part")
    for name, text, placeholder in (
        ("title", "Title", "the headline"),
        ("caption", "Caption", "none"),
    ):
        field = panel.field(name, text)
        field.setPlaceholderText(placeholder)
    answer = request_now().answer
    has_diagram = any(isinstance(block, Diagram | Worksheet) for block in answer.blocks)
    if has_diagram or request_now().illustrated_rows:
        _suits(panel, answer.suits)
    if answer.lines and len(answer.lines.names) > 1:
        _lines(panel, answer.lines.names)
    with panel.section("blocks"):
        block_switches(panel, request_now)
    with panel.section("columns"):
        if request_now().tables:
            column_switches(panel, request_now)
    with panel.section("rows"):
        rows_field(panel, request_now)
    with panel.section("picture"):
        panel.heading("Size")
        presets = {name.replace("-", " ").capitalize(): size for name, size in PRESETS.items()}
        panel.menu("Preset", lambda: presets, "Your own")
        _units(panel)
        panel.field("width", "Width")
        panel.field("height", "Height").setPlaceholderText("to fit")
        panel.field("dpi", "Dots an inch")
        panel.heading("Look")
        panel.choice("design", "Design")
        panel.choice("colours", "Colours")
        panel.switch("transparent", "Transparent background")
