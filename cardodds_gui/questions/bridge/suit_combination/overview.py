"""The suit-combination view's main answer: every line, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.play.replay import Placed
from cardodds_gui.odds.bridge.suit.wording.summary import as_clause
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import counted, spelled
from cardodds_gui.odds.limits import quoted
from cardodds_gui.questions.bridge.suit_combination import critique, hindsight, remarks
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidate, Candidates
from cardodds_gui.questions.bridge.suit_combination.head_to_head import HeadToHead
from cardodds_gui.questions.bridge.suit_combination.headline import headline, key_figure, key_line
from cardodds_gui.questions.bridge.suit_combination.inputs import (
    CONVENTIONS,
    PROVEN,
    SuitInputs,
    diagram_of,
)
from cardodds_gui.questions.bridge.suit_combination.layout_table import layout_table
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_line
from cardodds_gui.questions.working import combin, exact_quotient
from cardodds_gui.report import (
    Cell,
    Chart,
    Column,
    Facts,
    Lines,
    Link,
    Paragraph,
    Report,
    Row,
    Series,
    Status,
    Table,
    Text,
    cells,
)


def chances_chart(
    question: SuitInputs, columns: Mapping[str, Mapping[int, Fraction]], wanted: int | None = None
) -> Chart:
    targets = question.combination.targets
    sure = max((t for t in targets if all(c[t] == 1 for c in columns.values())), default=1)
    most = max((t for t in targets if any(c[t] for c in columns.values())), default=1)
    rows = []
    for target in range(sure, most + 1):
        chances = [column[target] for column in columns.values()]
        best = max(chances) if len(set(chances)) > 1 else None
        entries = (Cell((question.counted(chance),), chance == best) for chance in chances)
        rows.append(Row(cells(counted(target, "trick"), *entries), matters=target == wanted))
    table = Table("The chances in full", (Column("At least", "label"), *map(Column, columns)), rows)
    series = tuple(Series(name, place) for place, name in enumerate(columns, 1))
    return Chart("Chance of at least this many tricks", table, series)


class Overview:
    """Keeps all that needs a search, since the window's thread asks again for just some lines."""

    def __init__(self, candidates: Candidates, progress: Progress) -> None:
        self._candidates, self._question = candidates, candidates.question
        self._facts = [candidates.outline(place) for place in range(len(candidates))]
        self._on_the_defence: dict[int, Text] = {}
        self._on_the_intermediates: Text = ()
        pins = {place: each for place, each in enumerate(candidates) if each.pin is not None}
        self._verdicts = {place: self._verdict(each, progress) for place, each in pins.items()}
        self._lessons = {place: self._lesson(each, progress) for place, each in pins.items()}

    def reports(self, progress: Progress) -> Iterator[Report]:
        """First with the summaries alone, since the rest of the words may take longer."""
        candidates, places = self._candidates, tuple(range(len(self._candidates)))
        yield replace(self._with_only(places), status=Status.OUTLINE)
        for place, each in enumerate(candidates):
            progress(place / len(places))
            # The user's own line needs no reason: the headline gives its cost and the cause.
            reason = each.pin is None
            self._facts[place] = with_line(self._facts[place], each.line, progress, reason=reason)
        self._on_the_defence = remarks.on_the_defence(candidates, progress)
        self._on_the_intermediates = remarks.on_the_intermediates(candidates, progress)
        lines = Lines(tuple(each.name for each in candidates), self._with_only)
        yield replace(self._with_only(places), lines=lines)

    def _with_only(self, places: tuple[int, ...]) -> Report:
        candidates, question = self._candidates, self._question
        combination, shown = question.combination, [candidates[place] for place in places]
        # With a line for each of several targets, no one target matters most.
        wanted = key_line(candidates, shown)[1] if question.target or len(shown) == 1 else None
        chart = chances_chart(question, {each.name: each.line.chances for each in shown}, wanted)
        facts = (replace(self._facts[place], series=at) for at, place in enumerate(places))
        layouts = layout_table(
            "Tricks on each layout",
            combination,
            {each.short_name: each.line for each in shown},
            Placed(combination.west_holds, combination.east_holds),
            combination.possible,
            question.defenders.side_deals,
            real_place=hindsight.real_place(question),
        )
        head_to_head = None
        if candidates.comparison:
            head_to_head = HeadToHead(candidates, candidates.comparison)
        advice = head_to_head.headline(shown) if head_to_head else ()
        notes: list[Text] = []
        if pins := [place for place in places if place in self._verdicts]:
            notes = list(filter(None, (advice, self._lessons[pins[-1]])))
            advice = self._verdicts[pins[-1]]
        if self._on_the_intermediates and candidates.best in shown:
            notes.append(self._on_the_intermediates)
        on_the_defence = [text for place, text in self._on_the_defence.items() if place in places]
        key = head_to_head.key_figure() if head_to_head and not pins else None
        summaries = (" ".join(f"{each.name}: {as_clause(each.line.summary)}." for each in shown),)
        return Report(
            headline=advice or headline(candidates, shown),
            blocks=(
                *map(Paragraph, on_the_defence[:1]),
                diagram_of(combination.holding),
                Facts(tuple(facts)),
                *map(Paragraph, filter(None, [hindsight.at_the_table(candidates, shown)])),
                *map(Paragraph, notes),
                *(head_to_head.tables(shown) if head_to_head else ()),
                chart,
                layouts,
                chart.table,
            ),
            working=(*(head_to_head.working() if head_to_head else ()), *self._working(shown)),
            assumptions=question.assumptions,
            warrant=PROVEN,
            notices=(*question.notices, *self._misfits()),
            suits=question.possible_suits,
            key=key or key_figure(candidates, shown),
            # The headline gives a lone line, unless it is the user's.
            subject=summaries if len(shown) == 1 and not pins else (),
            legend=summaries if len(shown) > 1 or pins else (),
        )

    def _verdict(self, mine: Candidate, progress: Progress) -> Text:
        candidates = self._candidates
        goal = candidates.goal
        # In a circle, the best that could have been done is the best reply to the rival line.
        best = (
            goal.card_values.line((), progress)
            if candidates.verdict.circle
            else candidates.best.line
        )
        return critique.verdict(goal, mine.choices, mine.line, best)

    def _lesson(self, mine: Candidate, progress: Progress) -> Text:
        goal = self._candidates.goal
        slips = (choice.position for choice in mine.choices if choice.cost)
        lessons = (critique.restricted_choice(goal, each, progress) for each in slips)
        return next(filter(None, lessons), ())

    def _misfits(self) -> tuple[Text, ...]:
        """A notice for each stored line that this answer does not have."""
        candidates, question = self._candidates, self._question
        notices: list[Text] = [
            (
                f"Your line “{pin}” cannot be played with these inputs. ",
                Link("Remove it", candidates.without_pin(pin)),
            )
            for pin in candidates.unplayable
        ]
        if question.line and question.line > len(candidates):
            notices.append(
                (
                    "The line that was being played through is no longer part of this answer. ",
                    Link("Dismiss", replace(question, line=None, played="")),
                )
            )
        if question.played and not question.line:
            notices.append(
                (
                    f"The cards {quoted(question.played)} were not played, since no line was "
                    "chosen to play them through. ",
                    Link("Dismiss", replace(question, played="")),
                )
            )
        return tuple(notices)

    def _working(self, shown: Sequence[Candidate]) -> tuple[Text, ...]:
        candidates, question = self._candidates, self._question
        missing, (west, east) = len(question.combination.holding.missing), question.defenders.vacant
        each_case = combin(west + east - missing, f"{west}−k")
        sides = " times the ways to deal the known suits," if question.defenders.side_suits else ""
        working: list[Text] = [
            (
                f"Each case in which West has k of the {missing} missing cards is {each_case} "
                f"deals,{sides} and a line’s chance adds up the deals on which it succeeds.",
            )
        ]
        if question.weighing:
            working = [
                question.deals_that_fit(question.counted(Fraction(1)).total),
                (
                    "A layout of this suit weighs the number of those deals that hold it, and a "
                    "line’s chance adds up the deals on which it succeeds.",
                ),
            ]
        for each in shown:
            goals = candidates.targets_served(each)[:1]
            if each.pin is not None and question.scoring == "target":
                goals = [candidates.target]
            for goal in goals:
                chance = question.counted(each.line.chances[goal])
                working.append(
                    (f"{each.name}, for {spelled(goal, 'trick')}: ", *exact_quotient(chance), ".")
                )
        return *working, (CONVENTIONS,)
