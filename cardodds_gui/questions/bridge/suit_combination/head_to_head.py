"""The lines against each other, at matchpoints or at IMPs."""

from collections.abc import Sequence
from fractions import Fraction

from cardodds_gui.odds.bridge.suit.unbeaten import LineComparison
from cardodds_gui.odds.counting import Distribution
from cardodds_gui.odds.english import capital, listed, spelled
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidate, Candidates
from cardodds_gui.questions.bridge.suit_combination.goals import imps, pairs_score
from cardodds_gui.questions.bridge.suit_combination.headline import advice
from cardodds_gui.questions.working import signed_sum
from cardodds_gui.report import Cell, Chance, Column, KeyFigure, Number, Row, Table, Text, cells


def _percent(chance: Fraction) -> Chance:
    return Chance.of(chance).shown_as("percent")


class HeadToHead:
    def __init__(self, candidates: Candidates, comparison: LineComparison) -> None:
        self._candidates, self._comparison = candidates, comparison
        self._question = candidates.question
        self._at_pairs = self._question.scoring == "matchpoints"
        self._circle = [candidates.named(line) for line in candidates.verdict.circle]

    def _margin(self, ours: Candidate, theirs: Candidate) -> Fraction:
        return self._comparison.margin(ours.line, theirs.line)

    def _score(self, ours: Candidate, theirs: Candidate) -> Number:
        margin = self._margin(ours, theirs)
        return pairs_score(margin).shown_as("percent") if self._at_pairs else imps(margin)

    def _swings(self, ours: Candidate, theirs: Candidate) -> Distribution[int]:
        by_layout = Distribution(dict(enumerate(self._question.combination.weights)))
        swings = self._comparison.swings
        return by_layout.map(lambda at: swings[ours.line.tricks[at]][theirs.line.tricks[at]])

    @property
    def _rounds_of_the_circle(self) -> list[tuple[Candidate, Candidate]]:
        return list(zip(self._circle, [*self._circle[1:], *self._circle[:1]], strict=True))

    def _circle_in_words(self) -> str:
        return listed(
            [f"{a.short_name} beats {b.short_name}" for a, b in self._rounds_of_the_circle]
        )

    def headline(self, shown: Sequence[Candidate]) -> Text:
        return self._pairs_headline(shown) if self._at_pairs else self._teams_headline(shown)

    def key_figure(self) -> KeyFigure | None:
        """The headline's, if it has one."""
        best, greedy = self._candidates.best, self._candidates.best_for(None)
        if self._at_pairs and self._circle:
            return KeyFigure(("No best line",), ("at matchpoints",))
        if self._at_pairs and best is not greedy:
            whose = f"of the matchpoints to {best.mention}, against {greedy.mention}"
            return KeyFigure((self._score(best, greedy),), (whose,))
        if not self._at_pairs and (pair := self._safety_and_rival()):
            whose = f"IMPs a board to {pair[0].mention}, the safety play"
            return KeyFigure((imps(self._margin(*pair)),), (whose,))
        return None

    def _pairs_headline(self, shown: Sequence[Candidate]) -> Text:
        candidates = self._candidates
        if self._circle:
            return (f"At matchpoints every line can be beaten: {self._circle_in_words()}.",)
        best, greedy = candidates.best, candidates.best_for(None)
        unbeaten = f"At matchpoints, {advice(best, shown)}: no line beats it"
        if best is greedy:
            return (f"{unbeaten}.",)
        return (
            f"{unbeaten}. It scores ",
            self._score(best, greedy),
            " against the line for most tricks.",
        )

    @property
    def _needed(self) -> int:
        return self._question.contract.tricks - self._question.sure_tricks

    def _safety_and_rival(self) -> tuple[Candidate, Candidate] | None:
        """The best line for the contract, and a line that risks it for more tricks."""
        candidates, needed = self._candidates, self._needed
        if needed not in candidates.answer.chances:
            return None
        safe = candidates.best_for(needed)
        bolder = (
            rival
            for rival in (candidates.best_for(None), candidates[0])
            if rival.line.chances[needed] < safe.line.chances[needed]
        )
        return (safe, rival) if (rival := next(bolder, None)) else None

    def _teams_headline(self, shown: Sequence[Candidate]) -> Text:
        candidates, question = self._candidates, self._question
        contract = f"In {question.contract}, {'' if question.vulnerable else 'not '}vulnerable"
        best = f" {capital(advice(candidates.best, shown))}."
        if self._circle:
            best = f" Every line can be beaten: {self._circle_in_words()}."
        if pair := self._safety_and_rival():
            safe, rival = pair
            margin = self._margin(safe, rival)
            if not self._circle and candidates.best not in pair:
                best = f" Best of all is {candidates.best.mention}: {advice(candidates.best, ())}."
            if not margin:
                return (f"{contract}, the safety play and the overtrick are worth the same.{best}",)
            worth, verb = ("is", "gains") if margin > 0 else ("is not", "loses")
            return (
                f"{contract}, the safety play {worth} worth its overtrick: {safe.mention} {verb} ",
                imps(margin, signed=False),
                f" IMPs a board against {rival.mention}.{best}",
            )
        needed, chances = self._needed, candidates.answer.chances
        if needed < 1 or all(line.chances.get(needed) == 1 for line in candidates.answer.lines):
            state = "the contract is safe, so play for overtricks"
        elif not chances.get(needed):
            state = f"you need {spelled(needed, 'trick')} here and cannot get them"
        else:
            state = (
                f"you need {spelled(needed, 'trick')} here, and there is no safety play to weigh"
            )
        return (f"{contract}, {state}.{best}",)

    def tables(self, shown: Sequence[Candidate]) -> list[Table]:
        def row(ours: Candidate) -> Row:
            scores = (
                Cell(("–",))
                if ours is theirs
                else Cell((self._score(ours, theirs),), self._margin(ours, theirs) > 0)
                for theirs in shown
            )
            return Row(cells(ours.name, *scores))

        unit = "share of the matchpoints" if self._at_pairs else "IMPs a board"
        columns = Column("", "label"), *(Column(f"v. {each.short_name}") for each in shown)
        note = f"Each row’s {unit} against each column. Wins are in bold."
        tables = []
        if len(shown) > 1:
            tables.append(Table("Head to head", columns, list(map(row, shown)), note=(note,)))
        if self._circle:
            tables.append(self._circle_table())
        return tables

    def _circle_table(self) -> Table:
        rows = []
        for ours, theirs in self._rounds_of_the_circle:
            swings = self._swings(ours, theirs)
            more, fewer = Chance.of(swings.at_least(1)), Chance.of(swings.at_most(-1))
            rows.append(Row(cells(ours.name, theirs.name, more, fewer, self._score(ours, theirs))))
        titles = "Does better", "Does worse", "Scores" if self._at_pairs else "IMPs"
        columns = Column("Line", "label"), Column("Beats", "label"), *map(Column, titles)
        note = "Every other line is beaten too, so your best choice depends on the other tables."
        return Table("The circle", columns, rows, note=(note,))

    def working(self) -> list[Text]:
        candidates = self._candidates
        pair = self._safety_and_rival() if not self._at_pairs else None
        if pair is None:
            rivals = (each for each in candidates if each is not candidates.best)
            pair = (candidates.best, rival) if (rival := next(rivals, None)) else None
        working: list[Text] = [self._sum(*pair)] if pair else []
        if self._circle:
            proof = (
                "A search of all lines found none that holds its own against each of those tried."
            )
        else:
            proof = f"A search of all lines found no reply that beats {candidates.best.mention}."
        return [*working, (proof,)]

    def _sum(self, ours: Candidate, theirs: Candidate) -> Text:
        swings, opening = self._swings(ours, theirs), f"{ours.name} against {theirs.mention}: "
        if self._at_pairs:
            more, level = (_percent(swings.get(swing, Fraction())) for swing in (1, 0))
            return (
                opening,
                more,
                " with more tricks + half of ",
                level,
                " level = ",
                self._score(ours, theirs),
                ".",
            )
        terms = (
            (swing, (f"{abs(swing)} × ", _percent(swings[swing])))
            for swing in sorted(swings, reverse=True)
            if swing
        )
        return opening, *signed_sum(terms), " = ", self._score(ours, theirs), " IMPs."
