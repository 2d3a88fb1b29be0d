"""Risk's charts and tables."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from cardodds_gui.odds.blackjack.bankroll import Bankroll
from cardodds_gui.odds.blackjack.indices import Index
from cardodds_gui.odds.blackjack.net_results import RoundResults
from cardodds_gui.odds.blackjack.outlook import Sums, edge_within
from cardodds_gui.odds.blackjack.ramp import Ramp
from cardodds_gui.odds.blackjack.simulation import Batch
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.blackjack.counting.bands import Band, bands
from cardodds_gui.questions.blackjack.counting.index_text import IndexList
from cardodds_gui.questions.blackjack.counting.indices import index_cells
from cardodds_gui.questions.blackjack.estimates import ERROR_MEANS, rough_percent
from cardodds_gui.questions.blackjack.risk.figures import Figures
from cardodds_gui.questions.blackjack.risk.form import RiskForm
from cardodds_gui.report import (
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    Gain,
    Rounded,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_ONE_IN_TWENTY = (
    "About one player in twenty ends above Lucky, and at least as many fall to Unlucky."
)
_STEPS = 10
_LUCK = {"Lucky": 0.95, "Median": 0.5, "Unlucky": 0.05}
_LONGEST_CHART = 10_000_000
_MOST_COUNTS = 60


def _rounds_to_chart(bankroll: Bankroll) -> int:
    """A round number, past both N0 and the time in which a losing game takes the bankroll."""
    win = abs(bankroll.win) or bankroll.deviation / _LONGEST_CHART
    rounds = 2 * (bankroll.deviation / win) ** 2
    if bankroll.win <= 0:
        rounds = min(bankroll.units / win, (bankroll.units / bankroll.deviation) ** 2)
    rounds = min(max(rounds, 100), _LONGEST_CHART)
    power = 10 ** math.floor(math.log10(rounds))
    return int(min((size * power for size in (1, 2, 5, 10)), key=lambda each: abs(each - rounds)))


def bankroll_blocks(form: RiskForm, bankroll: Bankroll) -> tuple[Chart, Table]:
    last, worth = form.rounds_charted or _rounds_to_chart(bankroll), 1.0
    measure = "units"
    if form.money:
        worth, measure = form.money.amount, form.money.currency or "$"

    def row(rounds: int) -> Row:
        if not rounds:
            return Row(cells(Count(0), *[Count(round(worth * bankroll.units))] * len(_LUCK), "–"))
        stands = (Count(round(worth * bankroll.quantile(each, rounds))) for each in _LUCK.values())
        ruined = bankroll.chance_at_most(0, rounds)
        return Row(cells(Count(rounds), *stands, Cell(rough_percent(ruined), order=(ruined,))))

    table = Table(
        f"Your bankroll, in {measure}",
        (Column("Rounds", "label"), *map(Column, _LUCK), Column("Ruined")),
        [row(last * step // _STEPS) for step in range(_STEPS + 1)],
        note=(f"{_ONE_IN_TWENTY} The figures are rougher for a bankroll of few top bets.",),
    )
    series = tuple(Series(name, column) for column, name in enumerate(_LUCK, 1))
    title = f"Where your bankroll may stand, in {measure}"
    return Chart(title, table, series, "Rounds", "lines", note=(_ONE_IN_TWENTY,)), table


def by_count(figures: Figures, batches: Sequence[Batch], best: Ramp | None) -> Table:
    form, tallies, whole = figures.form, figures.tallies, figures.outlook
    rounds = whole.sums.rounds

    def bet(ramp: Ramp, band: Band) -> Text:
        bets = sorted({ramp.bet_at(count) for count in band.counts if count in tallies})
        return (Count(bets[0]),) if len(bets) == 1 else (Count(bets[0]), " to ", Count(bets[-1]))

    def row(band: Band) -> Row:
        own = {count: tallies[count] for count in band.counts if count in tallies}
        sums = Sums.of(own, {count: form.ramp.bet_at(count) for count in own})
        edge = edge_within(batches, band.counts)
        return Row(
            cells(
                band.cell,
                Chance.about(sums.rounds / rounds),
                Gain(edge.value),
                Gain(edge.error, signed=False),
                Cell(bet(form.ramp, band), strong=True),
                Gain(100 * sums.gain / rounds, of_bet=False),
                *([bet(best, band)] if best else []),
            )
        )

    rows = bands({count: tally.rounds for count, tally in tallies.items()}, _MOST_COUNTS)
    titles = "How often", "Your edge", "±", "Bet", "Wins", *(["Best bet"] if best else [])
    overall = whole.estimate(lambda sums: sums.gain / sums.staked if sums.staked else 0)
    total = cells(
        "All",
        Chance.of(Fraction(1)),
        Gain(overall.value),
        Gain(overall.error, signed=False),
        Rounded(whole.sums.average_bet, 2),
        Gain(100 * whole.sums.win, of_bet=False),
        *([""] if best else []),
    )
    return Table(
        "Where the money is won and lost",
        (Column(capital(form.kind_of_count), "label"), *map(Column, titles)),
        [row(band) for band in rows if any(count in tallies for count in band.counts)],
        total=Row(total),
        note=(f"Simulated, and {ERROR_MEANS}. Wins are in units for 100 rounds dealt.",),
        whole_note=("The last row has your edge on all that you bet, and your average bet.",),
    )


def round_blocks(form: RiskForm, results: RoundResults) -> tuple[Chart, Table]:
    def row(net: float) -> Row:
        places = next((n for n in range(3) if round(net, n) == net), 3)
        label = Cell(("+" * (net > 0), Rounded(net, places)))
        return Row(cells(label, Chance.about(results[net])))

    trust: Text = ("The chances are exact.",)
    if not results.exact:
        error = Chance.about(max(results.errors.values())).shown_as("percent")
        trust = "Resplits are simulated, with a standard error of at most ", error, "."
    table = Table(
        f"The first round, by {form.chart_name}",
        (Column("Net bets", "label"), Column("Chance")),
        list(map(row, results)),
        note=(
            *("The exact mean is ", Gain(results.mean, 4), ", and the standard deviation is "),
            *(Rounded(results.standard_deviation, 3), " bets. ", *trust),
        ),
    )
    return Chart("The result of one round", table, (Series("Chance", 1),), "Net bets"), table


def indices_played(form: RiskForm, indices: tuple[Index, ...]) -> Table:
    def without(index: Index) -> RiskForm:
        others = IndexList(each for each in indices if each != index)
        return replace(form, index_plays="own", own_indices=others)

    titles = "Hand", "Play", capital(form.kind_of_count)
    return Table(
        "The indices played",
        tuple(Column(title, "label") for title in titles),
        [Row(index_cells(index), asks=partial(without, index)) for index in indices],
        note=("Splitting is weighed first, and then surrender, doubling and standing.",),
        hint=("Click one to leave it out.",),
    )
