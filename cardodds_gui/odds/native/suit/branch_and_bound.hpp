// Stage 3 of the search: the plans in an AND/OR tree that lose the least weight.
#pragma once

#include "and_or_tree.hpp"
#include "packing_lp.hpp"

namespace cardodds {

// What the best plans lose: up to `most_ties` different sets of elements, all of the least weight.
// Each set is in rising order, and includes every element that weighs nothing.
std::vector<Elements> lightest_losses(const AndNode& tree, const Weights& weights, size_t most_ties,
                                      const Poll& poll);

// The same for plans that lose no more than `most_weight`. Every such plan's loss is returned, or
// else a subset of it. But if one loses no more than `light_enough`, the list is given up for a
// single loss at least that light: the lightest that a short search finds. And the list stops
// at `most_listed` losses.
std::vector<Elements> losses_within(const AndNode& tree, const Weights& weights,
                                    int64_t most_weight, int64_t light_enough, size_t most_listed,
                                    const Poll& poll);

}  // namespace cardodds
