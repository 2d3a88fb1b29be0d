// Cards as multisets, and the table of every hand that is not bust.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace cardodds::blackjack {

constexpr int kRanks = 10;  // a rank is a card's value less one, so the ace is 0
constexpr int kAce = 0;
constexpr int kTen = 9;
constexpr int kBust = 22;           // the total of any hand over 21
constexpr int kLeastStanding = 17;  // the lowest total on which the dealer stands

struct Cards {
    std::array<short, kRanks> of{};
    short size = 0;

    Cards plus(int rank, int copies = 1) const {
        Cards more = *this;
        more.of[rank] = short(of[rank] + copies);
        more.size = short(size + copies);
        return more;
    }
    Cards minus(int rank, int copies = 1) const { return plus(rank, -copies); }
    Cards minus(const Cards& others) const {
        Cards fewer = *this;
        for (int rank = 0; rank < kRanks; ++rank) fewer.of[rank] -= others.of[rank];
        fewer.size -= others.size;
        return fewer;
    }
    bool has(int rank) const { return of[rank] != 0; }
    bool includes(const Cards& others) const;
    int points() const;  // with aces as one
    double share(int rank) const { return double(of[rank]) / size; }
    // Written out, since libc++ 16 has no <=> for an array.
    bool operator<(const Cards& other) const { return of < other.of; }
};

constexpr int best_total(int points, bool has_ace) {
    if (points > 21) return kBust;
    return has_ace && points <= 11 ? points + 10 : points;
}

constexpr bool dealer_must_draw(int points, bool has_ace, bool hits_soft_17) {
    const int total = best_total(points, has_ace);
    return total < kLeastStanding || (hits_soft_17 && total == 17 && points == 7);
}

// Cards as a number, six bits to a rank. Adding two joins their cards. It tells apart any sets
// that differ by fewer than 64 of each rank, but only the cards of one round can be unpacked.
using Packed = std::uint64_t;
constexpr Packed packed(int rank) { return Packed(1) << 6 * rank; }

inline Packed packed(const Cards& cards) {
    Packed all = 0;
    for (int rank = 0; rank < kRanks; ++rank) all += packed(rank) * cards.of[rank];
    return all;
}

inline Cards unpacked(Packed cards) {
    Cards all;
    for (int rank = 0; rank < kRanks; ++rank) {
        all.of[rank] = short(cards / packed(rank) % 64);
        all.size += all.of[rank];
    }
    return all;
}

using HandNumber = int;
constexpr HandNumber kEmptyHand = 0;
constexpr HandNumber kNoHand = -1;

struct Hand {
    Cards cards;
    int points = 0;
    int total = 0;
    std::array<HandNumber, kRanks> with;     // kNoHand where that card busts it
    std::array<HandNumber, kRanks> without;  // kNoHand where it has no such card
};

// A hand comes after every hand that it includes.
const std::vector<Hand>& every_hand();

// Of card values from 1 to 10. Throws if they are bust.
HandNumber hand_number(const std::vector<int>& values);
std::vector<int> values_in(HandNumber hand);

}  // namespace cardodds::blackjack
