// Many plays' values at every count, at one depth.
#pragma once

#include "tag_terms.hpp"

namespace cardodds::blackjack {

// For each of the `plays`, its gain times the chance of each sum of tags from `first_sum` up to
// `end_sum`. The sum is of `seen` cards, among which are the upcard and the opening's two.
std::vector<std::vector<double>> gains_at_one_depth(const Player& player, const TagGroups& groups,
                                                    const std::vector<Openings>& plays, int seen,
                                                    int first_sum, int end_sum);

}  // namespace cardodds::blackjack
