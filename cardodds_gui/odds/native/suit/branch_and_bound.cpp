#include "branch_and_bound.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace cardodds {
namespace {

// These steer the search. They affect its speed, and which of several tied results it meets first,
// but never the best weight. "Coverage" and "fraction" are the LP's, from 0 for kept to 1 for lost.

// A conflict joins the LP only with coverage under this. Nearer 1, it would barely raise the bound,
// and rounding error could let in one that is already there.
constexpr double kViolatedBelow = 0.99;
// An element with a fraction above this covers any conflict alone, so it is in no violated one.
constexpr double kWhollyLostAbove = 0.999;
// Fractions are sorted in thousandths, so that rounding error does not hide a tie.
constexpr double kFractionSteps = 1000;
// A round of separation ends at this many conflicts that are not violated. Later ones are drawn
// from elements that are more nearly lost, so they are less likely still to be.
constexpr int kMostMisses = 6;
// The least share of its weight that an element costs the greedy plan. It is enough to prefer the
// lighter of two that the LP has lost, and too little to outweigh one that the LP has kept.
constexpr double kLeastPrice = 1e-4;
// Added to x(1 - x), which is at most 1/4, so that weight picks the branch when no x is fractional.
constexpr double kLeastDoubt = 0.001;
// The LP stops once it passes the cutoff by a unit and this share, which its exact bound may lose.
constexpr double kRoundingRoom = 1e-9;
// Once a loss is light enough, this many more nodes are searched for a lighter one. The best plan
// is usually found early, and the rest of the time would go on proving it.
constexpr int kNodesToImprove = 12;

struct Loss {
    int64_t weight = 0;
    Elements elements;
};

using ElementFlags = std::vector<char>;  // by element; bytes are faster than vector<bool>'s bits

// Adds to each element's exposure: how many times a plan drawn at random would lose it.
void add_exposure(const AndNode& node, double chance, std::vector<double>& exposure) {
    for (Element element : node.lost) exposure[element] += chance;
    for (const OrNode& choice : node.choices)
        for (const AndNode& alternative : choice)
            add_exposure(alternative, chance / double(choice.size()), exposure);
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

// Which losses are wanted.
struct Aim {
    int64_t limit;                        // none heavier than this
    std::optional<size_t> most_ties;      // with it, the limit falls to the lightest loss found
    std::optional<int64_t> light_enough;  // one this light ends the search, after a few more nodes
    size_t most_listed = SIZE_MAX;        // this many losses end it at once
};

// An independent part of the tree, set aside while the rest is searched.
struct Aside {
    const AndNode* tree;
    Decisions decisions;
    const PackingLp* lp;
    Loss lightest;
    std::vector<Loss> others;  // lightest first
    int64_t listed_to = -1;    // without ties to find, `others` has all up to this much heavier
};

class BranchAndBound {
  public:
    BranchAndBound(const Weights& weights, Aim aim, const Poll& poll)
        : weights_(weights), poll_(poll), aim_(aim) {}

    std::vector<Loss> run(const AndNode& tree, const Decisions& decisions, const PackingLp* lp) {
        search(tree, decisions, lp);
        return std::move(incumbents_);
    }

  private:
    // One node of the branch and bound: the plans of the `parent` that fit the `decisions`. The
    // programme is the last one solved on the way here, if there was one.
    void search(const AndNode& parent, Decisions decisions, const PackingLp* parents_lp) {
        if (cutoff() < 0 || (nodes_left_ && --*nodes_left_ < 0)) return;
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
            search_each(tree.choices[0], decisions, certain, parents_lp);
            return;
        }

        // Step 4. Bound, by cutting planes: solve the LP, add conflicts that its solution fails to
        // hit, and repeat. Prune as soon as the bound passes the cutoff.
        const Elements open = elements_of(tree, weights_.size());
        PackingLp lp =
            parents_lp ? parents_lp->narrowed(open, decisions) : PackingLp(open, weights_);
        assert(std::ranges::none_of(lp.conflicts(),
                                    [&](const Elements& each) { return can_keep(tree, each); }));
        Weights reduced_costs(weights_.size());
        int64_t bound = 0;
        const auto gap = [&] { return (cutoff() - certain.weight) * PackingLp::kScale - bound; };
        do {
            poll_();
            lp.solve(double(cutoff() - certain.weight) * (1 + kRoundingRoom) + 1);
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

        // Step 7. Search independent parts apart, so that their nodes add up and do not multiply.
        if (const auto parts = independent_parts(tree, weights_.size()); !parts.empty()) {
            search_apart(parts, decisions, certain, lp);
            return;
        }

        // Step 8. Branch on the element most in doubt. Keeping it comes first, since that cuts the
        // tree down and so reaches whole plans sooner.
        const std::optional<Element> doubtful = most_doubtful(tree, open, decisions, lp);
        if (!doubtful) {
            search(tree, decisions, &lp);
            return;
        }
        for (Decision decision : {Decision::kKept, Decision::kLost}) {
            decisions[*doubtful] = decision;
            search(tree, decisions, &lp);
        }
    }

    // Best first, by each alternative's greedy plan, so that the cutoff falls early.
    void search_each(const OrNode& choice, const Decisions& decisions, const Loss& certain,
                     const PackingLp* lp) {
        std::vector<std::pair<double, size_t>> order;
        for (size_t place = 0; place < choice.size(); ++place) {
            const GreedyPlan plan(choice[place], {weights_.begin(), weights_.end()});
            record(certain, plan.lost());
            order.emplace_back(plan.cost(), place);
        }
        std::ranges::sort(order);
        for (const auto& [cost, place] : order) {
            const bool has_other_plans = !choice[place].choices.empty();
            if (has_other_plans) search(choice[place], decisions, lp);
        }
    }

    // Finds the best plans of each smaller part, and searches the largest with those set aside.
    void search_apart(const std::vector<AndNode>& parts, Decisions decisions, const Loss& certain,
                      const PackingLp& lp) {
        const size_t aside_before = aside_.size();
        int64_t room = cutoff() - certain.weight;
        for (const AndNode& part : std::span(parts).first(parts.size() - 1)) {
            Decisions own(decisions.size(), Decision::kElsewhere);
            for (Element element : elements_of(part, weights_.size()))
                own[element] = std::exchange(decisions[element], Decision::kElsewhere);
            const Aim best{room, aim_.most_ties.value_or(1), std::nullopt};
            const std::vector<Loss> ties =
                BranchAndBound(weights_, best, poll_).run(part, own, &lp);
            if (ties.empty()) {
                aside_.resize(aside_before);
                return;
            }
            aside_.push_back({&part, own, &lp, ties.front(), {ties.begin() + 1, ties.end()}});
            room -= ties.front().weight;
        }
        search(parts.back(), decisions, &lp);
        aside_.resize(aside_before);
    }

    // A part's heavier plans are listed only once there is known to be room for them. So if there
    // are too many to list, there are too many whole plans as well.
    void list_others(Aside& part, int64_t room) const {
        if (aim_.most_ties || room <= part.listed_to) return;
        const Aim all{part.lightest.weight + room, std::nullopt, std::nullopt, aim_.most_listed};
        part.others = BranchAndBound(weights_, all, poll_).run(*part.tree, part.decisions, part.lp);
        std::erase_if(part.others,
                      [&](const Loss& each) { return each.elements == part.lightest.elements; });
        std::ranges::stable_sort(part.others, {}, &Loss::weight);
        part.listed_to = room;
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

    // The undecided element that is heaviest and nearest to half lost, if any is left. It counts
    // for more if many plans lose it, since to keep it then rules out more of the tree.
    std::optional<Element> most_doubtful(const AndNode& tree, const Elements& elements,
                                         const Decisions& decisions, const PackingLp& lp) const {
        std::vector<double> exposure(weights_.size());
        add_exposure(tree, 1, exposure);
        std::optional<Element> found;
        double most_doubt = 0;
        for (Element element : elements) {
            if (decisions[element] != Decision::kOpen) continue;
            const double x = lp.fraction_lost(element);
            const double doubt = double(weights_[element]) * std::sqrt(exposure[element]) *
                                 (kLeastDoubt + std::max(0.0, x * (1 - x)));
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

    // Its weight counts the lightest loss of each part set aside, though its elements do not.
    Loss decided_loss(const Decisions& decisions) const {
        Loss loss;
        for (const Aside& part : aside_) loss.weight += part.lightest.weight;
        for (size_t element = 0; element < decisions.size(); ++element) {
            if (decisions[element] != Decision::kLost) continue;
            loss.weight += weights_[element];
            loss.elements.push_back(Element(element));
        }
        return loss;
    }

    // The heaviest loss still of interest. With enough ties in hand, only a lighter one is.
    int64_t cutoff() const {
        if (incumbents_.size() >= aim_.most_listed) return -1;
        const bool has_enough_ties = aim_.most_ties && incumbents_.size() >= *aim_.most_ties;
        return has_enough_ties ? aim_.limit - 1 : aim_.limit;
    }

    // Offers a plan that loses what is `certain`, and `more`.
    void record(const Loss& certain, const Elements& more = {}) {
        complete(with(certain, more, weight_of(more)), 0);
    }

    static Loss with(Loss loss, const Elements& more, int64_t extra_weight) {
        loss.elements.insert(loss.elements.end(), more.begin(), more.end());
        loss.weight += extra_weight;
        return loss;
    }

    // Offers a loss with each choice of plans for the parts set aside, from this `part` on.
    void complete(Loss loss, size_t part) {
        if (loss.weight > cutoff()) return;
        if (part == aside_.size()) {
            keep(std::move(loss));
            return;
        }
        complete(with(loss, aside_[part].lightest.elements, 0), part + 1);
        list_others(aside_[part], cutoff() - loss.weight);
        for (const Loss& each : aside_[part].others) {
            const int64_t extra_weight = each.weight - aside_[part].lightest.weight;
            if (loss.weight + extra_weight > cutoff()) break;
            complete(with(loss, each.elements, extra_weight), part + 1);
        }
    }

    void keep(Loss loss) {
        assert(loss.weight == weight_of(loss.elements));
        if (!nodes_left_ && aim_.light_enough && loss.weight <= *aim_.light_enough) {
            nodes_left_ = kNodesToImprove;
            aim_.most_ties = 1;
            aim_.most_listed = SIZE_MAX;
            forget_incumbents();
        }
        if (aim_.most_ties && loss.weight < aim_.limit) {
            aim_.limit = loss.weight;
            forget_incumbents();
        }
        std::ranges::sort(loss.elements);
        assert(std::ranges::adjacent_find(loss.elements) == loss.elements.end());  // none twice
        if (seen_.insert(loss.elements).second) incumbents_.push_back(std::move(loss));
    }

    void forget_incumbents() {
        incumbents_.clear();
        seen_.clear();
    }

    const Weights& weights_;
    const Poll& poll_;
    Aim aim_;
    std::optional<int> nodes_left_;  // no limit until a loss is light enough
    std::vector<Aside> aside_;
    std::vector<Loss> incumbents_;
    std::set<Elements> seen_;  // their elements
};

std::vector<Elements> losses(const AndNode& tree, const Weights& weights, Aim aim,
                             const Poll& poll) {
    // Giving up what weighs nothing shrinks the tree, most of all for a single target.
    Decisions decisions;
    for (int64_t weight : weights)
        decisions.push_back(weight == 0 ? Decision::kLost : Decision::kOpen);
    std::vector<Elements> found;
    for (Loss& loss : BranchAndBound(weights, aim, poll).run(tree, decisions, nullptr))
        found.push_back(std::move(loss.elements));
    return found;
}

}  // namespace

std::vector<Elements> lightest_losses(const AndNode& tree, const Weights& weights, size_t most_ties,
                                      const Poll& poll) {
    const int64_t everything = std::reduce(weights.begin(), weights.end());
    return losses(tree, weights, {everything, most_ties, std::nullopt}, poll);
}

std::vector<Elements> losses_within(const AndNode& tree, const Weights& weights,
                                    int64_t most_weight, int64_t light_enough, size_t most_listed,
                                    const Poll& poll) {
    return losses(tree, weights, {most_weight, std::nullopt, light_enough, most_listed}, poll);
}

}  // namespace cardodds
