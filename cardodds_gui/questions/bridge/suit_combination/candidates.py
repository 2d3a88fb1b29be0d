"""The lines that the suit-combination view shows, under its scoring, and the user's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.card_values import CardChoice
from cardodds_gui.odds.bridge.suit.play.replay import Replay, signs_in
from cardodds_gui.odds.bridge.suit.unbeaten import MATCHPOINTS, LineComparison, Verdict, imp_swings
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import listed, plural, uncapital, word
from cardodds_gui.questions.bridge.suit_combination import goals
from cardodds_gui.questions.bridge.suit_combination.inputs import SuitInputs
from cardodds_gui.questions.bridge.suit_combination.line_fact import with_line
from cardodds_gui.report import LINK_GAP, Average, Fact, Link, Text

_MOST_TARGETS_NAMED = 3


@dataclass(frozen=True)
class Candidate:
    """It is the best line for its `targets`. `pin` is the cards chosen, for a user's own line."""

    name: str
    line: Line
    targets: tuple[int, ...] = ()  # highest first
    pin: str | None = None
    choices: Sequence[CardChoice] = field(default=(), compare=False)

    @property
    def mention(self) -> str:
        """In mid-sentence."""
        return uncapital(self.name)

    @property
    def short_name(self) -> str:
        return self.name.removeprefix("Line ")


class Candidates:
    def __init__(self, question: SuitInputs, progress: Progress) -> None:
        self.question = question
        self.solver = goals.solver_for(question.combination)
        self.answer = self.solver.answer(progress)
        lines = list(self.answer.lines)
        self.comparison: LineComparison | None = None
        self.verdict = Verdict(None)
        if question.scoring in ("matchpoints", "imps"):
            terms = question.contract, question.vulnerable, question.sure_tricks
            swings = MATCHPOINTS if question.scoring == "matchpoints" else imp_swings(*terms)
            self.comparison = goals.comparison_for(self.solver, swings)
            by_average = sorted(lines, key=lambda line: -line.average)
            self.verdict = self.comparison.verdict(by_average, progress)
        self._all: list[Candidate] = []
        for line in lines:
            shown = self._as_shown(line)
            self._add(shown, {*line.goals, *shown.goals})
        for line in (*filter(None, [self.verdict.unbeaten]), *self.verdict.circle):
            if all(line.tricks != each.line.tricks for each in self._all):
                self._add(self.solver.line_taking(line.tricks), ())
        self.goal, self.best = self._goal()
        self.unplayable: list[str] = []
        for pin in question.my_lines:
            self._add_pin(pin, progress)
        for candidate in self._all:
            progress(1)
            _ = candidate.line.summary

    def _add(self, line: Line, its_goals: Iterable[int | None]) -> None:
        targets = tuple(sorted(filter(None, its_goals), reverse=True))
        self._all.append(Candidate(f"Line {ascii_uppercase[len(self._all)]}", line, targets))

    def _as_shown(self, line: Line) -> Line:
        """With words that secure what is being played for. Head to head, that is every trick."""
        if self.comparison:
            return self.solver.line_taking(line.tricks)
        target = self.question.target if self.question.scoring == "target" else None
        is_for_it = target and line.chances[target] and line is self._best_line(target)
        if is_for_it and not {target, None} & {*line.goals}:
            return self.solver.line_taking(line.tricks, (), (*line.goals, target))
        return line

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, place: int) -> Candidate:
        return self._all[place]

    def __iter__(self) -> Iterator[Candidate]:
        return iter(self._all)

    def named(self, line: Line) -> Candidate:
        return next(each for each in self._all if each.line.tricks == line.tricks)

    @property
    def target(self) -> int:
        """The one asked for, or else the highest within reach."""
        chances = self.answer.chances
        return self.question.target or max((t for t in chances if chances[t]), default=1)

    def best_for(self, target: int | None) -> Candidate:
        """None is for the most tricks."""
        return self.named(self._best_line(target))

    def _best_line(self, target: int | None) -> Line:
        lines = self.answer.lines
        return max(lines, key=lambda line: (line.chances[target] if target else 0, line.average))

    def _goal(self) -> tuple[goals.Goal, Candidate]:
        if self.comparison:
            rival = self.best_for(None)
            best = self.named(self.verdict.unbeaten) if self.verdict.unbeaten else rival
            kind = "the unbeaten line" if self.verdict.unbeaten else "the line for most tricks"
            return goals.against(self.comparison, best.line, f"{kind} ({best.short_name})"), best
        if self.question.scoring == "most_tricks":
            return goals.most_tricks(self.solver), self.best_for(None)
        return goals.trick_target(self.solver, self.target), self.best_for(self.target)

    def _add_pin(self, pin: str, progress: Progress) -> None:
        replay, card_values = Replay(self.solver, signs_in(pin)), self.goal.card_values
        if replay.chosen != signs_in(pin):
            self.unplayable.append(pin)
            return
        number = sum(each.pin is not None for each in self._all) + 1
        name = "My line" if number == 1 else f"My line {number}"
        choices = list(card_values.choices(replay, progress))
        line = card_values.line(replay.path, progress)
        self._all.append(Candidate(name, line, pin=pin, choices=choices))

    def targets_served(self, candidate: Candidate) -> list[int]:
        """Of its targets, highest first, those that are worth naming."""
        targets, lines = candidate.targets, self.answer.lines
        in_doubt = [t for t in targets if any(other.chances[t] < 1 for other in lines)]
        return (in_doubt or list(targets[:1]))[:_MOST_TARGETS_NAMED]

    def without_pin(self, pin: str) -> SuitInputs:
        kept = tuple(each for each in self.question.my_lines if each != pin)
        return replace(self.question, my_lines=kept, line=None, played="")

    def _purposes(self, candidate: Candidate) -> list[str]:
        if candidate.pin is not None:
            return []
        purposes = _targets_in_words(self.targets_served(candidate))
        if candidate is self.best_for(None):
            purposes.append("most tricks")
        if self.verdict.unbeaten and candidate is self.best:
            purposes.append("unbeaten")
        if not purposes and candidate in map(self.named, self.verdict.circle):
            purposes.append("in the circle")
        return purposes

    def _links(self, place: int) -> Text:
        candidate, question = self._all[place], self.question
        links: list[Link | str] = [
            Link("Play it through ›", replace(question, line=place + 1, played=""))
        ]
        if candidate.pin is not None:
            edit = replace(self.without_pin(candidate.pin), trying=True, tried=candidate.pin)
            links += [LINK_GAP, Link("Change ›", edit)]
            links += [LINK_GAP, Link("Remove", self.without_pin(candidate.pin))]
        elif candidate is self.best:
            links += [LINK_GAP, Link("Try my line ›", replace(question, trying=True, tried=""))]
        return tuple(links)

    def outline(self, place: int, *, links: bool = True) -> Fact:
        """The line's card, with no words but its summary."""
        candidate = self._all[place]
        name, line = candidate.name, candidate.line
        if purposes := self._purposes(candidate):
            *others, last = purposes
            name += f" · {', '.join(others)}, and {last}" if others else f" · {last}"
        return Fact(
            (f"{name} (", Average(line.average, 2), " on average)"),
            text=(line.summary,),
            detail=self._links(place) if links else (),
            series=place,
        )

    def fact(self, place: int, *, links: bool = True) -> Fact:
        """For a play-through, which needs the room more than it needs the reason."""
        return with_line(self.outline(place, links=links), self._all[place].line, reason=False)


def _targets_in_words(targets: Sequence[int]) -> list[str]:
    """`four or five tricks`. Lower ones after a gap are set apart, as `also best for three`."""
    if not targets:
        return []
    run = [target for below, target in enumerate(targets) if target == targets[0] - below]
    highest, lower = (
        [word(target) for target in reversed(part)] for part in (run, targets[len(run) :])
    )
    purposes = [f"{listed(highest, 'or')} {plural(targets[0], 'trick')}"]
    return [*purposes, f"also best for {listed(lower, 'or')}"] if lower else purposes
