"""The inputs that hold the user's own questions, and the order in which they are answered."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardodds_gui.inputs import InputType, given
from cardodds_gui.odds.conditions.asking import (
    LONGEST_QUESTION,
    Conditions,
    check_count,
    read_given,
    read_with_given,
    together,
)
from cardodds_gui.odds.conditions.setting import Setting
from cardodds_gui.odds.conditions.statements import ALWAYS, Holder, Statement, all_of, holders_in
from cardodds_gui.odds.conditions.sweep import TooLargeError
from cardodds_gui.odds.conditions.unseen import refused_if_too_large, ways_given
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.limits import InputError, check_text, quoted
from cardodds_gui.questions.asking import breakdown, headlines, side_by_side
from cardodds_gui.questions.asking.breakdown import QUANTITY, Quantity
from cardodds_gui.questions.asking.cases import cases_of, cases_table, cases_working
from cardodds_gui.questions.asking.population import Counting, Population
from cardodds_gui.questions.asking.prose import aloud
from cardodds_gui.questions.lifetime import LIFETIME, USUAL_LIFETIME
from cardodds_gui.questions.question import Question
from cardodds_gui.questions.working import exact_quotient
from cardodds_gui.report import Block, Count, KeyFigure, Paragraph, Report, Status, Text

GIVEN = "asked_given"
SLOTS = {"A": ("asked", "name_a"), "B": ("asked_b", "name_b"), "C": ("asked_c", "name_c")}
"""Each question's letter, and the inputs for its text and its name."""
_LONGEST_NAME = 30
_COUNTS_FOR_EACH_QUESTION = 5  # a guess, for the progress bar


@dataclass(frozen=True)
class QuestionText(InputType[str]):
    def read(self, value: object, field: str) -> str:
        return check_text(value, field, LONGEST_QUESTION).strip()


@dataclass(frozen=True)
class Name(InputType[str]):
    def read(self, value: object, field: str) -> str:
        return " ".join(check_text(value, field, _LONGEST_NAME).split())


@dataclass(frozen=True)
class AskingQuestion(Question):
    asked: str = given(QuestionText(), "")
    asked_b: str = given(QuestionText(), "")
    asked_c: str = given(QuestionText(), "")
    asked_given: str = given(QuestionText(), "")
    name_a: str = given(Name(), "")
    name_b: str = given(Name(), "")
    name_c: str = given(Name(), "")
    chart_by: str = given(QUANTITY, "points")
    lifetime: tuple[int, ...] = given(LIFETIME, USUAL_LIFETIME)

    @classmethod
    @abstractmethod
    def setting_for(cls, inputs: Mapping[str, Any]) -> Setting:
        """From inputs as the user gave them. Raises InputError if the cards or pack are wrong."""

    @classmethod
    @abstractmethod
    def holders_on_offer(cls, inputs: Mapping[str, Any]) -> Sequence[Holder]:
        """Whose hands a condition can be about, when it is built by clicks."""

    @abstractmethod
    def check_holders(self, holders: Sequence[Holder], field: str) -> None:
        """Refuses hands that cannot be counted together."""

    @abstractmethod
    def population(self) -> Population: ...

    @property
    @abstractmethod
    def charted_holder(self) -> Holder: ...

    @property
    def diagrams(self) -> tuple[Block, ...]:
        return ()

    @property
    def notices(self) -> tuple[Text, ...]:
        if not together(*self._conditions.values()).seatless_breaks:
            return ()
        return (("A break such as 3-1 gives West the three: add “either way” to count 1-3 too.",),)

    @cached_property
    def _read(self) -> dict[str, tuple[Conditions, Conditions]]:
        """What each input asks, and what it gives."""
        setting, nothing = self.setting_for(self.inputs()), together()
        read = {f: read_with_given(getattr(self, f), setting, f) for f, _ in SLOTS.values()}
        return read | {GIVEN: (nothing, read_given(self.asked_given, setting, GIVEN))}

    @cached_property
    def _conditions(self) -> dict[str, Conditions]:
        """The questions all share what any of the inputs gives."""
        asked = {field: question for field, (question, _) in self._read.items()}
        return asked | {GIVEN: together(*(known for _, known in self._read.values()))}

    @property
    def _given_field(self) -> str:
        """Where a sentence about what is given belongs."""
        return next((field for field, (_, known) in self._read.items() if known.count), GIVEN)

    @property
    def statements(self) -> list[Statement]:
        return [each.statement for each in self._conditions.values()]

    @cached_property
    def _fields(self) -> dict[str, str]:
        """Of the questions that are asked, by their names."""
        fields: dict[str, str] = {}
        for letter, (field, name_field) in SLOTS.items():
            if self._conditions[field].statement != ALWAYS:
                if (name := getattr(self, name_field) or letter) in fields:
                    raise InputError(f"Two questions are called {quoted(name)}.", name_field)
                fields[name] = field
        return fields

    def check(self) -> None:
        known, named = self._conditions[GIVEN], list[Statement]()
        check_count(together(), known, self._given_field)
        for field, parts in self._read.items():
            named.append(together(*parts).statement)
            self.check_holders(holders_in(*named), field)
        for field in self._fields.values():
            check_count(self._conditions[field], known, field)

    def answer(self, progress: Progress) -> Iterator[Report]:
        population, known = self.population(), self._conditions[GIVEN].statement
        total = ways_given(population.unseen, known, self._given_field, lambda _: progress(0))
        counts = max(1, _COUNTS_FOR_EACH_QUESTION * len(self._fields))
        counting = Counting(population, known, total, counts, progress)
        questions = {
            name: self._conditions[field].statement for name, field in self._fields.items()
        }
        report = self._start(counting)
        quantity = Quantity(self.chart_by, self.charted_holder)
        if not questions:
            yield self._distribution(report, quantity, counting)
            return
        report = self._with_the_chances(report, questions, counting)
        yield replace(report, status=Status.PARTIAL, fleeting=True)
        yield _with_the_details(report, questions, quantity, counting)

    def _start(self, counting: Counting) -> Report:
        population, working = counting.population, counting.population.working
        assumption = population.assumption
        if counting.given != ALWAYS:
            words = aloud(counting.given)
            assumption += f" It is given that {words}."
            if population.counted:
                working += ((f"Given that {words}, there are ", Count(counting.total), "."),)
        return Report((), self.diagrams, working, (assumption,), notices=self.notices)

    def _distribution(self, report: Report, quantity: Quantity, counting: Counting) -> Report:
        with refused_if_too_large(self._given_field):
            clause, key, blocks = breakdown.plain_distribution(quantity, counting)
        headline = headlines.opening(counting.given, clause)
        return replace(report, headline=headline, key=key, blocks=(*report.blocks, *blocks))

    def _with_the_chances(
        self, report: Report, questions: Mapping[str, Statement], counting: Counting
    ) -> Report:
        chances = {}
        for name, question in questions.items():
            with refused_if_too_large(self._fields[name]):
                chances[name] = counting.chance(question)
        blocks: tuple[Block, ...]
        if len(questions) == 1:
            ((name, question),) = questions.items()
            headline, more = headlines.of_one_question(
                "" if name in SLOTS else name, question, counting
            )
            blocks = (Paragraph(more),) if more else ()
            asked = (f"The question is whether {aloud(question)}.",)
            report = replace(report, key=KeyFigure((chances[name],)))
            if headlines.has_no_room_for("" if name in SLOTS else name, question):
                report = replace(report, legend=asked)
            else:
                report = replace(report, subject=asked)
        else:
            headline = headlines.of_several(chances, counting.given)
            blocks = (side_by_side.cards(questions, counting),)
            best = max(chances, key=lambda name: chances[name].ways)
            meanings = " ".join(f"“{name}”: {aloud(each)}." for name, each in questions.items())
            key = KeyFigure((chances[best],), (f"for “{best}”",))
            report = replace(report, legend=(meanings,), key=key)
        return replace(report, headline=headline, blocks=(*blocks, *report.blocks))


def _with_the_details(
    report: Report, questions: Mapping[str, Statement], quantity: Quantity, counting: Counting
) -> Report:
    """Any part that is too large to count is left out, with a notice."""
    working, left_out = [*report.working], list[str]()
    tables: list[Block] = []
    for name, question in questions.items():
        whose = f" for “{name}”" if len(questions) > 1 else ""
        try:
            cases = cases_of(question, counting)
        except TooLargeError:
            cases = []
            left_out.append(f"The cases{whose} are too large to count.")
        tables += [cases_table(f"The cases{whose}", cases, counting)] if len(cases) > 1 else []
        working += cases_working(question, cases, counting)
        chance = counting.chance(question)
        exactly = "exactly ", chance.shown_as("fraction"), ", or ", chance
        figures = exact_quotient(chance) if chance.counted else exactly
        working.append((f"The chance{whose} is ", *figures, "."))
    first: list[Block] = []
    chart: tuple[Block, ...] = ()
    if len(questions) > 1:
        try:
            first += side_by_side.together(questions, counting)
        except TooLargeError:
            left_out.append("The questions are too large to count together.")
    try:
        if len(questions) > 1:
            chart = breakdown.of_several(quantity, questions, counting)
        else:
            chart = breakdown.of_one_question(quantity, all_of(questions.values()), counting)
    except TooLargeError:
        left_out.append(f"The chart by {quantity.name} is too large to count: try another.")
    rest = (*first, *chart, *tables) if len(questions) > 1 else (*tables, *chart)
    return replace(
        report,
        blocks=(*report.blocks, *rest),
        working=tuple(working),
        notices=(*report.notices, *((each,) for each in left_out)),
    )
