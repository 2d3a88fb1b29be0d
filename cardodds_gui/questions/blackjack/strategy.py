"""Blackjack: the strategy chart for these rules and this shoe."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardodds_gui.inputs import Switch, given
from cardodds_gui.odds.blackjack.advice import Advice, Departure, strategy_chart
from cardodds_gui.odds.blackjack.chart import ROWS, ChartRow, Square, row_of
from cardodds_gui.odds.blackjack.shoe import Shoe, hand_name, rank_name
from cardodds_gui.odds.blackjack.upcard import total_of
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, counted, spelled
from cardodds_gui.questions.blackjack.chart_tiles import (
    Key,
    Plays,
    chart_grid,
    coloured,
    in_words,
    key_to,
)
from cardodds_gui.questions.blackjack.comparison import (
    ComparingQuestion,
    mid_sentence,
)
from cardodds_gui.questions.blackjack.cut_card import USUAL_CUT, Cut, CutCard
from cardodds_gui.questions.blackjack.estimates import ERROR_MEANS
from cardodds_gui.questions.blackjack.game import whose_edge
from cardodds_gui.questions.blackjack.labels import card_cell, hand_cell
from cardodds_gui.questions.blackjack.strategy_card import CARD_ROWS, strategy_card
from cardodds_gui.questions.blackjack.this_hand import DOING
from cardodds_gui.questions.blackjack.three_edges import ThreeEdges, side_by_side
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Column,
    Gain,
    LazyRows,
    Mark,
    OnScreen,
    Report,
    Rounded,
    Row,
    Status,
    Table,
    Text,
    Tile,
    TileGrid,
    cells,
)

_MOST_NAMED = 3
_MOST_CELLS_IN_THE_NOTE = 8
_ONLY_LONG_HANDS = "This shoe makes the total only with three or more cards"


def _playing(departure: Departure) -> str:
    verb = "stand on" if departure.best == "stand" else departure.best
    return f"{verb} {hand_name(departure.hand)}"


def _exceptions_in_brief(by_square: Mapping[Square, Sequence[Departure]]) -> str:
    """The cells and their hands come with those worth most first."""
    parts = []
    for (_, upcard), departures in list(by_square.items())[:_MOST_CELLS_IN_THE_NOTE]:
        first, others = departures[0], len(departures) - 1
        total, soft = total_of(first.hand)
        cell = f"{'soft' if soft else 'hard'} {total}"
        more = f" (and {counted(others, 'other exception')} for {cell})" if others else ""
        parts.append(f"{_playing(first)} against {rank_name(upcard)}{more}")
    left_out = len(by_square) - len(parts)
    rest = f"; and some in {spelled(left_out, 'other cell')}" if left_out else ""
    return f"Exceptions: {'; '.join(parts)}{rest}."


def _margin(advice: Advice) -> Text:
    """In hundredths of a bet, and short enough for a tile."""
    margin = 100 * advice.decision.margin
    return (Rounded(margin, 1 if margin < 9.95 else 0),)


@dataclass(frozen=True)
class _Marks:
    """What sets cells apart."""

    departures: Mapping[Square, Sequence[Departure]]
    full_shoe: Mapping[Square, Advice]
    other_game: Mapping[Square, Advice]


@dataclass(frozen=True)
class Strategy(ComparingQuestion):
    view = "blackjack/strategy"
    title = "Strategy"
    explanation = (
        "Find your hand on the left, and the dealer’s upcard along the top. Each cell gives the "
        "play that does best over the two-card hands of that total. Point at a cell for its "
        "margin over the next best play, and click it to open the hand."
    )

    margins: bool = given(Switch(), True)
    cut: Cut = given(CutCard(), USUAL_CUT)  # noqa: RUF009 - it is a field

    def answer(self, progress: Progress) -> Iterator[Report]:
        lists: list[Block] = []
        from_other: Mapping[Square, Advice] = {}
        from_full: Mapping[Square, Advice] = {}
        if self.other_game:
            from_other = self.chart.differences(self.other_chart)
            lists.append(self.differences_from_other())
        if not self.shoe_is_full:
            full = strategy_chart(Shoe.full(self.decks), self.rules)
            from_full = self.chart.differences(full)
            names = "This shoe", "Full shoe"
            lists.append(self.differing_cells(full, "Where the full shoe differs", names))
        marks = _Marks({}, from_full, from_other)
        grid, working = self._tile_grid(marks), self._working([])[:1]
        games = [self, *filter(None, [self.other_game])]
        edges, card = list(map(ThreeEdges.exact, games)), self._card()
        by_chart, by_composition = edges[0].by_chart, edges[0].by_composition

        def report(status: Status) -> Report:
            opening: Block = edges[0].in_a_line()
            beside = []
            if self.other_game:
                opening, beside = self.both_edges(charted=False), [side_by_side(edges, self.names)]
            return Report(
                headline=self._headline(marks, edges[0]),
                blocks=(opening, grid, *lists, *beside),
                working=working,
                assumptions=(f"Assumes {self.in_words}.",),
                status=status,
                warrant=f"Calculated, but for the edge with a cut card: {ERROR_MEANS}",
                key=self.key_figure(by_composition if by_chart is None else by_chart),
                legend=self.legend,
                strategy_card=card,
            )

        yield report(Status.PARTIAL)
        progress(0)
        # Finding the exceptions takes as long as the chart did, so they come second.
        departures, by_square = self.chart.departures(), defaultdict(list)
        for each in departures:
            by_square[row_of(each.hand), each.upcard].append(each)
        grid = self._tile_grid(replace(marks, departures=by_square))
        lists.append(self._departures(departures))
        working = self._working(departures)
        yield report(Status.PARTIAL)
        for place, game in enumerate(games):
            stages = edges[place].simulated(game, self.cut, progress)
            for sharper, is_last in stages:
                edges[place] = sharper
                yield report(Status.FINAL if is_last and game is games[-1] else Status.PARTIAL)

    @property
    def edges(self) -> tuple[float, float]:
        """By their charts, unless either can run out."""
        assert self.other_game
        ours, theirs = (ThreeEdges.exact(game).by_chart for game in (self, self.other_game))
        return super().edges if ours is None or theirs is None else (ours, theirs)

    def _headline(self, marks: _Marks, edges: ThreeEdges) -> Text:
        if self.other_game:
            cells = spelled(len(marks.other_game), "cell")
            charts = (
                f"their charts differ in {cells}" if marks.other_game else "one chart serves both"
            )
            return *self.verdict(), f", and {charts}."
        value = best = edges.by_composition
        way = "By composition"
        if edges.by_chart is not None:
            way, value = "By this chart", edges.by_chart
        playing: Text = (
            f"{way}, with {self.shoe_name}, the {whose_edge(value)} is ",
            Gain(value, signed=False),
        )
        if whose_edge(best) != whose_edge(value):
            turned = f", but by composition the {whose_edge(best)} is ", Gain(best, signed=False)
            playing = *playing, *turned
        if self.shoe_is_full:
            return *playing, "."
        changed = len(marks.full_shoe)
        verb = "differs" if changed == 1 else "differ"
        return *playing, f", and {spelled(changed, 'cell')} {verb} from the full shoe."

    def _tile_grid(self, marks: _Marks) -> TileGrid:
        note = []
        if marks.other_game:
            other = mid_sentence(self.names[1])
            note.append(f"Where two plays are given, the second is for {other}.")
        if marks.departures:
            note.append(_exceptions_in_brief(marks.departures))
        title = f"Strategy for {self.names[0]}" if self.name else "Your hand against each upcard"
        cell = partial(self._cell, marks=marks)
        return chart_grid(title, ROWS, cell, self._key(marks), (" ".join(note),) if note else ())

    def _card(self) -> TileGrid:
        def plays_at(row: ChartRow, upcard: int) -> Plays:
            if row not in ROWS and upcard in self.chart.columns:
                return self.chart.printed.plays(row, upcard)
            advice = self.chart.advice(row, upcard)
            return advice.plays if advice else ()

        game = mid_sentence(self.names[0]) if self.name or self.preset else self.shoe_name
        return strategy_card(f"Basic strategy: {game}", CARD_ROWS, plays_at)

    def _key(self, marks: _Marks) -> Key:
        columns = self.chart.columns.values()
        key = list(key_to(advice.plays for column in columns for advice in column.values()))
        if self.margins:
            key.append((Tile(("1.5",)), "Margin over the next best play, per 100 bets"))
        cells = (
            advice
            for column in self.chart.columns.values()
            for row, advice in column.items()
            if row in ROWS
        )
        if any(len(advice.example) > 2 for advice in cells):
            key.append((Tile(("3+",)), _ONLY_LONG_HANDS))
        meanings: list[tuple[Mark, object, str]] = [
            ("dot", marks.departures, "Some hands of this total are exceptions"),
            ("corner", marks.full_shoe, "Differs from the full shoe"),
            ("outline", marks.other_game, f"{self.names[1]} has the play in small type"),
        ]
        return *key, *((Tile((), marks=(mark,)), text) for mark, any_, text in meanings if any_)

    def _cell(self, row: ChartRow, upcard: int, marks: _Marks) -> Cell:
        advice, square = self.chart.advice(row, upcard), (row, upcard)
        if not advice:
            return Cell(("–",))
        decision = advice.decision
        tip: list[Text] = [
            (f"{capital(row.name)} against {rank_name(upcard)}: {in_words(advice.plays)}",)
        ]
        if decision.next_best:
            margin = Gain(decision.margin, signed=False)
            tip.append((f"Beats {DOING[decision.next_best]} by ", margin, " of the bet"))
        detail = _margin(advice) if self.margins else ()
        if len(advice.example) > 2:
            tip.append((_ONLY_LONG_HANDS,))
            detail = ("3+",)
        text = advice.code
        shown: list[Mark] = []
        if departures := marks.departures.get(square):
            shown.append("dot")
            tip += [(f"But {_playing(each)}",) for each in departures[:_MOST_NAMED]]
            if more := len(departures[_MOST_NAMED:]):
                tip.append((f"and {more} more", OnScreen((", listed below",))))
        if full := marks.full_shoe.get(square):
            shown.append("corner")
            tip.append((f"The full shoe: {in_words(full.plays)}",))
        if other := marks.other_game.get(square):
            shown.append("outline")
            tip.append((f"{self.names[1]}: {in_words(other.plays)}",))
            detail, text = (other.code,), f"{advice.code} ({other.code})"
        return replace(
            coloured(advice.plays),
            text=(text,),
            label=(advice.code,),
            asks=self.opened(advice.example, upcard),
            detail=detail,
            marks=tuple(shown),
            tip=tuple(tip),
        )

    def _departures(self, departures: list[Departure]) -> Table:
        def row(each: Departure) -> Row:
            total, soft = total_of(each.hand)
            return Row(
                cells(
                    hand_cell(each.hand),
                    f"{'Soft' if soft else 'Hard'} {total}",
                    card_cell(each.upcard),
                    capital(each.usual),
                    Cell((capital(each.best),), strong=True),
                    Gain(each.gain),
                    Chance.about(each.chance).shown_as("one_in"),
                ),
                asks=self.opened(each.hand, each.upcard),
            )

        labels = "Hand", "Total", "Against", "Chart", "Best play"
        return Table(
            "Exceptions: hands whose composition changes the play",
            (
                *(Column(title, "label") for title in labels),
                Column("EV gained", data_title="Gain"),
                Column("How often"),
            ),
            LazyRows(departures, row),
            whole_note=(
                f"{capital(counted(len(departures), 'hand'))}, with those worth most first.",
            ),
        )

    def _working(self, departures: list[Departure]) -> tuple[Text, ...]:
        worth = sum(each.gain * each.chance for each in departures)
        return (
            (
                "Each play of each hand is valued by counting every way to draw. A cell averages "
                "the two-card hands of its total, by how often each is dealt. With three or more "
                "cards you cannot double or surrender, so follow the small letter.",
            ),
            (
                "Each exception’s gain × how often it arises, added up, comes to ",
                Gain(worth, 4, signed=False),
                " of a bet each round. Play by composition gains that, and the like in split "
                "hands. A cut card costs a little, since it brings extra rounds just when many "
                "tens have gone.",
            ),
        )
