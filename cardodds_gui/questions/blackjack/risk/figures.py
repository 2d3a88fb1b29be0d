"""A simulation's chief figures, as a headline, as cards and as working."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.odds.blackjack.bankroll import Bankroll
from cardodds_gui.odds.blackjack.outlook import Estimate, Outlook, Sums
from cardodds_gui.odds.blackjack.simulation import Tally
from cardodds_gui.odds.english import capital, counted
from cardodds_gui.questions.blackjack.estimates import PLUS_OR_MINUS, rough_percent, with_error
from cardodds_gui.questions.blackjack.risk.form import RiskForm
from cardodds_gui.report import Count, Fact, Facts, Gain, KeyFigure, Rounded, Text

_ERRORS_TO_CALL_IT = 2
_N0 = "The long run (N0)"
_NINE_IN_TEN = 1.645  # standard deviations either way


def to_figures(number: float, figures: int) -> int:
    return round(round(number, figures - 1 - math.floor(math.log10(number)))) if number >= 1 else 1


def per_hundred(win: Estimate) -> Estimate:
    return Estimate(100 * win.value, 100 * win.error)


def places_for(estimate: Estimate) -> int:
    """Enough to show the error's first figure."""
    return max(0, -math.floor(math.log10(estimate.error))) if estimate.error else 2


@dataclass(frozen=True)
class Figures:
    form: RiskForm
    outlook: Outlook
    tallies: Mapping[int, Tally]

    @property
    def wins(self) -> bool:
        return self.outlook.win.value > 0

    @property
    def is_clear(self) -> bool:
        """Whether the simulation can tell who wins."""
        return abs(self.outlook.win.value) > _ERRORS_TO_CALL_IT * self.outlook.win.error

    def _bankroll(self, sums: Sums) -> Bankroll:
        return Bankroll(self.form.bankroll_units, sums.win, sums.deviation)

    @cached_property
    def bankroll(self) -> Bankroll:
        return self._bankroll(self.outlook.sums)

    def _amount(self, units: float) -> Text:
        unit = self.form.money
        return unit.times(units) if unit else (Count(round(units)), " units")

    @cached_property
    def _bets(self) -> set[int]:
        """Those that the counts call for."""
        return set(map(self.form.ramp.bet_at, self.tallies))

    def _betting(self) -> Text:
        form, placed = self.form, self._bets - {0}
        size = counted(max(placed), "unit")
        betting = f"betting {min(placed)} to {size}" if len(placed) > 1 else f"betting {size}"
        if len(self._bets) == 1:
            betting = f"flat {betting}"
        if len(self.tallies) == 1:
            betting = f"with a shuffle after every round, and so {betting}"
        if not form.shoe_is_full:
            betting = f"from {form.shoe_name}, {betting}"
        if 0 not in self._bets:
            return (capital(betting),)
        played = sum(each.rounds for count, each in self.tallies.items() if form.ramp.bet_at(count))
        return (
            f"{capital(betting)} on ",
            *rough_percent(played / self.outlook.sums.rounds),
            " of rounds",
        )

    def headline(self, ahead: float | None) -> Text:
        """`ahead` is a flat bettor's chance after an evening, once it is known."""
        evening: Text = ()
        if len(self._bets) == 1 and ahead is not None:
            evening = " You end an evening ahead ", *rough_percent(ahead), " of the time."
        if not self.is_clear:
            win = per_hundred(self.outlook.win)
            close = f", it is too close to call: you {'win' if self.wins else 'lose'} "
            figure = *with_error(win, places_for(win)), " units in 100 rounds."
            return *self._betting(), close, *figure, *evening
        risk: Text = ()
        if self.wins:
            ruin = rough_percent(self.bankroll.risk_of_ruin)
            bankroll = self._amount(self.form.bankroll_units)
            risk = " The risk of losing ", *bankroll, " is ", *ruin, "."
        return (
            "You win. " if self.wins else "The house wins. ",
            *self._betting(),
            f", you {'make' if self.wins else 'lose'} about ",
            *self._rate(),
            ", though luck will hide it for some ",
            Count(to_figures(self.outlook.sums.n0, 2)),
            " rounds.",
            *risk,
            *evening,
        )

    def key(self) -> KeyFigure:
        if not self.is_clear:
            return KeyFigure(("Level",), ("too close to call",))
        *amount, period = self._rate()
        return KeyFigure(("+" if self.wins else "−", *amount), (period,))

    def in_brief(self) -> Text:
        """Of a ramp that wins."""
        win, score = per_hundred(self.outlook.win), self.outlook.estimate(lambda sums: sums.score)
        hourly: Text = (", or about ", *self._rate()) if self.form.money else ()
        return (
            *("It wins ", *with_error(win, places_for(win)), " units in 100 rounds", *hourly),
            *(", for a SCORE of ", *with_error(score, places_for(score))),
            *(" and a risk of ruin of ", *rough_percent(self.bankroll.risk_of_ruin), "."),
        )

    def evening(self) -> Fact:
        """By the normal approximation."""
        rounds, sums = self.form.evening, self.outlook.sums
        swing = _NINE_IN_TEN * sums.deviation * math.sqrt(rounds)

        def result(units: float) -> Text:
            size = to_figures(abs(units), 2)
            return "+" if units > 0 else "−", *(
                self._amount(size) if self.form.money else [Count(size)]
            )

        low, high = (result(rounds * sums.win + luck) for luck in (-swing, swing))
        detail = f"{'' if self.form.money else 'units, '}in about nine evenings of ten"
        return Fact(("With your bets",), (*low, " to ", *high), (detail,))

    def _rate(self) -> Text:
        """To two figures."""
        win, unit = abs(self.outlook.win.value), self.form.money
        rate = win * (self.form.rounds_an_hour * unit.amount if unit else 100)
        places = 1 - math.floor(math.log10(rate))
        if unit:
            return *unit.times(round(rate, places) / unit.amount), " an hour"
        return Rounded(round(rate, places), max(places, 0)), " units in 100 rounds"

    def facts(self) -> Facts:
        return Facts((self._win(), self._swing(), self._n0(), self._score(), self._ruin()))

    def _win(self) -> Fact:
        win, form = per_hundred(self.outlook.win), self.form
        detail: Text = ("units in 100 rounds",)
        if form.money:
            hourly, error = (
                form.money.times(each * form.rounds_an_hour) for each in self.outlook.win
            )
            detail = *detail, ", or ", *hourly, PLUS_OR_MINUS, *error, " an hour"
        title = "You win" if self.wins else "You lose"
        return Fact((title,), with_error(win, places_for(win)), detail)

    def _swing(self) -> Fact:
        form, swing = self.form, self.outlook.estimate(lambda sums: 10 * sums.deviation)
        detail: Text = ("units in 100 rounds",)
        if form.money:
            hourly = self.outlook.sums.deviation * math.sqrt(form.rounds_an_hour)
            detail = *detail, ", or ", *form.money.times(hourly), " an hour"
        return Fact(("Standard deviation",), with_error(swing, places_for(swing)), detail)

    def _n0(self) -> Fact:
        if not self.is_clear:
            return Fact((_N0,), ("–",), ("too many rounds to tell",))
        n0 = self.outlook.estimate(lambda sums: sums.n0)
        hours = to_figures(n0.value / self.form.rounds_an_hour, 2)
        error = to_figures(n0.error, 1)
        rounds = Count(round(round(n0.value, -math.floor(math.log10(error)))))
        detail = "rounds, or ", Count(hours), " hours" if hours > 1 else " hour"
        return Fact((_N0,), (rounds, PLUS_OR_MINUS, Count(error)), detail)

    def _score(self) -> Fact:
        if not self.wins:
            return Fact(("SCORE",), ("–",), ("none, as you lose",))
        score = self.outlook.estimate(lambda sums: sums.score)
        detail = "on a bank of ", Count(10_000)
        return Fact(("SCORE",), with_error(score, places_for(score)), detail)

    def _ruin(self) -> Fact:
        title, bank = ("Risk of ruin",), ("with ", *self._amount(self.form.bankroll_units))
        if not self.is_clear:
            return Fact(title, ("–",), ("too close to call",))
        if not self.wins:
            return Fact(title, ("Certain",), ("if you never stop",))
        ruin = self.outlook.estimate(lambda sums: self._bankroll(sums).risk_of_ruin)
        figure = rough_percent(ruin.value, 1)
        if isinstance(figure[0], Rounded):
            figure = *figure, PLUS_OR_MINUS, Rounded(max(100 * ruin.error, 0.1), 1), "%"
        return Fact(title, figure, bank)

    def working(self) -> tuple[Text, ...]:
        sums = self.outlook.sums
        win, swing = Gain(sums.win, 5, signed=False, of_bet=False), Rounded(sums.deviation, 3)
        lines: list[Text] = [
            (
                Count(round(sums.rounds)),
                " rounds were dealt, and each card’s luck was taken from its round’s result, "
                "which leaves the average as it is. A round dealt ",
                *("wins " if self.wins else "loses ", win, " units, with a standard deviation of "),
                *(swing, " and an average bet of ", Rounded(sums.average_bet, 2), "."),
            )
        ]
        if self.is_clear:
            lines.append(
                (
                    *("N0 = (", swing, " ÷ ", win, ")² = ", Count(to_figures(sums.n0, 3))),
                    " rounds, after which the average result matches the standard deviation.",
                )
            )
        if self.is_clear and self.wins:
            units = self.form.bankroll_units
            bankroll = Rounded(units, 0 if units == round(units) else 2)
            lines.append(
                (
                    *("SCORE = ", Count(1_000_000), " ÷ N0. Risk of ruin = exp(−2 × ", bankroll),
                    *(" × ", win, " ÷ ", swing, "²), if you never stop and never change the unit."),
                )
            )
        return tuple(lines)
