// Roughly what a bet is worth after each card that may come next.
//
// The simulator measures luck with these: what the card that came is worth, less what the cards in
// the shoe are worth on average. That averages exactly zero, whatever the figures here. Taking it
// from a result therefore leaves the mean as it is, and takes away most of the noise. The figures
// are for an endless shoe, played as at a count of zero, and they know the dealer's hole card.
#pragma once

#include <memory>

#include "table.hpp"

namespace cardodds::blackjack {

// One small number for each rank, padded so that the compiler can vectorise.
struct alignas(16) ByRank {
    std::array<std::int16_t, 16> of{};
};

// A hand as far as its total goes. The total is looked up, since a branch on it is a coin toss.
class Held {
  public:
    static constexpr int kPlaces = 2 * 32;  // a hit on 21 can make 31

    Held() = default;
    Held(int points, bool has_ace) : place_(2 * points + has_ace) {}

    Held with(int rank) const { return {points() + rank + 1, bool(has_ace() | (rank == kAce))}; }
    int points() const { return place_ >> 1; }  // with an ace as one
    bool has_ace() const { return place_ & 1; }
    int total() const { return kTotals[place_]; }
    bool is_soft() const { return total() > points(); }
    int place() const { return place_; }

  private:
    static constexpr auto kTotals = [] {
        std::array<int, kPlaces> totals{};
        for (int place = 0; place < kPlaces; ++place)
            totals[place] = best_total(place / 2, place % 2);
        return totals;
    }();

    int place_ = 0;
};
constexpr int kHeldPlaces = 2 * kBust;  // of the hands that are not bust

struct Prospects {
    static constexpr double kPerBet = 4096;  // each figure is in these parts of a bet
    template <class Each>
    using ForEachRank = std::array<Each, kRanks>;

    struct AgainstDealer {
        std::array<ByRank, kHeldPlaces> hitting, doubling;  // by the place of the hand
        ForEachRank<ByRank> splitting;                      // a split hand's second card
    };

    ByRank first_card;
    ForEachRank<ByRank> second_card;                          // by first card
    ForEachRank<ForEachRank<ByRank>> upcard;                  // by both cards
    ForEachRank<ForEachRank<ForEachRank<ByRank>>> hole_card;  // by both cards and the upcard
    ByRank insurance;                                         // for the hole card
    ForEachRank<ForEachRank<AgainstDealer>> against;          // by upcard and hole card
    std::array<std::array<ByRank, kBust>, kHeldPlaces>
        dealer;  // by that hand and the player's total
};

std::unique_ptr<const Prospects> prospects_at(const Table& table);

}  // namespace cardodds::blackjack
