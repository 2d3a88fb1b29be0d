"""Blackjack: at what count does each play change, and which changes are worth learning?"""

from collections.abc import Iterator
from dataclasses import dataclass

from cardodds_gui.inputs import Whole, given
from cardodds_gui.odds.blackjack.crossings import DEALT, Crossing, crossings
from cardodds_gui.odds.blackjack.indices import Index
from cardodds_gui.odds.blackjack.ramp import usual_ramp
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.blackjack.cell_text import square_order
from cardodds_gui.questions.blackjack.counting.form import CountQuestion
from cardodds_gui.questions.blackjack.counting.index_grid import index_grid, play_in_words
from cardodds_gui.questions.blackjack.counting.index_text import index_counts, index_hand
from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.questions.blackjack.estimates import rough_percent
from cardodds_gui.questions.blackjack.game import CALCULATED
from cardodds_gui.questions.blackjack.risk.bets import ramp_in_full
from cardodds_gui.report import (
    Cell,
    Column,
    Gain,
    KeyFigure,
    Report,
    Row,
    Table,
    Text,
    cells,
)

_CARD_SIZE = Limit("The number of indices on the card", 1, 300)


def index_cells(index: Index, play: str = "") -> tuple[Cell, ...]:
    """The hand, the play and its counts."""
    order = square_order((index.row, index.upcard)) if index.row else (-1,)
    return cells(
        Cell((capital(index_hand(index)),), order=order),
        capital(play or index.play),
        Cell((index_counts(index),), strong=True, order=(index.count,)),
    )


def _doing(crossing: Crossing) -> str:
    """`stand on 16 v 10`."""
    index = crossing.index
    on = "on " * (index.play == "stand")
    return f"{index.play} {on}{index_hand(index)}" if index.row else "insure"


@dataclass(frozen=True)
class IndexQuestion(CountQuestion):
    card_size: int = given(Whole(_CARD_SIZE), 18)

    def every_index(self, progress: Progress) -> list[Crossing]:
        return crossings(self.chart, self.rules, self.counter, self.unseen(DEALT), progress)


@dataclass(frozen=True)
class Indices(IndexQuestion):
    view = "blackjack/indices"
    title = "Indices"
    explanation = (
        "An index is the count at which another play becomes better than the chart’s. Count your "
        "own cards and the upcard before you look it up. The card has those that gain the most, "
        "and the chart under it has them all. Risk shows what they are worth over whole shoes."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        found, unseen = self.every_index(progress), self.unseen(DEALT)
        card = found[: self.card_size]
        grid = index_grid(f"Every index, by {self.kind_of_count}", self.chart, found, card)
        yield Report(
            headline=self._headline(card, found),
            blocks=(*([self._card(card)] if card else []), grid),
            working=self._working(found),
            assumptions=(
                f"Assumes {self.in_words}. {self.counting_in_words} {unseen} cards are unseen, "
                f"and later play is by {self.chart_name}.",
            ),
            warrant=f"{CALCULATED}. Each break-even count is exact, and each gain an estimate",
            key=self._key(card[0]) if card else None,
        )

    def _headline(self, card: list[Crossing], found: list[Crossing]) -> Text:
        if not card:
            return (f"With {self.count_name}, no count that is likely to come changes a play.",)
        best = card[0].index
        first = (
            f"With {self.count_name}, first learn to {_doing(card[0])} at a "
            f"{self.kind_of_count} of {index_counts(best)}."
        )
        if len(card) == len(found):
            return (first,)
        # The gain itself is for one depth, and would be taken for that of whole shoes.
        share = sum(each.gain for each in card) / sum(each.gain for each in found)
        these = f"The best {len(card)} indices bring" if len(card) > 1 else "That brings"
        return f"{first} {these} ", *rough_percent(share), f" of what all {len(found)} would gain."

    def _key(self, best: Crossing) -> KeyFigure:
        count = signed(best.index.count)
        return KeyFigure((count,), (f"the {self.kind_of_count} to {_doing(best)}",))

    def _card(self, card: list[Crossing]) -> Table:
        counter = self.counter
        start = f", counted from {signed(counter.start)}" if counter.start else ""
        is_whole = not counter.is_balanced and self.tags.parts == 1
        rounding = "" if is_whole else f"Round the {self.kind_of_count} down. "
        rows = [
            Row(
                cells(
                    *index_cells(each.index, play_in_words(each)),
                    capital(each.otherwise),
                    Gain(each.count, of_bet=False),
                    Gain(100 * each.gain, 3, signed=False, of_bet=False),
                )
            )
            for each in card
        ]
        labels = "Hand", "Play", capital(self.kind_of_count), "Otherwise"
        return Table(
            f"Index card for {self.count_name}, {self.shoe_name}{start}",
            (
                *(Column(title, "label") for title in labels),
                Column("Break-even", data_title="Crossing"),
                Column("EV gained", data_title="Gain"),
            ),
            rows,
            note=(
                f"{rounding}At the break-even count the two plays have the same EV. The gain is in "
                f"units for 100 rounds, with {self.unseen(DEALT)} cards unseen and bets "
                f"of {ramp_in_full(usual_ramp(counter))}.",
            ),
            hint=("Risk gives their worth over whole shoes, with your own bets.",),
        )

    def _working(self, found: list[Crossing]) -> tuple[Text, ...]:
        rounding = "nearest whole count" if self.counter.is_balanced else "next whole count up"
        example: Text = ()
        if found:
            crossing, index = Gain(found[0].count, of_bet=False), found[0].index
            example = f" For {index_hand(index)}, ", crossing, f" gives {signed(index.count)}."
        return (
            (
                "Each play is valued exactly at each running count, over the two-card hands of "
                "the total. The break-even count is on the straight line between the two counts at "
                f"which the better play changes, and the index is the {rounding}.",
                *example,
            ),
            (
                "A gain adds up, over the counts at which the index overrules the chart, the "
                "chance × the bet × the difference between the plays. A longer hand is taken to "
                "gain as two cards do.",
            ),
        )
