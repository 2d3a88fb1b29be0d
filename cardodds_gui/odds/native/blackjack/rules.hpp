// The rules that change which cards are drawn.
#pragma once

#include <optional>

#include "hands.hpp"

namespace cardodds::blackjack {

constexpr int kMostHands = 4;  // from one pair

struct Rules {
    bool hits_soft_17;
    // The lowest hard total, up to 11, that may double. Without one, any two cards may.
    std::optional<int> least_double;
    bool double_after_split;
    int split_hands;
    int split_ace_hands;
    bool hit_split_aces;
    bool blackjack_takes_all;
    std::optional<int> charlie;  // the number of cards that wins

    bool may_double(int total, bool is_split) const {
        if (is_split && !double_after_split) return false;
        return !least_double || (*least_double <= total && total <= 11);
    }
    int hands_allowed(int pair) const { return pair == kAce ? split_ace_hands : split_hands; }
    bool is_charlie(int cards) const { return charlie && cards >= *charlie; }
    bool needs_dealer(int cards, int total) const { return total != kBust && !is_charlie(cards); }
    bool dealer_draws(int points, bool has_ace) const {
        return dealer_must_draw(points, has_ace, hits_soft_17);
    }
    // For a bet of one, against a dealer who has no blackjack.
    int gain(int cards, int total, int dealers_total) const {
        if (!needs_dealer(cards, total)) return total == kBust ? -1 : 1;
        const int to_beat = dealers_total * (dealers_total != kBust);
        return (total > to_beat) - (total < to_beat);
    }
};

}  // namespace cardodds::blackjack
