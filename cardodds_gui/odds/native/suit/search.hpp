// The best plans for one suit combination, for any score. Start reading here.
//
// The problem. Declarer cannot see the layout of the missing cards, and follows a plan that depends
// only on the cards played. The defenders see everything and know the plan. So a plan has a result:
// a vector of tricks, one for each layout. Its score is a sum of gains, one for each trick on each
// layout. Minimax on scores would be wrong, because a defender with the same cards can steer the
// play into any of several subtrees, so what is best in one depends on what is chosen in the rest.
//
// The method has three stages, and stops after the first if that can list the results.
//
// 1. Pareto fronts (pareto_front.hpp). Minimax on whole vectors keeps, for each position, the
//    results that no other dominates. The best for any score is among them. Fronts multiply at the
//    defenders' turns, so a long one is dropped, leaving its upper bound: the double-dummy result.
//
// 2. An AND/OR tree (and_or_tree.hpp). Where fronts were dropped, the play is expanded, with an OR
//    node for declarer's turn, an AND node for a defender's, and the listed fronts as leaves. An
//    "element" is one trick on one layout that double dummy wins, and its weight is its gain. Each
//    leaf names the elements that it loses. A plan takes one alternative at each OR node that it
//    reaches, and loses the union of its leaves. The best plan loses the least weight.
//
// 3. Branch and bound (branch_and_bound.hpp), on whether an element is kept or lost. A "conflict"
//    is a set of elements that no one plan keeps, so every plan's loss is a hitting set of the
//    conflicts. There are too many to list, and they are generated from the tree as needed: an
//    implicit hitting set problem. The lower bound is the LP dual of its relaxation, a fractional
//    packing of conflicts (packing_lp.hpp). Upper bounds come from greedy plans. Parts of the
//    tree that come to share no element are searched apart.
//
// Floating point only steers. Whatever prunes is worked out in integers, so the best score is
// exact. But the order of moves, every sort and every tolerance help to decide which of several
// tied results are found, and in what order, and callers show those to people.
//
// The search returns results, not plans. play.hpp recovers the cards that achieve one.
#pragma once

#include <optional>

#include "and_or_tree.hpp"
#include "packing_lp.hpp"
#include "pareto_front.hpp"

namespace cardodds {

// `gains[layout * rounds + n]` is what trick n + 1 adds to the score on that layout.
using Gains = std::vector<int64_t>;
// The most that they may add up to, so that a scaled bound cannot overflow. None may be negative.
constexpr int64_t kMostGains = INT64_MAX / PackingLp::kScale;

// Keeps its fronts and its tree, which are the same for every score.
class Search {
  public:
    explicit Search(const Position& position) : start(position) {}

    // Up to `most_ties` results with the best score, of plans that follow the path. Tricks that
    // gain nothing may be left out of them.
    std::vector<Tricks> best(const Gains& gains, size_t most_ties, Path path, const Poll& poll);
    // Every result with at least this score, or else one that dominates it. But if any scores
    // `enough`, just one that does, and usually the best. The list stops at `most_listed`.
    std::vector<Tricks> scoring(const Gains& gains, int64_t least, int64_t enough,
                                size_t most_listed, const Poll& poll);

    // Longer fronts cost more to build than they save in the branch and bound.
    static constexpr size_t kLongestFront = 16;

    const Position start;
    FrontTable any_play{&Position::useful_moves, kLongestFront};
    FrontTable routine{&Position::routine_move, 1};  // one plan, so one result

  private:
    void check(const Gains& gains) const;
    int64_t score(TricksView result, const Gains& gains) const;
    Weights weights_of(const PlanTree& tree, const Gains& gains) const;
    std::vector<Tricks> best_in(const ParetoFront& front, const Gains& gains,
                                size_t most_ties) const;
    std::vector<Tricks> best_in(const PlanTree& tree, const Gains& gains, size_t most_ties,
                                const Poll& poll) const;
    const PlanTree& whole_tree(const Poll& poll);

    std::optional<PlanTree> whole_tree_;
};

}  // namespace cardodds
