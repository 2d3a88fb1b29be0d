// What the blackjack cases share.
#pragma once

#include <cmath>

#include "blackjack/rules.hpp"
#include "cases.hpp"

// Far above the rounding error in sums of chances, and far below the effect of one wrong card.
inline bool is_close(double a, double b) { return std::abs(a - b) < 1e-10; }

inline cardodds::blackjack::Rules random_rules(Dice& dice) {
    cardodds::blackjack::Rules rules{};
    rules.hits_soft_17 = dice.toss();
    if (dice.toss()) rules.least_double = dice.roll(9, 11);
    rules.double_after_split = dice.toss();
    rules.split_hands = dice.roll(1, 4);
    rules.split_ace_hands = dice.roll(1, rules.split_hands);
    rules.hit_split_aces = dice.toss();
    rules.blackjack_takes_all = dice.toss();
    if (dice.toss()) rules.charlie = dice.roll(5, 7);
    return rules;
}
