"""Playing a suit through: a line with the user defending, or the user's cards on both sides."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.moves import Move
from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay, signs_in
from cardodds_gui.odds.cards import Rank, partner
from cardodds_gui.odds.counting import Progress
from cardodds_gui.questions.bridge.play_so_far import play_so_far
from cardodds_gui.questions.bridge.suit_combination import critique, mid_play
from cardodds_gui.questions.bridge.suit_combination.candidates import Candidates
from cardodds_gui.questions.bridge.suit_combination.inputs import (
    CONVENTIONS,
    MOST_PINS,
    PROVEN,
    diagram_of,
)
from cardodds_gui.questions.bridge.suit_combination.layout_table import layout_table
from cardodds_gui.questions.question import Question
from cardodds_gui.report import Block, CardTable, Facts, Link, Paragraph, Report, Text

_SHARE = "A share is a layout’s original chance, divided by that of all the layouts still possible."
_SHARES = {
    "expert": f"{_SHARE} It reads nothing into a defender’s choice of card.",
    "natural": f"{_SHARE} A layout is ruled out once a defender plays a card that a natural "
    "defender would not play from it, and only the cards that one might play are offered.",
}
_TRICKS = {
    "expert": "Tricks are against the best defence, so a defender’s slip can add to them.",
    "natural": "Tricks assume that second hand covers or plays low, whichever hurts more, so the "
    "other choice can add to them.",
}
_STEERING = {
    "expert": "The defenders know the plan, and may falsecard to steer you here.",
    "natural": "The defenders never duck or falsecard, but second hand knows the plan, and may "
    "play high or low to steer you here.",
}
_FOR_MORE = (
    "This card is not in the line’s words, which cover only what its goal needs. It plays for an "
    "extra trick at no risk."
)
_FROM_HERE = (
    "The odds from here take the layouts still possible on which the two cards score differently, "
    "and scale their original chances to add up to 100%. They are given only where each "
    "defender’s card so far was forced, apart from a choice between equals."
)


class _Followed(NamedTuple):
    """`defence` has the defenders' cards that were possible."""

    replay: Replay
    defence: list[str]
    is_as_worded: bool  # declarer's last card


def _follow(candidates: Candidates, line: Line, defence: list[str]) -> _Followed:
    """The line plays declarer's cards."""
    replay, declarer, rounds_told = Replay(candidates.solver), line.declarer(), 0
    used: list[str] = []
    is_as_worded = True
    while replay.options():
        if not replay.declarer_to_play:
            if len(used) == len(defence) or not replay.play_sign(defence[len(used)]):
                break
            used.append(defence[len(used)])
            is_as_worded = True
            continue
        for start in range(4 * rounds_told, 4 * len(replay.rounds), 4):
            cards = replay.path[start : start + 4]
            declarer = declarer.after(Round(cards[0][0], *(card for _, card in cards)))
        rounds_told = len(replay.rounds)
        this_round = replay.path[4 * rounds_told :]
        if this_round:
            (leader, led), (_, second) = this_round
            move: Move | None = partner(leader), declarer.third_card(leader, led, second)
        else:
            move = declarer.lead()
        assert move
        is_as_worded = not declarer.departs_from_words((*this_round, move))
        replay.play_sign(SIGNS[move[1]])
    return _Followed(replay, used, is_as_worded)


def _report(
    candidates: Candidates,
    replay: Replay,
    headline: Text,
    opening: list[Block],
    cards: CardTable,
    lines: Mapping[str, Line],
    working: tuple[Text, ...],
    notices: tuple[Text, ...],
) -> Report:
    question = candidates.question
    layouts = layout_table(
        "Layouts still possible",
        question.combination,
        lines,
        replay.placed,
        replay.possible,
        question.defenders.side_deals,
        "Share",
    )
    blocks = [*opening, cards, layouts]
    tricks = mid_play.rounds_table(replay)
    if replay.rounds:
        blocks.append(tricks)
    return Report(
        headline=headline,
        blocks=tuple(blocks),
        working=working,
        assumptions=(play_so_far(tricks), *question.assumptions),
        warrant=PROVEN,
        notices=(*question.notices, *notices),
        suits=question.possible_suits,
    )


def line_played(candidates: Candidates, place: int, progress: Progress) -> Report:
    question, line = candidates.question, candidates[place].line
    stored = signs_in(question.played)
    replay, defence, is_as_worded = _follow(candidates, line, stored)
    answer = replace(question, line=None, played="")

    def after(signs: list[str]) -> Question:
        return replace(question, played=" ".join(signs))

    # The line's last card is taken back, since that is the one for the user to choose.
    earlier = map(replay.before, reversed(range(len(replay.chosen))))
    mine = next((each for each in earlier if each.declarer_to_play), None) or replay.before(0)
    controls = [
        *mid_play.ways_back(defence, after),
        Link(
            "Choose my own cards",
            replace(answer, trying=True, tried=" ".join(mine.chosen)),
        ),
        Link("Back to the answer", answer),
    ]
    opening: list[Block] = [
        diagram_of(question.combination.holding),
        Facts((candidates.fact(place, links=False),)),
    ]
    if not is_as_worded and replay.options():
        opening.append(Paragraph((_FOR_MORE,)))
    odds: Text = ()
    if candidates[place] is candidates.best and replay.options():
        odds = critique.odds_from_here(candidates.goal, mine, progress)
        if lesson := critique.restricted_choice(candidates.goal, mine, progress) or odds:
            opening.append(Paragraph(lesson))
    defenders = question.combination.defence
    over = mid_play.outcome(replay, "The line takes")
    return _report(
        candidates,
        replay,
        (mid_play.prompt(replay) if replay.options() else over,),
        opening,
        mid_play.card_table(replay, lambda sign: after([*defence, sign]), controls),
        {"Tricks": line},
        (
            *([(_FROM_HERE,)] if odds else []),
            (_SHARES[defenders],),
            (_TRICKS[defenders],),
            (CONVENTIONS,),
        ),
        mid_play.cut_short(stored, defence, after(defence)),
    )


def line_tried(candidates: Candidates, progress: Progress) -> Report:
    question, goal = candidates.question, candidates.goal
    replay = Replay(candidates.solver, signs_in(question.tried))
    answer = replace(question, trying=False, tried="")
    choices = list(goal.card_values.choices(replay, progress))

    def after(signs: list[str]) -> Question:
        return replace(question, tried=" ".join(signs))

    controls = mid_play.ways_back(replay.chosen, after)
    if choices:
        pin = " ".join(replay.chosen[: len(choices[-1].position.chosen) + 1])
        others = [each for each in question.my_lines if each != pin]
        label = "Pin as My line" if len(others) < MOST_PINS else "Pin in place of my last line"
        controls.append(Link(label, replace(answer, my_lines=(*others[: MOST_PINS - 1], pin))))
    controls.append(Link("Back to the answer", answer))
    cards = mid_play.card_table(replay, lambda sign: after([*replay.chosen, sign]), controls)
    if replay.declarer_to_play:
        values = goal.card_values.values(replay, progress)
        cards = replace(
            cards,
            values={
                Rank(card).letter: (goal.figure(value),) for (_, card), value in values.items()
            },
            best={Rank(move[1]).letter for move in values if values[move] == max(values.values())},
        )
    best, now = (goal.card_values.value(path, progress) for path in ((), replay.path))
    standing: Text = (
        f"Beside each card is what it leaves you: {goal.meaning}. The best is ",
        goal.figure(best),
        ".",
    )
    if now < best:
        standing = (
            *critique.slips(goal, choices),
            ". The best that remains is ",
            goal.figure(now),
            ".",
        )
    elif choices:
        standing = f"{goal.opening}, you have given up nothing so far: ", goal.figure(best), "."
    odds = critique.odds_from_here(goal, replay, progress)
    lesson = critique.restricted_choice(goal, replay, progress)
    if odds:
        standing = *(lesson or odds), "\nEach card’s figure counts from trick one. ", *standing
    elif lesson:
        standing += "\n", *lesson
    steering = _STEERING[question.combination.defence]
    return _report(
        candidates,
        replay,
        (mid_play.prompt(replay) if replay.options() else mid_play.outcome(replay, "You take"),),
        [diagram_of(question.combination.holding), Paragraph(standing)],
        cards,
        {},
        (
            (
                f"A card’s figure is {goal.meaning}, from the start, of any plan that makes your "
                f"choices after these cards and plays as it likes after any others. {steering}",
            ),
            *([(_FROM_HERE,)] if odds else []),
            (_SHARES[question.combination.defence],),
        ),
        mid_play.cut_short(signs_in(question.tried), replay.chosen, after(replay.chosen)),
    )
