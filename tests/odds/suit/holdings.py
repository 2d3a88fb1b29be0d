"""Questions in the form of the reference rows: the stored ones, and random ones."""

import json

from hypothesis import strategies as st

from cardodds_gui.odds import bridge
from tests.odds.suit.referee import LETTERS
from tests.reference import DATA

ROWS = [json.loads(line) for line in (DATA / "suit-combinations.jsonl").read_text().splitlines()]


def name(row):
    return f"{row['north'] or '-'}/{row['south'] or '-'}"


def solve(row):
    known = {key: row[key] for key in row.keys() - {"north", "south", "chances", "most_tricks"}}
    return bridge.solve(name(row), **known)


@st.composite
def rows(draw, fewest=5, longest=10, entries=True):
    cards = "".join(draw(st.permutations(LETTERS)))[: draw(st.integers(fewest, 10))]
    north = draw(st.integers(max(0, len(cards) - longest), min(len(cards), longest)))
    row = {"north": cards[:north], "south": cards[north:]}
    row["vacant"] = draw(st.sampled_from([(13, 13), (8, 11), (12, 4)]))
    if entries and draw(st.booleans()):
        row["entries"] = draw(st.tuples(*[st.sampled_from([0, 1, 2, None])] * 2))
        row["on_lead"] = draw(st.sampled_from("NS"))
    return row
