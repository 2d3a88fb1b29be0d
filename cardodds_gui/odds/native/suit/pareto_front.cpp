#include "pareto_front.hpp"

#include <algorithm>
#include <cstring>

namespace cardodds {
namespace {

// More than any number of tricks, and small enough that `dominates` cannot overflow.
constexpr int8_t kInfinity = 64;
// A poll reads the clock, which is too dear to do for every position.
constexpr size_t kPositionsBetweenPolls = 64;
constexpr int kMostDefendersMoves = kMostGroups + 1;  // any group, or showing out

// One card of a defender's, and what declarer can achieve after it.
struct Branch {
    Slice slice;
    const ParetoFront* front;
    int tricks_won;  // with the round that the card ends
};

// Adds a result to a list, held end to end, in which none dominates another.
void add_undominated(std::vector<int8_t>& list, TricksView result) {
    const size_t size = result.size();
    for (size_t at = 0; at < list.size(); at += size)
        if (dominates({&list[at], size}, result)) return;
    for (size_t at = 0; at < list.size();) {
        if (dominates(result, {&list[at], size})) {  // the last takes its place
            std::memmove(&list[at], &list[list.size() - size], size);
            list.resize(list.size() - size);
        } else {
            at += size;
        }
    }
    list.insert(list.end(), result.begin(), result.end());
}

// On the layouts that allow a defender's card, the result is at most what follows that card.
void take_minimum(Tricks& result, const Branch& branch, TricksView following) {
    assert(following.size() == size_t(branch.slice.size()));
    // A store to an int8_t may alias anything, so the loop vectorises only on local copies.
    int8_t* const tricks = result.data();
    const int won = branch.tricks_won;
    const Slice slice = branch.slice;
    slice.each([=](int before, int after) {
        tricks[before] = std::min(tricks[before], int8_t(following[after] + won));
    });
}

// No result dominates another, and the best of them on each layout is the double-dummy result.
[[maybe_unused]] bool is_consistent(const ParetoFront& front) {
    if (!front.is_listed()) return true;
    Tricks best(front.double_dummy.size());
    for (size_t place = 0; place < front.size(); ++place) {
        for (size_t other = 0; other < front.size(); ++other)
            if (other != place && dominates(front[other], front[place])) return false;
        for (size_t layout = 0; layout < best.size(); ++layout)
            best[layout] = std::max(best[layout], front[place][layout]);
    }
    return best == front.double_dummy;
}

}  // namespace

const ParetoFront& FrontTable::at(const Position& position, const Poll& poll) {
    const uint64_t key = position.key();
    if (const auto found = cache_.find(key); found != cache_.end()) {
        assert(found->second.double_dummy.size() == size_t(position.layouts()));
        return found->second;
    }
    ParetoFront front = declarer_plays(position, poll);
    assert(front.size() <= longest_front_ && is_consistent(front));
    if ((cache_.size() + 1) % kPositionsBetweenPolls == 0) poll();
    return cache_.emplace(key, std::move(front)).first->second;
}

Tricks FrontTable::double_dummy(const Position& position, const Poll& poll) {
    if (position.between_rounds()) return at(position, poll).double_dummy;
    if (position.declarer_to_play()) return declarer_plays(position, poll).double_dummy;
    return defender_plays(position, poll).double_dummy;
}

// A plain AND/OR search, which stops wherever the table has the answer.
bool FrontTable::can_take(const Position& position, TricksView tricks, const Poll& poll) {
    if (std::ranges::max(tricks) <= 0) return true;
    if (position.between_rounds()) {
        const ParetoFront& front = at(position, poll);
        if (!dominates(front.double_dummy, tricks)) return false;
        if (front.is_listed()) return front.any_dominates(tricks);
    }
    const Moves moves = moves_from(position);
    if (position.declarer_to_play())
        return std::ranges::any_of(
            moves, [&](Move move) { return can_take(position.play(move), tricks, poll); });
    return std::ranges::all_of(moves, [&](Move move) {
        const Position next = position.play(move);
        const Slice slice = position.slice(move);
        const int won = next.tricks_just_won();
        std::array<int8_t, kMostLayouts> needed;
        slice.each([&](int before, int after) { needed[after] = int8_t(tricks[before] - won); });
        return can_take(next, {needed.data(), size_t(slice.size())}, poll);
    });
}

// Declarer picks one card for all the layouts, so the front is the union of each card's front.
ParetoFront FrontTable::declarer_plays(const Position& position, const Poll& poll) {
    // Step 1. Stop if no card can be led, or no trick won.
    const Moves moves = moves_from(position);
    const int most = position.between_rounds() ? position.most_tricks() : kInfinity;
    if (moves.empty() || most == 0) return {Tricks(position.layouts()), Tricks(position.layouts())};
    if (moves.size() == 1) return defender_plays(position.play(moves.front()), poll);

    // Step 2. Merge the fronts. A card that reaches the upper bound everywhere cuts off the rest.
    ParetoFront all{Tricks(position.layouts()), {}};
    std::vector<Tricks> unlisted_bounds;
    for (Move move : moves) {
        ParetoFront one = defender_plays(position.play(move), poll);
        if (one.size() == 1 && std::ranges::min(one.listed) == most) return one;
        for (size_t layout = 0; layout < one.double_dummy.size(); ++layout)
            all.double_dummy[layout] = std::max(all.double_dummy[layout], one.double_dummy[layout]);
        for (size_t place = 0; place < one.size(); ++place) add_undominated(all.listed, one[place]);
        if (!one.is_listed()) unlisted_bounds.push_back(std::move(one.double_dummy));
    }

    // Step 3. Keep the list only if it is short and complete. A card with an unlisted front leaves
    // it complete if even that card's double-dummy result is dominated.
    const auto is_dominated = [&](const Tricks& bound) { return all.any_dominates(bound); };
    if (all.size() > longest_front_ || !std::ranges::all_of(unlisted_bounds, is_dominated))
        all.listed.clear();
    return all;
}

// Declarer picks a plan to follow each card. The defender sees the layout and knows the plans, so
// each combination of plans takes, on each layout, the minimum over the cards that can be played.
ParetoFront FrontTable::defender_plays(const Position& position, const Poll& poll) {
    const size_t layouts = position.layouts();
    ParetoFront all{Tricks(layouts, kInfinity), {}};

    // Step 1. Find the front after each card, and the minimum of their double-dummy results.
    std::array<ParetoFront, kMostDefendersMoves> mid_round;  // which the table does not hold
    std::array<Branch, kMostDefendersMoves> with_choice;
    size_t mid_round_count = 0, choice_count = 0;
    bool all_listed = true;
    for (Move move : position.useful_moves()) {
        const Position next = position.play(move);
        Branch branch{position.slice(move), nullptr, next.tricks_just_won()};
        if (next.between_rounds()) {
            branch.front = &at(next, poll);
        } else {
            mid_round[mid_round_count] = declarer_plays(next, poll);
            branch.front = &mid_round[mid_round_count++];
        }
        take_minimum(all.double_dummy, branch, branch.front->double_dummy);
        if (branch.front->size() > 1) with_choice[choice_count++] = branch;
        if (!branch.front->is_listed()) all_listed = false;
    }
    assert(std::ranges::max(all.double_dummy) < kInfinity);  // every layout allows some move
    if (!all_listed) return all;

    // Step 2. Form the product of the fronts, a branch at a time, and give up if it grows too long.
    // A front of one is its own double-dummy result, which step 1 has already counted.
    all.listed = all.double_dummy;
    Tricks combined(layouts);
    for (const Branch& branch : std::span(with_choice).first(choice_count)) {
        std::vector<int8_t> product;
        for (size_t place = 0; place < all.size(); ++place) {
            for (size_t choice = 0; choice < branch.front->size(); ++choice) {
                std::ranges::copy(all[place], combined.begin());
                take_minimum(combined, branch, (*branch.front)[choice]);
                add_undominated(product, combined);
            }
            if (product.size() > longest_front_ * layouts) return {std::move(all.double_dummy), {}};
        }
        all.listed = std::move(product);
    }
    return all;
}

}  // namespace cardodds
