"""The defenders' cards in Practice, and the layout that punishes a wrong play.

The rules and the play are written out again here, card by card, with nothing from the search.
"""

import random
from dataclasses import replace
from functools import cache

import pytest

from cardodds_gui.odds.bridge.suit.plan.situation import Round
from cardodds_gui.odds.cards import EAST, NORTH, SOUTH, WEST, Rank
from cardodds_gui.odds.counting import unwatched
from cardodds_gui.questions import Practice
from cardodds_gui.report import Diagram, Paragraph
from tests.questions.pupil import best, follow, played, position
from tests.questions.reading import PLAIN, final

RANKS = {rank.letter: int(rank) for rank in Rank}
BOOK = [
    "AQT98/5432 for 4", "AKJ65/432 for 5", "KQT/432 for 2", "AJ9/432 for 2", "AJ54/K32 for 3",
    "AKT98/5432 for 5", "QT54/A32 for 3", "AQ9/432 for 2",
]  # fmt: skip


def allowed(hand, trick, missing, defence):
    """Touching missing cards are equals."""
    if not hand or defence == "expert" or len(trick) % 2 == 0:
        return set(hand) or {-1}

    def lowest_equal(card):
        return lowest_equal(card - 1) if card - 1 in missing else card

    winners = [card for card in hand if card > max(trick)]
    if len(trick) == 1:
        cards = [min(hand), *winners]
    else:
        cards = [min(winners) if winners and max(trick) != trick[1] else min(hand)]
    return {card for card in hand if lowest_equal(card) in map(lowest_equal, cards)}


def most_tricks(hands, script, defence):
    """For a declarer who sees every card, after as much of the script as this layout allows."""
    missing = hands[WEST] | hands[EAST]

    @cache
    def value(left, leader, trick, script):
        if len(trick) == 4:
            return (max(trick) in trick[::2]) + value(left, None, (), script)
        if leader is None:
            seats = [script[0][0]] if script else [s for s in (NORTH, SOUTH) if hands[s] & left]
            return max((value(left, seat, (), script) for seat in seats), default=0)
        options = allowed(hands[(leader + len(trick)) % 4] & left, trick, missing, defence)
        if script and script[0][1] in options:
            return value(left - {script[0][1]}, leader, (*trick, script[0][1]), script[1:])
        choose = min if len(trick) % 2 else max
        return choose(value(left - {card}, leader, (*trick, card), ()) for card in options)

    return value(frozenset(range(13)), None, (), script)


def at_random(seed):
    dice = random.Random(seed)
    return lambda values: dice.choice(sorted(values))


@pytest.mark.parametrize("number", range(1, 9))
def test_natural_defenders_keep_their_habits_on_the_layout_dealt(number):
    for question in (Practice(problem=number), Practice(typed=BOOK, own=number)):
        deal, replay = position(played(replace(question, defence="natural"), at_random(number)))
        missing = set(deal.combination.holding.missing)
        hands = {WEST: set(deal.west), EAST: missing - set(deal.west)}
        assert replay.rounds
        for trick in replay.rounds:
            cards = list(trick.values())
            for turn, (seat, card) in list(enumerate(trick.items()))[1::2]:
                assert card in allowed(hands[seat], cards[:turn], missing, "natural")
                hands[seat].discard(card)


def test_a_stored_duck_is_not_replayed_by_a_natural_defender():
    for own in range(1, 25):
        question = Practice(typed=["KQT/432 for 2"] * 24, own=own)
        deal = question.deal(unwatched)
        east = [card for card in deal.combination.holding.missing if card not in deal.west]
        if Rank.ACE in east[:-1]:
            break
    duck = f"2 {deal.west[-1].letter} K {east[-1].letter}"
    for defence, card in (("expert", east[-1]), ("natural", Rank.ACE)):
        _, replay = position(replace(question, practised=duck, defence=defence))
        assert replay.rounds[0][EAST] == card


def test_each_defence_has_its_own_mark_and_link():
    for defence, chance in (("expert", "54.84%"), ("natural", "76.00%")):
        done = played(Practice(typed="KQT/432 for 2", own=1, defence=defence), best)
        report = final(done)
        assert PLAIN.text(report.headline).endswith(f"as good as the best, at {chance}.")
        said = [PLAIN.text(block.text) for block in report.blocks if isinstance(block, Paragraph)]
        assert any("76.00%" in each and "54.84%" in each for each in said)
        assert follow(done, "Study this suit").defence == defence


def slightly_wrong(dice):
    """The cheapest slip that there is, once, and otherwise a best card."""
    has_slipped = False

    def choose(values):
        nonlocal has_slipped
        levels = sorted(set(values.values()), reverse=True)
        slips = len(levels) > 1 and not has_slipped
        has_slipped |= slips
        return dice.choice([move for move in values if values[move] == levels[slips]])

    return choose


@pytest.mark.parametrize("defence", ["expert", "natural"])
def test_a_lucky_play_is_shown_a_layout_that_punishes_it(defence):
    shown = 0
    for own in range(1, 2 * len(BOOK) + 1):
        start = Practice(typed=BOOK * 2, own=own, defence=defence)
        done = played(start, slightly_wrong(random.Random(own)))
        deal, replay = position(done)
        if not (done.score.entries[0].misses and deal.is_made(replay)):
            continue
        report = final(done)
        assert "this time" in PLAIN.text(report.blocks[0].text)
        diagram, shown = report.blocks[1], shown + 1
        assert isinstance(diagram, Diagram)
        hands = {
            seat: frozenset(RANKS[card] for card in cards.split() if card in RANKS)
            for seat, (cards,) in diagram.hands.items()
        }
        assert sorted(card for hand in hands.values() for card in hand) == list(range(13))
        script = tuple(move for trick in replay.rounds for move in trick.items())
        assert most_tricks(hands, script, defence) < deal.problem.tricks
        yours = deal.goal.card_values.line(replay.path, unwatched)
        assert fewest_tricks(yours.declarer(), hands, defence) < deal.problem.tricks
        line = deal.solver.line(deal.problem.tricks)
        assert fewest_tricks(line.declarer(), hands, defence) >= deal.problem.tricks
        if shown == 4:
            break
    assert shown >= 3


def fewest_tricks(declarer, hands, defence):
    """That the defenders can hold a line to, which sees only the lowest of equals."""
    missing = hands[WEST] | hands[EAST]

    def seen(card):
        return seen(card - 1) if card - 1 in missing else card

    def value(declarer, left):
        if not (lead := declarer.lead()):
            return 0
        leader, led = lead
        results = []
        for second in allowed(hands[(leader + 1) % 4] & left, (led,), missing, defence):
            third = declarer.third_card(leader, led, seen(second))
            three = led, second, third
            for fourth in allowed(hands[(leader + 3) % 4] & left, three, missing, defence):
                after = declarer.after(Round(leader, led, seen(second), third, seen(fourth)))
                won = max(led, third) > max(second, fourth)
                results.append(won + value(after, left - {*three, fourth}))
        return min(results)

    return value(declarer, frozenset(range(13)))
