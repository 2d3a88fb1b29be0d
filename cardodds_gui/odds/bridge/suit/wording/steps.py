"""Steps, in the words of a bridge book."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import COVER, LOW, Action
from cardodds_gui.odds.bridge.suit.plan.sightings import ANY_CARD, Sighting, Topic
from cardodds_gui.odds.bridge.suit.plan.steps import Step
from cardodds_gui.odds.bridge.suit.wording.conditions import Observer
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.cards import NORTH, SEVEN, SOUTH, TEN, next_seat, partner
from cardodds_gui.odds.english import listed, word

_DUCK = "duck a round"
_MOSTLY = 2 / 3


class Phrase(NamedTuple):
    """`verb` then `card`, as in "finesse" and "the queen". Runs of one verb are said once."""

    verb: str
    card: str = ""
    crossing: str = ""
    proviso: str = ""  # "holds" or "loses", if the step is taken only when the last one did
    is_plain_duck: bool = False  # with no need to say who leads

    def __str__(self) -> str:
        return " ".join(filter(None, (self.crossing, self.verb, self.card)))


def place_of(seat: int) -> str:
    return "dummy" if seat == NORTH else "hand"


def phrases_for(plan: Step, observer: Observer) -> list[Phrase]:
    """For the step and those that follow it, with at most one proviso."""
    phrases = [_phrase(plan)]
    for earlier, step in pairwise(plan.chain()):
        proviso = "" if any(each.proviso for each in phrases) else _proviso(earlier, step, observer)
        phrases.append(_phrase(step)._replace(proviso=proviso))
    return phrases


def _proviso(earlier: Step, step: Step, observer: Observer) -> str:
    """Where the other result has its own exception, or would make the step a waste."""
    named, number = earlier.action.named, len(earlier.typical.rounds)
    if named < SEVEN or earlier.typical.is_winner(named):
        return ""
    holds, loses = (Sighting(Topic(kind, number, named), ANY_CARD) for kind in ("holds", "loses"))
    result, other = (holds, loses) if step.typical.rounds[-1].won else (loses, holds)
    happened = [each for each in step.situations if result.is_true(each.rounds)]
    is_forked = any(each.condition == (other,) for each in earlier.branches)
    is_alone = len(happened) == len(step.situations) and step.action.is_duck
    if not (is_forked or is_alone) or step.typical not in happened:
        return ""
    if not all(each in happened or each.is_routine for each in step.situations):
        return ""
    if result == loses and any(each.condition[0].topic == loses.topic for each in earlier.branches):
        return f"loses to {observer.any_of(each.rounds[-1].fourth for each in happened)}"
    return result.topic.kind


def _phrase(step: Step) -> Phrase:
    situation, leader = step.typical, step.action.leader
    phrase = _action(step)
    is_in_wrong_hand = any(each.on_lead == partner(leader) for each in (situation, *step.usual))
    if situation.play.plenty_of_entries() or not is_in_wrong_hand:
        return phrase
    return phrase._replace(crossing=f"cross to {place_of(leader)} and")


def _action(step: Step) -> Phrase:
    situation, (leader, led, third) = step.typical, step.action
    other = situation.hand(partner(leader))
    if third == COVER:
        second = next_seat(leader).word
        return Phrase(f"lead from {place_of(leader)} and cover whatever {second} plays")
    if step.action.is_duck:
        source = f"from {place_of(leader)}"
        if not other:
            return Phrase(f"lead low {source}", is_plain_duck=True)
        is_plain = _either_hand(step)
        return Phrase(_DUCK if is_plain else f"{_DUCK} {source}", is_plain_duck=is_plain)
    if led == LOW:
        if third < SEVEN:
            return Phrase(f"lead low from {place_of(leader)} and play {the([third])}")
        lowest, *others = {each.hand(leader)[-1] for each in step.situations}
        is_overtaken = TEN <= lowest < third and not situation.has_gap(third, lowest)
        if is_overtaken and not others and not situation.play.plenty_of_entries():
            return Phrase(f"overtake {the([lowest])} with {the([third])}")
        if situation.has_gap(other[0], third):
            # In an exception, the honour that it was a finesse against may be the one that came up.
            is_a_finesse = step.is_main or _is_mostly_a_tenace(step)
            if situation.shown_out:
                is_a_finesse = SHOWS_OUT not in situation.seconds(
                    leader, situation.hand(leader)[-1]
                )
            return Phrase("finesse" if is_a_finesse else "lead toward", the([third]))
        # Another outcome of the same words may leave the card still to be led up to.
        is_beatable = not all(each.is_winner(third) for each in step.situations)
        is_a_singleton = len(other) == 1 and not situation.rounds
        is_led_up_to = third == other[0] and is_beatable and not is_a_singleton
        if is_led_up_to or situation.hand(leader)[-1] >= TEN:
            return Phrase("lead toward", the([third]))
        return Phrase("lead low to", the([third]))
    verb = "cash" if all(each.is_winner(led) for each in (situation, *step.usual)) else "lead"
    if third == LOW:
        is_run = (
            bool(other)
            and other[-1] < led
            and any(each.has_gap(other[0], led) for each in (situation, *step.usual))
        )
        return Phrase("run" if is_run else verb, the([led]))
    if third < led:
        return Phrase(f"{verb} {the([led])} and unblock {the([third])}")
    if situation.has_gap(third, led):
        return Phrase(f"lead {the([led])} to {the([third])}")
    return Phrase(f"overtake {the([led])} with {the([third])}")


def _is_mostly_a_tenace(step: Step) -> bool:
    seat, card = partner(step.action.leader), step.action.third
    tenaces = (each for each in step.usual if each.has_gap(each.hand(seat)[0], card))
    whole = sum(each.likelihood for each in step.usual)
    return sum(each.likelihood for each in tenaces) > _MOSTLY * whole


def _either_hand(step: Step) -> bool:
    """Whether a duck needs no word on who leads. A reader with a choice leads from South."""
    mirror = Action(NORTH, LOW, LOW)
    return step.action.leader == SOUTH and (
        not step.typical.play.plenty_of_entries()
        or all(mirror.replies_needed(each) is not None for each in step.situations)
    )


def in_order(phrases: Sequence[Phrase]) -> str:
    """`cash the ace and king, then finesse the jack`."""
    for at, phrase in enumerate(phrases[1:], 1):
        if phrase.proviso:
            return f"{in_order(phrases[:at])}; if it {phrase.proviso}, {in_order(phrases[at:])}"
    runs: list[list[Phrase]] = []
    for phrase in phrases:
        last = runs[-1][0] if runs and not phrase.crossing else None
        if last and _repeats(last, phrase):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    parts = [_run(run, is_first=run is runs[0]) for run in runs]
    if len(parts) == 1 or ", then" in parts[0]:
        return ", then ".join(parts)
    return f"{', '.join(parts[:-1])}, then {parts[-1]}"


def _repeats(earlier: Phrase, phrase: Phrase) -> bool:
    if phrase.is_plain_duck:
        return earlier.is_plain_duck
    is_a_list = phrase.verb == "cash" or not earlier.crossing
    return bool(phrase.card) and earlier.verb == phrase.verb and is_a_list


def _run(run: Sequence[Phrase], *, is_first: bool) -> str:
    first = run[0]
    if len(run) == 1:
        return str(first)
    if first.is_plain_duck:
        return str(first._replace(verb=f"duck {word(len(run))} rounds"))
    if first.verb == "cash":
        names = [each.card.removeprefix("the ") for each in run]
        return str(first._replace(card=f"the {listed(names)}"))
    link = first.verb.split()[-1] + " " if " " in first.verb else ""
    then = ", then " if is_first else " and then "
    return then.join([str(first), *(link + each.card for each in run[1:])])
