// The plays share their usages, so the chance of each count is found once for each usage. That
// starts from the shoe without any card that some usage takes, and puts cards back one tag at a
// time. One row of Ways is wanted, and each card put back draws on one more row below it.
#include "one_depth.hpp"

#include <algorithm>
#include <span>

#include "every_depth.hpp"

namespace cardodds::blackjack {
namespace {

constexpr int kDealt = 3;  // the upcard and the hand

// The part of Ways that can still reach the wanted sums. Rows count down from the wanted number of
// cards, and columns down from the highest wanted sum.
struct Window {
    Window(int spare, int sums, int top_tag)
        : spare_rows(spare),
          wanted(sums),
          highest_tag(top_tag),
          cells(size_t(spare + 1) * columns(spare)) {}

    int columns(int row) const { return wanted + row * highest_tag; }
    double* row(int at) { return &cells[size_t(at) * stride]; }

    void put_back(int tag, int cards) {
        for (int card = 0; card < cards; ++card, --spare_rows)
            for (int at = 0; at < spare_rows; ++at) {
                double* to = row(at);
                const double* from = row(at + 1) + tag;
                for (int column = 0, end = columns(at); column < end; ++column)
                    to[column] += from[column];
            }
    }

    int spare_rows, wanted, highest_tag;
    int stride = columns(spare_rows);
    std::vector<double> cells;
};

struct Placed {
    Usage usage;
    int place;
};

Usage most_used(std::span<const Placed> usages) {
    Usage most = 0;
    for (int group = 0; group < kMostTags; ++group) {
        int cards = 0;
        for (const Placed& each : usages) cards = std::max(cards, cards_of(each.usage, group));
        most += one_card_of(group) * cards;
    }
    return most;
}

int most_put_back(std::span<const Placed> usages, Usage out) {
    int most = 0;
    for (const Placed& each : usages) most = std::max(most, cards_in(out - each.usage));
    return most;
}

// The `window` is of the shoe without the cards that are `out`. The usages are in falling order,
// and agree with `out` on the groups before `group`.
void fill(const TagGroups& groups, std::span<const Placed> usages, int group, Usage out,
          Window& outer, std::vector<double>& ways) {
    if (group == groups.count()) {
        std::reverse_copy(outer.row(0), outer.row(0) + outer.wanted,
                          &ways[size_t(usages.front().place) * outer.wanted]);
        return;
    }
    Window window(most_put_back(usages, out), outer.wanted, groups.tags[group]);
    for (int at = 0; at <= window.spare_rows; ++at)
        std::copy_n(outer.row(at), window.columns(at), window.row(at));
    const Usage most = most_used(usages);
    for (int later = group; later < groups.count(); ++later)
        window.put_back(groups.tags[later], cards_of(out - most, later));
    out = most;
    for (auto first = usages.begin(); first != usages.end();) {
        const int used = cards_of(first->usage, group), spare = cards_of(out, group) - used;
        const auto end = std::find_if(first, usages.end(), [&](const Placed& each) {
            return cards_of(each.usage, group) != used;
        });
        window.put_back(groups.tags[group], spare);
        out -= one_card_of(group) * spare;
        fill(groups, {first, end}, group + 1, out, window, ways);
        first = end;
    }
}

// For each usage, the ways for `seen` cards from the shoe without it to make each wanted sum.
std::vector<double> ways_by_usage(const TagGroups& groups, std::vector<Placed> usages, int places,
                                  int seen, int first_sum, int end_sum) {
    std::sort(usages.begin(), usages.end(),
              [](const Placed& a, const Placed& b) { return a.usage > b.usage; });
    const Usage out = most_used(usages);
    const Ways start = ways_without(groups, out);
    Window window(most_put_back(usages, out), end_sum - first_sum, groups.tags.front());
    for (int at = 0; at <= window.spare_rows; ++at)
        for (int column = 0; column < window.columns(at); ++column)
            window.row(at)[column] = start.at(seen - at, end_sum - 1 - column);
    std::vector<double> ways(size_t(places) * window.wanted);
    fill(groups, usages, 0, out, window, ways);
    return ways;
}

}  // namespace

std::vector<std::vector<double>> gains_at_one_depth(const Player& player, const TagGroups& groups,
                                                    const std::vector<Openings>& plays, int seen,
                                                    int first_sum, int end_sum) {
    // Openings with the same tags shift the count alike, so they are worked out together.
    struct Part {
        int play, sum_dealt;
        std::vector<std::pair<int, double>> gains;
    };
    TagTerms terms(player, groups);
    std::vector<Part> parts;
    for (int play = 0; play < int(plays.size()); ++play) {
        std::map<int, Openings> by_sum;
        for (const Opening& opening : plays[play])
            by_sum[groups.sum(every_hand()[opening.hand].cards.plus(player.dealer().upcard()))]
                .push_back(opening);
        for (const auto& [sum, openings] : by_sum)
            parts.push_back({play, sum, terms.gains(openings)});
    }

    const int places = int(terms.usages().size());
    std::vector<double> per_way(places);
    std::vector<Placed> usages;
    std::vector<double> deals;  // of the cards seen earlier, by how many cards the round uses
    for (int used = 0; used <= groups.shoe_size - (seen - kDealt); ++used)
        deals.push_back(combinations(groups.shoe_size - used, seen - kDealt));
    for (const Part& part : parts)
        for (const auto& [place, gain] : part.gains) {
            const Usage usage = terms.usages()[place];
            if (per_way[place] != 0 || cards_in(usage) >= int(deals.size())) continue;
            per_way[place] = 1 / deals[cards_in(usage)];
            usages.push_back({usage, place});
        }

    const int sums = end_sum - first_sum, most_dealt = kDealt * groups.tags.front();
    std::vector<std::vector<double>> found(plays.size(), std::vector<double>(sums));
    if (usages.empty()) return found;
    const std::vector<double> ways =
        ways_by_usage(groups, usages, places, seen - kDealt, first_sum - most_dealt, end_sum);
    for (const Part& part : parts)
        for (const auto& [place, gain] : part.gains) {
            const double* from =
                &ways[size_t(place) * (sums + most_dealt) + most_dealt - part.sum_dealt];
            const double weight = gain * per_way[place];
            double* to = found[part.play].data();
            for (int at = 0; at < sums; ++at) to[at] += weight * from[at];
        }
    return found;
}

}  // namespace cardodds::blackjack
