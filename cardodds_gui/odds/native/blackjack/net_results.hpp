// The chance of each net result of a round. The caller has checked that the shoe cannot run out.
#pragma once

#include "round.hpp"

namespace cardodds::blackjack {

struct NetResults {
    std::map<double, double> chances;  // of the rounds in which no hand is split again
    std::map<int, double> resplits;    // the chance of the other rounds, by the pair's rank
};

NetResults net_results(const Player& player, const Openings& openings);

// How often each net result came in so many `rounds` in which this pair is split again.
std::map<int, int> simulate_resplits(const Player& player, int pair, int rounds,
                                     std::uint64_t seed);

}  // namespace cardodds::blackjack
