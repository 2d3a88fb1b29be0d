#include "choices.hpp"

#include <algorithm>
#include <iterator>

namespace cardodds {
namespace {

void unite(Stakes& into, const Stakes& more) {
    if (more.empty()) return;
    Stakes both;
    both.reserve(into.size() + more.size());
    std::ranges::set_union(into, more, std::back_inserter(both));
    into = std::move(both);
}

void require(Plans& all, Plans&& part) {
    unite(all.lost, part.lost);
    for (auto& choice : part.choices)
        if (std::ranges::find(all.choices, choice) == all.choices.end())
            all.choices.push_back(std::move(choice));
}

// Drops the alternatives that another outdoes, and takes out what all the rest give up.
Plans one_of(std::vector<Plans>&& given) {
    std::vector<Plans> flat;
    for (Plans& each : given) {
        if (each.choices.size() != 1) {
            flat.push_back(std::move(each));
            continue;
        }
        for (Plans& inner : each.choices[0]) {
            unite(inner.lost, each.lost);
            flat.push_back(std::move(inner));
        }
    }
    std::ranges::stable_sort(flat, {}, [](const Plans& each) {
        return std::pair(each.lost.size(), each.choices.size());
    });
    std::vector<Plans> kept;
    for (Plans& each : flat) {
        const auto outdoes = [&](const Plans& other) {
            return std::ranges::includes(each.lost, other.lost) &&
                   (other.choices.empty() || other.choices == each.choices);
        };
        if (std::ranges::none_of(kept, outdoes)) kept.push_back(std::move(each));
    }
    if (kept.size() == 1) return std::move(kept[0]);
    Plans all{kept[0].lost, {}};
    for (const Plans& each : kept)
        std::erase_if(all.lost,
                      [&](Stake stake) { return !std::ranges::binary_search(each.lost, stake); });
    for (Plans& each : kept)
        std::erase_if(each.lost,
                      [&](Stake stake) { return std::ranges::binary_search(all.lost, stake); });
    all.choices.push_back(std::move(kept));
    return all;
}

bool narrow_within(const Plans& plans, std::vector<Verdict>& verdicts, Plans& narrowed) {
    for (Stake stake : plans.lost)
        if (verdicts[stake] == Verdict::kKept) return false;
    bool possible = true;
    // What is lost here anyway costs nothing more further in.
    const auto lose = [&](const Stakes& stakes) {
        for (Stake stake : stakes) verdicts[stake] = Verdict::kLost;
    };
    for (Stake stake : plans.lost)
        if (verdicts[stake] == Verdict::kOpen) narrowed.lost.push_back(stake);
    lose(narrowed.lost);
    for (const auto& choice : plans.choices) {
        std::vector<Plans> left;
        for (const Plans& alternative : choice) {
            Plans one;
            if (!narrow_within(alternative, verdicts, one)) continue;
            const bool is_free = one.lost.empty() && one.choices.empty();
            if (is_free) left.clear();
            left.push_back(std::move(one));
            if (is_free) break;
        }
        if (!(possible = !left.empty())) break;
        Plans part = one_of(std::move(left));
        lose(part.lost);
        require(narrowed, std::move(part));
    }
    for (Stake stake : narrowed.lost) verdicts[stake] = Verdict::kOpen;
    return possible;
}

}  // namespace

bool narrow(const Plans& plans, const std::vector<Verdict>& verdicts, Plans& narrowed) {
    std::vector<Verdict> scratch = verdicts;
    return narrow_within(plans, scratch, narrowed);
}

Unfolding::Unfolding(const Position& start, Path path, ResultTable& table, const Poll& poll)
    : table_(table), double_dummy_(table.at(start, poll).double_dummy) {
    std::vector<int> layouts;
    for (int layout = 0; layout < start.layouts(); ++layout) {
        layouts.push_back(layout);
        first_stake_.push_back(int(meanings.size()));
        for (int trick = 1; trick <= double_dummy_[layout]; ++trick)
            meanings.push_back({layout, trick});
    }
    plans = unfold(start, layouts, 0, path, poll);
}

Stakes Unfolding::given_up(TricksView result, const std::vector<int>& layouts, int won) const {
    Stakes lost;
    for (size_t place = 0; place < layouts.size(); ++place)
        for (int made = won + result[place]; made < double_dummy_[layouts[place]]; ++made)
            lost.push_back(Stake(first_stake_[layouts[place]] + made));
    return lost;
}

// `layouts` gives each of this position's layouts its number at the start.
Plans Unfolding::unfold(const Position& position, const std::vector<int>& layouts, int won,
                        Path path, const Poll& poll) {
    if (!path.empty() && position.declarer_to_play())
        return unfold(position.play(path[0]), layouts, won, path.subspan(1), poll);
    std::vector<Plans> alternatives;
    if (position.between_rounds()) {
        const Results& results = table_.at(position, poll);
        for (size_t place = 0; place < results.count(); ++place)
            alternatives.push_back({given_up(results[place], layouts, won), {}});
        if (results.is_listed()) return one_of(std::move(alternatives));
        poll();
    }
    if (position.declarer_to_play()) {
        for (Move move : position.useful_moves())
            alternatives.push_back(unfold(position.play(move), layouts, won, {}, poll));
        return one_of(std::move(alternatives));
    }
    Plans all;
    for (Move move : position.useful_moves()) {
        const Position next = position.play(move);
        std::vector<int> left;
        position.slice(move).each([&](int before, int) { left.push_back(layouts[before]); });
        const Path rest = !path.empty() && path[0].rank == move.rank ? path.subspan(1) : Path();
        require(all, unfold(next, left, won + next.declarer_just_won(), rest, poll));
    }
    return all;
}

}  // namespace cardodds
