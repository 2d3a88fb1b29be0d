"""Blackjack: can this game be beaten, by how much, and at what risk?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardodds_gui.odds.blackjack.bankroll import chance_ahead
from cardodds_gui.odds.blackjack.indices import Index
from cardodds_gui.odds.blackjack.net_results import RoundResults, results_by_chart, tilted
from cardodds_gui.odds.blackjack.outlook import Outlook, best_ramp, pooled
from cardodds_gui.odds.blackjack.ramp import FLAT, Ramp
from cardodds_gui.odds.blackjack.simulation import Batch, Tally, simulation
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, counted
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.blackjack.barred import not_allowed
from cardodds_gui.questions.blackjack.counting.index_text import IndexList
from cardodds_gui.questions.blackjack.counting.tag_input import signed
from cardodds_gui.questions.blackjack.estimates import ERROR_MEANS, error_of_edge, rough_percent
from cardodds_gui.questions.blackjack.game import whose_edge
from cardodds_gui.questions.blackjack.risk import tables
from cardodds_gui.questions.blackjack.risk.bets import MOST_STEPS, ramp_in_full
from cardodds_gui.questions.blackjack.risk.figures import Figures
from cardodds_gui.questions.blackjack.risk.form import RiskForm
from cardodds_gui.report import (
    Block,
    Fact,
    Facts,
    Gain,
    Link,
    Paragraph,
    Report,
    Status,
    Text,
)


@dataclass(frozen=True)
class Risk(RiskForm):
    view = "blackjack/risk"
    title = "Risk"
    explanation = (
        "Whole shoes are dealt to one player, who counts, and bets by the count. A bet of 0 sits "
        "the round out. N0 is how many rounds it takes for the average result to match the luck. "
        "SCORE compares games: it is the win in 100 rounds for a bankroll of 10,000, bet at full "
        "Kelly."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        indices = self.indices(progress)
        run, results = simulation(self.seat(indices)), None
        for batches, is_last in run.stages(progress):
            if is_last:
                results = results_by_chart(self.chart, self.dealt_from, self.rules)
            yield self._report(batches, indices, results)

    def _report(
        self, batches: Sequence[Batch], indices: tuple[Index, ...], results: RoundResults | None
    ) -> Report:
        """The `results` come last."""
        tallies = pooled(batches)
        figures, flat = Figures(self, Outlook(batches, self.ramp), tallies), Outlook(batches, FLAT)
        if not figures.outlook.sums.squares:
            raise InputError("With these bets, no round was ever won or lost.", "bets")
        best = best_ramp(tallies, self.top_bet, sits_out=0 in self.ramp.bets, most_steps=MOST_STEPS)
        ahead = chance_ahead(tilted(results, flat.win.value), self.evening) if results else None
        blocks: list[Block] = [
            figures.facts(),
            *tables.bankroll_blocks(self, figures.bankroll),
            Paragraph(self._about_best(batches, tallies, best)),
            tables.by_count(figures, batches, best),
            self._evening(figures, flat, ahead, indices),
        ]
        if results:
            blocks += tables.round_blocks(self, results)
        if indices:
            blocks.append(tables.indices_played(self, indices))
            if self.index_plays != "own":
                editable = replace(self, index_plays="own", own_indices=IndexList(indices))
                blocks.append(Paragraph((Link("Edit this list of indices", editable),)))
        return Report(
            headline=figures.headline(ahead),
            blocks=tuple(blocks),
            working=figures.working(),
            assumptions=self._assumptions(indices),
            status=Status.FINAL if results else Status.PARTIAL,
            notices=self._notices(indices),
            key=figures.key(),
            warrant=f"Simulated, not exact: {ERROR_MEANS}",
        )

    def _notices(self, indices: tuple[Index, ...]) -> tuple[Text, ...]:
        plays = [
            ((each.row, each.upcard), each.play)
            for each in indices
            if each.row and each.play != "insure"
        ]
        notices, shoe = list(not_allowed(plays, self.rules)), self.dealt_from
        # A cut card that is given in cards stays put when the decks change.
        if self.cut.cards and 1 < self.cut.within(shoe) < shoe.size / 2:
            notices.append((f"The penetration is under half: {self.cut.in_words(shoe)}.",))
        if not self.shoe_is_full:
            start = f"at a running count of {signed(self.counter.start)}"
            notices.append((f"The shoe is edited, and every shuffle starts from it, {start}.",))
        return tuple(notices)

    def _about_best(
        self, batches: Sequence[Batch], tallies: Mapping[int, Tally], best: Ramp | None
    ) -> Text:
        spread = f"bets of 1 to {self.top_bet}" + (
            " and sitting out" if 0 in self.ramp.bets else ""
        )
        if not best:
            return (f"With {spread}, no ramp beats this game.",)
        if best == self.ramp:
            return (f"With {spread}, your ramp has the best SCORE.",)
        with_best = replace(self, bets=best)
        return (
            f"With {spread}, the ramp with the best SCORE is {ramp_in_full(best)}. ",
            *Figures(with_best, Outlook(batches, best), tallies).in_brief(),
            " ",
            Link("Use this ramp", with_best),
        )

    def _evening(
        self, figures: Figures, flat: Outlook, ahead: float | None, indices: tuple[Index, ...]
    ) -> Facts:
        edge = Gain(flat.win.value, 3, signed=False), *error_of_edge(flat.win)
        chance = ("…",) if ahead is None else rough_percent(ahead, 1)
        playing = ", with your indices" if indices else ""
        return Facts(
            (
                figures.evening(),
                Fact(("A flat bettor ends ahead",), chance, (f"of the time{playing}",)),
                Fact(
                    (capital(whose_edge(flat.win.value)),), edge, (f"for a flat bettor{playing}",)
                ),
            ),
            f"An evening of {counted(self.evening_hours, 'hour')}",
        )

    def _assumptions(self, indices: tuple[Index, ...]) -> Text:
        number = f"{len(indices)} indices" if len(indices) > 1 else "one index"
        if self.index_plays == "published":
            number = "the Illustrious 18" + (" and Fab 4" if self.rules.surrender == "late" else "")
        bets = f" Bets are {ramp_in_full(self.ramp)}." if self.ramp.steps else ""
        playing = f"{self.chart_name}, with {number if indices else 'no indices or insurance'}"
        return (
            f"Assumes {self.in_words}. One player, and {self.cut.in_words(self.dealt_from)}. "
            f"{self.counting_in_words}{self.estimate_in_words}{bets} "
            f"Play is by {playing}. Simulated: {ERROR_MEANS}.",
        )
