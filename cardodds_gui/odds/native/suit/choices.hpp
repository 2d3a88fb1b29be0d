// Declarer's plans as a tree of alternatives, for positions with too many results to list.
#pragma once

#include <cstdint>
#include <vector>

#include "results.hpp"

namespace cardodds {

// One trick on one layout, which double dummy wins and a plan may give up.
using Stake = int16_t;
using Stakes = std::vector<Stake>;  // in rising order

// A plan gives up all of `lost`, and takes one alternative from each of the `choices`.
struct Plans {
    Stakes lost;
    std::vector<std::vector<Plans>> choices;
    bool operator==(const Plans&) const = default;
};

enum class Verdict : int8_t { kOpen, kKept, kLost };

// Narrows the plans to those that keep every kept stake, and stops counting the lost ones.
// Returns false if none is left.
bool narrow(const Plans& plans, const std::vector<Verdict>& verdicts, Plans& narrowed);

class Unfolding {
  public:
    // Of the plans that follow the path.
    Unfolding(const Position& start, Path path, ResultTable& table, const Poll& poll);

    struct Meaning {
        int layout, trick;
    };
    std::vector<Meaning> meanings;  // of each stake
    Plans plans;

  private:
    Plans unfold(const Position& position, const std::vector<int>& layouts, int won, Path path,
                 const Poll& poll);
    Stakes given_up(TricksView result, const std::vector<int>& layouts, int won) const;

    ResultTable& table_;
    Tricks double_dummy_;
    std::vector<int> first_stake_;
};

}  // namespace cardodds
