"""The controls for how many: exactly, at least, at most or between."""

from cardodds_gui.questions.bounds import BOUNDS
from cardodds_gui.ui.panels.panel import Panel


def range_controls(form: Panel, noun: str) -> None:
    def is_between() -> bool:
        return bool(form.inputs["bound"] == "between")

    form.add(form.chips("bound", "Range", BOUNDS))
    form.field("number", noun, title=lambda: "From" if is_between() else noun)
    with form.section("up to"):
        form.field("up_to", f"{noun}, up to", title=lambda: "To")
    form.watch(lambda _: form.show_section("up to", is_between() or form.read("up_to") is None))
