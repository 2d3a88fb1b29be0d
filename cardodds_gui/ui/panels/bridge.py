"""The inputs of the bridge views."""

from cardodds_gui.ui.panels.defenders import suit_by_suit, what_you_know
from cardodds_gui.ui.panels.panel import Panel


def splits(panel: Panel) -> None:
    panel.heading("The suit")
    panel.field_with_chips("missing", "Missing cards")
    panel.switch("fold", "Count 3-2 and 2-3 together")
    panel.switch("overview", "Show 2 to 8 missing in one table")
    what_you_know(panel)
    suit_by_suit(panel)


def finesse_or_drop(panel: Panel) -> None:
    panel.heading("The suit")
    panel.choice("honour", "Missing honour", short=True)
    panel.choice("through", "Finesse through")
    panel.field_with_chips("fit", "Cards in your fit")
    what_you_know(panel)
    suit_by_suit(panel)
