// A suit combination in mid-play, and the cards that can be played from it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace cardodds {

// Ranks run from 0 for the two to 12 for the ace.
constexpr int kRanks = 13;
constexpr int kShowsOut = -1;
constexpr int kPlenty = 13;        // entries
constexpr int kMostGroups = 7;     // six of declarer's cards can part the other seven
constexpr int kMostLayouts = 162;  // nine missing cards in five groups

enum Seat : int8_t { kNobody = -1, kNorth, kEast, kSouth, kWest };

inline bool is_declarer(Seat seat) { return seat == kNorth || seat == kSouth; }
inline Seat after(Seat seat, int places) { return Seat((seat + places) % 4); }

// A card for declarer, or a whole group of equals for a defender, named by its lowest rank.
struct Move {
    Seat seat;
    int8_t rank;
};

// Cards from the start of the play. A plan follows it if it makes declarer's moves along it.
using Path = std::span<const Move>;

struct Moves {
    std::array<Move, kRanks> moves;
    int count = 0;
    void add(Seat seat, int rank) { moves[count++] = {seat, int8_t(rank)}; }
    const Move* begin() const { return moves.data(); }
    const Move* end() const { return moves.data() + count; }
};

// The layouts that a move leaves possible, as runs within the layouts before it.
struct Slice {
    int first, run, stride, runs;
    int size() const { return run * runs; }

    template <class Visit>  // visit(layout before, layout after)
    void each(Visit visit) const {
        for (int r = 0; r < runs; ++r)
            for (int i = 0; i < run; ++i) visit(first + r * stride + i, r * run + i);
    }
};

// A layout is West's share of what is left of each group of touching missing cards, numbered in
// mixed radix with the lowest group as the units. Once a defender shows out there is only one.
// Groups stay apart when the cards between them are gone, since declarer can still tell them apart.
class Position {
  public:
    Position(unsigned north, unsigned south, Seat on_lead, int north_entries, int south_entries);

    int layouts() const;
    int rounds_left() const;
    bool plenty_of_entries() const;
    int most_tricks() const;  // a quick upper bound, between rounds
    bool between_rounds() const { return played_ == 0; }
    bool declarer_to_play() const { return played_ % 2 == 0; }
    bool declarer_just_won() const {
        return played_ == 0 && winner_ != kNobody && is_declarer(winner_);
    }

    // One from each set of equal cards, less those that cannot gain.
    Moves useful_moves() const;
    // What a player does who simply plays the suit from the top.
    Moves top_down_move() const;
    Moves legal_moves() const;
    // Equal for cards in one of declarer's hands that come to the same thing.
    int standing(Move move) const;
    Slice slice(Move move) const;
    Position play(Move move) const;

    // Between rounds: equal for positions that differ only in the names of their cards.
    uint64_t key() const;

  private:
    unsigned hand(Seat seat) const { return hands_[seat / 2]; }
    unsigned defenders_ranks() const;
    unsigned dividers(Seat seat) const;  // the ranks that tell this hand's cards apart
    bool can_lead(Seat seat) const;
    Moves defenders_moves() const;

    std::array<uint16_t, 2> hands_;
    std::array<int8_t, 2> entries_;
    std::array<int8_t, kMostGroups> group_rank_{}, group_left_{};
    int8_t groups_ = 0;
    Seat on_lead_;  // who leads for nothing; during a round, who led
    Seat shown_out_ = kNobody;
    Seat winner_ = kNobody;  // of this round so far, or of the last
    int8_t winning_rank_ = kShowsOut;
    int8_t played_ = 0;
};

}  // namespace cardodds
