"""A game beside a second, named game."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

from cardodds_gui.inputs import Clicked, Words, given
from cardodds_gui.odds.blackjack.advice import StrategyChart, strategy_chart
from cardodds_gui.odds.blackjack.chart import ROWS
from cardodds_gui.odds.blackjack.shoe import as_spoken
from cardodds_gui.odds.blackjack.upcard import TIE
from cardodds_gui.odds.english import capital, uncapital
from cardodds_gui.odds.limits import InputError, quoted
from cardodds_gui.questions.blackjack.chart_tiles import in_words
from cardodds_gui.questions.blackjack.game import (
    RULE_WORDS,
    Game,
    GameQuestion,
    edge,
    edge_as_key,
    stored_game,
)
from cardodds_gui.questions.blackjack.labels import card_cell
from cardodds_gui.questions.blackjack.this_hand import ThisHand
from cardodds_gui.report import (
    Asks,
    Average,
    Cell,
    Column,
    Fact,
    Facts,
    KeyFigure,
    Row,
    Table,
    Text,
    cells,
)

_LONGEST_NAME = 30


class _SecondGame(Clicked[Game | None]):
    def read(self, value: object, field: str) -> Game | None:
        if value is None or isinstance(value, Game):
            return value
        if value == "none":
            return None
        return stored_game(value, field)

    def stored(self, value: Game | None) -> object:
        return value.stored() if value else "none"


class _Name(Words):
    def read(self, value: object, field: str) -> str:
        name = " ".join(super().read(value, field).split())
        if len(name) > _LONGEST_NAME:
            raise InputError(f"{quoted(name)} is over the limit of {_LONGEST_NAME} letters.", field)
        return name


@dataclass(frozen=True)
class ComparingQuestion(GameQuestion):
    name: str = given(_Name(), "")
    other_name: str = given(_Name(), "")
    other_game: Game | None = given(_SecondGame(), None)  # noqa: RUF009 - it is a field

    @property
    def names(self) -> tuple[str, str]:
        ours = self.name or self.preset or "This game"
        theirs = self.other_name or (self.other_game and self.other_game.preset)
        return ours, theirs if theirs and theirs != ours else "The other game"

    @cached_property
    def chart(self) -> StrategyChart:
        return strategy_chart(self.dealt_from, self.rules)

    @cached_property
    def other_chart(self) -> StrategyChart:
        assert self.other_game
        try:
            return strategy_chart(self.other_game.dealt_from, self.other_game.rules)
        except InputError as error:
            raise InputError(f"In the other game, {uncapital(str(error))}", "other_game") from None

    @property
    def edges(self) -> tuple[float, float]:
        return self.chart.analysis.expected_value, self.other_chart.analysis.expected_value

    def opened(self, hand: tuple[int, ...], upcard: int) -> Asks:
        return partial(ThisHand, **self.game_inputs, hand=as_spoken(hand), upcard=upcard)

    def verdict(self) -> Text:
        """A sentence without its end."""
        (ours, theirs), names = self.edges, self.names
        if abs(ours - theirs) <= TIE:
            return (f"{names[0]} and {mid_sentence(names[1])} have the same edge",)
        worse, better = names if ours < theirs else names[::-1]
        cost = Average(Fraction(100 * abs(ours - theirs)), 2)
        if max(ours, theirs) > 0:
            return f"{better} wins you ", cost, f" more per 100 bets than {mid_sentence(worse)}"
        return f"{worse} costs you ", cost, f" more per 100 bets than {mid_sentence(better)}"

    def _what_sets_apart(self, game: Game) -> str:
        other = self.other_game
        rules = [rule for rule in RULE_WORDS if getattr(self, rule) != getattr(other, rule)]
        return ", ".join([game.shoe_in_full, *map(game.rule_in_words, rules)])

    @property
    def legend(self) -> Text:
        if not self.other_game:
            return ()
        ours, theirs = map(mid_sentence, self.names)
        differences = self._what_sets_apart(self.other_game)
        return (f"The assumptions are for {ours}. For {theirs}: {differences}.",)

    def key_figure(self, own_edge: float, how: str = "") -> KeyFigure:
        if not self.other_game:
            return edge_as_key(own_edge, how)
        ours, theirs = self.edges
        gap, better = Average(Fraction(100 * abs(ours - theirs)), 2), self.names[ours < theirs]
        return KeyFigure((gap,), (f"per 100 bets in favour of {mid_sentence(better)}",))

    def both_edges(self, *, charted: bool) -> Facts:
        assert self.other_game
        games = self, self.other_game
        facts = []
        for series, (game, name, value) in enumerate(
            zip(games, self.names, self.edges, strict=True)
        ):
            whose, figure = edge(value)
            differences = capital(self._what_sets_apart(game))
            per_hundred = Average(Fraction(100 * abs(value)), 2)
            cost = ". Wins " if value > 0 else ". Costs ", per_hundred, " per 100 bets."
            facts.append(
                Fact(
                    (name,),
                    (capital(f"{whose} "), figure),
                    (differences, *cost),
                    series if charted else None,
                )
            )
        return Facts(tuple(facts))

    def differing_cells(self, other: StrategyChart, title: str, names: tuple[str, str]) -> Table:
        rows = [
            Row(
                cells(
                    Cell((capital(row.name),), order=(ROWS.index(row),)),
                    card_cell(upcard),
                    *(capital(in_words(advice.plays)) for advice in (ours, theirs)),
                ),
                asks=self.opened(ours.example, upcard),
            )
            for (row, upcard), theirs in self.chart.differences(other).items()
            if (ours := self.chart.advice(row, upcard))
        ]
        columns = tuple(Column(each, "label") for each in ("Hand", "Against", *names))
        return Table(title, columns, rows, note=() if rows else ("The two charts are the same.",))

    def differences_from_other(self) -> Table:
        return self.differing_cells(self.other_chart, "Where the strategy differs", self.names)


def mid_sentence(name: str) -> str:
    first, space, rest = name.partition(" ")
    return (first.lower() if rest and first in ("This", "The", "A", "My") else first) + space + rest
