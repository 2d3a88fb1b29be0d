"""When to depart from a line's summary, as sentences that each stand alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardodds_gui.odds.bridge.suit.moves import SHOWS_OUT
from cardodds_gui.odds.bridge.suit.plan.actions import COVER, LOW, card_from
from cardodds_gui.odds.bridge.suit.plan.marked import marked_finesses
from cardodds_gui.odds.bridge.suit.plan.replies import turns_of
from cardodds_gui.odds.bridge.suit.plan.sightings import Condition, Sighting, is_met
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Branch, Reply, Step
from cardodds_gui.odds.bridge.suit.wording.conditions import Observer
from cardodds_gui.odds.bridge.suit.wording.phrases import the
from cardodds_gui.odds.bridge.suit.wording.steps import in_order, phrases_for, place_of
from cardodds_gui.odds.cards import TEN, next_seat, partner
from cardodds_gui.odds.english import ORDINALS


@dataclass
class _Exception:
    """Those `within` it arise while its own advice is being followed."""

    condition: Condition
    advice: str
    typical: Situation
    likelihood: float
    within: list["_Exception"] = field(default_factory=list)
    rounds: tuple[int, ...] = ()  # if it is the same on several


def _reply(step: Step, reply: Reply) -> str:
    if reply.card == COVER:
        return "cover it"
    if reply.card == LOW:
        return f"play low from {place_of(partner(step.action.leader))}"
    seconds, card = reply.condition[0].cards, the([reply.card])
    if reply.card == step.action.third:
        return f"play {card} anyway"
    if SHOWS_OUT not in seconds and min(seconds) > step.action.led and reply.card > max(seconds):
        return f"cover with {card}"
    if reply.typical.is_winner(reply.card) and reply.card > step.action.named:
        return f"go up with {card}"
    return f"play {card}"


def _cover(step: Step, condition: Condition) -> str:
    """Third hand's card, where the condition ends at second hand's and that was covered."""
    number, second_seat = len(step.typical.rounds), next_seat(step.action.leader)
    now = [topic for topic, _ in condition if topic.round == number]
    if now != [("plays", number, second_seat)]:
        return ""
    thirds, third_seat = set(), partner(step.action.leader)
    for turn in turns_of(step.action, step.situations):
        if is_met(condition, turn.so_far(step.action)):
            situation, led, second, _ = turn
            third = step.third_card(situation, led, second)
            is_unasked = third == step.action.follow(situation, second)
            is_high = second > step.action.named or second >= TEN
            is_cheapest = third == card_from(situation.hand(third_seat), COVER, second)
            is_cover = is_unasked and is_high and is_cheapest and third > second > led
            thirds.add(third if is_cover else None)
    if None in thirds:
        return ""
    return "cover it" if len(thirds) > 1 else f"cover with {the(filter(None, thirds))}"


def _advice(step: Step, branch: Branch, observer: Observer, *, is_covered: bool) -> str:
    """The branch's steps, and when they start."""
    if branch.step is None:
        advice, is_one_step = "continue from the top", True
    else:
        advice = in_order(phrases_for(branch.step, observer))
        is_one_step = branch.step.then is None
    number = len(step.typical.rounds)
    now = [topic for topic, _ in branch.condition if topic.round == number]
    # "Duck" might be taken for this round, and "next" for the round after any of several.
    is_a_duck = branch.step is not None and branch.step.action.is_duck
    is_mid_round = now == [("plays", number, next_seat(step.action.leader))]
    if all(topic.kind == "has played" for topic in now) or (
        is_a_duck and is_mid_round and not is_covered
    ):
        when = f"the {ORDINALS[number + 1]} round"
        if is_one_step:
            return f"{advice.replace('duck a round', 'duck')} on {when}"
        return f"from {when}, {advice}"
    if not branch.step or is_a_duck:
        return advice
    if not is_one_step:
        return advice if advice.startswith("cash") else re.sub("(?=[,;])", " next", advice, count=1)
    is_repeat = advice.startswith("lead") and advice == str(phrases_for(step, observer)[0])
    return f"{advice} {'again' if is_repeat else 'next'}"


def _branch(step: Step, branch: Branch, reply: Reply | None, observer: Observer) -> _Exception:
    first = _reply(step, reply) if reply else _cover(step, branch.condition)
    advice = _advice(step, branch, observer, is_covered=bool(first))
    if first:
        advice = f"{first}, then {advice.replace(' next', '')}"
    within = list(_arising(branch.step, observer)) if branch.step else []
    return _Exception(branch.condition, advice, branch.typical, branch.likelihood, within)


def _arising(plan: Step, observer: Observer, *, is_main: bool = False) -> Iterator[_Exception]:
    for step in plan.chain():
        replies = {reply.condition: reply for reply in step.replies}
        for branch in *step.branches, *(marked_finesses(step) if is_main else ()):
            yield _branch(step, branch, replies.pop(branch.condition, None), observer)
        for condition, reply in replies.items():
            yield _Exception(condition, _reply(step, reply), reply.typical, reply.likelihood)


def _joined(one: _Exception, other: _Exception) -> _Exception | None:
    """As one exception, where they give the same advice and differ in a single thing."""
    if one.advice != other.advice or one.within or other.within:
        return None
    if not len(one.condition) == len(other.condition) == 1:
        return None
    (topic, cards), (other_topic, other_cards) = *one.condition, *other.condition
    both = replace(one, likelihood=one.likelihood + other.likelihood)
    if topic.kind != other_topic.kind or topic.kind != "plays":
        return None
    if one.rounds == other.rounds and topic == other_topic:
        return replace(both, condition=(Sighting(topic, cards | other_cards),))
    if cards != other_cards:
        return None
    if one.rounds == other.rounds and topic.round == other_topic.round:
        return replace(both, condition=(Sighting(topic._replace(subject=None), cards),))
    if topic.subject == other_topic.subject and " round" not in one.advice.replace("a round", ""):
        rounds = {*one.rounds, *other.rounds, topic.round, other_topic.round}
        return replace(both, rounds=tuple(sorted(rounds)))
    return None


def _merged(exceptions: list[_Exception]) -> list[_Exception]:
    kept: list[_Exception] = []
    for each in exceptions:
        for at, earlier in enumerate(kept):
            if both := _joined(earlier, each):
                kept[at] = both
                break
        else:
            kept.append(each)
    return kept


def _sentences(
    exceptions: list[_Exception], given: Condition, observer: Observer, ceiling: float
) -> Iterator[tuple[float, str]]:
    for each in _merged(exceptions):
        condition = (*given, *each.condition)
        when = observer.condition(condition, each.typical, each.rounds)
        likelihood = min(each.likelihood, ceiling)
        yield likelihood, f"If {when}, {each.advice}."
        yield from _sentences(each.within, condition, observer, likelihood)


def exceptions_of(plan: Step, rounds_told: int, observer: Observer) -> tuple[str, ...]:
    """Likeliest first. Steps that the summary had no room for come before them all."""
    told = _sentences(list(_arising(plan, observer, is_main=True)), (), observer, float("inf"))
    sentences = [sentence for _, sentence in sorted(told, key=lambda each: -each[0])]
    untold = list(plan.chain())[rounds_told:]
    if untold and (
        untold[0].complexity.exceptions or not all(each.is_routine for each in untold[0].situations)
    ):
        rest = phrases_for(plan, observer)[rounds_told:]
        sentences.insert(0, f"On the {ORDINALS[rounds_told]} round, {in_order(rest)}.")
    return tuple(sentences)
