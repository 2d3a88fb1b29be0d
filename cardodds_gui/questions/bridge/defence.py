"""The `defence` input, which every view that plays a suit shares: experts or natural defenders."""

from cardodds_gui.inputs import Choice

DEFENCE = Choice("The defence", {"expert": "Expert", "natural": "Natural"})
DEFAULT_DEFENCE = "expert"
_ASSUMED = {
    "expert": "expert defenders who see every card, may duck or falsecard, and never lead the suit",
    "natural": (
        "natural defenders who never duck or falsecard in fourth seat, and never lead the suit"
    ),
}


def defenders_assumed(defence: str) -> str:
    """To end a sentence that starts with “Assumes”."""
    return _ASSUMED[defence]
