// One round's value at every count and depth.
#pragma once

#include "tag_terms.hpp"
#include "ways.hpp"

namespace cardodds::blackjack {

// All zero, with room for the whole shoe.
Ways no_ways(const TagGroups& groups);

// The ways to deal from the shoe without these cards.
Ways ways_without(const TagGroups& groups, Usage used);

// By the number of cards seen and the sum of their tags: each term's gain, times the chance of
// that sum from the shoe without the term's cards. The terms all use the same number of cards.
Ways gains_at_every_depth(const TagGroups& groups, std::vector<Term> terms);

}  // namespace cardodds::blackjack
