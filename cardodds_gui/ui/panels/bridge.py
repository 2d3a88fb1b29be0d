"""The inputs of the bridge views."""

from cardodds_gui.questions.bridge.splits import folding_in_words
from cardodds_gui.ui.panels.one_suit import suit_of_the_deal, vacant_places_row
from cardodds_gui.ui.panels.panel import Panel
from cardodds_gui.ui.panels.what_you_know import what_you_know


def splits(panel: Panel) -> None:
    panel.heading("The suit")
    suit_of_the_deal(panel)
    panel.field("missing", "Missing cards")
    panel.switch("fold", lambda: folding_in_words(panel.read("missing")))
    panel.switch("overview", "Show 2 to 8 missing in one table")
    what_you_know(panel)
    vacant_places_row(panel)


def finesse_or_drop(panel: Panel) -> None:
    panel.heading("The suit")
    suit_of_the_deal(panel)
    panel.choice("honour", "Missing honour", short=True)
    panel.choice("through", "Finesse through")
    panel.field("fit", "Cards in your fit")
    what_you_know(panel)
    vacant_places_row(panel)
