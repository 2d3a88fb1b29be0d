// Whole shoes, dealt to one player who bets one unit on every round.
#pragma once

#include <map>

#include "prospects.hpp"

namespace cardodds::blackjack {

// Of the rounds that started at one count.
struct Tally {
    int rounds = 0;
    double gain = 0;     // with each card's luck taken out; see prospects.hpp
    double squares = 0;  // of the results as they fell
};

class Simulator {
  public:
    // No one round may be able to use the whole shoe.
    explicit Simulator(const Table& table) : table_(table), prospects_(prospects_at(table)) {}

    // By count. It stops at the end of the shoe in which it reaches so many `rounds`.
    std::map<int, Tally> play(int rounds, std::uint64_t seed) const;

  private:
    Table table_;
    std::unique_ptr<const Prospects> prospects_;
};

}  // namespace cardodds::blackjack
