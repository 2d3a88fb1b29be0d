"""Blackjack: where does a hand end, drawing to a standing total or by best strategy?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import perm

from cardodds_gui.inputs import Switch, Whole, given
from cardodds_gui.odds import blackjack
from cardodds_gui.odds.blackjack.dealt import BUST, CARDS, Total
from cardodds_gui.odds.blackjack.hitting import STAND_ON
from cardodds_gui.odds.blackjack.upcard import TIE
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import article, word
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.blackjack.game import CALCULATED, GameQuestion
from cardodds_gui.questions.working import exact_quotient
from cardodds_gui.report import (
    Aside,
    Average,
    Cell,
    Chance,
    Chart,
    Column,
    Count,
    KeyFigure,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

Ending = tuple[int, Total]


@dataclass(frozen=True)
class PlayedOut(GameQuestion):
    view = "blackjack/played-out"
    title = "Played out"
    explanation = (
        "A real player stops drawing once the hand is good enough, so most long hands never "
        "happen. Here cards come one at a time until the best total, soft or hard, reaches the "
        "standing total, or until best strategy stops. Click a chance to ask about that hand."
    )

    by_strategy: bool = given(Switch(), False)
    stand_on: int = given(Whole(STAND_ON), 17)
    final_cards: int = given(Whole(Limit("The number of cards", 2, CARDS.most)), 7)
    final_total: int = given(Whole(Limit("The final total", 12, 21)), 21)

    def answer(self, progress: Progress) -> Iterator[Report]:
        endings: Mapping[Ending, Fraction | float] = (
            blackjack.analyse(self.dealt_from, self.rules).endings
            if self.by_strategy
            else blackjack.played_out(self.dealt_from, self.stand_on)
        )
        columns = self._columns(endings)
        table = self._table(endings, columns)
        series = [Series("Ends on any total, or bust", len(columns) + 1)]
        if (title := str(self.final_total)) in columns:
            series.insert(0, Series(f"Ends on {title}", list(columns).index(title) + 1))
        share = endings.get((self.final_cards, self.final_total), 0)
        chance = self._chance(share, self.final_cards)
        chart = Chart(
            "The more cards, the rarer the hand",
            table,
            tuple(series),
            "Cards in the hand",
            "log_lines",
        )
        key = KeyFigure((chance,), (f"for {self._final_hand}",))
        if self.by_strategy:
            yield Report(
                key=key,
                headline=self._headline(chance),
                blocks=(chart, table),
                working=self._strategy_working(chance, sum(endings.values())),
                assumptions=(
                    f"Assumes {self.in_words}. Play is best, and split hands are not followed.",
                ),
                warrant=CALCULATED,
            )
            return
        yield Report(
            headline=self._headline(chance),
            blocks=(chart, table),
            working=self._working(chance),
            key=key,
            assumptions=(
                f"Assumes one player drawing from {self.shoe_in_full} until {self.stand_on} or "
                "more, soft or hard, with no doubling or splitting.",
            ),
        )

    def _columns(self, endings: Mapping[Ending, object]) -> dict[str, list[Total]]:
        """Each column's title, and the totals that it adds up."""
        lowest = min(self.final_total, 17) if self.by_strategy else self.stand_on
        columns: dict[str, list[Total]] = {str(n): [n] for n in range(21, lowest - 1, -1)}
        rest: dict[str, list[Total]] = {f"Under {lowest}": [*range(lowest)], "Bust": [BUST]}
        reached = {total for _, total in endings}
        return columns | {title: totals for title, totals in rest.items() if reached & {*totals}}

    def _chance(self, share: Fraction | float, cards: int | None = None) -> Chance:
        """Counted, where it can be, in the orders of just that many cards."""
        if self.by_strategy:
            return Chance.about(float(share))
        if cards is None:
            return Chance.of(Fraction(share))
        orders = perm(self.dealt_from.size, cards) or 1
        return Chance.among(Fraction(share), orders)

    @property
    def _final_hand(self) -> str:
        if (self.final_cards, self.final_total) == (2, 21):
            return "a blackjack"
        return f"{article(self.final_cards)} {word(self.final_cards)}-card {self.final_total}"

    def _headline(self, chance: Chance) -> Text:
        hand = self._final_hand
        how = "By best strategy" if self.by_strategy else f"Standing on {self.stand_on}"
        player = f"{how} with {self.shoe_name}"
        if self.by_strategy and self.charlie and self.final_cards > self.charlie:
            return (
                f"{player}, you never get {hand}: a Charlie stops at {word(self.charlie)} cards.",
            )
        if not chance.ways:
            return (f"{player}, you can never end with {hand}.",)
        return f"{player}, the chance of {hand} is ", chance, Aside(chance.shown_as("one_in")), "."

    def _strategy_working(self, chance: Chance, unsplit: float | Fraction) -> tuple[Text, ...]:
        return (
            (
                "Every first hand is followed against every upcard, through each card that it can "
                "draw. One that is surrendered, or that a peek cuts short, ends with two cards.",
            ),
            (
                "Among only the hands that are not split, the chance is ",
                chance.shown_as("percent"),
                " ÷ ",
                self._chance(unsplit).shown_as("percent"),
                " = ",
                self._chance(float(chance) / unsplit if unsplit else 0),
                ".",
            ),
        )

    def _working(self, chance: Chance) -> tuple[Text, ...]:
        shoe, cards = self.dealt_from, self.final_cards
        if cards > shoe.size:
            return ((f"The shoe holds fewer than {cards} cards.",),)
        working: list[Text] = [
            (
                f"The first {word(cards)} cards can come in PERMUT({shoe.size},{cards}) = ",
                Count(chance.total),
                " orders. In ",
                Count(chance.ways),
                f" of them the hand stays under {self.stand_on} until the last card, and then "
                f"stands on {self.final_total}.",
            ),
            ("The chance is ", *exact_quotient(chance), "."),
        ]
        if chance.ways:
            dealt = blackjack.totals(shoe, cards)[self.final_total]
            working.append(
                (
                    f"Dealt all at once, {word(cards)} cards make {self.final_total} with chance ",
                    Chance.of(dealt),
                    ", which is ",
                    Average(dealt / chance.value),
                    " times as often.",
                )
            )
        return tuple(working)

    def _table(
        self, endings: Mapping[Ending, Fraction | float], columns: Mapping[str, list[Total]]
    ) -> Table:
        shares = dict(endings)

        def cell(cards: int, totals: list[Total]) -> Cell:
            chance = self._chance(sum(shares.get((cards, total), 0) for total in totals), cards)
            if not chance.ways:
                return Cell(("–",))
            total = totals[0]
            if total == BUST or len(totals) > 1:
                return Cell((chance,))
            chosen = (cards, total) == (self.final_cards, self.final_total)
            return Cell((chance,), chosen, replace(self, final_cards=cards, final_total=total))

        def overall(totals: list[Total]) -> Chance:
            return self._chance(sum(each for (_, total), each in shares.items() if total in totals))

        sizes, every = [cards for cards, _ in endings], sum(shares.values())
        rows = [
            Row(
                cells(
                    Cell(
                        (str(cards),), cards == self.final_cards, replace(self, final_cards=cards)
                    ),
                    *(cell(cards, totals) for totals in columns.values()),
                    self._chance(sum(each for (n, _), each in shares.items() if n == cards), cards),
                ),
                tint=0 if cards == self.final_cards else None,
            )
            for cards in range(min(sizes, default=2), max(sizes, default=2) + 1)
        ]
        split = 1 - every if 1 - every > TIE else 0
        note = "The other ", self._chance(split).shown_as("percent"), " of hands are split."
        return Table(
            "Final total by number of cards",
            (Column("Cards", "label"), *map(Column, [*columns, "Any"])),
            rows,
            total=Row(cells("Any", *map(overall, columns.values()), self._chance(1 - split))),
            note=note if split else (),
        )
