"""Blackjack: what is each play worth, with these cards against this upcard?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from cardodds_gui.inputs import given
from cardodds_gui.odds.blackjack.dealt import HandValues
from cardodds_gui.odds.blackjack.shoe import RANK_LETTERS, hand_name, rank_name
from cardodds_gui.odds.blackjack.upcard import (
    DRAWING_PLAYS,
    NATURAL,
    AgainstUpcard,
    Decision,
    Play,
    check_hand,
    total_of,
)
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import capital
from cardodds_gui.questions.blackjack.cards import HandOfCards, OneCard
from cardodds_gui.questions.blackjack.game import CALCULATED, GameQuestion
from cardodds_gui.report import (
    Block,
    Cell,
    Chance,
    Chart,
    Column,
    FaceUp,
    Fact,
    Facts,
    Gain,
    KeyFigure,
    Report,
    Row,
    Series,
    Table,
    Text,
    cells,
)

DOING: dict[Play, str] = {
    "stand": "standing", "hit": "hitting", "double": "doubling", "split": "splitting",
    "surrender": "surrendering",
}  # fmt: skip


def _share(chance: float) -> Gain:
    """With the places of the gain that it is a term of."""
    return Gain(chance, 4, signed=False)


_EV_MEANS = "EV is the average result, as a share of your bet."


@dataclass(frozen=True)
class ThisHand(GameQuestion):
    view = "blackjack/this-hand"
    title = "This hand"
    explanation = (
        "A play’s expected value, or EV, is what it wins or loses on average, as a share of your "
        "first bet. The very cards that you hold are out of the shoe, so 10-6 and 10-4-2 can need "
        "different plays. After a hit, you are taken to go on with the best play."
    )

    hand: tuple[int, ...] = given(HandOfCards(), (10, 6))
    upcard: int = given(OneCard(), 10)

    @property
    def _cards(self) -> HandValues:
        return check_hand(self.hand, self.upcard, self.dealt_from, self.rules)

    def check(self) -> None:
        _ = self._cards

    def answer(self, progress: Progress) -> Iterator[Report]:
        against = AgainstUpcard(self.dealt_from, self.upcard, self.rules)
        decision = against.decision(self._cards)
        table = self._table(against, decision)
        series = (Series("EV", 1),)
        chart = Chart("EV of each play", table, series, form="horizontal_bars", note=(_EV_MEANS,))
        blocks: tuple[Block, ...] = self._face_up, self._facts(decision), table, chart
        yield Report(
            headline=self._headline(decision),
            blocks=blocks,
            working=self._working(against, decision),
            assumptions=(f"Assumes {self.in_words}.{self._knowledge(decision)}",),
            warrant=CALCULATED,
            key=KeyFigure((capital(decision.best),), ("EV ", Gain(decision.values[decision.best]))),
            subject=(f"The hand is {self._situation}.",),
        )

    def _knowledge(self, decision: Decision) -> str:
        if self.upcard not in (1, 10):
            return ""
        if decision.after_peek:
            return " The dealer has looked, and has no blackjack."
        return " The dealer may yet have blackjack, and that is counted in."

    @property
    def _face_up(self) -> FaceUp:
        upcard, *held = (RANK_LETTERS[value - 1] for value in (self.upcard, *self.hand))
        return FaceUp((("Dealer", (upcard,)), ("You", tuple(held))))

    @property
    def _situation(self) -> str:
        held = "a blackjack" if self._cards == NATURAL else hand_name(self._cards)
        return f"{held} against {rank_name(self.upcard)}"

    def _headline(self, decision: Decision) -> Text:
        cards, situation = self._cards, f"With {self._situation}"
        if len(cards) == self.charlie:
            return (f"{situation}, you have a Charlie, and need draw no more.",)
        if cards == NATURAL and decision.best == "stand":
            return self._with_blackjack(situation)
        if not decision.next_best:
            return (f"{situation}, stand.",)
        other = DOING[decision.next_best]
        if not decision.margin:
            return (f"{situation}, {DOING[decision.best]} and {other} are equally good.",)
        margin = Gain(decision.margin, signed=False)
        return f"{situation}, {decision.best}: it beats {other} by ", margin, " of your bet."

    def _with_blackjack(self, situation: str) -> Text:
        if self.upcard != 1:
            return (f"{situation}, stand.",)
        declined = Fraction(str(self.blackjack_pays)) * (1 - self._tens_left.value)
        if declined == 1:
            return (f"{situation}, it makes no difference whether you take even money.",)
        advice = (
            "decline even money: that gains " if declined > 1 else "take even money: that gains "
        )
        return f"{situation}, {advice}", Gain(float(declined - 1), signed=False), " of your bet."

    def _facts(self, decision: Decision) -> Facts:
        total, soft = total_of(self._cards)
        held = "Blackjack" if self._cards == NATURAL else f"{'Soft' if soft else 'Hard'} {total}"
        peek = ", after the peek" if decision.after_peek else ""
        details = f"{held} against {rank_name(self.upcard)}{peek}", "The next best play"
        facts = [
            Fact((f"EV of {DOING[play]}",), (Gain(decision.values[play]),), (detail,))
            for play, detail in zip((decision.best, decision.next_best), details, strict=True)
            if play
        ]
        if self.upcard == 1:
            tens = self._tens_left
            gain = 3 * tens.value - 1
            verdict = "Pays" if gain > 0 else "Does not pay" if gain else "Breaks even"
            amount = Gain(float(gain), signed=False)
            detail = (f"It {'gains' if gain > 0 else 'loses'} ", amount, " of the side bet")
            facts.append(Fact(("Insurance",), (verdict,), detail if gain else ()))
        return Facts(tuple(facts))

    @property
    def _tens_left(self) -> Chance:
        """Insurance is offered on the first two cards."""
        left = self.dealt_from.without(self.upcard, *self.hand[:2])
        return Chance(left.counts[-1], left.size)

    def _table(self, against: AgainstUpcard, decision: Decision) -> Table:
        rows = []
        for play, value in decision.values.items():
            results = (
                map(Chance.about, against.results(self._cards, play))
                if play in DRAWING_PLAYS
                else ("–",) * 3
            )
            best = play == decision.best
            name, gain = Cell((capital(play),), best), Cell((Gain(value),), best)
            rows.append(Row(cells(name, gain, *results), tint=0 if best else None))
        ends = map(Column, ("Win", "Push", "Lose"))
        note = f"{_EV_MEANS} Win, push and lose are chances."
        if "split" in decision.values:
            note += " The EV of splitting is for all the hands that come of it."
        return Table(
            "Each play",
            (Column("Play", "label"), Column("EV", data_title="Your gain"), *ends),
            rows,
            note=(note,),
        )

    def _working(self, against: AgainstUpcard, decision: Decision) -> tuple[Text, ...]:
        working: list[Text] = []
        cards, left = self._cards, self.dealt_from.size - len(self.hand) - 1
        for play in DRAWING_PLAYS:
            if play not in decision.values:
                continue
            gain = Gain(decision.values[play], 4)
            win, _, lose = (_share(each) for each in against.results(cards, play))
            stake = 2 if play == "double" else 1
            pays = self.blackjack_pays if (cards, play) == (NATURAL, "stand") else stake
            refund: Text = ()
            refundable = not decision.after_peek and self.hole_card != "all_bets_lost"
            if play == "double" and refundable and (returned := against.blackjack_chance(cards)):
                refund = " + ", _share(returned), " returned after a dealer’s blackjack"
            won, lost = ("" if times == 1 else f"{times:g} × " for times in (pays, stake))
            working.append(
                (
                    f"{capital(play)}: {won}",
                    win,
                    f" won − {lost}",
                    lose,
                    " lost",
                    *refund,
                    " = ",
                    gain,
                    ".",
                )
            )
        working.append((f"Every way to draw from the {left} unseen cards is counted.",))
        if self.upcard == 1:
            tens = self._tens_left
            third = replace(Chance.of(Fraction(1, 3)), notation="one_in")
            working.append(
                (
                    "Insurance pays 2 to 1, so it needs more than ", third,
                    f" cards to be tens. When it is offered, {tens.ways} of {tens.total} are: ",
                    tens.shown_as("percent"), ".",
                )
            )  # fmt: skip
        return tuple(working)
