#include "packing.hpp"

#include <algorithm>
#include <cmath>

namespace cardodds {
namespace {
constexpr double kTiny = 1e-7;
}

Packing::Packing(const Stakes& stakes, const std::vector<int64_t>& worth)
    : stakes_(stakes),
      worth_(worth),
      rows_(stakes.size()),
      row_of_(worth.size()),
      basis_(rows_, kSlack),
      inverse_(rows_ * rows_),
      charge_(rows_),
      dual_(rows_) {
    for (size_t row = 0; row < rows_; ++row) {
        row_of_[stakes[row]] = int(row);
        inverse_[row * rows_ + row] = 1;
        // Equal worths would make the method stall; these shavings add up to under 1/50.
        charge_[row] = double(worth[stakes[row]]) - double(row * 37 % 101) * 2e-7;
    }
}

void Packing::add(const Stakes& conflict) { conflicts_.push_back(conflict); }

void Packing::solve() {
    for (size_t pivots = 0; pivots < 20 * rows_ && pivot(); ++pivots) {
    }
}

bool Packing::pivot() {
    double gain = kTiny;
    int entering = kSlack, slack_row = -1;
    for (size_t row = 0; row < rows_; ++row)
        if (-dual_[row] > gain) gain = -dual_[row], slack_row = int(row);
    double best = gain;
    for (size_t place = 0; place < conflicts_.size(); ++place) {
        double reduced = 1;
        for (Stake stake : conflicts_[place]) reduced -= share_lost(stake);
        if (reduced > kTiny && reduced > best * conflicts_[place].size())
            gain = reduced, best = reduced / conflicts_[place].size(), entering = int(place);
    }
    if (entering == kSlack && slack_row < 0) return false;

    std::vector<double> direction(rows_);
    const auto add_column = [&](size_t column) {
        for (size_t row = 0; row < rows_; ++row) direction[row] += inverse_[column * rows_ + row];
    };
    if (entering == kSlack)
        add_column(slack_row);
    else
        for (Stake stake : conflicts_[entering]) add_column(row_of_[stake]);

    size_t leaving = rows_;
    double step = INFINITY;
    for (size_t row = 0; row < rows_; ++row)
        if (direction[row] > 1e-6 && std::max(charge_[row], 0.0) < step * direction[row])
            step = std::max(charge_[row], 0.0) / direction[row], leaving = row;
    if (leaving == rows_) return false;

    for (size_t row = 0; row < rows_; ++row) charge_[row] -= step * direction[row];
    charge_[leaving] = step;
    basis_[leaving] = entering;
    for (size_t column = 0; column < rows_; ++column) {
        double* entries = &inverse_[column * rows_];
        if (std::abs(entries[leaving]) < 1e-12) continue;
        const double factor = entries[leaving] / direction[leaving];
        for (size_t row = 0; row < rows_; ++row) entries[row] -= factor * direction[row];
        entries[leaving] = factor;
        dual_[column] += gain * factor;
    }
    return true;
}

int64_t Packing::bound(std::vector<int64_t>& unspent) const {
    for (Stake stake : stakes_) unspent[stake] = worth_[stake] * kScale;
    int64_t total = 0;
    for (size_t row = 0; row < rows_; ++row) {
        if (basis_[row] == kSlack || !(charge_[row] > 0)) continue;
        const Stakes& conflict = conflicts_[basis_[row]];
        int64_t charge = int64_t(std::min(charge_[row] * kScale, double(unspent[conflict[0]])));
        for (Stake stake : conflict) charge = std::min(charge, unspent[stake]);
        for (Stake stake : conflict) unspent[stake] -= charge;
        total += charge;
    }
    return total;
}

}  // namespace cardodds
