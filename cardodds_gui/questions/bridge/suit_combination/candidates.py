"""The lines that the suit-combination view shows, under its scoring, and the user's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.play.card_values import CardChoice
from cardodds_gui.odds.bridge.suit.play.replay import Replay, signs_in
from cardodds_gui.odds.bridge.suit.unbeaten import MATCHPOINTS, LineComparison, Verdict, imp_swings
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import listed, plural, spelled, word
from cardodds_gui.questions.bridge.suit_combination import goals
from cardodds_gui.questions.bridge.suit_combination.critique import as_chosen
from cardodds_gui.questions.bridge.suit_combination.inputs import SuitInputs
from cardodds_gui.report import LINK_GAP, Average, Fact, Link

_LONGEST_GIST = 42


@dataclass(frozen=True)
class Candidate:
    """`pin` is the cards that the user chose, for a line of theirs."""

    name: str
    line: Line
    pin: str | None = None
    choices: Sequence[CardChoice] = field(default=(), compare=False)

    @property
    def mention(self) -> str:
        """In mid-sentence."""
        return self.name[0].lower() + self.name[1:]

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
            extras = [*filter(None, [self.verdict.unbeaten]), *self.verdict.circle]
            lines += [line for line in extras if all(line.tricks != each.tricks for each in lines)]
        self._all = [
            Candidate(f"Line {letter}", line)
            for letter, line in zip(ascii_uppercase, lines, strict=False)
        ]
        self.goal, self.best = self._goal()
        self.unplayable: list[str] = []
        for pin in question.my_lines:
            self._add_pin(pin, progress)
        for candidate in self._all:
            progress(1)
            _ = candidate.line.text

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
        lines = self.answer.lines
        return self.named(
            max(lines, key=lambda line: (line.chances[target] if target else 0, line.average))
        )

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
        self._all.append(Candidate(name, card_values.line(replay.path, progress), pin, choices))

    def targets_served(self, line: Line) -> list[int]:
        """The targets, highest first, that are worth naming as this line's."""
        lines, chances = self.answer.lines, self.answer.chances
        if line not in lines:
            return []
        best = [t for t in reversed(list(chances)) if line.chances[t] == chances[t] > 0]
        earlier = lines[: lines.index(line)]
        own = [t for t in best if not any(other.chances[t] == chances[t] for other in earlier)]
        in_doubt = [t for t in own if any(other.chances[t] < 1 for other in lines)]
        return (in_doubt or own[:1])[:3]

    def _target_shared(self, line: Line) -> int | None:
        """One that an earlier line reaches as often, but with fewer tricks on average."""
        if line not in self.answer.lines:
            return None
        targets = (t for t in reversed(list(self.answer.chances)) if self.answer.chances[t])
        return next((t for t in targets if self.best_for(t).line is line), None)

    def occasion(self, candidate: Candidate) -> str:
        """When to take a line that has no target of its own, to start a sentence."""
        if target := self._target_shared(candidate.line):
            return f"For {spelled(target, 'trick')} with most overtricks"
        if candidate.pin is not None:
            return "With your own cards"
        return "At matchpoints" if self.question.scoring == "matchpoints" else "At IMPs"

    def gist(self, candidate: Candidate) -> str:
        """The first step or two, if that tells this line from the others."""
        wording = candidate.line.wording
        others = [c.line.wording.steps for c in self._all if c is not candidate and c.pin is None]
        for length in (1, 2) if others else (2, 1):
            gist = wording.opening(length)
            if 0 < len(gist) <= _LONGEST_GIST and all(
                other[:length] != wording.steps[:length] for other in others
            ):
                return gist
        return f"take {candidate.mention}"

    def without_pin(self, pin: str) -> SuitInputs:
        kept = tuple(each for each in self.question.my_lines if each != pin)
        return replace(self.question, my_lines=kept, line=None, played="")

    def fact(self, place: int, *, links: bool = True) -> Fact:
        candidate, question = self._all[place], self.question
        line, targets = candidate.line, self.targets_served(candidate.line)
        purposes = []
        if targets:
            numbers = listed([word(target) for target in targets[::-1]], "or")
            purposes.append(f"{numbers} {plural(targets[0], 'trick')}")
        if candidate.pin is None and line.average == self.answer.most_tricks:
            purposes.append("most tricks")
        if not purposes and candidate.pin is None and (target := self._target_shared(line)):
            purposes.append(f"{spelled(target, 'trick')} with most overtricks")
        if candidate.pin is None and line is self.verdict.unbeaten:
            purposes.append("unbeaten")
        if not purposes and line in self.verdict.circle:
            purposes.append("in the circle")
        purpose = f" · {', and '.join(purposes)}" if purposes else ""
        detail: list[Link | str] = [
            Link("Play it through ›", replace(question, line=place + 1, played=""))
        ]
        if candidate.pin is not None:
            edit = replace(self.without_pin(candidate.pin), trying=True, tried=candidate.pin)
            detail += [LINK_GAP, Link("Change ›", edit)]
            detail += [LINK_GAP, Link("Remove", self.without_pin(candidate.pin))]
        elif candidate is self.best:
            detail += [LINK_GAP, Link("Try my line ›", replace(question, trying=True, tried=""))]
        return Fact(
            (f"{candidate.name}{purpose} (", Average(line.average, 2), " on average)"),
            text=(as_chosen(line, candidate.choices),),
            detail=tuple(detail) if links else (),
            series=place,
        )
