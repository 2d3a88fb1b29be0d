// How the dealer finishes from one upcard, for many shoes at once.
#pragma once

#include <limits>
#include <map>
#include <mutex>

#include "numbering.hpp"

namespace cardodds::blackjack {

// The value of any play in which the shoe can run out. It spreads to all that depends on it.
constexpr double kRunsOut = std::numeric_limits<double>::quiet_NaN();

// The chances of finishing on 17 to 21, and bust. The rest is the chance of a blackjack.
using Finish = std::array<double, kBust - kLeastStanding + 1>;

constexpr int kLanes = 8;  // shoes worked side by side, so that the compiler can vectorise
using Lanes = std::array<double, kLanes>;

class Dealer {
  public:
    // Serves for `shoe`, which no longer holds the upcard, and for any part of it.
    Dealer(const Cards& shoe, int upcard, bool hits_soft_17);

    std::vector<Finish> finishes(const std::vector<Cards>& shoes) const;
    // Other rules, charts and removals leave many of the same shoes, so finishes can be kept from
    // one call to the next. They take megabytes, so that is only while somebody asks.
    void keep_finishes(bool keeps);

    // For up to kLanes shoes, adds each way to stand, times the `gains` for its total, to the sum
    // that `sum_for_set` names for the cards drawn. That is indexed by their hand number.
    void add_gains(const Cards* shoes, const Finish* gains, int count,
                   const std::vector<int>& sum_for_set, std::vector<Lanes>& sums) const;
    std::vector<HandNumber> standing_sets() const;

    int upcard() const { return upcard_; }
    double blackjack_chance(const Cards& shoe) const {
        if (shoe.size == 0) return kRunsOut;
        if (upcard_ == kAce) return shoe.share(kTen);
        if (upcard_ == kTen) return shoe.share(kAce);
        return 0;
    }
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
        HandNumber set;
        double orders;  // in which the dealer draws the whole set, and stands on it
    };

    using Terms = std::map<std::pair<int, Card>, std::vector<Term>>;  // by total and highest card

    int total(int points, bool drew_ace) const;
    bool draws(int points, bool drew_ace) const;
    bool list_sets(HandNumber drawn, int lowest, const Cards& shoe, Terms& terms);
    void forget_unless_kept() const;
    struct Workspace;
    void weigh_starts(const Cards* shoes, int count, Workspace& work) const;
    void work_lanes(const Cards* shoes, int count, Finish* found) const;

    int upcard_;
    bool hits_soft_17_;
    std::vector<double> orders_still_drawing_;  // by hand number
    std::vector<Start> starts_;
    std::vector<Terms::value_type> terms_;

    mutable std::mutex known_in_use_;
    int keepers_ = 0;
    mutable Numbering known_shoes_;
    mutable std::vector<Finish> known_finishes_;
};

}  // namespace cardodds::blackjack
