"""The odds from here, against Bayes' rule over real hands and real cards."""

from fractions import Fraction

import pytest

from cardodds_gui.odds.bridge.suit.combination import read_combination
from cardodds_gui.odds.bridge.suit.play.card_values import CardValues, reaching
from cardodds_gui.odds.bridge.suit.play.decision import decision_at
from cardodds_gui.odds.bridge.suit.play.replay import SIGNS, Replay
from cardodds_gui.odds.bridge.suit.solver import Solver
from cardodds_gui.odds.counting import unwatched
from tests.odds.suit.referee import deals_by_west_hand, double_dummy, ranks


def position_of(holding, target, cards, **known):
    solver = Solver(read_combination(holding, **known))
    position = Replay(solver, cards.split())
    assert position.chosen == cards.split()
    return CardValues(solver, reaching(solver, target)), position


def plain_cards(hand, trick, missing, any_spot):
    """Those among which a defender picks at random: the obvious card and its equals."""
    if not hand:
        return {-1}
    winners = [card for card in hand if len(trick) == 3 and card > max(trick[::2]) > trick[1]]
    obvious = min(winners or hand)
    if any_spot and not winners and obvious < 7:
        return {card for card in hand if card < 7}
    return {card for card in hand if missing >= {*range(min(card, obvious), max(card, obvious))}}


def tricks_from(hands, trick):
    """Double dummy, with fourth hand or second hand to play."""
    if len(trick) == 4:
        won = max(trick, key=lambda move: move[1])[0] % 2 == 0
        return won + double_dummy(hands, None, (None, None))
    seat = (trick[-1][0] + 1) % 4
    return (min if seat % 2 else max)(
        tricks_from(tuple(hand - {card} for hand in hands), (*trick, (seat, card)))
        for card in hands[seat] or {-1}
    )


def by_bayes(holding, target, position, moves, any_spot=False, **known):
    north, south = holding.split("/")
    missing = frozenset(range(13)) - ranks(north) - ranks(south)
    wins = [0, 0]
    for west, chance in deals_by_west_hand({"north": north, "south": south, **known}).items():
        hands = ranks(north), missing - west, ranks(south), west
        for trick in *position.rounds, position.trick:
            for turn, (seat, card) in enumerate(trick.items()):
                if seat % 2:
                    so_far = [*trick.values()][:turn]
                    choices = plain_cards(hands[seat], so_far, missing, any_spot)
                    chance *= Fraction(card in choices, len(choices))
                hands = tuple(hand - {card} for hand in hands)
        if chance:
            first, second = (
                position.tricks_won
                + tricks_from(tuple(h - {move[1]} for h in hands), (*position.trick.items(), move))
                >= target
                for move in moves
            )
            wins[second] += chance * (first != second)
    return wins[0] / sum(wins)


@pytest.mark.parametrize(
    ("holding", "target", "cards", "known", "share"),
    [
        ("AKT98/5432", 5, "2 6 A Q 3 7", {}, Fraction(11, 17)),
        ("AKT98/5432", 5, "2 7 A J 3 6", {"defence": "natural"}, Fraction(11, 17)),
        ("AKT98/5432", 5, "2 6 A Q 3 7", {"vacant": (7, 12)}, Fraction(10, 21)),
        ("AJT98/5432", 4, "2 6 J K 3 7", {}, Fraction(11, 17)),
        ("AKJ76/5432", 5, "2 8 A 9 3 10", {}, Fraction(12, 23)),
        ("AKJT9/7643", 5, "3 5 A 8 4 2", {}, Fraction(12, 23)),
        ("AKQT/432", 4, "2 5 A 6 3 7 K 8 4 9", {}, Fraction(11, 21)),
    ],
)
def test_the_odds_are_those_of_the_cards_seen(holding, target, cards, known, share):
    values, position = position_of(holding, target, cards, **known)
    found = decision_at(values, position, unwatched)
    assert found.share == max(share, 1 - share)
    moves = found.best, found.other
    assert found.share == by_bayes(holding, target, position, moves, any_spot=True, **known)


@pytest.mark.parametrize(
    ("holding", "target", "cards", "known"),
    [
        ("KQT/432", 2, "2 5 K 6 3 7", {}),  # East may have ducked
        ("KQT/432", 2, "2 5 K A 3 7", {}),  # and so chose not to
        ("AQ83/KT72", 4, "A 9 2 4", {}),  # the nine may be from J 9 x x
        ("AQ83/KT72", 4, "A 5 2 4", {}),  # and so may have been withheld
        ("A9865/JT4", 4, "10 7 5 Q 4 2", {}),  # West need not have shown the seven
        ("AJ9/432", 2, "2 5", {}),  # there is another guess to come
        ("AKT98/5432", 5, "2 7 A Q 3 6", {"west_holds": "6"}),  # West could have played the six
    ],
)
def test_there_are_no_odds_after_a_free_choice(holding, target, cards, known):
    assert decision_at(*position_of(holding, target, cards, **known), unwatched) is None


def test_natural_defenders_have_no_choice_about_taking_the_ace():
    values, position = position_of("KQT/432", 2, "2 5 K A 3 7", defence="natural")
    found = decision_at(values, position, unwatched)
    assert SIGNS[found.best[1]] == "10"
    assert found.share == by_bayes("KQT/432", 2, position, (found.best, found.other))


def decisions(values, position):
    """In the first two rounds of best play, after any cards from the defenders."""
    if found := decision_at(values, position, unwatched):
        yield position, found
    if len(position.path) < 6:
        options = position.options()
        if position.declarer_to_play:
            worth = values.values(position, unwatched)
            options = [move for move in worth if worth[move] == max(worth.values())]
        for move in {position.as_seen(each): each for each in options}.values():
            if not position.declarer_to_play or move == options[-1]:
                yield from decisions(values, position.after(move))


@pytest.mark.parametrize("defence", ["expert", "natural"])
@pytest.mark.parametrize(
    ("holding", "target"), [("5432/AKT98", 5), ("5432/AJT9", 3), ("5432/AQJ76", 5)]
)
def test_the_odds_are_true_wherever_they_are_given(holding, target, defence):
    given = list(decisions(*position_of(holding, target, "", defence=defence)))
    assert given
    for position, found in given:
        assert found.share == by_bayes(holding, target, position, (found.best, found.other))
