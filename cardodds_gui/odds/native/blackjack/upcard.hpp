// Every hand's value against one upcard.
//
// A value counts nothing for the rounds in which the dealer has blackjack, unless
// `blackjack_takes_all`. Dividing by the chance of no blackjack then allows for a peek in every
// draw at once.
#pragma once

#include "player.hpp"

namespace cardodds::blackjack {

struct Values {
    double stand = 0, hit = 0, doubled = 0;
    double best = 0;  // of standing and hitting
};

// The chances of a win, a push, a loss, and a blackjack for the dealer.
using Results = std::array<double, 4>;
enum Outcome { kWin, kPush, kLoss, kBlackjack };  // places in Results

class Upcard : public Player {
  public:
    Upcard(const Cards& shoe, std::shared_ptr<const Dealer> dealer, const Rules& rules);

    const Values& values(HandNumber hand) const { return values_[hand]; }
    Play choice(HandNumber hand, bool is_split) const override;  // the best
    double split(int pair) const;          // the shoe must hold the pair, and the rules allow it
    double split_at_most(int pair) const;  // a far quicker bound

    // After this play, and the best from there on.
    Results results(HandNumber hand, Play play) const;

  private:
    Results results(const Cards& left, int cards, int total, const Finish& finish) const;
    Results results(const std::vector<Ending>& endings) const;
    double worth(const Results& results) const;
    void value_hands();

    std::vector<Values> values_;
    mutable std::mutex splits_in_use_;
    mutable std::array<std::optional<double>, kRanks> splits_;
};

}  // namespace cardodds::blackjack
