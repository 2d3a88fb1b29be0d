"""One problem on a sheet: its card, its answer's card, and the same as rows of a table."""

from dataclasses import dataclass
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.holding import suit_named
from cardodds_gui.odds.bridge.suit.line import Line, weight_reaching
from cardodds_gui.odds.bridge.suit.play.problems import Problem
from cardodds_gui.odds.bridge.suit.play.traps import DEAREST_TRAP
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.bridge.suit.wording.reason import rival_of
from cardodds_gui.odds.bridge.suit.wording.rival import Rival, most_tempting
from cardodds_gui.odds.bridge.suit.wording.two_defences import defences_differ
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, spelled
from cardodds_gui.questions.bridge.suit_combination.inputs import diagram_of
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_chances
from cardodds_gui.report import Chance, Column, Exercise, Row, Text, cells

# A row for each part of an answer, since a table's row cannot run on to another page.
COLUMNS = (
    Column("No.", "label"),
    Column("Holding", "label"),
    Column("Tricks"),
    Column("Chance"),
    Column("Part", "label"),
    Column("Answer", "prose"),
)


@dataclass(frozen=True)
class Solution:
    answer: Exercise
    rows: list[Row]


def _tempting_play(line: Line, tricks: int, progress: Progress) -> Rival | None:
    """The reason's own rival. If it has none, the likeliest play that costs little."""
    if rival := rival_of(line, progress):
        return rival
    found = most_tempting(line, tricks, progress)
    is_close = found and line.chances[tricks] - _chance_of(found[1], tricks) <= DEAREST_TRAP
    return found[1] if found and is_close else None


def _chance_of(rival: Rival, tricks: int) -> Fraction:
    weights = rival.line.solver.combination.weights
    return Fraction(weight_reaching(rival.tricks, weights, tricks), sum(weights))


def _natural_play(line: Line, tricks: int, progress: Progress) -> tuple[Text, Chance]:
    if not (rival := _tempting_play(line, tricks, progress)):
        return ("Here the natural play is the best one.",), Chance.of(line.chances[tricks])
    chance = Chance.of(_chance_of(rival, tricks))
    opening = f"The natural alternative, {rival.name}, "
    if not chance.ways:
        return (f"{opening}has no chance.",), chance
    return (f"{opening}scores ", chance, "."), chance


def set_problem(number: int, problem: Problem) -> Exercise:
    diagram = diagram_of(read_combination(problem.holding).holding, suit_named(problem.holding))
    title = f"{number}. ", f"You need {spelled(problem.tricks, 'trick')}."
    return Exercise(title, diagram, ("What is your plan?",))


def solve_problem(number: int, problem: Problem, defence: str, progress: Progress) -> Solution:
    solver = Solver(read_combination(problem.holding, defence=defence))
    holding, wanted = solver.combination.holding, spelled(problem.tricks, "trick")
    line = solver.line(problem.tricks, progress)
    chance, diagram = (
        Chance.of(line.chances[problem.tricks]),
        diagram_of(holding, suit_named(problem.holding)),
    )
    exceptions = tuple((exception,) for exception in line.exceptions)
    natural, its_chance = _natural_play(line, problem.tricks, progress)
    reason = with_chances(line.why(progress))
    differ = with_chances(defences_differ(line, progress))

    def row(part: str, text: Text, figure: Text = ()) -> Row:
        return Row(cells(str(number), str(holding), str(problem.tricks), figure, part, text))

    return Solution(
        Exercise(
            (f"{number}. {capital(wanted)}: ", chance),
            diagram,
            (line.summary,),
            exceptions,
            tuple(filter(None, (reason, natural, differ))),
        ),
        [
            row("Best line", (line.summary,), (chance,)),
            *(row("Exception", exception) for exception in exceptions),
            row("Reason", reason),
            row("Natural play", natural, (its_chance,)),
            *([row("Defence", differ)] if differ else []),
        ],
    )
