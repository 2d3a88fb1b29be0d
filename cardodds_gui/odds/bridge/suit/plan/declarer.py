"""Playing a line card by card: by its plan while that applies, and then by the cards."""

from dataclasses import dataclass

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.situation import Round, Situation, keeps_promise
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.cards import partner


def unplanned_card(play: Play, *, marked: bool) -> tuple[int, int]:
    """From the top if that will do. If the position is `marked`, takes all that is there."""
    from_the_top = play.routine_move()
    if play.is_plain() or (not marked and play.routine_keeps_promise()):
        return from_the_top
    options = {move: play.after(*move) for move in play.moves()}
    return max(
        (move for move, after in options.items() if after.can_keep_promise()),
        key=lambda move: (options[move].prospects(), move == from_the_top, -move[1]),
    )


@dataclass(frozen=True)
class Declarer:
    """Follows one line from the start of a round. Sees nothing but the cards played."""

    situation: Situation
    step: Step | None

    def _planned_lead(self) -> tuple[int, int] | None:
        if self.step is None:
            return None
        leader, led = self.step.action.leader, self.step.action.lead(self.situation)
        if led is None or not keeps_promise(self.situation.play, leader, led):
            return None
        return leader, led

    def lead(self) -> tuple[int, int] | None:
        """The hand and the card, or None when the play is over."""
        if not self.situation.leads:
            return None
        return self._planned_lead() or unplanned_card(
            self.situation.play, marked=self.situation.shown_out
        )

    def third_card(self, leader: int, led: int, second: int) -> int:
        play = self.situation.seconds(leader, led)[second]
        if self.step and second != SHOWS_OUT and self._planned_lead():
            third = self.step.third_card(self.situation, led, second)
            if keeps_promise(play, partner(leader), third):
                return third
        return unplanned_card(play, marked=self.situation.shown_out or second == SHOWS_OUT)[1]

    def after(self, played: Round) -> "Declarer":
        situation = self.situation.after(played)
        on_plan = self.step is not None and self._planned_lead() is not None
        return Declarer(
            situation, self.step.following(situation) if self.step and on_plan else None
        )
