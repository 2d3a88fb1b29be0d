"""The answer of Combining chances: the best line, how its chances add up, and its rivals."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cardodds_gui.odds.bridge.combining.analysis import Analysis
from cardodds_gui.odds.bridge.combining.model import Model
from cardodds_gui.odds.bridge.combining.solver import MOST_SECONDS, Search
from cardodds_gui.odds.bridge.combining.wording.names import printed
from cardodds_gui.odds.bridge.combining.wording.reason import other_plays, reason_for
from cardodds_gui.odds.english import capital, listed, uncapital
from cardodds_gui.questions.bridge.combining.from_the_deal import PLAYING, TRYING
from cardodds_gui.questions.bridge.combining.inputs import NOT_THE_CONTRACT, CombiningInputs
from cardodds_gui.questions.bridge.suit_combination.inputs import PROVEN
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_chances
from cardodds_gui.questions.working import exact_quotient
from cardodds_gui.report import (
    LINK_GAP,
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    Fact,
    Facts,
    KeyFigure,
    Link,
    Paragraph,
    Report,
    Row,
    Series,
    Span,
    Status,
    Table,
    Text,
    cells,
)

UNPROVEN = "At least: not proven best"
CONVENTIONS = (
    "A line leaves unsaid only what any player does. Cash out as soon as your winners and marked "
    "finesses are enough. Cover a card that beats the one you meant to play, and go up when second "
    "hand shows out. Win a defender’s lead if you can be sure of it, and otherwise play low in "
    "second seat."
)
_OTHER_LIES = "other lies of the cards"


class _Part(NamedTuple):
    """`of_the_rest` is its share of the deals that no earlier part speaks of."""

    clause: str
    chance: Fraction
    of_the_rest: Fraction | None


def warrant_of(search: Search) -> str:
    return PROVEN if search.is_proven else UNPROVEN


def _name_of_line(search: Search) -> str:
    return "Best line" if search.is_proven else "Best line found"


def spots_note(model: Model, *, is_proven: bool) -> Iterator[Text]:
    spots = [printed(ranking, card) for ranking in model.rankings for card in ranking.spots]
    if spots:
        counts = "counts as a small card" if len(spots) == 1 else "count as small cards"
        proof = " The proof shows that this costs nothing." if is_proven else ""
        yield (f"The {listed(spots)} {counts} here.{proof}",)


def line_card(question: CombiningInputs, analysis: Analysis, *, links: bool = True) -> Fact:
    """With the line's words, but not its reason."""
    line = analysis.line
    points: list[Text] = [(exception,) for exception in line.exceptions]
    points += filter(None, [with_chances(line.on_the_rest)])
    card = _outline_card(question, analysis, line.summary, links=links)
    return replace(card, points=tuple(points), point_noun="exception")


def _outline_card(
    question: CombiningInputs, analysis: Analysis, summary: str, *, links: bool
) -> Fact:
    detail: Text = ()
    if links and analysis.search.chance and not analysis.line.start.is_made:
        play, mine = (
            replace(question, combined_mode=m, combined_cards="") for m in (PLAYING, TRYING)
        )
        detail = Link("Play it through ›", play), LINK_GAP, Link("Try my line ›", mine)
    return Fact((_name_of_line(analysis.search),), text=(summary,), detail=detail, series=0)


class Overview:
    def __init__(self, question: CombiningInputs, analysis: Analysis) -> None:
        self._question, self._analysis, self._search = question, analysis, analysis.search

    def _report(self, *blocks: Block, working: tuple[Text, ...], status: Status) -> Report:
        question = self._question
        return Report(
            headline=self._headline,
            blocks=(NOT_THE_CONTRACT, question.diagram, *blocks),
            working=working,
            assumptions=question.assumptions,
            status=status,
            fleeting=status is Status.PARTIAL and self._analysis.is_finished,
            warrant=warrant_of(self._search),
            notices=question.notices,
            key=KeyFigure((question.counted(self._search.chance),), (self._key_meaning,)),
            subject=(f"The goal is {question.goal.removesuffix(',')}.",),
        )

    def outline(self) -> Report:
        """While the search goes on, or the exceptions are being found."""
        analysis = self._analysis
        card = _outline_card(self._question, analysis, analysis.line.main_line, links=False)
        waiting = (
            "Working out any exceptions…" if analysis.is_finished else "Looking for a better line…"
        )
        blocks = Facts((replace(card, comment=(waiting,)),))
        return self._report(blocks, working=((CONVENTIONS,),), status=Status.PARTIAL)

    def in_full(self) -> Report:
        analysis = self._analysis
        analysis.compare()
        reason = with_chances(reason_for(analysis, analysis.line))
        card = replace(line_card(self._question, analysis), comment=reason)
        blocks: list[Block] = [Facts((card,)) if self._search.chance else Paragraph(reason)]
        if not self._search.is_proven:
            when = (
                "at its limit of size"
                if self._search.is_finished
                else f"after {MOST_SECONDS} seconds"
            )
            sentence = f"The search stopped {when}, before it could prove this line best."
            blocks.append(Paragraph((sentence,)))
        cases = self._cases()
        if cases:
            blocks.append(self._cases_table(cases))
        if self._has_rivals:
            blocks += self._rivals()
        report = self._report(*blocks, working=tuple(self._working(cases)), status=Status.FINAL)
        line = f"{_name_of_line(self._search)}: {uncapital(analysis.line.summary)} "
        return (
            replace(report, legend=(line, *NOT_THE_CONTRACT.text))
            if self._search.chance
            else report
        )

    @property
    def _key_meaning(self) -> str:
        return "by the best line" if self._search.is_proven else "at least"

    @property
    def _has_rivals(self) -> bool:
        return bool(self._analysis.line.told.script.steps)

    @property
    def _headline(self) -> Text:
        question, search = self._question, self._search
        goal, chance = question.goal, question.counted(search.chance)
        if not search.is_proven:
            most = " No line beats ", question.counted(search.at_most), "."
            found: Text = f"You can make {goal} at least ", chance, " of the time."
            if not search.chance:
                found = (f"No line has been found that makes {goal.removesuffix(',')}.",)
            return *found, *(most if search.at_most < 1 else ())
        if not search.chance:
            return (f"No line makes {goal.removesuffix(',')}.",)
        if search.chance == 1:
            return (f"The best line makes {goal} however the cards lie.",)
        return f"The best line makes {goal} ", chance, " of the time."

    def _cases(self) -> list[_Part]:
        """They add up to the line's chance."""
        line, whole = self._analysis.line, self._search.chance
        parts = [
            _Part(
                case.clause if case.is_always else f"{case.clause} (nearly always enough)",
                line.chance_of(case.layouts),
                line.chance_of(case.layouts) / line.chance_of(case.open_layouts),
            )
            for case in (line.cases if 0 < whole < 1 else ())
        ]
        rest = whole - sum(part.chance for part in parts)
        return [*parts, _Part(_OTHER_LIES, rest, None)] if parts and rest > 0 else parts

    def _cases_table(self, cases: list[_Part]) -> Table:
        counted, rows, so_far = self._question.counted, [], Fraction()
        for place, (clause, chance, of_the_rest) in enumerate(cases):
            name = f"If not, {clause}" if place and of_the_rest else capital(clause)
            so_far += chance
            share = Chance.of(of_the_rest) if of_the_rest else ""
            rows.append(
                Row(cells(Cell((name,), order=(place,)), share, counted(chance), counted(so_far)))
            )
        titles = "Of deals left", "Adds", "So far"
        return Table(
            "How the chances add up", (Column("What happens", "prose"), *map(Column, titles)), rows
        )

    def _rival_row(self, name: str, rival: Search, *, is_real: bool = True) -> Row:
        is_proven = rival.is_proven and (is_real or rival.chance == self._search.at_most)
        counted, best = self._question.counted, self._search
        if rival.best is None:
            return Row(cells(name, "not found in time", ""))
        chance: Text = (
            (counted(rival.chance),) if is_proven else ("at least ", counted(rival.chance))
        )
        cost: Text = ("not known",)
        if best.is_proven and rival.chance == best.chance:
            cost = ("nothing",)
        elif best.is_proven:
            cost = *(() if is_proven else ("at most ",)), counted(best.chance - rival.chance)
        elif is_proven:
            cost = "at least ", counted(best.chance - rival.chance)
        return Row(cells(name, chance, cost))

    def _rivals(self) -> tuple[Chart, Table]:
        analysis = self._analysis
        suits = [suit.word for suit, _ in analysis.problem.suits]
        first = self._rival_row(_name_of_line(self._search), self._search)
        rows = [Row((*first.cells[:2], *cells("")), tint=0, matters=True)]
        if not analysis.alone:
            # With the spot cards made plain, a figure is only what that play is sure of.
            is_real = not any(ranking.spots for ranking in analysis.line.model.rankings)
            for name, rival in other_plays(analysis, analysis.line):
                rows.append(self._rival_row(capital(name), rival, is_real=is_real))
        for suit, rival in zip(suits, analysis.alone, strict=False):
            rows.append(self._rival_row(f"{capital(suit)} alone", rival))
        for place, rival in enumerate(analysis.starting_with):
            if place != analysis.line.told.script.steps[0].suit:
                rows.append(self._rival_row(f"Best with {suits[place]} first", rival))
        columns = Column("Play", "label"), Column("Chance"), Column("Costs")
        table = Table("What another play costs", columns, rows)
        series = (Series("Chance", 1),)
        return Chart("Other ways to play", table, series, form="horizontal_bars"), table

    def _working(self, cases: list[_Part]) -> Iterator[Text]:
        counted, search = self._question.counted, self._search
        if len(cases) > 1:
            spans: list[Span] = []
            for clause, chance, of_the_rest in cases:
                link = "; if not, " if of_the_rest else "; and "
                spans += [f"{link}{clause}, " if spans else f"{capital(clause)}, ", counted(chance)]
            yield *spans, ". Together, ", counted(search.chance), "."
        yield (
            "Of the ways to deal the defenders’ cards, the line wins against any defence on ",
            *exact_quotient(counted(search.chance)),
            ".",
        )
        if self._has_rivals and self._analysis.alone:
            yield ("A suit alone must bring every extra trick, while the others are only cashed.",)
        if search.chance:
            yield from spots_note(self._analysis.line.model, is_proven=search.is_proven)
            yield (CONVENTIONS,)
