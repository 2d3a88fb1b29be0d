"""The strategy chart: one play for each total, and the hands that it gets wrong."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardodds_gui.odds.blackjack.analysis import Analysis, analyse
from cardodds_gui.odds.blackjack.chart import (
    BY_TOTAL,
    LETTER_OF,
    ROWS,
    Chart,
    ChartRow,
    Square,
    row_of,
    standing_on,
)
from cardodds_gui.odds.blackjack.dealt import HandValues, hands
from cardodds_gui.odds.blackjack.rules import USUAL_RULES, Rules, check_rules
from cardodds_gui.odds.blackjack.shoe import UPCARDS, Shoe, check_shoe
from cardodds_gui.odds.blackjack.upcard import (
    NATURAL,
    TIE,
    AgainstUpcard,
    Decision,
    Play,
    best_of,
    total_of,
)

_MOST_CARDS_IN_AN_EXAMPLE = 19


@dataclass(frozen=True)
class Advice:
    """One cell. `decision` is the average over its hands, and `example` the commonest of them."""

    decision: Decision
    example: HandValues

    def best_among(self, *plays: Play) -> Play:
        values = self.decision.values
        return best_of({play: value for play, value in values.items() if play in plays})

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """The best play, then what to do where that is not allowed."""
        best = self.decision.best
        if best == "double":
            return best, self.best_among("stand", "hit")
        if best == "surrender":
            return best, self.best_among("stand", "hit", "double", "split")
        return (best,)

    @property
    def letter(self) -> str:
        """For a Chart, which needs a third play after surrender or else double."""
        third = (self.best_among("stand", "hit"),) if self.plays[-1] == "double" else ()
        return LETTER_OF[*self.plays, *third]

    def agrees_with(self, other: "Advice") -> bool:
        if len(self.example) == len(other.example) == 2:
            return self.plays == other.plays
        return self.best_among("stand", "hit") == other.best_among("stand", "hit")

    @cached_property
    def code(self) -> str:
        return code_for(self.plays)


LETTERS: dict[Play, str] = {
    "stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R",
}  # fmt: skip


def code_for(plays: tuple[Play, ...]) -> str:
    """`H`, `Ds`, `Rh`."""
    return "".join(map(LETTERS.__getitem__, plays)).capitalize()


@dataclass(frozen=True)
class Departure:
    """A hand whose composition makes `best` better than the `usual` play of its total."""

    hand: HandValues
    upcard: int
    usual: Play
    best: Play
    gain: float
    chance: float  # of having this choice in a round


def _dealt_by_row(against: AgainstUpcard) -> dict[ChartRow, list[tuple[HandValues, float]]]:
    """The hands that each row stands for: those with the fewest cards."""
    rows: defaultdict[ChartRow, list[tuple[HandValues, float]]] = defaultdict(list)
    for hand, chance in against.first_hands():
        if hand != NATURAL:
            rows[row_of(hand)].append((hand, chance))
    most_cards = min(against.left.size, against.rules.charlie or _MOST_CARDS_IN_AN_EXAMPLE)
    for row in ROWS:
        for cards in range(3, most_cards):
            if row in rows or row.kind == "pair":
                break
            for hand, share in hands(against.left, cards, row.number).items():
                if row_of(hand) == row:
                    rows[row].append((hand, float(share)))
    return rows


def _column(against: AgainstUpcard) -> dict[ChartRow, Advice]:
    column = {}
    for row, dealt in _dealt_by_row(against).items():
        weights = {
            hand: weight
            for hand, chance in dealt
            if (weight := chance * against.chance_to_choose(hand))
        }
        if not weights:
            continue
        decisions = {hand: against.decision(hand) for hand in weights}
        first = next(iter(decisions.values()))
        values = {
            play: sum(weights[hand] * decisions[hand].values[play] for hand in weights)
            / sum(weights.values())
            for play in first.values
        }
        average = Decision(values, first.after_peek)
        example = max(
            weights, key=lambda hand: (decisions[hand].best == average.best, weights[hand])
        )
        column[row] = Advice(average, example)
    return column


class StrategyChart:
    """A cell is missing where the shoe cannot deal it."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.columns = {upcard: _column(against) for upcard, against in analysis.against.items()}

    def advice(self, row: ChartRow, upcard: int) -> Advice | None:
        return self.columns.get(upcard, {}).get(row)

    @cached_property
    def printed(self) -> Chart:
        """Where it has no cell, a hand hits below hard 17 or soft 18."""
        letters: dict[Square, str] = {}
        for upcard, column in self.columns.items():
            for row, advice in column.items():
                if row in ROWS:
                    letters[row, upcard] = advice.letter
                # With no splitting, a pair goes by a total that may have no row of its own.
                if self.analysis.rules.split_hands == 1 and row.unsplit not in ROWS:
                    letters[row.unsplit, upcard] = advice.letter
        chart = standing_on(hard=17, soft=18).changed(letters)
        return chart.changed(
            {
                (row, upcard): BY_TOTAL
                for (row, upcard), letter in letters.items()
                if row.kind == "pair" and letter == chart.letter(row.unsplit, upcard)
            }
        )

    def differences(self, other: "StrategyChart") -> Mapping[Square, Advice]:
        """The other chart's advice in each cell where the two disagree."""
        return {
            (row, upcard): theirs
            for row in ROWS
            for upcard in UPCARDS
            if (ours := self.advice(row, upcard))
            and (theirs := other.advice(row, upcard))
            and not ours.agrees_with(theirs)
        }

    def departures(self) -> list[Departure]:
        """Among the hands that best play reaches, those worth the most first."""
        found = [each for upcard in self.columns for each in self._departures(upcard)]
        return sorted(found, key=lambda each: -each.gain * each.chance)

    def _departures(self, upcard: int) -> Iterator[Departure]:
        against, column = self.analysis.against[upcard], self.columns[upcard]
        hits = {
            (row.number, row.kind == "soft"): advice.best_among("stand", "hit") == "hit"
            for row, advice in column.items()
            if row.kind != "pair"
        }
        longer = against.table.exceptions(against.played_on, hits)
        for cards, chance in (*against.first_hands(), *longer):
            hand = tuple(cards)
            chance *= self.analysis.chance_of(upcard) * against.chance_to_choose(hand)
            if not chance:
                continue
            usual: Play = "hit" if hits.get(total_of(hand)) else "stand"
            if len(hand) == 2 and hand != NATURAL:
                usual = column[row_of(hand)].decision.best
            decision = against.decision(hand)
            gain = decision.values[decision.best] - decision.values[usual]
            if gain > TIE:
                yield Departure(hand, upcard, usual, decision.best, gain, chance)


@lru_cache(maxsize=8)
def strategy_chart(shoe: Shoe, rules: Rules) -> StrategyChart:
    return StrategyChart(analyse(shoe, rules))


def basic_strategy(shoe: Shoe, rules: Rules = USUAL_RULES) -> Chart:
    """The chart that Strategy prints."""
    check_shoe(shoe)
    check_rules(rules)
    return strategy_chart(shoe, rules).printed
