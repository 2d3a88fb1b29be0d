"""Playing a line card by card: by its plan, except where an overtrick needs another card."""

from dataclasses import dataclass

from cardodds_gui.odds._native import Play
from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT, Move, Path, after_moves
from cardodds_gui.odds.bridge.suit.plan.actions import LOW, Action
from cardodds_gui.odds.bridge.suit.plan.situation import Round, Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.cards import next_seat, partner


def unplanned_card(play: Play, *, marked: bool) -> Move:
    """The routine card if that will do. If the position is `marked`, takes all that is there."""
    routine = play.routine_move()
    if play.is_plain() or (not marked and play.routine_keeps_promise()):
        return routine
    options = {move: play.after(*move) for move in play.moves()}
    return max(
        (move for move, after in options.items() if after.can_keep_promise()),
        key=lambda move: (options[move].prospects(), move == routine, -move[1]),
    )


@dataclass(frozen=True)
class Declarer:
    """Follows one line from the start of a round. Sees nothing but the cards played."""

    situation: Situation
    step: Step | None

    def _action(self) -> Action | None:
        """The step's, if it keeps all that the line takes. A winner may be led up to instead."""
        situation = self.situation
        if self.step is None or self.step.action.lead(situation) is None:
            return None
        actions = [action := self.step.action]
        if action.third == LOW and not action.is_duck and situation.is_winner(action.led):
            actions.append(Action(partner(action.leader), LOW, action.led))
        for action in actions:
            led = action.lead(situation)
            if led is not None and situation.in_full.keeps_promise_after(action.leader, led):
                return action
        return None

    def lead(self) -> Move | None:
        """The hand and the card, or None when the play is over."""
        situation = self.situation
        if not situation.leads:
            return None
        if (action := self._action()) and (led := action.lead(situation)) is not None:
            return action.leader, led
        return unplanned_card(situation.in_full, marked=situation.shown_out)

    def third_card(self, leader: int, led: int, second: int) -> int:
        situation, action = self.situation, self._action()
        play = situation.in_full.after(leader, led).after(next_seat(leader), second)
        if self.step and action:
            third = action.follow(situation, second)
            if action == self.step.action:
                third = self.step.third_card(situation, led, second)
            if play.keeps_promise_after(partner(leader), third):
                return third
        return unplanned_card(play, marked=situation.shown_out or second == SHOWS_OUT)[1]

    def departs_from_words(self, cards: Path) -> bool:
        """Whether declarer's card, the last of this round's `cards`, is not as the words say."""
        situation, step, (_, led) = self.situation, self.step, cards[0]
        if step is None or step.action.lead(situation) is None:
            play = after_moves(situation.play, cards[:-1])
            worded = play.routine_move()
            return worded[0] != cards[-1][0] or play.standing(*worded) != play.standing(*cards[-1])
        if (action := self._action()) is None or len(cards) == 1:
            return action is None and len(cards) == 1
        second, third = cards[1][1], cards[2][1]
        if action == step.action:
            return third != step.third_card(situation, led, second)
        return third != action.follow(situation, second)

    def after(self, played: Round) -> "Declarer":
        situation = self.situation.after(played)
        step = self.step.following(situation) if self.step and self._action() else None
        return Declarer(situation, step)
