"""Bridge: a problem to play against the defence, marked by its decisions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardodds_gui.inputs import Whole, WholeOrBlank, Words, given
from cardodds_gui.odds.bridge.suit.play.problems import THEMES, draw_problem, draw_problems, seed_of
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay, signs_in
from cardodds_gui.odds.cards import written
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import spelled, word
from cardodds_gui.odds.limits import InputError, Limit
from cardodds_gui.questions.bridge.defence import defenders_assumed
from cardodds_gui.questions.bridge.play_so_far import play_so_far
from cardodds_gui.questions.bridge.problem_sheet import ProblemSheet
from cardodds_gui.questions.bridge.problems.deal import Deal
from cardodds_gui.questions.bridge.problems.inputs import (
    DRAWN,
    MOST_PROBLEMS,
    PROBLEM,
    ProblemQuestion,
)
from cardodds_gui.questions.bridge.problems.marking import Marking
from cardodds_gui.questions.bridge.problems.score import (
    MOST_SCORED,
    Entry,
    EntryOrNone,
    Score,
    ScoreType,
)
from cardodds_gui.questions.bridge.suit_combination import mid_play
from cardodds_gui.report import (
    LINK_GAP,
    Column,
    Link,
    OnScreen,
    Paragraph,
    Report,
    Row,
    Table,
    Text,
    cells,
)

_OWN = Limit("The problem’s place in your list", 1, 2 * MOST_PROBLEMS)


@dataclass(frozen=True)
class Practice(ProblemQuestion):
    view = "bridge/practice"
    title = "Practice"
    explanation = (
        "Click your cards, and the defenders play theirs. You are marked on your decisions, not "
        "your luck: any line as good as the best is right, even when it fails. A problem that you "
        "miss comes back later. A theme, level and number always deal the same problem, so a class "
        "can share one."
    )

    practised: str = given(Words(), "")  # both sides' cards, so that a study replays just as it was
    own: int | None = given(WholeOrBlank(_OWN, "none"), None)  # in place of a drawn problem
    own_drawn: int = given(Whole(DRAWN), 0)  # how many of a sheet's follow the typed ones
    # A missed problem that has come back. The others keep the place to go on from.
    again: Entry | None = given(EntryOrNone(), None)  # noqa: RUF009 - it is a field
    score: Score | None = given(ScoreType(), Score())  # noqa: RUF009 - it is a field

    def inputs(self) -> dict[str, Any]:
        """A link from another view has no score, and so leaves the pupil's as it is."""
        inputs = super().inputs()
        if self.score is None:
            del inputs["score"]
        return inputs

    def check(self) -> None:
        if self.own and self.own > len(self.read_typed()) + self.own_drawn:
            if not self._listed:
                raise InputError("Type a problem, or leave this blank for a drawn one.", "own")
            raise InputError(f"Your list has only {spelled(self._listed, 'problem')}.", "own")

    @property
    def _listed(self) -> int:
        return len(self.typed) + self.own_drawn

    @property
    def _score(self) -> Score:
        return self.score or Score()

    def following(self) -> "Practice":
        """A missed problem if one is due, and otherwise the next in order."""
        fresh, score = replace(self, practised="", again=None), self._score
        if self.own == self._listed:  # there are no others to wait for
            waiting = score.missed(self.defence)
            if self.again in waiting:  # it is being skipped
                waiting = waiting[waiting.index(self.again) + 1 :]
        else:
            waiting = [] if self.again else score.due(self.defence)
        if waiting:
            return replace(fresh, again=waiting[0])
        if self.own and self.own < self._listed:
            return replace(fresh, own=self.own + 1)
        step = self.own_drawn if self.own else 1
        number = (self.problem + step - 1) % PROBLEM.most + 1
        return replace(fresh, own=None, own_drawn=0, problem=number)

    def deal(self, progress: Progress) -> Deal:
        typed, number = self.typed_problems(progress) if self.own else [], self.problem
        if self.again:
            return Deal(self.again.problem, self.defence, str(self.again))
        if self.own and self.own <= len(typed):
            problem = typed[self.own - 1]
            return Deal(problem, self.defence, f"own {self.own} {problem.holding}")
        if self.own:
            wanted = self.own - len(typed)
            numbers = list(draw_problems(self.theme, self.level, number, wanted, progress))
            if len(numbers) < wanted:
                there_are = spelled(len(typed) + len(numbers), "problem")
                raise InputError(f"Your list has only {there_are}.", "own")
            number = numbers[-1]
        problem = draw_problem(self.theme, number, progress, self.level)
        return Deal(problem, self.defence, seed_of(self.theme, number, self.level))

    def answer(self, progress: Progress) -> Iterator[Report]:
        deal = self.deal(progress)
        attempt = Entry.of(deal.combination.holding, deal.problem.tricks, self.defence)
        if self.again and self.again.defence == self.defence:
            attempt = replace(attempt, misses=self.again.misses)
        replay = deal.played(signs_in(self.practised), progress)
        if deal.is_settled(replay):
            yield self._marked(Marking(deal, replay, progress), attempt)
        else:
            yield self._in_play(deal, replay, attempt, progress)

    @property
    def _assumptions(self) -> Text:
        return (f"Assumes plenty of entries, and {defenders_assumed(self.defence)}.",)

    @property
    def _to_the_sheet(self) -> list[Link]:
        if not self.own:
            return []
        return [Link("See the sheet ›", ProblemSheet(**self.shared, drawn=self.own_drawn))]

    @property
    def _name(self) -> str:
        if self.again:
            return "A problem that you missed"
        if self.own:
            return f"Problem {self.own} of {self._listed} in your list"
        return f"Problem {self.problem}: {self.kind or THEMES[self.theme].lower()}"

    def _in_play(self, deal: Deal, replay: Replay, attempt: Entry, progress: Progress) -> Report:
        # The card that decides the mark carries it into the score, so no way of leaving loses it.
        marks = {
            SIGNS[move[1]]: deal.is_right_after(replay, move, progress)
            for move in (replay.options() if self._score.awaits(attempt) else ())
        }

        def playing(sign: str) -> Practice:
            right = marks.get(sign)
            score = self.score if right is None else self._score.after(attempt, right=right)
            return replace(self, practised=" ".join([*replay.chosen, sign]), score=score)

        controls = [Link("Start again", replace(self, practised=""))] if replay.chosen else []
        controls += Link("Skip this problem", self.following()), *self._to_the_sheet
        as_it_stands = replace(self, practised=" ".join(replay.chosen))
        need = f"You need {spelled(deal.problem.tricks, 'trick')}"
        won = f", and have {word(replay.tricks_won)}" if replay.tricks_won else ""
        name = f"{self._name}. " if self.own or self.again else ""
        missing: Text = (f"{name}Still missing: {written(replay.outstanding)}",)
        if (others := self._score.without(attempt)).entries:  # this one's would give a slip away
            missing += (OnScreen((f"\nYour other problems: {others.in_words(self.defence)}.",)),)
        return Report(
            headline=(f"{need}{won}. {mid_play.prompt(replay, fourth_card=True)}",),
            blocks=(
                Paragraph(missing),
                mid_play.card_table(replay, playing, controls),
                mid_play.rounds_table(replay) if replay.rounds else _as_set(deal),
            ),
            working=((f"The defenders began with {written(deal.combination.holding.missing)}.",),),
            assumptions=(play_so_far(mid_play.rounds_table(replay)), *self._assumptions),
            notices=mid_play.cut_short(signs_in(self.practised), replay.chosen, as_it_stands),
            warrant=self._name,
        )

    def _standing(self, attempt: Entry, *, right: bool) -> str:
        score = self._score
        entry, total = score.entry_for(attempt), f"Score: {score.in_words(self.defence)}."
        if not entry and score.is_full:
            return f"{total} It is full at {MOST_SCORED:,} problems, so reset it to count more."
        if entry and entry.is_solved != right:
            return f"{total} Only your first try counts."
        return total if score.entries else ""

    def _marked(self, marking: Marking, attempt: Entry) -> Report:
        following = self.following()
        ends_the_list = self.own and not following.own
        links = [
            Link("Go on to drawn problems ›" if ends_the_list else "Next problem ›", following)
        ]
        if marking.replay.chosen:
            links.append(Link("Try it again", replace(self, practised="")))
        links += Link("Study this suit ›", marking.study), *self._to_the_sheet
        standing = self._standing(attempt, right=not marking.slips)
        spaced = [span for link in links for span in (LINK_GAP, link)][1:]
        return marking.report((f"{standing}\n" if standing else "", *spaced), self._assumptions)


def _as_set(deal: Deal) -> Table:
    holding = deal.combination.holding
    row = cells(*map(written, (*holding.hands, holding.missing)), str(deal.problem.tricks))
    titles = "Dummy", "Your hand", "Missing", "Tricks needed"
    return Table("The problem", tuple(Column(title, "label") for title in titles), [Row(row)])
