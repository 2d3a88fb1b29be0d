// The small types of the suit search: ranks, seats, moves and results.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cardodds {

using Rank = int;  // from 0 for the two to 12 for the ace
constexpr int kRanks = 13;
constexpr Rank kShowsOut = -1;  // below the two, since a discard loses to any card

using RankSet = unsigned;  // one bit for each rank

constexpr RankSet only(Rank rank) { return 1u << rank; }
constexpr RankSet above(Rank rank) { return ~0u << (rank + 1); }
constexpr RankSet from_to(Rank low, Rank high) { return above(low - 1) & ~above(high); }
constexpr RankSet without_lowest(RankSet ranks) { return ranks & (ranks - 1); }
constexpr bool contains(RankSet ranks, Rank rank) { return (ranks & only(rank)) != 0; }
constexpr int count(RankSet ranks) { return std::popcount(ranks); }

constexpr Rank lowest(RankSet ranks) {
    assert(ranks != 0);
    return std::countr_zero(ranks);
}

constexpr Rank highest(RankSet ranks) {
    assert(ranks != 0);
    return Rank(std::bit_width(ranks)) - 1;
}

enum Seat : int8_t { kNobody = -1, kNorth, kEast, kSouth, kWest };

constexpr bool is_declarer(Seat seat) { return seat == kNorth || seat == kSouth; }

constexpr Seat clockwise(Seat seat, int places) {
    assert(seat != kNobody);
    return Seat((seat + places) % 4);
}

constexpr Seat partner(Seat seat) { return clockwise(seat, 2); }

// A card for declarer, or a whole group of equals for a defender, named by its lowest rank.
struct Move {
    Move() = default;
    constexpr Move(Seat player, Rank card) : seat(player), rank(int8_t(card)) {}
    bool shows_out() const { return rank == kShowsOut; }
    bool operator==(const Move&) const = default;

    Seat seat;
    int8_t rank;
};

// The moves from one position, held without allocating.
class Moves {
  public:
    void add(Seat seat, Rank rank) {
        assert(size_ < kRanks);
        moves_[size_++] = {seat, rank};
    }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move front() const { return moves_[0]; }
    Move back() const { return moves_[size_ - 1]; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

  private:
    std::array<Move, kRanks> moves_;
    int size_ = 0;
};

// Cards from the start of the play. A plan follows it if it makes declarer's moves along it.
using Path = std::span<const Move>;

// A plan's result: the tricks that it takes on each layout.
using Tricks = std::vector<int8_t>;
using TricksView = std::span<const int8_t>;

// Called often during long work. It throws to cancel.
using Poll = std::function<void()>;

}  // namespace cardodds
