"""Bridge: a sheet of problems for a class, with the answers apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import starmap

from cardodds_gui.inputs import Whole, given
from cardodds_gui.odds.bridge.suit.play.problems import draw_problems
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital, plural, spelled, word
from cardodds_gui.odds.limits import InputError
from cardodds_gui.questions.bridge.defence import defenders_assumed
from cardodds_gui.questions.bridge.problems.inputs import DRAWN, ProblemQuestion
from cardodds_gui.questions.bridge.problems.solution import COLUMNS, set_problem, solve_problem
from cardodds_gui.questions.bridge.suit_combination.inputs import CONVENTIONS, PROVEN
from cardodds_gui.report import (
    Exercise,
    Link,
    Paragraph,
    Report,
    Row,
    Status,
    Table,
    Text,
    Worksheet,
)


@dataclass(frozen=True)
class ProblemSheet(ProblemQuestion):
    view = "bridge/problem-sheet"
    title = "Problem sheet"
    explanation = (
        "A handout for a class. Type your own problems, have some drawn by theme, or both. On "
        "paper and in a PDF, the answers start on a new page."
    )

    drawn: int = given(Whole(DRAWN), 6)

    def check(self) -> None:
        if not self.read_typed() and not self.drawn:
            raise InputError("Type a problem, or draw at least one.", "drawn")

    def _to_practice(self, drawn: int) -> Link:
        from cardodds_gui.questions.bridge.practice import Practice  # which links back to here

        practice = Practice(**self.shared, own=1, own_drawn=drawn, score=None)
        return Link("Practise this sheet ›", practice)

    def _has_run_out(self, drawn: int) -> tuple[Text, ...]:
        if drawn == self.drawn:
            return ()
        plays = f"{word(drawn)} different {plural(drawn, 'play')}"
        return (
            (
                f"This theme and level ran out after {plays}, short of the {word(self.drawn)} that "
                "you asked for. For more, choose another theme or level.",
            ),
        )

    def answer(self, progress: Progress) -> Iterator[Report]:
        typed = self.typed_problems(progress)
        drawn = draw_problems(
            self.theme, self.level, self.problem, self.drawn, lambda done: progress(done / 2)
        )
        problems, solutions = [*typed, *drawn.values()], []
        posed = "Problems", tuple(starmap(set_problem, enumerate(problems, 1)))
        yield replace(self._report(len(drawn), (posed,), []), status=Status.PARTIAL)
        for number, problem in enumerate(problems, 1):

            def poll(_: float, done: float = number / len(problems)) -> None:
                progress((1 + done) / 2)

            solutions.append(solve_problem(number, problem, self.defence, poll))
        rows = [row for each in solutions for row in each.rows]
        answers = "Answers", tuple(each.answer for each in solutions)
        yield self._report(len(drawn), (posed, answers), rows)

    def _report(
        self, drawn: int, parts: tuple[tuple[str, tuple[Exercise, ...]], ...], rows: list[Row]
    ) -> Report:
        _, problems = parts[0]
        kind = f": {self.kind}" if self.kind and not self.typed else ""
        defenders = defenders_assumed(self.defence)
        return Report(
            headline=(f"{capital(spelled(len(problems), 'suit combination'))}{kind}.",),
            blocks=(
                Paragraph((self._to_practice(drawn),)),
                Worksheet(Table("Problems and answers", COLUMNS, rows), parts),
            ),
            working=((CONVENTIONS,),),
            assumptions=(f"You are South. Assume plenty of entries, and {defenders}.",),
            notices=self._has_run_out(drawn),
            warrant=PROVEN,
        )
