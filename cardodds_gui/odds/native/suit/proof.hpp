// Finds the plan that gives up least, by branch and bound on the stakes.
#pragma once

#include <cstdint>
#include <vector>

#include "choices.hpp"

namespace cardodds {

// What the best plans give up: up to `most_ties` different sets of stakes, all of the least worth.
// Each set includes every stake that is worth nothing.
std::vector<Stakes> least_losses(const Plans& plans, const std::vector<int64_t>& worth,
                                 size_t most_ties, const Poll& poll);

// The same for plans that give up no more than `most`: all of them that no other plan outdoes.
std::vector<Stakes> losses_within(const Plans& plans, const std::vector<int64_t>& worth,
                                  int64_t most, const Poll& poll);

}  // namespace cardodds
