"""One problem on one layout, with the defenders playing their own cards."""

from collections.abc import Sequence

from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.holding import suit_named
from cardodds_gui.odds.bridge.suit.moves import Move
from cardodds_gui.odds.bridge.suit.play.defence import best_defence, playable_cards
from cardodds_gui.odds.bridge.suit.play.problems import Problem, deal_west
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay
from cardodds_gui.odds.cards import NORTH, SOUTH
from cardodds_gui.odds.counting import Progress
from cardodds_gui.questions.bridge.suit_combination.goals import solver_for, trick_target


def rounds_left(replay: Replay) -> int:
    return max(len(replay.hand(NORTH)), len(replay.hand(SOUTH)))


class Deal:
    """The `seed` gives the layout, and the defenders' choices among equals."""

    def __init__(self, problem: Problem, defence: str, seed: str) -> None:
        self.problem, self._seed = problem, seed
        self.combination = read_combination(problem.holding, defence=defence)
        self.suit = suit_named(problem.holding)
        self.solver = solver_for(self.combination)
        self.goal = trick_target(self.solver, problem.tricks)
        self.west = deal_west(self.combination, seed)

    def played(self, stored: Sequence[str], progress: Progress) -> Replay:
        """Both sides' cards as far as they fit, and on to declarer's next turn or to the end."""
        replay, signs = Replay(self.solver), list(stored)
        while not self.is_settled(replay):
            sign = signs.pop(0) if signs else ""
            if replay.declarer_to_play:
                if not replay.play_sign(sign):
                    break
                continue
            if sign not in [SIGNS[card] for card in playable_cards(replay, self.west)]:
                card = best_defence(replay, self.west, self.goal.card_values, self._seed, progress)
                sign, signs = SIGNS[card], []
            is_played = replay.play_sign(sign)
            assert is_played, "the search and the defence disagree on what may be played"
        return replay

    def is_settled(self, replay: Replay) -> bool:
        """Nothing is left to decide once the goal is made or lost, or the rest are winners."""
        if replay.trick:
            return False
        if replay.tricks_won >= self.problem.tricks or not self.is_made(replay):
            return True
        cards = replay.hand(NORTH) + replay.hand(SOUTH)
        return all(card > max(replay.outstanding, default=-1) for card in cards)

    def is_made(self, replay: Replay) -> bool:
        """Counting every round that is left as a trick."""
        return replay.tricks_won + rounds_left(replay) >= self.problem.tricks

    def is_right_after(self, replay: Replay, move: Move, progress: Progress) -> bool | None:
        """The mark, if declarer's next card decides it."""
        card_values = self.goal.card_values
        if card_values.values(replay, progress)[move] < card_values.value((), progress):
            return False
        after = self.played([*replay.chosen, SIGNS[move[1]]], progress)
        return True if self.is_settled(after) else None
