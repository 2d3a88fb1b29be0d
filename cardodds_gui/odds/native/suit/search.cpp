#include "search.hpp"

#include <numeric>
#include <stdexcept>

#include "branch_and_bound.hpp"

namespace cardodds {
namespace {

void check_path(Position position, Path path) {
    for (Move move : path) {
        position.check_legal(move);
        position = position.play(move);
    }
}

std::vector<Tricks> results_of(const PlanTree& tree, const std::vector<Elements>& losses) {
    std::vector<Tricks> results;
    for (const Elements& lost : losses) results.push_back(tree.result_of(lost));
    return results;
}

}  // namespace

std::vector<Tricks> Search::best(const Gains& gains, size_t most_ties, Path path,
                                 const Poll& poll) {
    check(gains);
    check_path(start, path);

    // Step 1. A path needs a tree of its own, since a front drops the plans that start badly.
    if (!path.empty())
        return best_in(PlanTree(start, path, any_play, poll), gains, most_ties, poll);

    // Step 2. Play from the top, if that reaches the upper bound. So a target that is sure, or out
    // of reach, needs no search.
    const Tricks& from_the_top = routine.at(start, poll).double_dummy;
    const Tricks upper_bound(start.layouts(), int8_t(start.most_tricks()));
    if (score(from_the_top, gains) == score(upper_bound, gains)) return {from_the_top};

    // Step 3. If the front is listed, the best result is in it.
    const ParetoFront& front = any_play.at(start, poll);
    if (front.is_listed()) return best_in(front, gains, most_ties);

    // Step 4. Otherwise, branch and bound on the AND/OR tree.
    return best_in(whole_tree(poll), gains, most_ties, poll);
}

std::vector<Tricks> Search::scoring(const Gains& gains, int64_t least, int64_t enough,
                                    size_t most_listed, const Poll& poll) {
    check(gains);
    const PlanTree& tree = whole_tree(poll);
    const Weights weights = weights_of(tree, gains);
    const int64_t double_dummy_score = std::reduce(weights.begin(), weights.end());
    return results_of(tree, losses_within(tree.root(), weights, double_dummy_score - least,
                                          double_dummy_score - enough, most_listed, poll));
}

std::vector<Tricks> Search::best_in(const ParetoFront& front, const Gains& gains,
                                    size_t most_ties) const {
    std::vector<Tricks> found;
    int64_t best_score = 0;  // no score is lower
    for (size_t place = 0; place < front.size(); ++place) {
        const TricksView result = front[place];
        const int64_t scored = score(result, gains);
        if (scored > best_score) {
            found.clear();
            best_score = scored;
        }
        if (scored == best_score && found.size() < most_ties)
            found.emplace_back(result.begin(), result.end());
    }
    return found;
}

std::vector<Tricks> Search::best_in(const PlanTree& tree, const Gains& gains, size_t most_ties,
                                    const Poll& poll) const {
    return results_of(tree, lightest_losses(tree.root(), weights_of(tree, gains), most_ties, poll));
}

const PlanTree& Search::whole_tree(const Poll& poll) {
    if (!whole_tree_) whole_tree_.emplace(start, Path(), any_play, poll);
    return *whole_tree_;
}

void Search::check(const Gains& gains) const {
    constexpr auto kComplaint = "the gains do not suit this search";
    if (gains.size() != size_t(start.layouts() * start.rounds_left()))
        throw std::logic_error(kComplaint);
    int64_t room = kMostGains;
    for (int64_t gain : gains) {
        if (gain < 0 || gain > room) throw std::logic_error(kComplaint);
        room -= gain;
    }
}

int64_t Search::score(TricksView result, const Gains& gains) const {
    const size_t rounds = start.rounds_left();
    int64_t total = 0;
    for (size_t layout = 0; layout < result.size(); ++layout)
        for (int trick = 0; trick < result[layout]; ++trick)
            total += gains[layout * rounds + trick];
    return total;
}

Weights Search::weights_of(const PlanTree& tree, const Gains& gains) const {
    const int rounds = start.rounds_left();
    Weights weights;
    for (const auto& [layout, trick] : tree.meanings())
        weights.push_back(gains[layout * rounds + trick - 1]);
    return weights;
}

}  // namespace cardodds
