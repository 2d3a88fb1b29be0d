"""The field for the hands that one player is ever dealt."""

from cardodds_gui.ui.panels.panel import Panel


def lifetime_field(panel: Panel) -> None:
    lifetime = panel.field("lifetime", "Hands in a lifetime")
    lifetime.setToolTip("One number up to a trillion, or hands a week × weeks a year × years")
