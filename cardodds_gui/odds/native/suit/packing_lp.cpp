#include "packing_lp.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cardodds {
namespace {

// None of these can make a bound false, since `exact_bound` checks it. The matrix is all zeros and
// ones, so the first three are absolute, whatever the size of the weights.

// A smaller gain is taken for rounding error, which builds up as the inverse is never refactorised.
constexpr double kOptimalityTolerance = 1e-7;
// Dividing by a smaller pivot would magnify that error by over a million.
constexpr double kPivotTolerance = 1e-6;
// A smaller entry of the inverse is a zero with rounding error, so its column needs no update.
constexpr double kZeroTolerance = 1e-12;
// A guard against cycling. The method usually needs a small multiple of the number of rows.
constexpr size_t kMostPivotsPerRow = 20;

// Equal weights make the programme degenerate, and the method stall. So each row's weight is
// lowered by a different amount, in a scattered order. A step is above the optimality tolerance,
// yet a thousand rows lose only a hundredth of a unit of weight between them.
double perturbation(size_t row) {
    constexpr size_t kSizes = 101, kScatter = 37;  // coprime, so that every size is used in turn
    constexpr double kStep = 2e-7;
    return double(row * kScatter % kSizes) * kStep;
}

}  // namespace

// The first basis is all slack variables: nothing is packed, and every weight is unused.
PackingLp::PackingLp(const Elements& elements, const Weights& weights)
    : elements_(elements),
      weights_(weights),
      rows_(elements.size()),
      row_of_(weights.size()),
      basis_(rows_),
      inverse_(rows_ * rows_),
      values_(rows_),
      multipliers_(rows_) {
    for (size_t row = 0; row < rows_; ++row) {
        assert(weights[elements[row]] > 0);  // or the perturbation would make it infeasible
        row_of_[elements[row]] = int(row);
        inverse_[row * rows_ + row] = 1;
        values_[row] = double(weights[elements[row]]) - perturbation(row);
    }
}

void PackingLp::add(const Elements& conflict) {
    assert(!conflict.empty());
    assert(std::ranges::all_of(conflict, [&](Element e) { return elements_[row_of_[e]] == e; }));
    conflicts_.push_back(conflict);
}

double PackingLp::coverage(const Elements& conflict) const {
    double sum = 0;
    for (Element element : conflict) sum += fraction_lost(element);
    return sum;
}

void PackingLp::solve() {
    for (size_t pivots = 0; pivots < kMostPivotsPerRow * rows_; ++pivots)
        if (!pivot()) return;
}

// The variable that gains most for each nonzero in its column: a cheap stand-in for steepest edge.
std::optional<PackingLp::Entering> PackingLp::choose_entering() const {
    std::optional<Entering> entering;
    double best_rate = kOptimalityTolerance;
    for (size_t row = 0; row < rows_; ++row) {
        const double gain = -multipliers_[row];
        if (gain > best_rate) {
            best_rate = gain;
            entering = Entering{.conflict = std::nullopt, .row = row, .gain = gain};
        }
    }
    for (size_t conflict = 0; conflict < conflicts_.size(); ++conflict) {
        double gain = 1;
        for (Element element : conflicts_[conflict]) gain -= fraction_lost(element);
        if (gain <= kOptimalityTolerance) continue;
        const double nonzeros = double(conflicts_[conflict].size());
        if (gain > best_rate * nonzeros) {
            best_rate = gain / nonzeros;
            entering = Entering{.conflict = conflict, .row = 0, .gain = gain};
        }
    }
    return entering;
}

// How fast each basic variable falls as the entering one rises: the inverse times its column.
std::vector<double> PackingLp::direction_of(const Entering& entering) const {
    std::vector<double> direction(rows_);
    const auto add_column = [&](size_t column) {
        for (size_t row = 0; row < rows_; ++row) direction[row] += inverse_[column * rows_ + row];
    };
    if (entering.conflict)
        for (Element element : conflicts_[*entering.conflict]) add_column(row_of_[element]);
    else
        add_column(entering.row);
    return direction;
}

// One iteration of the simplex method. Returns false if there is none to make.
bool PackingLp::pivot() {
    // Step 1. Pricing. If no variable gains, the packing is optimal.
    const std::optional<Entering> entering = choose_entering();
    if (!entering) return false;
    const std::vector<double> direction = direction_of(*entering);

    // Step 2. The ratio test: the first basic variable to reach zero leaves. The programme is
    // bounded, so only rounding error can leave none, and then the packing so far must do.
    std::optional<size_t> first_to_zero;
    double step = std::numeric_limits<double>::infinity();
    for (size_t row = 0; row < rows_; ++row) {
        if (direction[row] <= kPivotTolerance) continue;
        const double value = std::max(values_[row], 0.0);
        if (value < step * direction[row]) {
            step = value / direction[row];
            first_to_zero = row;
        }
    }
    if (!first_to_zero) return false;
    const size_t leaving = *first_to_zero;

    // Step 3. Move to the new vertex.
    for (size_t row = 0; row < rows_; ++row) values_[row] -= step * direction[row];
    values_[leaving] = step;
    basis_[leaving] = entering->conflict;

    // Step 4. Update the inverse by Gauss-Jordan elimination, and the multipliers with it.
    for (size_t column = 0; column < rows_; ++column) {
        double* entries = &inverse_[column * rows_];
        if (std::abs(entries[leaving]) < kZeroTolerance) continue;
        const double factor = entries[leaving] / direction[leaving];
        for (size_t row = 0; row < rows_; ++row) entries[row] -= factor * direction[row];
        entries[leaving] = factor;
        multipliers_[column] += entering->gain * factor;
    }
    return true;
}

int64_t PackingLp::exact_bound(Weights& reduced_costs) const {
    for (Element element : elements_) reduced_costs[element] = weights_[element] * kScale;
    int64_t total = 0;
    for (size_t row = 0; row < rows_; ++row) {
        const bool packs_conflict = basis_[row].has_value() && values_[row] > 0;
        if (!packs_conflict) continue;
        // Each conflict takes no more than its elements have left. The first limit is applied in
        // floating point too, so that the conversion cannot overflow.
        const Elements& conflict = conflicts_[*basis_[row]];
        auto packed = int64_t(std::min(values_[row] * kScale, double(reduced_costs[conflict[0]])));
        for (Element element : conflict) packed = std::min(packed, reduced_costs[element]);
        for (Element element : conflict) reduced_costs[element] -= packed;
        total += packed;
    }
    assert(std::ranges::all_of(elements_, [&](Element e) { return reduced_costs[e] >= 0; }));
    return total;
}

}  // namespace cardodds
