"""The ways to say when an exception applies: "if it loses", "if East drops the ten"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cardodds_gui.odds.bridge.suit.moves import DEFENDERS
from cardodds_gui.odds.bridge.suit.plan.situation import Situation
from cardodds_gui.odds.bridge.suit.plan.steps import Event, Step
from cardodds_gui.odds.cards import next_seat, partner


def holds_or_loses(step: Step) -> tuple[Event, ...]:
    """It holds or it loses, where the step has a card for "it" to mean."""
    situation, action = step.typical, step.action
    led = action.lead(situation) or 0
    if action.ducks(situation, led) or situation.is_winner(max(led, action.intended(situation))):
        return ()
    return Event("holds", ranks=step.rises), Event("loses", ranks=step.rises)


def conditions_for(
    step: Step, wanted: list[Situation], barred: list[Situation]
) -> Iterator[tuple[Event, ...]]:
    """Things to say that are true of some wanted situation and of no barred one, simplest first."""

    def widest(kind: Event, given: tuple[Event, ...] = ()) -> Event:
        others = [each for each in barred if all(event.happened(each) for event in given)]
        seats = DEFENDERS if kind.seat is None else (kind.seat,)
        rounds = (
            wanted[0].rounds if kind.kind == "has played" else [each.rounds[-1] for each in wanted]
        )
        seen = {each.card_of(seat) for each in rounds for seat in seats}
        singles = (replace(kind, ranks=frozenset([rank])) for rank in seen)
        usable = (
            single.ranks
            for single in singles
            if any(map(single.happened, wanted)) and not any(map(single.happened, others))
        )
        return replace(kind, ranks=frozenset().union(*usable))

    results = holds_or_loses(step)
    cards = [Event("loses to"), *(Event("plays", seat) for seat in DEFENDERS), Event("appears")]
    earlier = []
    if len(wanted[0].rounds) > 1:
        earlier = [Event("has played", seat) for seat in (None, *DEFENDERS)]
    last, second_seat = wanted[0].rounds[-1], next_seat(step.action.leader)
    if last.second in step.rises:
        # The card that the step names was never played, so the reader must be told why.
        yield (widest(Event("plays", second_seat)),)
        rose = Event("plays", second_seat, frozenset([last.second]))
        for kind in (Event("plays", partner(second_seat)), *earlier):
            yield rose, widest(kind, (rose,))
        return
    for result in results:
        if not any(map(result.happened, barred)):
            yield (result,)
    for kind in cards + earlier:
        yield (widest(kind),)
    firsts = [Event("plays", seat, frozenset([last.card_of(seat)])) for seat in DEFENDERS]
    for first, kind in product([*results, *firsts], cards[1:3] + earlier):
        if (first.kind, first.seat) != (kind.kind, kind.seat):
            yield first, widest(kind, (first,))
