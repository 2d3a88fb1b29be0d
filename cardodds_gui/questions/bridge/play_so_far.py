"""The tricks that have been played, for a figure that has no room for their table."""

from cardodds_gui.formatting import NumberStyle
from cardodds_gui.odds.cards import Seat
from cardodds_gui.report import InFigures, Table


def play_so_far(tricks: Table | None) -> InFigures:
    """The table has a column for the leader and for each seat."""
    sentences, titles = [], [column.title for column in tricks.columns] if tricks else []
    for number, row in enumerate(tricks.rows if tricks else (), 1):
        texts = (NumberStyle().text(cell.text) for cell in row.cells)
        cards = dict(zip(titles, texts, strict=True))
        leader = next(seat for seat in Seat if seat.word == cards["Led by"])
        seats = (Seat((leader + turn) % len(Seat)).word for turn in range(len(Seat)))
        sentences.append(
            f"Trick {number}: {', '.join(f'{seat} {cards[seat]}' for seat in seats)}. "
        )
    return InFigures("".join(sentences))
