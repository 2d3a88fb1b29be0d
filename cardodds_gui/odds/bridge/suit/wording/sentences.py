"""A plan as about three sentences of English."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardodds_gui.odds.bridge.suit.moves import Move
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Closing, Step, cards_to_start_with
from cardodds_gui.odds.bridge.suit.wording.phrases import Phrase, Phrasebook, the
from cardodds_gui.odds.cards import ACE_DOWN, Cards, Seat, cards_of
from cardodds_gui.odds.english import capital, listed, word

MORE_EXCEPTIONS = "There are more exceptions: play it through to see them."
_RANK_WORDS = [rank.word for rank in ACE_DOWN]
_SEAT_WORDS = tuple(seat.word for seat in Seat)
_MOST_LETTERS = 230
_MOST_SENTENCES = 3


@dataclass(frozen=True)
class Wording:
    """`steps` are those that the line always begins with."""

    text: str
    steps: tuple[Phrase, ...]

    def opening(self, length: int) -> str:
        return _joined(self.steps[:length]) if self.steps else ""


def _joined(phrases: Sequence[Phrase]) -> str:
    """`cash the ace and king, then finesse the jack`."""
    parts: list[str] = []
    for (verb, apart), run in groupby(phrases, lambda p: (p.verb, bool(p.aside or p.crossing))):
        these = list(run)
        names = [each.card.removeprefix("the ") for each in these]
        if apart or len(these) == 1:
            parts += map(str, these)
        elif verb == "duck a round":
            parts.append(f"duck {word(len(these))} rounds")
        elif not these[0].card:
            parts.append(f"{verb}, and do the same {'again' if len(these) == 2 else 'each round'}")
        elif verb == "cash" and names == sorted(names, key=_RANK_WORDS.index):
            parts.append(f"cash the {listed(names)}")
        else:
            link = "to the" if verb.endswith(" to") else "the"
            rest = [f"{link} {name}" for name in names[1:]]
            if len(these) == len(phrases):
                parts.append(", then ".join([str(these[0]), *rest]))
            else:
                parts.append(" and then ".join([str(these[0]), *rest]))
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])}, then {parts[-1]}"


class _Writer:
    def __init__(self, plan: Step, book: Phrasebook) -> None:
        self._book = book
        self.main = list(plan.chain())
        self._branches = {
            branch: len(list(branch.step.chain())) for step in self.main for branch in step.branches
        }
        self._closing: Closing | None = self.main[-1].closing
        self._has_more = False
        # After a fork, it would not be clear which prong a show-out belonged to.
        forked = False
        for step in self.main:
            for branch in step.branches:
                if forked and branch.is_marked:
                    del self._branches[branch]
            forked |= not all(branch.is_marked for branch in step.branches)

    def shorten(self) -> bool:
        """Leaves out whatever matters least, and returns whether there was anything."""
        if self._closing:
            self._closing = None
            return True
        marked = [branch for branch in self._branches if branch.is_marked]
        least = min(marked or self._branches, key=lambda branch: branch.stake, default=None)
        if least is None and len(self.main) == 1:
            return False
        self._has_more |= not marked
        if least is None:
            self.main.pop()
        elif self._branches[least] > 1:
            self._branches[least] -= 1
        else:
            del self._branches[least]
        return True

    def _exceptions(self, after: Step) -> list[str]:
        """One clause for each different thing to do."""
        conditions: dict[str, list[str]] = {}
        for branch in filter(self._branches.__contains__, after.branches):
            steps = list(branch.step.chain())[: self._branches[branch]]
            advice = _joined(self._book.steps(steps))
            condition = _one_subject(
                [self._book.event(each, after) for each in branch.events], "and"
            )
            if after is self.main[-1] and self._closing and advice == str(_closing(self._closing)):
                continue
            advice = self._book.answer_to_rise(branch.events, after) + advice
            conditions.setdefault(advice, []).append(condition)
        return [f"if {_either(these)}, {advice}" for advice, these in conditions.items()]

    def sentences(self) -> list[str]:
        sentences: list[str] = []
        opening = ""
        run: list[Phrase] = []
        for step, phrase in zip(self.main, self._book.steps(self.main), strict=True):
            run.append(phrase)
            told = self._exceptions(step)
            is_last = step is self.main[-1]
            if is_last and self._closing and not told:
                run.append(_closing(self._closing))
            elif not (is_last or told or step.then_only):
                continue
            sentences.append(opening + _joined(run))
            run = []
            if not is_last:
                only = self._book.event(step.then_only, step) if step.then_only else ""
                told.append(f"if {only}, " if only else "otherwise ")
            elif self._closing and told:
                told.append(f"otherwise {_closing(self._closing)}")
            # Once another card has been named, "it" would seem to mean that one.
            card = phrase.card
            told[1:] = [re.sub(r"\bif it\b", f"if {card or 'it'}", each) for each in told[1:]]
            if ";" in opening and told:
                told[0] = f"after {card or 'that'}, {told[0]}"
            elif opening and told:
                too = " too" if told[0] == opening else ""
                told[0] = re.sub(r"^if it (\w+)", rf"if that \1{too}", told[0])
            opening = "; ".join(told)
        if opening:
            sentences.append(opening)
        return [f"{capital(sentence)}." for sentence in sentences]

    def is_whole(self) -> bool:
        steps = [*self.main, *(step for branch in self._branches for step in branch.step.chain())]
        return not self._has_more and not any(step.incomplete for step in steps)


def _either(conditions: list[str]) -> str:
    if len(conditions) == 2 and len({each.replace("West", "East") for each in conditions}) == 1:
        return conditions[0].replace("West", "a defender").replace("East", "a defender")
    simple = all(each.startswith(_SEAT_WORDS) and " and " not in each for each in conditions)
    return _one_subject(conditions, "or") if simple else ", or if ".join(conditions)


def _one_subject(conditions: list[str], conjunction: str) -> str:
    """`East plays the jack or shows out`."""
    first, *rest = conditions
    subject = next((f"{seat} " for seat in _SEAT_WORDS if first.startswith(seat)), "")
    return f" {conjunction} ".join([first, *(each.removeprefix(subject) for each in rest)])


def _from_the_top(starting_with: frozenset[int]) -> str:
    if not starting_with:
        return "from the top"
    start = the(starting_with) if len(starting_with) == 1 else "the short hand"
    return f"from the top, starting with {start}"


def _closing(closing: Closing) -> Phrase:
    if closing.winner is None:
        return Phrase(f"play {_from_the_top(closing.starting_with)}")
    return Phrase("cash", the([closing.winner]))


def word_plan(plan: Step, groups: Sequence[Cards]) -> Wording:
    book = Phrasebook(groups)
    writer = _Writer(plan, book)
    while True:
        sentences = writer.sentences()
        fits = len(sentences) <= _MOST_SENTENCES and len(" ".join(sentences)) <= _MOST_LETTERS
        if fits or not writer.shorten():
            break
    forks = (
        at
        for at, step in enumerate(writer.main, 1)
        if step.then_only or not all(b.is_marked for b in step.branches)
    )
    phrases = book.steps(writer.main[: next(forks, None)])
    if not writer.is_whole():
        sentences.append(MORE_EXCEPTIONS)
    return Wording(
        " ".join(sentences),
        tuple(Phrase(phrase.verb, phrase.card) for phrase in phrases),
    )


def word_first_card(lead: Move) -> Wording:
    """For a user's line whose first round is like no step that a book describes."""
    step = Phrase("lead", the([lead[1]]))
    return Wording(f"{capital(str(step))}. {MORE_EXCEPTIONS}", (step,))


def _winners_in_order(situation: Situation) -> Iterator[int]:
    """The cards that are winners now, in the order that playing from the top cashes them."""
    start = situation
    while situation.leads:
        leader, led = situation.play.routine_move()
        second, play = min(
            situation.seconds(leader, led).items(), key=lambda each: (each[0] < 0, each[0])
        )
        third = play.routine_move()[1]
        if not start.is_winner(max(led, third)):
            return
        yield max(led, third)
        situation = next(situation.endings(leader, led, second, third))


def word_routine(start: Situation, groups: Sequence[Cards], most_tricks: int) -> Wording:
    """For a holding that is best played from the top."""
    if not start.leads:
        return Wording("You cannot reach your cards, so they take no tricks.", ())
    if not most_tricks:
        return Wording("No line takes a trick against good defence.", ())
    from_the_top = _from_the_top(cards_to_start_with([start]))
    cards = cards_of(start.north + start.south)
    rounds = max(len(start.north), len(start.south))
    winners = [rank for rank in cards if start.is_winner(rank)][:rounds]
    if len(winners) >= min(rounds, len(start.outstanding)):
        return Wording(f"Cash your winners {from_the_top}.", (Phrase("cash your winners"),))
    if winners:
        cash = f"cash {the(_winners_in_order(start))}"
        rest = ", and keep playing from the top" if most_tricks > len(winners) else ""
        return Wording(f"{capital(cash)}{rest}.", (Phrase(cash),))
    tops = Phrasebook(groups).cards(rank for rank in start.outstanding if rank > cards[0])
    target = the(tops) if len(tops) <= 3 else "the defenders’ winners"
    return Wording(f"Play {from_the_top}, to drive out {target}.", (Phrase("play from the top"),))
