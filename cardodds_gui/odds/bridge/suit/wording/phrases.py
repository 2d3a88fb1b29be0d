"""Single steps and events, in the words of a bridge book."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.steps import COVER, LOW, Event, Step, is_named
from cardodds_gui.odds.cards import (
    NINE,
    NORTH,
    TEN,
    Cards,
    Rank,
    Seat,
    cards_of,
    next_seat,
    partner,
)
from cardodds_gui.odds.english import listed, word

_MOST_CARDS_NAMED = 3


@dataclass(frozen=True)
class Phrase:
    """`verb` then `card`, as in "finesse" and "the queen". Runs of one verb are said once."""

    verb: str
    card: str = ""
    aside: str = ""
    crossing: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.crossing, self.verb, self.card, self.aside)))


def the(ranks: Iterable[int], conjunction: str = "and") -> str:
    return f"the {listed([Rank(rank).word for rank in ranks], conjunction)}"


def hand_of(seat: int) -> str:
    return "dummy" if seat == NORTH else "your hand"


class Phrasebook:
    """For one holding, whose `groups` say which missing cards are equals."""

    def __init__(self, groups: Sequence[Cards]) -> None:
        self._groups: dict[int, Cards] = {group[-1]: group for group in groups}

    def cards(self, lowest_of_groups: Iterable[int]) -> Cards:
        return cards_of(rank for lowest in set(lowest_of_groups) for rank in self._groups[lowest])

    def _any_of(self, ranks: Iterable[int], outstanding: Iterable[int]) -> str:
        """`the queen or jack`, `an honour`, `a small card`."""
        cards, possible = self.cards(ranks), self.cards(outstanding)
        honours = tuple(rank for rank in possible if rank >= TEN)
        if len(cards) > 2 and cards == honours:
            return "an honour"
        if len(cards) > 1 and cards == tuple(rank for rank in possible if rank < TEN):
            return "a small card"
        if len(cards) > _MOST_CARDS_NAMED and cards == possible[: len(cards)]:
            return f"the {cards[-1].word} or higher"
        if len(cards) > 2 and cards == possible[-len(cards) :]:
            return f"the {cards[0].word} or lower"
        if len(cards) > _MOST_CARDS_NAMED >= len(possible) - len(cards) + 1 > 1:
            return f"anything but {the((rank for rank in possible if rank not in cards), 'or')}"
        return the(cards, "or")

    def step(self, step: Step) -> Phrase:
        situation, leader = step.typical, step.action.leader
        verb, card = self._action(step)
        crossing = ""
        if not situation.play.plenty_of_entries() and situation.on_lead not in (leader, None):
            crossing = f"cross to {hand_of(leader)} in another suit and"
        return Phrase(verb, card, self._replies(step), crossing)

    def steps(self, steps: Sequence[Step]) -> list[Phrase]:
        """One after another. A card that comes up twice has usually gone by the second time."""
        phrases: list[Phrase] = []
        for at, step in enumerate(steps):
            phrase, (leader, led, third, *_) = self.step(step), step.action
            if led == LOW and is_named(third) and any(s.action.third == third for s in steps[:at]):
                if third == step.typical.hand(partner(leader))[0]:
                    toward = f"lead toward {hand_of(partner(leader))} again"
                    phrase = replace(phrase, verb=toward, card="")
                else:
                    phrase = replace(phrase, aside=f"(if you still have it) {phrase.aside}".strip())
            phrases.append(phrase)
        return phrases

    def _action(self, step: Step) -> tuple[str, str]:
        situation, (leader, led, third, *_) = step.typical, step.action
        hand, other = situation.hand(leader), situation.hand(partner(leader))
        source = hand_of(leader)
        if third == COVER:
            second = next_seat(leader).word
            return f"lead toward {hand_of(partner(leader))} and just cover {second}’s card", ""
        if step.action.is_duck and not other and hand[-1] >= NINE:
            return "lead", the([hand[-1]])
        if step.action.is_duck:
            plain = step.either_hand or not other
            return "duck a round" if plain else f"lead low from {source} and duck", ""
        if led != LOW and other and step.action.ducks(situation, led):
            return f"lead {the([led])} and {'duck' if third == LOW else f'play {the([third])}'}", ""
        if led == LOW:
            if step.action.finesse:
                return "finesse", the([third])
            return ("lead low to" if hand[-1] < TEN else f"lead {the([hand[-1]])} to"), the([third])
        if third == LOW:
            if situation.is_winner(led):
                return "cash", the([led])
            over = [
                rank for rank in other if any(rank > gap > led for gap in situation.outstanding)
            ]
            if other and other[-1] > led:
                return f"lead {the([led])} to", the([other[-1]])
            return "run" if over else "lead", the([led])
        if third < led:
            return f"lead {the([led])} and unblock", the([third])
        if any(third > gap > led for gap in situation.outstanding):
            return f"lead {the([led])} to", the([third])
        return f"overtake {the([led])} with", the([third])

    def _replies(self, step: Step) -> str:
        seat = next_seat(step.action.leader).word
        clauses = []
        for reply in dict.fromkeys(step.replies.values()):
            seconds = [second for second, each in step.replies.items() if each == reply]
            cards = self._any_of(seconds, (*step.typical.outstanding, *seconds))
            if (
                is_named(reply)
                and reply == step.action.third
                and len({*step.replies.values()}) == 1
            ):
                return f"(even if {seat} plays {cards})"
            if reply == LOW:
                clauses.append(f"play low if {seat} plays {cards}")
            elif reply > max(seconds) and (step.action.is_duck or step.action.third > reply):
                clauses.append(f"cover with {the([reply])} if {seat} plays {cards}")
            else:
                clauses.append(f"play {the([reply])} if {seat} plays {cards}")
        return f"(but {', and '.join(clauses)})" if clauses else ""

    def answer_to_rise(self, events: Sequence[Event], step: Step) -> str:
        """What third hand did, if second hand's card kept the step from going as worded."""
        situation, action, event = step.typical, step.action, events[0]
        led = action.lead(situation)
        rose = event.kind == "plays" and event.seat == next_seat(action.leader)
        if led is None or not rose or len(events) > 1 or action.third == COVER:
            return ""
        if not situation.hand(partner(action.leader)) or min(event.ranks) < max(
            led, action.intended(situation)
        ):
            return ""
        replies = {second: step.replies.get(second, LOW) for second in event.ranks}
        if any(is_named(reply) and reply < second for second, reply in replies.items()):
            return ""  # neither a cover nor low, and the step has already named the card
        covers = {step.third_card(situation, led, second) > second for second in event.ranks}
        if len(covers) > 1:
            return ""
        return "cover, and next " if covers.pop() else "play low, and next "

    def event(self, event: Event, after: Step) -> str:
        seat = "" if event.seat is None else Seat(event.seat).word
        possible = *after.typical.outstanding, *event.ranks
        cards = self._any_of(event.ranks, possible) if event.ranks else ""
        cashing = after.typical.is_winner(max(*after.action.cards, SHOWS_OUT))
        fourth = next_seat(partner(after.action.leader)).word
        number = len(after.typical.rounds) + 1
        when = f" on round {word(number)}" if number > 1 else ""
        drops = cashing and not after.replies and all(rank >= NINE for rank in event.ranks)
        plays = f"{'drops' if drops else 'plays'} {cards}"
        if len(self.cards(event.ranks)) > 2 and event.ranks >= {*after.typical.outstanding}:
            plays = "follows"
        return {
            "holds": "it holds",
            "loses": "it loses",
            # A winner cannot lose, so that round was ducked.
            "loses to": f"{fourth} wins with {cards}" if cashing else f"it loses to {cards}",
            "plays": f"{seat} {plays}",
            "appears": f"{cards} {'falls' if cashing else 'appears'}",
            "has played": f"{seat} has played {cards}" if seat else f"{cards} has gone",
            "shows out": f"{seat} shows out{when}",
        }[event.kind]
