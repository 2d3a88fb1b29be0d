"""The user's own chart: one that is loaded, and the changes made to it."""

from dataclasses import dataclass
from functools import cached_property

from cardodds_gui.inputs import Choice, Clicked, given
from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack.chart import NEVER_BUST, Chart, mimic_the_dealer
from cardodds_gui.odds.english import uncapital
from cardodds_gui.questions.blackjack.game import Game, GameQuestion, stored_game
from cardodds_gui.questions.blackjack.your_chart.changes import Changes, ChartChanges

NAMED_CHARTS = {"basic": "Basic strategy", "mimic": "Mimic the dealer", "never_bust": "Never bust"}
_NO_CHANGES = Changes()


class _Loaded(Clicked[str | Game]):
    """A named chart, or another game's basic strategy."""

    def read(self, value: object, field: str) -> str | Game:
        if isinstance(value, Game):
            return value
        if not isinstance(value, dict):
            return Choice("The chart to start from", NAMED_CHARTS).read(value, field)
        return stored_game(value, field)

    def stored(self, value: str | Game) -> object:
        return value.stored() if isinstance(value, Game) else value


@dataclass(frozen=True)
class ChartQuestion(GameQuestion):
    chart_from: str | Game = given(_Loaded(), "basic")  # noqa: RUF009 - it is a field
    chart_changes: Changes = given(ChartChanges(), _NO_CHANGES)  # noqa: RUF009

    @cached_property
    def basic(self) -> Chart:
        return blackjack.basic_strategy(self.dealt_from, self.rules)

    @cached_property
    def loaded(self) -> Chart:
        source = self.chart_from
        if isinstance(source, Game):
            try:
                return blackjack.basic_strategy(source.dealt_from, source.rules)
            except InputError as error:
                sentence = f"In the chart’s own game, {uncapital(str(error))}"
                raise InputError(sentence, "chart_from") from None
        if source == "basic":
            return self.basic
        return mimic_the_dealer(self.rules) if source == "mimic" else NEVER_BUST

    @cached_property
    def your_chart(self) -> Chart:
        return self.chart_changes.made_to(self.loaded, self.rules)
