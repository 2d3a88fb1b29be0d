#include "branch_and_bound.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

namespace cardodds {
namespace {

// These steer the search. They affect its speed, and which of several tied results it meets first,
// but never the best weight. "Coverage" and "fraction" are the LP's, from 0 for kept to 1 for lost.

// A conflict joins the LP only with coverage under this. Nearer 1, it would barely raise the bound,
// and rounding error could let in one that is already there.
constexpr double kViolatedBelow = 0.99;
// A conflict is passed down only with coverage under this. A child's LP is close to its parent's,
// so a slacker one is unlikely to bind there, and every column slows the pricing.
constexpr double kNearlyTightBelow = 1.3;
// An element with a fraction above this covers any conflict alone, so it is in no violated one.
constexpr double kWhollyLostAbove = 0.999;
// Fractions are sorted in thousandths, so that rounding error does not hide a tie.
constexpr double kFractionSteps = 1000;
// A round of separation ends at this many conflicts that are not violated. Later ones are drawn
// from elements that are more nearly lost, so they are less likely still to be.
constexpr int kMostMisses = 3;
// The least share of its weight that an element costs the greedy plan. It is enough to prefer the
// lighter of two that the LP has lost, and too little to outweigh one that the LP has kept.
constexpr double kLeastPrice = 1e-4;
// Added to x(1 - x), which is at most 1/4, so that weight picks the branch when no x is fractional.
constexpr double kLeastDoubt = 0.001;

struct Loss {
    int64_t weight = 0;
    Elements elements;
};

using ElementFlags = std::vector<char>;  // by element; bytes are faster than vector<bool>'s bits

void flag_elements(const AndNode& node, ElementFlags& flags) {
    for (Element element : node.lost) flags[element] = true;
    for (const OrNode& choice : node.choices)
        for (const AndNode& alternative : choice) flag_elements(alternative, flags);
}

// Whether some plan loses none of the elements.
[[maybe_unused]] bool can_keep(const AndNode& node, const Elements& elements) {
    if (std::ranges::find_first_of(node.lost, elements) != node.lost.end()) return false;
    return std::ranges::all_of(node.choices, [&](const OrNode& choice) {
        return std::ranges::any_of(
            choice, [&](const AndNode& alternative) { return can_keep(alternative, elements); });
    });
}

// Given each element's place in an order, the latest that any plan's first loss can come. That is a
// minimum at AND nodes and a maximum at OR nodes, so alpha-beta search finds it.
int latest_first_loss(const AndNode& node, const std::vector<int>& place, int alpha, int beta) {
    for (Element element : node.lost) {
        beta = std::min(beta, place[element]);
        if (beta <= alpha) return beta;
    }
    for (const OrNode& choice : node.choices) {
        int best = alpha;
        for (const AndNode& alternative : choice) {
            best = std::max(best, latest_first_loss(alternative, place, best, beta));
            if (best >= beta) break;
        }
        beta = std::min(beta, best);
        if (beta <= alpha) break;
    }
    return beta;
}

// A minimal conflict from as early in the order as possible, latest element first. Empty if one
// plan keeps the whole order.
//
// The element that ends the longest prefix that can be kept is needed for a conflict. It moves to
// the front, and the search is repeated on that prefix, until those at the front conflict alone.
Elements minimal_conflict(const AndNode& tree, const Elements& order, size_t element_count) {
    constexpr int kFront = -1;  // the place before the first
    int end = int(order.size());
    std::vector<int> place(element_count, end);
    for (int at = 0; at < end; ++at) place[order[at]] = at;
    Elements conflict;
    while (true) {
        const int at = latest_first_loss(tree, place, kFront, end);
        if (at == kFront || at == end) return conflict;
        conflict.push_back(order[at]);
        place[order[at]] = kFront;
        end = at;
    }
}

// The primal heuristic: a plan that takes the cheapest alternative of each choice in turn. It is
// not always the best, because it ignores what a later choice would have lost anyway.
class GreedyPlan {
  public:
    GreedyPlan(const AndNode& tree, std::vector<double> prices)
        : prices_(std::move(prices)), is_lost_(prices_.size()), cost_(choose(tree)) {}

    const Elements& lost() const { return lost_; }
    double cost() const { return cost_; }

  private:
    // Adds to `lost_`, and returns the price of what it adds.
    double choose(const AndNode& node) {
        double total = 0;
        for (Element element : node.lost) {
            if (is_lost_[element]) continue;
            total += prices_[element];
            lose(element);
        }
        for (const OrNode& choice : node.choices) {
            const size_t lost_before = lost_.size();
            double least_cost = std::numeric_limits<double>::infinity();
            Elements cheapest;
            for (const AndNode& alternative : choice) {
                const double cost = choose(alternative);
                if (cost < least_cost) {
                    least_cost = cost;
                    cheapest.assign(lost_.begin() + lost_before, lost_.end());
                }
                undo_to(lost_before);
                if (least_cost == 0) break;
            }
            for (Element element : cheapest) lose(element);
            total += least_cost;
        }
        return total;
    }

    void lose(Element element) {
        assert(!is_lost_[element]);
        is_lost_[element] = true;
        lost_.push_back(element);
    }

    void undo_to(size_t size) {
        while (lost_.size() > size) {
            is_lost_[lost_.back()] = false;
            lost_.pop_back();
        }
    }

    const std::vector<double> prices_;
    ElementFlags is_lost_;
    Elements lost_;
    double cost_;  // last, since working it out uses the others
};

class BranchAndBound {
  public:
    // With `most_ties`, the limit falls to the lightest loss found. Without, it stays as given.
    BranchAndBound(const Weights& weights, int64_t limit, std::optional<size_t> most_ties,
                   const Poll& poll)
        : weights_(weights), most_ties_(most_ties), poll_(poll), limit_(limit) {}

    std::vector<Elements> run(const AndNode& tree) {
        // Giving up what weighs nothing shrinks the tree, most of all for a single target.
        Decisions decisions;
        for (int64_t weight : weights_)
            decisions.push_back(weight == 0 ? Decision::kLost : Decision::kOpen);
        search(tree, decisions, {});
        return std::move(incumbents_);
    }

  private:
    // One node of the branch and bound: the plans of the `parent` that fit the `decisions`.
    void search(const AndNode& parent, Decisions decisions,
                const std::vector<Elements>& inherited_conflicts) {
        poll_();

        // Step 1. Propagate. Drop the plans that lose a kept element. Whatever all the rest lose
        // is decided too, which can simplify the tree again.
        std::optional<AndNode> remaining = restricted(parent, decisions);
        if (!remaining) return;
        while (!remaining->lost.empty()) {
            for (Element element : remaining->lost) decisions[element] = Decision::kLost;
            remaining = restricted(*remaining, decisions);
            assert(remaining);  // nothing more has to be kept
        }
        const AndNode& tree = *remaining;

        // Step 2. Prune if the certain loss is already too heavy. With no choice left, it is a
        // plan's whole loss.
        const Loss certain = decided_loss(decisions);
        if (certain.weight > cutoff()) return;
        if (tree.choices.empty()) {
            record(certain);
            return;
        }

        // Step 3. Split a lone choice, such as the first lead. A conflict has to defeat all its
        // alternatives at once, so the bound is much tighter for each alone.
        if (tree.choices.size() == 1) {
            search_each(tree.choices[0], decisions, certain);
            return;
        }

        // Step 4. Bound, by cutting planes: solve the LP, add conflicts that its solution fails to
        // hit, and repeat. Prune as soon as the bound passes the cutoff.
        ElementFlags is_open(weights_.size());
        flag_elements(tree, is_open);
        const Elements open = flagged(is_open);
        PackingLp lp(open, weights_);
        inherit(inherited_conflicts, decisions, is_open, lp);
        assert(std::ranges::none_of(lp.conflicts(),
                                    [&](const Elements& each) { return can_keep(tree, each); }));
        Weights reduced_costs(weights_.size());
        int64_t bound = 0;
        const auto gap = [&] { return (cutoff() - certain.weight) * PackingLp::kScale - bound; };
        do {
            poll_();
            lp.solve();
            bound = lp.exact_bound(reduced_costs);
            if (gap() < 0) return;
        } while (add_violated_conflicts(tree, open, reduced_costs, lp));

        // Step 5. Round the LP's solution to a plan, by making cheap what the LP loses. A good plan
        // lowers the cutoff, which may prune this very node.
        const GreedyPlan rounded(tree, discounted_prices(open, lp));
        assert(weight_of(rounded.lost()) * PackingLp::kScale >= bound);
        record(certain, rounded.lost());
        if (gap() < 0) return;

        // Step 6. Reduced-cost fixing: keep any element whose loss would pass the cutoff.
        for (Element element : open)
            if (reduced_costs[element] > gap()) decisions[element] = Decision::kKept;

        // Step 7. Branch on the element most in doubt. Keeping it comes first, since that cuts the
        // tree down and so reaches whole plans sooner.
        const std::vector<Elements> conflicts = nearly_tight_conflicts(lp);
        const std::optional<Element> doubtful = most_doubtful(open, decisions, lp);
        if (!doubtful) {
            search(tree, decisions, conflicts);
            return;
        }
        for (Decision decision : {Decision::kKept, Decision::kLost}) {
            decisions[*doubtful] = decision;
            search(tree, decisions, conflicts);
        }
    }

    // Best first, by each alternative's greedy plan, so that the cutoff falls early.
    void search_each(const OrNode& choice, const Decisions& decisions, const Loss& certain) {
        std::vector<std::pair<double, size_t>> order;
        for (size_t place = 0; place < choice.size(); ++place) {
            const GreedyPlan plan(choice[place], {weights_.begin(), weights_.end()});
            record(certain, plan.lost());
            order.emplace_back(plan.cost(), place);
        }
        std::ranges::sort(order);
        for (const auto& [cost, place] : order) {
            const bool has_other_plans = !choice[place].choices.empty();
            if (has_other_plans) search(choice[place], decisions, {});
        }
    }

    static Elements flagged(const ElementFlags& flags) {
        Elements elements;
        for (size_t element = 0; element < flags.size(); ++element)
            if (flags[element]) elements.push_back(Element(element));
        return elements;
    }

    // A parent's conflict still holds without its kept elements. It is of no use once another of
    // them has left the tree, which a lost one has.
    static void inherit(const std::vector<Elements>& conflicts, const Decisions& decisions,
                        const ElementFlags& is_open, PackingLp& lp) {
        const auto is_kept = [&](Element element) { return decisions[element] == Decision::kKept; };
        const auto is_in_tree = [&](Element element) { return is_open[element]; };
        for (Elements conflict : conflicts) {
            std::erase_if(conflict, is_kept);
            if (!conflict.empty() && std::ranges::all_of(conflict, is_in_tree)) lp.add(conflict);
        }
    }

    // Separation. A violated conflict is made of elements that the LP mostly keeps, so those go
    // first, and among equals those with the most weight to pack. Returns whether it added any.
    bool add_violated_conflicts(const AndNode& tree, Elements order, const Weights& reduced_costs,
                                PackingLp& lp) const {
        std::erase_if(
            order, [&](Element element) { return lp.fraction_lost(element) > kWhollyLostAbove; });
        std::ranges::sort(order, {}, [&](Element element) {
            return std::tuple(std::lround(lp.fraction_lost(element) * kFractionSteps),
                              -reduced_costs[element], -weights_[element]);
        });
        bool added = false;
        int misses = 0;
        while (misses < kMostMisses) {
            const Elements conflict = minimal_conflict(tree, order, weights_.size());
            if (conflict.empty()) break;
            assert(!can_keep(tree, conflict));
            if (lp.coverage(conflict) < kViolatedBelow) {
                lp.add(conflict);
                added = true;
            } else {
                ++misses;
            }
            std::erase(order, conflict.front());  // so that the next is a different one
        }
        return added;
    }

    std::vector<double> discounted_prices(const Elements& open, const PackingLp& lp) const {
        std::vector<double> prices(weights_.size());
        for (Element element : open) {
            const double share = std::clamp(1 - lp.fraction_lost(element), kLeastPrice, 1.0);
            prices[element] = double(weights_[element]) * share;
        }
        return prices;
    }

    static std::vector<Elements> nearly_tight_conflicts(const PackingLp& lp) {
        std::vector<Elements> tight;
        for (const Elements& conflict : lp.conflicts())
            if (lp.coverage(conflict) < kNearlyTightBelow) tight.push_back(conflict);
        return tight;
    }

    // The undecided element that is heaviest and nearest to half lost, if any is left.
    std::optional<Element> most_doubtful(const Elements& elements, const Decisions& decisions,
                                         const PackingLp& lp) const {
        std::optional<Element> found;
        double most_doubt = 0;
        for (Element element : elements) {
            if (decisions[element] != Decision::kOpen) continue;
            const double x = lp.fraction_lost(element);
            const double doubt =
                double(weights_[element]) * (kLeastDoubt + std::max(0.0, x * (1 - x)));
            if (!found || doubt > most_doubt) {
                found = element;
                most_doubt = doubt;
            }
        }
        return found;
    }

    int64_t weight_of(const Elements& elements) const {
        int64_t weight = 0;
        for (Element element : elements) weight += weights_[element];
        return weight;
    }

    Loss decided_loss(const Decisions& decisions) const {
        Loss loss;
        for (size_t element = 0; element < decisions.size(); ++element) {
            if (decisions[element] != Decision::kLost) continue;
            loss.weight += weights_[element];
            loss.elements.push_back(Element(element));
        }
        return loss;
    }

    // The heaviest loss still of interest. With enough ties in hand, only a lighter one is.
    int64_t cutoff() const {
        const bool has_enough_ties = most_ties_ && incumbents_.size() >= *most_ties_;
        return has_enough_ties ? limit_ - 1 : limit_;
    }

    // Offers a plan that loses what is `certain`, and `more`.
    void record(const Loss& certain, const Elements& more = {}) {
        const int64_t weight = certain.weight + weight_of(more);
        if (weight > cutoff()) return;
        if (most_ties_ && weight < limit_) {
            incumbents_.clear();
            limit_ = weight;
        }
        Elements lost = certain.elements;
        lost.insert(lost.end(), more.begin(), more.end());
        std::ranges::sort(lost);
        assert(std::ranges::adjacent_find(lost) == lost.end());  // none was counted twice
        if (std::ranges::find(incumbents_, lost) == incumbents_.end())
            incumbents_.push_back(std::move(lost));
    }

    const Weights& weights_;
    const std::optional<size_t> most_ties_;
    const Poll& poll_;
    int64_t limit_;
    std::vector<Elements> incumbents_;
};

}  // namespace

std::vector<Elements> lightest_losses(const AndNode& tree, const Weights& weights, size_t most_ties,
                                      const Poll& poll) {
    const int64_t everything = std::reduce(weights.begin(), weights.end());
    return BranchAndBound(weights, everything, most_ties, poll).run(tree);
}

std::vector<Elements> losses_within(const AndNode& tree, const Weights& weights,
                                    int64_t most_weight, const Poll& poll) {
    return BranchAndBound(weights, most_weight, std::nullopt, poll).run(tree);
}

}  // namespace cardodds
