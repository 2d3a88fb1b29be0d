"""The duck or falsecard named is one that natural defenders never make, and it does the harm."""

import re
from functools import cache

import pytest

from cardodds_gui.odds import bridge
from cardodds_gui.odds.bridge.suit.play.deception import main_deception
from cardodds_gui.odds.bridge.suit.wording.spans import as_plain_text
from cardodds_gui.odds.bridge.suit.wording.two_defences import defences_differ, solvers_of
from cardodds_gui.odds.counting import unwatched
from tests.odds.suit.every_line import EveryLine
from tests.odds.suit.layout_words import NAMES
from tests.odds.suit.referee import ranks


def natural_cards(hand, trick):
    if not hand:
        return {-1}
    if len(trick) == 1:
        return {min(hand)} | {card for card in hand if card > trick[0]}
    led, second, third = trick
    winners = [card for card in hand if card > max(led, third) > second]
    return {min(winners or hand)}


def hand_of(layout, seat):
    return layout[seat == 1]


def after(layout, seat, card):
    left = list(hand_of(layout, seat))
    if left:
        left.remove(card)
    return (layout[0], tuple(left)) if seat == 1 else (tuple(left), layout[1])


@cache
def can_make(hands, layouts, trick, tricks):
    """On every one of the layouts, against any defence."""
    if len(trick) == 4:
        won = max(trick, key=lambda move: move[1])[0] % 2 == 0
        return can_make(hands, layouts, (), tricks - won)
    if tricks <= 0 or not layouts:
        return True
    if not trick and tricks > max(map(len, hands)):
        return False
    if len(trick) % 2:
        seat = (trick[-1][0] + 1) % 4
        holders = {}
        for layout in layouts:
            for card in hand_of(layout, seat) or [-1]:
                holders.setdefault(card, set()).add(after(layout, seat, card))
        return all(
            can_make(hands, frozenset(left), (*trick, (seat, card)), tricks)
            for card, left in holders.items()
        )
    seats = [(trick[0][0] + 2) % 4] if trick else [seat for seat in (0, 2) if hands[seat // 2]]
    return any(
        can_make(tuple(hand - {card} for hand in hands), layouts, (*trick, (seat, card)), tricks)
        for seat in seats
        for card in hands[seat // 2] or [-1]
    )


@pytest.mark.parametrize(
    ("holding", "target"),
    [
        ("KQT/432", 2), ("AQ83/KT72", 4), ("KQT5/432", 3), ("AKT8/965", 3), ("J854/AQ62", 4),
        ("Q763/KJ98", 3), ("AT32/KQ84", 4), ("76/QT85", 2),
    ],
)  # fmt: skip
def test_the_card_named_is_unnatural_and_defeats_the_line(holding, target):
    line = bridge.best_line(holding, target, defence="natural")
    found = main_deception(*solvers_of(line), target, unwatched)
    every, hands = EveryLine(*holding.split("/")), tuple(map(ranks, holding.split("/")))
    made = every.in_our_order(line, line.solver.combination)
    honest = {layout for layout, tricks in zip(every.deals, made, strict=True) if tricks >= target}
    trick, needed = (), target
    for seat, card in (*found.path, (found.seat, found.card)):
        if len(trick) == 4:
            trick, needed = (), needed - (max(trick, key=lambda move: move[1])[0] % 2 == 0)
        so_far = [each for _, each in trick]
        if seat % 2:
            able = {each for each in honest if card in (hand_of(each, seat) or [-1])}
            honest = {
                after(each, seat, card)
                for each in able
                if card in natural_cards(hand_of(each, seat), so_far)
            }
        hands, trick = tuple(hand - {card} for hand in hands), (*trick, (seat, card))

    assert found.left[::-1] in {hand_of(each, found.seat) for each in able}
    assert found.natural in natural_cards(found.left, so_far)
    assert found.card not in natural_cards(found.left, so_far)
    anyone = frozenset(after(each, found.seat, found.card) for each in able)
    assert can_make(hands, frozenset(honest), trick, needed)
    assert not can_make(hands, anyone, trick, needed)

    natural, expert = as_plain_text(defences_differ(line)).split("; ")
    assert f" if {'East' if found.seat == 1 else 'West'} " in natural
    groups = line.solver.combination.groups
    for words, card in (natural, found.natural), (expert, found.card):
        for name in re.findall(f"the ({'|'.join(NAMES)})", words):
            assert any({card, NAMES.index(name)} <= {*group} for group in groups)


@pytest.mark.parametrize("defence", ["expert", "natural"])
@pytest.mark.parametrize(
    ("holding", "target", "sentence"),
    [
        (
            "KQT/432",
            2,
            "The chance of two tricks is 76.00% if East takes the ace; "
            "an expert holds it up, and then the best "
            "is 54.84%.",
        ),
        (
            "KQT/432",
            None,
            "The average is 1.76 tricks if East takes the ace; an expert holds it up, and then the "
            "best is 1.55.",
        ),
        (
            "AQ83/KT72",
            4,
            "The chance of four tricks is 89.57% if East plays low from J 9 x x; "
            "an expert drops the nine, and "
            "then the best is 86.74%.",
        ),
        ("KQT/432", 1, ""),
        ("AJ9/432", 2, ""),
    ],
)
def test_the_sentence_is_the_same_for_either_defence(holding, target, sentence, defence):
    own = defences_differ(bridge.best_line(holding, target, defence=defence))
    assert as_plain_text(own).replace("\u00a0", " ") == sentence
    assert defences_differ(bridge.best_line(holding, defence=defence), goal=target) == own
