// Stage 2 of the search: declarer's plans as an AND/OR tree, where a front is too long to list.
#pragma once

#include <optional>

#include "pareto_front.hpp"

namespace cardodds {

// One trick on one layout, such as "a third trick when West has the king alone", that declarer
// would win who saw the cards. A plan keeps it or loses it. These are the hitting set's elements.
using Element = int16_t;
using Elements = std::vector<Element>;
static_assert(kMostLayouts * kRanks <= INT16_MAX);

struct AndNode;

// A choice of declarer's. A plan takes exactly one of the alternatives, of which there are two or
// more.
using OrNode = std::vector<AndNode>;

// A plan must be ready for every card of the defenders', so it makes all of the `choices`. It loses
// the union of `lost` and what its alternatives lose: an element lost twice counts once.
struct AndNode {
    Elements lost;  // in rising order
    std::vector<OrNode> choices;
    bool operator==(const AndNode&) const = default;
};

// What the branch and bound has settled about an element. One that is "elsewhere" belongs to an
// independent part of the tree, which is searched apart.
enum class Decision : int8_t { kOpen, kKept, kLost, kElsewhere };
using Decisions = std::vector<Decision>;  // by element

// The plans that keep every kept element, if there are any, as a tree that names only open ones.
std::optional<AndNode> restricted(const AndNode& tree, Decisions decisions);

// The elements that a tree names, in rising order.
Elements elements_of(const AndNode& tree, size_t element_count);

// The tree's choices, in groups that share no element, so that each group's best plan is best
// whatever the others do. The group with the most elements comes last. Empty if there is only one.
std::vector<AndNode> independent_parts(const AndNode& tree, size_t element_count);

// Every plan that follows a path, and what the elements of its tree stand for.
class PlanTree {
  public:
    struct Meaning {
        int layout;
        int trick;  // from 1
    };

    PlanTree(const Position& start, Path path, FrontTable& table, const Poll& poll);

    const AndNode& root() const { return root_; }
    const std::vector<Meaning>& meanings() const { return meanings_; }  // by element
    // On each layout, the highest trick that is not among the `lost`, which are in rising order.
    Tricks result_of(const Elements& lost) const;

  private:
    using Layouts = std::vector<int>;  // for each of a position's layouts, its number at the start

    AndNode expand(const Position& position, const Layouts& layouts, int won, Path path,
                   const Poll& poll);
    Elements lost_by(TricksView result, const Layouts& layouts, int won) const;

    FrontTable& table_;
    Tricks double_dummy_;             // at the start
    std::vector<int> first_element_;  // by layout
    std::vector<Meaning> meanings_;
    AndNode root_;
};

}  // namespace cardodds
