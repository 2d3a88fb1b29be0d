"""An amount as it is chosen by clicks: a kind of bound, and one number or two."""

from cardodds_gui.inputs import Choice
from cardodds_gui.odds.conditions.statements import Amount

BOUNDS = {"exactly": "Exactly", "least": "At least", "most": "At most", "between": "Between"}
BOUND = Choice("The range", BOUNDS)


def amount_of(bound: str, number: int, up_to: int) -> Amount:
    return {
        "exactly": Amount.exactly(number),
        "least": Amount(number, None),
        "most": Amount(0, number),
        "between": Amount(min(number, up_to), max(number, up_to)),
    }[bound]


def choices_for(amount: Amount) -> dict[str, object]:
    """The arguments with which `amount_of` gives it."""
    least, most = amount.least, amount.most
    if most is None or least == most:
        return {
            "bound": "least" if most is None else "exactly",
            "number": least,
            "up_to": least + 2,
        }
    if least == 0:
        return {"bound": "most", "number": most, "up_to": most + 2}
    return {"bound": "between", "number": least, "up_to": most}
