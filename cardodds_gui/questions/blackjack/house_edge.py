"""Blackjack: who has the edge, and what would change it?"""

import statistics
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from cardodds_gui.odds import InputError, blackjack
from cardodds_gui.odds.blackjack.analysis import (
    Analysis,
    Variant,
    expected_values,
)
from cardodds_gui.odds.blackjack.shoe import UPCARDS, rank_name
from cardodds_gui.odds.blackjack.tags import HI_LO
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, spelled
from cardodds_gui.questions.blackjack.comparison import ComparingQuestion
from cardodds_gui.questions.blackjack.game import CALCULATED, RULE_WORDS, edge, whose_edge
from cardodds_gui.questions.blackjack.labels import card_cell
from cardodds_gui.questions.working import signed_sum
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    Fact,
    Facts,
    Gain,
    Report,
    Row,
    Series,
    Status,
    Table,
    Text,
    cells,
)

_HI_LO = {card: int(tag) for card, tag in enumerate(HI_LO.values, 1)}
_USUAL_DECKS = (1, 2, 6, 8)

Edges = Mapping["HouseEdge", float | None]
"""The games worked out so far. None is for one whose shoe can run out."""


@dataclass(frozen=True)
class HouseEdge(ComparingQuestion):
    view = "blackjack/house-edge"
    title = "House edge"
    explanation = (
        "Your expected value, or EV, is what a round wins or loses on average, as a share of the "
        "first bet. A plus sign is good for you. Further down are what each card is worth when it "
        "leaves the shoe, which is what card counting rests on, and what each rule is worth. Click "
        "a card or a rule to try it."
    )

    def answer(self, progress: Progress) -> Iterator[Report]:
        analysis = blackjack.analyse(self.dealt_from, self.rules)
        opening, changes, removals = self._opening(analysis), self._changes(), self._removals()
        edges: dict[HouseEdge, float | None] = {}
        effects: dict[int, float | None] = {}

        def report(status: Status) -> Report:
            whole = analysis.expected_value
            worth = {words: edges.get(game) for words, game in changes.items()}
            rules = self._rule_blocks(changes, edges, whole)
            return Report(
                headline=self._headline(whole),
                blocks=(
                    *(() if self.other_game else (_what_moves_it(worth, effects, whole),)),
                    *opening,
                    *rules,
                    *self._removal_blocks(removals, effects),
                ),
                working=self._working(analysis),
                assumptions=(
                    f"Assumes {self.in_words}. Play is by composition, with no cut card, which is "
                    "why some published figures differ slightly.",
                ),
                status=status,
                warrant=CALCULATED,
                last_on_screen=rules if self.other_game else (*rules, *opening),
                key=self.key_figure(whole),
                legend=self.legend,
            )

        yield report(Status.PARTIAL)
        games = [*changes.values(), *removals.values()]
        variants = [
            Variant(
                game.dealt_from, game.rules, self.dealt_from if game in removals.values() else None
            )
            for game in games
        ]
        for game, value in zip(games, expected_values(variants, progress), strict=True):
            edges[game] = None if isinstance(value, InputError) else value
        for card, game in removals.items():
            edge_without = edges[game]
            effects[card] = None if edge_without is None else edge_without - analysis.expected_value
        yield report(Status.FINAL)

    def _changes(self) -> dict[str, "HouseEdge"]:
        packs = {
            capital(spelled(decks, "deck")): replace(self, decks=decks, shoe=(), name="")
            for decks in _USUAL_DECKS
            if decks != self.decks and self.shoe_is_full
        }
        return packs | {
            capital(words): replace(self, **{rule: value})
            for rule, settings in RULE_WORDS.items()
            for value, words in settings.items()
            if value != getattr(self, rule)
        }

    def _removals(self) -> dict[int, "HouseEdge"]:
        shoe = self.dealt_from
        return {
            card: replace(self, shoe=shoe.without(card).counts, name="")
            for card in UPCARDS
            if shoe.counts[card - 1]
        }

    def _headline(self, value: float) -> Text:
        if self.other_game:
            return *self.verdict(), "."
        game = f"Under these rules, with {self.shoe_name}, the {whose_edge(value)} is "
        return game, Gain(value, signed=False), "."

    def _opening(self, analysis: Analysis) -> tuple[Block, ...]:
        if self.other_game:
            chart, table = self._by_upcard(analysis, self.other_chart.analysis)
            return self.both_edges(charted=True), chart, self.differences_from_other(), table
        return self._by_upcard(analysis)

    def _by_upcard(self, analysis: Analysis, other: Analysis | None = None) -> tuple[Chart, Table]:
        def gain(game: Analysis, upcard: int) -> Gain | str:
            return Gain(game.by_upcard[upcard]) if upcard in game.by_upcard else "–"

        def row(upcard: int) -> Row:
            chance = Chance(analysis.shoe.counts[upcard - 1], analysis.shoe.size)
            last = (
                gain(other, upcard)
                if other
                else Gain(float(chance) * analysis.by_upcard[upcard], 4)
            )
            return Row(cells(card_cell(upcard), chance, gain(analysis, upcard), last))

        shown = {*analysis.by_upcard, *(other.by_upcard if other else ())}
        rows = [row(upcard) for upcard in UPCARDS if upcard in shown]
        own = (
            Column("Your EV", data_title="Your gain"),
            Column("Adds to your EV", data_title="Share of the edge"),
        )
        first, second = map(Column, self.names) if other else own
        whole = Gain(analysis.expected_value, 4)
        totals = (whole, Gain(other.expected_value, 4)) if other else ("", whole)
        table = Table(
            "By upcard",
            (Column("Upcard", "label"), Column("Chance"), first, second),
            rows,
            total=Row(cells("All", Chance.of(Fraction(1)), *totals)),
        )
        series = (Series(first.title, 2), Series(second.title, 3))[: 2 if other else 1]
        return Chart("Your EV against each upcard", table, series, "Upcard"), table

    def _rule_blocks(
        self, changes: Mapping[str, "HouseEdge"], edges: Edges, whole: float
    ) -> tuple[Chart, Table]:
        rows = []
        for words, game in changes.items():
            value = edges.get(game)
            if value is None:
                rows.append(Row(cells(words, _unknown(tried=game in edges), "", "")))
            else:
                whose, size = edge(value)
                row = cells(words, Gain(value - whole), whose, Cell((size,), order=(-value,)))
                rows.append(Row(row, asks=game))
        columns = (
            Column("Rule", "label"),
            Column("Worth to you"),
            Column("After the change", data_title="Then"),
            Column("Size", data_title="Edge"),
        )
        table = Table("Changing one rule", columns, rows)
        title = "Changing one rule: what it is worth to you"
        return Chart(title, table, (Series("Worth to you", 1),), form="horizontal_bars"), table

    def _removal_blocks(
        self, removals: Mapping[int, "HouseEdge"], tried: Mapping[int, float | None]
    ) -> tuple[Chart, Table]:
        effects = {card: effect for card, effect in tried.items() if effect is not None}
        scale, note = self._fit_to_tags(effects) if len(effects) == len(removals) else (None, ())
        rows = [
            Row(
                cells(
                    card_cell(card),
                    Gain(effects[card], 3) if card in effects else _unknown(tried=card in tried),
                    _tag_cell(_HI_LO[card]),
                    "–" if scale is None else Gain(scale * _HI_LO[card], 3),
                ),
                asks=game if card in effects else None,
            )
            for card, game in removals.items()
        ]
        columns = (
            Column("Card", "label"),
            Column("Change in EV", data_title="Effect"),
            Column("Hi-Lo counts it", data_title="Hi-Lo tag"),
            Column("Hi-Lo’s estimate", data_title="Tag, scaled"),
        )
        table = Table("Effects of removal", columns, rows, note=note)
        series = Series("Change in EV", 1), Series("Hi-Lo’s estimate", 3)
        return Chart(
            "Effects of removal: when one card leaves", table, series, "Card removed"
        ), table

    def _fit_to_tags(self, effects: Mapping[int, float]) -> tuple[float | None, Text]:
        """The least-squares scale, with each card in the shoe counted once."""
        cards = [card for card in effects for _ in range(self.dealt_from.counts[card - 1])]
        tags, gains = [_HI_LO[card] for card in cards], [effects[card] for card in cards]
        try:
            fit = statistics.linear_regression(tags, gains).slope
            correlation = Gain(statistics.correlation(tags, gains), signed=True, of_bet=False)
        except statistics.StatisticsError:
            return None, ()
        return fit, (
            "Hi-Lo’s estimates follow the true changes with a correlation of ",
            correlation,
            ".",
        )

    def _working(self, analysis: Analysis) -> tuple[Text, ...]:
        shoe = analysis.shoe
        terms = (
            (value, (f"{shoe.counts[upcard - 1]} × ", Gain(value, 4, signed=False)))
            for upcard in UPCARDS
            if (value := analysis.by_upcard.get(upcard)) is not None
        )
        return (
            (
                "Against each upcard, every two-card hand takes its best play, with blackjacks on "
                "both sides counted in. Each upcard then counts by its number in the shoe:",
            ),
            (
                "(",
                *signed_sum(terms),
                f") ÷ {shoe.size} = ",
                Gain(analysis.expected_value, 4),
                ".",
            ),
            (
                "Split hands are played as they would be unsplit, and a pair once split is always "
                "split again. For each change of rule or card, the strategy is worked out afresh.",
            ),
        )


def _what_moves_it(
    edges: Mapping[str, float | None], effects: Mapping[int, float | None], whole: float
) -> Facts:
    """The best and worst changes of rule, and the card that you most want to see gone."""
    rules = {words: value - whole for words, value in edges.items() if value is not None}
    cards = {
        f"One {rank_name(card).split()[-1]}": effect
        for card, effect in effects.items()
        if effect is not None
    }

    def fact(title: str, gains: Mapping[str, float], pick: Callable[..., str]) -> Fact:
        if not gains:
            return Fact((title,), ("–" if effects else "…",), (_unknown(tried=bool(effects)),))
        name = pick(gains, key=gains.__getitem__)
        return Fact((title,), (Gain(gains[name]),), (name,))

    return Facts(
        (
            fact("Best card to see gone", cards, max),
            fact("Best change of rule", rules, max),
            fact("Worst change of rule", rules, min),
        )
    )


def _tag_cell(tag: int) -> Cell:
    return Cell((f"{tag:+}".replace("-", "−") if tag else "0",), order=(tag,))


def _unknown(*, tried: bool) -> str:
    return "can run out" if tried else "…"
