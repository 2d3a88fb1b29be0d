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
// A conflict outside the basis is passed down only with coverage under this. A child's solution is
// close to its parent's, so a slacker one is unlikely to bind there, and it would slow the pricing.
constexpr double kNearlyTightBelow = 1.3;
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

// Four sums at once, since the compiler may not reorder one.
double dot(const double* a, const double* b, size_t size) {
    std::array<double, 4> sums{};
    size_t at = 0;
    for (; at + 4 <= size; at += 4)
        for (size_t lane = 0; lane < 4; ++lane) sums[lane] += a[at + lane] * b[at + lane];
    for (; at < size; ++at) sums[0] += a[at] * b[at];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

}  // namespace

// The first basis is all slack variables: nothing is packed, and every weight is unused.
PackingLp::PackingLp(const Elements& elements, const Weights& weights)
    : elements_(elements),
      weights_(weights),
      rows_(elements.size()),
      row_of_(weights.size()),
      inverse_(rows_ * rows_),
      values_(rows_),
      multipliers_(rows_) {
    for (size_t row = 0; row < rows_; ++row) {
        assert(weights[elements[row]] > 0);  // or the perturbation would make it infeasible
        row_of_[elements[row]] = int(row);
        variables_.push_back({.first = row, .end = row + 1, .gain = 0, .edge = 2});
        members_.push_back(int(row));
        basis_.emplace_back(row);
        inverse_[row * rows_ + row] = 1;
        values_[row] = double(weights[elements[row]]) - perturbation(row);
    }
}

PackingLp PackingLp::narrowed(const Elements& elements, const Decisions& decisions) const {
    assert(std::ranges::includes(elements_, elements));
    PackingLp child(elements, weights_);
    std::vector<char> stays(weights_.size());
    for (Element element : elements) stays[element] = true;

    // Step 1. Free the rows that go. Each takes one place in the basis with it.
    PackingLp freed = *this;
    std::vector<char> place_goes(rows_);
    for (size_t row = 0; row < rows_; ++row) {
        if (stays[elements_[row]]) continue;
        const std::optional<size_t> place = freed.free_row(row);
        if (!place) return child;  // rounding error has ruined the inverse, so start afresh
        place_goes[*place] = true;
    }
    std::vector<size_t> places;
    std::vector<char> is_basic(variables_.size());
    for (size_t place = 0; place < rows_; ++place) {
        if (place_goes[place]) continue;
        places.push_back(place);
        if (freed.basis_[place]) is_basic[*freed.basis_[place]] = true;
    }

    // Step 2. Unless a lost element has hit it, or one elsewhere may, a conflict holds without the
    // elements that go, since no plan that is left loses those.
    std::vector<std::optional<size_t>> renumbered(variables_.size());
    for (size_t row = 0; row < child.rows_; ++row) renumbered[row_of_[elements[row]]] = row;
    Elements conflict;
    for (size_t variable = rows_; variable < variables_.size(); ++variable) {
        bool is_hit = false;
        conflict.clear();
        for (int row : rows_of(variables_[variable])) {
            const Decision decision = decisions[elements_[row]];
            is_hit |= decision == Decision::kLost || decision == Decision::kElsewhere;
            if (stays[elements_[row]]) conflict.push_back(elements_[row]);
        }
        if (is_hit || (!is_basic[variable] && coverage(conflict) >= kNearlyTightBelow)) continue;
        renumbered[variable] = child.variables_.size();
        child.add(conflict);
    }

    // Step 3. Copy what is left of the basis and its inverse, and work the multipliers out again.
    std::vector<double> worth(child.rows_);
    for (size_t place = 0; place < child.rows_; ++place) {
        const std::optional<size_t> variable = freed.basis_[places[place]];
        child.basis_[place] = variable ? renumbered[*variable] : std::nullopt;
        child.values_[place] = freed.values_[places[place]];
        worth[place] = child.packs_at(place);
    }
    for (size_t row = 0; row < child.rows_; ++row) {
        const double* from = &freed.inverse_[row_of_[elements[row]] * rows_];
        double* to = &child.inverse_[row * child.rows_];
        for (size_t place = 0; place < child.rows_; ++place) to[place] = from[places[place]];
        child.multipliers_[row] = dot(to, worth.data(), child.rows_);
    }
    return child;
}

// Lifts a row's limit, by bringing its slack variable into the basis with no bound on its sign.
// Returns the place that it takes, which is cleared so that no later pivot is made there.
std::optional<size_t> PackingLp::free_row(size_t row) {
    std::vector<double> direction = direction_of(row);
    for (int signs_tried = 0; signs_tried < 2; ++signs_tried) {
        for (double& rate : direction) rate = -rate;  // falling first, which can only pack more
        const std::optional<Leaving> leaving = choose_leaving(direction);
        if (!leaving) continue;
        pivot(row, direction, *leaving);
        for (size_t column = 0; column < rows_; ++column)
            inverse_[column * rows_ + leaving->place] = 0;
        return leaving->place;
    }
    return std::nullopt;
}

void PackingLp::add(const Elements& conflict) {
    assert(!conflict.empty());
    assert(std::ranges::all_of(conflict, [&](Element e) { return elements_[row_of_[e]] == e; }));
    const size_t first = members_.size();
    for (Element element : conflict) members_.push_back(row_of_[element]);
    variables_.push_back({.first = first, .end = members_.size(), .gain = 0, .edge = 0});
}

std::vector<Elements> PackingLp::conflicts() const {
    std::vector<Elements> all(variables_.size() - rows_);
    for (size_t at = 0; at < all.size(); ++at)
        for (int row : rows_of(variables_[rows_ + at])) all[at].push_back(elements_[row]);
    return all;
}

double PackingLp::coverage(const Elements& conflict) const {
    double sum = 0;
    for (Element element : conflict) sum += fraction_lost(element);
    return sum;
}

void PackingLp::solve(double enough) {
    double packed = 0;
    for (size_t place = 0; place < rows_; ++place)
        if (packs_at(place)) packed += values_[place];
    for (; priced_ < variables_.size(); ++priced_) price(priced_);

    for (size_t pivots = 0; pivots < kMostPivotsPerRow * rows_ && packed <= enough; ++pivots) {
        // Step 1. Pricing. If no variable gains, the packing is optimal.
        const std::optional<size_t> entering = choose_entering();
        if (!entering) return;

        // Step 2. The ratio test. The programme is bounded, so only rounding error can leave no
        // variable to leave, and then the packing so far must do.
        const std::vector<double> direction = direction_of(*entering);
        const std::optional<Leaving> leaving = choose_leaving(direction);
        if (!leaving) return;

        // Step 3. Move to the new vertex.
        packed += variables_[*entering].gain * leaving->step;
        reprice(*entering, direction, leaving->place);
        pivot(*entering, direction, *leaving);
    }
}

void PackingLp::price(size_t variable) {
    Variable& priced = variables_[variable];
    priced.gain = is_conflict(variable) ? 1 : 0;
    for (int row : rows_of(priced)) priced.gain -= multipliers_[row];
    const std::vector<double> direction = direction_of(variable);
    priced.edge = 1 + dot(direction.data(), direction.data(), rows_);
}

// The steepest edge: the variable that gains most for the distance moved.
std::optional<size_t> PackingLp::choose_entering() const {
    std::optional<size_t> entering;
    double steepest = 0;
    for (size_t at = 0; at < variables_.size(); ++at) {
        const Variable& variable = variables_[at];
        const double signed_square = variable.gain * std::abs(variable.gain);
        if (signed_square > steepest * variable.edge && variable.gain > kOptimalityTolerance) {
            steepest = signed_square / variable.edge;
            entering = at;
        }
    }
    return entering;
}

// How fast each basic variable falls as this one rises: the inverse times its column.
std::vector<double> PackingLp::direction_of(size_t variable) const {
    std::vector<double> direction(rows_);
    for (int column : rows_of(variables_[variable]))
        for (size_t place = 0; place < rows_; ++place)
            direction[place] += inverse_[column * rows_ + place];
    return direction;
}

std::optional<PackingLp::Leaving> PackingLp::choose_leaving(
    const std::vector<double>& direction) const {
    std::optional<Leaving> first_to_zero;
    double step = std::numeric_limits<double>::infinity();
    for (size_t place = 0; place < rows_; ++place) {
        if (direction[place] <= kPivotTolerance) continue;
        const double value = std::max(values_[place], 0.0);
        if (value < step * direction[place]) {
            step = value / direction[place];
            first_to_zero = Leaving{place, step};
        }
    }
    return first_to_zero;
}

// Before a pivot: the multipliers, gains and edges after it, by Goldfarb and Reid's recurrence.
void PackingLp::reprice(size_t entering, const std::vector<double>& direction, size_t place) {
    const double gain = variables_[entering].gain;
    const double edge = 1 + dot(direction.data(), direction.data(), rows_);
    struct Sums {
        double ratio, overlap;
    };
    std::vector<Sums> by_row(rows_);
    std::vector<std::optional<size_t>> place_of_slack(rows_);
    for (size_t at = 0; at < rows_; ++at)
        if (basis_[at] && !is_conflict(*basis_[at])) place_of_slack[*basis_[at]] = at;
    for (size_t row = 0; row < rows_; ++row) {
        const double* entries = &inverse_[row * rows_];
        // A basic slack variable's column of the inverse is all zeros but for a single one.
        const std::optional<size_t> own = place_of_slack[row];
        by_row[row] = {entries[place] / direction[place],
                       own ? direction[*own] : dot(entries, direction.data(), rows_)};
        multipliers_[row] += gain * by_row[row].ratio;
    }
    for (Variable& variable : variables_) {
        double ratio = 0, overlap = 0;
        for (int row : rows_of(variable)) {
            ratio += by_row[row].ratio;
            overlap += by_row[row].overlap;
        }
        variable.gain -= gain * ratio;
        variable.edge =
            std::max(variable.edge + ratio * (ratio * edge - 2 * overlap), 1 + ratio * ratio);
    }
    if (basis_[place]) variables_[*basis_[place]].edge = edge / std::pow(direction[place], 2);
}

// Exchanges the variables, updating the inverse by Gauss-Jordan elimination.
void PackingLp::pivot(size_t entering, const std::vector<double>& direction, Leaving leaving) {
    for (size_t place = 0; place < rows_; ++place)
        values_[place] -= leaving.step * direction[place];
    values_[leaving.place] = leaving.step;
    basis_[leaving.place] = entering;

    for (size_t column = 0; column < rows_; ++column) {
        double* entries = &inverse_[column * rows_];
        if (std::abs(entries[leaving.place]) < kZeroTolerance) continue;
        const double factor = entries[leaving.place] / direction[leaving.place];
        for (size_t place = 0; place < rows_; ++place) entries[place] -= factor * direction[place];
        entries[leaving.place] = factor;
    }
}

int64_t PackingLp::exact_bound(Weights& reduced_costs) const {
    for (Element element : elements_) reduced_costs[element] = weights_[element] * kScale;
    int64_t total = 0;
    for (size_t place = 0; place < rows_; ++place) {
        if (!packs_at(place) || !(values_[place] > 0)) continue;
        // Each conflict takes no more than its elements have left. That limit is applied in
        // floating point too, so that the conversion cannot overflow.
        const std::span<const int> rows = rows_of(variables_[*basis_[place]]);
        int64_t room = INT64_MAX;
        for (int row : rows) room = std::min(room, reduced_costs[elements_[row]]);
        const double wanted = values_[place] * kScale;
        const int64_t packed = wanted < double(room) ? std::min(int64_t(wanted), room) : room;
        for (int row : rows) reduced_costs[elements_[row]] -= packed;
        total += packed;
    }
    assert(std::ranges::all_of(elements_, [&](Element e) { return reduced_costs[e] >= 0; }));
    return total;
}

}  // namespace cardodds
