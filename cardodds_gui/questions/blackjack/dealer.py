"""Blackjack: where does the dealer finish, from each upcard?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardodds_gui.inputs import Switch, given
from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack import BLACKJACK, BUST
from cardodds_gui.odds.blackjack.hitting import Finish
from cardodds_gui.odds.blackjack.shoe import RANK_PLURALS, UPCARDS, rank_name
from cardodds_gui.odds.counting import Distribution, Progress
from cardodds_gui.odds.english import capital
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.blackjack.cards import OneCard
from cardodds_gui.questions.blackjack.labels import card_cell
from cardodds_gui.questions.blackjack.shoe import BlackjackQuestion
from cardodds_gui.report import (
    Block,
    Chance,
    Chart,
    Column,
    KeyFigure,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

_FINISHES: tuple[Finish, ...] = (17, 18, 19, 20, 21, BLACKJACK, BUST)
Finishes = dict[int, Distribution[Finish]]


def _chance(finishes: Distribution[Finish], finish: Finish) -> Chance:
    return Chance(finishes.ways.get(finish, 0), finishes.total, counted=False)


@dataclass(frozen=True)
class Dealer(BlackjackQuestion):
    view = "blackjack/dealer"
    title = "Dealer"
    explanation = (
        "The dealer draws to 17, whatever you hold. Where the dealer peeks under an ace or a ten, "
        "you play on only if there is no blackjack, so the chances after the peek are the ones "
        "that you face. Click an upcard to ask about it."
    )

    upcard: int = given(OneCard(), 10)
    dealer_hits_soft_17: bool = given(Switch(), False)
    after_peek: bool = given(Switch(), False)

    def check(self) -> None:
        if not self.dealt_from.size:
            raise InputError("The shoe is empty.", "shoe")

    def answer(self, progress: Progress) -> Iterator[Report]:
        shoe, rules = self.dealt_from, blackjack.Rules(dealer_hits_soft_17=self.dealer_hits_soft_17)
        before = {up: blackjack.dealer(shoe, up, rules) for up in UPCARDS if shoe.counts[up - 1]}
        after: Finishes = {
            upcard: Distribution[Finish](dict(ways))
            for upcard, finishes in before.items()
            if (ways := [each for each in finishes.ways.items() if each[0] != BLACKJACK])
        }
        if self.after_peek and (not after or self.upcard in before.keys() - after.keys()):
            raise InputError(
                "The dealer must have blackjack, so no peek can rule it out.", "upcard"
            )
        shown, other = (after, before) if self.after_peek else (before, after)
        table = self._table(shown, self.after_peek)
        peeked = {upcard: each for upcard, each in other.items() if upcard in (1, 10)}
        bust = Series("Bust", len(table.columns) - 1)
        peek = ("The dealer has looked, and has no blackjack.",) if self.after_peek else ()
        chart = Chart("How often the dealer busts", table, (bust,), "Upcard", note=peek)
        blocks: list[Block] = [chart, table]
        if peeked:
            blocks.append(self._table(peeked, not self.after_peek))
        finishes, showing = shown.get(self.upcard), f"with {rank_name(self.upcard)} showing"
        yield Report(
            headline=self._headline(finishes),
            key=KeyFigure((_chance(finishes, BUST),), (showing,)) if finishes else None,
            blocks=tuple(blocks),
            working=self._working(before.get(self.upcard)),
            assumptions=(
                f"Assumes {self.shoe_in_full} with only the upcard gone, and a dealer who "
                f"{'hits' if self.dealer_hits_soft_17 else 'stands on'} soft 17 and always plays "
                "the hand out.",
            ),
        )

    def _headline(self, finishes: Distribution[Finish] | None) -> Text:
        if not finishes:
            return (
                f"The shoe holds no {RANK_PLURALS[self.upcard - 1]}, so choose another upcard.",
            )
        peek = " and no blackjack" if self.after_peek and self.upcard in (1, 10) else ""
        showing = f"With {rank_name(self.upcard)} showing{peek}"
        if BUST not in finishes:
            return (f"{showing}, the dealer cannot bust.",)
        return f"{showing}, the chance that the dealer busts is ", _chance(finishes, BUST), "."

    def _table(self, by_upcard: Finishes, after_peek: bool) -> Table:
        ends = [end for end in _FINISHES if end != BLACKJACK or not after_peek]
        rows = []
        for upcard, finishes in by_upcard.items():
            asks = replace(self, upcard=upcard, after_peek=after_peek)
            name = card_cell(upcard, strong=asks == self)
            chances = (_chance(finishes, end) if end in finishes else "–" for end in ends)
            rows.append(Row(cells(name, *chances), tint=0 if asks == self else None, asks=asks))
        return Table(
            "After a peek has found no blackjack" if after_peek else "Without a peek",
            (Column("Upcard", "label"), *(Column(capital(str(end))) for end in ends)),
            rows,
        )

    def _working(self, finishes: Distribution[Finish] | None) -> tuple[Text, ...]:
        if not finishes:
            return (("Every order in which the dealer can draw is counted.",),)
        bust, natural = (_chance(finishes, end).shown_as("percent") for end in (BUST, BLACKJACK))
        working: list[Text] = [
            (
                f"Over every order in which the dealer can draw from the other "
                f"{self.dealt_from.size - 1} cards, the chance of a bust is exactly ",
                bust.shown_as("fraction"),
                ".",
            )
        ]
        if 0 < natural.value < 1:
            after = Chance.of(bust.value / (1 - natural.value))
            rest = Chance.of(1 - natural.value).shown_as("percent")
            working.append(
                ("A peek rules out blackjack, which has chance ", natural, ". The chance of a bust "
                 "is then ", bust, " ÷ ", rest, " = ", after, ".")
            )  # fmt: skip
        return tuple(working)
