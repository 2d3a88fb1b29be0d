#include "tag_terms.hpp"

#include <algorithm>
#include <cassert>
#include <set>

namespace cardodds::blackjack {

int cards_in(Usage usage) {
    int cards = 0;
    for (int group = 0; group < kMostTags; ++group) cards += cards_of(usage, group);
    return cards;
}

TagGroups::TagGroups(const Cards& shoe, const std::array<int, kRanks>& tag_of_rank)
    : shoe_size(shoe.size) {
    const std::set<int> different(tag_of_rank.begin(), tag_of_rank.end());
    assert(different.size() <= kMostTags && *different.begin() == 0);
    tags.assign(different.rbegin(), different.rend());
    cards.resize(tags.size());
    for (int rank = 0; rank < kRanks; ++rank) {
        group_of_rank[rank] =
            int(std::find(tags.begin(), tags.end(), tag_of_rank[rank]) - tags.begin());
        cards[group_of_rank[rank]] += shoe.of[rank];
    }
}

Usage TagGroups::usage(const Cards& used) const {
    Usage all = 0;
    for (int rank = 0; rank < kRanks; ++rank)
        all += one_card_of(group_of_rank[rank]) * used.of[rank];
    return all;
}

int TagGroups::sum(const Cards& seen) const {
    int all = 0;
    for (int rank = 0; rank < kRanks; ++rank) all += tags[group_of_rank[rank]] * seen.of[rank];
    return all;
}

TagTerms::TagTerms(const Player& player, const TagGroups& groups)
    : player_(player), groups_(groups), dealers_usage_of_set_(every_hand().size()) {
    std::unordered_map<Usage, int> places;
    for (HandNumber set : player.dealer().standing_sets()) {
        const auto [place, is_new] =
            places.try_emplace(groups.usage(every_hand()[set].cards), int(places.size()));
        if (is_new) dealers_usages_.push_back(place->first);
        dealers_usage_of_set_[set] = place->second;
    }
}

int TagTerms::place_of(Usage usage) {
    const auto [place, is_new] = places_.try_emplace(usage, int(usages_.size()));
    if (is_new) usages_.push_back(usage);
    return place->second;
}

const std::vector<int>& TagTerms::places_with_dealer(Usage players) {
    const auto [known, is_new] = places_with_dealer_.try_emplace(players);
    if (is_new)
        for (Usage dealers : dealers_usages_) known->second.push_back(place_of(players + dealers));
    return known->second;
}

// The dealer's many ways to bust are never listed. Each settlement first gains as if the dealer
// were sure to bust, and each other finish then adds its difference from that.
std::vector<std::pair<int, double>> TagTerms::gains(const Openings& openings) {
    const Dealer& dealer = player_.dealer();
    const Cards whole = player_.shoe().plus(dealer.upcard());
    std::vector<double> by_place;
    const auto add = [&](Usage usage, double gain) {
        const int place = place_of(usage);
        by_place.resize(usages_.size());
        by_place[place] += gain;
    };

    std::vector<Cards> shoes;
    std::vector<Finish> differences;
    for (const Settlement& each : settlements(player_, openings)) {
        const Cards used = whole.minus(each.left);
        const double if_bust = each.gains.back();
        add(groups_.usage(used), if_bust);
        if (const double blackjack = dealer.blackjack_chance(each.left); blackjack > 0)
            add(groups_.usage(used.plus(dealer.upcard() == kAce ? kTen : kAce)),
                blackjack * (each.gain_against_blackjack - if_bust));
        if (!each.needs_dealer) continue;
        shoes.push_back(each.left);
        for (double& gain : differences.emplace_back(each.gains)) gain -= if_bust;
    }

    std::vector<Lanes> sums(dealers_usages_.size());
    for (size_t first = 0; first < shoes.size(); first += kLanes) {
        const int count = int(std::min<size_t>(kLanes, shoes.size() - first));
        std::fill(sums.begin(), sums.end(), Lanes{});
        dealer.add_gains(&shoes[first], &differences[first], count, dealers_usage_of_set_, sums);
        for (int lane = 0; lane < count; ++lane) {
            const auto& places =
                places_with_dealer(groups_.usage(whole.minus(shoes[first + lane])));
            by_place.resize(usages_.size());
            for (size_t at = 0; at < places.size(); ++at) by_place[places[at]] += sums[at][lane];
        }
    }

    std::vector<std::pair<int, double>> found;
    for (size_t place = 0; place < by_place.size(); ++place)
        if (by_place[place] != 0) found.emplace_back(int(place), by_place[place]);
    return found;
}

}  // namespace cardodds::blackjack
