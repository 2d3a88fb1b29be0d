// The lower bound for the branch and bound: a linear programme (LP) over the known conflicts.
//
// Every plan loses an element of every conflict, so it loses at least the weight of the lightest
// hitting set. With w for the weights, the relaxation of that problem and its LP dual are
//
//   hitting set   minimise the sum of w[e] x[e], where each conflict's x[e] sum to 1 or more
//   packing       maximise the sum of y[c], where the y[c] of the conflicts that hold an element e
//                 sum to w[e] or less
//
// with x and y never negative. It is the packing that is solved, by the revised simplex method, for
// two reasons. A new conflict is only a new column, so the basis stays feasible and the method goes
// on from where it was. And by weak duality any feasible y is a true bound, optimal or not.
#pragma once

#include <optional>

#include "and_or_tree.hpp"

namespace cardodds {

using Weights = std::vector<int64_t>;  // by element

class PackingLp {
  public:
    // Bounds are in whole 1/kScale parts of a unit of weight. Rounding down costs under one part a
    // conflict, and a basis has fewer than this many, so it costs less than a unit in all.
    static constexpr int64_t kScale = 1024;

    // A row for each of the `elements`. Both arguments must outlive the programme.
    PackingLp(const Elements& elements, const Weights& weights);

    void add(const Elements& conflict);
    const std::vector<Elements>& conflicts() const { return conflicts_; }
    void solve();

    // x[e], which is the row's simplex multiplier: about 0 for kept, and 1 for lost.
    double fraction_lost(Element element) const { return multipliers_[row_of_[element]]; }
    // The sum of x over a conflict. Under 1, the conflict's constraint is violated.
    double coverage(const Elements& conflict) const;

    // The value of y, after rounding it down to a packing that is feasible in exact integers. So
    // error in `solve` can weaken the bound but never falsify it. `reduced_costs` gets each
    // element's unused weight, which is what losing it would add to the bound. Both are scaled.
    int64_t exact_bound(Weights& reduced_costs) const;

  private:
    // A variable to bring into the basis.
    struct Entering {
        std::optional<size_t> conflict;  // or else it is the slack variable of `row`
        size_t row;
        double gain;  // in the objective, for each unit of it
    };

    bool pivot();
    std::optional<Entering> choose_entering() const;
    std::vector<double> direction_of(const Entering& entering) const;

    const Elements& elements_;
    const Weights& weights_;
    size_t rows_;
    std::vector<int> row_of_;  // by element
    std::vector<Elements> conflicts_;
    std::vector<std::optional<size_t>> basis_;  // each row's conflict, or none for a slack variable
    std::vector<double> inverse_;               // of the basis matrix, column by column
    std::vector<double> values_;                // of the basic variables
    std::vector<double> multipliers_;
};

}  // namespace cardodds
