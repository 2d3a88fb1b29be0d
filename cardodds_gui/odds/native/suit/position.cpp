#include "position.hpp"

#include <algorithm>
#include <bit>

namespace cardodds {
namespace {

int lowest(unsigned cards) { return std::countr_zero(cards); }
int highest(unsigned cards) { return int(std::bit_width(cards)) - 1; }
unsigned above(int rank) { return ~0u << (rank + 1); }

}  // namespace

Position::Position(unsigned north, unsigned south, Seat on_lead, int north_entries,
                   int south_entries)
    : hands_{uint16_t(north), uint16_t(south)},
      entries_{int8_t(north_entries), int8_t(south_entries)},
      on_lead_(on_lead) {
    const unsigned held = north | south;
    for (int rank = 0; rank < kRanks; ++rank) {
        if (held >> rank & 1) continue;
        if (rank == 0 || held >> (rank - 1) & 1) group_rank_[groups_++] = int8_t(rank);
        ++group_left_[groups_ - 1];
    }
}

int Position::layouts() const {
    int count = 1;
    if (shown_out_ == kNobody)
        for (int group = 0; group < groups_; ++group) count *= group_left_[group] + 1;
    return count;
}

int Position::rounds_left() const {
    return std::max(std::popcount(hands_[0]), std::popcount(hands_[1]));
}

int Position::most_tricks() const {
    return std::max(0, rounds_left() - (defenders_ranks() > (hand(kNorth) | hand(kSouth))));
}

unsigned Position::defenders_ranks() const {
    unsigned ranks = 0;
    for (int group = 0; group < groups_; ++group)
        if (group_left_[group]) ranks |= 1u << group_rank_[group];
    return ranks;
}

bool Position::plenty_of_entries() const {
    return entries_[0] >= std::popcount(hands_[0]) && entries_[1] >= std::popcount(hands_[1]);
}

bool Position::can_lead(Seat seat) const {
    return hand(seat) && (seat == on_lead_ || entries_[seat / 2] > 0);
}

Moves Position::defenders_moves() const {
    Moves moves;
    const Seat seat = after(on_lead_, played_);
    if (seat != shown_out_)
        for (int group = 0; group < groups_; ++group)
            if (group_left_[group]) moves.add(seat, group_rank_[group]);
    if (shown_out_ == kNobody || moves.count == 0) moves.add(seat, kShowsOut);
    return moves;
}

Moves Position::legal_moves() const {
    if (!declarer_to_play()) return defenders_moves();
    Moves moves;
    for (Seat seat : {kSouth, kNorth}) {
        if (played_ ? seat == on_lead_ : !can_lead(seat)) continue;
        for (unsigned cards = hand(seat); cards; cards &= cards - 1) moves.add(seat, lowest(cards));
        if (!hand(seat)) moves.add(seat, kShowsOut);
    }
    return moves;
}

unsigned Position::dividers(Seat seat) const {
    // With plenty of entries it matters only which side wins a round, never which hand.
    const bool plenty = plenty_of_entries();
    unsigned ranks = defenders_ranks() | (plenty ? 0 : hand(after(seat, 2)));
    if (played_ && (!plenty || !is_declarer(winner_))) ranks |= 1u << winning_rank_;
    return ranks;
}

int Position::standing(Move move) const {
    return std::popcount(dividers(move.seat) & above(move.rank));
}

Moves Position::useful_moves() const {
    const Moves legal = legal_moves();
    if (!declarer_to_play()) return legal;
    const bool plenty = plenty_of_entries();
    const std::array apart{dividers(kNorth), dividers(kSouth)};
    Moves moves;
    for (Move move : legal) {
        if (moves.count && moves.moves[moves.count - 1].seat == move.seat) {
            const int lower = moves.moves[moves.count - 1].rank;
            const unsigned between = above(lower) & ~above(move.rank);
            const unsigned dividers = apart[move.seat / 2];
            if (!(between & dividers)) continue;
            // Third hand plays its lowest unless it is trying to win the round.
            if (plenty && played_ && !(above(winning_rank_ - 1) & ~above(move.rank) & dividers))
                continue;
        }
        moves.add(move.seat, move.rank);
    }
    return moves;
}

Moves Position::top_down_move() const {
    if (!declarer_to_play()) return defenders_moves();
    const auto beaten_by = [&](int rank) { return std::popcount(defenders_ranks() & above(rank)); };
    const auto strength = [&](Seat seat) {  // the shorter hand's honours go first
        return -kRanks * beaten_by(highest(hand(seat))) - std::popcount(hand(seat));
    };
    Moves moves;
    if (played_) {
        const Seat seat = after(on_lead_, 2);
        const int top = highest(hand(seat));
        const bool plays_high = top > winning_rank_ && (!is_declarer(winner_) ||
                                                        beaten_by(top) < beaten_by(winning_rank_));
        moves.add(seat, plays_high || !hand(seat) ? top : lowest(hand(seat)));
        return moves;
    }
    Seat strong =
        hand(kNorth) && (!hand(kSouth) || strength(kNorth) > strength(kSouth)) ? kNorth : kSouth;
    Seat leader = !plenty_of_entries() && on_lead_ != kNobody && hand(on_lead_) ? on_lead_ : strong;
    if (!can_lead(leader)) leader = after(leader, 2);
    if (can_lead(leader))
        moves.add(leader, leader == strong ? highest(hand(leader)) : lowest(hand(leader)));
    return moves;
}

Slice Position::slice(Move move) const {
    const int all = layouts();
    if (is_declarer(move.seat) || shown_out_ != kNobody) return {0, all, all, 1};
    if (move.rank == kShowsOut) return {move.seat == kWest ? 0 : all - 1, 1, 1, 1};
    int unit = 1, group = 0;
    for (; group_rank_[group] != move.rank; ++group) unit *= group_left_[group] + 1;
    const int stride = unit * (group_left_[group] + 1);
    return {move.seat == kWest ? unit : 0, stride - unit, stride, all / stride};
}

Position Position::play(Move move) const {
    Position next = *this;
    if (played_ == 0) {
        if (move.seat != on_lead_ && entries_[move.seat / 2] < kPlenty)
            --next.entries_[move.seat / 2];
        next.on_lead_ = move.seat;
        next.winning_rank_ = kShowsOut;
    }
    if (move.rank == kShowsOut) {
        if (!is_declarer(move.seat) && shown_out_ == kNobody) next.shown_out_ = move.seat;
    } else if (is_declarer(move.seat)) {
        next.hands_[move.seat / 2] &= uint16_t(~(1u << move.rank));
    } else {
        --next.group_left_[std::find(group_rank_.begin(), group_rank_.end(), move.rank) -
                           group_rank_.begin()];
    }
    if (move.rank > next.winning_rank_) next.winning_rank_ = move.rank, next.winner_ = move.seat;
    if (++next.played_ == 4) {
        next.played_ = 0;
        next.on_lead_ = is_declarer(next.winner_) ? next.winner_ : kNobody;
    }
    return next;
}

uint64_t Position::key() const {
    enum : uint64_t { kNorthCard, kSouthCard, kNewGroup, kSameGroup };
    const bool plenty = plenty_of_entries();
    uint64_t key = 1;
    const auto add = [&](uint64_t token, int times) {
        while (times--) key = key << 2 | token;
    };
    const auto add_declarers = [&](unsigned ranks) {
        const unsigned north = hands_[0] & ranks, south = hands_[1] & ranks;
        if (plenty) {
            add(kNorthCard, std::popcount(north)), add(kSouthCard, std::popcount(south));
        } else {
            for (unsigned cards = north | south; cards; cards &= cards - 1)
                add(north >> lowest(cards) & 1 ? kNorthCard : kSouthCard, 1);
        }
    };
    unsigned ranks_left = ~0u;
    for (int group = 0; group < groups_; ++group) {
        if (!group_left_[group]) continue;
        add_declarers(ranks_left & ~above(group_rank_[group]));
        ranks_left = above(group_rank_[group]);
        add(kNewGroup, 1), add(kSameGroup, group_left_[group] - 1);
    }
    add_declarers(ranks_left);
    key = key << 3 | uint64_t(defenders_ranks() ? shown_out_ + 1 : 0);
    if (plenty) return key << 11;
    for (int side : {0, 1})
        key = key << 4 | uint64_t(std::min<int>(entries_[side], std::popcount(hands_[side])));
    return key << 3 | uint64_t(on_lead_ + 2);
}

}  // namespace cardodds
