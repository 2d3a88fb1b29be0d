// What the simulator is given: the game, and how its one player counts and plays.
#pragma once

#include "rules.hpp"

namespace cardodds::blackjack {

constexpr int kMostCount = 1000;  // counts beyond this, either way, are taken as this

// The counts at which a play is made: from the first, up to and not with the second.
struct When {
    int from, below;

    bool at(int count) const { return unsigned(count - from) < unsigned(below - from); }
    bool depends_on_count() const {
        return from < below && (from > -kMostCount || below <= kMostCount);
    }
};

// One cell of a chart, with its indices. The first of these that applies is the play, or else hit.
struct Cell {
    When splits, surrenders, doubles, stands;
    bool has_index = splits.depends_on_count() || surrenders.depends_on_count() ||
                     doubles.depends_on_count() || stands.depends_on_count();
};

struct Cells {
    std::array<std::array<Cell, kBust>, 2> totals;  // hard and then soft
    std::array<Cell, kRanks> pairs;
};

struct Counting {
    std::array<int, kRanks> tags;  // in parts of a point, so that they are whole
    int parts_in_a_point;
    int start;  // in parts
    // The cards to which the unseen ones are rounded, for a true count. None for a running count.
    std::optional<int> resolution;
};

struct Table {
    Cards shoe;
    int cut;  // a round starts while fewer cards than this have been dealt
    Rules rules;
    bool peeks, surrender_is_early;
    double blackjack_pays;
    std::array<Cells, kRanks> against;  // by upcard
    When insures;
    Counting counting;
};

}  // namespace cardodds::blackjack
