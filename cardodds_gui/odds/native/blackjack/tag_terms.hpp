// A round's value, told apart by how many cards of each tag it uses.
//
// Cards are as likely in any order. So the chance that the cards seen have some count, and that a
// round then uses certain cards, is the chance of that round from the full shoe, times the chance
// of that count from the shoe without those cards. The second depends only on their tags. Gains
// from the full shoe, added up by the tags used, therefore give the value at any count and depth.
#pragma once

#include <unordered_map>

#include "round.hpp"

namespace cardodds::blackjack {

constexpr int kMostTags = 7;  // different ones

// How many cards of each tag, a byte to each, with the highest tag first. Adding two joins them.
using Usage = std::uint64_t;
constexpr Usage one_card_of(int group) { return Usage(1) << 8 * (kMostTags - 1 - group); }
constexpr int cards_of(Usage usage, int group) { return int(usage / one_card_of(group) % 256); }
int cards_in(Usage usage);

// A shoe's ranks in groups with the same tag. Tags are whole numbers, and the lowest is 0.
struct TagGroups {
    TagGroups(const Cards& shoe, const std::array<int, kRanks>& tag_of_rank);

    Usage usage(const Cards& cards) const;
    int sum(const Cards& cards) const;
    int count() const { return int(tags.size()); }

    std::array<int, kRanks> group_of_rank{};
    std::vector<int> tags;   // falling
    std::vector<int> cards;  // in the shoe
    int shoe_size;
};

struct Term {
    Usage usage;
    double gain;
};

class TagTerms {
  public:
    // The `groups` are of the shoe with the upcard still in it.
    TagTerms(const Player& player, const TagGroups& groups);

    // Each place in `usages` at which these openings gain or lose, and how much.
    std::vector<std::pair<int, double>> gains(const Openings& openings);
    // Every usage met so far.
    const std::vector<Usage>& usages() const { return usages_; }

  private:
    int place_of(Usage usage);
    const std::vector<int>& places_with_dealer(Usage players);

    const Player& player_;
    const TagGroups& groups_;
    std::vector<Usage> dealers_usages_;
    std::vector<int> dealers_usage_of_set_;  // by hand number
    std::vector<Usage> usages_;
    std::unordered_map<Usage, int> places_;
    std::unordered_map<Usage, std::vector<int>> places_with_dealer_;
};

}  // namespace cardodds::blackjack
