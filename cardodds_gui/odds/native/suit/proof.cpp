#include "proof.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "packing.hpp"

namespace cardodds {
namespace {

constexpr size_t kKeepAll = SIZE_MAX;  // in place of a number of ties: the bound stays as given
constexpr int kMostMisses = 3;
constexpr double kNearlyTight = 1.3;  // conflicts slacker than this are not handed down

struct Loss {
    int64_t worth = 0;
    Stakes stakes;
};

void mark_stakes(const Plans& plans, std::vector<char>& marks) {
    for (Stake stake : plans.lost) marks[stake] = true;
    for (const auto& choice : plans.choices)
        for (const Plans& alternative : choice) mark_stakes(alternative, marks);
}

// The latest place in an order of stakes that some plan keeps everything before. Exact between
// `floor` and `ceiling`, as in alpha-beta search.
int first_loss(const Plans& plans, const std::vector<int>& place, int floor, int ceiling) {
    for (Stake stake : plans.lost)
        if ((ceiling = std::min(ceiling, place[stake])) <= floor) return ceiling;
    for (const auto& choice : plans.choices) {
        int best = floor;
        for (const Plans& alternative : choice)
            if ((best = std::max(best, first_loss(alternative, place, best, ceiling))) >= ceiling)
                break;
        if ((ceiling = std::min(ceiling, best)) <= floor) break;
    }
    return ceiling;
}

// A conflict with nothing to spare, from as early in the order as possible, or none.
Stakes conflict_among(const Plans& plans, const Stakes& order, size_t stake_count) {
    int end = int(order.size());
    std::vector<int> place(stake_count, end);
    for (int at = 0; at < end; ++at) place[order[at]] = at;
    Stakes conflict;
    for (int at; (at = first_loss(plans, place, -1, end)) >= 0 && at < end; end = at) {
        conflict.push_back(order[at]);
        place[order[at]] = -1;
    }
    return conflict;
}

// Takes the cheapest alternative of each choice in turn, and makes free what that gives up.
double cheapest(const Plans& plans, std::vector<double>& price, Stakes& lost) {
    double total = 0;
    for (Stake stake : plans.lost)
        if (price[stake] >= 0)
            total += price[stake], price[stake] = -1 - price[stake], lost.push_back(stake);
    for (const auto& choice : plans.choices) {
        double best = INFINITY;
        Stakes best_lost;
        for (const Plans& alternative : choice) {
            const size_t before = lost.size();
            const double cost = cheapest(alternative, price, lost);
            if (cost < best) best = cost, best_lost.assign(lost.begin() + before, lost.end());
            for (; lost.size() > before; lost.pop_back())
                price[lost.back()] = -1 - price[lost.back()];
            if (best == 0) break;
        }
        for (Stake stake : best_lost) price[stake] = -1 - price[stake], lost.push_back(stake);
        total += best;
    }
    return total;
}

class Proof {
  public:
    Proof(const std::vector<int64_t>& worth, int64_t most, size_t most_ties, const Poll& poll)
        : worth_(worth), most_ties_(most_ties), poll_(poll), least_(most) {}

    std::vector<Stakes> run(const Plans& plans) {
        std::vector<Verdict> verdicts;
        for (int64_t each : worth_) verdicts.push_back(each ? Verdict::kOpen : Verdict::kLost);
        search(plans, verdicts, {});
        return std::move(best_);
    }

  private:
    void search(const Plans& given, std::vector<Verdict> verdicts,
                const std::vector<Stakes>& conflicts) {
        poll_();
        Plans plans;
        if (!narrow(given, verdicts, plans)) return;
        while (!plans.lost.empty()) {
            for (Stake stake : plans.lost) verdicts[stake] = Verdict::kLost;
            const Plans wider = std::exchange(plans, {});
            narrow(wider, verdicts, plans);
        }
        Loss sure;
        for (size_t stake = 0; stake < verdicts.size(); ++stake)
            if (verdicts[stake] == Verdict::kLost)
                sure.worth += worth_[stake], sure.stakes.push_back(Stake(stake));
        if (sure.worth > most_of_interest()) return;
        if (plans.choices.empty()) return record(sure);
        if (plans.choices.size() == 1) {  // such as the first lead: the bound is tighter one by one
            std::vector<std::pair<double, const Plans*>> order;
            for (const Plans& alternative : plans.choices[0])
                order.emplace_back(try_plan(alternative, sure, [](Stake) { return 0.0; }),
                                   &alternative);
            std::ranges::sort(order);
            for (const auto& [_, alternative] : order)
                if (!alternative->choices.empty()) search(*alternative, verdicts, {});
            return;
        }
        bound_and_branch(plans, std::move(verdicts), sure, conflicts);
    }

    void bound_and_branch(const Plans& plans, std::vector<Verdict> verdicts, const Loss& sure,
                          const std::vector<Stakes>& conflicts) {
        std::vector<char> in_play(worth_.size());
        mark_stakes(plans, in_play);
        Stakes stakes;
        for (size_t stake = 0; stake < in_play.size(); ++stake)
            if (in_play[stake]) stakes.push_back(Stake(stake));
        Packing packing(stakes, worth_);
        for (Stakes conflict : conflicts) {
            std::erase_if(conflict, [&](Stake stake) { return verdicts[stake] == Verdict::kKept; });
            if (!conflict.empty() &&
                std::ranges::all_of(conflict, [&](Stake stake) { return in_play[stake]; }))
                packing.add(conflict);
        }
        std::vector<int64_t> unspent(worth_.size());
        int64_t room;
        const auto share_lost = [&](Stake stake) { return packing.share_lost(stake); };
        do {
            poll_();
            packing.solve();
            room = (most_of_interest() - sure.worth) * Packing::kScale - packing.bound(unspent);
            if (room < 0) return;
        } while (add_conflicts(plans, stakes, unspent, packing));
        try_plan(plans, sure, share_lost);
        room = (most_of_interest() - sure.worth) * Packing::kScale - packing.bound(unspent);
        if (room < 0) return;

        std::vector<Stakes> tight;
        for (const Stakes& conflict : packing.conflicts()) {
            double lost = 0;
            for (Stake stake : conflict) lost += share_lost(stake);
            if (lost < kNearlyTight) tight.push_back(conflict);
        }
        // A stake too dear to lose is kept. Of the rest, branch on the one most in doubt.
        Stake doubtful = -1;
        double most_doubt = -1;
        for (Stake stake : stakes) {
            const double doubt =
                double(worth_[stake]) *
                (0.001 + std::max(0.0, share_lost(stake) * (1 - share_lost(stake))));
            if (unspent[stake] > room)
                verdicts[stake] = Verdict::kKept;
            else if (doubt > most_doubt)
                most_doubt = doubt, doubtful = stake;
        }
        if (doubtful < 0) return search(plans, verdicts, tight);
        for (Verdict verdict : {Verdict::kKept, Verdict::kLost}) {
            verdicts[doubtful] = verdict;
            search(plans, verdicts, tight);
        }
    }

    int64_t most_of_interest() const { return best_.size() < most_ties_ ? least_ : least_ - 1; }

    void record(Loss loss) {
        if (loss.worth > most_of_interest()) return;
        if (loss.worth < least_ && most_ties_ != kKeepAll) best_.clear(), least_ = loss.worth;
        std::ranges::sort(loss.stakes);
        if (std::ranges::find(best_, loss.stakes) == best_.end())
            best_.push_back(std::move(loss.stakes));
    }

    // Records a plan that is quick to find and likely to be good, and returns its discounted cost.
    template <class Discount>
    double try_plan(const Plans& plans, Loss loss, Discount discount) {
        std::vector<double> price(worth_.size());
        for (size_t stake = 0; stake < price.size(); ++stake)
            price[stake] =
                double(worth_[stake]) * std::clamp(1 - discount(Stake(stake)), 1e-4, 1.0);
        Stakes lost;
        const double cost = cheapest(plans, price, lost);
        for (Stake stake : lost) loss.worth += worth_[stake], loss.stakes.push_back(stake);
        record(std::move(loss));
        return cost;
    }

    // Looks for conflicts that the bound does not yet pay for.
    bool add_conflicts(const Plans& plans, Stakes order, const std::vector<int64_t>& unspent,
                       Packing& packing) {
        const auto rank = [&](Stake stake) {
            return std::tuple(std::lround(packing.share_lost(stake) * 1000), -unspent[stake],
                              -worth_[stake]);
        };
        std::erase_if(order, [&](Stake stake) { return packing.share_lost(stake) > 0.999; });
        std::ranges::sort(order, {}, rank);
        bool added = false;
        for (int misses = 0; misses < kMostMisses;) {
            const Stakes conflict = conflict_among(plans, order, worth_.size());
            if (conflict.empty()) break;
            double lost = 0;
            for (Stake stake : conflict) lost += packing.share_lost(stake);
            if (lost < 0.99)
                packing.add(conflict), added = true;
            else
                ++misses;
            std::erase(order, conflict[0]);
        }
        return added;
    }

    const std::vector<int64_t>& worth_;
    size_t most_ties_;
    const Poll& poll_;
    int64_t least_;
    std::vector<Stakes> best_;
};

}  // namespace

std::vector<Stakes> least_losses(const Plans& plans, const std::vector<int64_t>& worth,
                                 size_t most_ties, const Poll& poll) {
    return Proof(worth, std::reduce(worth.begin(), worth.end()), most_ties, poll).run(plans);
}

std::vector<Stakes> losses_within(const Plans& plans, const std::vector<int64_t>& worth,
                                  int64_t most, const Poll& poll) {
    return Proof(worth, most, kKeepAll, poll).run(plans);
}

}  // namespace cardodds
