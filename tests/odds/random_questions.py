"""Seeded random questions of every kind, about any pack."""

from cardodds_gui.odds.cards import ACE_DOWN, SOUTH, Suit
from cardodds_gui.odds.conditions import statements as s
from cardodds_gui.odds.conditions.suit_choices import IN_ANY_GAME


def _amount(dice, mean):
    near = max(0, round(dice.gauss(mean, max(1, mean**0.5))))
    at_least = s.Amount(max(near - 1, 1), None)
    return dice.choice(
        (at_least, at_least, s.Amount(0, near + 1), s.Amount(near, near + 2), s.Amount(near, near))
    )


def _in_one_suit(dice, seat, suit, cards, ranks):
    top = ACE_DOWN[: min(ranks + 1, 5)]
    some = sorted(dice.sample(top, dice.randint(2, min(len(top), 3))), reverse=True)
    with_repeats = sorted(dice.choices(top, k=dice.randint(2, 3)), reverse=True)
    return dice.choice(
        (
            s.Length(seat, suit, _amount(dice, cards / 4)),
            s.Length(seat, suit, _amount(dice, cards / 4)),
            s.Holds(seat, suit, dice.choice(top)),
            s.HoldsSome(seat, tuple((suit, r) for r in some), _amount(dice, cards * 0.6 / ranks)),
            s.HoldsAll(seat, tuple((suit, rank) for rank in with_repeats)),
        )
    )


def random_condition(dice, cards, ranks, seat=SOUTH, choices=IN_ANY_GAME):
    def in_any_suit(among):
        return s.InSuit(dice.choice(among), _in_one_suit(dice, seat, None, cards, ranks))

    any_one = [choice for choice in choices if choice.any_will_do]
    lengths = [0, 0, 0, 0]
    for _ in range(cards):
        lengths[dice.randrange(4)] += 1
    in_a_suit = (_in_one_suit(dice, seat, dice.choice(list(Suit)), cards, ranks) for _ in range(6))
    return dice.choice(
        (
            *in_a_suit,
            in_any_suit(choices),
            *(s.Points(seat, _amount(dice, cards * 10 / max(ranks, 4))) for _ in range(2)),
            *(
                s.RankCount(seat, r, _amount(dice, cards / ranks))
                for r in dice.sample(ACE_DOWN[:5], 2)
            ),
            dice.choice(
                (
                    s.Balanced(seat) if cards == 13 else s.Shape(seat, tuple(lengths)),
                    s.Shape(seat, tuple(sorted(lengths, reverse=True)), in_any_order=True),
                    s.Yarborough(seat),
                    s.InDifferentSuits(tuple(in_any_suit(any_one) for _ in range(2))),
                )
            ),
        )
    )


def random_question(dice, conditions, condition):
    """`condition` makes each one."""
    if conditions == 1:
        made = condition()
    else:
        first = dice.randint(1, conditions - 1)
        parts = (random_question(dice, n, condition) for n in (first, conditions - first))
        made = dice.choice((s.all_of, s.all_of, s.any_of))(parts)
    return s.Not(made) if dice.random() < 0.15 else made
