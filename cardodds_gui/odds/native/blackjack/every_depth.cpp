// A term is its gain times the Ways of the shoe without its cards. A table for each would take
// minutes, so the sum is nested by Horner's rule, one tag at a time. Terms that agree on the
// earlier tags are added while their tables hold only the few cards in which they differ. The
// cards that none of them uses go in once, at the end.
#include "every_depth.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace cardodds::blackjack {
namespace {

using Pool = std::array<int, kMostTags>;  // cards of each group

Ways room_for(const TagGroups& groups, const Pool& pool, int first_group) {
    int cards = 0, sum = 0;
    for (int group = first_group; group < groups.count(); ++group) {
        cards += pool[group];
        sum += pool[group] * groups.tags[group];
    }
    return {cards, sum};
}

Pool whole_shoe(const TagGroups& groups) {
    Pool pool{};
    std::copy(groups.cards.begin(), groups.cards.end(), pool.begin());
    return pool;
}

// Over the groups from `group` on, with each term's cards taken from `pool`. The terms are sorted.
Ways nested_sum(const TagGroups& groups, std::span<const Term> terms, int group, const Pool& pool) {
    Ways sum = room_for(groups, pool, group);
    if (group == groups.count()) {
        for (const Term& term : terms) sum.add(0, 0, term.gain);
        return sum;
    }
    Pool most{};
    for (const Term& term : terms)
        for (int later = group; later < groups.count(); ++later)
            most[later] = std::max(most[later], cards_of(term.usage, later));

    int used_before = 0;
    for (auto first = terms.begin(); first != terms.end();) {
        const int used = cards_of(first->usage, group);
        const auto end = std::find_if(first, terms.end(), [&](const Term& term) {
            return cards_of(term.usage, group) != used;
        });
        sum.add_cards(groups.tags[group], used - used_before);
        sum.add(nested_sum(groups, {first, end}, group + 1, most));
        used_before = used;
        first = end;
    }
    for (int later = group; later < groups.count(); ++later)
        sum.add_cards(groups.tags[later], pool[later] - most[later]);
    return sum;
}

}  // namespace

Ways no_ways(const TagGroups& groups) { return room_for(groups, whole_shoe(groups), 0); }

Ways ways_without(const TagGroups& groups, Usage used) {
    const Term term{used, 1};
    return nested_sum(groups, {&term, 1}, 0, whole_shoe(groups));
}

Ways gains_at_every_depth(const TagGroups& groups, std::vector<Term> terms) {
    std::stable_sort(terms.begin(), terms.end(),
                     [](const Term& a, const Term& b) { return a.usage < b.usage; });
    Ways gains = nested_sum(groups, terms, 0, whole_shoe(groups));
    const int pool = groups.shoe_size - cards_in(terms.front().usage);
    for (int seen = 0; seen <= pool; ++seen) gains.scale_row(seen, 1 / combinations(pool, seen));
    return gains;
}

}  // namespace cardodds::blackjack
