"""Bridge: a problem to play against best defence, marked by its decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardodds_gui.inputs import Choice, Whole, Words, given
from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.card_values import CardChoice
from cardodds_gui.odds.bridge.suit.play.defence import best_defence
from cardodds_gui.odds.bridge.suit.play.problems import THEMES, Problem, deal_west, draw_problem
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Placed, Replay, signs_in
from cardodds_gui.odds.cards import NORTH, SOUTH, WEST, Cards, written
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, listed, spelled, word
from cardodds_gui.odds.limits import Limit
from cardodds_gui.questions.bridge.suit_combination import critique, mid_play
from cardodds_gui.questions.bridge.suit_combination.goals import Goal, solver_for, trick_target
from cardodds_gui.questions.bridge.suit_combination.inputs import (
    CONVENTIONS,
    DEFENCE,
    PROVEN,
    diagram_of,
)
from cardodds_gui.questions.bridge.suit_combination.layout_table import layout_table
from cardodds_gui.questions.bridge.suit_combination.question import SuitCombination
from cardodds_gui.questions.question import Question
from cardodds_gui.report import (
    LINK_GAP,
    Cell,
    Chance,
    Column,
    Fact,
    Facts,
    Link,
    Paragraph,
    Report,
    Row,
    Table,
    Text,
    cells,
)

PROBLEM = Limit("The problem’s number", 1, 999_999)
_ASSUMPTIONS = (f"Assumes plenty of entries, and {DEFENCE}.",)


@dataclass(frozen=True)
class ProblemQuestion(Question):
    theme: str = given(Choice("The theme", THEMES), "any")
    problem: int = given(Whole(PROBLEM), 1)

    def check(self) -> None:
        """Every theme and number makes a problem."""


@dataclass(frozen=True)
class Practice(ProblemQuestion):
    view = "bridge/practice"
    title = "Practice"
    explanation = (
        "Click your cards, and the defenders play theirs as well as they can. You are marked on "
        "your decisions, not your luck: any line as good as the best is right, even when it "
        "fails. A theme and a number always deal the same problem, so a class can share one."
    )

    practised: str = given(Words(), "")  # both sides' cards, so that a study replays just as it was

    def answer(self, progress: Progress) -> Iterator[Report]:
        problem = draw_problem(self.theme, self.problem, progress)
        solver, seed = solver_for(read_combination(problem.holding)), f"{self.theme} {self.problem}"
        goal, west = trick_target(solver, problem.tricks), deal_west(solver.combination, seed)
        replay, signs = Replay(solver), signs_in(self.practised)
        while not _is_settled(replay, problem.tricks):
            if replay.declarer_to_play:
                if not signs or not replay.play_sign(signs.pop(0)):
                    yield self._in_play(problem, replay)
                    return
                continue
            held = [c for c in replay.outstanding if (c in west) == (replay.to_play == WEST)]
            sign = signs.pop(0) if signs else ""
            if sign not in [SIGNS[card] for card in held] and (held or sign != "-"):
                sign, signs = (
                    SIGNS[best_defence(replay, west, goal.card_values, seed, progress)],
                    [],
                )
            replay.play_sign(sign)
        yield self._marked(problem, replay, goal, west, progress)

    @property
    def _next(self) -> "Practice":
        return replace(self, problem=self.problem % PROBLEM.most + 1, practised="")

    def _in_play(self, problem: Problem, replay: Replay) -> Report:
        def playing(sign: str) -> Practice:
            return replace(self, practised=" ".join([*replay.chosen, sign]))

        controls = [Link("Start again", replace(self, practised=""))] if replay.chosen else []
        controls.append(Link("Skip this problem", self._next))
        as_it_stands = replace(self, practised=" ".join(replay.chosen))
        need = f"You need {spelled(problem.tricks, 'trick')}"
        won = f", and have {word(replay.tricks_won)}" if replay.tricks_won else ""
        return Report(
            headline=(f"{need}{won}. {mid_play.prompt(replay, fourth_card=True)}",),
            blocks=(
                Paragraph((f"Still missing: {written(replay.outstanding)}",)),
                mid_play.card_table(replay, playing, controls),
                mid_play.rounds_table(replay) if replay.rounds else _as_set(problem, replay),
            ),
            working=(
                (f"The defenders began with {written(replay.combination.holding.missing)}.",),
            ),
            assumptions=_ASSUMPTIONS,
            notices=mid_play.cut_short(signs_in(self.practised), replay.chosen, as_it_stands),
            warrant=f"Problem {self.problem}: {THEMES[self.theme].lower()}",
        )

    def _marked(
        self, problem: Problem, replay: Replay, goal: Goal, west: Cards, progress: Progress
    ) -> Report:
        combination, card_values = replay.combination, goal.card_values
        decisions = list(card_values.choices(replay, progress))
        slips = [each for each in decisions if each.cost]
        best = replay.solver.line(problem.tricks, progress)
        chance = Chance.of(best.chances[problem.tricks])
        facts = [Fact(("The best line",), (chance,), text=(best.text,), series=0)]
        lines, study = (
            {"Best": best},
            SuitCombination(holding=problem.holding, target=problem.tricks),
        )
        headline: Text = ("Right: your play is as good as the best, at ", chance, ".")
        if slips:
            last = [
                each for each in decisions if each.position.rounds == slips[-1].position.rounds
            ][-1]
            pin = replay.chosen[: len(last.position.chosen) + 1]
            mine = lines["Yours"] = card_values.line(Replay(replay.solver, pin).path, progress)
            facts.append(
                Fact(
                    ("Your line",),
                    (Chance.of(slips[-1].after),),
                    text=(critique.as_chosen(mine, slips),),
                    series=1,
                )
            )
            headline = critique.verdict(goal, decisions, mine, best)
            study = replace(study, my_lines=(" ".join(pin),))
        lessons = (critique.restricted_choice(goal, each.position, progress) for each in decisions)
        links = (
            Link("Next problem ›", self._next), LINK_GAP,
            Link("Try it again", replace(self, practised="")), LINK_GAP,
            Link("Study this suit ›", study),
        )  # fmt: skip
        return Report(
            headline=headline,
            blocks=(
                Paragraph((self._luck(problem, replay, west, right=not slips), "\n", *links)),
                diagram_of(combination.holding),
                Facts(tuple(facts)),
                *map(Paragraph, list(filter(None, lessons))[:1]),
                self._decisions(decisions, goal, progress),
                layout_table(
                    "Tricks on each layout",
                    combination,
                    lines,
                    Placed((), ()),
                    combination.possible,
                    1,
                ),
                mid_play.rounds_table(replay),
            ),
            working=(
                (
                    f"Each card is marked by {goal.meaning} that it still allowed, from the start "
                    "and over every layout. This one layout plays no part in the mark.",
                ),
                (CONVENTIONS,),
            ),
            assumptions=_ASSUMPTIONS,
            warrant=PROVEN,
        )

    def _luck(self, problem: Problem, replay: Replay, west: Cards, *, right: bool) -> str:
        holding = replay.combination.holding
        east = [card for card in holding.missing if card not in west]
        held = listed(
            [
                f"{seat} had {written(cards) if cards else 'a void'}"
                for seat, cards in (("West", west), ("East", east))
            ]
        )
        wanted = spelled(problem.tricks, "trick")
        if replay.tricks_won + _rounds_left(replay) >= problem.tricks:
            claim = "The rest are winners, so you" if replay.tricks_won < problem.tricks else "You"
            result = f"{claim} make your {wanted}{'' if right else ' this time'}."
        else:
            short = "can no longer make" if _rounds_left(replay) else "fall short of"
            result = f"You {short} {wanted}{', through no fault of yours' if right else ''}."
        return f"With {holding}, {held}. {result}"

    def _decisions(self, decisions: Sequence[CardChoice], goal: Goal, progress: Progress) -> Table:
        rows, any_slip = [], any(each.cost for each in decisions)
        for each in decisions:
            position, values = each.position, goal.card_values.values(each.position, progress)
            goes_without_saying = position.trick and each.move[1] < max(position.trick.values())
            if len(set(values.values())) == 1 or (goes_without_saying and not each.cost):
                continue
            better = dict.fromkeys(
                critique.playing(position, move) for move in values if values[move] == each.before
            )
            mark: Text = ("Costs ", *goal.cost(each.cost)) if each.cost else ("Right",)
            row = cells(
                str(len(position.rounds) + 1),
                capital(critique.playing(position, each.move)),
                Cell(mark, strong=bool(each.cost)),
                Chance.of(each.after),
            )
            if any_slip:
                row += cells(capital(listed(list(better), "or")) if each.cost else "")
            rows.append(Row(row, tint=1 if each.cost else None))
        columns = [Column(title, "label") for title in ("Round", "Decision", "Mark")]
        columns.append(Column("Chance left"))
        if any_slip:
            columns.append(Column("Better", "prose"))
        return Table("Your decisions", tuple(columns), rows)


def _as_set(problem: Problem, replay: Replay) -> Table:
    holding = replay.combination.holding
    row = cells(*map(written, (*holding.hands, holding.missing)), str(problem.tricks))
    titles = "Dummy", "Your hand", "Missing", "Tricks needed"
    return Table("The problem", tuple(Column(title, "label") for title in titles), [Row(row)])


def _rounds_left(replay: Replay) -> int:
    return max(len(replay.hand(NORTH)), len(replay.hand(SOUTH)))


def _is_settled(replay: Replay, tricks: int) -> bool:
    """Once the goal is made or lost, or the rest are all winners, there is nothing to decide."""
    if replay.trick:
        return False
    if not replay.tricks_won < tricks <= replay.tricks_won + _rounds_left(replay):
        return True
    return all(
        card > max(replay.outstanding, default=-1)
        for card in replay.hand(NORTH) + replay.hand(SOUTH)
    )
