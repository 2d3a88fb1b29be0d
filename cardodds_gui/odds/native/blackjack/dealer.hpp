// How the dealer finishes from one upcard, for many shoes at once.
#pragma once

#include <limits>
#include <map>

#include "hands.hpp"

namespace cardodds::blackjack {

// The value of any play in which the shoe can run out. It spreads to all that depends on it.
constexpr double kRunsOut = std::numeric_limits<double>::quiet_NaN();

constexpr int kLeastStanding = 17;  // the lowest total on which the dealer stands

// The chances of finishing on 17 to 21, and bust. The rest is the chance of a blackjack.
using Finish = std::array<double, kBust - kLeastStanding + 1>;

class Dealer {
  public:
    // Serves for `shoe`, which no longer holds the upcard, and for any part of it.
    Dealer(const Cards& shoe, int upcard, bool hits_soft_17);

    std::vector<Finish> finishes(const std::vector<Cards>& shoes) const;
    double blackjack_chance(const Cards& shoe) const;
    bool can_run_out(const Cards& shoe) const;
    int most_to_draw_on() const { return 16 - (upcard_ + 1); }  // in points, besides the upcard

  private:
    // The dealer's cards are listed once, as sets in rising order. Every order of a set has the
    // same chance, so a shoe costs only a sum of products.
    struct Card {
        int rank, copies_before;
        auto operator<=>(const Card&) const = default;
    };
    struct Start {  // the lower cards of some sets: an earlier Start and one more
        int earlier, size;
        Card card;
    };
    struct Term {
        int start;
        double orders;  // in which the dealer draws the whole set, and stands on it
    };

    using Terms = std::map<std::pair<int, Card>, std::vector<Term>>;  // by total and highest card

    int total(int points, bool drew_ace) const;
    bool draws(int points, bool drew_ace) const;
    bool list_sets(HandNumber drawn, int lowest, const Cards& shoe, Terms& terms);
    void work_lanes(const Cards* shoes, int count, Finish* found) const;

    int upcard_;
    bool hits_soft_17_;
    std::vector<double> orders_still_drawing_;  // by hand number
    std::vector<Start> starts_;
    std::vector<Terms::value_type> terms_;
};

}  // namespace cardodds::blackjack
