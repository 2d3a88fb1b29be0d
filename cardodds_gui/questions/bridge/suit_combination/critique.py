"""What a choice cost and why, as a bridge teacher would say it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from cardodds_gui.odds.bridge.suit.combination import Combination
from cardodds_gui.odds.bridge.suit.line import Line
from cardodds_gui.odds.bridge.suit.moves import DEFENDERS, SHOWS_OUT, Move
from cardodds_gui.odds.bridge.suit.play.card_values import CardChoice
from cardodds_gui.odds.bridge.suit.play.replay import Replay
from cardodds_gui.odds.bridge.suit.wording.phrases import hand_of, the
from cardodds_gui.odds.bridge.suit.wording.sentences import MORE_EXCEPTIONS
from cardodds_gui.odds.cards import EAST, EIGHT, NINE, TEN, WEST, Cards, Seat, cards_of, partner
from cardodds_gui.odds.counting import Progress
from cardodds_gui.odds.english import listed, ordinal, word
from cardodds_gui.questions.bridge.suit_combination.goals import Goal
from cardodds_gui.questions.bridge.suit_combination.layout_table import hand_text, small_groups
from cardodds_gui.report import Average, Chance, Text

_ROUNDS = ("first", "second", "third", "fourth", "fifth")
_MOST_NAMED = 2
_AND_OTHERS = ", among other layouts"
_LONGEST_CAUSE = 110
_PLAINEST_ODDS = 40


def playing(position: Replay, move: Move) -> str:
    return _following(position, move) if position.trick else _leading(position, move)


def _on_the_round(position: Replay) -> str:
    number = len(position.rounds)
    return f"on the {_ROUNDS[number] if number < len(_ROUNDS) else ordinal(number + 1)} round"


def doing(position: Replay, move: Move) -> str:
    """`finessing the queen first`, `cashing the king on the second round`."""
    return f"{playing(position, move)} {_on_the_round(position) if position.rounds else 'first'}"


def as_chosen(line: Line, choices: Sequence[CardChoice]) -> str:
    """A user's line. Its text takes good play after a show-out for granted, so slips are added."""
    late = [each for each in choices if each.cost and _shown_out(each.position)]
    if not late:
        return line.text
    plays = (f"{playing(each.position, each.move)} {_on_the_round(each.position)}" for each in late)
    void = Seat(_shown_out(late[0].position)[0]).word
    told = line.text.removesuffix(MORE_EXCEPTIONS).strip()
    rest = line.text.removeprefix(told)
    return f"{told} If {void} shows out, your choice is {listed(list(plays))}.{rest}"


def _shown_out(position: Replay) -> list[int]:
    return [seat for seat, card in position.path if seat in DEFENDERS and card == SHOWS_OUT]


def _leading(position: Replay, move: Move) -> str:
    seat, card = move
    if all(card > rank for rank in position.outstanding):
        return f"cashing {the([card])}"
    if card >= NINE or position.standing(move) != position.standing(
        (seat, position.hand(seat)[-1])
    ):
        return f"leading {the([card])}"
    return f"leading low from {hand_of(seat)}"


def _following(position: Replay, move: Move) -> str:
    (seat, card), (led, second) = move, position.trick.values()
    hand, outstanding = position.hand(seat), position.outstanding
    if card < second:
        if card >= TEN and second > led:
            return f"playing {the([card])} under {the([second])}"
        return "ducking" if hand[0] > second > led else "playing low"
    if card < led:
        is_run = any(hand[0] > rank > led for rank in outstanding) and led >= EIGHT
        if card >= NINE:
            return f"playing {the([card])} under {the([led])}"
        return f"running {the([led])}" if is_run else "playing low"
    if all(card > rank for rank in outstanding):
        return f"{'winning' if second >= TEN else 'going up'} with {the([card])}"
    if card == hand[-1] < EIGHT:
        return "ducking"
    if any(hand[0] > rank > card for rank in outstanding):
        return f"finessing {the([card])}"
    return f"playing low to {the([card])}" if led < TEN else f"playing {the([card])}"


def _holdings(named: Sequence[tuple[Cards, int]], smalls: int, own: Cards, other: Cards) -> str:
    """`the singleton king`, `Q x or J x`. Each group comes with the number held.

    `own` and `other` are the cards known to be with this defender and with the other.
    """
    choices = (
        [
            part
            for part in combinations(group, held)
            if {*group} & {*own} <= {*part} and not {*part} & {*other}
        ]
        for group, held in named
    )
    ways = [cards_of(rank for part in parts for rank in part) for parts in product(*choices)]
    if len(ways[0]) + smalls == 0:
        return "a void"
    if len(ways[0]) + smalls == 1:
        names = [way[0].word for way in ways if way]
        return f"the singleton {listed(names, 'or')}" if names else "a small singleton"
    if not ways[0]:
        return "a small doubleton" if smalls == 2 else f"{word(smalls)} small"
    texts = [hand_text(way, smalls).replace(" ", "\u00a0") for way in ways]
    length = " doubleton" if len(ways[0]) == 2 and not smalls else ""
    if len(ways) > _MOST_NAMED:
        return f"{texts[0]}{length} or the like"
    return listed(texts, "or") + length


class _Culprit(NamedTuple):
    seat: int
    cards: Cards
    is_whole_cause: bool


def _culprit(combination: Combination, places: Sequence[int]) -> _Culprit | None:
    """Honours that one defender has on all of these layouts."""
    found = []
    for at, group in enumerate(combination.groups):
        for seat, share in ((WEST, len(group)), (EAST, 0)):
            such = {p for p in combination.possible if combination.layouts[p].shares[at] == share}
            if group[-1] >= TEN and such >= set(places) and len(such) < len(combination.possible):
                found.append(_Culprit(seat, group, such == set(places)))
    return max(found, key=lambda each: (each.is_whole_cause, each.cards), default=None)


def when(combination: Combination, places: Sequence[int]) -> str:
    """`when East has the singleton king`: the likeliest of these layouts, by the shorter hand."""
    groups, layouts = combination.groups, combination.layouts
    culprit = _culprit(combination, places)
    small = small_groups(combination, {at: (at in places,) for at in combination.possible})
    deals: dict[tuple[int, ...], int] = {}
    for place in places:
        shares = layouts[place].shares
        folded = sum(shares[:small]), *shares[small:]
        deals[folded] = deals.get(folded, 0) + layouts[place].deals
    sizes = sum(map(len, groups[:small])), *map(len, groups[small:])
    if culprit and culprit.is_whole_cause and len(deals) > 1:
        return f"whenever {Seat(culprit.seat).word} has {the(culprit.cards)}"
    by_seat: dict[int, list[str]] = {}
    for west in sorted(deals, key=deals.__getitem__, reverse=True)[:_MOST_NAMED]:
        east = tuple(size - held for size, held in zip(sizes, west, strict=True))
        # With equal lengths, the hand with the highest card is the one that a player would name.
        names_west = (sum(west), east[::-1]) < (sum(east), west[::-1])
        if culprit and len(deals) > _MOST_NAMED:
            names_west = culprit.seat == WEST
        seat, (smalls, *held) = (WEST, west) if names_west else (EAST, east)
        known = {WEST: combination.west_holds, EAST: combination.east_holds}
        named = list(zip(groups[small:], held, strict=True))
        by_seat.setdefault(seat, []).append(
            _holdings(named, smalls, known[seat], known[partner(seat)])
        )
    clauses = [f"{Seat(seat).word} has {' or '.join(held)}" for seat, held in by_seat.items()]
    if by_seat.get(WEST) == by_seat.get(EAST):
        clauses = [f"either defender has {by_seat[WEST][0]}"]
    others = _AND_OTHERS if len(deals) > _MOST_NAMED else ""
    return f"when {', or '.join(clauses)}{others}"


def slips(goal: Goal, choices: Sequence[CardChoice]) -> Text:
    """`finessing the queen first costs 6.22%`. Of several, only the dearest is named."""
    dearest, cost = max(choices, key=lambda each: each.cost), sum(each.cost for each in choices)
    named, amount = doing(dearest.position, dearest.move), goal.cost(Fraction(cost))
    if dearest.cost == cost:
        return f"{goal.opening}, {named} costs ", *amount
    return f"{goal.opening}, your line costs ", *amount, f", chiefly by {named}"


def verdict(goal: Goal, choices: Sequence[CardChoice], mine: Line, best: Line) -> Text:
    """The cost of the choices beside the best line, and its cause."""
    card_values = goal.card_values
    cost = sum((choice.cost for choice in choices), Fraction())
    if not cost:
        figure, level = (
            goal.figure(card_values.score(mine.tricks)),
            "your line is as good as the best",
        )
        if not float(figure):
            return (f"{goal.opening}, {level}.",)
        return f"{goal.opening}, {level}: ", figure, "."
    combination = card_values.solver.combination
    losses, gains = (
        card_values.better_on(best.tricks, mine.tricks),
        card_values.better_on(mine.tricks, best.tricks),
    )
    cause = f": it loses {when(combination, losses)}" if losses else ""
    but = f", though it gains {when(combination, gains)}" if gains and losses else ""
    if len(cause + but) <= _LONGEST_CAUSE and _AND_OTHERS not in cause + but:
        cause += but
    return *slips(goal, choices), f"{cause}."


def restricted_choice(goal: Goal, position: Replay, progress: Progress) -> Text:
    """Nothing, where it does not arise."""
    found = goal.card_values.restricted_choice(position, progress)
    if not found:
        return ()
    holder, other = Seat(found.seat).word, partner(found.seat).word
    played = the(rank for rank in found.equals if rank in position.seen[found.seat])
    unseen = [rank for rank in found.equals if rank in position.outstanding]
    ratio = found.without / found.with_more
    odds: Text = (f"{ratio.numerator} to {ratio.denominator}",)
    if ratio.numerator > _PLAINEST_ODDS:
        odds = Average(ratio, 2), " to 1"
    upshot = f"{other} is the favourite to have {the(unseen, 'or')}, by "
    if found.plays:
        better, worse = (playing(position, move) for move in found.plays)
        upshot = f"{better} beats {worse} by "
    return (
        f"Restricted choice: holding {the(unseen, 'or')} as well, {holder} might have played that "
        f"instead of {played}, so the card was more likely forced, and {upshot}",
        *odds,
        " (",
        Chance.of(found.without).shown_as("percent"),
        " of deals against ",
        Chance.of(found.with_more).shown_as("percent"),
        ").",
    )
