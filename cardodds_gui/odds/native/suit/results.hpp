// What declarer's plans can achieve from a position, layout by layout.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "position.hpp"

namespace cardodds {

using Tricks = std::vector<int8_t>;  // one number for each layout
using TricksView = std::span<const int8_t>;
using Poll = std::function<void()>;  // throws to cancel

// Whether `a` takes at least as many tricks as `b` on every layout.
inline bool covers(TricksView a, TricksView b) {
    int8_t shortfall = 0;
    for (size_t layout = 0; layout < a.size(); ++layout) shortfall |= int8_t(a[layout] - b[layout]);
    return shortfall >= 0;
}

struct Results {
    Tricks double_dummy;
    // Every undominated result, end to end, unless there were too many to list.
    std::vector<int8_t> listed;

    size_t count() const { return listed.size() / double_dummy.size(); }
    bool is_listed() const { return !listed.empty(); }
    TricksView operator[](size_t place) const {
        return {listed.data() + place * double_dummy.size(), double_dummy.size()};
    }
    bool any_covers(TricksView tricks) const {
        for (size_t place = 0; place < count(); ++place)
            if (covers((*this)[place], tricks)) return true;
        return false;
    }
};

// Works out Results for a choice of declarer's moves, and caches them by relative ranks.
class ResultTable {
  public:
    using Chooser = Moves (Position::*)() const;
    ResultTable(Chooser choose, size_t longest_list)
        : choose_(choose), longest_list_(longest_list) {}

    // Between rounds.
    const Results& at(const Position& position, const Poll& poll);
    // At any point in a round, counting the round itself if declarer wins it.
    Tricks double_dummy(const Position& position, const Poll& poll);
    bool can_take(const Position& position, TricksView tricks, const Poll& poll);

  private:
    Results declarer_plays(const Position& position, const Poll& poll);
    Results defender_plays(const Position& position, const Poll& poll);

    Chooser choose_;
    size_t longest_list_;
    std::unordered_map<uint64_t, Results> cache_;
};

}  // namespace cardodds
