// Stage 1 of the search: minimax on vectors of tricks, keeping each position's Pareto front.
#pragma once

#include <unordered_map>

#include "position.hpp"

namespace cardodds {

// Whether `a` takes at least as many tricks as `b` on every layout. A result dominates itself.
inline bool dominates(TricksView a, TricksView b) {
    assert(a.size() == b.size());
    // Any negative difference sets the sign bit. With no early exit, the loop vectorises.
    int8_t signs = 0;
    for (size_t layout = 0; layout < a.size(); ++layout) signs |= int8_t(a[layout] - b[layout]);
    return signs >= 0;
}

// The results from a position that no other result dominates.
struct ParetoFront {
    // The most that any plan takes on each layout: what declarer would take who saw the cards.
    Tricks double_dummy;
    // The results, end to end. Empty if there were too many to list.
    std::vector<int8_t> listed;

    size_t size() const { return listed.size() / double_dummy.size(); }
    bool is_listed() const { return !listed.empty(); }
    TricksView operator[](size_t place) const {
        assert(place < size());
        return {listed.data() + place * double_dummy.size(), double_dummy.size()};
    }
    bool any_dominates(TricksView tricks) const {
        for (size_t place = 0; place < size(); ++place)
            if (dominates((*this)[place], tricks)) return true;
        return false;
    }
};

// A transposition table of fronts, filled on demand, for a declarer with the given moves.
class FrontTable {
  public:
    using MoveGenerator = Moves (Position::*)() const;
    FrontTable(MoveGenerator generate, size_t longest_front)
        : generate_(generate), longest_front_(longest_front) {}

    // Between rounds. The reference lasts as long as the table.
    const ParetoFront& at(const Position& position, const Poll& poll);

    // These two work at any point in a round, and count the round itself if declarer wins it.
    Tricks double_dummy(const Position& position, const Poll& poll);
    // Whether one plan takes at least these tricks on every layout.
    bool can_take(const Position& position, TricksView tricks, const Poll& poll);

  private:
    Moves moves_from(const Position& position) const { return (position.*generate_)(); }
    ParetoFront declarer_plays(const Position& position, const Poll& poll);
    ParetoFront defender_plays(const Position& position, const Poll& poll);

    MoveGenerator generate_;
    size_t longest_front_;
    std::unordered_map<uint64_t, ParetoFront> cache_;
};

}  // namespace cardodds
