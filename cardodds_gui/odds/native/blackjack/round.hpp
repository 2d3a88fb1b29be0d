// A round against one upcard: how it opens, and what it gains for each way the dealer can finish.
#pragma once

#include "player.hpp"

namespace cardodds::blackjack {

// Two cards, and what is done with them. The two gains come on top of any that the play makes,
// and stand for the rules that draw no card: a blackjack on either side, surrender and insurance.
struct Opening {
    HandNumber hand;
    double chance;
    std::optional<Play> play;
    double gain, gain_against_blackjack;
};
using Openings = std::vector<Opening>;

// All the endings that leave the same cards. Each gain is already times its chance.
struct Settlement {
    Cards left;
    Finish gains{};
    double gain_against_blackjack = 0;
    bool needs_dealer = false;
};

// The endings of the openings that are played and not split.
std::vector<Ending> unsplit_endings(const Player& player, const Openings& openings);

std::vector<Settlement> settlements(const Player& player, const Openings& openings);

// The expected gain, or kRunsOut.
double round_value(const Player& player, const Openings& openings);

}  // namespace cardodds::blackjack
