"""A finished Practice problem, marked by its decisions."""

from dataclasses import replace
from functools import cached_property

from cardodds_gui.odds.bridge.suit.holding import without_goal
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.punishment import punishing_layout
from cardodds_gui.odds.bridge.suit.play.replay import Placed, Replay
from cardodds_gui.odds.bridge.suit.wording.plays import playing
from cardodds_gui.odds.bridge.suit.wording.two_defences import defences_differ
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, WEST, Cards, Seat, written
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, listed, spelled
from cardodds_gui.questions.bridge.problems.deal import Deal, rounds_left
from cardodds_gui.questions.bridge.suit_combination import critique, mid_play
from cardodds_gui.questions.bridge.suit_combination.inputs import CONVENTIONS, PROVEN, diagram_of
from cardodds_gui.questions.bridge.suit_combination.layout_table import layout_table
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_chances, with_line
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Column,
    Diagram,
    Fact,
    Facts,
    Paragraph,
    Report,
    Row,
    Table,
    Text,
    cells,
)


class Marking:
    def __init__(self, deal: Deal, replay: Replay, progress: Progress) -> None:
        self._deal, self.replay, self._progress = deal, replay, progress
        self._tricks = deal.problem.tricks
        self._decisions = list(deal.goal.card_values.choices(replay, progress))
        self.slips = [each for each in self._decisions if each.cost]
        self._best = deal.solver.line(self._tricks, progress)

    @cached_property
    def _pin(self) -> list[str]:
        """The cards to the end of declarer's choices on the round of the last slip."""
        rounds = self.slips[-1].position.rounds
        last = [each for each in self._decisions if each.position.rounds == rounds][-1]
        return self.replay.chosen[: len(last.position.chosen) + 1]

    @cached_property
    def _mine(self) -> Line:
        path = Replay(self._deal.solver, self._pin).path
        return self._deal.goal.card_values.line(path, self._progress)

    @property
    def study(self) -> SuitCombination:
        return SuitCombination(
            holding=without_goal(self._deal.problem.holding)[0],
            target=self._tricks,
            defence=self._deal.combination.defence,
            my_lines=(" ".join(self._pin),) if self.slips else (),
        )

    def report(self, onward: Text, assumptions: Text) -> Report:
        """`onward` follows the result on this layout."""
        goal, combination = self._deal.goal, self._deal.combination
        lines = {"Best": self._best} | ({"Yours": self._mine} if self.slips else {})
        lessons = (
            critique.restricted_choice(goal, each.position, self._progress)
            for each in self._decisions
        )
        differ = with_chances(defences_differ(self._best, self._progress))
        return Report(
            headline=self._verdict(),
            blocks=(
                Paragraph((self._luck(), "\n", *onward)),
                *(self._punishment() or [diagram_of(combination.holding, self._deal.suit)]),
                self._lines(),
                *([Paragraph(differ)] if differ else []),
                *map(Paragraph, list(filter(None, lessons))[:1]),
                self._decisions_table(),
                layout_table(
                    "Tricks on each layout",
                    combination,
                    lines,
                    Placed((), ()),
                    combination.possible,
                    1,
                ),
                mid_play.rounds_table(self.replay),
            ),
            working=(
                (
                    f"Each card is marked by {goal.meaning} that it still allowed, from the start "
                    "and over every layout. This one layout plays no part in the mark.",
                ),
                (CONVENTIONS,),
            ),
            assumptions=assumptions,
            warrant=PROVEN,
        )

    @property
    def _chance(self) -> Chance:
        return Chance.of(self._best.chances[self._tricks])

    def _verdict(self) -> Text:
        if self.slips:
            return critique.verdict(self._deal.goal, self._decisions, self._mine, self._best)
        if not self._decisions:
            return ("There is nothing to decide in this suit.",)
        return "Right: your play is as good as the best, at ", self._chance, "."

    def _lines(self) -> Facts:
        facts = [with_line(Fact(("The best line",), (self._chance,), series=0), self._best)]
        if self.slips:
            yours = Fact(("Your line",), (Chance.of(self.slips[-1].after),), series=1)
            facts.append(replace(yours, text=(self._mine.text,)))
        return Facts(tuple(facts))

    def _defenders(self, west: Cards) -> dict[Seat, Cards]:
        missing = self._deal.combination.holding.missing
        return {WEST: west, EAST: tuple(card for card in missing if card not in west)}

    def _luck(self) -> str:
        deal, replay, wanted = self._deal, self.replay, spelled(self._tricks, "trick")
        held = [
            f"{seat.word} had {written(cards) if cards else 'a void'}"
            for seat, cards in self._defenders(deal.west).items()
        ]
        if deal.is_made(replay):
            claim = "The rest are winners, so you" if replay.tricks_won < self._tricks else "You"
            result = f"{claim} make your {wanted}{' this time' if self.slips else ''}."
        else:
            short = "can no longer make" if rounds_left(replay) else "fall short of"
            result = f"You {short} {wanted}{'' if self.slips else ', through no fault of yours'}."
        return f"With {deal.combination.holding}, {listed(held)}. {result}"

    def _punishment(self) -> list[Block]:
        """A layout that shows a wrong play up, unless the one dealt has done so."""
        deal, tricks = self._deal, self._tricks
        best_makes_it = self._best.tricks[deal.combination.place_of(deal.west)] >= tricks
        if not self.slips or (best_makes_it and not deal.is_made(self.replay)):
            return []
        west = punishing_layout(
            self.replay, deal.goal.card_values, tricks, self._best, self._mine, self._progress
        )
        holding = deal.combination.holding
        hands = {NORTH: holding.north, SOUTH: holding.south, **self._defenders(west)}
        excuse = "On the cards dealt, the best line fails too"
        if deal.is_made(self.replay):
            excuse = "You were lucky"
        sentence = (
            f"{excuse}. On this other layout your line fails, and the best line makes "
            f"{spelled(tricks, 'trick')}."
        )
        diagram = Diagram.of_suit({seat: written(held) for seat, held in hands.items()}, deal.suit)
        return [diagram, Paragraph((sentence,))]

    def _decisions_table(self) -> Table:
        goal, rows = self._deal.goal, []
        for each in self._decisions:
            position, values = each.position, goal.card_values.values(each.position, self._progress)
            goes_without_saying = position.trick and each.move[1] < max(position.trick.values())
            if len(set(values.values())) == 1 or (goes_without_saying and not each.cost):
                continue
            better = dict.fromkeys(
                playing(position, move) for move in values if values[move] == each.before
            )
            mark: Text = ("Costs ", *goal.cost(each.cost)) if each.cost else ("Right",)
            row = cells(
                str(len(position.rounds) + 1),
                capital(playing(position, each.move)),
                Cell(mark, strong=bool(each.cost)),
                Chance.of(each.after),
            )
            if self.slips:
                row += cells(capital(listed(list(better), "or")) if each.cost else "")
            rows.append(Row(row, tint=1 if each.cost else None))
        columns = [Column(title, "label") for title in ("Round", "Decision", "Mark")]
        columns.append(Column("Chance left"))
        if self.slips:
            columns.append(Column("Better", "prose"))
        return Table("Your decisions", tuple(columns), rows)
