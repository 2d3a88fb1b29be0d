// A lower bound on what any plan gives up, from conflicts: sets of stakes that no plan keeps whole.
#pragma once

#include <cstdint>
#include <vector>

#include "choices.hpp"

namespace cardodds {

// Each conflict is charged as much as possible, and no stake pays more in all than it is worth.
// That is a linear programme, solved by the revised simplex method as conflicts are added.
class Packing {
  public:
    static constexpr int64_t kScale = 1024;

    Packing(const Stakes& stakes, const std::vector<int64_t>& worth);

    void add(const Stakes& conflict);
    void solve();
    // The programme's dual: how far the stake counts as lost, from 0 to 1.
    double share_lost(Stake stake) const { return dual_[row_of_[stake]]; }
    // In whole numbers times kScale, so that rounding in `solve` can weaken it but not falsify it.
    // `unspent` gets what each stake would add to the bound by being lost.
    int64_t bound(std::vector<int64_t>& unspent) const;

    const std::vector<Stakes>& conflicts() const { return conflicts_; }

  private:
    static constexpr int kSlack = -1;
    bool pivot();

    const Stakes& stakes_;
    const std::vector<int64_t>& worth_;
    size_t rows_;
    std::vector<int> row_of_, basis_;
    std::vector<Stakes> conflicts_;
    std::vector<double> inverse_;  // of the basis, column by column
    std::vector<double> charge_, dual_;
};

}  // namespace cardodds
