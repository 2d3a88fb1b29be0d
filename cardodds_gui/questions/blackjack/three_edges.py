"""A game's edge by composition, by its chart, and by its chart with a cut card."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack.counter import Counter
from cardodds_gui.odds.blackjack.outlook import Estimate, Outlook
from cardodds_gui.odds.blackjack.ramp import FLAT
from cardodds_gui.odds.blackjack.simulation import STAGES, Seat, simulation
from cardodds_gui.odds.blackjack.tags import HI_LO
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, uncapital
from cardodds_gui.questions.blackjack.cut_card import Cut
from cardodds_gui.questions.blackjack.estimates import error_of_edge
from cardodds_gui.questions.blackjack.game import Game, whose_edge
from cardodds_gui.report import Column, Gain, Paragraph, Row, Span, Table, Text, cells


@dataclass(frozen=True)
class ThreeEdges:
    by_chart: float | None  # a shoe that lasts under best play may run out under the chart
    by_composition: float
    with_cut: Estimate | None = None
    cut_note: str = "simulating…"

    @classmethod
    def exact(cls, game: Game) -> "ThreeEdges":
        shoe, rules = game.dealt_from, game.rules
        chart, by_chart = blackjack.basic_strategy(shoe, rules), None
        with suppress(InputError):
            by_chart = blackjack.chart_value(chart, shoe, rules)
        return cls(by_chart, blackjack.analyse(shoe, rules).expected_value)

    def simulated(
        self, game: Game, cut: Cut, progress: Progress
    ) -> Iterator[tuple["ThreeEdges", bool]]:
        """Sharper each time, and whether that is all. These are the first of Risk's shoes."""
        shoe, rules = game.dealt_from, game.rules
        chart = blackjack.basic_strategy(shoe, rules)
        counter = Counter.after(HI_LO, game.decks, shoe)
        try:
            run = simulation(Seat(chart, rules, counter, cut.within(shoe)))
        except InputError as error:
            yield replace(self, cut_note=uncapital(str(error))), True
            return
        for batches, is_last in run.stages(progress, STAGES[:3]):
            note = f"simulated, {cut.in_words(shoe)}"
            yield replace(self, with_cut=Outlook(batches, FLAT).win, cut_note=note), is_last

    def in_a_line(self) -> Paragraph:
        """Whose edge it is comes first, and again wherever it changes."""
        figures: list[tuple[float, Text]] = [(self.by_composition, (" by composition",))]
        if self.by_chart is not None:
            figures.insert(0, (self.by_chart, (" by this chart",)))
        if cut := self.with_cut:
            figures.append(
                (cut.value, (*error_of_edge(cut), f" with a cut card ({self.cut_note})"))
            )
        text, whose = list[Span](), ""
        for value, words in figures:
            text.append(", " if text else "")
            if whose_edge(value) != whose:
                whose = whose_edge(value)
                text.append(f"{whose} " if text[1:] else f"{capital(whose)} ")
            text += Gain(value, 3, signed=False), *words
        return Paragraph((*text, "." if cut else f". With a cut card: {self.cut_note}"))


def side_by_side(games: list[ThreeEdges], names: tuple[str, str]) -> Table:
    with_cut = (
        (Gain(game.with_cut.value, 3), *error_of_edge(game.with_cut)) if game.with_cut else "–"
        for game in games
    )
    by_chart = (
        "can run out" if game.by_chart is None else Gain(game.by_chart, 3) for game in games
    )
    rows = [
        Row(cells("By its chart", *by_chart)),
        Row(cells("By composition", *(Gain(game.by_composition, 3) for game in games))),
        Row(cells("With a cut card", *with_cut)),
    ]
    notes = (
        f"{name}: {game.cut_note.rstrip('.…')}." for name, game in zip(names, games, strict=True)
    )
    columns = Column("Played", "label"), *map(Column, names)
    return Table("Your gain in each game", columns, rows, note=(" ".join(notes),))
