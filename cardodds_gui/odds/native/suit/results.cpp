#include "results.hpp"

#include <algorithm>
#include <cstring>

namespace cardodds {
namespace {

constexpr int8_t kNoLimit = 64;
constexpr size_t kPositionsBetweenPolls = 64;

// Adds a result to a list in which none covers another.
void add_undominated(std::vector<int8_t>& list, TricksView result) {
    const size_t size = result.size();
    for (size_t at = 0; at < list.size(); at += size)
        if (covers({&list[at], size}, result)) return;
    for (size_t at = 0; at < list.size();) {
        if (covers(result, {&list[at], size})) {
            std::memmove(&list[at], &list[list.size() - size], size);
            list.resize(list.size() - size);
        } else {
            at += size;
        }
    }
    list.insert(list.end(), result.begin(), result.end());
}

// On the layouts that allow a defender's card, the result is at most what follows that card.
void limit(int8_t* result, const Slice& slice, const int8_t* following, int8_t won) {
    slice.each([&](int before, int after) {
        result[before] = std::min(result[before], int8_t(following[after] + won));
    });
}

}  // namespace

const Results& ResultTable::at(const Position& position, const Poll& poll) {
    const uint64_t key = position.key();
    if (const auto found = cache_.find(key); found != cache_.end()) return found->second;
    Results results = declarer_plays(position, poll);
    if (cache_.size() % kPositionsBetweenPolls == kPositionsBetweenPolls - 1) poll();
    return cache_.emplace(key, std::move(results)).first->second;
}

Tricks ResultTable::double_dummy(const Position& position, const Poll& poll) {
    if (position.between_rounds()) return at(position, poll).double_dummy;
    return (position.declarer_to_play() ? declarer_plays(position, poll)
                                        : defender_plays(position, poll))
        .double_dummy;
}

bool ResultTable::can_take(const Position& position, TricksView tricks, const Poll& poll) {
    if (std::ranges::max(tricks) <= 0) return true;
    if (position.between_rounds()) {
        const Results& results = at(position, poll);
        if (!covers(results.double_dummy, tricks)) return false;
        if (results.is_listed()) return results.any_covers(tricks);
    }
    const Moves moves = (position.*choose_)();
    if (position.declarer_to_play())
        return std::ranges::any_of(
            moves, [&](Move move) { return can_take(position.play(move), tricks, poll); });
    return std::ranges::all_of(moves, [&](Move move) {
        const Position next = position.play(move);
        const Slice slice = position.slice(move);
        std::array<int8_t, kMostLayouts> left;
        slice.each([&](int before, int after) {
            left[after] = int8_t(tricks[before] - next.declarer_just_won());
        });
        return can_take(next, {left.data(), size_t(slice.size())}, poll);
    });
}

Results ResultTable::declarer_plays(const Position& position, const Poll& poll) {
    const Moves moves = (position.*choose_)();
    const int most = position.between_rounds() ? position.most_tricks() : kNoLimit;
    if (moves.count == 0 || most == 0)
        return {Tricks(position.layouts()), Tricks(position.layouts())};
    if (moves.count == 1) return defender_plays(position.play(*moves.begin()), poll);
    Results all{Tricks(position.layouts()), {}};
    std::vector<Tricks> unlisted;
    for (Move move : moves) {
        Results one = defender_plays(position.play(move), poll);
        if (one.count() == 1 && std::ranges::min(one.listed) == most) return one;
        for (size_t layout = 0; layout < one.double_dummy.size(); ++layout)
            all.double_dummy[layout] = std::max(all.double_dummy[layout], one.double_dummy[layout]);
        for (size_t place = 0; place < one.count(); ++place)
            add_undominated(all.listed, one[place]);
        if (!one.is_listed()) unlisted.push_back(std::move(one.double_dummy));
    }
    const auto is_outdone = [&](const Tricks& bound) { return all.any_covers(bound); };
    if (all.count() > longest_list_ || !std::ranges::all_of(unlisted, is_outdone))
        all.listed.clear();
    return all;
}

Results ResultTable::defender_plays(const Position& position, const Poll& poll) {
    struct Branch {
        Slice slice;
        const Results* results;
        int8_t won;
    };
    const size_t layouts = position.layouts();
    std::array<Results, kMostGroups + 1> mid_round;
    std::array<Branch, kMostGroups + 1> choices;
    size_t branches = 0, choosing = 0;
    bool listable = true;
    Results all{Tricks(layouts, kNoLimit), {}};
    for (Move move : position.useful_moves()) {
        const Position next = position.play(move);
        const Results& results = next.between_rounds()
                                     ? at(next, poll)
                                     : mid_round[branches++] = declarer_plays(next, poll);
        const Branch branch{position.slice(move), &results, next.declarer_just_won()};
        limit(all.double_dummy.data(), branch.slice, results.double_dummy.data(), branch.won);
        if (results.count() > 1) choices[choosing++] = branch;
        listable &= results.is_listed();
    }
    if (!listable) return all;
    // A lone result is its own double dummy, so only the branches with a choice remain.
    all.listed = all.double_dummy;
    Tricks combined(layouts);
    for (const Branch& branch : std::span(choices).first(choosing)) {
        std::vector<int8_t> list;
        for (size_t place = 0; place < all.count(); ++place) {
            for (size_t choice = 0; choice < branch.results->count(); ++choice) {
                std::ranges::copy(all[place], combined.begin());
                limit(combined.data(), branch.slice, (*branch.results)[choice].data(), branch.won);
                add_undominated(list, combined);
            }
            if (list.size() > longest_list_ * layouts) return {std::move(all.double_dummy), {}};
        }
        all.listed = std::move(list);
    }
    return all;
}

}  // namespace cardodds
