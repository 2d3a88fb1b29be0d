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
//
// Branching leaves the basis feasible too. To keep an element drops its row, and to lose one makes
// its conflicts worth nothing. So a child's programme starts from its parent's solution.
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

    // A row for each of the `elements`. The weights must outlive the programme.
    PackingLp(const Elements& elements, const Weights& weights);

    // The programme for some of the same plans, whose tree names only these `elements`.
    PackingLp narrowed(const Elements& elements, const Decisions& decisions) const;

    void add(const Elements& conflict);
    std::vector<Elements> conflicts() const;
    // Stops early if the packing is worth more than `enough`.
    void solve(double enough);

    // x[e], which is the row's simplex multiplier: about 0 for kept, and 1 for lost.
    double fraction_lost(Element element) const { return multipliers_[row_of_[element]]; }
    // The sum of x over a conflict. Under 1, the conflict's constraint is violated.
    double coverage(const Elements& conflict) const;

    // The value of y, after rounding it down to a packing that is feasible in exact integers. So
    // error in `solve` can weaken the bound but never falsify it. `reduced_costs` gets each
    // element's unused weight, which is what losing it would add to the bound. Both are scaled.
    int64_t exact_bound(Weights& reduced_costs) const;

  private:
    // A conflict's y, or else the slack variable of one row.
    struct Variable {
        size_t first, end;  // its column's rows, in `members_`
        double gain;        // in the objective, for each unit of it
        double edge;        // the squared length of the step that a unit of it makes
    };

    // The basic variable that first reaches zero, and how far the entering one has risen by then.
    struct Leaving {
        size_t place;
        double step;
    };

    std::span<const int> rows_of(const Variable& variable) const {
        return {&members_[variable.first], variable.end - variable.first};
    }
    bool is_conflict(size_t variable) const { return variable >= rows_; }
    bool packs_at(size_t place) const { return basis_[place] && is_conflict(*basis_[place]); }
    void price(size_t variable);
    std::optional<size_t> choose_entering() const;
    std::vector<double> direction_of(size_t variable) const;
    std::optional<Leaving> choose_leaving(const std::vector<double>& direction) const;
    void reprice(size_t entering, const std::vector<double>& direction, size_t place);
    void pivot(size_t entering, const std::vector<double>& direction, Leaving leaving);
    std::optional<size_t> free_row(size_t row);

    Elements elements_;
    const Weights& weights_;
    size_t rows_;
    std::vector<int> row_of_;          // by element
    std::vector<Variable> variables_;  // a slack one for each row, and then the conflicts
    std::vector<int> members_;
    size_t priced_ = 0;  // the variables before this one have their gains and edges
    // The variable at each place in the basis. None is for a conflict that a lost element has hit.
    std::vector<std::optional<size_t>> basis_;
    std::vector<double> inverse_;  // of the basis matrix, column by column
    std::vector<double> values_;   // of the basic variables
    std::vector<double> multipliers_;
};

}  // namespace cardodds
